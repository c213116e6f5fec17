"""Types that an import brings, and the type chart that must know them."""

from collections.abc import Iterable
from functools import cached_property

from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.content.library import load_library
from dicebeast.content.records import TypeChart
from dicebeast.content.shapes import shapes
from dicebeast.exchange.cells import Unreadable
from dicebeast.exchange.preview import Preview
from dicebeast.spelling import similar
from dicebeast.words import folded, quoted, some


class UnknownType(Unreadable):
    """A type is on neither the campaign's chart nor the system's usual one."""


class Types:
    """The campaign's types, and the system's usual ones, such as Fairy in a Generation 4 campaign."""

    def __init__(self, system: System, content: Content, allow_new: bool = False) -> None:
        self._system = system
        self._chart = content.one(TypeChart)
        self._allow_new = allow_new or not self._chart.types
        self._known = {_key(name): name for name in (*self._usual.types, *self._chart.types)}
        # Such as the "normal" of a Fakemon move, which is on no chart.
        for model in system.models.values():
            for name, shape in shapes(model).items():
                if "type" in shape.hints and isinstance(default := model.model_fields[name].default, str):
                    self._known.setdefault(_key(default), default)

    @cached_property
    def _usual(self) -> TypeChart:
        return load_library(self._system, "none").one(TypeChart)

    def knows(self, text: str) -> bool:
        return _key(text) in self._known

    def named(self, text: str) -> str:
        if not (self.knows(text) or self._allow_new):
            like = similar(text, self._known.values())
            raise UnknownType(f"is {quoted(text)}, which is not on the type chart", like)
        return self._known.setdefault(_key(text), text)

    def add_missing(self, preview: Preview, source: TypeChart | None = None) -> None:
        """Puts the types of what is ready on the chart, with the matchups that `source` gives them."""
        chart, source = self._chart, source or self._usual
        new = [name for name in dict.fromkeys(_types_of(preview.ready)) if name not in chart.types]
        if not new or not chart.types:
            return
        types = (*chart.types, *new)
        matchups = {attacker: dict(row) for attacker, row in chart.matchups.items()}
        for attacker, row in source.matchups.items():
            for defender, factor in row.items():
                if (attacker in new and defender in types) or (defender in new and attacker in types):
                    matchups.setdefault(attacker, {})[defender] = factor
        preview.also.append(chart.changed(types=types, matchups=matchups))
        if usual := [name for name in new if name in source.types]:
            preview.warnings.append(f"The type chart gains {some(usual)}, with the matchups that go with it.")
        if neutral := [name for name in new if name not in source.types]:
            preview.warnings.append(f"The type chart gains {some(neutral)}, neutral until you set its matchups.")


def _key(name: str) -> str:
    return folded(name) or name


def _types_of(records: Iterable[Named]) -> Iterable[str]:
    for record in records:
        for name, shape in shapes(type(record)).items():
            value = getattr(record, name)
            if "type" in shape.item.hints and value and value != type(record).model_fields[name].default:
                yield from value if isinstance(value, tuple) else (value,)
