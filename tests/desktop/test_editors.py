import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QTabWidget

from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.records import Creature, Move, Species, Trainer, TypeChart
from dicebeast.content.references import references
from dicebeast.effects.records import Condition
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.pages.editors import PictureBox, RecordForm, RecordPicker, RecordTable, pages
from dicebeast_desktop.pages.editors.deleting import deletion
from dicebeast_desktop.pages.editors.house_rules import HouseRulesPage
from helpers.window.clicks import (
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
from helpers.window.editing import choose, click_cell, kinds_first_met_in, open_tab, pick

KINDS = ("species", "move", "ability", "item", "condition", "house rule")


@pytest.fixture
def show(qtbot):
    def shown(widget):
        qtbot.addWidget(widget)
        widget.resize(1085, 670)
        widget.show()
        widget.activateWindow()
        settle()
        return widget

    return shown


@pytest.fixture
def page(make_controller, show):
    return show(pages.RecordsPage(make_controller(), "species"))


def listed(page):
    return [page.table.rows.record(row).name for row in range(page.table.rows.rowCount())]


def snapshot(campaign):
    return {(record.kind, record.id): record for record in campaign}


def dangling(campaign):
    return {key for record in campaign for key in references(record)} - set(snapshot(campaign))


def picture_file(path, colour="red"):
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    image.fill(colour)
    assert image.save(str(path))
    return path


@pytest.mark.parametrize("rules", SYSTEMS)
def test_every_page_fits_adds_duplicates_deletes_and_undoes(make_controller, show, rules):
    controller = make_controller(rules)
    before = snapshot(controller.campaign)
    for page in (show(pages.RecordsPage(controller, kind)) for kind in kinds_first_met_in(rules, KINDS)):
        start = listed(page)
        click(page, "Add")
        type_into(page, "Name", "R&D <b>")
        tabs = page.findChild(QTabWidget)
        for tab in range(tabs.count()):
            open_tab(tabs, tabs.tabText(tab))
            assert tabs.currentWidget().widget().width() <= tabs.width()
        assert (page.width(), page.height()) == (1085, 670)
        click(page, "Duplicate")
        assert listed(page) == [*start, "R&D <b>", "R&D <b> (2)"]
        click(page, "Delete")
        assert page.table.current.name == "R&D <b>"
        for _ in range(4):
            controller.undo()
        assert listed(page) == start
    assert snapshot(controller.campaign) == before
    assert controller.campaign.undo_label is None


def test_the_models_pass_qts_tester(page, qtmodeltester):
    for model in (page.table.model, page.table.rows):
        qtmodeltester.check(model)
    page.table.search.setText("o")
    page.table.rows.sort(2)
    page.table.commands.duplicate()
    page.controller.undo()
    qtmodeltester.check(page.table.rows)
    qtmodeltester.check(HouseRulesPage(page.controller).chart.model)


def test_search_filter_and_sort(make_controller, show):
    controller = make_controller(library="none")
    page = show(pages.RecordsPage(controller, "species"))
    assert "No species yet" in words_on(page)
    rows = (("Flabébé", "Fairy", 100), ("Mr. Mime", "Psychic", 9), ("Mime Jr.", "Fairy", 20))
    controller.apply(Edit("Add", [page.table.model.sheet(name=name, types=(kind,), hp=hp) for name, kind, hp in rows]))
    for typed, found in (("FLABE", ["Flabébé"]), ("mime mr", ["Mr. Mime"]), ("zz", [])):
        type_into(page, "Search", typed)
        assert listed(page) == found
    assert "Nothing matches" in words_on(page)
    click(page, "Show all species")
    assert len(listed(page)) == 3
    type_into(page, "Search", "zz")
    page.reveal(controller.campaign.named(Species, "Mime Jr.").id)
    assert control(page, "Name").text() == "Mime Jr."
    page.table.view.sortByColumn(2, Qt.SortOrder.AscendingOrder)
    assert listed(page) == ["Mr. Mime", "Mime Jr.", "Flabébé"]
    choose(page, "Filter by type", "Fairy")
    assert listed(page) == ["Mime Jr.", "Flabébé"]


def test_a_click_on_a_heading_sorts_and_shows_the_top(page):
    header, attacks = (
        page.table.view.horizontalHeader(),
        [each.attack for each in page.controller.campaign.all(Species)],
    )
    for first in (min(attacks), max(attacks)):
        spot = QPoint(header.sectionViewportPosition(3) + header.sectionSize(3) // 2, 10)
        QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        settle()
        assert page.table.rows.record(0).attack == first
        assert page.table.view.rowAt(0) == 0


def test_an_edit_is_saved_at_once_and_every_view_follows(page):
    type_into(page, "Attack", "200")
    assert page.controller.campaign.undo_label == "Change Mosslet's Attack"
    assert page.table.rows.index(0, 3).data() == "200"
    assert "200" in words_on(page).split("\n")
    with Campaign.open(page.controller.campaign.path, read_only=True) as saved:
        assert saved.named(Species, "Mosslet").attack == 200
    page.undo()
    assert control(page, "Attack").text() == page.table.rows.index(0, 3).data() != "200"


def test_typing_is_saved_to_its_own_record_when_another_is_chosen(page):
    control(page, "Speed").setText("201")
    page.reveal(page.controller.campaign.named(Species, "Fernback").id)
    assert [species.name for species in page.controller.campaign.all(Species) if species.speed == 201] == ["Mosslet"]


def test_a_picker_emptied_by_a_deletion_is_not_taken_for_an_edit(make_controller, show, qtbot):
    controller = make_controller()
    creature = controller.campaign.all(Creature)[0]
    form = show(RecordForm(controller, type(creature), only=["species"]))
    form.show_record(creature)
    controller.apply(deletion(controller.campaign, [controller.campaign.get(Species, creature.species)]))
    with qtbot.assertNotEmitted(form.edited):
        form.commit()


def test_a_wrong_value_stays_in_its_cell_until_it_is_mended(page):
    click_cell(page.table.view, 1, 2, double=True)
    type_into(page, "HP cell", "999")
    assert "Fernback: HP is 999, and stats go from 1 to 255." in words_on(page)
    assert control(page, "HP cell").text() == "999"
    type_into(page, "HP cell", "99")
    assert page.controller.campaign.named(Species, "Fernback").hp == 99
    assert not page.table.view.findChildren(QLineEdit)
    click_cell(page.table.view, 1, 1, double=True)
    choose(page.table.view, "Type 2", "Steel")
    assert page.controller.campaign.named(Species, "Fernback").types == ("Grass", "Steel")


def test_esc_gives_up_a_wrong_value_and_its_complaint(page):
    click_cell(page.table.view, 1, 2, double=True)
    type_into(page, "HP cell", "lots")
    assert "not a number" in words_on(page)
    QTest.keyClick(control(page, "HP cell"), Qt.Key.Key_Escape)
    assert "not a number" not in words_on(page)
    assert page.controller.campaign.undo_label is None


@pytest.fixture
def half_renamed(make_controller, show):
    """The Conditions page, with "Scorch" typed over Burn's name in the table and not yet entered."""
    page = show(pages.RecordsPage(make_controller(), "condition"))
    click_cell(page.table.view, listed(page).index("Burn"), 0, double=True)
    type_into(page, "Name cell", "Scorch", enter=False)
    return page


def test_typing_in_a_cell_is_saved_when_a_tab_is_clicked(half_renamed):
    open_tab(half_renamed, "On a side")
    assert "Scorch" not in listed(half_renamed)
    assert half_renamed.controller.campaign.find(Condition, "burn").name == "Scorch"


def test_typing_in_a_cell_is_saved_when_a_heading_is_clicked(half_renamed):
    headings = half_renamed.table.view.horizontalHeader().viewport()
    QTest.mouseClick(headings, Qt.MouseButton.LeftButton)
    assert "Scorch" in listed(half_renamed)
    assert listed(half_renamed) == sorted(listed(half_renamed))


def test_typing_in_a_cell_outlasts_a_players_change(half_renamed):
    controller = half_renamed.controller
    assert controller.apply(Edit("Shop", [controller.campaign.named(Trainer, "Ranger Wren").changed(money=5)]))
    QTest.keyClick(control(half_renamed, "Name cell"), Qt.Key.Key_Return)
    settle()
    assert controller.campaign.find(Condition, "burn").name == "Scorch"


def test_a_learnset_and_a_moves_sentence(page, show):
    campaign = page.controller.campaign
    moves = show(pages.RecordsPage(page.controller, "move"))
    click(moves, "Add")
    type_into(moves, "Power", "65")
    open_tab(moves, "Effects")
    trigger(moves, "Recharge")
    assert "Physical attack, power 65; after a hit the user loses its next turn." in words_on(moves)
    click(page, "Add")
    open_tab(page, "Learnset")
    pick(control(page, "Add a move"), "new move")
    type_into(page, "Level", "12")
    (lesson,) = campaign.named(Species, "New species").learnset
    assert (lesson.move, lesson.level) == (campaign.named(Move, "New move").id, 12)


def test_rows_go_to_a_spreadsheet_and_back(page):
    clipboard, campaign = QApplication.clipboard(), page.controller.campaign
    click_cell(page.table.view, 2, 0, Qt.KeyboardModifier.ControlModifier)
    trigger(page, "Copy rows")
    assert [line.split("\t")[0] for line in clipboard.text().splitlines()] == ["name", "Mosslet", "Grovalisk"]

    clipboard.setText("name\thp\nMosslet\t123\nNewt\t45\n")
    trigger(page, "Paste rows")
    click(top_dialog(page), "Replace")
    assert [(species.name, species.hp) for species in page.table.selected()] == [("Mosslet", 123), ("Newt", 45)]
    page.undo()
    assert campaign.undo_label is None

    clipboard.setText("name\thp\nNewt\t45\nEft\t999\n")
    trigger(page, "Paste rows")
    assert "Row 3" in top_dialog(page).text()
    assert campaign.undo_label is None


def test_deleting_a_species_in_use_names_its_users_and_offers_ways_out(page):
    campaign = page.controller.campaign
    creature = campaign.all(Creature)[0]
    other = next(species for species in campaign.all(Species) if species.id != creature.species)
    before = snapshot(campaign)
    for way in ("Cancel", "Remove and delete", "Replace and delete"):
        page.reveal(creature.species)
        page.activateWindow()
        page.table.view.setFocus()
        settle()
        QTest.keyClick(page.table.view, Qt.Key.Key_Delete)
        dialog = top_dialog(page)
        assert creature.name in words_on(dialog)
        if way == "Replace and delete":
            assert not find_button(dialog, way)
            pick(dialog.findChild(RecordPicker), other.name)
        click(dialog, way)
        if way != "Cancel":
            assert not campaign.find(Species, creature.species) and not dangling(campaign)
            after = campaign.find(Creature, creature.id)
            assert (after and after.species) == (other.id if way == "Replace and delete" else None)
            page.undo()
        assert snapshot(campaign) == before


def test_a_replacement_that_was_there_already_is_merged(make_campaign):
    campaign = make_campaign(library="none")
    models = campaign.system.models
    items, moves = ([models[kind](id=name, name=name) for name in "ab"] for kind in ("item", "move"))
    old = models["species"](id="old", name="Old")
    young = models["species"](id="young", name="Young", evolutions=({"species": "old"},))
    creature = models["creature"](name="C", species="young", moves=("a", "b"))
    trainer = models["trainer"](name="T", bag={"a": 2, "b": 3})
    campaign.apply(Edit("Add", [*items, *moves, old, young, creature, trainer]))
    assert deletion(campaign, items[:1], "b").put[0].bag == {"b": 5}
    assert deletion(campaign, moves[:1], "b").put[0].moves == ("b",)
    assert deletion(campaign, [old], "young").put[0].evolutions == ()


def test_a_duplicated_trainer_has_creatures_of_their_own(make_controller, show):
    table = show(RecordTable(make_controller(), "trainer", compact=True))
    campaign, original = table.controller.campaign, table.current
    before = snapshot(campaign)
    trigger(table, "Duplicate")
    copy = campaign.get(Trainer, table.current.id)
    assert len(copy.party) == len(original.party) > 0 and not set(copy.party) & set(original.party)
    assert not dangling(campaign)
    trigger(table, "Delete")
    assert snapshot(campaign) == before


def test_a_picture_is_dropped_chosen_and_cleared(page, tmp_path):
    well, campaign = page.findChild(PictureBox), page.controller.campaign
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(picture_file(tmp_path / "é.png")))])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for target, spot in ((well, QPointF(9, 9)), (page.table.view.viewport(), QPointF(40, 60))):
        QApplication.sendEvent(target, QDragEnterEvent(spot.toPoint(), *how))
        QApplication.sendEvent(target, QDropEvent(spot, *how))
    for name in ("Mosslet", "Fernback"):
        assert campaign.picture(campaign.named(Species, name).picture) == (tmp_path / "é.png").read_bytes()
    click(page, "Clear picture")
    (tmp_path / "notes.png").write_text("not a picture")
    click(page, "Add picture…")
    choose_path(page, tmp_path / "notes.png")
    assert "notes.png is not a PNG" in top_dialog(page).text()
    assert campaign.named(Species, "Fernback").picture == ""


