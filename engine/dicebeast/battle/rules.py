"""A system's rules for one battle: its six parts, and the questions that join them."""

from collections.abc import Mapping

from dicebeast.battle.appraisal import Appraisal
from dicebeast.battle.decisions import Decisions
from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.presenter import Presenter
from dicebeast.battle.referee import Referee
from dicebeast.battle.roster import BuffKind, ConditionKind, Roster
from dicebeast.battle.round import Round
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import (
    CONCEDE,
    FLEE,
    NOBODY,
    ORDERS,
    PROCEED,
    SEND,
    WITHDRAW,
    Action,
    Fighter,
    Outcome,
    State,
    Turn,
)
from dicebeast.battle.status import Replacing
from dicebeast.battle.view_model import Label, Meter

_PROCEED = PROCEED.verb
_COMMON_VERBS = frozenset({SEND, FLEE, CONCEDE, WITHDRAW})


class Rules:
    """A system's rules for one battle. A subclass only builds the six parts, in `__init__`."""

    duel = False  # never more than one active a side
    health = "HP"  # what the system calls hit points
    felled = "By knockout"  # how a battle ended, if one side has nobody left standing
    wild = ""  # what stands for the owner of a foe with no trainer

    roster: Roster
    referee: Referee
    decisions: Decisions
    round: Round
    presenter: Presenter
    appraisal: Appraisal

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def turn(self, state: State) -> Turn | None:
        """The first of `turns`, or None if nobody has a decision to make."""
        if state.outcome:
            return None
        if state.statuses and Replacing in state.statuses:
            return self.referee.replacement_turn(state)
        if state.phase == ORDERS and (reserves := self.referee.reserves(state)):
            # With one left there is nothing to ask.
            return Turn(reserves[0].team, NOBODY, "Who goes in next?") if len(reserves) > 1 else None
        return self.decisions.next_turn(state, state.orders)

    def turns(self, state: State) -> list[Turn]:
        """Every decision that is owed now. They may be answered in any order, and the round plays the same.

        There are several only where the rules take all orders first: as a round starts in SAME, Energy and Fakemon,
        and at a tie on initiative in ABS12. Replacements and reactions are asked for one at a time. With none, the
        next action is `PROCEED`, unless the battle is over.
        """
        if order_turns := self.order_turns(state):
            return [turn for turn in order_turns if turn.actor not in state.orders]
        turn = self.turn(state)
        return [turn] if turn else []

    def sealed_turns(self, state: State) -> list[Turn]:
        """The decisions that have been answered, and can be answered again until `PROCEED` starts the round.

        To change an order, take any action that is `legal` for its turn; what the old order had reserved, such as the
        last Potion, counts as free. To take it back, take `Action(WITHDRAW, turn.actor)`. Either is a step with no
        events. The order itself is `state.orders[turn.actor]`, and is a secret from the other side.
        """
        return [turn for turn in self.order_turns(state) if turn.actor in state.orders]

    def order_turns(self, state: State) -> list[Turn]:
        """The turns of all who seal an order at this moment, whether or not they have yet, in their usual order."""
        if state.outcome or Replacing in state.statuses or not self.decisions.takes_sealed_orders(state):
            return []
        if state.phase == ORDERS and self.referee.reserves(state):
            return []
        turns: dict[int, Turn] = {}
        while turn := self.decisions.next_turn(state, turns):
            turns[turn.actor] = turn
        return list(turns.values())

    def offered(self, state: State, turn: Turn) -> list[Action]:
        """Every answer to show for a turn, including those that `why_not` greys out."""
        if turn.actor == NOBODY:
            return [Action(SEND, fighter.id) for fighter in self.referee.reserves(state)]
        return self.decisions.offered(state, state.fighters[turn.actor])

    def why_not(self, state: State, action: Action) -> str | None:
        """Why an action that is offered cannot be taken now, or None if it can."""
        return None if action.verb in (SEND, FLEE) else self.decisions.refusal(state, action)

    def legal(self, state: State, turn: Turn) -> list[Action]:
        """Every action that may be taken in answer to a turn."""
        offered = self.offered(state, turn)
        return offered if turn.actor == NOBODY else self.decisions.allowed(state, offered)

    def apply(self, play: Play, action: Action) -> None:
        """Carries out an action that is known to be legal. Play and simulation both alternate `turn` and this."""
        verb, state = action.verb, play.state
        if state.statuses and Replacing in state.statuses:
            self.referee.replace(play, state.fighters[action.actor] if verb == SEND else None)
        elif verb == _PROCEED:
            if state.phase == ORDERS and (reserves := self.referee.reserves(state)):
                self.referee.enter(play, reserves[0])
            else:
                self.round.proceed(play)
        elif verb not in _COMMON_VERBS:
            self.round.accept(play, action)
        elif verb == SEND:
            self.referee.enter(play, state.fighters[action.actor])
        elif verb == FLEE:
            play.tell(Kind.ACT, "{actor}'s side flees", action.actor)
            self.referee.finish(play, Outcome(1 - state.fighters[action.actor].side, "flight"))
        elif verb == CONCEDE:
            play.tell(Kind.ACT, "{actor}'s side sees no way to win, and concedes", action.actor)
            self.referee.finish(play, Outcome(1 - state.fighters[action.actor].side, "concession"))
        else:
            del state.orders[action.actor]
        if play.called:
            self.round.use_called_moves(play)
        if play.unsettled:
            self.referee.settle(play)

    # Answers of the parts that are in the public API under these names.

    @property
    def conditions(self) -> Mapping[str, ConditionKind]:
        return self.roster.conditions

    @property
    def buffs(self) -> Mapping[str, BuffKind]:
        return self.roster.buffs

    def opening(self) -> State:
        return self.roster.opening()

    def max_hp(self, fighter: int) -> int:
        return self.roster.max_hp(fighter)

    def meters(self, fighter: int) -> Mapping[str, Meter]:
        return self.roster.meters(fighter)

    def able(self, fighter: Fighter) -> bool:
        return self.roster.able(fighter)

    def carried(self, fighter: Fighter) -> dict[str, object]:
        return self.roster.carried(fighter)

    def earned(self, fighter: Fighter) -> int:
        return self.roster.earned(fighter)

    def side_name(self, side: int, known: Mapping[int, str] | None = None) -> str:
        return self.setup.side_name(side, known)

    def label(self, state: State, action: Action) -> Label:
        return self.presenter.label(state, action)

    def needs_gm(self, action: Action) -> bool:
        return self.appraisal.needs_gm(action)

    def reach(self, state: State, action: Action) -> list[int]:
        return self.appraisal.reach(state, action)
