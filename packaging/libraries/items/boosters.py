"""Items that strengthen their holder's moves or stats: by type, by species, or at a price."""

from collections.abc import Iterator, Sequence

from dicebeast.content.fields import Named
from dicebeast.effects.outcomes.attacks import SetMoveType
from dicebeast.effects.outcomes.conditions import Inflict, RememberMove
from dicebeast.effects.outcomes.modifiers import Add, Multiply
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.parts import RuleTest
from dicebeast.effects.records import Condition
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import Fact, HoldsItem, IsSpecies
from dicebeast.effects.tests.event import FormulaTest
from dicebeast.effects.tests.move import MoveCategory, MoveFact, MoveFlag, MoveIs
from dicebeast.videogame.sheets import VideoItem, VideoSpecies
from libraries.items.parts import NOT_FIXED, OWN_MOVE, USED_UP, item
from libraries.rules import ATTACK, SUPER_EFFECTIVE, loses, typed, when

# Each type's plate, and then its other items.
BY_TYPE = {
    "Normal": ("", "Silk Scarf"), "Fire": ("Flame", "Charcoal"),
    "Water": ("Splash", "Mystic Water", "Sea Incense", "Wave Incense"), "Electric": ("Zap", "Magnet"),
    "Grass": ("Meadow", "Miracle Seed", "Rose Incense"), "Ice": ("Icicle", "Never-Melt Ice"),
    "Fighting": ("Fist", "Black Belt"), "Poison": ("Toxic", "Poison Barb"), "Ground": ("Earth", "Soft Sand"),
    "Flying": ("Sky", "Sharp Beak"), "Psychic": ("Mind", "Twisted Spoon", "Odd Incense"),
    "Bug": ("Insect", "Silver Powder"), "Rock": ("Stone", "Hard Stone", "Rock Incense"),
    "Ghost": ("Spooky", "Spell Tag"), "Dragon": ("Draco", "Dragon Fang"), "Dark": ("Dread", "Black Glasses"),
    "Steel": ("Iron", "Metal Coat"), "Fairy": ("Pixie", "Fairy Feather"),
}  # fmt: skip
DRIVES = {"Burn": "Fire", "Chill": "Ice", "Douse": "Water", "Shock": "Electric"}
MASKS = {"Cornerstone": "Rock", "Hearthflame": "Fire", "Wellspring": "Water"}
# Each legend's type beside Dragon, its orb, and the item that changes its form today.
LEGENDS = {
    "dialga": ("Steel", "Adamant Orb", "Adamant Crystal"),
    "palkia": ("Water", "Lustrous Orb", "Lustrous Globe"),
    "giratina": ("Ghost", "Griseous Orb", "Griseous Core"),
}

ANOTHER_MOVE = MoveFact(fact="is the remembered one", negated=True)
CHOICE_LOCK = Condition(
    id="choicelock", name="Choice lock", tone="neutral", unseen=True, ends_on_leaving=True, lasting=False,
    rules=(
        when("this begins", RememberMove(which="the move being used")),
        when("chooses a move", HoldsItem(tag="choice"), ANOTHER_MOVE, Prevent()),
        when("ends the round", HoldsItem(tag="choice", negated=True), USED_UP),
    ),
)  # fmt: skip


def boosters(modern: bool, species: Sequence[VideoSpecies]) -> Iterator[Named]:
    yield from _by_type(modern)
    yield from _by_species(modern, species)
    yield from _choice_items()
    yield item("Muscle Band", _power(1.1, MoveCategory(category="physical")))
    yield item("Wise Glasses", _power(1.1, MoveCategory(category="special")))
    yield item("Expert Belt", when("always", SUPER_EFFECTIVE, Multiply(what="damage", by=1.2)), price=4000)
    price = when("has used a move", ATTACK, MoveFact(fact="has hit"), loses("1/10"))
    yield item("Life Orb", when("always", Multiply(what="damage", by=1.3)), price, price=5000)
    yield _metronome(5 if modern else 10)
    if modern:
        # A barrage stands for three strikes, and the dice give it four or five.
        yield item("Loaded Dice", when("always", MoveFlag(flag="two to five strikes"), Multiply(by=1.5)))
        both = Multiply(what="defense", by=1.5), Multiply(what="sp_defense", by=1.5)
        yield item("Eviolite", when("always", Fact(fact="can still evolve"), *both), price=5000)
        barred = MoveCategory(category="status"), MoveIs(moves=("mefirst",), negated=True), Prevent()
        yield item("Assault Vest", when("always", both[1]), when("chooses a move", *barred), price=5000)


