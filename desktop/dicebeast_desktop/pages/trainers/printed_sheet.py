"""What a trainer's or a creature's printed sheet looks like. Each is a run of strips as wide as the page."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from dicebeast.battle.view_model import Chip, Look
from dicebeast.between_battles.members import member_of, trainer_caption, type_chips
from dicebeast.content.builder import Facts, SheetView
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.content.records import Creature, Item, Move, Trainer
from dicebeast.content.references import naming_fields, record_named
from dicebeast.effects.terms import with_numbers_to_roll
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.schema import sentence_of, switched_off, types_of
from dicebeast_desktop.pages.trainers.painting import draw_chips, draw_portrait
from dicebeast_desktop.scene.board.painting import LEFT, RIGHT, fitting, pen, rounded, typeface, width_of, write
from dicebeast_desktop.scene.portraits import look_for
from dicebeast_desktop.widgets import theme
from dicebeast_desktop.widgets.theme import LIGHT

# A page is this many units wide, whatever the paper and the printer.
WIDTH, PAD = 820, 14
PORTRAIT, LINE, SMALL = 112, 19, 11.0
_WRAPPED = Qt.TextFlag.TextWordWrap


class Strip(NamedTuple):
    """A part of a sheet that is as wide as the page and is never split across two."""

    height: float
    draw: Callable[[QPainter, QRectF], None]


class PrintJob(NamedTuple):
    """Whose sheets to print: a trainer's and their creatures', or creatures' alone."""

    title: str
    trainer: Trainer | None
    creatures: Sequence[Creature]
    with_trainer: bool = True

    def sheets(self, controller: CampaignController) -> Iterator[list[Strip]]:
        return sheets_of(controller, self)


def sheets_of(controller: CampaignController, job: PrintJob) -> Iterator[list[Strip]]:
    """The strips of each sheet."""
    campaign, builder, trainer = controller.campaign, controller.system.builder, job.trainer
    if trainer and job.with_trainer and controller.system.has("trainers"):
        sheet, caption = builder.trainer_sheet(campaign, trainer), trainer_caption(controller.system, campaign, trainer)
        items = [(campaign.get(Item, item), held) for item, held in trainer.bag.items() if held]
        bag = [_Entry(f"{item.name} ×{held}", "", "", item.sentence(campaign)) for item, held in items]
        types = type_chips(types_of(trainer))
        yield [_head(controller, trainer, look_for(campaign, trainer), caption, types, sheet), *_in_pairs(bag)]
    for creature in job.creatures:
        member = member_of(controller.system, campaign, creature, trainer)
        boxed = controller.say("In the box") if trainer and creature.id in trainer.box else ""
        caption = " · ".join(filter(None, (member.caption, boxed)))
        moves = []
        for move in (campaign.get(Move, move) for move in creature.moves):
            view, rolls = builder.move_view(campaign, creature, move), builder.move_rolls(campaign, creature, move)
            moves.append(_Entry(move.name, view.type, view.numbers, move.brief(campaign), rolls))
        chips = [*member.types, *member.card.chips]
        head = _head(
            controller,
            creature,
            member.card.look,
            caption,
            chips,
            member.sheet._replace(facts=member.sheet.facts + builder.own_rolls(campaign, creature)),
            f"{controller.system.rules.health} {member.card.hp_text}",
        )
        carried = [_Entry(text, "", title, does) for title, text, does in _noted(campaign, creature) if does]
        yield [head, *_in_pairs(moves), *_in_pairs(carried)]
    if job.creatures and (rules := builder.rules_in_short(campaign)):
        yield [_rules_strip(rules)]


def _rules_strip(rules: Facts) -> Strip:
    width = WIDTH - 2 * PAD

    def draw(painter: QPainter, area: QRectF) -> None:
        write(painter, QRectF(area.x(), area.y(), width, 18), "The rules in short", 13, LIGHT.text, True, LEFT)
        _draw_facts(painter, area.adjusted(0, 22, 0, 0), rules)

    return Strip(22 + _facts_height(rules, width), draw)


def _head(
    controller: CampaignController,
    record: Named,
    look: Look | None,
    caption: str,
    chips: list[Chip],
    sheet: SheetView,
    hp: str = "",
) -> Strip:
    """The portrait and name, with the facts under them and the table of numbers beside them."""
    table = min(330, 110 + 85 * len(sheet.columns)) if sheet.rows else 0
    left = PORTRAIT + 16
    width = WIDTH - 2 * PAD - left - table - 18
    only_notes = ((title, text) for title, text, does in _noted(controller.campaign, record) if not does)
    notes = [(f"{name}: {value}", LIGHT.text) for name, value in (*sheet.facts, *only_notes)]
    notes += [(f"Note: {warning}", LIGHT.accent_text) for warning in sheet.warnings]
    above = 30 + 18 * bool(caption) + 26 * bool(chips)
    heights = [_height_of(text, width) + 2 for text, _ in notes]

    def draw(painter: QPainter, area: QRectF) -> None:
        if look:
            draw_portrait(
                painter, QRectF(area.x(), area.y(), PORTRAIT, PORTRAIT), look, controller.campaign.picture, ratio=3
            )
        if hp:
            _draw_hp_box(painter, QRectF(area.x(), area.y() + PORTRAIT + 4, PORTRAIT, 26), hp)
        x, y = area.x() + left, area.y()
        write(
            painter, QRectF(x, y, width, 28), record.name, fitting(record.name, 23, 13, width), LIGHT.text, True, LEFT
        )
        write(painter, QRectF(x, y + 28, width, 18), caption, 12, LIGHT.muted, align=LEFT)
        draw_chips(painter, QRectF(x, y + above - 24, width, 18), chips)
        y += above
        for (text, colour), height in zip(notes, heights, strict=True):
            _draw_wrapped(painter, QRectF(x, y, width, height), text, colour)
            y += height
        if table:
            _draw_table(painter, QRectF(area.right() - table, area.y(), table, LINE), sheet)

    return Strip(max(PORTRAIT + 30 * bool(hp), above + sum(heights), LINE * (len(sheet.rows) + 1)), draw)


