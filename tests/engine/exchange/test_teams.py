import json
from codecs import BOM_UTF8
from functools import cache
from pathlib import Path

import pytest

from dicebeast.campaign.pictures import picture_id
from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Creature, Move, Species, Trainer
from dicebeast.content.references import references
from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.effects.records import Ability, Condition
from dicebeast.effects.rule import Rule
from dicebeast.errors import DicebeastError
from dicebeast.exchange.merge import preview_library
from dicebeast.exchange.paste_import import preview_paste
from dicebeast.exchange.showdown import corrected, write_paste
from dicebeast.exchange.sources import read_source
from dicebeast.exchange.team_file import preview_team_file, read_team_file, write_team_file
from dicebeast.systems import SYSTEMS, load_system
from dicebeast.videogame.sheets import VideoMove, VideoSpecies

SAME = load_system("same")
STARTER = load_library(SAME, "starter")
NAMES = ["Farfetch'd", "Nidoran♀", "Nidoran♂", "Mr. Mime", "Rotom", "Wash Rotom", "Type: Null", "Flabébé", "Charizard"]
DEX = Content([*(VideoSpecies(name=n) for n in NAMES), VideoMove(name="U-turn"), VideoMove(name="Hidden Power")])
GIF = b"GIF89a\x01\x00\x01\x00"


@cache
def adventure():
    return Content([*load_library(SAME, "gen4"), SAME.options("adventure")])


def after(content, preview):
    merged = Content([*content, *preview.edit.put])
    assert all(record_id in merged.of_kind(kind) for record in merged for kind, record_id in references(record))
    return merged


@pytest.mark.parametrize(
    ("line", "name", "species", "gender", "item"),
    [
        ("Duck (Farfetch’d) (M) @ Stick  ", "Duck", "Farfetch'd", "male", "Stick"),
        ("Nidoran (F)", "Nidoran♀", "Nidoran♀", "female", ""),
        ("Nidoran-M", "Nidoran♂", "Nidoran♂", "none", ""),
        ("A (Big) Deal (mr mime)", "A (Big) Deal", "Mr. Mime", "none", ""),
        ("me @ home (Rotom-Wash)", "me @ home", "Wash Rotom", "none", ""),
        ("Rotom-Mow", "Rotom", "Rotom", "none", ""),
        ("Type: Null @ Eviolite", "Type: Null", "Type: Null", "none", "Eviolite"),
        ("-Dash- (FLABEBE)", "-Dash-", "Flabébé", "none", ""),
    ],
)
def test_the_first_line_of_a_set(line, name, species, gender, item):
    preview = preview_paste(SAME, DEX, f"Rotom\n- u turn\n\n{line}\nLevel: 23\n- Hidden Power [Ice]", "Ada")
    trainer, _, creature = preview.ready
    assert (trainer.name, len(trainer.party), preview.problems) == ("Ada", 2, [])
    assert (creature.name, DEX.get(Species, creature.species).name) == (name, species)
    assert (creature.gender, creature.held_item, creature.level) == (gender, item, 5)
    assert [DEX.get(Move, move).name for move in creature.moves] == ["Hidden Power"]


def test_headers_make_trainers_and_what_means_nothing_is_listed():
    text = "=== [gen4ou] Cups/Ada ===\n\nRotom\nIVs: 4 HP\nShiny: Yes\n- U-turn\nCharizard\n\n=== Bo ===\nRotom"
    preview = preview_paste(SAME, DEX, text, "file")
    assert [(t.name, len(t.party)) for t in after(DEX, preview).all(Trainer)] == [("Ada", 2), ("Bo", 1)]
    assert preview.ignored == ["IVs (Rotom)", "Shiny (Rotom)"]


def test_a_suggestion_mends_its_line():
    text = "Rotom\n\nCharzard II (Charzard)\n- U-turn"
    (problem,) = preview_paste(SAME, DEX, text, "Ada").problems
    assert (problem.line, problem.suggestions) == (3, ("Charizard",))
    assert corrected(text, problem, "Charizard") == "Rotom\n\nCharzard II (Charizard)\n- U-turn"


