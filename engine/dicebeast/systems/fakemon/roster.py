"""A battle's creatures, moves and items in Fakemon's numbers."""

from collections.abc import Mapping

from dicebeast.battle.roster import ConditionKind
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Fighter
from dicebeast.battle.view_model import Meter
from dicebeast.content.records import Calendar
from dicebeast.effects.roster import EffectRoster
from dicebeast.systems.fakemon.antidote import ANTIDOTE, Dosed, earlier_days, maximum_hp
from dicebeast.systems.fakemon.sheets import (
    POOLS,
    STANDARD_MOVES,
    FakemonCreature,
    FakemonItem,
    FakemonMove,
    FakemonOptions,
    FakemonSpecies,
)


class FakemonRoster(EffectRoster):
    conditions = {ANTIDOTE: ConditionKind("Antidote", "It resists Venom until it rests.", "good")}

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        content = setup.content
        self.sixes_count = content.one(FakemonOptions).sixes_count
        self.today = content.one(Calendar).day
        self.move_sheets = {move.id: move for move in (*STANDARD_MOVES, *content.all(FakemonMove))}
        self.items = {item.id: item for item in content.all(FakemonItem)}
        self.creatures = [content.get(FakemonCreature, entrant.creature) for entrant in setup.entrants]
        self.species = [content.get(FakemonSpecies, creature.species) for creature in self.creatures]
        self.biomes = [species.types[0] for species in self.species]
        standard = [move.id for move in STANDARD_MOVES]
        self.known = [[self.move_sheets[move] for move in creature.moves or standard] for creature in self.creatures]
        self._meters = [
            {pool: Meter(POOLS[pool], dice, dice, pips=True) for pool, dice in species.pools.items()}
            for species in self.species
        ]

    def max_hp(self, fighter: int) -> int:
        return maximum_hp(self.species[fighter], self.creatures[fighter].conditions)

    def meters(self, fighter: int) -> Mapping[str, Meter]:
        return self._meters[fighter]

    def carried(self, fighter: Fighter) -> dict[str, object]:
        carried = super().carried(fighter)
        if Dosed in fighter.statuses:
            days = earlier_days(self.creatures[fighter.id], self.today) + 1
            carried.update(antidote_days=days, last_antidote_day=self.today)
        return carried
