"""Rewards for everyone, and the choices that follow them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dicebeast.campaign.edits import Edit
from dicebeast.content.journal import Entry
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.content.teams import creatures_of
from helpers.battles.finished import fought
from helpers.window.clicks import choose_path, click, control, find_button, settle, top_dialog, trigger, words_on


def pick(dialog, name, row):
    """Clicks the row of a list that starts with these words."""
    view = control(dialog, name)
    index = next(at for n in range(view.model().rowCount()) if (at := view.model().index(n, 0)).data().startswith(row))
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center())
    settle()


def add_player(campaign, name, species, strength=None, **fields):
    creature = campaign.system.make_creature(campaign, campaign.get(Species, species), strength).changed(**fields)
    trainer = campaign.system.models["trainer"](id=name.lower(), name=name, role="player", party=[creature.id])
    campaign.apply(Edit("Add", [creature, trainer]))
    return creature


def levels(campaign, trainer):
    trainer = campaign.get(Trainer, trainer)
    return [sheet.level for sheet in (trainer, *creatures_of(campaign, trainer.party))]


@pytest.fixture
def kanto(window, make_campaign):
    """Ana's Charmander is level 3 with four moves. In the games it evolves at 16, which is level 4 here."""
    campaign = make_campaign("same", "gen4")
    add_player(campaign, "Ana", "charmander", 3, moves=["scratch", "growl", "ember", "tackle"])
    add_player(campaign, "Ben", "pidgey", 1)
    return window.show_campaign(campaign).controller


def test_a_level_for_everyone_here_is_given_from_the_menu(window, kanto):
    campaign = kanto.campaign
    add_player(campaign, "Cy", "rattata", 2)
    campaign.apply(Edit("Absent", [campaign.get(Trainer, "cy").changed(absent=True)]))
    trigger(window, "Reward the Party…")
    click(top_dialog(window), "Give")
    assert [levels(campaign, each) for each in ("ana", "ben", "cy")] == [[2, 4], [2, 2], [1, 2]]


def test_growing_up_leads_through_points_moves_and_evolution_and_is_undone_as_one(window, kanto):
    campaign = kanto.campaign
    before = list(campaign)
    lead, bird = (campaign.get(Trainer, each).party[0] for each in ("ana", "ben"))
    trigger(window, "Reward the Party…")
    click(top_dialog(window), "Give")
    dialog = top_dialog(window)
    pick(dialog, "Who has grown", "Charmander")
    assert "Lv 3 → Lv 4" in words_on(dialog)
    move = control(dialog, "New moves").model().index(0, 0).data()
    pick(dialog, "New moves", move)
    assert f"Forget which move for {move}?" in words_on(dialog)
    pick(dialog, "Move to forget", "Growl")
    click(dialog, "Evolve into Charmeleon")
    grown = campaign.get(Creature, lead)
    assert (grown.name, grown.moves[::2]) == ("Charmeleon", ("scratch", "ember"))
    assert [campaign.of_kind("move")[each].name for each in grown.moves[1::2]] == [move, "Tackle"]
    assert [entry.result for entry in campaign.all(Entry)] == ["Ana's Charmander evolved into Charmeleon."]
    click(dialog, "Start this one again")
    assert (campaign.get(Creature, lead).name, campaign.get(Creature, lead).level) == ("Charmander", 4)
    assert not campaign.all(Entry)
    click(dialog, "Evolve into Charmeleon")

    pick(dialog, "Who has grown", "Pidgey")
    assert "1 point to spend" in words_on(dialog)
    click(dialog, "+ Atk")
    assert campaign.get(Creature, bird).points.attack == 1
    click(dialog, "Spend everyone's points")
    assert sum(points for _, points in campaign.get(Trainer, "ana").points) == 2
    click(dialog, "Done")
    kanto.undo()
    assert list(campaign) == before
    kanto.redo()
    assert (campaign.get(Creature, lead).name, len(campaign.all(Entry))) == ("Charmeleon", 1)


