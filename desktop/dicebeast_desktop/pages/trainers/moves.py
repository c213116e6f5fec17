"""The moves that a creature knows, and those that it could be taught."""

from PySide6.QtWidgets import QWidget

from dicebeast.between_battles.members import Member, type_chips
from dicebeast.campaign.edits import Edit
from dicebeast.content.builder import Lesson
from dicebeast.content.records import Creature, Move
from dicebeast.content.teams import inherited_moves
from dicebeast.words import counted
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.trainers.known_moves import KnownMoves
from dicebeast_desktop.pages.trainers.offers import Offer, Offers, OfferSearch, matching
from dicebeast_desktop.widgets import column, label


class MovesPanel(QWidget):
    """The known moves above a searchable list of moves to teach."""

    _creature: Creature

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._shown = ""
        self._learnset: dict[str, Lesson] = {}
        self._inherited: set[str] = set()
        self._rows: dict[str, Offer] = {}  # kept, as Qt may measure them after their creature has gone
        self._known = KnownMoves(controller, lambda move: self._rows[move.id])
        self._known.reordered.connect(self._reorder)
        self._known.taken.connect(self._forget)
        self._offered = Offers(controller, "Moves to teach", self._describe_offer, "+")
        self._offered.taken.connect(self._teach)
        self._search = OfferSearch("Teach a move: search by name or type", self._offered)
        self._search.textChanged.connect(lambda: self._offer(from_the_top=True))
        self._heading = label("", "help")
        layout = column(self._known, self._search, self._heading, self._offered, spacing=4)
        layout.setStretch(0, 3)
        layout.setStretch(3, 1)
        self.setLayout(layout)

    def show_member(self, member: Member) -> None:
        campaign, self._creature = self._controller.campaign, member.creature
        lessons = self._controller.system.builder.all_lessons(campaign, member.creature.changed(moves=()))
        self._learnset = {lesson.move.id: lesson for lesson in lessons}
        self._inherited = inherited_moves(self._controller.campaign, self._creature.species)
        another, self._shown = self._shown != member.creature.id, member.creature.id
        if another:
            self._search.clear()
        usual = member.card.moves
        self._known.when_empty = f"With none chosen, it uses {' and '.join(usual)}." if usual else "It knows no moves."
        known = [campaign.get(Move, move) for move in member.creature.moves]
        self._rows = {move.id: self._describe(move) for move in known}
        self._known.fill(known, another)
        self._known.setMinimumHeight(self._known.row_height)
        self._offer(another)

    def _offer(self, from_the_top: bool) -> None:
        known, search = self._creature.moves, self._search.text().strip()
        lessons = sorted(self._learnset.values(), key=lambda lesson: (not lesson.by_level, not lesson.ready))
        moves = [lesson.move for lesson in lessons if lesson.move.id not in known]
        heading = "Suggested from its learnset"
        if search or not moves:
            others = (
                m for m in self._controller.campaign.all(Move) if m.id not in known and m.id not in self._learnset
            )
            moves = matching([*moves, *sorted(others, key=lambda move: move.name)], search, self._types)
            others_are = "Moves outside its learnset" if self._learnset else "All other moves"
            heading = f"{counted(len(moves), 'move')} found" if search else others_are
        self._heading.setText(heading)
        self._offered.when_empty = "No other move is called that." if search else "Make more on the Moves page."
        self._offered.fill(moves, from_the_top)

    def _types(self, move: Move) -> tuple[str, ...]:
        kind = self._controller.system.builder.move_view(self._controller.campaign, self._creature, move).type
        return (kind,) if kind else ()

    def _describe(self, move: Move) -> Offer:
        view = self._controller.system.builder.move_view(self._controller.campaign, self._creature, move)
        numbers = view.numbers
        if lesson := self._learnset.get(move.id):
            caution = "" if lesson.ready else lesson.when
            numbers = numbers if lesson.by_level else " · ".join(filter(None, (lesson.when, numbers)))
        else:
            caution = "Not in learnset" if self._learnset and move.id not in self._inherited else ""
        text = move.brief(self._controller.campaign)
        return Offer(move.name, text, type_chips(self._types(move)), numbers, caution=caution)

    def _describe_offer(self, move: Move) -> Offer:
        """The row of a move to teach. Without a search, the heading already says if it is in the learnset."""
        offer = self._describe(move)
        return offer if self._search.text().strip() or move.id in self._learnset else offer._replace(caution="")

    def _teach(self, move: Move) -> None:
        creature = self._creature
        self._controller.apply(Edit(f"Teach {move.name}", [creature.changed(moves=(*creature.moves, move.id))]))
        self._search.clear()

    def _reorder(self, moves: list[str]) -> None:
        self._controller.apply(Edit(f"Reorder {self._creature.name}'s moves", [self._creature.changed(moves=moves)]))

    def _forget(self, move: Move) -> None:
        kept = [each for each in self._creature.moves if each != move.id]
        self._controller.apply(Edit(f"Forget {move.name}", [self._creature.changed(moves=kept)]))
