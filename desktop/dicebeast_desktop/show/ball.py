"""A thrown ball: it flies, hangs while the throw is rolled, swallows its target, wobbles, and holds or bursts."""

from collections.abc import Sequence

from dicebeast.battle.events import Kind
from dicebeast_desktop.show.colours import darker
from dicebeast_desktop.show.dice.motion import ROLL_SECONDS
from dicebeast_desktop.show.drawing import Drawing, Fill, Radial, Stroke
from dicebeast_desktop.show.effects import Effects
from dicebeast_desktop.show.figures import Figure
from dicebeast_desktop.show.geometry import Box, Matrix, ellipse, polygon
from dicebeast_desktop.show.pacing import WOBBLE, Beat
from dicebeast_desktop.show.palette import BOARD, INK
from dicebeast_desktop.show.pieces import STAR
from dicebeast_desktop.show.tracks import Ease, Key, Track

_SWALLOW, _ROCK = 0.35, 0.55
_ORB, _STAR = ellipse(0, 0, 10), polygon(*STAR).mapped(Matrix(0.75, 0, 0, 0.75))
_SHINE = Radial(-4, -5, 16, ((0, BOARD.text), (0.35, BOARD.info), (1, darker(BOARD.info, 0.6))))
BALL = Drawing(
    Box(-11, -11, 22, 22),
    (Fill(_ORB, _SHINE), Stroke(_ORB, INK, 1.2), Fill(_STAR, BOARD.accent), Stroke(_STAR, INK, 0.8)),
)


def throw_ball(throw: Beat, later: Sequence[Beat], target: Figure, board: Box, fx: Effects, still: bool) -> None:
    result = next((beat for beat in later if beat.event.kind in (Kind.MISS, Kind.BREAK_FREE, Kind.CAUGHT)), None)
    if not result:
        return
    size, onward = max(26, target.box(throw.at).w * 0.22), -target.way
    x, y = hanging = target.point(throw.at, 0.42, 0.69)
    over = result.at + result.length
    keys = [
        Key(throw.at, board.cx - onward * board.w / 2, y + 160, turn=-720 * onward),
        Key(throw.at + throw.length, x, y, ease=Ease.OUT, arc=130),
    ]
    fx.sound(throw.at, "throw")
    if result.event.kind is Kind.MISS:
        keys += [Key(result.at, x, y), Key(over, x + onward * 220, y + 170, 0, turn=500 * onward, arc=70)]
    else:
        landings = sorted({beat.at for beat in later if beat.event.roll and beat.at <= result.at})
        closes = max(keys[-1].at, landings[1] - ROLL_SECONDS if len(landings) > 1 else result.at - WOBBLE)
        target.begin(closes).to(closes + _SWALLOW, Ease.IN, place=hanging, scale=0.05, opacity=0, tint=1)
        x, ground = target.point(throw.at, up=0)
        y, at = ground - size * 0.55, closes + _SWALLOW + 0.2
        keys += [Key(closes + _SWALLOW, *hanging), Key(at, x, y, ease=Ease.IN)]
        while at + _ROCK < result.at:
            fx.sound(at, "wobble")
            for share, side in ((0.2, -1), (0.5, 1), (0.7, 0), (1, 0)):
                keys.append(Key(at + _ROCK * share, x + side * size * 0.2, y, turn=side * 28, ease=Ease.SMOOTH))
            at += _ROCK
        keys.append(Key(result.at, x, y))
        burst = Key(result.at + 0.2, x, y, 0, 2, 2)
        keys += [Key(over - 0.25, x, y), Key(over, x, y, 0)] if result.event.kind is Kind.CAUGHT else [burst]
    if still:
        keys = [Key(key.at, *hanging, key.opacity) for key in keys]
    fx.tracks.append(Track((BALL,), tuple(keys), size=size / 22))
