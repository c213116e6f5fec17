"""The form beside a table: one record's portrait, name and fields, in tabs."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QTabWidget

from dicebeast.content.builder import SheetView
from dicebeast.content.fields import Named
from dicebeast.content.records import Move, Species
from dicebeast.content.shapes import title
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.picture_box import PictureBox
from dicebeast_desktop.pages.editors.record_form import RecordForm
from dicebeast_desktop.pages.editors.schema import sentence_of, sheet_edit, type_fields, visible
from dicebeast_desktop.pages.editors.sheet_table import SheetTable
from dicebeast_desktop.widgets import Part, column, frame, label, literal, named, row, scrolling

# What every system's records have, and the rules of none of them turn on.
_LAST_TAB = ("number", "body", "family", "notes")


class DetailPanel(QFrame):
    """Shows and edits the record that is chosen in a table, and saves each change."""

    def __init__(self, controller: CampaignController, model: type[Named]) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.controller, self._model = controller, model
        self._record: Named | None = None
        self._forms: list[tuple[RecordForm, int | None]] = []  # each with its tab
        self._tabs = named(QTabWidget(usesScrollButtons=False, elideMode=Qt.TextElideMode.ElideRight), "Parts")
        self._tabs.tabBar().setStyleSheet("QTabBar::tab { padding: 8px 10px; }")  # five must fit at the largest text
        self._sheet, self._picture = SheetTable(), PictureBox(controller, 104)
        system = label(f"In {controller.system.name}", "heading")
        self._made = frame(column(system, self._sheet, spacing=6, margin=12), "card")
        self._sentence = named(label("", "good", wrap=True), "What it does")
        is_species = issubclass(model, Species)

        top = ["name", *type_fields(model)]
        heading: list[Part] = [self._form(top, None, columns=1 if is_species else len(top))]
        if is_species:
            heading = [row(column(self._picture, None), column(*heading, None), spacing=14)]
        elif hasattr(model, "sentence"):
            heading.append(frame(column(self._sentence, margin=10), "card"))
        self._fill_tabs(top, is_species)
        page = column(*heading, margin=14)
        page.addWidget(self._tabs, 1)
        self._content = frame(page, "")
        self.setLayout(column(self._content))
        self._tabs.currentChanged.connect(self._turn_to_tab)

    def show_record(self, record: Named | None) -> None:
        if self._record and (record is None or record.id != self._record.id):
            self.commit()
        self._record = record
        self._content.setVisible(record is not None)
        if record is None:
            return
        for form, tab in self._forms:
            # A learnset is slow to lay out, so a tab waits until it is looked at.
            if tab in (None, self._tabs.currentIndex()):
                form.show_record(record)
            else:
                form.forget()
        self._sentence.setText(sentence_of(record))
        builder, sheet = self.controller.system.builder, SheetView()
        if isinstance(record, Species):
            self._picture.show_record(record)
            sheet = builder.species_sheet(self.controller.campaign, record)
        elif isinstance(record, Move):
            sheet = builder.move_sheet(self.controller.campaign, record)
        self._sheet.show_sheet(sheet)
        self._made.setVisible(sheet != SheetView())

    def commit(self) -> None:
        for form, _ in self._forms:
            form.commit()

    def forget(self) -> None:
        for form, _ in self._forms:
            form.forget()

    def start_naming(self) -> None:
        self._tabs.setCurrentIndex(0)
        self._forms[0][0].focus_on("name")

    def _turn_to_tab(self) -> None:
        self.commit()
        self.show_record(self._record)

    def _fill_tabs(self, top: list[str], is_species: bool) -> None:
        shapes = {name: shape for name, shape in visible(self._model).items() if name not in top}
        lists = [name for name, shape in shapes.items() if shape.item.sheets]
        last = [name for name in shapes if name in _LAST_TAB]
        stats = [name for name, shape in shapes.items() if "stat" in shape.hints]
        rest = [name for name in shapes if name not in (*lists, *last, *stats)]
        if is_species:
            self._add_tab("Sheet", self._form(stats, 0), self._made, self._form(rest, 0))
        else:
            self._add_tab("Sheet", self._made, self._form([name for name in shapes if name in (*stats, *rest)], 0))
        for name in lists:
            self._add_tab(title(self._model, name), self._form([name], self._tabs.count(), headed=False))
        other = self._form(sorted(last, key=_LAST_TAB.index), self._tabs.count())
        self._add_tab("Notes" if last == ["notes"] else "Other", other)

    def _add_tab(self, name: str, *parts: Part) -> None:
        body = column(*parts, None, spacing=12)
        body.setContentsMargins(0, 12, 4, 0)
        area = scrolling(body)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._tabs.addTab(area, literal(name))

    def _form(self, names: list[str], tab: int | None, columns: int = 2, headed: bool = True) -> RecordForm:
        form = RecordForm(self.controller, self._model, names, columns=columns, headed=headed)
        form.edited.connect(self._save)
        self._forms.append((form, tab))
        return form

    def _save(self, record: Named) -> None:
        saved = self.controller.campaign.find(self._model, record.id)
        if saved and not self.controller.apply(sheet_edit(saved, record)):
            self.show_record(saved)
