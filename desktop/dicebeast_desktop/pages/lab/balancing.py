"""Suggests changes to the foes, and applies the one that the GM picks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QPushButton, QSpinBox

from dicebeast.battle.state import HOME
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter
from dicebeast.content.records import Creature
from dicebeast.lab.balance import Balance, Suggestion, balance
from dicebeast.lab.results import Result
from dicebeast.lab.spreadsheets import Rows
from dicebeast.lab.trial import Plan
from dicebeast.lab.workers import Work
from dicebeast.words import percent, some
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.lab.reports import face, fight_charts, fighter_face, method, side_by_side
from dicebeast_desktop.pages.lab.study import Report, Study
from dicebeast_desktop.widgets import OneLine, button, column, frame, label, named, row

_COLUMNS = 3  # so that a lone suggestion is no wider than the usual


class BalanceStudy(Study[Balance]):
    """The Balance tab: the matchup that decides the fight, and a card for each way to reach the wanted win rate."""

    title = "Balance"
    question = "What would make this a good fight?"
    advice = "Say how often the home side should win, and press Balance this. Nothing changes until you apply it."
    verb = "Balance this"
    amounts = (100, 200, 1_000)
    unit = "battles a try"

    applied = Signal(object)  # the Encounter

    def __init__(self, controller: CampaignController, fight: Callable[[], Encounter]) -> None:
        self._apply_buttons: list[QPushButton] = []
        super().__init__(controller, fight)
        self._wanted = named(QSpinBox(minimum=5, maximum=95, singleStep=5, value=70, suffix="%"), "Wins wanted")
        self.above.addLayout(row(label("The home side should win"), self._wanted, label("of the time"), None))
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        self._wanted.setEnabled(not self.background.busy)
        for each in self._apply_buttons:
            each.setEnabled(not self.stale)

    def task(self, plan: Plan) -> Callable[[Work], Balance]:
        content = Content(self.controller.campaign)
        return partial(balance, self.controller.system, content, self.fight(), self._wanted.value() / 100, plan)

    def report(self, found: Balance) -> Report:
        self._apply_buttons = []
        body = column(spacing=10)
        if found.matchup:
            body.addWidget(self._matchup(found))
        if found.suggestions:
            cards = side_by_side(*(self._card(each) for each in found.suggestions))
            cards.addStretch(_COLUMNS - len(found.suggestions))
            body.addLayout(cards)
            body.addStretch(1)
        else:
            body.addLayout(fight_charts(self.controller, found.before), 1)
        played = found.suggestions[0].result if found.suggestions else found.before
        notes = f"{played.trial.setup.name}: each figure is from up to {method(played)}."
        return Report(_verdict(found), notes, body, "" if found.reached else self._shortfall(found))

    def _matchup(self, found: Balance) -> QFrame:
        assert found.matchup
        setup, faces = found.before.trial.setup, (label(), label())
        for shown, fighter in zip(faces, (found.matchup.victor, found.matchup.victim), strict=True):
            shown.setPixmap(fighter_face(self.controller, setup, fighter))
        heading = f"What decides it: {found.matchup.title(setup)}"
        words = column(OneLine(heading, "heading"), label(found.matchup.sentence(setup), wrap=True), spacing=0)
        line = row(*faces, 4, words, margin=10)
        line.setStretchFactor(words, 1)
        return frame(line)

    def _card(self, suggestion: Suggestion) -> QFrame:
        wins = suggestion.result.home_wins
        least, most = map(percent, wins.interval)
        help = "Saves both sides, with these changes. Undo takes it back."
        apply = named(button("Apply", partial(self._save, suggestion), "primary", help), f"Apply: {suggestion.title}")
        self._apply_buttons.append(apply)
        share = label(f"Wins {percent(wins.share)}", "title")
        figure = row(column(share, OneLine(f"{least} to {most}, allowing for luck", "help"), spacing=0), apply)
        figure.setStretch(0, 1)
        card = column(figure, label(suggestion.title, "heading", wrap=True), spacing=6, margin=12)
        for change in suggestion.changes:
            picture = label()
            picture.setPixmap(face(self.controller, change.look))
            picture.setAlignment(Qt.AlignmentFlag.AlignTop)
            words = column(OneLine(change.name), label(change.words, "muted", wrap=True), None, spacing=0)
            line = row(picture, words)
            line.setStretch(1, 1)
            card.addLayout(line)
        card.addStretch(1)
        if sheets := suggestion.fight.sheets:
            names = ((self.controller.campaign.find(Creature, each.id) or each).name for each in sheets)
            whose = f"{'sheets' if len(sheets) > 1 else 'sheet'} of {some(names, 4)}"
            card.addWidget(label(f"Changes the {whose}.", "help", wrap=True))
        return frame(card)

    def _shortfall(self, found: Balance) -> str:
        nearest = found.suggestions[0].result if found.suggestions else found.before
        advice = "other species[s] of foe" if nearest.home_wins.share > found.wanted else "more help for the home side"
        return self.controller.say(
            f"No change to these foes gives {{}}. Under Sides, try {advice}.", percent(found.wanted)
        )

    def rows(self, found: Balance) -> Rows:
        rows: Rows = [["Suggestion", "Home wins", "Battles", "Foe", "Change"]]
        rows.append(["As it stands", *found.before.home_wins])
        for each in found.suggestions:
            rows += [[each.title, *each.result.home_wins, change.name, change.words] for change in each.changes]
            rows += [] if each.changes else [[each.title, *each.result.home_wins]]
        return rows

    def samples(self, found: Balance) -> dict[str, Result]:
        return {each.title: each.result for each in found.suggestions} | {"As it stands": found.before}

    def _save(self, suggestion: Suggestion) -> None:
        encounter, sheets = suggestion.fight
        if saved := self.controller.campaign.find(Encounter, encounter.id):
            # These may have been edited since.
            encounter = encounter.changed(name=saved.name, notes=saved.notes, music=saved.music)
        if self.controller.apply(Edit(f"Balance {encounter.name}", [encounter, *sheets])):
            self.applied.emit(encounter)
            self.outdate()
            self.say(f"Saved in “{encounter.name}”, which is on the Encounters page. Undo takes it back.", "good")


def _verdict(found: Balance) -> str:
    wins = f"{found.before.endings[HOME]} {percent(found.before.home_wins.share)} of the time."
    if not found.suggestions:
        return f"{wins} Leave it as it is." if found.reached else f"{wins} No change comes nearer."
    if not found.reached:
        return f"{wins} This comes nearest to {percent(found.wanted)}."
    ways = "This makes" if len(found.suggestions) == 1 else "Any one of these makes"
    return f"{wins} {ways} it about {percent(found.wanted)}."
