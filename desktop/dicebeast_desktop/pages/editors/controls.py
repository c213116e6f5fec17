"""The controls for a field that holds one value."""

from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from dicebeast.content.fields import Sheet
from dicebeast.content.shapes import Shape, shapes, title
from dicebeast.effects.formulas import NAMES
from dicebeast.exchange.cells import read_number
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.drop_downs import DropDown, TypeDropDown
from dicebeast_desktop.pages.editors.painting import paint_bar
from dicebeast_desktop.pages.editors.picker import RecordPicker
from dicebeast_desktop.pages.editors.schema import description, read_typed, wording
from dicebeast_desktop.widgets import follow_text_size, literal, named, row, tip
from dicebeast_desktop.widgets.formula_edit import FormulaEdit
from dicebeast_desktop.widgets.painting import text_size

_PAUSE_IN_TYPING = 1_500  # milliseconds, after which notes are saved


class FieldSpec(NamedTuple):
    """The field that a control edits: its model and its name, and the campaign that it is in."""

    controller: CampaignController
    model: type[Sheet]
    name: str

    @property
    def shape(self) -> Shape:
        return shapes(self.model)[self.name]

    @property
    def title(self) -> str:
        return self.controller.say(title(self.model, self.name))

    @property
    def help(self) -> str:
        return self.controller.say(description(self.model, self.name))


class Control(QWidget):
    """The base of every control for one field. It emits `edited` when the user has changed the value."""

    edited = Signal()

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__()
        self.spec = spec

    def value(self) -> Any:
        """The value in the control. Raises InvalidValue if what is typed cannot be read."""
        raise NotImplementedError

    def show_value(self, value: Any) -> None:
        raise NotImplementedError

    def commit(self) -> None:
        """Emits `edited`, so that whatever is half typed is saved."""
        self.edited.emit()

    def forget(self) -> None:
        """Drops half-typed values in nested forms, because the next value is another record's."""

    def hold(self, widget: QWidget) -> None:
        self.setLayout(row(named(widget, self.spec.title)))
        self.setFocusProxy(widget)


class Text(Control):
    """A control for one line of text."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self.box = self.make_box()
        self.box.editingFinished.connect(self.edited)
        self.hold(self.box)

    def make_box(self) -> QLineEdit:
        return QLineEdit()

    def value(self) -> Any:
        return self.box.text()

    def show_value(self, value: Any) -> None:
        self.box.setText(value)
        self.box.setToolTip(tip(value))  # it may be longer than its box
        self.box.setCursorPosition(0)


class FormulaBox(Text):
    """A box for a number or a formula, which completes the names that effects may use."""

    def make_box(self) -> QLineEdit:
        return FormulaEdit(names=NAMES)


class Number(Text):
    """A control for a number. It is a text box, because a spin box would swallow a wrong value silently."""

    def make_box(self) -> QLineEdit:
        return QLineEdit(placeholderText="–" * self.spec.shape.optional)

    def value(self) -> Any:
        return read_typed(self.box.text(), self.spec.shape, self.spec.title)

    def show_value(self, value: Any) -> None:
        self.box.setText("" if value is None else str(value).removesuffix(".0"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up.value: 1, Qt.Key.Key_Down.value: -1}.get(event.key())
        if step and (typed := read_number(self.box.text())) is not None:
            self.box.setText(str(typed + step))
            self.edited.emit()
        else:
            super().keyPressEvent(event)


class Stat(Number):
    """A Number with a bar beside it."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.textChanged.connect(lambda: self.update())
        follow_text_size(self, spec.controller.settings, self._fit_text)

    def _fit_text(self, em: int) -> None:
        self.box.setFixedWidth(4 * em - 6)
        self.setMinimumWidth(6 * em)

    def hold(self, widget: QWidget) -> None:
        self.setLayout(row(named(widget, self.spec.title), None))
        self.setFocusProxy(widget)

    def paintEvent(self, event: QPaintEvent) -> None:
        left, value = self.box.width() + 8, float(read_number(self.box.text()) or 0)
        with QPainter(self) as painter:
            bar = QRectF(left, self.height() / 2 - 4, self.width() - left, 8)
            paint_bar(painter, bar, self.spec.model, self.spec.name, value)


