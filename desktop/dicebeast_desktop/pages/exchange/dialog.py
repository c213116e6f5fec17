"""What all imports share: the preview, its problems, the progress bar and the Import button."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QComboBox, QDialog, QLayout, QProgressBar, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.exchange.preview import Clash, Preview, Problem, Progress
from dicebeast.exchange.problem_groups import short_list
from dicebeast.lab.workers import Cancelled, Work
from dicebeast.words import counted
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.exchange.entries import EntryView
from dicebeast_desktop.widgets import Part, button, clear, column, frame, label, named, row, scrolling
from dicebeast_desktop.widgets.background import TaskRunner

_MOST_LISTED = 1_000
_WORKING = "Looking it over…"
_PAGES = {"trainer": "Trainers", "species": "Species", "move": "Moves", "item": "Items"}


def progress_of(work: Work) -> Progress:
    """Reports an import's progress to the window, and stops it once it is cancelled."""

    def progress(done: int, total: int) -> None:
        if work.cancel.is_set():
            raise Cancelled
        if work.progress:
            work.progress(done, total)

    return progress


class ClashChoice(QWidget):
    """Asks what to do about names that the campaign has. It is hidden until there is such a clash."""

    def __init__(self, question: str, clash: Clash, changed: Callable[[], None]) -> None:
        super().__init__()
        self._choice = named(QComboBox(), question)
        for text, value in (("Keep the campaign's", "skip"), ("Replace it", "replace"), ("Keep both", "keep both")):
            self._choice.addItem(text, value)
        self._choice.setCurrentIndex(self._choice.findData(clash))
        self._choice.currentIndexChanged.connect(lambda: changed())
        self.setLayout(row(label(question), self._choice))
        self.hide()

    @property
    def clash(self) -> Clash:
        clash: Clash = self._choice.currentData()
        return clash


class ImportDialog(QDialog):
    """The base of the import dialogs. It works a Preview out in a thread, shows it, and applies it."""

    verb = "Import"

    def __init__(self, controller: CampaignController, parent: QWidget, title: str, advice: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(1180, 660)
        self.controller = controller
        # The worker must not touch the campaign's file, so it gets a copy of the records.
        self.content = Content(controller.campaign)
        self._preview = Preview("")
        self._heading = column(label(title, "title", wrap=True), label(advice, "muted", wrap=True), spacing=2)
        self._tally = label(_WORKING, "heading", wrap=True)
        self._entries = EntryView(controller)
        self._findings = column(spacing=6)
        self._card = frame(column(scrolling(self._findings), margin=12), "card")
        self._card.hide()
        self._bar = named(QProgressBar(textVisible=False), "Progress")
        self._bar.setFixedSize(160, 10)
        self._bar.hide()
        self._import = button(self.verb, self._apply, "primary")
        self._import.setEnabled(False)
        self._worker = TaskRunner(self)
        self._worker.progressed.connect(self._show_progress)
        self._worker.failed.connect(self._show_failure)
        self.finished.connect(self._worker.cancel)
        status = row(self._tally, self._bar)
        status.setStretch(0, 1)
        self.results = frame(column(status, self._card, self._entries, margin=14))

    def lay_out(self, body: QLayout, *options: Part, beside_title: Part = 0) -> None:
        """Lays the dialog out around `body`, which must hold `results`. The options go along the foot."""
        head = row(self._heading, beside_title, spacing=12)
        head.setStretch(0, 1)
        foot = row(*options, None, button("Cancel", self.reject), self._import, spacing=12)
        layout = column(head, spacing=12, margin=18)
        layout.addLayout(body, 1)
        layout.addLayout(foot)
        self.setLayout(layout)

    def work_out(self, preview: Callable[[Progress], Preview]) -> None:
        self._import.setEnabled(False)
        self._worker.start(lambda work: preview(progress_of(work)), self.show_preview)

    def wait_for_input(self, prompt: str) -> None:
        self._worker.cancel()
        self.show_preview(Preview(""))
        self._tally.setText(prompt)

    def show_preview(self, preview: Preview) -> None:
        self._preview = preview
        self._bar.hide()
        self._entries.show_preview(preview, self.content)
        self._entries.setHidden(bool(preview.settings) and not preview.entries)
        self._tally.setText(self.tally(preview))
        self._show_findings(preview)
        self._import.setEnabled(preview.changes_anything or bool(preview.notes and preview.also))
        self._import.setText(f"{self.verb} the rest" if preview.problems and preview.ready else self.verb)

    def fixes(self, problem: Problem) -> list[QWidget]:
        """Buttons that mend a problem."""
        return []

    def _show_findings(self, preview: Preview) -> None:
        clear(self._findings)
        for text, problem in short_list(preview):
            fixes = self.fixes(problem) if problem else []
            line = row(label(f"✕ {text}" if problem else text, "error" if problem else "muted", wrap=True), *fixes)
            line.setStretch(0, 1)
            self._findings.addLayout(line)
        warnings = [f"⚠ {warning}" for warning in preview.warnings[:_MOST_LISTED]]
        ignored = [f"Ignored: {'; '.join(preview.ignored[:_MOST_LISTED])}."] if preview.ignored else []
        for lines, role in ((warnings, "warning"), (ignored, "muted")):
            if lines:
                self._findings.addWidget(label("\n".join(lines), role, wrap=True))
        self._card.setVisible(self._findings.count() > 0)
        self._findings.addStretch()
        # New widgets have no size until the event loop has shown them.
        QTimer.singleShot(0, self, self._fit_findings)

    def _fit_findings(self) -> None:
        height = self._findings.totalHeightForWidth(self._entries.width() - 40)
        self._card.setFixedHeight(min(height + 26, self.results.height() * 2 // 5))

    def _show_progress(self, done: int, total: int) -> None:
        self._bar.setValue(100 * done // max(1, total))
        self._bar.show()
        if not (self._preview.entries or self._preview.problems):
            self._tally.setText(_WORKING)

    def _show_failure(self, cause: str) -> None:
        self.show_preview(Preview("", problems=[Problem(0, cause)]))

    def _apply(self) -> None:
        edit = self._preview.edit
        if self.controller.apply(edit):
            self.accept()
            self.show_result(edit)

    def show_result(self, edit: Edit) -> None:
        """Turns to the first record that came in."""
        if kind := next((kind for kind in _PAGES if kind in edit.kinds), None):
            self.controller.go(_PAGES[kind], next(record.id for record in edit.put if record.kind == kind))

    def tally(self, preview: Preview) -> str:
        """The line above the preview."""
        statuses = Counter(entry.status for entry in preview.entries)
        parts = [
            f"Ready to import {preview.summary(self.controller.glossary)}"
            if preview.changes_anything
            else "Nothing new to import",
            f"{statuses['same']:,} already here" if statuses["same"] else "",
            f"{statuses['skip']:,} skipped" if statuses["skip"] else "",
            counted(len(preview.problems), "problem") if preview.problems else "",
        ]
        return "  ·  ".join(filter(None, parts))
