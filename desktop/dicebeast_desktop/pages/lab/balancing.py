"""Finds how strong the foes should be, and offers to make them so."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QSpinBox

from dicebeast.battle.state import HOME
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter
from dicebeast.lab.balance import Balance, balance
from dicebeast.lab.results import Result
from dicebeast.lab.spreadsheets import Rows, result_rows
from dicebeast.lab.trial import Plan
from dicebeast.lab.workers import Work
from dicebeast.words import number, percent, some
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.lab.reports import fight_charts, fighter_face, method, wins_instead
from dicebeast_desktop.pages.lab.study import Report, Study
from dicebeast_desktop.widgets import OneLine, button, column, frame, label, named, row

_FOES_ACROSS = 3


class BalanceStudy(Study[Balance]):
    """The Balance tab: searches for the foes' strength that gives the wanted win rate."""

    title = "Balance"
    question = "How strong should the foes be?"
    advice = "Say how often the home side should win, and press Balance this. Nothing changes until you apply it."
    verb = "Balance this"
    amounts = (100, 400, 2_000)
    unit = "battles a try"

    applied = Signal(object)  # the Encounter

    def __init__(self, controller: CampaignController, fight: Callable[[], Encounter]) -> None:
        super().__init__(controller, fight)
        assert controller.system.strength
        self._scale = controller.system.strength.label
        self._wanted = named(QSpinBox(minimum=5, maximum=95, singleStep=5, value=70, suffix="%"), "Wins wanted")
        help = "Saves both sides, with the foes at their new strength. Undo takes it back."
        self._apply = button("Apply to the encounter", self._save, "primary", help)
        self.above.addLayout(
            row(label("The home side should win"), self._wanted, label("of the time"), None, self._apply)
        )
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        self._wanted.setEnabled(not self.background.busy)
        offered = self.found is not None and not self.found.unchanged
        self._apply.setVisible(offered and not self.stale and not self.background.busy)

    def task(self, plan: Plan) -> Callable[[Work], Balance]:
        content = Content(self.controller.campaign)
        return partial(balance, self.controller.system, content, self.fight(), self._wanted.value() / 100, plan)

    def report(self, found: Balance) -> Report:
        charts = column(self._foes(found), fight_charts(self.controller, found.after), spacing=10)
        charts.setStretch(1, 1)
        return Report(_verdict(found), _notes(found), charts, "" if found.reached else _shortfall(found))

    def _foes(self, found: Balance) -> QFrame:
        grid = QGridLayout()
        grid.setSpacing(8)
        grid.setContentsMargins(14, 8, 14, 8)
        for place, foe in enumerate(found.scaled.foes):
            face, strength = label(), f"{self._scale} {number(foe.before)}"
            face.setPixmap(fighter_face(self.controller, found.before.trial.setup, foe.fighter))
            if foe.after == foe.before:
                change = OneLine(f"{strength}, unchanged", "muted")
            else:
                change = OneLine(f"{strength} → {number(foe.after)}", "warning")
            words = column(None, OneLine(foe.name, "heading"), change, None, spacing=0)
            cell = row(face, words)
            cell.setStretch(1, 1)
            grid.addLayout(cell, *divmod(place, _FOES_ACROSS))
        for place in range(_FOES_ACROSS):
            grid.setColumnStretch(place, 1)
        return frame(grid)

    def rows(self, found: Balance) -> Rows:
        foes: Rows = [[foe.name, foe.before, foe.after] for foe in found.scaled.foes]
        return [*result_rows(found.after), [], ["Foe", f"{self._scale} before", f"{self._scale} after"], *foes]

    def samples(self, found: Balance) -> dict[str, Result]:
        return {found.scaled.encounter.name: found.after}

    def _save(self) -> None:
        assert self.found
        encounter = self.found.scaled.encounter
        if saved := self.controller.campaign.find(Encounter, encounter.id):
            # These may have been edited since.
            encounter = encounter.changed(name=saved.name, notes=saved.notes, backdrop=saved.backdrop)
        if self.controller.apply(Edit(f"Balance {encounter.name}", [encounter, *self.found.scaled.sheets])):
            self.applied.emit(encounter)
            self.say(f"Saved in “{encounter.name}”, which is on the Encounters page. Undo takes it back.", "good")
            self._apply.hide()


def _verdict(found: Balance) -> str:
    if found.unchanged:
        wins = f"{found.after.endings[HOME]} {percent(found.after.home_wins.share)} of the time."
        return f"{wins} Leave it as it is." if found.reached else f"{wins} No change of strength comes nearer."
    way = "stronger" if any(foe.after > foe.before for foe in found.scaled.foes) else "weaker"
    return f"Make the foes {way}, and {wins_instead(found.before, found.after)}."


def _notes(found: Balance) -> str:
    scaled, notes = found.scaled, [f"{found.after.trial.setup.name}: {method(found.after)}."]
    if scaled.sheets:
        who = some(sheet.name for sheet in scaled.sheets)
        notes.append(f"Applying this changes the {'sheets' if len(scaled.sheets) > 1 else 'sheet'} of {who}.")
    if scaled.replaced:
        fresh = "Fresh creatures stand" if len(scaled.replaced) > 1 else "A fresh creature stands"
        notes.append(f"{fresh} in for {some(scaled.replaced)}, who will not be changed.")
    return " ".join(notes)


def _shortfall(found: Balance) -> str:
    side = "away" if found.after.home_wins.share > found.wanted else "home"
    return f"No strength gives {percent(found.wanted)}. Under Sides, try adding a creature to the {side} side."
