"""Takes the pictures of the manual and the README again, from the real window. Some need Chromium."""

import os
import sys
import tempfile
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["DICEBEAST_SILENT"] = "1"

sys.path.insert(0, str(Path(__file__).parents[1]))

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QTabWidget

from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.records import Species, Trainer
from dicebeast.lab.workers import Work
from dicebeast.systems import load_system
from dicebeast_desktop.shell.app import Application
from dicebeast_desktop.shell.manual import FOLDER
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.stage.clips.encoding import WEBP, encode_clip
from dicebeast_desktop.stage.clips.film import Film, moments_of
from dicebeast_desktop.stage.controller import stream_of
from dicebeast_desktop.stage.invite.invitation import invitation_of
from helpers.window.battle_page import table_of
from helpers.window.browser import as_in_obs, free_port, start_chromium
from helpers.window.clicks import click, control, find_button, top_dialog, trigger, type_into, words_on
from helpers.window.homebrew import make_frostbite
from helpers.window.phones import Phone

README_CLIP = Path(__file__).parents[2] / "docs" / "clip.webp"
PAGES = {"Encounters": "encounters", "Trainers": "trainers", "Species": "species", "Journal": "journal"}
PHONES = (
    ("same", "dark", ["Vine Lash"]),
    ("fakemon", "light", ["Tumble"]),
    ("energy", "dark", ["Team", "Mosslet", "Raise Speed"]),
)


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(int(seconds * 1000), loop.quit)
    loop.exec()


def save(image, name, width=1120):
    image = image.toImage() if not isinstance(image, QImage) else image
    if image.width() > width:
        image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
    assert image.convertToFormat(QImage.Format.Format_RGB32).save(str(FOLDER / "images" / f"{name}.png"), quality=0)


def lively_seed(campaign):
    """One in which both leads are hurt and still standing after a round."""
    for seed in map(str, range(1000)):
        battle = campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE), seed)
        while battle.state.round == 1:
            battle.take(battle.automatic_action() or battle.rules.legal(battle.state, battle.turn)[0])
        leads = battle.state.active(0) + battle.state.active(1)
        if len(leads) == 2 and all(2 < lead.hp < lead.max_hp - 1 for lead in leads):
            return seed
    raise AssertionError("No seed gives a lively first round.")


def stream(window, folder):
    click(window, "Battle")
    click(window, "Stage")
    panel, stream = top_dialog(window), stream_of(window.workspace.controller)
    panel.findChild(QTabWidget).setCurrentIndex(1)
    click(panel, "Start overlay")
    browser = start_chromium(folder / "profile")
    try:
        as_in_obs(browser)
        browser.get(stream.overlay.address())
        stream.stage.open()
        click(window, "Undo")
        table_of(window)
        click(window, "Vine Lash")
        table_of(window)
        wait(5)
        save(panel.grab(), "stream-panel")
        save(stream.stage.grab(), "stage", 960)
        overlay = QImage.fromData(browser.get_screenshot_as_png())
        with QPainter(overlay) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
            painter.fillRect(overlay.rect(), QColor("#66758c"))
        save(overlay, "overlay", 960)
    finally:
        browser.quit()


def phones(window, folder):
    """Three pages side by side: a battle, dice to risk in the light theme, and a sheet between battles."""
    browser, pages = start_chromium(folder / "phones"), []
    try:
        phone = Phone(browser, lambda: wait(0.05))
        phone.resize(390, 780, 2)
        for rules, scheme, taps in PHONES:
            system = load_system(rules)
            campaign = Campaign.create(folder / f"Phones {len(pages)}.dicebeast", system, system.options("table"))
            controller = window.show_campaign(campaign).controller
            if "Team" not in taps:
                controller.show_battle(campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE), "5"))
            invitation = invitation_of(controller)
            invitation.links.address = "127.0.0.1"
            invitation.start()
            phone.prefer(color_scheme=scheme)
            phone.open(invitation.link(invitation.lobby.own_link("wren"))).tap(*taps)
            wait(1)
            phone.until(lambda: not phone.words(".skip"))
            wait(1)
            pages.append(QImage.fromData(phone.browser.get_screenshot_as_png()))
    finally:
        browser.quit()
    gap, width, height = 48, pages[0].width(), pages[0].height()
    sheet = QImage((width + gap) * len(pages) + gap, height + 2 * gap, QImage.Format.Format_RGB32)
    sheet.fill(QColor("#66758c"))
    with QPainter(sheet) as painter:
        for place, page in enumerate(pages):
            painter.drawImage(gap + place * (width + gap), gap, page)
    save(sheet, "phones", 960)


