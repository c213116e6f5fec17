"""Damaging moves whose power, damage, type or stats are worked out as they are used."""

from dicebeast.effects.amounts import Points, ShareOf
from dicebeast.effects.outcomes.attacks import (
    Certainly,
    FixedDamage,
    Ignore,
    Matchup,
    Redirect,
    SetMoveType,
    SetPower,
    UseStats,
)
from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.effects.outcomes.hp import HoldOn, RegainHp
from dicebeast.effects.outcomes.modifiers import Add, Multiply
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.parts import RuleTest
from dicebeast.effects.roll_table import RollTable, Row
from dicebeast.effects.rule import Rule
from dicebeast.effects.terms import Category, Share
from dicebeast.effects.tests.creature import HasAbility, HasHp, HasType, HoldsItem, IsSpecies, Related
from dicebeast.effects.tests.event import ByChance, FormulaTest
from dicebeast.effects.tests.move import MoveFact, MoveIs
from libraries.attacks.shorthand import Entries, power_times, target, user
from libraries.rules import fails_if, reminder, under, unless, when

_TYPELESS = when("uses a move", SetMoveType(typeless=True))
_GROUNDED = user("is on the ground")


def entries(generation: int) -> Entries:
    yield from _by_formula(generation)
    yield from _by_chance()
    yield from _fixed()
    yield from _stronger_if(generation)
    yield from _types(generation)
    yield from _stats()
    yield from _terrains()
    yield from _left_to_the_gm(generation)


def _power(formula: str, words: str) -> Rule:
    return when("attacks", SetPower(power=formula, words=words))


def _scale(measure: str, least: int, *steps: tuple[int, int]) -> str:
    """A formula for a table. Each step is the measure from which a power holds, and that power."""
    formula = str(least)
    for start, power in steps:
        formula = f"if({measure} >= {start}, {power}, {formula})"
    return formula


def _by_formula(generation: int) -> Entries:
    weight = _scale("target.weight", 20, (100, 40), (250, 60), (500, 80), (1000, 100), (2000, 120))
    yield "grassknot lowkick", _power(weight, "20 to 120, more against a heavier target")
    heavier = _scale("user.weight / target.weight", 40, (2, 60), (3, 80), (4, 100), (5, 120))
    yield "heatcrash heavyslam", _power(heavier, "40 to 120, by how many times heavier the user is")
    slower = "min(150, 25 * target.base_speed / max(1, user.base_speed) + 1)"
    yield "gyroball", _power(slower, "up to 150, by how much slower the user is")
    faster = _scale("user.base_speed / max(1, target.base_speed)", 40, (1, 60), (2, 80), (3, 120), (4, 150))
    yield "electroball", _power(faster, "40 to 150, by how many times faster the user is")

    parts, starts = (64, (2, 6, 13, 22, 43)) if generation == 4 else (48, (2, 5, 10, 17, 33))
    hurt = _scale(f"{parts} * user.hp / user.max_hp", 200, *zip(starts, (150, 100, 80, 40, 20), strict=True))
    yield "flail reversal", _power(hurt, "20 to 200, more as the user's HP falls")
    yield (
        "dragonenergy eruption waterspout",
        _power("150 * user.hp / user.max_hp", "150 at full HP, and falls with the user's HP"),
    )
    squeeze = "120 * target.hp / target.max_hp" + (" + 1" if generation == 4 else "")
    most = 121 if generation == 4 else 120
    yield "crushgrip wringout", _power(squeeze, f"up to {most}, less as the target's HP falls")
    yield "hardpress", _power("100 * target.hp / target.max_hp", "up to 100, less as the target's HP falls")

    punishes = "min(200, 60 + 20 * target.raised_stages)"
    yield "punishment", _power(punishes, "60, and 20 more for each stage that the target has gained, up to 200")
    stored = "20 + 20 * user.raised_stages"
    yield "powertrip storedpower", _power(stored, "20, and 20 more for each stage that the user has gained")
    yield (
        "lastrespects",
        _power("50 + 50 * user.fainted_teammates", "50, and 50 more for each teammate that has fainted"),
    )
    yield "ragefist", _power("min(350, 50 + 50 * user.times_hit)", "50, and 50 more for each hit taken, up to 350")
    yield "frustration pikapapow return veeveevolley", {"power": 102}  # friendship is at its best
    yield "spitup", {"power": 100}  # Stockpile multiplies it
    yield "trumpcard", {"power": 40}, when("has used a move", Inflict(condition="trumpcard", who="user"))
    yield "furycutter", when("hits", Inflict(condition="furycutter", who="user"))
    yield "echoedvoice", _power("min(200, 40 + 40 * user.streak)", "40, and 40 more for each use in a row, up to 200")
    yield "echoedvoice", reminder("other creatures' uses of it count too")
    ash = IsSpecies(species=("greninjaash",)), HasAbility(abilities=("battlebond",))
    yield "watershuriken", when("attacks", *ash, SetPower(power="20"))


