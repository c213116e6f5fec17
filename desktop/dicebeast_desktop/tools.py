"""Opens a dialog that belongs to another part of the window, without importing that part until then."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from dicebeast_desktop.controller import CampaignController


def load(name: str) -> Any:
    """`name` is "module:thing", within this package."""
    module, _, thing = name.partition(":")
    return getattr(import_module(f"{__package__}.{module}"), thing)


def use_tool(name: str, controller: "CampaignController", parent: QWidget) -> None:
    load(name)(controller, parent)
