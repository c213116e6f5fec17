"""A form built from a sheet's model, with a control for each field."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtWidgets import QApplication, QBoxLayout, QComboBox, QLabel, QLayout, QLineEdit, QScrollArea, QWidget

from dicebeast.content.fields import Sheet
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import controls, lists
from dicebeast_desktop.pages.editors.controls import Control, FieldSpec
from dicebeast_desktop.pages.editors.schema import INDIVIDUALS, InvalidValue, visible, with_value
from dicebeast_desktop.widgets import column, follow_text_size, label, row, tip

_NOTHING = object()


class Form(QWidget):
    """A label, a control and a line of help for each field of `model`, or for those in `only` and not in `skip`.

    Call `show_record` with the sheet, and again whenever the campaign changes. `edited` carries the valid, changed
    sheet, which the owner saves. A wrong value stays in its box with the reason beneath it, and is never emitted.
    `commit` takes up whatever is half typed. Pictures, a party and a creature's moves have their own panels.
    An `inline` form is one line of a list, with its help in tooltips, and labels only if it is `headed`.
    """

    edited = Signal(object)

    def __init__(
        self,
        controller: CampaignController,
        model: type[Sheet],
        only: Sequence[str] | None = None,
        skip: Collection[str] = (),
        columns: int = 2,
        inline: bool = False,
        headed: bool = True,
    ) -> None:
        super().__init__()
        self.controller, self.model = controller, model
        self.record: Sheet | None = None
        shapes = visible(model)
        names = (name for name in (shapes if only is None else only) if name in shapes and name not in skip)
        self.fields = {
            n: _Field(self.control_for(FieldSpec(controller, model, n))) for n in names if _has_a_control(model, n)
        }
        for field in self.fields.values():
            field.control.edited.connect(partial(self._take, field))
        self.setLayout(self.arranged(columns, inline, headed))

    def arranged(self, columns: int, inline: bool, headed: bool) -> QLayout:
        return self._in_a_line(headed) if inline else self._in_columns(columns, headed)

    def control_for(self, spec: FieldSpec) -> Control:
        """The control that edits one field. RecordForm adds those for fields that hold sheets."""
        return _control_for(spec)

    def show_record(self, record: Sheet) -> None:
        """Shows a sheet. It touches only the fields that have changed since last time, so typing is kept."""
        if getattr(record, "id", "") != getattr(self.record, "id", ""):
            self.forget()
        self.record = record
        for name, field in self.fields.items():
            field.show(getattr(record, name))

    def commit(self) -> None:
        for field in self.fields.values():
            field.control.commit()

    def forget(self) -> None:
        """Makes the next `show_record` overwrite whatever is typed."""
        for field in self.fields.values():
            field.saved = _NOTHING
            field.control.forget()

    def focus_on(self, name: str) -> None:
        """Focuses a field and selects its text, so that typing replaces it."""
        control = self.fields[name].control
        control.setFocus()
        QTimer.singleShot(0, control, partial(scroll_to, control))
        if isinstance(control, controls.Text):
            control.box.selectAll()

    def _take(self, field: "_Field") -> None:
        if self.record is None or field.saved is _NOTHING:
            return
        name = field.control.spec.name
        try:
            value = field.control.value()
            new = (
                self.record if value == field.shown else with_value(self.controller.campaign, self.record, name, value)
            )
        except InvalidValue as error:
            field.explain(str(error))
            return
        field.explain("")
        if new != self.record:
            field.saved, field.shown, self.record = getattr(new, name), value, new
            self.edited.emit(new)

    def _in_a_line(self, headed: bool) -> QBoxLayout:
        line = row(spacing=6)
        for field in self.fields.values():
            if isinstance(field.control, controls.Number) and len(self.fields) > 1:
                field.narrow()
            elif isinstance(field.control, controls.Choice) and len(self.fields) > 1:
                field.control.box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            line.addLayout(column(None, *field.heading(headed), field.control, spacing=2))
        return column(line, *(field.fault for field in self.fields.values()), spacing=2)

    def _in_columns(self, columns: int, headed: bool) -> QBoxLayout:
        form = column(spacing=10)
        # Stats often have the same line of help, which is then said once.
        common = {help for help, count in Counter(field.help for field in self.fields.values()).items() if count > 2}
        runs = groupby(self.fields.values(), lambda f: (f.across(columns), f.help if f.help in common else ""))
        for (across, shared), run in runs:
            fields = list(run)
            across = 2 if (across, len(fields)) == (3, 4) else across  # two and two, not three and one
            for start in range(0, len(fields), across):
                line = row(spacing=14)
                for field in fields[start : start + across]:
                    line.addLayout(field.cell(headed, not shared), 1)
                for _ in range(across - line.count()):
                    line.addLayout(column(label()), 1)
                form.addLayout(line)
            if shared:
                form.addWidget(label(shared, "help", wrap=True))
        return form


class _Field:
    """One field of a form: its control, its help, its error message and the value last shown."""

    def __init__(self, control: Control) -> None:
        self.control, spec = control, control.spec
        self.help = spec.help
        self.saved: Any = _NOTHING  # the sheet's value
        self.shown: Any = _NOTHING  # the control's reading of it, which may differ in order or spacing
        self.fault = label("", "error", wrap=True)
        self.fault.hide()
        self.control.setAccessibleDescription(self.help)
        if not spec.shape.item.sheets:
            self.control.setToolTip(tip(self.help))

    def show(self, value: Any) -> None:
        if value != self.saved:
            self.saved = _NOTHING
            self.control.show_value(value)
            self.saved, self.shown = value, self.control.value()
            self.explain("")

    def explain(self, fault: str) -> None:
        fault = fault and f"⚠ {fault}"
        if fault != self.fault.text():
            self.fault.setText(fault)
            self.fault.setVisible(bool(fault))
            if isinstance(box := self.control.focusProxy(), QLineEdit):
                box.setProperty("invalid", bool(fault))
                box.style().polish(box)

    def narrow(self) -> None:
        control = self.control
        follow_text_size(
            control,
            control.spec.controller.settings,
            lambda em: control.setFixedWidth(max(4, len(control.spec.title) * 2 // 3) * em),
        )

    def across(self, columns: int) -> int:
        """How many fields of this sort stand side by side."""
        if isinstance(self.control, controls.Stat):
            return 3 if columns > 1 else 1
        wide = isinstance(self.control, controls.Prose | controls.CheckBoxes | lists.RecordList)
        return 1 if wide or self.control.spec.shape.item.sheets else columns

    def heading(self, headed: bool) -> list[QLabel]:
        return [label(self.control.spec.title)] if headed and not isinstance(self.control, controls.Switch) else []

    def cell(self, headed: bool, helped: bool) -> QBoxLayout:
        helped = helped and "rules" not in self.control.spec.shape.hints  # its cards explain themselves
        advice = [label(self.help, "help", wrap=True)] if helped and self.help else []
        if self.control.spec.shape.item.sheets:
            parts = [*advice, self.fault, self.control]
        else:
            parts = [self.control, self.fault, *advice]
        cell = column(*self.heading(headed), *parts, spacing=3)
        cell.addStretch(0)
        return cell


def scroll_to(widget: QWidget) -> None:
    area = widget.parentWidget()
    while area and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    if isinstance(area, QScrollArea):
        # The area learns of the new line only when its layout next runs.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        area.ensureWidgetVisible(widget, 0, 20)


def _has_a_control(model: type[Sheet], name: str) -> bool:
    shape = visible(model)[name]
    has_a_panel = shape.parts and shape.parts[0].ref and getattr(model, "kind", "") in INDIVIDUALS
    return not (has_a_panel or "picture" in shape.hints)


def _control_for(spec: FieldSpec) -> Control:
    shape = spec.shape
    if "tag" in shape.item.hints:
        return lists.Tags(spec)
    if shape.base is tuple and "type" in shape.item.hints:
        return (controls.Types if shape.most else lists.TypeList)(spec)
    if shape.base is tuple:
        return (lists.RecordList if shape.item.ref else controls.CheckBoxes)(spec)
    if shape.name_of:
        return lists.RecordName(spec)
    if "formula" in shape.hints:
        return controls.FormulaBox(spec)
    if shape.choices or "type" in shape.hints:
        return controls.Choice(spec)
    if shape.ref:
        return controls.Reference(spec)
    if shape.base is bool:
        return controls.Switch(spec)
    if shape.base in (int, float):
        return (controls.Stat if "stat" in shape.hints else controls.Number)(spec)
    return (controls.Prose if "prose" in shape.hints else controls.Text)(spec)
