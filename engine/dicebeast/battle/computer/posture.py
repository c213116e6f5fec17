"""A fighter's buffs, conditions and stance, in the small hashable form that keys the cache of forecasts."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from dicebeast.battle.appraisal import Relevant
from dicebeast.battle.rules import Rules
from dicebeast.battle.state import ACTIVE, Area, Detail, Fighter, State
from dicebeast.battle.status import Status, Statuses

_TURNS_LEFT = 2  # of any condition, so that none ends within the forecast


class Posture(NamedTuple):
    """Everything about a fighter that affects an attack, except its HP and meters."""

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

    def without_history(self) -> "Posture":
        return self._replace(history=()) if self.history else self

    def only(self, relevant: Relevant, is_hazard: Callable[[str], bool]) -> "Posture":
        """This posture without hazards, and with only the relevant buffs and conditions."""
        if not (self.buffs or self.conditions or self.areas):
            return self
        stats, keys = relevant
        whole = keys is None or self.layers or self.details
        conditions = self.conditions if whole else tuple([key for key in self.conditions if key in (keys or ())])
        buffs = self.buffs if stats is None else tuple([each for each in self.buffs if each[0] in stats])
        areas = self.areas and tuple([each for each in self.areas if not is_hazard(each[1])])
        if len(conditions) == len(self.conditions) and len(buffs) == len(self.buffs) and areas == self.areas:
            return self
        return Posture(self.id, conditions, buffs, self.guard, self.changes, self.details, areas, *self[7:])

    def restored(self, part: "Posture", whole: "Posture") -> "Posture":
        """This posture, which is what an action made of `part`, with the rest of `whole` put back."""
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


class Postures:
    """Reads postures from one battle's positions, and makes scratch positions from postures."""

    def __init__(self, rules: Rules, switches: Mapping[str, bool]) -> None:
        self.roster, self.appraisal = rules.roster, rules.appraisal
        self._opening = rules.opening()
        self._opening.switches.update(switches)
        meters = [rules.meters(fighter.id).values() for fighter in self._opening.fighters]
        self.unhurt = [Health(rules.max_hp(n), tuple(meter.maximum for meter in own)) for n, own in enumerate(meters)]
        self.pips = [tuple(meter.pips for meter in own) for own in meters]
        self._has_dice = [*map(any, self.pips)]
        self._typical = lru_cache(4096)(self._typical_of)
        self.plain = [Posture(fighter.id) for fighter in self._opening.fighters]
        self._layered = {key for key, kind in self.roster.conditions.items() if kind.layers > 1 and not kind.timed}
        self._usual_history = self.appraisal.usual_history()

    def posture(self, state: State, fighter: Fighter, guarded: bool = True) -> Posture:
        guard = self.appraisal.guards(fighter) if guarded and fighter.statuses else ()
        changes = self.roster.changes(fighter) if fighter.statuses else ()
        if not (fighter.conditions or fighter.buffs or changes or state.areas):
            return Posture(fighter.id, guard=guard) if guard else self.plain[fighter.id]
        conditions = tuple(sorted(fighter.conditions)) if fighter.conditions else ()
        buffs = tuple(sorted(fighter.buffs.items())) if fighter.buffs else ()
        details = self._details_of(fighter) if fighter.details else ()
        layers = tuple([(k, fighter.conditions[k]) for k in conditions if k in self._layered]) if self._layered else ()
        areas = self._areas_over(state, fighter) if state.areas else ()
        return Posture(fighter.id, conditions, buffs, guard, changes, details, areas, layers)

    def _details_of(self, fighter: Fighter) -> tuple[tuple[str, Detail], ...]:
        """Who gave a condition that outlasts the battle is left out, so that more forecasts can be used again."""
        kinds, details = self.roster.conditions, sorted(fighter.details.items())
        return tuple([(key, each) for key, each in details if not kinds[key].lasting or each != Detail(each.source)])

    def _areas_over(self, state: State, fighter: Fighter) -> tuple[tuple[int, str, int], ...]:
        kinds, areas = self.roster.conditions, [area for area in state.areas.values() if area.side != 1 - fighter.side]
        found = (
            (a.side, key, _TURNS_LEFT if kinds[key].timed else n) for a in areas for key, n in a.conditions.items()
        )
        return tuple(sorted(found))

    def pools(self, fighter: Fighter) -> tuple[int, ...]:
        """The fighter's meters, with energy taken as full.

        Dice limit how hard it strikes, but energy only how often.
        """
        if not self._has_dice[fighter.id]:
            return self.unhurt[fighter.id].meters
        meters = zip(fighter.meters.values(), self.unhurt[fighter.id].meters, self.pips[fighter.id], strict=True)
        return tuple([left if pips else most for left, most, pips in meters])

    def with_history(self, state: State, posture: Posture) -> Posture:
        return posture._replace(history=self.appraisal.history(state, state.fighters[posture.id]))

    def _typical_health(self, fighter: Fighter, restored: int) -> Health:
        """A standard Health for all fighters that lack at least so many HP, and lack some of the same meters."""
        hp = fighter.hp and max(fighter.hp, self.unhurt[fighter.id].hp - restored)
        return self._typical(fighter.id, hp, fighter.place, *fighter.meters.values())

    def _typical_of(self, fighter: int, hp: int, place: str, *meters: int) -> Health:
        full = self.unhurt[fighter].meters
        return Health(hp, tuple([most - (left < most) for left, most in zip(meters, full, strict=True)]), place)

    def _fighter(self, posture: Posture, health: Health | None, has_history: bool = True) -> Fighter:
        first, statuses = self._opening.fighters[posture.id], Statuses()
        hp, meters, place = health or self.unhurt[posture.id]
        conditions = dict.fromkeys(posture.conditions, _TURNS_LEFT)
        conditions.update(posture.layers)
        history = (posture.history or self._usual_history) if has_history else ()
        for status in posture.guard + posture.changes + history:
            statuses.add(status)
        return Fighter(
            first.id, first.side, first.team, hp, first.max_hp, place, first.slot, conditions, dict(posture.buffs),
            dict(zip(first.meters, meters, strict=True)), statuses, first.tags, first.seen, dict(posture.details),
        )  # fmt: skip

    def _alone(self, *fighters: Fighter, areas: tuple[tuple[int, str, int], ...] = ()) -> State:
        """A position with only these fighters on the field.

        The rest stay on the bench, where no action touches them. The bags are shared between such positions: an action
        that is tried out takes from them, but never reads them.
        """
        opening = self._opening
        state = State(opening.fighters.copy(), opening.bags, opening.places, opening.switches)
        for fighter in fighters:
            state.fighters[fighter.id] = fighter
        for side, key, value in areas:
            state.areas.setdefault(side, Area(side)).conditions[key] = value
        return state
