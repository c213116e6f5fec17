"""Exact odds as a button says them: a few short lines, and the fractions for its tooltip."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from dicebeast.battle.rules import Rules
from dicebeast.battle.state import Action, State
from dicebeast.battle.system import System
from dicebeast.content.records import Move
from dicebeast.glossary import USUAL, Glossary
from dicebeast.lab.chances import Distribution, Odds, action_odds, threat_odds
from dicebeast.words import percent

_MOST_ROWS = 12  # of a distribution, or of targets, in one tooltip
_LONGEST_FRACTION = 10**12
_EFFECTS = {"Super effective": "good", "Resisted": "accent_text", "Immune": "bad"}


class Line(NamedTuple):
    """One line of odds on a button."""

    text: str
    colour: str = "muted"  # a field of the theme's colours


class Forecast(NamedTuple):
    """The odds on one button: its lines, its tooltip and its histogram."""

    lines: tuple[Line, ...] = ()
    details: str = ""
    hp_lost: Distribution | None = None  # for the histogram
    mean_damage: float = 0
    risk: float = 0  # of losing any of the dice risked


class ActionKind(NamedTuple):
    """What sort of action a button stands for."""

    actor: int
    attacks: bool
    risks_dice: bool
    glossary: Glossary = USUAL


def odds_by_target(rules: Rules, state: State, action: Action) -> Iterator[Odds]:
    """The odds for each foe that the action reaches or, with none, for each friend. Each is worked out when asked."""
    reached, side = rules.reach(state, action), state.fighters[action.actor].side
    foes = [fighter for fighter in reached if state.fighters[fighter].side != side]
    struck_back = [action.actor] if foes and rules.appraisal.both_strike else []
    for target in foes + struck_back or reached or [action.actor]:
        if odds := threat_odds(rules, state, action) or action_odds(rules, state, action, target):
            yield odds


def forecast_of(
    system: System, rules: Rules, state: State, action: Action, aims: Sequence[tuple[str, Odds]]
) -> Forecast:
    """The odds on the button of an action or a reaction, from the name and odds of each of its targets."""
    if not aims:
        return Forecast()
    if rules.appraisal.threat(state):
        return threat_forecast(*aims[0], rules.health)
    if rules.appraisal.both_strike:
        return exchange_forecast(aims, rules.health, rules.presenter.odds_note(state))
    setup, fighters = rules.setup, state.fighters
    move = setup.content.find(Move, action.what)
    user = setup.creature(action.actor)
    attacks = system.builder.move_view(setup.content, user, move).attacks if move else action.amount > 0
    foes = [(name, odds) for name, odds in aims if fighters[odds.target].side != fighters[action.actor].side]
    return forecast(foes or aims, ActionKind(action.actor, attacks, action.amount > 0, system.glossary), rules.health)


def forecast(aims: Sequence[tuple[str, Odds]], kind: ActionKind, hp: str) -> Forecast:
    """`aims` has the name and odds of each possible target. The lines speak of the one who stands to lose most.

    `hp` is the system's word for it.
    """
    name, odds = max(aims, key=lambda aim: (aim[1].knockout, aim[1].mean_damage, aim[1].capture or 0, aim[1].hit))
    lines, own = _chances(odds, kind, hp), odds.target == kind.actor
    if not lines and not odds.effectiveness:
        return Forecast()
    risk = _risk(odds) if kind.risks_dice else 0
    if odds.effectiveness:
        lines.append(Line(odds.effectiveness, _EFFECTS[odds.effectiveness]))
    if risk:
        lines.append(Line(f"{percent(risk)} to lose a die"))
    if odds.samples:
        lines.append(Line("Estimated"))
    if len({(each.hit, each.mean_damage, each.knockout) for _, each in aims}) > 1:
        lines.append(Line(f"On {name}"))
    others = [_in_brief(other, each, kind, hp) for other, each in aims[:_MOST_ROWS] if each is not odds]
    details = [f"On {name}", *map(kind.glossary.say, _details(odds, hp, own)), *([""] if others else []), *others]
    hp_lost, mean_damage = (None, 0.0) if own else (_charted(odds), float(odds.mean_damage))
    return Forecast(tuple(lines), "\n".join(details), hp_lost, mean_damage, float(risk))


def threat_forecast(name: str, odds: Odds, hp: str) -> Forecast:
    """The odds on a reaction's button: what the attack would then do to the fighter that reacts."""
    lines = [Line(f"{percent(odds.hit)} to be hit", "text")]
    if odds.damage_range:
        harm = "Any wound ends it" if _all_or_nothing(odds) else f"Loses {_span(odds.hp_lost)} {hp}"
        lines.append(Line(f"{harm} · KO {percent(odds.knockout)}", "bad" if odds.knockout >= 0.5 else "muted"))
    if odds.samples:
        lines.append(Line("Estimated"))
    details = "\n".join([f"The attack on {name}", *_details(odds, hp)])
    return Forecast(tuple(lines), details, _charted(odds))


