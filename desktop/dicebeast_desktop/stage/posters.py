"""What the Stage shows in place of the board: the versus intro, the victory card and the hold screen."""

from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QRadialGradient, QResizeEvent
from PySide6.QtWidgets import QWidget

from dicebeast.battle.state import ACTIVE, AWAY, GONE, HOME, NOBODY
from dicebeast.battle.view_model import BattleView, Card, Look
from dicebeast.words import some
from dicebeast_desktop.scene.board.backdrops import draw_backdrop
from dicebeast_desktop.scene.board.banners import verdict
from dicebeast_desktop.scene.board.moment import clamp, ease, pop
from dicebeast_desktop.scene.board.painting import (
    fitting,
    panel,
    pill,
    polygon,
    translucent,
    width_of,
    write,
    write_outlined,
)
from dicebeast_desktop.scene.board.sprites import Box, Canvas, Sprite
from dicebeast_desktop.scene.dice import die_picture
from dicebeast_desktop.scene.portraits import Pictures, portrait
from dicebeast_desktop.stage.audience_screen import Scene
from dicebeast_desktop.widgets import theme
from dicebeast_desktop.widgets.theme import BOARD

_WHOLE = Box(0, 0, 960, 540)
_ENTRANCE_MS = 900
_MOST_FACES = 6


class Poster(QWidget):
    def __init__(self, pictures: Pictures, parent: QWidget) -> None:
        super().__init__(parent)
        self._pictures = pictures
        self._canvas = Canvas()
        self._shown: tuple[Scene, BattleView | None, str, QColor | None] = (Scene.IDLE, None, "", None)
        self._entrance = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_ENTRANCE_MS)
        self._entrance.valueChanged.connect(self._refresh)

    def present(self, scene: Scene, view: BattleView | None, words: str, key: QColor | None, calm: bool) -> None:
        """`words` are for the hold screen, which has no view."""
        before, self._shown = self._shown, (scene, view, words, key)
        if scene is not before[0]:
            self._entrance.stop()
            if view and not calm:
                self._entrance.start()
        if self._shown != before:
            self._refresh()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        key = self._shown[3]
        with QPainter(self) as painter:
            if key is None:
                self._canvas.paint(painter, event.region(), self.devicePixelRatioF())
            else:
                self._canvas.paint_keyed(painter, event.region(), self.devicePixelRatioF(), key)

    def _refresh(self) -> None:
        scene, view, words, key = self._shown
        share = self._entrance.currentValue() if self._entrance.state() is QVariantAnimation.State.Running else 1.0
        sprites = [Sprite(_WHOLE, _dimmed, (view.backdrop if view else "dusk",))] if key is None else []
        if view and scene is Scene.VERSUS:
            sprites += _versus(view, share, self._pictures)
        elif view and scene is Scene.VICTORY:
            sprites += _victory(view, share, self._pictures, glowing=key is None)
        else:
            sprites += _notice(words)
        self.setAccessibleName({Scene.VERSUS: "Versus", Scene.VICTORY: "Victory"}.get(scene, words))
        self.update(self._canvas.show(sprites, self.width() / _WHOLE.w))


def _notice(words: str) -> Iterator[Sprite]:
    size = fitting(words, 50, 22, 760)
    yield Sprite(Box.around(_WHOLE.cx, 335, min(860, width_of(words, size, True) + 110), 96), pill, (words, size, True))
    dice = (
        (-128, 6, 104, theme.SIDES[HOME], -12),
        (128, 12, 112, theme.SIDES[AWAY], 10),
        (0, 20, 156, BOARD.accent, 0),
    )
    for shift, sides, wide, colour, lean in dice:
        yield Sprite(Box.around(_WHOLE.cx + shift, 272 - wide / 2, wide, wide), _die, (sides, colour), angle=lean)


def _versus(view: BattleView, share: float, pictures: Pictures) -> Iterator[Sprite]:
    for side in (HOME, AWAY):
        outward = -1 if side == HOME else 1
        slide = outward * 520 * (1 - ease(share * 1.8))
        middle = _WHOLE.cx + outward * 255 + slide
        cards = [card for card in view.cards if card.side == side and card.place == ACTIVE]
        yield Sprite(Box((0 if side == HOME else 445) + slide, 70, 515, 400), _banner, (side,))
        yield from _line_up(cards, Box.around(middle, 232, 340, 290), pictures)
        name, names = view.sides[side], some((card.name for card in cards), most=3)
        yield Sprite(Box.around(middle, 402, 400, 58), write, (name, fitting(name, 44, 22, 370), BOARD.text, True))
        if names != name:
            yield Sprite(
                Box.around(middle, 446, 390, 30), write, (names, fitting(names, 21, 15, 390), BOARD.text, True)
            )
    yield Sprite(
        Box.around(_WHOLE.cx, 262, 190, 130), write_outlined, ("VS", 104, BOARD.accent), zoom=pop(share * 2 - 1)
    )


