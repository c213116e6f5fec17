"""Where everything stands. Each side's cards are in the same rows and columns as its creatures."""

from dataclasses import dataclass, replace
from enum import Enum
from math import ceil, sqrt

from dicebeast.battle.state import ACTIVE, AWAY, HOME
from dicebeast.battle.view_model import BattleView, Card
from dicebeast_desktop.show import body
from dicebeast_desktop.show.chips import chips_width
from dicebeast_desktop.show.geometry import Box
from dicebeast_desktop.show.portraits import BASELINE
from dicebeast_desktop.show.staging import USUAL_TEXT, Staging

HORIZON = 0.5  # of the board's height
MARGIN, GAP = 10, 5
HEADER = 28
METER = 16
FIELD_ROW = 23  # the height of a row of field chips
CHIPS = 23  # the height of a row of chips on a full card
EQUIPMENT = 17  # the height of the row for an ability and an item
TAG = 17  # the height of the name under a creature
_SMALLEST = (880, 470)  # in board units
_LOGO = (72, 56)
_CARDS_TOP = HEADER + MARGIN + 2
_SIDE_SHARE = 0.345  # the share of the width that each side stands in
_SMALLEST_NAMED = 45  # smaller creatures stand closer, without their names
_MOST_LARGER = 1.25  # that one group is drawn than another
_NEVER_SHRUNK_BELOW = 100


class Detail(Enum):
    """How much a card has room for. The value is its greatest height without meters, an ability or more chips."""

    FULL = 108
    COMPACT = 62
    BARE = 34
    BAR = 11


@dataclass(frozen=True)
class Spot:
    """Where one fighter's card and creature are drawn."""

    card: Box
    detail: Detail
    figure: Box
    name_room: float  # the width for its name beneath it; 0 when it stands alone, or in a throng

    @property
    def ground(self) -> float:
        return self.figure.y + self.figure.h * BASELINE


@dataclass(frozen=True)
class Layout:
    """Where everything on the board goes, at one size of the widget."""

    scale: float  # pixels to a board unit
    dice_scale: float  # the same for a few dice, whose lettering stays full-sized on a small board at a desk
    board: Box
    spots: tuple[tuple[Spot, ...], ...]  # by side and slot
    side_chips: tuple[Box, ...]  # by side
    field_chips: Box
    dice_area: Box
    large_dice_area: Box  # for a step with many rolls
    dice_aside: Box  # where they wait while a move is shown
    result: Box
    final_dice_area: Box  # what the result leaves free
    caption: Box
    logo: Box

    def spot_of(self, card: Card) -> Spot:
        """Where a fighter stands, or last stood."""
        spots = self.spots[card.side]
        return spots[max(0, min(card.slot, len(spots) - 1))]


