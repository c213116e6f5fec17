"""The appraisal: what the computer and the odds need to know of an action, beyond what comes of trying it."""

from collections.abc import Hashable
from math import inf
from typing import NamedTuple

from dicebeast.battle.play import Play
from dicebeast.battle.roster import Roster
from dicebeast.battle.state import NOBODY, Action, Fighter, State
from dicebeast.battle.status import Status

_USUAL_TURNS = 3.5  # how long a timed condition is taken to last


class Relevant(NamedTuple):
    """Which of a fighter's buffs and conditions matter to an action. None stands for all of them."""

    buffs: frozenset[str] | None = None
    conditions: frozenset[str] | None = None


class Appraisal:
    """Answers the computer's and the odds' questions about actions.

    No rule depends on it. These default answers suit a system with no moves, types, items or reactions.
    """

    elaborate = False  # lasting effects beyond the standard conditions can act in this battle
    both_strike = False  # an attack is an exchange, which may wound the one who makes it

    def __init__(self, roster: Roster) -> None:
        self._roster = roster

    def guards(self, fighter: Fighter) -> tuple[Status, ...]:
        """The fighter's statuses that make it harder or easier to hit for a round."""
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
        """Whether the action throws a ball. The computer never throws one."""
        return False

    def turns_taken(self, action: Action) -> int:
        """How many turns the action costs its fighter, for the computer to weigh."""
        return 1

    def is_open(self, action: Action, seen: tuple[str, ...]) -> bool:
        """Whether the other side knows that this action is possible, given the moves that it has seen."""
        return True

    def take_condition_damage(self, play: Play, fighter: Fighter) -> None:
        """Takes off the HP that the fighter's conditions cost in a round, for the computer to weigh. Rolls no dice."""
        return

    def enter(self, play: Play, fighter: Fighter) -> None:
        """Applies hazards and the like to a fighter as if it took the field, for the computer to weigh."""
        return

    def cover(self, fighter: Fighter) -> int:
        """The HP that something such as a Substitute will lose in the fighter's place."""
        return 0

    def turns_in_force(self, condition: str) -> float:
        """For how many turns a condition that is given now can be expected to act."""
        kind = self._roster.conditions[condition]
        return _USUAL_TURNS if kind.timed else inf if kind.lasting else 1

    def history(self, state: State, fighter: Fighter) -> tuple[Status, ...]:
        """The statuses that record what the fighter has done so far, renumbered as if this were round 1."""
        return ()

    def usual_history(self) -> tuple[Status, ...]:
        """The `history` of a fighter that has been on the field a while, and has done nothing of note."""
        return ()

    def is_plain(self, action: Action) -> bool:
        """Whether only the system's own rules and the standard conditions can bear on the action."""
        return not self.elaborate

    def only_switches(self, action: Action) -> bool:
        """Whether the action is sure to do no more than give its fighter's place to another."""
        return False

    def loss_roll(self, action: Action) -> str:
        """The purpose of a plain action's damage roll, if nothing else depends on that roll's result."""
        return ""

    def relevance(self, action: Action, hp_only: bool) -> tuple[Relevant, Relevant] | None:
        """What the action can read or change of its user and its target; with `hp_only`, just for its damage."""
        return None

    def may_stray(self, conditions: tuple[str, ...]) -> bool:
        """Whether a fighter with these conditions may use another move than it chose, as a confused one may."""
        return True

    def most_restored(self, action: Action) -> int | None:
        """The most HP that the action heals. None if HP or meters can affect its result in any other way."""
        return None

    def acts_only_on_entering(self, condition: str) -> bool:
        return False

    def is_harmless(self, action: Action) -> bool:
        """Whether the action is sure to take no HP at once. When in doubt, False."""
        return False

    def is_situational(self, action: Action) -> bool:
        """Whether the action's own rules depend on HP or on what has happened so far, as Fake Out's do."""
        return False

    def has_situational_move(self, fighter: Fighter) -> bool:
        return False

    def preview(self, state: State, action: Action) -> Hashable:
        """What a situational action's own rules do in this position. Actions with equal previews act alike."""
        return None

    def threat(self, state: State) -> Action | None:
        """The attack that has been declared, and that waits for its targets to react."""
        return None
