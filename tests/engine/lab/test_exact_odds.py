"""The Lab's odds against icepool's, which rulebook_odds works out from the rulebook alone."""

import random
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d3

from dicebeast.battle.dice import ScriptedDice
from dicebeast.battle.play import Play
from dicebeast.battle.state import FLEE, PROCEED, Action
from dicebeast.dice.sources import StreamDice
from dicebeast.lab.chances import action_odds, threat_odds
from dicebeast.systems import SYSTEMS
from dicebeast.systems.same.sheets import SameItem, SameTrainer
from helpers.battles.starters import random_step, starter_battle
from helpers.rules import abs12, coin, energy, fakemon, same
from helpers.rules import rulebook_odds as book
from helpers.rules.rulebook_odds import fractions
from helpers.rules.same import use


def odds(table, action, target=None):
    return action_odds(table.rules, table.state, action, target)


@given(
    power=st.integers(10, 250),
    accuracy=st.sampled_from([None, 30, 55, 75, 100]),
    strikes=st.sampled_from(["single", "double", "barrage"]),
    stats=st.tuples(*[st.integers(-7, 12)] * 3),
    preset=st.sampled_from(["as-written", "table"]),
    types=st.sampled_from([(("Normal",), 0), (("Grass",), 1), (("Grass", "Bug"), 2), (("Water",), -1)]),
)
def test_same(power, accuracy, strikes, stats, preset, types):
    (attack, defence, hp), (types, steps) = stats, types
    move = same.move(power=power, accuracy=accuracy, strikes=strikes, type="Fire")
    home, away = same.beast(move, attack=attack), same.beast(move, defense=defence, hp=hp, types=types)
    base = power // 10 - 8 + (10 + 4 * steps if preset == "table" else 0)
    penalty = max(0, 8 - accuracy // 10) if accuracy else 0
    expected = book.same_attack(base, attack, defence, 10 + hp, penalty, strikes, accuracy is None)
    assert odds(same.fight(home, away, preset), use()).hp_lost == fractions(expected)


@given(
    power=st.sampled_from([9, 35, 80, 250]),
    stats=st.tuples(*[st.integers(1, 120)] * 5),
    types=st.sampled_from([(("Normal",), 0), (("Grass", "Bug"), 1), (("Water",), -1)]),
    house=st.tuples(st.sampled_from([25, 50]), st.integers(0, 1), st.booleans()),
    keen=st.booleans(),
)
def test_energy(power, stats, types, house, keen):
    (attack, accuracy, speed, defence, hp), (types, half), (share, least, multiply) = stats, types, house
    move = energy.move(power=power, type="Fire", high_critical=keen)
    home = energy.beast(move, attack=attack, accuracy=accuracy)
    away = energy.beast(move, speed=speed, defense=defence, hp=hp, types=types)
    options = {"defense_share": share, "minimum_damage": least, "crit_stacking": "multiply" if multiply else "add"}
    expected = book.energy_attack(attack, power, accuracy, speed, defence, hp * 5 // 2, half, *house, keen)
    assert odds(energy.fight(home, away, options=options), use()).hp_lost == fractions(expected)


@given(
    dice=st.integers(1, 5), guard=st.integers(1, 5), biome=st.sampled_from(["Grass", "City", "Wood"]), six=st.booleans()
)
def test_fakemon(dice, guard, biome, six):
    table = fakemon.fight(fakemon.beast(special=5), fakemon.beast(biome, special=guard), sixes_count=six)
    expected = book.fakemon_move(dice, guard, 13 + guard, True, {"Grass": 2, "City": 0.5, "Wood": 1}[biome], six)
    assert odds(table, fakemon.use(fakemon.SPECIAL, dice)).hp_lost == fractions(expected)


@given(
    attacker=st.sampled_from([("Fighter", 3), ("Thief", 4), ("Healer", 6), ("Magic User", None)]),
    levels=st.tuples(st.integers(1, 12), st.integers(1, 12)),
    rounding=st.sampled_from(["up", "down"]),
    dealt=st.sampled_from(["roll", "margin"]),
)
def test_abs12(attacker, levels, rounding, dealt):
    (description, divisor), (ours, theirs) = attacker, levels
    home, away = abs12.character(description, ours), abs12.character("Fighter", theirs)
    table = abs12.fight([home], [away], damage_rounding=rounding, damage_dealt=dealt)
    expected = book.abs12_attack(ours + 1, divisor, theirs + 5, theirs + 3, rounding, dealt)
    assert odds(table, abs12.attack()).hp_lost == fractions(expected)


@pytest.mark.parametrize("edge", range(-4, 5))
def test_coin(edge):
    table = coin.duel(coin.fighter(edge), coin.fighter(0))
    assert odds(table, coin.EXCHANGE).hp_lost == fractions(book.coin_exchange(edge))


def test_what_a_button_shows():
    move = same.move(type="Fire")
    table = same.fight(same.beast(move), same.beast(move, types=("Grass",), hp=-2), "table")
    shown, one_use = odds(table, use()), book.same_attack(14, 0, 0, 8)
    assert (shown.hit, shown.damage_range, shown.effectiveness) == (Fraction(3, 5), (1, 8), "Super effective")
    assert shown.knockout == fractions(one_use)[8]
    assert shown.knockout_in_three == fractions(3 @ one_use >= 8)[True]
    assert shown.capture is None


def test_three_uses_count_the_dice_lost_on_the_way():
    table = fakemon.fight(fakemon.beast(attack=1), fakemon.beast(defense=1))
    table[1].hp = 12
    shown = odds(table, fakemon.use())
    assert shown.knockout_in_three == Fraction(1, 6**3)  # three fives
    assert shown.spent == {"Normal dice": {0: Fraction(5, 6), 1: Fraction(1, 6)}}
    table[1].hp = 1
    # A 2 to 5 at once, or after one or two 1s: a 6 loses the only die.
    assert odds(table, fakemon.use()).knockout_in_three == Fraction(4, 6) * (1 + Fraction(1, 6) + Fraction(1, 36))


def test_the_rulebooks_balls():
    ball = SameItem(id="ball", name="Ball", ball_power=15)
    trainer = SameTrainer(name="Wren", points={"accuracy": 2}, bag={"ball": 1})
    wild = same.beast(same.move(), sp_attack=1, attack=-4, speed=-4, sp_defense=-2, defense=-4)
    table = same.fight(same.beast(same.move()), wild, items=[ball], trainers=(trainer, None))
    table[1].hp = 3
    assert odds(table, Action("ball", 0, "ball", 1)).capture == Fraction(847, 5000)
    table = fakemon.fight(fakemon.beast(), fakemon.beast(), bag={"fake-ball": 1})
    table[1].hp = 6
    assert odds(table, fakemon.item("fake-ball", 1)).capture == Fraction(7, 12)


def test_a_move_on_six_foes_is_worked_out_for_each():
    move = same.move(aim="all foes")
    foes = [same.beast(move, defense=n) for n in range(6)]
    table = same.fight(same.beast(move), foes, "table", active=(1, 6))
    assert table.rules.reach(table.state, use()) == [1, 2, 3, 4, 5, 6]
    for foe in range(1, 7):
        assert odds(table, use(), foe).hp_lost == fractions(book.same_attack(10, 0, foe - 1, 10))


def test_huge_handfuls_are_worked_out_or_declined():
    def strike(attack, power, hp, strikes="single"):
        move = energy.move(power=power, accuracy=None, strikes=strikes)
        return odds(energy.fight(energy.beast(move, attack=attack), energy.beast(move, hp=hp)), use())

    assert strike(400, 250, 999).hp_lost[1100] == Fraction(19, 20) * fractions(100 @ d3)[100]
    assert strike(999, 667, 40, "barrage").knockout == 1  # 1,998 d3
    assert strike(999, 999, 40, "barrage") is None


def test_a_sealed_stance_is_not_read():
    move = energy.move()
    table = energy.fight(energy.beast(move), energy.beast(move))
    before = odds(table, use(actor=1, target=0))
    table.play(use()._replace(stance="All out"))
    assert table.state.orders and odds(table, use(actor=1, target=0)) == before


@pytest.mark.parametrize("system_id", SYSTEMS)
def test_every_action_sums_to_one_and_changes_nothing(system_id):
    battle, rng = starter_battle(system_id), random.Random(1)
    for _ in range(25):
        state, before = battle.state, battle.state.copy()
        legal = battle.rules.legal(state, battle.turn) if battle.turn else []
        for action in rng.sample(legal, min(3, len(legal))):
            if shown := action_odds(battle.rules, state, action):
                assert all(sum(d.values()) == 1 for d in (shown.hp_lost, shown.hp_gained, *shown.spent.values()))
                assert shown.knockout <= shown.knockout_in_three <= 1
            else:
                assert action.verb in (FLEE, "send")
        assert state == before
        if not state.outcome:
            random_step(battle, rng)


@pytest.mark.parametrize("system_id", SYSTEMS)
def test_sampling_agrees(system_id):
    battle = starter_battle(system_id)
    while not battle.turn:
        random_step(battle, random.Random(1))
    rules, state, dice, samples = battle.rules, battle.state, StreamDice(random.Random(1).random), 3000
    tried = {action: action_odds(rules, state, action) for action in rules.legal(state, battle.turn)[:4]}
    action = max((action for action in tried if tried[action]), key=lambda action: tried[action].mean_damage)
    seen = Counter()
    for _ in range(samples):
        play = Play(state.copy(), dice, alone=True)
        rules.round.take_turn(play, action)
        seen[state.fighters[action.target].hp - play.state.fighters[action.target].hp] += 1
    assert len(seen) > 1 and seen.keys() <= tried[action].hp_lost.keys()
    for hp, chance in tried[action].hp_lost.items():
        assert abs(seen[hp] / samples - chance) <= 4 * (chance * (1 - chance) / samples) ** 0.5


def test_a_reaction_shows_the_chance_of_the_attack_that_it_answers():
    # It hits on an 8, and has spent its last energy on the move. A dodge raises the guard by 4.
    attacker = energy.beast(energy.move(), speed=14, sheet={"spent": {"energy": 98}})
    table = energy.fight(attacker, energy.beast(energy.move()), switches={"home reactions": False})
    rules, state = table.rules, table.state.copy()
    assert threat_odds(rules, state, Action("dodge", 1)) is None
    play = Play(state, ScriptedDice())
    for action in (Action("move", 0, "Hit", 1), Action("move", 1, "Hit", 0), PROCEED, PROCEED):
        rules.apply(play, action)
    before = state.copy()
    stand, dodge = (threat_odds(rules, state, Action(verb, 1)) for verb in ("stand", "react"))
    assert (stand.hit, dodge.hit) == (Fraction(13, 20), Fraction(9, 20))
    assert state == before
