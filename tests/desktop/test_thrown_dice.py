"""The dice as a script: what they show, when, and where."""

import json
import zlib

import pytest

from dicebeast.battle.events import Verdict
from dicebeast.dice.rolls import Keep, Read, Request, Roll, Successes
from dicebeast_desktop.show.dice import captions, vectors
from dicebeast_desktop.show.dice.markings import Die
from dicebeast_desktop.show.dice.marks import Mark, marks_of
from dicebeast_desktop.show.dice.motion import ROLL_SECONDS
from dicebeast_desktop.show.dice.pictures import POSES, tumbling
from dicebeast_desktop.show.dice.solids import solid
from dicebeast_desktop.show.dice.throw import Throw, Thrown
from dicebeast_desktop.show.drawing import Group, Text
from dicebeast_desktop.show.geometry import Box
from dicebeast_desktop.show.script import Script
from dicebeast_desktop.show.thrown_dice import dice_colour
from dicebeast_desktop.show.tracks import pose_at

AREA = Box(50, 100, 280, 260)
RED = "#cc3333"


def rolled(sides, *faces, read=Read.TOTAL, purpose="Damage"):
    return Roll(Request(0, purpose, sides, len(faces), read), faces)


def thrown(*rolls, verdict=None, **options):
    """Each roll is thrown a second after the one before."""
    return Throw([Thrown(roll, RED, at, verdict) for at, roll in enumerate(rolls)], (AREA,), **options)


def frame(throw, seconds):
    poses = [(track, pose_at(track, seconds)) for track in throw.tracks()]
    return [(track.drawings[pose.frame], round(pose.x, 3), round(pose.y, 3)) for track, pose in poses if pose]


def words(throw, seconds=99):
    """What is written plainly. The numbers on a die's sides are faint."""

    def texts(shapes):
        for shape in shapes:
            if isinstance(shape, Text):
                yield shape.text
            elif isinstance(shape, Group) and shape.opacity == 1:
                yield from texts(shape.shapes)

    return [text for drawing, *_ in frame(throw, seconds) for text in texts(drawing.shapes)]


@pytest.mark.parametrize("sides", [2, 3, 4, 6, 8, 10, 12, 20])
def test_every_number_settles_upright_and_facing_the_viewer(sides):
    shape = solid(sides)
    for number in range(1, sides + 1):
        rotation = shape.resting(number)
        front = max(shape.faces, key=lambda face: vectors.rotated(rotation, face.normal)[2])
        x, y, _ = vectors.rotated(rotation, front.down)
        assert (front.number, x) == (number, pytest.approx(0, abs=1e-6))
        assert y > 0.9


@pytest.mark.parametrize(
    ("roll", "shown"),
    [
        (rolled(100, 47), ["47", "40", "7"]),
        (rolled(100, 100), ["100", "00", "0"]),
        (rolled(100, 3), ["3", "00", "3"]),
        (rolled(7, 5), ["d7", "5"]),
        (rolled(8, 2, 7, 5, read=Keep(2, True)), ["12", "2", "7", "5"]),
        (rolled(10, 9, 2, 7, read=Successes(7)), ["2 successes", "9", "2", "7"]),
        (rolled(2, 1, 2, read=Read.HEADS), ["HEADS", "TAILS"]),
    ],
)
def test_dice_land_on_their_numbers_under_their_total(roll, shown):
    assert words(thrown(roll)) == ["Damage", *shown]


def test_exploding_dice_add_up_under_one_caption_as_they_land():
    throw = thrown(rolled(8, 8, 2, read=Read.EXPLODING), rolled(8, 5, read=Read.EXPLODING, purpose="Damage, again"))
    assert words(throw, 0.95) == ["Damage", "10", "8", "2"]
    assert words(throw) == ["Damage", "15", "8", "2", "5"]


@pytest.mark.parametrize(
    ("verdict", "in_the_air", "landed"),
    [
        (Verdict(False, 2, at_most=True), "needs 1–2", "needed 1–2"),
        (Verdict(True, 12), "needs 12+", "needed 12+"),
        (Verdict(False), "…", "failed"),
        (Verdict(True, 25), "needs 25+", "passed"),
    ],
)
def test_a_roll_says_what_it_needs_and_then_how_it_went(verdict, in_the_air, landed):
    throw = thrown(rolled(20, 19, purpose="Burn"), verdict=verdict)
    assert words(throw, 0.3) == ["Burn", in_the_air]
    assert words(throw) == ["Burn", landed, "19"]


