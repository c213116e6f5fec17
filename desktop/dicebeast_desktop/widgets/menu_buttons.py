"""Buttons that drop a menu down."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QMenu, QPushButton

from dicebeast_desktop.widgets import button, literal, named

MenuItem = tuple[str, Callable[[], object]]


def menu_button(text: str, help: str, fill: Callable[[QMenu], None], role: str = "") -> QPushButton:
    """A button with a menu, which `fill` fills afresh each time it opens."""

    def refill() -> None:
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        menu.clear()
        fill(menu)

    made = named(button(text if role == "add" else f"{text} ▾".lstrip(), role=role, help=help), text)
    menu = QMenu(made)
    menu.aboutToShow.connect(refill)
    made.setMenu(menu)
    return made


def one_of(text: str, entries: Sequence[MenuItem]) -> QPushButton:
    """A button that does its only entry at once, or drops a menu down if there are several."""

    def fill(menu: QMenu) -> None:
        for words, do in entries:
            add_entry(menu, words, do)

    return button(text, entries[0][1], help=entries[0][0]) if len(entries) == 1 else menu_button(text, "", fill)


def add_entry(menu: QMenu, text: str, do: Callable[[], object], ticked: bool | None = None) -> None:
    action = menu.addAction(literal(text))
    action.setCheckable(ticked is not None)
    action.setChecked(bool(ticked))
    action.triggered.connect(lambda: do())
