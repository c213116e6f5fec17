"""The Lab's odds with abilities, items and weather, against a calculation that reads none of the libraries' effects."""

import random
from pathlib import Path

import pytest

from helpers.rules.adventure_odds import calculated, reported

# A case a line: those for both libraries, and after a blank line those for `modern` alone.
_LISTED = Path(__file__).with_name("adventure_cases.txt").read_text(encoding="utf-8")
BOTH, MODERN = (part.splitlines() for part in _LISTED.split("\n\n"))

pytestmark = pytest.mark.parametrize("rules", ["same", "energy"])


@pytest.mark.parametrize(("library", "cases"), [("gen4", BOTH), ("modern", BOTH + MODERN)], ids=["gen4", "modern"])
@pytest.mark.parametrize(("preset", "count"), [("adventure", 15), ("table", 3)])
def test_a_selection_of_cases_has_the_rulebooks_odds(rules, library, cases, preset, count):
    for case in random.Random(f"{rules} {library} {preset}").sample(cases, count):
        assert reported(rules, library, case, preset) == calculated(rules, library, case, preset), case


@pytest.mark.parametrize("pair", ["Lapras//Wide Lens; Horn Drill; Snorlax", "Lapras; Fissure; Lapras//Bright Powder"])
def test_no_item_changes_the_aim_of_a_one_hit_knockout(rules, pair):
    assert reported(rules, "gen4", pair) == calculated(rules, "gen4", pair)


@pytest.mark.parametrize(
    "case",
    [
        "Crobat/Technician; Acrobatics; Snorlax",
        "Crobat/Technician/Sharp Beak; Acrobatics; Snorlax",
        "Castform/Technician; Weather Ball; Snorlax/Sand Stream",
    ],
)
def test_technician_goes_by_a_moves_power_once_it_has_doubled(rules, case):
    assert reported(rules, "modern", case) == calculated(rules, "modern", case)
