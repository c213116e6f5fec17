"""Reads the text of one cell as a field's value. `cell_writing` does the reverse."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from dicebeast.content.fields import Sheet
from dicebeast.content.shapes import Shape, shapes, title
from dicebeast.exchange.names import NameIndex, tidy
from dicebeast.exchange.translations import YES_OR_NO, english_category
from dicebeast.spelling import similar
from dicebeast.words import folded, listed, number, quoted, some

NOTHING = {"", "-", "--", "---", "—", "–", "−", "—%", "n/a", "na", "nan", "none", "null", "∞", "∞%", "varies", "[]"}
NOTHING |= {"ー", "―", "－", "なし", "aucun", "aucune", "keine", "keiner", "ninguno", "ninguna", "nessuno", "nessuna"}
_NUMBER = re.compile(r"[+-]?(\d{1,15}(\.\d{0,20})?|\.\d{1,20})(e[+-]?\d{1,2})?", re.I | re.A)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([,.]\d{3})+")
# Thousands that cannot be mistaken for a fraction: "1,200.5", "1.200,5", "1 200".
_GROUPED = re.compile(r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,. '])\d{3})(?:(?!(?P=mark))[.,](?P<part>\d+)|(?<=[ ']\d{3}))")
_PIECE = re.compile(r'"[^"]*"|[^"(),;:/\n]+|.', re.S)  # a quotation, plain words, or one mark


class Unreadable(Exception):
    """A cell cannot be read. `cause` finishes a sentence that starts with the field's name."""

    def __init__(self, cause: str, suggestions: tuple[str, ...] = ()) -> None:
        self.cause, self.suggestions = cause, suggestions


class _Absent(Unreadable):
    """A cell names a record that the campaign lacks."""


def sheet_layout(model: type[Sheet], shape: Shape) -> tuple[str, list[str]]:
    """The field that is written before the brackets, if any, and the fields inside them."""
    names = [name for name, part in shapes(model).items() if len(part.choices) != 1]
    if len(shape.sheets) == 1 and model.model_fields[names[0]].is_required():
        return names[0], names[1:]
    return "", names


def sheet_label(model: type[Sheet]) -> str:
    return model.model_config.get("title") or model.__name__


def starts_with_a_choice(text: str, shape: Shape) -> bool:
    """Whether a cell starts with the name of one of the field's kinds of sheet, as our effects do."""
    return folded(re.split(r"[(;,]", text)[0]) in {folded(sheet_label(model)) for model in shape.item.sheets}


@lru_cache(maxsize=4096)
def read_number(text: str) -> Decimal | None:
    text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-").strip("#%*'$€£¥₽円 ")
    if grouped := _GROUPED.fullmatch(text):
        text = f"{grouped['whole'].replace(grouped['mark'], '')}.{grouped['part'] or ''}"
    if _THOUSANDS.fullmatch(text) and "," in text:
        text = text.replace(",", "")
    text = text.replace(",", ".")
    return Decimal(text) if _NUMBER.fullmatch(text) else None


