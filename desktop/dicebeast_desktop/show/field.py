"""Weather, terrain, screens and hazards on the field. Each is known by a word in its chip's name."""

import re
from collections.abc import Iterable, Iterator
from math import ceil

from dicebeast.battle.state import AWAY, HOME
from dicebeast.battle.view_model import BattleView, Chip
from dicebeast_desktop.show.colours import faded
from dicebeast_desktop.show.drawing import Fill, Group, Linear, Shape, Stroke
from dicebeast_desktop.show.effects import scatter
from dicebeast_desktop.show.elements import element_of, particle_shapes, star
from dicebeast_desktop.show.geometry import Box, Matrix, ellipse, joined, line, polygon, rectangle
from dicebeast_desktop.show.layout import HORIZON, Layout
from dicebeast_desktop.show.pacing import Timeline
from dicebeast_desktop.show.palette import INK, tone
from dicebeast_desktop.show.pieces import Piece, drawn, held, piece
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.tracks import Ease, Key, Layer, Track

_TILE = 160  # what falls repeats after so many units, across and down
# The colour that each washes over the backdrop, and how many tiles a second it falls or blows across and down.
_WEATHER = {
    "rain": ("#5a1b2c55", 0, 3.0), "sandstorm": ("#55c9963f", 2.5, 0), "hail": ("#40bfe3ff", 0, 1.8),
    "snow": ("#40dfeeff", 0, 0.45), "sunlight": ("#38ffc04a", 0, 0), "sun": ("#38ffc04a", 0, 0),
    "fog": ("#77d8dde6", 0, 0), "room": ("#4a8a3fd6", 0, 0), "gravity": ("#44241a4a", 0, 0),
    "thunderhead": ("#77141c38", 0, 3.0), "cinderfall": ("#4a8a2a12", 0, 0.45),
}  # fmt: skip
_TERRAINS = {"electric": "electric", "grassy": "grass", "misty": "fairy", "psychic": "psychic"}
_SCREENS = {
    "reflect": "#6fb8ff",
    "screen": "#ffe066",
    "veil": "#8ff5dc",
    "safeguard": "#b6f29a",
    "mist": "#eef4ff",
    "guard": "#ffb37a",
}


def field_tracks(timeline: Timeline, layout: Layout, staging: Staging) -> Iterator[Track]:
    views = timeline.views
    yield from held([(at, list(_on_sides(view, layout))) for at, view in views], Layer.EFFECTS, fading=True)
    if staging.key_colour or not staging.backdrop:  # the air is not the board's to fill
        return
    yield from held([(at, list(_washes(view, layout.board))) for at, view in views], Layer.BACKDROP, fading=True)
    for word, (_, across, down) in _WEATHER.items():
        times = [at for at, view in views if word in _words(view.field)]
        if times and (across or down):
            ends = next((at for at, view in views if at > times[-1]), None)
            yield _falling(word, times[0], ends, timeline.length, layout.board, staging)


def _words(chips: Iterable[Chip]) -> list[str]:
    """The words of those that are names. A longer label states a fact, such as "Room to fly"."""
    names = (chip.label for chip in chips if len(chip.label.split()) <= 2)
    return re.findall(r"\w+", " ".join(names).casefold())


def _washes(view: BattleView, board: Box) -> Iterator[Piece]:
    words = _words(view.field)
    if weather := tuple(word for word in _WEATHER if word in words):
        yield piece(board, _sky, weather)
    if "terrain" in words:
        colour = tone(next((_TERRAINS[word] for word in words if word in _TERRAINS), "neutral"))
        yield piece(Box(0, board.h * HORIZON, board.w, board.h * (1 - HORIZON)), _terrain, colour)


def _sky(box: Box, weather: tuple[str, ...]) -> Iterator[Shape]:
    for word in weather:
        yield Fill(rectangle(box), _WEATHER[word][0])
        if word.startswith("sun"):
            light = Linear(0, box.y, 0, box.bottom, ((0, "#88fff3c0"), (1, "#00fff3c0")))
            rays = (
                polygon((0, box.y - 60), (x * 130 - 34, box.bottom), (x * 130 + 34, box.bottom)) for x in range(-5, 6)
            )
            yield Fill(joined(rays), light)


def _terrain(box: Box, colour: str) -> Iterator[Shape]:
    stops = (0, faded(colour, 0)), (0.2, faded(colour, 0.5)), (1, faded(colour, 0.25))
    yield Fill(rectangle(box), Linear(0, box.y, 0, box.bottom, stops))
    for size in (0.25, 0.37, 0.49):
        yield Stroke(ellipse(0, box.h * 0.08, box.w * size, box.h * size * 0.8), faded(colour, 0.7), 2)


