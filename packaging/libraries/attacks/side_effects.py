"""What damaging moves do besides their damage: to the target, the user, held items and the field."""

from dicebeast.effects.amounts import Points, ShareOf
from dicebeast.effects.outcomes.attacks import SetPower
from dicebeast.effects.outcomes.conditions import EndCondition, Inflict
from dicebeast.effects.outcomes.hp import LoseHp, RegainHp, SetHp, SpendEnergy
from dicebeast.effects.outcomes.identity import ChangeForm, ChangeTypes
from dicebeast.effects.outcomes.items import ChangeItem
from dicebeast.effects.outcomes.stages import MoveStages, StatStages
from dicebeast.effects.outcomes.turns import Interrupt, Prevent, SwitchOut
from dicebeast.effects.parts import Outcome
from dicebeast.effects.roll_table import RollTable, Row
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.creature import HoldsItem, IsSpecies, Related
from dicebeast.effects.tests.event import ByChance
from dicebeast.effects.tests.move import MoveFact
from libraries.attacks.shorthand import Entries, target
from libraries.rules import reminder, under, unless, when

_HAS_HIT = MoveFact(fact="has hit")


def entries(generation: int) -> Entries:
    yield from _conditions(generation)
    yield from _cures()
    yield from _switches()
    yield from _costs(generation)
    yield from _items(generation)
    yield from _others()


def _one_of(chance: int, *conditions: str) -> Rule:
    """Three conditions on a d6, which every table has."""
    rows = tuple(Row(faces=(2 * n + 1, 2 * n + 2), then=(Inflict(condition=c),)) for n, c in enumerate(conditions))
    return when("hits", ByChance(chance=chance), RollTable(rows=rows))


def _conditions(generation: int) -> Entries:
    binding = "bind clamp firespin infestation magmastorm sandtomb snaptrap thundercage whirlpool wrap"
    yield binding, when("hits", Inflict(condition="bound"))
    yield "anchorshot spiritshackle", Inflict(condition="trapped")
    yield "jawlock thousandwaves", when("hits", Inflict(condition="trapped"))
    yield "jawlock", reminder("the user cannot leave either, until the target does")
    yield "triattack", _one_of(20, "burn", "paralysis", "freeze")
    yield "direclaw", _one_of(50, "poison", "paralysis", "sleep")
    rose = target("had a stat raised this round")
    yield "alluringvoice", when("hits", rose, Inflict(condition="confusion"))
    yield "burningjealousy", when("hits", rose, Inflict(condition="burn"))
    has_acted = unless(target("has yet to act this round")), unless(target("has only just come in"))
    yield "coreenforcer", when("hits", *has_acted, Inflict(condition="gastroacid"))
    grounds = Inflict(condition="smackdown")
    falls = when("strikes", MoveFact(fact="reaches a target that is out of reach"), Interrupt(what="flight"), grounds)
    yield "smackdown thousandarrows", falls, when("strikes", unless(target("is on the ground")), grounds)
    yield "psychicnoise", Inflict(condition="healblock", turns="2")
    for move in ("saltcure", "syrupbomb", "throatchop"):
        yield move, Inflict(condition=move)
    for move in ("glaiverush", "rage"):
        yield move, Inflict(condition=move, who="user")
    yield "beakblast", when("starts the round", Inflict(condition="beakblast", who="user"))
    yield "sappyseed", when("hits", Inflict(condition="leechseed"))
    yield "baddybad", Inflict(condition="reflect", who="user")
    yield "glitzyglow", Inflict(condition="lightscreen", who="user")
    yield "plasmafists", Inflict(condition="iondeluge", who="user")
    yield "ceaselessedge", Inflict(condition="spikes")
    yield "stoneaxe", Inflict(condition="stealthrock")

    if generation == 4:
        chatters = when("hits", IsSpecies(species=("chatot",)), Inflict(condition="confusion", chance=30))
        yield "chatter", {"effects": ()}, chatters
        yield "secretpower", {}  # as on plain ground
    else:
        on_terrain: dict[str, Outcome] = {
            "grassyterrain": Inflict(condition="sleep", chance=30),
            "mistyterrain": StatStages(stats=("sp_attack",), chance=30),
            "psychicterrain": StatStages(stats=("speed",), chance=30),
        }
        elsewhere = when("hits", unless(under(*on_terrain)), Inflict(condition="paralysis", chance=30))
        yield "secretpower", {"effects": ()}, elsewhere
        for terrain, outcome in on_terrain.items():
            yield "secretpower", when("hits", under(terrain), outcome)


