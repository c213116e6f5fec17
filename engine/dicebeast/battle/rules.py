"""The rules common to all systems, and the hooks where each puts its own."""

from abc import abstractmethod
from collections.abc import Callable, Container, Mapping
from typing import NamedTuple

from dicebeast.battle.appraisal import Appraisal
from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import (
    ACTIVE,
    AWAY,
    BENCH,
    CAUGHT,
    FLEE,
    HOME,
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
from dicebeast.battle.view_model import BattleView, Card, Chip, Meter
from dicebeast.words import listed

# The mark on a caught fighter that holds its captor's team.
CAPTOR = "captor"


class ConditionKind(NamedTuple):
    label: str
    help: str
    tone: str = "bad"
    timed: bool = False  # its value counts the turns left
    lasting: bool = True  # it carries into the campaign
    turns: int = 3  # how long a timed one lasts when the GM gives it


class BuffKind(NamedTuple):
    label: str
    limit: int  # the most steps either way


class Label(NamedTuple):
    """How a button reads."""

    name: str
    text: str = ""
    menu: str = ""  # the small button it is under, such as "Item"; empty for a large card
    chips: tuple[Chip, ...] = ()
    help: str = ""


class Rules(Appraisal):
    """One system's rules for one setup. They change the state they are given and keep none of their own."""

    conditions: Mapping[str, ConditionKind] = {}
    buffs: Mapping[str, BuffKind] = {}
    duel = False  # never more than one active a side
    health = "HP"  # what the system calls hit points
    wild = ""  # what stands for the owner of a foe with no trainer
    faints = "{target} faints"

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    # What a system must say.

    @abstractmethod
    def max_hp(self, fighter: int) -> int: ...

    @abstractmethod
    def decider(self, state: State, answered: Container[int]) -> Turn | None:
        """Who must choose an action if these fighters have given their orders, or None if the battle can proceed."""

    @abstractmethod
    def options(self, state: State, actor: Fighter) -> list[Action]:
        """Every action to offer, including those that `refusal` greys out. Fleeing is added for it."""

    @abstractmethod
    def act(self, play: Play, action: Action) -> None:
        """Takes a decision: carries it out, or seals it in `state.orders` and tells nothing."""

    @abstractmethod
    def proceed(self, play: Play) -> None:
        """Plays the next piece that needs no decision, at most one turn or one set of simultaneous blows."""

    @abstractmethod
    def label(self, state: State, action: Action) -> Label: ...

    @abstractmethod
    def dress(self, state: State, fighter: Fighter, card: Card) -> Card:
        """Adds the system's own parts to a card: rank, stats, buff chips, body, pose."""

    # What a system may say.

    def meters(self, fighter: int) -> Mapping[str, Meter]:
        """The fighter's energy or dice when fully rested."""
        return {}

    def refusal(self, state: State, action: Action) -> str | None:
        """Why one of the options cannot be taken now."""
        return None

    def takes_sealed_orders(self, state: State) -> bool:
        """Whether the decisions of this moment are all sealed before any is carried out."""
        return state.phase == ORDERS

    def stance_help(self, stance: str) -> str:
        """What one of its stances does."""
        return ""

    def able(self, fighter: Fighter) -> bool:
        return fighter.hp > 0 and fighter.place in (ACTIVE, BENCH)

    def anyone_can_hurt(self, state: State) -> bool:
        """Asked after a round in which no HP was lost."""
        return True

    def dress_field(self, state: State, view: BattleView) -> BattleView:
        """Adds the initiative strip and facts about the battlefield."""
        return view

    def carried(self, fighter: Fighter) -> dict[str, object]:
        """The fields of its sheet that the battle has changed: what `new_fighter` reads next time."""
        meters = self.meters(fighter.id)
        return {
            "damage": fighter.max_hp - fighter.hp,
            "conditions": {key: n for key, n in fighter.conditions.items() if self.conditions[key].lasting},
            "spent": {key: used for key, meter in meters.items() if (used := meter.maximum - fighter.meters[key])},
        }

    def earned(self, fighter: Fighter) -> int:
        """What the rules themselves award it, in the units of the builder's `award`."""
        return 0

    def leave_field(self, play: Play, fighter: Fighter) -> None:
        """Buffs, and any turn still to come, end when a fighter leaves."""
        fighter.place = BENCH
        fighter.buffs.clear()
        play.state.orders.pop(fighter.id, None)
        if fighter.id in play.state.queue:
            play.state.queue.remove(fighter.id)

    def drop_out(self, play: Play, fighter: Fighter) -> None:
        """An active fighter is no longer able to fight."""
        play.tell(Kind.FAINT, self.faints, target=fighter.id)
        self.leave_field(play, fighter)

    # The common rules.

    def new_fighter(self, index: int) -> Fighter:
        """A fighter as its sheet left the last battle."""
        creature, team, max_hp = self.setup.creature(index), self.setup.entrants[index].team, self.max_hp(index)
        fighter = Fighter(index, self.setup.teams[team].side, team, max(0, max_hp - creature.damage), max_hp)
        fighter.conditions = {key: n for key, n in creature.conditions.items() if key in self.conditions}
        for key, meter in self.meters(index).items():
            fighter.meters[key] = max(0, meter.maximum - creature.spent.get(key, 0))
        return fighter

    def new_bag(self, team: int) -> dict[str, int]:
        trainer = self.setup.trainer(team)
        return dict(trainer.bag) if trainer else {}

    def opening(self) -> State:
        """Everyone on the bench. `begin` brings on the leads."""
        setup = self.setup
        fighters = [self.new_fighter(index) for index in range(len(setup.entrants))]
        bags = [self.new_bag(team) for team in range(len(setup.teams))]
        return State(fighters, bags, list(setup.places), dict(setup.switches))

    def begin(self, play: Play) -> None:
        """Rolls no dice: a system that starts with initiative does so in its first `proceed`."""
        while reserves := self.reserves(play.state):
            self.enter(play, reserves[0])
        self.settle(play)
        if not play.state.outcome:
            play.tell(Kind.ROUND, "Round {amount}", amount=1)

    def reserves(self, state: State) -> list[Fighter]:
        """Who could fill the next empty place: the bench of the team with fewest on the field."""
        empty = state.places.copy()
        for fighter in state.fighters:
            if fighter.place == ACTIVE:
                empty[fighter.side] -= 1
        if empty[HOME] > 0 and (bench := self._next_bench(state, HOME)):
            return bench
        return self._next_bench(state, AWAY) if empty[AWAY] > 0 else []

    def _next_bench(self, state: State, side: int) -> list[Fighter]:
        bench = [f for f in state.fighters if f.place == BENCH and f.side == side and self.able(f)]
        if not bench:
            return []
        active = state.active(side)
        team = min(bench, key=lambda f: sum(other.team == f.team for other in active)).team
        return [fighter for fighter in bench if fighter.team == team]

    def turn(self, state: State) -> Turn | None:
        """The first of `turns`, or None if nobody has a decision to make."""
        if state.outcome:
            return None
        if state.phase == ORDERS and (reserves := self.reserves(state)):
            # With one left there is nothing to ask.
            return Turn(reserves[0].team, NOBODY, "Who goes in next?") if len(reserves) > 1 else None
        return self.decider(state, state.orders)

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
        if state.outcome or not self.takes_sealed_orders(state) or (state.phase == ORDERS and self.reserves(state)):
            return []
        turns: dict[int, Turn] = {}
        while turn := self.decider(state, turns):
            turns[turn.actor] = turn
        return list(turns.values())

    def offered(self, state: State, turn: Turn) -> list[Action]:
        if turn.actor == NOBODY:
            return [Action(SEND, fighter.id) for fighter in self.reserves(state)]
        return [*self.options(state, state.fighters[turn.actor]), Action(FLEE, turn.actor)]

    def why_not(self, state: State, action: Action) -> str | None:
        return None if action.verb in (SEND, FLEE) else self.refusal(state, action)

    def legal(self, state: State, turn: Turn) -> list[Action]:
        return [action for action in self.offered(state, turn) if not self.why_not(state, action)]

    def apply(self, play: Play, action: Action) -> None:
        """Carries out an action that is known to be legal."""
        state, verb = play.state, action.verb
        if verb == PROCEED.verb:
            if state.phase == ORDERS and (reserves := self.reserves(state)):
                self.enter(play, reserves[0])
            else:
                self.proceed(play)
        elif verb == SEND:
            self.enter(play, state.fighters[action.actor])
        elif verb == FLEE:
            play.tell(Kind.ACT, "{actor}'s side flees", action.actor)
            self.finish(play, Outcome(1 - state.fighters[action.actor].side, "flight"))
        elif verb == WITHDRAW:
            del state.orders[action.actor]
        else:
            self.act(play, action)
        if play.unsettled:
            self.settle(play)

    def play_on(self, play: Play, choose: Callable[[State, Turn], Action], last_round: int) -> None:
        """`turn` and `apply` with no pause, until the battle ends or that round does: a simulation's inner loop."""
        state = play.state
        while not state.outcome and state.round <= last_round:
            if state.phase == ORDERS and self.reserves(state):
                turn = self.turn(state)
                self.apply(play, choose(state, turn) if turn else PROCEED)
                continue
            # Places are filled only as a round starts, so there is no need to look again in this one.
            this_round = state.round
            while state.round == this_round and not state.outcome:
                if turn := self.decider(state, state.orders):
                    self.act(play, choose(state, turn))
                else:
                    self.proceed(play)
                if play.unsettled:
                    self.settle(play)
                    break

    def enter(self, play: Play, fighter: Fighter) -> None:
        taken = {other.slot for other in play.state.active(fighter.side)}
        fighter.slot = next(slot for slot in range(len(taken) + 1) if slot not in taken)
        fighter.place = ACTIVE
        fighter.seen = fighter.seen or ()
        play.tell(Kind.ENTER, "{target} takes the field", target=fighter.id)

    def switch(self, play: Play, leaving: Fighter, entering: Fighter) -> None:
        play.tell(Kind.LEAVE, "{target} is called back", target=leaving.id)
        self.leave_field(play, leaving)
        self.enter(play, entering)

    def capture(self, play: Play, fighter: Fighter, team: int) -> None:
        play.tell(Kind.CAUGHT, "{target} is caught!", target=fighter.id)
        self.leave_field(play, fighter)
        fighter.place = CAUGHT
        fighter.marks[CAPTOR] = team
        play.landed = play.unsettled = True

    def settle(self, play: Play) -> None:
        """Takes off those who can fight no more, all at once, and sees whether that ends the battle."""
        state = play.state
        play.unsettled = False
        fallen = [f for f in state.fighters if f.place == ACTIVE and not self.able(f)]
        for fighter in fallen:
            self.drop_out(play, fighter)
        standing = {fighter.side for fighter in state.fighters if self.able(fighter)}
        if len(standing) < 2 and not state.outcome:
            caught = not fallen and any(fighter.place == CAUGHT for fighter in state.fighters)
            self.finish(play, Outcome(min(standing, default=NOBODY), "capture" if caught else "knockout"))

    def next_round(self, play: Play) -> None:
        state = play.state
        if play.unsettled:
            self.settle(play)
        if state.outcome:
            return
        if state.quiet and not self.anyone_can_hurt(state):
            play.tell(Kind.NOTE, "Nobody can hurt anybody")
            self.finish(play, Outcome(NOBODY, "stalemate"))
            return
        state.round += 1
        state.phase = ORDERS
        state.quiet = True
        state.orders.clear()
        if play.narrating:
            play.tell(Kind.ROUND, "Round {amount}", amount=state.round)

    def finish(self, play: Play, outcome: Outcome) -> None:
        play.state.outcome = outcome
        if outcome.winner == NOBODY:
            play.tell(Kind.END, "The battle is a draw", amount=NOBODY)
        elif play.narrating:
            play.tell(Kind.END, "Victory for {what}", what=self.side_name(outcome.winner), amount=outcome.winner)

    def side_name(self, side: int, known: Mapping[int, str] | None = None) -> str:
        """Its trainers or, if it has none, its creatures. The audience gives the fighters it knows, by their names."""
        setup = self.setup
        if known is None:
            known = {fighter: entrant.name for fighter, entrant in enumerate(setup.entrants)}
        teams = {fighter: setup.entrants[fighter].team for fighter in known}
        own = [fighter for fighter, team in teams.items() if setup.teams[team].side == side]
        trainers = [trainer.name for fighter in own if (trainer := setup.trainer(teams[fighter]))]
        names = list(dict.fromkeys(trainers or [known[fighter] for fighter in own])) or [("Home", "Away")[side]]
        return listed(names) if len(names) <= 2 else f"{names[0]} and company"
