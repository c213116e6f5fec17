"""Fakemon's battle: what may be chosen, and what carries over."""

from collections.abc import Container, Mapping

from dicebeast.battle.play import Play
from dicebeast.battle.rules import ConditionKind, Label, Rules
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import ACTIVE, BENCH, ORDERS, Action, Fighter, State, Turn
from dicebeast.battle.view_model import BattleView, Card, Meter
from dicebeast.content.records import Calendar, TypeChart
from dicebeast.systems.fakemon import display, items, moves, stalemate
from dicebeast.systems.fakemon.antidote import ANTIDOTE, DOSED, earlier_days, maximum_hp
from dicebeast.systems.fakemon.round import ITEM, MOVE, PASS, SWITCH, proceed, take_turn
from dicebeast.systems.fakemon.sheets import (
    POOLS,
    STANDARD_MOVES,
    FakemonCreature,
    FakemonItem,
    FakemonMove,
    FakemonOptions,
    FakemonSpecies,
)


class FakemonRules(Rules):
    duel = True
    wild = "Wild"
    conditions = {ANTIDOTE: ConditionKind("Antidote", "It resists Venom until it rests.", "good")}

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        content = setup.content
        self.sixes_count = content.one(FakemonOptions).sixes_count
        self.chart = content.one(TypeChart)
        self.today = content.one(Calendar).day
        self.moves = {move.id: move for move in (*STANDARD_MOVES, *content.all(FakemonMove))}
        self.items = {item.id: item for item in content.all(FakemonItem)}
        self.creatures = [content.get(FakemonCreature, entrant.creature) for entrant in setup.entrants]
        self.species = [content.get(FakemonSpecies, creature.species) for creature in self.creatures]
        self.biomes = [species.types[0] for species in self.species]
        standard = [move.id for move in STANDARD_MOVES]
        self.known = [[self.moves[move] for move in creature.moves or standard] for creature in self.creatures]
        self._meters = [
            {pool: Meter(POOLS[pool], dice, dice, pips=True) for pool, dice in species.pools.items()}
            for species in self.species
        ]

    def max_hp(self, fighter: int) -> int:
        return maximum_hp(self.species[fighter], self.creatures[fighter].conditions)

    def meters(self, fighter: int) -> Mapping[str, Meter]:
        return self._meters[fighter]

    def fit_maximum_hp(self, play: Play, fighter: Fighter) -> None:
        """Follows an antidote that has been taken, or that the GM has cleared."""
        maximum = maximum_hp(self.species[fighter.id], fighter.conditions)
        if maximum != fighter.max_hp:
            play.show_working(f"Maximum HP {fighter.max_hp} → {maximum}", target=fighter.id)
            if fighter.hp > maximum:
                play.hurt(fighter, fighter.hp - maximum, "{target} loses {amount} HP to the antidote")
            fighter.max_hp = maximum

    def settle(self, play: Play) -> None:
        for fighter in play.state.fighters:
            self.fit_maximum_hp(play, fighter)
        super().settle(play)

    def carried(self, fighter: Fighter) -> dict[str, object]:
        carried = super().carried(fighter)
        if DOSED in fighter.marks:
            days = earlier_days(self.creatures[fighter.id], self.today) + 1
            carried.update(antidote_days=days, last_antidote_day=self.today)
        return carried

    # Secret choices

    def decider(self, state: State, answered: Container[int]) -> Turn | None:
        if state.phase == ORDERS:
            for fighter in state.fighters:
                if fighter.place == ACTIVE and fighter.id not in answered:
                    return Turn(fighter.team, fighter.id, secret=True)
        return None

    def options(self, state: State, actor: Fighter) -> list[Action]:
        foe = state.foes(actor)[0].id
        known = self.known[actor.id]
        actions = [
            Action(MOVE, actor.id, move.id, foe, dice)
            for move in known
            for dice in range(moves.most_dice(move, actor.meters) or 1, 0, -1)
        ]
        allies = [f for f in state.fighters if f.side == actor.side and f.place in (ACTIVE, BENCH)]
        actions += [Action(SWITCH, actor.id, target=ally.id) for ally in allies if ally is not actor]
        for item in state.bags[actor.team]:
            targets = [foe] if self.items[item].effect == "ball" else [ally.id for ally in allies]
            actions += [Action(ITEM, actor.id, item, target) for target in targets]
        if all(move.gm_decides or moves.obstacle(self, state, actor, move) for move in known):
            actions.append(Action(PASS, actor.id))
        return actions

    def refusal(self, state: State, action: Action) -> str | None:
        actor = state.fighters[action.actor]
        if action.verb == MOVE:
            return moves.obstacle(self, state, actor, self.moves[action.what])
        if action.verb == ITEM:
            if not state.bags[actor.team][action.what]:
                return "There are none left."
            return items.objection(self, self.items[action.what], state.fighters[action.target])
        if action.verb == SWITCH and not state.fighters[action.target].hp:
            return "It has fainted."
        return None

    def needs_gm(self, action: Action) -> bool:
        if action.verb == ITEM:
            return self.items[action.what].effect == "GM decides"
        return action.verb == MOVE and self.moves[action.what].gm_decides

    def type_factor(self, state: State, action: Action, target: Fighter) -> float:
        if action.verb != MOVE:
            return 1
        biome = moves.type_of(self, state.fighters[action.actor], self.moves[action.what])
        return moves.factor(self, state, biome, target)

    def catches(self, action: Action) -> bool:
        return action.verb == ITEM and self.items[action.what].effect == "ball"

    def act(self, play: Play, action: Action) -> None:
        play.state.orders[action.actor] = action

    def proceed(self, play: Play) -> None:
        proceed(self, play)

    def try_out(self, play: Play, action: Action) -> None:
        """A move with no number of dice rolls all that it may."""
        take_turn(self, play, action)

    def anyone_can_hurt(self, state: State) -> bool:
        return stalemate.anyone_can_hurt(self, state)

    # What the table sees

    def label(self, state: State, action: Action) -> Label:
        return display.label(self, state, action)

    def dress(self, state: State, fighter: Fighter, card: Card) -> Card:
        return display.dress(self, state, fighter, card)

    def dress_field(self, state: State, view: BattleView) -> BattleView:
        return display.dress_field(self, state, view)
