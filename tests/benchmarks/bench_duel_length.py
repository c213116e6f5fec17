"""How long random duels last between two wild creatures of one level: SAME's `adventure`, and each custom template.

Usage: bench_duel_length.py [DUELS]. It counts rounds and not time, so a busy machine gives the same figures.
"""

import random
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from dicebeast.lab.trial import MOST_ROUNDS, Plan, Simulator, Trial
from dicebeast.systems import load_system
from helpers.rules.random_teams import RandomTeams

DUELS, LONG = 400, 15


def lengths(teams, levels, duels, player):
    luck, rounds = random.Random(1), []
    for number in range(duels):
        home, away = ([teams.wild(luck, levels[number % len(levels)])] for _ in range(2))
        trial = Trial(teams.system.id, teams.setup(home, away), Plan(levels=(player, player)))
        rounds.append(min(Simulator(trial).play(number).round, MOST_ROUNDS))
    long = sum(length > LONG for length in rounds) / duels
    return f"median {statistics.median(rounds):g}, {long:.1%} over {LONG}"


def main(duels=DUELS):
    print(f"{duels:,} duels a row. The targets are a median of 3 to 7 rounds, and in SAME at most 3% over {LONG}.")
    for library in ("gen4", "modern"):
        teams = RandomTeams("same", library)
        for player in ("greedy", "careful"):
            print(f"{library:7} {player:8} {lengths(teams, range(1, 21), duels, player)}", flush=True)
    for template, (name, _) in load_system("custom").presets.items():
        teams = RandomTeams("custom", "gen4", template)
        for levels in (range(1, 4), range(9, 12), range(18, 21)):
            print(
                f"{name:21} levels {levels[0]} to {levels[-1]}: {lengths(teams, levels, duels, 'greedy')}", flush=True
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
