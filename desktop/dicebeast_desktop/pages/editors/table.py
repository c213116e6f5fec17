"""A searchable table of one kind of record, with the buttons and menu of its `RecordCommands`."""

from collections.abc import Sequence

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QStackedWidget, QTabBar, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.content.fields import Named
from dicebeast.content.records import Species, TypeChart
from dicebeast.effects.records import HasRules
from dicebeast.exchange.tables import TABLE_KINDS, named_model
from dicebeast.words import counted
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.drop_downs import TypeDropDown
from dicebeast_desktop.pages.editors.record_commands import RecordCommands
from dicebeast_desktop.pages.editors.schema import type_fields
from dicebeast_desktop.pages.editors.subsets import Subset, by_automation, subsets_of
from dicebeast_desktop.pages.editors.table_model import RecordFilter, RecordModel
from dicebeast_desktop.pages.editors.table_view import RecordView
from dicebeast_desktop.pages.editors.tabs import is_an_effect
from dicebeast_desktop.widgets import (
    button,
    column,
    empty_page,
    follow_text_size,
    frame,
    label,
    named,
    row,
    set_role,
    tip,
)

_ADVICE = {"house rule": "Make a rule of your own for every battle, such as more damage on the best roll."}

Keys = QKeySequence.StandardKey
Select = QItemSelectionModel.SelectionFlag


