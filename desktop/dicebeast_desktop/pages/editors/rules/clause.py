"""One test or outcome as a clause of menus, and the lists of them that make up a rule."""

from collections.abc import Callable, Sequence
from functools import partial
from string import Formatter
from typing import Any

from PySide6.QtWidgets import QLayout, QLineEdit, QMenu, QWidget

from dicebeast.content.fields import Sheet
from dicebeast.effects.rule import Rule
from dicebeast.effects.vocabulary import Vocabulary
from dicebeast.exchange.cells import sheet_label
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import controls
from dicebeast_desktop.pages.editors.controls import Control, FieldSpec
from dicebeast_desktop.pages.editors.form import Form
from dicebeast_desktop.pages.editors.lists import RecordList
from dicebeast_desktop.pages.editors.rules import wording, words
from dicebeast_desktop.widgets import button, column, frame, label, literal, named, row
from dicebeast_desktop.widgets.flow import FlowLayout
from dicebeast_desktop.widgets.menu_buttons import MenuItem, add_entry, menu_button

Trigger = Callable[[], str]  # gives the trigger of the rule that is being edited
_FEW = 7  # so many entries need no submenus


class Clause(Form):
    """A form whose usual fields are the blanks of a sentence. The rest show if they are set, or on `show_more`."""

    def __init__(
        self, controller: CampaignController, model: type[Sheet], vocabulary: Vocabulary, trigger: Trigger
    ) -> None:
        self._vocabulary, self._trigger = vocabulary, trigger
        self._rare: dict[str, QWidget] = {}
        super().__init__(controller, model)

    @property
    def has_more(self) -> bool:
        return bool(self._rare)

    def control_for(self, spec: FieldSpec) -> Control:
        shape = spec.shape
        if shape.item.sheets:
            return (ClauseList if shape.parts else InnerClause)(spec, self._vocabulary, self._trigger)
        if spec.name == "negated":
            return words.NotMenu(spec, self._vocabulary)
        if shape.item.choices or "type" in shape.item.hints:
            return words.WordMenu(spec, self._vocabulary)
        control = words.NumberList(spec) if shape.parts and shape.item.base is int else super().control_for(spec)
        if isinstance(box := control.focusProxy(), QLineEdit):
            short = isinstance(control, controls.Number | controls.FormulaBox | words.NumberList)
            words.fit_to_text(box, 3 if short else 11 if isinstance(control, RecordList) else 8)
        return control

    def arranged(self, columns: int, inline: bool, headed: bool) -> QLayout:
        left = {name: field.control for name, field in self.fields.items()}
        lists = [left.pop(name) for name in list(left) if isinstance(left[name], ClauseList)]
        margin = [column(left.pop("negated"), None)] if "negated" in left else []
        sentence = FlowLayout()
        template = wording.sentence_of(self.model, self._vocabulary.kind)
        for text, name, _, _ in Formatter().parse(template or sheet_label(self.model)):
            if text.strip():
                sentence.addWidget(said := label(self.controller.say(text.strip())))
                said.setMinimumHeight(words.margin_size()[1])
            if name in left:
                sentence.addWidget(left.pop(name))
        for name, control in left.items():
            titled = [] if isinstance(control, controls.Switch) else [label(control.spec.title, "help")]
            sentence.addWidget(labelled := frame(row(*titled, control, spacing=4), ""))
            if template or name == "says":
                self._rare[name] = labelled
        faults = (field.fault for field in self.fields.values())
        line = row(*margin, column(sentence, *faults, *lists, spacing=4), spacing=4)
        line.setStretch(len(margin), 1)
        return line

    def show_record(self, record: Sheet) -> None:
        super().show_record(record)
        self.show_more(False)

    def show_more(self, more: bool) -> None:
        for name, widget in self._rare.items():
            usual = self.model.model_fields[name].get_default(call_default_factory=True)
            widget.setVisible(more or getattr(self.record, name) != usual or self._is_needed(name))
        for field in self.fields.values():
            if isinstance(field.control, InnerClause):
                field.control.show_more(more)

    def _is_needed(self, name: str) -> bool:
        """Whether a rare field must stay in view: it holds a mistake, or the sentence points to it."""
        return bool(self.fields[name].fault.text()) or wording.points_to(self.record, name)


