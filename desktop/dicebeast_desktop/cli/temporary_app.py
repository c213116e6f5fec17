"""The real application with temporary settings and data, for the smoke test and the self-check to drive."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from dicebeast_desktop.shell.app import Application


@contextmanager
def temporary_app(on_error: Callable[[BaseException], object]) -> Iterator[Application]:
    callers_hook = sys.excepthook
    with TemporaryDirectory() as folder:
        os.environ["DICEBEAST_DATA"] = folder
        os.environ["DICEBEAST_SILENT"] = "1"
        app = Application(Path(folder) / "settings.ini")
        app.settings.speed, app.settings.folder = 0.0, folder
        # Qt prints an error in a slot and carries on, which must not pass for success.
        sys.excepthook = lambda _, error, __: on_error(error)
        app.window.show()
        try:
            yield app
        finally:
            app.window.close()
            app.settings.store.sync()
            sys.excepthook = callers_hook
