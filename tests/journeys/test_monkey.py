import pytest
from PySide6.QtWidgets import QLabel, QPushButton

from dicebeast.systems import SYSTEMS
from dicebeast_desktop.widgets import button, label
from helpers.monkey.checks import AMPERSAND, MARKUP, faults_shown
from helpers.monkey.roaming import Monkey


@pytest.mark.parametrize("rules", SYSTEMS)
def test_random_clicks_and_keys_raise_nothing_on_any_page(rules, window, tmp_path):
    """pytest-qt fails the test on any exception in a slot, and on any Qt warning."""
    window.try_battle(rules)
    pages, faults = list(window.workspace.entries), []
    monkey = Monkey(window, tmp_path / "files", rules, faults.append)
    for page in pages:
        window.open_campaign(monkey.home)
        window.workspace.show_page(page)
        monkey.roam(4)
    assert not faults


def test_the_monkey_sees_what_a_user_should_not(qapp):
    errors = ("1 validation error for Species", "No sp_attack", f"No species {'0a' * 16}", "[SQL: SELECT 1]")
    for wrong in (QLabel(MARKUP), QPushButton(AMPERSAND), *(label(text, "error") for text in errors)):
        assert list(faults_shown([wrong])), wrong.text()
    assert not list(faults_shown([label(MARKUP, "error"), button(AMPERSAND, help=MARKUP)]))
