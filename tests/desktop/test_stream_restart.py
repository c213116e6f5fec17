"""What was kept from the audience stays so after a crash or a restart."""

import subprocess
import sys

import pytest

from dicebeast.battle.rulings import SetHp
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.shell.app import main_window
from dicebeast_desktop.show.posters import Scene
from dicebeast_desktop.stage import open_stream
from dicebeast_desktop.stage.controller import stream_of
from dicebeast_desktop.stage.panel import StreamPanel
from helpers.window.clicks import click, control, settle, words_on
from helpers.window.stream import show

# It never returns to Qt's event loop, which is where Qt would write the settings.
CRASH = """
import os, sys
from pathlib import Path
from dicebeast.battle.rulings import SetHp
from dicebeast_desktop.shell.app import Application
from dicebeast_desktop.stage.controller import stream_of

app = Application(Path(sys.argv[1]))
app.settings.speed = 0.0
app.window.try_battle("energy")
audience = stream_of(app.window.workspace.controller).audience
audience.wait_for_cue(True)
for hp in (30, 20, 10):
    app.window.workspace.page.panel.client.rule(SetHp(0, hp))
audience.reveal(1)
audience.hold(True)
os._exit(9)
"""


def hp_on_air(audience):
    settle()
    return audience.board.view.cards[0].hp


def test_the_hold_and_the_unrevealed_steps_outlast_a_crash(themed_app, qtbot, tmp_path):
    path = tmp_path / "crashed.ini"
    assert subprocess.run([sys.executable, "-c", CRASH, path], timeout=120).returncode == 9
    window = main_window(Settings(path))
    qtbot.addWidget(window)
    window.show()
    window.open_campaign(*window.settings.recent_campaigns())
    open_stream(window.workspace.controller, window)
    panel, audience = window.findChild(StreamPanel), stream_of(window.workspace.controller).audience
    assert audience.scene is Scene.HOLD and control(panel, "Reveal when I say").isChecked()
    click(panel, "Hold screen")
    assert hp_on_air(audience) == 30 and "2 steps not yet revealed" in words_on(panel)
    click(panel, "Reveal next")
    assert hp_on_air(audience) == 20


def start(controller):
    controller.start_battle(controller.campaign.get(Encounter, FIRST_BATTLE))


def set_hp(controller, *amounts):
    for hp in amounts:
        show(controller, controller.battle.take(SetHp(0, hp=hp), by_person=True))


@pytest.fixture
def controller(make_controller):
    """The audience has seen the lead go to 35 HP and to 30. What follows is kept back."""
    made = make_controller("energy")
    start(made)
    audience = stream_of(made).audience
    set_hp(made, 35, 30)
    audience.wait_for_cue(True)
    yield made
    made.closing.emit()
    settle()


@pytest.fixture
def restart(controller):
    again = CampaignController(controller.campaign, controller.settings)

    def audience():
        again.resume()
        return stream_of(again).audience

    yield audience
    again.closing.emit()
    settle()


def test_with_nothing_kept_back_nothing_waits(restart):
    audience = restart()
    assert (hp_on_air(audience), audience.queue.waiting) == (30, 0)


def test_a_step_played_in_place_of_a_revealed_one_is_not_taken_for_it(controller, restart):
    controller.battle.undo()
    set_hp(controller, 1)
    audience = restart()
    assert (hp_on_air(audience), audience.queue.waiting) == (35, 1)
    audience.reveal()
    assert hp_on_air(audience) == 1


def test_a_rewind_still_waits(controller, restart):
    controller.battle.undo()
    audience = restart()
    assert (hp_on_air(audience), audience.queue.waiting) == (30, 1)


def test_a_new_battle_still_waits(controller, restart):
    start(controller)
    set_hp(controller, 5)
    audience = restart()
    assert (hp_on_air(audience), audience.queue.waiting) == (30, 2)


def test_nothing_shows_if_the_revealed_battle_has_gone(controller, restart):
    controller.delete_battle(controller.battle.id)
    start(controller)
    set_hp(controller, 5)
    audience = restart()
    assert audience.scene is Scene.IDLE
    audience.reveal()
    assert hp_on_air(audience) == 5
