"""Writes a step's script: puts the whole board together, from the backdrop to the banners."""

from collections.abc import Iterator
from math import cos, pi, sin

from dicebeast.battle.events import Kind
from dicebeast.battle.state import ACTIVE, NOBODY
from dicebeast_desktop.show.backdrops import backdrop
from dicebeast_desktop.show.ball import throw_ball
from dicebeast_desktop.show.chat_menu import menu_pieces
from dicebeast_desktop.show.effects import Effects, scatter
from dicebeast_desktop.show.elements import plain
from dicebeast_desktop.show.field import field_tracks
from dicebeast_desktop.show.figures import Figure
from dicebeast_desktop.show.geometry import Box
from dicebeast_desktop.show.header import header
from dicebeast_desktop.show.layout import Layout, lay_out
from dicebeast_desktop.show.look import in_font, logo_tracks
from dicebeast_desktop.show.making_way import dice_on_board
from dicebeast_desktop.show.moves.choreographies import perform
from dicebeast_desktop.show.pacing import Beat, Timeline
from dicebeast_desktop.show.palette import INK, tone
from dicebeast_desktop.show.pieces import held
from dicebeast_desktop.show.plates import plate_tracks
from dicebeast_desktop.show.reactions import react
from dicebeast_desktop.show.script import Cue, Script
from dicebeast_desktop.show.sounds import CRY
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.tracks import Ease, Key, Layer, Track, pose_at
from dicebeast_desktop.show.words import banners, captions, floating_texts, subject_of

_OVERHANG = 6  # of the backdrop on each side, which a shake uncovers
_JOLT = 0.05  # seconds from one side of a shake to the other


def layout_of(timeline: Timeline, staging: Staging) -> Layout:
    return lay_out((timeline.opening, timeline.after), staging)


def write_script(timeline: Timeline, staging: Staging) -> Script:
    """The script holds nothing but what is in the timeline, so it keeps whatever secrets that has kept."""
    layout, fx, views = layout_of(timeline, staging), Effects(staging), timeline.views
    seen = {card.id for _, view in views for card in view.cards if card.place == ACTIVE}
    figures = {fighter: Figure(fighter, timeline, layout, staging) for fighter in sorted(seen)}
    _act_out(timeline, figures, layout.board, fx, staging)
    by_depth = sorted(figures.values(), key=lambda figure: (figure.in_front, figure.spot(0).ground))
    tracks = [
        *_backdrop(timeline, layout.board, fx, staging),
        *field_tracks(timeline, layout, staging),
        *(track for fighter in figures for track in plate_tracks(fighter, timeline, layout, staging)),
        *(track for figure in by_depth for track in figure.tracks()),
        *fx.tracks,
        *dice_on_board(timeline, layout, staging),
        *floating_texts(timeline, layout, staging),
        *banners(timeline, layout, staging),
    ]
    if staging.cards:
        tracks += held([(at, header(view, layout, staging)) for at, view in views], Layer.CARDS)
        tracks += _foot(timeline, layout, staging)
    tracks += logo_tracks(layout.logo, staging)
    cues = tuple(Cue(beat.at, beat.view, beat.caption) for beat in timeline.beats)
    tracks.sort(key=lambda track: track.layer)
    script = Script(layout.board.w, layout.board.h, timeline.length, tuple(tracks), cues, tuple(sorted(fx.sounds)))
    return in_font(script, staging.font)


def _foot(timeline: Timeline, layout: Layout, staging: Staging) -> list[Track]:
    if not staging.menu:
        return captions(timeline, layout, staging.audience)
    return held([(0, menu_pieces(staging.menu, layout.caption))], Layer.WORDS)


