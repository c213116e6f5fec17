"""Has the computer weigh every move, ability and held item of a library, and lists what goes wrong.

Usage: python tests/scripts/computer_sweep.py [SYSTEM [LIBRARY]]. Takes a minute or two.
"""

import random
import sys
import time
import traceback
from itertools import cycle
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from dicebeast.battle.play import Play
from dicebeast.content.records import Item, Move
from dicebeast.dice.sources import StreamDice
from dicebeast.effects.records import Ability
from dicebeast.lab.trial import Plan, Simulator, Trial
from helpers.rules.random_teams import RandomTeams

ROUNDS, MOST_STEPS, SLOW_SECONDS = 5, 500, 3


def creatures(teams, luck):
    """Enough to know every move and have every ability and item."""
    moves = [move.id for move in teams.content.all(Move)]
    abilities = [ability.name for ability in teams.content.all(Ability) if ability.rules]
    items = [item.name for item in teams.content.all(Item) if item.rules]
    count = max(len(moves) // 4 + 1, len(abilities), len(items))
    moves, abilities, items = (cycle(luck.sample(each, len(each))) for each in (moves, abilities, items))
    for _ in range(count + -count % 4):
        known = tuple(next(moves) for _ in range(4))
        yield teams.wild(luck, 10).changed(moves=known, ability=next(abilities), held_item=next(items))


def play(simulator, luck):
    state = simulator.opening.state.copy()
    table = Play(state, StreamDice(luck))
    for _ in range(MOST_STEPS):
        if state.outcome or state.round > ROUNDS:
            return
        simulator.rules.apply(table, simulator.next_action(state, luck))
    raise AssertionError("The round never ends.")


def main(system="same", library="modern"):
    teams, luck, faults = RandomTeams(system, library), random.Random(1), 0
    everyone = list(creatures(teams, luck))
    for first in range(0, len(everyone), 4):
        four, started = everyone[first : first + 4], time.process_time()
        try:
            setup = teams.setup(four[:2], four[2:], active=2)
            play(Simulator(Trial(system, setup, Plan(levels=("careful", "careful")))), luck.random)
            assert time.process_time() - started < SLOW_SECONDS, "It thinks for too long."
        except Exception:
            faults += 1
            print([(each.moves, each.ability, each.held_item) for each in four], traceback.format_exc(-3), sep="\n")
    print(f"{len(everyone) // 4} battles, {faults} with a fault.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
