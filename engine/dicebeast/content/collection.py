"""A collection of records: a library, a campaign, or the copies that a battle starts with."""

from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from typing import Any, TypeVar, cast

from dicebeast.content.fields import Named, Record
from dicebeast.errors import NotFound
from dicebeast.words import folded

R = TypeVar("R", bound=Record)
N = TypeVar("N", bound=Named)
Models = Mapping[str, type[Record]]


class Content:
    """Records by kind and id. Ask with a base class or a system's subclass; both name the same kind."""

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._by_kind: dict[str, MutableMapping[str, Record]] = {}
        for record in records:
            self._by_kind.setdefault(record.kind, {})[record.id] = record

    def of_kind(self, kind: str) -> Mapping[str, Record]:
        """The records of one kind, such as "species", by id."""
        return self._by_kind.get(kind, {})

    def shelf(self, kind: str) -> Mapping[str, Record]:
        """The name that `of_kind` had in version 0.1."""
        return self.of_kind(kind)

    def all(self, model: type[R]) -> list[R]:
        return cast(list[R], list(self.of_kind(model.kind).values()))

    def find(self, model: type[R], record_id: str) -> R | None:
        return cast(R | None, self.of_kind(model.kind).get(record_id))

    def get(self, model: type[R], record_id: str) -> R:
        record = self.find(model, record_id)
        if record is None:
            raise NotFound(f"That {model.kind} is no longer in the campaign.")
        return record

    def one(self, model: type[R]) -> R:
        """The record of a kind that has only one, such as the house rules; its defaults if none is kept."""
        return self.find(model, model.model_fields["id"].default) or model()

    def named(self, model: type[N], name: str) -> N | None:
        """The record with that name, or failing that, with that name spelled loosely."""
        records = self.all(model)
        key = folded(name)
        exact = (record for record in records if record.name == name)
        loose = (record for record in records if key and folded(record.name) == key)
        return next(exact, None) or next(loose, None)

    def with_records(self, records: Iterable[Record]) -> "Content":
        """A copy, with these records added or in place of those with the same ids."""
        return Content([*self, *records])

    def __iter__(self) -> Iterator[Record]:
        for sheets in self._by_kind.values():
            yield from sheets.values()


def dump_records(records: Iterable[Record]) -> dict[str, list[dict[str, Any]]]:
    """The JSON shape of libraries, team files and battles: a list of records under each kind."""
    by_kind: dict[str, list[dict[str, Any]]] = {}
    for record in records:
        by_kind.setdefault(record.kind, []).append(record.model_dump(mode="json"))
    return by_kind


def parse_records(by_kind: Mapping[str, list[dict[str, Any]]], models: Models) -> list[Record]:
    return [models[kind].model_validate(fields) for kind, sheets in by_kind.items() for fields in sheets]
