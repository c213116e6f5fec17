"""Words across the board: the caption, the numbers that float over a creature, a new round, and the result."""

from collections.abc import Iterator

from dicebeast.battle.events import Event, Kind
from dicebeast.battle.state import NOBODY
from dicebeast.battle.view_model import BattleView
from dicebeast.words import counted
from dicebeast_desktop.show.colours import faded
from dicebeast_desktop.show.drawing import Fill, Linear, Shape
from dicebeast_desktop.show.geometry import Box, rectangle
from dicebeast_desktop.show.layout import Layout
from dicebeast_desktop.show.lettering import fitting, width_of
from dicebeast_desktop.show.pacing import Beat, Timeline
from dicebeast_desktop.show.palette import BOARD, tone
from dicebeast_desktop.show.pieces import Piece, held, outlined_words, panel, piece, pill, words
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.tracks import Ease, Key, Layer, Track

_HOW = {
    "capture": "By capture",
    "flight": "The other side fled",
    "concession": "The other side conceded",
    "stalemate": "Stalemate",
    "ruling": "By the GM's ruling",
}


def subject_of(event: Event) -> int:
    return event.actor if event.target == NOBODY else event.target


def captions(timeline: Timeline, layout: Layout, audience: bool) -> list[Track]:
    said = {0.0: timeline.caption, **{beat.at: beat.caption for beat in timeline.beats if beat.caption}}
    return held([(at, [_caption(text, layout.caption, audience)]) for at, text in said.items() if text], Layer.WORDS)


def _caption(text: str, room: Box, audience: bool) -> Piece:
    size = fitting(text, 21 if audience else 17, 13, room.w - 44, audience)
    width = min(room.w, max(200, width_of(text, size, audience) + 44))
    tip = text if width == room.w else ""
    return piece(Box.around(room.cx, room.cy, width, room.h), pill, text, size, audience, tip=tip)


def floating_texts(timeline: Timeline, layout: Layout, staging: Staging) -> Iterator[Track]:
    """The words and numbers over the creatures. Those about one creature at one time stand one under another."""
    board, taken = layout.board, dict[int, tuple[float, float]]()  # until when, and down to where
    for beat in timeline.beats:
        subject = subject_of(beat.event)
        text, size, colour = floating_words(beat.event, beat.caption)
        if not text or subject == NOBODY:
            continue
        figure = layout.spot_of(beat.view.cards[subject]).figure
        size = round(size * min(1.15, 0.65 + figure.w / 600) * (1 if staging.cards else 1.5))
        width, end = min(width_of(text, size, True) + size, board.w / 2), beat.at + beat.length
        until, floor = taken.get(subject, (0, 0))
        top = floor if beat.at < until - 0.25 else figure.y + figure.h * 0.12 - size / 2
        taken[subject] = end, top + size * 1.05
        x, y = min(max(figure.cx, width / 2 + 4), board.w - width / 2 - 4), top + size / 2
        rise, small = (0, 1) if staging.reduced_motion else (14, 0.3)
        keys = Key(beat.at, x, y, 1, small, small), Key(beat.at + 0.18, x, y - rise / 2, ease=Ease.POP)
        floating = piece(Box.around(x, y, width, size * 1.4), outlined_words, text, size, colour)
        yield floating.track(Layer.WORDS, *keys, Key(end - 0.14, x, y - rise), Key(end, x, y - rise, 0))


def floating_words(event: Event, caption: str) -> tuple[str, int, str]:
    """The text that floats up for an event, with its size and colour; empty if it has none."""
    match event.kind:
        case Kind.HURT if event.amount:
            return f"−{event.amount}", 46, BOARD.text
        case Kind.HEAL if event.amount:
            return f"+{event.amount}", 42, BOARD.good
        case Kind.MISS:
            return event.what or "Miss", 28, BOARD.text
        case Kind.FLOURISH:
            return caption, 21, BOARD.accent
        case Kind.BUFF:
            return event.what, 22, tone("good" if event.amount > 0 else "bad")
        case Kind.BREAK_FREE:
            return "Broke free!", 28, BOARD.text
        case Kind.CAUGHT:
            return "Caught!", 36, BOARD.accent
    return "", 0, ""


