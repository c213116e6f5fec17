"""Simulations side by side: species against species, and one fight under two sets of house rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement

from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.state import AWAY, HOME
from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Lineup, Recruit, Team
from dicebeast.content.records import Options, Species
from dicebeast.errors import DicebeastError
from dicebeast.lab.results import Rate, Result
from dicebeast.lab.simulation import simulate_each
from dicebeast.lab.trial import Plan, Trial
from dicebeast.lab.workers import Work

MOST_SPECIES = 60


@dataclass(frozen=True)
class Matrix:
    names: tuple[str, ...]
    duels: dict[tuple[int, int], Result]  # each pair meets once, with the earlier of the two at home

    def duel(self, row: int, column: int) -> Result:
        return self.duels[min(row, column), max(row, column)]

    def wins(self, row: int, column: int) -> Rate:
        """How often the row's species beats the column's."""
        return self.duel(row, column).rate(HOME if row <= column else AWAY)

    def lead(self, row: int, column: int) -> float:
        """The row's lead over the column, from −1 (it always loses) to 1. A draw counts for neither."""
        return self.wins(row, column).share - self.wins(column, row).share

    def overall(self, row: int) -> Rate:
        """How often the row's species beats the other species."""
        rates = [self.wins(row, column) for column in range(len(self.names)) if column != row]
        return Rate(sum(rate.times for rate in rates), sum(rate.out_of for rate in rates))

    def ranking(self) -> list[int]:
        """The rows, strongest first."""
        return sorted(range(len(self.names)), key=lambda row: -self.overall(row).share)


def species_matrix(
    system: System,
    content: Content,
    species: Sequence[Species],
    plan: Plan,
    work: Work | None = None,
    strength: int | None = None,
) -> Matrix:
    """`plan.battles` duels for every pair, all at one strength, or else fresh from the species."""
    if not 2 <= len(species) <= MOST_SPECIES:
        raise DicebeastError(system.glossary.say("Choose from 2 to {} species[s] to compare.", MOST_SPECIES))
    sides = [Lineup(teams=(Team(recruits=(Recruit(species=one.id, strength=strength),)),)) for one in species]
    pairs = list(combinations_with_replacement(range(len(species)), 2))
    trials = []
    for home, away in pairs:
        setup = build_setup(system, content, Encounter(name="Duel", home=sides[home], away=sides[away]))
        # If all pairs had the same luck, it would not even out over a species' duels.
        trials.append(Trial(system.id, setup, replace(plan, seed=f"{plan.seed}/{home}/{away}")))
    duels = dict(zip(pairs, simulate_each(trials, work), strict=True))
    return Matrix(tuple(one.name for one in species), duels)


def compare_rules(
    system: System,
    content: Content,
    encounter: Encounter,
    house_rules: Sequence[Options],
    plan: Plan,
    work: Work | None = None,
) -> list[Result]:
    """The same fight with the same luck under each set, such as `system.options("as-written")`."""
    setups = [build_setup(system, Content([*content, options]), encounter) for options in house_rules]
    return simulate_each([Trial(system.id, setup, plan) for setup in setups], work)