class InnerClause(Control):
    """A field that holds one of several kinds of sheet, such as an amount. Each of its menus offers the other kinds."""

    def __init__(self, spec: FieldSpec, vocabulary: Vocabulary, trigger: Trigger) -> None:
        super().__init__(spec)
        self._make = partial(Clause, spec.controller, vocabulary=vocabulary, trigger=trigger)
        self._clause: Clause | None = None
        self._place = column()
        self.setLayout(self._place)

    def value(self) -> Any:
        return self._clause and self._clause.record

    def show_value(self, value: Any) -> None:
        if not self._clause or self._clause.model is not type(value):
            if self._clause:
                self._clause.hide()
                self._clause.deleteLater()
            self._clause = self._make(type(value))
            self._clause.edited.connect(self.edited)
            others = [model for model in self.spec.shape.sheets if model is not type(value)]
            for menu in self._clause.findChildren(words.WordMenu):
                menu.further = [(f"{sheet_label(model)} instead", partial(self._become, model)) for model in others]
            self._place.addWidget(self._clause)
        self._clause.show_record(value)

    def show_more(self, more: bool) -> None:
        if self._clause:
            self._clause.show_more(more)

    def commit(self) -> None:
        if self._clause:
            self._clause.commit()

    def _become(self, model: type[Sheet]) -> None:
        self.show_value(model())
        self.edited.emit()


class ClauseList(Control):
    """A line for each of a rule's tests or outcomes. `adder` is the menu that adds one, beneath unless it is moved."""

    def __init__(self, spec: FieldSpec, vocabulary: Vocabulary, trigger: Trigger) -> None:
        super().__init__(spec)
        self._vocabulary, self._trigger = vocabulary, trigger
        self._lines: dict[Clause, QWidget] = {}
        self._list = column(spacing=5)
        self._models = models = spec.shape.item.sheets
        self._nested = spec.model is not Rule
        if len(models) == 1:
            self.adder = button("+ Another result", partial(self._add, models[0]), "add")
        else:
            self.adder = menu_button(f"+ {spec.title}", f"Add to this. {spec.help}", self._offer, "add")
        layout = column(self._list, *[row(self.adder, None)] * self._nested, spacing=2)
        layout.setContentsMargins(14 * self._nested, 0, 0, 0)
        self.setLayout(layout)

    def value(self) -> Any:
        return tuple(clause.record for clause in self._lines)

    def show_value(self, value: Any) -> None:
        if value != self.value():
            for clause in list(self._lines):
                self._drop(clause)
            for sheet in value:
                self._append(sheet)

    def commit(self) -> None:
        for clause in self._lines:
            clause.commit()

    def _offer(self, menu: QMenu) -> None:
        """The common parts that fit the rule's trigger, and then every other, in groups."""
        models = [model for model in self._models if self._vocabulary.has(model)]
        fitting = [model for model in models if self._vocabulary.suits(model, self._trigger())]
        common = [model for model in wording.COMMON_PARTS if model in fitting]
        say = self.spec.controller.say
        fill_grouped(
            menu,
            [(say(sheet_label(model)), partial(self._add, model)) for model in common],
            [
                (say(wording.part_group(m)), say(sheet_label(m)), partial(self._add, m))
                for m in models
                if m not in common
            ],
        )

    def _add(self, model: type[Sheet]) -> None:
        self._append(self._vocabulary.new(model, self._trigger(), self.spec.controller.campaign))
        self.edited.emit()

    def _append(self, sheet: Sheet) -> None:
        clause = Clause(self.spec.controller, type(sheet), self._vocabulary, self._trigger)
        clause.show_record(sheet)
        clause.edited.connect(self.edited)
        tools = row(spacing=0)
        if clause.has_more:
            more = button("More", role="add", help="Shows its other settings.")
            more.setCheckable(True)
            more.toggled.connect(clause.show_more)
            clause.edited.connect(lambda: clause.show_more(more.isChecked()))
            tools.addWidget(named(more, f"More of {sheet_label(type(sheet))}"))
        remove = button("✕", partial(self._remove, clause), "add", "Remove")
        tools.addWidget(named(remove, f"Remove {sheet_label(type(sheet))}"))
        line = row(clause, column(tools, None), spacing=2)
        line.setStretch(0, 1)
        self._lines[clause] = frame(line, "")
        self._list.addWidget(self._lines[clause])

    def _remove(self, clause: Clause) -> None:
        self._drop(clause)
        self.edited.emit()

    def _drop(self, clause: Clause) -> None:
        line = self._lines.pop(clause)
        line.hide()
        line.deleteLater()


def fill_grouped(menu: QMenu, first: Sequence[MenuItem], rest: Sequence[tuple[str, str, Callable[[], object]]]) -> None:
    """Fills a menu with some entries, and then with the rest in a submenu for each group, unless they are few."""
    for text, do in first:
        add_entry(menu, text, do)
    menu.addSeparator()
    groups: dict[str, QMenu] = {}
    for group, text, do in rest:
        if group not in groups:
            groups[group] = menu.addMenu(literal(group)) if len(rest) > _FEW else menu
        add_entry(groups[group], text, do)
