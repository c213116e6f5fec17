"""Berries, each of which is eaten once."""

from collections.abc import Iterator

from dicebeast.content.fields import Named
from dicebeast.effects.amounts import Points
from dicebeast.effects.outcomes.conditions import EndCondition, Inflict
from dicebeast.effects.outcomes.hp import RegainHp, SpendEnergy
from dicebeast.effects.outcomes.modifiers import Add, Multiply
from dicebeast.effects.parts import Outcome, RuleTest
from dicebeast.effects.records import Condition
from dicebeast.effects.roll_table import RollTable, Row
from dicebeast.effects.rule import Rule
from dicebeast.effects.terms import STANDARD_CONDITIONS, Stat
from dicebeast.effects.tests.creature import Fact, HasCondition, HasHp
from dicebeast.effects.tests.move import MoveCategory
from dicebeast.videogame.sheets import VideoItem
from libraries.items.parts import HURTS, NOT_FIXED, OWN_MOVE, USED_UP, item
from libraries.rules import ATTACK, NOT_KNOCKOUT, SUPER_EFFECTIVE, loses, regains, stages, typed, when

CURES = {
    "Cheri": ("paralysis",), "Chesto": ("sleep",), "Pecha": ("poison", "bad poison"), "Rawst": ("burn",),
    "Aspear": ("freeze",), "Persim": ("confusion",), "Lum": STANDARD_CONDITIONS,
}  # fmt: skip
RESISTS = {
    "Occa": "Fire", "Passho": "Water", "Wacan": "Electric", "Rindo": "Grass", "Yache": "Ice", "Chople": "Fighting",
    "Kebia": "Poison", "Shuca": "Ground", "Coba": "Flying", "Payapa": "Psychic", "Tanga": "Bug", "Charti": "Rock",
    "Kasib": "Ghost", "Haban": "Dragon", "Colbur": "Dark", "Babiri": "Steel", "Chilan": "Normal", "Roseli": "Fairy",
}  # fmt: skip
RAISES: dict[str, Stat] = {
    "Liechi": "attack", "Ganlon": "defense", "Petaya": "sp_attack", "Apicot": "sp_defense", "Salac": "speed",
}  # fmt: skip
FLAVOURED = ("Figy", "Wiki", "Mago", "Aguav", "Iapapa")

HALF_HP = HasHp(compare="at most", share="1/2")
IN_A_PINCH = Fact(fact="is down to 1/4 of its HP")
PHYSICAL, SPECIAL = MoveCategory(category="physical"), MoveCategory(category="special")

MICLE = Condition(
    id="micleberry", name="Micle Berry", tone="good", duration=1, ends_on_leaving=True, lasting=False,
    begins="{it} takes careful aim",
    rules=(when("always", NOT_KNOCKOUT, Multiply(what="accuracy", by=1.2)),),
)  # fmt: skip


def berries(modern: bool) -> Iterator[Named]:
    yield from _healing(modern)
    yield from _in_a_pinch()
    for name, cured in CURES.items():
        parts = HasCondition(conditions=cured), EndCondition(conditions=cured), USED_UP
        # After Synchronize has passed the condition on.
        yield _berry(name, when("gains a condition", *parts, order=1), when("enters", *parts)).changed(cures=cured)
    for name, resisted in RESISTS.items():
        if modern or resisted != "Fairy":
            yield _resisting(name, resisted)
    yield _berry(
        "Leppa", when("ends its turn", Fact(fact="cannot afford its last move"), SpendEnergy(uses=-10), USED_UP)
    )
    yield _berry("Enigma", when("is hit", ATTACK, SUPER_EFFECTIVE, NOT_FIXED, regains("1/4"), USED_UP))
    yield _berry("Jaboca", when("is hit", PHYSICAL, loses("1/8", "user"), USED_UP))
    yield _berry("Rowap", when("is hit", SPECIAL, loses("1/8", "user"), USED_UP))
    if modern:
        yield _berry("Kee", when("is hit", PHYSICAL, stages(1, "defense"), USED_UP))
        yield _berry("Maranga", when("is hit", SPECIAL, stages(1, "sp_defense"), USED_UP))


def _berry(name: str, *rules: Rule) -> VideoItem:
    return item(f"{name} Berry", *rules, price=200, tags=("berry",))


def _when_low(low: RuleTest, outcome: Outcome) -> tuple[Rule, Rule]:
    """The second rule is for a holder that came in hurt, or was given the berry."""
    return when("has lost HP", low, outcome, USED_UP), when("starts the round", low, outcome, USED_UP, order=-9)


def _healing(modern: bool) -> Iterator[VideoItem]:
    ten, twenty = (RegainHp(amount=Points(points=hp, scale="video-game HP")) for hp in ("10", "20"))
    yield _berry("Oran", *_when_low(HALF_HP, ten))
    yield _berry("Sitrus", *_when_low(HALF_HP, regains("1/4")))
    yield item("Berry Juice", *_when_low(HALF_HP, twenty), price=200)
    for name in FLAVOURED:
        yield _berry(name, *(_when_low(IN_A_PINCH, regains("1/3")) if modern else _when_low(HALF_HP, regains("1/8"))))


def _in_a_pinch() -> Iterator[Named]:
    for name, stat in RAISES.items():
        yield _berry(name, *_when_low(IN_A_PINCH, stages(1, stat)))
    rows = (Row(faces=(2 * n + 1, 2 * n + 2), then=(stages(2, stat),)) for n, stat in enumerate(RAISES.values()))
    yield _berry("Starf", *_when_low(IN_A_PINCH, RollTable(sides=10, rows=tuple(rows))))
    yield _berry("Lansat", *_when_low(IN_A_PINCH, Inflict(condition="focusenergy", who="it")))
    yield _berry("Micle", when("ends the round", IN_A_PINCH, Inflict(condition=MICLE.id, who="it"), USED_UP, order=9))
    yield MICLE
    yield _berry("Custap", when("starts the round", OWN_MOVE, IN_A_PINCH, Add(what="place in its priority"), USED_UP))


def _resisting(name: str, resisted: str) -> VideoItem:
    exposed = HasCondition(tag="substitute", negated=True)
    tests = ATTACK, typed(resisted), HURTS if resisted == "Normal" else SUPER_EFFECTIVE, NOT_FIXED, exposed
    # After whatever makes it immune.
    return _berry(name, when("is struck", *tests, Multiply(what="damage", by=0.5), USED_UP, order=9))
