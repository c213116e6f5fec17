"""A trainer's own picture, numbers and details."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from dicebeast.between_battles.members import notes_last
from dicebeast.content.records import Trainer
from dicebeast.exchange.tables import named_model
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import PictureBox, RecordForm, SheetTable
from dicebeast_desktop.pages.trainers import actions
from dicebeast_desktop.pages.trainers.roles import RoleChoice
from dicebeast_desktop.widgets import column, follow_text_size, frame, row, scrolling, stack


class TrainerSheet(QWidget):
    """The Trainer tab, which shows and edits the trainer."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._picture = PictureBox(controller, 128)
        self._role = RoleChoice(controller)
        self._sheet = SheetTable()
        self._sheet.upgraded.connect(partial(actions.save, controller))
        self._numbers = frame(column(self._sheet, None), "")
        model = named_model(controller.system, Trainer.kind)
        self.form = RecordForm(controller, model, notes_last(model), columns=1)
        self.form.edited.connect(partial(actions.save, controller))
        self._halves = row(self._numbers, column(self.form, None), spacing=18)
        self._halves.setContentsMargins(0, 0, 6, 0)
        self.setLayout(row(column(self._picture, self._role, None), scrolling(self._halves), spacing=18))
        follow_text_size(self, controller.settings, lambda _: self._fit())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        em = self._controller.settings.text_size
        self._numbers.setFixedWidth(19 * em)
        stack(self._halves, self.width() < 54 * em)

    def show_trainer(self, trainer: Trainer) -> None:
        sheet = self._controller.system.builder.trainer_sheet(self._controller.campaign, trainer)
        self._picture.show_record(trainer)
        self._role.show_trainer(trainer)
        self._sheet.show_sheet(sheet)
        self._numbers.setVisible(any(sheet))
        self.form.show_record(trainer)
