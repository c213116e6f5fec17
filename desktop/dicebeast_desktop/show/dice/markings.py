"""What is printed on the faces: numerals, pips, and the designs of coins and tokens."""

import colorsys
import math
from typing import NamedTuple

from dicebeast_desktop.show.colours import channels, lighter
from dicebeast_desktop.show.drawing import Fill, Linear, Shape, Stroke, Text
from dicebeast_desktop.show.geometry import Path, ellipse, joined, line, polygon
from dicebeast_desktop.show.palette import INK

RADIUS = 50  # of a die, in the units of its drawings
UNKNOWN = 0  # the number on a die that the table has yet to roll
_PIPS = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(x, y) for x in (-1, 1) for y in (-1, 1)],
    5: [(0, 0)] + [(x, y) for x in (-1, 1) for y in (-1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}
_HALF_A_HEAD = [(0, -15), (8, -15), (21, -29), (22, -7), (26, 3), (10, 13.5), (0, 16.5)]
_BEAST_HEAD = joined([
    polygon(*_HALF_A_HEAD, *((-x, y) for x, y in reversed(_HALF_A_HEAD))),
    ellipse(-9.5, -2.5, 3, 4.2), ellipse(9.5, -2.5, 3, 4.2), ellipse(0, 8, 3, 2),
])  # fmt: skip
_BEAST_TAIL = Path(
    "MCCCZ",
    ((-21, 14), (-2.5, 10), (-21, -21), (18, -30), (9, -19), (25, -11), (18, 2.5), (11, 16), (-7.5, 18), (-21, 14)),
)


class Die(NamedTuple):
    """A kind of die, whatever it shows."""

    sides: int
    colour: str
    coin: bool = False
    step: int = 0  # of percentile dice, which count from 0: 10 for the tens and 1 for the units

    def printed(self, number: int) -> str:
        """What is printed on the face with this number."""
        if number == UNKNOWN:
            return "?"
        return f"{number % 10}{'0' if self.step == 10 else ''}" if self.step else str(number)


def shade(colour: str, light: float) -> str:
    """The colour lightened or darkened, from -1 (deep shadow) to 1 (white). Shadows gain saturation."""
    if light >= 0:
        return lighter(colour, min(1, light))
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in channels(colour)))
    parts = colorsys.hsv_to_rgb(hue, min(1, saturation * (1 - light * 0.55)), value * max(0, 1 + light))
    return "#" + bytes(round(255 * part) for part in parts).hex()


def ink_on(colour: str) -> str:
    """White or near black, whichever reads better on this colour."""
    red, green, blue = ((part / 255) ** 2.2 for part in channels(colour))
    return INK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.42 else "#ffffff"


def face_marking(die: Die, number: int, height: float, fine: bool) -> tuple[Shape, ...]:
    """A numeral of this height, or a d6's pips, about (0, 0). A `fine` one is outlined, to be read at rest."""
    ink = ink_on(die.colour)
    edge = shade(die.colour, 0.6 if ink == INK else -0.68) if fine else ""
    if die.sides == 6 and number != UNKNOWN:
        radius, apart = round(height * (0.28 if number == 1 else 0.175)), round(height * 0.45)
        # A line of no length with round ends is a dot, in a tenth of the bytes of a circle.
        pips = joined(line((x * apart, y * apart), (x * apart + 0.1, y * apart)) for x, y in _PIPS[number])
        return (*([Stroke(pips, edge, 2 * radius + 3)] if fine else []), Stroke(pips, ink, 2 * radius))
    text, size = die.printed(number), round(height / 0.72)
    numeral = Text(text, 0, 0, size, ink, room=round(height * 1.62), outline=edge, outline_width=3.6 if fine else 0)
    if text not in ("6", "9") or die.sides < 8 or not fine:
        return (numeral,)
    bar = line((-height * 0.26, height * 0.66), (height * 0.26, height * 0.66))
    return Stroke(bar, edge, 6), Stroke(bar, ink, 2.6), numeral._replace(y=-height * 0.06)


def disc_marking(die: Die, number: int | None) -> tuple[Shape, ...]:
    """The whole face of a coin or a token, blank for None. Heads is bright and tails dark, and each says which."""
    colour = field = die.colour
    if die.coin and number:
        field = shade(colour, 0.78 if number == 1 else -0.68)
    rings = (
        (50, shade(colour, 0.55), shade(colour, -0.2)),
        (43.5, shade(colour, -0.45), shade(colour, 0.35)),
        (41.5, shade(field, 0.1), shade(field, -0.12)),
    )
    shapes: list[Shape] = [
        Fill(ellipse(0, 0, radius), Linear(-30, -40, 30, 40, ((0, top), (1, bottom)))) for radius, top, bottom in rings
    ]
    ink = ink_on(field)
    if die.coin and number:
        shapes.append(Fill(_BEAST_HEAD if number == 1 else _BEAST_TAIL, ink, even_odd=True))
        shapes.append(Text("HEADS" if number == 1 else "TAILS", 0, 26, 13, ink, room=48))
    elif not die.coin:
        shapes.append(Stroke(_notches(min(die.sides, 12)), ink, 3.4))
        shapes.append(Text(f"d{die.sides}", 0, 27, 14, ink, room=40))
    if number == UNKNOWN or (number and not die.coin):
        edge = shade(field, 0.6 if ink == INK else -0.68)
        shapes.append(Text(die.printed(number), 0, 0 if die.coin else -6, 48, ink, True, "center", 62, edge, 3.6))
    return tuple(shapes)


def _notches(count: int) -> Path:
    def on_rim(angle: float) -> tuple[float, float]:
        return round(46.7 * math.sin(angle), 1), round(-46.7 * math.cos(angle), 1)

    angles = (math.tau * notch / count for notch in range(count))
    return joined(line(on_rim(angle - 0.07), on_rim(angle + 0.07)) for angle in angles)
