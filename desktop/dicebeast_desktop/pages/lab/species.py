"""Which species beats which."""

from collections.abc import Callable
from functools import partial

from dicebeast.battle.setup import Setup
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter
from dicebeast.lab.results import Result
from dicebeast.lab.spreadsheets import Rows, matrix_rows
from dicebeast.lab.studies import Matrix, species_matrix
from dicebeast.lab.trial import Plan
from dicebeast.lab.workers import Work
from dicebeast.words import percent
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.lab.heat_map import HeatMap
from dicebeast_desktop.pages.lab.reports import fighter_face, method
from dicebeast_desktop.pages.lab.species_choice import SpeciesChoice
from dicebeast_desktop.pages.lab.study import Report, Study
from dicebeast_desktop.widgets import column, frame, label

_HOW_TO_READ = "Read along a row: the percent of its duels that it wins against each column."


class SpeciesStudy(Study[Matrix]):
    """The Species tab: every chosen species duels every other."""

    title = "Species[s]"
    question = "Which species beats which?"
    advice = "Choose the species[s] on the left, and press Run. Each one duels every other."
    amounts = (20, 100, 1_000)
    unit = "duels a pair"
    of_the_fight = False

    def __init__(self, controller: CampaignController, fight: Callable[[], Encounter]) -> None:
        super().__init__(controller, fight)
        self._heat_map: HeatMap | None = None
        self._choice = SpeciesChoice(controller, fight)
        self._choice.changed.connect(self.outdate)
        self.beside.insertWidget(0, self._choice)
        self._told, hint = label(wrap=True), label("Click a square for its verdict, or double-click to watch.", "help")
        self._caption = frame(column(self._told, hint, spacing=2, margin=10))
        self._caption.hide()
        self.below.addWidget(self._caption)

    def task(self, plan: Plan) -> Callable[[Work], Matrix]:
        content, choice = Content(self.controller.campaign), self._choice
        return partial(
            species_matrix, self.controller.system, content, choice.species(), plan, strength=choice.strength()
        )

    def report(self, found: Matrix) -> Report:
        faces = [fighter_face(self.controller, found.duel(n, n).trial.setup, 0) for n in range(len(found.names))]
        self._heat_map = heat_map = HeatMap(found, faces)
        heat_map.chosen.connect(self._tell)
        heat_map.chosen.connect(self._scroll_to_choice)
        heat_map.opened.connect(self.watch)
        self._tell()
        best, *_, worst = (f"{found.names[n]} ({percent(found.overall(n).share)})" for n in found.ranking())
        notes = f"{_HOW_TO_READ}\nEach pair: {method(found.duel(0, 1))}."
        return Report(f"{best} wins most often, and {worst} least.", notes, column(frame(column(heat_map, margin=14))))

    def _tell(self) -> None:
        assert self.found
        ((title, duel),) = self.samples(self.found).items()
        self._told.setText(f"{title}: {duel.verdict}")
        self._caption.show()

    def _scroll_to_choice(self) -> None:
        """Scrolls to the chosen cell, which the arrow keys may have moved out of sight."""
        assert self._heat_map
        box, report = self._heat_map.cell_box(*self._heat_map.duel), self.area.widget()
        assert report
        spot = self._heat_map.mapTo(report, box.center())
        self.area.ensureVisible(spot.x(), spot.y(), box.width() // 2, box.height() // 2)

    def rows(self, found: Matrix) -> Rows:
        return matrix_rows(found)

    def setups(self, found: Matrix) -> list[Setup]:
        return [found.duel(0, other).trial.setup for other in range(1, len(found.names))]

    def samples(self, found: Matrix) -> dict[str, Result]:
        assert self._heat_map
        one, other = self._heat_map.duel
        return {f"{found.names[one]} against {found.names[other]}": found.duel(one, other)}
