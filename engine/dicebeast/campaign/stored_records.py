"""A campaign's records of one kind. Each is parsed when it is first needed, so that few cost little among thousands."""

from collections.abc import Iterator, MutableMapping, ValuesView
from pathlib import Path
from typing import cast

from dicebeast.campaign import rows
from dicebeast.campaign.faults import explaining
from dicebeast.content.fields import Record
from dicebeast.garbage import without_garbage_collection


class StoredRecords(MutableMapping[str, Record]):
    """Records by id, given as records or as their JSON. One that cannot be parsed raises Damaged, naming `path`."""

    def __init__(self, model: type[Record], records: dict[str, Record | str], path: Path) -> None:
        self._model, self._records, self._path = model, records, path
        self._all_parsed = False

    def __getitem__(self, key: str) -> Record:
        record = self._records[key]
        if isinstance(record, str):
            with explaining(self._path), rows.parsing():
                record = self._records[key] = self._model.model_validate_json(record)
        return record

    def values(self) -> ValuesView[Record]:
        """A plain dictionary's view, which is much quicker to go through than the inherited one."""
        if not self._all_parsed:
            with without_garbage_collection():
                for key in list(self._records):
                    self.get(key)
            self._all_parsed = True
        return cast(ValuesView[Record], self._records.values())

    def __setitem__(self, key: str, record: Record) -> None:
        self._records[key] = record

    def __delitem__(self, key: str) -> None:
        del self._records[key]

    def __contains__(self, key: object) -> bool:
        return key in self._records

    def __iter__(self) -> Iterator[str]:
        return iter(self._records)

    def __len__(self) -> int:
        return len(self._records)