def _falling(word: str, starts: float, ends: float | None, length: float, board: Box, staging: Staging) -> Track:
    """A sheet of drops that slides by one tile over and over. Between steps it moves only with idle motion."""
    _, across, down = _WEATHER[word]
    sheet = drawn(board.w + _TILE * bool(across), board.h + _TILE * bool(down), _sheet, word)
    dx, dy, seconds = _TILE / 2 * bool(across), _TILE / 2 * bool(down), 1 / (across or down)
    looping = staging.idle_motion and not staging.reduced_motion and ends is None
    until = length if ends is None else ends
    first = Key(starts, board.cx - dx, board.cy - dy, ease=Ease.JUMP)
    keys = [first]
    cycles = 1 if looping else 0 if staging.reduced_motion else round((until - starts) / seconds)
    for cycle in range(1, cycles + 1):
        at = starts + cycle * (seconds if looping else (until - starts) / cycles)
        keys += [Key(at, board.cx + dx, board.cy + dy), first._replace(at=at)]
    if ends is not None:
        keys.append(first._replace(at=ends))
    return Track((sheet,), tuple(keys), Layer.GROUND, stays=ends is None, loop=seconds * looping)


def _sheet(box: Box, word: str) -> Iterator[Shape]:
    (dx, dy), colour, width = {
        "rain": ((0, 20), "#a0cfe6ff", 1.4), "sandstorm": ((30, 0), "#b0f2d79b", 1.8),
        "hail": ((0, 3), "#e6f2fbff", 5), "snow": ((0, 0.5), "#e6ffffff", 4.5),
        "thunderhead": ((0, 26), "#a0e8ecc0", 1.4), "cinderfall": ((0, 2), "#e6ffa040", 3.5),
    }[word]  # fmt: skip
    places = [((x + 1) * _TILE / 2, (y + 1) * _TILE / 2) for _, x, y in scatter(9)]
    corners = [
        (box.x + x * _TILE, box.y + y * _TILE)
        for x in range(-1, ceil(box.w / _TILE))
        for y in range(-1, ceil(box.h / _TILE))
    ]
    points = [(round(left + x), round(top + y)) for left, top in corners for x, y in places]
    yield Stroke(joined(line((x, y), (x + dx, y + dy)) for x, y in points), colour, width)


def _on_sides(view: BattleView, layout: Layout) -> Iterator[Piece]:
    for side, way in ((HOME, 1), (AWAY, -1)):
        spots = layout.spots[side]
        left, right = min(spot.figure.x for spot in spots), max(spot.figure.right for spot in spots)
        ground, top = max(spot.ground for spot in spots), min(spot.figure.y for spot in spots)
        front, tall, screens = right if side == HOME else left, (ground - top) * 0.8, 0
        for chip in view.side_effects[side]:
            words = _words([chip])
            if colour := next((_SCREENS[word] for word in words if word in _SCREENS), ""):
                screens += 1
                yield piece(
                    Box.around(front - way * (16 * screens - 22), ground - tall / 2 + 10, 44, tall),
                    _screen,
                    colour,
                    way,
                )
            elif hazard := next((word for word in ("toxic", "spikes", "burrs", "rock", "web") if word in words), ""):
                yield piece(Box(left, ground - 46, right - left, 70), _hazard, hazard)


def _screen(box: Box, colour: str, way: int) -> Iterator[Shape]:
    x, slant = (box.w / 2 - 2) * way, box.h * 0.1
    pane = polygon((-x, box.y + 2), (x, box.y + slant), (x, box.bottom - 2), (-x, box.bottom - slant))
    stops = (0, faded(colour, 0.6)), (0.5, faded(colour, 0.22)), (1, faded(colour, 0.5))
    yield from (Fill(pane, Linear(0, box.y, 0, box.bottom, stops)), Stroke(pane, colour, 2))
    yield Stroke(line((-x / 2, box.y + box.h * 0.34), (x / 2, box.y + box.h * 0.24)), "#ccffffff", 2)


def _hazard(box: Box, kind: str) -> Iterator[Shape]:
    if kind == "web":
        flat = Matrix(box.w * 0.48, 0, 0, 21, 0, 11)
        threads = [star(4, size, size) for size in (0.35, 0.65, 0.95)] + [
            line((0, 0), end) for end in star(4, 1, 1).points
        ]
        yield Stroke(joined(threads).mapped(flat), "#d9ffffff", 1.3)
        return
    for place, _, y in scatter(4 if kind == "rock" else 5):
        x = box.x + box.w * (0.08 + 0.76 * place + 0.08 * (kind == "toxic"))
        if kind == "rock":
            yield Group(particle_shapes(element_of("rock")), Matrix().moved(x, -14 + y * 6).scaled(1.1, 1.8))
        else:
            caltrop = star(3, 12, 3.6).moved(x, 22 + y * 4)
            yield from (Stroke(caltrop, INK, 2.5), Fill(caltrop, "#c06af0" if kind == "toxic" else "#c3ccd8"))
