import re

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication, QPushButton, QScrollArea

from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter, Lineup, Team
from dicebeast.content.records import Creature, Item, Move, Options, Species, Trainer, TypeChart
from dicebeast.content.teams import unowned_creatures
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.pages.editors import RecordPicker
from dicebeast_desktop.pages.editors.deleting import deletion
from dicebeast_desktop.pages.trainers import printed_sheet
from dicebeast_desktop.pages.trainers.page import TrainersPage
from dicebeast_desktop.widgets.theme import apply_theme
from helpers.window.clicks import (
    buttons,
    choose_path,
    click,
    control,
    find_button,
    settle,
    top_dialog,
    trigger,
    type_into,
    words_on,
)
from helpers.window.editing import click_cell, click_row, open_tab, rows_of


@pytest.fixture
def open_page(qtbot, make_controller):
    def open_it(*args):
        page = TrainersPage(make_controller(*args))
        qtbot.addWidget(page)
        page.resize(1085, 670)
        page.show()
        settle()
        return page

    return open_it


def first(page):
    return page.controller.campaign.all(Trainer)[0]


def party(page, trainer=None):
    campaign = page.controller.campaign
    return [campaign.get(Creature, each) for each in campaign.get(Trainer, (trainer or first(page)).id).party]


def give_to(page, name):
    menu = control(page, "Manage", QPushButton).menu()
    menu.aboutToShow.emit()
    settle()
    trigger(menu, name)


def drag(source, row, target, spot):
    data = source.model().mimeData([source.model().index(row, 0)])
    how = Qt.DropAction.MoveAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(target, QDragEnterEvent(spot, *how))
    QApplication.sendEvent(target, QDropEvent(QPointF(spot), *how))
    settle()


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_new_trainer_gets_a_creature_and_every_step_undoes(open_page, rules):
    page = open_page(rules)
    campaign = page.controller.campaign
    before, species = list(campaign), campaign.all(Species)[2]
    for view in page.findChildren(QAbstractItemView):
        if view.accessibleName() in ("Party", "Box", "Type weaknesses", "Known moves", "Moves to teach", "Bag", "Shop"):
            QAbstractItemModelTester(view.model(), view)
    click(page, "Add" if campaign.system.has("trainers") else "New band")
    type_into(page, "Name", "<b>Ash</b> & co")
    type_into(page, page.controller.say("Add a creature"), species.name)
    type_into(page, "Name", "Bob")
    trainer = campaign.named(Trainer, "<b>Ash</b> & co")
    assert [(each.name, each.species) for each in party(page, trainer)] == [("Bob", species.id)]
    assert campaign.get(Species, species.id) == species
    assert page.minimumSizeHint().width() <= 1085
    for _ in range(4):
        page.undo()
        page.grab()
    assert list(campaign) == before


def test_points_over_the_limit_warn_and_are_still_spent(open_page):
    page = open_page("same")
    type_into(page, "Add a creature", "Cinderkit")
    for _ in range(7):
        click(page, "+ Def")
    assert party(page)[-1].points.defense == 7
    assert "Def has 7 floating points; the most is 6." in words_on(page)
    assert "It spends 6 points more than level 1 gives." in words_on(page)
    click(page, "Level up")
    assert "It spends 5 points more than level 2 gives." in words_on(page)


def test_a_point_costs_the_stats_value_in_experience(open_page):
    page = open_page("energy")
    type_into(page, "Experience", "500")
    accuracy = party(page)[0].stats.accuracy
    click(page, "+ Accuracy")
    assert (party(page)[0].stats.accuracy, party(page)[0].experience) == (accuracy + 1, 500 - accuracy)


