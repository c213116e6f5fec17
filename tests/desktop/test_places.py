import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter
from dicebeast.content.party import party
from dicebeast.content.place import Place, WildRow, WildTable
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.pages.editors.deleting import deletion
from dicebeast_desktop.pages.encounters.page import EncountersPage
from dicebeast_desktop.web.trainers import usual_players
from helpers.window.clicks import click, control, find_button, settle, top_dialog, trigger, type_into, words_on
from helpers.window.editing import choose, open_tab

PLAYERS = ("wren", "odell", "ione", "maud")


@pytest.fixture
def make_page(qtbot, make_controller):
    def make(*args, players=()):
        controller = make_controller(*args)
        trainers = [controller.campaign.get(Trainer, each).changed(role="player") for each in players]
        controller.apply(Edit("Party", trainers))
        page = EncountersPage(controller)
        qtbot.addWidget(page)
        page.resize(1085, 670)
        page.show()
        return page

    return make


def type_in_cell(page, row, field, text):
    view = control(page, "Wild table")
    index = view.model().index(row, view.model().fields.index(field))
    view.setCurrentIndex(index)
    view.edit(index)
    type_into(page, field.capitalize(), text)


@pytest.mark.parametrize("system", SYSTEMS)
def test_exploring_is_one_click_from_the_fight_and_leaves_nothing_behind(make_page, system):
    page = make_page(system)
    campaign = page.controller.campaign
    before, place = campaign.revision, campaign.all(Place)[0]
    click(page, "Explore")
    click(top_dialog(page), "Fight")
    setup = page.controller.battle.setup
    assert setup.name.endswith(place.name)
    assert setup.trainer(0) == party(campaign)[0]
    assert setup.species(len(setup.entrants) - 1).id in [row.species for row in place.tables[0].rows]
    assert campaign.revision == before


def test_real_dice_pick_the_rows_and_the_table_is_remembered(make_page):
    page = make_page(players=PLAYERS)
    click(page, "Explore")
    dialog = top_dialog(page)
    click(dialog, "Real dice")
    choose(dialog, "Table", "Walking · Night")
    assert not find_button(dialog, "Fight")
    click(dialog, "Roll")
    for face in ("4", "10"):  # on a d10 with weights 4, 3, 2 and 1
        type_into(top_dialog(dialog), "What the dice show", face)
    click(dialog, "Keep for later")
    kept = page.controller.campaign.all(Encounter)[-1]
    assert [each.species for each in kept.away.teams[0].recruits] == ["dewdollop", "cinderkit"]
    assert page.editor.encounter() == kept
    click(page, "Explore")
    assert control(page, "Table").currentText() == "Walking · Night"


@pytest.mark.parametrize("has_balls", [True, False])
def test_a_party_with_empty_bags_is_told_where_to_get_balls(make_page, has_balls):
    page = make_page()
    if not has_balls:
        page.controller.apply(Edit("Empty", [each.changed(bag={}) for each in party(page.controller.campaign)]))
    click(page, "Explore")
    assert ("Nobody has a ball" in words_on(top_dialog(page))) != has_balls


def test_fight_lands_dice_that_are_still_rolling(make_page, settings, stopped_clock):
    page, settings.speed = make_page(), 1.0
    click(page, "Explore")
    assert "Rolling…" in words_on(top_dialog(page))
    click(top_dialog(page), "Fight")
    assert page.controller.battle


def test_a_hurt_party_is_rested_before_it_meets_anybody(make_page):
    page = make_page()
    lead = page.controller.campaign.get(Creature, "wren-mosslet")
    page.controller.apply(Edit("Wound", [lead.changed(damage=2)]))
    click(page, "Explore")
    dialog = top_dialog(page)
    click(dialog, "Ranger Wren is here")
    assert not find_button(dialog, "Fight")
    click(dialog, "Ranger Wren is here")
    click(dialog, "Rest them")
    click(dialog, "Fight")
    assert page.controller.battle.setup.creature(0) == lead


def test_a_new_encounter_starts_with_those_who_are_here(make_page):
    page = make_page(players=PLAYERS)
    click(page, "Mystic Ione is here")
    click(page, "Add")
    assert [team.trainer for team in page.editor.encounter().home.teams] == ["wren", "odell", "maud"]
    assert not control(page, "Mystic Ione fights").isChecked()
    click(page, "Mystic Ione fights")
    assert control(page, "Active for Home").value() == 4
    assert "Mystic Ione is away tonight." in words_on(page)
    assert "nobody on the field" not in words_on(page)
    control(page, "Active for Home").setValue(1)
    assert "With 4 active, all play." in words_on(page)
    assert tuple(usual_players(page.controller.campaign)) == PLAYERS


