"""The window's fonts and style sheet, in the colours of `show/palette.py`."""

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

import dicebeast_resources
from dicebeast.garbage import without_garbage_collection
from dicebeast_desktop.show import palette as _palette
from dicebeast_desktop.show.palette import BOARD as BOARD
from dicebeast_desktop.show.palette import DARK as DARK
from dicebeast_desktop.show.palette import INK as INK
from dicebeast_desktop.show.palette import LIGHT as LIGHT
from dicebeast_desktop.show.palette import SIDES as SIDES
from dicebeast_desktop.show.palette import Colours as Colours

_current = DARK


def colours() -> Colours:
    """The theme in use. Ask when painting, so that a change of theme shows at once."""
    return _current


def tone(name: str) -> QColor:
    return QColor(_palette.tone(name))


def font(pixels: float, bold: bool = False) -> QFont:
    """The window's typeface at a size in pixels, for drawing."""
    drawn = QFont(QApplication.font())
    drawn.setPixelSize(max(1, round(pixels)))
    drawn.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return drawn


# Widgets pick a style with the `role` property; see `label`, `button` and `frame` in this package.
_STYLE = Template("""
QToolTip { background: $raised; color: $text; border: 1px solid $line; padding: 6px; }
QLabel[role="brand"] { font-size: ${title}px; font-weight: 700; color: $accent_text; }
QLabel[role="hero"] { font-size: ${hero}px; font-weight: 800; color: $accent_text; }
QLabel[role="title"] { font-size: ${title}px; font-weight: 700; }
QLabel[role="heading"] { font-size: ${heading}px; font-weight: 700; }
QLabel[role="muted"] { color: $muted; }
QLabel[role="help"] { color: $muted; font-size: ${small}px; }
QLabel[role="group"] { color: $muted; font-size: 11px; font-weight: 700; letter-spacing: 1px; padding: 10px 0 2px 7px; }
QLabel[role="good"] { color: $good; }
QLabel[role="warning"] { color: $accent_text; }
QLabel[role="keyword"] { color: $accent_text; font-weight: 700; }
QLabel[role="error"] { color: $bad; }
QLabel[role="mistake"] { color: $bad; font-size: ${small}px; }
QFrame[role="sidebar"] { background: $panel; }
QFrame[role="panel"] { background: $panel; border-radius: 12px; }
QFrame[role="notice"] { background: $panel; border: 1px solid $accent; border-radius: 10px; }
QFrame[role="card"] { background: $raised; border: 1px solid $hover; border-radius: 10px; }
QPushButton { background: $raised; border: 1px solid $line; border-radius: 8px; padding: 7px 14px; }
QPushButton:hover { background: $hover; }
QPushButton:focus, QPushButton:checked { border-color: $accent; }
QPushButton:checked { background: $hover; }
QPushButton:disabled { color: $faint; background: $panel; border-color: $hover; }
QPushButton::menu-indicator { image: none; width: 0; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QPushButton[role="primary"] { background: $accent; color: $on_accent; border-color: $accent; font-weight: 700; }
QPushButton[role="primary"]:hover, QPushButton[role="primary"]:focus { border-color: $text; }
QPushButton[role="primary"]:disabled { background: $hover; border-color: $hover; color: $faint; }
QPushButton[role="quiet"], QPushButton[role="nav"] { background: transparent; border-color: transparent; }
QPushButton[role="quiet"]:disabled { background: transparent; border-color: transparent; }
QPushButton[role="quiet"] { padding: 5px 8px; }
QPushButton[role="on"] { color: $good; border-color: $good; }
QPushButton[role="way"] { padding: 4px 11px; border-radius: 6px; }
QPushButton[role="word"] { background: $hover; border-color: $hover; border-radius: 6px; padding: 4px 7px; }
QPushButton[role="word"]:hover, QPushButton[role="word"]:focus { border-color: $accent; }
QPushButton[role="add"] { background: transparent; border-color: transparent; color: $muted; padding: 4px 6px; }
QPushButton[role="add"]:hover, QPushButton[role="add"]:checked { background: $hover; color: $text; }
QPushButton[role="add"]:focus { border-color: $line; }
QPushButton[role="keyword"] {
    background: transparent; border-color: transparent; color: $accent_text; font-weight: 700; padding: 0;
    text-align: left;
}
QPushButton[role="keyword"]:hover, QPushButton[role="keyword"]:focus { border-color: $line; }
QPushButton[role="face"] { padding: 7px 0; min-width: 20px; }
QPushButton[role="nav"] { text-align: left; padding: 7px 0 7px 10px; color: $muted; }
QPushButton[role="nav"]:hover, QPushButton[role="quiet"]:hover { background: $hover; }
QPushButton[role="nav"]:focus, QPushButton[role="quiet"]:focus { border-color: $line; }
QPushButton[role="nav"]:checked { background: $hover; color: $text; font-weight: 700; }
QLineEdit, QPlainTextEdit { background: $raised; border: 1px solid $line; border-radius: 6px; padding: 6px 5px; }
QLineEdit[role="word"] { background: $hover; border-color: $hover; padding: 3px 4px; }
QLineEdit:focus, QPlainTextEdit:focus { border-color: $accent; }
QLineEdit[invalid="true"] { border-color: $bad; }
QCheckBox::indicator, QRadioButton::indicator, QAbstractItemView::indicator {
    width: 14px; height: 14px; background: $raised; border: 1px solid $faint; border-radius: 4px;
}
QRadioButton::indicator { border-radius: 8px; }
QCheckBox::indicator:focus, QRadioButton::indicator:focus { border-color: $text; }
QCheckBox::indicator:checked, QRadioButton::indicator:checked, QAbstractItemView::indicator:checked {
    background: $accent; border-color: $accent; image: url("$icons/tick.svg");
}
QCheckBox::indicator:checked:disabled, QRadioButton::indicator:checked:disabled {
    background: $faint; border-color: $faint;
}
QAbstractSpinBox, QComboBox {
    background: $raised; border: 1px solid $line; border-radius: 6px; padding: 0 4px 0 7px;
    selection-background-color: $hover; selection-color: $text;
}
QAbstractSpinBox:focus, QComboBox:focus { border-color: $accent; }
QComboBox { combobox-popup: 0; }
QComboBox QAbstractItemView { background: $raised; border: 1px solid $line; }
QComboBox QAbstractItemView::item { padding: 4px 6px; }
QComboBox QAbstractItemView::item:selected { background: $hover; color: $text; }
QComboBox::drop-down, QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; width: 18px; }
QComboBox::down-arrow, QAbstractSpinBox::down-arrow { image: url("$icons/down.svg"); width: 10px; height: 10px; }
QAbstractSpinBox::up-arrow { image: url("$icons/up.svg"); width: 10px; height: 10px; }
/* Qt 6.11 ignores a spin box's left padding, so its text would touch the border. */
QAbstractSpinBox { min-height: ${control}px; qproperty-alignment: AlignCenter; }
QComboBox { min-height: ${drop_down}px; }
QAbstractItemView { background: $panel; border: none; gridline-color: $raised; }
QListWidget[role="contents"] { border-radius: 8px; padding: 4px; outline: none; }
QListWidget[role="contents"]::item { padding: 4px; border-radius: 5px; }
QListWidget[role="contents"]::item:selected { background: $hover; color: $text; }
QHeaderView::section {
    background: $panel; color: $muted; border: none; border-bottom: 1px solid $line; padding: 6px;
}
QTableCornerButton::section { background: $panel; border: none; }
QScrollArea, QScrollArea > QWidget > QWidget, QTextBrowser { background: transparent; border: none; }
QAbstractScrollArea::corner { background: transparent; border: none; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $line; border-radius: 3px; margin: 2px; min-height: 28px; min-width: 28px; }
QScrollBar::handle:vertical { min-width: 0; }
QScrollBar::handle:horizontal { min-height: 0; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QTabWidget::pane { border: none; }
QTabBar::tab { padding: 8px 14px; color: $muted; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: $text; border-color: $accent; }
QProgressBar { background: $hover; border: none; border-radius: 5px; text-align: center; }
QProgressBar::chunk { background: $accent; border-radius: 5px; }
QSlider:horizontal { min-height: 18px; }
QSlider::groove:horizontal { height: 4px; background: $line; border-radius: 2px; }
QSlider::sub-page:horizontal { background: $accent; border-radius: 2px; }
QSlider::handle:horizontal { background: $accent; width: 14px; margin: -5px 0; border-radius: 7px; }
QSlider::handle:horizontal:focus { background: $text; }
QSplitter::handle { background: transparent; }
QMenu { background: $raised; border: 1px solid $line; padding: 4px; }
QMenuBar { background: $window; border: none; padding: 0 4px; }
QMenuBar::item { padding: 3px 8px; border-radius: 4px; }
QMenuBar::item:selected { background: $hover; }
QMenu::separator { height: 1px; margin: 4px 8px; background: $line; }
QMenu::item { padding: 6px 20px; border-radius: 4px; }
QMenu::item:selected { background: $hover; }
QMenu::item:disabled { color: $faint; }
""")


