"""The Oracle tab: yes-or-no questions, and the drama escalator."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from dicebeast.campaign.edits import Edit
from dicebeast.content.journal import CALM, Drama
from dicebeast.solo import oracle
from dicebeast.words import signed
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.journal.tool import Tool, drop_down, fill, question_box
from dicebeast_desktop.widgets import button, column, frame, label, row, tick_box

_ABOUT_DRAMA = (
    "When the question is about the plot, the drama sets the odds. "
    f"Every no raises it by 1, until a clear yes brings it back to {signed(CALM)}."
)


class OracleTool(Tool):
    """The form for asking the oracle, with the drama that plot questions are asked under."""

    changing_drama = Signal()  # dice in the air must land first, since their result may change it too

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._question = question_box("Question", "Ask a yes-or-no question")
        self._question.returnPressed.connect(self._ask)
        self.setFocusProxy(self._question)
        self._likelihood = drop_down("Likelihood")
        self._odds, self._plot_odds = label(role="help"), label(role="help")
        self._drama = label(role="heading")
        self._climax = tick_box("Climax", "Climax", False, "In a climax scene, drama below 0 counts as 0.")
        self._climax.clicked.connect(self._set_climax)
        plot = button("Ask of the plot", self._ask_of_the_plot, help="Asks the question above, at these odds.")
        escalator = column(
            row(self._drama, None, self._climax),
            label(_ABOUT_DRAMA, "help", wrap=True),
            row(
                plot,
                button("Goal failed +1", self._escalate, help="A plot goal failed in play."),
                button("Reset", self._calm, help=f"Puts the drama back to {signed(CALM)}."),
                None,
            ),
            self._plot_odds,
            spacing=5,
            margin=12,
        )
        asking = row(self._likelihood, button("Ask the oracle", self._ask, "primary"))
        asking.setStretch(0, 1)
        self.setLayout(column(10, self._question, asking, self._odds, frame(escalator, "card"), None))
        self.refresh()
        self._likelihood.setCurrentIndex(self._likelihood.count() // 2)
        self._likelihood.currentIndexChanged.connect(self._show_odds)
        self._show_odds()

    @property
    def drama(self) -> Drama:
        return self.controller.campaign.one(Drama)

    def refresh(self) -> None:
        likelihoods = enumerate(self.tables.likelihoods)
        fill(self._likelihood, [(f"{each.name} ({signed(each.modifier)})", place) for place, each in likelihoods])
        self._drama.setText(f"Drama {signed(self.drama.modifier)}")
        self._climax.setChecked(self.drama.climax)
        self._show_odds()

    def ask_of_the_plot(self, question: str) -> None:
        self.wanted.emit(lambda dice: oracle.ask_of_the_plot(self.tables, question, self.drama, dice))

    def forget(self, question: str) -> None:
        """Clears the question once it has its answer, so that a cancelled roll keeps the typing."""
        if self._question.text().strip() == question:
            self._question.clear()

    def _show_odds(self) -> None:
        tables = self.tables
        modifier = tables.likelihoods[self._likelihood.currentIndex()].modifier
        self._odds.setText(self._chance(oracle.chance_of_yes(tables, modifier), "chance of a yes"))
        self._plot_odds.setText(self._chance(oracle.chance_of_yes(tables, self.drama.modifier), "chance of a yes"))

    def _ask(self) -> None:
        question, likelihood = self._question.text(), self.tables.likelihoods[self._likelihood.currentIndex()]
        self.wanted.emit(lambda dice: (oracle.ask(self.tables, question, likelihood, dice),))

    def _ask_of_the_plot(self) -> None:
        self.ask_of_the_plot(self._question.text())

    def _set_climax(self, climax: bool) -> None:
        self._change("Start the climax" if climax else "End the climax", lambda drama: drama.changed(climax=climax))

    def _escalate(self) -> None:
        self._change("Raise the drama", oracle.escalated)

    def _calm(self) -> None:
        self._change("Reset the drama", lambda drama: drama.changed(value=CALM))

    def _change(self, name: str, change: Callable[[Drama], Drama]) -> None:
        self.changing_drama.emit()
        self.controller.apply(Edit(name, [change(self.drama)]))