def test_a_folder_of_pictures_is_one_edit(page, tmp_path, qtbot):
    folder, campaign = tmp_path / "art", page.controller.campaign
    folder.mkdir()
    picture_file(folder / "mosslet.png")
    picture_file(folder / "FERNBACK.jpg", "blue")
    picture_file(folder / "holiday.png")
    (folder / "Grovalisk.png").write_text("cut short")
    click(page, "Pictures…")
    click(top_dialog(page), "Choose a folder…")
    choose_path(page, folder)
    dialog = top_dialog(page)
    qtbot.waitUntil(lambda: find_button(dialog, "Use these pictures") is not None)
    assert "2 files not used" in words_on(dialog) and "Grovalisk.png is not" in words_on(dialog)
    click(dialog, "Use these pictures")
    assert [species.name for species in campaign.all(Species) if species.picture] == ["Mosslet", "Fernback"]
    page.undo()
    assert not any(species.picture for species in campaign.all(Species))


def test_house_rules_show_what_differs_from_the_original(make_controller, show):
    controller = make_controller("energy")
    page = show(HouseRulesPage(controller))
    click(page, "As written")
    assert "You are playing the original rules" in words_on(page)
    type_into(page, "Defense share", "30")
    click(page, "Ties hit")
    assert "2 rules differ from the original" in words_on(page)
    assert "The original: 50" in words_on(page)
    click(page, "Reset Defense share")
    assert controller.campaign.one(controller.system.models["options"]) == controller.system.options(
        "as-written", ties_hit=True
    )
    click(page, "Table")
    assert controller.campaign.one(controller.system.models["options"]) == controller.system.options("table")


