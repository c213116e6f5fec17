"""Rescue, covert and the powers."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter, State
from dicebeast.content.animations import Animation
from dicebeast.systems.abs12.attack import Affliction, blow, damage_roll, situation_roll
from dicebeast.systems.abs12.conditions import FALLEN, HASTED, HIDDEN, OUT_OF_SIGHT, RANGE
from dicebeast.systems.abs12.rolls import FUMBLE, PERFECT, STEP, VERY_EASY, succeeds, verdict
from dicebeast.systems.abs12.roster import Abs12Roster
from dicebeast.systems.abs12.statuses import RESCUE_BONUS, Rescuers, Rescuing
from dicebeast.words import addition, number

HIDING = 7


def rescue(roster: Abs12Roster, play: Play, user: Fighter, target: Fighter) -> Affliction:
    play.tell(Kind.ACT, "{actor} comes to {target}'s rescue", user.id, target.id)
    play.show_move(user, roster.specials[user.id])
    user.statuses.add(Rescuing(target.id))
    _count_rescuers(target, +1)
    play.landed = True
    play.tell(Kind.BUFF, "{target} is better defended", user.id, target.id, "Rescued", RESCUE_BONUS, "good")
    return None


def end_rescue(state: State, rescuer: Fighter) -> None:
    if rescuing := rescuer.statuses.pop(Rescuing, None):
        _count_rescuers(state.fighters[rescuing.ally], -1)


def _count_rescuers(fighter: Fighter, change: int) -> None:
    rescuers = fighter.statuses.get(Rescuers)
    fighter.statuses.add(Rescuers(change + (rescuers.count if rescuers else 0)))


def hide(roster: Abs12Roster, play: Play, user: Fighter, target: Fighter) -> Affliction:
    play.tell(Kind.ACT, "{actor} tries to hide", user.id)
    play.show_move(user, roster.specials[user.id])
    die = situation_roll(roster, play, user, "Hiding")
    if skilled_action(roster, play, user, user, "Hiding", die, play.modifier(user), HIDING):
        user.conditions[HIDDEN] = 1
        play.landed = True
        play.tell(Kind.CONDITION, "{target} slips out of view", user.id, user.id, "Hidden", tone="good")
    return None


def heal(roster: Abs12Roster, play: Play, user: Fighter, target: Fighter) -> Affliction:
    if power(roster, play, user, target, advantage=False):
        play.landed = True
        life = damage_roll(roster, play, user, "Healing", roster.descriptions[user.id].power_divisor)
        play.heal(target, life, "{target} regains {amount} Life")
    return None


def haste(roster: Abs12Roster, play: Play, user: Fighter, target: Fighter) -> Affliction:
    if power(roster, play, user, target, advantage=False, name="Haste"):
        play.landed = True
        target.conditions[HASTED] = 1
        play.tell(Kind.CONDITION, "{target} is hasted", user.id, target.id, "Hasted", tone="good")
    return None


def fireball(roster: Abs12Roster, play: Play, user: Fighter, target: Fighter) -> Affliction:
    cast = power(roster, play, user, target, advantage=FALLEN in target.conditions)
    if cast is None:
        return None
    die, gm = cast
    return blow(roster, play, user, target, die, roster.descriptions[user.id].power_divisor, gm, covert=0)


def further(target: Fighter) -> int:
    """How many tens of feet it is beyond the first ten."""
    return max(0, target.buffs.get(RANGE, 0))


def in_sight(user: Fighter, target: Fighter) -> bool:
    return target is user or OUT_OF_SIGHT not in target.conditions


def power(
    roster: Abs12Roster, play: Play, user: Fighter, target: Fighter, advantage: bool, name: str = ""
) -> tuple[int, int] | None:
    """The situation die and the GM's modifier, if the power reaches its target. With no `name`, it is its special."""
    fiery = not name and roster.descriptions[user.id].special == "fireball"
    name = name or roster.specials[user.id]
    if play.narrating:
        shown = Animation("projectile", type="Fire") if fiery else Animation("aura", type="Fairy")
        play.tell(Kind.ACT, "{actor} uses {what} on {target}", user.id, target.id, name, animation=shown)
    play.show_move(user, name)
    if not in_sight(user, target):
        play.tell(Kind.MISS, "{target} is out of sight", user.id, target.id, "Out of sight")
        return None
    die, gm = situation_roll(roster, play, user, "Power", advantage), play.modifier(user)
    difficulty = VERY_EASY if target is user else VERY_EASY + STEP * further(target)
    return (die, gm) if skilled_action(roster, play, user, target, "Power", die, gm, difficulty) else None


def skilled_action(
    roster: Abs12Roster, play: Play, user: Fighter, target: Fighter, purpose: str, die: int, gm: int, difficulty: int
) -> bool:
    """Whether this situation die, with the user's levels and conditions, meets the difficulty."""
    stats = roster.stats[user.id]
    bonus = roster.bonus(play, user, "checks")
    total = die + stats.pl + stats.dl + bonus + gm
    passed = succeeds(die, total, difficulty)
    if play.narrating:
        said = addition(f"d12 {die}", ("PL", stats.pl), ("DL", stats.dl), ("conditions", bonus), ("GM", gm))
        play.judge_roll(passed, max(FUMBLE + 1, min(difficulty - (total - die), PERFECT)))
        word = verdict(die, total, difficulty)
        play.show_working(f"{purpose} {said} = {number(total)} against {difficulty}: {word.lower()}", user.id)
        if not passed:
            play.tell(Kind.MISS, "{actor} fumbles" if die == FUMBLE else "{actor} fails", user.id, target.id, word)
    return passed
