from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dicebeast.battle.state import AWAY, HOME
from dicebeast.live.live_battle import LiveStatus
from helpers.window.battle_page import cards_on, log_of, play_to_the_end, table_of
from helpers.window.clicks import click, top_dialog, type_into, words_on


def test_try_a_battle_plays_three_against_three_to_the_end(window, settings, qtbot):
    settings.speed = 3.5
    click(window, "Try a battle")
    table = window.workspace.page.panel
    assert [card.side for card in table.battle.view.cards] == [HOME] * 3 + [AWAY] * 3

    click(window, cards_on(window)[0].text())
    qtbot.waitUntil(lambda: table.board.busy)
    assert "d20" not in table.log.toPlainText(), "nothing is told before the dice land"
    qtbot.waitUntil(lambda: "d20" in table.log.toPlainText(), timeout=20_000)
    QTest.mouseClick(table.board, Qt.MouseButton.LeftButton)

    settings.speed = 0.0
    table.board.skip()
    play_to_the_end(window)
    winner = table.battle.state.outcome.winner
    assert not any(card.able for card in table.battle.view.cards if card.side != winner)
    assert "The battle is over" in words_on(window)


def test_bulbasaur_against_charmander_survives_quitting(make_window, tmp_path):
    window = make_window()
    click(window, "New campaign…")
    dialog = top_dialog(window)
    type_into(dialog, "Campaign name", "Kanto", enter=False)
    click(dialog, "Generation 4")
    click(dialog, "Create")
    click(window, "Set up a battle…")
    dialog = top_dialog(window)
    type_into(dialog, "Add to Home", "Bulbasaur")
    type_into(dialog, "Add to Away", "Charmander")
    click(dialog, "Fight")

    # 10 HP, with −4 for a base 45 and −5 for a base 39.
    assert [(card.name, card.hp) for card in table_of(window).battle.view.cards] == [
        ("Bulbasaur", 6),
        ("Charmander", 5),
    ]
    table_of(window).client.set_controls(players=("person", "person"))
    for _ in range(2):
        click(window, "Growl")
        table_of(window)
    before, log = table_of(window).battle.state, log_of(window)
    assert (before.round, "Charmander uses Growl" in log) == (2, True)
    window.close()
    assert [path.name for path in tmp_path.glob("Kanto*")] == ["Kanto.dicebeast"]

    window = make_window()
    click(window, "Kanto")
    table = table_of(window)
    assert (table.battle.state, log_of(window), table.client.status) == (before, log, LiveStatus.CHOOSING)
    play_to_the_end(window)
    assert table.battle.state.outcome
