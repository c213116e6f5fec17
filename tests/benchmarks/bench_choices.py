"""The careful computer's choices a second in Energy's starter battle, against the release's (target: at least 2x).

Usage: bench_choices.py [RELEASE [BATTLES]]. RELEASE is a checkout of 0.1.0; with none, it is taken from git.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from dicebeast import Campaign, Encounter, load_system
from dicebeast.lab import trial

RELEASE, BATTLES, RUNS = "59a8e55", 100, 3
HERE = Path(__file__).parents[2]


def play(battles):
    """Runs in a new process under either version, so it starts with no forecast remembered."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DICEBEAST_DATA"] = folder
        with Campaign.create(Path(folder) / "bench.dicebeast", load_system("energy")) as campaign:
            setup = campaign.battles.start(campaign.get(Encounter, "first-battle")).setup
    plan = trial.Plan(levels=("careful", "careful"))
    simulator = (getattr(trial, "Simulator", None) or trial.Arena)(trial.Trial("energy", setup, plan))
    choices, choose = [], simulator._computer.choose

    def counted(*arguments):
        choices.append(choose(*arguments))
        return choices[-1]

    simulator._computer.choose = counted
    started = time.process_time()
    simulator.tally(range(battles))
    print(json.dumps([len(choices) / (time.process_time() - started), choices]))


def run_under(checkout, battles):
    paths = os.pathsep.join(str(Path(checkout, package)) for package in ("engine", "resources"))
    command = [sys.executable, __file__, "--play", str(battles)]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": paths}))


def checked_out(folder):
    archive = Path(folder, "release.zip")
    subprocess.run(["git", "archive", "-o", archive, RELEASE, "engine", "resources"], cwd=HERE, check=True)
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder)
    return folder


def main(release="", battles=BATTLES):
    with tempfile.TemporaryDirectory() as folder:
        release = release or checked_out(folder)
        runs = [(run_under(release, battles), run_under(HERE, battles)) for _ in range(RUNS)]
    (before, old_choices), (now, choices) = map(max, zip(*runs, strict=True))
    print(f"{battles} battles, {len(choices):,} choices, in CPU time with the play between them; the best of {RUNS}.")
    print(f"Release {before:,.0f} choices a second; now {now:,.0f}: {now / before:.2f}x (target: at least 2x)")
    print("Every choice is the same." if choices == old_choices else "The choices differ: see bench_lab_opponent.py.")


if __name__ == "__main__":
    play(int(sys.argv[2])) if sys.argv[1:2] == ["--play"] else main(*sys.argv[1:])
