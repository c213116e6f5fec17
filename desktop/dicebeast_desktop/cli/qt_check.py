"""Checks that Linux has the libraries that Qt needs, and names the missing packages before Qt can abort."""

import ctypes
import os
import sys

from dicebeast.errors import DicebeastError

# Each library, and the Debian or Ubuntu package that has it.
ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
ON_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def check_qt_can_start() -> None:
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    needed = ALWAYS | (ON_X11 if platform == "xcb" else {})
    if missing := [package for library, package in needed.items() if not _loads(library)]:
        raise DicebeastError(
            "The window needs system libraries that are missing; "
            f"on Debian or Ubuntu, run: sudo apt install {' '.join(missing)}"
        )
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        raise DicebeastError("There is no screen to open the window on; set QT_QPA_PLATFORM=offscreen to do without.")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
