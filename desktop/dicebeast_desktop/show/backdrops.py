"""The eight backdrops. They are paintings, so their colours are their own and not the theme's."""

from collections.abc import Callable
from functools import lru_cache

from dicebeast_desktop.show.colours import faded
from dicebeast_desktop.show.drawing import Drawing, Picture
from dicebeast_desktop.show.geometry import Box
from dicebeast_desktop.show.scenery import HEIGHT, LINE, Scenery


def _dusk(s: Scenery) -> None:
    s.wash(0, LINE, "#1a2050", "#493a7a", "#b5608a", "#ffb27a")
    s.specks(80, 0, 26, 0.22, "#ffffff")
    s.sun(s.width / 2, 36, 6, "#ffe2a8")
    s.block(0, LINE - 1, s.width, 6, "#27304f")
    s.peaks(19, "#74508a")
    s.peaks(11, "#4a3c72")
    s.pines(LINE + 2, 8, "#27304f", 4)
    s.hills(LINE + 3, 4, 22, "#356058", "#14292f")
    s.patches("#7fb58c", 0.07)
    s.tufts("#35625a")
    s.specks(22, LINE, 85, 0.3, "#ffe9a0")


def _meadow(s: Scenery) -> None:
    s.wash(0, LINE + 2, "#3f8fdc", "#86c4f0", "#dff2f6")
    s.sun(s.width * 0.55, 18, 4.5, "#fff8d6")
    s.clouds(18, 35, "#f6fbff")
    s.hills(LINE - 2, 13, 17, "#8fc0b4", "#8fc0b4")
    s.hills(LINE + 1, 9, 24, "#74b27a", "#4c9160")
    for x in s.along(9, 34):
        size = s.between(2, 3.4)
        s.block(x - 0.4, LINE - 3, 0.8, 6, "#5d4a3a")
        for dx, dy, colour in ((-0.6, 0, "#37794f"), (0.6, 0, "#37794f"), (0, -0.6, "#47925b")):
            s.oval(x + dx * size, LINE - 1.5 - size + dy * size, size, size * 0.9, colour)
    s.hills(LINE + 4, 4, 30, "#86c067", "#33744a")
    s.patches("#e4f59a", 0.1)
    s.tufts("#4a8f4d")
    for petal in ("#ffffff", "#ffe06b", "#ffb0cf"):
        s.specks(26, LINE + 8, HEIGHT, 0.45, petal)


def _forest(s: Scenery) -> None:
    s.wash(0, LINE + 4, "#17423c", "#4f9470", "#b4dc9a")
    for colour, thick, gap in (("#619d78", 1.2, 7), ("#3d7560", 2.2, 13), ("#234a41", 4, 27)):
        for x in s.along(gap * 0.6, gap * 1.5):
            s.shape(
                colour, (x, 0), (x + thick, 0), (x + thick * 1.1, 45), (x + thick * 1.8, 55), (x - thick, 55), (x, 45)
            )
            fork = s.between(20, 34)
            s.shape(colour, (x + 0.2, fork), (x - 9, fork - 14), (x + 0.2, fork - thick * 1.3))
    for colour, low in (("#24604a", 13), ("#153d35", 5)):
        for x in s.along(5, 10):
            s.oval(x, s.between(low - 6, low), 9, 7, colour)
    for x in s.along(4, 11):
        s.oval(x, LINE + 2, s.between(4, 7), s.between(2.5, 6), "#2b6247")
    s.hills(LINE + 4, 3, 18, "#48794a", "#16302a")
    s.patches("#d8f08a", 0.08)
    s.tufts("#356443")
    for share in (0.45, 0.58, 0.74):
        s.beam(s.width * share, s.width * share - 26, 8, "#f4ffc0")
    s.specks(30, 20, 75, 0.3, "#f4ffc0")


def _shore(s: Scenery) -> None:
    s.wash(0, 42, "#3d8fd6", "#8fd0ee", "#ffeed2")
    s.sun(s.width * 0.47, 22, 4.5, "#fffbe2")
    s.clouds(22, 34, "#fdfdff")
    for share, wide in ((0.1, 20), (0.2, 11), (0.88, 14)):
        s.oval(s.width * share, 42, wide, wide * 0.33, "#5f9fa6")
    s.wash(41, 62, "#2476b4", "#35b1c8", "#9ae6d8")
    for x, y, size in s.scatter(70, 42, 53):
        s.oval(x, y, 2.2 * size, 0.14, faded("#ffffff", 0.55))
    s.hills(57, 4, 11, "#f4fdfb", "#f4fdfb")
    s.hills(58.8, 3, 14, "#c9b083", "#c9b083")
    s.hills(60.5, 3, 19, "#ecd6a2", "#b8925e")
    s.patches("#8a6438", 0.07, 64)
    s.specks(50, 63, HEIGHT, 0.45, "#fff3e2")


def _cave(s: Scenery) -> None:
    s.wash(0, LINE + 4, "#120f26", "#262350", "#35477a")
    s.glow(s.width / 2, 42, 55, "#62c8e8", 0.45)
    for colour, reach in (("#2f3263", 30), ("#1b1a3b", 19)):
        for x in s.along(5, 13):
            wide = s.between(3, 6)
            s.shape(colour, (x - wide, 0), (x, reach * s.between(0.5, 1.2)), (x + wide, 0))
            s.shape(
                colour, (x, LINE + 4), (x + wide * 0.8, LINE - reach * s.between(0, 0.55)), (x + wide * 2, LINE + 4)
            )
    s.hills(LINE + 4, 4, 9, "#454670", "#17162c")
    for index, x in enumerate(s.along(16, 34)):
        colour, y = ("#7fe6f2", "#d59cff")[index % 2], LINE + s.between(3, 6)
        s.glow(x, y - 3, 13, colour, 0.4)
        for lean, tall in ((-3.2, 4.5), (3, 5.5), (0, 8.5)):
            tip, side = (x + lean, y - tall), x + lean * 0.75
            s.shape(colour, (x - 0.8, y), (side - 1.3, y - tall * 0.7), tip, (side + 1.3, y - tall * 0.7), (x + 0.8, y))
            s.shape(faded("#1b1a3b", 0.3), (x, y), tip, (side + 1.3, y - tall * 0.7), (x + 0.8, y))
    s.patches("#8fb0f0", 0.06)
    s.specks(30, 15, 70, 0.25, "#a9f0ff")


