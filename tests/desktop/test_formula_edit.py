"""The line for formulas, alone and in the dice tray."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dicebeast_desktop.widgets.distribution_chart import bars_of
from dicebeast_desktop.widgets.formula_edit import FormulaEdit
from helpers.window.clicks import click, control, top_dialog, trigger, type_into, words_on


@pytest.fixture
def edit(qtbot):
    edit = FormulaEdit(names=["attack", "user.hp", "user.max_hp"])
    qtbot.addWidget(edit)
    edit.show()
    return edit


@pytest.fixture
def tray(window, fight):
    fight()
    trigger(window, "Dice Tray…")
    return top_dialog(window)


def offered():
    popup = QApplication.activePopupWidget()
    return [popup.model().index(row, 0).data() for row in range(popup.model().rowCount())] if popup else []


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Tab])
def test_a_name_is_completed_in_the_middle_of_a_formula(edit, key):
    edit.setText("1 +  / 8")
    edit.setCursorPosition(4)
    QTest.keyClicks(edit, "HP")
    assert offered() == ["user.hp", "user.max_hp"]
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Down)
    QTest.keyClick(QApplication.activePopupWidget(), key)
    assert (edit.text(), offered()) == ("1 + user.max_hp / 8", [])
    assert edit.formula().value({"user.max_hp": 24}) == 4


@pytest.mark.parametrize("text", ["3d6", "4d6kh", "attack"])
def test_dice_and_whole_names_are_not_completed(edit, text):
    QTest.keyClicks(edit, text)
    assert offered() == []


def test_a_mistake_is_shown_after_a_pause_and_the_typing_is_kept(edit, qtbot):
    with qtbot.waitSignal(edit.mistake_changed) as told:
        QTest.keyClicks(edit, "d20 + atack + 1")
    assert "Did you mean “attack”?" in told.args[0]
    assert (edit.text(), edit.mistake.place, edit.formula()) == ("d20 + atack + 1", (6, 11), None)
    edit.allow(["atack"])
    assert edit.mistake is None and edit.formula()


@pytest.mark.parametrize(
    ("example", "answers", "result", "dice"),
    [
        ("Better of two", ["4 17"], "2d20kh1 = 17", "better of 4 and 17"),
        ("Best 3 of 4", ["3 1 6 3"], "4d6kh3 = 12", "the highest 3 of 3, 1, 6 and 3"),
        ("Successes", ["1 4 6 3 4 2"], "6d6cs>=4 = 3", "each 4 or more"),
        ("Exploding", ["6", "6", "2"], "d6! = 14", "again: d6 2"),
    ],
)
def test_the_tray_rolls_formulas(tray, example, answers, result, dice):
    click(tray, "Real dice")
    click(tray, example)
    for answer in answers:
        type_into(top_dialog(tray), "What the dice show", answer)
    assert result in words_on(tray)
    assert dice in control(tray, "Dice").accessibleDescription()


def test_the_tray_explains_mistakes_even_those_that_depend_on_a_roll(tray):
    for text, says in (("3d6 + (2", "never closed"), ("(d1 * 20000)d6", "20,000 dice"), ("7 / 2", "7 / 2 = 3")):
        type_into(tray, "Dice to roll", text)
        assert says in words_on(tray) and control(tray, "Dice to roll").text() == text
    assert "20,000" not in words_on(tray)


def test_the_tray_charts_the_exact_odds_and_marks_the_roll(tray, qtbot):
    click(tray, "Real dice")
    type_into(tray, "Dice to roll", "2d6")
    type_into(top_dialog(tray), "What the dice show", "10")
    qtbot.waitUntil(lambda: "2 to 12 · average 7 · 10 or more: 16.7%" in words_on(tray))
    bars = control(tray, "Chance of each result").bars
    assert [round(36 * bar.chance, 9) for bar in bars] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]

    control(tray, "Dice to roll").setText("9000d1000")
    qtbot.waitUntil(lambda: "too many ways" in words_on(tray))
    assert not control(tray, "Chance of each result").bars


def test_a_wide_distribution_is_charted_in_equal_bands():
    bars = bars_of(dict.fromkeys(range(1, 1251), 0.0008))
    assert [(bar.results, round(bar.chance, 9)) for bar in bars] == [
        (range(n, n + 10), 0.008) for n in range(1, 1250, 10)
    ]
