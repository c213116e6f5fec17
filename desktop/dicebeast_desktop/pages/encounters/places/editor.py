"""The editor of one place: its name, battlefield, wild tables, trainers and notes."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from dicebeast.between_battles.exploring import trainer_fight
from dicebeast.campaign.edits import Edit
from dicebeast.content.place import Place
from dicebeast.content.records import Trainer
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import RecordForm, RecordPicker
from dicebeast_desktop.pages.editors.sound_box import SoundBox
from dicebeast_desktop.pages.encounters.battlefield import Battlefield
from dicebeast_desktop.pages.encounters.explore import explore
from dicebeast_desktop.pages.encounters.faces import Face
from dicebeast_desktop.pages.encounters.places.tables import WildTables
from dicebeast_desktop.pages.encounters.quick import QuickBattle
from dicebeast_desktop.scene.portraits import look_for
from dicebeast_desktop.scene.sound.files import MUSIC
from dicebeast_desktop.widgets import (
    OneLine,
    button,
    clear,
    column,
    follow_text_size,
    frame,
    label,
    named,
    row,
    scrolling,
    stack,
)


class PlaceEditor(QWidget):
    """Saves each change as it is made. Call `show_place` again whenever the campaign changes."""

    explored = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._place: Place | None = None
        self.names = RecordForm(controller, Place, ("name", "region"), inline=True)
        self._music = SoundBox(controller, "music", MUSIC, "Plays during the battles that are met here.")
        self._notes = RecordForm(controller, Place, ("notes",), columns=1)
        self._battlefield, self._tables = Battlefield(controller), WildTables(controller)
        self._trainers = column(spacing=4)
        self._picker = RecordPicker(controller, Trainer.kind, controller.say("Add a trainer…"))
        self._explore = button("Explore here", self._roll, "primary", "Rolls on the table that is shown below.")

        heading = label(controller.say("Trainers here"), "heading")
        waiting = frame(column(heading, scrolling(column(self._trainers, None)), self._picker, spacing=6, margin=10))
        self._side = frame(column(waiting, frame(column(self._notes, margin=10)), spacing=10), "")
        self._halves = row(self._tables, self._side, spacing=10)
        top = row(self.names, column(None, row(self._music, self._explore)))
        top.setStretch(0, 1)
        layout = column(top, self._battlefield, scrolling(self._halves), spacing=10)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        follow_text_size(self, controller.settings, lambda _: self._fit())
        for form in (self.names, self._notes):
            form.edited.connect(self._save)
        self._battlefield.edited.connect(lambda fields: self._change(**fields))
        self._tables.edited.connect(lambda tables: self._change(tables=tables))
        self._picker.picked.connect(self._add_trainer)

    def show_place(self, place: Place) -> None:
        if self._place and self._place.id != place.id:
            self.commit()
        self._place = place
        for part in (self.names, self._notes, self._battlefield, self._music):
            part.show_record(place)
        self._tables.show_place(place)
        self._picker.excluded = place.trainers
        self._explore.setEnabled(any(table.rows for table in place.tables))
        clear(self._trainers)
        for trainer in filter(None, (self._controller.campaign.find(Trainer, each) for each in place.trainers)):
            self._trainers.addWidget(frame(self._line(trainer), "card"))
        if not place.trainers:
            self._trainers.addWidget(label("Nobody waits here yet.", "muted", wrap=True))

    def commit(self) -> None:
        for part in (self.names, self._notes, self._tables):
            part.commit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """With large text, the trainers and notes go under the tables."""
        em = self._controller.settings.text_size
        narrow = self.width() < 54 * em
        stack(self._halves, narrow)
        self._side.setMaximumWidth(self.maximumWidth() if narrow else 15 * em)
        self._tables.setMinimumHeight(22 * em if narrow else 0)

    def _line(self, trainer: Trainer) -> QBoxLayout:
        campaign, name = self._controller.campaign, trainer.name
        fight = named(button("Fight…", partial(self._fight, trainer), "way"), f"Fight {name}")
        remove = named(button("×", partial(self._remove_trainer, trainer), "quiet", f"Remove {name}"), f"Remove {name}")
        words = column(OneLine(name), row(fight, None, remove), spacing=2)
        return row(Face(look_for(campaign, trainer), campaign.picture), words, spacing=6, margin=6)

    def _save(self, place: Place) -> None:
        old = self._controller.campaign.find(Place, place.id)
        if old and old != place and not self._controller.apply(Edit(f"Change {old.name}", [place])):
            self.names.forget()
            self.show_place(old)

    def _change(self, **fields: object) -> None:
        if self._place:
            self._save(self._place.changed(**fields))

    def _add_trainer(self, trainer: str) -> None:
        assert self._place
        self._picker.show_id("")
        self._change(trainers=(*self._place.trainers, trainer))

    def _remove_trainer(self, trainer: Trainer) -> None:
        assert self._place
        self._change(trainers=[each for each in self._place.trainers if each != trainer.id])

    def _fight(self, trainer: Trainer) -> None:
        self.commit()
        fight = trainer_fight(self._controller.campaign, trainer.name, trainer.id, self._place)
        QuickBattle(self._controller, self, fight).open()

    def _roll(self) -> None:
        self.commit()
        assert self._place
        explore(self._controller, self, self._place, self._tables.chosen).finished.connect(self.explored)
