"""An attack's exact odds under each template of the custom rules, against icepool's for the same formulas.

Ours are timed on a battle that has worked out no odds before. Each figure is the best of 30, in processor time.
"""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from dicebeast.battle.odds import odds_of
from helpers.rules.custom import beast, fight, move
from helpers.rules.custom_odds import template_attack
from helpers.rules.rulebook_odds import fractions
from helpers.rules.same import use

# The template, level, power, and base Attack and Defense.
CASES = {
    "d20, level 1": ("adventure", 1, 40, 60, 60),
    "d20, level 20": ("adventure", 20, 120, 100, 80),
    "d6 pool, level 1": ("d6-pool", 1, 40, 60, 60),
    "d6 pool, 20 against 20": ("d6-pool", 52, 80, 75, 150),
    "Percentile, level 1": ("percentile", 1, 40, 60, 60),
    "Percentile, level 20": ("percentile", 20, 120, 100, 80),
    "Video games, level 1": ("video-games", 1, 40, 60, 60),
    "Video games, level 20": ("video-games", 20, 120, 100, 80),
}


def our_attack(template, level, power, attack, defense):
    table = fight(beast(move(power=power), level=level, attack=attack), beast(level=level, defense=defense), template)
    return lambda: odds_of(table.rules.round, table.state, use(), lambda play: table[1].hp - play.state.fighters[1].hp)


def milliseconds(run):
    started = time.process_time()
    run()
    return 1000 * (time.process_time() - started)


def main():
    print("The target is at least 1x in every row.")
    for name, case in CASES.items():
        peer = template_attack(*case)
        assert our_attack(*case)() == fractions(peer()), name
        laps = [(milliseconds(our_attack(*case)), milliseconds(peer)) for _ in range(30)]
        ours, theirs = map(min, zip(*laps, strict=True))
        print(f"{name:24} {ours:6.2f} ms, icepool {theirs:6.2f} ms: {theirs / ours:.1f}x as fast", flush=True)


if __name__ == "__main__":
    main()
