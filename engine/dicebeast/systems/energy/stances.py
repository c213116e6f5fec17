"""Energy, and the ways of spending it besides a move: stances and dodging."""

from typing import NamedTuple

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter

ENERGY = "energy"  # the meter
# Marks on a fighter. STANCE holds a position in STANCES.
STANCE, DODGING = "stance", "dodging"
DODGE = "dodge"  # the verb
DODGE_COST, DODGE_GUARD = 4, 4


class Stance(NamedTuple):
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


def stance_of(fighter: Fighter) -> Stance:
    return STANCES[fighter.marks.get(STANCE, 0)]


def is_helpless(fighter: Fighter) -> bool:
    return "sleep" in fighter.conditions or "freeze" in fighter.conditions


def pay(play: Play, fighter: Fighter, cost: int, purpose: str, told_at: int | None = None) -> None:
    """`told_at` is a place among the events told so far."""
    fighter.meters[ENERGY] -= cost
    if play.narrating and cost:
        play.show_working(f"{{actor}} spends {cost} energy on its {purpose}: {fighter.meters[ENERGY]} left", fighter.id)
        if told_at is not None:
            play.events.insert(told_at, play.events.pop())


def take_stance(play: Play, fighter: Fighter, name: str) -> None:
    """A stance is paid for at once and holds for the round, whatever becomes of the move."""
    stance = STANCE_NAMED[name]
    if not is_helpless(fighter) and fighter.meters[ENERGY] >= stance.cost:
        fighter.marks[STANCE] = STANCES.index(stance)
        play.tell(Kind.CONDITION, stance.told, target=fighter.id, tone="neutral")
        pay(play, fighter, stance.cost, "stance")


def dodge(play: Play, fighter: Fighter) -> None:
    play.tell(Kind.ACT, "{actor} dodges", fighter.id, tone="good")
    pay(play, fighter, DODGE_COST, "dodge")
    fighter.marks[DODGING] = 1
