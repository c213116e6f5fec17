"""The list of trainers, beside the team of the one who is chosen."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QDragMoveEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget

from dicebeast.between_battles.sightings import sightings_title
from dicebeast.content.records import Creature, Trainer
from dicebeast.content.teams import trainer_of, unowned_creatures
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import RecordTable
from dicebeast_desktop.pages.page import Page
from dicebeast_desktop.pages.trainers import actions
from dicebeast_desktop.pages.trainers.actions import UNOWNED
from dicebeast_desktop.pages.trainers.cards import CREATURE, dragged_creature
from dicebeast_desktop.pages.trainers.growing.reward import has_rewards, reward_party
from dicebeast_desktop.pages.trainers.hero_dialog import HeroDialog
from dicebeast_desktop.pages.trainers.roles import Roles
from dicebeast_desktop.pages.trainers.sightings import open_sightings
from dicebeast_desktop.pages.trainers.team import TeamPanel
from dicebeast_desktop.pages.trainers.trainer_row import TrainerPainter
from dicebeast_desktop.widgets import button, column, empty_page, follow_text_size, frame, named, row


class TrainersPage(Page):
    """The page for building teams."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.table = RecordTable(controller, Trainer.kind, compact=True, subsets=Roles(controller).subsets())
        self.team = TeamPanel(controller)
        self._listed = ""
        help = controller.say("Lists the creatures that have no trainer.")
        self._unowned = named(button("", self._show_unowned, "way", help), controller.say(UNOWNED))
        self._unowned.setCheckable(True)
        self._lay_out()
        self.table.current_changed.connect(self._follow)
        self.table.view.pressed.connect(self._show_trainer)
        self.table.added.connect(self._name_newcomer)
        controller.failed.connect(self.recover)
        controller.settings.changed.connect(self._follow)

    def reveal(self, subject: object) -> None:
        """Shows the trainer or the creature with this id."""
        campaign, wanted = self.controller.campaign, str(subject)
        creature = campaign.find(Creature, wanted)
        if trainer := trainer_of(campaign, wanted) if creature else campaign.find(Trainer, wanted):
            self.table.reveal(trainer.id)
            self._show_trainer()
        elif creature:
            self._show_unowned()
        if creature:
            self.team.open_creature(creature.id)

    def commit(self) -> None:
        self.table.commit()
        self.team.commit()

    def recover(self) -> None:
        self.team.forget()
        self._follow()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Gives a creature to the trainer on whom its card is dropped."""
        if not (isinstance(event, QDropEvent) and event.mimeData().hasFormat(CREATURE)):
            return False
        event.accept()
        if not isinstance(event, QDragMoveEvent):
            at = self.table.view.indexAt(event.position().toPoint()).row()
            if watched is self._unowned:
                actions.move(self.controller, dragged_creature(event.mimeData()), None, "party")
            elif at >= 0:
                to = self.controller.campaign.get(Trainer, self.table.rows.record(at).id)
                actions.move(self.controller, dragged_creature(event.mimeData()), to, "party")
        return True

    def _follow(self) -> None:
        """Shows the table's current trainer, as the campaign now has them."""
        if not self.isVisible():
            self.team.forget()  # its forms are out of date, and must not be saved
            return
        current = self.table.current
        listed = current.id if current else ""
        if listed != self._listed:
            self._listed = listed
            self._unowned.setChecked(False)
            self.team.commit()
        trainer = None if self._unowned.isChecked() else self.controller.campaign.find(Trainer, listed)
        self._unowned.setText(f"{self.controller.say(UNOWNED)} ({len(unowned_creatures(self.controller.campaign))})")
        self.team.show_team(trainer)
        shown = self.team if trainer or self._unowned.isChecked() else self._nobody
        self._stack.setCurrentWidget(shown)

    def _show_unowned(self) -> None:
        self.commit()
        self._unowned.setChecked(True)
        self.table.view.clearSelection()
        self._follow()

    def _show_trainer(self) -> None:
        if self._unowned.isChecked():
            self.commit()
            self._unowned.setChecked(False)
            self._follow()

    def _name_newcomer(self) -> None:
        self._show_trainer()
        self.team.ask_for_a_name()

    def _new_hero(self) -> None:
        self.commit()
        dialog = HeroDialog(self.controller, self)
        dialog.made.connect(self.reveal)
        dialog.open()

    def _reward(self) -> None:
        self.commit()
        reward_party(self.controller, self)

    def _import(self) -> None:
        from dicebeast_desktop.pages.exchange import import_file

        import_file(self.controller, self)

    def _paste(self) -> None:
        from dicebeast_desktop.pages.exchange import paste_team

        paste_team(self.controller, self)

    def _lay_out(self) -> None:
        table, system, say = self.table, self.controller.system, self.controller.say
        table.view.setItemDelegateForColumn(0, TrainerPainter(table))
        for target in (table.view.viewport(), self._unowned):
            target.setAcceptDrops(True)
            target.installEventFilter(self)
        bringing = row(button("Import…", self._import, "way", say("A team file that a player sent you.")), spacing=6)
        if system.has("pastes"):
            help = "A team as text, in the format that Pokémon Showdown uses."
            bringing.addWidget(button("Paste team…", self._paste, "way", help))
        reward = button("Reward the party…", self._reward, "way", "Gives every player the same at once.")
        table.menu.addAction(
            f"{sightings_title(system.has('capture'))}…", lambda: open_sightings(self.controller, self)
        )
        listing = column(table, self._unowned, reward, bringing, spacing=6)
        side = frame(listing, "")
        reward.setHidden(not has_rewards(self.controller))

        def resize(em: int) -> None:
            side.setFixedWidth(min(round(16.5 * em), 280))
            table.view.verticalHeader().setDefaultSectionSize(4 * em + 4)

        follow_text_size(self, self.controller.settings, resize)
        advice = "Add a trainer and build their team, or import the team file that a player sent you."
        start = button("Add a trainer", table.add, "primary")
        if not system.has("trainers"):
            advice = say("Make a creature, or import the file that a player sent you.")
            start = button(say("Make a creature…"), self._new_hero, "primary")
            listing.insertWidget(0, button(say("New creature…"), self._new_hero, "primary"))
            listing.insertWidget(1, button(say("New team"), table.add, help="For those who travel together."))
            table.adder.hide()
        self._nobody = empty_page("Who is playing?", advice, start)
        self._stack = QStackedWidget()
        self._stack.addWidget(self._nobody)
        self.setLayout(row(side, self._stack, spacing=14))
        self._stack.addWidget(self.team)  # last, so that Qt restyles it only once
