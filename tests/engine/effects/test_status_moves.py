"""The libraries' status moves, in both systems. Numbers follow the conversion table of the rules for effects."""

import random
from functools import partial

import pytest

from dicebeast.battle.dice import ShownStreamDice
from dicebeast.battle.state import ACTIVE, AWAY, FIELD, HOME, PROCEED, Action
from dicebeast.battle.step import take_step
from dicebeast.content.collection import Content
from dicebeast.effects.statuses import OtherMoves
from helpers.rules.status_moves import Table, library_records


@pytest.fixture(params=["same", "energy"])
def table(request):
    return partial(Table, request.param)


# A plain attack times so much: in SAME, 14 over the soak + round(4 log2 m), halved; in Energy, 9 m rounded down.
TIMES = {1: (7, 9), 2: (9, 18), 1.5: (8, 13), 1.3: (8, 11), 2 / 3: (6, 6), 0.5: (5, 4), 1 / 3: (4, 3)}


def hit(t, times=1):
    return t.either(*TIMES[times])


def share(t, parts):
    return t.either(24, 100) // parts


@pytest.mark.parametrize(
    ("setting", "attack", "times"),
    [
        ("raindance", "water", 1.5), ("raindance", "fire", 0.5), ("sunnyday", "fire", 1.5),
        ("electricterrain", "electric", 1.3), ("mistyterrain", "dragon", 0.5), ("mudsport", "electric", 1 / 3),
        ("charge", "electric", 2), ("tarshot", "fire", 2),
    ],
)  # fmt: skip
def test_moves_that_scale_later_attacks(table, setting, attack, times):
    t = table(f"{setting} {attack}", "")
    t.round(setting)
    assert t.round(attack) == [0, hit(t, times)]


def test_a_sandstorm_hurts_four_times_and_spares_rock(table):
    t = table("sandstorm", "Rock")
    losses = [t.round("sandstorm")] + [t.round() for _ in range(4)]
    assert losses == [[share(t, 16), 0]] * 4 + [[0, 0]]
    assert t.around(FIELD) == {}


def test_one_weather_replaces_another_and_changes_healing(table):
    t = table("raindance sunnyday synthesis", "")
    t.round("raindance")
    t[0].hp = 1
    assert t.round("synthesis")[0] == -share(t, 4)
    t.round("sunnyday")
    assert t.around(FIELD) == {"sun": 4}
    assert t.round("synthesis")[0] == -t.either(16, 66)


def test_reflect_halves_physical_attacks_on_its_side_for_five_rounds(table):
    t = table(["reflect", ""], "hit beam")
    assert t.round("reflect", "hit") == [hit(t, 0.5), 0, 0]
    assert t.round("splash", "beam") == [hit(t), 0, 0]
    assert t.round(1, "hit") == [0, hit(t, 0.5), 0]
    t.round(), t.round()
    assert t.round("splash", "hit") == [0, hit(t), 0]


def test_a_screen_over_two_takes_off_a_third(table):
    t = table(["reflect", ""], ["hit", ""], active=2)
    assert t.round("reflect", "splash", ("hit", 1)) == [0, hit(t, 2 / 3), 0, 0]


def test_hazards_meet_whoever_comes_in(table):
    t = table("stealthrock spikes defog", ["", "Fire Flying", "Steel"])
    for move in ("stealthrock", "spikes", "spikes"):
        t.round(move)
    assert t.round("splash", 2)[2] == share(t, 2)
    assert t.round("splash", 3)[3] == share(t, 16) + share(t, 6)
    t.round("defog")
    assert t.around(AWAY) == {}


def test_toxic_spikes_poison_until_a_poison_type_clears_them(table):
    t = table("toxicspikes", ["", "", "Poison"])
    t.round("toxicspikes"), t.round("toxicspikes"), t.round("splash", 2), t.round("splash", 3)
    assert (list(t[2].conditions), t[3].conditions, t.around(AWAY)) == (["bad poison"], {}, {})


