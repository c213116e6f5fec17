"""Frame times at 1920 x 1080, and CPU at rest. Target: each 95th percentile at most 0.7x that of 0.1.0.

python tests/benchmarks/bench_board.py [CHECKOUT OF 0.1.0]
"""

import json
import os
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from dicebeast.battle.events import Event, Kind
from dicebeast.battle.state import ACTIVE, BENCH

if "animation" in Event._fields:
    from dicebeast.battle.view_model import BattleView, Card, Look
    from dicebeast.content.animations import Animation
    from dicebeast.dice.rolls import Request, Roll
    from dicebeast_desktop.scene.board import Board
    from dicebeast_desktop.widgets.theme import apply_theme
else:  # 0.1.0, which has one look for every move
    from dicebeast.battle.view import BattleView, Card, Look
    from dicebeast_desktop.board import Board
    from dicebeast_desktop.theme import apply_theme

    from dicebeast.battle.events import Request, Roll

    Animation = None

HERE, RUNS = Path(__file__).parents[2], 3
TEN_DICE = Roll(Request(0, "Damage", 20, 10), tuple(range(1, 11)))
BOARDS = {"1 a side": (1, None), "6 a side": (6, None), "on a key colour": (1, "#ff00ff")}


def opening(each_side):
    """The last card is Home's reserve."""
    cards = [
        Card(i, i % 2, f"Beast {i}", Look(i, i, ("Fire",)), ACTIVE, i // 2, 9, 9, "9 / 9")
        for i in range(2 * each_side + 1)
    ]
    cards[-1] = replace(cards[-1], place=BENCH, slot=0)
    return BattleView(1, ("Home", "Away"), (each_side, each_side), tuple(cards))


def steps(view):
    """Each step's name, its events and the view after it."""
    lead, *others, reserve = view.cards
    attack = (
        Event(Kind.ACT, "{actor} attacks", 0, 1, tone="Fire"),
        Event(Kind.ROLL, roll=TEN_DICE),
        Event(Kind.HURT, "{target} is hit", target=1, amount=4, hp=5),
    )
    for name, animation in (("ten dice", ("projectile", 2)), ("ten dice, mightiest stream", ("stream", 3))):
        if Animation:
            attack = (attack[0]._replace(animation=Animation(*animation, "Fire")), *attack[1:])
        yield name, attack, view
    faint = [Event(Kind.FAINT, "{target} faints", target=lead.id)]
    yield "a faint", faint, replace(view, cards=(replace(lead, place=BENCH, able=False), *others, reserve))
    switch = Event(Kind.LEAVE, "{target} leaves", target=0), Event(Kind.ENTER, "{target} enters", target=reserve.id)
    yield "a switch", switch, replace(view, cards=(replace(lead, place=BENCH), *others, replace(reserve, place=ACTIVE)))


def measure(app, each_side, key):
    """The CPU of each frame by step, the first of which also writes the script; and that of a second at rest."""
    view, frames = opening(each_side), {}
    board = Board()
    board.resize(1920, 1080)
    board.set_key_colour(key and QColor(key))
    board.set_speed(1e-9)  # this loop moves the clock, not the board's timer
    board.show()
    for name, events, after in steps(view):
        frames[name] = times = []
        for _ in range(2):
            board.show_view(view, [TEN_DICE])
            app.processEvents()
            cpu = time.process_time()
            board.play(events, after)
            while board.busy:
                board.advance(1 / 60)
                app.processEvents()
                times.append(-cpu + (cpu := time.process_time()))
    loop, cpu = QEventLoop(), time.process_time()
    QTimer.singleShot(1000, loop.quit)
    loop.exec()
    board.close()
    return frames, time.process_time() - cpu


def measured_in(checkout, board):
    paths = os.pathsep.join(str(checkout / part) for part in ("engine", "desktop", "resources"))
    settings = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "PYTHONPATH": paths}
    return json.loads(subprocess.check_output([sys.executable, __file__, "--one", board], env=settings))


def slow(times):
    return quantiles(times, n=20)[-1] * 1000


def best(runs):
    runs = list(runs)
    return {name: min((run[name] for run in runs), key=slow) for name in runs[0]}


def compare(release):
    for board in BOARDS:
        # In turn, and the best of each, since a busy machine slows whichever happens to be running.
        runs = [[measured_in(tree, board) for tree in (HERE, release) if tree] for _ in range(RUNS)]
        ours, rest = best(run[0][0] for run in runs), min(run[0][1] for run in runs)
        theirs = best(run[1][0] for run in runs) if release else {}
        print(f"{board}: {rest * 1000:.1f} ms of CPU in a second at rest")
        for name, times in ours.items():
            against = f", {slow(times) / slow(theirs[name]):.2f}x 0.1.0's {slow(theirs[name]):.1f}" if theirs else ""
            print(f"  {name}: median {median(times) * 1000:.1f} ms, 95th percentile {slow(times):.1f} ms{against}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--one"]:
        apply_theme(application := QApplication([]))
        print(json.dumps(measure(application, *BOARDS[sys.argv[2]])))
    else:
        compare(Path(sys.argv[1]) if sys.argv[1:] else None)
