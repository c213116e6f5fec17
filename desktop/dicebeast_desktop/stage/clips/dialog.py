"""Saves a stretch of a replay as an animated picture."""

from functools import partial
from itertools import accumulate
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QProgressBar, QWidget

from dicebeast.battle.battle import Battle, MemoryStore
from dicebeast.between_battles.recap import title_of
from dicebeast.exchange.files import write_file
from dicebeast.lab.workers import Work
from dicebeast.words import counted
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.look import campaign_look
from dicebeast_desktop.scene.script_view import ScriptView
from dicebeast_desktop.settings import SPEEDS
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.stage.clips.encoding import GIF, WEBP, encode_clip
from dicebeast_desktop.stage.clips.film import Film, Moment, moments_of
from dicebeast_desktop.widgets import button, column, frame, label, named, row, set_role
from dicebeast_desktop.widgets.background import TaskRunner
from dicebeast_desktop.widgets.files import choose_save

_KINDS = {"GIF: plays anywhere": GIF, "WebP: better colour": WEBP}
_USUAL_SECONDS = 12
_ABOUT = "It shows only what the audience could see, has no sound, and fits Discord's 10 MB."


class ClipDialog(QDialog):
    """Asks which stretch of a battle to save. It suggests one from where the replay stands, or else the ending."""

    def __init__(self, controller: CampaignController, battle: Battle, place: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Save a clip")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller = controller
        self._moments: list[Moment] = []
        self._runner = TaskRunner(self)
        self._first, self._last = named(QComboBox(), "From"), named(QComboBox(), "To")
        self._stills = [ScriptView(controller.campaign.picture) for _ in range(2)]
        ends = []
        for box, still in zip((self._first, self._last), self._stills, strict=True):
            still.setFixedSize(368, 207)
            box.setFixedWidth(still.width())
            box.setMaxVisibleItems(16)
            ends.append(column(label(box.accessibleName(), "heading"), still, box, spacing=6))
        self._kind, self._speed = named(QComboBox(), "Format"), named(QComboBox(), "Clip speed")
        self._kind.addItems(list(_KINDS))
        self._speed.addItems([name for name, speed in SPEEDS.items() if speed])
        self._speed.setCurrentText("Normal")
        self._length, self._state = label(role="muted"), label(_ABOUT, "help", wrap=True)
        options = row(label("Format"), self._kind, 8, label("Speed"), self._speed, None, self._length)
        self._choices = frame(column(row(*ends, spacing=14), options, spacing=14), "")
        self._bar = named(QProgressBar(maximum=0, textVisible=False), "Progress")
        self._bar.setFixedSize(240, 10)
        self._cancel, self._close = button("Cancel", self._give_up), button("Close", self.reject)
        self._save = button("Save…", self._choose_file, "primary")
        bottom = row(self._state, self._bar, self._cancel, self._close, self._save)
        bottom.setStretch(0, 1)
        self.setLayout(column(self._choices, bottom, spacing=16, margin=16))

        self._first.currentIndexChanged.connect(
            lambda at: self._last.setCurrentIndex(max(at, self._last.currentIndex()))
        )
        self._last.currentIndexChanged.connect(
            lambda at: self._first.setCurrentIndex(min(at, self._first.currentIndex()))
        )
        for box in (self._first, self._last, self._speed):
            box.currentIndexChanged.connect(self._preview)
        self._runner.progressed.connect(self._show_progress)
        self._runner.failed.connect(partial(self._say, role="error"))
        self._runner.ended.connect(self._show_busy)
        self.finished.connect(self._runner.cancel)
        controller.closing.connect(self._runner.shut_down)
        store = MemoryStore(battle.store.steps(0, battle.cursor + 1))
        copy = Battle(battle.system, battle.setup, battle.controls, store, battle.cursor, battle.cursor + 1)
        self._runner.start(lambda _: moments_of(copy), partial(self._offer, place))
        self._show_busy()

    def _offer(self, place: int, moments: list[Moment]) -> None:
        def count(stretch: list[Moment]) -> int:
            return max(1, sum(end <= _USUAL_SECONDS for end in accumulate(each.timeline.length for each in stretch)))

        if not moments:
            self._say("The audience saw nothing happen in this battle, so there is nothing to save.", "help")
            return
        ahead = [moment for moment in moments if moment.number > place]
        first = len(moments) - (len(ahead) or count(moments[::-1]))
        for box in (self._last, self._first):
            box.addItems([moment.words for moment in moments])
        self._last.setCurrentIndex(first + count(ahead) - 1 if ahead else len(moments) - 1)
        self._first.setCurrentIndex(first)
        self._moments = moments
        self._preview()
        self._show_busy()

    def _film(self) -> Film:
        stretch = self._moments[self._first.currentIndex() : self._last.currentIndex() + 1]
        staging = Staging(speed=SPEEDS[self._speed.currentText()], **campaign_look(self._controller))
        return Film(stretch, staging, self._controller.campaign.picture)

    def _preview(self) -> None:
        if self._moments:
            film = self._film()
            for still, seconds in zip(self._stills, (0, film.seconds), strict=True):
                still.show_frame(*film.script_at(seconds))
            hurried = film.speed > SPEEDS[self._speed.currentText()]
            self._length.setText(counted(round(film.seconds), "second") + ", sped up to fit" * hurried)

    def _choose_file(self) -> None:
        suffix = _KINDS[self._kind.currentText()].lower()
        title = title_of(self._moments[self._last.currentIndex()].timeline.after)
        kinds, name = f"Animated pictures (*.{suffix})", f"{title}.{suffix}"
        choose_save(self, self._controller.settings, "Save the clip", kinds, name, self._make)

    def _make(self, path: Path) -> None:
        film, kind = self._film(), _KINDS[self._kind.currentText()]

        def save(work: Work) -> int:
            data = encode_clip(film, kind, work)
            if not work.cancel.is_set():
                write_file(path, data)
            return len(data)

        self._runner.start(save, lambda size: self._say(f"Saved {path.name}, {size / 10**6:.1f} MB.", "good"))
        self._say("Making the clip…", "muted")
        self._show_busy()

    def _give_up(self) -> None:
        self._runner.cancel()
        self._say("Cancelled. Nothing was saved.", "muted")

    def _show_progress(self, done: int, total: int) -> None:
        if 0 < done < self._bar.value():
            self._say("That was over 10 MB. Making it smaller…", "muted")
        self._bar.setMaximum(total)
        self._bar.setValue(done)

    def _say(self, text: str, role: str) -> None:
        self._state.setText(text)
        set_role(self._state, role)

    def _show_busy(self) -> None:
        saving = self._runner.busy and bool(self._moments)
        self._bar.reset()
        self._bar.setVisible(self._runner.busy)
        self._cancel.setVisible(saving)
        self._close.setVisible(not saving)
        for each in (self._choices, self._save):
            each.setEnabled(bool(self._moments) and not saving)
