"""Reads every word that a window shows, with its tooltips, menus, tabs and dialogs."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QDialog,
    QFileDialog,
    QMenu,
    QTabBar,
    QTableView,
    QWidget,
)

from helpers.window.clicks import buttons, find_button, plain, settle

_PROPERTIES = ("text", "plainText", "toolTip", "placeholderText", "accessibleName", "windowTitle", "prefix", "title")
_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)
_MOST_ROWS = 40


def texts_on(root):
    """What is in view now, or one click or hover away."""
    settle()
    found = []
    for widget in [root, *root.findChildren(QWidget)]:
        if widget.isVisible():
            found += [widget.property(name) for name in _PROPERTIES]
            found += _entries_of(widget)
    return {text for text in found if isinstance(text, str) and text}


def _entries_of(widget):
    if isinstance(widget, QTabBar):
        return [widget.tabText(tab) for tab in range(widget.count()) if widget.isTabVisible(tab)]
    if isinstance(widget, QComboBox | QAbstractItemView) and (model := widget.model()):
        columns = range(model.columnCount() if isinstance(widget, QTableView) else 1)
        cells = [model.index(row, column) for row in range(min(model.rowCount(), _MOST_ROWS)) for column in columns]
        headings = [model.headerData(column, Qt.Orientation.Horizontal, role) for column in columns for role in _ROLES]
        return headings + [cell.data(role) for cell in cells for role in _ROLES]
    menu = widget.menu() if widget.inherits("QPushButton") and widget.isEnabled() else None
    return menu_texts(menu) if menu else []


def menu_texts(menu):
    if isinstance(menu, QMenu):
        menu.aboutToShow.emit()
    found = [plain(action.text()) for action in menu.actions() if action.isVisible()]
    shown = menu.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return found + [text for each in shown for text in menu_texts(each)]


def each_tab(widget, seen=()):
    """Yields with each tab on show in turn, and those inside it."""
    settle()
    bars = [bar for bar in widget.findChildren(QTabBar) if bar.isVisible() and bar not in seen]
    if not bars:
        yield ""
        return
    for tab in range(bars[0].count()):
        if bars[0].isTabVisible(tab):
            bars[0].setCurrentIndex(tab)
            for inner in each_tab(widget, (*seen, bars[0])):
                yield f"{plain(bars[0].tabText(tab))} {inner}"
    bars[0].setCurrentIndex(0)


def read_dialogs(window):
    """Reads every tab of the open dialogs, and closes them."""
    settle()
    found = set()
    for dialog in reversed([each for each in window.findChildren(QDialog) if each.isVisible()]):
        if isinstance(dialog, QFileDialog):
            found |= {dialog.windowTitle(), *dialog.nameFilters()}
        else:
            for _ in each_tab(dialog):
                found |= texts_on(dialog)
        dialog.close()
    settle()
    return found


def read_page(window):
    """Reads every tab of the page on show, and the dialog behind each button that ends in "…"."""
    page, found, opened = window.workspace.page, set(), set()
    for _ in each_tab(page):
        found |= texts_on(page)
        for text in {plain(each.text()) for each in buttons(page) if each.text().endswith("…")} - opened:
            opened.add(text)
            if (opener := find_button(page, text)) and not opener.menu():
                opener.click()
                found |= read_dialogs(window)
    return found
