"""A position in a battle, as light plain data. Sheets are in the Setup, under the same indexes."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from dicebeast.battle.status import Moment, Statuses

HOME, AWAY = 0, 1
NOBODY = -1
FIELD = -1  # in place of a side: the whole battlefield

# Where a fighter is. One who faints goes to the bench with 0 HP.
ACTIVE, BENCH, CAUGHT, GONE = "active", "bench", "caught", "gone"

# The phase in which a round starts, and in which empty places are filled. Systems name their other phases.
ORDERS = "orders"


class Action(NamedTuple):
    """A decision. Actions that differ only in target, amount or stance share one button."""

    verb: str
    actor: int = NOBODY
    what: str = ""  # the id of a move or an item
    target: int = NOBODY
    amount: int = 0  # such as the number of dice risked
    stance: str = ""  # in the table's words; empty for the ordinary way


def by_button(actions: Iterable[Action]) -> list[list[Action]]:
    """Groups the actions that share a button."""
    buttons: dict[tuple[str, int, str], list[Action]] = {}
    for action in actions:
        buttons.setdefault((action.verb, action.actor, action.what), []).append(action)
    return list(buttons.values())


# Carries the battle on when nobody has anything to decide.
PROCEED = Action("proceed")
SEND, FLEE = "send", "flee"
# The computer's way to give up. It is allowed wherever fleeing is, but has no button.
CONCEDE = "concede"
# `Action(WITHDRAW, fighter)` takes back that fighter's sealed order, which it then owes again.
WITHDRAW = "withdraw"


class Turn(NamedTuple):
    """A decision that a team owes."""

    team: int
    actor: int  # NOBODY when the team is choosing a replacement
    question: str = "What will {actor} do?"
    secret: bool = False  # the other side must look away
    reacting: bool = False  # to an attack, outside its own turn; the first option lets it come
    target: int = NOBODY  # with `what`, for the question's other blanks
    what: str = ""


class Outcome(NamedTuple):
    """How a battle ended."""

    winner: int  # a side, or NOBODY for a draw
    how: str  # "knockout", "capture", "flight", "concession", "stalemate" or "ruling"


class Detail(NamedTuple):
    """What one condition remembers, besides its turns."""

    source: int = NOBODY  # who gave it
    move: str = ""
    amount: int = 0
    counter: int = 1  # its layers or counter, if it is timed


@dataclass(slots=True)
class Area:
    """The conditions on one side, or on the field. Its two dictionaries are like a fighter's."""

    side: int  # or FIELD
    conditions: dict[str, int] = field(default_factory=dict)
    details: dict[str, Detail] = field(default_factory=dict)


@dataclass(slots=True)
class Fighter:
    """A creature in a battle."""

    id: int
    side: int
    team: int
    hp: int
    max_hp: int
    place: str = BENCH
    slot: int = 0  # where it stands among its side's active fighters
    conditions: dict[str, int] = field(default_factory=dict)  # turns left if timed, else at least 1
    buffs: dict[str, int] = field(default_factory=dict)
    meters: dict[str, int] = field(default_factory=dict)  # energy, dice
    statuses: Statuses = field(default_factory=Statuses)  # what else the rules remember of it
    tags: tuple[str, ...] = ()  # the GM's own chips
    seen: tuple[str, ...] | None = None  # moves it has shown; None until it has taken the field
    details: dict[str, Detail] = field(default_factory=dict)  # by condition; copies share it, so it is only replaced

    @property
    def marks(self) -> dict[str, int]:
        """A copy of its statuses as names and numbers, for programs written against 0.1.0."""
        return self.statuses.as_marks()

    def copy(self) -> "Fighter":
        return Fighter(
            self.id, self.side, self.team, self.hp, self.max_hp, self.place, self.slot,
            self.conditions.copy(), self.buffs.copy(), self.meters.copy(),
            Statuses(self.statuses) if self.statuses else Statuses(), self.tags, self.seen, self.details,
        )  # fmt: skip


@dataclass(slots=True)
class State:
    """Everything about a battle that can change."""

    fighters: list[Fighter]
    bags: list[dict[str, int]]  # one a team
    places: list[int]  # how many each side may have active
    switches: dict[str, bool]
    round: int = 1
    phase: str = ORDERS
    orders: dict[int, Action] = field(default_factory=dict)  # sealed until they are carried out
    queue: list[int] = field(default_factory=list)  # fighters still to act, the next one first
    statuses: Statuses = field(default_factory=Statuses)  # those of the battle as a whole
    quiet: bool = True  # nobody has lost HP this round
    outcome: Outcome | None = None
    extra_steps: int = 0  # spent on changing and withdrawing orders; the dice's seeds leave them out
    areas: dict[int, Area] = field(default_factory=dict)  # by side or FIELD; only those that have conditions

    @property
    def marks(self) -> dict[str, int]:
        """A copy of its statuses as names and numbers, for programs written against 0.1.0."""
        return self.statuses.as_marks()

    def copy(self) -> "State":
        return State(
            [fighter.copy() for fighter in self.fighters], [*map(dict.copy, self.bags)],
            self.places.copy(), self.switches.copy(), self.round, self.phase, self.orders.copy(),
            self.queue.copy(), Statuses(self.statuses) if self.statuses else Statuses(),
            self.quiet, self.outcome, self.extra_steps,
            {k: Area(k, a.conditions.copy(), a.details) for k, a in self.areas.items()} if self.areas else {},
        )  # fmt: skip

    def without_orders(self) -> "State":
        """A copy with no trace of the orders that have been sealed, changed or withdrawn."""
        bare = self.copy()
        bare.orders, bare.extra_steps = {}, 0
        return bare

    def end_statuses(self, moment: Moment) -> None:
        """Ends every status in the battle that lasts until this moment."""
        if self.statuses:
            self.statuses.end(moment)
        for fighter in self.fighters:
            if fighter.statuses and not moment.ending.isdisjoint(fighter.statuses):
                fighter.statuses.end(moment)

    def active(self, side: int) -> list[Fighter]:
        return [f for f in self.fighters if f.side == side and f.place == ACTIVE]

    def others_orders(self, fighter: int) -> list[Action]:
        """The sealed orders of everyone else. What they have reserved is not free for this fighter."""
        return [order for actor, order in self.orders.items() if actor != fighter]

    def others_on_field(self, fighter: Fighter) -> list[Fighter]:
        return [other for other in self.fighters if other.place == ACTIVE and other is not fighter]

    def foes(self, fighter: Fighter) -> list[Fighter]:
        return self.active(1 - fighter.side)
