"""Saves a clip with the mouse."""

from helpers.window.clicks import choose_path, click, control, find_button, top_dialog, words_on


def open_clip_dialog(qtbot, window):
    click(window, "History")
    click(window, "Clip…")
    dialog = top_dialog(window)
    qtbot.waitUntil(lambda: bool(find_button(dialog, "Save…")), timeout=60_000)
    return dialog


def save_clip(qtbot, window, path, first=-1, speed="Very fast"):
    """Saves the latest finished battle from its `first` moment to its end, in the format of the path's suffix."""
    dialog = open_clip_dialog(qtbot, window)
    start = control(dialog, "From")
    start.setCurrentIndex(first % start.count())
    control(dialog, "Format").setCurrentIndex(path.suffix == ".webp")
    control(dialog, "Clip speed").setCurrentText(speed)
    click(dialog, "Save…")
    choose_path(dialog, path)
    qtbot.waitUntil(lambda: "Saved" in words_on(dialog), timeout=120_000)
    click(dialog, "Close")
