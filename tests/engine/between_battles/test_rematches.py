"""A battle's copies are never mistaken for the campaign's creatures, and a rematch can field today's teams."""

import pytest

from dicebeast.battle.rulings import EndFight, GrantCapture, SetHp
from dicebeast.between_battles.aftermath import Aftermath
from dicebeast.between_battles.rematch import Rematch
from dicebeast.between_battles.rest import rested
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import FIRST_BATTLE, Encounter, Lineup, Recruit, Team
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.content.teams import moved, trainer_of
from dicebeast.systems import SYSTEMS
from helpers.battles.finished import fought

FOE = 3  # after a party of three
CATCH, KNOCK_OUT = GrantCapture(FOE, team=0), SetHp(FOE, hp=0)


@pytest.fixture
def campaign(make_campaign):
    return make_campaign()


def meeting(campaign, foe="wild"):
    """The first battle, against one made for the fight, one of the campaign's strays, or the rival."""
    encounter, species = campaign.get(Encounter, FIRST_BATTLE), campaign.all(Species)[-1]
    if foe == "rival":
        return encounter
    team = Team(recruits=(Recruit(species=species.id),))
    if foe == "stray":
        campaign.apply(Edit("Add", [stray := campaign.system.make_creature(campaign, species)]))
        team = Team(creatures=(stray.id,))
    return encounter.changed(away=Lineup(teams=(team,)))


def settle(campaign, battle, *rulings):
    for ruling in rulings:
        battle.take(ruling)
    if not battle.state.outcome:
        battle.take(EndFight(winner=0))
    aftermath = Aftermath(campaign, battle)
    campaign.apply(aftermath.edit())
    return aftermath


def player(campaign):
    return campaign.get(Trainer, campaign.get(Encounter, FIRST_BATTLE).home.teams[0].trainer)


def names(battle, side):
    return [battle.setup.entrants[fighter.id].name for fighter in battle.state.fighters if fighter.side == side]


@pytest.mark.parametrize("foe", ["wild", "stray", "rival"])
def test_knocking_out_a_catch_in_a_rematch_leaves_the_players_own_alone(campaign, foe):
    settle(campaign, battle := fought(campaign, CATCH, encounter=meeting(campaign, foe)))
    catch = campaign.get(Creature, player(campaign).party[-1])
    assert (catch.species, catch.damage) == (battle.setup.species(FOE).id, 0)
    settle(campaign, campaign.battles.open(campaign.battles.rematch(battle).id), KNOCK_OUT)
    assert campaign.get(Creature, catch.id) == catch


def test_a_catch_that_its_old_encounter_still_lists_is_not_wounded_by_it(campaign):
    encounter = meeting(campaign, "stray")
    settle(campaign, fought(campaign, CATCH, encounter=encounter))
    catch = campaign.get(Creature, player(campaign).party[-1])
    campaign.apply(Edit("Box", moved(campaign, catch.id, player(campaign), "box")))
    settle(campaign, fought(campaign, KNOCK_OUT, encounter=encounter))
    assert campaign.get(Creature, catch.id) == catch


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_catching_it_twice_makes_two_creatures(campaign, order):
    battle = fought(campaign, CATCH, encounter=meeting(campaign))
    (rematch := campaign.battles.rematch(battle)).take(CATCH)
    earlier, later = ((battle, rematch)[n] for n in order)
    settle(campaign, earlier)
    first = campaign.get(Creature, player(campaign).party[-1]).changed(name="Knot", level=9)
    campaign.apply(Edit("Train", [first]))
    assert "makes a second one" in settle(campaign, later).creature_results[FOE].notices[0]
    kept, second = (campaign.get(Creature, each) for each in player(campaign).party[3:])
    assert (kept, second.name, second.level) == (first, battle.setup.species(FOE).name, 1)


@pytest.mark.parametrize(("change", "said"), [("traded", "did not fight for them"), ("evolved", "has become")])
def test_wounds_wait_for_the_gm_if_the_creature_is_no_longer_the_one_that_fought(campaign, change, said):
    battle = fought(campaign, SetHp(0, hp=0))
    lead = battle.setup.creature(0)
    into = campaign.get(Species, battle.setup.species(0).evolutions[0].species)
    traded = moved(campaign, lead.id, battle.setup.trainer(1), "box")
    campaign.apply(
        Edit(change, traded if change == "traded" else [campaign.system.builder.evolve(campaign, lead, into)])
    )
    before = campaign.get(Creature, lead.id), trainer_of(campaign, lead.id)
    assert said in settle(campaign, battle).creature_results[0].notices[0]
    assert (campaign.get(Creature, lead.id), trainer_of(campaign, lead.id)) == before


