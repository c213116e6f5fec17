"""The libraries' abilities as a whole: each plays without an error, and nearly all act by themselves."""

from functools import cache

import pytest

from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.build_setup import build_setup
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter
from dicebeast.content.library import load_library
from dicebeast.content.references import references
from dicebeast.effects.records import Ability
from dicebeast.systems import load_system
from dicebeast.videogame.sheets import VideoSpecies
from helpers.rules.scripted import lineup

MOVES = "tackle", "surf", "firepunch", "growl", "thunderwave", "gigadrain", "sunnyday", "swordsdance"


@cache
def library(rules, name):
    return load_library(load_system(rules), name)


@pytest.mark.parametrize(("name", "least"), [("gen4", 0.9), ("modern", 0.75)])
def test_most_abilities_act_in_full_and_refer_to_what_is_there(name, least):
    content = library("same", name)
    abilities = content.all(Ability)
    matter = [ability for ability in abilities if ability.rules or ability.tags or ability.reminder]
    assert sum(not ability.reminder for ability in matter) >= least * len(matter)
    assert [key for ability in abilities for key in references(ability) if key[1] not in content.of_kind(key[0])] == []


@pytest.mark.parametrize(("rules", "name"), [("energy", "gen4"), ("same", "modern")])
def test_every_ability_plays_a_few_rounds(rules, name):
    system, content = load_system(rules), library(rules, name)
    holders = {ability: species for species in reversed(content.all(VideoSpecies)) for ability in species.abilities}
    creatures = [
        system.make_creature(content, species).changed(ability=content.get(Ability, ability).name, moves=MOVES)
        for ability, species in holders.items()
    ]
    assert len(creatures) == len(content.all(Ability))
    content = Content([*content, *creatures, system.options("adventure")])
    for first in range(0, len(creatures), 6):
        six = (creatures * 2)[first : first + 6]
        encounter = Encounter(name="Trial", home=lineup(six[:3], active=3), away=lineup(six[3:], active=3))
        battle = Battle(
            system, build_setup(system, content, encounter), Controls(players=("random", "random"), seed=str(first))
        )
        while (action := battle.automatic_action()) and battle.state.round < 4:
            battle.take(action)
        assert battle.state.outcome or battle.state.round == 4, [creature.ability for creature in six]
