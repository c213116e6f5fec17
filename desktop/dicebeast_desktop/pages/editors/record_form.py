"""The form for a whole record, with the controls for fields that hold further sheets: a learnset, a move's effects."""

from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from dicebeast.content.fields import Sheet
from dicebeast.exchange.cells import sheet_label
from dicebeast_desktop.pages.editors.controls import Control, FieldSpec
from dicebeast_desktop.pages.editors.form import Form, scroll_to
from dicebeast_desktop.pages.editors.picker import RecordPicker
from dicebeast_desktop.pages.editors.rules.rule_list import RuleList
from dicebeast_desktop.pages.editors.schema import visible
from dicebeast_desktop.widgets import button, column, frame, label, literal, named, row
from dicebeast_desktop.widgets.menu_buttons import menu_button


class RecordForm(Form):
    """A Form for any sheet: a field that holds other sheets gets a RecordForm for each of them."""

    def control_for(self, spec: FieldSpec) -> Control:
        if "rules" in spec.shape.hints:
            return RuleList(spec)
        if spec.shape.item.sheets:
            return SheetList(spec) if spec.shape.base is tuple else NestedSheet(spec)
        return super().control_for(spec)


class NestedSheet(Control):
    """A form inside a form, for a field that holds one sheet."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self._form = RecordForm(spec.controller, spec.shape.sheets[0], columns=3)
        self._form.edited.connect(self.edited)
        self.setLayout(column(frame(column(self._form, margin=10), "card")))

    def value(self) -> Any:
        return self._form.record

    def show_value(self, value: Any) -> None:
        self._form.show_record(value)

    def commit(self) -> None:
        self._form.commit()

    def forget(self) -> None:
        self._form.forget()


class SheetList(Control):
    """A control for a list of sheets: a line for each, or a card for each where they are of several kinds."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self._models = spec.shape.item.sheets
        self._lines: list[tuple[QWidget, RecordForm]] = []  # kept for the next record, as they are slow to make
        self._count = 0
        self._list = column(spacing=4)
        self.setLayout(column(self._way_to_add(), self._list))

    def value(self) -> Any:
        return tuple(form.record for _, form in self._lines[: self._count])

    def show_value(self, value: Any) -> None:
        self._count = len(value)
        for place, sheet in enumerate(value):
            if place < len(self._lines) and self._lines[place][1].model is not type(sheet):
                stale, _ = self._lines[place]
                stale.hide()
                stale.deleteLater()
                self._list.removeWidget(stale)
                self._lines[place] = self._new_line(place, type(sheet))
            elif place == len(self._lines):
                self._lines.append(self._new_line(place, type(sheet)))
            self._lines[place][1].show_record(sheet)
        for place, (line, _) in enumerate(self._lines):
            line.setVisible(place < self._count)

    def commit(self) -> None:
        for _, form in self._lines[: self._count]:
            form.commit()

    def forget(self) -> None:
        for _, form in self._lines:
            form.forget()

    def _way_to_add(self) -> QWidget:
        name, shape = next(iter(visible(self._models[0]).items()))
        return self._picker(name, shape.ref) if len(self._models) == 1 and shape.ref else self._menu_of_kinds()

    def _picker(self, field: str, kind: str) -> RecordPicker:
        def add(record_id: str) -> None:
            picker.show_id("")
            self._add(self._models[0].model_validate({field: record_id}))

        picker = RecordPicker(self.spec.controller, kind, self.spec.controller.say(f"Add a {kind}…"))
        picker.picked.connect(add)
        return picker

    def _menu_of_kinds(self) -> QPushButton:
        if len(self._models) == 1:
            return button(f"Add to {self.spec.title.lower()}", lambda: self._add(self._models[0]()))

        def fill(menu: QMenu) -> None:
            for model in self._models:
                menu.addAction(literal(sheet_label(model)), partial(self._add, model()))

        return menu_button(f"Add to {self.spec.title.lower()}", "", fill)

    def _new_line(self, place: int, model: type[Sheet]) -> tuple[QWidget, RecordForm]:
        remove = named(button("✕", partial(self._remove, place), "quiet", "Remove"), "Remove")
        if len(self._models) > 1:
            form = RecordForm(self.spec.controller, model, columns=3 if len(visible(model)) > 2 else 2)
            top = row(label(sheet_label(model), "heading"), None, remove)
            line = frame(column(top, form, spacing=0, margin=10), "card")
        else:
            form = RecordForm(self.spec.controller, model, inline=True, headed=not place)
            line = frame(row(form, column(None, remove), spacing=2), "")
        form.edited.connect(self.edited)
        self._list.insertWidget(place, line)
        return line, form

    def _add(self, sheet: Sheet) -> None:
        self.show_value((*self.value(), sheet))
        self.edited.emit()
        line, form = self._lines[self._count - 1]
        if len(form.fields) > 1 and len(self._models) == 1:
            form.focus_on([*form.fields]["name" not in form.fields])
        QTimer.singleShot(0, line, partial(scroll_to, line))

    def _remove(self, place: int) -> None:
        self.commit()
        sheets = self.value()
        self.forget()
        self.show_value(sheets[:place] + sheets[place + 1 :])
        self.edited.emit()
