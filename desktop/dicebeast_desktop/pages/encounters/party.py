"""The players' trainers as a row of ticks, and the controls that say who is in the party and who is here."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.content.party import groups, party, party_lineup, players, with_role
from dicebeast.content.records import Trainer
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.widgets import clear, column, label, literal, named, row, tick_box
from dicebeast_desktop.widgets.flow import FlowLayout
from dicebeast_desktop.widgets.menu_buttons import add_entry, menu_button

_WIDEST_NAME = 200  # pixels
_LONGEST_MENU = 20


class TrainerTicks(QWidget):
    """A tick box for each of some trainers. `naming` gives a screen reader's name for one, such as "{} is here"."""

    ticked = Signal(str, bool)  # a trainer's id

    def __init__(self, naming: str, help: str) -> None:
        super().__init__()
        self._naming, self._help = naming, help
        self._listed: list[tuple[str, str]] = []
        self._boxes: dict[str, QCheckBox] = {}
        self._flow = FlowLayout(spacing=8)
        self.setLayout(self._flow)

    def show_trainers(self, trainers: Sequence[Trainer], ticked: Collection[str]) -> None:
        listed = [(trainer.id, trainer.name) for trainer in trainers]
        if listed != self._listed:
            clear(self._flow)
            self._listed, self._boxes = listed, {key: self._box(key, name) for key, name in listed}
        for key, box in self._boxes.items():
            box.setChecked(key in ticked)

    def _box(self, trainer: str, name: str) -> QCheckBox:
        box = tick_box("", self._naming.format(name), False, f"{name}\n{self._help}")
        box.setText(literal(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _WIDEST_NAME)))
        box.clicked.connect(lambda on: self.ticked.emit(trainer, on))
        self._flow.addWidget(box)
        box.show()
        return box


class PartyPanel(QWidget):
    """Shows who is here tonight, and changes that and who the players are."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._ticks = TrainerTicks("{} is here", "Untick a player who is away tonight.")
        self._ticks.ticked.connect(lambda trainer, here: self._attend([trainer], here))
        self._nobody = label(role="muted", wrap=True)
        choose = menu_button("Choose", controller.say("Which trainers are the players' own."), self._fill, "quiet")
        heading = row(label("Tonight's party", "heading"), None, named(choose, "Choose the party"))
        self.setLayout(column(heading, self._ticks, self._nobody, spacing=2))
        controller.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            everyone = players(self._controller.campaign)
            self._ticks.show_trainers(everyone, [each.id for each in everyone if not each.absent])
            idle = self._controller.say("Nobody who is here has a creature.")
            self._nobody.setText(idle if everyone else "Nobody yet. Choose who the players are.")
            self._nobody.setVisible(not party_lineup(self._controller.campaign).teams)

    def _attend(self, ids: Collection[str], here: bool, only: bool = False) -> None:
        """Marks these players as here or away, and with `only`, all the others as the opposite."""
        everyone = (each for each in players(self._controller.campaign) if only or each.id in ids)
        changed = [each.changed(absent=(each.id in ids) != here) for each in everyone]
        if not self._controller.apply(Edit("Change who is here", changed)):
            self._refresh()

    def _fill(self, menu: QMenu) -> None:
        campaign = self._controller.campaign
        playing = {each.id for each in players(campaign)}
        if len(party(campaign)) < len(playing):
            add_entry(menu, "Everyone is here", partial(self._attend, playing, True))
        for group, members in groups(campaign):
            if set() < (here := playing & {each.id for each in members}) < playing:
                add_entry(menu, f"Only {group} tonight", partial(self._attend, here, True, only=True))
        menu.addSeparator()
        trainers = sorted(campaign.all(Trainer), key=lambda each: each.id not in playing)
        for trainer in trainers[:_LONGEST_MENU]:
            is_player = trainer.id in playing
            add_entry(menu, trainer.name, partial(make_player, self._controller, trainer, not is_player), is_player)
        menu.addSeparator()
        add_entry(menu, self._controller.say("More on the Trainers page…"), self._show_trainers)

    def _show_trainers(self) -> None:
        if self.window().isModal():
            self.window().close()
        self._controller.go("Trainers")


def make_player(controller: CampaignController, trainer: Trainer, player: bool) -> None:
    what = f"Add {trainer.name} to the party" if player else f"Take {trainer.name} out of the party"
    controller.apply(Edit(what, with_role(controller.campaign, trainer, player)))