def test_moves_are_taught_by_click_or_search_and_forgotten_by_their_cross(open_page):
    page = open_page("same")
    campaign, lead = page.controller.campaign, party(page)[0]
    species = campaign.get(Species, lead.species)
    learnset = {lesson.move for lesson in species.learnset} | set(species.machine_moves)
    suggested = rows_of(page, "Moves to teach")
    assert set(suggested) == {campaign.get(Move, move).name for move in learnset - set(lead.moves)}
    click_row(page, "Moves to teach", suggested[0])
    other = next(move for move in campaign.all(Move) if move.id not in learnset)
    type_into(page, "Teach a move: search by name or type", other.name.upper())
    assert party(page)[0].moves == (*lead.moves, campaign.named(Move, suggested[0]).id, other.id)

    click_row(page, "Known moves", other.name)
    assert other.id in party(page)[0].moves
    click_row(page, "Known moves", other.name, at_its_end=True)
    assert other.id not in party(page)[0].moves


def test_delete_forgets_a_move_and_enter_does_not(open_page):
    page = open_page()
    moves = party(page)[0].moves
    QTest.keyClick(control(page, "Known moves"), Qt.Key.Key_Return)
    assert party(page)[0].moves == moves
    QTest.keyClick(control(page, "Known moves"), Qt.Key.Key_Delete)
    assert party(page)[0].moves == moves[1:]


def test_a_party_that_scrolls_keeps_its_cards_whole(open_page):
    page = open_page()
    for _ in range(6):
        trigger(page, "Make a twin")
    strip = control(page, "Party")
    assert strip.horizontalScrollBar().isVisible()
    assert strip.viewport().height() >= strip.sizeHintForRow(0)


def test_wounds_rest_and_evolution(open_page):
    page = open_page("same")
    lead = party(page)[0]
    assert not find_button(page, "Rest")
    type_into(page, "HP lost", "3")
    assert party(page)[0].damage == 3
    click(page, "Rest party")
    assert party(page)[0] == lead
    menu = control(page, "Evolve", QPushButton).menu()
    menu.aboutToShow.emit()
    menu.actions()[0].trigger()
    assert party(page)[0].species == page.controller.campaign.get(Species, lead.species).evolutions[0].species


def test_cards_are_dragged_along_the_party_to_the_box_and_to_another_trainer(open_page):
    page = open_page("fakemon")
    a, b, c = first(page).party
    strip = control(page, "Party")
    drag(strip, 2, strip.viewport(), QPoint(10, 30))
    assert first(page).party == (c, a, b)
    drag(strip, 0, strip.viewport(), strip.visualRect(strip.model().index(1, 0)).center() + QPoint(20, 0))
    assert first(page).party == (a, c, b)
    open_tab(page, "Box (0)")
    drag(strip, 0, control(page, "Box").viewport(), QPoint(10, 30))
    assert (first(page).party, first(page).box) == ((c, b), (a,))

    trainers = page.table.view
    drag(strip, 0, trainers.viewport(), trainers.visualRect(trainers.model().index(1, 0)).center())
    assert page.controller.campaign.all(Trainer)[1].party[-1] == c
    drag(strip, 0, control(page, "Unowned creatures"), QPoint(5, 5))
    assert ([each.id for each in unowned_creatures(page.controller.campaign)], first(page).party) == ([b], ())


def test_the_menu_does_what_dragging_does(open_page):
    page = open_page("same")
    type_into(page, "Add a creature", "Cinderkit")
    a, b, c, d = first(page).party
    page.reveal(a)
    for entry, order in (("Move later", (b, a, c, d)), ("Make the lead", (a, b, c, d)), ("Move to the box", (b, c, d))):
        trigger(page, entry)
        assert first(page).party == order
    give_to(page, "No trainer")
    click(page, "Unowned creatures")
    assert rows_of(page, "Party") == [page.controller.campaign.get(Creature, a).name]
    give_to(page, first(page).name)
    assert (first(page).party, first(page).box) == ((b, c, d, a), ())


