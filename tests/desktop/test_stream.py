import json
import random
import socket
from contextlib import closing

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QWidget

from dicebeast.battle.battle import Battle
from dicebeast.battle.events import Kind
from dicebeast.battle.rulings import Arrive, EndFight, SetHp
from dicebeast.battle.secrecy import GUARDED
from dicebeast.battle.state import AWAY, HOME
from dicebeast.battle.view_model import look_of_trainer
from dicebeast.campaign.edits import Edit
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.records import Creature, Trainer
from dicebeast.live.updates import Position
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.pages.battle.dice_tray import open_dice_tray
from dicebeast_desktop.show.figures import facing
from dicebeast_desktop.show.posters import Scene, versus
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.stage import open_stream, save_board
from dicebeast_desktop.stage.artwork import portrait_png
from dicebeast_desktop.stage.controller import stream_of
from dicebeast_desktop.stage.panel import StreamPanel
from helpers.battles.marked_secrets import forbidden, marked_battle, meddling_steps
from helpers.battles.starters import random_step
from helpers.window.clicks import (
    choose_path,
    click,
    control,
    settle,
    suggested_name,
    top_dialog,
    trigger,
    type_into,
    words_on,
)
from helpers.window.stream import ask, frame_of, go_on_air, open_panel, show, status_of, turn_to, words_in

TWO_FRAMES = b"GIF89a" + bytes.fromhex(
    "0100 0100 800000 ff0000 0000ff" + "21f904 00 1400 0000 2c 00000000 01000100 00 02024401 00" * 2 + "3b"
)


@pytest.fixture
def controller(make_battle_controller):
    return make_battle_controller("energy")


@pytest.fixture
def panel(stream, qtbot):
    window, panel = open_panel(stream, qtbot)
    yield panel
    del window


def pick(panel, name, text):
    box = control(panel, name, QComboBox)
    box.setCurrentText(text)
    box.activated.emit(box.currentIndex())
    box.textActivated.emit(text)


def set_hp(controller, hp):
    show(controller, controller.battle.take(SetHp(0, hp=hp), by_person=True))


def undo(controller):
    controller.battle.undo()
    show(controller, controller.battle.step, animated=False)


def card_of(stream, side=HOME):
    return frame_of(stream)["sides"][side]["cards"][0]


def hp_on_air(stream):
    return int(card_of(stream)["hp"].split()[0])


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_planted_secret_is_in_the_overlays_bytes(controller, stream, system):
    secrets = GUARDED.changed(private_rolls=True, disguise="Stranger")
    controller.settings.chat_menu = True
    controller.battle = battle = marked_battle(system, 3, (GUARDED, secrets))
    for step in meddling_steps(battle, 3, 25):
        show(controller, step)
        frame = frame_of(stream)
        sent = json.dumps([frame, *words_in(stream, frame["board"])])
        assert not [marker for marker in forbidden(battle) if marker in sent]
    assert "Stranger" in sent


def test_a_portrait_is_served_only_once_its_creature_is_revealed(controller, stream):
    reserve = controller.battle.view.cards[-1]
    address = stream.overlay.address(f"pictures/{portrait_png(reserve.look, controller.campaign.picture, True).name}")
    assert status_of(address) == 404
    show(controller, controller.battle.take(Arrive(reserve.id, onto_field=True)))
    assert status_of(address) == 200


def test_an_animated_portrait_moves_on_the_overlay_unless_motion_is_reduced(controller, stream):
    mosslet = controller.campaign.named(Creature, "Mosslet").changed(picture=picture_id(TWO_FRAMES))
    controller.apply(Edit("Picture", [mosslet], pictures={mosslet.picture: TWO_FRAMES}))
    controller.start_battle(controller.campaign.get(Encounter, FIRST_BATTLE))
    with closing(ask(stream.overlay.address(card_of(stream)["portrait"]))) as response:
        assert (response.headers["Content-Type"], response.read()) == ("image/gif", TWO_FRAMES)
    controller.settings.reduced_motion = True
    assert card_of(stream)["portrait"].endswith(".png")


