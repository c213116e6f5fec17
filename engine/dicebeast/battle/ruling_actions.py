"""Converts rulings to and from the actions that stood for them in release 0.1.0, such as `Action("gm hp", ...)`.

Programs written for that release pass them to `Battle.take` and read them in `Step.action`, which is what is saved.
"""

from dataclasses import astuple
from typing import Any

from dicebeast.battle import rulings
from dicebeast.battle.rulings import Ruling
from dicebeast.battle.state import Action

# Each verb's ruling, and the fields of the action that hold the ruling's own, in order.
_FORMS: dict[str, tuple[type[Ruling], tuple[str, ...]]] = {
    "gm hp": (rulings.SetHp, ("target", "amount")),
    "gm meter": (rulings.SetMeter, ("target", "what", "amount")),
    "gm buff": (rulings.SetBuff, ("target", "what", "amount")),
    "gm condition": (rulings.SetCondition, ("target", "what", "amount")),
    "gm tag": (rulings.SetTag, ("target", "what", "amount")),
    "gm modifier": (rulings.SetModifier, ("target", "amount")),
    "gm next": (rulings.GoNext, ("target",)),
    "gm skip": (rulings.SkipTurn, ("target", "amount")),
    "gm arrive": (rulings.Arrive, ("target", "amount")),
    "gm remove": (rulings.Remove, ("target",)),
    "gm capture": (rulings.GrantCapture, ("target", "amount")),
    "gm switch": (rulings.SetSwitch, ("what", "amount", "stance")),
    "gm area": (rulings.SetAreaCondition, ("target", "what", "amount")),
    "gm equip": (rulings.Equip, ("target", "stance", "what")),
    "gm bench": (rulings.Bench, ("target", "amount")),
    "gm end": (rulings.EndFight, ("amount",)),
}
_VERBS = {kind: verb for verb, (kind, _) in _FORMS.items()}


def ruling_of(action: Action) -> Ruling | None:
    """The ruling that an action stands for, or None for an ordinary action."""
    if action.verb not in _FORMS:
        return None
    kind, fields = _FORMS[action.verb]
    return kind(*(getattr(action, field) for field in fields))


def action_of(ruling: Ruling) -> Action:
    """The action that stands for a ruling."""
    verb = _VERBS[type(ruling)]
    values: list[Any] = [int(value) if isinstance(value, bool) else value for value in astuple(ruling)]
    return Action(verb, **dict(zip(_FORMS[verb][1], values, strict=True)))
