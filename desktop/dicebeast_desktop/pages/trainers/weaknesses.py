"""A party's standing against each type: in one line, and in full."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from dicebeast.battle.view_model import Chip
from dicebeast.content.records import Creature
from dicebeast.content.teams import Matchup
from dicebeast.words import listed
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.board.painting import translucent
from dicebeast_desktop.widgets import theme, tip
from dicebeast_desktop.widgets.indexes import TOP, Index, Role
from dicebeast_desktop.widgets.painting import CENTRE, fill, text_size, write


def threats(matchups: Sequence[Matchup]) -> list[Chip]:
    """The types to which more of the party are weak than resistant, the worst first."""
    worst = sorted((each for each in matchups if each.weak > each.resistant), key=lambda m: m.resistant - m.weak)
    return [
        Chip(f"{m.type} {m.weak} of {len(m.factors)}", m.type, f"{m.weak} weak, {m.resistant} resistant") for m in worst
    ]


class MatchupModel(QAbstractTableModel):
    """A row for each type: what its moves do to each of the party, the tally, and the party's answers to it."""

    def __init__(self, parent: QObject, effect: Callable[[float], str]) -> None:
        super().__init__(parent)
        self._effect = effect
        self._matchups: Sequence[Matchup] = ()
        self._headings: list[str] = []

    def fill(self, party: Sequence[Creature], matchups: Sequence[Matchup]) -> None:
        self.beginResetModel()
        self._matchups = sorted(matchups, key=lambda each: (each.resistant - each.weak, -each.weak))
        self._headings = ["Hit by", *(creature.name for creature in party), "Weak", "Resist", "Your answers"]
        self.endResetModel()

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self._matchups)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == Role.TextAlignmentRole and section == len(self._headings) - 1:
            return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        if role == Role.ToolTipRole:
            return tip(self._headings[section])  # a long name is cut short
        return self._headings[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        matchup, place, colours = self._matchups[index.row()], index.column(), theme.colours()
        factor = matchup.factors[place - 1] if 0 < place <= len(matchup.factors) else 1
        last = place == len(self._headings) - 1
        if role == Role.DisplayRole:
            factors = ("" if f == 1 else self._effect(f) for f in matchup.factors)
            tally = (str(matchup.weak or ""), str(matchup.resistant or ""))
            return (matchup.type, *factors, *tally, ", ".join(matchup.answers) or "–")[place]
        if role == Role.ToolTipRole and last:
            return tip(f"Super effective against {matchup.type}: {listed(matchup.answers) or 'none of their moves'}.")
        if role == Role.TextAlignmentRole and not last:
            return Qt.AlignmentFlag.AlignCenter
        if role == Role.BackgroundRole and place == 0:
            return theme.tone(matchup.type)
        if role == Role.BackgroundRole and factor != 1:
            single = self._effect(factor) == self._effect(max(0.5, min(factor, 2)))
            return translucent(colours.bad if factor > 1 else colours.good, 0.2 if single else 0.4)
        if role == Role.ForegroundRole and last:
            return QColor(colours.muted)
        return None


class MatchupTable(QTableView):
    """The Weaknesses tab's table."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._model = MatchupModel(self, partial(controller.system.builder.type_effect, controller.campaign))
        self.setModel(self._model)
        self.setAccessibleName("Type weaknesses")
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setShowGrid(False)
        self.setItemDelegate(_Tiles(self))
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)

    def fill(self, party: Sequence[Creature], matchups: Sequence[Matchup]) -> None:
        self._model.fill(party, matchups)
        self.horizontalHeader().setStyleSheet(
            f"QHeaderView::section {{ padding: 4px 2px; font-size: {text_size() - 2}px; }}"
        )
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """Sizes the columns. The party's share the width that the others leave."""
        em, members = text_size(), self._model.columnCount() - 4
        if members < 1:
            return
        self.verticalHeader().setMinimumSectionSize(em)
        self.verticalHeader().setDefaultSectionSize(round(1.45 * em))
        room = self.viewport().width()
        each = max(3 * em, min(7 * em, (room - 24 * em) // members))
        widths = [5 * em, *[each] * members, round(3.5 * em), round(3.5 * em)]
        for column, width in enumerate([*widths, max(8 * em, room - sum(widths))]):
            self.setColumnWidth(column, width)


class _Tiles(QStyledItemDelegate):
    """Paints a coloured cell as a rounded tile, with a faint line along each row."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, colours, em = option.rect, theme.colours(), text_size()
        painter.save()
        painter.fillRect(box.left(), box.bottom(), box.width(), 1, translucent(colours.line, 0.4))
        if tint := index.data(Role.BackgroundRole):
            fill(painter, box.adjusted(2, 1, -2, -2), tint, 5)
            text_colour, font = (
                (colours.text, theme.font(em)) if index.column() else (theme.INK, theme.font(em - 2, True))
            )
            write(painter, box, index.data(), text_colour, font, CENTRE)
        else:
            super().paint(painter, option, index)
        painter.restore()