def test_a_catch_takes_the_name_that_its_species_has_now(campaign):
    battle = fought(campaign, CATCH, encounter=meeting(campaign))
    campaign.apply(Edit("Rename", [battle.setup.species(FOE).changed(name="Vineball")]))
    settle(campaign, battle)
    assert campaign.get(Creature, player(campaign).party[-1]).name == "Vineball"


@pytest.mark.parametrize("system", SYSTEMS)
def test_notes_and_money_are_no_difference_and_todays_teams_are_then_the_same(make_campaign, system):
    campaign = make_campaign(system)
    battle = fought(campaign)
    trainer = battle.setup.trainer(0)
    noted = [battle.setup.creature(0).changed(notes="Shy"), battle.setup.species(0).changed(notes="Rare")]
    campaign.apply(Edit("Meanwhile", [*noted, *([trainer.changed(money=77)] if trainer else [])]))
    rematch = Rematch(campaign, battle)
    assert (rematch.differences(), rematch.obstacle()) == ([], "")
    assert rematch.start().state == battle.store.step(0).state


@pytest.mark.parametrize("foe", ["wild", "stray"])
def test_todays_teams_have_the_evolution_and_the_catch_and_keep_the_secrets(campaign, foe):
    battle = fought(campaign, CATCH, encounter=meeting(campaign, foe))
    battle.set_controls(disguises={FOE: "A shadow"}, players=("person", "greedy"))
    lead, wild = battle.setup.creature(0), battle.setup.species(FOE).name
    into = campaign.get(Species, battle.setup.species(0).evolutions[0].species)
    settle(campaign, battle)
    campaign.apply(Edit("Evolve", [campaign.system.builder.evolve(campaign, lead, into)]))
    rematch = Rematch(campaign, battle)
    assert rematch.differences() == [f"New in Ranger Wren's team: {wild}.", f"{lead.name} has become {into.name}."]
    today = rematch.start()
    assert (names(today, 0), names(today, 1)) == ([into.name, *names(battle, 0)[1:], wild], [f"{wild} 2"])
    assert (today.controls.disguises, today.controls.players) == ({4: "A shadow"}, ("person", "greedy"))
    settle(campaign, today, SetHp(3, hp=1), SetHp(4, hp=0))
    assert campaign.get(Creature, player(campaign).party[-1]).damage == today.rules.max_hp(3) - 1


def test_those_who_stayed_behind_stay_behind_and_the_deleted_are_gone(campaign):
    trainer = player(campaign)
    pair = Lineup(teams=(Team(trainer=trainer.id, whole_party=False, creatures=trainer.party[:2]),))
    battle = fought(campaign, encounter=meeting(campaign).changed(home=pair))
    first = battle.setup.creature(0)
    campaign.apply(Edit("Release", [trainer.changed(party=trainer.party[1:], bag={})], [first]))
    rematch = Rematch(campaign, battle)
    assert rematch.differences() == [
        f"No longer in Ranger Wren's team: {first.name}.",
        "Ranger Wren's bag has changed.",
    ]
    today = rematch.start()
    assert (names(today, 0), today.state.bags[0]) == (names(battle, 0)[1:], {})


def test_a_beaten_team_cannot_fight_until_it_has_rested_nor_an_empty_one_at_all(campaign):
    settle(campaign, battle := fought(campaign, *(SetHp(n, hp=0) for n in (3, 4, 5))))
    rematch = Rematch(campaign, battle)
    assert rematch.obstacle() == "Nobody is able to fight for Rival Tamsin today."
    assert rematch.obstacle(rested(campaign.system, rematch.creatures())) == ""
    campaign.apply(Edit("Empty", [battle.setup.trainer(1).changed(party=())]))
    assert Rematch(campaign, battle).obstacle() == "Nobody is left to fight for Rival Tamsin today."


def test_real_dice_stay_with_their_trainer_when_an_earlier_team_drops_out(campaign):
    campaign.apply(Edit("Add", [stray := campaign.system.make_creature(campaign, campaign.all(Species)[0])]))
    encounter = campaign.get(Encounter, FIRST_BATTLE)
    home = Lineup(teams=(Team(creatures=(stray.id,)), *encounter.home.teams))
    battle = campaign.battles.start(encounter.changed(home=home))
    battle.set_controls(team_dice={1: True})
    campaign.apply(Edit("Delete", delete=[stray]))
    again = Rematch(campaign, battle).start()
    assert again.setup.trainer(0) == player(campaign)
    assert [again.rolls_real_dice(team) for team in range(len(again.setup.teams))] == [True, False]
