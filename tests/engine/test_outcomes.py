"""What the GM's rulings do to a battle that is over."""

import pytest

from dicebeast.battle.events import Kind
from dicebeast.battle.rulings import Arrive, EndFight, GrantCapture, Remove, SetCondition, SetHp, SetSwitch, SetTag
from dicebeast.battle.state import AWAY, FLEE, HOME, NOBODY, Action, Outcome
from dicebeast.between_battles.recap import players_recap
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.systems import SYSTEMS
from dicebeast.systems.fakemon.battlefield import WATER
from helpers.battles.starters import starter_battle
from helpers.rules import fakemon, same


def set_hp(battle, side, hp):
    for fighter in battle.state.fighters:
        if fighter.side == side and fighter.hp != hp:
            battle.take(SetHp(fighter.id, hp=hp))


def revive_one(battle, side):
    battle.take(SetHp(next(f.id for f in battle.state.fighters if f.side == side), hp=3))


def announced(battle):
    return [event.amount for event in battle.step.events if event.kind is Kind.END]


@pytest.fixture(params=SYSTEMS)
def won(request):
    battle = starter_battle(request.param)
    set_hp(battle, AWAY, 0)
    assert battle.state.outcome == Outcome(HOME, "knockout")
    return battle


@pytest.mark.parametrize("revived", [HOME, AWAY])
def test_felling_the_winner_is_a_draw_until_one_side_is_revived(won, revived):
    set_hp(won, HOME, 0)
    assert (won.state.outcome, announced(won)) == (Outcome(NOBODY, "knockout"), [NOBODY])
    revive_one(won, revived)
    assert (won.state.outcome, announced(won)) == (Outcome(revived, "knockout"), [revived])
    revive_one(won, 1 - revived)
    assert (won.state.outcome, won.step.events[-1].text) == (None, "The battle goes on")


def test_a_ruling_that_leaves_the_winner_standing_announces_nothing(won):
    won.take(SetHp(0, hp=1))
    assert (won.state.outcome, announced(won)) == (Outcome(HOME, "knockout"), [])


def test_removing_the_winners_is_a_draw_and_their_return_a_victory(won):
    for fighter in won.state.fighters:
        if fighter.side == HOME:
            won.take(Remove(fighter.id))
    assert won.state.outcome.winner == NOBODY
    won.take(Arrive(0, onto_field=True))
    assert won.state.outcome.winner == HOME


def test_a_double_knockout_is_won_by_the_side_that_is_revived():
    blast = same.move(power=250, effects=[{"effect": "self-knockout"}])
    table = same.fight(same.beast(blast, speed=1), same.beast())
    table.play(same.use(), same.idle(), dice=(20, 1))
    table.play(SetHp(1, hp=3))
    assert table.state.outcome == Outcome(AWAY, "knockout")


def test_a_captor_that_falls_has_not_won():
    table = same.fight(same.beast(), same.beast())
    table.play(GrantCapture(1, team=0), SetHp(1, hp=3))
    assert table.state.outcome == Outcome(HOME, "capture")
    table.play(SetHp(0, hp=0))
    assert table.state.outcome.winner == NOBODY


@pytest.mark.parametrize("ending", [Action(FLEE, 0), EndFight(winner=AWAY)])
def test_a_flight_and_the_gms_verdict_stand(ending):
    battle = starter_battle("same")
    outcome = battle.take(ending).state.outcome
    set_hp(battle, AWAY, 0)
    assert battle.state.outcome == outcome and outcome.winner == AWAY


@pytest.mark.parametrize(
    ("ruling", "outcome"),
    [
        (SetTag(0, "Bored", on=True), Outcome(NOBODY, "stalemate")),
        (SetHp(0, hp=0), Outcome(AWAY, "knockout")),
        (GrantCapture(1, team=0), Outcome(HOME, "capture")),
        (SetCondition(0, "poison", turns=1), None),
    ],
)
def test_a_stalemate_lasts_only_while_both_stand_and_nobody_can_be_hurt(ruling, outcome):
    table = same.fight(same.beast(speed=1), same.beast())
    table.play(same.idle(0), same.idle(1))
    table.play(ruling)
    assert table.state.outcome == outcome


def test_history_and_the_recap_name_the_new_winner(make_campaign):
    campaign = make_campaign()
    battle = campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE))
    set_hp(battle, AWAY, 0)
    set_hp(battle, HOME, 0)
    revive_one(battle, AWAY)
    assert (campaign.battles.summaries()[0].winner, campaign.battles.victors()) == (AWAY, {battle.id: "Rival Tamsin"})
    assert "Victory for Rival Tamsin after 1 round." in players_recap(battle)


def test_a_switch_that_lets_a_move_work_ends_a_stalemate():
    table = fakemon.fight(fakemon.beast("Water"), fakemon.beast("Rock"), **{WATER.key: False})
    table[0].meters["normal"] = 0
    table[1].meters = dict.fromkeys(table[1].meters, 0)
    table.play(same.idle(0), same.idle(1))
    assert table.state.outcome == Outcome(NOBODY, "stalemate")
    table.play(SetSwitch(WATER.key, on=True))
    assert table.state.outcome is None
