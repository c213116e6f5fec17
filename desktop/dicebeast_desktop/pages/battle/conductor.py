"""Runs a battle at the table's pace: a step, its animation, then whatever must be asked next."""

import secrets
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from dicebeast.battle.battle import Battle
from dicebeast.battle.dice import RollNeeded
from dicebeast.battle.events import Kind, Roll
from dicebeast.battle.rulings import Ruling
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Action
from dicebeast.between_battles.aftermath import settlement_of
from dicebeast.errors import DicebeastError
from dicebeast_desktop.controller import CampaignController, Showing
from dicebeast_desktop.scene.board import Board

_DICE_LIE_FOR = 5  # steps
_SETTLED = (
    "This battle's aftermath is in the campaign, so the battle stays as it ended. "
    "Watch it again under History, or press Rematch to fight it afresh."
)


class Mode(Enum):
    PLAYING = auto()
    CHOOSING = auto()
    COVERED = auto()  # one secret choice is made, and the screen is changing hands
    ROLLING = auto()  # the table must roll real dice
    PAUSED = auto()
    OVER = auto()


class Jump(NamedTuple):
    """A way back or forward, as the Edit menu names it."""

    name: str
    go: Callable[[], None]


class _Attempt(NamedTuple):
    action: Action | Ruling
    by_person: bool
    setup: Setup | None = None


