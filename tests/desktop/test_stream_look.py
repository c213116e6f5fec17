import json
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtGui import QColor, QFontDatabase, QImage
from PySide6.QtWidgets import QComboBox

from dicebeast.campaign.campaign import Campaign
from dicebeast.content.stream_look import StreamLook
from dicebeast.dice.rolls import Request, Roll
from dicebeast_desktop.scene.look import campaign_board
from dicebeast_desktop.show.dice.free_roll import FreeRoll
from dicebeast_desktop.stage.invite.invitation import invitation_of
from helpers.seats import Page
from helpers.window.clicks import choose_path, click, control, settle, top_dialog, words_on
from helpers.window.stream import ask, drawings_of, frame_of, open_panel, texts_in


@pytest.fixture
def controller(make_battle_controller):
    return make_battle_controller("same")


@pytest.fixture
def panel(stream, qtbot):
    window, panel = open_panel(stream, qtbot, "Look")
    yield panel
    del window


def spectator(controller):
    seating = invitation_of(controller).seating
    page = Page(seating, seating.links.watch, settle)

    def drawings(script):
        return list(json.loads(seating.artwork_of("").drawings(script["drawings"]).data).values())

    return page, drawings


def flat_picture(path, colour):
    image = QImage(320, 180, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    image.save(str(path))
    return path


def choose_colour(panel, name, colour):
    click(panel, name)
    dialog = top_dialog(panel)
    dialog.setCurrentColor(QColor(colour))
    return dialog


def test_a_look_is_set_by_mouse_and_is_on_every_screen(controller, stream, panel, tmp_path):
    desk, (page, drawings) = campaign_board(controller), spectator(controller)
    desk.resize(960, 540)
    desk.show_view(controller.battle.view)
    stream.stage.open()
    for what, colour in (("backdrop", "#102030"), ("logo", "#ff00aa")):
        click(panel, f"Choose a {what}")
        choose_path(panel, flat_picture(tmp_path / f"{what}.png", colour))
    choose_colour(panel, "Sides: Home", "#123456").accept()
    family = QFontDatabase.families()[-1]
    control(panel, "Font", QComboBox).textActivated.emit(family)
    settle()

    for screen in (desk, stream.stage, control(panel, "Preview of the look")):
        picture = screen.grab().toImage()
        width, height = picture.width(), picture.height()
        assert picture.pixelColor(width // 2, height // 3).name() == "#102030"
        assert picture.pixelColor(int(width * 0.95), int(height * 0.95)).name() == "#ff00aa"
    look, frame = controller.campaign.one(StreamLook), frame_of(stream)
    for told, drawn in (
        (frame["look"], drawings_of(stream, frame["board"])),
        (page.view["look"], drawings(page.view["steps"][-1]["intro"])),
    ):
        assert told["colours"] == ["#123456", "#e8743b"] and told["font"] == family
        assert all(each in json.dumps(drawn) for each in (look.backdrop, look.logo, json.dumps(family)))
    with closing(ask(stream.overlay.address(f"pictures/{look.logo}"))) as response:
        assert response.read() == (tmp_path / "logo.png").read_bytes()
    with Campaign.open(controller.campaign.path, read_only=True) as saved:
        assert saved.one(StreamLook) == look

    click(panel, "Reset all")
    assert controller.campaign.picture(look.logo) is None
    controller.undo()
    assert controller.campaign.picture(look.logo) and desk.staging.side_colours[0] == "#123456"


def test_a_colour_is_previewed_and_cancel_keeps_the_old(controller, panel):
    preview = control(panel, "Preview of the look")
    before = preview.grab().toImage()
    dialog = choose_colour(panel, "Dice: Away", "#0000ff")
    assert preview.grab().toImage() != before
    dialog.reject()
    assert preview.grab().toImage() == before and controller.campaign.undo_label is None


def test_a_font_file_is_kept_for_browsers_and_anything_else_is_refused(controller, stream, panel, tmp_path):
    click(panel, "From a file…")
    choose_path(panel, flat_picture(tmp_path / "flat.png", "red").rename(tmp_path / "flat.ttf"))
    assert "flat.ttf is not a TrueType or OpenType font." in words_on(top_dialog(panel))
    top_dialog(panel).close()
    file = next(Path("/usr/share/fonts").rglob("DejaVuSerif.ttf"), None) or pytest.skip("DejaVu is not installed.")
    click(panel, "From a file…")
    choose_path(panel, file)
    told = frame_of(stream)["look"]
    assert told["font"] == "DejaVu Serif"
    with closing(ask(stream.overlay.address(f"pictures/{told['font_file']}"))) as response:
        assert response.read() == file.read_bytes()
    spectator(controller)
    assert invitation_of(controller).seating.artwork_of("").picture(told["font_file"]).data == file.read_bytes()


def test_a_spectator_gets_on_air_rolls_and_the_hold_card(controller, stream, panel):
    page, drawings = spectator(controller)
    choose_colour(panel, "Dice: Tray", "#00ffee").accept()
    roll = FreeRoll("Is the bridge out?", [Roll(Request(-1, "Oracle", 6), (4,))], "Yes")
    controller.rolled_on_air.emit(roll)
    shown = drawings(page.last("free_roll")["script"])
    assert {"Is the bridge out?", "Yes"} <= texts_in(shown)
    assert shown == drawings_of(stream, frame_of(stream)["dice"])
    assert stream.audience.board.staging.tray_colour == "#00ffee"

    controller.settings.hold_words = "Tea"
    stream.audience.hold(True)
    controller.rolled_on_air.emit(roll)
    settle()
    assert [message["type"] for message in page.messages].count("free_roll") == 1
    assert "Tea" in texts_in(drawings(page.view["poster"]))
    assert page.view["poster"] == frame_of(stream)["board"]["script"]
