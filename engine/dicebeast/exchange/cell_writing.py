"""Writes a field's value as the text of one cell: `Tackle (Level: 1); Ember (Level: 7)`."""

import re
from typing import Any

from dicebeast.content.collection import Content
from dicebeast.content.fields import Sheet
from dicebeast.content.shapes import Shape, shapes, title
from dicebeast.exchange.cells import NOTHING, sheet_label, sheet_layout

# Fields of a rule that are written only where they differ from their defaults.
_UNSAID = ("whose", "order", "negated")


def cell_text(value: Any, shape: Shape, content: Content) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    if isinstance(value, tuple):
        write = _listed_sheet_text if shape.item.sheets else _inner_text
        return "; ".join(write(item, shape.item, content) for item in value)
    if isinstance(value, dict):
        keys, values = shape.parts
        pairs = (f"{_inner_text(k, keys, content)}: {_inner_text(v, values, content)}" for k, v in value.items())
        return "; ".join(pairs)
    if isinstance(value, Sheet):
        return _sheet_text(value, shape, content)
    if shape.choices or value in shape.built_in:
        return str(value).replace("_", " ")
    return str(getattr(content.of_kind(shape.ref).get(value), "name", "") if shape.ref else value)


def _inner_text(value: Any, shape: Shape, content: Content) -> str:
    """A part of a cell, in quotation marks if it would be misread without."""
    if isinstance(value, tuple) and not shape.item.sheets:
        return "/".join(_inner_text(item, shape.item, content) for item in value)
    text = cell_text(value, shape, content)
    # Brackets hold sheets together. Quotation marks would double at each depth of a rule.
    if isinstance(value, tuple) and value:
        return f"({text})"
    if isinstance(value, Sheet) and len(shape.sheets) > 1:
        return text
    special = re.search(r'["(),;:\n]' if shape.choices else r'["(),;:/\n]', text) or text.casefold() in NOTHING
    return '"' + text.replace('"', '""') + '"' if special and isinstance(value, str | tuple | dict | Sheet) else text


def _listed_sheet_text(sheet: Sheet, shape: Shape, content: Content) -> str:
    """One sheet of a list, as text. With nothing to write before its brackets, it is bracketed as a whole."""
    text = _sheet_text(sheet, shape, content)
    return text if len(shape.sheets) > 1 or sheet_layout(type(sheet), shape)[0] else f"({text})"


def _sheet_text(sheet: Sheet, shape: Shape, content: Content) -> str:
    model = type(sheet)
    lead, names = sheet_layout(model, shape)
    texts = {name: _inner_text(getattr(sheet, name), part, content) for name, part in shapes(model).items()}
    unseen = {name for name in names if texts[name] in ("", '""') or "hidden" in shapes(model)[name].hints}
    left_out = {name for name in unseen if getattr(sheet, name) == model.model_fields[name].default}
    left_out |= {name for name in _UNSAID if name in names and getattr(sheet, name) == model.model_fields[name].default}
    details = ", ".join(f"{title(model, name)}: {texts[name]}" for name in names if name not in left_out)
    head = texts[lead] if lead else sheet_label(model).replace(",", "") if len(shape.sheets) > 1 else ""
    return f"{head} ({details})" if head and details else head or details
