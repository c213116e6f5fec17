"""The appraisal: what the computer and the odds need to know of an action, beyond what comes of trying it."""

from collections.abc import Hashable
from math import inf
from typing import NamedTuple

from dicebeast.battle.play import Play
from dicebeast.battle.roster import Roster
from dicebeast.battle.state import NOBODY, Action, Fighter, State
from dicebeast.battle.status import Status

_USUAL_TURNS = 3.5  # of a timed condition


class Relevant(NamedTuple):
    """Which of a fighter's buffs and conditions matter to an action. None stands for all of them."""

    buffs: frozenset[str] | None = None
    conditions: frozenset[str] | None = None


class Appraisal:
    """No rule depends on it. The answers here suit a system with no moves, types, items or reactions."""

    elaborate = False  # lasting effects beyond the standard conditions can act in this battle
    both_strike = False  # an attack is an exchange, which may wound the one who makes it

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

    def enter(self, play: Play, fighter: Fighter) -> None:
        """Does to it what effects do to one who takes the field, for the computer to weigh."""
        return

    def cover(self, fighter: Fighter) -> int:
        """The HP that something else will lose in its place."""
        return 0

    def turns_in_force(self, condition: str) -> float:
        """For how many turns a condition that is given now can be expected to act."""
        kind = self._roster.conditions[condition]
        return _USUAL_TURNS if kind.timed else inf if kind.lasting else 1

    def history(self, state: State, fighter: Fighter) -> tuple[Status, ...]:
        """The statuses that say what it has done so far, as they would stand if this were round 1."""
        return ()

    def usual_history(self) -> tuple[Status, ...]:
        """The `history` of one who has been on the field a while, and has done nothing of note."""
        return ()

    def is_plain(self, action: Action) -> bool:
        """Whether only the system's own rules and the standard conditions can bear on the action."""
        return not self.elaborate

    def only_switches(self, action: Action) -> bool:
        """Whether the action is sure to do no more than give its fighter's place to another."""
        return False

    def loss_roll(self, action: Action) -> str:
        """The purpose of the roll that decides a plain action's damage, if nothing else turns on how much that is."""
        return ""

    def relevance(self, action: Action, hp_only: bool) -> tuple[Relevant, Relevant] | None:
        """What the action can read or change of its user and its target; with `hp_only`, just for its damage."""
        return None

    def may_stray(self, conditions: tuple[str, ...]) -> bool:
        """Whether forecasts must allow for one with these conditions using another move, as a confused one may."""
        return True

    def most_restored(self, action: Action) -> int | None:
        """The most HP that it gives back. None if HP or meters may bear on it in any other way once it is legal."""
        return None

    def acts_only_on_entering(self, condition: str) -> bool:
        return False

    def is_harmless(self, action: Action) -> bool:
        """Whether it is sure to take no HP at once. In doubt, it is not."""
        return False

    def is_situational(self, action: Action) -> bool:
        """Whether its own rules may make it fail, or change its strength, by HP or by what has happened so far."""
        return False

    def has_situational_move(self, fighter: Fighter) -> bool:
        return False

    def preview(self, state: State, action: Action) -> Hashable:
        """What a situational action's own rules make of it here. Equal previews stand for equal actions."""
        return None

    def threat(self, state: State) -> Action | None:
        """The attack that has been declared, and that waits for its targets to react."""
        return None
