"""Makes homebrew effects by clicks, as a GM does. Each `make_` function takes the main window."""

from PySide6.QtWidgets import QPushButton

from helpers.window.clicks import buttons, click, control, plain, settle, type_into
from helpers.window.editing import choose, open_tab, pick


def entries(menu):
    """Every entry of a menu and of its submenus."""
    for action in menu.actions():
        yield from entries(action.menu()) if action.menu() else [action] * bool(action.text())


def menu_of(root, name):
    """The opened menu of the last button with this name: that of the newest rule or clause."""
    settle()
    found = [b for b in buttons(root) if isinstance(b, QPushButton) and b.menu() and b.accessibleName() == name]
    assert found, f"No menu is named {name!r}"
    menu = max(found, key=lambda button: button.mapTo(root, button.rect().topLeft()).y()).menu()
    menu.aboutToShow.emit()
    return menu


def offered(root, name):
    return [plain(action.text()) for action in entries(menu_of(root, name))]


def from_menu(root, name, text):
    actions = {plain(action.text()): action for action in reversed(list(entries(menu_of(root, name))))}
    assert text in actions, f"{name} does not offer {text!r}, only {list(actions)}"
    actions[text].trigger()
    settle()


def add_named(window, page, name, tab=""):
    click(window, page)
    if tab:
        open_tab(window, tab)
    click(window, "Add")
    type_into(window, "Name", name)


def make_frostbite(window):
    """Loses 1/8 of its HP each round, has its Sp. Attack halved, and is ended by a Fire move."""
    add_named(window, "Conditions", "Frostbite")
    from_menu(window, "Add a rule", "Lose HP each round")
    from_menu(window, "Add a rule", "Halve or double a stat")
    from_menu(window, "What", "Sp. Attack")
    from_menu(window, "Add a rule", "End when hit by a type of move")
    from_menu(window, "Types", "Fire")


def make_frostbite_move(window, name="Frost Nip"):
    """A status move that always gives Frostbite to the target that it hits."""
    add_named(window, "Moves", name)
    choose(window, "Category", "Status")
    open_tab(window, "Effects")
    from_menu(window, "Add to effects", "Give a condition")
    pick(control(window, "Condition"), "Frostbite")


def make_natural_20_rule(window):
    """The house rule that a natural 20 doubles damage."""
    add_named(window, "House Rules", "Natural 20", tab="Extra rules")
    from_menu(window, "Add a rule", "More damage on a natural 20")
