"""What a field of a sheet holds, read from its annotation, and how to say that a value does not fit."""

from dataclasses import dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from dicebeast.content.fields import Hint, NameOf, Ref, Sheet
from dicebeast.content.validation import plain_reason


@dataclass(frozen=True)
class Shape:
    """What one field holds: its type, bounds, choices and hints."""

    base: type  # bool, int, float, str, tuple, dict or Sheet
    parts: tuple["Shape", ...] = ()  # a tuple's item; a dict's key and value
    sheets: tuple[type[Sheet], ...] = ()  # more than one where there is a choice, as of effects
    choices: tuple[Any, ...] = ()
    optional: bool = False
    ref: str = ""
    built_in: tuple[str, ...] = ()  # the ids that need no record
    name_of: str = ""  # the kind of record whose name it may hold
    hints: frozenset[str] = frozenset()
    low: float | None = None
    high: float | None = None
    most: int | None = None  # items or characters

    @property
    def item(self) -> "Shape":
        return self.parts[0] if self.base is tuple else self


@cache
def shapes(model: type[Sheet]) -> dict[str, Shape]:
    return {name: _shape(field.rebuild_annotation()) for name, field in model.model_fields.items()}


def title(model: type[Sheet], name: str) -> str:
    return model.model_fields[name].title or name.replace("_", " ").capitalize()


def _shape(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _marked(_shape(arguments[0]), arguments[1:])
    if origin in (Union, UnionType):
        options = [_shape(argument) for argument in arguments if argument is not NoneType]
        sheets = tuple(sheet for option in options for sheet in option.sheets)
        return replace(options[0], sheets=sheets, optional=NoneType in arguments)
    if origin is Literal:
        return Shape(type(arguments[0]), choices=arguments)
    if origin in (tuple, dict):
        return Shape(origin, tuple(_shape(argument) for argument in arguments if argument is not ...))
    return Shape(Sheet, sheets=(annotation,)) if issubclass(annotation, Sheet) else Shape(annotation)


def _marked(shape: Shape, marks: Any) -> Shape:
    for mark in marks:
        if isinstance(mark, FieldInfo):
            shape = _marked(shape, mark.metadata)
        elif isinstance(mark, Ref):
            shape = replace(shape, ref=mark.kind, built_in=mark.built_in)
        elif isinstance(mark, NameOf):
            shape = replace(shape, name_of=mark.kind)
        elif isinstance(mark, Hint):
            shape = replace(shape, hints=shape.hints | {mark.word})
        else:
            low, high = getattr(mark, "ge", shape.low), getattr(mark, "le", shape.high)
            shape = replace(shape, low=low, high=high, most=getattr(mark, "max_length", None) or shape.most)
    return shape


def names_nothing(sheet: Sheet) -> bool:
    """Whether a reference that must lead somewhere is empty, which the models themselves allow."""
    for name, shape in shapes(type(sheet)).items():
        value, many = getattr(sheet, name), shape.base in (tuple, dict)
        items, item = (value, shape.parts[0]) if many else ((value,), shape)
        if item.ref and "" in items and (many or type(sheet).model_fields[name].is_required()):
            return True
        if item.sheets and any(inner and names_nothing(inner) for inner in items):
            return True
    return False


def field_errors(model: type[Sheet], error: ValidationError) -> list[str]:
    """A sentence for each field at fault."""
    causes: dict[str, str] = {}
    for fault in error.errors():
        name = str(fault["loc"][0]) if fault["loc"] else ""
        subject = title(model, name) if name in model.model_fields else "Its sheet"
        causes.setdefault(subject, plain_reason(subject, fault))
    return list(causes.values())
