"""The Sounds dialog: the volume, and every sound of a battle, to hear or to replace."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHeaderView, QSlider, QTreeWidget, QTreeWidgetItem, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.content.records import SoundSet
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.sound_box import choose_sound
from dicebeast_desktop.scene.sound.files import SHORT
from dicebeast_desktop.scene.sound.speaker import speaker_of
from dicebeast_desktop.show.sounds import GROUPS, SOUNDS, sound_data
from dicebeast_desktop.widgets import button, column, label, named, row, tick_box

_ABOUT = f"Your own sounds are kept in this campaign: {SHORT}. An encounter can have music, and a species a cry."


class SoundsDialog(QDialog):
    """Plays and replaces sounds. A replacement is an edit of the campaign; the volume belongs to this computer."""

    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Sounds")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller, settings = controller, controller.settings
        volume = named(QSlider(Qt.Orientation.Horizontal), "Volume")
        volume.setRange(0, 100)
        volume.setValue(settings.volume)
        volume.setTracking(False)
        muted = tick_box("Mute", "Mute", settings.muted, "Silences the window, the Stage and the overlay.")
        self._list = named(QTreeWidget(columnCount=2), "Sounds")
        self._list.setHeaderHidden(True)
        self._list.setRootIsDecorated(False)
        self._list.setItemsExpandable(False)
        self._list.setStyleSheet("QTreeView::item { padding: 4px; }")
        self._list.header().setStretchLastSection(False)
        self._list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._items: dict[str, QTreeWidgetItem] = {}
        for heading, sounds in GROUPS.items():
            if heading == "Captures" and not controller.system.has("capture"):
                continue
            group, bold = QTreeWidgetItem(self._list, [controller.say(heading)]), self.font()
            bold.setBold(True)
            group.setFont(0, bold)
            group.setFlags(Qt.ItemFlag.ItemIsEnabled)
            self._items |= {name: QTreeWidgetItem(group, [controller.say(title)]) for name, title in sounds.items()}
        self._list.expandAll()
        self._list.setCurrentItem(self._items["dice"])
        self._play, self._replace = button("Play", self._audition), button("Replace…", self._choose)
        self._restore = button("Use the usual sound", self._use_usual)
        buttons = row(self._play, self._replace, self._restore, None, button("Close", self.accept, "primary"))
        top = row(label("Volume"), volume, 8, muted)
        self.setLayout(
            column(top, self._list, label(controller.say(_ABOUT), "help", wrap=True), buttons, spacing=10, margin=16)
        )
        self.resize(520, 560)

        volume.valueChanged.connect(self._set_volume)
        muted.clicked.connect(lambda on: setattr(settings, "muted", on))
        self._list.currentItemChanged.connect(self._refresh)
        self._list.itemActivated.connect(self._audition)
        controller.changed.connect(self._refresh)
        self.finished.connect(lambda: speaker_of(controller).audition(None))
        self._refresh()

    @property
    def _name(self) -> str:
        return next((name for name, item in self._items.items() if item is self._list.currentItem()), "")

    @property
    def _own(self) -> dict[str, str]:
        return self._controller.campaign.one(SoundSet).replaced

    def _refresh(self) -> None:
        for name, item in self._items.items():
            item.setText(1, "Your own" if name in self._own else "")
        for each in (self._play, self._replace):
            each.setEnabled(bool(self._name))
        self._restore.setEnabled(self._name in self._own)

    def _set_volume(self, volume: int) -> None:
        self._controller.settings.volume = volume
        self._audition()

    def _audition(self) -> None:
        speaker_of(self._controller).audition(sound_data(self._controller.campaign, self._name))

    def _choose(self) -> None:
        name = self._name
        words = f"Replace the sound “{SOUNDS[name]}”"
        choose_sound(self._controller, self, SHORT, words, lambda sound: SoundSet(replaced=self._own | {name: sound}))

    def _use_usual(self) -> None:
        others = {name: sound for name, sound in self._own.items() if name != self._name}
        self._controller.apply(Edit(f"Use the usual sound for “{SOUNDS[self._name]}”", [SoundSet(replaced=others)]))
