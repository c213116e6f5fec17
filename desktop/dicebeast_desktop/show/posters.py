"""What the Stage shows in place of the board: the versus intro, the victory card and the hold screen."""

from collections.abc import Iterator
from math import ceil

from dicebeast.battle.state import ACTIVE, AWAY, GONE, HOME, NOBODY
from dicebeast.battle.view_model import BattleView, Card
from dicebeast.words import some
from dicebeast_desktop.show.backdrops import backdrop
from dicebeast_desktop.show.colours import darker, faded
from dicebeast_desktop.show.dice.markings import RADIUS, Die
from dicebeast_desktop.show.dice.pictures import resting
from dicebeast_desktop.show.drawing import Fill, Group, Linear, Radial, Shape
from dicebeast_desktop.show.figures import facing
from dicebeast_desktop.show.geometry import Box, Matrix, ellipse, polygon, rectangle
from dicebeast_desktop.show.lettering import fitting, width_of
from dicebeast_desktop.show.palette import BOARD
from dicebeast_desktop.show.pieces import Piece, outlined_words, panel, piece, pill, words
from dicebeast_desktop.show.portraits import BASELINE
from dicebeast_desktop.show.script import Script
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.tracks import Ease, Key, Layer, Track
from dicebeast_desktop.show.words import verdict

_WHOLE = Box(0, 0, 960, 540)
_ENTRANCE = 0.9  # seconds
_MOST_FACES = 6


def notice(text: str, staging: Staging) -> Script:
    size = fitting(text, 50, 22, 760)
    plate = Box.around(_WHOLE.cx, 335, min(860, width_of(text, size, True) + 110), 96)
    tracks = [_still(piece(plate, pill, text, size, True))]
    home, away = staging.side_colours
    for shift, sides, wide, colour, lean in (
        (-128, 6, 104, home, -12),
        (128, 12, 112, away, 10),
        (0, 20, 156, BOARD.accent, 0),
    ):
        key = Key(0, _WHOLE.cx + shift, 272 - wide / 2, turn=lean)
        tracks.append(Track((resting(Die(sides, colour), sides),), (key,), size=wide / RADIUS / 2.1, stays=True))
    return _poster("dusk", tracks, staging, 0)


def versus(view: BattleView, staging: Staging) -> Script:
    tracks = []
    for side, outward in ((HOME, -1), (AWAY, 1)):
        middle = _WHOLE.cx + outward * 255
        cards = [card for card in view.cards if card.side == side and card.place == ACTIVE]
        name, names = view.sides[side], some((card.name for card in cards), most=3)
        texts = [piece(Box.around(middle, 402, 400, 58), words, name, fitting(name, 44, 22, 370), BOARD.text, True)]
        if names != name:
            texts.append(
                piece(Box.around(middle, 446, 390, 30), words, names, fitting(names, 21, 15, 390), BOARD.text, True)
            )
        banner = piece(Box(0 if side == HOME else 445, 70, 515, 400), _banner, side, staging.side_colours[side])
        for track in (_still(banner), *_line_up(cards, Box.around(middle, 232, 340, 290)), *map(_still, texts)):
            tracks.append(_arriving(track, 0, 0.5, Ease.OUT, x=track.keys[0].x + outward * 520))
    sign = piece(Box.around(_WHOLE.cx, 262, 190, 130), outlined_words, "VS", 104, BOARD.accent)
    return _poster(view.backdrop, [*tracks, _popping(_still(sign), 0.45)], staging, _ENTRANCE)


