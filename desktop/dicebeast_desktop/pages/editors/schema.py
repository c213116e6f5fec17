"""What the editors read from a sheet's model: its fields, their wording, and why a value does not fit."""

from functools import cache, lru_cache
from typing import Any, TypeVar, cast

from pydantic import ValidationError

from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named, Sheet
from dicebeast.content.records import Creature, Move, Options, Trainer
from dicebeast.content.shapes import Shape, shapes, title
from dicebeast.content.validation import plain_reason
from dicebeast.errors import DicebeastError
from dicebeast.exchange.cells import CellReader, Unreadable
from dicebeast.exchange.names import NameIndex
from dicebeast.words import capitalised, folded, number, quoted

S = TypeVar("S", bound=Sheet)

# Two creatures or two people may share a name. Anything else is found by its name in imports.
INDIVIDUALS = (Creature.kind, Trainer.kind)

search_key = lru_cache(maxsize=100_000)(folded)


class InvalidValue(DicebeastError):
    """A value that its field cannot take."""


@cache
def visible(model: type[Sheet]) -> dict[str, Shape]:
    """A model's fields that the editors show: not the hidden ones, nor the tag that names a kind of effect."""
    return {name: s for name, s in shapes(model).items() if "hidden" not in s.hints and len(s.choices) != 1}


def description(model: type[Sheet], name: str) -> str:
    return model.model_fields[name].description or ""


def named_records(content: Content, kind: str) -> list[Named]:
    return cast(list[Named], list(content.of_kind(kind).values()))


def name_of(content: Content, kind: str, record_id: str) -> str:
    return str(getattr(content.of_kind(kind).get(record_id), "name", ""))


def sentence_of(record: Sheet, content: Content) -> str:
    return record.sentence(content) if hasattr(record, "sentence") else ""


def brief_of(record: Sheet, content: Content) -> str:
    return record.brief(content) if isinstance(record, Move) else sentence_of(record, content)


def switched_off(content: Content, kind: str) -> str:
    """A warning if the house rules keep abilities, or held items, from acting."""
    option, options = {"ability": "abilities", "item": "held_items"}.get(kind, ""), content.one(Options)
    return "" if getattr(options, option, True) else f"⚠ {title(type(options), option)} are off in House Rules."


def types_of(record: Sheet) -> tuple[str, ...]:
    found: tuple[str, ...] = ()
    for name in type_fields(type(record)):
        value = getattr(record, name)
        found += value if isinstance(value, tuple) else (value,) if value else ()
    return found


@cache
def type_fields(model: type[Sheet]) -> tuple[str, ...]:
    """The fields that hold a record's own types, and not a list of any length such as those that are immune."""
    return tuple(n for n, shape in visible(model).items() if "type" in shape.item.hints and shape.most)


def wording(value: object) -> str:
    """A number, a switch or one of a field's choices, as the table says it."""
    if isinstance(value, bool):
        return "On" if value else "Off"
    if isinstance(value, int):
        return number(value)
    if value is None:
        return "–"
    text = "traveller" if value == "trainer" else str(value)  # a body that is drawn in games with no trainers too
    if "_" in text:  # an abbreviation and a word
        return text.replace("_", ". ").title()
    return capitalised(text)


def read_typed(text: str, shape: Shape, subject: str) -> Any:
    """A number as someone types it, read as a table's cell would be."""
    try:
        return CellReader(NameIndex(Content()), str).read(text, shape)
    except Unreadable as error:
        raise InvalidValue(f"{subject} {error.cause}.") from error


def with_value(content: Content, sheet: S, name: str, value: object) -> S:
    """The sheet with another value in one field. Raises InvalidValue."""
    try:
        new = sheet.changed(**{name: value})
    except ValidationError as error:
        raise InvalidValue(plain_reason(title(type(sheet), name), error.errors()[0])) from error
    if name == "name" and isinstance(new, Named) and new.kind not in INDIVIDUALS:
        wanted = new.name.casefold()
        if any(other.name.casefold() == wanted and other.id != new.id for other in named_records(content, new.kind)):
            raise InvalidValue(f"Another {new.kind} is called {quoted(new.name)} already.")
    return new


def sheet_edit(old: Named, new: Named) -> Edit:
    return Edit(_edit_label(old, new), [new])


def _edit_label(old: Named, new: Named) -> str:
    """The name of an edit, for the Undo menu: "Change Mosslet's Attack"."""
    if old.name != new.name:
        return f"Rename {old.name}"
    changed = [title(type(new), name) for name, value in new if value != getattr(old, name)]
    return f"Change {old.name}'s {changed[0]}" if len(changed) == 1 else f"Change {old.name}"
