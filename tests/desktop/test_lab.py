import csv
import multiprocessing
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabBar

from dicebeast.battle.state import HOME
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import FIRST_BATTLE, Encounter, Lineup, Recruit, Team
from dicebeast.content.records import Creature, Options, Species, Trainer
from dicebeast.lab.rival import RivalRequest
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.pages.lab.charts import LengthChart
from dicebeast_desktop.pages.lab.page import LabPage
from helpers.window.clicks import choose_path, click, control, find_button, top_dialog, type_into, words_on
from helpers.window.editing import choose


def duel(home, away, strengths=(None, None)):
    sides = [
        Lineup(teams=(Team(recruits=(Recruit(species=s, strength=n),)),))
        for s, n in zip((home, away), strengths, strict=True)
    ]
    return Encounter(name="Duel", home=sides[0], away=sides[1])


@pytest.fixture
def make_lab(make_controller, qtbot, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 1)  # each worker takes a second to start

    def make(*args):
        lab = LabPage(make_controller(*args))
        qtbot.addWidget(lab, before_close_func=LabPage.shut_down)
        lab.resize(1085, 670)
        lab.show()
        return lab

    return make


@pytest.fixture
def finish(qtbot):
    def wait(lab):
        qtbot.waitUntil(lambda: not any(study.background.busy for study in lab.studies), timeout=60_000)
        return words_on(lab)

    return wait


def tabs(lab):
    bar = lab.findChild(QTabBar)
    return [bar.tabText(index) for index in range(bar.count())]


def open_tab(lab, title, amount=0):
    bar = lab.findChild(QTabBar)
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(tabs(lab).index(title)).center())
    control(lab, "How many battles").setCurrentIndex(amount)
    return next(study for study in lab.studies if study.controller.say(study.title) == title)


def start_long_run(lab, qtbot):
    open_tab(lab, "Outcome", amount=3)
    click(lab, "Run")
    qtbot.waitUntil(lambda: "of 200,000 battles" in words_on(lab), timeout=60_000)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_it_fits_the_smallest_window_and_offers_what_the_system_has(rules, make_lab):
    lab = make_lab(rules)
    has_house_rules = len(lab.controller.system.models["options"].model_fields) > 1
    species = lab.controller.glossary.plural("Species")
    assert tabs(lab) == ["Sides", "Outcome", "Balance", *["House rules"] * has_house_rules, species, "Make a foe"]
    assert find_button(lab, "Run the battles") and lab.size().toTuple() == (1085, 670)


def test_a_mismatch_is_told_exported_and_watched(make_lab, finish, qtbot, tmp_path):
    lab = make_lab()
    lab.controller.apply(Edit("Rename", [lab.controller.campaign.get(Species, "pyrelion").changed(name="=<b>Big</b>")]))
    lab.reveal(duel("pyrelion", "mosslet", (20, 1)))
    open_tab(lab, "Outcome")
    click(lab, "Run")
    assert "=<b>Big</b> wins every time" in finish(lab)
    assert [bar.rate.times for bar in control(lab, "Who wins").bars] == [200, 0, 0, 0]
    assert sum(control(lab, "Battle lengths").columns) == 200
    assert control(lab, "Who is taken out: Mosslet").accessibleDescription() == "Mosslet 100%"

    click(lab, "Save CSV…")
    choose_path(lab, tmp_path / "odds.csv")
    rows = list(csv.reader((tmp_path / "odds.csv").read_text("utf-8-sig").splitlines()))
    assert rows[1][1:4] == ["'=<b>Big</b> wins", "200", "100.0"]
    click(lab, "Save PNG…")
    choose_path(lab, tmp_path / "odds.png")
    picture = QImage(str(tmp_path / "odds.png"))
    assert picture.width() > 2000 and len({picture.pixel(x, 300) for x in range(picture.width())}) > 3

    staged = []
    lab.controller.showing.connect(staged.append)
    click(lab, "Watch a battle…")
    replay = top_dialog(lab).replay
    qtbot.waitUntil(replay.isEnabled, timeout=20_000)
    first = replay.battle
    type_into(lab, "Battle number", "200")
    qtbot.waitUntil(lambda: replay.isEnabled() and replay.battle is not first, timeout=20_000)
    qtbot.waitUntil(lambda: replay.battle.state.outcome is not None, timeout=20_000)
    assert (replay.battle.state.outcome.winner, staged) == (HOME, [])
    click(top_dialog(lab), "Close")

    lab.reveal(FIRST_BATTLE)
    open_tab(lab, "Outcome")
    assert "Things have changed since this report" in words_on(lab)


