from fractions import Fraction

import pytest

from dicebeast.battle.dice import ScriptedDice
from dicebeast.content.collection import Content
from dicebeast.content.journal import Drama, Entry, SoloTables
from dicebeast.solo import oracle, story
from dicebeast.solo.journal import as_markdown
from helpers.rules.abs12 import STARTER

TABLES = SoloTables()


def test_the_oracles_chart():
    answers = [oracle.ask(TABLES, "", TABLES.likelihoods[2], ScriptedDice(die)).result for die in range(1, 13)]
    assert answers[::2] == answers[1::2] == ["No, also", "No", "No, however", "Yes, however", "Yes", "Yes, also"]


def test_somewhat_unlikely_with_a_4_is_no_also_and_offers_two_facts():
    answer = oracle.ask(TABLES, "Is it locked?", TABLES.likelihoods[1], ScriptedDice(4))
    assert (answer.result, answer.twist) == ("No, also", True)
    explained = story.explain_twist(TABLES, answer, ScriptedDice(3, 12, 4, 8))
    assert (explained.facts, explained.twist) == ((("Taste", "Sweet"), ("Hear", "Loud")), False)


def test_the_chance_of_a_yes():
    assert [oracle.chance_of_yes(TABLES, m) for m in (-6, -4, 0, 4)] == [Fraction(n, 12) for n in (0, 2, 6, 10)]


@pytest.mark.parametrize(
    ("before", "climax", "die", "after"),
    [(-4, False, 10, -3), (-1, False, 8, -1), (-1, False, 10, -4), (2, False, 12, -4), (-3, True, 6, 1)],
)
def test_the_drama_escalator(before, climax, die, after):
    assert oracle.ask_of_the_plot(TABLES, "", Drama(value=before, climax=climax), ScriptedDice(die))[1].value == after


def test_the_known_facts_are_where_the_original_has_them():
    facts = story.roll_facts(TABLES, 7, ScriptedDice(4, 12, 5, 6, 6, 3, 6, 8, 8, 1, 8, 8, 12, 7)).facts
    assert [" ".join(fact) for fact in facts] == [
        "Hear Background", "Scent Woody", "Think Apply", "Think Observe", "Time Stop", "Time Old", "Description Small",
    ]  # fmt: skip


def test_a_scene_has_four_facts_a_foe_from_outside_the_party_and_a_question():
    scene = story.deal_scene(STARTER, ScriptedDice(*[1] * 8, 12, 1))
    assert (len(scene.facts), scene.foe, scene.question) == (4, "kiln-drake", TABLES.plot_questions[0])
    assert story.deal_scene(Content(), ScriptedDice(*[1] * 9)).foe == ""


def test_markdown_keeps_the_users_text_as_text():
    journal = [Entry(topic="oracle", question="<b>?", result="Yes"), Entry(day=2, note="# a *b*\n1. c\n\n- d")]
    assert as_markdown("T", journal) == (
        "# T\n\n## Day 1\n\n> **Oracle** \\<b\\>?  \n> **Yes**\n\n## Day 2\n\n\\# a \\*b\\*  \n1\\. c\n\n\\- d\n"
    )
