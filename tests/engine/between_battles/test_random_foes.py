from random import Random

import pytest

from dicebeast.between_battles.random_foes import FoeRequest, random_trainer, types_in, wild
from dicebeast.content.collection import Content
from dicebeast.content.records import Species
from dicebeast.errors import DicebeastError
from dicebeast.systems import SYSTEMS, load_system
from helpers.battles.starters import starter_content


@pytest.mark.parametrize("system_id", SYSTEMS)
def test_a_random_trainer_breaks_no_limit_at_any_strength(system_id):
    system, content = load_system(system_id), starter_content(system_id)
    for strength in (None, system.strength.low, system.strength.high // 2, system.strength.high):
        trainer, party = random_trainer(system, content, FoeRequest("", strength, 3), Random(1))
        assert trainer.party == tuple(creature.id for creature in party)
        assert len(party) == 3
        assert not system.builder.trainer_sheet(content, trainer).warnings
        assert not any(system.builder.creature_sheet(content, each, trainer).warnings for each in party)


def test_wild_creatures_have_the_type_and_strength_asked_for():
    system, content = load_system("same"), starter_content("same")
    for name in types_in(content):
        met = wild(system, content, FoeRequest(name, 2, 4), Random(1))
        assert [(name in content.get(Species, r.species).types, r.strength) for r in met] == [(True, 2)] * 4
    assert {content.get(Species, r.species).stage for r in wild(system, content, FoeRequest("", 1, 12), Random(1))} == {
        0
    }
    with pytest.raises(DicebeastError, match="no species"):
        wild(system, Content(), FoeRequest(), Random(1))
