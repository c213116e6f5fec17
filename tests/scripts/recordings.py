"""Seeded battles written out as text, to show that a change to the code has changed nothing at the table.

`recorded/setups.json.gz` holds the battles' sheets, so edits to the libraries leave them alone.
`recorded/digests.json` holds a digest of each transcript, as version 0.1.0 played it. After a deliberate change to a
rule or its wording, compare transcripts before and after with `python tests/scripts/recordings.py SYSTEM NUMBER`, then
renew the digests with `python tests/scripts/recordings.py`.
"""

import gzip
import hashlib
import json
import random
import sys
from collections import defaultdict
from contextlib import suppress
from functools import cache
from operator import attrgetter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from dicebeast.battle.audience import audience_of
from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.menu import choices, stances
from dicebeast.battle.secrecy import GUARDED, OPEN, Secrets
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import PROCEED, Action
from dicebeast.errors import IllegalAction
from dicebeast.lab.chances import action_odds, threat_odds
from dicebeast.lab.trial import Plan, Simulator, Trial
from dicebeast.systems import load_system
from helpers.battles.wording import as_released

RECORDED = Path(__file__).parents[1] / "recorded"
STEPS = 70
LEVELS = ("random", "greedy", "careful")
SECRETS = (
    (OPEN, GUARDED),
    (OPEN, OPEN),
    (Secrets(private_rolls=True), Secrets(hp="words", hide_moves=True, disguise="Shadow")),
    (GUARDED, Secrets(hide_bench=True, private_rolls=True)),
    (Secrets(hp="bar"), Secrets(hide_rulings=True)),
)

_event = attrgetter("kind.value", "actor", "target", "what", "amount", "hp", "tone")
_chip = attrgetter("label", "tone", "help")
_card = attrgetter(
    "id", "side", "name", "place", "slot", "hp", "max_hp", "hp_text", "able", "rank", "owner", "types", "meters",
    "body", "moves", "stats", "pose", "hp_bar",
)  # fmt: skip
_view = attrgetter("round", "sides", "places", "acting", "order", "outcome")
_fighter = attrgetter("hp", "max_hp", "place", "conditions", "buffs", "meters", "tags", "seen")
_turn = attrgetter("team", "actor", "question", "secret", "reacting", "target", "what")
_odds = attrgetter("hit", "hp_lost", "hp_gained", "knockout", "knockout_in_three", "capture", "spent", "effectiveness")


@cache
def setups():
    return json.loads(gzip.decompress((RECORDED / "setups.json.gz").read_bytes()))


def digests(system_id, number):
    parts = transcript(system_id, number, setups()[system_id][number])
    return {part: hashlib.sha256("\n".join(lines).encode()).hexdigest()[:10] for part, lines in parts.items()}


def transcript(system_id, number, setup_json):
    """The lines of each part of one battle: its steps, views, menus, odds, audience and simulations."""
    system, luck = load_system(system_id), random.Random(f"{system_id}/{number}").random
    setup = Setup.from_json(setup_json, system.models)
    players = tuple((*LEVELS, "person", "person")[(number + 2 * team) % 5] for team in range(len(setup.teams)))
    battle = Battle(system, setup, Controls(seed=str(number), players=players))
    parts = defaultdict(list)

    def write(part, *values):
        parts[part].append(f"{battle.cursor} {json.dumps(values, default=str, ensure_ascii=False)}")

    def pick(things):
        things = list(things)
        return things[int(luck() * len(things))]

    while True:
        _write_step(battle, write)
        if battle.state.outcome or battle.cursor >= STEPS:
            break
        if battle.turn:
            _write_menu(battle, write, pick)
        if number % 2 and luck() < 0.2:
            with suppress(IllegalAction):
                battle.take(_any_ruling(battle, pick))
        else:
            battle.take(_any_choice(battle, pick))
    for levels in (("greedy", "greedy"), (pick(LEVELS), "random")):
        tally = Simulator(Trial(system_id, setup, Plan(2, str(number), levels))).tally(range(2))
        write("simulations", *(sorted(counts.items()) for counts in (tally.endings, tally.lengths, tally.faints)))
    return parts


