"""Starts a rematch, first asking which teams to use if today's differ from the battle's own copies."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from dicebeast.battle.battle import Battle
from dicebeast.between_battles.rematch import Rematch
from dicebeast.between_battles.rest import rest, rested
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.widgets import button, column, frame, label, row, tick_box

_LINES_SHOWN = 8


def start_rematch(controller: CampaignController, parent: QWidget) -> None:
    """Starts a rematch of the battle on the Battle page."""
    if battle := controller.battle:
        if differences := Rematch(controller.campaign, battle).differences():
            RematchDialog(controller, battle, differences, parent).open()
        else:
            _start_as_they_were(controller, battle)


def _start_as_they_were(controller: CampaignController, battle: Battle) -> None:
    controller.attempt(lambda: controller.show_battle(controller.campaign.battles.rematch(battle)))


class RematchDialog(QDialog):
    """Lists how the teams have changed, and asks whether to use today's or those that fought before."""

    def __init__(self, controller: CampaignController, battle: Battle, differences: list[str], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Rematch")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(40 * controller.settings.text_size)
        self._controller, self._battle = controller, battle
        self._creatures = Rematch(controller.campaign, battle).creatures()
        if len(differences) > _LINES_SHOWN + 1:
            differences = [*differences[:_LINES_SHOWN], f"… and {len(differences) - _LINES_SHOWN} more changes."]
        heading = (
            label(controller.say("Use today's teams?"), "title"),
            label("They have changed since this battle began.", "muted"),
        )
        changes = frame(column(label("\n".join(differences), wrap=True), margin=12), "card")
        words = controller.say("Rest today's teams first")
        self._rest = tick_box(words, words, False, "Heals them in the campaign. Undo takes it back.")
        self._obstacle = label(role="warning", wrap=True)
        self._today = button(controller.say("Today's teams"), self._start_today, "primary")
        earlier = button("As they were", self._start_earlier, help="The sheets that this battle began with.")
        buttons = row(None, button("Cancel", self.reject), earlier, self._today)
        page = column(*heading, spacing=2), changes, self._rest, self._obstacle, buttons
        self.setLayout(column(*page, spacing=12, margin=18))
        self._rest.setVisible(bool(rested(controller.system, self._creatures)))
        self._rest.toggled.connect(self._refresh)
        self._refresh()
        (self._today if self._today.isEnabled() else earlier).setFocus()

    def _refresh(self) -> None:
        healed = rested(self._controller.system, self._creatures) if self._rest.isChecked() else []
        obstacle = Rematch(self._controller.campaign, self._battle).obstacle(healed)
        self._obstacle.setText(obstacle)
        self._obstacle.setVisible(bool(obstacle))
        self._today.setEnabled(not obstacle)

    def _start_earlier(self) -> None:
        self.accept()
        _start_as_they_were(self._controller, self._battle)

    def _start_today(self) -> None:
        controller = self._controller
        self.accept()
        if not self._rest.isChecked() or controller.apply(rest(controller.system, self._creatures)):
            controller.attempt(lambda: controller.show_battle(Rematch(controller.campaign, self._battle).start()))
