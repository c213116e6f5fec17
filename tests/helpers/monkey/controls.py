"""What the monkey may do to each kind of control."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QScrollBar,
    QTabBar,
    QTextEdit,
)

from helpers.monkey.checks import AMPERSAND, MARKUP
from helpers.window.clicks import plain

Key, LEFT, NO_MODIFIER = Qt.Key, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
KEYS = (
    Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_C, Key.Key_G, Key.Key_S, Key.Key_Space, Key.Key_Return, Key.Key_Escape,
    Key.Key_Tab, Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right, Key.Key_Delete, Key.Key_Backspace, Key.Key_F2,
)  # fmt: skip
_NUMBERS = ("", "0", "1", "2", "3", "6", "20", "-3", "+5", "99999999999")
_FORMULAS = ("3d6+2", "d20", "1/0", "=1+1", "level * 2", "4d6kh3", "(")
_WORDS = (*_NUMBERS, *_FORMULAS, "a", "e", "mo", "h", "{actor}", "{", "100%s", "W" * 150, *[MARKUP, AMPERSAND] * 4)
_OF_A_KIND = ("Bring ", "Who plays ", "Column ", MARKUP)
_CLICKS = {"mousePressEvent", "mouseReleaseEvent"}
_TYPED_IN = QLineEdit | QPlainTextEdit | QTextEdit | QAbstractSpinBox
_CONTROLS = _TYPED_IN | QAbstractButton | QAbstractItemView | QAbstractSlider | QComboBox | QTabBar


def is_control(widget):
    """Qt's own controls, but not their parts; and any widget of ours that takes clicks."""
    if isinstance(widget, QScrollBar) or isinstance(widget.parentWidget(), QAbstractSpinBox | QTabBar):
        return False
    ours = (kind for kind in type(widget).__mro__ if kind.__module__.startswith("dicebeast"))
    return isinstance(widget, _CONTROLS) or any(vars(kind).keys() & _CLICKS for kind in ours)


def name_of(control):
    """Ten cards, or a tick for each of ten creatures, count as one control, so that they do not crowd out the rest."""
    kind = type(control).__name__
    if isinstance(control, QAbstractButton) and not kind.startswith("Q"):
        return kind
    name = (plain(control.text()) if isinstance(control, QAbstractButton) else "") or control.accessibleName() or kind
    return next((start for start in _OF_A_KIND if name.startswith(start)), "A face" if name.isdecimal() else name)


def is_typed_in(control):
    return isinstance(control, _TYPED_IN) and not control.isReadOnly()


def use(control, chance):
    """Types in it or clicks it. Returns what was typed."""
    if is_typed_in(control) and chance.random() < 0.85:
        return type_in(control, chance)
    surface = control.viewport() if hasattr(control, "viewport") else control
    spot = _spot(control, surface, chance)
    many = isinstance(control, QAbstractItemView) and chance.random() < 0.15
    QTest.mouseClick(surface, LEFT, Qt.KeyboardModifier.ShiftModifier if many else NO_MODIFIER, spot)
    if not isinstance(control, QAbstractButton | QComboBox) and _still_in_reach(control) and chance.random() < 0.35:
        QTest.mouseDClick(surface, LEFT, pos=spot)
    return ""


def type_in(box, chance):
    """Sometimes without Return, which leaves it half typed for whatever comes next."""
    words = chance.choice(_NUMBERS if isinstance(box, QAbstractSpinBox) else _WORDS)
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, words) if words else QTest.keyClick(box, Key.Key_Delete)
    if _still_in_reach(box) and chance.random() < 0.7:
        QTest.keyClick(box, Key.Key_Return)
    return words[:12]


def drop(path, widget):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    surface = widget.viewport() if hasattr(widget, "viewport") else widget
    middle, how = surface.rect().center(), (Qt.DropAction.CopyAction, data, LEFT, NO_MODIFIER)
    QApplication.sendEvent(surface, entering := QDragEnterEvent(middle, *how))
    if entering.isAccepted():
        QApplication.sendEvent(surface, QDropEvent(QPointF(middle), *how))


def _still_in_reach(control):
    return control.isVisible() and QApplication.activeModalWidget() in (None, control.window())


def _spot(control, surface, chance):
    """Where a click does something: on a button's box, or on a row that is there."""
    if isinstance(control, QAbstractButton):
        return QPoint(8, control.height() // 2)
    spots = [QPoint(*(chance.randrange(max(1, side)) for side in surface.size().toTuple())) for _ in range(12)]
    if isinstance(control, QAbstractItemView):
        return next((spot for spot in spots if control.indexAt(spot).isValid()), spots[0])
    return spots[0]