def exchange_forecast(aims: Sequence[tuple[str, Odds]], hp: str, note: str) -> Forecast:
    """The odds on the button where both strike at once: what each of them risks, the foe first."""
    lines, details = [], []
    for name, odds in aims:
        lines.append(Line(f"{name}: {percent(_hurts(odds))} wounded · {percent(odds.knockout)} falls", "text"))
        losses = _bands("Loses", odds.hp_lost, hp) if odds.damage_range else ["Cannot be wounded"]
        details.append("\n".join([name, *losses, f"Dies or collapses: {_exactly(odds.knockout)}"]))
    return Forecast(tuple(lines), "\n\n".join([*details, note]).strip(), mean_damage=float(aims[0][1].mean_damage))


def _hurts(odds: Odds) -> Fraction:
    return 1 - odds.hp_lost.get(0, Fraction(0))


def _all_or_nothing(odds: Odds) -> bool:
    """Whether every wound is a knockout, so that the size of the damage says nothing."""
    return 0 < odds.knockout == _hurts(odds)


def _charted(odds: Odds) -> Distribution | None:
    return odds.hp_lost if odds.damage_range and not _all_or_nothing(odds) else None


def _chances(odds: Odds, kind: ActionKind, hp: str) -> list[Line]:
    return [line._replace(text=kind.glossary.say(line.text)) for line in _usual_chances(odds, kind, hp)]


def _usual_chances(odds: Odds, kind: ActionKind, hp: str) -> list[Line]:
    hit, own = f"{percent(odds.hit)} hit", odds.target == kind.actor
    if odds.capture is not None:
        return [Line(f"{percent(odds.capture)} to catch", "text")]
    if odds.damage_range and not own:
        return [Line(_blow(odds, hp), "text"), *_knockout(odds)]
    cost = [Line(_cost(odds, hp), "bad")] if odds.damage_range else []
    if any(odds.hp_gained):
        unsure = f" · {percent(odds.hit)}" if odds.hit < 1 else ""
        return [Line(f"Heals {_span(odds.hp_gained)} {hp}{unsure}", "text"), *cost]
    if kind.attacks:
        return [Line(f"{hit} · no damage", "bad"), *cost]
    if not 0 < odds.hit < 1:
        return cost
    return [Line(f"{percent(odds.hit)} to succeed" if own else hit, "text"), *cost]


def _blow(odds: Odds, hp: str) -> str:
    """The chance to hit, in words.

    If a hit may do nothing, the chance to hurt is added, or given alone if it cannot miss.
    """
    hit, hurts, wound = f"{percent(odds.hit)} hit", percent(_hurts(odds)), f"{_span(odds.hp_lost)} {hp}"
    ends_it = _all_or_nothing(odds)
    if _hurts(odds) == odds.hit:
        return f"{hit} · {'knocks out' if ends_it else wound}"
    if odds.hit == 1:
        return f"{hurts} to knock out" if ends_it else f"{hurts} to hurt · {wound}"
    return f"{hit} · {hurts} for {'a KO' if ends_it else wound}"


def _cost(odds: Odds, hp: str) -> str:
    """What the user itself loses, as to its burn."""
    loses = "Loses" if _hurts(odds) == 1 else f"{percent(_hurts(odds))} to lose"
    faints = " · it faints" if _all_or_nothing(odds) else " · it may faint" if odds.knockout else ""
    return f"{loses} {_span(odds.hp_lost)} {hp}{faints}"


def _knockout(odds: Odds) -> list[Line]:
    in_three = odds.knockout_in_three
    if in_three == 0:
        return [Line("No KO in 3 uses")]
    chances = [] if _all_or_nothing(odds) else [percent(odds.knockout)]
    if in_three is not None and odds.knockout < 1:
        chances.append(f"{percent(in_three)} in 3 uses")
    return [Line(f"KO {' · '.join(chances)}", "good" if odds.knockout >= 0.5 else "muted")] if chances else []


def _in_brief(name: str, odds: Odds, kind: ActionKind, hp: str) -> str:
    said = [*(line.text for line in _chances(odds, kind, hp)), odds.effectiveness]
    return f"On {name}: {' · '.join(filter(None, said)) or 'no damage'}"


def _details(odds: Odds, hp: str, own: bool = False) -> list[str]:
    if odds.capture is not None:
        return [f"Catches: {_exactly(odds.capture)}"]
    rows = [f"{'Hits' if odds.damage_range and not own else 'Succeeds'}: {_exactly(odds.hit)}"]
    if odds.samples:
        rows.insert(0, f"Estimated from {odds.samples:,} tries: the dice can fall in too many ways to count.")
    if odds.damage_range and own:
        rows += [*_bands("Loses", odds.hp_lost, hp), f"Faints: {_exactly(odds.knockout)}"]
    elif odds.damage_range:
        rows.append(f"Knocks out now: {_exactly(odds.knockout)}")
        if odds.knockout_in_three is not None:
            rows.append(f"Knocks out within 3 uses: {_exactly(odds.knockout_in_three)}")
        if not _all_or_nothing(odds):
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