def test_a_creature_from_the_hidden_bench_enters_under_its_own_name(controller, stream, stopped_clock):
    controller.settings.speed = 1.0
    reserve = controller.battle.view.cards[-1]
    show(controller, controller.battle.take(Arrive(reserve.id, onto_field=True)))
    assert stream.audience.board.busy
    assert frame_of(stream)["sides"][AWAY]["cards"][-1]["name"] == reserve.name


def test_nothing_gives_a_result_away_before_its_dice_land(controller, stream, stopped_clock):
    battle, rng, board = controller.battle, random.Random(1), stream.audience.board
    while not {Kind.ROLL, Kind.HURT} <= {event.kind for event in random_step(battle, rng).events}:
        show(controller, battle.step)
    before = [card_of(stream, side)["share"] for side in (HOME, AWAY)]
    controller.settings.speed = 1.0
    show(controller, battle.step)
    in_the_air = 0
    while board.busy:
        frame = frame_of(stream)
        if not all(landed for _, landed in board.dice):
            in_the_air += 1
            assert frame["dice"]["script"]["length"] > board.seconds
            assert [side["cards"][0]["share"] for side in frame["sides"]] == before
        board.advance(0.2)
    assert in_the_air
    dice = frame_of(stream)["dice"]
    assert dice["script"]["length"] == 0 and all(roll.said() in dice["said"] for roll in battle.step.rolls)


def test_a_tray_roll_is_shown_only_when_it_is_on_air_and_never_on_hold(controller, stream, qtbot):
    controller.show_battle(None)
    stream.stage.open()
    window = QWidget()
    qtbot.addWidget(window)
    open_dice_tray(controller, window)
    tray = top_dialog(window)
    type_into(tray, "Dice to roll", "3d1")
    assert not (frame_of(stream)["dice"] or stream.stage.free_roll.isVisible())
    click(tray, "On air")
    click(tray, "Roll")
    assert frame_of(stream)["dice"]["said"] == "Free roll: 3d1 3" and stream.stage.free_roll.isVisible()
    stream.audience.hold(True)
    assert not (frame_of(stream)["dice"] or stream.stage.free_roll.isVisible())
    click(tray, "Roll")
    assert not frame_of(stream)["dice"]


def test_the_hold_screen_sends_nothing_and_ends_at_the_present(controller, stream, panel):
    click(panel, "Open the Stage")
    type_into(panel, "Words on the hold screen", "<b>Tea</b>")
    click(panel, "Hold screen")
    set_hp(controller, 11)
    frame = frame_of(stream)
    assert (frame["scene"], frame["sides"], frame["dice"], frame["log"]) == ("hold", [], None, [])
    assert words_in(stream, frame["board"]) & {"<b>Tea</b>", "Mosslet"} == {"<b>Tea</b>"}
    assert not stream.stage.board.isVisible() and stream.stage.poster.accessibleName() == "<b>Tea</b>"
    click(panel, "Hold screen")
    assert hp_on_air(stream) == 11 and stream.stage.board.isVisible()


def test_a_result_that_is_undone_before_its_cue_is_never_revealed(controller, stream, panel):
    full, told = hp_on_air(stream), []
    stream.audience.board.event_shown.connect(told.append)
    click(panel, "Reveal when I say")
    set_hp(controller, 30)
    set_hp(controller, 1)
    undo(controller)
    set_hp(controller, 20)
    assert hp_on_air(stream) == full and "2 steps not yet revealed" in words_on(panel)
    click(panel, "Reveal next")
    assert hp_on_air(stream) == 30
    click(panel, "Reveal all")
    assert [event.hp for event in told if event.kind is Kind.HURT] == [30, 20]


def test_a_rewind_waits_for_its_cue_too(controller, stream, panel):
    set_hp(controller, 30)
    click(panel, "Reveal when I say")
    undo(controller)
    set_hp(controller, 20)
    turn_to(panel, "Secrets")
    click(panel, "Away: private rolls")
    assert hp_on_air(stream) == 30
    click(panel, "Skip to now")
    assert hp_on_air(stream) == 20