def _noted(content: Content, record: Named) -> Iterator[tuple[str, str, str]]:
    """The text that its system adds to the common sheet: each title, text and what that does. Never the GM's notes."""
    common = Creature.model_fields.keys() | Trainer.model_fields.keys()
    kinds = dict(naming_fields(type(record)))
    for key, text in record:
        if key not in common and text and isinstance(text, str):
            acts = key in kinds and not switched_off(content, kinds[key])
            named = record_named(content, kinds[key], text) if acts else None
            does = sentence_of(named, content).removeprefix("Held: ") if named else ""
            yield type(record).model_fields[key].title or "", text, does


def _draw_hp_box(painter: QPainter, box: QRectF, hp: str) -> None:
    """Draws the HP in a box, with room to pencil in what is left."""
    painter.setPen(pen(LIGHT.line, 1))
    rounded(painter, box, LIGHT.raised, 6)
    write(painter, box.adjusted(8, 0, -4, 0), hp, SMALL, LIGHT.text, True, LEFT)


def _draw_table(painter: QPainter, line: QRectF, sheet: SheetView) -> None:
    step = (line.width() - 110) / len(sheet.columns)
    for number, (name, cells) in enumerate([("", sheet.columns), *((row.label, row.cells) for row in sheet.rows)]):
        if number % 2:
            rounded(painter, line, LIGHT.window, 5)
        write(painter, line.adjusted(8, 0, 0, 0), name, 12, LIGHT.text, align=LEFT)
        for place, cell in enumerate(cells):
            counts = bool(number) and place == len(cells) - 1
            box = QRectF(line.x() + 100 + place * step - 8, line.y(), step + 16, LINE)
            write(painter, box, cell, 12 if number else 10, LIGHT.text if counts else LIGHT.muted, counts)
        line.translate(0, LINE)


class _Entry(NamedTuple):
    """A move or an item."""

    name: str
    type: str
    numbers: str
    sentence: str
    rolls: Facts = ()


def _in_pairs(entries: list[_Entry]) -> list[Strip]:
    strips = []
    for pair in zip_longest(entries[::2], entries[1::2]):
        present = [entry._replace(sentence=with_numbers_to_roll(entry.sentence)) for entry in pair if entry]
        width = (WIDTH - 2 * PAD - 8) / 2 - 24
        text = max(_facts_height(entry.rolls, width) + _height_of(entry.sentence, width) for entry in present)
        strips.append(Strip(36 + text, partial(_draw_pair, present)))
    return strips


def _draw_pair(entries: list[_Entry], painter: QPainter, area: QRectF) -> None:
    box = QRectF(area.x(), area.y() + 6, (area.width() - 8) / 2, area.height() - 6)
    for entry in entries:
        tint = theme.tone(entry.type or "neutral")
        tint.setAlphaF(0.2)
        rounded(painter, box, tint, 7)
        line = QRectF(box.x() + 12, box.y() + 5, box.width() - 24, 18)
        name = min(width_of(entry.name, 13, True), line.width() - 180 * bool(entry.type))
        write(painter, QRectF(line.x(), line.y(), name, 18), entry.name, 13, LIGHT.text, True, LEFT)
        draw_chips(painter, line.adjusted(name + 6, 1, 0, -1), type_chips((entry.type,) if entry.type else ()))
        write(painter, line, entry.numbers, SMALL, LIGHT.text, align=RIGHT)
        words = box.adjusted(12, 25, -12, 0)
        _draw_facts(painter, words, entry.rolls)
        words.setTop(words.top() + _facts_height(entry.rolls, words.width()))
        _draw_wrapped(painter, words, entry.sentence, LIGHT.muted)
        box.translate(box.width() + 8, 0)


def _names_width(facts: Facts) -> float:
    return max((width_of(name, SMALL, True) for name, _ in facts), default=0) + 8


def _facts_height(facts: Facts, width: float) -> float:
    return sum(_height_of(words, width - _names_width(facts)) + 2 for _, words in facts)


def _draw_facts(painter: QPainter, area: QRectF, facts: Facts) -> None:
    """Draws the names in a bold column, and their words beside them."""
    words_area = area.adjusted(_names_width(facts), 0, 0, 0)
    for name, words in facts:
        _draw_wrapped(painter, QRectF(area.x(), words_area.y(), area.width(), LINE), name, LIGHT.text, bold=True)
        _draw_wrapped(painter, words_area, words, LIGHT.text)
        words_area.translate(0, _height_of(words, words_area.width()) + 2)


def _height_of(text: str, width: float) -> float:
    return QFontMetricsF(typeface(SMALL, False)).boundingRect(QRectF(0, 0, width - 2, 0), _WRAPPED, text).height()


def _draw_wrapped(painter: QPainter, area: QRectF, text: str, colour: str, bold: bool = False) -> None:
    painter.setFont(typeface(SMALL, bold))
    painter.setPen(QColor(colour))
    painter.drawText(area, _WRAPPED | Qt.TextFlag.TextDontClip, text)
    painter.setPen(Qt.PenStyle.NoPen)
