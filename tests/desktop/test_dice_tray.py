from PySide6.QtCore import Qt

from dicebeast.dice.rolls import Request, Roll
from dicebeast_desktop.scene.dice_tray import DiceTray

SEVEN = [Roll(Request(0, "Damage", 20), (7,))]


def test_the_tray_settles_by_itself_on_a_click_and_at_instant_speed(qtbot):
    tray = DiceTray()
    qtbot.addWidget(tray)
    tray.show()
    tray.roll(SEVEN, 1)
    assert tray.busy
    with qtbot.waitSignal(tray.settled):
        qtbot.mouseClick(tray, Qt.MouseButton.LeftButton)
    for speed in (10, 0):
        with qtbot.waitSignal(tray.settled):
            tray.roll(SEVEN, speed)
        assert (tray.busy, tray.accessibleDescription()) == (False, "Damage: d20 7")