def test_presets_are_offered_only_where_they_differ(make_controller, show):
    page = show(HouseRulesPage(make_controller("fakemon")))
    assert "You are playing the original rules" in words_on(page)
    assert not find_button(page, "Table")


def test_a_system_without_options_opens_on_the_gms_own_rules(make_controller, show):
    assert "No house rules yet" in words_on(show(HouseRulesPage(make_controller("coin"))))


def test_the_type_chart(make_controller, show):
    controller = make_controller()
    campaign, page = controller.campaign, show(HouseRulesPage(controller))
    open_tab(page, "Type chart")
    factors = []
    for _ in range(4):
        click_cell(page.chart.grid, 0, 1)
        factors.append(campaign.one(TypeChart).factor("Normal", ("Fire",)))
    assert factors == [2, 0.5, 0, 1]

    click(page, "Add a type…")
    type_into(top_dialog(page), "Name", "fire")
    assert "already" in words_on(top_dialog(page))
    type_into(top_dialog(page), "Name", "Sound")
    assert campaign.one(TypeChart).types[-1] == "Sound"

    click(page, "Rename…")
    choose(top_dialog(page), "Type", "Grass")
    type_into(top_dialog(page), "New name", "Leaf")
    chart = campaign.one(TypeChart)
    assert (chart.factor("Fire", ("Leaf",)), chart.factor("Leaf", ("Water",))) == (2, 2)
    assert campaign.named(Species, "Mosslet").types == ("Leaf", "Poison")

    click(page, "Remove…")
    dialog = top_dialog(page)
    choose(dialog, "Type", "Leaf")
    assert "Mosslet" in words_on(dialog)
    click(dialog, "Remove")
    assert "needs a type. Choose one to give it instead." in words_on(dialog)
    choose(dialog, "Give them instead", "Poison")
    click(dialog, "Remove")
    assert campaign.named(Species, "Mosslet").types == ("Poison",)
    assert not any('"Leaf"' in record.model_dump_json() for record in campaign)


