import pytest

from dicebeast.systems import SYSTEMS
from scripts.monkey import Monkey


@pytest.mark.parametrize("rules", SYSTEMS)
def test_random_clicks_and_keys_raise_nothing_on_any_page(rules, window, tmp_path):
    """pytest-qt fails the test on any exception in a slot, and on any Qt warning."""
    window.try_battle(rules)
    pages = list(window.workspace.entries)
    monkey = Monkey(window, tmp_path, rules)
    for page in pages:
        window.workspace.show_page(page)
        monkey.roam(12)
    assert set(monkey.visits) >= set(pages)
