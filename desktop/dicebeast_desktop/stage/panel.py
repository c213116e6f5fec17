"""The control panel for the Stage and the overlay."""

from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QFrame, QLineEdit, QTabWidget, QWidget

from dicebeast.words import counted
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.show.posters import Scene
from dicebeast_desktop.stage.chat_tab import ChatTab
from dicebeast_desktop.stage.controller import HOLD_KEY, REVEAL_KEY, StreamController, stream_of
from dicebeast_desktop.stage.look_tab import LookTab
from dicebeast_desktop.stage.overlay_tab import OverlayTab
from dicebeast_desktop.stage.secrets_tab import SecretsTab
from dicebeast_desktop.stage.snapshot import save_board
from dicebeast_desktop.stage.stage_tab import StageTab
from dicebeast_desktop.widgets import button, column, frame, label, named, row, scrolling, set_role, tick_box

_TABS = {"Stage": StageTab, "Overlay": OverlayTab, "Secrets": SecretsTab, "Look": LookTab, "Chat and bots": ChatTab}
_MOST_LETTERS = 60  # what the hold screen has room for


class StreamPanel(QDialog):
    """The stream controls. Closing the panel only hides it."""

    def __init__(self, stream: StreamController, window: QWidget) -> None:
        super().__init__(window)
        self.stream, self._audience = stream, stream.audience
        self._settings = stream.controller.settings
        self.setWindowTitle("Stream controls")
        self._status = label()
        tabs = named(QTabWidget(), "Stream controls")
        for title, tab in _TABS.items():
            tabs.addTab(scrolling(column(8, tab(stream))), title)
        tabs.tabBar().setDrawBase(False)
        kept = "As the audience sees it, with your secrets kept."
        self._picture = button("Save a picture…", partial(save_board, stream.controller, self), help=kept)
        self._clip = button("Save a clip…", self._save_clip, help=f"A stretch of the battle, for Discord. {kept}")
        self._versus = button("Play the intro", self._audience.introduce, help="Shows the versus intro again.")
        footer = row(self._versus, None, self._picture, self._clip)
        self.setLayout(column(self._directing(), tabs, footer, spacing=10, margin=14))
        self.resize(39 * stream.controller.settings.text_size, 660)
        window.addActions([stream.hold_key, stream.reveal_key])  # they work with this panel closed
        stream.controller.closing.connect(self.close)
        stream.controller.closing.connect(self.deleteLater)
        for signal in (self._audience.changed, stream.stage.toggled, stream.overlay.toggled):
            signal.connect(self._refresh)
        self._refresh()

    def _directing(self) -> QFrame:
        audience = self._audience
        covers = f"Covers the battle with these words while you rewind or prepare. Key: {_said(HOLD_KEY)}"
        self._hold = tick_box("Hold screen", "Hold screen", audience.queue.holding, covers)
        self._hold.clicked.connect(audience.hold)
        self._words = named(QLineEdit(self._settings.hold_words), "Words on the hold screen")
        self._words.setMaxLength(_MOST_LETTERS)
        self._words.editingFinished.connect(self._keep_words)
        keeps_back = "Keeps each result back for you to check."
        on_cue = tick_box("Reveal when I say", "Reveal when I say", audience.queue.on_cue, keeps_back)
        on_cue.toggled.connect(audience.wait_for_cue)
        self._next = button("Reveal next", partial(audience.reveal, 1))
        self._all = button("Reveal all", audience.reveal, "primary", f"Key: {_said(REVEAL_KEY)}")
        self._now = button("Skip to now", audience.catch_up, help="Shows how things stand, without the steps between.")
        self._cues = frame(row(self._all, self._next, self._now), "")
        return frame(column(self._status, row(on_cue, 10, self._hold, self._words), self._cues, margin=12))

    def _keep_words(self) -> None:
        self._settings.hold_words = self._words.text().strip() or self._settings.hold_words
        self._words.setText(self._settings.hold_words)

    def _save_clip(self) -> None:
        from dicebeast_desktop.stage.clips.dialog import ClipDialog  # Pillow is slow to load

        if latest := self._audience.queue.latest:
            ClipDialog(self.stream.controller, latest.battle, latest.battle.cursor, self).open()

    def _refresh(self) -> None:
        audience, live = self._audience, self.stream.stage.isVisible() or self.stream.overlay.running
        if audience.queue.holding:
            text, role = "On hold. The audience sees nothing of the battle.", "warning"
        elif audience.queue.waiting:
            text, role = f"{counted(audience.queue.waiting, 'step')} not yet revealed.", "warning"
        elif not live:
            text, role = "Off air. Open the Stage or start the overlay.", "muted"
        elif audience.scene is Scene.IDLE:
            text, role = "On air, and waiting for you to start a battle.", "good"
        else:
            text, role = "On air. The audience is up to date.", "good"
        self._status.setText(text)
        self._hold.setChecked(audience.queue.holding)
        if self._status.property("role") != role:
            set_role(self._status, role)
        self._cues.setVisible(audience.queue.on_cue)
        for each in (self._next, self._all):
            each.setEnabled(audience.queue.waiting > 0 and not audience.queue.holding)
        self._now.setEnabled(audience.queue.waiting > 0)
        self._versus.setEnabled(audience.scene not in (Scene.IDLE, Scene.HOLD))
        latest = audience.queue.latest
        self._picture.setEnabled(latest is not None)
        self._clip.setEnabled(latest is not None and latest.battle.cursor > 0)


def _said(key: str) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def open_stream(controller: CampaignController, parent: QWidget) -> None:
    panel = _panel_of(controller, parent)
    panel.show()
    panel.raise_()
    panel.activateWindow()


def open_stage(controller: CampaignController, parent: QWidget) -> None:
    """The panel is made too, unseen, because it has the streamer's keys."""
    _panel_of(controller, parent).stream.stage.open()


def _panel_of(controller: CampaignController, parent: QWidget) -> StreamPanel:
    stream, window = stream_of(controller), parent.window()
    return next((p for p in window.findChildren(StreamPanel) if p.stream is stream), None) or StreamPanel(
        stream, window
    )
