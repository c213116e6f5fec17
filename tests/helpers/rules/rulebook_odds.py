"""Each system's attack written again in icepool, from the rulebook alone. Each gives a die of the HP lost."""

from fractions import Fraction

import icepool
from icepool import d3, d6, d12, d20


def fractions(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def same_attack(base, attack, defence, hp, penalty=0, strikes="single", never_misses=False):
    accuracy = d20 if strikes == "single" else d20.highest(2)
    soak = d20.lowest(2) if strikes == "barrage" else d20

    def lost(accuracy_die, soak_die):
        roll = accuracy_die - penalty
        if roll <= 8 and not never_misses:
            return 0
        over = base + 2 * (strikes == "barrage") + attack + max(0, (roll - 8) // 2) - soak_die - defence
        return min(hp, max(0, -(-over // 2)))

    return icepool.map(lost, accuracy, soak)


def energy_attack(attack, power, accuracy, speed, defence, hp, half=0, share=50, least=0, multiply=False, keen=False):
    """`half` is 1 for super effective and -1 for resisted."""
    base = attack * power // 100

    def lost(die, handful):
        if die + accuracy // 5 <= 7 + speed // 5 and die != 20:
            return 0
        critical = die == 20 or (keen and die == 19)
        quarters = (2 + half) * (2 + critical) if multiply else 4 + 2 * half + 2 * critical
        return min(hp, max(least, (base + handful) * quarters // 4 - defence * share // 100))

    return icepool.map(lost, d20, (base // 10) @ d3)


def fakemon_move(dice, guard, hp, own_type=False, factor=1, sixes_count=False):
    total = dice @ (d6 if sixes_count else d6.map({6: 0}))
    return total.map(lambda rolled: min(hp, int(max(0, rolled + own_type * dice - guard) * factor)))


def abs12_attack(levels, divisor, defence, life, rounding="up", dealt="roll"):
    def lost(situation, damage_die, guard):
        damage = (
            1 if divisor is None else max(1, -(-damage_die // divisor) if rounding == "up" else damage_die // divisor)
        )
        margin = situation + levels + damage - guard - defence
        hits = guard != 12 if situation == 12 else situation != 1 and margin > 0
        return min(life, damage if dealt == "roll" else max(1, margin)) if hits else 0

    return icepool.map(lost, d12, d12, d12)


def coin_exchange(edge):
    """What an unhurt away fighter loses. `edge` is home's rating less away's."""
    heads = icepool.coin(1, 2)

    def lost(first, second, blow, counter, vital):
        home_wins = (first or second) if edge >= 2 else (first and second) if edge <= -2 else first
        if not home_wins:
            return int(counter)
        step = (1 if edge > 0 else -1) if abs(edge) == 1 or abs(edge) >= 3 else 0
        severity = max(1, min(3, 1 + blow + step))
        return 5 if severity == 3 and vital else severity

    return icepool.map(lost, heads, heads, 2 @ heads, heads, icepool.coin(3, 8))
