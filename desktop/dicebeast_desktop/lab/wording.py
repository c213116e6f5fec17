"""Exact odds as a button says them: a few short lines, and the fractions for its tooltip."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from dicebeast.lab.chances import Distribution, Odds

_MOST_ROWS = 12  # of a distribution, or of targets, in one tooltip
_LONGEST_FRACTION = 10**12
_EFFECTS = {"Super effective": "good", "Resisted": "accent_text", "Immune": "bad"}


class Line(NamedTuple):
    text: str
    colour: str = "muted"  # a field of theme.Colours


class Forecast(NamedTuple):
    lines: tuple[Line, ...] = ()
    details: str = ""
    hp_lost: Distribution | None = None  # for the histogram
    mean_damage: float = 0
    risk: float = 0  # of losing any of the dice risked


class Deed(NamedTuple):
    """What sort of action a button stands for."""

    actor: int
    attacks: bool
    risks_dice: bool


def percent(share: Fraction | float) -> str:
    """Only the impossible is 0%, and only the certain 100%."""
    if 0 < 100 * share < 1:
        return "<1%"
    return ">99%" if 99 < 100 * share < 100 else f"{float(share):.0%}"


def forecast(aims: Sequence[tuple[str, Odds]], deed: Deed, hp: str) -> Forecast:
    """`aims` has the name and odds of each possible target. The lines speak of the one who stands to lose most.

    `hp` is the system's word for it.
    """
    name, odds = max(aims, key=lambda aim: (aim[1].knockout, aim[1].mean_damage, aim[1].capture or 0, aim[1].hit))
    lines = _chances(odds, deed, hp)
    if not lines and not odds.effectiveness:
        return Forecast()
    risk = _risk(odds) if deed.risks_dice else 0
    if odds.effectiveness:
        lines.append(Line(odds.effectiveness, _EFFECTS[odds.effectiveness]))
    if risk:
        lines.append(Line(f"{percent(risk)} to lose a die"))
    if len({(each.hit, each.mean_damage, each.knockout) for _, each in aims}) > 1:
        lines.append(Line(f"On {name}"))
    others = [_in_brief(other, each, deed, hp) for other, each in aims[:_MOST_ROWS] if each is not odds]
    details = [f"On {name}", *_details(odds, hp), *([""] if others else []), *others]
    hp_lost = odds.hp_lost if odds.damage_range else None
    return Forecast(tuple(lines), "\n".join(details), hp_lost, float(odds.mean_damage), float(risk))


def threat_forecast(name: str, odds: Odds, hp: str) -> Forecast:
    """For a reaction: what the attack would then do to the one who reacts."""
    lines = [Line(f"{percent(odds.hit)} to be hit", "text")]
    if odds.damage_range:
        harm = f"Loses {_span(odds.hp_lost)} {hp} · KO {percent(odds.knockout)}"
        lines.append(Line(harm, "bad" if odds.knockout >= 0.5 else "muted"))
    details = "\n".join([f"The attack on {name}", *_details(odds, hp)])
    return Forecast(tuple(lines), details, odds.hp_lost if odds.damage_range else None)


def _chances(odds: Odds, deed: Deed, hp: str) -> list[Line]:
    hit = f"{percent(odds.hit)} hit"
    if odds.capture is not None:
        return [Line(f"{percent(odds.capture)} to catch", "text")]
    if odds.damage_range:
        return [Line(f"{hit} · {_span(odds.hp_lost)} {hp}", "text"), _knockout(odds)]
    if any(odds.hp_gained):
        return [
            Line(f"Heals {_span(odds.hp_gained)} {hp}" + (f" · {percent(odds.hit)}" if odds.hit < 1 else ""), "text")
        ]
    if deed.attacks:
        return [Line(f"{hit} · no damage", "bad")]
    if not 0 < odds.hit < 1:
        return []
    return [Line(f"{percent(odds.hit)} to succeed" if odds.target == deed.actor else hit, "text")]


def _knockout(odds: Odds) -> Line:
    in_three = odds.knockout_in_three
    if in_three == 0:
        return Line("No KO in 3 uses")
    later = "" if in_three is None or odds.knockout == 1 else f" · {percent(in_three)} in 3 uses"
    return Line(f"KO {percent(odds.knockout)}{later}", "good" if odds.knockout >= 0.5 else "muted")


def _in_brief(name: str, odds: Odds, deed: Deed, hp: str) -> str:
    said = [*(line.text for line in _chances(odds, deed, hp)), odds.effectiveness]
    return f"On {name}: {' · '.join(filter(None, said)) or 'no damage'}"


def _details(odds: Odds, hp: str) -> list[str]:
    if odds.capture is not None:
        return [f"Catches: {_exactly(odds.capture)}"]
    rows = [f"{'Hits' if odds.damage_range else 'Succeeds'}: {_exactly(odds.hit)}"]
    if odds.damage_range:
        rows.append(f"Knocks out now: {_exactly(odds.knockout)}")
        if odds.knockout_in_three is not None:
            rows.append(f"Knocks out within 3 uses: {_exactly(odds.knockout_in_three)}")
        rows += [f"Average damage: {float(odds.mean_damage):.1f} {hp}", ""]
        if 0 in odds.hp_lost:
            rows.append(f"No damage: {_exactly(odds.hp_lost[0])}")
        rows += _bands("Loses", odds.hp_lost, hp)
    if any(odds.hp_gained):
        rows += _bands("Gains", odds.hp_gained, hp)
    for meter, spent in odds.spent.items():
        if len(spent) > 1:
            rows += ["", f"The user's {meter.lower()}", *_bands("Loses", spent)]
    return rows


def _bands(verb: str, chances: Distribution, unit: str = "") -> list[str]:
    """A line for each amount above zero, or for each band of them if there are many."""
    values = [value for value in chances if value]
    size = ceil(len(values) / _MOST_ROWS)
    rows = []
    for start in range(0, len(values), size):
        band = values[start : start + size]
        heading = f"{verb} {_span(band)} {unit}".strip()
        rows.append(f"{heading}: {_exactly(sum((chances[value] for value in band), Fraction(0)))}")
    return rows


def _span(values: Distribution | list[int]) -> str:
    above_zero = [value for value in values if value]
    return str(above_zero[0]) if len(above_zero) == 1 else f"{above_zero[0]}–{above_zero[-1]}"


def _risk(odds: Odds) -> Fraction:
    return max((1 - spent.get(0, Fraction(0)) for spent in odds.spent.values()), default=Fraction(0))


def _exactly(chance: Fraction) -> str:
    if chance.denominator == 1:
        return "always" if chance else "never"
    if chance.denominator > _LONGEST_FRACTION:
        return f"{100 * float(chance):.6g}%"
    return f"{percent(chance)} ({chance})"
