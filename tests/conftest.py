import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from dicebeast.errors import DicebeastError
from dicebeast_desktop.cli.qt_check import check_qt_can_start

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # where the offscreen platform finds no font by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["SYSTEMROOT"] + r"\Fonts")
os.environ["DICEBEAST_SILENT"] = "1"  # sound goes to a device that plays nothing

# Container images often forbid cached bytecode. Each process that a test starts would then compile Dicebeast anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# At Python's own pace, looking for garbage takes an eighth of the run.
gc.set_threshold(50_000)

settings.register_profile(
    "quick", max_examples=25, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

try:
    check_qt_can_start()
except DicebeastError as missing:
    raise pytest.UsageError(missing) from None

pytest_plugins = ["helpers.window.fixtures"]


def pytest_collection_finish():
    gc.freeze()  # as the app does, once it has started
