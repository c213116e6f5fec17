"""The preview of an imported table, where the user can say what each column holds."""

from functools import partial
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QSizePolicy, QWidget

from dicebeast.exchange.columns import column_titles
from dicebeast.exchange.names import tidy
from dicebeast.exchange.preview import Preview
from dicebeast.exchange.table_guesses import best_guess, with_guessed_columns
from dicebeast.exchange.table_import import preview_table
from dicebeast.exchange.tables import ImportTable, table_models
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.exchange.dialog import ClashChoice, ImportDialog
from dicebeast_desktop.widgets import OneLine, clear, column, frame, named, row, scrolling
from dicebeast_desktop.widgets.tab_order import tab_as_laid_out
from dicebeast_desktop.widgets.wheel import ignore_wheel


class TableDialog(ImportDialog):
    """Previews a table's rows, under a card for each column."""

    def __init__(
        self, controller: CampaignController, parent: QWidget, file_name: str, tables: list[ImportTable]
    ) -> None:
        advice = "Check what each column holds. Nothing changes until you import, and one Undo takes it all back."
        super().__init__(controller, parent, f"Import {file_name}", advice)
        self._table = tables[0]
        self._models = table_models(controller.system)
        self._choices: dict[int, QComboBox] = {}
        self._chosen: dict[int, str | None] = {}  # what the user took columns for, the latest last
        self._sheet = _choice("Sheet", [f"Sheet: {table.name}" for table in tables])
        self._sheet.activated.connect(lambda index: self._open(tables[index]))
        self._kind = _choice(
            "Each row is", [f"Rows are {controller.glossary.plural(model.kind)}" for model in self._models]
        )
        self._kind.activated.connect(self._change_kind)
        self._clash = ClashChoice("If the name exists:", "skip", self._refresh)
        self._new_types = QCheckBox("Add unknown types to the chart")
        self._new_types.toggled.connect(self._refresh)
        self._new_types.hide()
        self._headed = QCheckBox("The first row is headings")
        self._headed.clicked.connect(lambda ticked: self._take(self._table.with_headings(ticked)))
        self._cards = row(spacing=6)
        self._strip = scrolling(self._cards)
        self._strip.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._strip.setFixedHeight(3 * self.fontMetrics().height() + 62)
        body = column(self._strip, self.results)
        self.lay_out(body, self._headed, self._clash, self._new_types, beside_title=row(self._sheet, self._kind))
        self._open(tables[0])

    def show_preview(self, preview: Preview) -> None:
        super().show_preview(preview)
        if any(entry.status != "new" for entry in preview.entries):
            self._clash.show()
        if any(problem.typed for problem in preview.problems):
            self._new_types.show()

    def _change_kind(self, index: int) -> None:
        self._take(self._table.as_kind(self._models[index]))

    def _open(self, table: ImportTable) -> None:
        self._headed.setVisible(not table.start or "name" not in table.mapping)
        self._take(best_guess(self.controller.system, self.content, table))

    def _take(self, table: ImportTable) -> None:
        self._table = table = with_guessed_columns(self.controller.system, self.content, table)
        self._headed.setChecked(bool(table.start))
        self._kind.setCurrentIndex(self._models.index(table.model))
        clear(self._cards)
        self._choices, self._chosen = {}, {}
        rows = [cells for _, cells in islice(table.rows(), 20)]
        for place, heading in enumerate(table.headings):
            samples = [cells[place].strip() for cells in rows if place < len(cells) and cells[place].strip()]
            if heading.strip() or samples:
                self._cards.addWidget(self._card_for(place, heading.strip() or f"Column {place + 1}", samples))
        self._cards.addStretch()
        tab_as_laid_out(self)
        self._refresh()

    def _card_for(self, place: int, heading: str, samples: list[str]) -> QFrame:
        choice = self._choices[place] = named(QComboBox(), f"Column {heading}")
        choice.setMaxVisibleItems(20)
        choice.addItem("Ignore", None)
        for key, title in column_titles(self._table.model).items():
            choice.addItem(title, key)
        choice.activated.connect(lambda: self._remap(place, choice.currentData()))
        lines = OneLine(tidy(heading[:300])), OneLine(tidy(", ".join(samples[:4])[:300]), "help")
        for line in lines:  # the menu sets the card's width
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        card = frame(column(*lines, choice, spacing=3, margin=8))
        ignore_wheel(card)
        return card

    def _remap(self, place: int, key: str | None) -> None:
        self._chosen.pop(place, None)
        self._chosen[place] = key
        self._refresh()

    def _refresh(self) -> None:
        # Laid over the guess each time, so that arrowing past "Name" does not take it from its column for good.
        table = self._table
        for place, key in self._chosen.items():
            table = table.with_column(place, key)
        for place, choice in self._choices.items():
            choice.setCurrentIndex(max(0, choice.findData(table.mapping[place])))
        if self._choices and "name" not in table.mapping:
            self.wait_for_input("Choose “Name” under the column that holds the names")
        else:
            options = self._clash.clash, self._new_types.isChecked()
            self.work_out(partial(preview_table, self.controller.system, self.content, table, *options))


def _choice(name: str, options: list[str]) -> QComboBox:
    choice = named(QComboBox(), name)
    choice.addItems(options)
    if len(options) < 2:
        choice.hide()
    return choice
