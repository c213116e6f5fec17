from dataclasses import replace
from itertools import combinations
from typing import get_args

import pytest
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QImage

from dicebeast.battle.events import Event, Kind
from dicebeast.battle.state import Outcome
from dicebeast.battle.view_model import BattleView, Card, Chip, Look
from dicebeast.content.animations import Animation
from dicebeast.content.encounter import Backdrop
from dicebeast.dice.rolls import Request, Roll
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.pages.encounters.backdrops import backdrop_picture
from dicebeast_desktop.scene.board import Board
from dicebeast_desktop.show.dice.motion import ROLL_SECONDS
from dicebeast_desktop.show.layout import TAG, lay_out
from dicebeast_desktop.show.lettering import elided
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.stage.artwork import png_of
from dicebeast_desktop.widgets import theme
from helpers.battles.starters import starter_battle

RGB = QImage.Format.Format_RGB32
D20 = Roll(Request(0, "Accuracy", 20), (17,))
ATTACK = (
    Event(Kind.ACT, "{actor} attacks", 0, 1, tone="Fire"),
    Event(Kind.ROLL, roll=D20),
    Event(Kind.HURT, "{target} loses {amount} HP", target=1, amount=4, hp=5),
)


def view(home=1, away=1, **last_card):
    places = [(0, slot) for slot in range(home)] + [(1, slot) for slot in range(away)]
    cards = [
        Card(i, side, f"Beast {i}", Look(1, 1), "active", slot, 9, 9, "9 / 9") for i, (side, slot) in enumerate(places)
    ]
    cards[-1] = replace(cards[-1], **last_card)
    return BattleView(1, ("Home", "Away"), (home, away), tuple(cards))


HURT = view(hp=5, hp_text="5 / 9")


@pytest.fixture
def board(qtbot):
    made = Board()
    qtbot.addWidget(made)
    made.resize(740, 400)
    made.show_view(view())
    made.show()
    made.heard = []
    made.event_shown.connect(made.heard.append)
    made.finished.connect(lambda: made.heard.append("finished"))
    made.skipped.connect(lambda: made.heard.append("skipped"))
    return made


def test_nothing_is_given_away_before_the_dice_land(board):
    board.play(ATTACK, HURT)
    board.advance(ROLL_SECONDS)
    assert (board.heard, board.caption, board.view.cards[1].hp) == ([ATTACK[0]], "Beast 0 attacks", 9)
    board.advance(3)
    assert (board.heard, board.view) == ([*ATTACK, "finished"], HURT)


def test_the_timer_runs_only_while_a_step_plays(board, qtbot):
    board.set_speed(20)
    with qtbot.waitSignal(board.finished):
        board.play(ATTACK, HURT)
    assert not board.findChild(QTimer).isActive()


def test_a_click_skips_all_that_is_queued(board, qtbot):
    board.play(ATTACK[:1], view())
    board.play(ATTACK[1:], HURT)
    qtbot.mouseClick(board, Qt.MouseButton.LeftButton)
    assert board.heard == ["skipped", *ATTACK, "finished"]


def test_jumping_drops_the_animation_in_silence(board):
    board.play(ATTACK[1:], HURT)
    board.show_view(view())
    board.advance(9)
    assert (board.heard, board.busy, board.view) == ([], False, view())


def test_a_long_chain_of_instant_steps_can_be_played_from_finished(board):
    board.set_speed(0)
    board.finished.connect(lambda: len(board.heard) < 400 and board.play((), HURT))
    board.play((), HURT)
    assert board.heard == ["finished"] * 400


def test_dice_and_fighters_can_be_clicked(board, qtbot):
    board.show_view(view(), [D20])
    with qtbot.waitSignal(board.die_clicked) as die:
        qtbot.mouseClick(board, Qt.MouseButton.LeftButton, pos=board.die_rect(0, 0).center())
    with qtbot.waitSignal(board.fighter_clicked) as fighter:
        qtbot.mouseClick(board, Qt.MouseButton.LeftButton, pos=board.fighter_rect(1).center())
    assert (die.args, fighter.args) == ([0, 0], [1])


