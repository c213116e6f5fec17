import pytest

from dicebeast.battle.build_setup import with_creatures
from dicebeast.battle.rulings import Arrive, EndFight, GrantCapture, SetHp
from dicebeast.between_battles.aftermath import Aftermath
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import FIRST_BATTLE, Encounter, Lineup, Recruit, Team
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.errors import DicebeastError
from dicebeast.systems import SYSTEMS
from helpers.battles.finished import fought

HURT_THE_LEAD = SetHp(0, hp=1)


def against(campaign, team):
    return campaign.get(Encounter, FIRST_BATTLE).changed(away=Lineup(teams=(team,)))


def everything(campaign):
    return {(record.kind, record.id): record for record in campaign}


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_next_battle_starts_where_this_one_ended_once_and_undoably(make_campaign, system):
    campaign = make_campaign(system)
    before, battle = everything(campaign), fought(campaign, HURT_THE_LEAD, steps=20)
    aftermath = Aftermath(campaign, battle)
    campaign.apply(aftermath.edit())
    following = campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE))
    assert aftermath.creature_results
    for result in aftermath.creature_results:
        assert following.state.fighters[result.fighter.id].hp == battle.state.fighters[result.fighter.id].hp
    with pytest.raises(DicebeastError, match="already"):
        aftermath.edit()
    campaign.undo()
    assert everything(campaign) == before


def test_a_stolen_creature_changes_trainer(make_campaign):
    campaign = make_campaign()
    battle = fought(campaign, GrantCapture(3, team=0))
    campaign.apply(Aftermath(campaign, battle).edit())
    thief, victim = (campaign.get(Trainer, team.trainer) for team in battle.setup.teams)
    stolen = battle.setup.creature(3).id
    assert thief.party[-1] == stolen
    assert stolen not in victim.party + victim.box


def test_catches_fill_the_party_and_then_the_box(make_campaign):
    campaign = make_campaign()
    herd = Team(recruits=(Recruit(species=campaign.all(Species)[0].id, strength=4),) * 5)
    catches = (GrantCapture(n, team=0) for n in range(3, 7))
    battle, known = fought(campaign, *catches, encounter=against(campaign, herd)), len(campaign.all(Creature))
    campaign.apply(Aftermath(campaign, battle).edit())
    trainer = campaign.get(Trainer, battle.setup.teams[0].trainer)
    assert len(trainer.party) == 6
    assert trainer.box[-1] == battle.setup.creature(6).id
    assert campaign.get(Creature, trainer.box[-1]).level == 4
    assert len(campaign.all(Creature)) == known + 4


def test_edits_made_meanwhile_are_named_and_kept(make_campaign):
    campaign = make_campaign()
    battle = fought(campaign, HURT_THE_LEAD, SetHp(1, hp=1))
    first, second, third = (battle.setup.creature(n) for n in range(3))
    campaign.apply(Edit("Meanwhile", [first.changed(damage=2), second.changed(name="Bubbles")], [third]))
    aftermath = Aftermath(campaign, battle)
    assert "has fought" in aftermath.creature_results[0].notices[0]
    assert "edited" in aftermath.creature_results[1].notices[0]
    assert f"{third.name} has been deleted" in aftermath.notices[0]
    campaign.apply(aftermath.edit())
    assert campaign.get(Creature, first.id).damage == 2
    assert campaign.get(Creature, second.id) == second.changed(name="Bubbles", damage=battle.rules.max_hp(1) - 1)
    assert campaign.find(Creature, third.id) is None


def test_an_unsettled_battle_with_the_same_creatures_is_named(make_campaign):
    campaign = make_campaign()
    battle = fought(campaign)
    fought(campaign, encounter=campaign.get(Encounter, FIRST_BATTLE).changed(name="Return match"))
    assert "also fought in “Return match”" in Aftermath(campaign, battle).notices[0]


def test_items_used_come_out_of_the_bag_as_it_is_now(make_campaign):
    campaign = make_campaign()
    battle = fought(campaign)
    trainer = battle.setup.trainer(0)
    item = next(iter(trainer.bag))
    battle.state.bags[0][item] -= 1
    campaign.apply(Edit("Shopping", [trainer.changed(bag={item: 10}, money=5)]))
    aftermath = Aftermath(campaign, battle)
    aftermath.trainer_results[0].money = 100
    campaign.apply(aftermath.edit())
    assert campaign.get(Trainer, trainer.id) == trainer.changed(bag={item: 9}, money=105)


def test_a_creature_on_both_sides_carries_over_once(make_campaign):
    campaign = make_campaign()
    mirror = against(campaign, campaign.get(Encounter, FIRST_BATTLE).home.teams[0])
    aftermath = Aftermath(campaign, fought(campaign, HURT_THE_LEAD, encounter=mirror))
    [lead] = [record for record in aftermath.edit().put if isinstance(record, Creature)]
    assert lead.damage == aftermath.battle.rules.max_hp(0) - 1
    aftermath.creature_results[3].carry = True
    with pytest.raises(DicebeastError, match="only one"):
        aftermath.edit()


def test_an_arrival_that_was_undone_has_no_part(make_campaign):
    campaign = make_campaign()
    battle = campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE))
    undone, arrived = [c for c in campaign.all(Creature) if not battle.setup.content.find(Creature, c.id)][:2]
    battle.take(Arrive(7, onto_field=False), setup=with_creatures(battle.setup, campaign, 1, [undone, arrived]))
    battle.take(EndFight(winner=0))
    assert [result.sheet for result in Aftermath(campaign, battle).creature_results[6:]] == [arrived]