def test_safeguard_and_mist_keep_out_only_what_others_do(table):
    t = table("safeguard mist shellsmash", "glare growl")
    t.round("safeguard", "glare"), t.round("mist", "growl")
    assert (t[0].conditions, t[0].buffs) == ({}, {})
    t.round("shellsmash")
    assert t[0].buffs["defense"] == -1


def test_mist_keeps_out_a_sticky_web(table):
    t = table(["mist", "", ""], "stickyweb")
    t.round("splash", "stickyweb"), t.round(1)
    assert t[1].buffs == {"speed": -1}
    t.round(0), t.round("mist"), t.round(2)
    assert t[2].buffs == {}


def test_leech_seed_feeds_whoever_stands_in_the_seeders_place(table):
    t = table(["leechseed", ""], "")
    t[1].hp = 1
    assert t.round("leechseed") == [0, 0, share(t, 8)]
    assert t.round(1) == [0, -share(t, 8), share(t, 8)]


@pytest.mark.parametrize(
    ("move", "type", "library", "immune"),
    [
        ("thunderwave", "Ground", "gen4", True), ("leechseed", "Grass", "gen4", True),
        ("stunspore", "Grass", "modern", True), ("stunspore", "Grass", "gen4", False),
        ("glare", "Electric", "modern", True), ("glare", "Electric", "gen4", False),
        ("meanlook", "Ghost", "modern", True), ("meanlook", "Ghost", "gen4", False),
    ],
)  # fmt: skip
@pytest.mark.parametrize("option", [True, False])
def test_the_games_immunities_follow_the_option(table, move, type, library, immune, option):
    t = table(type, move, library, game_immunities=option)
    t.round("splash", move)
    assert bool(t[0].conditions) != (immune and option)


def test_taunt_stops_a_move_already_chosen_and_lasts_three_turns(table):
    t = table("taunt", "swordsdance hit")
    t.round("taunt", "swordsdance")
    assert (t[1].buffs, t.refusal(1, "swordsdance")) == ({}, "Taunt prevents it.")
    t.round("splash", "hit"), t.round("splash", "hit")
    assert t.refusal(1, "swordsdance") is None


def test_gen4_taunt_rolls_its_rounds(table):
    t = table("taunt", "hit", "gen4")
    t.round("taunt", "hit", dice=[3])
    assert t[1].conditions == {"taunt": 4}


def test_encore_and_disable_go_by_the_last_move(table):
    t = table("encore", "harden hit")
    t.round("splash", "harden")
    assert t.round("encore", "hit") == [0, 0]
    assert (t[1].buffs, t.refusal(1, "hit")) == ({"defense": 2}, "Encore prevents it.")
    t = table("disable", "hit")
    t.round("disable", "hit")
    assert t[1].conditions == {}
    assert t.round("disable", "hit") == [0, 0]


def test_a_called_move_is_not_the_callers_last(table):
    t = table("hit disable", "copycat")
    t.round("hit", "copycat"), t.round("disable")
    assert t.refusal(1, "copycat") == "Disable prevents it."


@pytest.mark.parametrize(("move", "barred"), [("healblock", "recover"), ("gravity", "fly"), ("imprison", "hit")])
def test_moves_that_bar_others(table, move, barred):
    t = table(f"{move} hit", f"{barred} beam")
    t.round(move, "beam")
    assert t.refusal(1, barred) and not t.refusal(1, "beam")


def test_torment_spares_the_move_already_chosen(table):
    t = table("torment", "hit")
    t.round("splash", "hit")
    assert t.round("torment", "hit") == [hit(t), 0]
    assert t.refusal(1, "hit") == "Torment prevents it."


def test_mean_look_holds_until_its_user_leaves(table):
    t = table(["meanlook", ""], ["", ""])
    t.round("meanlook")
    assert t.refusal(2, 3)
    t.round(1)
    assert not t.refusal(2, 3)


