"""What a trainer can do in place of a creature's move: switch it out, or use an item."""

from collections.abc import Callable
from functools import cache

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.referee import Referee
from dicebeast.battle.state import ACTIVE, BENCH, Action, Fighter, State
from dicebeast.effects import moments
from dicebeast.effects.carrying import remove
from dicebeast.effects.terms import STANDARD_CONDITIONS
from dicebeast.errors import require
from dicebeast.videogame.moves import MOVE
from dicebeast.videogame.restrictions import TRAPPED, forbids_switch
from dicebeast.videogame.roster import VideoRoster
from dicebeast.videogame.sheets import VideoItem

Refusal = Callable[[Play, Action], str | None]
SWITCH, ITEM = "switch", "item"
_NO_ITEMS = "cannot have items used on it"


def stock(state: State, action: Action) -> int:
    """How many of the item are in the bag and not promised to another creature's order."""
    team = state.fighters[action.actor].team
    left = state.bags[team][action.what]
    for actor, order in state.orders.items():
        if order.what == action.what and order.verb != MOVE and actor != action.actor:
            left -= state.fighters[actor].team == team
    return left


class Trainers:
    """Offers, refuses and carries out the orders whose verb is in `verbs`."""

    verbs = frozenset({SWITCH, ITEM})

    def __init__(self, roster: VideoRoster, referee: Referee) -> None:
        self._roster, self._referee = roster, referee
        self._has_traps = TRAPPED in roster.effects.listening
        self._bans_items = _NO_ITEMS in roster.effects.listening
        self._is_only_held = cache(lambda item: roster.item(item).only_held)
        # The same few orders are offered every round, and are quicker to find than to make.
        self._switches, self._uses = cache(self._list_switches), cache(self._list_uses)
        # By verb: why an order cannot be given now.
        self.refusals: dict[str, Refusal] = {SWITCH: self._why_not_switch, ITEM: self._why_not_use}

    def options(self, state: State, actor: Fighter) -> list[Action]:
        switches = self._switches(actor.id, len(state.fighters))
        options = [order for order in switches if state.fighters[order.target].place == BENCH]
        for item in state.bags[actor.team]:
            if not self._is_only_held(item):
                options += self.item_options(state, actor, item)
        return options

    def item_options(self, state: State, actor: Fighter, item: str) -> list[Action]:
        uses = self._uses(actor.id, item, len(state.fighters))
        return [order for order in uses if state.fighters[order.target].place in (ACTIVE, BENCH)]

    def _list_switches(self, actor: int, arrived: int) -> list[Action]:
        """The order to switch to each of the fighter's team. After an undo, the setup may list more than `arrived`."""
        entrants = self._roster.setup.entrants[:arrived]
        return [Action(SWITCH, actor, "", n) for n, each in enumerate(entrants) if each.team == entrants[actor].team]

    def _list_uses(self, actor: int, item: str, arrived: int) -> list[Action]:
        """The order to use the item on each of the fighter's side."""
        setup = self._roster.setup
        sides = [setup.teams[entrant.team].side for entrant in setup.entrants[:arrived]]
        return [Action(ITEM, actor, item, ally) for ally, side in enumerate(sides) if side == sides[actor]]

    def _why_not_switch(self, asking: Play, action: Action) -> str | None:
        state = asking.state
        if not self._roster.able(state.fighters[action.target]):
            return "It can fight no more."
        may_be_trapped = self._has_traps and TRAPPED in (asking.in_force or self._roster.effects.in_force(asking))
        if may_be_trapped and (trap := forbids_switch(self._roster, asking, state.fighters[action.actor])):
            return f"It cannot leave: {trap}."
        for order in state.orders.values():
            if order.target == action.target and order.verb == SWITCH and order.actor != action.actor:
                return "It is already going in."
        return None

    def _why_not_use(self, asking: Play, action: Action) -> str | None:
        state = asking.state
        target = state.fighters[action.target]
        if stock(state, action) < 1:
            return "There are none left."
        if self._bans_items and (ban := self._roster.effects.ask(asking, target, _NO_ITEMS)):
            return f"{ban[0].cause} prevents it."
        roster = self._roster
        if roster.does_something(action.what) and not roster.would_help(roster.item(action.what), target):
            return "It would do nothing."
        return None

    def can_end_battle(self, state: State) -> bool:
        """Whether a trainer could bring the battle to an end when no creature can hurt another."""
        return False

    def turn_order(self, play: Play, fighters: list[int]) -> list[int]:
        """The order in which the trainers of these fighters act for them."""
        return fighters

    def take_turn(self, play: Play, fighter: Fighter, order: Action) -> None:
        target = play.state.fighters[order.target]
        if order.verb == SWITCH:
            play.tell(Kind.ACT, "{actor} switches out", fighter.id)
            if target.place == BENCH and self._roster.able(target):
                self._referee.switch(play, fighter, target)
            else:
                play.tell(Kind.NOTE, "But {target} cannot take its place", target=target.id)
            return
        item = self._roster.item(order.what)
        play.state.bags[fighter.team][item.id] -= 1
        play.tell(Kind.ACT, "{what} is used on {target}", fighter.id, target.id, item.name)
        if not self._roster.does_something(item.id):
            play.ask_gm(fighter, target, item.name)
        elif self._roster.would_help(item, target):
            play.landed = True
            self.use_item(play, item, target)
        else:
            play.tell(Kind.NOTE, "It does nothing for {target}", target=target.id)
        self.spend_turn(play, fighter)

    def use_outside_battle(self, play: Play, item_id: str, target: Fighter) -> bool:
        if not self._roster.does_something(item_id):
            return False
        item = self._roster.item(item_id)
        require(self._roster.would_help(item, target), "It would do nothing." if target.hp else "It has fainted.")
        self.use_item(play, item, target)
        return True

    def spend_turn(self, play: Play, fighter: Fighter) -> None:
        """The creature's turn is spent, and counts toward its conditions."""
        moments.end_turn(self._roster.effects, play, fighter, tuple(fighter.conditions))

    def use_item(self, play: Play, item: VideoItem, target: Fighter) -> None:
        """Revives, heals and cures. The item is known to help."""
        if not target.hp:
            play.heal(target, max(1, target.max_hp // 2), "{target} is revived with {amount} HP")
        if item.heals and target.hp < target.max_hp:
            play.heal(target, item.heals)
        for cured in item.cures:
            if cured in target.conditions:
                remove(play, target, cured)
                name = cured if cured in STANDARD_CONDITIONS else self._roster.names("condition", cured)
                play.tell(Kind.CONDITION, "{target} is cured of {what}", target=target.id, what=name, tone="good")