def _victory(view: BattleView, share: float, pictures: Pictures, glowing: bool) -> Iterator[Sprite]:
    heading, winner, how = verdict(view)
    side = view.outcome.winner if view.outcome else NOBODY
    standing = [card for card in view.cards if card.able and card.place != GONE and side in (card.side, NOBODY)]
    if glowing:
        yield Sprite(Box.around(_WHOLE.cx, 250, 900, 500), _glow)
    yield Sprite(
        Box.around(_WHOLE.cx, 68, 620, 90), write_outlined, (heading.upper(), 68, BOARD.accent), zoom=pop(share * 2)
    )
    for index, sprite in enumerate(_line_up(standing, Box.around(_WHOLE.cx, 250, 880, 270), pictures)):
        yield sprite._replace(zoom=pop(share * 2.4 - 0.3 - index * 0.15))
    size, opacity = fitting(winner, 42, 22, 700), clamp(share * 2 - 0.5)
    plate = Box.around(_WHOLE.cx, 450, min(780, max(420, width_of(winner, size, True) + 80)), 116)
    yield Sprite(plate, panel, (20, BOARD.accent), opacity)
    yield Sprite(Box.around(plate.cx, 433, plate.w - 40, 60), write, (winner, size, BOARD.text, True), opacity)
    yield Sprite(Box.around(plate.cx, 479, plate.w - 40, 30), write, (how, 21, BOARD.muted), opacity)


def _line_up(cards: list[Card], room: Box, pictures: Pictures) -> Iterator[Sprite]:
    """Side by side, closer if they must be, and in two rows where one would make them small."""
    cards = cards[:_MOST_FACES]
    rows = 2 if len(cards) * room.h > 2.5 * room.w else 1
    across = max(1, ceil(len(cards) / rows))
    size = min(room.h / (0.8 * rows + 0.2), room.w / (0.9 * across + 0.1))
    pitch = min(size, (room.w - size) / max(1, across - 1))
    for index, card in enumerate(cards):
        row, place = divmod(index, across)
        x = room.cx + (place - (min(across, len(cards) - row * across) - 1) / 2) * pitch
        y = room.cy + (row - (rows - 1) / 2) * size * 0.8
        yield Sprite(Box.around(x, y, size, size), _portrait, (card.look, pictures, card.side == AWAY))


def _portrait(painter: QPainter, rect: QRectF, look: Look, pictures: Pictures, mirrored: bool) -> None:
    picture = portrait(look, round(rect.width() * painter.transform().m11()), 1.0, pictures, mirrored)
    painter.drawPixmap(rect, picture, QRectF(picture.rect()))


def _die(painter: QPainter, rect: QRectF, sides: int, colour: str) -> None:
    picture = die_picture(sides, round(rect.width() * painter.transform().m11()), QColor(colour))
    painter.drawPixmap(rect, picture, QRectF(picture.rect()))


def _dimmed(painter: QPainter, rect: QRectF, backdrop: str) -> None:
    draw_backdrop(painter, rect, backdrop, 0)
    painter.fillRect(rect, translucent(BOARD.window, 0.55))


def _glow(painter: QPainter, rect: QRectF) -> None:
    painter.translate(rect.center())
    painter.scale(rect.width() / 2, rect.height() / 2)
    light = QRadialGradient(0, 0, 1)
    light.setStops(
        [
            (0, translucent(BOARD.accent, 0.55)),
            (0.5, translucent(BOARD.accent, 0.16)),
            (1, translucent(BOARD.accent, 0)),
        ]
    )
    painter.fillRect(QRectF(-1, -1, 2, 2), light)


def _banner(painter: QPainter, rect: QRectF, side: int) -> None:
    """The two meet on a slant. They are dark at heart, so that no chroma key takes them."""
    w, h, colour = rect.width(), rect.height(), QColor(theme.SIDES[side])
    corners = ((0, 0), (w, 0), (w - 80, h), (0, h)) if side == HOME else ((80, 0), (w, 0), (w, h), (0, h))
    shade = QLinearGradient(0, 0, 0, h)
    shade.setStops([(0, colour.darker(170)), (0.7, colour.darker(420)), (1, QColor(BOARD.window))])
    painter.setBrush(shade)
    painter.drawPolygon(polygon(*corners))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    for top in (0, h - 4):
        painter.fillRect(QRectF(0, top, w, 4), colour)