def _by_chance() -> Entries:
    faces = {10: (1,), 30: (2, 3), 50: range(4, 8), 70: range(8, 14), 90: range(14, 18), 110: (18, 19), 150: (20,)}
    quakes = tuple(
        Row(faces=tuple(on), words=f"magnitude {size}", then=(SetPower(power=str(power)),))
        for size, (power, on) in enumerate(faces.items(), 4)
    )
    yield "magnitude", when("uses a move", RollTable(sides=20, rows=quakes))
    heals = RegainHp(who="target", amount=ShareOf(share="1/4")), Prevent(says="It is a real present for {it}")
    presents = (
        Row(faces=(1, 2), then=heals[::-1]),
        Row(faces=(3, 4, 5, 6), then=(SetPower(power="40"),)),
        Row(faces=(7, 8, 9), then=(SetPower(power="80"),)),
        Row(faces=(10,), then=(SetPower(power="120"),)),
    )
    yield "present", when("strikes", RollTable(sides=10, rows=presents))
    yield "ficklebeam", power_times(2, ByChance(chance=30))


def _exactly(amount: ShareOf | Points) -> Rule:
    return when("attacks", FixedDamage(amount=amount))


def _returns(share: Share, category: Category | None = None) -> tuple[Rule, ...]:
    hurt = user(f"was hurt by a {category} move this round" if category else "was hurt by a move this round")
    aims = when("uses a move", Redirect(at="whoever last hurt the user", category=category))
    return fails_if(unless(hurt)), aims, _exactly(ShareOf(share=share, of="the damage that the user took"))


def _fixed() -> Entries:
    yield "dragonrage", _exactly(Points(points="40", scale="video-game HP"))
    yield "sonicboom", _exactly(Points(points="20", scale="video-game HP"))
    yield "nightshade seismictoss", _exactly(ShareOf(share="1/3", of="the user's maximum HP"))
    wave = Points(
        points="max(1, user.max_hp * (2 * d6 + 3) / 30)", words="1/6 to 1/2 of the user's maximum HP, by a d6"
    )
    yield "psywave", when("strikes", FixedDamage(amount=wave))
    yield "naturesmadness ruination superfang", _exactly(ShareOf(share="1/2", of="its HP"))
    yield (
        "endeavor",
        _exactly(Points(points="target.hp - user.hp", words="the difference between its HP and the user's")),
    )
    yield "finalgambit", _exactly(ShareOf(share="all", of="the user's HP"))
    yield "counter", *_returns("double", "physical")
    yield "mirrorcoat", *_returns("double", "special")
    yield "comeuppance metalburst", *_returns("3/2")
    yield "bide", {"aim": "one foe"}, _TYPELESS, _exactly(ShareOf(share="double", of="the damage that the user took"))
    yield "falseswipe holdback", when("would lose HP", HoldOn())


def _stronger_if(generation: int) -> Entries:
    poisoned = under("poison", "bad poison", who="target")
    yield "acrobatics", power_times(2, unless(HoldsItem()))
    yield "assurance", power_times(2, target("has lost HP this round"))
    yield "avalanche revenge", power_times(2, Related(relation="has just been hurt by", other="target"))
    yield "barbbarrage venoshock", power_times(2, poisoned)
    yield "brine", power_times(2, HasHp(who="target"))
    yield "facade", power_times(2, under("burn", "paralysis", "poison", "bad poison"))
    yield "hex infernalparade", power_times(2, under(who="target", tag="major"))
    yield "lashout", power_times(2, user("had a stat lowered this round"))
    yield "pursuit", when("attacks", target("is switching out"), Certainly(), Multiply(what="power", by=2))
    yield "retaliate", power_times(2, user("lost an ally last round"))
    yield "smellingsalts", power_times(2, under("paralysis", who="target"))
    yield "stompingtantrum temperflare", power_times(2, user("failed with its last move"))
    yield "wakeupslap", power_times(2, under("sleep", who="target"))
    yield "iceball rollout", power_times(2, under("defensecurl"))
    yield "fusionbolt", power_times(2, MoveIs(moves=("fusionflare",), before=True))
    yield "fusionflare", power_times(2, MoveIs(moves=("fusionbolt",), before=True))
    yield "round", power_times(2, MoveIs(moves=("round",), before=True))
    yield "collisioncourse electrodrift", power_times(1.3333, MoveFact(fact="is super effective"))
    yield "gravapple", power_times(1.5, under("gravity"))
    yield (
        "flowertrick frostbreath stormthrow surgingstrikes wickedblow",
        when("attacks", Certainly(what="is a critical hit")),
    )

    waiting, newcomer = target("has yet to act this round"), target("has only just come in")
    yield "boltbeak fishiousrend", power_times(2, waiting), power_times(2, newcomer, unless(waiting))
    dim = ("rain", "sandstorm", "hail") if generation == 4 else ("rain", "sandstorm", "hail", "snow")
    yield "solarbeam solarblade", power_times(0.5, under(*dim))
    # The sun itself halves Water moves, and this one gains half instead.
    yield "hydrosteam", when("attacks", under("sun"), Ignore(tag="sun"), Multiply(by=1.5))
    if generation == 4:
        yield "payback", power_times(2, unless(waiting))
    else:
        yield "payback", power_times(2, unless(waiting), unless(newcomer))
        yield "knockoff", power_times(1.5, HoldsItem(who="target"), unless(HoldsItem(who="target", tag="fixed")))
        yield "facade", when("attacks", under("burn"), Ignore(tag="user's conditions"))


