"""The tabs above a table that narrow it down: where conditions go, and how automatic moves, abilities and items are."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from dicebeast.content.fields import Named
from dicebeast_desktop.pages.editors.schema import visible


class Subset(NamedTuple):
    """Some of a table's records. One that is added while they are shown starts with the fields in `usual`."""

    title: str
    help: str
    holds: Callable[[Any], bool] | None = None
    usual: Mapping[str, object] = {}


_ALL = Subset("All", "")
_WEATHER = {"carrier": "the field", "duration": 5, "group": "weather", "replaces": "always", "tone": "neutral"}
_BY_CARRIER = (
    Subset("On a creature", "Such as burn or sleep.", lambda c: c.carrier == "a creature"),
    Subset("On a side", "Screens and hazards.", lambda c: c.carrier == "a side", {"carrier": "a side"}),
    Subset("Weather and field", "Weather, terrain and the like.", lambda c: c.carrier == "the field", _WEATHER),
)
_AUTOMATIC = "Automatic", "The battle does all of it."
_REMINDED = "Partly automatic", "The battle does what it can, and reminds the GM of the rest."


def _has_an_extra(move: Any) -> bool:
    return any(effect.effect == "gm" for effect in getattr(move, "effects", ()))


_MOVES = (
    Subset(*_AUTOMATIC, lambda move: not (move.gm_decides or _has_an_extra(move))),
    Subset(*_REMINDED, lambda move: not move.gm_decides and _has_an_extra(move)),
    Subset("GM decides", "Play waits for the GM.", lambda move: move.gm_decides),
)
_ABILITIES = (
    Subset(*_AUTOMATIC, lambda effect: bool(effect.rules and not effect.reminder)),
    Subset(*_REMINDED, lambda effect: bool(effect.rules and effect.reminder)),
    Subset("GM decides", "It has only a reminder.", lambda effect: bool(effect.reminder and not effect.rules)),
)


_ITEMS = (
    Subset("Held", "It acts while a creature holds it.", lambda item: bool(item.rules)),
    Subset(*_AUTOMATIC, lambda item: bool(item.rules or item.phrases()) and not item.reminder),
    Subset(*_REMINDED, lambda item: bool((item.rules or item.phrases()) and item.reminder)),
    Subset("GM decides", "The battle does nothing with it.", lambda item: not (item.rules or item.phrases())),
)


def by_automation(subsets: Sequence[Subset]) -> bool:
    """Whether these are the tabs of how automatic the records are, which few GMs need."""
    return any(subset.title == _AUTOMATIC[0] for subset in subsets)


def subsets_of(model: type[Named]) -> tuple[Subset, ...]:
    """The tabs for a table of these records, if it has any."""
    if "carrier" in visible(model):
        return (_ALL, *_BY_CARRIER)
    if model.kind == "move":
        return (_ALL, *(_MOVES if "effects" in model.model_fields else _MOVES[::2]))
    if model.kind == "item" and "rules" in model.model_fields:
        return (_ALL, *_ITEMS)
    return (_ALL, *_ABILITIES) if model.kind == "ability" else ()