@pytest.mark.parametrize("text", ["Import…", "Export…", "Add library…"])
def test_the_ways_in_and_out_open_after_typing_is_saved(page, text):
    control(page, "Speed").setText("201")
    click(page, text)
    top_dialog(page).reject()
    assert page.controller.campaign.named(Species, "Mosslet").speed == 201


@pytest.mark.parametrize(
    ("rules", "made"),
    [
        ("same", ["In SAME", "+6, including the damage offset of +10", "never run out"]),  # 20 // 10 − 8 + 2 + 10
        ("energy", ["In Energy", "3 energy", "60% of Attack", "19 or 20", "50 ÷ PP"]),
    ],
)
def test_a_move_shows_what_the_system_makes_of_it(make_controller, show, rules, made):
    controller = make_controller(rules)
    controller.apply(Edit("Set", [controller.system.options("table")]))
    move = controller.system.models["move"](name="Hail", power=20, pp=15, strikes="barrage", high_critical=True)
    controller.apply(Edit("Add", [move]))
    page = show(pages.RecordsPage(controller, "move"))
    page.reveal(move.id)
    settle()
    assert [words for words in made if words not in words_on(page)] == []


def test_a_condition_without_numbers_says_what_it_does(make_controller, show):
    page = show(pages.RecordsPage(controller := make_controller("abs12"), "condition"))
    page.reveal(controller.campaign.named(controller.system.models["condition"], "Stunned").id)
    settle()
    assert control(page, "What it does").text() == "The bearer loses its turns. Usually lasts 1 turn."


def test_a_default_that_is_our_ruling_is_not_called_the_original(make_controller, show):
    page = show(HouseRulesPage(controller := make_controller("energy")))
    controller.apply(Edit("Set", [controller.system.options("table", starting_percent=60)]))
    assert "Our ruling: 50" in words_on(page)


def test_the_editors_say_that_a_battle_under_way_is_not_changed(window, make_campaign):
    window.show_campaign(make_campaign("abs12"))
    click(window, "Conditions")
    assert "under way" not in words_on(window)
    window.try_battle("abs12")
    click(window, "Conditions")
    assert "The battle under way keeps these as they were" in words_on(window)


def test_a_moves_animation_is_picked_and_previewed(make_controller, show):
    page = show(pages.RecordsPage(make_controller(), "move"))
    open_tab(page, "Look")
    choose(page, "Animation", "Whirlwind")
    assert [move.animation for move in page.controller.campaign.all(Move)].count("whirlwind") == 1
    assert "move/whirlwind" in dict(control(page, "Preview of the animation").script.sounds).values()
