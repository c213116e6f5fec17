"""The form beside a table: one record's portrait, name and fields, in tabs."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QTabWidget

from dicebeast.content.builder import SheetView
from dicebeast.content.fields import Named
from dicebeast.content.records import Move, Species
from dicebeast.system_list import SYSTEMS
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.move_preview import MovePreview
from dicebeast_desktop.pages.editors.picture_box import PictureBox
from dicebeast_desktop.pages.editors.record_form import RecordForm
from dicebeast_desktop.pages.editors.schema import brief_of, sentence_of, sheet_edit, visible
from dicebeast_desktop.pages.editors.sheet_table import SheetTable
from dicebeast_desktop.pages.editors.sound_box import SoundBox
from dicebeast_desktop.pages.editors.tabs import LOOK, OTHER, SHEET, is_an_effect, tabs_of, top_fields
from dicebeast_desktop.pages.editors.try_dialog import TryDialog
from dicebeast_desktop.scene.sound.files import SHORT
from dicebeast_desktop.widgets import Part, button, column, frame, label, literal, named, row, scrolling
from dicebeast_desktop.widgets.painting import text_size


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
        self._cry = SoundBox(controller, "cry", SHORT, controller.say("Heard as it comes in, first acts and faints."))
        system = label(f"In {SYSTEMS[controller.system.id].in_a_sentence}", "heading")
        self._made = frame(column(system, self._sheet, spacing=6, margin=12), "card")
        self._sentence = named(label("", "good", wrap=True), "What it does")
        is_species = issubclass(model, Species)

        self._said: QScrollArea | None = None
        self._preview: MovePreview | None = None

        top = top_fields(model)
        heading: list[Part] = [self._form(top, None, columns=1 if is_species else len(top), inline=is_an_effect(model))]
        if is_species:
            heading = [row(column(self._picture, None), column(*heading, None), spacing=14)]
        elif hasattr(model, "sentence"):
            heading.append(self._summary())
        page = column(*heading, margin=14)
        page.addWidget(self._tabs, 1)
        self._content = frame(page, "")
        self.setLayout(column(self._content))
        self._fill_tabs(is_species)  # last, so that Qt restyles them only once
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
        brief, whole = (words(record, self.controller.campaign) for words in (brief_of, sentence_of))
        self._sentence.setText(whole if brief == whole else f"{brief}\n\nIn full: {whole}")
        self._fit_summary()
        builder, sheet = self.controller.system.builder, SheetView()
        if isinstance(record, Species):
            self._picture.show_record(record)
            self._cry.show_record(record)
            sheet = builder.species_sheet(self.controller.campaign, record)
        elif isinstance(record, Move):
            sheet = builder.move_sheet(self.controller.campaign, record)
            if self._preview:
                self._preview.show_move(record)
        self._sheet.show_sheet(sheet)
        self._made.setVisible(sheet != SheetView() and self._made.parent() is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self._fit_summary)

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

    def _try(self) -> None:
        self.commit()
        if record := self._record and self.controller.campaign.find(self._model, self._record.id):
            TryDialog(self.controller, self, record).open()

    def _summary(self) -> QFrame:
        """The card that says what the record does, which scrolls if that is long."""
        self._said = scrolling(column(self._sentence))
        self._said.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        line = row(self._said, margin=10)
        if "rules" in self._model.model_fields:
            line.addLayout(column(button("Try it", self._try, "way", "Shows it at work in a scratch battle."), None))
        return frame(line, "card")

    def _fit_summary(self) -> None:
        if self._said:
            wanted = self._sentence.heightForWidth(self._said.width() - 12)
            self._said.setFixedHeight(max(2 * text_size() + 2, min(wanted, self.height() // 6)))

    def _fill_tabs(self, is_species: bool) -> None:
        shapes = visible(self._model)
        for tab, (name, fields) in enumerate(tabs_of(self._model).items()):
            if name == SHEET and is_species:
                stats = [field for field in fields if "stat" in shapes[field].hints or field == "abilities"]
                rest = [field for field in fields if field not in stats]
                self._add_tab(name, self._form(stats, tab), self._made, self._form(rest, tab))
            elif name == LOOK:
                self._preview = MovePreview(self.controller.settings)
                self._add_tab(name, self._form(fields, tab, columns=1), self._preview)
            elif name == SHEET:
                self._add_tab(name, self._made, self._form(fields, tab))
            elif shapes[fields[0]].item.sheets:  # the tab's title is that of its list
                first = self._form(fields[:1], tab, headed=False)
                self._add_tab(name, first, *([self._form(fields[1:], tab, columns=1)] if fields[1:] else []))
            elif name == OTHER and is_species:
                self._add_tab(name, row(self._cry, None), self._form(fields, tab))
            else:
                self._add_tab(name, self._form(fields, tab))

    def _add_tab(self, name: str, *parts: Part) -> None:
        body = column(*parts, None, spacing=12)
        body.setContentsMargins(0, 12, 4, 0)
        area = scrolling(body)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._tabs.addTab(area, literal(name))

    def _form(
        self, names: list[str], tab: int | None, columns: int = 2, headed: bool = True, inline: bool = False
    ) -> RecordForm:
        form = RecordForm(self.controller, self._model, names, columns=columns, inline=inline, headed=headed)
        form.edited.connect(self._save)
        self._forms.append((form, tab))
        return form

    def _save(self, record: Named) -> None:
        saved = self.controller.campaign.find(self._model, record.id)
        if saved and not self.controller.apply(sheet_edit(saved, record)):
            self.show_record(saved)