def test_secrets_take_effect_at_once_and_are_saved(controller, stream, panel):
    turn_to(panel, "Secrets")
    pick(panel, "Away HP", "HP: words")
    type_into(panel, "Away disguise", "???")
    type_into(panel, "Its disguise", "Mossy")
    click(panel, "Away: hide the bench")
    foe, frame = card_of(stream, AWAY), frame_of(stream)
    assert (foe["name"], foe["hp"], foe["share"]) == ("???", "Unhurt", None)
    assert frame["sides"][AWAY]["team"] == ["active", "ready", "ready"]
    assert [line["text"] for line in frame["log"]][:2] == ["Mossy takes the field", "??? takes the field"]
    assert controller.campaign.battles.open(controller.battle.id).controls == controller.battle.controls


def test_a_replay_plays_on_air_and_shares_the_open_battles_secrets(controller, stream):
    set_hp(controller, 30)
    set_hp(controller, 20)
    replay = controller.campaign.battles.open(controller.battle.id)
    controller.showing.emit(Position(replay, 1, replay.store.step(1), animated=False))
    stream.keep_secrets(disguises={0: "Mossy"})
    assert (card_of(stream)["name"], hp_on_air(stream)) == ("Mossy", 30)
    assert controller.battle.controls.disguises == {0: "Mossy"}


def test_secrets_set_during_an_old_battles_replay_are_saved(controller, stream):
    old = controller.battle
    controller.show_battle(controller.campaign.battles.rematch(old))
    replay = Battle(old.system, old.setup, old.controls, id=old.id)
    controller.showing.emit(Position(replay, 0, replay.step, animated=False))
    stream.keep_secrets(disguises={0: "Mossy"})
    assert controller.campaign.battles.open(old.id).controls.disguises == {0: "Mossy"}
    assert not controller.battle.controls.disguises


def test_a_battle_opens_with_the_versus_intro_and_ends_with_the_victory_card(controller, stream):
    controller.settings.speed = 1.0
    controller.show_battle(controller.campaign.battles.rematch(controller.battle))
    assert stream.audience.scene is Scene.VERSUS
    controller.settings.speed = 0.0
    controller.show_battle(controller.campaign.battles.rematch(controller.battle))
    show(controller, controller.battle.take(EndFight(winner=HOME)))
    assert stream.stage.poster.accessibleName() == "Victory"
    assert {"VICTORY", "Ranger Wren"} <= words_in(stream, frame_of(stream)["board"])
    controller.delete_battle(controller.battle.id)
    assert frame_of(stream)["scene"] == "idle"


def test_play_ends_the_versus_intro(controller, monkeypatch, stopped_clock):
    monkeypatch.setattr("dicebeast_desktop.stage.audience_screen.VERSUS_MS", 10**8)
    monkeypatch.setattr("dicebeast_desktop.stage.audience_screen.VERSUS_ENTRANCE_MS", 0)
    controller.settings.speed = 1.0
    stream = go_on_air(controller)
    show(controller, controller.battle.step, animated=False)
    assert frame_of(stream)["scene"] == "versus"
    set_hp(controller, 30)
    assert frame_of(stream)["scene"] == "board"


def test_the_stage_has_the_size_and_key_colour_chosen(stream, panel):
    stage = stream.stage
    click(panel, "Open the Stage")
    assert stage.board.size() == QSize(1280, 720)
    assert stage.cursor().shape() is Qt.CursorShape.BlankCursor and "Dicebeast" not in stage.windowTitle()
    pick(panel, "Size", "1080p")
    pick(panel, "Background", "Magenta")
    picture = stage.grab().toImage()
    assert picture.size() == QSize(1920, 1080) and picture.pixelColor(960, 540) == QColor("#ff00ff")
    pick(panel, "Size", "Full screen")
    settle()
    assert stage.isFullScreen() and stage.board.height() == stage.board.width() * 9 // 16
    QTest.keyClick(stage, Qt.Key.Key_Escape)
    assert not stage.isFullScreen() and control(panel, "Size", QComboBox).currentText() == "720p"


def test_closing_the_panel_stops_nothing_and_closing_the_campaign_stops_everything(controller, stream, panel):
    click(panel, "Open the Stage")
    address, window = stream.overlay.address(), panel.parent()
    panel.close()
    assert stream.stage.isVisible() and status_of(address) == 200
    open_stream(controller, window)
    assert window.findChildren(StreamPanel) == [panel]
    controller.closing.emit()
    assert not stream.stage.isVisible() and not panel.isVisible()
    with pytest.raises(ConnectionRefusedError):
        status_of(address)


