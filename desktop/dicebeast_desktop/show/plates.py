"""What belongs to each fighter's place: its platform, its name tag, its number and its card."""

from collections.abc import Iterator
from itertools import pairwise

from dicebeast.battle.events import Kind
from dicebeast.battle.state import ACTIVE, NOBODY
from dicebeast.battle.view_model import BattleView, Card
from dicebeast_desktop.show.cards import card_pieces
from dicebeast_desktop.show.colours import faded
from dicebeast_desktop.show.drawing import Drawing, Fill, Group, Radial, Shape, Stroke
from dicebeast_desktop.show.geometry import Box, Matrix, ellipse
from dicebeast_desktop.show.layout import TAG, Layout, Spot
from dicebeast_desktop.show.lettering import fitting, width_of
from dicebeast_desktop.show.pacing import Timeline
from dicebeast_desktop.show.palette import BOARD, INK
from dicebeast_desktop.show.pieces import Piece, held, piece, pill, rounded, words
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.tracks import Ease, Key, Layer, Track

_POSE_WORDS = {"fallen": "Fallen", "hidden": "Hidden", "away": "Out of reach"}
_DEPARTURES = (Kind.FAINT, Kind.LEAVE, Kind.CAUGHT)


def plate_tracks(fighter: int, timeline: Timeline, layout: Layout, staging: Staging) -> Iterator[Track]:
    # They linger while their creature leaves.
    leaving = {
        b.at: b.at + b.length for b in timeline.beats if b.event.kind in _DEPARTURES and b.event.target == fighter
    }
    below: list[tuple[float, list[Piece]]] = []
    above: list[tuple[float, list[Piece]]] = []
    shown = None
    for at, view in timeline.views:
        card, ring = view.cards[fighter], _ring(fighter, view, staging)
        if (card, ring) == shown:
            continue
        shown = card, ring
        if card.place != ACTIVE:
            if below and below[-1][1]:
                below.append((leaving.get(at, at), []))
                above.append((leaving.get(at, at), []))
            elif not below:
                below, above = [(at, [])], [(at, [])]
            continue
        spot = layout.spot_of(card)
        size = spot.figure.w
        disc = Box.around(spot.figure.cx, spot.ground - size * 0.03, size * 0.94, size * 0.23)
        below.append((at, [piece(disc, _platform, ring, bool(staging.key_colour))]))
        above.append(
            (at, [*_labels(card, spot, ring, staging), *(card_pieces(card, spot, ring) if staging.cards else ())])
        )
    yield from held(below, Layer.GROUND)
    yield from held(above, Layer.CARDS)
    for (_, before), (at, after) in pairwise(above):
        yield from _draining(at, fighter, timeline, before, after)


def _ring(fighter: int, view: BattleView, staging: Staging) -> str:
    acting = NOBODY if view.outcome else view.acting if staging.acting is None else staging.acting
    return BOARD.info if fighter in staging.targets else BOARD.accent if fighter == acting else ""


def _draining(at: float, fighter: int, timeline: Timeline, before: list[Piece], after: list[Piece]) -> Iterator[Track]:
    """The HP just lost stays pale on the bar for a moment, and shrinks away. HP gained is uncovered."""
    bar = next((each.box for each in after if each.is_hp_bar), None)
    old, new = (view.cards[fighter] for view in (timeline.view_at(at - 0.001), timeline.view_at(at)))
    if not (bar and before and old.hp != new.hp and at < timeline.length):
        return
    was, now = (bar.w * min(1, card.hp / max(1, card.max_hp)) for card in (old, new))
    strip = Box(min(0, was - now), -bar.h / 2, max(1, abs(was - now)), bar.h)
    drawing = Drawing(strip, tuple(rounded(strip, BOARD.text if was > now else BOARD.line, 3)))
    place = bar.x + now, bar.cy
    keys = Key(at, *place), Key(at + 0.25 * (was > now), *place), Key(at + 0.7, *place, 1, 0, ease=Ease.SMOOTH)
    yield Track((drawing,), keys, Layer.CARDS)


def _labels(card: Card, spot: Spot, ring: str, staging: Staging) -> Iterator[Piece]:
    box = spot.figure
    tags = filter(None, (card.name if spot.name_room else "", _POSE_WORDS.get(card.pose)))
    room = spot.name_room or box.w
    largest, high = (11, TAG) if staging.cards else (19, TAG + 10)  # a board with no cards is a phone's, and small
    for row, text in enumerate(tags):
        size = fitting(text, largest, 9, room - largest - 1)
        width = min(width_of(text, size, True) + size + 5, room)
        tag = Box(box.cx - width / 2, spot.ground + (TAG - high) / 2 - row * high, width, high + 1)
        yield piece(tag, pill, text, size, True, ring if ring == BOARD.accent else "", fighter=card.id)
    if card.id in staging.targets:
        side = min(28, 12 + box.w / 6)
        badge = Box(box.cx - box.w * 0.2 - side, spot.ground - side - 2, side, side)
        yield piece(badge, _badge, staging.targets.index(card.id) + 1, fighter=card.id)


def _platform(box: Box, ring: str, keyed: bool) -> Iterator[Shape]:
    disc = ellipse(0, 0, box.w / 2 - 2, max(1, box.h / 2 - 2))
    if not keyed:
        yield Fill(disc, faded(ring or BOARD.text, 0.16))
        shadow = Fill(ellipse(0, 0, 1), Radial(0, 0, 1, ((0.45, faded(INK, 0.45)), (1, faded(INK, 0)))))
        yield Group((shadow,), Matrix(box.w * 0.41, 0, 0, box.h * 0.4))
    if ring or not keyed:
        yield Stroke(disc, ring or faded(BOARD.text, 0.2), 2.5 if ring else 1.2)


def _badge(box: Box, number: int) -> list[Shape]:
    return [*rounded(box, INK), *rounded(box.grown(-2), BOARD.info), *words(box, str(number), box.h * 0.54, INK, True)]
