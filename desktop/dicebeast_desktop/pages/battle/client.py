"""The Battle page's link to the live battle: it submits as the GM's seat, and plays each step on the board.

The rules of play are all in `dicebeast.live`. This only sets the pace: the next step is taken when the board is still.
"""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from dicebeast.battle.battle import Battle
from dicebeast.battle.rulings import Ruling
from dicebeast.battle.state import Action
from dicebeast.dice.rolls import Roll
from dicebeast.live.arrivals import LateArrival
from dicebeast.live.live_battle import LiveStatus
from dicebeast.live.notes import Note
from dicebeast.live.requests import Decision, RollRequest
from dicebeast.live.seats import Seat
from dicebeast.live.updates import Update
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.board import Board

_STEPS_IN_A_FRAME = 8


class BattleClient(QObject):
    """The GM's client of the live battle. Every change goes through `run`, which shows the result or the failure."""

    changed = Signal()  # the status, or what is being asked
    others_changed = Signal()  # who else has chosen, while the GM is asked the same as before
    stepped = Signal(int)  # this step is about to play
    jumped = Signal(int)  # the board has gone straight to this step
    gm_wanted = Signal(object)  # the Event that the GM must decide

    def __init__(self, controller: CampaignController, battle: Battle, board: Board) -> None:
        super().__init__(board)
        assert controller.live
        self.battle, self.live = battle, controller.live
        self._controller, self._board = controller, board
        self._mark: int | None = None
        self._to_play: deque[Update] = deque()  # players can answer faster than the board plays
        self._pending: tuple[Decision | RollRequest, ...] = ()
        self.decisions: list[Decision] = []  # those owed, then those that may be changed
        self._picked: int | None = None  # the fighter that the GM is taking out of the usual order
        self._asked: str | None = None  # the id of the decision whose buttons are on show
        self._animating = False
        self._next = QTimer(self, singleShot=True, interval=0)
        self._next.timeout.connect(self._play_next)
        board.finished.connect(self._after_step)
        self.changed.connect(self._note_asked)
        controller.battle_moved.connect(self._follow_players)
        controller.seats_changed.connect(self._follow_players)
        controller.choice_wanted.connect(self.choose_for)

    def start(self) -> None:
        self._show()

    def stop(self) -> None:
        self._next.stop()
        self._board.finished.disconnect(self._after_step)
        self._controller.battle_moved.disconnect(self._follow_players)
        self._controller.seats_changed.disconnect(self._follow_players)
        self._controller.choice_wanted.disconnect(self.choose_for)
        self.deleteLater()

    # What the page shows

    @property
    def status(self) -> LiveStatus:
        """The live battle's status, once the board has caught up with it."""
        if self._animating:
            return LiveStatus.PLAYING
        if self._picked_decision():
            return LiveStatus.CHOOSING
        status = self.live.status
        return LiveStatus.HANDOVER if status is LiveStatus.CHOOSING and self._rivals_share_screen() else status

    def _rivals_share_screen(self) -> bool:
        """Whether two people are about to choose in secret here, and the first has yet to take the screen."""
        battle = self.battle
        people = {turn.team for turn in battle.turns if turn.secret and battle.player(turn.team) == "person"}
        return len(people - self._controller.seated_teams) > 1 and not self.live.handed_over

    @property
    def decision(self) -> Decision | None:
        """The decision whose buttons are on show."""
        if self.status is not LiveStatus.CHOOSING:
            return None
        seated = self._controller.seated_teams
        own = (each for each in self.decisions if not each.sealed and each.turn.team not in seated)
        return self._picked_decision() or next(own, None)

    @property
    def awaited_teams(self) -> list[int]:
        """The teams that have yet to choose, if each has a player at a screen of their own."""
        teams = [*dict.fromkeys(turn.team for turn in self.battle.turns if self.battle.player(turn.team) == "person")]
        waits = self.status in (LiveStatus.CHOOSING, LiveStatus.HANDOVER) and not self.decision
        return teams if waits and self._controller.seated_teams.issuperset(teams) else []

    @property
    def roll(self) -> RollRequest | None:
        """The real dice that are being asked for."""
        return next((request for request in self._pending if isinstance(request, RollRequest)), None)

    # What the GM does

    def run(self, change: Callable[[], object]) -> None:
        """Makes a change to the live battle, and shows what came of it. An animation plays on."""
        self._controller.attempt(change)
        self._show()

    def interrupt(self, change: Callable[[], object]) -> None:
        """As `run`, but first ends the animation, for a change that takes a step or a jump."""
        with self._board.drawn_once():
            self._board.skip()
            self._next.stop()
            self._animating = False
            self.run(change)

    def pick(self, fighter: int) -> None:
        """Shows this fighter's buttons, if it owes an order or may change one."""
        asked = self.decision
        if any(each.turn.actor == fighter and each is not asked for each in self.decisions) and not self._animating:
            self._picked = fighter
            self.changed.emit()

    def choose_for(self, team: int) -> None:
        """Shows the buttons of a team whose player has a screen of their own."""
        if turn := next((turn for turn in self.battle.turns if turn.team == team), None):
            self._picked = turn.actor
            self.run(self.live.hand_over if self.live.status is LiveStatus.HANDOVER else lambda: None)

    def choose(self, action: Action) -> None:
        if decision := self.decision:
            self.interrupt(lambda: self.live.submit(Seat.GM, decision.choose(action)))

    def give_roll(self, roll: Roll) -> None:
        if request := self.roll:
            self.run(lambda: self.live.submit(Seat.GM, request.rolled(*roll.faces)))

    def rule(self, ruling: Ruling) -> None:
        self.interrupt(lambda: self.live.submit(Seat.GM, ruling))

    def bring_in(self, arrival: LateArrival) -> None:
        self.interrupt(lambda: self.live.bring_in(arrival))

    def pin(self, note: Note) -> None:
        self.interrupt(lambda: self.live.pin(note))

    def go_to(self, number: int) -> None:
        self.interrupt(lambda: self.live.rewind.go_to(number))

    def set_controls(self, **changes: object) -> None:
        self.run(lambda: self.live.set_controls(**changes))

    def pause(self) -> None:
        rolling = self.status is LiveStatus.ROLLING
        self.live.pause()
        if rolling:  # any other prompt stays as it is, with its half-made choice
            self._show()

    def resume(self) -> None:
        self.run(self.live.resume)

    # The pace

    def _picked_decision(self) -> Decision | None:
        return next((each for each in self.decisions if each.turn.actor == self._picked), None)

    def _note_asked(self) -> None:
        self._asked = decision.id if (decision := self.decision) else None

    def _follow_players(self) -> None:
        """Shows a player's answer. A sealed order leaves alone whatever the GM is half-way through choosing."""
        if self._animating:
            return  # it is shown when the board is still
        self._fetch()
        while self._to_play and not (self._to_play[0].jump or self._to_play[0].events):
            self.stepped.emit(self._to_play.popleft().number)
        if not self._to_play and (decision := self.decision) and decision.id == self._asked:
            self.others_changed.emit()
        else:
            self._picked = None
            self._show()

    def _fetch(self) -> None:
        view = self.live.view(Seat.GM, self._mark)
        self._mark, self._pending = view.mark, view.pending
        self.decisions = [each for each in (*view.pending, *view.changeable) if isinstance(each, Decision)]
        for update in view.updates:
            if update.jump:
                self._to_play.clear()
            self._to_play.append(update)

    def _show(self) -> None:
        """Plays whatever is new. With nothing to play, it takes the next step or asks for it."""
        live, opening = self.live, self._mark is None
        self._fetch()
        if self._to_play and not self.battle.step.ruling:
            self._picked = None
        while self._to_play and (self._to_play[0].jump or not self._animating):
            update = self._to_play.popleft()
            if update.jump:
                dice, verdicts = ([], []) if self._to_play else (live.rewind.dice, live.rewind.verdicts)
                self._board.show_view(update.board, dice, verdicts=verdicts)
                self.jumped.emit(update.number)
                if not opening:
                    self._controller.battles_changed.emit()
            else:
                self._animating = True
                self._controller.step_starting.emit()
                self.changed.emit()
                self.stepped.emit(update.number)
                self._board.play(update.events, update.board)
        if self._animating:
            return
        if live.status is LiveStatus.PLAYING:
            self.run(live.advance)
            return
        if self.roll:
            self._board.dim_dice()
        self.changed.emit()

    def _after_step(self) -> None:
        if call := self.live.gm_call:
            self.gm_wanted.emit(call)
        if self.battle.state.outcome:
            self._controller.battles_changed.emit()
        # Through the event loop, so that the window stays alive at instant speed.
        self._next.start()

    def _play_next(self) -> None:
        """Goes on to further steps if they end as soon as they begin, as they do at instant speed."""
        with self._board.drawn_once():
            for _ in range(_STEPS_IN_A_FRAME):
                self._next.stop()
                self._animating = False
                self._show()
                if not self._next.isActive():
                    break
