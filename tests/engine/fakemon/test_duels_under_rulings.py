"""Both one-a-side systems, played at random while the GM rules at any moment."""

import random

import pytest

from dicebeast.battle import computer
from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.dice import PlayDice
from dicebeast.battle.menu import choices
from dicebeast.battle.ruling_actions import ruling_of
from dicebeast.battle.state import PROCEED, Action
from dicebeast.battle.step import opening_step, take_step
from dicebeast.battle.views import view_of
from dicebeast.content.encounter import Encounter
from dicebeast.content.library import load_library
from dicebeast.errors import IllegalAction
from dicebeast.systems import load_system


def starter_rules(system_id):
    system = load_system(system_id)
    content = load_library(system, "starter")
    return [system.rules(build_setup(system, content, encounter)) for encounter in content.all(Encounter)]


def any_ruling(luck, rules, state):
    target, flag = luck.choice(state.fighters), luck.randrange(2)
    rulings = [
        ("gm hp", "", luck.randrange(8)),
        ("gm meter", luck.choice(["normal", "special"]), luck.randrange(3)),
        ("gm condition", luck.choice(list(rules.conditions)), luck.randrange(4)),
        ("gm condition", luck.choice(list(target.conditions or rules.conditions)), 0),
        ("gm modifier", "", luck.randint(-5, 5)),
        ("gm switch", luck.choice(["water", "room_to_fly"]), flag),
        *((verb, "", flag) for verb in ("gm next", "gm skip", "gm arrive", "gm remove", "gm capture")),
    ]
    verb, what, amount = luck.choice(rulings)
    return Action(verb, what=what, target=target.id, amount=amount)


def play_out(rules, seed, level="random", meddling=0.0):
    luck, state = random.Random(seed), opening_step(rules).state
    for step in range(1000):
        turn = rules.turn(state)
        if luck.random() < meddling:
            action = any_ruling(luck, rules, state)
        elif state.outcome:
            break
        else:
            assert turn is None or any(choice.legal() for choice in choices(rules, state, turn))
            action = computer.choose(rules, state, turn, level, f"{seed}/{step}") if turn else PROCEED
        try:
            state = take_step(rules, state, action, PlayDice(f"{seed}/{step}")).state
        except IllegalAction:
            assert ruling_of(action)
        assert len(state.active(0)) <= 1 and len(state.active(1)) <= 1
        for card in view_of(rules, state).cards:
            assert 0 <= card.hp <= card.max_hp and all(0 <= m.value <= m.maximum for m in card.meters)
    return state


@pytest.mark.parametrize("system_id", ["fakemon", "coin"])
@pytest.mark.parametrize(("level", "meddling", "battles"), [("random", 0, 5), ("random", 0.4, 25), ("greedy", 0, 2)])
def test_the_starter_battles_end_and_carry_over(system_id, level, meddling, battles):
    for rules in starter_rules(system_id):
        for seed in range(battles):
            state = play_out(rules, seed, level, meddling)
            assert state.outcome
            for fighter in state.fighters:
                sheet = rules.setup.creature(fighter.id).changed(**rules.carried(fighter))
                assert sheet.damage == fighter.max_hp - fighter.hp
