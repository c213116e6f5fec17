"""The rules' exact odds, against the rulebook worked out by counting dice."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import ceil, floor

import pytest

from dicebeast.battle.odds import odds_of
from helpers.rules.abs12 import attack, character, fight, special

D12 = range(1, 13)


def counted_out(levels, divisor, defence, life, rounding, dealt, fallen):
    highs = Counter(map(max, product(D12, D12))) if fallen else Counter(D12)
    lows = Counter(map(min, product(D12, D12))) if fallen else Counter(D12)
    ways = Counter()
    for die, second, guard in product(D12, repeat=3):
        damage = max(1, {"up": ceil, "down": floor}[rounding](second / divisor))
        margin = die + levels + damage - guard - defence
        hits = guard != 12 if die == 12 else die != 1 and margin > 0
        ways[min(life, damage if dealt == "roll" else max(1, margin)) if hits else 0] += highs[die] * lows[guard]
    return {lost: Fraction(count, ways.total()) for lost, count in ways.items()}


@pytest.mark.parametrize("fallen", [False, True])
@pytest.mark.parametrize("dealt", ["roll", "margin"])
@pytest.mark.parametrize("rounding", ["up", "down"])
@pytest.mark.parametrize(
    ("attacker", "action", "defender", "numbers"),
    [
        (("Fighter", 1), attack(), ("Fighter", 1), (2, 3, 6, 4)),
        (("Thief", 0), attack(), ("Fighter", 9), (0, 4, 14, 12)),
        (("Healer", 8), attack(), ("Fighter", 0), (9, 6, 4, 1)),
        (("Magic User", 1), attack(), ("Thief", 1), (2, 12, 4, 3)),
        (("Magic User", 1), special("fireball"), ("Healer", 2), (2, 3, 4, 4)),
    ],
)
def test_life_lost(attacker, action, defender, numbers, rounding, dealt, fallen):
    battle = fight([character(*attacker)], [character(*defender)], damage_rounding=rounding, damage_dealt=dealt)
    battle[1].conditions.update({"fallen": 1} if fallen else {})
    odds = odds_of(battle.rules.round, battle.state, action, lambda play: battle[1].hp - play.state.fighters[1].hp)
    assert odds == counted_out(*numbers, rounding, dealt, fallen)
