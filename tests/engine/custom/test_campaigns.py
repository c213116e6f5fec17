"""Custom rules between battles: sheets, levels, bad formulas, the command line and rules files."""

import json

import pytest
from pydantic import ValidationError

from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.events import Kind
from dicebeast.battle.rulings import SetHp
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.records import Creature, Evolution, Options
from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.effects.records import Condition, HouseRule
from dicebeast.effects.rule import Rule
from dicebeast.exchange.preview import ExchangeError
from dicebeast.exchange.rules_file import preview_rules_file, write_rules_file
from dicebeast.lab.sample import sample_attack, sample_fight
from dicebeast_desktop.cli import main
from helpers.battles.starters import starter_content
from helpers.rules.custom import CUSTOM, beast

HUGE = "(power * target.hp * 100)d6"


def under(**formulas):
    return starter_content("custom").with_records([CUSTOM.options("adventure", **formulas)])


def sheet(level, creature_id="one", **formulas):
    creature, records = beast(level=level, hp=45, attack=49)
    content = under(**formulas).with_records(records)
    return CUSTOM.builder.creature_sheet(content, creature.changed(id=creature_id), None)


def test_a_sheet_and_its_next_level():
    first = sheet(1)
    assert [row.cells for row in first.rows[:2]] == [("45", "21"), ("49", "4")]
    assert (first.upgrades[0].result.level, first.upgrades[0].help[:32]) == (2, "Level 2 gives HP +2, Attack +1, ")
    assert (sheet(100).upgrades, sheet(1, max_hp="-5").rows[0].cells[1]) == ((), "1")


def test_dice_on_a_sheet_are_rolled_once_for_each_creature():
    def hp(level, creature_id):
        return int(sheet(level, creature_id, max_hp="(level)d8").rows[0].cells[1])

    assert all(1 <= hp(level + 1, "one") - hp(level, "one") <= 8 for level in range(1, 9))
    assert len({hp(9, creature_id) for creature_id in "abcde"}) > 1


@pytest.mark.parametrize(("video_levels", "level"), [(5, 4), (1, 16), (10, 2)])
def test_an_option_says_when_it_evolves(video_levels, level):
    content, at_16 = under(video_levels=video_levels), Evolution(species="any", level=16)
    ready = [CUSTOM.builder.ready_to_evolve(beast(level=each)[0], at_16, content) for each in (level - 1, level)]
    assert (ready, CUSTOM.strength_from_video(16, content)) == ([False, True], level)


@pytest.mark.parametrize(
    ("option", "text", "reason"),
    [
        ("damage", "2d6 + atack", "Did you mean “attack”"),
        ("attack_roll", "d20 + margin", "“margin” is not a name"),
        ("to_hit", "1+" * 300 + "1", "at most 500 characters"),
        ("max_hp", "(base * level)d6", "more than 10,000 dice"),
        ("stat", "base * base * base", "could pass 999,999"),
        ("staged", "stat * stat * stat / 9", "could multiply"),
    ],
)
def test_a_bad_formula_is_refused(option, text, reason):
    with pytest.raises(ValidationError, match=reason):
        CUSTOM.options("table", **{option: text})


@pytest.mark.parametrize("player", ["greedy", "careful"])
def test_a_battle_survives_dice_that_become_too_many_in_play(player):
    content = under(damage=HUGE)
    setup = build_setup(CUSTOM, content, content.get(Encounter, FIRST_BATTLE))
    battle = Battle(CUSTOM, setup, Controls(seed="1", players=(player, player)))
    events = []
    while not any(event.kind is Kind.GM_DECIDES for event in events):
        assert battle.length < 200
        events = battle.take(battle.automatic_action()).events
    assert any("the most is 10,000" in event.text for event in events if event.kind is Kind.WORKING)
    assert battle.take(SetHp(0, 1), by_person=True).state.fighters[0].hp == 1


def test_a_battle_keeps_the_rules_that_it_began_with(make_campaign):
    campaign = make_campaign("custom")
    battle = campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE))
    campaign.apply(Edit("Rules", [CUSTOM.options("d6-pool")]))
    assert campaign.battles.open(battle.id).setup.content.one(Options) == CUSTOM.options("table")


