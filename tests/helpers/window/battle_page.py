"""Plays on the Battle page with the mouse and keyboard."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest

from dicebeast.content.encounter import Lineup, Recruit, Team
from dicebeast.live.live_battle import LiveStatus
from dicebeast_desktop.pages.battle.choice_card import ChoiceCard
from helpers.window.clicks import click, find_button, settle, type_into


def side(*species, player="person", active=None):
    recruits = tuple(Recruit(species=each) for each in species)
    return Lineup(teams=(Team(recruits=recruits, player=player),), active=active)


def table_of(window):
    """The battle, once it is waiting for someone."""
    settle()
    table = window.workspace.pages["Battle"].panel
    for _ in range(5000):
        if table.client.status is not LiveStatus.PLAYING:
            return table
        settle()
    raise AssertionError("The battle never stopped to ask.")


def cards_on(window):
    return [card for card in table_of(window).findChildren(ChoiceCard) if card.isVisible()]


def press(window, key):
    QTest.keyClick(window.focusWidget() or window, key)
    table_of(window)


def play_one_click(window):
    """Whatever a newcomer would click next."""
    mode = table_of(window).client.status
    for_me = "Flip it for me" if find_button(window, "Flip it for me") else "Roll it for me"
    words = {LiveStatus.PAUSED: "Continue", LiveStatus.HANDOVER: "I'm ready to choose", LiveStatus.ROLLING: for_me}
    click(window, words.get(mode, "Let the computer choose"))


def roll(window, *faces):
    for face in faces:
        assert table_of(window).client.status is LiveStatus.ROLLING
        type_into(window, "What the dice show", str(face))
    table_of(window)


def play_to_the_end(window):
    for _ in range(2000):
        if table_of(window).client.status is LiveStatus.OVER:
            return
        play_one_click(window)
    raise AssertionError("The battle never ended.")


def log_of(window):
    return table_of(window).log.toPlainText()


def click_log_line(window, words):
    log = table_of(window).log
    found = log.document().find(words, log.document().characterCount() - 1, QTextDocument.FindFlag.FindBackward)
    assert not found.isNull(), f"The log never says {words!r}"
    found.setPosition(found.selectionStart())
    log.setTextCursor(found)
    QTest.mouseClick(log.viewport(), Qt.MouseButton.LeftButton, pos=log.cursorRect().center() + QPoint(4, 0))


def click_die(window, roll, die=0):
    board = table_of(window).board
    QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=board.die_rect(roll, die).center())
    settle()
