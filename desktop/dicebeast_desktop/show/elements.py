"""Each type's own colours and particle. A particle points right, and fits in a circle of radius 10."""

from functools import lru_cache
from math import cos, pi, sin, tau
from typing import Literal, NamedTuple

from dicebeast_desktop.show.colours import darker, faded, lighter
from dicebeast_desktop.show.drawing import Drawing, Fill, Radial, Shape, Stroke
from dicebeast_desktop.show.geometry import Box, Matrix, Path, ellipse, joined, line, polygon, smooth
from dicebeast_desktop.show.palette import tone


class Element(NamedTuple):
    """The look of one type."""

    shape: str
    colour: str
    light: str
    dark: str
    bearing: Literal["ahead", "upright", "spinning"] = "spinning"  # how its particles fly
    solid: bool = False  # it is matter, which does not glow


def star(points: int, outer: float, inner: float) -> Path:
    radii = [outer, inner] * points
    return polygon(*((r * sin(pi * n / points), -r * cos(pi * n / points)) for n, r in enumerate(radii)))


def _spokes(count: int, path: Path) -> Path:
    return joined(path.mapped(Matrix().turned(360 * n / count)) for n in range(count))


_FLAME = (0, 10), (-9, 7), (-7, -1), (-5, -5), (-5, -5), (-2, -1), (-2, -6), (2, -11), (2, -11), (3, -4), (9, 1), (7, 9)
_SPOKE = (0, 1.2), (5, 1.2), (7, 3.6), (7.4, 1.1)
_SHAPES = {
    "star": star(5, 10, 4.6),
    "flame": smooth(*_FLAME),
    "drop": smooth((-11, 0), (-11, 0), (2, 7), (10, 5), (10, -5), (2, -7)),
    "leaf": smooth((-10, 0), (-10, 0), (-3, 7), (5, 5), (11, 0), (11, 0), (3, -7), (-5, -5)),
    "bolt": polygon((11, -2), (-1, 7), (0, 1.5), (-11, 3), (2, -7), (1, -1.5)),
    "snowflake": _spokes(6, polygon(*_SPOKE, (10.5, 0), *((x, -y) for x, y in reversed(_SPOKE)))),
    "blow": star(8, 10.5, 5.5),
    "bubble": ellipse(0, 0, 8),
    "clod": smooth((9, -3), (8, 7), (0, 6), (-8, 8), (-9, -2), (-4, -4), (0, -9)),
    "feather": smooth((-11, 3), (-11, 3), (-4, -4), (6, -6), (11, -3), (11, -3), (6, 3), (2, 1), (2, 1), (1, 4)),
    "ring": joined([ellipse(0, 0, 9), ellipse(0, 0, 5.5, -5.5), ellipse(0, 0, 2.4)]),
    "wings": joined([ellipse(-5, -3, 5, 6), ellipse(5, -3, 5, 6), ellipse(0, 3, 3, 7)]),
    "stone": polygon((9, -3), (7, 6), (-3, 9), (-9, 2), (-6, -7), (3, -9)),
    "wisp": smooth((0, -11), (9, -7), (8, 3), (3, 7), (6, 11), (6, 11), (-4, 8), (-9, 2), (-8, -8)),
    "scale": polygon((11, 0), (-1, 7), (-10, 6), (-4, 0), (-10, -6), (-1, -7)),
    "crescent": smooth((-3, -10), (-3, -10), (10, -7), (10, 7), (-3, 10), (-3, 10), (3, 4), (3, -4)),
    "cog": polygon(*((r * cos(tau * n / 24), r * sin(tau * n / 24)) for n, r in enumerate([9.5, 9.5, 6.6, 6.6] * 6))),
    "heart": smooth((0, 10), (0, 10), (-11, 0), (-9, -9), (-2, -9), (0, -4), (0, -4), (2, -9), (9, -9), (11, 0)),
    "gem": polygon((10, 0), (0, 7), (-10, 0), (0, -7)),
    "arrow": polygon((9, 0), (0, 8), (0, 3), (-8, 3), (-8, -3), (0, -3), (0, -8)),
    "plus": _spokes(4, polygon((0, -3), (8, -3), (8, 3), (0, 3))),
    "sparkle": star(4, 10, 3.2),
}  # fmt: skip
_ELEMENTS = {
    "normal": Element("star", "#ffe9a8", "#ffffff", "#8a7440"),
    "fire": Element("flame", "#ff6a1f", "#ffe14d", "#a82310", "upright"),
    "water": Element("drop", "#3a9bff", "#d4f1ff", "#1448a8", "ahead"),
    "grass": Element("leaf", "#4cc23f", "#d0f78a", "#1c6626"),
    "electric": Element("bolt", "#ffdb1f", "#fffbd6", "#946400", "ahead"),
    "ice": Element("snowflake", "#8fe6fa", "#ffffff", "#2a7fb0"),
    "fighting": Element("blow", "#f0512f", "#ffd9a0", "#801c14"),
    "poison": Element("bubble", "#b04ae0", "#efc2ff", "#521a7a", "upright"),
    "ground": Element("clod", "#c8934a", "#f2d79b", "#5f3d18", solid=True),
    "flying": Element("feather", "#cfe0ff", "#ffffff", "#5570b8"),
    "psychic": Element("ring", "#ff5fae", "#ffe0f2", "#8f1f6a"),
    "bug": Element("wings", "#aed11c", "#f3ffb0", "#4c6110", "upright"),
    "rock": Element("stone", "#9c8a6a", "#d9ccb0", "#403628", solid=True),
    "ghost": Element("wisp", "#6f4fc9", "#cdbcff", "#23144f", "upright"),
    "dragon": Element("scale", "#5a55f5", "#7ff5e6", "#1f1a80", "ahead"),
    "dark": Element("crescent", "#352a45", "#c2456b", "#0e0a16"),
    "steel": Element("cog", "#a9bccb", "#ffffff", "#3f4f5e", solid=True),
    "fairy": Element("heart", "#ff9ad9", "#fff0fb", "#ad3f88", "upright"),
}
_ALIKE = {
    "wood": "grass", "shore": "water", "city": "steel", "sky": "flying", "venom": "poison", "burn": "fire",
    "freeze": "ice", "paralysis": "electric", "confusion": "normal", "": "normal",
}  # fmt: skip
DUST = Element("clod", "#cfc4ad", "#f4efe2", "#6b6150", solid=True)


