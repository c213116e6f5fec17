"""Battles with a marker planted in each secret, and the markers that an audience must not yet know."""

import random
from dataclasses import replace

from hypothesis import strategies as st

from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.rulings import SetHp, SetMeter, SetModifier, SetTag
from dicebeast.battle.secrecy import Secrets
from dicebeast.battle.state import ACTIVE
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.content.records import Creature, Move
from helpers.battles.starters import random_step, starter_battle

any_secrets = st.builds(
    Secrets,
    hp=st.sampled_from(["exact", "bar", "words"]),
    hide_bench=st.booleans(),
    hide_moves=st.booleans(),
    hide_rulings=st.booleans(),
    private_rolls=st.booleans(),
    silhouettes=st.booleans(),
    disguise=st.sampled_from(["", "Stranger"]),
)


def _letters(number):
    return "".join(chr(ord("a") + int(digit)) for digit in str(number))


def _marked(record, number):
    changes = {"notes": "<note>"} if isinstance(record, Named) else {}
    if isinstance(record, Move):
        changes["name"] = f"<move {_letters(number)}>"
    if isinstance(record, Creature):
        changes["picture"] = f"<picture {record.id}>"
    return record.model_copy(update=changes)


def marked_battle(system, seed, secrets):
    plain = starter_battle(system)
    setup = replace(
        plain.setup,
        content=Content(_marked(record, number) for number, record in enumerate(plain.setup.content)),
        entrants=tuple(each._replace(name=f"<name {_letters(n)}>") for n, each in enumerate(plain.setup.entrants)),
    )
    return Battle(plain.system, setup, Controls(seed=str(seed), secrets=secrets))


def meddling_steps(battle, seed, most):
    """Random play, with the GM ruling on anybody now and then."""
    rng = random.Random(seed)
    yield battle.step
    while battle.cursor < most and not battle.state.outcome:
        fighter = rng.choice(battle.state.fighters)
        rulings = [
            SetTag(fighter.id, f"<tag {_letters(fighter.id)}>", on=True),
            SetHp(fighter.id, hp=rng.randint(1, fighter.max_hp)),
            SetModifier(fighter.id, modifier=2),
            *(SetMeter(fighter.id, key, value=2) for key in fighter.meters),
        ]
        yield battle.take(rng.choice(rulings)) if rng.random() < 0.2 else random_step(battle, rng)


def forbidden(battle):
    """Worked out from what has happened in the battle, not from the marks that the audience's view relies on."""
    steps = battle.store.steps(0, battle.cursor + 1)
    events = [event for step in steps for event in step.events]
    fielded = {fighter.id for step in steps for fighter in step.state.fighters if fighter.place == ACTIVE}
    markers, all_moves = ["<note>"], set()
    known_moves = {event.what for event in events if "lacks" not in event.text}
    for card in battle.view.cards:
        secrets, tag = battle.controls.secrets[card.side], f"<tag {_letters(card.id)}>"
        unknown = secrets.hide_bench and card.id not in fielded
        markers += [card.name, tag, card.look.picture] if unknown else []
        markers += [card.name] * bool(secrets.disguise) + [tag] * secrets.hide_rulings
        all_moves |= {move for move in card.moves if move.startswith("<")}
        if not (unknown or secrets.hide_moves):
            known_moves |= set(card.moves)
    return markers + sorted(all_moves - known_moves)