@pytest.mark.parametrize("action", [Event(Kind.ACT, "{actor} waits", 1), Event(Kind.NOTE, "{actor} takes aim", 1, 0)])
def test_dice_stay_through_an_action_that_rolls_none_but_not_through_a_private_roll(board, action):
    board.set_speed(0)
    board.play(ATTACK, HURT)
    fresh = board.grab(board.die_rect(0, 0)).toImage()
    board.play([action], HURT)
    assert board.dice == [(D20, True)]
    assert board.grab(board.die_rect(0, 0)).toImage() != fresh
    board.play([Event(Kind.ROLL)], HURT)
    assert board.dice == []


def test_a_rounds_last_dice_dim_only_once_something_happens_in_the_next(board):
    board.set_speed(0)
    board.play(ATTACK, HURT)
    die, next_round = board.die_rect(0, 0), replace(HURT, round=2)
    fresh = board.grab(die).toImage()
    board.play([Event(Kind.ROUND, "Round {amount}", amount=2)], next_round)
    board.play([], next_round)  # a sealed choice
    assert board.grab(die).toImage() == fresh
    board.play([Event(Kind.NOTE, "{actor} braces", 1)], next_round)
    assert board.grab(die).toImage() != fresh


def test_the_audiences_dice_keep_their_share_of_the_board_at_any_size(board):
    board.set_audience(True)
    board.show_view(view(), [D20])
    widths = []
    for size in (QSize(640, 360), QSize(1280, 720)):
        board.resize(size)
        widths.append(board.die_rect(0, 0).width())
    assert widths[1] == pytest.approx(2 * widths[0], abs=2)


def test_parties_of_four_and_three_have_cards_alike(board):
    board.show_view(view(4, 3))
    assert board.card_rect(0).height() == board.card_rect(4).height()


def test_a_shortened_name_keeps_its_number(qapp):
    short = elided("Barrow Shambler 2", 11, True, 60)
    assert short.startswith("B") and "…" in short and short.endswith("2")


def test_larger_text_makes_larger_cards_where_there_is_room(board):
    board.resize(1400, 800)
    usual = board.card_rect(0).height()
    board.setFont(theme.font(20))
    assert board.card_rect(0).height() > usual


def test_a_second_row_of_chips_makes_the_card_taller(board):
    short = board.card_rect(1).height()
    board.show_view(view(chips=tuple(Chip(f"Buff {n}") for n in range(7))))
    assert board.card_rect(1).height() > short == board.card_rect(0).height()


@pytest.mark.parametrize("away", [1, 6, 12])
def test_every_chip_is_explained_on_hover_but_not_to_the_audience(board, away):
    board.show_view(view(1, away, chips=tuple(Chip(f"Condition {n}", help=f"Help {n}.") for n in range(6))))
    card = board.card_rect(away)
    points = [QPointF(x, y) for x in range(card.left(), card.right(), 9) for y in range(card.top(), card.bottom(), 9)]
    tips = "".join(set(map(board.tip_at, points)))
    assert all(f"Help {n}." in tips for n in range(6))
    board.set_audience(True)
    assert not any(map(board.tip_at, points))


@pytest.mark.parametrize(("home", "away"), [(1, 1), (3, 2), (1, 6), (6, 6), (12, 30)])
def test_cards_never_overlap_or_leave_the_board(board, home, away):
    board.show_view(view(home, away))
    cards = [board.card_rect(fighter) for fighter in range(home + away)]
    assert all(board.rect().contains(card) for card in cards)
    assert not any(one.intersects(other) for one, other in combinations(cards, 2))


@pytest.mark.parametrize("size", [(740, 400), (1400, 500), (900, 900)])
@pytest.mark.parametrize("each_side", [3, 4, 6, 9, 12, 13, 17, 30])
def test_creatures_in_a_crowd_stand_clear_of_each_other_and_of_the_cards(board, each_side, size):
    board.resize(*size)
    board.show_view(view(each_side, each_side))
    fighters = range(2 * each_side)
    boxes = [*map(board.fighter_rect, fighters), *map(board.card_rect, fighters)]
    assert not any(one.adjusted(1, 1, -1, -1).intersects(other) for one, other in combinations(boxes, 2))


def test_a_pair_does_not_dwarf_a_party_on_a_low_board_and_a_loner_may():
    def sizes(home, away):
        party = view(home, away)
        party = replace(party, cards=tuple(replace(card, ability=Chip("Keen")) for card in party.cards))
        return [spots[0].figure.w for spots in lay_out((party,), Staging((800, 400), audience=False)).spots]

    (four, two), (_, one) = sizes(4, 2), sizes(4, 1)
    assert four < two < 1.3 * four and one > 2 * four


