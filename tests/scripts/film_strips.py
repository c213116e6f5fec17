"""Film strips of moves in both players, with no captions, to be looked at.

python tests/scripts/film_strips.py FOLDER [--browser] [--moves "Surf,Bite"]
"""

import argparse
import os
import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication

from dicebeast.battle.events import Event, Kind, Verdict
from dicebeast.battle.view_model import BattleView, Card, look_of
from dicebeast.content.library import load_library
from dicebeast.dice.rolls import Request, Roll
from dicebeast.systems import load_system
from dicebeast_desktop.show.pacing import at_rest, following
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.writer import write_script
from dicebeast_desktop.widgets.theme import apply_theme
from helpers.window.players import browser_with_player, in_the_browser, in_the_window

MOVES = (
    "Volt Tackle,Thunder Wave,Thunderbolt,Thunder,Fire Punch,Crunch,Dragon Claw,Flamethrower,Ice Beam,Shadow Ball,"
    "Razor Leaf,Surf,Earthquake,Rock Slide,Poison Powder,Giga Drain,Swords Dance,Hurricane,Body Slam,Vine Whip,"
    "Stone Edge,Explosion,Drill Peck,Flame Wheel,Low Kick,Protect,Hydro Pump,Psychic"
)
MOMENTS = (-0.45, -0.17, 0.05, 0.22, 0.45)  # seconds from the blow
WIDTH, HEIGHT, ROWS = 400, 225, 7
BACKDROPS = ("meadow", "dusk", "cave", "shore", "arena", "snow", "forest")


def steps(names):
    """Each move's name, the script of its use, and when it lands."""
    library = list(load_library(load_system("same"), "modern"))
    for number, name in enumerate(names):
        move = next(record for record in library if record.kind == "move" and record.name == name)
        species = [record for record in library if record.kind == "species"]
        user = next(each for each in species if move.type in each.types and each.stage)
        pair = enumerate((user, species[20 + 7 * number]))
        cards = tuple(Card(i, i, each.name, look_of(each), "active", 0, 20, 20, "20 / 20") for i, each in pair)
        before = BattleView(1, ("Home", "Away"), (1, 1), cards, BACKDROPS[number % len(BACKDROPS)])
        animation, after = move.shown_as(), before
        target = int(animation.name not in ("aura", "shield"))
        events = [Event(Kind.ACT, "", 0, target, tone=move.type, animation=animation)]
        if target:
            events.append(Event(Kind.ROLL, roll=Roll(Request(0, "To hit", 20), (14,)), verdict=Verdict(True, 6)))
        if move.damaging:
            events.append(Event(Kind.HURT, target=1, amount=7, hp=13))
            after = replace(before, cards=(cards[0], replace(cards[1], hp=13, hp_text="13 / 20")))
        else:
            events.append(Event(Kind.CONDITION, target=target))
        timeline = following(at_rest(before), events, after)
        yield name, write_script(timeline, Staging()), timeline.beats[-1].at


def save_strips(folder, title, names, frames_of):
    every = list(steps(names))
    for page, first in enumerate(range(0, len(every), ROWS), 1):
        strips = every[first : first + ROWS]
        sheet = QImage((WIDTH + 2) * len(MOMENTS), (HEIGHT + 2) * len(strips), QImage.Format.Format_RGB32)
        sheet.fill(QColor("black"))
        with QPainter(sheet) as painter:
            for row, (_, script, lands) in enumerate(strips):
                for column, frame in enumerate(
                    frames_of(script, [lands + moment for moment in MOMENTS], (WIDTH, HEIGHT))
                ):
                    painter.drawImage(column * (WIDTH + 2), row * (HEIGHT + 2), frame)
        sheet.save(str(folder / f"{title}-{page}.png"))
        print(f"{title}-{page}.png:", ", ".join(name for name, _, _ in strips))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--browser", action="store_true", help="film the browser's player too")
    parser.add_argument("--moves", default=MOVES)
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    apply_theme(application := QApplication([]))
    options.folder.mkdir(parents=True, exist_ok=True)
    save_strips(options.folder, "window", options.moves.split(","), in_the_window)
    if options.browser:
        with tempfile.TemporaryDirectory() as profile, browser_with_player(profile) as browser:
            save_strips(options.folder, "browser", options.moves.split(","), partial(in_the_browser, browser))
