"""What cards and tables say of moves and conditions."""

import pytest

from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Move
from dicebeast.effects.amounts import Points
from dicebeast.effects.terms import Names
from dicebeast.systems import load_system


def test_the_starters_moves_fit_a_card_and_a_summary_follows_the_power():
    content = load_library(load_system("same"), "starter")
    assert max(len(move.brief(content)) for move in content.all(Move)) <= 160
    move = content.get(Move, "pilfer").changed(power=85, summary="It steals.")
    assert move.brief(content) == "Physical attack, power 85. It steals."
    assert "item" in move.sentence(content)


@pytest.mark.parametrize(
    ("rules", "poison", "dragon_rage"),
    [
        ("same", "2 HP", "4 HP"),
        ("energy", "2/16 of its maximum HP", "40 HP"),
        ("custom", "2/16 of its maximum HP", "4 HP"),
    ],
)
def test_hp_is_said_in_the_systems_own_numbers(rules, poison, dragon_rage):
    names = Names(Content([load_system(rules).options("table")]))
    assert Points(points="2", scale="condition HP").phrase(names) == poison
    assert Points(points="40", scale="video-game HP").phrase(names) == dragon_rage
