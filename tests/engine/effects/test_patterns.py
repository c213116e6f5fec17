"""The rulebook's examples, and one effect of each hard kind at the table. SAME's dice are accuracy, then soak."""

from fractions import Fraction

import pytest

from dicebeast.battle.state import FIELD, SEND, Action, Area
from dicebeast.lab.chances import action_odds
from helpers.rules.effects import fight, idle, lost, mon, use

FIERY = "ember", "raindance", "sunnyday"  # a battle holds only the weather that someone can bring


def with_weather(table, weather):
    table.state.areas[FIELD] = Area(FIELD, {weather: 5})
    return table


@pytest.mark.parametrize(("weather", "item", "hp"), [("", "", 3), ("rain", "", 1), ("sun", "Charcoal", 4)])
def test_the_rulebooks_ember(weather, item, hp):
    table = fight(mon("charmander", *FIERY, held_item=item), mon("bulbasaur"))
    (with_weather(table, weather) if weather else table).play(use("ember"), idle(), dice=[12, 9, 20])
    assert lost(table, 1) == hp


def test_the_working_names_each_multiplier():
    table = with_weather(fight(mon("charmander", *FIERY, held_item="Charcoal"), mon("bulbasaur")), "sun")
    table.play(use("ember"), idle(), dice=[12, 9, 20])
    assert "Damage 6 base − 2 SAt + 4 bonus + 4 type + 2 Sun + 1 Charcoal = 15" in table.log


def test_energy_multiplies_the_factor_and_rounds_once():
    # Sp. Attack 30 and power 40 give 12 + 1d3. 14 × 1.5 × 1.5 × 1.2 is 37.8, and a quarter of Sp. Defense 32 is 8.
    home, away = mon("charmander", *FIERY, rules="energy", held_item="Charcoal"), mon("bulbasaur", rules="energy")
    table = with_weather(fight(home, away, rules="energy"), "sun")
    table.play(use("ember"), idle(), dice=[15, 2, 20])
    assert lost(table, 1) == 29


@pytest.mark.parametrize(("preset", "hp"), [("adventure", 4), ("table", 3)])
def test_leftovers_heals_1_of_8_where_held_items_act(preset, hp):
    table = fight(mon("ivysaur", held_item="Leftovers", damage=5), mon("pikachu"), preset=preset)
    table.play(idle(0), idle())
    assert (table[0].hp, table[0].max_hp) == (hp, 8)


def test_stealth_rock_takes_4_from_a_charizard_of_9():
    table = fight(mon("onix", "stealthrock"), [mon("pikachu"), mon("charizard")])
    table.play(use("stealthrock"), idle())
    assert [chip.label for chip in table.view.side_effects[1]] == ["Stealth Rock"]
    table.play(use("stealthrock"), Action("switch", 1, target=2))
    assert (table[2].hp, table[2].max_hp) == (5, 9)
    assert "Charizard loses 4 HP: Stealth Rock" in table.log


def test_a_sandstorm_spares_rock_and_lasts_five_rounds():
    table = fight(mon("onix", "sandstorm", "splash"), mon("snorlax"), preset="table")
    table.play(use("sandstorm", target=0), idle())
    assert [(chip.label, chip.left) for chip in table.view.field] == [("Sandstorm", 4)]
    for _ in range(5):
        table.play(use("splash", target=0), idle())
    assert (lost(table, 0), lost(table, 1), table.view.field, table.state.areas) == (0, 5, (), {})


def test_one_weather_replaces_another():
    table = fight(mon("pikachu", "raindance"), mon("snorlax", "sunnyday"))
    table.play(use("raindance", target=0), use("sunnyday", 1, 1))
    assert table.state.areas[FIELD].conditions == {"sun": 4}


@pytest.mark.parametrize(("die", "hp"), [(18, 4), (20, 9)])
def test_reflect_takes_4_off_a_physical_hit_that_is_not_critical(die, hp):
    # 6 + 3 Atk + 7 bonus − 4 is 12; or 6 + 3 + 8 + 4 critical is 21. The soak is 8 − 4.
    table = fight(mon("snorlax", "tackle"), mon("wailord", "reflect"))
    table.play(use("tackle"), use("reflect", 1, 1), dice=[die, 8])
    assert lost(table, 1) == hp


def test_leech_seed_drains_for_whoever_stands_in_the_sowers_place():
    table = fight([mon("bulbasaur", "leechseed"), mon("ivysaur", damage=5)], mon("snorlax"))
    table.play(use("leechseed", target=2), idle(2), dice=[15])
    table.play(Action("switch", 0, target=1), idle(2))
    assert (lost(table, 2), lost(table, 1)) == (4, 3)


@pytest.mark.parametrize(("immunities", "conditions"), [(True, {}), (False, {"leechseed": 1})])
def test_grass_is_immune_to_seeds_only_with_the_games_immunities(immunities, conditions):
    table = fight(mon("pikachu", "leechseed"), mon("bulbasaur"), game_immunities=immunities)
    table.play(use("leechseed"), idle(), dice=[15])
    assert table[1].conditions == conditions


def test_a_substitute_takes_hits_and_their_side_effects_until_it_breaks():
    table = fight(mon("wailord", "substitute", "splash"), mon("caterpie", "nuzzle", "tailwhip"))
    table.play(use("substitute", target=0), use("tailwhip", 1, 0), dice=[15])
    assert (lost(table, 0), table[0].buffs) == (4, {})
    table.play(use("splash", target=0), use("nuzzle", 1, 0), dice=[5, 20])
    assert (lost(table, 0), table[0].conditions, table[0].details["substitute"].amount) == (4, {"substitute": 1}, 3)
    table.play(use("splash", target=0), use("nuzzle", 1, 0), dice=[19, 1])
    assert (lost(table, 0), table[0].conditions) == (4, {})


