"""Many battles of one setup, and any one of them again to watch."""

from collections.abc import Sequence

from dicebeast.battle.battle import Battle, Controls, MemoryStore
from dicebeast.battle.dice import ShownStreamDice
from dicebeast.battle.setup import Setup
from dicebeast.battle.step import take_step
from dicebeast.battle.system import System
from dicebeast.lab.results import Result
from dicebeast.lab.trial import MOST_ROUNDS, Plan, Simulator, Trial
from dicebeast.lab.workers import Work, WorkerPool
from dicebeast.systems import load_system


def simulate(system: System, setup: Setup, plan: Plan, work: Work | None = None) -> Result:
    """Plays many battles, and blocks until done. Raises `Cancelled`, or another DicebeastError if a worker dies."""
    return simulate_each([Trial(system.id, setup, plan)], work)[0]


def simulate_each(trials: Sequence[Trial], work: Work | None = None) -> list[Result]:
    with WorkerPool(work or Work(), sum(trial.plan.battles for trial in trials)) as pool:
        return pool.run(trials)


def replay(result: Result, number: int) -> Battle:
    """The very battle that was counted under this number, from 0, with all its steps told and its cursor on the first.

    Move through it with `go_to`, or read `store.steps(0, length)`. Taking a new step would roll other dice.
    """
    trial = result.trial
    simulator = Simulator(trial)
    luck, steps = simulator.luck(number), [simulator.opening]
    while not (state := steps[-1].state).outcome and state.round <= MOST_ROUNDS:
        steps.append(take_step(simulator.rules, state, simulator.next_action(state, luck), ShownStreamDice(luck)))
    controls = Controls(players=tuple(trial.plan.levels[team.side] for team in trial.setup.teams))
    return Battle(load_system(trial.system), trial.setup, controls, MemoryStore(steps), length=len(steps))
