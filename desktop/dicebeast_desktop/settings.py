"""The user's own preferences, which belong to no campaign."""

import os
from pathlib import Path
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QObject, QSettings, Signal

T = TypeVar("T")

SPEEDS = {"Slow": 0.6, "Normal": 1.0, "Fast": 1.8, "Very fast": 3.5, "Instant": 0.0}
TEXT_SIZES = {"Small": 13, "Normal": 14, "Large": 16, "Very large": 18}
MOST_RECENT = 8


class Preference(Generic[T]):
    """An attribute of Settings that is kept between runs."""

    def __init__(self, default: T) -> None:
        self.default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self.key = name

    def __get__(self, settings: "Settings", owner: type | None = None) -> T:
        return cast(T, settings.store.value(self.key, self.default, type(self.default)))

    def __set__(self, settings: "Settings", value: T) -> None:
        settings.store.setValue(self.key, value)
        settings.store.sync()  # Qt would write it later, and a crash could come first
        settings.changed.emit(self.key)


class Settings(QObject):
    """The user's preferences, kept in QSettings. `changed` carries the name of the one that was set."""

    changed = Signal(str)

    speed = Preference(1.0)  # 0 is instant
    dark = Preference(True)
    text_size = Preference(14)
    reduced_motion = Preference(False)
    idle_motion = Preference(False)
    muted = Preference(False)
    volume = Preference(70)  # of 100
    show_odds = Preference(True)
    show_hints = Preference(True)
    folder = Preference("")  # where the last file was chosen
    recent: Preference[list[str]] = Preference([])

    # The streamer's set-up outlasts any campaign, so that OBS is set up once.
    stage_size = Preference("720p")
    display = Preference("")
    background = Preference("")
    # These two are kept so that a restart never puts a held battle on air.
    holding = Preference(False)
    on_cue = Preference(False)  # "Reveal when I say"
    hold_words = Preference("Back in a moment")
    overlay_port = Preference(8642)
    overlay_token = Preference("")
    chat_menu = Preference(False)  # show the moves on offer, numbered
    remote_port = Preference(8641)
    remote_token = Preference("")

    def __init__(self, path: Path | None = None) -> None:
        super().__init__()
        self.store = QSettings(str(path), QSettings.Format.IniFormat) if path else QSettings("Dicebeast", "Dicebeast")

    def remember(self, campaign: Path) -> None:
        latest = str(campaign.resolve())
        self.recent = [latest, *(path for path in self.recent if path != latest)][:MOST_RECENT]

    def recent_campaigns(self) -> list[Path]:
        # Before Python 3.14, Path.is_file raises for a drive that refuses access.
        return [Path(path) for path in self.recent if os.path.isfile(path)]  # noqa: PTH113
