"""The `view` messages of each seat. All of a seat's devices share them, as all spectators share the audience's."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from dicebeast.battle.view_model import BattleView
from dicebeast.live.live_battle import LiveBattle
from dicebeast.live.requests import Decision
from dicebeast.live.seat_access import SeatView
from dicebeast.live.seats import Seat
from dicebeast_desktop.show.pacing import Timeline
from dicebeast_desktop.web.artwork import Artwork
from dicebeast_desktop.web.board_data import Data, Viewer, board_data
from dicebeast_desktop.web.host import Host
from dicebeast_desktop.web.links import Links
from dicebeast_desktop.web.odds import SeatOdds, keeps_odds_secret
from dicebeast_desktop.web.request_data import decision_data, roll_data
from dicebeast_desktop.web.steps import Scripted, scripted
from dicebeast_desktop.web.trainers import known_name, seat_in

_NO_BATTLE: Data = {"board": None, "requests": [], "awaited": [], "paused": False, "computer": False}


@dataclass
class _Sent:
    """Where one seat's pages have been brought to."""

    seat: Seat | None = None
    mark: int | None = None
    timeline: Timeline | None = None
    present: Data = field(default_factory=dict)  # the view without its steps


class Feeds:
    """A seat is named by its trainer's key, or "" for the audience. `calm` pages have asked for reduced motion."""

    def __init__(self, host: Host, links: Links, odds_learned: Callable[[], object]) -> None:
        self.artwork: defaultdict[str, Artwork] = defaultdict(partial(Artwork, host.campaign))
        self._host, self._links, self._odds = host, links, SeatOdds(odds_learned)
        self._sent: defaultdict[tuple[str, bool], _Sent] = defaultdict(_Sent)
        self._scripts: dict[tuple[int | None, int | None, bool], list[Scripted]] = {}  # by side, `since` and `calm`

    def begin(self) -> None:
        """Call it before each round of messages, as the battle may have moved since the last."""
        self._scripts.clear()

    def close(self) -> None:
        self._odds.close()

    def news(self, trainer: str, calm: bool) -> Data | None:
        """What has changed since the last message, if anything."""
        before = self._sent[trainer, calm]
        steps, now = self._look(trainer, calm, before)
        return {"type": "view", "steps": steps, **now.present} if steps or now.present != before.present else None

    def from_the_start(self, trainer: str, calm: bool) -> Data:
        """A jump to the present, for a page that has just connected. Send the seat's others their `news` first."""
        steps, now = self._look(trainer, calm, _Sent())
        return {"type": "view", "steps": steps, **now.present}

    def _look(self, trainer: str, calm: bool, before: _Sent) -> tuple[list[Data], _Sent]:
        live, reveal = self._host.live, self._host.reveal
        if reveal.holding or not reveal.shown:
            now = self._sent[trainer, calm] = _Sent(
                present={"screen": "hold" if reveal.holding else "idle", **_NO_BATTLE}
            )
            return [], now
        battle, artwork = reveal.shown.battle, self.artwork[trainer]
        seat = seat_in(battle, trainer) if live and battle is live.battle else Seat.AUDIENCE
        viewer = Viewer(battle, seat, self._links.key, artwork.portrait)
        since = before.mark if seat == before.seat else None
        if (shared := (viewer.side, since, calm)) not in self._scripts:
            self._scripts[shared] = scripted(reveal.updates(seat, since, battle), before.timeline, calm)
        steps = self._scripts[shared]
        timeline = steps[-1].timeline if steps else before.timeline
        assert timeline
        for step in steps:
            artwork.add(step.script.drawings)
        board = board_data(viewer, timeline.after) if steps else before.present["board"]
        present = {"screen": "battle", **_NO_BATTLE, "board": board}
        if live:  # with none, the GM can still show a replay
            present |= self._asked(live, viewer, live.access(seat).view(reveal.mark), timeline.after)
        now = self._sent[trainer, calm] = _Sent(seat, reveal.mark, timeline, present)
        return [
            step.data(lambda view: board if view is timeline.after else board_data(viewer, view)) for step in steps
        ], now

    def _asked(self, live: LiveBattle, viewer: Viewer, view: SeatView, board: BattleView) -> Data:
        battle, side, names = live.battle, viewer.side, board.names
        owed = (*view.pending, *view.changeable)
        with_odds = bool(owed) and self._links.odds and side is not None and not keeps_odds_secret(battle, side)
        if with_odds:
            self._odds.follow(battle)
        requests = [
            decision_data(viewer, request, names, self._odds.lines if with_odds else lambda _: ())
            if isinstance(request, Decision)
            else roll_data(request, types_dice(live, viewer.seat, self._links))
            for request in owed
        ]
        if with_odds:
            self._odds.work_out(battle, names)
        return {
            "requests": requests,
            "awaited": [name for team in view.awaited_teams if (name := known_name(battle, team, board))],
            "paused": view.paused,
            "computer": side is not None and battle.player(viewer.seat.team) != "person",
        }


def types_dice(live: LiveBattle, seat: Seat, links: Links) -> bool:
    """Whether the seat's player types what real dice show, and does not tap."""
    return links.rolling == "type" or live.battle.rolls_real_dice(seat.team)
