"""Status moves that lay a condition on the field or on a side, or clear one away."""

from dicebeast.effects.outcomes.conditions import EndCondition
from dicebeast.effects.outcomes.turns import Prevent
from dicebeast.effects.tests.creature import Fact
from libraries.rules import fails_if, under, unless, when
from libraries.status.shorthand import FOE_OR_ALLY, Entries, does, gives, shifts, then


def entries(generation: int) -> Entries:
    for family in (_fields, _protections):
        yield from family(generation)


def _fields(generation: int) -> Entries:
    """Moves that lay a condition on the field or a side."""
    weather = {"raindance": "rain", "sunnyday": "sun", "sandstorm": "sandstorm", "hail": "hail", "snowscape": "snow"}
    own = ["gravity", "trickroom", "magicroom", "wonderroom", "iondeluge", "fairylock"]
    own += [f"{kind}terrain" for kind in ("electric", "grassy", "misty", "psychic")]
    for move, condition in (weather | {move: move for move in own}).items():
        yield move, does(gives(condition, "user"), aim="the field")
    for move in ("mudsport", "watersport"):
        yield move, does(gives(move, "user"), aim="the field" if generation > 4 else "the user")
    for move in ("reflect", "lightscreen", "safeguard", "mist", "luckychant", "tailwind", "wish"):
        yield move, does(gives(move, "user"), aim="the user's side")
    cold = under("hail", "snow")
    yield "auroraveil", does(gives("auroraveil", "user"), fails_if(unless(cold)), aim="the user's side")
    for move in ("spikes", "toxicspikes", "stealthrock", "stickyweb"):
        yield move, does(gives(move), aim="the foes' side")

    hazards = EndCondition(tag="hazard", who="user")
    cleared = [EndCondition(tag=tag, who="target") for tag in ("screen", "ward", "hazard")]
    cleared += [hazards, EndCondition(tag="terrain", who="user")] * (generation > 4)
    yield (
        "defog",
        does(then(unless(under("substitute", who="target")), shifts(("evasion",), -1, "target")), then(*cleared)),
    )
    tidied = EndCondition(conditions=("substitute",), tag="hazard", who="everyone")
    yield "tidyup", does(shifts(("attack", "speed")), then(tidied))


def _protections(generation: int) -> Entries:
    refused = Prevent(says="{it} cannot protect itself twice running")
    twice = when("uses a move", Fact(fact="protected itself last round"), refused)
    for move in ["endure", "banefulbunker", "burningbulwark", "kingsshield", "obstruct", "silktrap", "spikyshield"]:
        yield move, does(gives(move, "user"), twice, flags=("protects",))
    for move in ("quickguard", "wideguard"):
        yield move, does(gives(move, "user"), aim="the user's side", flags=("protects",))
    yield "craftyshield", does(gives("craftyshield", "user"), aim="the user's side")
    late = fails_if(Fact(fact="is in its first round on the field", negated=True))
    yield "matblock", does(gives("matblock", "user"), late, aim="the user's side")
    alone = fails_if(Fact(fact="has an ally beside it", negated=True))
    for move in ("followme", "ragepowder"):
        yield move, does(gives(move, "user"), alone)
    yield "spotlight", does(gives("followme"), aim=FOE_OR_ALLY)
