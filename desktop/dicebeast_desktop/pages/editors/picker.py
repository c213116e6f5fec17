"""Chooses one record out of thousands, by typing a part of its name."""

from collections.abc import Collection
from functools import cached_property
from itertools import chain, islice

from PySide6.QtCore import QModelIndex, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QFocusEvent, QIcon, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QCompleter,
    QLineEdit,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

import dicebeast_resources
from dicebeast.campaign.edits import Edit
from dicebeast.content.fields import Named
from dicebeast.exchange.tables import TABLE_KINDS
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.painting import NamePainter, paint_chips, row_height
from dicebeast_desktop.pages.editors.schema import name_of, named_records, search_key, types_of
from dicebeast_desktop.widgets import theme
from dicebeast_desktop.widgets.indexes import Index
from dicebeast_desktop.widgets.painting import CENTRE, text_size, write

_ARROW = 10  # pixels, as the style sheet gives a drop-down's
_MOST_MATCHES = 300  # of typed letters; another letter is quicker than scrolling that far


class RecordPicker(QLineEdit):
    """A box to type or click in, which lists the campaign's records of one kind that match.

    `picked` carries the id that the user chose; `record_id` and `show_id` read and set it silently.
    An `optional` picker can be emptied, which picks "". Ids in `excluded` are not offered.
    As an "Add…" box, give it a `placeholder` and call `show_id("")` after each pick.
    """

    picked = Signal(str)

    def __init__(
        self, controller: CampaignController, kind: str, placeholder: str = "", optional: bool = False
    ) -> None:
        super().__init__()
        self.controller, self.kind = controller, kind
        self.record_id = ""
        self.excluded: Collection[str] = ()
        self.keeps_notes = False  # text that names no record stays, and picks ""
        self.preferred: Collection[str] = ()  # ids that head the list
        self.matches: list[Named] = []
        self._optional = optional
        self._in_order: list[Named] | None = None
        self._keys: list[str] = []  # what each of those is searched by
        self.setPlaceholderText(placeholder or ("None" if optional else "Type to search…"))
        self.setAccessibleName(placeholder.rstrip("…") or kind.capitalize())
        self._arrow = QIcon(str(dicebeast_resources.ROOT / "controls" / "down.svg"))
        self.setTextMargins(0, 0, _ARROW + 4, 0)
        self.textEdited.connect(self._offer)
        controller.changed.connect(self._follow)

    def show_id(self, record_id: str) -> None:
        self.record_id = record_id
        self.setText(name_of(self.controller.campaign, self.kind, record_id))
        self.setCursorPosition(0)

    def pick(self, record_id: str) -> None:
        """Chooses a record as the user would, emitting `picked`."""
        self.show_id(record_id)
        self.picked.emit(record_id)

    def drop_down(self) -> None:
        self.setFocus()
        self.selectAll()
        self._offer("")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            self._arrow.paint(painter, self.width() - _ARROW - 5, (self.height() - _ARROW) // 2, _ARROW, _ARROW)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        on_arrow = event.position().x() > self.width() - 2 * _ARROW
        if event.button() == Qt.MouseButton.LeftButton and (on_arrow or not self.isModified()):
            self.drop_down()
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter()
        elif event.key() == Qt.Key.Key_Down and not self._list.isVisible():
            self.drop_down()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.isModified() and event.reason() == Qt.FocusReason.TabFocusReason:
            self._enter()
        elif self.isModified() and event.reason() != Qt.FocusReason.PopupFocusReason:
            self._settle()

    def _enter(self) -> None:
        if self._list.isVisible() and self._list.currentIndex().isValid():
            self._choose(self._list.currentIndex())
        elif self.isModified() and self.text() and self.matches:
            self._list.hide()
            self.pick(self.matches[0].id)
        else:
            self._list.hide()
            self._settle()

    def _settle(self) -> None:
        """Ends typing that chose nothing: shows the chosen record's name again, or empties the picker."""
        if self.keeps_notes:
            self.record_id = ""
            self.setModified(False)
            self.picked.emit("")
        elif self._optional and self.record_id and not self.text():
            self.pick("")
        else:
            self.show_id(self.record_id)

    @cached_property
    def _list(self) -> QListView:
        """The list of matches, made when it is first needed because a learnset has dozens of pickers."""
        self._names = QStringListModel(self)
        self._completer = QCompleter(self._names, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setWidget(self)
        view = QListView(uniformItemSizes=True)
        view.setStyleSheet("QListView { border: 1px solid palette(highlight); }")
        view.setAccessibleName(f"{self.accessibleName()}: matches")
        self._completer.setPopup(view)
        view.setItemDelegate(_Match(self, view))
        view.clicked.connect(self._choose)
        return view

    def _offer(self, text: str) -> None:
        view = self._list
        if self._in_order is None:
            records = named_records(self.controller.campaign, self.kind)
            keys = [search_key(record.name) for record in records]
            order = sorted(range(len(records)), key=keys.__getitem__)
            self._in_order, self._keys = [records[n] for n in order], [keys[n] for n in order]
        found = self._in_order
        if text:
            found = sorted((found[n] for n in self._places_of(search_key(text))), key=lambda r: r.name != text)
        elif self.preferred:
            found = sorted(found, key=lambda record: record.id not in self.preferred)
        self.matches = [record for record in found if record.id not in self.excluded] if self.excluded else found
        self._names.setStringList([record.name for record in self.matches] or [self._why_nothing(text)])
        self._completer.complete(QRect(0, 0, max(self.width(), 26 * text_size()), self.height()))
        view.setCurrentIndex(view.model().index(0, 0) if text and self.matches else QModelIndex())

    def _places_of(self, typed: str) -> list[int]:
        """The places of the names that start with these letters, and then of those that have them further in."""
        starting = (n for n, key in enumerate(self._keys) if key.startswith(typed))
        containing = (n for n, key in enumerate(self._keys) if typed in key and not key.startswith(typed))
        return list(islice(chain(starting, containing), _MOST_MATCHES))

    def _why_nothing(self, text: str) -> str:
        glossary = self.controller.glossary
        if self._in_order:
            return glossary.say(f"No {self.kind} is called that." if text else f"No other {self.kind} to choose.")
        page = f" Add one on the {glossary.plural(self.kind).capitalize()} page." if self.kind in TABLE_KINDS else ""
        return f"No {glossary.plural(self.kind)} yet.{page}"

    def _choose(self, index: QModelIndex) -> None:
        self._list.hide()
        if self.matches:
            self.pick(self.matches[index.row()].id)

    def _follow(self, edit: Edit) -> None:
        self._in_order = None
        if self.record_id and self.kind in edit.kinds and not self.keeps_notes:
            self.show_id(self.record_id if self.record_id in self.controller.campaign.of_kind(self.kind) else "")


class _Match(QStyledItemDelegate):
    """Paints one of a picker's matches: its portrait, name and types."""

    def __init__(self, picker: RecordPicker, view: QListView) -> None:
        super().__init__(view)
        self._picker = picker
        self._name_painter = NamePainter(picker.controller, view)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, row_height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        if self._picker.matches:
            self._paint_match(painter, option, self._picker.matches[index.row()])
        else:
            write(painter, option.rect, index.data(), theme.colours().muted, theme.font(text_size()), CENTRE)
        painter.restore()

    def _paint_match(self, painter: QPainter, option: QStyleOptionViewItem, record: Named) -> None:
        box = option.rect
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            painter.fillRect(box, theme.colours().hover)
        chips = 5 * text_size() if types_of(record) else 0
        self._name_painter.paint(painter, box.adjusted(0, 0, -chips - 6, 0), record)
        paint_chips(painter, QRect(box.right() - chips - 6, box.top(), chips, box.height()), types_of(record))
