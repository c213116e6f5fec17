"""Buttons that give a record a sound file, play it and take it away: a species' cry, or an encounter's music."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QMenu, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.fields import Named, Record
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.sound.files import KINDS, Limit, read_sound
from dicebeast_desktop.scene.sound.speaker import speaker_of
from dicebeast_desktop.widgets import button, row
from dicebeast_desktop.widgets.files import choose_file
from dicebeast_desktop.widgets.menu_buttons import add_entry, menu_button


def choose_sound(
    controller: CampaignController, parent: QWidget, limit: Limit, label: str, given: Callable[[str], Record]
) -> None:
    """Asks for a sound file, and saves it as one edit with the record that `given` makes of its id."""

    def use(path: Path) -> None:
        data = read_sound(path, limit)
        sound = picture_id(data)
        controller.apply(Edit(label, [given(sound)], pictures={sound: data}))

    choose_file(parent, controller.settings, f"Choose {limit.purpose}", KINDS, use)


class SoundBox(QWidget):
    """Edits one sound field of the record given to `show_record`, and saves each change itself."""

    def __init__(self, controller: CampaignController, field: str, limit: Limit, about: str) -> None:
        super().__init__()
        self._controller, self._field, self._limit = controller, field, limit
        self._record: Named | None = None
        self._playing = False
        self._add = button(f"Add {field}…", self._choose, help=f"{about}\n{limit}.")
        self._menu = menu_button(f"♪ {field.title()}", about, self._fill)
        self._menu.hide()
        self.setLayout(row(self._add, self._menu, spacing=0))

    def show_record(self, record: Named) -> None:
        if not self._record or getattr(record, self._field) != getattr(self._record, self._field):
            self._stop()
        self._record = record
        self._add.setVisible(not getattr(record, self._field))
        self._menu.setVisible(bool(getattr(record, self._field)))

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    def _fill(self, menu: QMenu) -> None:
        add_entry(menu, "Play", self._play)
        if self._playing and not self._limit.seconds:
            add_entry(menu, "Stop", self._stop)
        add_entry(menu, "Replace…", self._choose)
        add_entry(menu, "Remove", self._remove)

    def _play(self) -> None:
        self._playing = True
        speaker_of(self._controller).audition(self._controller.campaign.picture(getattr(self._record, self._field)))

    def _stop(self) -> None:
        if self._playing:
            self._playing = False
            speaker_of(self._controller).audition(None)

    def _with_sound(self, record: Named, sound: str) -> Named:
        return self._controller.campaign.get(type(record), record.id).changed(**{self._field: sound})

    def _choose(self) -> None:
        if record := self._record:
            label = f"Change {record.name}'s {self._field}"
            choose_sound(self._controller, self, self._limit, label, partial(self._with_sound, record))

    def _remove(self) -> None:
        if record := self._record:
            self._controller.apply(Edit(f"Remove {record.name}'s {self._field}", [self._with_sound(record, "")]))