def element_of(name: str) -> Element:
    """The look of a type, or of a condition's tone. A homebrew type gets gems of its own colour."""
    key = name.casefold()
    return _ELEMENTS.get(_ALIKE.get(key, key)) or plain("gem", tone(name))


def plain(shape: str, colour: str) -> Element:
    return Element(shape, colour, lighter(colour, 0.7), darker(colour, 0.55), "ahead")


def halo(radius: float, colour: str, strength: float) -> Fill:
    stops = (0, faded(colour, strength)), (0.45, faded(colour, strength * 0.6)), (1, faded(colour, 0))
    return Fill(ellipse(0, 0, radius), Radial(0, 0, radius, stops))


def particle_shapes(element: Element) -> tuple[Shape, ...]:
    shape, colour, light, dark, _, solid = element
    path = _SHAPES[shape]
    details: dict[str, tuple[Shape, ...]] = {
        "flame": (Fill(path.mapped(Matrix(0.55, 0, 0, 0.55, 0, 3.6)), light),),
        "leaf": (Stroke(line((-8, 0), (8, 0)), light, 1),),
        "feather": (Stroke(line((-11, 3), (0, -1.5), (8, -3)), dark, 0.7),),
        "bubble": (Fill(ellipse(-3, -3, 2.6, 2), light),),
        "wisp": (Fill(joined(ellipse(x, -3, 1.6, 2.4) for x in (-3, 3)), light),),
        "wings": (Fill(ellipse(0, 3, 2.6, 6.5), dark),),
        "cog": (Fill(ellipse(0, 0, 3), dark),),
        "stone": (
            Fill(polygon((-6, -7), (3, -9), (9, -3), (0, -1)), light),
            Fill(polygon((9, -3), (7, 6), (-3, 9), (0, -1)), faded(dark, 0.4)),
        ),
        "crescent": (Stroke(path, light, 0.8),),
    }
    inner = details.get(shape) or (Fill(path.mapped(Matrix(0.5, 0, 0, 0.5)), light),)
    glow = () if solid else (halo(13, colour, 0.5),)
    return *glow, Stroke(path, dark, 1.6), Fill(path, colour), *inner


@lru_cache(maxsize=64)
def particle(element: Element) -> Drawing:
    return Drawing(Box(-13, -13, 26, 26), particle_shapes(element))
