"""What team files and rules files share: JSON that holds some records, with all that those refer to."""

from codecs import BOM_UTF8
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, Field, ValidationError

from dicebeast import limits
from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named, Record
from dicebeast.content.references import named_by, references
from dicebeast.content.shapes import field_errors, names_nothing
from dicebeast.exchange.preview import ExchangeError
from dicebeast.systems import SYSTEMS
from dicebeast.words import quoted


class _Header(BaseModel):
    """The fields that every version of such a file starts with."""

    format: str
    version: int = Field(ge=1)


class Bundle(_Header):
    """The JSON of such a file."""

    rules: str  # the system's id
    records: dict[str, list[dict[str, Any]]]


B = TypeVar("B", bound=Bundle)


@dataclass(frozen=True)
class BundleReader(Generic[B]):
    """Reads and checks one sort of such a file."""

    subject: str  # "team" or "rules"
    version: int
    kinds: tuple[str, ...]  # of the records that it may hold
    model: type[B]

    def read(self, system: System, data: bytes) -> tuple[B, Content]:
        text, file = data.removeprefix(BOM_UTF8), f"{self.subject} file"  # Notepad may add the mark
        stranger = ExchangeError(f"That is not a Dicebeast {file}, or it is cut short or damaged.")
        try:
            header = _Header.model_validate_json(text)
            if header.format != f"dicebeast-{self.subject}":
                raise stranger
            if header.version > self.version:
                raise ExchangeError(f"That {file} was saved by a newer Dicebeast. Update to import it.")
            bundle = self.model.model_validate_json(text)
        except ValidationError as error:
            raise stranger from error
        if bundle.rules != system.id:
            rules = SYSTEMS[bundle.rules].name if bundle.rules in SYSTEMS else quoted(bundle.rules)
            made = "That team was built" if self.subject == "team" else f"That {file} was made"
            raise ExchangeError(f"{made} for {rules}, and this campaign plays {system.name}.")
        if sum(map(len, bundle.records.values())) > limits.TABLE_ROWS:
            raise ExchangeError(f"That {file} has more than the limit of {limits.TABLE_ROWS:,} sheets.")
        sheets = ((kind, fields) for kind, each in bundle.records.items() for fields in each)
        return bundle, Content(self._record(system, kind, fields) for kind, fields in sheets)

    def damaged(self, how: str) -> ExchangeError:
        return ExchangeError(f"That {self.subject} file is damaged: {how}. Ask for a fresh copy.")

    def _record(self, system: System, kind: str, fields: dict[str, Any]) -> Record:
        if kind not in self.kinds or kind not in system.models:
            raise self.damaged(
                f"it holds something that is no part of {'a team' if self.subject == 'team' else 'rules'}"
            )
        model = system.models[kind]
        try:
            record = model.model_validate(fields)
        except ValidationError as error:
            nameless = f"a nameless {kind}" if issubclass(model, Named) else f"its {kind}"
            name = quoted(str(fields["name"])) if fields.get("name") else nameless
            raise ExchangeError(
                f"That {self.subject} file cannot be used because of {name}: {field_errors(model, error)[0]}"
            ) from error
        if names_nothing(record):
            raise self.damaged(f"a {kind} in it has an empty entry")
        return record


def reachable(content: Content, roots: Iterable[Named]) -> list[Named]:
    """These records, and all that can be reached from them."""
    records = list(roots)
    seen = {(record.kind, record.id) for record in records}
    for record in records:
        for kind, record_id in references(record) + named_by(content, record):
            if (kind, record_id) not in seen:
                seen.add((kind, record_id))
                other = content.of_kind(kind).get(record_id)
                if not isinstance(other, Named):
                    raise ExchangeError(f"{quoted(record.name)} needs a {kind} that is missing.")
                records.append(other)
    return records
