"""The careful computer's choices a second in Energy's starter battle, against the release's (target: at least 2x).

Usage: bench_choices.py [RELEASE [BATTLES]]. RELEASE is a checkout of 0.1.0; with none, it is taken from git.
"""

import os
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from dicebeast import Campaign, Encounter, load_system
from dicebeast.lab import trial

RELEASE, BATTLES = "59a8e55", 200
HERE = Path(__file__).parents[2]


def play():
    """Plays each battle whose number it reads. It runs under either version, and starts with nothing remembered."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DICEBEAST_DATA"] = folder
        with Campaign.create(Path(folder) / "bench.dicebeast", load_system("energy")) as campaign:
            setup = campaign.battles.start(campaign.get(Encounter, "first-battle")).setup
    plan = trial.Plan(levels=("careful", "careful"))
    make = getattr(trial, "Simulator", None) or trial.Arena
    make(trial.Trial("energy", setup, plan)).play(-1)  # whatever is imported on first use is not timed
    simulator = make(trial.Trial("energy", setup, plan))
    choices, choose = [], simulator._computer.choose

    def counted(*arguments):
        choices.append(choose(*arguments))
        return choices[-1]

    simulator._computer.choose = counted
    for number in sys.stdin:
        started = time.process_time()
        simulator.play(int(number))
        print(len(choices), time.process_time() - started, flush=True)
        choices.clear()


def player_under(checkout):
    paths = os.pathsep.join(str(Path(checkout, package)) for package in ("engine", "resources"))
    command, environment = [sys.executable, __file__, "--play"], os.environ | {"PYTHONPATH": paths}
    return subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def choices_and_seconds(player, number):
    print(number, file=player.stdin, flush=True)
    return tuple(map(float, player.stdout.readline().split()))


def checked_out(folder):
    archive = Path(folder, "release.zip")
    subprocess.run(["git", "archive", "-o", archive, RELEASE, "engine", "resources"], cwd=HERE, check=True)
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder)
    return folder


def main(release="", battles=BATTLES):
    with (
        tempfile.TemporaryDirectory() as folder,
        player_under(release or checked_out(folder)) as old,
        player_under(HERE) as new,
    ):
        # They take turns, so that a busy moment slows them alike.
        laps = [(*choices_and_seconds(old, n), *choices_and_seconds(new, n)) for n in range(int(battles))]
    print("Choices a second of CPU time, with the play between them. The target is 2x.")
    for count in (len(laps) // 4, len(laps) // 2, len(laps)):
        old_choices, old_seconds, choices, seconds = map(sum, zip(*laps[:count], strict=True))
        before, now = old_choices / old_seconds, choices / seconds
        print(f"The first {count:4} battles: release {before:6,.0f}, now {now:6,.0f}, {now / before:.2f}x")


if __name__ == "__main__":
    play() if sys.argv[1:] == ["--play"] else main(*sys.argv[1:])