# Qt goes through a list of every widget, and crashes if Python collects one of them meanwhile.
@without_garbage_collection()
def apply_theme(app: QApplication, dark: bool = True, text_size: int = 14) -> None:
    global _current
    _current = c = DARK if dark else LIGHT
    faint = "#687189" if dark else "#8b93a7"
    # Replacing a style sheet restyles each widget once for every widget that it is inside, which takes seconds.
    app.setStyleSheet("")
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark if dark else Qt.ColorScheme.Light)
    resized = app.font().pixelSize() != text_size
    typeface = QFont(app.font())
    typeface.setFamilies(["Inter", *typeface.families()])
    typeface.setPixelSize(text_size)
    # Open widgets take a new font only when the style sheet polishes them.
    app.setFont(typeface)
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.raised), QColor(c.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText), c.text),
        ((role.Base, role.ToolTipBase), c.raised),
        ((role.AlternateBase,), c.window),
        ((role.PlaceholderText,), c.muted),
        ((role.Highlight,), "#3b4668" if dark else "#cdd6ee"),
        ((role.Link, role.Accent), c.accent_text),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(faint))
    app.setPalette(palette)
    # Qt makes a spin box 3 pixels taller than it is told to.
    sizes = {"small": -2, "heading": 2, "title": 7, "hero": 30, "control": 14, "drop_down": 17}
    icons = (dicebeast_resources.ROOT / "controls").as_posix()
    app.setStyleSheet(
        _STYLE.substitute(vars(c), faint=faint, icons=icons, **{k: text_size + n for k, n in sizes.items()})
    )
    # Again, because on Windows a style sheet gives menus, lists and tooltips the system's small font back.
    app.setFont(typeface)
    # A widget takes its parent's font, and Qt has polished them in no order.
    for window in app.topLevelWidgets() if resized else ():
        for widget in window.findChildren(QWidget):
            widget.style().polish(widget)
