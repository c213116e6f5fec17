"""Errors that nothing caught: each is logged and shown, and the pages go back to what was last saved."""

import faulthandler
import logging
import sys
import threading
import traceback
from collections.abc import Callable
from functools import cached_property
from types import TracebackType
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from dicebeast import __version__
from dicebeast.errors import DicebeastError
from dicebeast.folders import data_folder
from dicebeast_desktop.shell.window import MainWindow
from dicebeast_desktop.widgets import button, column, label, message, new_dialog, row

T = TypeVar("T")
_EXPLANATION = (
    "Dicebeast met a fault of its own. Everything up to your last step is saved, and you can carry on from there. "
    "If it happens again, copy the details and send them to whoever gave you Dicebeast."
)


class _LogFile(logging.Handler):
    """The log file, set up at its first line: `logging.handlers` is slow to import, and most runs log nothing."""

    def __init__(self) -> None:
        super().__init__()
        self._path = data_folder("Logs") / "dicebeast.log"

    @cached_property
    def _file(self) -> logging.Handler:
        from logging.handlers import RotatingFileHandler

        file = RotatingFileHandler(self._path, maxBytes=500_000, backupCount=3, encoding="utf-8", delay=True)
        file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        return file

    def emit(self, record: logging.LogRecord) -> None:
        self._file.handle(record)


class ErrorHandler(QObject):
    """Once installed, receives every uncaught exception, from any thread."""

    _caught = Signal(object)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._showing = False
        # Queued, because the error may come from another thread or from the middle of a paint.
        self._caught.connect(self._show_error, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        logging.getLogger().addHandler(_LogFile())
        # A crash inside Qt never reaches Python's hooks. This leaves at least its place.
        self._crashes = (data_folder("Logs") / "crashes.log").open("a", encoding="utf-8")
        faulthandler.enable(self._crashes)
        sys.excepthook = self.catch
        threading.excepthook = lambda failure: self.catch(failure.exc_type, failure.exc_value, failure.exc_traceback)

    def catch(self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        if issubclass(kind, KeyboardInterrupt):
            QApplication.quit()
            return
        logging.getLogger(__name__).error("Unexpected error", exc_info=error)
        self._caught.emit(error)

    def _show_error(self, error: BaseException) -> None:
        if isinstance(error, DicebeastError):
            self._window.report(error)
            return
        if self._showing:
            return
        self._showing = True
        details = _details(error)
        dialog = new_dialog(self._window, "Dicebeast", 480)
        copy = button("Copy details", lambda: QApplication.clipboard().setText(details))
        carry_on = button("Carry on", dialog.accept, "primary")
        buttons = row(copy, None, carry_on)
        dialog.setLayout(
            column(label("Something went wrong", "heading"), label(_EXPLANATION, wrap=True), 8, buttons, margin=18)
        )
        carry_on.setDefault(True)
        carry_on.setFocus()
        dialog.finished.connect(self._carry_on)
        dialog.open()

    def _carry_on(self) -> None:
        self._showing = False
        if workspace := self._window.workspace:
            for page in workspace.pages.values():
                page.recover()


def _details(error: BaseException) -> str:
    import platform

    about = f"Dicebeast {__version__} on {platform.platform()}, Python {platform.python_version()}\n"
    return about + "".join(traceback.format_exception(error))


def show_failure_to_start(error: Exception) -> None:
    """Says why there will be no window, and waits until that has been read."""
    cause = "It met a fault of its own. Please send the details to whoever gave you Dicebeast."
    if isinstance(error, OSError) and error.filename:
        cause = f"“{error.filename}” could not be read or written: {error.strerror}."
    box = message(None, "Dicebeast could not start.", cause)
    copy = box.addButton("Copy details and close", box.ButtonRole.ActionRole)
    copy.clicked.connect(lambda: QApplication.clipboard().setText(_details(error)))
    box.exec()


def run_guarded(loop: Callable[[], T]) -> T:
    """Runs Qt's event loop so that an error in an event handler is reported, and does not crash the process.

    Python 3.11 puts off making the object for an error such as IndexError, and PySide 6.12 reads it before it is
    made. While another error is being handled, Python makes each at once.
    """
    try:
        raise RuntimeError("Not a fault: the event loop is running.")
    except RuntimeError:
        return loop()
