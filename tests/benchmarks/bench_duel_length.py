"""How long random SAME duels last under `adventure`: two wild creatures of one level, from 1 to 20.

Usage: bench_duel_length.py [DUELS]. It counts rounds and not time, so a busy machine gives the same figures.
"""

import random
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from dicebeast.lab.trial import MOST_ROUNDS, Plan, Simulator, Trial
from helpers.rules.random_teams import RandomTeams

DUELS, LONG = 400, 15


def main(duels=DUELS):
    print(f"{duels:,} duels a row. The targets are a median of 3 to 7 rounds, and at most 3% over {LONG}.")
    for library in ("gen4", "modern"):
        teams, luck = RandomTeams("same", library), random.Random(1)
        levels = (1 + number % 20 for number in range(duels))
        setups = [teams.setup([teams.wild(luck, level)], [teams.wild(luck, level)]) for level in levels]
        for player in ("greedy", "careful"):
            simulators = (Simulator(Trial("same", setup, Plan(levels=(player, player)))) for setup in setups)
            rounds = [min(each.play(number).round, MOST_ROUNDS) for number, each in enumerate(simulators)]
            long = sum(length > LONG for length in rounds) / duels
            print(f"{library:7} {player:8} median {statistics.median(rounds):g}, {long:.1%} over {LONG}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