def victory(view: BattleView, staging: Staging) -> Script:
    heading, winner, how = verdict(view)
    side = view.outcome.winner if view.outcome else NOBODY
    standing = [card for card in view.cards if card.able and card.place != GONE and side in (card.side, NOBODY)]
    tracks = [] if staging.key_colour else [_still(piece(Box.around(_WHOLE.cx, 250, 900, 500), _glow))]
    title = piece(Box.around(_WHOLE.cx, 68, 620, 90), outlined_words, heading.upper(), 68, BOARD.accent)
    tracks.append(_popping(_still(title), 0))
    line_up = _line_up(standing, Box.around(_WHOLE.cx, 250, 880, 270))
    tracks += [_popping(track, 0.11 + index * 0.06) for index, track in enumerate(line_up)]
    size = fitting(winner, 42, 22, 700)
    plate = Box.around(_WHOLE.cx, 450, min(780, max(420, width_of(winner, size, True) + 80)), 116)
    for each in (
        piece(plate, panel, 20, BOARD.accent),
        piece(Box.around(plate.cx, 433, plate.w - 40, 60), words, winner, size, BOARD.text, True),
        piece(Box.around(plate.cx, 479, plate.w - 40, 30), words, how, 21, BOARD.muted),
    ):
        tracks.append(_arriving(_still(each), 0.22, 0.67, Ease.LINEAR, opacity=0))
    return _poster(view.backdrop, tracks, staging, _ENTRANCE)


def _poster(scenery: str, tracks: list[Track], staging: Staging, length: float) -> Script:
    if staging.backdrop and not staging.key_colour:
        drawing = backdrop(scenery, 1.79, staging.backdrop_picture)
        dimmed = Key(0, 0, 0, tint=0.55, colour=BOARD.window)
        tracks.insert(0, Track((drawing,), (dimmed,), Layer.BACKDROP, _WHOLE.h / drawing.box.h, stays=True))
    return Script(_WHOLE.w, _WHOLE.h, length, tuple(tracks))


def _still(each: Piece) -> Track:
    return each.track(Layer.WORDS, each.key(0), stays=True)


def _arriving(track: Track, start: float, end: float, ease: Ease, **before: float) -> Track:
    """A still track, made to come from a pose that differs by `before`."""
    (rest,) = track.keys
    return track._replace(keys=(rest._replace(at=start, **before), rest._replace(at=end, ease=ease)))  # type: ignore[arg-type]


def _popping(track: Track, start: float) -> Track:
    return _arriving(track, start, start + 0.45, Ease.POP, scale_x=0, scale_y=0)


def _line_up(cards: list[Card], room: Box) -> Iterator[Track]:
    """Side by side, closer if they must be, and in two rows where one would make them small."""
    cards = cards[:_MOST_FACES]
    rows = 2 if len(cards) * room.h > 2.5 * room.w else 1
    across = max(1, ceil(len(cards) / rows))
    size = min(room.h / (0.8 * rows + 0.2), room.w / (0.9 * across + 0.1))
    pitch = min(size, (room.w - size) / max(1, across - 1))
    for index, card in enumerate(cards):
        row, place = divmod(index, across)
        x = room.cx + (place - (min(across, len(cards) - row * across) - 1) / 2) * pitch
        feet = room.cy + (row - (rows - 1) / 2) * size * 0.8 + size * (BASELINE - 0.5)
        drawing = facing(card.look, "calm", 1 if card.side == HOME else -1)
        yield Track((drawing,), (Key(0, x, feet),), Layer.FIGURES, size / 100, stays=True)


def _glow(box: Box) -> Iterator[Shape]:
    stops = tuple((at, faded(BOARD.accent, opacity)) for at, opacity in ((0, 0.55), (0.5, 0.16), (1, 0)))
    yield Group((Fill(ellipse(0, 0, 1), Radial(0, 0, 1, stops)),), Matrix(box.w / 2, 0, 0, box.h / 2))


def _banner(box: Box, side: int, colour: str) -> Iterator[Shape]:
    """The two meet on a slant. They are dark at heart, so that no chroma key takes them."""
    top_left, bottom_right = box.x + 80 * (side == AWAY), box.right - 80 * (side == HOME)
    shade = Linear(0, box.y, 0, box.bottom, ((0, darker(colour, 0.41)), (0.7, darker(colour, 0.76)), (1, BOARD.window)))
    yield Fill(polygon((top_left, box.y), (box.right, box.y), (bottom_right, box.bottom), (box.x, box.bottom)), shade)
    for top in (box.y, box.bottom - 4):
        yield Fill(rectangle(Box(box.x, top, box.w, 4)), colour, "atop")
