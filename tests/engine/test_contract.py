"""What every system promises to the core."""

import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicebeast.battle.menu import choices
from dicebeast.battle.state import ACTIVE, PROCEED, Action
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.library import load_library
from dicebeast.content.records import Creature, Options, Species
from dicebeast.content.references import references
from dicebeast.errors import IllegalAction
from dicebeast.systems import SYSTEMS
from helpers.battles.starters import TEMPLATES, random_step, starter_battle, starter_content, system_of

pytestmark = pytest.mark.parametrize("system", [*SYSTEMS, *TEMPLATES])
ROUND_CAP = 200


def seeded(**limits):
    """Runs a test on several seeds. A template, which shares all its code with its system, gets one."""

    def decorate(test):
        several = settings(**limits)(given(seed=st.integers(0, 10**6))(test))
        return lambda system: test(system, 1) if system in TEMPLATES else several(system)

    return decorate


def play_out(battle, seed):
    rng = random.Random(seed)
    while not battle.state.outcome and battle.state.round <= ROUND_CAP:
        assert battle.length < 100 * battle.state.round, "the round never ends"
        yield random_step(battle, rng)


def random_ruling(battle, rng):
    rules, fighter = battle.rules, rng.choice(battle.state.fighters)
    keys = {"gm meter": fighter.meters, "gm buff": rules.buffs, "gm condition": rules.conditions}
    verbs = ["gm hp", "gm tag", "gm modifier", "gm next", "gm skip", "gm arrive", "gm remove", "gm capture"]
    verb = rng.choice([*verbs, *keys])
    what = rng.choice(list(keys.get(verb) or ["Muddy"]))
    return Action(verb, what=what, target=fighter.id, amount=rng.randint(0, 3))


def assert_in_bounds(battle):
    for fighter in battle.state.fighters:
        assert 0 <= fighter.hp <= fighter.max_hp
        assert fighter.hp or fighter.place != ACTIVE
        for key, meter in battle.rules.meters(fighter.id).items():
            assert 0 <= fighter.meters[key] <= meter.maximum
    assert all(count >= 0 for bag in battle.state.bags for count in bag.values())


@seeded(max_examples=8)
def test_random_play_ends_in_bounds_and_can_always_be_shown(system, seed):
    encounters = starter_content(system).all(Encounter)
    battle = starter_battle(system, str(seed), encounters[seed % len(encounters)].id)
    for step in play_out(battle, seed):
        assert_in_bounds(battle)
        names = battle.view.names
        assert all("{" not in event.sentence(names) for event in step.events)
        if turn := battle.turn:
            assert any(choice.legal() for choice in choices(battle.rules, battle.state, turn))
    assert battle.state.outcome or battle.state.round > ROUND_CAP


@seeded(max_examples=8)
def test_the_same_seed_gives_the_same_battle(system, seed):
    first, second = (list(play_out(starter_battle(system, str(seed)), seed)) for _ in range(2))
    assert first == second


def test_state_survives_saving_and_loading_at_every_step(system, make_campaign):
    campaign = make_campaign(system_of(system).id)
    campaign.apply(Edit("Rules", [starter_content(system).one(Options)]))
    saved = campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE), seed="7")
    for step, _ in zip(
        play_out(starter_battle(system, "7"), 7), range(10 if system in TEMPLATES else 60), strict=False
    ):
        saved.take(step.action, step.by_person)
        saved = campaign.battles.open(saved.id)
        assert saved.step == step


@seeded(max_examples=8)
def test_an_illegal_action_is_refused_with_a_reason_and_changes_nothing(system, seed):
    battle = starter_battle(system, str(seed))
    for _ in zip(play_out(battle, seed), range(40), strict=False):
        before, cursor, turn = battle.state.copy(), battle.cursor, battle.turn
        wrong = [Action("dance", 0), Action("move", 0, "no such move", 99)]
        if turn:
            wrong += [PROCEED, *(a for a in battle.rules.offered(before, turn) if battle.rules.why_not(before, a))]
        for action in wrong:
            with pytest.raises(IllegalAction, match=r"\w+ \w+.*\."):
                battle.take(action)
        assert (battle.state, battle.cursor) == (before, cursor)


@seeded()
def test_any_steps_and_rulings_undone_restore_the_identical_state(system, seed):
    battle, rng = starter_battle(system, str(seed)), random.Random(seed)
    history = {0: battle.state.copy()}
    for _ in range(50):
        if battle.state.outcome or rng.random() < 0.25:
            with suppress(IllegalAction):
                battle.take(random_ruling(battle, rng), by_person=True)
        else:
            random_step(battle, rng)
        assert_in_bounds(battle)
        history[battle.cursor] = battle.state.copy()
    while battle.cursor:
        battle.undo()
        assert battle.state == history[battle.cursor]
    while battle.cursor < battle.length - 1:
        battle.redo()
        assert battle.state == history[battle.cursor]


def test_every_library_refers_only_to_its_own_records(system):
    rules = system_of(system)
    for name in ["starter"] if system in TEMPLATES else rules.libraries:
        library = load_library(rules, name)
        missing = {key for record in library for key in references(record) if key[1] not in library.of_kind(key[0])}
        assert not missing, name


def test_every_starter_species_makes_a_legal_creature(system):
    rules, content = system_of(system), starter_content(system)
    strengths = (None, rules.strength.low, rules.strength.high) if rules.strength else (None,)
    for species in content.all(Species):
        for strength in strengths:
            creature = rules.make_creature(content, species, strength)
            assert isinstance(creature, Creature)
            assert rules.builder.creature_sheet(content, creature, None).warnings == (), (species.name, strength)
