"""The servers for the overlay and the players' seats. Nothing here imports Qt. docs/web.md has the protocol.

| Module | Holds | Thread |
|---|---|---|
| `seating.py` | `Seating`: who is connected, what each is sent, and the GM's controls. Start here | the campaign's |
| `lobby.py`, `links.py` | who may sit where; the tokens and devices, kept outside the campaign | the campaign's |
| `trainers.py` | whom a seat can be for, and which team that is in a battle | the campaign's |
| `feed.py` | each seat's `view`, from `steps.py`, `board_data.py`, `request_data.py` and `odds.py` | the campaign's |
| `artwork.py` | the drawings and pictures that a seat may fetch | the campaign's |
| `answers.py` | a page's answers, checked and submitted | the campaign's |
| `*_server.py` (seats, overlay, remote) | the addresses, their guards and their limits, on `serving.py` | their own |
| `addresses.py` | this computer's addresses, the likeliest first | any |
"""
