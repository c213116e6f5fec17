"""Items, other than berries and gems, that are used up when they act."""

from collections.abc import Iterator

from dicebeast.content.fields import Named
from dicebeast.effects.outcomes.conditions import EndCondition, Inflict
from dicebeast.effects.outcomes.hp import HoldOn
from dicebeast.effects.outcomes.modifiers import Trait
from dicebeast.effects.outcomes.stages import MoveStages, RepeatStages, StatStages
from dicebeast.effects.outcomes.turns import Prevent, Say, SwitchOut
from dicebeast.effects.records import Condition
from dicebeast.effects.rule import Rule
from dicebeast.effects.terms import Stat
from dicebeast.effects.tests.creature import Fact, HasAbility, HasCondition, HasHp
from dicebeast.effects.tests.event import CausedBy, StageChange
from dicebeast.effects.tests.move import MoveCategory, MoveFact, MoveFlag
from dicebeast.effects.triggers import Trigger
from dicebeast.videogame.sheets import VideoItem
from libraries.items.parts import HURTS, NOT_FIXED, USED_UP, item
from libraries.rules import ATTACK, SUPER_EFFECTIVE, stages, typed, when

STRUCK_BY: dict[str, tuple[str, Stat]] = {
    "Absorb Bulb": ("Water", "sp_attack"), "Luminous Moss": ("Water", "sp_defense"),
    "Cell Battery": ("Electric", "attack"), "Snowball": ("Ice", "attack"),
}  # fmt: skip
SEEDS: dict[str, Stat] = {"Electric": "defense", "Grassy": "defense", "Misty": "sp_defense", "Psychic": "sp_defense"}
# A move changes stats one by one, so the herbs wait for one of these.
_AFTERWARDS: tuple[Trigger, ...] = ("has used a move", "enters", "ends the round")
MIRRORING = Condition(id="mirrorherb", name="Mirror Herb", unseen=True, ends_on_leaving=True, lasting=False)
_MIRRORED = Inflict(condition=MIRRORING.id, who="holder")
_HAS_MIRRORED = HasCondition(who="holder", conditions=(MIRRORING.id,))
_FORGOTTEN = EndCondition(who="holder", conditions=(MIRRORING.id,))


def single_use(modern: bool) -> Iterator[Named]:
    fatal = CausedBy(), HasHp(compare="at least", share="all"), Fact(fact="would be knocked out")
    # After Sturdy and Endure, which spare it.
    yield item("Focus Sash", when("would lose HP", *fatal, HoldOn(), USED_UP, order=9), price=3000)
    yield item("Power Herb", when("gets ready", Prevent(), USED_UP, order=9), price=1000)
    restores = Fact(who="holder", fact="has a lowered stat"), MoveStages(who="holder", how="are reset if lowered")
    rules = (when(moment, *restores, USED_UP, whose="anyone", order=9) for moment in _AFTERWARDS)
    yield item("White Herb", *rules, price=1000)
    troubled = HasCondition(tag="mental") if modern else HasCondition(conditions=("attract",))
    calmed = EndCondition(conditions=troubled.conditions, tag=troubled.tag)
    yield item("Mental Herb", when("gains a condition", troubled, calmed, USED_UP, order=1), price=1000)
    if modern:
        yield MIRRORING
        yield from (each.changed(price=1000) for each in (*_stat_raisers(), *_escapes()))


def _fuels(ability: str, condition: str) -> Rule:
    """The ability acts without its weather or terrain, until its holder leaves."""
    wanting = HasAbility(abilities=(ability,)), HasCondition(conditions=(condition,), negated=True)
    marks = (Inflict(condition=each, who="it") for each in ("abilityspent", "energised"))
    return when("sees the field change", *wanting, USED_UP, *marks, order=1)


def _stat_raisers() -> Iterator[VideoItem]:
    yield item("Booster Energy", _fuels("protosynthesis", "sun"), _fuels("quarkdrive", "electricterrain"))
    for name, (kind, stat) in STRUCK_BY.items():
        yield item(name, when("is hit", ATTACK, typed(kind), stages(1, stat), USED_UP))
    both = stages(2, "attack", "sp_attack")
    yield item("Weakness Policy", when("is hit", ATTACK, SUPER_EFFECTIVE, NOT_FIXED, both, USED_UP))
    heard = MoveFlag(flag="sound"), MoveFact(fact="has hit")
    yield item("Throat Spray", when("has used a move", *heard, stages(1, "sp_attack"), USED_UP))
    yield item("Blunder Policy", when("has used a move", MoveFact(fact="has missed"), stages(2, "speed"), USED_UP))
    cowed = CausedBy(cause="an ability", tag="intimidating")
    yield item("Adrenaline Orb", when("would change stages", cowed, stages(1, "speed"), USED_UP, order=-9))
    copied = StageChange(way="raised"), CausedBy(cause="anything", tag="mirroring", negated=True)
    yield item(
        "Mirror Herb",
        when("has changed stages", *copied, RepeatStages(who="holder"), _MIRRORED, whose="a foe"),
        *(when(moment, _HAS_MIRRORED, _FORGOTTEN, USED_UP, whose="anyone", order=9) for moment in _AFTERWARDS),
        tags=("mirroring",),
    )
    for name, stat in SEEDS.items():
        yield _under(f"{name} Seed", f"{name.lower()}terrain", stages(1, stat))
    yield _under("Room Service", "trickroom", stages(-1, "speed"))


def _under(name: str, condition: str, change: StatStages) -> VideoItem:
    """An item that acts as soon as its holder is under a condition of the field."""
    parts = HasCondition(conditions=(condition,)), change, USED_UP
    return item(name, when("sees the field change", *parts))


def _escapes() -> Iterator[VideoItem]:
    airborne = Fact(fact="is on the ground", negated=True)
    yield item(
        "Air Balloon",
        when("enters", airborne, Say(says="{it} floats on its {effect}")),
        when("always", Trait(trait="floats")),
        when("is struck", MoveCategory(category="status", negated=True), typed("Ground"), airborne, Prevent()),
        when("is struck", ATTACK, HURTS, USED_UP, order=9),
    )
    relieved = Fact(fact="has a teammate to send in")
    yield item("Eject Button", when("is hit", ATTACK, relieved, SwitchOut(), USED_UP))
    yield item("Eject Pack", when("has changed stages", StageChange(way="lowered"), relieved, SwitchOut(), USED_UP))
    tests = ATTACK, Fact(fact="has fainted", negated=True), relieved.changed(who="user")
    yield item("Red Card", when("is hit", *tests, SwitchOut(who="user", forced=True), USED_UP))
