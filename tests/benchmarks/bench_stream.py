"""The stream's three targets: frame time with the Stage open, the delay to the overlay, and memory over a long day."""

import gc
import os
import random
import sys
import tempfile
import threading
import time
from pathlib import Path
from queue import SimpleQueue
from statistics import median, quantiles

import psutil
from PySide6.QtWidgets import QApplication

sys.path.insert(0, str(Path(__file__).parents[1]))

from dicebeast.battle.rulings import SetHp
from dicebeast.campaign.campaign import Campaign
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.systems import load_system
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.board import Board
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.widgets.theme import apply_theme
from helpers.battles.starters import random_step
from helpers.window.clicks import settle
from helpers.window.stream import ask, go_on_air, next_frame, show

FROZEN = 1e-9  # these loops move the clock, not the boards' timers


def spread(times):
    return f"median {median(times) * 1000:.1f} ms, 95th percentile {quantiles(times, n=20)[-1] * 1000:.1f} ms"


def start_battle(controller, seed):
    controller.settings.speed = 0.0
    controller.show_battle(
        controller.campaign.battles.start(controller.campaign.get(Encounter, FIRST_BATTLE), seed=str(seed))
    )
    settle()


def frames(controller, stream, background):
    controller.settings.background = background
    start_battle(controller, 1)
    board, rng, times = Board(), random.Random(1), []
    board.resize(1920, 1080)
    board.set_speed(FROZEN)
    board.show_view(controller.battle.view)
    board.show()
    controller.settings.speed = FROZEN
    settle()
    while len(times) < 1200 and not controller.battle.state.outcome:
        step = random_step(controller.battle, rng)
        show(controller, step)
        board.play(step.events, controller.battle.view)
        while board.busy:
            wall, cpu = time.perf_counter(), time.process_time()
            board.advance(1 / 60)
            stream.audience.board.advance(1 / 60)
            settle()
            times.append((time.perf_counter() - wall, time.process_time() - cpu))
    board.close()
    for clock, each in zip(("wall", "CPU"), zip(*times, strict=True), strict=True):
        print(f"Board and Stage at 1080p, {background or 'backdrop'}, {clock}: {spread(each)} (target: under 25 ms)")


def delay(controller, stream):
    """From a step's being shown to a viewer's having read its frame, while another viewer has stalled."""
    start_battle(controller, 1)
    stalled, events, arrivals = (
        ask(stream.overlay.address("events")),
        ask(stream.overlay.address("events")),
        SimpleQueue(),
    )
    next_frame(events)

    def watch():
        for _ in range(200):
            next_frame(events)
            arrivals.put(time.perf_counter())

    threading.Thread(target=watch, daemon=True).start()
    times = []
    for number in range(200):
        step = controller.battle.take(SetHp(0, hp=1 + number % 5))
        start = time.perf_counter()
        show(controller, step)
        settle()
        times.append(arrivals.get(timeout=5) - start)
    print(f"An event reaches a viewer: {spread(times)}, worst {max(times) * 1000:.1f} ms (target: under 100 ms)")
    stalled.close()
    events.close()


def memory(controller):
    rng, sizes, blocks = random.Random(1), [], []
    for number in range(1, 5001):
        if controller.battle.state.outcome:
            start_battle(controller, number)
        show(controller, random_step(controller.battle, rng))
        if number % 1000 == 0:
            gc.collect()
            sizes.append(f"{psutil.Process().memory_info().rss / 1e6:.1f}")
            blocks.append(f"{sys.getallocatedblocks() // 1000}")
    print(f"Memory after each 1,000 steps: {', '.join(sizes)} MB (target: flat)")
    # Resident memory also counts what the allocator keeps of freed pictures. A leak of objects would show here.
    print(f"Python's live blocks: {', '.join(blocks)} thousand")


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    apply_theme(QApplication([]))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DICEBEAST_DATA"] = folder
        with Campaign.create(Path(folder, "Bench.dicebeast"), load_system("energy")) as campaign:
            controller = CampaignController(campaign, Settings(Path(folder, "settings.ini")))
            controller.settings.stage_size, controller.settings.muted = "1080p", True
            stream = go_on_air(controller)
            try:
                stream.stage.open()
                frames(controller, stream, "")
                frames(controller, stream, "Magenta")
                controller.settings.background = ""
                delay(controller, stream)
                memory(controller)
            finally:
                controller.closing.emit()
                controller.settings.store.sync()