class Prose(Control):
    """A control for several lines of text, saved after a pause in typing."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self.box = QPlainTextEdit(tabChangesFocus=True)
        self.box.setFixedHeight(8 * text_size())
        self.box.installEventFilter(self)
        pause = QTimer(self, singleShot=True, interval=_PAUSE_IN_TYPING)
        pause.timeout.connect(self.edited)
        self.box.textChanged.connect(pause.start)
        self.hold(self.box)

    def value(self) -> Any:
        return self.box.toPlainText()

    def show_value(self, value: Any) -> None:
        if value != self.value():
            self.box.setPlainText(value)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.edited.emit()
        return False


class Switch(Control):
    """A tick box for a field that is on or off."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self.box = QCheckBox(literal(spec.title))
        self.box.clicked.connect(self.edited)
        self.hold(self.box)

    def value(self) -> Any:
        return self.box.isChecked()

    def show_value(self, value: Any) -> None:
        self.box.setChecked(value)


class Choice(Control):
    """A drop-down for one of a field's choices, or for one type."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self.box = _drop_down(spec)
        self.box.activated.connect(self.edited)
        self.hold(self.box)

    def value(self) -> Any:
        return self.box.currentData()

    def show_value(self, value: Any) -> None:
        self.box.choose(value)


def _drop_down(spec: FieldSpec) -> DropDown:
    """The drop-down for a field with choices, or for one that holds a type."""
    if "type" in spec.shape.hints:
        return TypeDropDown(spec.controller, "" if spec.model.model_fields[spec.name].default else "None")
    menu = DropDown()
    for choice in spec.shape.choices:
        menu.addItem(spec.controller.say(wording(choice)), choice)
    return menu


class Types(Control):
    """A drop-down for each of a species' types."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        most, needed = spec.shape.most or 2, len(spec.model.model_fields[spec.name].default)
        self.boxes = [TypeDropDown(spec.controller, "" if place < needed else "None") for place in range(most)]
        for place, box in enumerate(self.boxes, 1):
            box.setAccessibleName(f"Type {place}" if most > 1 else spec.title)
            box.activated.connect(self._close_up)
        self.setLayout(row(*self.boxes, spacing=6))
        self.setFocusProxy(self.boxes[0])

    def value(self) -> Any:
        return tuple(dict.fromkeys(box.currentData() for box in self.boxes if box.currentData()))

    def show_value(self, value: Any) -> None:
        for place, box in enumerate(self.boxes):
            box.choose(value[place] if place < len(value) else "")

    def _close_up(self) -> None:
        self.show_value(self.value())
        self.edited.emit()


class CheckBoxes(Control):
    """A tick box for each of a field's choices, of which any number may be ticked."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self.boxes = {choice: QCheckBox(literal(wording(choice))) for choice in spec.shape.item.choices}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 2, 0, 2)
        for place, box in enumerate(self.boxes.values()):
            box.clicked.connect(self.edited)
            grid.addWidget(box, *divmod(place, 3))

    def value(self) -> Any:
        return tuple(choice for choice, box in self.boxes.items() if box.isChecked())

    def show_value(self, value: Any) -> None:
        for choice, box in self.boxes.items():
            box.setChecked(choice in value)


class Reference(Control):
    """A picker for a field that holds another record's id."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        optional = spec.model.model_fields[spec.name].default == ""
        self.box = RecordPicker(spec.controller, spec.shape.ref, optional=optional)
        self.box.picked.connect(self.edited)
        self.hold(self.box)

    def value(self) -> Any:
        return self.box.record_id

    def show_value(self, value: Any) -> None:
        self.box.show_id(value)

    def commit(self) -> None:
        """Does nothing. A pick is saved as it is made, and a picker that a deletion has emptied must not be saved."""