def test_the_aftermath_gives_the_players_a_level_in_three_clicks_and_can_still_be_taken_back(window, make_campaign):
    controller = window.show_campaign(campaign := make_campaign()).controller
    controller.show_battle(battle := fought(campaign))
    home, away = (battle.setup.trainer(team).id for team in (0, 1))
    before = levels(campaign, home), levels(campaign, away)
    click(window, "Aftermath…")
    click(top_dialog(window), "A level for everyone")
    click(top_dialog(window), "Apply")
    assert (levels(campaign, home), levels(campaign, away)) == ([level + 1 for level in before[0]], before[1])
    click(top_dialog(window), "Evolve into Fernback")
    click(top_dialog(window), "Finish later")
    assert [entry.topic for entry in campaign.all(Entry)] == ["battle", "evolution"]
    click(window, "Aftermath…")
    click(top_dialog(window), "Take it back")
    assert (levels(campaign, home), campaign.all(Entry)) == (before[0], [])


def test_energys_experience_buys_the_cheapest_points(window, make_campaign):
    """Rattata starts with 15 HP and 12 Sp. Attack, and nothing else under 17. A point costs the stat's value."""
    campaign = make_campaign("energy", "gen4")
    rat = add_player(campaign, "Ana", "rattata")
    window.show_campaign(campaign)
    trigger(window, "Reward the Party…")
    control(top_dialog(window), "Experience").setValue(40)
    click(top_dialog(window), "Give")
    click(top_dialog(window), "Spend for me")
    after = campaign.get(Creature, rat.id)
    assert (after.stats.sp_attack, after.stats.hp, after.experience) == (15, 15, 40 - 12 - 13 - 14)
    assert not find_button(top_dialog(window), "Spend for me")


def test_one_of_several_evolutions_is_chosen_from_a_menu(window, make_campaign):
    eevee = add_player(campaign := make_campaign("energy", "gen4"), "Ana", "eevee")
    window.show_campaign(campaign)
    trigger(window, "Reward the Party…")
    click(top_dialog(window), "Give")
    trigger(top_dialog(window), "Jolteon")
    assert campaign.get(Creature, eevee.id).species == "jolteon"


def test_abs12_raises_everyones_power_level_with_nothing_to_choose(window, make_campaign):
    campaign = make_campaign("abs12")
    hero = add_player(campaign, "Ana", campaign.all(Species)[0].id, 2)
    window.show_campaign(campaign)
    trigger(window, "Reward the Party…")
    click(top_dialog(window), "Give")
    assert campaign.get(Creature, hero.id).power_level == 3
    with pytest.raises(AssertionError, match="No dialog"):
        top_dialog(window)


def test_a_potion_is_used_from_the_bag(window, make_campaign):
    controller = window.show_campaign(campaign := make_campaign()).controller
    trainer = campaign.all(Trainer)[0]
    lead = campaign.get(Creature, trainer.party[0]).changed(damage=1)
    controller.apply(Edit("Set up", [lead, trainer.changed(bag={"potion": 1})]))
    controller.go("Trainers", trainer.id)
    tabs = control(window, "Team")
    tabs.setCurrentIndex(next(at for at in range(tabs.count()) if tabs.tabText(at) == "Bag and shop"))
    menu = control(window, "Use on").menu()
    menu.aboutToShow.emit()
    assert [action.isEnabled() for action in menu.actions()] == [True] + [False] * (len(menu.actions()) - 1)
    menu.actions()[0].trigger()
    assert (campaign.get(Creature, lead.id).damage, campaign.get(Trainer, trainer.id).bag) == (0, {})
    assert "1 HP" in words_on(window)


def test_with_no_printer_the_record_is_offered_as_a_pdf(window, kanto, monkeypatch, tmp_path):
    monkeypatch.setattr("PySide6.QtPrintSupport.QPrinterInfo.availablePrinterNames", list)
    click(window, "Trainers")
    trigger(window, "Seen and caught…")
    assert "2 seen, 2 caught" in words_on(top_dialog(window))
    click(top_dialog(window), "Print…")
    click(top_dialog(window), "Save as PDF…")
    choose_path(window, tmp_path / "seen.pdf")
    assert (tmp_path / "seen.pdf").read_bytes().startswith(b"%PDF")


def test_a_pastes_preview_sets_all_levels(window, kanto, qtbot):
    trigger(window, "Paste a Team…")
    dialog = top_dialog(window)
    control(dialog, "Set all levels").setValue(3)
    control(dialog, "Team").setPlainText("Mew\nLevel: 100\n\nZubat")
    qtbot.waitUntil(lambda: bool(find_button(dialog, "Import")))
    click(dialog, "Import")
    assert levels(kanto.campaign, kanto.campaign.all(Trainer)[-1].id)[1:] == [3, 3]
