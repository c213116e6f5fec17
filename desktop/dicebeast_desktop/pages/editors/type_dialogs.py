"""The dialogs that add, rename and remove a type."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import type_edits
from dicebeast_desktop.pages.editors.deleting import by_kind
from dicebeast_desktop.pages.editors.drop_downs import TypeDropDown
from dicebeast_desktop.pages.editors.schema import InvalidValue
from dicebeast_desktop.widgets import button, column, label, named, new_dialog, row

_RENAMING = "Everything that has the type keeps it. A special rule about the type stops working if its name changes."


def ask_to_add(controller: CampaignController, parent: QWidget) -> None:
    name = named(QLineEdit(), "Name")
    parts = label("Name"), name, label("It is neutral against everything until you set its matchups.", "help", True)
    _ask(controller, parent, "Add a type", "Add", lambda: type_edits.add_type(controller.campaign, name.text()), *parts)


def ask_to_rename(controller: CampaignController, parent: QWidget, chosen: str) -> None:
    def edit() -> Edit:
        return type_edits.rename_type(controller.campaign, which.currentData(), name.text())

    which, name = _which(controller, chosen), named(QLineEdit(), "New name")
    advice = label(_RENAMING, "help", True)
    _ask(controller, parent, "Rename a type", "Rename", edit, label("Type"), which, label("New name"), name, advice)
    name.setFocus()


def ask_to_remove(controller: CampaignController, parent: QWidget, chosen: str) -> None:
    def edit() -> Edit:
        if instead.currentData() == which.currentData():
            raise InvalidValue("Choose a type that is staying.")
        return type_edits.remove_type(controller.campaign, which.currentData(), instead.currentData())

    def show_holders() -> None:
        holders = type_edits.holders(controller.campaign, which.currentData())
        used.setText("\n".join(["Used by", *by_kind(holders)]) if holders else "Nothing has this type.")
        instead.setEnabled(bool(holders))

    which, used = _which(controller, chosen), label("", "muted", True)
    instead = named(TypeDropDown(controller, "No other type"), "Give them instead")
    which.activated.connect(show_holders)
    show_holders()
    _ask(
        controller,
        parent,
        "Remove a type",
        "Remove",
        edit,
        label("Type"),
        which,
        used,
        label("Give them instead"),
        instead,
    )


def _which(controller: CampaignController, chosen: str) -> TypeDropDown:
    menu = named(TypeDropDown(controller), "Type")
    menu.choose(chosen)
    return menu


def _ask(
    controller: CampaignController, parent: QWidget, title: str, verb: str, edit: Callable[[], Edit], *parts: QWidget
) -> None:
    def finish() -> None:
        try:
            if controller.apply(edit()):
                dialog.accept()
        except InvalidValue as error:
            fault.setText(f"⚠ {error}")

    dialog, fault = new_dialog(parent, title, 460), label("", "error", True)
    go = button(verb, finish, "primary")
    go.setDefault(True)
    dialog.setLayout(
        column(label(title, "title"), *parts, fault, row(None, button("Cancel", dialog.reject), go), margin=18)
    )
    dialog.open()
