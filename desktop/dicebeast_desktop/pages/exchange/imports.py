"""Opens the right preview for whatever the user brings."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from dicebeast.exchange import rules_file
from dicebeast.exchange.essentials.folder import Game
from dicebeast.exchange.picture_files import PictureFiles
from dicebeast.exchange.sources import Paste, RulesFile, Source, open_source
from dicebeast.exchange.team_file import SUFFIX, TeamFile
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.exchange.game_dialog import GameDialog
from dicebeast_desktop.pages.exchange.library_dialog import LibraryDialog
from dicebeast_desktop.pages.exchange.picture_dialog import PictureDialog
from dicebeast_desktop.pages.exchange.rules_dialog import RulesFileDialog
from dicebeast_desktop.pages.exchange.table_dialog import TableDialog
from dicebeast_desktop.pages.exchange.team_dialogs import PasteDialog, TeamFileDialog
from dicebeast_desktop.pages.exchange.update_dialog import UpdateDialog
from dicebeast_desktop.widgets import button, column, label, message, row
from dicebeast_desktop.widgets.background import TaskRunner
from dicebeast_desktop.widgets.files import choose_file, choose_folder

_KINDS = (
    f"What can be imported (*.csv *.tsv *.xlsx *.xls *.ods *.txt *.zip *{SUFFIX} *{rules_file.SUFFIX});;All files (*)"
)


def import_file(controller: CampaignController, parent: QWidget, path: Path | None = None) -> None:
    if path:
        _Reading(controller, parent, path).open()
    else:
        choose_file(
            parent, controller.settings, "Import", _KINDS, lambda chosen: import_file(controller, parent, chosen)
        )


def import_game(controller: CampaignController, parent: QWidget) -> None:
    title = "Choose a Pokémon Essentials game, or its PBS folder"
    choose_folder(parent, controller.settings, title, lambda chosen: import_file(controller, parent, chosen))


def paste_team(controller: CampaignController, parent: QWidget) -> None:
    PasteDialog(controller, parent).open()


def add_library(controller: CampaignController, parent: QWidget) -> None:
    LibraryDialog(controller, parent).open()


def update_library(controller: CampaignController, parent: QWidget) -> None:
    UpdateDialog(controller, parent).open()


class _Reading(QDialog):
    """A progress dialog, shown until the file has been read and the right preview can open."""

    def __init__(self, controller: CampaignController, parent: QWidget, path: Path) -> None:
        super().__init__(parent)
        self.setWindowTitle("Import")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller, self._owner, self._path = controller, parent, path
        bar = QProgressBar(maximum=0, textVisible=False)
        bar.setAccessibleName("Progress")
        bar.setFixedSize(320, 10)
        cancel = row(None, button("Cancel", self.reject))
        self.setLayout(column(label(f"Reading {path.name}…", wrap=True), bar, cancel, spacing=12, margin=18))
        worker, system = TaskRunner(self), controller.system
        worker.failed.connect(self._refuse)
        worker.start(lambda _: open_source(system, path), self._show_preview)
        self.finished.connect(worker.cancel)

    def _refuse(self, cause: str) -> None:
        self.reject()
        message(self._owner, cause, "Nothing was imported.")

    def _show_preview(self, source: Source) -> None:
        self.accept()
        if isinstance(source, TeamFile):
            TeamFileDialog(self._controller, self._owner, source).open()
        elif isinstance(source, RulesFile):
            RulesFileDialog(self._controller, self._owner, source.data).open()
        elif isinstance(source, Game):
            GameDialog(self._controller, self._owner, source).open()
        elif isinstance(source, PictureFiles):
            PictureDialog(self._controller, self._owner, source).open()
        elif isinstance(source, Paste):
            PasteDialog(self._controller, self._owner, source.name, source.text).open()
        else:
            TableDialog(self._controller, self._owner, self._path.name, source).open()
