"""Seeded battles go just as they did in the release. tests/scripts/recordings.py says what to do when one does not."""

import json

import pytest

from scripts.recordings import RECORDED, digests

DIGESTS = json.loads((RECORDED / "digests.json").read_text())


@pytest.mark.parametrize("battle", DIGESTS)
def test_a_recorded_battle_is_played_and_shown_as_it_was(battle):
    system_id, number = battle.split()
    assert digests(system_id, int(number)) == DIGESTS[battle]
