import pytest

from dicebeast.battle.rulings import EndFight, GoNext, SetCondition, SetHp, SetModifier, SkipTurn
from dicebeast.battle.state import Action, Outcome
from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Species
from helpers.rules.coin import COIN, EXCHANGE, coins, duel, fighter


def mark(condition, amount=1):
    return SetCondition(0, condition, turns=amount)


@pytest.mark.parametrize("ending", [Action("flee", 0), EndFight(winner=0)])
@pytest.mark.parametrize(("flip", "poisoned"), [("H", False), ("T", True)])
def test_venom_is_flipped_for_after_the_fight(ending, flip, poisoned):
    battle = duel(fighter(), fighter(venomous=True))
    battle.play(EXCHANGE, dice=coins("H TT T HHH HHH"))
    battle.play(ending, dice=coins(flip))
    assert ("poison" in battle[0].conditions, "poison" in battle[1].conditions) == (poisoned, False)


def test_wounds_carry_over_until_a_rest():
    creature, species = fighter()
    battle = duel((creature, species), fighter())
    battle.play(EXCHANGE, mark("poison"), dice=coins("T HT T HTT H"))
    after = creature.changed(**battle.rules.carried(battle[0]))
    again = duel((after, species), fighter())
    assert (again[0].hp, again.view.cards[0].body) == (3, battle.view.cards[0].body)
    facts = dict(COIN.builder.creature_sheet(Content([species]), after, None).facts)
    assert (facts["Rating"], facts["Condition"]) == ("−1", "Poisoned and useless left arm")
    assert COIN.builder.rest(after) == creature


def test_death_survives_a_rest_but_not_the_gm():
    creature, species = fighter()
    battle = duel((creature, species), fighter())
    battle.play(mark("dead"))
    rested = COIN.builder.rest(creature.changed(**battle.rules.carried(battle[0])))
    assert duel((rested, species), fighter()).state.outcome == Outcome(1, "knockout")
    assert COIN.builder.creature_sheet(Content([species]), rested, None).upgrades[0].result == creature


def test_a_wound_that_the_gm_marks_or_clears_takes_its_effects_with_it():
    battle = duel(fighter(), fighter())
    battle.play(mark("heavy wound to the left arm"))
    assert (battle[0].hp, "useless left arm" in battle[0].conditions) == (3, True)
    battle.play(mark("heavy wound to the left arm", 0))
    assert (battle[0].hp, battle[0].conditions) == (5, {})


@pytest.mark.parametrize(
    ("ruling", "hp"),
    [(mark("deadly wound to the head", 0), 5), (mark("dead", 0), 2), (SetHp(0, hp=1), 1)],
)
def test_the_gm_takes_back_a_death_and_the_duel_goes_on(ruling, hp):
    battle = duel(fighter(), fighter())
    battle.play(EXCHANGE, dice=coins("T TT T HHH"))
    battle.play(ruling)
    assert (battle[0].hp, "dead" in battle[0].conditions, battle.turn.actor) == (hp, False, 0)


@pytest.mark.parametrize(
    ("ruling", "flips", "hp"),
    [
        (GoNext(1), "HT T HHH", (3, 5)),
        (SkipTurn(1, skip=True), "TT HHH", (5, 4)),
        (SetModifier(0, modifier=2), "T H TT H HHH", (5, 4)),
    ],
)
def test_the_gms_marks_last_one_exchange(ruling, flips, hp):
    battle = duel(fighter(), fighter())
    battle.play(ruling, EXCHANGE, dice=coins(flips))
    assert (battle[0].hp, battle[1].hp) == hp
    assert not {"first", "skip", "modifier"} & {*battle[0].marks, *battle[1].marks}


def test_the_eight_starter_fighters_can_be_made_at_any_skill():
    starter = load_library(COIN, "starter")
    made = [COIN.make_creature(starter, species, 4) for species in starter.all(Species)]
    assert [COIN.builder.creature_sheet(starter, c, None).rows[1].cells[-1] for c in made] == ["4"] * 8