@pytest.mark.parametrize(
    ("lines", "ability", "item", "warning"),
    [
        ("Onix", "Rock Head", "", ""),
        ("Onix @ kings rock\nAbility: STURDY", "Sturdy", "King's Rock", ""),
        ("Onix @ NeverMeltIce / Leftovers\nTrait: Compoundeyes", "Compound Eyes", "Never-Melt Ice", ""),
        ("Onix\n[Sturdy] @ Sitrus-Berry", "Sturdy", "Sitrus Berry", ""),
        ("Onix @ No Item\nAbility: none", "", "", ""),
        ("Onix @ Leftovres", "Rock Head", "Leftovres", "only a note. Did you mean Leftovers"),
    ],
)
def test_a_paste_fills_in_ability_and_item(lines, ability, item, warning):
    preview = preview_paste(SAME, adventure(), lines, "Ada")
    _, onix = preview.ready
    assert (onix.ability, onix.held_item, preview.problems) == (ability, item, [])
    assert [warning in each for each in preview.warnings] == [True] * bool(warning)


def test_a_paste_says_when_what_it_gives_will_not_act():
    content = Content([*adventure(), SAME.options("table")])
    preview = preview_paste(SAME, content, "Onix @ Leftovers\nAbility: Sturdy", "Ada")
    assert preview.warnings == ["Abilities and held items will not act until you turn them on in the house rules."]


def test_a_paste_goes_out_as_it_came_in():
    text = "=== Ada ===\n\nPin (Nidoran-F) (F) @ Berry\nAbility: Rivalry\nLevel: 25\n- U-turn\n"
    content = after(DEX, preview_paste(SAME, DEX, text, ""))
    assert write_paste(SAME, content, content.all(Trainer)) == text


def test_replacing_a_trainer_boxes_the_old_party():
    content = after(DEX, preview_paste(SAME, DEX, "Rotom", "Ada"))
    (old,) = content.all(Trainer)
    new, creature = preview_paste(SAME, content, "Charizard", "Ada", "replace").ready
    assert (new.id, new.party, new.box) == (old.id, (creature.id,), old.party)


def file_of(content, system=SAME):
    return write_team_file(system, content, content.all(Trainer)[0], {picture_id(GIF): GIF}.get, notes=True)


def bring(content, text, system=SAME, **options):
    return preview_team_file(system, content, read_team_file(system, text), **options)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_team_crosses_without_loss_and_only_once(rules):
    system = load_system(rules)
    home = load_library(system, "starter")
    trainer = home.all(Trainer)[0]
    home = Content([*home, home.get(Creature, trainer.party[0]).changed(picture=picture_id(GIF), notes="=Shy")])
    away, text = load_library(system, "none"), file_of(home, system)
    preview = bring(away, text, system)
    away = after(away, preview)
    assert preview.edit.pictures == {picture_id(GIF): GIF}
    assert json.loads(file_of(away, system)) == json.loads(text)
    assert bring(away, text, system).ready == []
    assert preview_paste(system, home, write_paste(system, home, [trainer]), "").problems == []


@pytest.mark.parametrize(("clash", "name"), [("skip", "Old Chill"), ("replace", "Chill"), ("keep both", "Chill (2)")])
def test_an_ability_travels_with_what_it_gives_and_stays_with_its_creature(clash, name):
    home = load_library(SAME, "starter")
    frostbite = Condition(name="Frostbite")
    chill = Ability(name="Chill", rules=(Rule(when="hits", then=(Inflict(condition=frostbite.id),)),))
    lead = home.get(Creature, home.all(Trainer)[0].party[0]).changed(ability="Chill")
    away = Content([*load_library(SAME, "none"), chill.changed(name="Old Chill", rules=())])
    away = after(away, bring(away, file_of(Content([*home, frostbite, chill, lead]), SAME), clash=clash))
    assert away.get(Creature, lead.id).ability == name
    assert away.named(Ability, name).rules == (() if clash == "skip" else chill.rules)
    assert away.find(Condition, frostbite.id) == (None if clash == "skip" else frostbite)


def test_the_condition_that_a_monster_inflicts_travels_with_it():
    system = load_system("abs12")
    home = load_library(system, "starter")
    species = next(each for each in home.all(Species) if each.inflicts)
    monster = system.make_creature(home, species)
    home = Content([*home, monster, home.all(Trainer)[0].changed(party=(monster.id,))])
    away = after(Content(), bring(Content(), file_of(home, system), system))
    assert away.of_kind("condition") == {species.inflicts: home.of_kind("condition")[species.inflicts]}


@pytest.mark.parametrize("mark", [b"", BOM_UTF8])
def test_a_team_file_is_never_taken_for_another_encoding(mark):
    trainer = STARTER.all(Trainer)[0].changed(name="★Star★", notes="★Star★" * 5)
    assert read_source(SAME, "team.txt", mark + file_of(Content([*STARTER, trainer]))).trainer == trainer.changed(
        role="player"
    )


