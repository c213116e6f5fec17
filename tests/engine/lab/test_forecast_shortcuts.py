"""Forecasts and odds leave out what cannot matter. They must still equal a run of every roll on the whole position."""

import random
from collections import Counter

import pytest

from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.computer.forecast import Forecaster
from dicebeast.battle.odds import odds_of
from dicebeast.battle.play import Play
from dicebeast.battle.state import ACTIVE
from dicebeast.battle.step import opening_step
from dicebeast.content.collection import Content
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.library import load_library
from dicebeast.dice.exact import TypicalRolls
from dicebeast.systems import load_system

CONDITIONS = ("burn", "poison", "paralysis", "freeze", "confusion")


def attacks(system_id, count):
    """Moves of the starter teams, between two at full HP with random buffs and conditions."""
    system, luck = load_system(system_id), random.Random(1)
    content = Content([*load_library(system, "starter"), system.options("table")])
    rules = system.rules(build_setup(system, content, content.get(Encounter, FIRST_BATTLE)))
    switches = opening_step(rules).state.switches
    forecaster = Forecaster(rules, switches)
    for _ in range(count):
        state = rules.opening()
        pair = [luck.choice([each for each in state.fighters if each.side == side]) for side in luck.sample((0, 1), 2)]
        for fighter in pair:
            fighter.place = ACTIVE
            fighter.buffs = {stat: luck.choice((-1, 1)) for stat in luck.sample(sorted(rules.buffs), 3)}
            fighter.conditions = dict.fromkeys(luck.sample(CONDITIONS, luck.randrange(2)), 2)
        options = rules.decisions.options(state, pair[0])
        plain = [a for a in options if a.verb == "move" and a.target == pair[1].id and rules.appraisal.is_plain(a)]
        yield rules, forecaster, state, luck.choice(plain)


def in_full(rules, forecaster, state, action):
    """The chance of each loss of HP, and of each pair of postures afterwards."""

    def run(dice):
        play = Play(state.copy(), dice, alone=True)
        rules.round.take_turn(play, action)
        return play.state

    losses, postures = Counter(), Counter()
    for after, ways, out_of in TypicalRolls().every_way(run):
        losses[state.fighters[action.target].hp - after.fighters[action.target].hp] += ways / out_of
        pair = tuple(forecaster.posture(after, after.fighters[each]) for each in (action.actor, action.target))
        postures[pair] += ways / out_of
    return losses, postures


@pytest.mark.parametrize("system_id", ["same", "energy"])
def test_a_forecast_equals_a_run_of_every_roll(system_id):
    for rules, forecaster, state, action in attacks(system_id, 40):
        before = tuple(forecaster.posture(state, state.fighters[each]) for each in (action.actor, action.target))
        losses, postures = in_full(rules, forecaster, state, action)
        whole = forecaster.blow_now(state, action, *before)
        assert dict(whole.losses) == pytest.approx(dict(losses))
        assert forecaster.damage_of(action, *before).damage == pytest.approx(sum(n * p for n, p in losses.items()))
        likely = {pair: chance for pair, chance in postures.items() if pair != before and chance > 0.07}
        assert {(us, it): chance for us, it, chance in whole.aftereffects} == pytest.approx(likely)


@pytest.mark.parametrize("system_id", ["same", "energy"])
def test_the_odds_of_hp_are_the_same_without_the_side_effects(system_id):
    def hp(play):
        return tuple(fighter.hp for fighter in play.state.fighters)

    for rules, _, state, action in attacks(system_id, 20):
        assert odds_of(rules.round, state, action, hp, hp_only=True) == odds_of(rules.round, state, action, hp)
