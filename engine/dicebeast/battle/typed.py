"""What people type: the faces of real dice, and changes such as -3."""

import re
from itertools import combinations_with_replacement

from dicebeast.dice.rolls import Keep, Read, Request, Successes, which_count
from dicebeast.errors import DicebeastError
from dicebeast.words import counted

_MOST_TOTALS, _MOST_COINS = 20, 3  # for which a row of buttons has room
_COIN_FACES = {"h": 1, "head": 1, "heads": 1, "t": 2, "tail": 2, "tails": 2}


def name_dice(request: Request) -> str:
    _, _, sides, dice, read = request
    if read is Read.HEADS:
        return "a coin" if dice == 1 else f"{dice} coins"
    if isinstance(read, Keep | Successes):
        return f"a d{sides}" if dice == 1 else f"{dice}d{sides}, counting {which_count(read)}"
    kept = {Read.BEST: " (the better counts)", Read.WORST: " (the worse counts)"}.get(read, "")
    return f"a d{sides}" if dice == 1 else f"{dice}d{sides}{kept}"


def how_to_type(request: Request) -> str:
    if request.read is Read.HEADS:
        return "H or T" if request.dice == 1 else "H or T for each coin, such as H T"
    if request.dice == 1:
        return f"1 to {request.sides}" + (", or tens and units, such as 40 7" if request.sides == 100 else "")
    if isinstance(request.read, Successes):
        return "Each face, with spaces between, or just how many succeed"
    return "Each face, with spaces between" + (", or just the total" if request.read is Read.TOTAL else "")


def few_answers(request: Request) -> list[str]:
    """Every answer that could be typed, if only the total or the number of heads counts and they are few."""
    _, _, sides, dice, read = request
    if read is Read.HEADS:
        flips = combinations_with_replacement(("heads", "tails"), dice) if dice <= _MOST_COINS else ()
        return [", ".join(flip).capitalize() for flip in flips]
    totals = range(dice, dice * sides + 1)
    return list(map(str, totals)) if (dice == 1 or read is Read.TOTAL) and len(totals) <= _MOST_TOTALS else []


def roll_question(request: Request, who: str = "") -> str:
    verb = "flip" if request.read is Read.HEADS else "roll"
    return f"{f'{who}: {verb}' if who else verb.capitalize()} {name_dice(request)} ({request.purpose.lower()})"


def typed_faces(request: Request, text: str) -> tuple[int, ...]:
    _, _, sides, dice, read = request
    words = [word for word in re.split(r"[\s,;+]+", text.casefold()) if word]
    if read is Read.HEADS:
        words = [coin for word in words for coin in ([word] if word in _COIN_FACES else word)]
        if len(words) != dice or not all(word in _COIN_FACES for word in words):
            raise DicebeastError(f"Type H or T for {counted(dice, 'coin')}.")
        return tuple(_COIN_FACES[word] for word in words)
    if not all(re.fullmatch(r"[0-9]{1,9}", word) for word in words):
        raise DicebeastError("Type the numbers that the dice show.")
    faces = tuple(map(int, words))
    if len(faces) == 1 < dice and read is Read.TOTAL:
        if not dice <= faces[0] <= dice * sides:
            raise DicebeastError(f"{dice}d{sides} totals {dice} to {dice * sides}, never {faces[0]}.")
        # Only the total counts, so it is spread evenly over the dice.
        each, extra = divmod(faces[0], dice)
        return (each + 1,) * extra + (each,) * (dice - extra)
    if len(faces) == 1 < dice and isinstance(read, Successes):
        fewest, most = dice if read.least <= 1 else 0, dice if read.least <= sides else 0
        if not fewest <= faces[0] <= most:
            raise DicebeastError(f"{dice}d{sides} has {fewest} to {most} successes, never {faces[0]}.")
        return (sides,) * faces[0] + (1,) * (dice - faces[0])
    if sides == 100 and dice == 1 and len(faces) == 2 and faces[0] in range(0, 100, 10) and faces[1] < 10:
        faces = (sum(faces),)  # percentile dice: the tens, then the units
    if sides in (10, 100):
        faces = tuple(face or sides for face in faces)  # real ones print their top face as 0 or 00
    if len(faces) != dice:
        raise DicebeastError(f"That is {counted(len(faces), 'face')}, and the roll has {counted(dice, 'die', 'dice')}.")
    for face in faces:
        if not 1 <= face <= sides:
            raise DicebeastError(f"A d{sides} shows 1 to {sides}, never {face}.")
    return faces


def typed_change(text: str, value: int) -> int:
    """A plain number sets the value; one with a sign, such as -3, changes it."""
    match = re.fullmatch(r"([+-]?)\s*([0-9]{1,9})", text.replace("−", "-").strip())
    if not match:
        raise DicebeastError("Type a number, or a change such as -3 or +5.")
    return (value if match[1] else 0) + int(match[1] + match[2])
