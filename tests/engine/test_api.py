"""The public API, and the examples of it in the docs."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import dicebeast
from dicebeast import Campaign, Creature, DicebeastError, Edit, Encounter, Lineup, Move, Recruit, Species, Team
from dicebeast.systems import SYSTEMS, load_system

ROOT = Path(__file__).parents[2]


def run_examples(page):
    names = {}
    for example in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL):
        exec(example, names)


def test_the_readmes_example_plays_a_duel(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    run_examples("README.md")
    assert capsys.readouterr().out.splitlines()[-1] in ("Victory for Bulbasaur", "Victory for Charmander")


def test_the_library_pages_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    run_examples("docs/api.md")
    *_, ending, simulated = capsys.readouterr().out.splitlines()
    assert ending in ("Victory for Bulbasaur", "Victory for Charmander") and simulated.startswith("Sparky wins ")


@pytest.mark.parametrize("name", dicebeast.__all__)
def test_every_public_name_is_there_with_a_docstring_of_its_own(name):
    thing = getattr(dicebeast, name)
    assert thing.__name__.rpartition(".")[2] == name
    assert thing.__doc__ and not thing.__doc__.startswith(f"{name}(")  # which a dataclass makes up


def test_importing_the_package_loads_nothing_heavy_and_using_it_loads_no_qt():
    program = """
import sys, dicebeast
assert not {"pydantic", "sqlalchemy"} & set(sys.modules) and not hasattr(dicebeast, "Nothing")
from dicebeast import *
assert LiveBattle and "PySide6" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=120)


@pytest.fixture(params=SYSTEMS)
def campaign(request, tmp_path):
    with Campaign.create(tmp_path / "new.dicebeast", load_system(request.param)) as made:
        yield made


def test_a_bare_species_creature_and_move_can_fight_and_are_the_same_when_reopened(campaign):
    species = Species(name="Foo")
    moves = [Move(name="Poke")] if "move" in campaign.system.models else []
    creature = Creature(name="Fifi", species=species.id, moves=[move.id for move in moves])
    campaign.apply(Edit("Add", [creature, species, *moves]))
    home = Lineup(teams=[Team(creatures=[creature.id], player="random")])
    away = Lineup(teams=[Team(recruits=[Recruit(species=species.id)], player="greedy")])
    battle = campaign.battles.start(Encounter(name="Trial", home=home, away=away), seed="1")
    while battle.state.round < 4 and (action := battle.automatic_action()):
        battle.take(action)
    assert battle.view.names == ["Fifi", "Foo"] and battle.cursor > 0
    with Campaign.open(campaign.path, read_only=True) as reopened:
        for record in (species, creature, *moves):
            assert reopened.get(type(record), record.id) == campaign.get(type(record), record.id)


def test_a_record_that_cannot_fit_is_refused_and_nothing_is_saved(tmp_path):
    pikachu = load_system("same").models["species"](name="Pikachu", sp_attack=50)
    with Campaign.create(tmp_path / "coin.dicebeast", load_system("coin")) as campaign:
        for record, why in [
            (Move(name="Poke"), "“Poke” was not saved. .* has no move records."),
            (Creature(name="Fifi", species="nothing"), "“Fifi” was not saved. No species has the id “nothing”."),
            (pikachu, "“Pikachu” was not saved. Its sp_attack does not fit these rules."),
        ]:
            with pytest.raises(DicebeastError, match=why):
                campaign.apply(Edit("Add", [Species(name="Foo"), record]))
        assert (campaign.named(Species, "Foo"), campaign.undo_label) == (None, None)