def workbench(window, folder):
    system = load_system("custom")
    window.show_campaign(Campaign.create(folder / "Two Dice.dicebeast", system, system.options("adventure")))
    window.activateWindow()
    click(window, "House Rules")
    type_into(window, "Attack roll", "2d10 + attack / 2")
    type_into(window, "Critical", "natural >= 18")
    window.activateWindow()  # off screen, the list of names keeps the focus that it took
    while "round" not in control(window, "Typical fight").text():
        wait(0.5)
    wait(1)
    save(window.grab(), "workbench")


def places(window, folder):
    """Four of the starter's trainers as the party, in Hushwood."""
    system = load_system("same")
    campaign = Campaign.create(folder / "Hushwood.dicebeast", system, system.options("adventure"))
    four = [campaign.get(Trainer, each).changed(role="player") for each in ("wren", "tamsin", "perrin", "maud")]
    campaign.apply(Edit("Party", four))
    window.show_campaign(campaign).controller.go("Encounters", "hushwood")
    wait(1)
    save(window.grab(), "places")
    click(window, "Explore here")
    while "Sizing up" in words_on(dialog := top_dialog(window)):
        wait(0.5)
    save(dialog.grab(), "explore")
    dialog.close()


def growing_up(window, folder):
    """A level that brings points, moves and an evolution."""
    system = load_system("same")
    campaign = Campaign.create(folder / "Rewards.dicebeast", system, system.options("adventure"), library="gen4")
    levels = {"charmander": 3, "pidgey": 1, "eevee": 1, "caterpie": 1}
    party = [system.make_creature(campaign, campaign.get(Species, each), level) for each, level in levels.items()]
    party[0] = party[0].changed(moves=["scratch", "growl", "ember", "tackle"])
    trainer = campaign.get(Trainer, "hazel").changed(party=[each.id for each in party])
    campaign.apply(Edit("Party", [*party, trainer]))
    window.show_campaign(campaign)
    trigger(window, "Reward the Party…")
    click(top_dialog(window), "Give")
    click(top_dialog(window), "Next")  # from the trainer to Charmander
    wait(1)
    save((dialog := top_dialog(window)).grab(), "growing-up")
    dialog.close()


def readme_clip(folder):
    """The starter battle's first round."""
    with Campaign.create(
        folder / "Clip.dicebeast", system := load_system("same"), system.options("adventure")
    ) as campaign:
        battle = campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE), lively_seed(campaign))
        while battle.state.round == 1:
            battle.take(battle.automatic_action() or battle.rules.legal(battle.state, battle.turn)[0])
        film = Film(moments_of(battle), Staging(), campaign.picture)
        README_CLIP.write_bytes(encode_clip(film, WEBP, Work(), most_bytes=1_500_000))


def main(folder):
    os.environ["DICEBEAST_DATA"] = str(folder)
    app = Application(folder / "settings.ini")
    app.settings.speed, app.settings.show_hints = 0.0, False
    app.settings.overlay_port = free_port()
    readme_clip(folder)
    if "--clip" in sys.argv:
        return
    window = app.window
    window.resize(1280, 720)
    window.show()
    wait(0.2)
    save(window.grab(), "welcome")

    system = load_system("same")
    with Campaign.create(folder / "Seeds.dicebeast", system, system.options("adventure")) as scratch:
        seed = lively_seed(scratch)
    campaign = Campaign.create(folder / "Harbour League.dicebeast", system, system.options("adventure"))
    controller = window.show_campaign(campaign).controller
    controller.show_battle(campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE), seed))
    table_of(window)
    click(window, "Vine Lash")
    table_of(window)
    window.resize(1440, 900)
    app.settings.speed = 1.0
    wait(2)
    save(window.grab(), "battle", 1440)
    app.settings.speed = 0.0
    window.resize(1280, 720)

    for page, name in PAGES.items():
        click(window, page)
        if page == "Journal":
            click(window, "Deal the first scene")
        wait(3)
        while "Sizing up" in words_on(window):
            wait(0.5)
        save(window.grab(), name)
    make_frostbite(window)
    wait(1)
    save(window.grab(), "rule-editor")
    click(window, "Lab")
    click(window, "Run the battles")
    while find_button(window, "Cancel"):
        wait(0.5)
    save(window.grab(), "lab")
    stream(window, folder)
    phones(window, folder)
    workbench(window, folder)
    places(window, folder)
    growing_up(window, folder)
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
