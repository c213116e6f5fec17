"""One creature's or trainer's choices after a reward."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QMenu, QWidget

from dicebeast.battle.view_model import look_of
from dicebeast.between_battles.growth import Grower, Growth, evolve, must_forget, taught
from dicebeast.between_battles.members import type_chips
from dicebeast.between_battles.team_changes import sheet_of
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.records import Creature, Move, Species
from dicebeast.content.teams import trainer_of
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import SheetTable
from dicebeast_desktop.pages.trainers.offers import Offer, Offers
from dicebeast_desktop.scene.portraits import look_for, portrait
from dicebeast_desktop.widgets import OneLine, button, clear, column, frame, label, literal, row, scrolling
from dicebeast_desktop.widgets.menu_buttons import menu_button


def grower_portrait(widget: QWidget, campaign: Campaign, sheet: Grower, size: int) -> QPixmap:
    look = look_for(campaign, sheet)
    return portrait(look, size, widget.devicePixelRatioF(), campaign.picture) if look else QPixmap()


class GrowthPanel(QFrame):
    """A creature's portrait and evolution, above its sheet and new moves. `edited` carries each choice as an Edit."""

    edited = Signal(object)
    _sheet: Grower

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._controller, self._builder = controller, controller.system.builder
        self._learning: Move | None = None  # while it is asked what to forget
        self._rows: dict[str, Offer] = {}
        self._face, self._name, self._caption = QLabel(), OneLine(role="title"), OneLine(role="muted")
        self._evolutions = row()
        ready = "Ready to evolve" if self._builder.evolves_by_level else "It can evolve, if the GM says so"
        self._evolving = frame(column(label(ready, "good"), self._evolutions, None, margin=10), "card")
        self._points = OneLine(role="heading")
        self._spend = button("Spend for me", self._spend_points, "way", "Spreads them over its stats.")
        self._table = SheetTable()
        self._table.upgraded.connect(self._save)
        self._question, self._knows = label(role="heading", wrap=True), label(role="help", wrap=True)
        self._new = Offers(controller, "New moves", lambda move: self._rows[move.id], "+")
        self._new.when_empty = "No new move to learn."
        self._new.taken.connect(self._learn)
        self._old = Offers(controller, "Move to forget", lambda move: self._rows[move.id], "×")
        self._old.taken.connect(lambda move: self._teach(move.id))
        keep = button("Keep them all", self._teach, help="It learns the move, and forgets none.")
        self._asking = frame(column(self._old, row(keep, button("Do not learn it", self._ask), None)), "")
        self._moves = frame(column(self._question, self._knows, self._new, self._asking, spacing=4), "")

        heading = row(self._points, self._spend)
        heading.setStretch(0, 1)
        numbers = column(heading, self._table, None)
        numbers.setContentsMargins(0, 0, 6, 0)
        halves = row(scrolling(numbers), self._moves, spacing=18)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        top = row(self._face, column(None, self._name, self._caption, None, spacing=2), self._evolving, spacing=12)
        top.setStretch(1, 1)
        layout = column(top, halves, spacing=12, margin=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_growth(self, before: Grower, growth: Growth) -> None:
        campaign, sheet = self._controller.campaign, growth.sheet
        self._sheet = sheet
        keeper = trainer_of(campaign, sheet.id)
        was, view = (sheet_of(self._builder, campaign, keeper, each) for each in (before, sheet))
        rank = view.rank if was.rank == view.rank else f"{was.rank} → {view.rank}"
        evolved = isinstance(sheet, Creature) and isinstance(before, Creature) and sheet.species != before.species
        self._face.setPixmap(grower_portrait(self, campaign, sheet, 96))
        self._name.setText(sheet.name)
        self._caption.setText(
            " · ".join(
                filter(None, (keeper.name if keeper and keeper.name != sheet.name else "", rank, "Evolved!" * evolved))
            )
        )
        self._points.setText(f"{growth.points} to spend" if growth.points else "Stats")
        self._spend.setVisible(bool(growth.points))
        self._table.show_sheet(view._replace(upgrades=()))
        clear(self._evolutions)
        if growth.evolutions:
            self._evolutions.addWidget(self._evolve_button(growth.evolutions))
        self._evolving.setVisible(bool(growth.evolutions))
        self._moves.setVisible(isinstance(sheet, Creature))
        if isinstance(sheet, Creature):
            known, new = [campaign.get(Move, move) for move in sheet.moves], [each.move for each in growth.lessons]
            self._rows |= {move.id: self._describe(sheet, move) for move in (*known, *new)}
            self._new.fill(new)
            self._old.fill(known)
            self._ask()

    def _evolve_button(self, ways: list[Species]) -> QWidget:
        """A button for the only way, or a menu of several."""

        def face(species: Species) -> QPixmap:
            return portrait(look_of(species), 40, self.devicePixelRatioF(), self._controller.campaign.picture)

        def fill(menu: QMenu) -> None:
            for species in ways:
                action = menu.addAction(face(species), literal(species.name), partial(self._evolve, species))
                action.setIconVisibleInMenu(True)

        if len(ways) > 1:
            return menu_button("Evolve into", "", fill)
        made = button(f"Evolve into {ways[0].name}", partial(self._evolve, ways[0]))
        made.setIcon(face(ways[0]))
        made.setIconSize(QSize(40, 40))
        return made

    def _describe(self, creature: Creature, move: Move) -> Offer:
        campaign = self._controller.campaign
        view = self._builder.move_view(campaign, creature, move)
        return Offer(move.name, move.brief(campaign), type_chips((view.type,) * bool(view.type)), view.numbers)

    def _ask(self, learning: Move | None = None) -> None:
        """Asks which move to forget for this one; with none, lists the new moves."""
        self._learning = learning
        self._new.setHidden(learning is not None)
        self._asking.setVisible(learning is not None)
        if learning:
            offer = self._rows[learning.id]
            self._question.setText(f"Forget which move for {learning.name}?")
            self._knows.setText(". ".join(filter(None, (offer.figure, offer.text))))
        else:
            known = ", ".join(move.name for move in self._old.offers.records)
            self._question.setText("New moves")
            self._knows.setText(f"It knows {known}." if known else "")

    def _learn(self, move: Move) -> None:
        assert isinstance(self._sheet, Creature)
        if must_forget(self._builder, self._sheet):
            self._ask(move)
        else:
            self._save(taught(self._sheet, move.id))

    def _teach(self, instead_of: str = "") -> None:
        if self._learning and isinstance(self._sheet, Creature):
            self._save(taught(self._sheet, self._learning.id, instead_of))

    def _evolve(self, into: Species) -> None:
        assert isinstance(self._sheet, Creature)
        self.edited.emit(evolve(self._builder, self._controller.campaign, self._sheet, into))

    def _spend_points(self) -> None:
        self._save(self._builder.with_points_spent(self._controller.campaign, self._sheet))

    def _save(self, sheet: Grower) -> None:
        self.edited.emit(Edit("", [sheet]))
