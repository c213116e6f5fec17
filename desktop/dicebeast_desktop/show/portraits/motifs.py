"""The ornaments that tell a type. Each grows 30 units up from its root."""

from collections.abc import Sequence

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.portraits.curves import oval
from dicebeast_desktop.show.portraits.figure_painter import FigurePainter
from dicebeast_desktop.show.portraits.palettes import WHITE
from dicebeast_desktop.show.portraits.traits import Traits

# The outline, its paler patches, and its veins.
_MOTIFS: dict[str, tuple[str, tuple[str, ...], tuple[str, ...]]] = {
    "leaf": ("0,2! -8,-9 -7,-20 2,-32! 8,-19 7,-8", ("0,2! -1,-15 2,-32! 14,-14!",),
             ("0,0 -1,-13 1,-25", "-1,-9 -5,-14", "-1,-14 4,-19")),
    "flame": ("0,3 -9,-4 -10,-13 -8,-21! -4,-16! -3,-25 4,-34! 4,-25 7,-19! 11,-23! 11,-11 8,-2",
              ("0,2 -5,-4 -4,-11 1,-20! 2,-13 6,-6",), ()),
    "fin": ("-7,3! -11,-12 -12,-26! -5,-24 -1,-30! 5,-22 9,-11 7,3!", ("-16,-14! -2,-20 12,-12! 8,-36! -16,-36!",),
            ("-3,-1 -8,-19", "2,-1 1,-12 -1,-23")),
    "drop": ("0,2 -9,-5 -8,-15 3,-29! 4,-20 9,-8", ("-5,-7 -4,-14 -1,-15 -2,-8",), ()),
    "spark": ("-3,3! -1,-9! -9,-11! 3,-34! 2,-19! 10,-17! 3,3!", ("0,0! 2,-13! -4,-14! 3,-34! 14,-17!",), ()),
    "crystal": ("-4,3! -8,-19! 0,-31! 8,-19! 4,3!", ("0,3! 1,-17! 0,-31! 10,-20!",), ("-8,-19 1,-17! 8,-19",)),
    "stone": ("-9,3! -11,-10! -5,-22! 4,-24! 11,-12! 9,3!", ("-5,-22! 4,-26! 12,-12! 1,-13!",), ("1,-13 -1,-2",)),
    "spike": ("-7,3! -7,-11 -3,-27! 4,-14 8,3!", ("-12,-12! 8,-16! -2,-32!",), ()),
    "blade": ("-5,3! -7,-17! -3,-33! 7,-14! 5,3!", ("0,3! -3,-33! 10,-14!",), ()),
    "feather": ("0,3! -6,-9 -7,-17! -4,-16! -6,-24 -2,-32! 6,-23 6,-9", ("-10,-20! 0,-24! 9,-19! 0,-38!",),
                ("0,0 1,-12 0,-22",)),
    "tuft": ("-6,3! -10,-7 -11,-17! -6,-14! -4,-21 2,-27! 3,-17! 9,-19! 10,-8 6,3!",
             ("-14,-10! -4,-8! 0,-13! 4,-8! 14,-12! 2,-36!",), ()),
    "ribbon": ("-2,3! -6,-9 -4,-19 -8,-30! -1,-26! 4,-31! 6,-19 3,-9 3,3!", ("-9,-17! 9,-19! 9,-22! -9,-20!",), ()),
    "star": ("-1,3! -2,-10! -8,-7! -6,-15! -12,-20! -4,-21! 0,-30! 4,-21! 12,-20! 6,-15! 8,-7! 2,-10! 1,3!",
             ("0,-22 -4,-18 0,-14 4,-18",), ()),
    "orb": ("-2,3! -1,-11! -8,-18 0,-27 8,-18 2,-11! 2,3!", ("2,-24 -2,-21 1,-17 5,-20",), ()),
    "moon": ("0,2 -11,-7 -11,-20 0,-28! -4,-19 -1,-11 6,-9 13,-13! 9,-3", ("-8,-12 -8,-20 -5,-22 -6,-14",), ()),
    "cog": ("-3,3! -3,-4! -6,-6! -10,-5! -13,-10! -9,-13! -9,-16! -12,-19! -9,-24! -5,-22! -3,-24! -3,-28! 3,-28! "
            "3,-24! 5,-22! 9,-24! 12,-19! 9,-16! 9,-13! 13,-10! 10,-5! 6,-6! 3,-4! 3,3!",
            ("0,-19 -4,-15 0,-11 4,-15",), ()),
}  # fmt: skip
# For those that are too showy to repeat many times.
_PLAINER = {"flower": "leaf", "cog": "blade", "toadstool": "drop", "moon": "spike", "star": "feather", "orb": "feather"}


def motif(p: FigurePainter, kind: str, colour: str, x: float, y: float, scale: float = 1, turn: float = 0) -> None:
    with p.at(x, y, scale, turn):
        if kind == "flower":
            _flower(p, colour)
        elif kind == "toadstool":
            p.solid("-4,3! -3,-14! 3,-14! 4,3!", "#f7ead0")
            p.solid("-13,-12 -9,-22 0,-26 9,-22 13,-12 0,-10", colour)
            for spot in (oval(-6, -18, 2.6), oval(3, -22, 2.2), oval(7, -15, 2)):
                p.mark(spot, "#fff8e6")
        else:
            outline, patches, veins = _MOTIFS[kind]
            p.solid(outline, colour)
            pale = mix(colour, "#fff59a", 0.85) if kind == "flame" else mix(colour, WHITE, 0.25 if veins else 0.5)
            for patch in patches:
                p.mark(patch, pale)
            for vein in veins:
                p.line(vein, mix(colour, "#23304a", 0.38), 0.7)


def _flower(p: FigurePainter, colour: str) -> None:
    red, green, blue = bytes.fromhex(colour[1:])
    petal = "#ff9ec4" if green > max(red, blue) else colour  # green petals would pass for leaves
    for turn in range(0, 360, 72):
        with p.at(0, -11, 1, turn):
            p.solid("0,0! -6,-8 0,-14 6,-8", petal)
    p.solid(oval(0, -11, 4), "#ffe27a")


def plain(kind: str) -> str:
    """The motif to use where many stand together."""
    return _PLAINER.get(kind, kind)


def fan(
    p: FigurePainter, kind: str, colour: str, x: float, y: float, count: int, scale: float, turn: float = 0
) -> None:
    """Draws a fan of motifs, the tallest in the middle."""
    for step in sorted((index - (count - 1) / 2 for index in range(count)), key=abs, reverse=True):
        motif(p, plain(kind) if step else kind, colour, x, y, scale * (1 - 0.13 * abs(step)), turn + 36 * step)


def ridge(p: FigurePainter, t: Traits, roots: Sequence[tuple[float, float, float]], scale: float = 1) -> None:
    """Draws motifs along the back, more with each evolution. A root is x, y and an angle."""
    kind = plain(t.second_motif)
    if t.literal and kind in ("tuft", "ribbon"):
        return
    for x, y, turn in reversed(roots[: 2 + t.stage]):
        motif(p, kind, t.second_accent, x, y, scale * (0.5 + 0.16 * t.stage + 0.15 * t.power), turn)
