"""File choosers that start where the user last was, and do not block the caller."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from dicebeast.errors import DicebeastError
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.widgets import message

CAMPAIGNS = "Dicebeast campaigns (*.dicebeast)"
Chosen = Callable[[Path], object]


def usual_folder(settings: Settings) -> Path:
    folders = (settings.folder and Path(settings.folder), user_documents_path())
    # Before Python 3.14, Path.is_dir raises for a drive that refuses access.
    return next((folder for folder in folders if folder and os.path.isdir(folder)), Path.home())  # noqa: PTH112


def file_name(name: str) -> str:
    """The name without anything that Windows or macOS forbids in a file's name."""
    name = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "-", name).strip(" .") or "Untitled"
    return f"{name}-" if re.fullmatch(r"CON|PRN|AUX|NUL|(COM|LPT)\d", name, re.IGNORECASE) else name


def dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


def choose_file(parent: QWidget, settings: Settings, title: str, kinds: str, chosen: Chosen) -> None:
    """Asks for a file to open. `kinds` is a Qt filter, such as "Campaigns (*.dicebeast)"."""
    dialog = _chooser(parent, settings, title, kinds, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_folder(parent: QWidget, settings: Settings, title: str, chosen: Chosen) -> None:
    dialog = _chooser(parent, settings, title, "", chosen)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def choose_save(parent: QWidget, settings: Settings, title: str, kinds: str, name: str, chosen: Chosen) -> None:
    """Asks where to save a file, and before overwriting one. `name` is the one suggested, with its suffix."""
    dialog = _chooser(parent, settings, title, kinds, chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(name.rpartition(".")[2])
    dialog.selectFile(file_name(name))
    dialog.open()


def _chooser(parent: QWidget, settings: Settings, title: str, kinds: str, chosen: Chosen) -> QFileDialog:
    def use(name: str) -> None:
        path = Path(name)
        settings.folder = str(path.parent)
        try:
            chosen(path)
        except DicebeastError as error:
            message(parent, str(error))
        except OSError as error:
            message(parent, f"“{path.name}” could not be read or written: {error.strerror}.")

    dialog = QFileDialog(parent, title, str(usual_folder(settings)), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(use)
    return dialog
