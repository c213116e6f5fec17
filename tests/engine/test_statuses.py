"""Statuses end when they say that they do, and are saved whole."""

import pytest

from dicebeast.battle.state import Action
from dicebeast.battle.status import END_OF_ROUND, LEAVING_FIELD, START_OF_TURN, Modifier, Status, Statuses
from helpers.rules.same import beast, fight, move, use


class Braced(Status, name="test: braced", ends=(START_OF_TURN,)):
    pass


class Dazzled(Status, name="test: dazzled", ends=(END_OF_ROUND,)):
    pass


class Seeded(Status, name="test: seeded", ends=(LEAVING_FIELD,)):
    source: int
    move: str


def test_the_round_ends_statuses_that_it_has_never_heard_of():
    table = fight([beast(move()), beast(move())], beast(move(), speed=1))
    for status in (Braced(), Dazzled(), Seeded(2, "Leech Seed")):
        table[0].statuses.add(status)
        table[1].statuses.add(status)
    table.state.statuses.add(Dazzled())
    table.play(use(target=2), use(actor=2, target=0), dice=[1, 1])
    # The one on the bench has had no turn.
    assert (set(table[0].statuses), set(table[1].statuses), table.state.statuses) == ({Seeded}, {Braced, Seeded}, {})
    table.play(Action("switch", 0, target=1), use(actor=2, target=0), dice=[1])
    assert (set(table[0].statuses), set(table[1].statuses)) == (set(), {Braced, Seeded})


def test_statuses_are_stored_by_name_with_their_fields():
    stored = {"test: seeded": {"source": 2, "move": "Leech Seed"}, "modifier": {"amount": -3}, "test: braced": {}}
    statuses = Statuses.from_json(stored)
    assert list(statuses.values()) == [Seeded(2, "Leech Seed"), Modifier(-3), Braced()]
    assert statuses.to_json() == stored


def test_a_copy_of_the_state_has_statuses_of_its_own():
    state = fight(beast(move()), beast(move())).state
    state.copy().fighters[0].statuses.add(Braced())
    assert not state.fighters[0].statuses


def test_two_statuses_cannot_share_the_name_that_files_know_them_by():
    with pytest.raises(AssertionError, match="modifier"):

        class Twin(Status, name="modifier", ends=()):
            pass
