"""Random `gen4` teams of six, with abilities and held items, against Pokémon Showdown's simulator on the same teams.

Usage: bench_teams.py [PAIRS [BATTLES]]. Needs node and npm, and installs the peer in a temporary folder.
Both are timed in CPU seconds, start-up included. It takes two or three minutes.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from dicebeast.content.records import Move, Species
from dicebeast.lab.trial import MOST_ROUNDS, Plan, Simulator, Trial
from helpers.rules.random_teams import RandomTeams
from helpers.showdown import install_showdown

PAIRS, BATTLES, LEVEL = 4, 100, 10


def our_rounds(setups, battles, level):
    simulators = (Simulator(Trial("same", setup, Plan(levels=(level, level)))) for setup in setups)
    return sum(min(each.play(number).round, MOST_ROUNDS) for each in simulators for number in range(battles))


def showdown_set(content, creature):
    return {
        "species": content.get(Species, creature.species).name,
        "moves": [content.get(Move, move).name for move in creature.moves],
        "ability": creature.ability,
        "item": creature.held_item,
        "level": 5 * LEVEL,  # SAME has 20 levels, and the games 100
    }


def showdown_rounds_a_second(content, pairs, battles):
    teams = json.dumps([[[showdown_set(content, creature) for creature in team] for team in pair] for pair in pairs])
    command = ["node", Path(__file__).with_name("bench_teams_showdown.cjs"), str(battles)]
    with tempfile.TemporaryDirectory() as folder:
        if not (modules := install_showdown(Path(folder))):
            sys.exit("Showdown could not be installed.")
        output = subprocess.check_output(command, input=teams, text=True, env=os.environ | modules)
    turns, seconds = map(float, output.split())
    return turns / seconds


def main(count=PAIRS, battles=BATTLES):
    teams, luck = RandomTeams("same", "gen4"), random.Random(1)
    pairs = [[[teams.trained(luck, LEVEL) for _ in range(6)] for _ in range(2)] for _ in range(count)]
    setups = [teams.setup(*pair) for pair in pairs]
    start_up = time.process_time()
    print(f"{count} pairs of teams, {battles} battles each. Rounds a second; the target is 5x.", flush=True)
    peer = showdown_rounds_a_second(teams.content, pairs, battles)
    print(f"Showdown, random moves {peer:8,.0f}", flush=True)
    for level in ("random", "greedy", "careful"):
        started = time.process_time()
        rate = our_rounds(setups, battles, level) / (time.process_time() - started + start_up)
        print(f"Dicebeast, {level:11} {rate:8,.0f} {rate / peer:5.1f}x", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
