"""The orders that SAME and Energy share: who gives one next, and which moves, switches and items are on offer."""

from abc import abstractmethod
from collections.abc import Container

from dicebeast.battle.play import Play
from dicebeast.battle.rules import Rules
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import ACTIVE, BENCH, ORDERS, Action, Fighter, State, Turn
from dicebeast.videogame import items
from dicebeast.videogame.moves import CHARGING, RECHARGING, targets_of
from dicebeast.videogame.sheets import VideoItem, VideoMove
from dicebeast.videogame.technique import Technique

MOVE, SWITCH, ITEM, PASS = "move", "switch", "item", "pass"


class VideoOrders(Rules):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.techniques = {move.id: Technique(move) for move in setup.content.all(VideoMove)}
        self.known = [setup.creature(fighter).moves for fighter in range(len(setup.entrants))]
        # Made once, because a simulation asks in every round.
        self._turns = [Turn(entrant.team, fighter) for fighter, entrant in enumerate(setup.entrants)]

    @abstractmethod
    def type_steps(self, target: Fighter, technique: Technique) -> int | None:
        """Above 0 if the move is super effective, and below if it is resisted. None if the target is immune."""

    def decider(self, state: State, answered: Container[int]) -> Turn | None:
        if state.phase == ORDERS:
            for fighter in state.fighters:
                if fighter.id in answered or fighter.place != ACTIVE:
                    continue
                if not (fighter.marks and self.is_busy(fighter)):
                    return self._turns[fighter.id]
        return None

    def is_busy(self, fighter: Fighter) -> bool:
        """In the middle of a move, so that it takes no order."""
        return CHARGING in fighter.marks or RECHARGING in fighter.marks

    def options(self, state: State, actor: Fighter) -> list[Action]:
        moves = self.move_options(state, actor)
        if all(self.needs_gm(action) or self.refusal(state, action) for action in moves):
            moves.append(Action(PASS, actor.id))
        own = [f for f in state.fighters if f.team == actor.team and f.place in (ACTIVE, BENCH)]
        switches = [Action(SWITCH, actor.id, target=f.id) for f in own if f.place == BENCH]
        bag = state.bags[actor.team]
        return moves + switches + [a for item in bag for a in self.item_options(state, actor, item)]

    def moves_on_offer(self, actor: Fighter) -> tuple[str, ...]:
        return self.known[actor.id]

    def move_options(self, state: State, actor: Fighter) -> list[Action]:
        foes = [foe.id for foe in state.foes(actor)]
        actions = []
        for move in self.moves_on_offer(actor):
            aim = self.techniques[move].move.aim
            targets = foes if aim == "one foe" else [actor.id] if aim == "the user" else foes[:1]
            actions += [Action(MOVE, actor.id, move, target) for target in targets]
        return actions

    def item_options(self, state: State, actor: Fighter, item: str) -> list[Action]:
        allies = (f for f in state.fighters if f.side == actor.side and f.place in (ACTIVE, BENCH))
        return [Action(ITEM, actor.id, item, ally.id) for ally in allies]

    def refusal(self, state: State, action: Action) -> str | None:
        if action.verb == SWITCH:
            if not self.able(state.fighters[action.target]):
                return "It can fight no more."
            if any(
                order.verb == SWITCH and order.target == action.target for order in state.others_orders(action.actor)
            ):
                return "It is already going in."
        elif action.verb == ITEM:
            if self.stock(state, action) < 1:
                return "There are none left."
            item = self.setup.content.get(VideoItem, action.what)
            if item.phrases() and not self.would_help(item, state.fighters[action.target]):
                return "It would do nothing."
        return None

    def stock(self, state: State, action: Action) -> int:
        """How many of the item are in the bag and not promised to another order."""
        team = state.fighters[action.actor].team
        orders = (order for order in state.others_orders(action.actor) if state.fighters[order.actor].team == team)
        return state.bags[team][action.what] - sum(o.what == action.what and o.verb != MOVE for o in orders)

    def would_help(self, item: VideoItem, fighter: Fighter) -> bool:
        return items.would_help(item, fighter)

    def needs_gm(self, action: Action) -> bool:
        if action.verb == ITEM:
            return not self.setup.content.get(VideoItem, action.what).phrases()
        return action.verb == MOVE and self.techniques[action.what].gm_decides

    def reach(self, state: State, action: Action) -> list[int]:
        if action.verb != MOVE:
            return super().reach(state, action)
        user = state.fighters[action.actor]
        return [target.id for target in targets_of(state, user, self.techniques[action.what], action.target)]

    def type_factor(self, state: State, action: Action, target: Fighter) -> float:
        steps = self.type_steps(target, self.techniques[action.what]) if action.verb == MOVE else 0
        return 0 if steps is None else 2.0**steps

    def turns_taken(self, action: Action) -> int:
        technique = self.techniques[action.what] if action.verb == MOVE else None
        return 1 + bool(technique.two_turn) + technique.recharges if technique else 1

    def is_open(self, action: Action, seen: tuple[str, ...]) -> bool:
        return action.verb != MOVE or self.techniques[action.what].move.name in seen

    def act(self, play: Play, action: Action) -> None:
        play.state.orders[action.actor] = action
