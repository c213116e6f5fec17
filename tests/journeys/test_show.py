"""A streamer's evening: a battle in the real window, on the Stage and in a real browser, and then as a clip."""

import random
from io import BytesIO

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QTabWidget

from dicebeast.battle.events import Kind
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.records import Creature, Species
from helpers.battles.starters import random_step, starter_content
from helpers.window.battle_page import play_one_click, table_of
from helpers.window.browser import as_in_obs, free_port, start_chromium
from helpers.window.clicks import click, control, top_dialog
from helpers.window.clips import save_clip
from helpers.window.stream import show

MARKUP = "<script>hit=1</script><img src=x>"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    made = start_chromium(tmp_path_factory.mktemp("profile"))
    as_in_obs(made, 1280, 720)
    yield made
    made.quit()


def difference(one, other):
    """The share of a coarse grid at which two pictures plainly differ."""
    one, other = (each.scaled(128, 72, mode=Qt.TransformationMode.SmoothTransformation) for each in (one, other))
    pairs = ((one.pixelColor(x, y).getRgb(), other.pixelColor(x, y).getRgb()) for x in range(128) for y in range(72))
    return sum(max(abs(a - b) for a, b in zip(*pair, strict=True)) > 40 for pair in pairs) / (128 * 72)


def start_overlay(window):
    click(window, "Stage")
    panel = top_dialog(window)
    panel.findChild(QTabWidget).setCurrentIndex(1)
    control(panel, "Show").setCurrentText("Cards, dice and log")
    click(panel, "Copy address")
    return panel, QGuiApplication.clipboard().text()


@pytest.fixture
def campaign(make_campaign):
    made = make_campaign("energy")
    mosslet = starter_content("energy").named(Creature, "Mosslet")
    made.apply(Edit("Rename", put=(mosslet.changed(name=MARKUP),)))
    return made


@pytest.fixture
def on_air(window, settings, campaign, browser):
    settings.overlay_port = free_port()
    controller = window.show_campaign(campaign).controller
    controller.show_battle(campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE), seed="stream"))
    panel, address = start_overlay(window)
    browser.get(address)
    yield panel, address
    browser.get("about:blank")
    window.close()


@pytest.fixture
def shows(browser, qtbot):
    """Waits until the visible elements that match hold just these words."""
    read = (
        "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.textContent)"
    )

    def wait(selector, *words):
        def check():
            assert browser.execute_script(read, selector) == list(words)

        qtbot.waitUntil(check, timeout=15_000)

    return wait


def test_the_overlay_follows_a_battle(window, on_air, browser, shows, qtbot):
    battle = table_of(window).battle
    full = battle.state.fighters[0].max_hp
    shows("#home .hp", f"{full} / {full}")
    shows("#home .card .name", MARKUP)
    shows("#log p:first-child", f"{MARKUP} takes the field")
    assert browser.execute_script("return [window.hit, document.querySelector('img[src=x]')]") == [None, None]
    # As OBS adds a source's Custom CSS.
    restyle = "const s = document.createElement('style'); s.innerHTML = arguments[0]; document.head.append(s);"
    opacity = "return getComputedStyle(document.querySelector('#log')).opacity"
    assert browser.execute_script(restyle + opacity, "#log { opacity: 0.5 !important; }") == "0.5"

    while all(fighter.hp == fighter.max_hp for fighter in battle.state.active(0)):
        play_one_click(window)
        table_of(window)
    ours = battle.state.active(0)[0]
    shows("#home .hp", f"{ours.hp} / {ours.max_hp}")
    shows("#away .hp")
    filled = "const e = document.querySelector('#home .fill'); return e.offsetWidth / e.parentNode.offsetWidth"
    qtbot.waitUntil(lambda: abs(browser.execute_script(filled) - ours.hp / ours.max_hp) < 0.01, timeout=15_000)
    assert browser.execute_script("return [...document.querySelectorAll('.portrait')].every(e => e.naturalWidth)")

    picture = QImage.fromData(browser.get_screenshot_as_png())
    assert picture.pixelColor(640, 300).alpha() == 0
    assert picture.pixelColor(200, 90).alpha() == 255
    fetched = browser.execute_script("return performance.getEntriesByType('resource').map(each => each.name)")
    assert fetched and all(each.startswith(on_air[1].rsplit("/", 2)[0]) for each in fetched)
    assert not [entry for entry in browser.get_log("browser") if entry["source"] not in ("network", "rendering")]


