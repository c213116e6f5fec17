"""The appraisal: what the computer and the odds need to know of an action, beyond what comes of trying it."""

from dicebeast.battle.play import Play
from dicebeast.battle.roster import Roster
from dicebeast.battle.state import NOBODY, Action, Fighter, State
from dicebeast.battle.status import Status


class Appraisal:
    """No rule depends on it. The answers here suit a system with no moves, types, items or reactions."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster

    def guards(self, fighter: Fighter) -> tuple[Status, ...]:
        """Those of its statuses that make it harder or easier to hit for a round."""
        return ()

    def only_guards(self, action: Action) -> bool:
        """Whether the action does nothing but buy time, as a dodge does."""
        return False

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

    def take_condition_damage(self, play: Play, fighter: Fighter) -> None:
        """Takes the HP that its conditions cost it in a round, for the computer to weigh. Rolls no dice."""
        return

    def threat(self, state: State) -> Action | None:
        """The attack that has been declared, and that waits for its targets to react."""
        return None
