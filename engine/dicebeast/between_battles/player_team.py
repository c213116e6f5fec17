"""A trainer's team as its player may see it. Every field is listed here, so the GM's notes cannot slip in."""

from contextlib import suppress
from typing import NamedTuple

from dicebeast.battle.system import System
from dicebeast.battle.view_model import Card
from dicebeast.between_battles.members import member_of
from dicebeast.between_battles.team_changes import TeamChange, is_for_sale, propose, sheet_of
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


class PlayerSheet(NamedTuple):
    columns: tuple[str, ...]
    rows: list[StatRow]
    facts: tuple[tuple[str, str], ...]
    warnings: tuple[str, ...]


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


class PlayerCreature(NamedTuple):
    id: str
    caption: str
    card: Card
    sheet: PlayerSheet
    moves: list[MoveRow]


class PlayerTeam(NamedTuple):
    name: str
    money: int
    sheet: PlayerSheet
    party: list[PlayerCreature]
    box: list[PlayerCreature]
    items: list[ItemRow]  # those in the bag, and those for sale


def player_team(system: System, content: Content, trainer_id: str) -> PlayerTeam:
    trainer = content.get(Trainer, trainer_id)
    party, box = (
        [_creature(system, content, trainer, creature) for creature in creatures_of(content, ids)]
        for ids in (trainer.party, trainer.box)
    )
    items = [
        ItemRow(item.id, item.name, item.sentence(content), item.price, held)
        for item in content.all(Item)
        if (held := trainer.bag.get(item.id, 0)) or is_for_sale(item)
    ]
    return PlayerTeam(trainer.name, trainer.money, _sheet(system, content, trainer, trainer), party, box, items)


def lessons_of(system: System, content: Content, creature: Creature) -> list[MoveRow]:
    """The moves that a creature could learn, now or later. They are many, so a page asks for one creature's."""
    return [
        _move(system, content, creature, lesson.move)._replace(when=lesson.when, ready=lesson.ready)
        for lesson in system.builder.all_lessons(content, creature)
    ]


def _creature(system: System, content: Content, trainer: Trainer, creature: Creature) -> PlayerCreature:
    member = member_of(system, content, creature, trainer)
    moves = [_move(system, content, creature, content.get(Move, move)) for move in creature.moves]
    return PlayerCreature(creature.id, member.caption, member.card, _sheet(system, content, trainer, creature), moves)


def _move(system: System, content: Content, creature: Creature, move: Move) -> MoveRow:
    view = system.builder.move_view(content, creature, move)
    return MoveRow(move.id, move.name, move.sentence(content), view.type, view.numbers)


def _sheet(system: System, content: Content, trainer: Trainer, record: Creature | Trainer) -> PlayerSheet:
    sheet, rows = sheet_of(system.builder, content, trainer, record), []
    for row in sheet.rows:
        helps = {each.cost > 0: each.help for each in row.upgrades if each.cost is not None}
        spend, change = "", TeamChange("spend", "" if record is trainer else record.id, row.label)
        with suppress(DicebeastError):
            propose(system.builder, content, trainer.id, change)
            spend = helps[True]
        rows.append(StatRow(row.label, row.cells, bool(helps), spend, helps.get(False, "")))
    return PlayerSheet(sheet.columns, rows, sheet.facts, sheet.warnings)
