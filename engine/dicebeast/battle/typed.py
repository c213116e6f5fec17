"""What people type: the faces of real dice, dice to roll such as 3d6+2, and changes such as -3."""

import re
from typing import NamedTuple

from dicebeast import limits
from dicebeast.battle.dice import Dice
from dicebeast.battle.events import Read, Request
from dicebeast.battle.state import NOBODY
from dicebeast.dice.rolls import Keep, Successes, which_count
from dicebeast.errors import DicebeastError
from dicebeast.words import counted

_TERM = re.compile(r"([+-])(?:([0-9]{0,9})d([0-9]{1,9}|%)|([0-9]{1,9}))")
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
        return f"1 to {request.sides}"
    return "Each face, with spaces between" + (", or just the total" if request.read is Read.TOTAL else "")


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


class Handful(NamedTuple):
    """Dice and numbers added up, such as 3d6+2."""

    dice: tuple[tuple[int, int, int], ...]  # sign, how many, sides
    bonus: int

    def roll(self, source: Dice) -> int:
        return self.bonus + sum(sign * source.total(NOBODY, "Free roll", sides, n) for sign, n, sides in self.dice)


def typed_handful(text: str) -> Handful:
    text = re.sub(r"\s*([+-])\s*", r"\1", text[: limits.NAME_LENGTH + 1].replace("−", "-").casefold().strip())
    text = text if text.startswith(("+", "-")) else f"+{text}"
    if "d" not in text or _TERM.sub("", text) or len(text) > limits.NAME_LENGTH:
        raise DicebeastError("Write dice like d20, 3d6+2 or 2d8 - d4.")
    dice, bonus = [], 0
    for sign, count, sides, number in _TERM.findall(text):
        if number:
            bonus += int(sign + number)
        else:
            dice.append((int(f"{sign}1"), int(count or 1), 100 if sides == "%" else int(sides)))
    if not all(count >= 1 and 2 <= sides <= limits.STAT for _, count, sides in dice):
        raise DicebeastError(f"Roll at least one die, of 2 to {limits.STAT:,} sides.")
    if sum(count for _, count, _ in dice) > limits.DICE_IN_A_ROLL:
        raise DicebeastError(f"A roll has at most {limits.DICE_IN_A_ROLL:,} dice.")
    return Handful(tuple(dice), bonus)
