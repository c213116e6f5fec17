"""Conditions and house rules that a GM makes, in every system."""

import pytest

from dicebeast import Campaign, Edit, Encounter, Lineup, Team, load_system
from dicebeast.battle.audience import audience_of
from dicebeast.battle.dice import RollNeeded
from dicebeast.battle.state import PROCEED
from dicebeast.content.records import Creature
from dicebeast.content.references import users
from dicebeast.dice.rolls import Roll
from dicebeast.effects.amounts import Points, ShareOf
from dicebeast.effects.outcomes.conditions import EndThis, Inflict
from dicebeast.effects.outcomes.hp import LoseHp
from dicebeast.effects.outcomes.modifiers import Multiply
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.outcomes.turns import LoseTurn, SwitchOut, UseMove
from dicebeast.effects.records import Ability, Condition, HouseRule
from dicebeast.effects.tests.event import ByChance
from dicebeast.effects.tests.move import MoveType, Natural
from dicebeast.lab.chances import action_odds
from dicebeast.systems import SYSTEMS
from dicebeast.videogame.standard_conditions import standard_conditions
from helpers.rules import abs12, energy, same
from helpers.rules.effects import idle, lost, use
from helpers.rules.patterns import when

FROSTBITE = Condition(
    name="Frostbite",
    rules=[
        when("ends the round", LoseHp(amount=ShareOf(share="1/8"))),
        when("always", Multiply(what="sp_attack", by=0.5)),
        when("is hit", MoveType(types=["Fire"]), EndThis()),
    ],
)
LOOPS = "These effects keep setting each other off, so they stop after 12 links"


def house_rule(*rules):
    return HouseRule(name="Ours", rules=rules)


def test_frostbite_says_what_it_does():
    assert FROSTBITE.sentence() == (
        "When it ends the round: it loses 1/8 of its maximum HP. At all times: Sp. Attack is halved. "
        "After it is hit, if the move is Fire type: this ends."
    )


def test_frostbite_bites_each_round_weakens_and_is_ended_by_fire():
    chill, warm = same.status("Chill", Inflict(condition=FROSTBITE.id)), same.status("Warm", StatStages(), type="Fire")
    beam = same.move("Beam", category="special")
    table = same.fight(same.beast(chill, warm, speed=1), same.beast(beam, hp=6), items=[FROSTBITE])
    # The beam is 0 + 6 bonus − 4 against a soak of 1.
    table.play(use("Chill"), use("Beam", 1, 0), dice=[15, 20, 1])
    assert (lost(table, 0), lost(table, 1), table.log[-2]) == (1, 2, "Beast 2 loses 2 HP: Frostbite")
    table.play(use("Warm"), use("Beam", 1, 0), dice=[15, 20, 1])
    assert (lost(table, 0), lost(table, 1), table[1].conditions) == (1 + 3, 2, {})


@pytest.mark.parametrize(("die", "hp"), [(19, 2), (20, 5)])
def test_a_natural_20_doubles_damage_in_same(die, hp):
    rule = house_rule(when("strikes", Natural(), Multiply(by=2)))
    table = same.fight(same.beast(same.move(), speed=1), same.beast(), items=[rule])
    table.play(use("Hit"), idle(), dice=[die, 1])
    assert lost(table, 1) == hp


def test_odds_follow_the_natural_die_in_energy():
    rule = house_rule(when("strikes", Natural(), Multiply(by=2)))
    table = energy.fight(energy.beast(energy.move()), energy.beast(), items=[rule])
    odds = action_odds(table.rules, table.state, use("Hit"))
    assert {hp: 20 * chance for hp, chance in odds.hp_lost.items()} == {0: 7, 9: 12, 27: 1}


def test_a_natural_12_doubles_damage_in_abs12():
    rule = house_rule(when("strikes", Natural(least=12, most=12), Multiply(by=2)))
    table = abs12.fight([abs12.character("fighter")], [abs12.character("fighter", pl=5)], [rule])
    odds = action_odds(table.rules, table.state, abs12.attack())
    assert set(odds.hp_lost) - {0, 1, 2, 3, 4} == {6, 8}


