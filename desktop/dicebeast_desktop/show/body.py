"""A body outline with its wounds, facing the viewer."""

from collections.abc import Iterator

from dicebeast.battle.view_model import BodyPart
from dicebeast_desktop.show.colours import darker
from dicebeast_desktop.show.drawing import Fill, Group, Shape, Stroke
from dicebeast_desktop.show.geometry import Box, Matrix, ellipse, line
from dicebeast_desktop.show.palette import BOARD, INK, tone
from dicebeast_desktop.show.pieces import cross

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
_WOUNDS = {"light": BOARD.accent, "heavy": tone("burn"), "deadly": BOARD.bad}


def injuries(body: tuple[BodyPart, ...]) -> str:
    lines = []
    for part in body:
        harm = [f"{wound} wound" for wound in part.wounds] + ["useless"] * part.useless
        if harm:
            lines.append(f"{part.name.capitalize()}: {', '.join(harm)}")
    return "\n".join(lines) or "No wounds"


def outline(box: Box, body: tuple[BodyPart, ...]) -> list[Shape]:
    """A body with its wounds. A wound is one to three dots, by how bad it is; a useless part is crossed out."""
    return [Group(tuple(_parts(body)), Matrix(box.h / HEIGHT, 0, 0, box.h / HEIGHT, box.x, box.y))]


def _parts(body: tuple[BodyPart, ...]) -> Iterator[Shape]:
    parts = {part.name: part for part in body}
    for name, (x1, y1, x2, y2, thickness) in _PARTS.items():
        part, limb = parts.get(name, BodyPart(name)), line((x1, y1), (x2, y2))
        ranks = [list(_WOUNDS).index(wound) + 1 for wound in part.wounds]
        yield Stroke(limb, BOARD.window, thickness + 2.5)
        yield Stroke(limb, [darker(BOARD.muted, 0.3), *_WOUNDS.values()][max(ranks, default=0)], thickness)
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        if part.useless:
            for colour, width in ((BOARD.window, 4.5), (BOARD.text, 2)):
                yield from cross(Box.around(x, y, 8, 8), colour, width)
            continue
        for row, rank in enumerate(ranks):
            down = min(5.4, 19 / len(ranks)) * (row - (len(ranks) - 1) / 2)
            for dot in range(rank):
                yield Fill(ellipse(x + 4.6 * (dot - (rank - 1) / 2), y + down, 1.9), INK)
