import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from dicebeast.dice.rolls import Read, Request, Roll
from dicebeast_desktop.scene.dice import DiceTray, Throw, captions, geometry
from dicebeast_desktop.scene.dice.solids import solid

AREA = QRectF(50, 100, 400, 160)


def rolled(sides, *faces, read=Read.TOTAL):
    return Roll(Request(0, "Damage", sides, len(faces), read), faces)


def picture(throw, seconds, hidden=None):
    image = QImage(500, 320, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        throw.paint(painter, seconds)
        if hidden:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillRect(hidden, Qt.GlobalColor.black)
    return image


@pytest.mark.parametrize("sides", [2, 3, 4, 6, 8, 10, 12, 20])
def test_every_number_settles_upright_and_facing_the_viewer(sides):
    shape = solid(sides)
    for number in range(1, sides + 1):
        rotation = geometry.matrix_of(shape.resting(number))
        front = max(shape.faces, key=lambda face: geometry.rotated(rotation, face.normal)[2])
        x, y, _ = geometry.rotated(rotation, front.down)
        assert (front.number, x) == (number, pytest.approx(0, abs=1e-6))
        assert y > 0.9


@pytest.mark.parametrize("roll", [rolled(20, 7), rolled(100, 42), rolled(3, *[2] * 25), rolled(6, *[4] * 400)])
def test_a_throw_stays_in_its_bounds_and_comes_to_rest(qapp, roll):
    throw = Throw([roll], [QColor("red")], AREA, starts=[1])
    blank = picture(Throw([], [], AREA), 0)
    assert picture(throw, 0.9) == blank != picture(throw, 1.3)
    assert picture(throw, throw.duration) == picture(throw, 99)
    for tenth in range(10, 21):
        assert picture(throw, tenth / 10, throw.bounds()) == blank


def test_a_die_is_found_under_the_pointer(qapp):
    throw = Throw([rolled(6, 1, 2)], [QColor("red")], AREA)
    assert [throw.die_at(QPointF(x, 160)) for x in (10, 200, 300)] == [None, (0, 0), (0, 1)]


def test_single_dice_thrown_in_a_row_for_one_thing_share_a_caption():
    asked = [(0, "Where, first coin", 1), (0, "Where, second coin", 1), (1, "Where, first coin", 1)]
    asked += [(1, "Damage", 2), (1, "Damage", 2)]
    rolls = [Roll(Request(roller, purpose, 2, dice), (1,) * dice) for roller, purpose, dice in asked]
    shared = [(run.title, list(run.rolls)) for run in captions.runs(rolls)]
    assert shared == [("Where", [0, 1]), ("Where, first coin", [2]), ("Damage", [3]), ("Damage", [4])]


def test_each_roll_under_a_shared_caption_keeps_its_own_die(qapp):
    throw = Throw([rolled(6, 1), rolled(6, 2)], [QColor("red")] * 2, AREA)
    assert [throw.die_at(QPointF(x, 160)) for x in (200, 300)] == [(0, 0), (1, 0)]


def test_a_run_too_long_to_show_whole_still_rolls(qapp):
    throw = Throw([rolled(6, 1)] * 60, [QColor("red")] * 60, AREA)
    assert picture(throw, 0.5) != picture(throw, 99)


def test_totals_leave_out_dropped_dice():
    assert captions.total(rolled(6, 1, 6, 3, read=Read.POOL)) == "4"
    assert captions.total(rolled(2, 1, 2, 1, read=Read.HEADS)) == ""


def test_those_who_roll_for_the_same_thing_are_named():
    asked = [(0, "The blow"), (0, "Where, first coin"), (0, "Where, second coin"), (1, "Where, first coin")]
    asked += [(roller, "Initiative") for roller in range(3)]
    rolls = captions.with_rollers([Roll(Request(*each, 2), (1,)) for each in asked], ["Ash", "Bo", "Cy"])
    assert [run.title for run in captions.runs(rolls)] == ["The blow", "Where · Ash", "Where · Bo", "Ash", "Bo", "Cy"]


def test_the_tray_settles_by_itself_on_a_click_and_at_instant_speed(qtbot):
    tray = DiceTray()
    qtbot.addWidget(tray)
    tray.show()
    tray.roll([rolled(20, 7)])
    assert tray.rolling
    with qtbot.waitSignal(tray.settled, timeout=100):
        qtbot.mouseClick(tray, Qt.MouseButton.LeftButton)
    for speed in (10, 0):
        tray.set_speed(speed)
        with qtbot.waitSignal(tray.settled):
            tray.roll([rolled(20, 7)])
        assert not tray.rolling
