"""A card that shows one invented species: its portrait, types, stats and moves."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from dicebeast.battle.view_model import look_of
from dicebeast.content.collection import Content
from dicebeast.content.records import Species
from dicebeast.words import number
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.painting import paint_bar, paint_chips
from dicebeast_desktop.pages.editors.sheet_table import SheetTable
from dicebeast_desktop.scene.portraits import portrait
from dicebeast_desktop.widgets import column, frame, label, named, row

_PORTRAIT, _LONE_PORTRAIT = 140, 220  # pixels


class _Types(QWidget):
    """A species' types as chips, side by side."""

    def __init__(self, types: tuple[str, ...], em: int) -> None:
        super().__init__()
        self._types, self._each = types, 6 * em
        self.setFixedSize(self._each * len(types), em + 8 if types else 0)
        self.setAccessibleName(" and ".join(types))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, name in enumerate(self._types):
                paint_chips(painter, QRect(place * self._each + 2, 0, self._each - 4, self.height()), (name,))


class _StatBar(QWidget):
    def __init__(self, species: Species, stat: str) -> None:
        super().__init__()
        self._species, self._stat = species, stat
        self.setMinimumSize(40, 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = QRectF(0, self.height() / 2 - 3, self.width(), 6)
            paint_bar(painter, box, type(self._species), self._stat, getattr(self._species, self._stat))


def invented_card(
    controller: CampaignController, content: Content, species: Species, moves: str, strength: int | None, alone: bool
) -> QFrame:
    """A species' card. One that is `alone` is wide, and also shows the sheet of a creature of that strength."""
    picture, name = named(label(), f"Portrait of {species.name}"), label(species.name, "title")
    picture.setPixmap(portrait(look_of(species), _LONE_PORTRAIT if alone else _PORTRAIT, picture.devicePixelRatioF()))
    for each in (picture, name):
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    who = column(picture, name, row(None, _Types(species.types, controller.settings.text_size), None), spacing=4)
    numbers = column(_stats(species, controller.system.inventor.stats))
    if moves:
        numbers.addWidget(label(moves, "muted", wrap=True))
    numbers.addStretch(1)
    if not alone:
        return frame(column(who, numbers, margin=12), "card")
    who.addStretch(1)
    card = row(who, numbers, _sheet_at(controller, content, species, strength), spacing=22, margin=16)
    card.setStretch(1, 1)
    return frame(card, "card")


def _stats(species: Species, stats: tuple[str, ...]) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(2)
    grid.setColumnStretch(2, 1)
    for place, stat in enumerate(stats):
        grid.addWidget(label(type(species).model_fields[stat].title or "", "muted"), place, 0)
        grid.addWidget(label(number(getattr(species, stat))), place, 1, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(_StatBar(species, stat), place, 2)
    return grid


def _sheet_at(controller: CampaignController, content: Content, species: Species, strength: int | None) -> QWidget:
    """The totals of a creature of the species, without buttons, and without what its stats have said."""
    system = controller.system
    sheet = system.builder.creature_sheet(content, system.make_creature(content, species, strength), None)
    shown = {(type(species).model_fields[stat].title, number(getattr(species, stat))) for stat in system.inventor.stats}
    totals = (each._replace(cells=each.cells[-1:], upgrades=()) for each in sheet.rows)
    rows = tuple(each for each in totals if (each.label, *each.cells) not in shown)
    table = SheetTable()
    table.show_sheet(sheet._replace(columns=(sheet.rank,), rows=rows, upgrades=(), warnings=()))
    table.setMaximumWidth(22 * controller.settings.text_size)
    return frame(column(table, None), "")
