"""Each system's starter battle, without a campaign file."""

from functools import cache

from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.state import FLEE, PROCEED
from dicebeast.content.collection import Content
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.library import load_library
from dicebeast.systems import load_system

# These stand for a system's id, under a preset other than `table`.
TEMPLATES = [f"custom:{template}" for template in load_system("custom").presets]


def system_of(system_id):
    return load_system(system_id.partition(":")[0])


@cache
def starter_content(system_id):
    system = system_of(system_id)
    return Content([*load_library(system, "starter"), system.options(system_id.partition(":")[2] or "table")])


def starter_battle(system_id, seed="1", encounter=FIRST_BATTLE, **controls):
    system, content = system_of(system_id), starter_content(system_id)
    return Battle(
        system, build_setup(system, content, content.get(Encounter, encounter)), Controls(seed=seed, **controls)
    )


def random_step(battle, rng):
    """Any legal action but running away."""
    turn = battle.turn
    if turn is None:
        return battle.take(PROCEED)
    actions = [action for action in battle.rules.legal(battle.state, turn) if action.verb != FLEE]
    return battle.take(rng.choice(actions), by_person=True)
