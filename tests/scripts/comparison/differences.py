"""Compares the facts of one scenario: with the record and without it, in Showdown and in Dicebeast.

A fact counts only where the two controls agree, so that neither the systems' own rules nor a helping move is blamed on
the record. Damage and accuracy are on different scales, so only their direction from the control is compared.
"""

from math import inf, log2
from typing import NamedTuple

from comparison.ours import MAX_HP, NEVER_MISSES

# Conditions of a side or the field that are compared by name. The rest show by what they do.
AREA_CONDITIONS = {
    "rain", "sun", "sandstorm", "hail", "snow", "electricterrain", "grassyterrain", "mistyterrain", "psychicterrain",
    "reflect", "lightscreen", "auroraveil", "safeguard", "mist", "luckychant", "tailwind", "spikes", "toxicspikes",
    "stealthrock", "stickyweb", "gravity", "trickroom", "magicroom", "wonderroom",
}  # fmt: skip
_OUR_NAMES = {"raindance": "rain", "sunnyday": "sun", "snowscape": "snow"}
_OUR_NAMES |= {"primordialsea": "rain", "desolateland": "sun"}
_OURS_ONLY = ("damage", "untried", "burned", "filled")
_AMOUNTS = ("is hit", "loses", "regains", "ails")
_DIRECTIONS = {-1: "down", 0: "unchanged", 1: "up"}
_AN_HP = 1 / MAX_HP["same"]
_NOISE = 0.06  # in doublings: less than any multiplier that the games use


class Runs(NamedTuple):
    """One simulator's facts, by (round, who, what)."""

    trial: dict
    control: dict


class Difference(NamedTuple):
    round: int
    who: str
    what: str
    games: object
    ours: object

    def __str__(self):
        games, ours = (f"{v:.0%} of its HP" if isinstance(v, float) else v or "nothing" for v in self[3:])
        return f"round {self.round}, {self.who}, {self.what}: games {games}, ours {ours}"


def tidy(facts, record):
    """Keys become tuples, and the record on trial is called X."""
    tidied = {}
    for key, value in facts.items():
        number, who, what = key.split("|")
        what = _OUR_NAMES.get(what, what)
        if who in ("home", "away", "field") and what not in AREA_CONDITIONS:
            continue
        tidied[int(number), who, what] = "X" if value == record and what == "uses" else value
    return tidied


def their_change(runs, key):
    """In doublings of damage, or None if it cannot be told."""
    if not _measurable(runs, key):
        return None
    return log2(runs.trial[key] / runs.control[key])


def our_change(runs, key):
    """In SAME's points of total damage, four to a doubling. Energy and fixed damage have only the HP lost."""
    if not _measurable(runs, key):
        return None
    trial, control = (facts.get((*key[:2], "damage"), ()) for facts in runs)
    if control and len(trial) == len(control):
        return (sum(trial) - sum(control)) / 4
    return None if control and not trial else log2(runs.trial[key] / runs.control[key])


def _measurable(runs, key):
    return all(key in facts and facts.get((*key[:2], "hp")) not in ("last", "fainted") for facts in runs)


def _direction(change):
    return _DIRECTIONS[(change > _NOISE) - (change < -_NOISE)]


def compare(games, ours, usual=(0, 0), own=()):
    """Whether the record did anything in the games that could be checked, and the differences.

    `usual` is how much more than its control the move on trial deals in the plain scenario, in each simulator, or None.
    `own` are the facts that only say that the user has the ability or item.
    """
    exercised, found = False, []
    for key in _comparable(games, ours):
        number, who, what = key
        if found and number > found[0].round:
            break  # later differences mostly follow from these
        by_trial = games.trial.get((number, _attacker(games.trial, number, who, what), "uses")) == "X"
        if not (_agree(key, games.trial, ours.trial) or _adds_the_same(key, games, ours)):
            found.append(Difference(*key, games.trial.get(key), ours.trial.get(key)))
        elif what == "is hit":
            changes = their_change(games, key), our_change(ours, key)
            offsets = usual if by_trial else (0, 0)
            if None not in (*changes, *offsets) and _same_attacks(games, number, who):
                theirs, mine = (_direction(change - offset) for change, offset in zip(changes, offsets, strict=True))
                exercised |= theirs != "unchanged"
                if theirs != mine:
                    found.append(Difference(number, who, "damage taken", theirs, mine))
                continue
        elif what == "accuracy":
            if all(key in facts for facts in (*games, *ours)):
                theirs, mine = (_accuracy(runs, key, by_trial) for runs in (games, ours))
                exercised |= theirs != "unchanged" and not by_trial
                if theirs != mine:
                    found.append(Difference(*key, theirs, mine))
            continue
        trial, control = games.trial.get(key), games.control.get(key)
        if what in ("is hit", "loses", "regains") and trial and control:
            exercised |= what != "is hit" and abs(trial - control) > _AN_HP
        elif (what, trial) not in own and not (what == "hp" and {trial, control} == {None, "hurt"}):
            exercised |= trial != control
    return exercised, found