def test_attract_needs_the_opposite_gender_and_takes_half_the_turns(table):
    t = table("attract", "hit")
    assert t.round("attract", "hit") == [hit(t), 0]
    t = table("attract", "hit", sheets={0: {"gender": "male"}, 1: {"gender": "female"}})
    assert t.round("attract", "hit", dice=[10]) == [0, 0]
    assert t.round("splash", "hit", dice=[11]) == [hit(t), 0]


def test_floating_and_being_brought_down(table):
    t = table("magnetrise", "ground gravity hit")
    assert t.round("magnetrise", "ground") == [0, 0]
    t = table("Flying hit", "ground gravity")
    t.round("hit", "gravity")
    assert t.round("hit", "ground")[0] == t.either(9, 9)  # accuracy times 5/3 is +6, which is 3 more damage in SAME


def test_gravity_brings_down_one_who_is_flying(table):
    t = table("fly hit", "gravity harden")
    t.round("fly", "gravity")
    assert t.refusal(0, "fly") == "Gravity prevents it."
    assert t.round("hit", "harden") == [0, 9]


def test_foresight_finds_a_ghost_through_its_evasion_but_not_its_defence(table):
    t = table("foresight hit", "Ghost doubleteam harden")
    t.round("foresight", "doubleteam"), t.round("splash", "harden")
    assert t.round("hit") == [0, t.either(6, 9)]


def movers(t):
    return "".join(line[0] for line in t.log if " uses " in line)


def test_trick_room_reverses_the_order_until_it_is_used_again(table):
    t = table("trickroom", "")
    t.round("trickroom"), t.round()
    assert movers(t) == "BA"
    t.round("trickroom"), t.round()
    assert movers(t) == "AB"


def test_after_you_and_quash(table):
    t = table(["afteryou hit", "quash"], ["", ""], active=2)
    t.round(("afteryou", 3))
    assert movers(t) == "ADBC"
    t.round(("afteryou", 1), ("quash", 2))
    assert movers(t) == "ABDC"


def test_wish_yawn_and_perish_song_come_later(table):
    t = table(["wish", ""], "yawn perishsong")
    t[1].hp = 1
    assert t.round("wish") == [0, 0, 0]
    assert t.round(1, "yawn") == [0, -share(t, 2), 0]
    t.round("splash", "perishsong", dice=[3, 3])
    assert t[1].conditions == {"sleep": 6, "perishsong": 3}
    t.round(), t.round()
    assert t[1].hp and t[2].hp
    t.round()
    assert not t[1].hp and not t[2].hp


def test_rest_sleeps_two_turns_and_sleep_talk_acts_meanwhile(table):
    t = table("rest sleeptalk hit", "")
    t.round("rest")
    assert t[0].conditions == {}
    t[0].hp = 1
    t.round("rest")
    assert (t.lost, t[0].conditions) == ([0, 0], {"sleep": 2})
    assert t.round("sleeptalk", dice=[2]) == [0, hit(t)]
    t.round()
    assert t[0].conditions == {}


def test_a_substitute_costs_a_quarter_and_takes_hits_and_status_moves(table):
    t = table("substitute", "glare hit")
    assert t.round("substitute", "glare") == [share(t, 4), 0]
    assert list(t[0].conditions) == ["substitute"]
    for _ in range(t.either(1, 3)):  # it has 6 or 25 HP
        assert t.round("splash", "hit") == [0, 0]
    assert t.round("splash", "hit") == [hit(t), 0]
    t[0].hp = share(t, 4)
    assert t.round("substitute") == [0, 0]


def test_shields_punish_contact_and_share_protects_limit(table):
    t = table("spikyshield kingsshield protect endure", "touch hit growl")
    assert t.round("spikyshield", "touch") == [0, share(t, 8)]
    assert t.round("protect", "hit") == [hit(t), 0]
    t.round("kingsshield", "growl")
    assert t[0].buffs == {"attack": -1}
    t.round()
    t[0].hp = 2
    t.round("endure", "hit")
    assert t[0].hp == 1
    t.round("endure", "hit")
    assert t[0].hp == 0


