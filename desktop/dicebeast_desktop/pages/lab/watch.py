"""Any one of a simulation's battles, played again on the board."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QSpinBox, QWidget

from dicebeast.battle.battle import Battle
from dicebeast.lab.results import Result
from dicebeast.lab.simulation import replay
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.history.replay import Replay
from dicebeast_desktop.widgets import button, clear, column, label, named, row
from dicebeast_desktop.widgets.background import TaskRunner


class WatchDialog(QDialog):
    """Replays a simulated battle, chosen by its number or by how it ended."""

    def __init__(self, controller: CampaignController, samples: dict[str, Result], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Watch a battle")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._samples = samples
        # Its own controller, which no Stage or overlay listens to: a simulated battle would give the fight away.
        self.replay = Replay(CampaignController(controller.campaign, controller.settings, self))
        self._background = TaskRunner(self)
        self._which = named(QComboBox(), "Which battles")
        self._which.addItems(list(samples))
        self._number = named(QSpinBox(minimum=1, prefix="Battle "), "Battle number")
        self._number.setKeyboardTracking(False)
        self._examples, self._note = row(spacing=4), label(role="muted")
        top = row(self._which, self._number, 8, label("Jump to", "muted"), self._examples, None, self._note)
        top.addWidget(button("Close", self.reject))
        layout = column(top, self.replay, spacing=10, margin=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._which.setVisible(len(samples) > 1)
        self.resize(parent.window().size() * 0.94)

        self._background.failed.connect(self._note.setText)
        self._which.currentIndexChanged.connect(self._offer)
        self._number.valueChanged.connect(self._fetch)
        self.finished.connect(self._background.shut_down)
        self.setFocus()
        self._offer()

    def _result(self) -> Result:
        return list(self._samples.values())[self._which.currentIndex()]

    def _offer(self) -> None:
        result = self._result()
        self._number.setMaximum(result.battles)
        self._number.setSuffix(f" of {result.battles:,}")
        clear(self._examples)
        room = self.width() // (5 if self._which.isHidden() else 7)  # for a button's words
        for ending, heading in result.endings.items():
            if (number := result.example(ending)) is not None:
                short = self.fontMetrics().elidedText(heading, Qt.TextElideMode.ElideMiddle, room)
                jump = partial(self._number.setValue, number + 1)
                self._examples.addWidget(button(short, jump, "way", f"{heading}: the first battle that ended so."))
        self._fetch()

    def _fetch(self) -> None:
        result, number = self._result(), self._number.value() - 1
        self.replay.stop()
        self.replay.setEnabled(False)
        self._background.start(lambda _: replay(result, number), self._show)

    def _show(self, battle: Battle) -> None:
        battle.go_to(battle.length - 1)  # a replay takes the steps up to the cursor
        self.replay.load(battle)
        self.replay.setEnabled(True)
        if self.hasFocus():
            self.replay.setFocus()  # for Space and the arrow keys
        if self.isVisible():
            self.replay.play_from_start()
