"""A trainer's team as its player may see it. Every field is listed here, so the GM's notes cannot slip in."""

from contextlib import suppress
from typing import NamedTuple

from dicebeast.battle.system import System
from dicebeast.battle.view_model import Card
from dicebeast.between_battles.growth import must_forget
from dicebeast.between_battles.members import member_of
from dicebeast.between_battles.team_changes import TeamChange, is_for_sale, propose, sheet_of
from dicebeast.content.builder import Builder
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Item, Move, Trainer
from dicebeast.content.teams import creatures_of
from dicebeast.errors import DicebeastError


class StatRow(NamedTuple):
    """A line of a sheet, and whether a point can be spent on it or taken back."""

    label: str
    cells: tuple[str, ...]
    adjustable: bool
    spend: str  # what it costs; empty if it cannot be done now
    take_back: str


class MoveRow(NamedTuple):
    id: str
    name: str
    text: str
    type: str
    numbers: str
    when: str = ""  # of one to learn: "Level 3"
    ready: bool = True


class ItemRow(NamedTuple):
    id: str
    name: str
    text: str
    price: int  # 0 if the shop does not deal in it
    held: int
    only_held: bool  # using it gives it to a creature to hold
    is_ball: bool  # it is of no use between battles


class PlayerCreature(NamedTuple):
    id: str
    caption: str
    card: Card
    to_spend: str  # "2 points", or empty


class PlayerTeam(NamedTuple):
    name: str
    money: int
    has_sheet: bool  # of the trainer's own
    party: list[PlayerCreature]
    box: list[PlayerCreature]
    items: list[ItemRow]  # those in the bag, and those for sale


class PlayerSheet(NamedTuple):
    """The sheet of one creature, or of the trainer."""

    columns: tuple[str, ...]
    rows: list[StatRow]
    facts: tuple[tuple[str, str], ...]
    warnings: tuple[str, ...]
    moves: list[MoveRow]
    lessons: list[MoveRow]  # the moves that it could learn, now or later
    must_forget: bool  # learning one asks which move it replaces


def player_team(system: System, content: Content, trainer: Trainer) -> PlayerTeam:
    def listed(ids: tuple[str, ...]) -> list[PlayerCreature]:
        members = (member_of(system, content, creature, trainer) for creature in creatures_of(content, ids))
        return [
            PlayerCreature(each.creature.id, each.caption, each.card, system.builder.to_spend(content, each.creature))
            for each in members
        ]

    items = [
        ItemRow(item.id, item.name, item.sentence(content), item.price, held, item.only_held, item.is_ball)
        for item in content.all(Item)
        if (held := trainer.bag.get(item.id, 0)) or is_for_sale(item)
    ]
    has_sheet = any(system.builder.trainer_sheet(content, trainer))
    return PlayerTeam(trainer.name, trainer.money, has_sheet, listed(trainer.party), listed(trainer.box), items)


def player_sheet(system: System, content: Content, trainer: Trainer, record: Creature | Trainer) -> PlayerSheet:
    builder = system.builder
    sheet, rows = sheet_of(builder, content, trainer, record), []
    for row in sheet.rows:
        helps = {each.cost > 0: each.help for each in row.upgrades if each.cost is not None}
        spend, change = "", TeamChange("spend", "" if record is trainer else record.id, row.label)
        with suppress(DicebeastError):
            propose(system, content, trainer.id, change)
            spend = helps[True]
        rows.append(StatRow(row.label, row.cells, bool(helps), spend, helps.get(False, "")))
    moves, lessons = [], []
    if isinstance(record, Creature):
        moves = [_move(builder, content, record, content.get(Move, move)) for move in record.moves]
        lessons = [
            _move(builder, content, record, lesson.move)._replace(when=lesson.when, ready=lesson.ready)
            for lesson in sorted(builder.all_lessons(content, record), key=lambda lesson: not lesson.ready)
        ]
    full = isinstance(record, Creature) and must_forget(builder, record)
    return PlayerSheet(sheet.columns, rows, sheet.facts, sheet.warnings, moves, lessons, full)


def _move(builder: Builder, content: Content, creature: Creature, move: Move) -> MoveRow:
    view = builder.move_view(content, creature, move)
    return MoveRow(move.id, move.name, move.sentence(content), view.type, view.numbers)
