"""Which of a record's fields go at the top of its form, and which on each tab."""

from collections.abc import Collection

from dicebeast.content.fields import Named
from dicebeast.content.records import Item, Move
from dicebeast.content.shapes import title
from dicebeast.effects.records import Condition, HasRules
from dicebeast_desktop.pages.editors.schema import type_fields, visible

SHEET, LOOK, OTHER = "Sheet", "Look", "Other"
# What no system's rules turn on.
_LAST_TAB = (
    "number", "generation", "habitat", "height", "legendary", "mythical", "body", "family", "colour", "trim",
    "features", "notes",
)  # fmt: skip


def is_an_effect(model: type[Named]) -> bool:
    """Whether a model is nothing but its rules, as an ability is and an item is not."""
    return issubclass(model, HasRules) and not issubclass(model, Item | Move)


def top_fields(model: type[Named]) -> list[str]:
    beside_the_name = ("carrier", "duration", "active") if is_an_effect(model) else ()
    return ["name", *type_fields(model), *(name for name in beside_the_name if name in visible(model))]


def _advanced(model: type[Named]) -> Collection[str]:
    """The fields that few GMs need: all those that every system's conditions have, and tags."""
    return Condition.model_fields if issubclass(model, Condition) else ("tags",)


def tabs_of(model: type[Named]) -> dict[str, list[str]]:
    """The fields of each tab, by its title."""
    shapes = {name: shape for name, shape in visible(model).items() if name not in top_fields(model)}
    tabs: dict[str, list[str]] = {SHEET: []}
    for name, shape in shapes.items():
        if name in ("rules", "reminder", "summary"):
            tab = "When held" if issubclass(model, Item) else "Rules"
        elif name == "animation":
            tab = LOOK
        elif name == "forms":
            tab = title(model, "evolutions")
        elif shape.item.sheets:
            tab = title(model, name)
        elif shape.parts and shape.item.ref == Move.kind:
            tab = "Moves"
        else:
            tab = "Advanced" if name in _advanced(model) else SHEET
        if name not in _LAST_TAB:
            tabs.setdefault(tab, []).append(name)
    tabs.get("Advanced", []).sort(key=lambda name: shapes[name].base is bool)
    if not tabs[SHEET]:
        del tabs[SHEET]
    if LOOK in tabs:
        tabs[LOOK] = tabs.pop(LOOK)  # after those that bear on the rules
    last = [name for name in _LAST_TAB if name in shapes]
    if tabs.get("Advanced") == ["tags"]:
        last = tabs.pop("Advanced") + last
    return tabs | {"Notes" if last == ["notes"] else OTHER: last}