def lay_out(views: tuple[BattleView, ...], staging: Staging) -> Layout:
    """Lays the board out with room for everything in any of the views, so that nothing shifts during a step."""
    (width, height), audience, text_size = staging.size, staging.audience, staging.text_size
    fit = max(0.05, min(width / _SMALLEST[0], height / _SMALLEST[1]))
    # At a desk, a larger window should give the scene more room, not only larger text, unless that is asked for.
    scale = fit if audience else min(fit, fit**0.65 * max(1, text_size / USUAL_TEXT))
    board = Box(0, 0, max(width / scale, _SMALLEST[0]), max(height / scale, _SMALLEST[1]))
    tall = 36 if staging.cards else 0
    logo = Box(board.w - MARGIN - _LOGO[0], board.h - MARGIN - _LOGO[1], *_LOGO)
    inset = MARGIN + (logo.w + GAP if staging.logo else 0)
    caption = Box(inset, board.h - MARGIN - tall, board.w - 2 * inset, tall)
    counts = [max(_places(view, side) for view in views) for side in (HOME, AWAY)]
    top = _CARDS_TOP + FIELD_ROW * any(chips for view in views for chips in view.side_effects)
    grids = [_cards(board, side, counts, views, top) for side in (HOME, AWAY)]
    if not staging.cards:
        grids = [([Box(side * board.w, MARGIN, 0, 0)] * counts[side], Detail.BAR) for side in (HOME, AWAY)]
    side_chips = tuple(
        Box(cards[0].x, _CARDS_TOP, max(card.right for card in cards) - cards[0].x, FIELD_ROW - 4) for cards, _ in grids
    )
    spots = []
    for side, (cards, detail) in enumerate(grids):
        floor = logo.y if staging.logo and side == AWAY and len(cards) > 1 else caption.y  # clear of their names
        figures, name_room = _figures(board, side, len(cards), cards[-1].bottom, floor)
        spots.append(tuple(Spot(card, detail, figure, name_room) for card, figure in zip(cards, figures, strict=True)))
    spots = [_in_proportion(spots[side], spots[1 - side]) for side in (HOME, AWAY)]
    below_cards = max(cards[-1].bottom for cards, _ in grids) + GAP
    middle = board.w * (1 - 2 * _SIDE_SHARE)
    between_cards = grids[AWAY][0][0].x - max(card.right for card in grids[HOME][0]) - 2 * GAP
    if between_cards > 220:
        field_chips = Box(board.cx - between_cards / 2, _CARDS_TOP + 2, between_cards, 4 * FIELD_ROW)
        wide = min(320, between_cards - GAP)
        dice_aside = Box(board.cx - wide / 2, _CARDS_TOP, wide, board.h * 0.32 - _CARDS_TOP)
        result = Box(board.cx - wide / 2, _CARDS_TOP, wide, Detail.FULL.value)
    else:
        field_chips = Box(board.w * 0.15, below_cards, board.w * 0.7, FIELD_ROW)
        result = dice_aside = Box(board.cx - middle / 2, below_cards, middle, 88)

    def area_below(top: float, wider: float = 0) -> Box:
        return Box(board.cx - (middle + wider) / 2, top, middle + wider, caption.y - GAP - top)

    ceiling = max(below_cards, field_chips.bottom if any(view.field for view in views) else 0)
    dice_area, large_dice_area = area_below(max(ceiling, board.h * (HORIZON - 0.04))), area_below(ceiling, wider=16)
    final_dice_area = area_below(max(ceiling, result.bottom + GAP), wider=16)
    dice_scale = scale * 1.4 if not staging.cards else scale if audience else max(1, scale)
    return Layout(
        scale,
        dice_scale,
        board,
        tuple(spots),
        side_chips,
        field_chips,
        dice_area,
        large_dice_area,
        dice_aside,
        result,
        final_dice_area,
        caption,
        logo,
    )


def _in_proportion(spots: tuple[Spot, ...], others: tuple[Spot, ...]) -> tuple[Spot, ...]:
    """A group, shrunk if it would dwarf a larger one that has less room. A loner keeps its size, as a boss should."""
    size = max(_NEVER_SHRUNK_BELOW, others[0].figure.w * _MOST_LARGER)
    if len(spots) == 1 or spots[0].figure.w <= size:
        return spots
    return tuple(
        replace(spot, figure=Box(spot.figure.cx - size / 2, spot.ground - size * BASELINE, size, size))
        for spot in spots
    )


def _places(view: BattleView, side: int) -> int:
    cards = [card for card in view.cards if card.side == side]
    return max(1, min(view.places[side], len(cards)), *(card.slot + 1 for card in cards if card.place == ACTIVE))


def _grid(count: int) -> tuple[int, int]:
    rows = 1 if count <= 3 else 2 if count <= 6 else 3 if count <= 12 else max(4, round(sqrt(count * 0.7)))
    return rows, ceil(count / rows)


def _detail(count: int) -> Detail:
    return Detail.FULL if count <= 3 else Detail.COMPACT if count <= 6 else Detail.BARE if count <= 16 else Detail.BAR


