"""Draws a sheet of portraits, for judging them by eye."""

import argparse
from pathlib import Path
from typing import get_args

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication

from dicebeast.battle.view_model import Look, look_of
from dicebeast.content.library import load_library
from dicebeast.content.records import Calling, Species
from dicebeast.systems import load_system
from dicebeast_desktop.scene.portraits import portrait
from dicebeast_desktop.show.portraits import Face
from dicebeast_desktop.widgets import theme

LINES = (
    "quadruped Fire", "biped Fighting", "bird Flying", "fish Water", "serpent Poison", "bug Bug", "blob Fairy",
    "plant Grass", "spirit Ghost", "golem Rock", "dragon Dragon", "shell Shore", "quadruped Electric",
    "biped Psychic", "quadruped Ice", "bird Dark", "golem Steel", "quadruped Wood", "bug Bug Venom", "biped Normal",
)  # fmt: skip
CAPTION = 18


def creatures(seed: int) -> list[tuple[str, Look]]:
    """Twenty evolution lines of three."""
    return [
        (line, Look(seed + 3 * index + stage, seed + index, tuple(line.split()[1:]), line.split()[0], stage))
        for index, line in enumerate(LINES)
        for stage in range(3)
    ]


def people(seed: int) -> list[tuple[str, Look]]:
    return [(body, Look(seed + index, seed + index, (), body)) for index, body in enumerate(get_args(Calling) * 4)]


def sheet(looks: list[tuple[str, Look]], size: int, columns: int, colours: theme.Colours, face: Face) -> QImage:
    rows = -(-len(looks) // columns)
    image = QImage(columns * size, rows * (size + CAPTION), QImage.Format.Format_RGB32)
    image.fill(QColor(colours.hover))
    with QPainter(image) as painter:
        painter.setFont(theme.font(12))
        painter.setPen(QColor(colours.muted))
        for index, (name, look) in enumerate(looks):
            x, y = index % columns * size, index // columns * (size + CAPTION)
            painter.drawPixmap(x, y, portrait(look, size, face=face))
            painter.drawText(QRect(x, y + size - 4, size, CAPTION), Qt.AlignmentFlag.AlignCenter, name)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the PNG to write")
    parser.add_argument("--people", action="store_true", help="people, not creatures")
    parser.add_argument(
        "--library", nargs=2, metavar=("RULES", "LIBRARY"), help="its species, without their other forms"
    )
    parser.add_argument("--count", type=int, default=60, help="how many of the library's species")
    parser.add_argument("--face", choices=get_args(Face), default="calm")
    parser.add_argument("--seed", type=int, default=0, help="for other creatures or people")
    parser.add_argument("--skip", type=int, default=0, help="how many of the library's species to pass over")
    parser.add_argument("--size", type=int, default=180)
    parser.add_argument("--columns", type=int, default=9)
    parser.add_argument("--light", action="store_true")
    asked = parser.parse_args()
    QApplication(["contact_sheet", "-platform", "offscreen"])
    if asked.library:
        species = load_library(load_system(asked.library[0]), asked.library[1]).all(Species)
        species = list({each.number or each.id: each for each in reversed(species)}.values())[::-1]
        looks = [(each.name, look_of(each)) for each in species[asked.skip : asked.skip + asked.count]]
    else:
        looks = people(asked.seed) if asked.people else creatures(asked.seed)
    sheet(looks, asked.size, asked.columns, theme.LIGHT if asked.light else theme.DARK, asked.face).save(str(asked.out))


if __name__ == "__main__":
    main()
