"""Two sides given by name, as on the command line."""

from itertools import combinations
from string import hexdigits
from typing import NamedTuple

from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.decisions import Decisions
from dicebeast.battle.rules import Rules
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Action, State
from dicebeast.battle.step import opening_step
from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Lineup, Team
from dicebeast.content.fields import Named, Record
from dicebeast.content.records import Creature, Item, Move, Species, Trainer
from dicebeast.errors import DicebeastError, NotFound
from dicebeast.lab.chances import Odds, odds_against
from dicebeast.words import folded, listed

ATTACKER, DEFENDER = 0, 1


class MoveOdds(NamedTuple):
    move: str
    odds: Odds
    gm_decides: bool


def named_setup(system: System, content: Content, home: str, away: str) -> Setup:
    """The setup of a fight between two names, each of a trainer, a creature or a species."""
    sides = [_find(content, name, (Trainer, Creature, Species)) for name in (home, away)]
    return rules_between(system, content, [_fresh(system, content, side) for side in sides]).setup


def move_odds(system: System, content: Content, attacker: str, defender: str, move: str | None) -> list[MoveOdds]:
    """The odds of one move, whether the attacker knows it or not, or else of each that it knows."""
    user, target = (_fresh(system, content, _find(content, name, (Creature, Species))) for name in (attacker, defender))
    if move is not None and (taught := content.named(Move, move)):
        user, move = user.changed(moves=(taught.id,)), taught.name
    rules = rules_between(system, content, [user, target])
    state = opening_step(rules).state
    moves = _moves(rules, state) if move is None else _moves_called(move, rules, state, content)
    table = []
    for name, action in moves:
        odds = odds_against(rules, _where_it_works(rules.decisions, state, action), action, DEFENDER)
        table.append(MoveOdds(name, odds, rules.needs_gm(action)))
    return table


def _find(content: Content, name: str, models: tuple[type[Named], ...]) -> Named:
    """An exact spelling wins over a loose one, and then the earlier kind, but a library's samples hide no species.

    "Hazel's Pikachu" is always the creature, and "fresh Pikachu" the species.
    """
    found = [record for model in models if (record := content.named(model, name))]
    if found:
        return min(found, key=lambda record: (record.name != name, _is_sample(record)))
    if name.casefold().startswith("fresh ") and (species := content.named(Species, name[len("fresh ") :])):
        return species
    for trainer in content.all(Trainer):
        owners = (trainer.name, *trainer.name.split())
        for creature in (content.get(Creature, own) for own in trainer.party + trainer.box):
            if any(folded(name) == folded(f"{owner}'s {creature.name}") for owner in owners):
                return creature
    kinds = listed((model.kind for model in models), "or")
    raise _unknown(kinds, name, [record.name for model in models for record in content.all(model)])


def _is_sample(record: Named) -> bool:
    """Whether a record came with a library. Libraries spell out their ids, where `new_id` gives hex digits."""
    return isinstance(record, Creature) and not set(record.id) <= set(hexdigits)


def _unknown(kind: str, name: str, names: list[str]) -> NotFound:
    from dicebeast.spelling import similar  # slow to load, and seldom needed

    like = listed((f"“{other}”" for other in similar(name, dict.fromkeys(names))), "or")
    return NotFound(f"There is no {kind} called “{name}”" + (f"; did you mean {like}?" if like else "."))


def _fresh(system: System, content: Content, side: Named) -> Named:
    return system.make_creature(content, side) if isinstance(side, Species) else side


def _setup(system: System, content: Content, sides: list[Named], changed: tuple[Record, ...]) -> Setup:
    # A creature that meets itself may have been taught a move on one side only, so each gets an id of its own.
    sides = [s.changed(id=f"side {n}") if isinstance(s, Creature) else s for n, s in enumerate(sides)]
    teams = [Team(trainer=side.id) if isinstance(side, Trainer) else Team(creatures=(side.id,)) for side in sides]
    home, away = (Lineup(teams=(team,)) for team in teams)
    # A campaign reads only the kinds that are asked for, and its journal may be long.
    kinds = (
        *system.battle_kinds,
        "ability",
        "condition",
        *(model.kind for model in (Species, Move, Item, Creature, Trainer)),
    )
    records = [record for kind in kinds for record in content.of_kind(kind).values()]
    return build_setup(system, Content([*records, *changed, *sides]), Encounter(name="Lab", home=home, away=away))


def rules_between(system: System, content: Content, sides: list[Named], *changed: Record) -> Rules:
    """The rules of a battle between two trainers or creatures, with any `changed` records in place of the content's.

    Raises DicebeastError if either side cannot fight.
    """
    setup = _setup(system, content, sides, changed)
    rules = system.rules(setup)
    fighters = rules.opening().fighters
    for team in range(len(setup.teams)):
        own = [fighter for fighter in fighters if fighter.team == team]
        if not any(map(rules.able, own)):
            names = listed(setup.entrants[fighter.id].name for fighter in own)
            raise DicebeastError(f"{names} {'is' if len(own) == 1 else 'are'} in no state to fight.")
    return rules


def _moves(rules: Rules, state: State) -> list[tuple[str, Action]]:
    """The large buttons that are a move or are aimed at the defender, in the ordinary stance and with the most dice."""
    best: dict[tuple[str, str], Action] = {}
    for action in sorted(rules.decisions.options(state, state.fighters[ATTACKER]), key=lambda action: action.stance):
        if (action.what or action.target == DEFENDER) and not rules.label(state, action).menu:
            kept = best.setdefault((action.verb, action.what), action)
            best[action.verb, action.what] = action if action.amount > kept.amount else kept
    return [(rules.label(state, action).name, action) for action in best.values()]


def _moves_called(move: str, rules: Rules, state: State, content: Content) -> list[tuple[str, Action]]:
    known, wanted = _moves(rules, state), folded(move)
    if found := [(name, action) for name, action in known if wanted in (folded(name), action.what or action.verb)]:
        return found
    for action in rules.decisions.options(state, state.fighters[ATTACKER]):
        if folded(name := rules.label(state, action).name) == wanted:
            raise DicebeastError(f"{name} is not aimed at a foe, so it has no odds against one.")
    raise _unknown("move", move, [*(name for name, _ in known), *(other.name for other in content.all(Move))])


def _where_it_works(decisions: Decisions, state: State, action: Action) -> State:
    """The usual battlefield, with the fewest switches changed that let the move be used."""
    for count in range(len(state.switches) + 1):
        for thrown in combinations(state.switches, count):
            field = state.copy()
            field.switches.update({switch: not state.switches[switch] for switch in thrown})
            if not decisions.refusal(field, action):
                return field
    return state
