"""A GM starts from a template, changes it, plays by it, and sends it to another GM."""

from PySide6.QtTest import QTest

from dicebeast.content.records import Options
from helpers.window.battle_page import log_of, play_one_click, table_of
from helpers.window.clicks import choose_path, click, control, find_button, top_dialog, trigger, type_into, words_on


def new_campaign(window, name, template):
    trigger(window, "New Campaign…")
    dialog = top_dialog(window)
    type_into(dialog, "Campaign name", name, enter=False)
    for words in ("Your own rules", template, "Create"):
        click(dialog, words)
    window.activateWindow()  # as a window manager would, once the dialog has gone
    click(window, "House Rules")
    return window.workspace.controller.campaign


def test_own_rules(window, qtbot, tmp_path):
    def wait_for(figure, text):
        qtbot.waitUntil(lambda: control(window, figure).text() == text, timeout=30_000)

    campaign = new_campaign(window, "Mine", "Percentile")
    assert control(window, "Attack roll").text().startswith("d100")
    click(window, "d20")
    assert control(window, "Attack roll").text().startswith("d20")

    # The odds follow the typing. 2d6 is 7 or more 21 times in 36, and d4 + 2 averages 4.5.
    type_into(window, "Attack roll", "2d6")
    type_into(window, "To hit", "7", enter=False)
    wait_for("Hit chance", "58.3%")
    type_into(window, "Damage", "d4 + 2 +", enter=False)
    click(window, "Insert critical")
    assert control(window, "Damage").text() == "d4 + 2 + critical"
    wait_for("Mean damage", "2.6 HP")

    # A mistake is shown at its place, and is neither saved nor wiped.
    type_into(window, "Initiative", "d20 + user.sped")
    assert "user.speed" in words_on(window) and control(window, "Initiative").mistake.place == (6, 15)
    assert campaign.one(Options).initiative == "d20 + user.speed"
    assert control(window, "Initiative").text() == "d20 + user.sped"
    QTest.keyClick(control(window, "Initiative"), "\b")
    QTest.keyClicks(control(window, "Initiative"), "ed + 1")

    click(window, "Compare with before")
    qtbot.waitUntil(lambda: "With “This campaign's rules”" in words_on(window), timeout=60_000)
    assert "The rules before" in words_on(window) and "Attack roll, To hit" in words_on(window)
    mine = campaign.one(Options)
    assert (mine.initiative, mine.to_hit, mine.damage) == ("d20 + user.speed + 1", "7", "d4 + 2 + critical")

    click(window, "Battle")
    click(window, "Play the sample battle")
    while table_of(window).battle.state.round <= 3:
        play_one_click(window)
    assert "2d6" in log_of(window) and "d4" in log_of(window)

    click(window, "House Rules")
    click(window, "Export rules…")
    choose_path(window, tmp_path / "Mine.dicebeast-rules")

    theirs = new_campaign(window, "Theirs", "d6 pool")
    pool = theirs.one(Options)
    click(window, "Import rules…")
    choose_path(window, tmp_path / "Mine.dicebeast-rules")
    qtbot.waitUntil(lambda: bool(find_button(top_dialog(window), "Import")), timeout=30_000)
    assert "d4 + 2 + critical" in words_on(top_dialog(window)) and theirs.one(Options) == pool
    click(top_dialog(window), "Import")
    assert theirs.one(Options) == mine
    wait_for("Hit chance", "58.3%")
    window.workspace.page.undo()
    assert theirs.one(Options) == pool and control(window, "Damage").text() == pool.damage