def _becomes(type: str, *tests: RuleTest) -> Rule:
    return when("uses a move", *tests, SetMoveType(type=type))


def _types(generation: int) -> Entries:
    icy = ("hail",) if generation == 4 else ("hail", "snow")
    weathers = {"Fire": ("sun",), "Water": ("rain",), "Rock": ("sandstorm",), "Ice": icy}
    yield "weatherball", *(_becomes(type, under(*weather)) for type, weather in weathers.items())
    yield "weatherball", power_times(2, under(tag="weather"))
    yield "struggle", _TYPELESS
    yield "revelationdance", _becomes("")
    yield "aurawheel", _becomes("Dark", IsSpecies(species=("morpekohangry",)))
    breeds = {"Fighting": "taurospaldeacombat", "Fire": "taurospaldeablaze", "Water": "taurospaldeaaqua"}
    yield "ragingbull", *(_becomes(type, IsSpecies(species=(breed,))) for type, breed in breeds.items())
    yield "freezedry", when("attacks", Matchup(result="is super effective", against="Water"))
    # Against a Flying type in the air it is neutral, whatever the other type.
    flier = HasType(who="target", types=("Flying",)), unless(target("is on the ground"))
    yield "thousandarrows", when("attacks", *flier, SetMoveType(typeless=True))
    if generation == 4:
        yield "beatup", _TYPELESS
        yield (
            "doomdesire futuresight",
            when("attacks", SetMoveType(typeless=True), Certainly(what="is no critical hit")),
        )


def _stats() -> Entries:
    yield "bodypress", when("attacks", UseStats(attacking="defense"))
    yield "foulplay", when("attacks", UseStats(targets_own=True))
    yield "psyshock psystrike secretsword", when("attacks", UseStats(defending="defense"))
    physical = UseStats(attacking="attack", defending="defense")
    yield (
        "photongeyser",
        when(
            "attacks",
            FormulaTest(
                formula="user.base_attack > user.base_sp_attack", words="the user's Attack is above its Sp. Attack"
            ),
            physical,
        ),
    )
    harder = "user.base_attack * target.base_sp_defense > user.base_sp_attack * target.base_defense"
    yield "shellsidearm", when("attacks", FormulaTest(formula=harder, words="a physical hit would do more"), physical)


def _terrains() -> Entries:
    types = {"electric": "Electric", "grassy": "Grass", "misty": "Fairy", "psychic": "Psychic"}
    yield "terrainpulse", *(_becomes(type, under(f"{terrain}terrain"), _GROUNDED) for terrain, type in types.items())
    yield "terrainpulse", power_times(2, under(tag="terrain"), _GROUNDED)
    spreads = Redirect(at="all foes"), Multiply(what="power", by=1.5)
    yield "expandingforce", when("uses a move", under("psychicterrain"), _GROUNDED, *spreads)
    yield "grassyglide", when("starts the round", under("grassyterrain"), _GROUNDED, Add(what="priority"))
    yield "mistyexplosion", power_times(1.5, under("mistyterrain"), _GROUNDED)
    yield "psyblade", power_times(1.5, under("electricterrain"))
    yield "risingvoltage", power_times(2, under("electricterrain"), target("is on the ground"))


def _left_to_the_gm(generation: int) -> Entries:
    """What these rules have no numbers for, or play as one attack."""
    yield "flyingpress", reminder("it also counts as Flying")
    yield "hiddenpower", {"power": 70 if generation == 4 else 60}  # its highest
    yield "hiddenpower", reminder("each creature has its own type for it, which is played as Normal")
    yield "terablast terastarstorm", reminder("Terastallizing changes it")
    yield "tripleaxel triplekick", reminder("each strike is stronger than the last")
    yield "populationbomb", reminder("up to ten strikes, until one misses")
    yield "dragondarts", reminder("against two foes, each takes one strike")
    yield (
        "firepledge grasspledge waterpledge",
        reminder("with an ally's pledge it is stronger, and leaves a lasting effect"),
    )
    yield "round", reminder("an ally that has chosen it too goes next")
    yield "beatup", {"strikes": "barrage"}, reminder("one strike for each healthy teammate, by that one's Attack")
    if generation == 4:
        yield "explosion selfdestruct", reminder("the games halve the target's Defense against it")
    else:
        yield "beatup", _power("5 + user.base_attack / 10", "5, and a tenth of the user's base Attack")