def test_moves_for_an_ally(table):
    t = table(["helpinghand healpulse acupressure followme wideguard", "hit"], ["hit sweep", ""], active=2)
    assert t.round("helpinghand", ("hit", 2)) == [0, 0, hit(t, 1.5), 0]
    assert t.round("followme", "splash", ("hit", 1)) == [hit(t), 0, 0, 0]
    assert t.round("wideguard", "splash", "sweep") == [0, 0, 0, 0]
    t[1].hp = 1
    assert t.round(("healpulse", 1)) == [0, -share(t, 2), 0, 0]
    t.round(("acupressure", 1), dice=[2])
    assert (t[0].buffs, t[1].buffs) == ({}, {"defense": 2})


def test_a_move_for_an_ally_who_has_fallen_does_not_go_to_a_foe(table):
    t = table(["", "decorate"], ["jab", ""], active=2)
    t[0].hp = 1
    t.round("splash", ("decorate", 0), ("jab", 0))
    assert [fighter.buffs for fighter in t.state.fighters] == [{}] * 4


def test_whirlwind_drags_in_a_teammate_by_a_die(table):
    t = table("whirlwind", ["", "", ""])
    t.round("whirlwind", dice=[2])
    assert t[3].place == ACTIVE


def test_baton_pass_hands_on_stages_and_shed_tail_only_a_substitute(table):
    t = table(["swordsdance aquaring batonpass", "shedtail"], "")
    t.round("swordsdance"), t.round("aquaring"), t.round("batonpass")
    assert (t[1].buffs, list(t[1].conditions)) == ({"attack": 2}, ["aquaring"])
    assert t.round("shedtail") == [0, share(t, 2), 0]
    assert (t[0].buffs, list(t[0].conditions)) == ({}, ["substitute"])


def test_healing_wish_restores_the_next_one_in(table):
    t = table(["healingwish", ""], "")
    t[1].hp, t[1].conditions = 1, {"burn": 1}
    t.round("healingwish")
    assert (t[0].hp, t.lost[1], t[1].conditions, t.around(HOME)) == (0, 0, {}, {})


def test_curse_depends_on_the_users_type(table):
    t = table("curse", "Ghost curse")
    assert t.round("curse", "curse") == [share(t, 4), share(t, 2)]
    assert t[0].buffs == {"attack": 1, "defense": 1, "speed": -1}


def test_destiny_bond_takes_the_attacker_too(table):
    t = table("destinybond", "hit")
    t[0].hp = 1
    t.round("destinybond", "hit")
    assert [t[0].hp, t[1].hp] == [0, 0]


def test_stockpile_is_swallowed(table):
    t = table("stockpile swallow", "")
    t[0].hp = 1
    t.round("stockpile"), t.round("stockpile")
    assert t[0].buffs == {"defense": 2, "sp_defense": 2}
    assert t.round("swallow") == [-share(t, 2), 0]
    assert (t[0].buffs, t[0].conditions) == ({}, {})


def test_pain_split_belly_drum_and_haze(table):
    t = table("painsplit bellydrum", "haze")
    assert t.round("bellydrum") == [share(t, 2), 0]
    assert t[0].buffs == {"attack": 6}
    assert t.round("painsplit", "haze") == [-share(t, 4), share(t, 4)]
    assert t[0].buffs == {}


def test_stats_are_swapped_without_their_stages(table):
    t = table("speedswap", "")
    t.round("speedswap"), t.round()
    assert movers(t) == "BA"
    t = Table("energy", "powertrick wonderroom amnesia", "")
    t.round("amnesia"), t.round("powertrick")
    assert t.stats(0, "attack", "defense", "sp_defense") == [1, 100, 2]
    t.round("wonderroom")
    assert t.stats(0, "attack", "defense", "sp_defense") == [1, 1, 200]


