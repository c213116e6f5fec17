"""Adding, renaming and removing types, each as one edit of the chart and of all that has the type."""

from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content, N
from dicebeast.content.fields import Named
from dicebeast.content.records import TypeChart
from dicebeast.limits import NAME_LENGTH
from dicebeast.words import quoted
from dicebeast_desktop.pages.editors.schema import InvalidValue, named_records, type_fields, types_of, with_value


def on_the_chart(content: Content, record: N) -> N:
    """A new record, with the chart's first type in place of a default that was renamed or removed."""
    chart = content.one(TypeChart)
    for name in types_of(record):
        if chart.types and name not in chart.types:
            record = _retyped(content, record, name, chart.types[0])
    return record


def holders(campaign: Campaign, type_name: str) -> list[Named]:
    kinds = (kind for kind, model in campaign.system.models.items() if type_fields(model))
    return [record for kind in kinds for record in named_records(campaign, kind) if type_name in types_of(record)]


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


def _retyped(content: Content, record: N, old: str, new: str) -> N:
    for field in type_fields(type(record)):
        value = getattr(record, field)
        if isinstance(value, tuple):
            value = tuple(filter(None, dict.fromkeys(new if name == old else name for name in value)))
        try:
            record = with_value(content, record, field, new if value == old else value)
        except InvalidValue as error:
            why = f"{record.name}: {error}" if new else f"{record.name} needs a type. Choose one to give it instead."
            raise InvalidValue(why) from error
    return record
