import pytest

from dicebeast.videogame import effects as fx
from helpers.rules.same import beast, fight, idle, move, status, use


def suffering(condition, turns=1, **modifiers):
    return fight(beast(move(power=140), sheet={"conditions": {condition: turns}}, **modifiers), beast(speed=-5))


def test_burn_takes_four_atk_and_two_hp_a_move():
    table = suffering("burn")
    table.play(use(), idle(), dice=(9, 1))
    assert (table[0].hp, table[1].hp) == (8, 9)


@pytest.mark.parametrize(("dice", "hp"), [((2,), 10), ((3, 9, 2), 8)])
def test_paralysis_stops_it_on_even(dice, hp):
    table = suffering("paralysis")
    table.play(use(), idle(), dice=dice)
    assert (
        table[1].hp,
        table.rules.roster.stat(table.rules.roster.effects.glance(table.state), table[0], "speed"),
    ) == (hp, -4)


@pytest.mark.parametrize(("condition", "hp"), [("poison", [8, 6, 4]), ("bad poison", [9, 7, 4])])
def test_poison_ticks_each_round(condition, hp):
    table = suffering(condition)
    for expected in hp:
        table.play(use(), idle(), dice=(1,))
        assert table[0].hp == expected


@pytest.mark.parametrize("condition", ["sleep", "freeze"])
def test_it_cannot_act_for_2d3_of_its_own_turns(condition):
    table = fight(beast(status("Lull", fx.Inflict(condition=condition)), speed=1), beast(move(power=120)))
    orders = use("Lull"), use("Hit", 1, 0)
    table.play(*orders, dice=(9, 1, 2))
    table.play(*orders, dice=(1,))
    table.play(*orders, dice=(1,))
    assert table[1].conditions == {}
    table.play(*orders, dice=(1, 9, 2))
    assert table[0].hp == 9


@pytest.mark.parametrize(("die", "hp"), [(13, 10), (14, 0)])
def test_sleep_knocks_out_with_penalty_five(die, hp):
    lull = status("Lull", fx.Inflict(condition="sleep"))
    table = fight(beast(lull), beast(), options={"sleep_knocks_out": True})
    table.try_out(use("Lull"), (die,))
    assert (table[1].hp, table[1].conditions) == (hp, {})


@pytest.mark.parametrize(
    ("dice", "hp"), [((1, 1, 9, 2), (8, 10)), ((2, 2, 9, 2), (10, 8)), ((4,), (7, 10)), ((5, 9, 2), (10, 8))]
)
def test_confusion(dice, hp):
    table = suffering("confusion", 2)
    table.play(use(), idle(), dice=dice)
    assert (table[0].hp, table[1].hp, table[0].conditions) == (*hp, {"confusion": 1})


def test_one_major_condition_at_a_time_and_confusion_beside_it():
    curse = status("Curse", *(fx.Inflict(condition=c) for c in ("burn", "poison", "confusion")))
    table = fight(beast(curse), beast())
    table.try_out(use("Curse"), (9, 2, 2))
    assert table[1].conditions == {"burn": 1, "confusion": 4}


def test_a_condition_gained_on_its_own_turn_counts_from_the_next():
    nap = status("Nap", fx.Inflict(condition="sleep", who="user"), aim="the user")
    table = fight(beast(nap), beast())
    table.try_out(use("Nap", 0, 0), (1, 1))
    assert table[0].conditions == {"sleep": 2}


def test_a_creatures_own_sleep_replaces_its_poison():
    nap = status("Nap", fx.Inflict(condition="sleep", who="user"), aim="the user")
    table = fight(beast(nap, sheet={"conditions": {"poison": 1}}), beast())
    table.try_out(use("Nap", 0, 0), (1, 2))
    assert table[0].conditions == {"sleep": 3}


def test_a_status_moves_button_says_what_it_would_come_to():
    toxin = status("Toxin", fx.Inflict(condition="poison"))
    harden = status("Harden", fx.StatStages(stats=("defense",), stages=1))
    table = fight(beast(toxin, harden), beast())

    def chips(name):
        return [chip.label for chip in table.rules.label(table.state, use(name)).chips]

    assert (chips("Toxin"), chips("Harden")) == (["Normal"], ["Normal", "Def +2"])
    table[1].conditions["burn"] = 1
    assert chips("Toxin") == ["Normal", "Already burned"]