@pytest.mark.parametrize("rules", SYSTEMS)
def test_house_rules_and_conditions_act_in_every_system_and_survive_the_file(rules, tmp_path):
    system = load_system(rules)
    dazed = system.models["condition"](name="Dazed", duration=1, rules=[when("starts its turn", LoseTurn())])
    fumes = house_rule(
        when("enters", Inflict(condition=dazed.id, who="it")), when("ends the round", LoseHp(amount=Points()))
    )
    with Campaign.create(tmp_path / "a.dicebeast", system) as campaign:
        campaign.apply(Edit("Add", [dazed, fumes]))
        battle = campaign.battles.start(campaign.get(Encounter, "first-battle"), seed="1")
        leads = [fighter.id for fighter in battle.state.fighters if fighter.place == "active"]
        while battle.state.round == 1 and not battle.state.outcome:
            battle.take(battle.rules.legal(battle.state, battle.turn)[0] if battle.turn else PROCEED)
        steps = battle.store.steps(0, battle.length)
        assert campaign.battles.open(battle.id).store.steps(0, battle.length) == steps
    log = [event.sentence(battle.view.names) for step in steps for event in step.events]
    assert sum(line.endswith("loses its turn: Dazed") for line in log) == len(leads)
    assert {battle.state.fighters[n].max_hp - battle.state.fighters[n].hp for n in leads} == {1}
    assert not any(fighter.conditions for fighter in battle.state.fighters)


def test_an_edited_standard_condition_takes_the_place_of_the_built_in_one():
    poison = next(each for each in standard_conditions() if each.id == "poison")
    harsher = poison.changed(rules=[when("ends the round", LoseHp(amount=Points(points="5")))])
    table = same.fight(same.beast(same.status("Sting", Inflict()), speed=1), same.beast(), items=[harsher])
    table.play(use("Sting"), idle(), dice=[15])
    assert lost(table, 1) == 5


def test_effects_that_set_each_other_off_stop_and_the_battle_goes_on():
    rule = house_rule(when("has lost HP", LoseHp(amount=Points()), LoseHp(amount=Points())))
    table = energy.fight(energy.beast(energy.move(), speed=11), energy.beast(), items=[rule])
    table.play(use("Hit"), idle(), dice=[10])
    assert (table.log.count(LOOPS), table.state.round) == (1, 2)
    assert 9 + 12 <= lost(table, 1) <= 9 + 24


def test_a_move_that_calls_itself_stops():
    echo = same.move("Echo", power=0, category="status", aim="the user", rules=[when("hits", UseMove(moves=["Echo"]))])
    table = same.fight(same.beast(echo, speed=1), same.beast())
    table.play(use("Echo", target=0), idle())
    assert (table.log.count(LOOPS), table.state.round) == (1, 2)


def test_switches_that_bring_on_switches_stop():
    rule = house_rule(when("enters", SwitchOut(forced=True)))
    table = same.fight([same.beast(), same.beast()], same.beast(), items=[rule])
    table.play()
    assert (table.log.count(LOOPS), table.turn.actor) == (1, 0)


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "a.dicebeast", same.SAME, same.SAME.options("adventure")) as made:
        yield made


def duel(campaign, ability):
    home, away = (creature.changed(ability="") for creature in campaign.all(Creature)[:2])
    campaign.apply(Edit("Add", [ability, home, away.changed(ability=ability.name)]))
    sides = (Lineup(teams=[Team(creatures=[each.id])]) for each in (home, away))
    return campaign.battles.start(Encounter(name="Duel", home=next(sides), away=next(sides)), seed="1")


def test_an_ability_that_rolls_as_it_enters_waits_for_dice_and_is_secret_until_it_acts(campaign):
    glare = Ability(name="Glare", rules=[when("enters", ByChance(chance=50), StatStages(who="foes"))])
    battle = duel(campaign, glare)
    assert (battle.turn, audience_of(battle, battle.step).view.cards[1].ability) == (None, None)
    battle.set_controls(real_dice=(True, True))
    with pytest.raises(RollNeeded) as needed:
        battle.take(PROCEED)
    battle.take(PROCEED, given=[Roll(needed.value.request, (10,))])
    assert battle.state.fighters[0].buffs == {"attack": -1}
    assert audience_of(battle, battle.step).view.cards[1].ability.label == "Glare"


def test_a_creature_follows_its_renamed_ability(campaign):
    glare = Ability(name="Glare")
    duel(campaign, glare)
    campaign.apply(Edit("Rename", [glare.changed(name="Stare")]))
    assert campaign.all(Creature)[1].ability == "Stare"


def test_deleting_a_standard_condition_only_resets_it(campaign):
    burn = campaign.get(Condition, "burn")
    campaign.apply(Edit("Change", [burn.changed(label="Singed")]))
    assert users(campaign, [burn]) == []
    campaign.apply(Edit("Delete", delete=[burn]))
    assert campaign.get(Condition, "burn") == burn