def test_whirlwind_brings_in_a_teammate_by_a_die():
    table = fight(mon("pidgey", "whirlwind"), [mon("pikachu"), mon("onix"), mon("snorlax")])
    table.play(use("whirlwind"), idle(), dice=[10, 2])
    assert [fighter.place for fighter in table.state.fighters] == ["active", "bench", "bench", "active"]


def test_after_u_turn_its_trainer_picks_who_takes_the_next_blow():
    table = fight([mon("scyther", "uturn"), mon("onix"), mon("pikachu")], mon("snorlax", "growl"))
    table.play(use("uturn", target=3), use("growl", 3, 0), dice=[5, 20])
    assert table.rules.legal(table.state, table.turn) == [Action(SEND, 1), Action(SEND, 2)]
    table.play(Action(SEND, 2), dice=[15])
    assert (table[0].place, table[2].buffs, table.state.round) == ("bench", {"attack": -1}, 2)


@pytest.mark.parametrize(("move", "dice", "returned"), [("tackle", [12, 12, 10], 4), ("swift", [5, 20], 0)])
def test_counter_returns_double_a_physical_hit(move, dice, returned):
    table = fight(mon("wobbuffet", "counter"), mon("snorlax", move))
    # 6 + 3 Atk + 4 bonus is 13, against a soak of 12 − 3.
    table.play(use("counter"), use(move, 1, 0), dice=dice)
    assert lost(table, 1) == returned


@pytest.mark.parametrize(("rules", "hp"), [("same", 4), ("energy", 40)])
def test_dragon_rage_takes_fixed_hp(rules, hp):
    table = fight(mon("dratini", "dragonrage", rules=rules), mon("snorlax", rules=rules), rules=rules)
    table.play(use("dragonrage"), idle(), dice=[15])
    assert lost(table, 1) == hp


def test_encore_holds_the_target_to_its_last_move_at_once():
    table = fight(mon("pikachu", "encore", "splash"), mon("snorlax", "growl", "tackle"))
    table.play(use("splash", target=0), use("growl", 1, 0), dice=[15])
    table.play(use("encore"), use("tackle", 1, 0), dice=[15, 15])
    assert (table[0].buffs, lost(table, 0), table[1].conditions) == ({"attack": -2}, 0, {"encore": 2})
    assert table.rules.why_not(table.state, use("tackle", 1, 0)) == "Encore prevents it."


def test_sturdy_holds_on_and_then_a_berry_heals():
    table = fight(mon("starmie", "surf"), mon("onix", ability="sturdy", held_item="Sitrus Berry"))
    assert table.view.cards[1].ability.gm_only
    odds = action_odds(table.rules, table.state, use("surf"))
    assert (max(odds.hp_lost), odds.knockout, odds.hit) == (4, 0, Fraction(4, 5))
    table.play(use("surf"), idle(), dice=[19, 1])
    assert (table[1].hp, table[1].max_hp) == (2, 5)
    assert {"Onix holds on: Sturdy", "Onix regains 1 HP: Sitrus Berry"} <= set(table.log)
    assert (table.view.cards[1].ability.gm_only, table.view.cards[1].item) == (False, None)


def test_intimidate_has_acted_when_the_battle_opens():
    table = fight(mon("gyarados", ability="Intimidate"), [mon("onix"), mon("pikachu")], active=(1, 2))
    assert [fighter.buffs for fighter in table.state.fighters] == [{}, {"attack": -1}, {"attack": -1}]


def test_levitate_is_an_immunity():
    table = fight(mon("diglett", "earthquake"), mon("koffing", ability="Levitate"))
    assert action_odds(table.rules, table.state, use("earthquake")).effectiveness == "Immune"
    table.play(use("earthquake"), idle(), dice=[15])
    assert (lost(table, 1), "Koffing is not affected: Levitate" in table.log) == (0, True)


def test_a_choice_band_adds_2_and_locks_the_move_until_a_switch():
    table = fight([mon("snorlax", "tackle", "growl", held_item="Choice Band"), mon("onix")], mon("wailord"))
    table.play(use("tackle", target=2), idle(2), dice=[12, 9])  # 6 + 3 + 4 + 2 against 9 − 4
    assert lost(table, 2) == 5
    assert table.rules.why_not(table.state, use("growl", target=2))
    table.play(Action("switch", 0, target=1), idle(2), Action("switch", 1, target=0), idle(2))
    assert not table.rules.why_not(table.state, use("growl", target=2))


def test_one_creature_a_side_mega_evolves_with_its_types_stats_and_ability():
    team = [mon("charizard", held_item="Charizardite X") for _ in range(2)]
    table = fight(team, mon("snorlax"))
    table.play(idle(0), idle(2))
    card = table.view.cards[0]
    assert (card.types, card.ability.label, dict(card.stats)["Atk"]) == (("Fire", "Dragon"), "Tough Claws", "+5")
    table.play(Action("switch", 0, target=1), idle(2), idle(1), idle(2))
    assert table.view.cards[1].types == ("Fire", "Flying")


@pytest.mark.parametrize(("immunities", "dice", "hp"), [(True, [], 8), (False, [20], 0)])
def test_a_one_hit_knockout_fails_on_a_higher_level(immunities, dice, hp):
    table = fight(mon("diglett", "fissure"), mon("ivysaur", level=2), game_immunities=immunities)
    table.play(use("fissure"), idle(), dice=dice)
    assert table[1].hp == hp