@pytest.mark.parametrize("cards", [True, False])
def test_the_logo_covers_no_name_in_a_group(cards):
    layout = lay_out((view(2, 4),), Staging(logo="a picture", cards=cards))
    assert max(spot.ground for spot in layout.spots[1]) + TAG <= layout.logo.y


@pytest.mark.parametrize("rolls", [1, 3, 8])
@pytest.mark.parametrize("each_side", [1, 2, 6, 12])
def test_the_result_covers_no_card_creature_or_die(board, each_side, rolls):
    over = replace(view(each_side, each_side), outcome=Outcome(0, "flight"))
    board.show_view(over, [Roll(Request(0, f"Roll {n}", 20), (n + 1,)) for n in range(rolls)])
    layout = lay_out((over,), Staging((board.width(), board.height()), audience=False))
    result, fighters = QRectF(*(side * layout.scale for side in layout.result)).toRect(), range(2 * each_side)
    dice = [board.die_rect(roll, 0) for roll in range(rolls)]
    assert not any(map(result.intersects, [*map(board.fighter_rect, fighters), *map(board.card_rect, fighters), *dice]))


@pytest.mark.parametrize("calm", [False, True])
def test_every_kind_of_event_plays(board, calm):
    events = [Event(kind, "Words", 0, 1, amount=1, hp=5, roll=D20 if kind is Kind.ROLL else None) for kind in Kind]
    board.restage(reduced_motion=calm)
    board.play(events, view(1, 2))
    while board.busy:
        board.advance(0.25)
        board.grab()
    assert board.heard == [*events, "finished"]


def test_a_key_colour_is_never_blended_into_the_scene(board):
    pictures = []
    board.show_view(view(), [D20])
    for key in ("#ff00ff", "#0000ff"):
        board.set_key_colour(QColor(key))
        image = board.grab().toImage()
        pictures.append([image.pixel(x, y) for x in range(0, 740, 3) for y in range(0, 400, 3)])
    assert {pair for pair in zip(*pictures, strict=True) if pair[0] != pair[1]} == {(0xFFFF00FF, 0xFF0000FF)}


def test_each_backdrop_is_its_own_picture(qapp):
    images = [backdrop_picture(name, QSize(96, 54)).toImage() for name in get_args(Backdrop)]
    assert all(one != other for one, other in combinations(images, 2))


@pytest.mark.parametrize("name", SYSTEMS)
def test_each_system_s_first_battle_plays(board, name):
    battle = starter_battle(name, "board", players=("random", "random"))
    board.show_view(battle.view)
    while battle.cursor < 30 and (action := battle.automatic_action()):
        events = battle.take(action).events
        board.heard.clear()
        board.play(events, battle.view)
        while board.busy:
            board.advance(0.5)
        assert (board.heard, board.view) == ([*events, "finished"], battle.view)


@pytest.mark.parametrize("key", [None, QColor("#ff00ff")])
def test_repainting_only_what_moves_leaves_nothing_behind(board, stopped_clock, qapp, key):
    board.set_key_colour(key)
    board.play((ATTACK[0]._replace(animation=Animation("spin", 3, "Fire")), *ATTACK[1:]), HURT)
    while board.busy:
        board.advance(0.3)
        qapp.processEvents()
        board.findChild(QTimer).timeout.emit()  # as happens now and then, too late to be painted
        inner = board.rect().adjusted(12, 12, -12, -12)
        on_screen, afresh = board.screen().grabWindow(board.winId()).copy(inner), board.grab(inner)
        assert on_screen.toImage().convertToFormat(RGB) == afresh.toImage().convertToFormat(RGB)


def test_a_users_picture_stands_on_the_board_and_a_missing_one_gives_way_to_the_drawing(qtbot):
    image = QImage(8, 8, RGB)
    image.fill("#123456")
    board = Board({"blue square": png_of(image).data}.get)
    qtbot.addWidget(board)
    board.resize(740, 400)
    shown = []
    for picture in ("blue square", "lost", ""):
        board.show_view(view(look=Look(1, 1, picture=picture)))
        shown.append(board.grab(board.fighter_rect(1)).toImage())
    assert shown[0].pixelColor(shown[0].rect().center()).name() == "#123456" and shown[1] == shown[2]
