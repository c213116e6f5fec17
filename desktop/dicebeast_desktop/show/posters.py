"""What an audience sees in place of the board: the versus intro, the victory card, and the standby and hold cards."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from math import ceil

from dicebeast.battle.state import ACTIVE, AWAY, CAUGHT, GONE, HOME, NOBODY
from dicebeast.battle.view_model import BattleView, Card, Look
from dicebeast.words import some
from dicebeast_desktop.show.backdrops import backdrop
from dicebeast_desktop.show.ball import BALL
from dicebeast_desktop.show.colours import darker, faded
from dicebeast_desktop.show.dice.markings import RADIUS, Die
from dicebeast_desktop.show.dice.pictures import resting
from dicebeast_desktop.show.drawing import Fill, Group, Linear, Radial, Shape
from dicebeast_desktop.show.figures import facing
from dicebeast_desktop.show.geometry import Box, Matrix, ellipse, polygon, rectangle
from dicebeast_desktop.show.lettering import fitting, width_of
from dicebeast_desktop.show.look import in_font, logo_tracks
from dicebeast_desktop.show.palette import BOARD
from dicebeast_desktop.show.pieces import Piece, outlined_words, panel, piece, pill, words
from dicebeast_desktop.show.portraits import BASELINE
from dicebeast_desktop.show.script import Script
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.thrown_dice import dice_colour
from dicebeast_desktop.show.tracks import Ease, Key, Layer, Track
from dicebeast_desktop.show.words import verdict

VERSUS_SECONDS = 3.2
_WHOLE = Box(0, 0, 960, 540)
_MOST_FACES = 6
_LOGO = Box(_WHOLE.w - 86, _WHOLE.h - 66, 76, 56)
_IDLE_WORDS = "The battle begins soon"


class Scene(Enum):
    """What an audience is being shown."""

    IDLE = auto()  # there is no battle
    HOLD = auto()
    VERSUS = auto()
    BOARD = auto()
    VICTORY = auto()


def poster(scene: Scene, view: BattleView | None, hold_words: str, staging: Staging) -> Script:
    """The script of any scene but the board."""
    if view and scene in (Scene.VERSUS, Scene.VICTORY):
        return (versus if scene is Scene.VERSUS else victory)(view, staging)
    return _notice(hold_words if scene is Scene.HOLD else _IDLE_WORDS, staging)


def _notice(text: str, staging: Staging) -> Script:
    size = fitting(text, 50, 22, 760)
    plate = Box.around(_WHOLE.cx, 335, min(860, width_of(text, size, True) + 110), 96)
    tracks = [_still(piece(plate, pill, text, size, True))]
    emblem = logo_tracks(Box.around(_WHOLE.cx, 170, 460, 200), staging) or _three_dice(staging)
    return _poster("dusk", [*tracks, *emblem], staging)


def _three_dice(staging: Staging) -> Iterator[Track]:
    home, away = staging.dice_colours
    for shift, sides, wide, colour, lean in (
        (-128, 6, 104, home, -12),
        (128, 12, 112, away, 10),
        (0, 20, 156, staging.tray_colour, 0),
    ):
        key = Key(0, _WHOLE.cx + shift, 272 - wide / 2, turn=lean)
        die = Die(sides, dice_colour(colour, staging.key_colour))
        yield Track((resting(die, sides),), (key,), size=wide / RADIUS / 2.1, stays=True)


def versus(view: BattleView, staging: Staging) -> Script:
    tracks = logo_tracks(_LOGO, staging)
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
        for track in (_still(banner), *_with_trainers(cards, middle, outward), *map(_still, texts)):
            tracks.append(_arriving(track, 0, 0.5, Ease.OUT, x=track.keys[0].x + outward * 520))
    sign = piece(Box.around(_WHOLE.cx, 262, 190, 130), outlined_words, "VS", 104, BOARD.accent)
    return _poster(view.backdrop, [*tracks, _popping(_still(sign), 0.45)], staging)


def _with_trainers(cards: list[Card], middle: float, outward: int) -> Iterator[Track]:
    """One side of the intro: its creatures, and behind them any trainers."""
    trainers = [(look, -outward) for look in dict.fromkeys(card.owner_look for card in cards) if look]
    if not trainers:
        yield from _line_up(_figures(cards), Box.around(middle, 232, 340, 290))
        return
    yield from _line_up(trainers, Box.around(middle + outward * 112, 228, 250 if len(trainers) == 1 else 200, 290))
    yield from _line_up(_figures(cards), Box.around(middle - outward * 65, 250, 220, 240))


def victory(view: BattleView, staging: Staging, own_side: int | None = None) -> Script:
    """`own_side` is that of the player who sees it, for whom it may be a defeat."""
    heading, winner, how = verdict(view)
    side = view.outcome.winner if view.outcome else NOBODY
    if own_side is not None and side == 1 - own_side:
        heading, winner = "Defeat", f"Beaten by {winner}"
    standing = [card for card in view.cards if card.able and card.place != GONE and side in (card.side, NOBODY)]
    tracks = [] if staging.key_colour else [_still(piece(Box.around(_WHOLE.cx, 250, 900, 500), _glow))]
    title = piece(Box.around(_WHOLE.cx, 68, 620, 90), outlined_words, heading.upper(), 68, BOARD.accent)
    tracks.append(_popping(_still(title), 0))
    caught = [card for card in view.cards if card.place == CAUGHT]
    room = Box.around(290, 250, 480, 270) if caught else Box.around(_WHOLE.cx, 250, 880, 270)
    line_up = [*_line_up(_figures(standing), room), *_catch(caught, Box.around(700, 250, 300, 256))]
    tracks += [_popping(track, 0.11 + index * 0.06) for index, track in enumerate(line_up)]
    size = fitting(winner, 42, 22, 700)
    plate = Box.around(_WHOLE.cx, 450, min(780, max(420, width_of(winner, size, True) + 80)), 116)
    for each in (
        piece(plate, panel, 20, BOARD.accent),
        piece(Box.around(plate.cx, 433, plate.w - 40, 60), words, winner, size, BOARD.text, True),
        piece(Box.around(plate.cx, 479, plate.w - 40, 30), words, how, 21, BOARD.muted),
    ):
        tracks.append(_arriving(_still(each), 0.22, 0.67, Ease.LINEAR, opacity=0))
    return _poster(view.backdrop, [*tracks, *logo_tracks(_LOGO, staging)], staging)


def _catch(caught: list[Card], box: Box) -> Iterator[Track]:
    """A panel with the creatures that were caught, if any were."""
    if not caught:
        return
    names = some((card.name for card in caught), most=2)
    yield _still(piece(box, panel, 20, BOARD.info))
    yield from _line_up(_figures(caught), Box.around(box.cx, box.cy + 2, box.w - 30, 160))
    yield Track((BALL,), (Key(0, box.cx - 68, box.y + 30),), size=1.5, stays=True)
    yield _still(piece(Box.around(box.cx + 18, box.y + 30, 130, 36), words, "Caught!", 28, BOARD.accent, True))
    size = fitting(names, 26, 15, box.w - 24)
    yield _still(piece(Box.around(box.cx, box.bottom - 26, box.w - 24, 36), words, names, size, BOARD.text, True))


def _poster(scenery: str, tracks: list[Track], staging: Staging) -> Script:
    if staging.reduced_motion:
        tracks = [track._replace(keys=(track.keys[-1]._replace(at=0),)) for track in tracks]
    if staging.backdrop and not staging.key_colour:
        drawing = backdrop(scenery, 1.79, staging.backdrop_picture)
        dimmed = Key(0, 0, 0, tint=0.55, colour=BOARD.window)
        tracks.insert(0, Track((drawing,), (dimmed,), Layer.BACKDROP, _WHOLE.h / drawing.box.h, stays=True))
    length = max(track.keys[-1].at for track in tracks)
    return in_font(Script(_WHOLE.w, _WHOLE.h, length, tuple(tracks)), staging.font)


def _still(each: Piece) -> Track:
    return each.track(Layer.WORDS, each.key(0), stays=True)


def _arriving(track: Track, start: float, end: float, ease: Ease, **before: float) -> Track:
    """A still track, made to come from a pose that differs by `before`."""
    (rest,) = track.keys
    return track._replace(keys=(rest._replace(at=start, **before), rest._replace(at=end, ease=ease)))  # type: ignore[arg-type]


def _popping(track: Track, start: float) -> Track:
    return _arriving(track, start, start + 0.45, Ease.POP, scale_x=0, scale_y=0)


def _figures(cards: list[Card]) -> list[tuple[Look, int]]:
    """Each card's portrait, and the way that it faces."""
    return [(card.look, 1 if card.side == HOME else -1) for card in cards]


def _line_up(figures: Sequence[tuple[Look, int]], room: Box) -> Iterator[Track]:
    """Side by side, closer if they must be, and in two rows where one would make them small."""
    figures = figures[:_MOST_FACES]
    rows = 2 if len(figures) * room.h > 2.5 * room.w else 1
    across = max(1, ceil(len(figures) / rows))
    size = min(room.h / (0.8 * rows + 0.2), room.w / (0.9 * across + 0.1))
    pitch = min(size, (room.w - size) / max(1, across - 1))
    for index, (look, way) in enumerate(figures):
        row, place = divmod(index, across)
        x = room.cx + (place - (min(across, len(figures) - row * across) - 1) / 2) * pitch
        feet = room.cy + (row - (rows - 1) / 2) * size * 0.8 + size * (BASELINE - 0.5)
        yield Track((facing(look, "calm", way),), (Key(0, x, feet),), Layer.FIGURES, size / 100, stays=True)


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
