"""The top line of the board: each side's name, bench and effects, the round, the initiative strip and the field."""

from collections.abc import Iterable, Iterator

from dicebeast.battle.state import ACTIVE, AWAY, CAUGHT, GONE, HOME
from dicebeast.battle.view_model import BattleView, Card, Chip, Look
from dicebeast_desktop.show.ball import BALL
from dicebeast_desktop.show.chips import chip_row
from dicebeast_desktop.show.colours import lighter
from dicebeast_desktop.show.drawing import Fill, Group, Shape, Stroke
from dicebeast_desktop.show.geometry import Box, Matrix, ellipse
from dicebeast_desktop.show.layout import FIELD_ROW, HEADER, MARGIN, Layout
from dicebeast_desktop.show.lettering import width_of
from dicebeast_desktop.show.palette import BOARD
from dicebeast_desktop.show.pieces import Piece, cross, panel, piece, pill, rounded, words
from dicebeast_desktop.show.portraits import BASELINE, drawn_portrait, portrait
from dicebeast_desktop.show.staging import Staging

_TOP = MARGIN - 3
_PIP = 14
_MOST_PIPS = 8


def header(view: BattleView, layout: Layout, staging: Staging) -> tuple[Piece, ...]:
    board = layout.board
    middle = list(_strip(view, board, staging))
    room = min(each.box.x for each in middle) - MARGIN - 6
    teams = [each for side in (HOME, AWAY) for each in _team(view, side, board, room, staging.side_colours[side])]
    if view.outcome:
        return *teams, *middle
    effects = [each for side in (HOME, AWAY) for each in _side_chips(view, side, layout.side_chips[side])]
    return *teams, *middle, *effects, *_field_chips(view.field, layout.field_chips)


def _side_chips(view: BattleView, side: int, row: Box) -> Iterator[Piece]:
    """A side's screens and hazards, under its name."""
    chips = chip_row(view.side_effects[side], row)
    shift = row.right - chips[-1].box.right if chips and side == AWAY else 0
    return _outlined(chip._replace(box=chip.box.moved(shift, 0)) for chip in chips)


def _outlined(chips: Iterable[Piece]) -> Iterator[Piece]:
    """A pale chip would be lost against a pale sky."""
    for chip in chips:
        yield piece(chip.box.grown(1.2), rounded, BOARD.window)
        yield chip


def _field_chips(chips: tuple[Chip, ...], room: Box) -> Iterator[Piece]:
    """The field's chips: one to a row while there are rows to spare, and the rest in the last row."""
    last = round(room.h / FIELD_ROW) - 1
    for index, row in enumerate([*((chip,) for chip in chips[:last]), chips[last:]]):
        box = Box(room.x, room.y + index * FIELD_ROW, room.w, FIELD_ROW - 4)
        yield from _outlined(chip_row(row, box, centred=True))


def _team(view: BattleView, side: int, board: Box, room: float, colour: str) -> Iterator[Piece]:
    cards = [card for card in view.cards if card.side == side and card.place != GONE]
    tally = f"{sum(card.able for card in cards)} of {len(cards)}" if len(cards) > _MOST_PIPS else ""
    bench = width_of(tally, 12) if tally else _PIP * len(cards)
    width = min(room, width_of(view.sides[side], 13, True) + bench + 32)

    def at(start: float, wide: float, high: float = HEADER) -> Box:
        """A box in the header, with `start` measured from this side's edge of the board."""
        x = MARGIN + start if side == HOME else board.w - MARGIN - start - wide
        return Box(x, _TOP + (HEADER - high) / 2, wide, high)

    yield piece(at(0, width), panel, tip=view.sides[side])
    colour = lighter(colour, 0.3)
    yield piece(
        at(12, width - bench - 30), words, view.sides[side], 13, colour, True, "left" if side == HOME else "right"
    )
    pips = at(width - bench - 11, bench, _PIP)
    if tally:
        yield piece(pips, words, tally, 12, tip=f"{tally} can still fight")
        return
    for index, card in enumerate(cards):
        state = _standing(card)
        box = Box(pips.x + index * _PIP, pips.y, _PIP, _PIP)
        yield piece(box, _bench_mark, state, tip=f"{card.name}: {state}")


def _standing(card: Card) -> str:
    if card.place == CAUGHT:
        return "caught"
    return "out of the fight" if not card.able else "on the field" if card.place == ACTIVE else "ready"


def _bench_mark(box: Box, state: str) -> list[Shape]:
    if state == "caught":
        return [Group(BALL.shapes, Matrix(box.w / BALL.box.w, 0, 0, box.w / BALL.box.w))]
    if state == "out of the fight":
        return cross(box.grown(-4), BOARD.bad, 2)
    return rounded(box.grown(-1.5), BOARD.text) if state == "on the field" else rounded(box.grown(-3), BOARD.muted)


def _strip(view: BattleView, board: Box, staging: Staging) -> Iterator[Piece]:
    """The initiative strip: the round, then the fighters in order. Those who act together share a capsule."""
    title = f"Round {view.round}"
    heading = width_of(title, 13, True) + 24
    groups = [group for group in view.order if group]
    faces = sum(map(len, groups))
    gap = min(4, 60 / max(1, len(groups)))
    pitch = min(HEADER, (board.w * 0.54 - heading - gap * len(groups)) / max(1, faces))
    x = board.cx - (heading + pitch * faces + gap * len(groups)) / 2
    yield piece(Box(x, _TOP, heading, HEADER), pill, title, 13, True)
    x += heading
    for place, group in enumerate(groups, 1):
        x += gap
        names = ", ".join(view.cards[fighter].name for fighter in group)
        tip = f"{place}. {names}" + (" act together" if len(group) > 1 else "")
        if len(group) > 1:
            yield piece(
                Box.around(x + pitch * len(group) / 2, _TOP + HEADER / 2, pitch * len(group) + 3, pitch + 3),
                rounded,
                BOARD.text,
            )
        for fighter in group:
            card = view.cards[fighter]
            acting = fighter == (view.acting if staging.acting is None else staging.acting)
            box = Box.around(x + pitch / 2, _TOP + HEADER / 2, pitch, pitch).grown(3 if acting else 0)
            ring = BOARD.accent if acting else staging.side_colours[card.side]
            pictured = bool(card.look.picture) and card.look.picture not in staging.missing_pictures
            yield piece(box, _face, card.look, pictured, ring, tip=tip)._replace(opacity=1 if card.able else 0.4)
            x += pitch


def _face(box: Box, look: Look, pictured: bool, ring: str) -> list[Shape]:
    disc, drawing = ellipse(0, 0, box.w / 2 - 1.2), portrait(look) if pictured else drawn_portrait(look, thumbnail=True)
    figure = Group(drawing.shapes, Matrix(box.w / 100, 0, 0, box.w / 100, 0, box.y + box.h * BASELINE))
    return [Fill(disc, BOARD.raised), Group((figure,), clip=disc), Stroke(disc, ring, 2.2)]
