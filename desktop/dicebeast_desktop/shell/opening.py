"""Opens a campaign's file without freezing the window."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.file import CampaignFile
from dicebeast.campaign.tables import FORMAT_VERSION
from dicebeast.errors import CampaignError, DicebeastError
from dicebeast.lab.workers import Work
from dicebeast_desktop.widgets import busy, column, label, named
from dicebeast_desktop.widgets.background import TaskRunner

# Updating takes about a second for each of these many bytes, so a smaller file needs no dialog.
UPDATED_AT_ONCE = 3_000_000


def open_file(parent: QWidget, path: Path) -> Campaign:
    """Raises DicebeastError as `Campaign.open` does."""
    if _needs_long_update(path):
        return UpdateDialog(parent, path).run()
    with busy():
        return Campaign.open(path, in_background=True)


def _needs_long_update(path: Path) -> bool:
    file = CampaignFile(path)
    with suppress(CampaignError):  # opening it will say what is wrong
        return file.size() > UPDATED_AT_ONCE and file.version() < FORMAT_VERSION
    return False


class UpdateDialog(QDialog):
    """Shows how far the update of an older file has got. It closes by itself, and only then."""

    def __init__(self, parent: QWidget, path: Path) -> None:
        super().__init__(parent)
        self._path = path
        self._result: Campaign | DicebeastError = CampaignError(f"“{path.name}” could not be updated.")
        self.bar = named(QProgressBar(maximum=0, textVisible=False), "Progress")
        self._runner = TaskRunner(self)
        self._runner.progressed.connect(self._show_progress)
        self._runner.ended.connect(self.accept)
        self.setWindowTitle("Updating the campaign")
        self.setMinimumWidth(440)
        what = label(f"Updating “{path.stem}” for this version of Dicebeast…", wrap=True)
        why = label("This happens only once. The file as it was is kept among its backups.", "muted", wrap=True)
        self.setLayout(column(what, self.bar, why, spacing=12, margin=24))

    def run(self) -> Campaign:
        self._runner.start(self._open, lambda _: None)
        self.exec()
        self._runner.shut_down()
        self.deleteLater()
        if isinstance(self._result, DicebeastError):
            raise self._result
        return self._result

    def _open(self, work: Work) -> None:
        try:
            self._result = Campaign.open(self._path, progress=work.progress)
        except DicebeastError as error:  # kept whole, since the remedies offered depend on its kind
            self._result = error

    def _show_progress(self, done: int, total: int) -> None:
        """The bar has no measure while the file is backed up, before the first battle."""
        self.bar.setMaximum(total)
        self.bar.setValue(done)

    def reject(self) -> None:
        """Escape and the close button do nothing."""
