import random

import pytest

from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.build_setup import build_setup, with_creatures
from dicebeast.battle.events import Kind
from dicebeast.battle.state import NOBODY, PROCEED
from dicebeast.content.encounter import Encounter
from dicebeast.errors import IllegalAction
from dicebeast.systems.abs12.sheets import Condition, Description
from helpers.rules.abs12 import ABS12, STARTER, attack, character, fight, ruling, wait


def test_initiative_is_d12_plus_pl_plus_speed_once_a_battle():
    battle = fight(["Fighter", "Thief"], [character("Fighter", 0)])
    battle.play(dice=[5, 4, 11])  # 5 + 1 + 5, 4 + 1 + 6, 11 + 0 + 1
    assert battle.view.order == ((2,), (0, 1))
    battle.play(wait(2), wait(0), wait(1))
    assert (battle.state.round, battle.turn.actor, battle.view.order) == (2, 2, ((2,), (0, 1)))


def test_tied_characters_can_kill_each_other():
    battle = fight(["Fighter"], ["Fighter"])
    battle.play(attack(), dice=[5, 5])
    battle.play(attack(1, 0), dice=[9, 12, 1, 9, 12, 1])
    assert battle.state.outcome.winner == NOBODY
    assert [battle.rules.earned(fighter) for fighter in battle.state.fighters] == [1, 1]


def test_a_fumble_gives_no_advantage_to_a_simultaneous_blow():
    battle = fight(["Fighter"], ["Fighter"])
    battle.play(attack(), attack(1, 0), dice=[5, 5, 1, 9, 1, 1])
    assert battle[0].hp == 3
    battle.play(attack(1, 0), dice=[9, 2, 1, 1, 12])  # it is still down while it gets up
    assert (battle[0].hp, battle[0].conditions) == (2, {})


def test_a_choice_is_made_again_if_its_target_is_removed():
    battle = fight(["Fighter"], ["Fighter", "Healer"])
    battle.play(attack(0, 2), ruling("gm remove", 2), dice=[5, 5, 1])
    assert battle.turn.actor == 0


def test_the_gm_skips_and_reorders_turns():
    battle = fight(["Fighter"], ["Fighter", "Fighter"])
    battle.play(ruling("gm next", 2), dice=[9, 5, 1])
    battle.play(ruling("gm skip", 0), wait(2))
    assert battle.turn.actor == 1
    battle.play(ruling("gm next", 2), wait(1))
    assert (battle.state.round, battle.turn.actor) == (2, 2)
    battle.play(wait(2), wait(0), wait(1))
    assert battle.turn.actor == 0


def test_a_gms_condition_changes_rolls_and_wears_off():
    curse = Condition(name="Curse", icon="☠", duration=2, attack=3, defence=-2, damage=1, life=-1)
    battle = fight(["Fighter"], ["Fighter"], [curse])
    battle.play(ruling("gm condition", 0, curse.id, 2), dice=[9, 1])
    assert battle.view.cards[0].chips[0].label == "☠ Curse"
    assert ("Defence", "4") in battle.view.cards[0].stats
    battle.play(attack(), wait(1), dice=[2, 1, 1])  # 2 + 2 + 1 + 3 against 1 + 6
    assert (battle[0].hp, battle[1].hp) == (3, 2)
    battle.play(wait(0))
    assert (battle[0].hp, battle[0].conditions) == (2, {})


def test_a_spectacular_blow_inflicts_the_descriptions_condition():
    battle = fight(["Cairn Warden"], ["Fighter"])
    battle.play(attack(), dice=[12, 1, 11, 1, 1])
    assert "Fighter cannot act" in battle.log
    assert (battle.turn.actor, battle[1].conditions) == (0, {})


def test_a_field_of_the_helpless_is_a_draw():
    stone = Condition(name="Stone", helpless=True)
    battle = fight(*([character("Fighter", conditions={stone.id: 1})] for _ in "ab"), [stone])
    battle.play(dice=[1, 2])
    assert battle.state.outcome.how == "stalemate"


def test_a_reserve_rolls_initiative_in_the_round_after_it_steps_in():
    battle = fight(["Fighter"], ["Magic User", "Thief"], active=(None, 1))
    battle.play(attack(), dice=[12, 1, 9, 12, 1, 12])
    assert battle.view.order == ((2,), (0,))


@pytest.mark.parametrize("encounter", STARTER.all(Encounter), ids=lambda encounter: encounter.name)
def test_the_computer_finishes_the_starter_encounters(encounter):
    battle = Battle(ABS12, build_setup(ABS12, STARTER, encounter), Controls(players=("greedy", "greedy"), seed="1"))
    while action := battle.automatic_action():
        battle.take(action)
    assert battle.state.outcome.how == "knockout"


def any_ruling(chance, battle):
    target = chance.randrange(len(battle.state.fighters))
    verb, what, amount = chance.choice([
        ("gm hp", "", chance.randrange(4)),
        ("gm buff", "range", chance.randint(-2, 4)),
        *[("gm condition", chance.choice(list(battle.rules.conditions)), chance.randrange(3))] * 3,
        ("gm modifier", "", chance.randint(-20, 20)),
        *((verb, "", chance.randrange(2)) for verb in ("gm next", "gm skip", "gm remove", "gm arrive")),
        ("gm capture", "", chance.randrange(2)),
    ])  # fmt: skip
    return ruling(verb, target, what, amount)


@pytest.mark.parametrize("seed", range(40))
def test_random_play_survives_any_ruling_at_any_moment(seed):
    chance = random.Random(seed)

    def stranger():
        return character(chance.choice(STARTER.all(Description)), chance.randrange(3))

    sides = ([stranger() for _ in range(4)] for _ in "ab")
    setup = fight(*sides, active=(chance.choice([None, 2]), None)).rules.setup
    battle = Battle(ABS12, setup, Controls(seed=str(seed)))
    while not battle.state.outcome:
        turn, luck = battle.turn, chance.random()
        if luck < 0.01:
            grown = with_creatures(battle.setup, STARTER, chance.randrange(2), [stranger()])
            battle.take(ruling("gm arrive", len(battle.state.fighters)), setup=grown)
        elif luck < 0.25:
            try:
                battle.take(any_ruling(chance, battle))
            except IllegalAction:
                continue
        else:
            battle.take(chance.choice(battle.rules.legal(battle.state, turn)[:-1]) if turn else PROCEED)
        view = battle.view
        assert all(0 <= card.hp <= card.max_hp for card in view.cards)
        assert all(view.cards[fighter].place == "active" for tied in view.order for fighter in tied)
        assert not any("against" in e.text for e in battle.step.events if e.kind != Kind.WORKING)
        assert battle.state.round < 200
