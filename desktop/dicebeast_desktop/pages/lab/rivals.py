"""Makes a trainer whom the party beats as often as the GM wants, and offers to keep them."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QFrame, QGridLayout

from dicebeast.battle.view_model import look_of
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter
from dicebeast.content.records import Move
from dicebeast.lab.balance.changes import strength_words
from dicebeast.lab.results import Result
from dicebeast.lab.rival import MOST_CREATURES, Rival, RivalRequest, make_rival
from dicebeast.lab.spreadsheets import Rows, result_rows
from dicebeast.lab.trial import Plan
from dicebeast.lab.workers import Work
from dicebeast.words import percent, some
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.drop_downs import DropDown, TypeDropDown
from dicebeast_desktop.pages.lab.reports import face, fight_charts, method
from dicebeast_desktop.pages.lab.study import Report, Study
from dicebeast_desktop.widgets import OneLine, button, column, follow_text_size, frame, label, named, row

_ACROSS = 3


class RivalStudy(Study[Rival]):
    """The Make a foe tab: a new trainer, tuned against the party."""

    title = "Make a foe"
    question = "Whom should the party meet?"
    advice = "Say how often the party should win, and press Make one. Nothing is saved until you keep it."
    verb = "Make one"
    amounts = (100, 200, 1_000)
    unit = "battles a try"
    of_the_fight = False

    def __init__(self, controller: CampaignController, fight: Callable[[], Encounter]) -> None:
        super().__init__(controller, fight)
        self._type = named(TypeDropDown(controller, "any type"), "Type of foe")
        self._number, self._odds = named(DropDown(), "How many foes"), named(DropDown(), "Odds wanted")
        self._number.addItem(controller.say("enough creatures"), None)
        for count in range(1, MOST_CREATURES + 1):
            self._number.addItem(controller.glossary.counted(count, "creature"), count)
        for tenths in range(1, 10):
            self._odds.addItem(f"{tenths} times in 10" if tenths > 1 else "once in 10", tenths / 10)
        self.ask_for(RivalRequest())
        follow_text_size(self, controller.settings, self._fit_text)
        help = controller.say("Saves the trainer, and an encounter with the party. Undo takes it back.")
        self._keep = button(controller.say("Keep this trainer"), self._save, "primary", help)
        typed = [self._type, label("with")] if controller.system.has("types") else []
        asked = label(controller.say("A trainer of")), *typed, self._number, label("that the party beats")
        self.above.addLayout(row(*asked, self._odds, None, self._keep))
        self.refresh()

    def ask_for(self, request: RivalRequest) -> None:
        for box, value in zip((self._odds, self._type, self._number), request, strict=True):
            box.setCurrentIndex(max(0, box.findData(value)))

    def _fit_text(self, em: int) -> None:
        for box, width in ((self._type, 10), (self._number, 13), (self._odds, 11)):
            box.setFixedWidth(width * em)

    def refresh(self) -> None:
        super().refresh()
        for box in (self._type, self._number, self._odds):
            box.setEnabled(not self.background.busy)
        self._keep.setVisible(self.found is not None and not self.stale and not self.background.busy)

    def task(self, plan: Plan) -> Callable[[Work], Rival]:
        request = RivalRequest(self._odds.currentData(), self._type.currentData(), self._number.currentData())
        return partial(make_rival, self.controller.system, Content(self.controller.campaign), request, plan, Random())

    def report(self, found: Rival) -> Report:
        wins, name = percent(found.result.home_wins.share), found.fight.encounter.name
        body = column(self._team(found), fight_charts(self.controller, found.result), spacing=10)
        body.setStretch(1, 1)
        notes = f"From {method(found.result)}, with the party rested. Press {self.verb} again for another."
        shortfall = f"This is the nearest to {percent(found.request.wanted)} that was found. Try other choices."
        return Report(f"The party beats {name} {wins} of the time.", notes, body, "" if found.reached else shortfall)

    def _team(self, found: Rival) -> QFrame:
        setup, scale, grid = found.result.trial.setup, self.controller.system.strength, QGridLayout()
        grid.setContentsMargins(14, 8, 14, 8)
        first = len(setup.entrants) - len(found.foes.each)
        for place, foe in enumerate(found.foes.each):
            species, creature, picture = setup.species(first + place), setup.creature(first + place), label()
            picture.setPixmap(face(self.controller, look_of(species)))
            facts = [strength_words(scale, foe.strength)] if scale and foe.strength is not None else []
            facts += ["/".join(species.types)] if species.types else []
            words = column(None, OneLine(species.name, "heading"), OneLine(" · ".join(facts)), spacing=0)
            if creature.moves:
                words.addWidget(OneLine(some(setup.content.get(Move, move).name for move in creature.moves), "muted"))
            words.addStretch(1)
            cell = row(picture, words)
            cell.setStretch(1, 1)
            grid.addLayout(cell, *divmod(place, _ACROSS))
        for place in range(_ACROSS):
            grid.setColumnStretch(place, 1)
        return frame(grid)

    def rows(self, found: Rival) -> Rows:
        return result_rows(found.result)

    def samples(self, found: Rival) -> dict[str, Result]:
        return {found.fight.encounter.name: found.result}

    def _save(self) -> None:
        assert self.found
        encounter, sheets = self.found.fight
        if self.controller.apply(Edit(f"Make {encounter.name}", [*sheets, encounter])):
            self.outdate()
            saved = "Saved “{}” on the Trainers page, and the fight on the Encounters page. Undo takes it back."
            self.say(self.controller.say(saved, encounter.name), "good")
