"""The colours of the window, dark and light, and of the board."""

import colorsys
import zlib
from dataclasses import dataclass


@dataclass(frozen=True)
class Colours:
    """The colours of one theme, by what they are used for."""

    window: str
    panel: str
    raised: str
    hover: str
    line: str
    text: str
    muted: str
    accent: str  # for fills and outlines
    accent_text: str  # the accent, dark enough to read on a panel
    on_accent: str
    good: str
    bad: str
    info: str


DARK = Colours(
    "#11141d", "#171b27", "#1f2433", "#2b3248", "#343c54", "#eef1f8", "#9aa3b8",
    "#ffc857", "#ffc857", "#1b1608", "#5fdc96", "#ff8f9c", "#8ecbff",
)  # fmt: skip
LIGHT = Colours(
    "#eceef4", "#f9fafd", "#ffffff", "#dfe3ee", "#c3c9d9", "#1a1e2b", "#586178",
    "#f2b029", "#8a5a00", "#1b1608", "#14753f", "#bb2a3e", "#1c62a8",
)  # fmt: skip

# The board is a lit scene, and the same in both themes.
BOARD = DARK
SIDES = ("#3fae7c", "#e8743b")

# Chip fills. All are pale enough for INK to read on them.
INK = "#161923"
_TONES = {
    "good": "#8ecbff", "bad": "#ff9aa8", "neutral": "#cfd4e2", "gm": "#ffd98a",
    "burn": "#ff9d6c", "freeze": "#a9e8f2", "paralysis": "#f7df63", "sleep": "#b9c0e8", "confusion": "#f5b1dd",
    "normal": "#d6d6de", "fire": "#ffa05c", "water": "#7dbcff", "grass": "#8fdc78", "electric": "#ffdf55",
    "ice": "#a3e9ee", "fighting": "#ef9080", "poison": "#cf9cf0", "ground": "#e2bf7e", "flying": "#b5c6ff",
    "psychic": "#ff9cc3", "bug": "#c3d65f", "rock": "#cdbb92", "ghost": "#ab9ce0", "dragon": "#9aa2ff",
    "dark": "#ada1a0", "steel": "#b5c6d2", "fairy": "#fbbbe8",
    "wood": "#b9c27a", "shore": "#f1dca0", "city": "#bcc2cf", "sky": "#a9dcff", "venom": "#cf9cf0",
}  # fmt: skip


def tone(name: str) -> str:
    """The fill for a chip tone or a type. A homebrew type gets a colour of its own."""
    if known := _TONES.get(name.casefold()):
        return known
    parts = colorsys.hls_to_rgb(zlib.crc32(name.encode()) % 360 / 360, 185 / 255, 170 / 255)
    return "#" + bytes(round(255 * part) for part in parts).hex()
