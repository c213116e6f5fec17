"""Adding, renaming and removing types, each as one edit of the chart and of all that has the type."""

from functools import cache
from typing import Any

from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content, N
from dicebeast.content.fields import Named, Sheet
from dicebeast.content.records import TypeChart
from dicebeast.content.shapes import Shape
from dicebeast.limits import NAME_LENGTH
from dicebeast.words import quoted
from dicebeast_desktop.pages.editors.schema import InvalidValue, S, named_records, types_of, visible, with_value


def on_the_chart(content: Content, record: N) -> N:
    """A new record, with the chart's first type in place of a default that was renamed or removed."""
    chart = content.one(TypeChart)
    for name in types_of(record):
        if chart.types and name not in chart.types:
            record = _retyped(content, record, name, chart.types[0])
    return record


def holders(campaign: Campaign, type_name: str) -> list[Named]:
    kinds = (kind for kind, model in campaign.system.models.items() if _typed_fields(model))
    return [record for kind in kinds for record in named_records(campaign, kind) if _mentions(record, type_name)]


def add_type(campaign: Campaign, name: str) -> Edit:
    chart = campaign.one(TypeChart)
    name = _checked(chart, name)
    return Edit(f"Add the type {name}", [chart.changed(types=(*chart.types, name))])


def rename_type(campaign: Campaign, old: str, new: str) -> Edit:
    chart = campaign.one(TypeChart)
    new = _checked(chart, new, old)
    records = (_retyped(campaign, record, old, new) for record in holders(campaign, old))
    return Edit(f"Rename the type {old}", [_with_names(chart, {old: new}), *records])


def remove_type(campaign: Campaign, old: str, replacement: str = "") -> Edit:
    """The edit that removes a type. Raises InvalidValue if a record needs one and there is no replacement."""
    chart = campaign.one(TypeChart)
    if len(chart.types) == 1:
        raise InvalidValue("The chart needs at least one type.")
    records = (_retyped(campaign, record, old, replacement) for record in holders(campaign, old))
    return Edit(f"Remove the type {old}", [_with_names(chart, {old: ""}), *records])


def _checked(chart: TypeChart, name: str, instead_of: str = "") -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= NAME_LENGTH:
        raise InvalidValue(f"A type needs a name, of at most {NAME_LENGTH} characters.")
    if any(other.casefold() == name.casefold() for other in chart.types if other != instead_of):
        raise InvalidValue(f"There is a type called {quoted(name)} already.")
    return name


def _with_names(chart: TypeChart, names: dict[str, str]) -> TypeChart:
    kept = {old: new for old in chart.types if (new := names.get(old, old))}
    matchups = {
        kept[attacker]: {kept[defender]: factor for defender, factor in row.items() if defender in kept}
        for attacker, row in chart.matchups.items()
        if attacker in kept
    }
    return chart.changed(types=tuple(kept.values()), matchups=matchups)


def _mentions(sheet: Sheet, type_name: str) -> bool:
    """Whether a sheet has the type, or has a rule that names it."""
    for name, shape in _typed_fields(type(sheet)).items():
        items = getattr(sheet, name) if shape.parts else (getattr(sheet, name),)
        if any(_mentions(item, type_name) for item in items) if shape.item.sheets else type_name in items:
            return True
    return False


@cache
def _typed_fields(model: type[Sheet]) -> dict[str, Shape]:
    """The fields that hold types, or sheets that may."""
    return {
        name: shape
        for name, shape in visible(model).items()
        if "type" in shape.item.hints or any(map(_typed_fields, shape.item.sheets))
    }


def _retyped(content: Content, record: N, old: str, new: str) -> N:
    try:
        return _with_type(content, record, old, new)
    except InvalidValue as error:
        why = f"{record.name}: {error}" if new else f"{record.name} needs a type. Choose one to give it instead."
        raise InvalidValue(why) from error


def _with_type(content: Content, sheet: S, old: str, new: str) -> S:
    def changed(item: Any) -> Any:
        return _with_type(content, item, old, new) if isinstance(item, Sheet) else new if item == old else item

    for field, shape in _typed_fields(type(sheet)).items() if _mentions(sheet, old) else ():
        value = getattr(sheet, field)
        if shape.parts and not shape.item.sheets:
            value = tuple(filter(None, dict.fromkeys(map(changed, value))))
        else:
            value = tuple(map(changed, value)) if shape.parts else changed(value)
        sheet = with_value(content, sheet, field, value)
    return sheet
