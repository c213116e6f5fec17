"""Starts the Qt application."""

import gc
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

import dicebeast_resources
from dicebeast import __version__
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.shell import dialogs
from dicebeast_desktop.shell.error_handler import ErrorHandler, run_guarded, show_failure_to_start
from dicebeast_desktop.shell.menus import Menus
from dicebeast_desktop.shell.window import MainWindow
from dicebeast_desktop.widgets.theme import apply_theme


class Application(QApplication):
    """The Qt application, with its settings, theme and main window."""

    def __init__(self, settings_file: Path | None = None) -> None:
        super().__init__([*sys.argv[:1], "-style", "Fusion"])
        self.setApplicationName("Dicebeast")
        self.setApplicationVersion(__version__)
        self.setWindowIcon(QIcon(str(dicebeast_resources.ROOT / "icon" / "dicebeast.png")))
        self.settings = Settings(settings_file)
        self.settings.changed.connect(self._restyle)
        self._restyle("dark")
        self.window = main_window(self.settings)

    def event(self, event: QEvent) -> bool:
        # Finder opens a document with an event, not an argument.
        if isinstance(event, QFileOpenEvent):
            self.window.open_campaign(Path(event.file()))
            return True
        return super().event(event)

    def _restyle(self, setting: str) -> None:
        if setting in ("dark", "text_size"):
            apply_theme(self, self.settings.dark, self.settings.text_size)


def main_window(settings: Settings) -> MainWindow:
    """The main window, complete with its menus and its dialogs for a campaign file that is damaged or lost."""
    window = MainWindow(settings)
    Menus(window)
    window.error_shown.connect(lambda box, error: dialogs.offer_remedy(window, box, error))
    window.close_refused.connect(lambda error, close: dialogs.warn_before_closing(window, error, close))
    return window


def run(campaign: Path | None) -> int:
    try:
        app = Application()
        ErrorHandler(app.window).install()
        app.window.show()
    except Exception as error:
        # A program that was double-clicked has no console to print to.
        if QApplication.instance():
            show_failure_to_start(error)
        raise
    if campaign:
        QTimer.singleShot(0, lambda: app.window.open_campaign(campaign))
    gc.freeze()  # each full collection would otherwise look through all that has been imported, and drop frames
    return run_guarded(app.exec)
