"""One trainer's team, or the creatures that have none: the party above, and the tabs that work on it."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QStackedWidget, QTabWidget, QWidget

from dicebeast.between_battles.members import member_of, trainer_caption
from dicebeast.between_battles.rest import rest, rested
from dicebeast.content.encounter import Lineup, Team
from dicebeast.content.heroes import hero_of
from dicebeast.content.records import Creature, Item, Species, Trainer
from dicebeast.content.teams import Place, creatures_of, matchups, unowned_creatures
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import RecordForm, RecordPicker
from dicebeast_desktop.pages.encounters.quick import QuickBattle
from dicebeast_desktop.pages.trainers import actions
from dicebeast_desktop.pages.trainers.actions import UNOWNED
from dicebeast_desktop.pages.trainers.bag import BagPanel
from dicebeast_desktop.pages.trainers.builder import CreatureBuilder
from dicebeast_desktop.pages.trainers.cards import Cards
from dicebeast_desktop.pages.trainers.painting import ChipLine
from dicebeast_desktop.pages.trainers.printed_sheet import PrintJob
from dicebeast_desktop.pages.trainers.printing import print_sheets, save_pdf
from dicebeast_desktop.pages.trainers.trainer_sheet import TrainerSheet
from dicebeast_desktop.pages.trainers.weaknesses import MatchupTable, threats
from dicebeast_desktop.widgets import (
    OneLine,
    button,
    column,
    empty_page,
    follow_text_size,
    frame,
    label,
    named,
    row,
)
from dicebeast_desktop.widgets.menu_buttons import menu_button
from dicebeast_desktop.widgets.strength_box import StrengthBox

_NO_PARTY = "Nobody here yet. Search for a species above to add a creature."
_NO_UNOWNED = "Keep creatures here that belong to nobody, such as a wild one that will be met again."


class TeamPanel(QWidget):
    """The party's cards above the tabs for a creature, the box, weaknesses, the bag and the trainer."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller, say = controller, controller.say
        self._trainer: Trainer | None = None
        self._party: list[Creature] = []
        self._boxed: list[Creature] = []
        self._chosen = ""
        self._title, self._caption = OneLine(role="title"), label("", "muted")
        self._weak_to, self._threats = label("Weak to", "help"), ChipLine()
        self._strip = self._cards("Party", "party", say(_NO_PARTY))
        self._box = self._cards(say("Box"), "box", say("The box is empty. Drag a creature here from the party."))
        self._builder, self._sheet, self._matchups = (
            CreatureBuilder(controller),
            TrainerSheet(controller),
            MatchupTable(controller),
        )
        self._chart_note = label("", "help", wrap=True)
        self._bag = BagPanel(controller) if Item.kind in controller.system.models else None
        self._species = RecordPicker(controller, Species.kind, say("Add a creature…"))
        self._species.picked.connect(self._add)
        scale = controller.system.strength
        self._strength = named(StrengthBox(scale, None), say("{} of the next creature", scale.label)) if scale else None
        self._rest = button("Rest party", self._rest_party, help="Heals them, and restores what they have spent.")
        self._fight = button("Battle…", self._battle, help="Sets up a quick battle with this party.")
        self._lay_out()

    def show_team(self, trainer: Trainer | None) -> None:
        """Shows a trainer's team; with None, the creatures that have no trainer."""
        controller, campaign = self._controller, self._controller.campaign
        was_at = next((at for at, each in enumerate(self._party) if each.id == self._chosen), 0)
        if (trainer and trainer.id) != (self._trainer and self._trainer.id):
            was_at = 0
        self._trainer = trainer
        self._party = creatures_of(campaign, trainer.party) if trainer else unowned_creatures(campaign)
        self._boxed = creatures_of(campaign, trainer.box) if trainer else []
        everyone = self._party + self._boxed
        if self._chosen not in (creature.id for creature in everyone):
            self._chosen = everyone[min(was_at, len(everyone) - 1)].id if everyone else ""
        self._title.setText(trainer.name if trainer else controller.say(UNOWNED))
        self._caption.setText(
            trainer_caption(controller.system, campaign, trainer)
            if trainer
            else controller.glossary.counted(len(everyone), "creature")
        )
        self._strip.when_empty = controller.say(_NO_PARTY if trainer else _NO_UNOWNED)
        self._rest.setEnabled(bool(rested(controller.system, self._party)))
        self._fight.setVisible(trainer is not None)
        self._fight.setEnabled(bool(self._party))

        standing = matchups(campaign, controller.system.builder, self._party) if trainer and self._party else []
        self._matchups.fill(self._party, standing)
        self._chart_note.setText(controller.system.builder.chart_note(campaign))
        self._threats.show_chips(chips := threats(standing))
        self._weak_to.setVisible(bool(chips))
        self._tabs.setTabText(self._tab_of(self._box), controller.say("Box ({})", len(self._boxed)))
        self._tabs.setTabVisible(self._tab_of(self._matchups), bool(standing))
        for panel in filter(None, (self._box, self._bag, self._sheet)):
            self._tabs.setTabVisible(self._tab_of(panel), trainer is not None)
        if trainer:
            self._leave_out_unused(trainer)
            self._sheet.show_trainer(trainer)
            if self._bag:
                self._bag.show_trainer(trainer)
        else:
            self._tabs.setCurrentIndex(0)
        self._show_chosen()

    def _leave_out_unused(self, trainer: Trainer) -> None:
        """Hides the tabs that the game has no use for, unless something is kept in them."""
        system = self._controller.system
        alone = not system.has("trainers") and hero_of(self._controller.campaign, trainer) is not None
        self._tabs.setTabVisible(self._tab_of(self._box), system.has("box") or bool(trainer.box))
        self._tabs.setTabVisible(self._tab_of(self._sheet), not alone or bool(trainer.notes or trainer.money))

    def open_creature(self, creature_id: str) -> None:
        self._choose(creature_id)
        self._tabs.setCurrentIndex(0)

    def ask_for_a_name(self) -> None:
        self._tabs.setCurrentIndex(self._tab_of(self._sheet))
        self._sheet.form.focus_on("name")

    @property
    def _forms(self) -> tuple[RecordForm, ...]:
        return (*self._builder.forms, self._sheet.form)

    def commit(self) -> None:
        for form in self._forms:
            form.commit()
        if self._bag and self._trainer:
            self._bag.commit()

    def forget(self) -> None:
        for form in self._forms:
            form.forget()

    def _choose(self, creature_id: str) -> None:
        self.commit()
        self._chosen = creature_id
        self._show_chosen()

    def _show_chosen(self) -> None:
        controller = self._controller
        self._strip.fill(self._party, self._trainer, self._chosen)
        self._box.fill(self._boxed, self._trainer, self._chosen)
        creature = controller.campaign.find(Creature, self._chosen)
        self._building.setCurrentIndex(1 if creature else 0)
        if creature:
            self._builder.show_member(member_of(controller.system, controller.campaign, creature, self._trainer))
        else:
            for form in self._builder.forms:
                form.forget()

    def _add(self, species_id: str) -> None:
        controller = self._controller
        self._species.show_id("")
        self.commit()
        strength = self._strength.strength() if self._strength else None
        creature = controller.system.make_creature(
            controller.campaign, controller.campaign.get(Species, species_id), strength
        )
        boxing = self._tabs.currentIndex() == self._tab_of(self._box)
        if actions.add(controller, creature, self._trainer, "box" if boxing else "party"):
            (self._choose if boxing else self.open_creature)(creature.id)

    def _rest_party(self) -> None:
        self.commit()
        self._controller.apply(rest(self._controller.system, self._party))

    def _battle(self) -> None:
        self.commit()
        if self._trainer:
            dialog = QuickBattle(self._controller, self)
            editor = dialog.editor
            editor.show_encounter(editor.encounter().changed(home=Lineup(teams=(Team(trainer=self._trainer.id),))))
            editor.away.search.setFocus()
            dialog.open()

    def _cards(self, name: str, place: Place, when_empty: str) -> Cards:
        cards = Cards(self._controller, name, when_empty, wrapping=place == "box")
        cards.picked.connect(self._choose)
        cards.opened.connect(self.open_creature)
        cards.dropped.connect(lambda moved, before: actions.move(self._controller, moved, self._trainer, place, before))
        cards.release_wanted.connect(partial(actions.release, self._controller))
        cards.menu_wanted.connect(self._pop_up)
        return cards

    def _pop_up(self, creature_id: str, spot: QPoint) -> None:
        self._choose(creature_id)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        actions.fill_menu(menu, self._controller, self, creature_id)
        menu.popup(spot)

    def _fill_share(self, menu: QMenu) -> None:
        from dicebeast_desktop.pages.exchange import export_paste, export_team_file

        self.commit()
        controller, trainer = self._controller, self._trainer
        if trainer:
            menu.addAction(controller.say("Save a team file…"), lambda: export_team_file(controller, self, trainer.id))
            if controller.system.has("pastes"):
                menu.addAction("Showdown paste…", lambda: export_paste(controller, self, trainer.id))
            menu.addSeparator()
        job = PrintJob(self._title.text(), trainer, self._party + self._boxed)
        for text, do in (("Print sheets…", print_sheets), ("Save sheets as PDF…", save_pdf)):
            menu.addAction(text, partial(do, controller, self, job)).setEnabled(bool(trainer or self._party))

    def _tab_of(self, panel: QWidget) -> int:
        return next(
            at for at in range(self._tabs.count()) if (tab := self._tabs.widget(at)) and tab.isAncestorOf(panel)
        )

    def _lay_out(self) -> None:
        say = self._controller.say
        share = menu_button("Share", "As a file for the GM, or as printed sheets.", self._fill_share)
        follow_text_size(self, self._controller.settings, lambda em: self._species.setFixedWidth(13 * em))
        adding = row(self._species, spacing=6)
        if self._strength:
            adding.addWidget(label("with", "muted"))
            adding.addWidget(self._strength)

        self._building = QStackedWidget()
        start = button(say("Choose a species"), self._species.drop_down, "primary")
        self._building.addWidget(
            empty_page(say("Build a team"), say("Add a creature, and its sheet appears here."), start)
        )
        self._tabs = named(QTabWidget(), say("Team"))
        self._tabs.tabBar().setDrawBase(False)
        self._tabs.tabBarClicked.connect(self.commit)
        top = row(self._title, 4, self._caption, None, self._rest, self._fight, share)
        line = row(adding, 10, self._weak_to, self._threats, None)
        line.setStretchFactor(self._threats, 100)
        self.setLayout(column(top, line, 2, self._strip, self._tabs, spacing=6))

        # Qt restyles a widget whenever it or a parent is put into another, so the heavy ones go in last.
        panels = {
            "Creature": self._building,
            "Box": self._box,
            "Weaknesses": frame(column(self._matchups, self._chart_note, spacing=2), ""),
            "Bag and shop": self._bag,
            "Trainer": self._sheet,
        }
        for title, panel in panels.items():
            if panel:
                self._tabs.addTab(frame(inside := column(margin=12)), say(title))
                inside.addWidget(panel)
        self._building.addWidget(self._builder)
