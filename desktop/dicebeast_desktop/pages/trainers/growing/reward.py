"""Rewarding the whole party with no battle, as at the end of a quest."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from dicebeast.between_battles.growth import Grower
from dicebeast.between_battles.rewards import REWARD, can_earn, reward
from dicebeast.content.party import players
from dicebeast.content.records import Trainer
from dicebeast.content.teams import creatures_of
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.encounters.faces import Face, face_of
from dicebeast_desktop.pages.trainers.growing.dialog import lead_through_growth
from dicebeast_desktop.widgets import button, column, frame, label, message, row, scrolling, tick_box
from dicebeast_desktop.widgets.number_boxes import MOST_AWARD, MOST_MONEY, gain_box

_MOST_FACES = 8


class RewardDialog(QDialog):
    """The amounts, and a tick for each player. It opens ready to give everyone the usual award."""

    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(REWARD)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller, self._parent = controller, parent
        system, say = controller.system, controller.say
        self._award = system.builder.party_award()
        self._amount = gain_box("Award", (0, MOST_AWARD), self._award.usual if self._award else 0)
        self._money = gain_box("Money for each", (-MOST_MONEY, MOST_MONEY), 0)
        amounts = row()
        if self._award:
            self._amount.setAccessibleName(self._award.label)
            amounts.addLayout(column(label(self._award.label, "help"), self._amount, spacing=2))
        if system.has("money"):
            amounts.addLayout(column(label("Money for each", "help"), self._money, spacing=2))
        amounts.addStretch(1)

        trainers = players(controller.campaign)
        self._ticks: dict[str, QCheckBox] = {}
        cards = [self._card(trainer) for trainer in trainers]
        self._boxed = tick_box("Those in the box too", "Those in the box too", False, "")
        self._trainers = tick_box(say("The trainers too"), say("The trainers too"), True, "They level up as well.")
        self._trainers.setChecked(can_earn(trainers[0], self._award))
        options = row(self._trainers, self._boxed, None, spacing=16)

        give = button("Give", self._give, "primary")
        give.setMinimumWidth(120)
        give.setDefault(True)
        advice = (
            "Everyone who is ticked gets the same. Any choices that it brings come next."
            if self._award
            else say("These rules have no levels. Any creature that could evolve is offered next.")
        )
        heading = column(label(REWARD, "title"), label(advice, "muted", wrap=True), spacing=2)
        buttons = row(None, button("Cancel", self.reject), give)
        party = scrolling(column(*cards, None, spacing=6))
        self.setLayout(column(heading, amounts, party, options, buttons, spacing=12, margin=16))
        self._trainers.setVisible(self._trainers.isChecked())
        self._boxed.setVisible(any(trainer.box for trainer in trainers))
        em = controller.settings.text_size
        self.resize(42 * em, min(640, 17 * em + 66 * len(cards)))
        give.setFocus()

    def _card(self, trainer: Trainer) -> QWidget:
        campaign = self._controller.campaign
        name = f"{trainer.name} (absent)" if trainer.absent else trainer.name
        tick = self._ticks[trainer.id] = tick_box(name, f"Reward {trainer.name}", not trainer.absent, "")
        creatures = creatures_of(campaign, trainer.party)[:_MOST_FACES]
        faces = (Face(face_of(campaign, creature), campaign.picture, 44) for creature in creatures)
        return frame(row(4, tick, None, *faces, spacing=2, margin=7), "card")

    def _give(self) -> None:
        controller, campaign = self._controller, self._controller.campaign
        sheets: list[Grower] = []
        for trainer in (each for each in players(campaign) if (tick := self._ticks.get(each.id)) and tick.isChecked()):
            sheets += [trainer, *creatures_of(campaign, trainer.party + trainer.box * self._boxed.isChecked())]
        earners = [each for each in sheets if self._trainers.isChecked() or not isinstance(each, Trainer)]
        edit = reward(sheets, self._money.value(), earners, self._award, self._amount.value())
        if not edit.put or controller.apply(edit):
            self.accept()
            lead_through_growth(controller, self._parent, earners, REWARD, joined=bool(edit.put))


def reward_party(controller: CampaignController, parent: QWidget) -> None:
    say = controller.say
    if not has_rewards(controller):
        message(parent, "These rules have no levels, experience or money.", say("Change a sheet on the Trainers page."))
    elif not players(controller.campaign):
        message(parent, "There is no party yet.", say("Add the players' trainers on the Trainers page."))
    else:
        RewardDialog(controller, parent).open()


def has_rewards(controller: CampaignController) -> bool:
    return bool(controller.system.builder.party_award()) or controller.system.has("money")