class Conductor(QObject):
    changed = Signal()  # the mode, or what is being asked
    stepped = Signal(int)  # a new step is about to play
    jumped = Signal()  # the board has gone straight to another position
    gm_wanted = Signal(object)  # the Event that the GM must decide

    def __init__(self, controller: CampaignController, battle: Battle, board: Board) -> None:
        super().__init__(board)
        self.battle = battle
        self.mode = Mode.PLAYING
        self.need: RollNeeded | None = None
        self._controller = controller
        self._board = board
        self.paused = False  # or will be, once the step that is playing is over
        self._attempt: _Attempt | None = None  # the step that waits for real dice
        self._given: list[Roll] = []  # typed or corrected dice, waiting for the rolls they answer
        self.dice: list[Roll] = []  # those that lie on the board
        self._dice_step = 0  # the step that rolled them
        self._next = QTimer(self, singleShot=True, interval=0)
        self._next.timeout.connect(self._advance)
        board.finished.connect(self._after_step)

    def start(self) -> None:
        self.paused = bool(self.forward())
        self._show_position()
        self._advance()

    def stop(self) -> None:
        self._next.stop()
        self._board.finished.disconnect(self._after_step)
        self.deleteLater()

    # What people do

    def decide(self, action: Action | Ruling, setup: Setup | None = None) -> None:
        """A person's choice or the GM's ruling. A ruling leaves a paused battle paused."""
        if self._is_settled():
            return
        self._catch_up()
        self.paused = self.paused and isinstance(action, Ruling)
        self._given = []
        if setup and len(setup.teams) > len(self.battle.setup.teams):
            self._seat(setup)
        self._try(_Attempt(action, True, setup))

    def _seat(self, setup: Setup) -> None:
        """A team that arrives late is played as the first of its side is."""
        battle, sides = self.battle, [squad.side for squad in setup.teams]
        players = [*map(battle.player, range(len(battle.setup.teams))), battle.player(sides.index(sides[-1]))]
        self._controller.attempt(lambda: battle.set_controls(players=players))

    def give(self, roll: Roll) -> None:
        if self._attempt:
            self._given.append(roll)
            self._try(self._attempt)

    def pause(self) -> None:
        self.paused = True
        if self.mode is Mode.ROLLING:
            self._advance()

    def carry_on(self) -> None:
        self.paused = False
        if self.mode is Mode.COVERED:
            self._set_mode(Mode.CHOOSING)
        elif self.mode is Mode.ROLLING and self._attempt:
            self._try(self._attempt)
        elif self.mode is not Mode.PLAYING:
            self._advance()

    def set_controls(self, **changes: object) -> None:
        if not self._controller.attempt(lambda: self.battle.set_controls(**changes)):
            return
        if self.mode is Mode.COVERED:
            self.paused = False
            self._advance()
        elif self.mode is not Mode.PAUSED:
            self.carry_on()

    # Rewinding

    def back(self) -> Jump | None:
        """The latest thing that a person did here, saved or not."""
        battle, attempt = self.battle, self._attempt
        if attempt and self.need:
            rolled = [event.roll for event in self.need.events if event.roll]
            if (kept := self._before_last_real(rolled)) is not None:
                return Jump("Roll", partial(self._ask_again, attempt, kept))
            if attempt.by_person:
                return Jump("Decision", partial(self.go_to, battle.cursor))
        if number := battle.last_real_roll():
            kept = self._before_last_real(battle.shelf.step(number).rolls)
            return Jump("Roll", partial(self._retake, number, kept or []))
        return Jump("Decision", partial(self._rewind, battle.undo)) if battle.cursor else None

    def _before_last_real(self, rolls: list[Roll]) -> list[Roll] | None:
        """The rolls that came before the table's latest, or None if the table made none of them."""
        real = self.battle.real_rollers()
        typed = [index for index, roll in enumerate(rolls) if roll.request.roller in real]
        return rolls[: typed[-1]] if typed else None

    def forward(self) -> Jump | None:
        battle = self.battle
        return Jump("Decision", partial(self._rewind, battle.redo)) if battle.cursor < battle.length - 1 else None

    def undo(self) -> None:
        if jump := self.back():
            jump.go()

    def _ask_again(self, attempt: _Attempt, given: list[Roll]) -> None:
        self.paused, self._given = False, list(given)
        self._try(attempt)

    def go_to(self, number: int) -> None:
        self._rewind(partial(self.battle.go_to, number))

    def show_saved(self) -> None:
        """Drops whatever has not reached the file."""
        self._jump(lambda: None)

    def _is_settled(self) -> bool:
        """An aftermath is applied once, so another ending could never reach the campaign. Says so if it is."""
        settlement = settlement_of(self._controller.campaign, self.battle.id)
        settled = bool(self.battle.state.outcome and settlement and not settlement.friendly)
        if settled:
            self._controller.failed.emit(DicebeastError(_SETTLED))
        return settled

    def _rewind(self, move: Callable[[], None]) -> None:
        if not self._is_settled():
            self._jump(move)

    def _jump(self, move: Callable[[], None]) -> None:
        self.paused, self._given, self._attempt = True, [], None
        self._catch_up()
        self._controller.attempt(move)
        self._show_position()
        self._advance()
        self._controller.battles_changed.emit()

    # Changing the dice

    def decided_since_dice(self) -> int:
        """How many decisions and rulings a change to the dice on the board would take back."""
        return sum(step.by_person for step in self.battle.shelf.steps(self._dice_step + 1, self.battle.cursor + 1))

    def correct(self, roll: int, die: int, face: int) -> None:
        """Plays the step whose dice are on the board again, with one face changed and the other dice kept."""
        battle = self.battle
        rolls = self.dice.copy()
        faces = rolls[roll].faces
        rolls[roll] = rolls[roll]._replace(faces=(*faces[:die], face, *faces[die + 1 :]))
        for number in range(self._dice_step + 1, battle.length):
            later = battle.shelf.step(number)
            if later.by_person:
                break
            rolls += later.rolls
        self._retake(self._dice_step, rolls)

    def reroll(self) -> None:
        """Plays that step again with fresh dice."""
        reseed = partial(self.battle.set_controls, seed=secrets.token_hex(8))
        if self._controller.attempt(reseed):
            self._retake(self._dice_step, [])

    def _retake(self, number: int, given: list[Roll]) -> None:
        step = self.battle.shelf.step(number)
        if self._is_settled():
            return
        was_over = self.battle.state.outcome
        self._catch_up()
        if not self._controller.attempt(partial(self.battle.go_to, number - 1)):
            self.show_saved()
            return
        self._show_position()
        self._ask_again(_Attempt(step.action, step.by_person), given)
        if was_over:
            self._controller.battles_changed.emit()

    # The flow

    def _catch_up(self) -> None:
        self._board.skip()
        self._next.stop()

    def _show_position(self) -> None:
        battle = self.battle
        self.dice = []
        first = max(0, battle.cursor - _DICE_LIE_FOR)
        for number, step in enumerate(battle.shelf.steps(first, battle.cursor + 1), first):
            if step.rolls:
                self._dice_step, self.dice = number, step.rolls
        self._board.show_view(battle.view, self.dice)
        self.jumped.emit()
        self._controller.showing.emit(Showing(battle, battle.cursor, battle.step, animated=False))

    def _try(self, attempt: _Attempt) -> None:
        battle, self._attempt = self.battle, None
        try:
            taken = self._controller.attempt(
                lambda: battle.take(attempt.action, attempt.by_person, self._given, attempt.setup)
            )
        except RollNeeded as need:
            self.need, self._attempt = need, attempt
            self._board.dim_dice()
            self._set_mode(Mode.ROLLING)
            return
        if not taken:
            self.paused = True
            self._advance()
            return
        step = battle.step
        if step.rolls:
            self._dice_step, self.dice = battle.cursor, step.rolls
        for roll in step.rolls:
            if roll in self._given:
                self._given.remove(roll)
        self._set_mode(Mode.PLAYING)
        self.stepped.emit(battle.cursor)
        self._controller.showing.emit(Showing(battle, battle.cursor, step, animated=True))
        self._board.play(step.events, battle.view)

    def _after_step(self) -> None:
        state = self.battle.state
        call = next((event for event in self.battle.step.events if event.kind is Kind.GM_DECIDES), None)
        if call and not state.outcome:
            self.paused = True
            self.gm_wanted.emit(call)
        if state.outcome:
            self._controller.battles_changed.emit()
        # Through the event loop, so that the window stays alive at instant speed.
        self._next.start()

    def _advance(self) -> None:
        battle, turn = self.battle, self.battle.turn
        if self._attempt and self._attempt.by_person:
            self._attempt = None  # a pause takes back a choice, but keeps the dice of a step that needs none
        if battle.state.outcome:
            self._set_mode(Mode.OVER)
        elif turn and battle.player(turn.team) == "person":
            self._set_mode(Mode.COVERED if turn.secret and self._rival_has_chosen(turn.team) else Mode.CHOOSING)
        elif self.paused:
            self._set_mode(Mode.PAUSED)
        elif action := battle.automatic_action():
            self._try(_Attempt(action, False))

    def _rival_has_chosen(self, team: int) -> bool:
        state = self.battle.state
        chosen = (state.fighters[fighter].team for fighter in state.orders)
        return any(other != team and self.battle.player(other) == "person" for other in chosen)

    def _set_mode(self, mode: Mode) -> None:
        self.mode = mode
        self.changed.emit()
