"""The GM's ways back in a live battle: Undo and Redo, going to a step, and changing the dice on the table."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dicebeast.battle.battle import Controls
from dicebeast.battle.events import Verdict
from dicebeast.dice.rolls import Roll
from dicebeast.errors import IllegalAction
from dicebeast.live.runner import Attempt, StepRunner

_DICE_LIE_FOR = 5  # steps


class Jump(NamedTuple):
    """A way back or forward, named as in the Edit menu: "Decision" or "Roll"."""

    name: str
    go: Callable[[], None]


class Rewinder:
    """Moves a live battle back and forward. Each move raises DicebeastError once the aftermath has been applied."""

    def __init__(self, runner: StepRunner) -> None:
        self._runner, self._battle = runner, runner.battle
        self.dice: list[Roll] = []  # those that lie on the table
        self.verdicts: list[Verdict | None] = []  # one for each of them
        self._dice_step = 0  # the step that rolled them
        self.find_dice(jumped=True)

    def find_dice(self, jumped: bool) -> None:
        """Brings `dice` up to date after a step or a jump."""
        battle = self._battle
        first, steps = battle.cursor, [battle.step]
        if jumped:
            self.dice, self.verdicts, first = [], [], max(0, battle.cursor - _DICE_LIE_FOR)
            steps = battle.store.steps(first, battle.cursor + 1)
        for number, step in enumerate(steps, first):
            if step.rolls:
                self._dice_step, self.dice = number, step.rolls
                self.verdicts = [event.verdict for event in step.events if event.roll]

    # Undo and Redo

    def back(self) -> Jump | None:
        """What Undo would take back: the latest thing that a person did, saved or not."""
        battle = self._battle
        if awaited := self._runner.awaited:
            kept = self._before_last_real([event.roll for event in awaited.events if event.roll])
            if kept is not None:
                return Jump("Roll", partial(self._try_again, awaited.attempt, kept))
            if awaited.attempt.by_person:
                return Jump("Decision", partial(self.go_to, battle.cursor))
        if number := battle.last_real_roll():
            kept = self._before_last_real(battle.store.step(number).rolls)
            return Jump("Roll", partial(self._retake, number, kept or []))
        return Jump("Decision", partial(self._move, battle.undo)) if battle.cursor else None

    def forward(self) -> Jump | None:
        """What Redo would bring back."""
        battle = self._battle
        return Jump("Decision", partial(self._move, battle.redo)) if battle.cursor < battle.length - 1 else None

    def undo(self) -> None:
        """Takes back the latest decision, ruling or typed roll, if there is one."""
        if jump := self.back():
            jump.go()

    def redo(self) -> None:
        """Goes forward to just before a person's next decision, after an Undo."""
        if jump := self.forward():
            jump.go()

    def go_to(self, number: int) -> None:
        """Goes to just after a step, and halts there."""
        if not 0 <= number < self._battle.length:
            raise IllegalAction("This battle has no such step.")
        self._move(partial(self._battle.go_to, number))

    def drop_unsaved(self) -> None:
        """Forgets whatever has not reached the file, such as half of a step's real dice."""
        self._runner.jump(lambda: None)

    # Changing the dice

    def decided_since_dice(self) -> int:
        """How many decisions and rulings a change to `dice` would take back."""
        return sum(step.by_person for step in self._battle.store.steps(self._dice_step + 1, self._battle.cursor + 1))

    def correct(self, roll: int, die: int, face: int) -> None:
        """Plays the step that rolled `dice` again, with one face changed and all other dice kept."""
        battle, rolls = self._battle, self.dice.copy()
        if not (0 <= roll < len(rolls) and 0 <= die < len(rolls[roll].faces)):
            raise IllegalAction("There is no such die on the table.")
        request, faces = rolls[roll].request, rolls[roll].faces
        if not 1 <= face <= request.sides:
            raise IllegalAction(f"A d{request.sides} shows 1 to {request.sides}, never {face}.")
        rolls[roll] = rolls[roll]._replace(faces=(*faces[:die], face, *faces[die + 1 :]))
        for number in range(self._dice_step + 1, battle.length):
            later = battle.store.step(number)
            if later.by_person:
                break
            rolls += later.rolls
        self._retake(self._dice_step, rolls)

    def reroll(self) -> None:
        """Plays the step that rolled `dice` again, with fresh dice."""
        if not self.dice:
            raise IllegalAction("There are no dice on the table.")
        self._runner.check_unsettled()
        self._battle.set_controls(seed=Controls().seed)
        self._retake(self._dice_step, [])

    def _before_last_real(self, rolls: list[Roll]) -> list[Roll] | None:
        """The rolls that came before the table's latest, or None if the table made none of them."""
        real = self._battle.real_rollers()
        typed = [index for index, roll in enumerate(rolls) if roll.request.roller in real]
        return rolls[: typed[-1]] if typed else None

    def _move(self, move: Callable[[], None]) -> None:
        self._runner.check_unsettled()
        self._runner.jump(move)

    def _retake(self, number: int, given: list[Roll]) -> None:
        step = self._battle.store.step(number)
        self.go_to(number - 1)
        self._try_again(Attempt(step.ruling or step.action, step.by_person), given)

    def _try_again(self, attempt: Attempt, given: list[Roll]) -> None:
        self._runner.clear_halt()
        self._runner.take(attempt, given)
