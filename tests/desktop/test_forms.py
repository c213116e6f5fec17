import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from dicebeast.campaign.edits import Edit
from dicebeast.content.builder import Row, SheetView, Upgrade
from dicebeast.content.fields import Named
from dicebeast.content.records import Move, Species
from dicebeast.content.shapes import title
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.pages.editors import RecordForm, RecordPicker, SheetTable
from dicebeast_desktop.pages.editors.schema import description, visible
from helpers.window.clicks import click, control, trigger, type_into, words_on
from helpers.window.editing import pick


@pytest.fixture
def form_for(qtbot):
    def make(controller, record, **options):
        form = RecordForm(controller, type(record), **options)
        qtbot.addWidget(form)
        form.edits = []
        form.edited.connect(form.edits.append)
        form.show_record(record)
        form.show()
        return form

    return make


@pytest.mark.parametrize("rules", SYSTEMS)
def test_every_field_has_a_label_and_help_and_looking_changes_nothing(make_controller, form_for, rules):
    controller = make_controller(rules)
    for kind in {"species", "move", "ability", "item", "condition", "creature", "trainer", "options"} & set(
        controller.system.models
    ):
        first, *others = controller.campaign.of_kind(kind).values() or [controller.system.models[kind](name="New")]
        form, model = form_for(controller, first), type(first)
        words = words_on(form)
        for name in form.fields:
            assert model.model_fields[name].title
            help, heading = controller.say(description(model, name)), controller.say(title(model, name))
            assert help and (help in words or name == "rules")
            assert heading in words or control(form, heading)
        assert set(visible(model)) - set(form.fields) <= {"picture", "moves", "bag", "party", "box"}
        for record in others[:12]:
            form.show_record(record)
            form.commit()
        assert form.edits == []


@pytest.mark.parametrize(
    ("field", "typed", "reason"),
    [
        ("Attack", "300", "Attack is 300, and stats go from 1 to 255."),
        ("Attack", "lots", "Attack is “lots”, which is not a number."),
        ("Attack", "7.5", "it must be a whole number"),
        ("Name", "  ", "Name cannot be left empty."),
        ("Name", "x" * 121, "Name can have at most 120 characters."),
        ("Name", "fernback", "Another species is called “fernback” already."),
    ],
)
def test_a_wrong_value_is_explained_and_kept_while_other_fields_change(make_controller, form_for, field, typed, reason):
    controller = make_controller()
    form = form_for(controller, controller.campaign.named(Species, "Mosslet"))
    type_into(form, field, typed)
    assert form.edits == []
    type_into(form, "Speed", " 99 ")
    form.show_record(form.edits[-1])
    assert form.edits[-1].speed == 99
    assert reason in words_on(form)
    assert control(form, field).text() == typed
    type_into(form, field, "77")
    assert "⚠" not in words_on(form)


def test_commit_takes_up_typing_and_another_record_drops_it(make_controller, form_for):
    controller = make_controller()
    first, second = controller.campaign.all(Move)[:2]
    form = form_for(controller, first.changed(accuracy=90), only=["accuracy", "power"])
    control(form, "Accuracy").clear()
    form.commit()
    assert form.edits[-1].accuracy is None
    type_into(form, "Power", "x")
    form.show_record(second.changed(power=first.power))
    assert control(form, "Power").text() == str(first.power)


def test_effects_are_composed_from_menus(make_controller, form_for):
    controller = make_controller()
    form = form_for(controller, controller.system.models["move"](name="Test", power=40))
    trigger(form, "Flinch")
    trigger(form, "Give a condition")
    click(form, "Remove")
    pick(control(form, "Condition", RecordPicker), "Burn")
    type_into(form, "Chance", "10")
    assert form.edits[-1].sentence() == "Physical attack, power 40; burns the target 10% of the time."


def test_a_nested_sheet_commits_its_typing(make_controller, form_for):
    controller = make_controller()
    form = form_for(controller, controller.system.models["trainer"](name="Ida"), only=["points"])
    type_into(form, "Eva", "2", enter=False)
    form.commit()
    assert form.edits[-1].points.evasion == 2


def test_the_picker_ignores_accents_and_follows_the_campaign(make_controller, qtbot):
    controller = make_controller(library="none")
    records = [controller.system.models["species"](name=name) for name in ("Big Flabébé", "Flabébé", "Other")]
    controller.apply(Edit("Add", records))
    picker, picked = RecordPicker(controller, "species", optional=True), []
    qtbot.addWidget(picker)
    picker.picked.connect(picked.append)
    picker.show()
    pick(picker, "FLABEBE")
    assert [record.name for record in picker.matches] == ["Flabébé", "Big Flabébé"]
    assert picked == [records[1].id]

    pick(picker, "no such thing")
    controller.apply(Edit("Rename", [records[1].changed(name="Floette")]))
    assert (picker.text(), len(picked)) == ("Floette", 1)

    QTest.mouseClick(picker, Qt.MouseButton.LeftButton)
    popup = QApplication.activePopupWidget()
    spot = popup.visualRect(popup.model().index(2, 0)).center()
    QTest.mouseClick(popup.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    QTest.keyClick(picker, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(picker, Qt.Key.Key_Delete)
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Return)
    assert picked[1:] == [records[2].id, ""]


def test_a_click_on_the_pickers_arrow_lists_everything_even_after_typing(make_controller, qtbot):
    controller = make_controller()
    picker = RecordPicker(controller, "species")
    qtbot.addWidget(picker)
    picker.show()
    QTest.keyClicks(picker, "moss")
    QApplication.activePopupWidget().hide()
    QTest.mouseClick(picker, Qt.MouseButton.LeftButton, pos=QPoint(picker.width() - 10, 10))
    assert len(picker.matches) == len(controller.campaign.all(Species))
    QApplication.activePopupWidget().hide()


def test_the_arrow_keys_step_a_number(make_controller, form_for):
    controller = make_controller()
    form = form_for(controller, controller.system.models["species"](name="Test", hp=254))
    for _ in range(2):
        QTest.keyClick(control(form, "HP", QLineEdit), Qt.Key.Key_Up)
    assert [edit.hp for edit in form.edits] == [255]


def test_a_sheet_shows_its_facts_and_offers_its_upgrades(qtbot, themed_app):
    table, results, better = SheetTable(), [], Named(name="Better")
    qtbot.addWidget(table)
    table.upgraded.connect(results.append)
    rows = (Row("Atk", ("1", "+3"), (Upgrade("+", "Costs 1", better),)),)
    table.show_sheet(SheetView(("Base", "Total"), rows, (("Points left", "2"),), ("<b>Too many</b>",)))
    table.show()
    click(table, "+ Atk")
    assert results == [better]
    assert {"Total", "+3", "Points left", "⚠ <b>Too many</b>"} <= set(words_on(table).split("\n"))
