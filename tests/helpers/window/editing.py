"""Works the editors' and the team builder's tabs, drop-downs, pickers, cells and lists as a user does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication, QComboBox, QTabBar

from dicebeast.systems import SYSTEMS, load_system
from helpers.window.clicks import control, settle


def choose(root, name, text):
    box = control(root, name, QComboBox)
    place = box.findText(text)
    assert place >= 0, f"{name} does not offer {text!r}"
    box.setCurrentIndex(place)
    box.activated.emit(place)
    settle()


def pick(picker, text):
    """Types into a RecordPicker, and takes its first match."""
    picker.setFocus()
    picker.selectAll()
    QTest.keyClicks(picker, text)
    QTest.keyClick(QApplication.activePopupWidget() or picker, Qt.Key.Key_Return)
    settle()


def open_tab(root, title):
    settle()
    bars = (bar for bar in root.findChildren(QTabBar) if bar.isVisible())
    bar, at = next((bar, at) for bar in bars for at in range(bar.count()) if bar.tabText(at) == title)
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(at).center())
    settle()


def click_cell(view, row, column, modifier=Qt.KeyboardModifier.NoModifier, double=False):
    spot = view.visualRect(view.model().index(row, column)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, modifier, spot)
    if double:
        QTest.mouseDClick(view.viewport(), Qt.MouseButton.LeftButton, modifier, spot)
    settle()


def rows_of(root, name):
    model = control(root, name, QAbstractItemView).model()
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def click_row(root, name, text, at_its_end=False):
    view = control(root, name, QAbstractItemView)
    index = view.model().index(rows_of(root, name).index(text), 0)
    view.scrollTo(index)
    spot = view.visualRect(index).center()
    if at_its_end:
        spot.setX(view.viewport().width() - 15)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    settle()


def kinds_first_met_in(rules, kinds):
    """Those of a system's kinds whose model no earlier system has. An editor is built from the model."""
    models, earlier = load_system(rules).models, [*SYSTEMS][: [*SYSTEMS].index(rules)]
    met = {model for each in earlier for model in load_system(each).models.values()}
    return [kind for kind in kinds if kind in models and models[kind] not in met]
