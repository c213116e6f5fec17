"""The GM's panel. Every change is a ruling: a logged step that can be undone."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QFrame

from dicebeast.battle.battle import Battle
from dicebeast.battle.rulings import EndFight
from dicebeast.battle.state import ACTIVE, AWAY, BENCH, CAUGHT, GONE, HOME, NOBODY
from dicebeast.battle.step import Step
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.battle.ruling_controls import RulingControls
from dicebeast_desktop.widgets import button, column, label, named, row, scrolling
from dicebeast_desktop.widgets.menu_buttons import one_of

_WHERE = {ACTIVE: "", BENCH: " (bench)", CAUGHT: " (caught)", GONE: " (gone)"}
_EDGES = 34  # its margins and its scroll bar


class AdjustPanel(QFrame):
    """Picks a creature or the field, and emits the rulings that the GM makes on it or on the whole battle."""

    ruled = Signal(object)  # a Ruling
    arrival_wanted = Signal()
    note_wanted = Signal(int)  # the fighter that is on show, or NOBODY
    tray_wanted = Signal()
    closed = Signal()

    def __init__(self, controller: CampaignController, battle: Battle) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._battle = battle
        self._who = 0
        self._shown: tuple[int, bool, Step] | None = None
        self._note = label(role="warning", wrap=True)
        self._error = label(role="error", wrap=True)
        self._picker = named(
            QComboBox(placeholderText=controller.say("Choose a creature")), controller.say("Creature to adjust")
        )
        self._picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._picker.activated.connect(self.select)
        self._areas = button("Field", self.refresh, "way", "Weather, screens and hazards, on the field and each side.")
        named(self._areas, "Field").setCheckable(True)
        subject = row(self._picker, self._areas, spacing=4)
        subject.setStretch(0, 1)
        self._controls = RulingControls(controller, battle)
        self._controls.ruled.connect(self.ruled)
        self._controls.refused.connect(self._show_error)
        pin = button("Pin a note…", self._ask_note, help="A timed reminder that only you see.")
        area = scrolling(column(self._controls, pin, None))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        done = button("Done", self.closed.emit, "primary", "Key: G or Esc")
        title = row(label("Adjust", "heading"), None, button("Dice tray…", self.tray_wanted.emit, "quiet"), done)
        endings = {f"Victory for {battle.rules.side_name(side)}": side for side in (HOME, AWAY)} | {"A draw": NOBODY}
        ends = [(text, partial(self.ruled.emit, EndFight(side))) for text, side in endings.items()]
        foot = row(button("Late arrival…", self.arrival_wanted.emit), one_of("End the fight", ends), spacing=4)
        self.setLayout(column(title, self._note, subject, self._error, area, foot, margin=12, spacing=6))
        self.setFocusProxy(done)
        self.explain("")

    def explain(self, note: str) -> None:
        self._note.setText(note)
        self._note.setVisible(bool(note))

    def select(self, fighter: int) -> None:
        self._who = fighter
        self._areas.setChecked(False)
        self.refresh()

    def refresh(self) -> None:
        battle = self._battle
        fighters = battle.state.fighters
        self._who = min(self._who, len(fighters) - 1)
        if self._shown == (self._who, self._areas.isChecked(), battle.step):
            return  # rebuilding would lose a click that is half made, or a number half typed
        self._shown = (self._who, self._areas.isChecked(), battle.step)
        self._picker.clear()
        self._picker.addItems([battle.setup.entrants[f.id].name + _WHERE[f.place] for f in fighters])
        self._picker.setCurrentIndex(-1 if self._areas.isChecked() else self._who)
        self._error.hide()
        # The panel has no width of its own until it is first shown.
        width = (self.parentWidget() or self).width() - _EDGES
        if self._areas.isChecked():
            self._controls.show_areas(width)
        else:
            self._controls.show_fighter(fighters[self._who], width)

    def _ask_note(self) -> None:
        self.note_wanted.emit(NOBODY if self._areas.isChecked() else self._who)

    def _show_error(self, text: str) -> None:
        self._error.setText(text)
        self._error.show()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._shown = None
            if self.isVisible():
                QTimer.singleShot(0, self, self.refresh)  # once the panel has its new width
