"""Finds the effects that are on a position's carriers, and gathers their handlers by trigger."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from functools import cache
from operator import attrgetter

from dicebeast.battle.state import ACTIVE, FIELD, NOBODY, State
from dicebeast.effects.compiling import Compiled
from dicebeast.effects.creatures import CurrentCreatures
from dicebeast.effects.handlers import Handler, InForce, Placed
from dicebeast.effects.records import HouseRule
from dicebeast.effects.scene import Scene
from dicebeast.effects.statuses import OtherAbility, OtherForm, OtherItem

NOTHING: InForce[Scene] = InForce({}, (), False)
_ORDER = attrgetter("order")
_MEMORY = 2048  # sets of effects


class Gatherer:
    """Remembers what it has gathered, since the same few sets of effects keep coming back."""

    def __init__(self, roster: CurrentCreatures, compiled: Mapping[tuple[str, str], Compiled]) -> None:
        self._roster, self._compiled, setup = roster, compiled, roster.setup
        self._house_rules = [(NOBODY, FIELD, r.kind, r.id) for r in setup.content.all(HouseRule) if r.active]
        self._sides = [setup.teams[entrant.team].side for entrant in setup.entrants]
        self._handlers_of = cache(self._place_handlers)
        self._known: dict[tuple[Hashable, ...], InForce[Scene]] = {}

    def in_position(self, state: State, extra: int = NOBODY) -> InForce[Scene]:
        """Everything on the field, suppressed or not. `extra` is a fighter to count as if it stood there too."""
        roster = self._roster
        # A flat key, which is much quicker to make and to look up than the list of effects.
        facts: list[Hashable] = []
        for fighter in state.fighters:
            if (fighter.place == ACTIVE or fighter.id == extra) and (roster.equipped or fighter.conditions):
                facts.append(fighter.id)
                if fighter.conditions:
                    facts += fighter.conditions
                statuses = fighter.statuses
                if OtherAbility in statuses or OtherForm in statuses:
                    facts.append((roster.ability_of(fighter), roster.item_of(fighter)))
                elif OtherItem in statuses:
                    facts.append((statuses[OtherItem].item,))
        if state.areas:
            for area in state.areas.values():
                facts.append((area.side, *area.conditions))
        key = tuple(facts)
        if (found := self._known.get(key)) is None:
            if len(self._known) >= _MEMORY:
                self._known.clear()
            placed = self._placed(state, extra)
            found = self._known[key] = self.gather(placed) if placed else NOTHING
        return found

    def _placed(self, state: State, extra: int) -> tuple[Placed, ...]:
        placed, roster = self._house_rules.copy(), self._roster
        for area in state.areas.values():
            placed += [(NOBODY, area.side, "condition", key) for key in area.conditions]
        for fighter in state.fighters:
            if fighter.place == ACTIVE or fighter.id == extra:
                if roster.equipped:
                    held = (("ability", roster.ability_of(fighter)), ("item", roster.item_of(fighter)))
                    placed += [(fighter.id, fighter.side, kind, key) for kind, key in held if key]
                for key in fighter.conditions:
                    placed.append((fighter.id, fighter.side, "condition", key))
        return tuple(placed)

    def gather(self, placed: tuple[Placed, ...]) -> InForce[Scene]:
        """The handlers of just these effects."""
        found: defaultdict[str, list[Handler[Scene]]] = defaultdict(list)
        natural = False
        for each in placed:
            if compiled := self._compiled.get(each[2:]):
                natural |= compiled.reads_natural
                for key, handler in self._handlers_of(*each):
                    found[key].append(handler)
        for handlers in found.values():
            if len(handlers) > 1:
                handlers.sort(key=_ORDER)
        return InForce({key: tuple(handlers) for key, handlers in found.items()}, placed, natural)

    def _place_handlers(self, holder: int, side: int, kind: str, record_id: str) -> list[tuple[str, Handler[Scene]]]:
        return [
            (key, handler._replace(holder=holder, area=side, subjects=self._subjects(holder, side, whose)))
            for key, whose, handler in self._compiled[kind, record_id].handlers
        ]

    def _subjects(self, holder: int, side: int, whose: str) -> frozenset[int]:
        if whose == "it" and holder != NOBODY:
            return frozenset((holder,))
        everyone = frozenset(range(len(self._sides)))
        if side == FIELD or whose in ("anyone", "anyone else"):
            return everyone - {holder} if whose == "anyone else" else everyone
        friends = frozenset(fighter for fighter in everyone if self._sides[fighter] == side)
        return everyone - friends if whose == "a foe" else friends - {holder} if whose == "an ally" else friends
