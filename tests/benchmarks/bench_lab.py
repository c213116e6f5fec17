"""Simulation against Pokémon Showdown's simulator, and exact odds against icepool, side by side.

Needs node and npm for the first peer, which it installs in a temporary folder. Takes about two minutes.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))

from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.odds import odds_of
from dicebeast.battle.state import Action
from dicebeast.battle.step import opening_step
from dicebeast.content.collection import Content
from dicebeast.content.encounter import FIRST_BATTLE, Encounter, Lineup, Team
from dicebeast.content.library import load_library
from dicebeast.content.records import Move, Species
from dicebeast.lab.trial import Plan, Simulator, Trial
from dicebeast.systems import load_system
from helpers.rules import rulebook_odds
from helpers.showdown import PEER, install_showdown

BATTLES, RUNS, PARTY_FIGHTS = 20_000, 3, 200


def timed(command, environment):
    started = time.perf_counter()
    output = subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout
    return output, time.perf_counter() - started


def showdown_rounds_a_second(folder):
    if not (modules := install_showdown(folder)):
        return None
    command = ["node", Path(__file__).with_name("bench_lab_showdown.cjs"), str(BATTLES)]
    turns, seconds = timed(command, os.environ | modules)
    return int(turns) / seconds


class CommandLine:
    """Runs from compiled bytecode, as an installed Dicebeast does."""

    def __init__(self, folder):
        self.environment = os.environ | {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), "PYTHONDONTWRITEBYTECODE": ""}
        self.program, self.file = [sys.executable, "-m", "dicebeast_desktop"], folder / "bench.dicebeast"
        timed([*self.program, "new", self.file, "--rules", "same", "--library", "gen4"], self.environment)
        self.rounds_a_second(10, 2)

    def command(self, battles, jobs):
        options = ["--battles", str(battles), "--jobs", str(jobs), "--json"]
        return [*self.program, "simulate", self.file, "Bulbasaur", "Charmander", *options]

    def rounds_a_second(self, battles, jobs):
        output, seconds = timed(self.command(battles, jobs), self.environment)
        return battles * json.loads(output)["mean_rounds"] / seconds

    def peak_megabytes(self, battles):
        process, peak = psutil.Popen(self.command(battles, 1), env=self.environment, stdout=subprocess.DEVNULL), 0
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
        return peak / 1e6


def our_attack(system_id, library, attacker, defender, move=None, strength=None):
    system = load_system(system_id)
    content = Content([*load_library(system, library), system.options("table")])
    user, target = (system.make_creature(content, content.named(Species, n), strength) for n in (attacker, defender))
    user = user.changed(moves=(content.named(Move, move).id,)) if move else user
    home, away = (Lineup(teams=(Team(creatures=(creature.id,)),)) for creature in (user, target))
    rules = system.rules(
        build_setup(system, Content([*content, user, target]), Encounter(name="Odds", home=home, away=away))
    )
    state = opening_step(rules).state
    action = Action("move", 0, user.moves[0], 1) if move else Action("attack", 0, "", 1)
    hp = state.fighters[1].hp
    return lambda: odds_of(rules.round, state, action, lambda play: hp - play.state.fighters[1].hp, hp_only=True)


def best_milliseconds(*runs):
    """They take turns, so that a busy moment slows them alike."""
    laps = [[timed_call(run) for run in runs] for _ in range(30)]
    return [1000 * min(times) for times in zip(*laps, strict=True)]


def timed_call(run):
    started = time.perf_counter()
    run()
    return time.perf_counter() - started


def odds_rows():
    cases = {
        "SAME attack (Water Gun)": (
            our_attack("same", "gen4", "Squirtle", "Geodude", "Water Gun"),
            lambda: rulebook_odds.same_attack(base=14, attack=-3, defence=-5, hp=6),
        ),
        "SAME Ember": (
            our_attack("same", "gen4", "Charmander", "Bulbasaur", "Ember"),
            lambda: rulebook_odds.same_attack(base=10, attack=-2, defence=-2, hp=6),
        ),
        "Energy Explosion (250 + 25d3)": (
            our_attack("energy", "gen4", "Mew", "Blissey", "Explosion", 100),
            lambda: rulebook_odds.energy_attack(100, 250, 100, speed=55, defence=10, hp=637, share=25, least=1),
        ),
        "ABS12 attack": (
            our_attack("abs12", "starter", "Fighter", "Fighter"),
            lambda: rulebook_odds.abs12_attack(levels=2, divisor=3, defence=6, life=4),
        ),
    }
    for name, (ours, peer) in cases.items():
        assert ours() == rulebook_odds.fractions(peer()), name
        mine, theirs = best_milliseconds(ours, peer)
        yield name, f"{mine:.2f} ms", f"{theirs:.2f} ms, icepool", f"{theirs / mine:.1f}x as fast", "at least 1x"


def simulation_rows(folder):
    peer, ours = showdown_rounds_a_second(folder), CommandLine(folder)
    runs = [(ours.rounds_a_second(BATTLES, 1), ours.rounds_a_second(BATTLES, 2)) for _ in range(RUNS)]
    one, two = map(max, zip(*runs, strict=True))
    against = (f"{peer:,.0f}, Showdown", f"{one / peer:.1f}x") if peer else ("could not be installed", "")
    yield "Rounds a second, one core", f"{one:,.0f}", *against, "at least 15x"
    yield "Rounds a second, two cores", f"{two:,.0f}", "", f"{two / one:.2f}x one core", "at least 1.7x"
    few, many = ours.peak_megabytes(BATTLES // 2), ours.peak_megabytes(5 * BATTLES)
    yield "Memory, 10,000 and 100,000 battles", f"{few:.1f}, {many:.1f} MB", "", f"{many / few:.2f}x", "the same"


def party_rows():
    """The duel is the best case. These are what a GM more often asks for, from nothing remembered."""
    for system_id, level in product(("same", "energy"), ("greedy", "careful")):
        system = load_system(system_id)
        content = Content([*load_library(system, "starter"), system.options("table")])
        setup = build_setup(system, content, content.get(Encounter, FIRST_BATTLE))
        started = time.process_time()
        lengths = Simulator(Trial(system_id, setup, Plan(levels=(level, level)))).tally(range(PARTY_FIGHTS)).lengths
        rate = sum(lengths.elements()) / (time.process_time() - started)
        yield f"Party fight, {system.name}, {level}", f"{rate:,.0f} rounds/s", "", "", ""


def show(row):
    print("{:36} {:16} {:24} {:16} {}".format(*row), flush=True)


def main():
    show(("Work", "Dicebeast", "Peer", "Ratio", "Target"))
    for row in odds_rows():
        show(row)
    with tempfile.TemporaryDirectory() as folder:
        for row in simulation_rows(Path(folder)):
            show(row)
    for row in party_rows():
        show(row)
    print(f"\nSimulation: SAME, gen4 Bulbasaur against Charmander, greedy, {BATTLES:,} battles, start-up included;")
    print(f"the best of {RUNS} runs. Showdown: {PEER}, {BATTLES:,} gen4customgame duels, start-up included;")
    print("its rules are heavier. Odds: the best of 30 runs, with no result kept between them.")
    print(f"Party fights: {PARTY_FIGHTS} of the starter battle, in CPU time on one core, start-up left out.")


if __name__ == "__main__":
    main()
