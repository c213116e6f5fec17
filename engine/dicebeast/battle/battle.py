"""A battle in progress: its steps, and a cursor that undo and redo move over them."""

from collections.abc import Collection, Iterable
from secrets import token_hex
from typing import Protocol

from pydantic import Field

from dicebeast.battle import computer
from dicebeast.battle.dice import PlayDice
from dicebeast.battle.rulings import Ruling
from dicebeast.battle.secrecy import GUARDED, OPEN, Disguise, Secrets
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import PROCEED, Action, State, Turn
from dicebeast.battle.step import Step, opening_step, take_step
from dicebeast.battle.system import System
from dicebeast.battle.view_model import BattleView
from dicebeast.battle.views import view_of
from dicebeast.content.encounter import Player
from dicebeast.content.fields import Sheet
from dicebeast.dice.rolls import Roll


class Controls(Sheet):
    """How a battle is being played. Undo leaves these alone."""

    players: tuple[Player, ...] = ()  # one a team; any beyond these is a person
    real_dice: tuple[bool, bool] = (False, False)  # one a side
    team_dice: dict[int, bool] = {}  # real dice or not, by team; these win over a side's `real_dice`
    seed: str = Field(default_factory=lambda: token_hex(8))
    secrets: tuple[Secrets, Secrets] = (OPEN, GUARDED)  # one a side
    disguises: dict[int, Disguise] = {}  # by fighter; these win over a side's disguise


class StepStore(Protocol):
    """Where a battle's steps are kept. Each method that writes is one transaction."""

    def step(self, index: int) -> Step: ...

    def steps(self, start: int, stop: int) -> list[Step]: ...

    def write(self, index: int, steps: list[Step], setup: Setup | None = None) -> None:
        """Puts the steps in place of all from `index` on, with the cursor on the last."""

    def move_cursor(self, index: int, state: State) -> None: ...

    def keep_controls(self, controls: Controls) -> None: ...


class MemoryStore:
    """The steps of a battle that is not saved."""

    def __init__(self, steps: Iterable[Step]) -> None:
        self._steps = list(steps)

    def step(self, index: int) -> Step:
        return self._steps[index]

    def steps(self, start: int, stop: int) -> list[Step]:
        return self._steps[start:stop]

    def write(self, index: int, steps: list[Step], setup: Setup | None = None) -> None:
        self._steps[index:] = steps

    def move_cursor(self, index: int, state: State) -> None:
        pass

    def keep_controls(self, controls: Controls) -> None:
        pass