def test_a_sample_follows_options_that_are_not_yet_the_campaigns():
    content = under()
    user, target = content.get(Creature, "tamsin-cinderkit"), content.get(Creature, "wren-mosslet").changed(damage=999)
    options = CUSTOM.options("table", attack_roll="d4", to_hit="4", damage="2")
    sample = sample_attack(CUSTOM, content, options, user, target, "spout")
    assert (sample.odds.hp_lost, sample.working[2]) == ({0: 0.75, 2: 0.25}, "Attack roll: d4 4 against 4: hit")
    assert (
        "the most is 10,000"
        in sample_attack(CUSTOM, content, options.changed(damage=HUGE), user, target, "spout").trouble
    )
    deadly = options.changed(to_hit="0", damage="999")
    assert sample_fight(CUSTOM, content, deadly, user.changed(moves=("spout",)), target).result.median_rounds == 1


@pytest.fixture
def run(tmp_path, capsys):
    def command(name, file, *arguments):
        code = main([name, str(tmp_path / f"{file}.dicebeast"), *map(str, arguments)])
        out, err = capsys.readouterr()
        return err if code else out

    return command


def test_the_command_line_sets_formulas_and_sends_them_on(run, tmp_path):
    file, duel = tmp_path / "mine.json", ("Cinderkit", "Mosslet", "--move", "Spout", "--json")
    run("new", "first", "--rules", "custom", "--set", "to_hit=0", "--set", "damage=if(natural >= 6, d2, 3)")
    run("new", "second", "--rules", "custom", "--preset", "d6-pool")
    run("export", "first", "rules", file)
    assert "Attack roll: “d20 + attack / 2”, in place of" in run("import", "second", file)
    [odds] = json.loads(run("odds", "second", *duel))["moves"]
    assert (odds["hit"], odds["hp_lost"]) == ("1", {"1": "3/8", "2": "3/8", "3": "1/4"})
    assert run("import", "second", file) == "Imported nothing.\n"
    with Campaign.open(tmp_path / "second.dicebeast") as campaign:
        assert not campaign.one(Options).abilities


def test_the_command_line_refuses_in_one_sentence(run):
    assert "Did you mean “attack”" in run("new", "bad", "--rules", "custom", "--set", "damage=atack")
    assert "SAME has no preset “d6-pool”" in run("new", "bad", "--rules", "same", "--preset", "d6-pool")
    run("new", "huge", "--rules", "custom", "--set", f"damage={HUGE}")
    for command, *more in (["odds", "--move", "Spout"], ["simulate", "--jobs", "1"]):
        assert run(command, "huge", "Cinderkit", "Mosslet", *more).startswith("The formula for Damage is past a limit")


def test_a_rules_file_brings_its_house_effects_as_one_edit(make_campaign):
    muddy = Condition(name="Muddy", notes="A secret")
    swamp = HouseRule(name="Swamp", rules=(Rule(when="ends the round", then=(Inflict(condition=muddy.id, who="it"),)),))
    campaign = make_campaign("custom")
    burn = campaign.get(Condition, "burn").changed(label="Singed")
    data = write_rules_file(CUSTOM, under(damage="d4").with_records([muddy, swamp, burn]))
    assert b"A secret" not in data and len(data) < 6_000
    campaign.apply(Edit("Own", [HouseRule(id="old", name="Swamp"), HouseRule(name="Fog")]))
    preview = preview_rules_file(CUSTOM, campaign, data)
    assert preview.warnings == ["Still in use, though not in the file: Fog."]
    campaign.apply(preview.edit)
    assert (campaign.one(Options).damage, campaign.get(Condition, "burn").label) == ("d4", "Singed")
    assert campaign.get(HouseRule, "old").rules[0].then[0].condition == campaign.named(Condition, "Muddy").id
    assert not preview_rules_file(CUSTOM, campaign, data).changes_anything


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (b"natural = 20", b"__import__('os')", "because of its options"),
        (b'"rules": "custom"', b'"rules": "same"', "made for SAME"),
        (b'"version": 1', b'"version": 2', "newer Dicebeast"),
        (b'"id": "options"', b'"id": "other"', "exactly one set of options"),
        (b'"options": [', b'"trainer": [', "no part of rules"),
        (b"}", b"", "cut short or damaged"),
    ],
)
def test_a_bad_rules_file_is_refused(old, new, reason):
    with pytest.raises(ExchangeError, match=reason):
        preview_rules_file(CUSTOM, under(), write_rules_file(CUSTOM, under()).replace(old, new))