def _cards(
    board: Box, side: int, counts: list[int], views: tuple[BattleView, ...], top: float
) -> tuple[list[Box], Detail]:
    count = counts[side]
    columns, detail = _grid(count)[1], _detail(count)
    if count > 1 and _detail(max(counts)) is Detail.COMPACT:  # two parties have cards alike, but a loner keeps its own
        detail = Detail.COMPACT
    pitch = min(315, (board.w / 2 - MARGIN - GAP) / columns)
    cards = [card for view in views for card in view.cards]
    meters = max((len(card.meters) for card in cards), default=0)
    height = detail.value
    if detail is Detail.FULL:
        overflowing = any(_chips_overflow(card, pitch - GAP) for card in cards if card.side == side)
        height += METER * meters + CHIPS * overflowing
    elif detail is Detail.COMPACT and meters:
        height += METER
    if detail in (Detail.FULL, Detail.COMPACT) and any(card.ability or card.item for card in cards):
        height += EQUIPMENT
    left = MARGIN if side == HOME else board.w - MARGIN - pitch * columns + GAP
    places = (divmod(slot, columns) for slot in range(count))
    boxes = [Box(left + column * pitch, top + row * (height + 3), pitch - GAP, height) for row, column in places]
    return boxes, detail


def _chips_overflow(card: Card, width: float) -> bool:
    room = width - 2 * MARGIN - (body.WIDTH + GAP if card.body else 0)
    return card.place == ACTIVE and len(card.chips) > 1 and chips_width(card.chips, CHIPS - 3) > room


def _figures(board: Box, side: int, count: int, ceiling: float, floor: float) -> tuple[list[Box], float]:
    """Where a side's creatures stand, and the width for each one's name."""
    width = board.w * _SIDE_SHARE - MARGIN - GAP
    area = Box(MARGIN if side == HOME else board.w - MARGIN - width, ceiling, width, floor - ceiling)
    if count > 1:
        return _crowd(board, side, count, area._replace(h=area.h - TAG - 2))
    size = min(area.w, area.h - 8) * (1 if side == HOME else 0.92)
    feet = min(floor - size * 0.09, board.h * (0.84 if side == HOME else 0.78))
    return [Box(area.cx - size / 2, max(feet - size * BASELINE, ceiling), size, size)], 0


def _crowd(board: Box, side: int, count: int, area: Box) -> tuple[list[Box], float]:
    """Places several creatures: two or three in a zigzag with the outermost in front, and more in ranks."""
    rows, columns = _grid(count)
    if rows == 1:
        ranks, across = 2, 1.8 if count == 2 else 2.3
        places = [(1 - (slot if side == HOME else count - 1 - slot) % 2, slot / (count - 1)) for slot in range(count)]
    else:
        ranks, across = rows, columns + 0.15
        cells = (divmod(slot, columns) for slot in range(count))
        places = [(row, (column + 0.15 * ((row + side + 1) % 2)) / (across - 1)) for row, column in cells]
    deepest = (area.bottom - board.h * (HORIZON + 0.2 / ranks)) / (ranks - 1)  # from one rank to the next
    if count == 2:  # side by side, so neither can hide the other
        size = min(area.w / across, area.h / 1.3)
        step = min(deepest, size * 0.6, area.h - size)
    else:
        tag = TAG - 5  # a name may cover the tips of the ears in front of it
        size = min(area.w / across, (deepest - tag) / BASELINE, (area.h - tag * (ranks - 1)) / ranks / BASELINE)
        step = min(deepest, size * BASELINE + TAG + 2, (area.h - size * BASELINE) / (ranks - 1))
    name_room = area.w / across if size >= _SMALLEST_NAMED else 0
    if not name_room:
        size = step = min(area.w / across, area.h / ranks, deepest)
    front = area.bottom - size * BASELINE
    corners = ((area.x + (area.w - size) * along, front - (ranks - 1 - rank) * step) for rank, along in places)
    return [Box(x, y, size, size) for x, y in corners], name_room
