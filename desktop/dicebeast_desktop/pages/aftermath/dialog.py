"""The one screen after a battle: what carries over into the campaign."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QMessageBox, QSpinBox, QWidget

from dicebeast.battle.battle import Battle
from dicebeast.battle.state import AWAY, HOME
from dicebeast.between_battles.aftermath import Aftermath, settled_last, settlement_of
from dicebeast.between_battles.draft import Draft
from dicebeast.between_battles.recap import result_of
from dicebeast.content.heroes import hero_of
from dicebeast.content.settlement import Settlement
from dicebeast.errors import DicebeastError
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.aftermath.cards import CreatureCard, TrainerCard, notices
from dicebeast_desktop.pages.aftermath.everyone import EveryoneBar
from dicebeast_desktop.pages.trainers.growing.dialog import lead_through_growth
from dicebeast_desktop.widgets import OneLine, button, column, label, message, row, scrolling
from dicebeast_desktop.widgets.wheel import ignore_wheel


class AftermathDialog(QDialog):
    """Shows a card for each creature and trainer, keeps the GM's changes as a draft, and applies them."""

    def __init__(self, controller: CampaignController, aftermath: Aftermath, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Aftermath")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller, self._aftermath, self._parent = controller, aftermath, parent
        self._draft = Draft(controller.campaign, aftermath)
        self._draft.restore()
        self._error = label(role="error", wrap=True)
        advice = "This is what would carry over into the campaign. Change anything, then apply it."
        heading = column(OneLine(result_of(aftermath.battle.view), "title"), label(advice, "muted"), spacing=2)
        left, right = self._cards(HOME), self._cards(AWAY)
        everyone = self._everyone_bar(left + right)
        if not (left and right):  # against the wild, one side has both columns
            cards = left or right or [label("Nobody here is in the campaign, so nothing carries over.", "muted")]
            left, right = cards[: (len(cards) + 1) // 2], cards[(len(cards) + 1) // 2 :]
        sides = row(column(*left, None), column(*right, None), spacing=10)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        friendly = button("It was a friendly match", self._call_friendly, help="Nothing carries over.")
        apply = button("Apply", self._apply, "primary")
        apply.setMinimumWidth(120)
        later = button("Decide later", self.reject, help="Closes this, and keeps your changes for next time.")
        self._afresh = button(
            "Start afresh", self._start_afresh, help="Drops your changes, for the battle's own result."
        )
        buttons = row(friendly, self._error, self._afresh, later, apply)
        buttons.setStretch(1, 1)
        self.setLayout(
            column(heading, *notices(aftermath.notices), *everyone, scrolling(sides), buttons, spacing=12, margin=16)
        )
        self.resize(min(round(73.5 * controller.settings.text_size), parent.window().width() - 20), 650)
        self._afresh.setVisible(self._draft.kept)
        ignore_wheel(self)
        apply.setFocus()
        self._keep_each_change()

    def _everyone_bar(self, cards: list[QWidget]) -> list[EveryoneBar]:
        """The bar that rewards the players' side, unless there is nothing to give them."""
        results = self._aftermath.of_the_players()
        theirs = [card for card in cards if isinstance(card, CreatureCard | TrainerCard) and card.result in results]
        awards = [card.award_box for card in theirs if card.award_box]
        purses = [card.money_box for card in theirs if isinstance(card, TrainerCard) and card.money_box]
        award = self._controller.system.builder.award
        return [EveryoneBar("Reward the party", award, awards, purses)] if awards or purses else []

    def _keep_each_change(self) -> None:
        """Saves the draft after every change. The cards' own slots were connected first, and run first."""
        for number in self.findChildren(QSpinBox):
            number.valueChanged.connect(self._keep)
        for tick in self.findChildren(QCheckBox):
            tick.toggled.connect(self._keep)
        for choice in self.findChildren(QComboBox):
            choice.currentIndexChanged.connect(self._keep)

    def _keep(self) -> None:
        self._controller.attempt(self._draft.keep)
        self._afresh.setVisible(self._draft.kept)

    def _start_afresh(self) -> None:
        if self._controller.attempt(self._draft.discard):
            self.reject()
            open_aftermath(self._controller, self._parent, self._aftermath.battle)

    def _trainer_cards(self, trainer: str) -> list[QWidget]:
        """A trainer's card.

        A lone hero with nothing to settle gets none, since it would only repeat the hero's name.
        """
        campaign = self._controller.campaign
        return [
            TrainerCard(campaign, result)
            for result in self._aftermath.trainer_results
            if result.trainer.id == trainer and (campaign.system.has("money") or not hero_of(campaign, result.trainer))
        ]

    def _cards(self, side: int) -> list[QWidget]:
        """One side's cards: what it has caught, and then each of its teams."""
        campaign, aftermath = self._controller.campaign, self._aftermath
        squads = aftermath.battle.setup.teams
        creature_results = [
            result for result in aftermath.creature_results if (result.fighter.side == side) != result.caught
        ]
        cards: list[QWidget] = [
            CreatureCard(campaign, aftermath, result) for result in creature_results if result.caught
        ]
        for team, squad in enumerate(squads):
            if squad.side == side:
                if all(earlier.trainer != squad.trainer for earlier in squads[:team]):
                    cards += self._trainer_cards(squad.trainer)
                cards += [
                    CreatureCard(campaign, aftermath, f)
                    for f in creature_results
                    if f.fighter.team == team and not f.caught
                ]
        return cards

    def _apply(self) -> None:
        try:
            edit = self._aftermath.edit()
        except DicebeastError as error:
            self._error.setText(str(error))
            return
        if self._controller.apply(edit):
            self.accept()
            lead_through_growth(self._controller, self._parent, self._aftermath.rewarded(), edit.label)

    def _call_friendly(self) -> None:
        if self._controller.apply(self._aftermath.friendly()):
            self.accept()


def open_aftermath(controller: CampaignController, parent: QWidget, battle: Battle | None = None) -> None:
    """Opens the aftermath of this battle, or else of the one on the Battle page."""
    battle = battle or controller.battle
    if not (battle and battle.state.outcome):
        message(parent, "The aftermath comes once a battle is over.")
        return
    aftermath = Aftermath(controller.campaign, battle)
    if settlement := settlement_of(controller.campaign, battle.id):
        _say_settled(controller, parent, aftermath, settlement)
    else:
        AftermathDialog(controller, aftermath, parent).open()


def _say_settled(controller: CampaignController, parent: QWidget, aftermath: Aftermath, settlement: Settlement) -> None:
    def reopen() -> None:
        if settlement.friendly:
            controller.apply(aftermath.reopening(settlement))
        else:
            controller.undo()
        open_aftermath(controller, parent, aftermath.battle)

    if settlement.friendly:
        box = message(parent, "This battle was a friendly match: nothing carried over.")
    elif settled_last(controller.campaign, aftermath.battle):
        box = message(parent, "This battle's aftermath has been applied.")
    else:
        why = controller.say("It can no longer be taken back from here. Change its creatures on the Trainers page.")
        message(parent, "This battle's aftermath has been applied.", why)
        return
    back = box.addButton("Take it back", QMessageBox.ButtonRole.ActionRole)
    back.clicked.connect(reopen)
    back.show()
    box.setDefaultButton(QMessageBox.StandardButton.Close)
