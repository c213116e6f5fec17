"""A body outline with its wounds, facing the viewer."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from dicebeast.battle.view_model import BodyPart
from dicebeast_desktop.scene.board.painting import cross_out, pen
from dicebeast_desktop.widgets import theme
from dicebeast_desktop.widgets.theme import BOARD, INK

WIDTH, HEIGHT = 56, 100

# Each part is a thick line: its ends and its thickness.
_PARTS = {
    "head": (28, 9, 28, 10, 17),
    "chest": (28, 30, 28, 33, 21),
    "abdomen": (27, 50, 29, 50, 17),
    "right arm": (12, 26, 6, 52, 9),
    "left arm": (44, 26, 50, 52, 9),
    "upper right leg": (21, 63, 20, 72, 11),
    "upper left leg": (35, 63, 36, 72, 11),
    "lower right leg": (19, 84, 18, 94, 10),
    "lower left leg": (37, 84, 38, 94, 10),
}
_WOUNDS = {"light": BOARD.accent, "heavy": theme.tone("burn").name(), "deadly": BOARD.bad}


def injuries(body: tuple[BodyPart, ...]) -> str:
    lines = []
    for part in body:
        harm = [f"{wound} wound" for wound in part.wounds] + ["useless"] * part.useless
        if harm:
            lines.append(f"{part.name.capitalize()}: {', '.join(harm)}")
    return "\n".join(lines) or "No wounds"


def draw_body(painter: QPainter, rect: QRectF, body: tuple[BodyPart, ...]) -> None:
    """Draws the outline. A wound is one to three dots, by how bad it is; a useless part is crossed out."""
    painter.scale(rect.height() / HEIGHT, rect.height() / HEIGHT)
    parts = {part.name: part for part in body}
    for name, (x1, y1, x2, y2, thickness) in _PARTS.items():
        part, line = parts.get(name, BodyPart(name)), QLineF(x1, y1, x2, y2)
        ranks = [list(_WOUNDS).index(wound) + 1 for wound in part.wounds]
        worst = max(ranks, default=0)
        painter.setPen(pen(BOARD.window, thickness + 2.5))
        painter.drawLine(line)
        painter.setPen(pen([QColor(BOARD.muted).darker(140).name(), *_WOUNDS.values()][worst], thickness))
        painter.drawLine(line)
        middle = line.center()
        if part.useless:
            for colour, width in ((BOARD.window, 4.5), (BOARD.text, 2)):
                cross_out(painter, QRectF(middle.x() - 4, middle.y() - 4, 8, 8), colour, width)
            continue
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(INK))
        for row, rank in enumerate(ranks):
            down = min(5.4, 19 / len(ranks)) * (row - (len(ranks) - 1) / 2)
            for dot in range(rank):
                painter.drawEllipse(middle + QPointF(4.6 * (dot - (rank - 1) / 2), down), 1.9, 1.9)