def _power(by: float, *tests: RuleTest) -> Rule:
    return when("always", *tests, Multiply(what="power", by=by))


def _gives_type(move: str, move_type: str) -> Rule:
    return when("uses a move", MoveIs(moves=(move,)), SetMoveType(type=move_type), order=-1)


def _by_type(modern: bool) -> Iterator[VideoItem]:
    for kind, (plate, *others) in BY_TYPE.items():
        if kind == "Fairy" and not modern:
            continue
        boost = _power(1.2, typed(kind))
        yield from (item(name, boost, price=1000) for name in others)
        if plate:
            yield item(f"{plate} Plate", boost, _gives_type("judgment", kind), price=1000, tags=("plate",))
        if modern:
            spent = when("strikes", ATTACK, typed(kind), NOT_FIXED, Multiply(what="power", by=1.3), USED_UP)
            yield item(f"{kind} Gem", spent, price=200, tags=("gem",))
        if modern and plate:
            yield item(f"{kind} Memory", _gives_type("multiattack", kind), price=1000, tags=("memory",))
    for name, kind in DRIVES.items() if modern else ():
        yield item(f"{name} Drive", _gives_type("technoblast", kind), price=1000, tags=("drive",))


def _by_species(modern: bool, species: Sequence[VideoSpecies]) -> Iterator[VideoItem]:
    numbers = {each.id: each.number for each in species}

    def only(*ids: str) -> IsSpecies:
        """These species, in any of their forms."""
        wanted = {numbers[each] for each in ids if each in numbers}
        return IsSpecies(species=tuple(each for each, number in numbers.items() if number in wanted))

    doubled = (Multiply(what="attack"), Multiply(what="sp_attack")) if modern else (Multiply(what="power"),)
    yield item("Light Ball", when("always", only("pikachu"), *doubled))
    yield item("Thick Club", when("always", only("cubone", "marowak"), Multiply(what="attack")))
    yield item("Deep Sea Tooth", when("always", only("clamperl"), Multiply(what="sp_attack")))
    yield item("Deep Sea Scale", when("always", only("clamperl"), Multiply(what="sp_defense")))
    yield item("Metal Powder", when("always", only("ditto"), Multiply(what="defense")))
    yield item("Quick Powder", when("always", only("ditto"), Multiply(what="speed")))
    keen = Add(what="critical stages", amount="2")
    yield item("Lucky Punch", when("always", only("chansey"), keen))
    yield item("Leek" if modern else "Stick", when("always", only("farfetchd", "sirfetchd"), keen))
    twins, special = only("latias", "latios"), (Multiply(what="sp_attack", by=1.5), Multiply(what="sp_defense", by=1.5))
    yield item(
        "Soul Dew", _power(1.2, twins, typed("Psychic", "Dragon")) if modern else when("always", twins, *special)
    )
    for legend, (kind, *names) in LEGENDS.items():
        for name in names if modern else names[:1]:
            yield item(name, _power(1.2, only(legend), typed(kind, "Dragon")))
    for name, kind in MASKS.items() if modern else ():
        yield item(f"{name} Mask", _power(1.2, only("ogerpon")), _gives_type("ivycudgel", kind))


def _choice_items() -> Iterator[Named]:
    locks = when("uses a move", OWN_MOVE, Inflict(condition=CHOICE_LOCK.id, who="it"), order=-9)
    boosts = {
        "Band": Multiply(what="attack", by=1.5),
        "Specs": Multiply(what="sp_attack", by=1.5),
        "Scarf": Multiply(what="speed", by=1.5),
    }
    for name, boost in boosts.items():
        yield item(f"Choice {name}", when("always", boost), locks, price=5000, tags=("choice",))
    yield CHOICE_LOCK


def _metronome(uses: int) -> VideoItem:
    """Damage climbs evenly, until it is doubled after so many uses running."""
    tests = {n: FormulaTest(formula=f"it.streak {'>=' if n == uses else '=='} {n}") for n in range(1, uses + 1)}
    return item("Metronome", *(when("always", t, Multiply(by=round(1 + n / uses, 1))) for n, t in tests.items()))