def banners(timeline: Timeline, layout: Layout, staging: Staging) -> Iterator[Track]:
    for beat in timeline.beats:
        if beat.event.kind in (Kind.ROUND, Kind.SPECTACULAR):
            yield from _banner(beat, layout, staging)
    if timeline.after.outcome:
        result = piece(layout.result, _result, *verdict(timeline.after))
        at = next(at for at, view in timeline.views if view.outcome)
        small = 1 if staging.reduced_motion else 0.2
        keys = result.key(at, 0)._replace(scale_x=small, scale_y=small), result.key(at + 0.4)._replace(ease=Ease.POP)
        yield result.track(
            Layer.WORDS,
            *(keys if at < timeline.length and not timeline.opening.outcome else [result.key(at)]),
            stays=True,
        )


def _banner(beat: Beat, layout: Layout, staging: Staging) -> Iterator[Track]:
    board, grand = layout.board, beat.event.kind is Kind.SPECTACULAR
    text, colour = beat.caption or f"Round {beat.event.amount}", BOARD.accent if grand else BOARD.text
    y, end = layout.dice_area.y - 22, beat.at + beat.length
    times = (beat.at, 0), (beat.at + 0.18, 1), (end - 0.18, 1), (end, 0)
    if not staging.key_colour:
        ribbon = piece(Box.around(board.cx, y, board.w * 0.7, 62), _ribbon, colour)
        yield ribbon.track(Layer.WORDS, *(ribbon.key(*each) for each in times))
    size = fitting(text, 40 if grand else 34, 18, board.w * 0.55)
    box = Box.around(board.cx, y, min(board.w * 0.8, width_of(text, size, True) + size), 56)
    slides = (0, 0, 0, 0) if staging.reduced_motion else (-90, 0, 0, 90)
    keys = (
        Key(at, board.cx + slide, y, seen, ease=Ease.SMOOTH) for (at, seen), slide in zip(times, slides, strict=True)
    )
    yield piece(box, outlined_words, text, size, colour).track(Layer.WORDS, *keys)


def verdict(view: BattleView) -> tuple[str, str, str]:
    """A finished battle's heading, its winner, and how it ended."""
    assert view.outcome
    winner, how = view.outcome
    ending = " · ".join(
        filter(None, (view.felled if how == "knockout" else _HOW.get(how), counted(view.round, "round")))
    )
    return ("Battle over", "A draw", ending) if winner == NOBODY else ("Victory", view.sides[winner], ending)


def _ribbon(box: Box, edge: str) -> Iterator[Shape]:
    for part, colour in ((box, BOARD.window), (box._replace(h=2), edge), (box._replace(y=box.bottom - 2, h=2), edge)):
        stops = tuple((at, faded(colour, opacity)) for at, opacity in ((0, 0), (0.25, 0.85), (0.75, 0.85), (1, 0)))
        yield Fill(rectangle(part), Linear(box.x, 0, box.right, 0, stops))


def _result(box: Box, heading: str, winner: str, how: str) -> Iterator[Shape]:
    yield from panel(box, 16, BOARD.accent)
    inner = Box.around(0, 0, box.w - 24, box.h - 16)
    top, bottom = inner._replace(h=inner.h * 0.28), inner._replace(y=inner.bottom - inner.h * 0.26, h=inner.h * 0.26)
    yield from words(top, f"★  {heading.upper()}  ★", 15, BOARD.accent, True)
    yield from words(inner, winner, fitting(winner, round(inner.h / 3), 14, inner.w), BOARD.text, True)
    yield from words(bottom, how, fitting(how, 13, 10, inner.w, False), BOARD.muted)
