"""Energy, and the ways of spending it besides a move: stances and dodging."""

from typing import NamedTuple

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.battle.status import END_OF_ROUND, LEAVING_FIELD, START_OF_TURN, Moment, Status, Statuses
from dicebeast.effects.interpreter import Interpreter
from dicebeast.videogame.statuses import Charging

ENERGY = "energy"  # the meter
DODGE = "dodge"  # the verb
DODGE_COST, DODGE_GUARD = 4, 4


class Stance(NamedTuple):
    """A way of fighting for a round: what it adds to hit and to guard, and the energy that it costs."""

    name: str
    to_hit: int
    guard: int
    cost: int
    told: str = ""


STANCES = (
    Stance("", 0, 0, 0),
    Stance("Defensive", -3, +2, 1, "{target} fights defensively"),
    Stance("All out", +4, -7, 2, "{target} goes all out"),
)
STANCE_NAMED = {stance.name: stance for stance in STANCES}


class InStance(Status, name="stance", ends=(END_OF_ROUND, LEAVING_FIELD)):
    """The holder has paid for a stance, which lasts through both turns of a two-turn move."""

    stance: str

    def is_prolonged(self, moment: Moment, others: Statuses) -> bool:
        return moment is END_OF_ROUND and Charging in others

    def as_marks(self) -> dict[str, int]:
        return {self.name: list(STANCE_NAMED).index(self.stance)}


class Dodging(Status, name="dodging", ends=(START_OF_TURN, LEAVING_FIELD)):
    """The holder's guard is raised."""


def stance_named(name: str) -> Stance:
    """An order that only puts off Mega Evolution is in the ordinary stance."""
    return STANCE_NAMED.get(name, STANCES[0])


def stance_of(fighter: Fighter) -> Stance:
    status = fighter.statuses.get(InStance)
    return STANCE_NAMED[status.stance] if status else STANCES[0]


def pay(play: Play, fighter: Fighter, cost: int, purpose: str) -> None:
    """Spends energy that the fighter is known to have."""
    fighter.meters[ENERGY] -= cost
    if play.narrating and cost:
        play.show_working(f"{{actor}} spends {cost} energy on its {purpose}: {fighter.meters[ENERGY]} left", fighter.id)


def take_stance(effects: Interpreter, play: Play, fighter: Fighter, name: str) -> None:
    """Pays for a stance at once. It holds for the round, whatever becomes of the move."""
    stance = stance_named(name)
    if stance.name and not effects.is_helpless(fighter) and fighter.meters[ENERGY] >= stance.cost:
        fighter.statuses.add(InStance(name))
        play.tell(Kind.CONDITION, stance.told, target=fighter.id, tone="neutral")
        pay(play, fighter, stance.cost, "stance")


def dodge(play: Play, fighter: Fighter) -> None:
    play.tell(Kind.ACT, "{actor} dodges", fighter.id, tone="good")
    pay(play, fighter, DODGE_COST, "dodge")
    fighter.statuses.add(Dodging())
