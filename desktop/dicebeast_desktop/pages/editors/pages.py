"""The sidebar's pages for species, moves, abilities, items and conditions."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from dicebeast.content.fields import Named
from dicebeast.content.records import Species
from dicebeast.exchange.tables import TABLE_KINDS
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.detail import DetailPanel
from dicebeast_desktop.pages.editors.schema import switched_off
from dicebeast_desktop.pages.editors.table import RecordTable
from dicebeast_desktop.pages.editors.tabs import is_an_effect
from dicebeast_desktop.pages.exchange import add_library, export_table, import_file
from dicebeast_desktop.pages.exchange.picture_dialog import match_pictures
from dicebeast_desktop.pages.page import Page
from dicebeast_desktop.widgets import button, column, follow_text_size, label, row


class RecordsPage(Page):
    """A table of one kind of record, beside the form of the row that is chosen."""

    def __init__(self, controller: CampaignController, kind: str, titled: bool = True) -> None:
        super().__init__(controller)
        self.kind = kind
        self.table = RecordTable(controller, self.kind)
        self.detail = DetailPanel(controller, self.table.model.sheet)
        self.detail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        follow_text_size(self, controller.settings, self._fit_text)

        heading = self._heading() if titled else 0
        self._reminder = label("The battle under way keeps these as they were when it began.", "help", wrap=True)
        self._off = label("", "warning", wrap=True)
        left = column(heading, self.table, self._off, self._reminder, spacing=6)
        left.setStretch(1, 1)
        halves = row(left, self.detail, spacing=12)
        for place, share in enumerate((9, 11) if is_an_effect(self.table.model.sheet) else (3, 2)):
            halves.setStretch(place, share)
        self.setLayout(halves)

        self.table.current_changed.connect(self._show)
        self.table.added.connect(self.detail.start_naming)
        self._show(self.table.current)

    def showEvent(self, event: QShowEvent) -> None:
        self._off.setText(switched_off(self.controller.campaign, self.kind))
        self._off.setVisible(bool(self._off.text()))
        battle = self.controller.battle
        self._reminder.setVisible(bool(battle and not battle.state.outcome))

    def reveal(self, subject: object) -> None:
        self.table.reveal(str(subject))

    def commit(self) -> None:
        self.table.commit()
        self.detail.commit()

    def recover(self) -> None:
        self.detail.forget()
        self._show(self.table.current)

    def _show(self, record: Named | None) -> None:
        self.detail.show_record(record)
        # The table keeps its width while a search finds nothing, and has the whole page if there is nothing to find.
        self.detail.setVisible(bool(self.table.model.records))

    def _fit_text(self, em: int) -> None:
        self.detail.setMinimumWidth(min(34 * em, 510))
        self.detail.setMaximumWidth((60 if is_an_effect(self.table.model.sheet) else 46) * em)

    def _heading(self) -> QBoxLayout:
        controller, kinds = self.controller, self.controller.glossary.plural(self.kind)
        heading, ways = row(label(kinds.capitalize(), "title"), None, spacing=2), []
        if self.kind in TABLE_KINDS:
            ways += [
                (
                    "Import…",
                    lambda: import_file(controller, self),
                    f"Bring in {kinds} from a spreadsheet or a CSV file.",
                ),
                ("Export…", lambda: export_table(controller, self, self.kind), f"Save all {kinds} as a CSV file."),
                (
                    "Add library…",
                    lambda: add_library(controller, self),
                    "Add what is missing from a ready-made library.",
                ),
            ]
        if self.kind == Species.kind:
            help = f"Choose a folder or a zip of pictures, and match them to {kinds} by name or number."
            ways.append(("Pictures…", lambda: match_pictures(controller, self), help))
        for text, do, help in ways:
            made = button(text, self.commit, "quiet", help)
            made.clicked.connect(do)
            heading.addWidget(made)
        return heading
