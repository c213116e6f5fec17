"""Which records and pictures a record refers to, read from the `Ref` and `Hint` marks on its fields."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from dicebeast.content.collection import Content, R
from dicebeast.content.fields import Hint, Named, NameOf, Record, Ref, Sheet

Key = tuple[str, str]  # a record's kind and id
Visit = Callable[[str, str], str | None]  # given a kind and an id: the id to keep, or None to drop it

_PICTURE = "picture"
_DROPPED = object()


def references(record: Record) -> list[Key]:
    """The kind and id of each record that this one refers to, each once."""
    return [key for key in _mentions(record) if key[0] != _PICTURE]


def needed_with(content: Content, records: list[Record]) -> list[Record]:
    """These records, and all that their rules can bring into play. Of a species, that is only its first ability."""
    found = {(record.kind, record.id): record for record in records}
    waiting = list(found.values())
    for record in waiting:
        if record.kind == "species":
            keys = [("ability", ability) for ability in getattr(record, "abilities", ())[:1]]
        elif getattr(record, "calls_any_move", False):
            keys = [*references(record), *(("move", move) for move in content.of_kind("move"))]
        else:
            keys = references(record)
        for key in keys:
            if key not in found and (other := content.of_kind(key[0]).get(key[1])):
                found[key] = other
                waiting.append(other)
    return waiting


def named_by(content: Content, record: Record) -> list[Key]:
    """The records that a record's `NameOf` fields name, such as a creature's ability."""
    found = (record_named(content, kind, getattr(record, field)) for field, kind in naming_fields(type(record)))
    return [(other.kind, other.id) for other in found if other]


def record_named(content: Content, kind: str, name: str) -> Named | None:
    first = next(iter(content.of_kind(kind).values()), None) if name else None
    return content.named(type(first), name) if isinstance(first, Named) else None


@cache
def naming_fields(model: type[Sheet]) -> tuple[tuple[str, str], ...]:
    """A model's `NameOf` fields, each with the kind of record that it names."""
    marks = ((name, mark) for name, field in model.model_fields.items() for mark in field.metadata)
    return tuple((name, mark.kind) for name, mark in marks if isinstance(mark, NameOf))


def pictures(record: Record) -> list[str]:
    """The ids of the pictures that a record shows, and of the sounds that it plays."""
    fields = (name for name, annotation in _referring_fields(type(record)) if _PICTURE in _kinds(annotation))
    # Most records have none, and need not be walked.
    mentions = _mentions(record) if any(getattr(record, name) for name in fields) else ()
    return [picture for kind, picture in mentions if kind == _PICTURE]


def users(content: Content, used: Iterable[Record]) -> list[Record]:
    """The other records that refer to any of these, or name one."""
    keys = {(record.kind, record.id) for record in used}
    kinds = {kind for kind, _ in keys}

    def uses_one(record: Record) -> bool:
        if any(kind in kinds for _, kind in naming_fields(type(record))) and keys & set(named_by(content, record)):
            return True
        return not kinds.isdisjoint(_kinds(type(record))) and not keys.isdisjoint(_mentions(record))

    return [record for record in content if (record.kind, record.id) not in keys and uses_one(record)]


def with_names_remapped(content: Content, record: R, ids: Mapping[Key, str | None]) -> R:
    """As `remapped`, for the fields that hold a record's name."""
    names = {}
    for field, kind in naming_fields(type(record)):
        if (old := record_named(content, kind, getattr(record, field))) and (kind, old.id) in ids:
            names[field] = getattr(content.of_kind(kind).get(ids[kind, old.id] or ""), "name", "")
    return record.model_copy(update=names) if names else record


def remapped(record: R, ids: Mapping[Key, str | None]) -> R | None:
    """A copy that refers to other records in place of these, or where the new id is None, to nothing.

    What cannot stand without a dropped reference goes with it: a line of a learnset, or the record
    itself, such as a creature without its species. The result is then None.
    """
    result: R = _walk_sheet(record, lambda kind, old: ids.get((kind, old), old)) if ids else record
    return None if result is _DROPPED else result


def _mentions(record: Record) -> dict[Key, None]:
    found: dict[Key, None] = {}

    def note(kind: str, record_id: str) -> str:
        found[kind, record_id] = None
        return record_id

    _walk_sheet(record, note)
    return found


def _walk(value: Any, layout: "_Layout", visit: Visit) -> Any:
    """The value with each reference visited; the same object if nothing changed."""
    if isinstance(value, str):
        return (visit(layout.kind, value) or _DROPPED) if layout.kind and value not in layout.not_ids else value
    if isinstance(value, tuple):
        items = tuple([_walk(item, layout.held[0], visit) for item in value])
        return value if items == value else tuple(item for item in items if item is not _DROPPED)
    if isinstance(value, dict):
        keys, values = layout.held
        pairs = [(_walk(key, keys, visit), _walk(item, values, visit)) for key, item in value.items()]
        kept = {key: item for key, item in pairs if key is not _DROPPED and item is not _DROPPED}
        return value if kept == value else kept
    return _walk_sheet(value, visit) if isinstance(value, Sheet) else value


def _walk_sheet(sheet: Sheet, visit: Visit) -> Any:
    changes = {}
    for name, layout in _layouts(type(sheet)):
        old = getattr(sheet, name)
        if old and (new := _walk(old, layout, visit)) is not old:
            changes[name] = "" if new is _DROPPED else new
    if not changes:
        return sheet
    return sheet.model_copy(update=changes) if sheet.stands_with(changes) else _DROPPED


class _Layout:
    """What `_walk` needs to know of an annotation, which is too slow to look up for each value."""

    def __init__(self, annotation: Any) -> None:
        self._annotation = annotation
        self.kind = next(iter(_kinds(annotation)), None)  # of record that a string names
        self.not_ids = ("", *_built_in(annotation))

    @cached_property
    def held(self) -> tuple["_Layout", ...]:
        """The layouts of a tuple's items, or of a dict's keys and values."""
        return tuple(map(_Layout, _arguments(self._annotation)))


@cache
def _layouts(model: type[Sheet]) -> tuple[tuple[str, _Layout], ...]:
    return tuple((name, _Layout(annotation)) for name, annotation in _referring_fields(model))


@cache
def _referring_fields(model: type[Sheet]) -> tuple[tuple[str, Any], ...]:
    fields = ((name, field.rebuild_annotation()) for name, field in model.model_fields.items())
    return tuple((name, annotation) for name, annotation in fields if any(_marks(annotation)))


@cache
def _arguments(annotation: Any) -> tuple[Any, ...]:
    """What a tuple or dict holds."""
    while get_origin(annotation) in (Annotated, Union, UnionType):
        annotation = get_args(annotation)[0]
    return get_args(annotation)


@cache
def _built_in(annotation: Any) -> tuple[str, ...]:
    if isinstance(annotation, Ref):
        return annotation.built_in
    return tuple(each for argument in get_args(annotation) for each in _built_in(argument))


@cache
def _kinds(annotation: Any) -> frozenset[str]:
    return frozenset(_marks(annotation))


def _marks(annotation: Any) -> Iterator[str]:
    if isinstance(annotation, Ref):
        yield annotation.kind
    elif annotation == Hint(_PICTURE):
        yield _PICTURE
    elif isinstance(annotation, type) and issubclass(annotation, Sheet):
        for _, inner in _referring_fields(annotation):
            yield from _marks(inner)
    else:
        for argument in get_args(annotation):
            yield from _marks(argument)
