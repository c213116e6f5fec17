"""The `view` messages of each seat. All of a seat's devices share them, as all spectators share the audience's."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial

from dicebeast.battle.battle import Battle
from dicebeast.battle.view_model import BattleView
from dicebeast.content.stream_look import StreamLook
from dicebeast.live.live_battle import LiveBattle
from dicebeast.live.requests import Decision
from dicebeast.live.seat_access import SeatView
from dicebeast.live.seats import Seat
from dicebeast_desktop.show.dice.free_roll import ON_AIR_SECONDS, FreeRoll, card_script
from dicebeast_desktop.show.look import look_fields
from dicebeast_desktop.show.posters import Scene, poster
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.web.artwork import Artwork
from dicebeast_desktop.web.board_data import Data, Viewer, as_json
from dicebeast_desktop.web.host import Host
from dicebeast_desktop.web.links import Links
from dicebeast_desktop.web.odds import SeatOdds, keeps_odds_secret
from dicebeast_desktop.web.request_data import decision_data, roll_data
from dicebeast_desktop.web.steps import Steps, write_steps
from dicebeast_desktop.web.trainers import known_name, seat_in

_NOTHING_ASKED: Data = {"own": [], "requests": [], "no_odds": "", "awaited": [], "paused": False, "computer": False}


@dataclass
class _Sent:
    """What one seat's pages have been sent so far."""

    seat: Seat | None = None
    mark: int | None = None
    latest: Steps | None = None
    rest: Data = field(default_factory=dict)  # the view without its steps and board
    look: StreamLook | None = None


class Feeds:
    """Makes each seat's `view` messages.

    A seat is named by its trainer's key, or "" for the audience. `calm` pages have asked for reduced motion.
    """

    def __init__(self, host: Host, links: Links, odds_learned: Callable[[], object]) -> None:
        self.artwork: defaultdict[str, Artwork] = defaultdict(partial(Artwork, host.campaign))
        self._host, self._links, self._odds = host, links, SeatOdds(odds_learned)
        self._sent: defaultdict[tuple[str, bool], _Sent] = defaultdict(_Sent)
        self._steps: dict[tuple[int | None, int | None, bool], Steps | None] = {}  # by side, `since` and `calm`

    def begin(self) -> None:
        """Starts a round of messages. Call it before each, as the battle may have moved since the last."""
        self._steps.clear()

    def close(self) -> None:
        self._odds.close()

    def news(self, trainer: str, calm: bool) -> str | None:
        """A view of what has changed since the last, if anything has."""
        before = self._sent[trainer, calm]
        steps, now = self._catch_up(trainer, calm, before)
        self._sent[trainer, calm] = now
        return _view(steps, now) if steps or now.rest != before.rest else None

    def from_the_start(self, trainer: str, calm: bool) -> str:
        """A jump to the present, for a page that has just connected. Send the seat's others their `news` first."""
        steps, self._sent[trainer, calm] = self._catch_up(trainer, calm, _Sent())
        return _view(steps, self._sent[trainer, calm])

    def free_roll(self, trainer: str, calm: bool, roll: FreeRoll) -> Data:
        """The message that shows a roll which is on air."""
        script = card_script(roll, _staging(self._host.campaign.one(StreamLook), calm))
        self.artwork[trainer].add(script.drawings, ())
        return {"type": "free_roll", "script": script.data(), "said": roll.said, "seconds": ON_AIR_SECONDS}

    def _catch_up(self, trainer: str, calm: bool, before: _Sent) -> tuple[Steps | None, _Sent]:
        """The steps that follow what was sent `before`, and where they bring the seat's pages."""
        live, reveal, look = self._host.live, self._host.reveal, self._host.campaign.one(StreamLook)
        staging, always = _staging(look, calm), {"look": self.artwork[trainer].look(look), **_NOTHING_ASKED}
        if reveal.holding or not reveal.shown:
            scene = Scene.HOLD if reveal.holding else Scene.IDLE
            script = poster(scene, None, self._host.hold_words, staging)
            self.artwork[trainer].add(script.drawings, ())
            return None, _Sent(rest={"screen": scene.name.lower(), "poster": script.data(), **always})
        battle = reveal.shown.battle
        seat = seat_in(battle, trainer) if live and battle is live.battle else Seat.AUDIENCE
        viewer = Viewer(battle, seat, self._links.key)
        since = before.mark if (seat, look) == (before.seat, before.look) else None
        if (shared := (viewer.side, since, calm)) not in self._steps:
            earlier = before.latest and before.latest.timeline
            self._steps[shared] = write_steps(viewer, reveal.updates(seat, since, battle), earlier, staging)
        if steps := self._steps[shared]:
            self.artwork[trainer].add(steps.drawings, steps.looks)
            self.artwork[trainer].sounds |= steps.sounds
        latest = steps or before.latest
        assert latest
        rest = {"screen": "battle", "speed": self._host.speed, **always}
        if live:  # with none, the GM can still show a replay
            rest |= self._asked(live, viewer, live.access(seat).view(reveal.mark), latest.timeline.after)
        return steps, _Sent(seat, reveal.mark, latest, rest, look)

    def _asked(self, live: LiveBattle, viewer: Viewer, view: SeatView, board: BattleView) -> Data:
        battle, side, names = live.battle, viewer.side, board.names
        owed = (*view.pending, *view.changeable)
        no_odds = self._why_no_odds(battle, side) if owed and side is not None else ""
        with_odds = bool(owed) and side is not None and not no_odds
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
        own = (
            card.id
            for card in board.cards
            if card.name and card.side == side and battle.setup.entrants[card.id].team == viewer.seat.team
        )
        return {
            "own": [*map(viewer.card_id, own)],
            "requests": requests,
            "no_odds": no_odds,
            "awaited": [name for team in view.awaited_teams if (name := known_name(battle, team, board))],
            "paused": view.paused,
            "computer": side is not None and battle.player(viewer.seat.team) != "person",
        }

    def _why_no_odds(self, battle: Battle, side: int) -> str:
        if not self._links.odds:
            return "Your GM has not switched odds on."
        return "There are no odds while your GM hides the foes' numbers." if keeps_odds_secret(battle, side) else ""


@lru_cache(maxsize=4)
def _staging(look: StreamLook, calm: bool) -> Staging:
    return Staging(cards=False, reduced_motion=calm, **look_fields(look))


def _view(steps: Steps | None, now: _Sent) -> str:
    """The message, joined from parts that are JSON already."""
    played, board = steps.json if steps else "[]", now.latest.board_json if now.latest else "null"
    return f'{{"type":"view","steps":{played},"board":{board},{as_json(now.rest).removeprefix("{")}'


def types_dice(live: LiveBattle, seat: Seat, links: Links) -> bool:
    """Whether the seat's player types what real dice show, and does not tap."""
    return links.rolling == "type" or live.battle.rolls_real_dice(seat.team)