def test_a_released_creature_leaves_its_encounters(open_page):
    page = open_page("coin")
    campaign, lead = page.controller.campaign, party(page)[0]
    ambush = Encounter(name="Ambush", home=Lineup(teams=(Team(creatures=(lead.id,)),)))
    page.controller.apply(Edit("Keep", [ambush]))
    QTest.keyClick(control(page, "Party"), Qt.Key.Key_Delete)
    assert campaign.find(Creature, lead.id) is None
    assert campaign.get(Encounter, ambush.id).home.teams[0].creatures == ()
    page.undo()
    assert (party(page)[0], campaign.get(Encounter, ambush.id)) == (lead, ambush)


def test_the_shop_trades_at_the_items_price_and_allows_debt(open_page):
    page = open_page("fakemon")
    antidote = page.controller.campaign.named(Item, "Antidote")  # $10 in the rules
    page.controller.apply(Edit("Start", [first(page).changed(money=25, bag={})]))
    open_tab(page, "Bag and shop")
    type_into(page, "Search the shop", "antid", enter=False)
    type_into(page, "How many to get", "3")
    click(page, "Buy for $30")
    assert (first(page).money, first(page).bag) == (-5, {antidote.id: 3})
    assert "In debt" in words_on(page)
    click(page, "Give free")
    click(page, "Take away")
    type_into(page, "How many to part with", "99")
    click(page, "Sell for $50")
    assert (first(page).money, first(page).bag) == (45, {})


@pytest.mark.parametrize(
    ("rules", "options", "twice_weak", "resistant", "note"),
    [
        ("same", {"type_step": 3}, "+6", "−3", "Each weakness adds 3"),
        ("same", {"type_step": 0}, "±0", "±0", "no part in damage"),
        ("energy", {}, "×1½", "×½", "count as one"),
    ],
)
def test_weaknesses_say_what_two_types_do_to_damage(open_page, rules, options, twice_weak, resistant, note):
    page = open_page(rules)
    page.controller.apply(Edit("Set", [page.controller.system.options("table", **options)]))
    campaign = page.controller.campaign
    trainer, kind = first(page), campaign.get(Species, party(page)[0].species)
    chart = TypeChart(types=("Fire", "Grass", "Bug"), matchups={"Fire": {"Grass": 2, "Bug": 2}, "Bug": {"Bug": 0.5}})
    page.controller.apply(
        Edit("Set", [chart, kind.changed(types=("Grass", "Bug")), trainer.changed(party=trainer.party[:1])])
    )
    assert control(page, "Fire 1 of 1")
    open_tab(page, "Weaknesses")
    model = control(page, "Type weaknesses").model()
    table = [[model.index(row, column).data() for column in range(4)] for row in range(3)]
    assert table == [["Fire", twice_weak, "1", ""], ["Grass", "", "", ""], ["Bug", resistant, "", "1"]]
    assert note in words_on(page)


def test_numbers_on_the_health_bars_or_under_the_buttons_are_not_repeated(open_page):
    assert "Antidote days" in (words := words_on(open_page("fakemon")))
    assert "2 of 2" not in words
    assert "+ Own" in (words := words_on(open_page("coin")))
    assert "Extra ability" not in words


def test_reveal_finds_a_creature_behind_a_search_and_saves_what_was_being_typed(open_page):
    page = open_page("energy")
    last = page.controller.campaign.all(Trainer)[-1]
    type_into(page, "Search", first(page).name, enter=False)
    type_into(page, "Name", "Half typed", enter=False)
    page.reveal(last.party[1])
    assert (page.table.current, control(page, "Name").text()) == (last, party(page, last)[1].name)
    assert party(page)[0].name == "Half typed"


def test_a_name_typed_in_the_list_outlasts_a_players_change_and_a_click_on_a_tab(open_page):
    page = open_page()
    controller, trainer = page.controller, page.table.current
    click_cell(page.table.view, 0, 0, double=True)
    type_into(page, "Name cell", "Warden Wren", enter=False)
    assert controller.apply(Edit("Shop", [trainer.changed(money=5)]))
    open_tab(page, "The GM's")
    assert controller.campaign.get(Trainer, trainer.id) == trainer.changed(name="Warden Wren", money=5)