def test_guard_split_averages_with_the_target():
    t = Table("energy", "guardsplit hit", "powertrick")
    t.round("splash", "powertrick"), t.round("guardsplit")
    assert t.stats(0, "defense") == t.stats(1, "defense") == [(1 + 100) // 2]


def test_magic_coat_and_snatch_turn_a_move_to_their_user(table):
    t = table("magiccoat snatch", "growl spikes harden")
    t.round("magiccoat", "growl"), t.round("magiccoat", "spikes"), t.round("snatch", "harden")
    assert (t[0].buffs, t[1].buffs) == ({"defense": 1}, {"attack": -1})
    assert (t.around(HOME), t.around(AWAY)) == ({}, {"spikes": 1})


def test_moves_that_call_or_copy_another(table):
    t = table("mirrormove copycat mefirst mimic", "hit")
    assert t.round("mefirst", "hit") == [hit(t), hit(t, 1.5)]
    assert t.round("mirrormove") == [0, hit(t)]
    t.round("splash", "hit")
    t.round("mimic")
    assert t.round("hit") == [0, hit(t)]


def test_metronome_draws_on_the_whole_campaign(table):
    t = table("metronome", "", "gen4")
    t.round("metronome", dice=[3])  # Absorb, Acid, Acid Armor...
    assert t[0].buffs == {"defense": 2}


def test_moves_that_change_types(table):
    t = table("conversion2 soak roost Flying", "dragon ground")
    t[0].hp = 12
    assert t.round("roost", "ground")[0] == hit(t) - t.either(12, 50)
    assert t.types(0) == ("Flying",)
    t.round("soak", "dragon"), t.round("conversion2", dice=[2])  # Steel and Fairy resist Dragon
    assert (t.types(0), t.types(1)) == (("Fairy",), ("Water",))


def test_spite_and_grudge_cost_only_energy():
    t = Table("energy", "spite grudge", "hit")
    t.round("splash", "hit"), t.round("spite", "hit")
    assert t[1].meters["energy"] == 100 - 2 * (2 + 4)
    t[0].hp = 1
    t.round("grudge", "hit")
    assert t[1].meters["energy"] == 88 - 2 - 2 * 25


def test_embargo_keeps_the_trainers_items_away():
    t = Table("same", "embargo", "")
    t.round("embargo")
    t.state.bags[1]["potion"] = 1
    assert t.rules.decisions.refusal(t.state, Action("item", 1, "potion", 1)) == "Embargo prevents it."


def test_a_card_says_what_the_moves_condition_does():
    content = Content(library_records("same", "gen4"))
    assert "Speed is doubled. Lasts 3 rounds." in content.of_kind("move")["tailwind"].sentence(content)


def test_a_move_that_changes_nothing_says_so(table):
    t = table("haze", "")
    t.round("haze")
    assert t.log.count("But nothing happens") == 2


@pytest.mark.parametrize(("system", "active"), [("same", 1), ("energy", 2)])
@pytest.mark.parametrize("library", ["gen4", "modern"])
def test_every_status_move_plays(system, active, library):
    """Everyone uses it for two rounds, but for the last foe, who attacks. Metronome brings in every move."""
    t = Table(system, ["metronome hit"] * 3, ["hit"] * 3, library, active, game_immunities=True)
    rules, luck = t.rules, random.Random(1)
    for move in (r for r in library_records(system, library) if r.kind == "move" and r.category == "status"):
        state, headings = t.state.copy(), []
        for fighter in [*state.active(HOME), *state.active(AWAY)[:-1]]:
            fighter.statuses.add(OtherMoves((move.id,)))
        while state.round < 3 and not state.outcome:
            legal = rules.legal(state, turn) if (turn := rules.turn(state)) else [PROCEED]
            moves = [action for action in legal if action.verb == "move"]
            step = take_step(rules, state, luck.choice(moves or legal), ShownStreamDice(luck.random))
            state, headings = step.state, [*headings, *(event.what for event in step.events)]
        assert move.name in headings or (move.aim, active) == ("an ally", 1), move.name
