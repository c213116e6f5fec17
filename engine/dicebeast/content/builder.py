"""What a system says of sheets between battles, in a form that one team builder can show for all."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.content.nicknames import named_after
from dicebeast.content.records import Creature, Evolution, Move, Species, Trainer

Facts = tuple[tuple[str, str], ...]  # each a name and its words
_FRACTIONS = {1.5: "1½", 0.5: "½", 0.25: "¼"}


class Upgrade(NamedTuple):
    """A button that changes a sheet. Limits warn and never block, so it is offered even when it breaks one."""

    label: str  # "+" or "−" beside a row; otherwise words, such as "Level up"
    help: str  # with its cost
    result: Named
    # The points that it spends, or below 0 gives back. A player may ask for these; the rest are the GM's to give.
    cost: int | None = None


class Row(NamedTuple):
    """One line of a sheet's table, such as a stat."""

    label: str
    cells: tuple[str, ...]  # the last is the one that counts in battle
    upgrades: tuple[Upgrade, ...] = ()


class SheetView(NamedTuple):
    """A sheet ready to show: a table of numbers, facts, warnings and buttons."""

    columns: tuple[str, ...] = ()  # headings of the rows' cells
    rows: tuple[Row, ...] = ()
    facts: Facts = ()  # ("Points left", "2")
    warnings: tuple[str, ...] = ()
    upgrades: tuple[Upgrade, ...] = ()
    rank: str = ""  # "Lv 3"


class Award(NamedTuple):
    """The whole-number field of a creature that the GM adds to after a battle."""

    field: str
    label: str
    usual: int = 1  # what one click gives everyone
    usual_in_words: str = "A level"


class Lesson(NamedTuple):
    """A move that a creature could learn, and when."""

    move: Move
    ready: bool  # it is far enough along to know it
    when: str  # "Level 3", or "Egg move"
    by_level: bool = True


class MoveView(NamedTuple):
    """A move as one creature would use it."""

    type: str = ""
    numbers: str = ""  # what the system makes of it: "5 energy"
    attacks: bool = False  # it deals damage, so its type counts on the chart


class Builder(ABC):
    """A system's rules for sheets between battles: what they show, upgrades, evolving and resting."""

    award: ClassVar[Award | None] = None
    usual_moves: ClassVar[int | None] = None  # with so many, a new move asks what to forget
    evolves_by_level: ClassVar[bool] = False

    def party_award(self) -> Award | None:
        """What the GM gives the whole party with no battle, as at the end of a quest."""
        return self.award

    def to_spend(self, content: Content, sheet: Creature | Trainer) -> str:
        """What is left to spend on stats, such as "2 points". Empty if that buys nothing."""
        return ""

    def with_points_spent(self, content: Content, sheet: Creature | Trainer) -> Creature | Trainer:
        """The sheet with what it has `to_spend` spread over its stats."""
        return sheet

    @abstractmethod
    def species_sheet(self, content: Content, species: Species) -> SheetView:
        """What the system makes of a species' numbers."""

    @abstractmethod
    def creature_sheet(self, content: Content, creature: Creature, trainer: Trainer | None) -> SheetView: ...

    def trainer_sheet(self, content: Content, trainer: Trainer) -> SheetView:
        return SheetView()

    def move_view(self, content: Content, creature: Creature, move: Move) -> MoveView:
        return MoveView()

    def move_rolls(self, content: Content, creature: Creature, move: Move) -> Facts:
        """What to roll for a move on paper, with the creature's own numbers in."""
        return ()

    def own_rolls(self, content: Content, creature: Creature) -> Facts:
        """What a creature rolls on paper whatever its move, and what is needed to hit it."""
        return ()

    def rules_in_short(self, content: Content) -> Facts:
        """What a printed sheet says once, under the house rules, so that its numbers can be used without the manual."""
        return ()

    def trained(self, content: Content, creature: Creature, evs: Mapping[str, int]) -> Creature | None:
        """A new creature with its points spent in proportion to a paste's EVs.

        None if the system has no such points.
        """
        return None

    def move_sheet(self, content: Content, move: Move) -> SheetView:
        """What the system makes of a move's numbers, if it converts them."""
        return SheetView()

    def type_effect(self, content: Content, factor: float) -> str:
        """What a factor from the type chart does to damage, in a few characters."""
        return f"×{_FRACTIONS.get(factor, f'{factor:g}')}"

    def chart_note(self, content: Content) -> str:
        """What the type chart does not say for itself."""
        return ""

    def lessons(self, content: Content, creature: Creature) -> list[Lesson]:
        """The moves of a creature's learnset that it does not know yet."""
        learnset = content.get(Species, creature.species).learnset
        moves = dict.fromkeys(lesson.move for lesson in learnset if lesson.move not in creature.moves)
        return [Lesson(content.get(Move, move), True, "") for move in moves]

    def new_lessons(self, content: Content, before: Creature, now: Creature) -> list[Lesson]:
        """The `lessons` that growing from `before` has brought within its reach."""
        earlier = {each.move.id for each in self.lessons(content, before) if each.ready}
        return [each for each in self.lessons(content, now) if each.ready and each.move.id not in earlier]

    def all_lessons(self, content: Content, creature: Creature) -> list[Lesson]:
        """A creature's `lessons`, and then its machine, tutor and egg moves, which it may know at any level."""
        taught = content.get(Species, creature.species).taught_moves()
        lessons = {
            each.move.id: each for each in self.lessons(content, creature) if each.ready or each.move.id not in taught
        }
        for move in taught.keys() - lessons.keys() - set(creature.moves):
            lessons[move] = Lesson(content.get(Move, move), True, taught[move], by_level=False)
        return sorted(lessons.values(), key=lambda each: () if each.by_level else (each.when, each.move.name))

    def ready_to_evolve(self, creature: Creature, evolution: Evolution, content: Content | None = None) -> bool:
        """Whether a creature has reached an evolution. It is only a hint: the GM decides."""
        return True

    def evolve(self, content: Content, creature: Creature, into: Species) -> Creature:
        return named_after(creature, content.get(Species, creature.species), into).changed(species=into.id)

    def rest(self, creature: Creature) -> Creature:
        return creature.changed(damage=0, conditions={}, spent={})
