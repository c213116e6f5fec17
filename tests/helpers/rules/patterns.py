"""One effect of each hard kind, written out here so that the interpreter's tests do not change with the libraries."""

from dicebeast.content.records import Move, Species
from dicebeast.effects.amounts import Points, ShareOf
from dicebeast.effects.outcomes.attacks import FixedDamage, Redirect
from dicebeast.effects.outcomes.conditions import EndThis, Inflict, RememberAmount, RememberMove
from dicebeast.effects.outcomes.hp import Absorb, LoseHp, RegainHp, SetHp
from dicebeast.effects.outcomes.identity import ChangeForm
from dicebeast.effects.outcomes.modifiers import Multiply
from dicebeast.effects.outcomes.turns import Prevent, SwitchOut, UseMove
from dicebeast.effects.parts import Outcome
from dicebeast.effects.records import Condition
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import Fact, HasCondition, HasHp, HasType, HoldsItem, Related
from dicebeast.effects.tests.event import CausedBy
from dicebeast.effects.tests.move import MoveCategory, MoveFact, MoveFlag, MoveType
from dicebeast.words import folded


def when(trigger, *parts, **fields):
    """A rule, from its tests and its outcomes."""
    then = [part for part in parts if isinstance(part, Outcome)]
    return Rule(when=trigger, tests=[part for part in parts if part not in then], then=then, **fields)


def unless(test):
    return test.changed(negated=True)


def of_max(share):
    return ShareOf(share=share)


def patterns(system, content):
    """The records that take the place of the library's."""
    library = _Patterns(system, content)
    for family in (_field_conditions, _creature_conditions, _move_damage, _move_switching, _held_items):
        family(library)
    mega = {"species": "charizardmegax", "item": "charizarditex"}
    return [*library.records, content.get(Species, "charizard").changed(forms=[mega])]


class _Patterns:
    def __init__(self, system, content):
        self._system, self._content, self.records = system, content, []

    def condition(self, name, *rules, **fields):
        self.records.append(Condition(id=folded(name), name=name, rules=rules, ends_on_leaving=True, **fields))
        return folded(name)

    def item(self, name, *rules, **fields):
        self.records.append(self._system.models["item"](id=folded(name), name=name, rules=rules, **fields))

    def move(self, names, *rules, effects=(), **fields):
        for name in names.split(","):
            self.records.append(self._content.get(Move, folded(name)).changed(rules=rules, effects=effects, **fields))


def _field_conditions(library):
    def weather(name, move, begins, ends, *rules):
        key = library.condition(
            name, *rules, carrier="the field", duration=5, group="weather", replaces="always", tone="neutral",
            begins=begins, ends=ends,
        )  # fmt: skip
        library.move(move, aim="the field", effects=[Inflict(condition=key)])

    def favours(strong, weak):
        factors = {strong: 1.5, weak: 0.5}
        return [when("attacks", MoveType(types=(each,)), Multiply(by=by)) for each, by in factors.items()]

    weather("Rain", "Rain Dance", "It starts to rain", "The rain stops", *favours("Water", "Fire"))
    weather("Sun", "Sunny Day", "The sun beats down", "The sunlight fades", *favours("Fire", "Water"))
    exposed = unless(HasType(types=("Rock", "Ground", "Steel")))
    weather(
        "Sandstorm", "Sandstorm", "A sandstorm blows up", "The sandstorm dies down",
        when("ends the round", exposed, LoseHp(amount=of_max("1/16")), order=-9),
        when("always", HasType(types=("Rock",)), Multiply(what="sp_defense", by=1.5)),
    )  # fmt: skip

    for name, category in (
        ("Reflect", MoveCategory(category="physical")),
        ("Light Screen", MoveCategory(category="special")),
    ):
        halves = when("is struck", category, unless(MoveFact(fact="is a critical hit")), Multiply(by=0.5))
        screen = library.condition(name, halves, carrier="a side", duration=5, tags=["screen"], tone="good")
        library.move(name, aim="the user's side", effects=[Inflict(condition=screen)])

    rocks = library.condition(
        "Stealth Rock", when("enters", LoseHp(amount=ShareOf(share="1/8", type="Rock")), order=-1),
        carrier="a side", tags=["hazard"], begins="Sharp stones hang over {it}",
    )  # fmt: skip
    library.move("Stealth Rock", aim="the foes' side", effects=[Inflict(condition=rocks)])


