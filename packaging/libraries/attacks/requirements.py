"""Damaging moves that work only at times, and those that reach a target that others cannot."""

from dicebeast.effects.outcomes.attacks import Certainly, Ignore
from dicebeast.effects.outcomes.conditions import EndCondition, Inflict
from dicebeast.effects.outcomes.modifiers import Multiply
from dicebeast.effects.outcomes.turns import Interrupt, Prevent, Say
from dicebeast.effects.parts import RuleTest
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import HasType, HoldsItem, IsSpecies, Related
from dicebeast.effects.tests.event import FormulaTest, GameImmunities
from dicebeast.effects.tests.move import MoveFact
from libraries.attacks.shorthand import Entries, target, user
from libraries.rules import fails_if, spares_if, under, unless, when


def entries(generation: int) -> Entries:
    yield from _works_only_if(generation)
    yield from _reach(generation)
    yield from _weather(generation)


def _chosen_only_if(test: RuleTest) -> Rule:
    """Where a failure is certain before the round starts, the move is greyed out."""
    return when("chooses a move", unless(test), Prevent())


def _works_only_if(generation: int) -> Entries:
    yield "fakeout firstimpression", _chosen_only_if(user("is in its first round on the field"))
    yield "suckerpunch thunderclap", spares_if(unless(target("is about to attack")))
    yield "upperhand", spares_if(unless(target("is about to attack with priority")))
    yield "focuspunch", fails_if(user("was hurt by a move this round"), says="{it} loses its focus")
    yield "focuspunch", when("starts the round", Say(says="{it} tightens its focus"))
    yield "shelltrap", fails_if(unless(user("was hurt by a physical move this round")))
    yield "shelltrap", when("starts the round", Inflict(condition="shelltrap", who="user"))
    yield "dreameater", spares_if(unless(under("sleep", who="target")))
    yield "snore", fails_if(unless(under("sleep")))
    yield "spitup", fails_if(unless(under("stockpile")))
    yield "lastresort", _chosen_only_if(user("has used all its other moves"))
    yield "belch", _chosen_only_if(user("has eaten its berry"))
    yield "bloodmoon gigatonhammer", when("chooses a move", MoveFact(fact="is the user's last one"), Prevent())
    yield "poltergeist", spares_if(unless(HoldsItem(who="target")))
    yield "fling", fails_if(unless(HoldsItem()))
    yield "naturalgift", fails_if(unless(HoldsItem(tag="berry")))
    yield "synchronoise", spares_if(unless(Related(who="target", relation="shares a type with")))
    yield "steelroller", fails_if(unless(under(tag="terrain")))
    yield "burnup", fails_if(unless(HasType(types=("Fire",))))
    yield "doubleshock", fails_if(unless(HasType(types=("Electric",))))
    yield "aurawheel", fails_if(unless(IsSpecies(species=("morpeko", "morpekohangry"))))
    yield "hyperspacefury", fails_if(unless(IsSpecies(species=("hoopaunbound",))))
    yield (
        "endeavor",
        spares_if(FormulaTest(formula="user.hp >= target.hp", words="the target has no more HP than the user")),
    )
    yield "skydrop", spares_if(FormulaTest(formula="target.weight >= 2000", words="the target weighs 200 kg or more"))
    if generation == 4:
        yield "feint", spares_if(unless(target("is protecting itself")))
    else:
        icy = HasType(who="target", types=("Ice",))
        yield "sheercold", when("strikes", GameImmunities(), icy, Prevent(says="{it} is immune"))


def _reach(generation: int) -> Entries:
    found = MoveFact(fact="reaches a target that is out of reach")
    for moves, place in (
        ("gust twister", "in the air"),
        ("earthquake magnitude", "underground"),
        ("surf whirlpool", "underwater"),
    ):
        yield moves, when("attacks", Ignore(tag=place)), when("attacks", found, Multiply(by=2))
    yield "hurricane skyuppercut smackdown thousandarrows thunder", when("attacks", Ignore(tag="in the air"))
    yield "feint hyperspacefury hyperspacehole phantomforce shadowforce", when("hits", Interrupt())
    yield "chipaway darkestlariat sacredsword", when("attacks", Ignore(tag="target's stages"))
    yield "moongeistbeam photongeyser sunsteelstrike", when("uses a move", Ignore(tag="breakable"))
    yield "snipeshot", when("uses a move", Ignore(tag="redirection"))
    breaks = EndCondition(tag="screen", who="target")
    yield "brickbreak psychicfangs ragingbull", when("attacks", Ignore(tag="screen")), when("strikes", breaks)

    small = under("minimize", who="target")
    if generation == 4:
        yield "stomp", when("attacks", small, Multiply(by=2))
    else:
        tramplers = "bodyslam dragonrush flyingpress heatcrash heavyslam steamroller stomp supercellslam"
        yield tramplers, when("attacks", small, Certainly(), Multiply(by=2))


def _weather(generation: int) -> Entries:
    yield "bleakwindstorm hurricane sandsearstorm thunder wildboltstorm", when("attacks", under("rain"), Certainly())
    yield "hurricane thunder", when("attacks", under("sun"), Multiply(what="accuracy", by=0.7143))  # 70% to 50%
    yield "blizzard", when("attacks", under("hail") if generation == 4 else under("hail", "snow"), Certainly())