def test_a_player_who_is_added_as_a_foe_changes_sides(make_page):
    page = make_page(players=PLAYERS[:2])
    click(page, "Add")
    type_into(page, "Add to Away", "Captain Odell")
    made = page.controller.campaign.all(Encounter)[-1]
    assert [team.trainer for team in made.home.teams + made.away.teams] == ["wren", "odell"]


def test_a_group_plays_or_joins_a_side_together(make_page):
    page = make_page(players=PLAYERS)
    campaign = page.controller.campaign
    groups = {"wren": "Tuesday", "maud": "Tuesday", "tamsin": "Storm Gang", "perrin": "Storm Gang"}
    page.controller.apply(Edit("Group", [campaign.get(Trainer, k).changed(group=v) for k, v in groups.items()]))
    trigger(page, "Only Tuesday tonight")
    click(page, "Add")
    type_into(page, "Add to Away", "storm gang")
    made = page.editor.encounter()
    assert [team.trainer for team in made.home.teams + made.away.teams] == list(groups)


def test_a_place_is_made_by_hand_and_each_change_is_one_undo(make_page):
    page = make_page()
    controller, before = page.controller, page.controller.campaign.all(Place)
    open_tab(page, "Places")
    click(page, "Add")
    type_into(page, "Name", "<b>Bog & Fen")
    assert not find_button(page, "Explore here")
    click(page, "Forest backdrop")
    type_into(page, "Add a species", "mosslet")
    type_in_cell(page, 0, "lowest", "3")
    type_in_cell(page, 0, "highest", "5")
    type_into(page, "Add a species", "nibbug")
    type_in_cell(page, 1, "weight", "30")
    type_into(page, "Add a trainer", "maud")
    click(page, "New table")
    type_into(page, "Method", "Fishing")
    choose(page, "Time of day", "Night")
    view = control(page, "Wild table")
    assert [view.model().index(1, n).data() for n in range(3)] == ["2–4", "Nibbug", "75%"]
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(view.model().index(0, 6)).center())
    settle()

    made = controller.campaign.all(Place)[-1]
    rows = WildRow(species="mosslet", lowest=3, highest=5), WildRow(species="nibbug", weight=30, lowest=3, highest=5)
    tables = WildTable(rows=rows), WildTable(method="Fishing", time="night", rows=rows[1:])
    assert made == Place(id=made.id, name="<b>Bog & Fen", backdrop="forest", trainers=("maud",), tables=tables)
    for _ in range(13):
        controller.undo()
    assert controller.campaign.all(Place) == before


def test_what_is_half_typed_stays_with_its_own_place(make_page):
    page = make_page()
    page.reveal("hushwood")
    type_into(page, "Area", "The glade", enter=False)
    page.reveal("kiln-caves")
    areas = {place.id: place.tables[0].area for place in page.controller.campaign.all(Place) if place.tables[0].area}
    assert (areas, control(page, "Name").text()) == ({"hushwood": "The glade"}, "Kiln Caves")


@pytest.mark.parametrize("box", ["Method", "Area", "Where the party is"])
def test_typing_outlasts_a_players_change(make_page, box):
    page = make_page()
    campaign = page.controller.campaign
    open_tab(page, "Places")
    type_into(page, box, "Clo", enter=False)
    assert page.controller.apply(Edit("Shop", [campaign.named(Trainer, "Ranger Wren").changed(money=5)]))
    assert control(page, box).text() == "Clo"
    QTest.keyClick(control(page, box), Qt.Key.Key_Return)


def test_deleting_a_species_or_a_trainer_takes_them_out_of_places(make_page):
    page = make_page()
    controller, campaign = page.controller, page.controller.campaign
    page.reveal("clover-lane")
    lane = campaign.get(Place, "clover-lane")
    controller.apply(deletion(campaign, [campaign.get(Species, "nibbug"), campaign.get(Trainer, "tamsin")]))
    assert "Nobody waits here yet." in words_on(page)
    assert control(page, "Wild table").model().rowCount() == len(lane.tables[0].rows) - 1
    controller.undo()
    assert campaign.get(Place, lane.id) == lane
    assert control(page, "Fight Rival Tamsin")


def test_a_region_comes_and_goes_in_one_edit(make_page):
    page = make_page("same", "gen4")
    click(page, "Add places to explore…")
    trigger(page, "Add Johto (44 places)")
    assert control(page, "Where the party is").text() == control(page, "Name").text() == "Route 29"
    trigger(page, "Remove Johto (44 places)")
    assert "Where to?" in words_on(page)
    page.controller.undo()
    assert len(page.controller.campaign.all(Place)) == 44
