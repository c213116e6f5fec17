"""The controls that stand for words in a rule's sentence: menus and boxes no wider than what they say."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit, QMenu

from dicebeast.content.records import TypeChart
from dicebeast.effects.vocabulary import Vocabulary
from dicebeast.words import capitalised, listed
from dicebeast_desktop.pages.editors.controls import Control, FieldSpec, Text
from dicebeast_desktop.pages.editors.painting import swatch
from dicebeast_desktop.pages.editors.rules.wording import choice_words
from dicebeast_desktop.pages.editors.schema import InvalidValue
from dicebeast_desktop.widgets import literal
from dicebeast_desktop.widgets.menu_buttons import MenuItem, add_entry, menu_button
from dicebeast_desktop.widgets.painting import text_size


class WordMenu(Control):
    """A menu of a field's choices, or of the campaign's types. For a list, each choice is ticked on and off."""

    def __init__(self, spec: FieldSpec, vocabulary: Vocabulary) -> None:
        super().__init__(spec)
        self.further: Sequence[MenuItem] = ()  # entries beneath the choices
        self._vocabulary = vocabulary
        self._value: Any = None
        self.box = menu_button("", "", self.fill, "word")
        self.hold(self.box)

    def value(self) -> Any:
        return self._value

    def show_value(self, value: Any) -> None:
        self._value = value
        self.box.setText(literal(f"{self.words()} ▾"))

    def words(self) -> str:
        if isinstance(self._value, tuple):
            joiner = "or" if "test" in self.spec.model.model_fields else "and"
            return listed((choice_words(self.spec, each) for each in self._value), joiner) or "any"
        return choice_words(self.spec, self._value)

    def fill(self, menu: QMenu) -> None:
        chosen = self._value if isinstance(self._value, tuple) else (self._value,)
        for choice in self._choices():
            add_entry(
                menu, capitalised(choice_words(self.spec, choice)), partial(self.choose, choice), choice in chosen
            )
            if choice and "type" in self.spec.shape.item.hints and choice not in chosen:
                menu.actions()[-1].setIcon(swatch(choice))
        menu.addSeparator()
        others = [choice for choice in self._choices() if choice not in chosen]
        if isinstance(self._value, tuple) and self._value and others:
            more = menu.addMenu("Add another")
            for choice in others:
                add_entry(more, capitalised(choice_words(self.spec, choice)), partial(self._add, choice))
        for text, do in self.further:
            add_entry(menu, text, do)

    def choose(self, choice: Any) -> None:
        """Takes a choice. In a list, a new choice replaces the others, and one that is ticked is dropped."""
        if isinstance(old := self._value, tuple):
            least = len(self.spec.model.model_fields[self.spec.name].default)
            fewer = tuple(each for each in old if each != choice)
            choice = fewer if choice in old and len(fewer) >= least else (choice,)
        self.show_value(choice)
        self.edited.emit()

    def _add(self, choice: Any) -> None:
        self.show_value((*self.value(), choice))
        self.edited.emit()

    def _choices(self) -> list[Any]:
        spec, shape = self.spec, self.spec.shape
        if "type" in shape.item.hints:
            none = [""] if spec.model.model_fields[spec.name].default == "" else []
            return [*none, *spec.controller.campaign.one(TypeChart).types]
        return [*[None] * shape.optional, *self._vocabulary.choices(spec.model, spec.name)]


class NotMenu(WordMenu):
    """The word before a test, "If" or "Unless", which lines up with "When" and "Then"."""

    def __init__(self, spec: FieldSpec, vocabulary: Vocabulary) -> None:
        super().__init__(spec, vocabulary)
        self.box.setProperty("role", "keyword")
        self.box.setMinimumSize(*margin_size())

    def words(self) -> str:
        return "Unless" if self.value() else "If"

    def fill(self, menu: QMenu) -> None:
        for negated, text in enumerate(("If", "Unless")):
            add_entry(menu, text, partial(self.choose, bool(negated)), negated == self.value())


class NumberList(Text):
    """A box for the faces of a die: "1, 2" or "1-3"."""

    def value(self) -> Any:
        faces: list[int] = []
        for part in filter(None, re.split(r"[,;\s]+", re.sub(r"\s*[-–]\s*", "-", self.box.text()))):
            if not (span := re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", part)):
                raise InvalidValue("Give the faces as numbers, such as 1, 2 or 4-6.")
            faces += range(int(span[1]), int(span[2] or span[1]) + 1)
        return tuple(dict.fromkeys(faces))

    def show_value(self, value: Any) -> None:
        super().show_value(", ".join(map(str, value)))


def margin_size() -> tuple[int, int]:
    """The width of the margin that holds "When", "If" and "Then", and the height of a line of words."""
    return round(3.1 * text_size()), 2 * text_size() - 1


def fit_to_text(box: QLineEdit, least: int) -> None:
    """Keeps a box as wide as its text, and at least `least` times the text size."""

    def fit() -> None:
        margins = box.textMargins().right() + 20
        wanted = box.fontMetrics().horizontalAdvance(box.text()) + margins
        box.setFixedWidth(max(least * text_size(), min(wanted, 20 * text_size())))

    box.setProperty("role", "word")
    box.textChanged.connect(fit)
    fit()
