"""Turns a scenario into the plan of a battle, which both simulators can play.

A script is rounds, parted by ";". A round is "home's orders / away's", and in doubles each side's two are parted by
",". An order is `switch`, a library move's id, `X` for the move on trial, or a probe; "@ally" aims it at the partner,
and "@second" at the second foe. A missing order is `wait`. A round that ends "*3" is played three times.

A probe is a plain move that is made up for both simulators: `wait` does nothing, `tap` is a physical Normal attack that
makes contact, `zap` a special one, and "tap-Fire-punch" has another type and more flags.

Playing a plan gives facts: {"round|who|what": value}. Changes of HP are shares of the maximum.
"""

from typing import NamedTuple

GENERATIONS = {"gen4": 4, "modern": 9}
LUCKY, UNLUCKY = 0.01, 0.99  # every chance effect happens, or none does

_STATS = {"attack": 160, "defense": 70, "sp_attack": 140, "sp_defense": 90}
_FOE_STATS = {"attack": 130, "defense": 60, "sp_attack": 150, "sp_defense": 80}
_SPEEDS = {"user": 90, "partner": 10, "reserve": 90, "foe": 80, "foe2": 1, "foe reserve": 80}
_PROBES = {
    "wait": {"category": "status", "power": 0, "target": "self", "flags": []},
    "tap": {"category": "physical", "flags": ["contact"]},
    "poke": {"category": "physical", "flags": []},
    "zap": {"category": "special", "flags": []},
}
_VARIANTS = {
    "quick": {"priority": 1},
    "weak": {"power": 40},
    "strong": {"power": 100},
    "huge": {"power": 999},
    "spread": {"target": "allAdjacentFoes"},
    "around": {"target": "allAdjacent"},
}


class Scenario(NamedTuple):
    name: str
    script: str
    creatures: dict  # by name, how each differs from the usual: hp, types, ability, item, speed, weight, knows, frail
    luck: float | None = None  # a chance of p happens if this is under p
    face: int = 0  # of the accuracy die, to try criticals
    misses: int = 0  # 1: home misses whenever it can; 2: away does
    sleep: int = 30  # turns that sleep and confusion last
    refreshed: bool = False  # each round starts with the HP that the first did


def scenario(name, script, *, slow=False, **settings):
    """`user`, `foe` and the others' names take that creature's differences. A `slow` user moves after its foe."""
    creatures = {who: settings.pop(key) for who in _SPEEDS if (key := who.replace(" ", "_")) in settings}
    if slow:
        creatures = changed(changed(creatures, "user", speed=80), "foe", speed=90)
    return Scenario(name, script, creatures, **settings)


def changed(creatures, who, **fields):
    return creatures | {who: creatures.get(who, {}) | fields}


def probe(order):
    """The probe that an order names, or None if it names a library move."""
    base, *words = order.split("-")
    if base not in _PROBES:
        return None
    made = {"type": "Normal", "power": 60, "priority": 0, "target": "normal"} | _PROBES[base]
    for word in words:
        made |= _VARIANTS.get(word) or ({"type": word} if word.istitle() else {"flags": [*made["flags"], word]})
    return made


def move_id(order):
    return order.replace("-", "").lower()


def plan_of(scene, library, move=""):
    """`move` is what X stands for."""
    active = 2 if "," in scene.script else 1
    rounds, orders = [], [{}, {}]
    for text in scene.script.split(";"):
        text, _, times = text.partition("*")
        sides = [_orders(side, active, move) for side in f"{text}/".split("/")[:2]]
        rounds += [[[(move_id(order), aim) for order, aim in side] for side in sides]] * int(times or 1)
        for known, side in zip(orders, sides, strict=True):
            known |= {order: None for order, _ in side if order != "switch"}
    names = [("user", "partner", "reserve"), ("foe", "foe2", "foe reserve")]
    sides = [
        {who: _creature(who, scene, [*known]) for who in (team if active == 2 else team[::2])}
        for team, known in zip(names, orders, strict=True)
    ]
    known = {order for side in sides for creature in side.values() for order in creature["moves"]}
    for side in sides:
        for creature in side.values():
            creature["moves"] = [*map(move_id, creature["moves"])]
    return {
        "gen": GENERATIONS[library], "active": active, "sides": sides, "rounds": rounds,
        "probes": {move_id(order): made for order in sorted(known) if (made := probe(order))},
        "luck": scene.luck, "face": scene.face, "misses": scene.misses, "sleep": scene.sleep,
        "refreshed": scene.refreshed,
    }  # fmt: skip


def _orders(text, active, move):
    given = [order.strip().partition("@") for order in f"{text},".split(",")[:active]]
    return [(move if order == "X" else order or "wait", aim) for order, _, aim in given]


def _creature(who, scene, orders):
    own, away = dict(scene.creatures.get(who, {})), who.startswith("foe")
    stats = (_FOE_STATS if away else _STATS) | {"speed": own.pop("speed", _SPEEDS[who])} | own.pop("stats", {})
    moves = [*dict.fromkeys([*own.pop("knows", ()), *orders, "wait", "tap"])]
    usual = {"species": "", "types": [], "weight": 60, "hp": 0.75, "ability": "", "item": ""}
    return usual | {"gender": "female" if away else "male", "stats": stats, "moves": moves} | own