def _write_step(battle, write):
    step, state, view = battle.step, battle.state, battle.view
    write("steps", step.action, state.round, state.bags, state.outcome, [*map(_fighter, state.fighters)])
    _write_view(write, "views", view)
    for event in step.events:
        write("steps", as_released(event.sentence(view.names)), _event(event), event.roll)
    battle.set_controls(secrets=SECRETS[battle.cursor // 3 % len(SECRETS)])
    audience = audience_of(battle, step)
    _write_view(write, "audience", audience.view)
    for event in audience.beats:
        write("audience", as_released(event.sentence(audience.view.names)), _event(event), event.roll)


def _write_view(write, part, view):
    write(part, _view(view), [*map(_chip, view.field)])
    for card in view.cards:
        write(part, _card(card), [*map(_chip, card.chips)])


def _write_menu(battle, write, pick):
    rules, state, turn = battle.rules, battle.state, battle.turn
    offered = stances(rules, state, turn)
    write("menus", _turn(turn), offered)
    for choice in choices(rules, state, turn, pick(offered)):
        label = choice.label
        write("menus", label.name, label.text, label.menu, label.help, [*map(_chip, label.chips)], [*choice.actions])
        write("menus", [*choice.actions.values()])
    action = _any_legal(battle, pick)
    odds = (threat_odds if turn.reacting else action_odds)(rules, state, action)
    write("odds", action, odds and _odds(odds))


def _any_legal(battle, pick):
    """A verb first, so that the many moves do not crowd out the rest."""
    legal = [action for action in battle.rules.legal(battle.state, battle.turn) if action.verb != "flee"]
    verb = pick(dict.fromkeys(action.verb for action in legal))
    return pick(action for action in legal if action.verb in (verb, pick([verb, verb, "move"])))


def _any_choice(battle, pick):
    if battle.turn is None:
        return PROCEED
    return battle.automatic_action() or _any_legal(battle, pick)


def _any_ruling(battle, pick):
    state, rules = battle.state, battle.rules
    fighter = pick(state.fighters + state.active(0) + state.active(1))
    rulings = [
        ("gm tag", "Muddy 2", pick([0, 1])),
        ("gm modifier", "", pick([-3, 2, 9])),
        ("gm next", "", 0),
        *(("gm buff", buff, pick([-6, -1, 2, 6])) for buff in [pick(rules.buffs or [""])]),
        *(("gm switch", switch, pick([0, 1])) for switch in state.switches),
    ]
    # A creature that joins half-way through the orders has no set place among them.
    if not (state.orders and battle.turn):
        rulings += [
            ("gm hp", "", pick([0, 1, fighter.max_hp // 2, fighter.max_hp])),
            ("gm skip", "", pick([0, 1, 1])),
            pick([("gm arrive", "", 1), ("gm arrive", "", 1), ("gm remove", "", 0), ("gm capture", "", 0)]),
            *(("gm meter", meter, pick([0, 1, 3, 6, 100])) for meter in fighter.meters),
            *(("gm condition", pick(rules.conditions), amount) for amount in (0, 1, 2)),
            *(("gm condition", condition, 0) for condition in list(fighter.conditions)[:1]),
        ]
    verb, what, amount = pick(rulings)
    if verb == "gm switch":
        return Action(
            verb, what=what, amount=amount, stance=next(s.label for s in battle.system.switches if s.key == what)
        )
    return Action(verb, what=what, target=fighter.id, amount=amount)


if __name__ == "__main__":
    if sys.argv[1:]:
        system_id, number = sys.argv[1], int(sys.argv[2])
        for part, lines in transcript(system_id, number, setups()[system_id][number]).items():
            print(*(f"{part} {line}" for line in lines), sep="\n")
    else:
        renewed = {f"{name} {n}": digests(name, n) for name, own in setups().items() for n in range(len(own))}
        rows = ",\n".join(f"{json.dumps(battle)}: {json.dumps(parts)}" for battle, parts in renewed.items())
        (RECORDED / "digests.json").write_text(f"{{\n{rows}\n}}\n")
