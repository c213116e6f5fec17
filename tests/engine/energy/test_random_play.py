import contextlib
import random

import pytest

from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.events import Kind
from dicebeast.battle.menu import choices
from dicebeast.battle.rulings import GrantCapture, Remove, SetBuff, SetCondition, SetHp, SetMeter, SetSwitch
from dicebeast.battle.state import FLEE, PROCEED, Action
from dicebeast.content.collection import Content
from dicebeast.content.encounter import FIRST_BATTLE, Encounter, Lineup, Recruit, Team
from dicebeast.content.library import load_library
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.errors import IllegalAction
from helpers.rules.energy import ENERGY


@pytest.fixture(scope="module")
def starter():
    return load_library(ENERGY, "starter")


def any_ruling(chance, battle):
    target = chance.randrange(len(battle.state.fighters))
    return chance.choice(
        [
            SetHp(target, hp=chance.choice([0, 30])),
            SetMeter(target, "energy", value=chance.choice([0, 1, 2, 5, 9, 100])),
            SetBuff(target, chance.choice(list(battle.rules.buffs)), steps=-3),
            SetCondition(target, chance.choice(list(battle.rules.conditions)), turns=2),
            SetSwitch(chance.choice(ENERGY.switches).key, on=chance.randrange(2)),
            GrantCapture(target, team=0),
            *(Action(verb, target=target, amount=1) for verb in ("gm modifier", "gm next", "gm skip", "gm arrive")),
            Remove(target),
        ]
    )


def any_choice(chance, battle):
    """A verb first, so that the many moves do not crowd out the rest."""
    if battle.turn is None:
        return PROCEED
    assert all(choice.label.name for choice in choices(battle.rules, battle.state, battle.turn))
    legal = [action for action in battle.rules.legal(battle.state, battle.turn) if action.verb != FLEE]
    verb = chance.choice(sorted({action.verb for action in legal}))
    return chance.choice([action for action in legal if action.verb in (verb, chance.choice([verb, "move"]))])


@pytest.mark.parametrize("seed", range(24))
def test_random_play_and_rulings_keep_everything_in_bounds(starter, seed):
    chance = random.Random(seed)
    options = ENERGY.options(
        chance.choice(["table", "as-written"]),
        initiative=chance.choice(["speed", "rolled"]),
        out_of_energy=chance.choice(["withdraw", "struggle"]),
    )
    home, away = (
        Lineup(teams=[Team(trainer=trainer.id, recruits=[Recruit(species=wild.id, strength=90)])], active=1 + seed % 3)
        for trainer, wild in zip(
            chance.sample(starter.all(Trainer), 2), chance.sample(starter.all(Species), 2), strict=True
        )
    )
    setup = build_setup(ENERGY, Content([*starter, options]), Encounter(name="Brawl", home=home, away=away))
    battle = Battle(ENERGY, setup, Controls(seed=str(seed)))
    while not battle.state.outcome and battle.cursor < 200:
        if chance.random() < 0.15:
            with contextlib.suppress(IllegalAction):
                battle.take(any_ruling(chance, battle))
        else:
            step = battle.take(any_choice(chance, battle))
            assert not any(c.isdigit() for event in step.events if event.kind is not Kind.WORKING for c in event.text)
        for card in battle.view.cards:
            assert 0 <= card.hp <= card.max_hp
            assert 0 <= card.meters[0].value <= card.meters[0].maximum
            assert card.able or card.place != "active"


@pytest.mark.parametrize("library", ["starter", "gen4", "modern"])
def test_the_computer_plays_the_first_battle_to_its_end(library):
    content = load_library(ENERGY, library)
    assert not any(ENERGY.builder.creature_sheet(content, c, None).warnings for c in content.all(Creature))
    setup = build_setup(ENERGY, Content([*content, ENERGY.options("table")]), content.get(Encounter, FIRST_BATTLE))
    battle = Battle(ENERGY, setup, Controls(players=("random", "greedy"), seed="first"))
    while (action := battle.automatic_action()) and battle.state.round < 200:
        battle.take(action)
    assert (len(setup.entrants), battle.state.outcome.how) == (6, "knockout")
