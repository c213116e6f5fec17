"""Short ways to make the usual widgets. All of them show users' text as text, never as markup."""

import html
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QTabWidget,
    QToolTip,
    QVBoxLayout,
    QWidget,
)

from dicebeast_desktop.settings import Settings

# In a row or column, None is a stretch and a number is a gap.
Part = QWidget | QLayout | int | None
W = TypeVar("W", bound=QWidget)


def tip(text: str) -> str:
    """Escapes text for a tooltip, which would otherwise guess whether it is HTML."""
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def literal(text: str) -> str:
    """Escapes text for a button, tab or menu, where a lone & would mark a shortcut."""
    return text.replace("&", "&&")


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    return made


class OneLine(QLabel):
    """A label that ends in "…" rather than widening its row, and then shows itself whole in a tooltip."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)

    def minimumSizeHint(self) -> QSize:
        return QSize(30, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and not self.toolTip() and self.sizeHint().width() > self.width():
            QToolTip.showText(event.globalPos(), tip(self.text()), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


def button(text: str, clicked: Callable[[], object] | None = None, role: str = "", help: str = "") -> QPushButton:
    made = QPushButton(literal(text))
    made.setProperty("role", role)
    made.setToolTip(tip(help))
    made.setAutoDefault(False)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made


def named(widget: W, name: str) -> W:
    """Gives a control with no text of its own a name for screen readers."""
    widget.setAccessibleName(name)
    if isinstance(widget, QTabWidget):
        widget.tabBar().setAccessibleName(name)  # which is what takes the focus
    return widget


def tick_box(text: str, name: str, ticked: bool, help: str) -> QCheckBox:
    box = named(QCheckBox(literal(text)), name)
    box.setChecked(ticked)
    box.setToolTip(tip(help))
    return box


def new_dialog(parent: QWidget, title: str, width: int = 0) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setMinimumWidth(width)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def set_role(widget: QWidget, role: str) -> None:
    widget.setProperty("role", role)
    widget.style().unpolish(widget)
    widget.style().polish(widget)


def follow_text_size(widget: QWidget, settings: Settings, resize: Callable[[int], object]) -> None:
    """Calls `resize` with the text size now, and whenever it changes while the widget lives."""
    settings.changed.connect(_TextSizeFollower(widget, settings, resize).follow)
    resize(settings.text_size)


class _TextSizeFollower(QObject):
    """Passes on changes of text size. As the widget's child, it is disconnected when the widget goes."""

    def __init__(self, widget: QWidget, settings: Settings, resize: Callable[[int], object]) -> None:
        super().__init__(widget)
        self._settings, self._resize = settings, resize

    def follow(self, setting: str) -> None:
        if setting == "text_size":
            self._resize(self._settings.text_size)


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def stack(layout: QBoxLayout, stacked: bool) -> None:
    """Turns a row that has no room into a column, and back."""
    layout.setDirection(QBoxLayout.Direction.TopToBottom if stacked else QBoxLayout.Direction.LeftToRight)


def frame(layout: QLayout, role: str = "panel") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setWidget(frame(layout, ""))
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def stop_timers(widget: QWidget) -> None:
    """For a widget whose campaign is closing. It is deleted only later, and must not read the file meanwhile."""
    for timer in widget.findChildren(QTimer):
        timer.stop()
        timer.blockSignals(True)  # a resize that is still queued would start an animation again


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            clear(inner)


def empty_page(title: str, advice: str, *buttons: QPushButton) -> QFrame:
    """What a page shows when it has nothing yet: what to do next."""
    lines = label(title, "title"), label(advice, "muted", wrap=True)
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return frame(column(None, *lines, 8, row(None, *buttons, None), None, margin=32))


def notice_strip(words: QLabel, *buttons: QPushButton) -> QFrame:
    """A line above a page that tells of something, with what can be done about it."""
    line = row(words, *buttons, margin=4)
    line.setContentsMargins(12, 4, 4, 4)
    line.setStretch(0, 1)
    return frame(line, "notice")


def message(parent: QWidget | None, text: str, detail: str = "", question: bool = False) -> QMessageBox:
    """Shows a message without blocking the caller. It has a Close button, or Cancel if it is a `question`.

    Add buttons to the box that it returns, but never remove that one: Escape would click it, and Qt would crash.
    """
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Dicebeast", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{text}\n\n{detail}" if detail else text)
    box.setContentsMargins(6, 10, 10, 6)
    box.setStyleSheet("QLabel { padding-bottom: 10px; }")
    box.setStandardButtons(QMessageBox.StandardButton.Cancel if question else QMessageBox.StandardButton.Close)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
    return box


@contextmanager
def busy() -> Iterator[None]:
    """Shows the waiting cursor during work that may hold the window for a moment."""
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QGuiApplication.restoreOverrideCursor()


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], spacing: int, margin: int) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
