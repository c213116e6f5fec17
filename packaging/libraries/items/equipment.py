"""Items that go on working for as long as they are held."""

from collections.abc import Iterator

from dicebeast.effects.amounts import ShareOf
from dicebeast.effects.outcomes.attacks import Ignore, Matchup, SetMoveFlag
from dicebeast.effects.outcomes.conditions import Flinch, Inflict, PassOn
from dicebeast.effects.outcomes.hp import HoldOn, RegainHp
from dicebeast.effects.outcomes.items import ChangeItem
from dicebeast.effects.outcomes.modifiers import Add, Multiply, Trait
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import Fact, HasType, Related
from dicebeast.effects.tests.event import ByChance, CausedBy, NewCondition, StageChange
from dicebeast.effects.tests.move import MoveFlag
from dicebeast.videogame.sheets import VideoItem
from libraries.items.parts import OWN_MOVE, item
from libraries.rules import ATTACK, CONTACT, NOT_KNOCKOUT, loses, regains, typed, when

HEAVY = ("Macho Brace", "Power Anklet", "Power Band", "Power Belt", "Power Bracer", "Power Lens", "Power Weight")
# Each attacking type, and the type that is immune to it.
IMMUNITIES = (
    ("Normal", "Ghost"), ("Fighting", "Ghost"), ("Ghost", "Normal"), ("Electric", "Ground"), ("Ground", "Flying"),
    ("Poison", "Steel"), ("Psychic", "Dark"), ("Dragon", "Fairy"),
)  # fmt: skip
NOT_NEUTRAL_TO_GROUND = ("Flying", "Fire", "Electric", "Poison", "Rock", "Steel", "Grass", "Bug")

BEFORE_POISON, LAST = -4, 9  # orders at the end of a round
HALF_SPEED = Multiply(what="speed", by=0.5)
BY_THE_HOLDER = Related(who="user", relation="is", other="holder")
QUIETLY = Prevent(quietly=True)


def equipment(modern: bool) -> Iterator[VideoItem]:
    yield from _health()
    yield from _luck(modern)
    yield from _movement(modern)
    yield from _extenders(modern)
    if modern:
        yield from _guards()


def _health() -> Iterator[VideoItem]:
    yield item("Leftovers", when("ends the round", regains("1/16"), order=BEFORE_POISON), price=4000)
    poison = HasType(types=("Poison",))
    yield item(
        "Black Sludge",
        when("ends the round", poison, regains("1/16"), order=BEFORE_POISON),
        when("ends the round", poison.changed(negated=True), loses("1/8"), order=BEFORE_POISON),
    )
    yield item("Shell Bell", when("has used a move", ATTACK, RegainHp(amount=ShareOf(share="1/8", of="the HP lost"))))
    more = Multiply(what="amount", by=1.3)
    yield item(
        "Big Root",
        when("would regain HP", CausedBy(cause="anything", tag="drain"), more),
        when("would regain HP", CausedBy(cause="a condition", conditions=("aquaring", "ingrain")), more),
    )
    for name, condition in (("Flame Orb", "burn"), ("Toxic Orb", "bad poison")):
        yield item(name, when("ends the round", Inflict(condition=condition, who="it"), order=LAST))
    clings = when("is hit", CONTACT, ChangeItem(how="goes to", other="user"))
    yield item("Sticky Barb", when("ends the round", loses("1/8"), order=LAST), clings)
    yield item("Destiny Knot", when("gains a condition", NewCondition(conditions=("attract",)), PassOn(who="user")))


def _luck(modern: bool) -> Iterator[VideoItem]:
    for name in ("Bright Powder", "Lax Incense"):
        yield item(name, when("is attacked", NOT_KNOCKOUT, Multiply(what="accuracy", by=0.9)))
    yield item("Wide Lens", when("always", NOT_KNOCKOUT, Multiply(what="accuracy", by=1.1)))
    second = Fact(who="target", fact="has yet to act this round", negated=True)
    yield item("Zoom Lens", when("always", second, NOT_KNOCKOUT, Multiply(what="accuracy", by=1.2)))
    for name in ("Scope Lens", "Razor Claw"):
        yield item(name, when("always", Add(what="critical stages")))
    for name in ("King's Rock", "Razor Fang"):
        plain = MoveFlag(flag="flinching" if modern else "side effect", negated=True)
        reminder = "" if modern else "the games have their own list of the moves that it works with"
        yield item(name, when("hits", ATTACK, plain, Flinch(chance=10)), reminder=reminder)
    fatal = CausedBy(), Fact(fact="would be knocked out")
    yield item("Focus Band", when("would lose HP", *fatal, ByChance(chance=10), HoldOn(), order=LAST))
    yield item("Quick Claw", when("starts the round", OWN_MOVE, ByChance(chance=20), Add(what="place in its priority")))


