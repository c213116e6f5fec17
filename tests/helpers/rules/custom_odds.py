"""An attack under custom rules written again in icepool, from the rulebook and each template's text.

`n` has the attack's names as attributes, with `_` for a dot. Each function gives a die of the HP lost.
"""

from types import SimpleNamespace

import icepool
from icepool import d6, d10, d20, d100

SUCCESS = d6.map(lambda face: int(face >= 4))


def _lost(n, hits, damage):
    """`hits` gives -1 for a miss, or else what `damage` needs to know."""
    return hits.map(lambda hit: 0 if hit < 0 else damage(hit).clip(1, n.target_hp))


def d20_attack(n):
    hits = d20.map(lambda die: int(die == 20) if die + n.attack // 2 >= 7 + n.target_speed // 2 else -1)
    return _lost(n, hits, lambda critical: (n.power // 20 + n.effectiveness + 2 * critical) @ d6 + n.attack - n.defense)


def pool_attack(n):
    def lost(margin):
        critical = margin >= 5 - n.high_critical
        damage = n.power // 25 + margin + n.user_level // 12 + 2 * n.effectiveness + 2 * critical
        return 0 if margin < 0 else min(max(1, damage), n.target_hp)

    return ((n.attack + 3) @ SUCCESS - n.defense @ SUCCESS).map(lost)


def percentile_attack(n):
    needed, bonus = 115 - n.accuracy + n.target_speed // 2, (n.attack - n.defense + 2 * n.user_level) // 4
    hits = d100.map(lambda die: int(die > 95 - 10 * n.high_critical) if die + n.attack // 2 >= needed else -1)
    return _lost(n, hits, lambda critical: (n.power // 20 + 1 + n.effectiveness + 2 * critical) @ d10 + bonus)


def video_attack(n):
    base = ((2 * n.user_level + 2) * n.power * n.attack // n.defense // 150 + 4) * (2 + n.same_type)
    up, down = max(1, 2 * n.effectiveness), max(1, -2 * n.effectiveness)
    hits = d20.map(lambda die: int(die >= 20 - 2 * n.high_critical) if die >= 21 - n.accuracy // 5 else -1)
    return _lost(
        n, hits, lambda critical: icepool.d(16).map(lambda die: base * (84 + die) * (2 + critical) * up // down // 400)
    )


ATTACKS = {
    "adventure": d20_attack,
    "d6-pool": pool_attack,
    "percentile": percentile_attack,
    "video-games": video_attack,
}
# Each template's stat and maximum HP, from a base stat and a level.
SHEETS = {
    "adventure": (lambda b, level: b // 10 + level // 2, lambda b, level: 10 + b // 5 + 2 * level),
    "d6-pool": (lambda b, level: 1 + b // 25 + level // 4, lambda b, level: 10 + b // 12 + level // 2),
    "percentile": (lambda b, level: b // 2 + level, lambda b, level: 35 + b // 3 + 4 * level),
    "video-games": (lambda b, level: b * level // 10 + 5, lambda b, level: b * level // 10 + 5 * level + 10),
}


def template_attack(template, level, power, attack, defense, speed=50, hp=50):
    """What works out a sure Normal move between Normal creatures of these base stats."""
    stat, max_hp = SHEETS[template]
    names = SimpleNamespace(
        attack=stat(attack, level), defense=stat(defense, level), target_speed=stat(speed, level),
        target_hp=max_hp(hp, level), user_level=level, power=power, accuracy=100, high_critical=0, effectiveness=0,
        same_type=1,
    )  # fmt: skip
    return lambda: ATTACKS[template](names)
