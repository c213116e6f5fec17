"""The `view` messages of one seat. All of its devices share them, as all spectators share the audience's."""

from dicebeast.battle.view_model import BattleView
from dicebeast.live.live_battle import LiveBattle
from dicebeast.live.requests import Decision
from dicebeast.live.reveal import RevealQueue
from dicebeast.live.seat_access import SeatView
from dicebeast.live.seats import Seat
from dicebeast.live.updates import Update
from dicebeast_desktop.web.artwork import Artwork
from dicebeast_desktop.web.board_data import Data, Viewer, board_data
from dicebeast_desktop.web.links import Links
from dicebeast_desktop.web.odds import SeatOdds, keeps_odds_secret
from dicebeast_desktop.web.request_data import decision_data, roll_data
from dicebeast_desktop.web.trainers import known_name, seat_in

_NO_BATTLE: Data = {"board": None, "requests": [], "awaited": [], "paused": False, "computer": False}


def types_dice(live: LiveBattle, seat: Seat, links: Links) -> bool:
    """Whether the seat's player types what real dice show, and does not tap."""
    return links.rolling == "type" or live.battle.rolls_real_dice(seat.team)


class Feed:
    """Remembers what the seat was last sent. `trainer` is empty for the audience."""

    def __init__(self, trainer: str, links: Links, reveal: RevealQueue, odds: SeatOdds, artwork: Artwork) -> None:
        self.artwork = artwork
        self._trainer, self._links, self._reveal, self._odds = trainer, links, reveal, odds
        self._mark: int | None = None
        self._seat: Seat | None = None
        self._board: BattleView | None = None
        self._sent: Data = {}

    def news(self, live: LiveBattle | None) -> Data | None:
        """What has changed since the last call, if anything."""
        seat = seat_in(live.battle, self._trainer) if live else None
        steps, present = self._look(live, self._mark if seat == self._seat else None)
        self._seat = seat
        if not steps and present == self._sent:
            return None
        self._sent = present
        return {"type": "view", "steps": steps, **present}

    def from_the_start(self, live: LiveBattle | None) -> Data:
        """A jump to the present, for a page that has just connected. Send the others their `news` first."""
        self._seat = seat_in(live.battle, self._trainer) if live else None
        steps, self._sent = self._look(live, None)
        return {"type": "view", "steps": steps, **self._sent}

    def _look(self, live: LiveBattle | None, since: int | None) -> tuple[list[Data], Data]:
        shown = self._reveal.shown
        if self._reveal.holding or not shown:
            self._mark = None
            return [], {"screen": "hold" if self._reveal.holding else "idle", **_NO_BATTLE}
        seat = self._seat if self._seat and live and shown.battle is live.battle else Seat.AUDIENCE
        viewer = Viewer(shown.battle, seat, self._links.key, self.artwork.portrait)
        # With no battle open, the GM can still show a replay.
        view = live.access(seat).view(since) if live else None
        updates = view.updates if view else self._reveal.updates(seat, since)
        self._mark = self._reveal.mark
        steps = [step for update in updates if (step := self._step(viewer, update))]
        assert self._board
        present = {"screen": "battle", **_NO_BATTLE, "board": board_data(viewer, self._board)}
        return steps, present | (self._asked(live, viewer, view, self._board) if live and view else {})

    def _step(self, viewer: Viewer, update: Update) -> Data | None:
        """None for a step that shows nothing, such as a sealed order."""
        before, self._board = self._board, update.board
        if not (update.jump or update.events or update.board != before):
            return None
        return {
            "jump": update.jump,
            "fresh": update.another_battle,
            "log": [line._asdict() for line in update.log],
            "board": board_data(viewer, update.board),
            "script": self.artwork.script(before, update),
        }

    def _asked(self, live: LiveBattle, viewer: Viewer, view: SeatView, board: BattleView) -> Data:
        battle, side, names = live.battle, viewer.side, board.names
        with_odds = self._links.odds and side is not None and not keeps_odds_secret(battle, side)
        if with_odds:
            self._odds.follow(battle)
        requests = [
            decision_data(viewer, request, names, self._odds.lines if with_odds else lambda _: ())
            if isinstance(request, Decision)
            else roll_data(request, types_dice(live, viewer.seat, self._links))
            for request in (*view.pending, *view.changeable)
        ]
        if with_odds:
            self._odds.work_out(battle, names)
        return {
            "requests": requests,
            "awaited": [name for team in view.awaited_teams if (name := known_name(battle, team, board))],
            "paused": view.paused,
            "computer": side is not None and battle.player(viewer.seat.team) != "person",
        }