def test_cancel_a_dying_worker_and_shutting_down_each_leave_nothing_running(make_lab, finish, qtbot, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    lab = make_lab("coin")
    others = set(multiprocessing.active_children())

    def workers():
        return set(multiprocessing.active_children()) - others

    start_long_run(lab, qtbot)
    click(lab, "Cancel")
    assert "Cancelled." in words_on(lab) and find_button(lab, "Run")
    qtbot.waitUntil(lambda: not workers(), timeout=20_000)

    start_long_run(lab, qtbot)
    workers().pop().kill()
    assert "A worker process stopped unexpectedly" in finish(lab)

    start_long_run(lab, qtbot)
    assert "Dicebeast background" in [thread.name for thread in threading.enumerate()]
    lab.shut_down()
    assert not workers() and "Dicebeast background" not in [thread.name for thread in threading.enumerate()]


def test_a_balance_is_one_edit_that_undo_takes_back(make_lab, finish):
    lab = make_lab()
    controller, hopeless = lab.controller, duel("mosslet", "mosslet", (5, 20))
    controller.apply(Edit("Keep", [hopeless]))
    lab.reveal(hopeless)
    open_tab(lab, "Balance")
    type_into(lab, "Wins wanted", "50")
    click(lab, "Balance this")
    assert "Mosslet 2 takes out Mosslet in 12 of 12 battles" in finish(lab)
    assert "Level 20 → " in words_on(lab)
    assert controller.campaign.get(Encounter, hopeless.id) == hopeless
    click(lab, "Apply: Weaker foes")
    balanced = controller.campaign.get(Encounter, hopeless.id)
    assert balanced.away.teams[0].recruits[0].strength in (4, 5, 6, 7)  # the levels with the same base stats
    assert lab.editor.encounter() == balanced and not control(lab, "Apply: Weaker foes").isEnabled()
    controller.undo()
    assert controller.campaign.get(Encounter, hopeless.id) == lab.editor.encounter() == hopeless


def test_house_rules_side_by_side(make_lab, finish):
    lab = make_lab()
    lab.reveal(duel("mosslet", "cinderkit"))
    study = open_tab(lab, "House rules")
    click(lab, "Compare")
    assert "Damage offset: 10" in finish(lab) and "Damage offset: 0" in words_on(lab)
    assert study.found["As written"].mean_rounds > 2 * study.found["This campaign's rules"].mean_rounds

    click(lab, "Change the second rules")
    type_into(top_dialog(lab), "Damage offset", "7")
    click(top_dialog(lab), "Done")
    assert lab.controller.campaign.get(Options, "options").damage_offset == 10
    click(lab, "Adopt the second rules")
    assert lab.controller.campaign.get(Options, "options").damage_offset == 7
    assert "These are now the campaign's house rules" in words_on(lab)
    click(lab, "Compare")
    assert "These two sets are the same" in words_on(lab)


@pytest.mark.parametrize(("rules", "other"), [("fakemon", "Sixes count: On"), ("abs12", "Damage rounding: Down")])
def test_where_the_presets_are_alike_there_is_still_something_to_compare(rules, other, make_lab, finish):
    lab = make_lab(rules)
    open_tab(lab, "House rules")
    click(lab, "Compare")
    assert f"With “{other}”, " in finish(lab) and "Otherwise this campaign's rules" in words_on(lab)
    first, second = lab.findChildren(LengthChart)
    assert first.tallest == second.tallest == max(first.columns + second.columns)  # percent of 100 battles


def test_loading_an_encounter_keeps_the_tab(make_lab):
    lab = make_lab()
    study = open_tab(lab, "Balance")
    type_into(lab, "Load a saved encounter", "Harbour doubles")
    assert study.isVisible() and study.fight().name == "Harbour doubles"


def test_the_heat_map_tells_of_the_duel_that_is_clicked(make_lab, finish):
    lab = make_lab()
    open_tab(lab, "Species")
    click(lab, "None")
    click(lab, "Run")
    assert "Choose from 2 to" in finish(lab)
    for name in ("Mosslet", "Pyrelion", "Zapwren"):
        type_into(lab, "Add a species", name)
    click(lab, "Remove Zapwren")
    click(lab, "Run")
    assert "Pyrelion against Mosslet: Pyrelion wins" in finish(lab)  # evolved twice, and Fire against Grass
    heat_map = control(lab, "Each against each")
    QTest.mouseClick(heat_map, Qt.MouseButton.LeftButton, pos=heat_map.cell_box(0, 1).center())
    assert "Mosslet against Pyrelion: Pyrelion wins" in words_on(lab)


def test_an_empty_campaign_says_what_to_do(make_lab):
    lab = make_lab("same", "none")
    assert "on the Species page" in words_on(lab) and not find_button(lab, "Run the battles")
    open_tab(lab, "Outcome")
    click(lab, "Run")
    assert "Under Sides, add somebody to each side." in words_on(lab)


def test_a_balance_changes_the_sheets_of_named_foes(make_lab, finish):
    lab = make_lab("coin")
    campaign = lab.controller.campaign
    before = {creature.id: creature.extra_skill for creature in campaign.all(Creature)}
    lab.reveal(FIRST_BATTLE)
    study = open_tab(lab, "Balance")
    type_into(lab, "Wins wanted", "20")
    click(lab, "Balance this")
    assert "Changes the sheets of" in finish(lab)
    foes = {sheet.id for sheet in study.found.suggestions[0].fight.sheets}
    click(lab, "Apply: Stronger foes")
    assert {creature.id for creature in campaign.all(Creature) if creature.extra_skill > before[creature.id]} == foes


def test_a_foe_is_made_for_the_party_and_kept_in_one_edit(make_lab, finish):
    lab = make_lab("fakemon")
    campaign = lab.controller.campaign
    before = list(campaign)
    lab.reveal(RivalRequest())
    study = next(each for each in lab.studies if each.isVisible())
    choose(lab, "How many battles", "100 battles a try")
    choose(lab, "Type of foe", "Rock")
    choose(lab, "How many foes", "2 creatures")
    click(lab, "Make one")
    assert "The party beats" in finish(lab) and list(campaign) == before
    click(lab, "Keep this trainer")
    name = study.found.fight.encounter.name
    trainer = campaign.named(Trainer, name)
    assert [campaign.get(Species, campaign.get(Creature, key).species).types for key in trainer.party] == [
        ("Rock",)
    ] * 2
    assert campaign.named(Encounter, name).away.teams[0].trainer == trainer.id
    assert not find_button(lab, "Keep this trainer")
    lab.controller.undo()
    assert list(campaign) == before
