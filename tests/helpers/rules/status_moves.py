"""Battles between plain creatures that know a library's status moves, in SAME or in Energy."""

from functools import cache

from dicebeast.battle.dice import ScriptedDice
from dicebeast.battle.state import Action
from dicebeast.content.library import load_library
from helpers.rules import energy, same
from helpers.rules.scripted import Scripted

ATTACKS = {
    "hit": {},
    "beam": {"category": "special"},
    "touch": {"flags": ("contact",)},
    "jab": {"priority": 1},
    "sweep": {"aim": "all foes"},
    **{type.lower(): {"type": type} for type in ("Fire", "Water", "Electric", "Ground", "Grass", "Psychic", "Dragon")},
}


class UsualDice(ScriptedDice):
    """Every roll to hit is 18 and every soak 1, so only the other dice are scripted.

    A plain attack then takes 7 of 24 HP in SAME (10 offset + 5 bonus - 1 soak, halved), and 9 of 100 in Energy.
    """

    def faces(self, request):
        face = {"Accuracy": 18, "To hit": 18, "Soak": 1, "Critical": 1}.get(request.purpose)
        return (face,) * request.dice if face else super().faces(request)


@cache
def library_records(system_id, library):
    content = load_library(same.SAME if system_id == "same" else energy.ENERGY, library)
    return [record for record in content if record.kind not in ("creature", "trainer", "encounter", "options")]


class Table(Scripted):
    """Each creature is its moves and its types, such as "reflect hit Rock". The earlier one is the faster."""

    dice = UsualDice

    def __init__(self, system_id, home, away, library="modern", active=1, sheets=None, **options):
        self.is_same = system_id == "same"
        helpers, system = (same, same.SAME) if self.is_same else (energy, energy.ENERGY)
        home, away = ([side] if isinstance(side, str) else side for side in (home, away))
        records = [*library_records(system_id, library), system.options("table", **options)]
        records += [helpers.move(name, **fields) for name, fields in ATTACKS.items()]
        creatures = []
        for place, words in enumerate(words.split() for words in home + away):
            stats = {"hp": 14, "speed": -place} if self.is_same else {"speed": 19 - place}
            types = tuple(filter(str.istitle, words)) or ("Normal",)
            creature, (species,) = helpers.beast(types=types, sheet=(sheets or {}).get(place), **stats)
            moves = dict.fromkeys((*filter(str.islower, words), "splash"))
            creatures.append(creature.changed(name="ABCDEF"[place], moves=tuple(moves)))
            records.append(species)
        sides = creatures[: len(home)], creatures[len(home) :]
        super().__init__(system, records, *sides, active=(active, active), switches=energy.NO_REACTIONS)

    def either(self, in_same, in_energy):
        return in_same if self.is_same else in_energy

    def round(self, *orders, dice=()):
        """An order for each creature that is asked: a move, a move and its target, or a teammate to switch to."""
        actions = [self._action(fighter.id, order) for fighter, order in zip(self._standing(), orders, strict=False)]
        actions += [self._action(fighter.id, "splash") for fighter in self._standing()[len(orders) :]]
        before = self.lost
        self.play(*actions, dice=dice)
        return [now - then for now, then in zip(self.lost, before, strict=True)]

    def _standing(self):
        return [fighter for side in (0, 1) for fighter in sorted(self.state.active(side), key=lambda f: f.id)]

    def _action(self, actor, order):
        if isinstance(order, int):
            return Action("switch", actor, target=order)
        move, *target = (order,) if isinstance(order, str) else order
        options = self.rules.decisions.options(self.state, self[actor])
        return next(a for a in options if a.what == move and not a.stance and target in ([], [a.target]))

    def refusal(self, actor, order):
        return self.rules.decisions.refusal(self.state, self._action(actor, order))

    @property
    def lost(self):
        return [fighter.max_hp - fighter.hp for fighter in self.state.fighters]

    def types(self, fighter):
        return self.rules.roster.types_of(self[fighter])

    def stats(self, fighter, *stats):
        roster = self.rules.roster
        return [roster.stat(roster.effects.glance(self.state), self[fighter], stat) for stat in stats]

    def around(self, side):
        """The conditions on a side, or on the field."""
        return dict(self.state.areas[side].conditions) if side in self.state.areas else {}