def test_the_gms_species_is_overwritten_only_when_asked():
    lead = STARTER.get(Creature, STARTER.all(Trainer)[0].party[0])
    theirs = STARTER.get(Species, lead.species)
    mine = theirs.changed(id="mine", hp=1, learnset=(), evolutions=(), abilities=(), machine_moves=())
    text, content = file_of(STARTER), Content([mine])
    kept = after(content, preview := bring(content, text))
    assert kept.get(Species, kept.get(Creature, lead.id).species) == mine
    assert theirs.name in preview.warnings[-1]
    assert after(content, bring(content, text, clash="replace")).get(Species, "mine").hp == theirs.hp
    both = after(content, bring(content, text, clash="keep both"))
    assert both.get(Species, "mine") == mine
    assert both.get(Species, both.get(Creature, lead.id).species).name == f"{theirs.name} (2)"
    assert bring(both, text, clash="keep both").ready == []


def test_a_changed_team_comes_beside_the_old_one_or_in_its_place():
    trainer = STARTER.all(Trainer)[0]
    lead = STARTER.get(Creature, trainer.party[0])
    text = file_of(Content([*STARTER, lead.changed(points=lead.points.changed(attack=40))]))
    both = after(STARTER, preview := bring(STARTER, text))
    assert both.get(Creature, lead.id) == lead
    assert set(both.named(Trainer, f"{trainer.name} (2)").party).isdisjoint(trainer.party)
    assert any(warning.startswith(lead.name) for warning in preview.warnings)
    assert bring(both, text).ready == []
    assert after(STARTER, bring(STARTER, text, team_clash="replace")).get(Creature, lead.id).points.attack == 40


def test_replacing_a_team_says_what_the_gm_would_lose():
    trainer = STARTER.all(Trainer)[0]
    lead, newcomer = STARTER.get(Creature, trainer.party[0]), STARTER.get(Creature, trainer.party[1]).changed(id="new")
    since = [lead.changed(level=7), newcomer, trainer.changed(money=5000, party=(*trainer.party, newcomer.id))]
    assert bring(Content([*STARTER, *since]), file_of(STARTER), team_clash="replace").warnings == [
        f"Replacing {trainer.name} changes: Money 5,000 → {trainer.money:,}; Party; Box.",
        f"Not in the file, and so moved to the box: {newcomer.name}.",
        f"Replacing {lead.name} changes: Level 7 → {lead.level}.",
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda file: file.update(version=3, records=None), "newer Dicebeast"),
        (lambda file: file.update(rules="fakemon"), "built for Fakemon"),
        (lambda file: file["records"].update(options=[{}]), "no part of a team"),
        (lambda file: file["records"].pop("species"), "species that is missing"),
        (lambda file: file["records"]["species"][0].update(hp=999), "HP can be at most 255"),
        (lambda file: file["records"]["creature"][0].update(moves=[""]), "empty entry"),
        (lambda file: file["pictures"].update({"../../x": "R0lGODlh"}), "pictures"),
    ],
)
def test_a_bad_team_file_is_refused_with_its_cause(change, cause):
    change(file := json.loads(file_of(STARTER)))
    with pytest.raises(DicebeastError, match=cause):
        read_team_file(SAME, json.dumps(file).encode())


def test_a_library_leaves_edited_renamed_and_homemade_records_alone():
    first, second, *_ = STARTER.all(Species)
    bare = {"learnset": (), "evolutions": ()}
    mine = [first.changed(name="Renamed", **bare), second.changed(id="homemade", hp=1, **bare)]
    content = after(Content(mine), preview_library(SAME, Content(mine), "starter"))
    assert content.all(Species)[:2] == mine
    assert len({species.name for species in content.all(Species)}) == len(STARTER.all(Species))
    assert len(content.all(Creature)) == len(STARTER.all(Creature))
    assert preview_library(SAME, content, "starter").ready == []


def test_a_version_1_file_opens_whole():
    preview = bring(Content(), Path(__file__).with_name("version-1.dicebeast-team").read_bytes())
    trainer, creature, species, move, item = preview.ready
    assert (trainer.name, trainer.money, trainer.bag, item.heals) == ("Ada", 120, {item.id: 2}, 4)
    assert (creature.level, species.hp, move.effects[0].chance) == (2, 61, 10)
    assert preview.pictures[species.picture].startswith(b"GIF")