def _comparable(games, ours):
    """The facts on which the controls agree, up to the round in which those go different ways."""
    keys = sorted(key for key in {*games.trial, *games.control, *ours.trial, *ours.control} if key[2] not in _OURS_ONLY)
    spoiled = {key for key in keys if not _agree(key, games.control, ours.control)}
    end = min((key[0] for key in spoiled if key[2] not in _AMOUNTS), default=inf)
    end = min([end, *(key[0] for key in keys if _worn_down_apart(key, games.trial, ours.trial))])
    return [key for key in keys if key[0] < end and key not in spoiled]


def _worn_down_apart(key, games, ours):
    """Whether rounds of hits or poison, whose sizes differ, have knocked it out in only one simulator."""
    number, who, what = key
    if what != "hp" or (games.get(key) == "fainted") == (ours.get(key) == "fainted"):
        return False
    fallen = games if games.get(key) == "fainted" else ours
    hurt = [{n for n, each, how in facts if each == who and how in ("is hit", "ails")} for facts in (games, ours)]
    return (number, who, "loses") not in fallen and all(
        number in rounds and min(rounds) < number - 1 for rounds in hurt
    )


def _same_attacks(runs, number, who):
    """Whether its foes use the same moves as in the control. Unlike moves are on unlike scales, as are forms."""
    if runs.trial.get((number, "user", "form")) != runs.control.get((number, "user", "form")):
        return False
    struck_by_all = who == "partner" and runs.trial.get((number, "user", "uses")) == "X"
    if struck_by_all and runs.trial.get((number, "foe", "uses"), "wait") != "wait":
        return False  # the foes' hits on it cannot be told from the user's
    attackers = ("user", "partner", "reserve") if who.startswith("foe") else ("foe", "foe2", "foe reserve")
    used = [{facts.get((number, each, "uses")) for each in attackers} - {None} for facts in runs]
    return used[0] <= used[1] or used[1] <= used[0]


def _attacker(facts, number, who, what):
    """Whose move an accuracy or a hit comes from, as far as the user's can be told from the rest."""
    if what == "accuracy":
        return who
    if who.startswith("foe") or (who == "partner" and (number, "user", "uses") in facts):
        return next((each for each in ("user", "reserve") if (number, each, "uses") in facts), "")
    return ""


def _accuracy(runs, key, by_trial):
    """A move's own accuracy converts coarsely, so of that only never missing is compared."""
    trial, control = runs.trial[key], runs.control[key]
    if trial == NEVER_MISSES != control:
        return "certain"
    return "unchanged" if by_trial else _DIRECTIONS[(trial > control) - (trial < control)]


def _agree(key, games, ours):
    number, who, what = key
    theirs, mine = games.get(key), ours.get(key)
    if what == "accuracy":
        return True
    if what == "ails" and (ours.get((number, who, "condition")) == "burn") != ((number, who, "burned") in ours):
        idle, cured = (number, who, "uses") not in ours, (number, who, "burned") in ours
        if idle or cured or (number - 1, who, "condition") not in ours:
            return True  # by the rulebooks, a burn hurts as the creature exerts itself, and not as the round ends
    if what == "uses" and {theirs, mine} in ({"X", None}, {"X", "wait"}):
        return True  # one simulator may refuse a move that the other lets fail; whatever it does is compared
    if what == "hp":
        return theirs == mine or {theirs, mine} == {None, "hurt"}
    if what == "order":
        alike = {each for each in theirs or () if games[number, each, "uses"] == ours.get((number, each, "uses"))}
        return [each for each in theirs or () if each in alike] == [each for each in mine or () if each in alike]
    if what == "regains" and not (theirs and mine) and (number - 1, who, "hp") not in (ours if theirs else games):
        full_in_both = (number - 1, who, "hp") not in games | ours
        return not full_in_both or bool(theirs) == bool(mine)  # only one had anything to regain
    if what in ("is hit", "ails") or (what in ("loses", "regains") and not (theirs and mine)):
        return bool(theirs) == bool(mine)
    if what in ("loses", "regains"):
        ends = [facts.get((number, who, "hp")) for facts in (games, ours)]
        filled = ((number, who, "filled") in ours and theirs > mine - 0.05) or (not ends[0] and theirs < mine)
        if what == "regains" and filled:
            return True  # how much there was to regain depends on the size of earlier hits
        return abs(theirs - mine) < 2 * _AN_HP or ends[0] == ends[1] != "hurt" or _same_share_of_a_hit(key, games, ours)
    if what in ("accuracy stage", "evasion stage"):
        return max(-3, min(theirs or 0, 3)) == max(-3, min(mine or 0, 3))
    return theirs == mine


def _adds_the_same(key, games, ours):
    """To HP that the controls also lose or regain, by amounts of their own."""
    if key[2] not in ("loses", "regains") or not all(key in facts for facts in (*games, *ours)):
        return False
    theirs, mine = (runs.trial[key] - runs.control[key] for runs in (games, ours))
    return abs(theirs - mine) < 2 * _AN_HP


def _same_share_of_a_hit(key, games, ours):
    """Drain, recoil and the like follow a hit in the same round, whose size differs between the simulators."""
    hits = [other for other in games if other[0] == key[0] and other[2] == "is hit" and other in ours]
    return any(
        abs(games[key] * sum(ours[hit] for hit in some) / sum(games[hit] for hit in some) - ours[key])
        < (len(some) + 0.5) * _AN_HP
        for some in [*([hit] for hit in hits), [hit for hit in hits if hit[1] != key[1]]]
        if some
    )