def test_deleting_the_last_trainer_leaves_advice(open_page):
    page = open_page("same", "none")
    click(page, "Add a trainer")
    type_into(page, "Name", "Half typed", enter=False)
    trigger(page, "Delete")
    assert "Who is playing?" in words_on(page)


def test_it_catches_up_with_what_other_pages_deleted(open_page):
    page = open_page("fakemon")
    campaign = page.controller.campaign
    page.hide()
    page.controller.apply(deletion(campaign, campaign.all(Species)))
    page.resize(1200, 700)
    page.show()
    assert "Build a team" in words_on(page)
    page.undo()
    assert rows_of(page, "Party") == [creature.name for creature in party(page)] != []


def test_a_species_deleted_and_brought_back_on_another_page_stays_with_its_creature(open_page):
    page = open_page()
    controller, creature = page.controller, party(page)[0]
    species = controller.campaign.get(Species, creature.species)
    page.hide()
    controller.apply(deletion(controller.campaign, [species]))
    controller.undo()
    page.show()
    page.commit()
    assert controller.campaign.get(Creature, creature.id) == creature
    assert control(page, "Species", RecordPicker).text() == species.name


def test_a_sheet_longer_than_a_page_runs_on(open_page, tmp_path):
    def pages(name):
        trigger(page, "Save its sheet as PDF…")
        choose_path(page, tmp_path / name)
        return len(re.findall(rb"/Type /Page\b", (tmp_path / name).read_bytes()))

    page = open_page("energy")
    assert pages("short.pdf") == 1
    every = [move.id for move in page.controller.campaign.all(Move)]
    page.controller.apply(Edit("Teach", [party(page)[0].changed(moves=every)]))
    assert pages("long.pdf") > 1


def test_every_glyph_of_a_pdf_can_be_copied_as_text(open_page, tmp_path):
    """A glyph that the font has swapped in, such as a raised minus before a digit, is mapped to character 0."""
    page = open_page("same")
    trigger(page, "Save its sheet as PDF…")
    choose_path(page, tmp_path / "sheet.pdf")
    characters = b"".join(re.findall(rb"<0001> <\w{4}> \[(.*?)\]", (tmp_path / "sheet.pdf").read_bytes(), re.S))
    assert b"<2212>" in characters
    assert b"<0000>" not in characters


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_team_prints_with_a_portrait_for_everyone(open_page, tmp_path, monkeypatch, rules):
    monkeypatch.setattr("PySide6.QtPrintSupport.QPrinterInfo.availablePrinterNames", lambda: ["A printer"])
    page = open_page(rules)
    trigger(page, "Print sheets…")
    dialog = top_dialog(page)
    assert isinstance(dialog, QPrintDialog)
    dialog.printer().setOutputFileName(str(tmp_path / "team.pdf"))
    dialog.done(QPrintDialog.DialogCode.Accepted)
    settle()
    faces = len(party(page)) + page.controller.system.has("trainers")
    assert (tmp_path / "team.pdf").read_bytes().count(b"/SMask ") >= faces


def test_battle_brings_this_party(open_page):
    page = open_page("fakemon")
    home, away = page.controller.campaign.all(Trainer)[:2]
    click(page, "Battle…")
    dialog = top_dialog(page)
    dialog.editor.away.search.picked.emit(away)
    click(dialog, "Fight")
    assert [team.trainer for team in page.controller.battle.setup.teams] == [home.id, away.id]