class CellReader:
    """Reads cells as values, finding records and types by name, and notes the names that it did not find."""

    def __init__(self, name_index: NameIndex, type_named: Callable[[str], str]) -> None:
        self._name_index = name_index
        self._type_named = type_named
        self._known_items: defaultdict[Shape, dict[str, Any]] = defaultdict(dict)  # learnsets repeat each other's
        self.absent: dict[str, dict[str, None]] = {}  # by kind, the names left out of lists for want of a record

    def read(self, text: str, shape: Shape) -> Any:
        if "prose" in shape.hints:
            return text if text.strip() else ""
        if shape.base is tuple:
            return self._items(text, shape.item)
        if shape.base is dict:
            return dict(self._items(text, shape))
        text = tidy(text)
        if shape.optional and text.casefold() in NOTHING:
            return None
        if shape.sheets:
            return self._sheet(text, shape)
        if shape.choices:
            other = "the user" if folded(text) == "self" else english_category(text)
            text = other if other and other in shape.choices else text
            return _choice(text, {str(choice).replace("_", " "): choice for choice in shape.choices})
        if shape.base is bool:
            if text.casefold() not in YES_OR_NO:
                raise Unreadable(f"is {quoted(text)}, but it must be yes or no")
            return YES_OR_NO[text.casefold()]
        if shape.base in (int, float):
            return _number(text, shape)
        if shape.ref and text:
            if record := self._name_index.names(shape.ref).find(text):
                return record.id
            if text.casefold() in shape.built_in:
                return text.casefold()
            self.absent.setdefault(shape.ref, {})[text] = None
            raise _Absent(f"is {quoted(text)}, which is not in this campaign")
        return self._type_named(text) if "type" in shape.hints and text else text

    def _items(self, text: str, shape: Shape) -> tuple[Any, ...]:
        if text.startswith("['") and text.endswith("']"):  # a list as Python prints it
            text = text[2:-2].replace("', '", ";")
        items, known = [], self._known_items[shape]
        for part in _split(text, ";,\n" if shape.sheets or shape.base is dict else ";,/\n"):
            if part not in known:
                if part.casefold() in NOTHING or not part.strip('" '):
                    continue
                try:
                    known[part] = self._item(part, shape)
                except _Absent:
                    continue
            items.append(known[part])
        return tuple(items)

    def _item(self, text: str, shape: Shape) -> Any:
        if shape.base is dict:
            key, *rest = _split(text, ":")
            return self._inner(key, shape.parts[0]), self._inner(":".join(rest), shape.parts[1])
        return self.read(text, shape) if shape.sheets else self._inner(text, shape)

    def _inner(self, text: str, shape: Shape) -> Any:
        plain_list = shape.base is tuple and not shape.item.sheets
        if len(text) > 1 and text[0] == text[-1] == '"' and not plain_list:
            text = text[1:-1].replace('""', '"')
        elif shape.base is tuple and shape.item.sheets and text.startswith("(") and text.endswith(")"):
            text = text[1:-1]
        return self.read(text, shape)

    def _sheet(self, text: str, shape: Shape) -> dict[str, Any]:
        model = shape.sheets[0]
        pieces = _PIECE.findall(text)
        bracket = pieces.index("(") if "(" in pieces else len(pieces)
        head, details = "".join(pieces[:bracket]).strip(), "".join(pieces[bracket + 1 :]).removesuffix(")")
        if len(shape.sheets) > 1:
            model = _choice(head, {sheet_label(sheet): sheet for sheet in shape.sheets})
        lead, names = sheet_layout(model, shape)
        fields = {name: part.choices[0] for name, part in shapes(model).items() if len(part.choices) == 1}
        if lead:
            if not head.strip('" '):
                raise Unreadable(f"has {quoted(text)}, which names no {title(model, lead).lower()}")
            fields[lead] = self._inner(head, shapes(model)[lead])
        elif len(shape.sheets) == 1 and not text.startswith("("):
            details = text
        titles = {title(model, name): name for name in names}
        for place, detail in enumerate(filter(None, _split(details, ","))):
            label, *rest = _split(detail, ":")
            # A value with no label is taken in order: "Ember (7)".
            name = names[place] if not rest and place < len(names) else _choice(label, titles)
            try:
                fields[name] = self._inner(":".join(rest) if rest else label, shapes(model)[name])
            except Unreadable as error:
                error.cause = f"has {quoted(head or text)}, whose {title(model, name)} {error.cause}"
                raise
        return fields


def _split(text: str, separators: str) -> list[str]:
    """Splits text at the separators that are outside quotation marks and brackets."""
    parts: list[list[str]] = [[]]
    depth = 0
    for piece in _pieces_between(separators).findall(text):
        depth += (piece == "(") - (piece == ")")
        if depth <= 0 and len(piece) == 1 and piece in separators:
            parts.append([])
        else:
            parts[-1].append(piece)
    return ["".join(part).strip() for part in parts]


@cache
def _pieces_between(separators: str) -> re.Pattern[str]:
    """Matches a run of quotations, innermost brackets and plain words; or else one mark."""
    return re.compile(rf'(?:"[^"]*"|\([^"()]*\)|[^"(){separators}]+)++|.', re.S)


def _choice(text: str, choices: dict[str, Any]) -> Any:
    if text in choices:
        return choices[text]
    for label, choice in choices.items():
        if folded(label) == folded(text):
            return choice
    wanted = f"must be {listed(choices, 'or')}" if len(choices) < 6 else f"must be one of {some(choices, 5)}"
    raise Unreadable(f"says {quoted(text)}, but it {wanted}", similar(text, choices))


def _number(text: str, shape: Shape) -> int | float:
    value = read_number(text)
    if value is None:
        raise Unreadable(f"is {quoted(text)}, which is not a number" if text else "is empty")
    if shape.base is int and _THOUSANDS.fullmatch(text) and "." in text and (shape.high or 0) >= 1000:
        raise Unreadable(f"is {quoted(text)}, which can be read in two ways; write it without the point")
    if shape.base is int and value != int(value):
        raise Unreadable(f"is {text}, but it must be a whole number")
    if shape.low is not None and shape.high is not None and not shape.low <= value <= shape.high:
        subject = "stats go" if "stat" in shape.hints else "it goes"
        raise Unreadable(f"is {text}, and {subject} from {number(int(shape.low))} to {number(int(shape.high))}")
    return int(value) if shape.base is int else float(value)