@pytest.mark.parametrize(
    ("roll", "verdict", "marks"),
    [
        (rolled(20, 20), Verdict(True, 8), "BEST"),
        (rolled(20, 1), Verdict(False), "WORST"),
        (rolled(20, 20), Verdict(False, 2, at_most=True), "WORST"),
        (rolled(20, 1), Verdict(True, 2, at_most=True), "BEST"),
        (rolled(20, 20), Verdict(False), "NONE"),
        (rolled(6, 6), None, "NONE"),
        (rolled(20, 20, 3, read=Read.BEST), Verdict(True), "BEST DROPPED"),
        (rolled(6, 4, 3, read=Successes(4)), None, "SUCCESS NO_SUCCESS"),
        (rolled(6, 6, 5, read=Read.EXPLODING), None, "EXPLODES NONE"),
    ],
)
def test_each_die_is_marked_by_how_it_counted(roll, verdict, marks):
    assert marks_of(roll, verdict) == [Mark[name] for name in marks.split()]


def test_a_tumble_is_the_same_whatever_comes_of_it():
    hit = thrown(rolled(20, 20), rolled(6, 3, 4), verdict=Verdict(True, 9))
    miss = thrown(rolled(20, 1), verdict=Verdict(False, 9))
    for seconds in (0.1, 0.3, 0.5):
        assert frame(hit, seconds) == frame(miss, seconds)
    assert frame(hit, 0.1) != frame(hit, 0.3)


def test_with_reduced_motion_dice_appear_when_they_would_have_landed():
    throw = thrown(rolled(20, 7), still=True)
    assert not frame(throw, ROLL_SECONDS - 0.01)
    assert frame(throw, ROLL_SECONDS) == frame(thrown(rolled(20, 7)), 99)


@pytest.mark.parametrize(
    "rolls",
    [[rolled(20, 7)], [rolled(100, 42, 7)], [rolled(6, *[4] * 400)], [rolled(6, 1, 2)] * 12, [rolled(6, 1)] * 60],
)
def test_dice_stay_between_the_sides_and_rest_apart(rolls):
    throw = thrown(*rolls)
    assert all(AREA.x <= key.x <= AREA.right for track in throw.tracks() for key in track.keys)
    boxes = [box for dice in throw.boxes() for box in dice]
    assert boxes and all(AREA.contains(box.x, box.y) and AREA.contains(box.right, box.bottom) for box in boxes)
    assert not any(box.overlaps(other) for index, box in enumerate(boxes) for other in boxes[:index])


def test_a_die_and_its_marks_slide_aside_together_for_the_next():
    throw = thrown(rolled(20, 20), rolled(6, 3, purpose="Soak"))
    first = [track for track in throw.tracks() if track.keys[0].at < 1]
    assert len(first) == 5  # its shadow, rays, caption, self and star
    assert all(pose_at(track, 1.23).x == pose_at(track, 99).x < pose_at(track, 0.99).x for track in first)


def test_a_pool_too_large_to_show_counts_the_rest():
    assert words(thrown(rolled(6, *[2] * 400))) == ["Damage", "and 360 more", "800"]


def test_real_dice_that_are_awaited_show_no_number():
    awaited = Thrown(Roll(Request(0, "Damage", 6, 2, Read.BEST), ()), RED, note="Pip is rolling")
    assert words(Throw([awaited], (AREA,)), 0) == ["Damage", "Pip is rolling", "?", "?"]


def test_a_throw_is_small_on_the_wire():
    poses = "".join(tumbling(Die(20, RED), pose).json for pose in range(POSES))
    script = json.dumps(Script(1, 1, 1, tuple(thrown(rolled(20, 7)).tracks())).data())
    assert len(zlib.compress(poses.encode())) < 6000 and len(zlib.compress(script.encode())) < 1200


def test_single_dice_thrown_in_a_row_for_one_thing_share_a_caption_unless_they_are_judged():
    asked = [(0, "Where, first coin", 1), (0, "Where, second coin", 1), (1, "Where, first coin", 1)]
    asked += [(1, "Damage", 2), (1, "Damage", 2)]
    rolls = [Roll(Request(roller, purpose, 2, dice), (1,) * dice) for roller, purpose, dice in asked]
    shared = [(run.title, list(run.rolls)) for run in captions.runs(rolls, [None] * 5)]
    assert shared == [("Where", [0, 1]), ("Where, first coin", [2]), ("Damage", [3]), ("Damage", [4])]
    assert len(captions.runs(rolls, [Verdict(True)] * 5)) == 5


def test_those_who_roll_for_the_same_thing_are_named():
    asked = [(0, "The blow"), (0, "Where, first coin"), (0, "Where, second coin"), (1, "Where, first coin")]
    asked += [(roller, "Initiative") for roller in range(3)]
    rolls = captions.with_rollers([Roll(Request(*each, 2), (1,)) for each in asked], ["Ash", "Bo", "Cy"])
    titles = [run.title for run in captions.runs(rolls, [None] * 7)]
    assert titles == ["The blow", "Where · Ash", "Where · Bo", "Ash", "Bo", "Cy"]


def test_dice_of_the_key_colour_turn_grey():
    assert dice_colour(RED, "#00ff00") == RED != dice_colour(RED, "#ff0000")
    assert dice_colour("#ff0044", "#ff0000") == dice_colour(RED, "#ff0000")
