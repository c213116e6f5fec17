import json

import pytest

from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.records import Species
from dicebeast.systems import SYSTEMS, load_system
from dicebeast.systems.fakemon.sheets import FakemonSpecies
from dicebeast_desktop.cli import main
from helpers.rules import rulebook_odds as book


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    paths = {system: tmp_path_factory.mktemp("lab") / f"{system}.dicebeast" for system in SYSTEMS}
    for system, path in paths.items():
        with Campaign.create(path, load_system(system), library="gen4" if system == "same" else "starter") as campaign:
            if system == "same":
                fresh = campaign.system.make_creature(campaign, campaign.named(Species, "Bulbasaur"))
                put = [fresh.changed(name="Sprout", damage=4), fresh.changed(id="wilt", name="Wilt", damage=6)]
                campaign.apply(Edit("Add", put))
            if system == "fakemon":
                campaign.apply(Edit("Add", [FakemonSpecies(name="Eel", types=("Water",), attack=4, special=3)]))
    return paths


@pytest.fixture
def run(files, capsys):
    def command(name, system, *arguments):
        code = main([name, str(files[system]), *arguments])
        out, err = capsys.readouterr()
        return err if code else json.loads(out) if "--json" in arguments else out

    return command


def written(die):
    return {str(hp): str(chance) for hp, chance in book.fractions(die).items()}


def test_a_species_is_fresh_and_a_creature_is_as_it_stands(run):
    for defender, hp in (("Bulbasaur", 6), ("fresh bulbasaur", 6), ("Sprout", 2)):
        expected = {"move": "Ember", "hit": "3/5", "hp_lost": written(book.same_attack(10, -2, -2, hp))}
        assert run("odds", "same", "Charmander", defender, "--move", "ember", "--json") == {"moves": [expected]}
    assert run("odds", "same", "Hazel's Bulbasaur", "Sprout") != run("odds", "same", "Bulbasaur", "Sprout")


def test_each_known_move_is_listed(run):
    tackle, growl = run("odds", "same", "Bulbasaur", "Charmander", "--json")["moves"]
    assert tackle["hp_lost"] == written(book.same_attack(5, -4, -4, 5))
    assert growl == {"move": "Growl", "hit": "3/5", "hp_lost": {"0": "1"}}


def test_a_two_turn_move_gives_its_strike_and_an_immune_target_loses_nothing(run):
    [fly] = run("odds", "same", "Sprout", "Charmander", "--move", "Fly", "--json")["moves"]
    assert fly["hp_lost"] == written(book.same_attack(11, -4, -4, 5))
    [tackle] = run("odds", "same", "Sprout", "Gastly", "--move", "Tackle", "--json")["moves"]
    assert (tackle["hit"], tackle["hp_lost"]) == ("3/5", {"0": "1"})


def test_only_the_water_move_is_given_water(run):
    normal, special = run("odds", "fakemon", "Eel", "Eel", "--json")["moves"]
    assert normal["hp_lost"] == written(book.fakemon_move(4, 2, 15))
    assert special["hp_lost"] == written(book.fakemon_move(3, 3, 15, own_type=True))


def test_attacks_and_exchanges_are_the_moves(run):
    [attack] = run("odds", "abs12", "Thief", "Fighter", "--json")["moves"]
    assert (attack["move"], attack["hp_lost"]) == ("Attack", written(book.abs12_attack(2, 4, 6, 4)))
    [exchange] = run("odds", "coin", "Ogre", "Ogre", "--move", "Exchange", "--json")["moves"]
    assert exchange["hp_lost"] == written(book.coin_exchange(0))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("odds", "same", "Bulbasar", "Sprout"), "did you mean “Bulbasaur”?"),
        (("odds", "same", "Sprout", "Sprout", "--move", "Embr"), "did you mean “Ember”?"),
        (("odds", "abs12", "Thief", "Thief", "--move", "Atack"), "did you mean “Attack”?"),
        (("odds", "same", "Sprout", "Wilt"), "Wilt is in no state to fight."),
        (("simulate", "coin", "Ogre", "?", "--jobs", "1"), "There is no trainer, creature or species called “?”."),
        (("simulate", "coin", "Ogre", "Ogre", "--battles", "0"), "at least 1 battle."),
    ],
)
def test_a_failure_is_one_sentence(run, arguments, said):
    assert run(*arguments).endswith(f"{said}\n")


def test_simulate_counts_every_battle_whatever_the_jobs(run):
    arguments = ("simulate", "energy", "Ranger Wren", "Cinderkit", "--battles", "20", "--seed", "3")
    one, two = (run(*arguments, "--jobs", jobs, "--json") for jobs in "12")
    assert one == two
    assert one["battles"] == 20 == sum(one[key] for key in ("home_wins", "away_wins", "draws", "unfinished"))
    assert run(*arguments, "--jobs", "1").startswith(one["verdict"])
