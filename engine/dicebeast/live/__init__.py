"""A battle being played, with no window: the one authority that the window, a phone and a script all ask.

| Module | Holds |
|---|---|
| `live_battle.py` | `LiveBattle`: who owes what, who may submit what, and who sees what. Start here |
| `seats.py`, `requests.py` | a seat; the decisions and rolls that it owes, and its answers |
| `seat_access.py` | a seat's view, and the calls that a transport is handed |
| `runner.py` | taking the next step: real dice, pausing, waiting for the GM, the lock on a settled battle |
| `rewind.py` | Undo and Redo, and correcting or rerolling the dice |
| `arrivals.py` | a creature that joins late |
| `reveal.py`, `saved_place.py` | which steps the players and viewers have been shown, kept across a crash |
| `seen.py`, `updates.py` | a step as one seat may know it, and what its screen does next |
"""
