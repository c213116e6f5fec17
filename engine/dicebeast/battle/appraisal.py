"""What the odds, the computer and the Lab ask of a system's rules, beyond playing by them."""

from abc import ABC, abstractmethod

from dicebeast.battle.play import Play
from dicebeast.battle.state import NOBODY, Action, Fighter, State
from dicebeast.content.records import Creature


class Appraisal(ABC):
    guard_marks: tuple[str, ...] = ()  # the marks that make a fighter harder or easier to hit for a round

    @abstractmethod
    def try_out(self, play: Play, action: Action) -> None:
        """Carries out one action at once and alone, through the same code as a real turn, for odds."""

    def needs_gm(self, action: Action) -> bool:
        """Whether the GM must decide the effect. The computer never picks such an action."""
        return False

    def reach(self, state: State, action: Action) -> list[int]:
        """Everyone whom the action is aimed at."""
        return [] if action.target == NOBODY else [action.target]

    def type_factor(self, state: State, action: Action, target: Fighter) -> float:
        """Above 1 if the action is super effective, below if it is resisted, and 0 if the target is immune."""
        return 1

    def catches(self, action: Action) -> bool:
        """Whether it is the throw of a ball. The computer never throws one."""
        return False

    def turns_taken(self, action: Action) -> int:
        """How many of its turns the action costs, for the computer to weigh."""
        return 1

    def is_open(self, action: Action, seen: tuple[str, ...]) -> bool:
        """Whether the other side knows that it can do this, once it has shown these moves."""
        return True

    def wear(self, play: Play, fighter: Fighter) -> None:
        """Takes the HP that its conditions cost it in a round, for the computer to weigh. Rolls no dice."""
        return

    def threat(self, state: State) -> Action | None:
        """The attack that has been declared, and that waits for its targets to react."""
        return None

    def strength(self, fighter: int) -> int | None:
        """Where its sheet stands on the system's scale of strength. None if no one number on the sheet says."""
        return None

    def at_strength(self, fighter: int, strength: int) -> Creature:
        """Its sheet at another strength, and otherwise as it is. Asked only of one that has a `strength`."""
        raise NotImplementedError
