import threading

import pytest

from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter, Lineup, Recruit, Team
from dicebeast.content.records import Options
from dicebeast_desktop.pages.encounters import estimate
from dicebeast_desktop.pages.encounters.estimate import EstimateLine
from helpers.window.clicks import click, find_button, words_on


def against_charmander(species, level=None):
    home, away = Recruit(species=species, strength=level), Recruit(species="charmander")
    return Encounter(
        name="Duel", home=Lineup(teams=[Team(recruits=[home])]), away=Lineup(teams=[Team(recruits=[away])])
    )


@pytest.fixture
def controller(make_controller):
    return make_controller("same", "gen4")


@pytest.fixture
def line(controller, qtbot):
    made = EstimateLine(controller)
    qtbot.addWidget(made, before_close_func=lambda _: controller.closing.emit())
    made.show()
    return made


def test_only_the_last_of_quick_changes_is_estimated(line, qtbot, monkeypatch):
    threads, real = [], estimate.estimate
    monkeypatch.setattr(estimate, "estimate", lambda *args: threads.append(threading.current_thread()) or real(*args))
    line.show_encounter(against_charmander("bulbasaur"))
    line.show_encounter(against_charmander("blastoise", 20))
    qtbot.waitUntil(lambda: "Blastoise wins every time" in words_on(line), timeout=30_000)
    assert len(threads) == 1 and threads[0] is not threading.main_thread()
    assert not find_button(line, "Change the rule")
    line.show_encounter(Encounter(name="Nobody"))
    assert "once both sides have somebody" in words_on(line)


def test_a_drag_names_the_rule_that_helps_and_changes_it(line, controller, qtbot):
    controller.apply(Edit("As written", [controller.system.options("as-written")]))
    line.show_encounter(against_charmander("bulbasaur"))
    qtbot.waitUntil(lambda: line.estimate is not None, timeout=30_000)
    assert "⚠" in words_on(line) and "“Damage offset” to 10" in words_on(line)
    click(line, "Change the rule")
    assert controller.campaign.get(Options, "options").damage_offset == 10
    qtbot.waitUntil(lambda: line.estimate is not None, timeout=30_000)
    assert "⚠" not in words_on(line)


def test_other_weather_is_estimated_afresh_but_another_name_is_not(line, qtbot):
    duel = against_charmander("blastoise", 20)
    line.show_encounter(duel)
    qtbot.waitUntil(lambda: line.estimate is not None, timeout=30_000)
    line.show_encounter(duel.changed(name="By the lake", notes="At dawn"))
    assert line.estimate
    line.show_encounter(duel.changed(field_effects=["rain"]))
    assert "Sizing up the fight…" in words_on(line)
