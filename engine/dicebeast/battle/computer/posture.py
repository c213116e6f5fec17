"""How a fighter stands, in the small hashable form under which forecasts are remembered."""

from collections.abc import Callable
from typing import NamedTuple

from dicebeast.battle.appraisal import Relevant
from dicebeast.battle.state import ACTIVE, Detail, Fighter
from dicebeast.battle.status import Status


class Posture(NamedTuple):
    """All about a fighter that bears on an attack, but its HP and meters."""

    id: int
    conditions: tuple[str, ...] = ()
    buffs: tuple[tuple[str, int], ...] = ()
    guard: tuple[Status, ...] = ()  # a stance, a dodge, a rescue
    changes: tuple[Status, ...] = ()  # another form, a lost item
    details: tuple[tuple[str, Detail], ...] = ()
    areas: tuple[tuple[int, str, int], ...] = ()  # the conditions of its side and the field, with their layers
    layers: tuple[tuple[str, int], ...] = ()  # of its own conditions that can have several
    history: tuple[Status, ...] = ()  # only where an action turns on it

    def unguarded(self) -> "Posture":
        return Posture(self.id, self.conditions, self.buffs, (), *self[4:]) if self.guard else self

    def only(self, relevant: Relevant, is_hazard: Callable[[str], bool]) -> "Posture":
        """With no hazards, and only these buffs and conditions."""
        if not (self.buffs or self.conditions or self.areas):
            return self
        stats, keys = relevant
        whole = keys is None or self.layers or self.details
        conditions = self.conditions if whole else tuple([key for key in self.conditions if key in (keys or ())])
        buffs = self.buffs if stats is None else tuple([each for each in self.buffs if each[0] in stats])
        areas = self.areas and tuple([each for each in self.areas if not is_hazard(each[1])])
        return Posture(self.id, conditions, buffs, self.guard, self.changes, self.details, areas, *self[7:])

    def restored(self, part: "Posture", whole: "Posture") -> "Posture":
        """This posture, which an action made of a `part` of one, with the rest of the `whole` put back."""
        conditions = sorted([*self.conditions, *[key for key in whole.conditions if key not in part.conditions]])
        buffs = sorted([*self.buffs, *[buff for buff in whole.buffs if buff not in part.buffs]])
        return Posture(self.id, tuple(conditions), tuple(buffs), *self[3:])


class Health(NamedTuple):
    """What a fighter has left, and where it is."""

    hp: int
    meters: tuple[int, ...]
    place: str = ACTIVE


def health_of(fighter: Fighter) -> Health:
    return Health(fighter.hp, tuple(fighter.meters.values()), fighter.place)