def test_a_fight_plays_alike_on_the_stage_and_in_the_browser_and_is_saved_as_a_clip(
    window, on_air, browser, qtbot, settings, tmp_path
):
    panel, address = on_air
    stream = panel.stream
    stream.stage.open()
    rng, battle = random.Random(1), table_of(window).battle
    controller = window.workspace.controller

    # A source that opens in mid-step joins it there. At this speed the browser's clock barely moves.
    while not {Kind.ROLL, Kind.HURT} <= {event.kind for event in random_step(battle, rng).events}:
        show(controller, battle.step)
    settings.speed = 1e-9
    show(controller, battle.step)
    board = stream.audience.board
    opening = stream.stage.grab().toImage()
    board.advance(next(beat.at for beat in board.timeline.beats if beat.strike) + 0.1)
    settings.speed = 2e-9  # sends a frame afresh
    striking = stream.stage.grab().toImage()
    browser.get(address + "stage")

    def looks_like(wanted, rather_than):
        def check():
            seen = QImage.fromData(browser.get_screenshot_as_png())
            assert difference(seen, wanted) < min(0.02, difference(seen, rather_than) / 2)

        qtbot.waitUntil(check, timeout=60_000)

    looks_like(striking, opening)

    settings.speed = 0.0
    while not battle.state.outcome:
        random_step(battle, rng)
    controller.show_battle(battle)
    show(controller, battle.step, animated=False)
    stream.stage.poster.advance(10)
    assert stream.stage.poster.accessibleName() == "Victory"
    looks_like(stream.stage.grab().toImage(), striking)

    browser.get(address + "board")
    pixel = "return document.querySelector('#board canvas').getContext('2d').getImageData(...arguments, 1, 1).data[3]"
    qtbot.waitUntil(lambda: browser.execute_script(pixel, 640, 660) > 200, timeout=60_000)  # the winner's plate
    assert QImage.fromData(browser.get_screenshot_as_png()).pixelColor(20, 360).alpha() == 0
    assert not [entry for entry in browser.get_log("browser") if entry["source"] not in ("network", "rendering")]

    panel.close()
    save_clip(qtbot, window, tmp_path / "finish.gif")
    with Image.open(tmp_path / "finish.gif") as clip:
        assert clip.n_frames > 3


def test_a_sprite_moves_on_the_board_and_stands_as_it_does_on_the_stage(window, campaign, on_air, browser, qtbot):
    frames, file = [Image.new("RGBA", (96, 96)) for _ in range(2)], BytesIO()
    for frame, colour in zip(frames, ("red", "blue"), strict=True):
        frame.paste(colour, (4, 4, 24, 24))  # far from the foot and the middle of its file
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=300, loop=0)
    controller, sprite = window.workspace.controller, picture_id(file.getvalue())
    species = campaign.get(Species, "mosslet").changed(picture=sprite)
    controller.apply(Edit("Sprite", [species], pictures={sprite: file.getvalue()}))
    controller.settings.reduced_motion = False
    controller.show_battle(campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE), seed="sprite"))
    browser.get(on_air[1] + "board")
    pixel = "return [...document.querySelector('#board canvas').getContext('2d').getImageData(230, 520, 1, 1).data]"
    for colour in ([255, 0, 0, 255], [0, 0, 255, 255]):
        qtbot.waitUntil(lambda colour=colour: browser.execute_script(pixel) == colour, timeout=60_000)


def test_it_reconnects_to_the_same_address_after_a_restart(window, make_window, campaign, on_air, shows):
    shows("#round", "Round 1")
    window.close()
    shows("#round")
    again = make_window()
    again.show_campaign(Campaign.open(campaign.path))
    assert start_overlay(again)[1] == on_air[1]
    shows("#round", "Round 1")
    again.close()


def test_a_source_that_loads_before_the_overlay_starts_waits_for_it(on_air, browser, shows):
    panel, address = on_air
    browser.execute_script("return navigator.serviceWorker.ready.then(() => true)")
    click(panel, "Stop overlay")
    browser.get(address + "away")
    shows(".card .name")
    click(panel, "Start overlay")
    shows(".card .name", "Cinderkit")


def test_single_panels_and_the_test_roll(on_air, browser, shows, qtbot):
    panel, address = on_air
    browser.get(address + "away")
    shows(".card .name", "Cinderkit")
    shows("#log p, #round")
    browser.get(address + "dice")
    click(panel, "Test roll")
    middle = "const c = document.querySelector('#dice[aria-label^=Test] canvas');"
    middle += "return c?.getContext('2d').getImageData(c.width / 2, c.height / 2, 1, 1).data[3]"
    qtbot.waitUntil(lambda: browser.execute_script(middle) == 255, timeout=30_000)
    shows(".card")


def test_more_sources_than_a_browser_has_connections_all_keep_up(on_air, browser, qtbot):
    browser.execute_script("window.others = Array.from({length: 6}, () => open('away'))")
    loaded = "return others.every(each => each.document.querySelector('#away .portrait')?.naturalWidth)"
    qtbot.waitUntil(lambda: browser.execute_script(loaded), timeout=30_000)
    browser.execute_script("others.forEach(each => each.close())")


def test_a_wrong_token_shows_nothing(on_air, browser):
    browser.get(on_air[1][:-2] + "!/")
    assert browser.execute_script("return document.body.textContent").startswith("There is nothing here.")
