"""Frame times at 1920 x 1080 for ten dice, a faint and a switch (target: 95th percentile under 16 ms); CPU at rest."""

import os
import time
from dataclasses import replace
from statistics import median, quantiles

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from dicebeast.battle.events import Event, Kind
from dicebeast.battle.state import ACTIVE, BENCH
from dicebeast.battle.view_model import BattleView, Card, Look
from dicebeast.dice.rolls import Request, Roll
from dicebeast_desktop.scene.board import Board
from dicebeast_desktop.widgets.theme import apply_theme

TEN_DICE = Roll(Request(0, "Damage", 20, 10), tuple(range(1, 11)))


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
    yield "ten dice", attack, view
    faint = [Event(Kind.FAINT, "{target} faints", target=lead.id)]
    yield "a faint", faint, replace(view, cards=(replace(lead, place=BENCH, able=False), *others, reserve))
    switch = Event(Kind.LEAVE, "{target} leaves", target=0), Event(Kind.ENTER, "{target} enters", target=reserve.id)
    yield "a switch", switch, replace(view, cards=(replace(lead, place=BENCH), *others, replace(reserve, place=ACTIVE)))


def figures(times):
    return f"median {median(times) * 1000:.1f} ms, 95th percentile {quantiles(times, n=20)[-1] * 1000:.1f} ms"


def measure(app, each_side, key=None):
    print(f"{each_side} a side{', on a key colour' if key else ''}")
    view = opening(each_side)
    board = Board()
    board.resize(1920, 1080)
    board.set_key_colour(key)
    board.set_speed(1e-9)  # this loop moves the clock, not the board's timer
    board.show()
    for name, events, after in steps(view):
        walls, cpus, rolling = [], [], []
        for _ in range(3):
            board.show_view(view, [TEN_DICE])
            app.processEvents()
            board.play(events, after)
            while board.busy:
                wall, cpu = time.perf_counter(), time.process_time()
                board.advance(1 / 60)
                app.processEvents()
                walls.append(time.perf_counter() - wall)
                cpus.append(time.process_time() - cpu)
                if not all(landed for _, landed in board.dice):
                    rolling.append(cpus[-1])
        print(f"  {name}: wall {figures(walls)}; CPU {figures(cpus)}")
        if rolling:
            print(f"    while they are in the air: CPU {figures(rolling)}")
    loop, cpu = QEventLoop(), time.process_time()
    QTimer.singleShot(1000, loop.quit)
    loop.exec()
    print(f"  at rest: {(time.process_time() - cpu) * 1000:.1f} ms of CPU in a second")
    board.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    apply_theme(application)
    measure(application, 1)
    measure(application, 6)
    measure(application, 1, QColor("#ff00ff"))
