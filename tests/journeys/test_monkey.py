import pytest

from dicebeast.systems import SYSTEMS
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
        monkey.roam(12)
    assert set(monkey.visits) >= set(pages)
    assert not faults
