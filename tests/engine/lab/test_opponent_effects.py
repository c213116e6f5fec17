"""The computer with lasting effects, on the library's own records."""

import random
from functools import cache

import pytest

from dicebeast.battle.computer import choose
from dicebeast.battle.play import Play
from dicebeast.battle.state import FIELD, PROCEED, Action, Area, Detail
from dicebeast.battle.step import opening_step
from dicebeast.content.records import Species
from dicebeast.dice.sources import StreamDice
from dicebeast.lab.trial import Plan, Simulator, Trial
from helpers.rules.random_teams import RandomTeams

THINKING = ("greedy", "careful")


@cache
def teams(system="same"):
    return RandomTeams(system, "modern")


def mon(species, *moves, **sheet):
    made = teams().system.make_creature(teams().content, teams().content.get(Species, species), 10)
    return made.changed(**{"moves": moves, "ability": "", **sheet})


class Position:
    """One creature of ours against a foe that has shown its moves, with so many more like it on the bench."""

    def __init__(self, ours, foe=None, reserves=0):
        foe = foe or mon("snorlax", "tackle")
        self.setup = teams().setup([ours], [foe, *(mon("snorlax", "tackle") for _ in range(reserves))])
        self.rules = teams().system.rules(self.setup)
        self.state = opening_step(self.rules).state
        self.ours, self.foe = self.state.fighters[:2]
        self.foe.seen = tuple(self.rules.roster.moves[move].name for move in foe.moves)

    def choice(self, level="careful", seed=""):
        return choose(self.rules, self.state, self.rules.turn(self.state), level, seed).what


@pytest.mark.parametrize("level", THINKING)
def test_fake_out_is_for_the_first_turn_only(level):
    position = Position(mon("persian", "fakeout", "constrict"))
    assert position.choice(level) == "fakeout"
    position.state.round = 2
    assert position.choice(level) == "constrict"


@pytest.mark.parametrize("level", THINKING)
def test_counter_is_not_used_with_nothing_to_return(level):
    assert Position(mon("machamp", "counter", "tackle")).choice(level) == "tackle"


@pytest.mark.parametrize("level", THINKING)
def test_power_that_depends_on_hp_is_judged_by_present_hp(level):
    position = Position(mon("wailord", "waterspout", "surf"))
    assert position.choice(level) == "waterspout"
    position.ours.hp = 1
    assert position.choice(level) == "surf"


@pytest.mark.parametrize("level", THINKING)
def test_a_substitute_is_attacked(level):
    position = Position(mon("machamp", "splash", "substitute", "karatechop"))
    position.foe.conditions["substitute"] = 1
    position.foe.details = {"substitute": Detail(1, amount=4)}
    assert {position.choice(level, str(seed)) for seed in range(5)} == {"karatechop"}


def test_a_screen_goes_up_once():
    position = Position(mon("chansey", "reflect", "pound"), mon("rhydon", "tackle"))
    assert position.choice() == "reflect"
    position.state.areas[0] = Area(0, {"reflect": 4})
    assert position.choice() == "pound"


def test_one_that_cannot_hurt_still_avoids_what_would_fail():
    position = Position(mon("chansey", "reflect", "counter", "lightscreen"), mon("rhydon", "tackle"))
    position.state.areas[0] = Area(0, {"reflect": 4})
    assert {position.choice(seed=str(seed)) for seed in range(8)} == {"lightscreen"}


def test_weather_is_called_when_it_helps():
    position = Position(mon("blastoise", "raindance", "sunnyday", "watergun"), mon("ninetales", "flamethrower"))
    position.foe.hp = position.foe.max_hp = 40
    assert position.choice() == "raindance"
    position.state.areas[FIELD] = Area(FIELD, {"rain": 4})
    assert position.choice() == "watergun"


@pytest.mark.parametrize("hazard", ["stealthrock", "spikes", "toxicspikes"])
def test_hazards_are_laid_only_for_foes_yet_to_come(hazard):
    assert Position(mon("skarmory", hazard, "peck"), reserves=5).choice() == hazard
    assert Position(mon("skarmory", hazard, "peck")).choice() == "peck"


@pytest.mark.parametrize("move", ["leechseed", "toxic", "sandstorm"])
def test_lasting_damage_beats_a_feeble_attack(move):
    assert Position(mon("shuckle", move, "constrict")).choice() == move


@pytest.mark.parametrize("move", ["recover", "roost", "synthesis"])
def test_healing_waits_for_a_wound(move):
    position = Position(mon("blissey", move, "pound"))
    assert position.choice() == "pound"
    position.ours.hp = position.ours.max_hp // 3
    assert position.choice() == move


def test_one_held_to_a_useless_move_switches_out():
    held = mon("machamp", "karatechop", "knockoff", held_item="Choice Band")
    setup = teams().setup([held, mon("umbreon", "bite")], [mon("gengar", "splash")])
    table = Simulator(Trial("same", setup, Plan()))
    rules, state = table.rules, table.opening.state
    play = Play(state, StreamDice(random.Random(1).random))
    for action in (Action("move", 0, "karatechop", 2), Action("move", 2, "splash", 2)):
        rules.apply(play, action)
    while not rules.turn(state):
        rules.apply(play, PROCEED)
    assert choose(rules, state, rules.turn(state), "careful").verb == "switch"


def test_it_mega_evolves():
    position = Position(mon("venusaur", "tackle", held_item="Venusaurite"))
    simulator = Simulator(Trial("same", position.setup, Plan(levels=("careful", "careful"))))
    assert "Mega" in simulator.rules.roster.species_of(simulator.play(0).fighters[0]).name


@pytest.mark.parametrize("system", ["same", "energy"])
def test_random_teams_are_played_to_an_end(system):
    luck = random.Random(1)
    for number in range(3):
        setup = teams(system).setup(*([teams(system).trained(luck, 10) for _ in range(2)] for _ in range(2)))
        assert Simulator(Trial(system, setup, Plan(levels=("careful", "greedy")))).play(number).outcome
