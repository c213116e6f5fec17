"""The Checks tab: a roll outside combat, for any character."""

from PySide6.QtWidgets import QFormLayout, QSpinBox

from dicebeast.battle.checks import Check, Checks
from dicebeast.content.records import Creature
from dicebeast.solo import checks
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.journal.tool import Tool, drop_down, fill, question_box
from dicebeast_desktop.widgets import button, column, label, named, row


class CheckTool(Tool):
    """The form for a check: who rolls, what kind and how hard."""

    def __init__(self, controller: CampaignController, rules: Checks) -> None:
        super().__init__(controller)
        self._rules = rules
        self._task = question_box("Task", "What are they trying to do?")
        self._task.returnPressed.connect(self._roll)
        self._who, self._kind, self._edge = drop_down("Who"), drop_down("Kind of check"), drop_down("Edge")
        self._kind.addItems(rules.kinds)
        self._edge.addItems(rules.edges)
        self._difficulty = drop_down("Difficulty")
        self._difficulty.setPlaceholderText("Your own")
        fill(self._difficulty, list(rules.difficulties.items()))
        self._number = named(QSpinBox(minimum=1, maximum=99), "Number to meet")
        self._odds = label(role="help", wrap=True)
        self._go = button("Roll the check", self._roll, "primary")
        form = QFormLayout()
        form.addRow("Who", self._who)
        form.addRow("Roll", row(self._kind, self._edge))
        form.addRow("Difficulty", row(self._difficulty, self._number))
        self.setLayout(column(10, self._task, form, self._odds, row(self._go, None), None))

        self._difficulty.setCurrentIndex(self._difficulty.count() // 3)
        self._take_difficulty()
        self._difficulty.currentIndexChanged.connect(self._take_difficulty)
        self._number.valueChanged.connect(self._take_number)
        self.refresh()
        for menu in (self._who, self._kind, self._edge):
            menu.currentIndexChanged.connect(self._show_odds)

    def refresh(self) -> None:
        fill(self._who, [(creature.name, creature.id) for creature in self.controller.campaign.all(Creature)])
        self._show_odds()

    def _check(self) -> Check | None:
        creature = self.controller.campaign.find(Creature, self._who.currentData())
        if creature is None:
            return None
        return Check(creature, self._kind.currentText(), self._number.value(), self._edge.currentText())

    def _take_difficulty(self) -> None:
        if self._difficulty.currentIndex() >= 0:
            self._number.setValue(self._difficulty.currentData())

    def _take_number(self, number: int) -> None:
        self._difficulty.setCurrentIndex(self._difficulty.findData(number))
        self._show_odds()

    def _show_odds(self) -> None:
        check = self._check()
        self._go.setEnabled(check is not None)
        if check is None:
            self._odds.setText(self.controller.say("Nobody can roll yet. Make a character on the Trainers page."))
        else:
            chance = checks.chance_of_passing(self._rules, self.controller.campaign, check)
            self._odds.setText(self._chance(chance, "chance of success"))

    def _roll(self) -> None:
        check, task = self._check(), self._task.text().strip()
        if check:
            self.wanted.emit(
                lambda dice: (checks.make_check(self._rules, self.controller.campaign, check, task, dice),)
            )
