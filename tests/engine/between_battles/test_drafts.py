import pytest

from dicebeast.battle.rulings import EndFight, GrantCapture, SetHp
from dicebeast.between_battles.aftermath import Aftermath
from dicebeast.between_battles.draft import Draft
from dicebeast.campaign.edits import Edit
from dicebeast.systems import SYSTEMS
from helpers.battles.finished import fought


def opened(campaign, battle):
    aftermath = Aftermath(campaign, battle)
    draft = Draft(campaign, aftermath)
    draft.restore()
    return aftermath, draft


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_draft_gives_the_same_edit_later_and_is_no_edit_itself(make_campaign, system):
    campaign = make_campaign(system)
    aftermath, draft = opened(campaign, battle := fought(campaign, steps=15))
    untouched = aftermath.edit()
    aftermath.creature_results[0].fighter.hp = 0 if aftermath.creature_results[0].fighter.hp else 1
    aftermath.creature_results[0].award += 3
    aftermath.creature_results[-1].carry = False
    draft.keep()
    assert opened(campaign, battle)[0].edit() == aftermath.edit() != untouched
    assert campaign.undo_label is None


def test_another_ending_keeps_the_rewards_and_only_the_wounds_that_still_fit(make_campaign):
    campaign = make_campaign()
    aftermath, draft = opened(campaign, battle := fought(campaign, GrantCapture(3, team=0)))
    first, second, _, catch, *_ = aftermath.creature_results
    first.fighter.hp, first.award, second.fighter.hp, catch.goes_to, aftermath.trainer_results[0].money = (
        5,
        2,
        4,
        "box",
        90,
    )
    draft.keep()
    battle.go_to(0)
    battle.take(SetHp(0, hp=1))
    battle.take(EndFight(winner=0))
    aftermath, _ = opened(campaign, battle)
    first, second, _, catch, *_ = aftermath.creature_results
    assert (first.fighter.hp, first.award, second.fighter.hp, aftermath.trainer_results[0].money) == (1, 2, 4, 90)
    assert catch.goes_to == "released"
    assert "ended differently" in aftermath.notices[-1]


def test_leave_to_overwrite_wounds_does_not_extend_to_newer_ones(make_campaign):
    campaign = make_campaign()
    battle = fought(campaign)
    campaign.apply(Edit("Hurt", [battle.setup.creature(0).changed(damage=1)]))
    aftermath, draft = opened(campaign, battle)
    aftermath.creature_results[0].carry = True
    draft.keep()
    assert opened(campaign, battle)[0].creature_results[0].carry
    campaign.apply(Edit("Hurt", [battle.setup.creature(0).changed(damage=2)]))
    assert not opened(campaign, battle)[0].creature_results[0].carry


def test_items_used_are_kept_within_what_the_bag_holds_now(make_campaign):
    campaign = make_campaign()
    battle = fought(campaign)
    trainer = battle.setup.trainer(0)
    item = next(iter(trainer.bag))
    battle.state.bags[0][item] -= 1
    campaign.apply(Edit("Buy", [trainer.changed(bag={item: 5})]))
    aftermath, draft = opened(campaign, battle)
    aftermath.trainer_results[0].used[item] = 4
    draft.keep()
    campaign.apply(Edit("Sell", [trainer.changed(bag={item: 2})]))
    assert opened(campaign, battle)[0].trainer_results[0].used == {item: 2}


def test_a_garbled_draft_leaves_the_proposal(make_campaign):
    campaign = make_campaign()
    battle = fought(campaign, steps=10)
    campaign.set_note(f"aftermath {battle.id}", '{"fates": {"0": 7')
    assert opened(campaign, battle)[0].edit() == Aftermath(campaign, battle).edit()
