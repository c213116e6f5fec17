"""The dialog that pins a timed note on a creature, a side or the field."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QSpinBox, QWidget

from dicebeast import limits
from dicebeast.battle.battle import Battle
from dicebeast.battle.state import ACTIVE, AWAY, FIELD, HOME, NOBODY
from dicebeast.live.notes import MOST_ROUNDS, Note, Reminder
from dicebeast_desktop.pages.battle.effect_controls import area_title
from dicebeast_desktop.widgets import button, column, label, named, row

_USUAL_ROUNDS = 3


class NoteDialog(QDialog):
    pinned = Signal(object)  # a Note

    def __init__(self, battle: Battle, reminder: Reminder, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Pin a note")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._name = named(QLineEdit(reminder.name, maxLength=limits.NAME_LENGTH), "Note")
        self._text = named(QLineEdit(reminder.text, maxLength=limits.LINE_LENGTH), "Details")
        self._text.setMinimumWidth(24 * self.fontMetrics().height())
        self._text.setCursorPosition(0)
        cards = [card for card in battle.view.cards if card.place == ACTIVE or card.id == reminder.fighter]
        self._places = [(card.id, FIELD) for card in cards] + [(NOBODY, area) for area in (HOME, AWAY, FIELD)]
        self._where = named(QComboBox(), "Pin it on")
        self._where.addItems([card.name for card in cards] + [area_title(battle, area) for area in (HOME, AWAY, FIELD)])
        self._where.setCurrentIndex(self._places.index((reminder.fighter, FIELD)))
        self._rounds = named(QSpinBox(maximum=MOST_ROUNDS, value=_USUAL_ROUNDS), "Rounds")
        self._rounds.setSpecialValueText("Until I take it off")
        form = QFormLayout()
        for control in (self._name, self._text, self._where, self._rounds):
            form.addRow(control.accessibleName(), control)
        pin = button("Pin", self._pin, "primary")
        pin.setDefault(True)
        pin.setEnabled(bool(reminder.name))
        self._name.textChanged.connect(lambda text: pin.setEnabled(bool(text.strip())))
        advice = label("Only you see it, and it changes no roll. This round counts as the first.", "help", wrap=True)
        self.setLayout(column(form, advice, row(None, button("Cancel", self.reject), pin), margin=16))

    def _pin(self) -> None:
        place = self._places[self._where.currentIndex()]
        self.accept()
        self.pinned.emit(Note(self._name.text().strip(), self._text.text(), self._rounds.value() or None, *place))
