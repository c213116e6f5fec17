"""The application around the pages: the main window, its menus, the welcome page, the manual and errors."""

import builtins

import PySide6.QtCore  # noqa: F401

# For `from __feature__ import`, which Dicebeast does not use, PySide replaces Python's import with one that reads and
# keeps the source of every module. That slows each import, and costs 25 MB.
builtins.__import__ = builtins.__orig_import__  # type: ignore[attr-defined]
