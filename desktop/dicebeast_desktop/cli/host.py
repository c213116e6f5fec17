"""`dicebeast host`: runs a battle for phones, with no window and no Qt."""

import json
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from ipaddress import ip_address
from pathlib import Path
from queue import Empty, SimpleQueue

from dicebeast.battle.battle import Battle
from dicebeast.campaign.battles import OPEN_BATTLE
from dicebeast.campaign.campaign import Campaign
from dicebeast.content.encounter import Encounter
from dicebeast.errors import DicebeastError, NotFound
from dicebeast.live.live_battle import LiveBattle, LiveStatus
from dicebeast.live.requests import RollRequest
from dicebeast.live.seats import Seat
from dicebeast.words import quoted, some
from dicebeast_desktop.web.addresses import is_ip, own_addresses, site_at
from dicebeast_desktop.web.seat_server import SeatServer
from dicebeast_desktop.web.seating import Seating
from dicebeast_desktop.web.teams import TeamPages
from dicebeast_desktop.web.trainers import seat_keys

_WATCHING_SECONDS = 1.5  # for each step of a battle that no person plays
_LONGEST_WAIT = 0.25  # seconds; on Windows, Ctrl+C does not interrupt a wait


class WindowlessHost:
    """Owns the campaign's thread, and stands in for the GM wherever a battle would wait for one."""

    speed = 1.0
    hold_words = "Back in a moment"

    def __init__(self, campaign: Campaign, live: LiveBattle) -> None:
        self.campaign, self.live, self.reveal = campaign, live, live.reveal
        self._work: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._next_step = 0.0

    def post(self, work: Callable[[], object]) -> None:
        self._work.put(work)

    def report(self, error: DicebeastError) -> None:
        print(error, file=sys.stderr)

    def player_answered(self) -> None:
        """Does nothing: `run_once` finds by itself that the battle can move."""

    def run_once(self, wait: float = _LONGEST_WAIT) -> bool:
        """Does one piece of queued work or else takes one step. Returns False if it waited in vain for either."""
        if self._work.empty() and self._advance():
            return True
        try:
            work = self._work.get(timeout=wait)
        except Empty:
            return False
        work()
        return True

    def _advance(self) -> bool:
        live = self.live
        if live.paused:  # by an Undo in the window, or for a move that the GM decides
            live.resume()
            return True
        if live.status is LiveStatus.ROLLING and not any(map(live.pending, live.seats)):
            [roll] = live.pending(Seat.GM)
            assert isinstance(roll, RollRequest)
            return live.submit(Seat.GM, roll.rolled())
        if time.monotonic() < self._next_step or not live.advance():
            return False
        if live.battle.step.events and not live.seats:
            self._next_step = time.monotonic() + _WATCHING_SECONDS
        return True


def host(path: Path, encounter: str | None, address: str, port: int | None, as_json: bool) -> None:
    address = "127.0.0.1" if address == "localhost" else address
    if not is_ip(address):
        raise DicebeastError(f"{quoted(address)} is not an IP address, such as 192.168.1.20.")
    if port is not None and not 0 <= port <= 65535:
        raise DicebeastError("A port is a number from 0 to 65535.")
    with ExitStack() as stack:
        campaign = stack.enter_context(Campaign.open(path))
        battle = _start(campaign, encounter) if encounter is not None else _last_open(campaign)
        owner = WindowlessHost(campaign, LiveBattle(battle, campaign))
        seating = stack.enter_context(closing(Seating(owner)))
        TeamPages(seating, owner)
        try:
            server = SeatServer(seating, [address], seating.links.port if port is None else port)
        except DicebeastError:
            if encounter is not None:
                campaign.battles.delete(battle.id)
            raise
        stack.callback(server.stop)
        campaign.set_note(OPEN_BATTLE, str(battle.id))
        site = site_at(own_addresses()[0].ip if ip_address(address).is_unspecified else address, server.port)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            _print_links(owner.live, seating, site, as_json)
            while True:
                owner.run_once()


def _start(campaign: Campaign, name: str) -> Battle:
    if encounter := campaign.named(Encounter, name):
        return campaign.battles.start(encounter)
    raise NotFound(f"There is no encounter called {quoted(name)}; {_encounters(campaign)}.")


def _last_open(campaign: Campaign) -> Battle:
    battle = campaign.note(OPEN_BATTLE)
    if battle and campaign.battles.has(int(battle)):
        return campaign.battles.open(int(battle))
    raise NotFound(f"No battle is open, so name one with --encounter; {_encounters(campaign)}.")


def _encounters(campaign: Campaign) -> str:
    names = [quoted(each.name) for each in campaign.all(Encounter)]
    return f"the campaign has {some(names) if names else 'none'}"


def _print_links(live: LiveBattle, seating: Seating, site: str, as_json: bool) -> None:
    keys, seats = seat_keys(live.battle), dict[str, str]()
    for seat, name in live.seats.items():
        unique = f"{name} (team {seat.team + 1})" if name in seats else name
        seats[unique] = f"{site}/{seating.lobby.own_link(keys[seat.team])}/"
    watch = f"{site}/{seating.links.watch}/"
    if as_json:
        print(json.dumps({"seats": seats, "watch": watch}), flush=True)
    else:
        lines = (f"{name}: {link}" for name, link in (*seats.items(), ("Spectators", watch)))
        print(f"Hosting {quoted(live.battle.setup.name)}. Press Ctrl+C to stop.", *lines, sep="\n", flush=True)