def _act_out(timeline: Timeline, figures: dict[int, Figure], board: Box, fx: Effects, staging: Staging) -> None:
    for index, beat in enumerate(timeline.beats):
        event, strike = beat.event, beat.strike
        if strike and strike.target in figures:
            perform(strike, beat.at, figures, fx, staging.reduced_motion)
        figure = figures.get(event.actor if event.kind is Kind.ACT else subject_of(event))
        if figure and event.kind is Kind.THROW:
            throw_ball(beat, timeline.beats[index + 1 :], figure, board, fx, staging.reduced_motion)
        elif figure:
            react(beat, figure, fx)
        if figure and event.kind in (Kind.NOTE, Kind.OVERRULE, Kind.SPECTACULAR, Kind.ACT) and figure.is_shown:
            figure.settle(beat.at, 0.3)
        if cry := _cry(beat):
            fx.sound(beat.at, CRY + cry)
        if event.kind is Kind.END:
            _celebrate(timeline, beat.at, board, fx)
    for handful in timeline.handfuls:
        if handful.thrown >= 0:
            fx.sound(handful.thrown, "dice")
    for figure in figures.values():
        figure.settle(timeline.length, 0)


def _cry(beat: Beat) -> str:
    """A creature cries as it comes in, as it faints, and when it acts in the first round."""
    event = beat.event
    first_act = event.kind is Kind.ACT and beat.view.round == 1
    fighter = event.actor if first_act else subject_of(event) if event.kind in (Kind.ENTER, Kind.FAINT) else NOBODY
    return beat.view.cards[fighter].cry if fighter != NOBODY else ""


def _celebrate(timeline: Timeline, at: float, board: Box, fx: Effects) -> None:
    """Creatures with types only faint. Where others have fallen they may be dead, and there is no confetti."""
    view = timeline.after
    if not view.outcome or view.outcome.winner == NOBODY or any(not (card.able or card.types) for card in view.cards):
        fx.sound(at, "end")
        return
    fx.sound(at, "victory")
    for index, (place, far, _) in enumerate(scatter(30)):
        angle, speed = pi * (1 + place), 0.65 + 0.35 * far
        confetti = plain(("sparkle", "gem")[index % 2], tone(("gm", "electric", "fairy", "good", "grass")[index % 5]))
        end = board.cx + cos(angle) * speed * board.w * 0.46, board.cy + (0.5 + sin(angle) * speed) * board.h * 0.4
        fx.mote(confetti._replace(bearing="spinning"), 1, (at, at + 1.2), (board.cx, board.cy), end, arc=110 * speed)


def _backdrop(timeline: Timeline, board: Box, fx: Effects, staging: Staging) -> Iterator[Track]:
    if staging.key_colour or not staging.backdrop:
        return
    whole = board.grown(_OVERHANG)
    drawing = backdrop(timeline.after.backdrop, round(whole.w / whole.h + 0.005, 2), staging.backdrop_picture)
    rest = Key(0, whole.x, whole.y, colour=INK)
    tints = [rest]
    for start, end in fx.dimmed:
        tints += [
            rest._replace(at=at, tint=tint)
            for at, tint in ((start, 0), (start + 0.15, 0.4), (end - 0.15, 0.4), (end, 0))
        ]
    shifts: dict[float, float] = {}
    for start, seconds, reach in fx.shakes:
        count = round(seconds / _JOLT)
        shifts |= {start + n * _JOLT: (-1) ** n * reach * (1 - n / count) for n in range(count + 1)}
    dimming, keys, shift = Track((drawing,), tuple(tints), stays=True), list[Key](), 0.0
    for at in sorted({*shifts, *(key.at for key in tints)}):
        shift, tint = shifts.get(at, shift), (pose_at(dimming, at) or rest).tint
        steady = not keys or tint == keys[-1].tint
        keys.append(
            rest._replace(
                at=at, x=rest.x + shift, y=rest.y + shift / 2, tint=tint, ease=Ease.JUMP if steady else Ease.LINEAR
            )
        )
    yield Track((drawing,), tuple(keys), Layer.BACKDROP, whole.h / drawing.box.h, stays=True)