def _movement(modern: bool) -> Iterator[VideoItem]:
    yield from (item(name, when("always", HALF_SPEED)) for name in HEAVY)
    for name in ("Lagging Tail", "Full Incense"):
        yield item(name, when("starts the round", OWN_MOVE, Add(what="place in its priority", amount="-1")))
    yield item("Shed Shell", when("always", Trait(trait="can always switch out")))
    # Today a Flying holder takes neutral damage from Ground, whatever its other type.
    neutral = (Matchup(against=each) for each in (NOT_NEUTRAL_TO_GROUND if modern else ("Flying",)))
    yield item(
        "Iron Ball",
        when("always", HALF_SPEED, Trait(trait="is held to the ground")),
        when("is attacked", typed("Ground"), HasType(types=("Flying",)), *neutral),
    )
    if modern:
        yield item("Float Stone", when("always", Multiply(what="weight", by=0.5)))
        exposed = (when("is attacked", typed(kind), Matchup(against=immune)) for kind, immune in IMMUNITIES)
        yield item("Ring Target", *exposed)


def _longer(condition: NewCondition) -> Rule:
    return when("would gain a condition", condition, BY_THE_HOLDER, Add(what="amount", amount="3"), whose="anyone")


def _exactly(amount: str) -> tuple[Multiply, Add]:
    return Multiply(what="amount", by=0), Add(what="amount", amount=amount)


def _extenders(modern: bool) -> Iterator[VideoItem]:
    cold = ("hail", "snow") if modern else ("hail",)
    for rock, weather in {"Damp": ("rain",), "Heat": ("sun",), "Smooth": ("sandstorm",), "Icy": cold}.items():
        yield item(f"{rock} Rock", _longer(NewCondition(conditions=weather)))
    yield item("Light Clay", _longer(NewCondition(tag="screen")))
    longest = NewCondition(tag="binding"), BY_THE_HOLDER, *_exactly("8" if modern else "6")
    yield item("Grip Claw", when("would gain a condition", *longest, whose="anyone else"))
    if modern:
        yield item("Terrain Extender", _longer(NewCondition(tag="terrain")))
        tighter = CausedBy(cause="a condition", tag="binding"), *_exactly("max(1, it.max_hp / 6)")
        yield item("Binding Band", when("would lose HP", *tighter, whose="a foe", order=-1))


def _guards() -> Iterator[VideoItem]:
    yield item("Rocky Helmet", when("is hit", CONTACT, loses("1/6", "user")), price=4000)
    hazard = CausedBy(cause="a condition", tag="hazard")
    yield item(
        "Heavy-Duty Boots",
        when("would lose HP", hazard, QUIETLY),
        when("would gain a condition", hazard, QUIETLY),
        when("would change stages", hazard, QUIETLY),
    )
    yield item(
        "Safety Goggles",
        when("would lose HP", CausedBy(cause="a condition", tag="weather"), QUIETLY),
        when("is attacked", MoveFlag(flag="powder"), Prevent()),
    )
    gentle, punch = SetMoveFlag(flag="contact", has=False), MoveFlag(flag="punch")
    yield item(
        "Protective Pads", when("attacks", gentle, order=LAST), reminder="Fluffy still softens its contact moves"
    )
    stronger = when("always", punch, Multiply(what="power", by=1.1))
    yield item("Punching Glove", stronger, when("uses a move", punch, gentle))
    spared = Multiply(what="side effects on the target", by=0)
    yield item("Covert Cloak", when("is struck", MoveFlag(flag="side effect"), spared))
    yield item("Ability Shield", reminder="nothing can change, suppress or ignore its ability")
    by_another = CausedBy(cause="not its own doing")
    yield item("Clear Amulet", when("would change stages", StageChange(way="lowered"), by_another, Prevent()))
    yield item(
        "Utility Umbrella",
        when("is attacked", Ignore(tag="rain"), Ignore(tag="sun"), order=-9),
        reminder="rain and sun also do nothing for its own ability and moves",
    )
