"""The Lab: set up a fight, and learn how it goes before game night."""

from typing import Any

from PySide6.QtWidgets import QStackedWidget, QTabBar

from dicebeast.between_battles.lineups import matchup_title
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter
from dicebeast.content.journal import JOURNAL
from dicebeast.content.place import Place
from dicebeast.content.records import Options, Species
from dicebeast.lab.rival import RivalRequest
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import RecordPicker
from dicebeast_desktop.pages.editors.schema import visible
from dicebeast_desktop.pages.editors.workbench import BeforeAndNow
from dicebeast_desktop.pages.encounters import EncounterEditor
from dicebeast_desktop.pages.encounters.estimate import same_fight
from dicebeast_desktop.pages.lab.balancing import BalanceStudy
from dicebeast_desktop.pages.lab.comparing import RulesStudy
from dicebeast_desktop.pages.lab.outcome import OutcomeStudy
from dicebeast_desktop.pages.lab.rivals import RivalStudy
from dicebeast_desktop.pages.lab.species import SpeciesStudy
from dicebeast_desktop.pages.lab.study import AS_SET, Study
from dicebeast_desktop.pages.lab.watch import WatchDialog
from dicebeast_desktop.pages.page import Page
from dicebeast_desktop.widgets import button, column, follow_text_size, frame, label, named, row

_NO_BEARING = {Encounter.kind, Place.kind, *(model.kind for model in JOURNAL)}
_AN_EXPERIMENT = f"""Change the sides as you like: nothing here is saved to the encounter.
The computer plays both. Who plays counts only if you choose “{AS_SET}” on the next tab."""


class LabPage(Page):
    """A tab for setting up the sides, and one for each Study."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._saved: Encounter | None = None  # the campaign's copy of the fight, when it was loaded
        self.editor = EncounterEditor(controller, compact=True)
        self.editor.edited.connect(self._fight_changed)
        self._picker = RecordPicker(controller, Encounter.kind, "Load a saved encounter…")
        follow_text_size(self, controller.settings, lambda em: self._picker.setFixedWidth(19 * em))
        self._picker.picked.connect(lambda picked: self._load(controller.campaign.get(Encounter, picked)))
        self._run = button("Run the battles", self._run_outcome, "primary")
        self._hint = label(role="muted", wrap=True)

        balancing = BalanceStudy(controller, self._fight)
        balancing.applied.connect(self._load)
        self.studies: list[Study[Any]] = [OutcomeStudy(controller, self._fight), balancing]
        if visible(controller.system.models[Options.kind]):
            self.studies.append(RulesStudy(controller, self._fight))
        self._rivals = RivalStudy(controller, self._fight)
        self.studies += SpeciesStudy(controller, self._fight), self._rivals

        footer = row(self._run, 4, self._hint, button("Clear the sides", self._start_afresh))
        footer.setStretchFactor(self._hint, 1)
        sides = column(self.editor, footer, spacing=10)
        sides.setStretch(0, 1)
        self._tabs, self._stack = named(QTabBar(drawBase=False, expanding=False), "Lab"), QStackedWidget()
        for title, tab in (("Sides", frame(sides, "")), *((study.title, study) for study in self.studies)):
            self._tabs.addTab(controller.say(title))
            self._stack.addWidget(tab)
        self._tabs.currentChanged.connect(self._stack.setCurrentIndex)
        self.setLayout(column(row(label("Lab", "title"), 12, self._tabs, None, self._picker), self._stack, spacing=12))

        controller.changed.connect(self._follow_campaign)
        self._load(next(iter(controller.campaign.all(Encounter)), None) or Encounter(name="New fight"))

    def reveal(self, subject: object) -> None:
        """Loads an Encounter, saved or not, or the one with this id. Other subjects open the tab that studies them."""
        if isinstance(subject, RivalRequest):
            self._tabs.setCurrentIndex(self._stack.indexOf(self._rivals))
            self._rivals.ask_for(subject)
            return
        if isinstance(subject, BeforeAndNow):
            self._load(subject.fight)
            study = next(each for each in self.studies if isinstance(each, RulesStudy))
            self._tabs.setCurrentIndex(self._stack.indexOf(study))
            study.compare_with(subject.before)
            return
        encounter = (
            subject if isinstance(subject, Encounter) else self.controller.campaign.find(Encounter, str(subject))
        )
        if encounter:
            self._load(encounter)
            self._tabs.setCurrentIndex(0)

    def shut_down(self) -> None:
        for dialog in self.findChildren(WatchDialog):
            dialog.reject()
        for study in self.studies:
            study.background.shut_down()

    def _fight(self) -> Encounter:
        fight = self.editor.encounter()
        return fight if self._saved else fight.changed(name=matchup_title(self.controller.campaign, fight))

    def _load(self, encounter: Encounter) -> None:
        before = self.editor.encounter()
        self._saved = self.controller.campaign.find(Encounter, encounter.id)
        self._picker.show_id(encounter.id if self._saved else "")
        self.editor.show_encounter(encounter)
        if before.id != encounter.id or not same_fight(before, encounter):
            self._fight_changed()
        self._show_readiness()

    def _start_afresh(self) -> None:
        self._load(Encounter(name="New fight"))
        self.editor.setFocus()

    def _fight_changed(self) -> None:
        for study in self.studies:
            if study.of_the_fight:
                study.outdate()
        self._show_readiness()

    def _show_readiness(self) -> None:
        ready = self.editor.ready()
        self._run.setEnabled(ready)
        any_saved = bool(self.controller.campaign.of_kind(Encounter.kind))
        self._picker.setVisible(any_saved)
        if ready:
            self._hint.setText(_AN_EXPERIMENT)
        elif not self.controller.campaign.of_kind(Species.kind):
            self._hint.setText(
                self.controller.say("There is nobody to fight yet. Make or import some species[s] on the Species page.")
            )
        else:
            self._hint.setText(f"Add somebody to each side{', or load a saved encounter' if any_saved else ''}.")

    def _follow_campaign(self, edit: Edit) -> None:
        if edit.kinds - _NO_BEARING:
            for study in self.studies:
                study.outdate()
        if self._saved and (saved := self.controller.campaign.find(Encounter, self._saved.id)) != self._saved:
            self._load(saved or self.editor.encounter())
        self._show_readiness()

    def _run_outcome(self) -> None:
        self._tabs.setCurrentIndex(1)
        self.studies[0].run()