def test_moves_are_reordered_by_dragging_and_from_their_menu(open_page):
    page = open_page()
    one, two, *rest = party(page)[0].moves
    known = control(page, "Known moves")
    below = known.visualRect(known.model().index(1, 0)).bottomLeft()
    no_keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    data = known.model().mimeData([known.currentIndex()])
    known.dropEvent(QDropEvent(QPointF(below), Qt.DropAction.MoveAction, data, *no_keys))
    assert party(page)[0].moves == (two, one, *rest)
    up = next(action for action in known.actions() if action.text() == "Move up")
    up.trigger()
    up.trigger()  # at the top already
    assert party(page)[0].moves == (one, two, *rest)
    page.controller.undo()
    assert party(page)[0].moves == (two, one, *rest)


def test_a_sheets_button_outlives_its_click_and_tabs_in_its_place(open_page):
    page = open_page()
    spent, plus = party(page)[0].points.attack, find_button(page, "+ Atk")
    for _ in range(3):
        QTest.mouseClick(page.childAt(plus.mapTo(page, plus.rect().center())), Qt.MouseButton.LeftButton)
        plus = find_button(page, "+ Atk")
    assert party(page)[0].points.attack == spent + 3
    click(page, "− Atk")
    assert find_button(page, "+ Atk") is plus
    find_button(page, "Level up").setFocus()
    page.focusNextChild()
    assert page.focusWidget().accessibleName() == "Level"


def test_the_largest_text_needs_no_scrolling_sideways(open_page, qapp):
    page = open_page()
    page.resize(1036, 660)
    apply_theme(qapp, text_size=18)
    try:
        page.controller.settings.text_size = 18
        for tab in ("Trainer", "Bag and shop", "Creature", "Moves"):
            open_tab(page, tab)
            settle()
            areas = [area for area in page.findChildren(QScrollArea) if area.isVisible()]
            assert areas and not any(area.horizontalScrollBar().maximum() for area in areas), tab
        assert control(page, "Known moves") and page.width() == 1036
    finally:
        apply_theme(qapp)


def test_an_empty_campaign_clips_no_button_and_says_where_species_come_from(open_page):
    page = open_page("same", "none")
    assert [each.text() for each in buttons(page) if each.width() < each.sizeHint().width()] == []
    click(page, "Add a trainer")
    open_tab(page, "Creature")
    click(page, "Choose a species")
    offered = QApplication.activePopupWidget()
    assert "Species page" in offered.model().index(0, 0).data()
    QTest.mouseClick(offered.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(20, 10))
    assert party(page) == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_party_that_has_fallen_can_be_seen_and_rested(window, make_campaign, system):
    campaign = make_campaign(system)
    party = [campaign.get(Creature, each) for each in campaign.all(Trainer)[0].party]
    campaign.apply(Edit("Fall", [creature.changed(damage=1000) for creature in party]))
    window.show_campaign(campaign)
    click(window, campaign.system.glossary.page("Trainers"))
    click(window, "Rest party")
    assert {campaign.get(Creature, creature.id).damage for creature in party} == {0}


def test_a_known_move_says_what_its_condition_does(open_page):
    page = open_page("same", "gen4")
    page.controller.apply(Edit("Teach", [party(page)[0].changed(moves=("leechseed",))]))
    row = control(page, "Known moves", QAbstractItemView).model().index(0, 0)
    words = row.data(Qt.ItemDataRole.AccessibleDescriptionRole)
    assert "1/8" in words and "a condition" not in words


@pytest.mark.parametrize("acts", [True, False])
def test_a_printed_sheet_says_what_a_held_item_does_if_it_acts(make_controller, monkeypatch, acts):
    controller, printed = make_controller("same", "gen4"), []
    campaign = controller.campaign
    campaign.apply(Edit("Rules", [campaign.one(Options).changed(held_items=acts)]))
    monkeypatch.setattr(printed_sheet, "_height_of", lambda text, width: printed.append(text) or 10)
    creature = campaign.all(Creature)[0].changed(held_item="Leftovers")
    list(printed_sheet.sheets_of(controller, printed_sheet.PrintJob("Team", None, [creature])))
    assert any("regains 1/16" in text for text in printed) == acts
    assert ("Held item: Leftovers" in printed) != acts
