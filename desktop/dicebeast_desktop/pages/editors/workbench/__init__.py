"""The House Rules page's first tab, for a system whose options hold formulas."""

from dicebeast_desktop.pages.editors.workbench.workbench import BeforeAndNow, Workbench

__all__ = ["BeforeAndNow", "Workbench"]
