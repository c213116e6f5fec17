"""What was kept from the audience stays so after a crash or a restart."""

import subprocess
import sys

import pytest

from dicebeast.battle.rulings import SetHp
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.shell.app import main_window
from dicebeast_desktop.stage import open_stream
from dicebeast_desktop.stage.feed import Scene
from dicebeast_desktop.stage.panel import StreamPanel
from dicebeast_desktop.stage.studio import studio_of
from helpers.window.clicks import click, control, settle, words_on
from helpers.window.stream import show

# It never returns to Qt's event loop, which is where Qt would write the settings.
CRASH = """
import os, sys
from pathlib import Path
from dicebeast.battle.state import Action
from dicebeast_desktop.shell.app import Application
from dicebeast_desktop.stage.studio import studio_of

app = Application(Path(sys.argv[1]))
app.settings.speed = 0.0
app.window.try_battle("energy")
feed = studio_of(app.window.workspace.controller).feed
feed.wait_for_cue(True)
for hp in (30, 20, 10):
    app.window.workspace.page.table.conductor.decide(Action("gm hp", target=0, amount=hp))
feed.reveal(1)
feed.hold(True)
os._exit(9)
"""


def hp_on_air(feed):
    settle()
    return feed.board.view.cards[0].hp


def test_the_hold_and_the_unrevealed_steps_outlast_a_crash(themed_app, qtbot, tmp_path):
    path = tmp_path / "crashed.ini"
    assert subprocess.run([sys.executable, "-c", CRASH, path], timeout=120).returncode == 9
    window = main_window(Settings(path))
    qtbot.addWidget(window)
    window.show()
    window.open_campaign(*window.settings.recent_campaigns())
    open_stream(window.workspace.controller, window)
    panel, feed = window.findChild(StreamPanel), studio_of(window.workspace.controller).feed
    assert feed.scene is Scene.HOLD and control(panel, "Reveal when I say").isChecked()
    click(panel, "Hold screen")
    assert hp_on_air(feed) == 30 and "2 steps not yet revealed" in words_on(panel)
    click(panel, "Reveal next")
    assert hp_on_air(feed) == 20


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
    feed = studio_of(made).feed
    set_hp(made, 35, 30)
    feed.wait_for_cue(True)
    yield made
    made.closing.emit()
    settle()


@pytest.fixture
def restart(controller):
    again = CampaignController(controller.campaign, controller.settings)

    def feed():
        again.resume()
        return studio_of(again).feed

    yield feed
    again.closing.emit()
    settle()


def test_with_nothing_kept_back_nothing_waits(restart):
    feed = restart()
    assert (hp_on_air(feed), feed.waiting) == (30, 0)


def test_a_step_played_in_place_of_a_revealed_one_is_not_taken_for_it(controller, restart):
    controller.battle.undo()
    set_hp(controller, 1)
    feed = restart()
    assert (hp_on_air(feed), feed.waiting) == (35, 1)
    feed.reveal()
    assert hp_on_air(feed) == 1


def test_a_rewind_still_waits(controller, restart):
    controller.battle.undo()
    feed = restart()
    assert (hp_on_air(feed), feed.waiting) == (30, 1)


def test_a_new_battle_still_waits(controller, restart):
    start(controller)
    set_hp(controller, 5)
    feed = restart()
    assert (hp_on_air(feed), feed.waiting) == (30, 2)


def test_nothing_shows_if_the_revealed_battle_has_gone(controller, restart):
    controller.delete_battle(controller.battle.id)
    start(controller)
    set_hp(controller, 5)
    feed = restart()
    assert feed.scene is Scene.IDLE
    feed.reveal()
    assert hp_on_air(feed) == 5