class Battle:
    """A battle's steps and its place among them. `take` adds a step; `LiveBattle` adds seats, pausing and secrets.

    Each change is written to the store first, so a failed write leaves the battle as it was.
    """

    def __init__(
        self,
        system: System,
        setup: Setup,
        controls: Controls | None = None,
        shelf: StepStore | None = None,
        cursor: int = 0,
        length: int = 1,
        id: int = 0,
    ) -> None:
        self.id = id
        self.system = system
        self.setup = setup
        self.rules = system.rules(setup)
        self.controls = controls or Controls()
        self.rolled_by_players: Collection[int] = ()  # teams whose players roll at their own seats; never saved
        self.store = shelf or MemoryStore([opening_step(self.rules)])
        self.cursor = cursor
        self.length = length
        self.step = self.store.step(cursor)

    @property
    def shelf(self) -> StepStore:
        """The name that `store` had in 0.1.0."""
        return self.store

    @property
    def state(self) -> State:
        """The position after the step at the cursor."""
        return self.step.state

    @property
    def turn(self) -> Turn | None:
        """The first of `turns`, if there is any."""
        return self.rules.turn(self.state)

    @property
    def turns(self) -> list[Turn]:
        """Every decision that is owed now. `take` accepts an answer to any of them; see `Rules.turns`."""
        return self.rules.turns(self.state)

    @property
    def sealed_turns(self) -> list[Turn]:
        """The decisions whose orders `take` can still change or withdraw; see `Rules.sealed_turns`."""
        return self.rules.sealed_turns(self.state)

    @property
    def view(self) -> BattleView:
        """The board as the GM sees it."""
        return view_of(self.rules, self.state)

    def player(self, team: int) -> Player:
        """Who plays a team: a person, or a level of the computer."""
        players = self.controls.players
        return players[team] if team < len(players) else "person"

    def set_controls(self, **changes: object) -> None:
        """Saves other values for fields of `controls`. A new `real_dice` holds for every team of each side."""
        controls = self.controls.changed(**({"team_dice": {}} | changes if "real_dice" in changes else changes))
        self.store.keep_controls(controls)
        self.controls = controls

    def automatic_action(self) -> Action | None:
        """The next action, unless a person must choose it or the battle is over."""
        if self.state.outcome:
            return None
        turn = self.turn
        if turn is None:
            return PROCEED
        return None if self.player(turn.team) == "person" else self.suggestion(turn)

    def suggestion(self, turn: Turn) -> Action:
        """The computer's answer to one of `turns`. It is the same however many other teams have answered first."""
        player = self.player(turn.team)
        level = "careful" if player == "person" else player
        # Seeded by the step at which it would be asked if the orders came in their usual order, with no changes.
        number = self.cursor - self.state.extra_steps
        if turn in (usual := self.rules.order_turns(self.state)):
            number += usual.index(turn) - len(self.sealed_turns)
        # It never gives up a person's fight.
        teams, side = self.setup.teams, self.setup.teams[turn.team].side
        may_concede = all(self.player(n) != "person" for n, team in enumerate(teams) if team.side == side)
        return computer.choose(self.rules, self.state, turn, level, f"{self.controls.seed}/{number}", may_concede)

    def dice(self, index: int, given: Iterable[Roll] = ()) -> PlayDice:
        """A step's dice, seeded by its number less any changed orders, so that doing the same again rolls the same."""
        return PlayDice(f"{self.controls.seed}/{index - self.state.extra_steps}", given, self.real_rollers())

    def rolls_real_dice(self, team: int) -> bool:
        """Whether the table rolls this team's dice."""
        return self.controls.team_dice.get(team, self.controls.real_dice[self.setup.teams[team].side])

    def real_rollers(self) -> list[int]:
        """The fighters whose dice people roll, on the table or at their seats."""
        seated = {team for team in self.rolled_by_players if self.player(team) == "person"}
        return [each.id for each in self.state.fighters if each.team in seated or self.rolls_real_dice(each.team)]

    def last_real_roll(self) -> int | None:
        """The number of the latest step with real dice, unless a person has decided something since."""
        if real := self.real_rollers():
            for index in range(self.cursor, 0, -1):
                step = self.store.step(index)
                if any(roll.request.roller in real for roll in step.rolls):
                    return index
                if step.by_person:
                    break
        return None

    def take(
        self, action: Action | Ruling, by_person: bool = False, given: Iterable[Roll] = (), setup: Setup | None = None
    ) -> Step:
        """Adds a step after the cursor. Raises IllegalAction, and RollNeeded for real dice that are not `given`.

        A late arrival comes with its grown `setup`.
        """
        rules = self.system.rules(setup) if setup else self.rules
        step = take_step(rules, self.state, action, self.dice(self.cursor + 1, given), by_person)
        self.write(self.cursor + 1, [step], setup)
        self.rules, self.setup = rules, rules.setup
        return step

    def write(self, index: int, steps: list[Step], setup: Setup | None = None) -> None:
        """Puts the steps in place of all from `index` on, with the cursor on the last."""
        self.store.write(index, steps, setup)
        self.length = index + len(steps)
        self.cursor, self.step = self.length - 1, steps[-1]

    def go_to(self, index: int) -> None:
        """Moves the cursor to a step. Later steps stay until a new one is taken."""
        step = self.store.step(index)
        self.store.move_cursor(index, step.state)
        self.cursor, self.step = index, step

    def undo(self) -> None:
        """Goes back to just before a person's latest decision. If only the computer plays, goes back one round."""
        index, this_round = self.cursor, self.state.round
        unattended = all(self.player(team) != "person" for team in range(len(self.setup.teams)))
        while index > 0:
            step = self.store.step(index)
            index -= 1
            if step.by_person or (unattended and step.state.round < this_round):
                break
        self.go_to(index)

    def redo(self) -> None:
        """Goes forward to just before a person's next decision."""
        index = min(self.cursor + 1, self.length - 1)
        while index + 1 < self.length and not self.store.step(index + 1).by_person:
            index += 1
        self.go_to(index)