def _creature_conditions(library):
    seeded = library.condition(
        "Leech Seed", when("ends the round", LoseHp(amount=of_max("1/8"), to="source"), order=-2),
        immune_types=["Grass"], tags=["passed on"], label="Seeded", begins="{it} is seeded",
    )  # fmt: skip
    library.move("Leech Seed", effects=[Inflict(condition=seeded)])

    stopped = unless(MoveFlag(flag="passes a substitute")), unless(Related(relation="is", other="user"))
    substitute = library.condition(
        "Substitute",
        when("this begins", RememberAmount(amount="max(1, it.max_hp / 4)")),
        when("would lose HP", CausedBy(), *stopped, Absorb(), order=-9),
        when("is struck", MoveCategory(category="status"), *stopped, Prevent()),
        tags=["substitute", "passed on"], tone="good",
        begins="{it} puts up a substitute", ends="{it}'s substitute breaks",
    )  # fmt: skip
    library.move(
        "Substitute",
        when("uses a move", HasCondition(conditions=(substitute,)), Prevent()),
        when("uses a move", HasHp(share="1/4"), Prevent(says="{it} is too weak for that")),
        when("hits", SetHp(hp="max(1, it.hp - max(1, it.max_hp / 4))"), Inflict(condition=substitute)),
        effects=[],
    )

    encore = library.condition(
        "Encore",
        when("this begins", RememberMove()),
        when("chooses a move", unless(MoveFact(fact="is the remembered one")), Prevent()),
        when("starts its turn", UseMove(which="the remembered move")),
        duration=3, begins="{it} must repeat its last move",
    )  # fmt: skip
    nothing_to_repeat = when("strikes", unless(Fact(who="target", fact="has used a move")), Prevent())
    library.move("Encore", nothing_to_repeat, effects=[Inflict(condition=encore)])


def _move_damage(library):
    for name, category in (("Counter", "physical"), ("Mirror Coat", "special")):
        library.move(
            name,
            when("uses a move", unless(Fact(fact=f"was hurt by a {category} move this round")), Prevent()),
            when("uses a move", Redirect(at="whoever last hurt the user")),
            when("attacks", FixedDamage(amount=ShareOf(share="double", of="the damage that the user took"))),
        )
    for name, hp in (("Dragon Rage", "40"), ("Sonic Boom", "20")):
        library.move(name, when("attacks", FixedDamage(amount=Points(points=hp, scale="video-game HP"))))
    by_level = FixedDamage(amount=ShareOf(share="1/3", of="the user's maximum HP"))
    library.move("Seismic Toss, Night Shade", when("attacks", by_level))


def _move_switching(library):
    library.move("Whirlwind, Roar", when("hits", SwitchOut(who="target", forced=True)))
    library.move("U-turn, Volt Switch, Flip Turn", when("hits", SwitchOut()))


def _held_items(library):
    library.item("Leftovers", when("ends the round", RegainHp(amount=of_max("1/16")), order=-5), price=4000)
    library.item("Charcoal", when("attacks", MoveType(types=("Fire",)), Multiply(what="power", by=1.2)), price=1000)
    hungry = HasHp(share="1/2"), unless(Fact(fact="has fainted"))
    library.item(
        "Sitrus Berry",
        when("has lost HP", *hungry, RegainHp(amount=of_max("1/4")), EndThis()),
        tags=["berry"], price=200,
    )  # fmt: skip

    locked = library.condition(
        "Choice lock",
        when("this begins", RememberMove(which="the move being used")),
        when("chooses a move", HoldsItem(tag="choice"), unless(MoveFact(fact="is the remembered one")), Prevent()),
        unseen=True,
    )
    locks = when("uses a move", Inflict(condition=locked, who="it"))
    library.item("Choice Band", when("always", Multiply(what="attack", by=1.5)), locks, tags=["choice"], price=4000)

    spent = library.condition("Mega Evolution used", carrier="a side", unseen=True)
    evolves = when(
        "starts the round", Fact(fact="has a form that its item unlocks"),
        unless(HasCondition(conditions=(spent,))), ChangeForm(), Inflict(condition=spent, who="it"),
    )  # fmt: skip
    library.item("Charizardite X", evolves, tags=["fixed", "mega stone"], price=10000)
