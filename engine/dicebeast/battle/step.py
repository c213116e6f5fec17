"""The one pure function of a battle: (state, action, dice) gives (new state, events)."""

from dataclasses import dataclass

from dicebeast.battle.dice import FaceDice, ScriptedDice
from dicebeast.battle.events import Event, Verdict
from dicebeast.battle.play import Play
from dicebeast.battle.rules import Rules
from dicebeast.battle.ruling_actions import action_of, ruling_of
from dicebeast.battle.rulings import Ruling
from dicebeast.battle.state import CONCEDE, FLEE, NOBODY, PROCEED, WITHDRAW, Action, State
from dicebeast.dice.rolls import Roll
from dicebeast.errors import IllegalAction


@dataclass(frozen=True)
class Step:
    """One action, what it caused, and where it left the battle."""

    action: Action  # for a ruling, the action that stands for it; see `ruling`
    events: tuple[Event, ...]
    state: State  # afterwards; never changed once it is in a step
    by_person: bool = False  # undo and redo stop at these

    @property
    def ruling(self) -> Ruling | None:
        """The GM's ruling, if this step is one."""
        return ruling_of(self.action)

    @property
    def rolls(self) -> list[Roll]:
        return [event.roll for event in self.events if event.roll]

    @property
    def verdicts(self) -> list[Verdict | None]:
        """The verdict of each of the step's rolls."""
        return [event.verdict for event in self.events if event.roll]


def opening_step(rules: Rules) -> Step:
    """Step 0 of a battle, in which the leads take the field."""
    dice = ScriptedDice()
    play = Play(rules.opening(), dice, dice.events)
    rules.referee.begin(play)
    return Step(PROCEED, tuple(play.events), play.state)


def take_step(rules: Rules, state: State, action: Action | Ruling, dice: FaceDice, by_person: bool = False) -> Step:
    """Carries out one action on a copy of the state. Raises IllegalAction.

    The action is a ruling, an answer to any of `rules.turns`, a change to or withdrawal of any of
    `rules.sealed_turns`, or `PROCEED` when no decision is owed.
    """
    play = Play(state.copy(), dice, dice.events)
    told = len(play.events)
    action = action_of(action) if isinstance(action, Ruling) else action
    if ruling := ruling_of(action):
        ruling.apply(rules, play)
    elif refusal := objection(rules, state, action):
        raise IllegalAction(refusal)
    else:
        if any(turn.actor == action.actor for turn in rules.sealed_turns(state)):
            # A change wastes the step of the old order. A withdrawal wastes its own as well.
            play.state.extra_steps += 2 if action.verb == WITHDRAW else 1
        rules.apply(play, action)
    return Step(action, tuple(play.events[told:]), play.state, by_person)


def objection(rules: Rules, state: State, action: Action) -> str | None:
    """Why the rules do not allow the action now, or None if they do."""
    if state.outcome:
        return "The battle is over."
    owed, sealed = rules.turns(state), rules.sealed_turns(state)
    if action.verb == CONCEDE:
        action = action._replace(verb=FLEE)
    if action.verb == WITHDRAW:
        withdrawals = (Action(WITHDRAW, turn.actor) for turn in sealed)
        return None if action in withdrawals else "There is no order to take back."
    if any(action in rules.offered(state, turn) for turn in owed + sealed if turn.actor in (action.actor, NOBODY)):
        return rules.why_not(state, action)
    if owed:
        return "That is not one of the choices on this turn."
    return None if action == PROCEED else "Nobody has a choice to make just now."
