"""One attack and one duel between two creatures, under options that need not be the campaign's yet."""

import threading
from random import Random
from typing import NamedTuple

from dicebeast.battle.dice import ShownStreamDice
from dicebeast.battle.play import Play
from dicebeast.battle.rules import Rules
from dicebeast.battle.state import Action, State
from dicebeast.battle.step import opening_step
from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Options
from dicebeast.dice.exact import TooManyWays
from dicebeast.lab.chances import Odds, odds_against
from dicebeast.lab.estimate import Estimate, estimate
from dicebeast.lab.matchup import ATTACKER, DEFENDER, rules_between
from dicebeast.videogame.moves import MOVE

_TRIES = 30  # for an attack that hits


class Sample(NamedTuple):
    working: tuple[str, ...]  # the GM's log of one use, which hits unless it hardly can
    odds: Odds | None
    trouble: str = ""  # why there are no odds


def sample_attack(
    system: System, content: Content, options: Options, user: Creature, target: Creature, move_id: str, seed: str = ""
) -> Sample:
    """One attack between rested creatures. The user need not know the move. The same seed gives the same luck."""
    rules = _duel(system, content, options, user.changed(moves=(move_id,)), target)
    state, action = opening_step(rules).state, Action(MOVE, ATTACKER, move_id, DEFENDER)
    try:
        odds, trouble = odds_against(rules, state, action, DEFENDER), ""
    except TooManyWays as refusal:
        odds, trouble = None, str(refusal)
    return Sample(_working(rules, state, action, seed), odds, trouble)


def sample_fight(
    system: System,
    content: Content,
    options: Options,
    user: Creature,
    target: Creature,
    cancel: threading.Event | None = None,
) -> Estimate:
    """Estimates a duel in which each uses its own moves.

    Raises `Cancelled`, or DicebeastError for a formula that is past a limit.
    """
    return estimate(system, _duel(system, content, options, user, target).setup, cancel)


def _duel(system: System, content: Content, options: Options, *sides: Creature) -> Rules:
    return rules_between(system, content, [system.builder.rest(side) for side in sides], options)


def _working(rules: Rules, state: State, action: Action, seed: str) -> tuple[str, ...]:
    for attempt in range(_TRIES):
        dice = ShownStreamDice(Random(f"{seed}/{attempt}").random)
        play = Play(state.copy(), dice, dice.events, alone=True)
        rules.round.take_turn(play, action)
        if play.landed:
            break
    names = [entrant.name for entrant in rules.setup.entrants]
    return tuple(event.sentence(names) for event in play.events if event.text)
