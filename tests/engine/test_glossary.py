"""Rewording the program's sentences for a game."""

import pytest

from dicebeast.glossary import USUAL, Glossary, nouns

GLOSSARY = Glossary({**nouns(creature="adventurer", species="class name"), "wild creature": "monster"})


@pytest.mark.parametrize(
    ("usual", "own"),
    [
        ("Add a creature…", "Add an adventurer…"),
        ("A creature's turn", "An adventurer's turn"),
        ("Creatures", "Adventurers"),
        ("A wild creature", "A monster"),
        ("Its species' picture", "Its class name's picture"),
        ("Species[s] of one species", "Class names of one class name"),
        ("{creature} is creaturely", "{creature} is creaturely"),
    ],
)
def test_a_sentence_keeps_its_grammar(usual, own):
    assert GLOSSARY.say(usual) == own


def test_users_text_is_never_reworded():
    assert GLOSSARY.say("Delete the creature {}", "Creature {of} species[s]") == (
        "Delete the adventurer Creature {of} species[s]"
    )


def test_counts_in_either_words():
    assert [USUAL.counted(2, "species"), GLOSSARY.counted(2, "species")] == ["2 species", "2 class names"]
    assert [USUAL.counted(2, "creature"), GLOSSARY.counted(1, "creature")] == ["2 creatures", "1 adventurer"]