def _city(s: Scenery) -> None:
    s.wash(0, LINE + 2, "#111738", "#35377a", "#c8709a")
    s.specks(50, 0, 22, 0.2, "#ffffff")
    s.sun(s.width * 0.54, 16, 3.6, "#f2f0ff")
    for colour, most, lit in (("#4a4380", 29, 0.3), ("#222548", 19, 0.9)):
        for x in s.along(7, 12):
            tall, columns = s.between(most * 0.4, most), int(s.between(3, 6))
            s.block(x, LINE - tall, columns * 1.8 + 1, tall + 2, colour)
            for window in range(columns * int(tall / 2.6)):
                if s.between(0, 1) < 0.42:
                    row, column = divmod(window, columns)
                    s.block(x + 1 + column * 1.8, LINE - tall + 1.4 + row * 2.6, 0.9, 1.2, faded("#ffd98a", lit))
    s.wash(LINE, HEIGHT + 1, "#4c4c70", "#1b1c30")
    seam = faded("#0d0e1c", 0.28)
    for step in range(8):
        s.block(0, LINE + step**1.9 * 1.15, s.width, 0.15 + step * 0.03, seam)
    for step in range(-14, 15):
        far, near = s.width / 2 + step * 9, s.width / 2 + step * 30
        s.shape(seam, (far, LINE), (far + 0.15, LINE), (near + 0.5, HEIGHT), (near, HEIGHT))
    for share in (0.04, 0.35, 0.65, 0.96):
        s.block(s.width * share - 0.3, LINE - 12, 0.6, 15, "#14162b")
        s.sun(s.width * share, LINE - 12, 1.3, "#ffe6b0")


def _snow(s: Scenery) -> None:
    s.wash(0, LINE + 2, "#2f4a8c", "#7fa3d8", "#f6dfe4")
    s.glow(s.width / 2, 34, 45, "#fff1e0", 0.5)
    s.peaks(29, "#8499c8", "#f4f8ff")
    s.peaks(15, "#677fb2", "#e3ecfb")
    s.hills(LINE + 1, 4, 15, "#c4d5ee", "#c4d5ee")
    s.pines(LINE + 3, 12, "#2f5568", 8)
    s.hills(LINE + 5, 4, 26, "#e6effb", "#819cca")
    s.patches("#5673b0", 0.1)
    s.specks(150, 0, HEIGHT, 0.42, "#ffffff")


def _arena(s: Scenery) -> None:
    s.wash(0, LINE, "#0d1026", "#2a2f5c")
    for row in range(9):
        y = 17 + row * 3.3
        for x in s.along(2.2, 3.4):
            shirt = ("#e8746b", "#6fb0f0", "#f2cf6b", "#8fdca8", "#c9a0f0")[int(s.between(0, 4.99))]
            s.oval(x, y + 1.4, 1.05, 1.1, faded(shirt, 0.14 + row * 0.045))
            s.oval(x, y - 0.2, 0.6, 0.6, faded("#f0d2b8", 0.14 + row * 0.045))
        s.block(0, y + 1.8, s.width, 0.9, "#191d3e")
    s.wash(45.5, LINE + 2, "#39427e", "#20264f")
    s.block(0, 45.3, s.width, 0.5, "#ffc857")
    for index, x in enumerate(s.along(9, 9)):
        s.shape(("#ffc857", "#e8746b")[index % 2], (x, 45.8), (x + 4, 45.8), (x + 2, 49.4))
    s.wash(LINE + 1, HEIGHT + 1, "#b08a62", "#523c33")
    for size, colour in ((1, "#e9d9bd"), (0.988, "#98724f"), (0.33, "#d8c3a0"), (0.32, "#8c6748")):
        s.oval(s.width / 2, 76, s.width * 0.49 * size, 21 * size, colour)
    for share in (0.17, 0.39, 0.61, 0.83):
        s.beam(s.width * share, s.width * (0.2 if share < 0.5 else 0.8), 20, "#fff4d6")


_PAINTERS: dict[str, Callable[[Scenery], None]] = {
    "dusk": _dusk,
    "meadow": _meadow,
    "forest": _forest,
    "shore": _shore,
    "cave": _cave,
    "city": _city,
    "snow": _snow,
    "arena": _arena,
}


@lru_cache(maxsize=12)
def backdrop(name: str, shape: float, picture: str = "") -> Drawing:
    """A backdrop that is `shape` times as wide as it is high, or a user's picture in its place."""
    box = Box(0, 0, HEIGHT * shape, HEIGHT)
    scenery = Scenery(box.w)
    if picture:
        scenery.block(*box.grown(1), "#0b0d18")
        scenery.shapes.append(Picture(picture, box, cover=True))
    else:
        _PAINTERS[name](scenery)
    scenery.wash(72, HEIGHT + 1, faded("#0b0d18", 0), faded("#0b0d18", 0.3))
    return Drawing(box, tuple(scenery.shapes))
