"""Fixtures for tests of the window. They never touch the user's own settings or data."""

import itertools
import sqlite3
import uuid
from contextlib import suppress
from functools import cache

import ifaddr
import pytest

from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.connections import connect
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.library import records_in
from dicebeast.systems import load_system


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("DICEBEAST_DATA", str(tmp_path_factory.getbasetemp() / "data" / uuid.uuid4().hex))


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Inviting players listens on this computer's address, so tests are shown none but loopback."""
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [ifaddr.Adapter("lo", "lo", [ifaddr.IP("127.0.0.1", 8, "lo")])])


@pytest.fixture(autouse=True)
def same_dice_every_run(monkeypatch):
    """Battles and rolls that would seed themselves from the system's entropy count from 1 instead."""
    seeds = itertools.count(1)
    for source in ("secrets.token_hex", "dicebeast.battle.battle.token_hex"):
        monkeypatch.setattr(source, lambda size: f"{next(seeds):0{2 * size}x}")


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell the difference, and each step of a battle would wait for several milliseconds."""

    def unsynchronised(path):
        sqlite = connect(path)
        with suppress(sqlite3.DatabaseError):  # a damaged file must fail where it does in the app
            sqlite.execute("PRAGMA synchronous = OFF")
        return sqlite

    monkeypatch.setattr("dicebeast.campaign.file.connect", unsynchronised)
    monkeypatch.setattr("os.fsync", lambda file: None)


@pytest.fixture(autouse=True, scope="session")
def libraries_read_once():
    """Records are frozen, so every test may have the same ones."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("dicebeast.content.library.records_in", cache(records_in))
        yield


@pytest.fixture(scope="session")
def themed_app(qapp):
    from dicebeast_desktop.widgets.theme import apply_theme

    apply_theme(qapp)
    return qapp


@pytest.fixture
def settings(themed_app, tmp_path):
    from dicebeast_desktop.settings import Settings

    made = Settings(tmp_path / "settings.ini")
    made.speed = 0.0
    made.folder = str(tmp_path)
    return made


@pytest.fixture
def stopped_clock(monkeypatch):
    """Animations move only when the test advances them. A very low speed is not enough: any time can move a pixel."""
    for module in ("script_view", "board.animated"):
        monkeypatch.setattr(f"dicebeast_desktop.scene.{module}.LONGEST_FRAME", 0)


@pytest.fixture
def make_campaign(tmp_path):
    """make_campaign("energy", "gen4") is a new, open campaign."""
    made = []

    def make(rules="same", library="starter"):
        path = tmp_path / f"Campaign {len(made) + 1}.dicebeast"
        made.append(Campaign.create(path, load_system(rules), library=library))
        return made[-1]

    yield make
    for campaign in made:
        campaign.close()


@pytest.fixture
def make_controller(settings, make_campaign):
    """A controller with no window around it, for testing one page."""
    from dicebeast_desktop.controller import CampaignController

    return lambda *args, **kwargs: CampaignController(make_campaign(*args, **kwargs), settings)


@pytest.fixture
def make_battle_controller(make_controller):
    """A controller that shows the system's first battle, and whose servers stop with the test."""
    from helpers.window.clicks import settle

    made = []

    def make(rules):
        made.append(controller := make_controller(rules))
        campaign = controller.campaign
        controller.show_battle(campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE), seed="1"))
        return controller

    yield make
    for controller in made:
        controller.closing.emit()
    settle()


@pytest.fixture
def stream(controller):
    """The stream of the test's own `controller`, with its overlay started."""
    from helpers.window.stream import go_on_air

    return go_on_air(controller)


@pytest.fixture
def make_window(qtbot, settings):
    """Each call is a fresh start of the application, at its smallest supported size."""
    from dicebeast_desktop.shell.app import main_window
    from dicebeast_desktop.shell.window import MainWindow

    def make():
        window = main_window(settings)
        qtbot.addWidget(window, before_close_func=MainWindow.close_campaign)
        window.resize(1280, 720)
        window.show()
        return window

    return make


@pytest.fixture
def window(make_window):
    return make_window()


@pytest.fixture
def fight(window, make_campaign):
    """fight(home, away) opens that battle in the window; with no sides, the starter battle."""
    from helpers.window.battle_page import table_of

    def start(home=None, away=None, rules="same", library="starter"):
        campaign = make_campaign(rules, library)
        controller = window.show_campaign(campaign).controller
        encounter = Encounter(name="Test", home=home, away=away) if home else campaign.get(Encounter, FIRST_BATTLE)
        controller.show_battle(campaign.battles.start(encounter, seed="page"))
        return table_of(window).battle

    return start
