"""How much choices matter in ABS12: fixed tactics against greedy play, in mirror matches of the starter teams.

Usage: python tests/benchmarks/bench_lab_abs12.py [BATTLES]
"""

import sys
from functools import cache

from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.computer.forecast import Forecaster
from dicebeast.battle.computer.posture import Posture
from dicebeast.battle.play import Play
from dicebeast.content.collection import Content
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.library import load_library
from dicebeast.dice.sources import StreamDice
from dicebeast.lab.trial import MOST_ROUNDS, Plan, Simulator, Trial
from dicebeast.systems import load_system

BLOWS = ("attack", "fireball")
TACTICS = {
    "Greedy itself": None,
    "Strike the foe with most threat for its Life": "",
    "The same, favouring foes yet to act this round": "order",
    "The same, healing any wound of 2 or more": "heal",
    "The same, hiding before each attack": "covert",
    "The same, always rescuing the weakest ally": "rescue",
}


def tactician(simulator, habit):
    rules = simulator.rules
    forecaster = Forecaster(rules, {})

    @cache
    def threat(foe, friend):
        mine, theirs = Posture(foe), Posture(friend)
        return forecaster.rate(forecaster.attacks(foe, friend, (), None), mine, theirs) / rules.max_hp(friend)

    def choose(state, turn):
        me, legal = state.fighters[turn.actor], rules.legal(state, turn)
        habits = [(action, state.fighters[action.target]) for action in legal if action.verb == habit]
        habits = [(action, ally) for action, ally in habits if habit != "heal" or ally.max_hp - ally.hp >= 2]
        if habits:
            return min(habits, key=lambda pair: pair[1].hp)[0]

        def worth(action):
            foe = state.fighters[action.target]
            ours, theirs = forecaster.posture(state, me, guarded=False), forecaster.posture(state, foe)
            damage, _ = forecaster.damage_of(action, ours, theirs).against(foe.hp)
            haste = 1.3 if habit == "order" and foe.id in state.queue else 1
            return haste * damage / foe.hp * sum(threat(foe.id, friend.id) for friend in state.active(me.side))

        return max((action for action in legal if action.verb in BLOWS), key=worth)

    return choose


def share_won(simulator, habit, battles):
    """Half of the battles from each seat."""
    tactic = tactician(simulator, habit)

    def wins(number):
        seat, luck = number % 2, simulator.luck(number)

        state = simulator.opening.state.copy()
        play = Play(state, StreamDice(luck))
        while not state.outcome and state.round <= MOST_ROUNDS:
            turn = simulator.rules.turn(state)
            by_habit = turn and habit is not None and turn.team == seat
            simulator.rules.apply(play, tactic(state, turn) if by_habit else simulator.next_action(state, luck))
        return state.outcome.winner == seat

    return sum(map(wins, range(battles))) / battles


def main(battles="2000"):
    system = load_system("abs12")
    content = Content([*load_library(system, "starter"), system.options("table")])
    first = content.get(Encounter, FIRST_BATTLE)
    mirrors = (Encounter(name="Mirror", home=side, away=side) for side in (first.home, first.away))
    simulators = [Simulator(Trial(system.id, build_setup(system, content, mirror), Plan())) for mirror in mirrors]
    print(f"{'':48} party raiders")
    for name, habit in TACTICS.items():
        print(
            f"{name:48}", *(f"{share_won(simulator, habit, int(battles)):5.0%}" for simulator in simulators), flush=True
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
