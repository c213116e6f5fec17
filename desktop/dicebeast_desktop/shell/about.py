"""The About box: the version, the promise of privacy, and every licence."""

import platform

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QWidget

import dicebeast_resources
from dicebeast import __version__
from dicebeast_desktop.shell.licences import licences
from dicebeast_desktop.widgets import button, column, label, named, new_dialog, row

PROMISE = (
    "A free battle simulator for tabletop monster-battling games.\n"
    "It never connects to the internet, and collects nothing about you."
)
FAN_TOOL = (
    "Dicebeast is an unofficial fan tool. Pokémon and its names belong to Nintendo, Creatures and Game Freak, "
    "who have no part in it and do not endorse it."
)


def show_about(window: QWidget) -> None:
    dialog = new_dialog(window, "About Dicebeast")
    icon = label()
    icon.setPixmap(QIcon(str(dicebeast_resources.ROOT / "icon" / "dicebeast.png")).pixmap(88, 88))
    versions = label(f"Version {__version__} · Qt {qVersion()} · Python {platform.python_version()}", "muted")
    versions.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    heading = row(icon, spacing=16)
    heading.addLayout(column(label("Dicebeast", "title"), versions, label(PROMISE, wrap=True), spacing=4), 1)

    texts = licences()
    reader = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), "Licence")
    titles = named(QListWidget(), "Parts of Dicebeast")
    titles.setProperty("role", "contents")
    titles.ensurePolished()
    titles.addItems(list(texts))
    titles.setFixedWidth(max(map(dialog.fontMetrics().horizontalAdvance, texts)) + 56)
    titles.currentTextChanged.connect(lambda title: reader.setPlainText(texts[title]))
    titles.setCurrentRow(0)

    footer = row(spacing=24)
    footer.addWidget(label(FAN_TOOL, "help", wrap=True), 1)
    footer.addWidget(button("Close", dialog.accept, "primary"))
    layout = column(heading, 4, label("Licences and credits", "heading"), spacing=10, margin=18)
    layout.addLayout(row(titles, reader, spacing=12), 1)
    layout.addLayout(footer)
    dialog.setLayout(layout)
    dialog.resize(940, 620)
    dialog.open()
