"""The larger pictures of moves, in a type's colours. Most are about 100 across, and point right."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import sin
from random import Random

from dicebeast_desktop.show.colours import faded, mix
from dicebeast_desktop.show.drawing import Drawing, Fill, Group, Linear, Paint, Radial, Shape, Stroke
from dicebeast_desktop.show.elements import Element, halo, particle_shapes, star
from dicebeast_desktop.show.geometry import Box, Matrix, Path, ellipse, joined, line, polygon, rectangle, smooth

Prop = Callable[[Element], Drawing]
BEAM_LENGTH = 200
_SQUARE = Box(-50, -50, 100, 100)
_WHITE = "#ffffff"


def prop(box: Box = _SQUARE) -> Callable[[Callable[[Element], Iterable[Shape]]], Prop]:
    """Makes a function that gives shapes into one that gives their drawing, once for each element."""
    return lambda shapes: lru_cache(maxsize=24)(lambda element: Drawing(box, tuple(shapes(element))))


def outlined(path: Path, paint: Paint, edge: str, width: float = 4) -> tuple[Shape, Shape]:
    return Stroke(path, edge, width), Fill(path, paint)


def _down(top: float, bottom: float, *colours: str) -> Linear:
    return Linear(0, top, 0, bottom, tuple((n / (len(colours) - 1), colour) for n, colour in enumerate(colours)))


@prop()
def glow(e: Element) -> Iterable[Shape]:
    yield halo(50, e.colour, 0.9)


@prop()
def orb(e: Element) -> Iterable[Shape]:
    if e.solid:
        yield Group(particle_shapes(e), Matrix(3.8, 0, 0, 3.8))
        return
    yield halo(50, e.colour, 1)
    yield from outlined(
        ellipse(0, 0, 29), Radial(-5, -6, 36, ((0, e.light), (0.55, e.colour), (1, e.dark))), e.light, 3
    )
    yield Group(particle_shapes(e), Matrix(1.7, 0, 0, 1.7))


@prop()
def impact(e: Element) -> Iterable[Shape]:
    yield from outlined(star(9, 47, 19), e.colour, e.dark, 2.5)
    yield Fill(star(9, 33, 13).mapped(Matrix().turned(20)), e.light)
    yield Fill(ellipse(0, 0, 10), _WHITE)


@prop()
def ring(e: Element) -> Iterable[Shape]:
    for colour, width in ((faded(e.dark, 0.5), 9), (e.colour, 6.5), (e.light, 2.2)):
        yield Stroke(ellipse(0, 0, 44), colour, width)


@prop()
def puff(e: Element) -> Iterable[Shape]:
    lumps = joined(ellipse(*lump) for lump in ((-22, 8, 22), (21, 9, 23), (-6, -15, 25), (17, -12, 18), (0, 17, 22)))
    yield Fill(
        lumps,
        Radial(-10, -18, 68, ((0, mix(e.colour, e.light, 0.7)), (0.5, e.colour), (1, mix(e.colour, e.dark, 0.6)))),
    )


@prop()
def fireball(e: Element) -> Iterable[Shape]:
    stops = (0, _WHITE), (0.3, e.light), (0.62, e.colour), (0.86, faded(e.dark, 0.8)), (1, faded(e.dark, 0))
    yield Fill(ellipse(0, 0, 50), Radial(0, 0, 50, stops))


@prop(Box(-100, -30, 100, 60))
def streaks(e: Element) -> Iterable[Shape]:
    fade = Linear(-100, 0, 0, 0, ((0, faded(e.colour, 0)), (0.6, faded(e.colour, 0.9)), (1, e.light)))
    for y, length in ((-24, 60), (-12, 92), (0, 75), (11, 100), (23, 66)):
        yield Fill(polygon((-length, y), (-8, y - 2.4), (0, y), (-8, y + 2.4)), fade)


@prop(Box(0, -22, BEAM_LENGTH, 44))
def beam(e: Element) -> Iterable[Shape]:
    clear = faded(e.colour, 0)
    body = _down(
        -22,
        22,
        clear,
        faded(e.colour, 0.55),
        e.colour,
        e.light,
        _WHITE,
        e.light,
        e.colour,
        faded(e.colour, 0.55),
        clear,
    )
    yield Fill(polygon((0, -8), (24, -22), (BEAM_LENGTH, -22), (BEAM_LENGTH, 22), (24, 22), (0, 8)), body)


@prop(Box(-6, -30, BEAM_LENGTH + 12, 60))
def lightning(e: Element) -> Iterable[Shape]:
    between = Random(3).uniform
    kinks = [(n * 20 + between(-6, 6), between(5, 17) * (-1) ** n) for n in range(1, 10)]
    forks = [line((x, y), (x + 9, y * 1.4), (x + 15, y * 0.9), (x + 26, y * 1.45)) for x, y in kinks[1:8:3]]
    main = line((0, 0), *kinks, (BEAM_LENGTH, 0))
    yield Stroke(joined([main, *forks]), faded(e.colour, 0.35), 9)
    yield from (Stroke(joined(forks), e.light, 1.6), Stroke(main, e.colour, 5.5), Stroke(main, _WHITE, 2.2))


@prop(Box(-32, -6, 64, 112))
def thunderbolt(e: Element) -> Iterable[Shape]:
    """A bolt of lightning that hangs from (0, 0)."""
    bolt = polygon(
        (-4, 0), (22, 0), (7, 27), (23, 25), (3, 58), (15, 56), (-4, 100), (-1, 68), (-15, 70), (-3, 39), (-20, 41)
    )
    yield Stroke(bolt, faded(e.colour, 0.35), 11)
    yield from outlined(bolt, _WHITE, e.colour, 5)


@prop(Box(-90, -102, 150, 108))
def wave(e: Element) -> Iterable[Shape]:
    crest = (-30, -40), (-10, -96), (36, -102), (58, -70), (46, -54), (46, -54), (36, -72), (16, -60), (20, -14)
    body = smooth((-90, 2), (-90, 2), *crest, (58, 2), (58, 2))
    yield Fill(body, _down(-100, 4, e.light, e.colour, e.colour, faded(e.dark, 0.75)))
    for shift in (0, 14, 28):
        yield Stroke(
            Path(
                "MC",
                (
                    (-58 + shift * 1.6, -8),
                    (-22 + shift, -26),
                    (-20 + shift * 0.8, -70 + shift),
                    (10 + shift * 0.2, -80 + shift),
                ),
            ),
            faded(e.light, 0.6),
            2,
        )
    foam = (
        (-6, -83, 6),
        (5, -91, 8),
        (19, -93, 8),
        (33, -90, 9),
        (44, -81, 9),
        (49, -69, 8),
        (47, -58, 5),
        (40, -3, 7),
        (51, -1, 5),
        (28, -2, 6),
    )
    yield Fill(joined(ellipse(*bubble) for bubble in foam), mix(e.light, _WHITE, 0.6))


@prop(Box(-50, -112, 100, 118))
def tornado(e: Element) -> Iterable[Shape]:
    for level in range(9):
        hoop = ellipse(7 * sin(level * 0.9), -3 - level * 12, 8 + level * 3.9, 4 + level * 0.7)
        yield from (Fill(hoop, faded(e.colour, 0.5)), Stroke(hoop, faded(e.dark, 0.55), 4), Stroke(hoop, e.light, 2))


@prop(Box(-26, -130, 52, 136))
def column(e: Element) -> Iterable[Shape]:
    if e.solid or e.shape in ("snowflake", "leaf"):
        yield from outlined(polygon((-21, 2), (-11, -60), (2, -126), (13, -52), (21, 2)), e.colour, e.dark)
        yield Fill(polygon((-21, 2), (-11, -60), (2, -126), (-2, 2)), faded(e.light, 0.6))
        return
    for wide, tall, colour in ((24, 130, e.colour), (13, 105, e.light)):
        tongue = smooth((-wide, 6), (-wide, -tall * 0.6), (0, -tall), (0, -tall), (wide, -tall * 0.6), (wide, 6))
        yield Fill(tongue, _down(-tall, 4, faded(colour, 0.3), colour, colour))


@prop(Box(0, -14, BEAM_LENGTH, 28))
def crack(e: Element) -> Iterable[Shape]:
    spine = [(n * 20, (3 + n * 7 % 5) * (-1) ** n * (n < 10)) for n in range(11)]
    gap = polygon(*((x, y - x / 50) for x, y in spine[:-1]), spine[-1], *((x, y + x / 50) for x, y in spine[-2::-1]))
    yield from outlined(gap, "#1d130b", e.light, 2)


@prop()
def barrier(e: Element) -> Iterable[Shape]:
    cell = star(3, 16, 16)
    for x, y in ((0, 0), (28, 0), (-28, 0), (14, 24.5), (-14, 24.5), (14, -24.5), (-14, -24.5)):
        yield from (Fill(cell.moved(x, y), faded(e.colour, 0.5)), Stroke(cell.moved(x, y), e.light, 2))


@prop()
def fist(e: Element) -> Iterable[Shape]:
    skin = _down(-34, 34, e.light, e.colour, e.colour)
    yield from outlined(rectangle(Box(-46, -18, 30, 36), 5), mix(e.colour, e.dark, 0.4), e.dark)
    yield from outlined(rectangle(Box(-26, -30, 54, 60), 16), skin, e.dark)
    for finger in range(4):
        yield from outlined(rectangle(Box(10, -32 + finger * 16, 32 - 2 * abs(finger - 1), 15), 7), skin, e.dark)
    yield from outlined(rectangle(Box(-14, -36, 36, 17), 8), skin, e.dark)


@prop()
def foot(e: Element) -> Iterable[Shape]:
    skin = _down(-46, 46, e.light, e.colour, e.colour)
    yield from outlined(smooth((-24, -24), (26, -28), (26, 4), (12, 18), (18, 48), (-18, 48), (-14, 14)), skin, e.dark)
    for x, y, radius in ((-19, -34, 9), (-2, -38, 6.5), (11, -36, 5.5), (22, -30, 5)):
        yield from outlined(ellipse(x, y, radius), skin, e.dark)


@prop(Box(-54, -36, 108, 62))
def jaw(e: Element) -> Iterable[Shape]:
    """The upper one."""
    for x, root, length in ((-37, -10, 30), (37, -10, 30), (-20, -18, 22), (20, -18, 22), (-7, -20, 20), (7, -20, 20)):
        yield from outlined(polygon((x - 7.5, root), (x * 0.94, root + length), (x + 7.5, root)), _WHITE, e.dark, 3)
    gum = Path("MQQZ", ((-51, 0), (0, -62), (51, 0), (0, -34), (-51, 0)))
    yield from outlined(gum, e.colour, e.dark)


@prop(Box(-2, -14, 124, 28))
def gash(e: Element) -> Iterable[Shape]:
    yield from outlined(Path("MQQZ", ((0, 6), (60, -26), (120, 6), (60, -4), (0, 6))), _WHITE, e.colour, 3.4)


@prop(Box(-104, -22, 108, 44))
def spike(e: Element) -> Iterable[Shape]:
    yield from outlined(
        smooth((0, 0), (0, 0), (-84, -20), (-100, -16), (-100, 16), (-84, 20)),
        _down(-18, 18, _WHITE, e.colour, e.dark),
        e.dark,
        3,
    )
    yield Stroke(joined(line((x, x * 0.2), (x - 9, (9 - x) * 0.2)) for x in (-22, -42, -62)), e.dark, 1.8)


@prop(Box(-6, -42, 162, 66))
def lash(e: Element) -> Iterable[Shape]:
    """A whip whose root is at (0, 0)."""
    cord = Path("MCLCZ", ((0, -4), (50, -74), (100, 30), (152, -22), (152, -22), (102, 38), (51, -62), (0, 4)))
    yield from outlined(cord, e.colour, e.dark, 3)
    yield Stroke(Path("MC", ((2, -1), (50.5, -68), (101, 34), (150, -21))), e.light, 1.2)


@prop(Box(-4, -84, 104, 150))
def sweep(e: Element) -> Iterable[Shape]:
    """The trail of something swung about (0, 0)."""
    trail = Path("MCCZ", ((30, -80), (104, -56), (112, 24), (72, 62), (88, 14), (80, -44), (30, -80)))
    yield Fill(trail, _down(-80, 62, faded(e.colour, 0), faded(e.light, 0.85), _WHITE))
