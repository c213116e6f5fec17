"""Burn, freeze, paralysis, poison, sleep and confusion: how each begins, what it does, and how it ends.

What burn and paralysis do to a stat is in each system's `buffs.py`.
"""

from collections.abc import Callable, Iterable, Mapping

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.roster import ConditionKind
from dicebeast.battle.state import Fighter
from dicebeast.videogame.arithmetic import Arithmetic
from dicebeast.videogame.statuses import Flinched

# A creature has one of these at a time. Confusion goes beside it.
MAJOR = ("burn", "freeze", "paralysis", "poison", "bad poison", "sleep")
TIMED = ("freeze", "sleep", "confusion")
LASHES_OUT, HURTS_ITSELF, ACTS = "it lashes out at random", "it hurts itself", "it acts normally"

_BECOMES = {
    "burn": "{target} is burned",
    "freeze": "{target} is frozen",
    "paralysis": "{target} is paralysed",
    "poison": "{target} is poisoned",
    "bad poison": "{target} is badly poisoned",
    "sleep": "{target} falls asleep",
    "confusion": "{target} is confused",
}
_WEARS_OFF = {
    "freeze": "{target} thaws",
    "sleep": "{target} wakes up",
    "confusion": "{target} is no longer confused",
}


def condition_kinds(burn: str, paralysis: str, cost: Callable[[int], str]) -> dict[str, ConditionKind]:
    """The chips, given what burn and paralysis do to a stat, and a system's words for so many of SAME's HP."""
    confusion = f"Each turn a d6: 1–2 a random move at anyone, 3–4 it loses {cost(3)}, 5–6 it acts normally."
    worsening = f"Loses {cost(1)} the first round, twice that the second, three times the third, and so on."
    return {
        "burn": ConditionKind("Burned", f"{burn}. Loses {cost(2)} each turn that it exerts itself.", "burn"),
        "freeze": ConditionKind("Frozen", "Cannot act.", "freeze", timed=True),
        "paralysis": ConditionKind("Paralysed", f"{paralysis}. On an even d6 it loses its turn.", "paralysis"),
        "poison": ConditionKind("Poisoned", f"Loses {cost(2)} each round.", "poison"),
        "bad poison": ConditionKind("Badly poisoned", worsening, "poison"),
        "sleep": ConditionKind("Asleep", "Cannot act.", "sleep", timed=True),
        "confusion": ConditionKind("Confused", confusion, "confusion", timed=True),
    }


def in_the_way(fighter: Fighter, condition: str) -> str | None:
    """The condition that it already has, if that keeps the new one out."""
    rivals = MAJOR if condition in MAJOR else (condition,)
    return next(filter(rivals.__contains__, fighter.conditions), None)


def inflict(play: Play, fighter: Fighter, condition: str, kinds: Mapping[str, ConditionKind]) -> None:
    """Gives the fighter a condition, unless another is in the way."""
    if fighter.conditions and (present := in_the_way(fighter, condition)):
        label = kinds[present].label.lower()
        play.tell(Kind.NOTE, "{target} is already {what}", target=fighter.id, what=label)
        return
    turns = 1
    if condition in TIMED:
        turns = play.dice.total(fighter.id, "Turns", 3, 2)
        if play.narrating:
            play.show_working(f"Lasts 2d3: {turns} turns", target=fighter.id)
    fighter.conditions[condition] = turns
    if play.narrating:
        play.tell(Kind.CONDITION, _BECOMES[condition], target=fighter.id, tone=kinds[condition].tone)


def is_stopped(play: Play, fighter: Fighter) -> bool:
    """Whether sleep, freeze, a flinch or paralysis takes this turn."""
    conditions = fighter.conditions
    if "sleep" in conditions:
        text, tone = "{actor} is fast asleep", "sleep"
    elif "freeze" in conditions:
        text, tone = "{actor} is frozen solid", "freeze"
    elif Flinched in fighter.statuses:
        text, tone = "{actor} flinches", "bad"
    elif "paralysis" in conditions and _seizes_up(play, fighter):
        text, tone = "{actor} is paralysed and does nothing", "paralysis"
    else:
        return False
    play.tell(Kind.ACT, text, fighter.id, tone=tone)
    return True


def _seizes_up(play: Play, fighter: Fighter) -> bool:
    even = play.dice.decide(fighter.id, "Paralysis", 6, lambda die: die % 2 == 0)
    if play.narrating:
        play.judge_roll(not even)
        verdict = "even" if even else "odd, so it can act"
        play.show_working(f"{{actor}}'s paralysis: {play.last_roll()}, {verdict}", fighter.id)
    return even


def confusion_roll(play: Play, fighter: Fighter) -> str:
    """1-2: a random move at a random target. 3-4: it hurts itself. 5-6: it acts normally."""
    result = play.dice.decide(fighter.id, "Confusion", 6, lambda die: (LASHES_OUT, HURTS_ITSELF, ACTS)[(die - 1) // 2])
    if play.narrating:
        play.judge_roll(result == ACTS, 5, public=True)
        play.show_working(f"{{actor}}'s confusion: {play.last_roll()}, {result}", fighter.id)
    return result


def count_down(play: Play, fighter: Fighter, conditions: Iterable[str]) -> None:
    """Takes a turn off each of these timed conditions, and ends those that run out."""
    for condition in conditions:
        if fighter.conditions.get(condition, 0) > 1:
            fighter.conditions[condition] -= 1
        elif fighter.conditions.pop(condition, 0):
            play.tell(Kind.CONDITION, _WEARS_OFF[condition], target=fighter.id, tone="good")


def hurt_itself(play: Play, fighter: Fighter, arithmetic: Arithmetic) -> None:
    """Confusion's damage."""
    play.tell(Kind.ACT, "{actor} hurts itself in its confusion", fighter.id, tone="confusion")
    play.hurt(fighter, arithmetic.condition_damage(fighter, 3), tone="confusion")


def burn(play: Play, fighter: Fighter, arithmetic: Arithmetic) -> None:
    """A burn's damage, taken each time that the fighter exerts itself."""
    if "burn" in fighter.conditions and fighter.hp:
        play.hurt(fighter, arithmetic.condition_damage(fighter, 2), "{target} loses {amount} HP to its burn", "burn")


def poison(play: Play, fighter: Fighter, arithmetic: Arithmetic) -> None:
    """Poison's damage, taken as each round ends."""
    if "bad poison" in fighter.conditions:
        dose = fighter.conditions["bad poison"]
        fighter.conditions["bad poison"] += 1
    elif "poison" in fighter.conditions:
        dose = 2
    else:
        return
    play.hurt(fighter, arithmetic.condition_damage(fighter, dose), "{target} loses {amount} HP to poison", "poison")
