import os

import pytest
from hypothesis import HealthCheck, settings

from dicebeast.errors import DicebeastError
from dicebeast_desktop.cli.qt_check import check_qt_can_start

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["DICEBEAST_SILENT"] = "1"  # sound goes to a device that plays nothing

settings.register_profile(
    "quick", max_examples=25, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

try:
    check_qt_can_start()
except DicebeastError as missing:
    raise pytest.UsageError(missing) from None

pytest_plugins = ["helpers.window.fixtures"]