def _cures() -> Entries:
    for move, condition in (("smellingsalts", "paralysis"), ("sparklingaria", "burn"), ("wakeupslap", "sleep")):
        yield move, when("hits", EndCondition(conditions=(condition,), who="target"))
    yield "sparklyswirl", when("hits", EndCondition(tag="major", who="team"))
    yield (
        "mortalspin rapidspin",
        when("hits", EndCondition(conditions=("bound", "leechseed"), tag="hazard", who="user")),
    )
    yield "icespinner steelroller", when("hits", EndCondition(tag="terrain", who="user"))
    yield "clearsmog", when("hits", MoveStages())
    yield "freezyfrost", when("hits", MoveStages(who="everyone"))
    yield "spectralthief", when("strikes", MoveStages(how="go to the holder if raised"))


def _switches() -> Entries:
    yield "flipturn uturn voltswitch", when("hits", SwitchOut(who="user"))
    yield "circlethrow dragontail", when("hits", SwitchOut(who="target", forced=True))


def _costs(generation: int) -> Entries:
    half, crashes = ShareOf(share="1/2"), "{it} crashes and loses {amount} HP"
    if generation == 4:
        crash = Points(points="max(1, target.max_hp / 4)", words="1/4 of the target's maximum HP")
        yield "highjumpkick jumpkick", when("has used a move", unless(_HAS_HIT), LoseHp(amount=crash, says=crashes))
        yield (
            "highjumpkick jumpkick",
            reminder("in the games a crash costs half the damage that a hit would have dealt"),
        )
    else:
        kicks = "axekick highjumpkick jumpkick supercellslam"
        yield kicks, when("has used a move", unless(_HAS_HIT), LoseHp(amount=half, says=crashes))
    recoil = "{it} loses {amount} HP to recoil"
    yield "mindblown steelbeam", when("has used a move", LoseHp(amount=half, says=recoil))
    yield "chloroblast", when("hits", LoseHp(amount=half, says=recoil))
    yield "struggle", when("hits", LoseHp(amount=ShareOf(share="1/4"), says=recoil))
    yield "finalgambit", {"effects": ()}, when("hits", SetHp(who="user"))
    yield "burnup", when("hits", ChangeTypes(how="stops being", types=("Fire",)))
    yield "doubleshock", when("hits", ChangeTypes(how="stops being", types=("Electric",)))


def _items(generation: int) -> Entries:
    berry, gem = HoldsItem(who="target", tag="berry"), HoldsItem(who="target", tag="gem")
    drops = ChangeItem(who="target")
    yield "covet thief", when("hits", ChangeItem(who="target", how="goes to"))
    yield "knockoff", when("hits", drops)
    yield "bugbite pluck", when("hits", berry, ChangeItem(who="target", how="is eaten by"))
    yield "incinerate", when("hits", berry, drops), when("hits", gem, drops)
    yield "poltergeist", when("strikes", ChangeItem(who="target", how="is shown"))
    yield "fling naturalgift", when("has used a move", ChangeItem(how="is used up"))
    yield "fling", {"power": 30}, when("attacks", HoldsItem(tag="berry"), SetPower(power="10"))
    yield "fling", reminder("some items hit harder, or act on the target")
    yield (
        "naturalgift",
        {"power": 60 if generation == 4 else 80},
        reminder("the berry sets its type, and may add power"),
    )


def _others() -> Entries:
    yield "payday", reminder("coins are scattered, which add to the prize money")
    yield "fellstinger", when("hits", target("has fainted"), StatStages(stages=3, who="user"))
    yield "eeriespell", when("hits", SpendEnergy(who="target", uses=3))
    yield "flameburst", reminder("the target's allies lose 1/16 of their HP")
    heals = Prevent(quietly=True), RegainHp(who="target", amount=ShareOf(share="1/2"))
    yield "pollenpuff", {"aim": "a foe or an ally"}, when("attacks", unless(Related(who="target")), *heals)
    yield "orderup", reminder("with a Tatsugiri in its mouth, one of the user's stats rises")
    yield "relicsong", when("hits", IsSpecies(species=("meloetta",)), ChangeForm(species="meloettapirouette"))
    yield "relicsong", reminder("using it again changes Meloetta back")
