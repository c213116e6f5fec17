"""How much of the video games' libraries plays by itself, by what the records claim. See docs/coverage.md."""

import pytest

from dicebeast.content.library import load_library
from dicebeast.systems import load_system
from helpers.rules.claims import BY_THE_GM, IN_FULL, IN_PART, claiming


@pytest.mark.parametrize(
    ("library", "without_the_gm", "in_full", "abilities", "items"),
    [("gen4", 0.97, 0.90, 0.90, 80), ("modern", 0.95, 0.85, 0.75, 120)],
)
def test_enough_of_a_library_plays_by_itself(library, without_the_gm, in_full, abilities, items):
    content = load_library(load_system("same"), library)

    def share(kind, *claims):
        return len(claiming(content, kind, *claims)) / len(claiming(content, kind, IN_FULL, IN_PART, BY_THE_GM))

    assert share("move", IN_FULL, IN_PART) >= without_the_gm
    assert share("move", IN_FULL) >= in_full
    assert share("ability", IN_FULL, IN_PART) >= abilities
    assert len(claiming(content, "item", IN_FULL, IN_PART)) >= items
