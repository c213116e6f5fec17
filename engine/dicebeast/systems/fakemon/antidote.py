"""An antidote wards off Venom, and costs more with every day on which one is taken."""

from collections.abc import Mapping

from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.battle.status import Status
from dicebeast.systems.fakemon.sheets import FakemonCreature, FakemonSpecies

# The condition. Its value is 1 more than the maximum HP that the dose costs, so the cost is fixed when it is taken.
ANTIDOTE = "antidote"


class Dosed(Status, name="dosed", ends=()):
    """The holder has taken a dose in this battle, which its sheet must count."""


def earlier_days(creature: FakemonCreature, today: int) -> int:
    """On how many days before today it has taken an antidote."""
    return max(0, creature.antidote_days - (creature.last_antidote_day == today))


def maximum_hp(species: FakemonSpecies, conditions: Mapping[str, int]) -> int:
    return max(1, species.max_hp - max(0, conditions.get(ANTIDOTE, 0) - 1))


def fit_maximum_hp(play: Play, fighter: Fighter, species: FakemonSpecies) -> None:
    """Changes a fighter's maximum HP for an antidote that has been taken, or that the GM has cleared."""
    maximum = maximum_hp(species, fighter.conditions)
    if maximum != fighter.max_hp:
        play.show_working(f"Maximum HP {fighter.max_hp} → {maximum}", target=fighter.id)
        if fighter.hp > maximum:
            play.hurt(fighter, fighter.hp - maximum, "{target} loses {amount} HP to the antidote")
        fighter.max_hp = maximum