def test_the_panel_says_when_the_port_is_taken_and_renews_the_address(stream, panel):
    turn_to(panel, "Overlay")
    stream.overlay.stop()
    click(panel, "Copy address")  # starts it, or OBS would be given a dead address
    old = QGuiApplication.clipboard().text()
    assert status_of(old) == 200
    click(panel, "Stop overlay")
    click(panel, "Make a new address…")
    click(top_dialog(panel), "Make a new address")
    click(panel, "Start overlay")
    assert (status_of(old), status_of(control(panel, "Address").text())) == (404, 200)
    click(panel, "Stop overlay")
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        type_into(panel, "Port", str(port))
        click(panel, "Start overlay")
    assert f"Port {port} is taken" in words_on(panel) and not stream.overlay.running


def test_the_board_is_saved_as_a_picture(controller, qtbot, tmp_path):
    window = QWidget()
    qtbot.addWidget(window)
    window.show()
    save_board(controller, window)
    assert suggested_name(window) == "Ranger Wren against Rival Tamsin, round 1.png"
    choose_path(window, tmp_path / "board.png")
    picture = QImage(str(tmp_path / "board.png"))
    assert picture.size() == QSize(1920, 1080)
    assert len({picture.pixel(x, y) for x in range(0, 1920, 60) for y in range(0, 1080, 60)}) > 100


def test_the_hold_has_its_key_from_the_start_and_outlasts_the_campaign(window):
    window.try_battle("same")
    trigger(window, "Open the Stage")
    window.activateWindow()
    settle()
    QTest.keySequence(window, QKeySequence("Ctrl+Shift+H"))
    window.try_battle("same")
    assert stream_of(window.workspace.controller).audience.scene is Scene.HOLD


def test_the_keys_work_while_the_stage_has_the_focus(controller, stream):
    stream.stage.open()
    stream.stage.activateWindow()
    settle()
    assert stream.stage.isActiveWindow()
    QTest.keySequence(stream.stage, QKeySequence("Ctrl+Shift+H"))
    assert stream.audience.scene is Scene.HOLD


def test_the_intro_shows_the_trainers_of_those_on_the_field(controller, stream):
    drawn = versus(stream.audience.board.view, Staging()).drawings
    for name, way in (("Ranger Wren", 1), ("Rival Tamsin", -1)):
        assert facing(look_of_trainer(controller.campaign.named(Trainer, name)), "calm", way) in drawn


def test_a_capture_is_shown_and_is_no_faint(make_controller, stopped_clock):
    controller = make_controller("same")
    encounter = controller.campaign.get(Encounter, "rustle-in-the-grass")
    controller.show_battle(battle := controller.campaign.battles.start(encounter, seed="1"))
    stream, rng = go_on_air(controller), random.Random(0)
    while Kind.CAUGHT not in {event.kind for event in random_step(battle, rng).events}:
        assert not battle.state.outcome
        before = Position.of(battle)
    controller.showing.emit(before)
    controller.settings.speed = 1.0
    show(controller, battle.step)
    while not card_of(stream, AWAY)["ball"]:
        stream.audience.board.advance(0.3)
    assert not card_of(stream, AWAY)["caught"]
    stream.audience.board.skip()
    frame = frame_of(stream)
    assert frame["sides"][AWAY]["team"] == ["caught"] and card_of(stream, AWAY)["caught"]
    assert {"Caught!", card_of(stream, AWAY)["name"]} <= words_in(stream, frame["board"])
    controller.closing.emit()


def test_the_overlay_has_the_turn_order_where_it_is_open(make_controller):
    controller = make_controller("abs12")
    controller.show_battle(
        controller.campaign.battles.start(controller.campaign.get(Encounter, FIRST_BATTLE), seed="1")
    )
    controller.live.play_on()
    view, order = controller.battle.view, frame_of(go_on_air(controller))["order"]
    assert order and [[turn["name"] for turn in group] for group in order] == [
        [view.names[fighter] for fighter in group] for group in view.order
    ]
    controller.closing.emit()
