"""The window and the browser show the same script alike."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from dicebeast.content.animations import Animation
from dicebeast_desktop.show.preview import preview
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.writer import write_script
from helpers.window.players import browser_with_player, in_the_browser, in_the_window

SIZE = 640, 360


def unlike(one, other):
    """How many of 64 x 36 patches differ plainly in some colour."""
    small = (each.scaled(64, 36, mode=Qt.TransformationMode.SmoothTransformation) for each in (one, other))
    images = [each.convertToFormat(QImage.Format.Format_RGB888) for each in small]
    return sum(abs(a - b) > 48 for a, b in zip(*(bytes(each.constBits()) for each in images), strict=True))


def test_both_players_show_the_same_frames(qapp, tmp_path):
    with browser_with_player(tmp_path) as browser:
        for name in ("beam", "spin"):
            timeline = preview(Animation(name, 3, "Ice"))
            script = write_script(timeline, Staging())
            times = [timeline.beats[-1].at + moment for moment in (-0.2, 0.05, 0.3)]
            window, web = list(in_the_window(script, times, SIZE)), list(in_the_browser(browser, script, times, SIZE))
            assert max(map(unlike, window, web)) < 20 < min(map(unlike, window, web[1:]))
