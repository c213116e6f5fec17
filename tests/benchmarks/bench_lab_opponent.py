"""Each level of the computer against the one below, in mirror matches of the starter teams; and its slowest choice.

Usage: python tests/benchmarks/bench_lab_opponent.py [BATTLES] [SYSTEM...]
"""

import sys
import time

from dicebeast.battle import computer
from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.state import AWAY, HOME
from dicebeast.battle.step import opening_step
from dicebeast.content.collection import Content
from dicebeast.content.encounter import FIRST_BATTLE, Encounter, Lineup, Recruit, Team
from dicebeast.content.library import load_library
from dicebeast.content.records import Move, Species
from dicebeast.lab.results import Rate
from dicebeast.lab.trial import Plan, Trial
from dicebeast.lab.workers import Work, WorkerPool
from dicebeast.systems import SYSTEMS, load_system


def mirror_match(system, better, worse, battles):
    """Both teams of the first battle, each against itself, with the better player at home and then away."""
    content = Content([*load_library(system, "starter"), system.options("table")])
    first = content.get(Encounter, FIRST_BATTLE)
    setups = [build_setup(system, content, Encounter(name="Mirror", home=s, away=s)) for s in (first.home, first.away)]
    seatings = [(setup, side) for setup in setups for side in (HOME, AWAY)]
    trials = [
        Trial(system.id, setup, Plan(battles // 4, str(seed), (worse, better) if side else (better, worse)))
        for seed, (setup, side) in enumerate(seatings)
    ]
    with WorkerPool(Work(join_in=True), battles) as pool:
        results = list(zip(pool.run(trials), seatings, strict=True))
    wins = sum(result.rate(side).times for result, (_, side) in results)
    losses = sum(result.rate(1 - side).times for result, (_, side) in results)
    unfinished = sum(result.unfinished.times for result, _ in results)
    low, high = Rate(wins, battles).interval
    return f"{wins / battles:4.0%} ±{(high - low) / 2:.0%} (lost {losses / battles:3.0%}, {unfinished} unfinished)"


def hardest_choice(level):
    """27 Energy moves in 3 stances against 6 foes, with nothing remembered."""
    system = load_system("energy")
    content = Content([*load_library(system, "gen4"), system.options("table")])
    moves = [move.id for move in content.all(Move) if not move.gm_decides][:27]
    hero = system.make_creature(content, content.named(Species, "Mew"), 100).changed(moves=moves)
    foes = tuple(Recruit(species=species.id, strength=100) for species in content.all(Species)[:6])
    home, away = Lineup(teams=(Team(creatures=(hero.id,)),)), Lineup(teams=(Team(recruits=foes),), active=6)
    setup = build_setup(system, Content([*content, hero]), Encounter(name="Crowd", home=home, away=away))
    rules = system.rules(setup)
    state = opening_step(rules).state
    for fighter in state.fighters:
        fighter.seen = tuple(content.get(Move, move).name for move in setup.creature(fighter.id).moves[:4])
    started = time.process_time()
    computer.choose(rules, state, rules.turn(state), level)
    return 1000 * (time.process_time() - started)


def main(battles="2000", *systems):
    print(f"{'':10} {'greedy beats random':40} careful beats greedy")
    for system in map(load_system, systems or SYSTEMS):
        greedy = mirror_match(system, "greedy", "random", int(battles))
        print(f"{system.name:10} {greedy:40} {mirror_match(system, 'careful', 'greedy', int(battles))}")
    for level in ("greedy", "careful"):
        print(f"Hardest choice, {level}: {hardest_choice(level):.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