class RecordTable(QWidget):
    """A `compact` table is a narrow list of names beside a page, with no headings, type filter or clipboard. Its tabs
    are `subsets`.

    `current_changed` carries the current record, or None, when another is chosen and when the campaign changes.
    `added` follows Add and Duplicate.
    """

    current_changed = Signal(object)
    added = Signal()

    def __init__(
        self, controller: CampaignController, kind: str, compact: bool = False, subsets: Sequence[Subset] = ()
    ) -> None:
        super().__init__()
        self.controller, self.kind, self._compact = controller, kind, compact
        self._noun, self._nouns = controller.say(kind), controller.glossary.plural(kind)
        self.model = RecordModel(controller, kind, compact or is_an_effect(named_model(controller.system, kind)), self)
        self.rows = RecordFilter(self.model)
        self.view = named(RecordView(self.rows), self._nouns.capitalize())
        self.commands = RecordCommands(controller, self, self.model, self.view, self.selected)
        self._current_id, self._current_row = "", 0
        self.search = named(QLineEdit(placeholderText=f"Search {self._nouns}…", clearButtonEnabled=True), "Search")
        self._type = named(TypeDropDown(controller, "All types"), "Filter by type")
        follow_text_size(self, controller.settings, lambda em: self._type.setFixedWidth(9 * em))
        self._subsets = subsets if compact else subsets_of(self.model.sheet)
        self._subset = named(QTabBar(expanding=False, drawBase=False, usesScrollButtons=False), "Show")
        self._subset.setElideMode(Qt.TextElideMode.ElideRight)
        self._subset.setStyleSheet("QTabBar::tab { padding: 6px 8px; }")
        for subset in self._subsets:
            self._subset.setTabToolTip(self._subset.addTab(controller.say(subset.title)), tip(subset.help))
        self._status = label("", "help", wrap=True)
        self._on_selection: list[QAction | QWidget] = []
        self.menu = QMenu(self)
        self._fill_menu()
        self._lay_out()

        self.search.textChanged.connect(self._filter)
        self._type.activated.connect(self._filter)
        self._subset.currentChanged.connect(self._filter)
        self.rows.modelReset.connect(self._find_current)
        self.view.selectionModel().currentRowChanged.connect(self._note_current)
        self.model.refused.connect(lambda why: self._say(f"⚠ {why}", "error"))
        self.commands.arrived.connect(lambda ids: self.reveal(*ids))
        self.commands.added.connect(self.added)
        self.commands.reported.connect(self._say)
        self.view.given_up.connect(self._say_count)
        controller.changed.connect(self._follow)
        self._find_current()

    @property
    def current(self) -> Named | None:
        place = self.rows.row_of(self._current_id)
        return self.rows.record(place) if place >= 0 else None

    def selected(self) -> list[Named]:
        selection = self.view.selectionModel().selection()
        spans = (selection.at(place) for place in range(selection.count()))
        places = {place for span in spans for place in range(span.top(), span.bottom() + 1)}
        return [self.rows.record(place) for place in sorted(places)]

    def reveal(self, *record_ids: str) -> None:
        """Selects these records, and drops a search that hides any of them."""
        if any(self.rows.row_of(record_id) < 0 for record_id in record_ids):
            self._show_all()
        if places := [place for record_id in record_ids if (place := self.rows.row_of(record_id)) >= 0]:
            self._go_to(places[0])
            selection = QItemSelection()
            for place in places:
                selection.select(self.rows.index(place, 0), self.rows.index(place, self.rows.columnCount() - 1))
            self.view.selectionModel().select(selection, Select.ClearAndSelect)

    def commit(self) -> None:
        self.view.commit()

    def add(self) -> None:
        self.commands.add(self._subsets[self._subset.currentIndex()].usual if self._subsets else {})

    def _fill_menu(self) -> None:
        commands = [
            ("Duplicate", self.commands.duplicate, [QKeySequence("Ctrl+D")]),
            ("Delete", self.commands.delete, [QKeySequence(Keys.Delete), QKeySequence("Backspace")]),
            ("Copy rows", lambda: self.commands.copy(), [QKeySequence(Keys.Copy)]),
            ("Copy rows with the GM's notes", lambda: self.commands.copy(notes=True), []),
            ("Paste rows", self.commands.paste, [QKeySequence(Keys.Paste)]),
        ]
        for text, do, keys in commands[:2] if self._compact else commands:
            action = self.menu.addAction(text, do)
            action.setShortcuts(keys)
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            self.view.addAction(action)
        self._on_selection += self.menu.actions()[:4]
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.menu.addSeparator()
        if issubclass(self.model.sheet, HasRules):
            self.menu.addAction("Start from a copy…", self.commands.add_from)
        if by_automation(self._subsets):
            tabs = self.menu.addAction("Filter by how automatic")
            tabs.setCheckable(True)
            tabs.toggled.connect(self._show_tabs)
        find = QAction("Search", self, shortcut=QKeySequence(Keys.Find))
        find.triggered.connect(lambda: self.search.setFocus())
        self.addAction(find)

    def _lay_out(self) -> None:
        kinds = self._nouns
        more = named(button("More ▾"), "More")
        more.setMenu(self.menu)
        self._stack = QStackedWidget()
        self._stack.addWidget(frame(column(self.view, margin=6)))
        foot = self.footer = row(self._status, spacing=2)
        foot.setStretch(0, 1)
        if self._compact:
            self.search.setPlaceholderText("Search…")
            self.view.horizontalHeader().hide()
            self.view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
            for words in ("Nothing matches.", f"No {kinds} yet."):
                self._stack.addWidget(frame(column(label(words, "muted", wrap=True), None, margin=14)))
        else:
            show_all = button(f"Show all {kinds}", self._show_all)
            self._stack.addWidget(empty_page("Nothing matches", "Try fewer letters, or add one.", show_all))
            first = button(f"Add the first {self._noun}", self.add, "primary")
            library = " For ready-made ones, use Add library above." if self.kind in TABLE_KINDS else ""
            advice = _ADVICE.get(self.kind) or f"Add one, or paste rows from a spreadsheet.{library}"
            self._stack.addWidget(
                empty_page(f"No {kinds} yet", advice, first, button("Paste rows", self.commands.paste))
            )
            for text, do in (("Duplicate", self.commands.duplicate), ("Delete", self.commands.delete)):
                foot.addWidget(made := button(text, do, "quiet"))
                self._on_selection.append(made)
        self.adder = button("Add", self.add, "primary", f"Make a new {self._noun}.")
        tools = row(self.adder, self.search, self._type, more)
        if self.kind == Species.kind:
            help = self.controller.say("Makes up an original species, ready to fight.")
            tools.insertWidget(1, button("Invent…", self.commands.invent, help=help))
        self.setLayout(column(tools, self._subset, self._stack, foot, spacing=6))
        self._subset.setVisible(bool(self._subsets) and not by_automation(self._subsets))
        self._type.setVisible(bool(type_fields(self.model.sheet)) and not self._compact)

    def _show_tabs(self, shown: bool) -> None:
        self._subset.setCurrentIndex(0)
        self._subset.setVisible(shown)

    def _show_all(self) -> None:
        self.search.clear()
        self._type.setCurrentIndex(0)
        self._subset.setCurrentIndex(0)
        self._filter()

    def _filter(self) -> None:
        self.commit()  # a click on a tab leaves the focus in a cell, and filtering would drop what was typed there
        self._current_row = 0
        wanted = self._subsets[self._subset.currentIndex()].holds if self._subsets else None
        self.rows.search(self.search.text(), self._type.currentData(), wanted)

    def _find_current(self) -> None:
        place = self.rows.row_of(self._current_id)
        count = self.rows.rowCount()
        self._stack.setCurrentIndex(0 if count else 1 if self.model.records else 2)
        for action in self._on_selection:
            action.setEnabled(bool(count))
        self._say_count()
        if count:
            self._go_to(place if place >= 0 else min(self._current_row, count - 1))
        else:
            self.current_changed.emit(None)

    def _go_to(self, place: int) -> None:
        index = self.rows.index(place, 0)
        self.view.selectionModel().setCurrentIndex(index, Select.ClearAndSelect | Select.Rows)
        self.view.scrollTo(index)

    def _note_current(self) -> None:
        if (place := self.view.selectionModel().currentIndex().row()) >= 0:
            self._current_id, self._current_row = self.rows.record(place).id, place
            self._say_count()
            self.current_changed.emit(self.current)

    def _follow(self, edit: Edit) -> None:
        if TypeChart.kind in edit.kinds:
            self._filter()
        self._say_count()
        self.current_changed.emit(self.current)

    def _say_count(self) -> None:
        shown, total = self.rows.rowCount(), len(self.model.records)
        count = ("" if shown == total else f"{shown:,} of ") + counted(total, self._noun, self._nouns)
        has_cells = shown and len(self.model.fields) > 1
        self._say(count + (" · Double-click a cell to change it" if has_cells else ""))

    def _say(self, text: str, role: str = "help") -> None:
        self._status.setText(text)
        if role != self._status.property("role"):
            set_role(self._status, role)
