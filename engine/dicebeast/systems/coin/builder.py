"""The coin duel's sheets between battles: the rating, wounds, and death."""

from dicebeast.content.builder import Builder, Facts, Row, SheetView, Upgrade
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.systems.coin.body import COLLAPSES_AT, CONDITIONS, DEAD, DISADVANTAGE, WOUNDS, useless_limbs
from dicebeast.systems.coin.sheets import MOST, STATS, CoinCreature, CoinSpecies, stats_of
from dicebeast.words import listed, number, signed


class CoinBuilder(Builder):
    def species_sheet(self, content: Content, species: Species) -> SheetView:
        assert isinstance(species, CoinSpecies)
        return SheetView(facts=(("Rating", number(sum(getattr(species, stat) for stat in STATS))),))

    def creature_sheet(self, content: Content, creature: Creature, trainer: Trainer | None) -> SheetView:
        assert isinstance(creature, CoinCreature)
        species = content.get(CoinSpecies, creature.species)
        stats, conditions = stats_of(creature, species), creature.conditions
        rows = []
        for stat, total in stats.items():
            usual = getattr(species, stat)
            rows.append(Row(STATS[stat], (number(usual), signed(total - usual), number(total)), _steps(creature, stat)))
        rating = number(sum(stats.values()) - useless_limbs(conditions))
        facts = [("Rating", rating), ("HP", f"{max(0, COLLAPSES_AT - creature.damage)} of {COLLAPSES_AT}")]
        if wounds := [key if n == 1 else f"{key} ×{n}" for key, n in conditions.items() if key in WOUNDS]:
            facts.append(("Wounds", listed(wounds).capitalize()))
        if others := [kind.label.lower() for key, kind in CONDITIONS.items() if key in conditions.keys() - WOUNDS]:
            facts.append(("Condition", listed(others).capitalize()))
        carried = {"Gear": creature.gear, "Loot": creature.loot}
        facts += [(name, "; ".join(text.splitlines())) for name, text in carried.items() if text]
        warnings = ("It is dead, and cannot fight. A rest does not change that.",) if DEAD in conditions else ()
        return SheetView(("Usual", "+ Own", "= Total"), tuple(rows), tuple(facts), warnings, (_ruling(creature),))

    def rules_in_short(self, content: Content) -> Facts:
        return (
            ("Edge", "The difference between the ratings. Heads favours the home fighter."),
            ("Upper hand", "One coin. With an edge of 2 or more, a lost flip is flipped again."),
            ("The blow", "Two coins: none for the winner is light, one heavy, two deadly."),
            ("Edge of 1, or 3 or more", "The blow moves one step in favour of whoever has the edge."),
            ("The counter", "One coin. On the loser's face, the loser deals a light wound."),
            ("Where", "Three coins: HHH head, HHT chest, HTH abdomen, HTT an arm (heads left)."),
            ("Legs", "THH upper left, THT upper right, TTH lower left, TTT lower right."),
            ("Wounds", "Light 1, heavy 2, deadly 3. Heavy makes a limb useless; deadly kills, unless on a limb."),
        )

    def rest(self, creature: Creature) -> Creature:
        rested = super().rest(creature)
        return rested.changed(damage=COLLAPSES_AT, conditions={DEAD: 1}) if DEAD in creature.conditions else rested


def _steps(creature: CoinCreature, stat: str) -> tuple[Upgrade, ...]:
    field = f"extra_{stat}"
    extra = getattr(creature, field)
    steps = (("−", f"Lower its {stat} by 1.", extra - 1), ("+", f"Raise its {stat} by 1.", extra + 1))
    return tuple(Upgrade(sign, help, creature.changed(**{field: n})) for sign, help, n in steps if abs(n) <= 2 * MOST)


def _ruling(creature: CoinCreature) -> Upgrade:
    """What the GM can change between fights, which no rest or form reaches."""
    if DEAD in creature.conditions:
        return Upgrade("Bring back to life", "It returns unhurt.", creature.changed(damage=0, conditions={}))
    others = {key: n for key, n in creature.conditions.items() if key != DISADVANTAGE}
    if DISADVANTAGE in creature.conditions:
        return Upgrade("End the disadvantage", "It fights on even terms again.", creature.changed(conditions=others))
    hindered = creature.changed(conditions={**others, DISADVANTAGE: 1})
    return Upgrade("Put at a disadvantage", CONDITIONS[DISADVANTAGE].help, hindered)
