"""Choreographies in which the attacker goes to its target: bodies, teeth, claws and weapons."""

from math import cos, radians, sin

from dicebeast_desktop.show.drawing import Drawing
from dicebeast_desktop.show.effects import scatter
from dicebeast_desktop.show.elements import DUST
from dicebeast_desktop.show.moves import props, weapons
from dicebeast_desktop.show.moves.shot import PAUSE, Shot
from dicebeast_desktop.show.tracks import Ease, Key, Layer


def charge(s: Shot) -> None:
    t, behind = s.at, s.attacker.point(s.at, -0.1)
    s.close_in(42)
    s.dust(t - 0.34, s.home)
    s.fx.fly(
        props.streaks(s.element),
        s.unit * 1.1,
        (t - 0.3, t),
        behind,
        s.near(-55),
        ease=Ease.IN,
        shape=(s.way, 1),
        scale=(0.3, 1),
        opacity=(0, 3),
    )
    s.fx.fly(props.streaks(s.element), s.unit * 1.1, (t, t + 0.25), s.near(-55), shape=(s.way, 1), opacity=(2, 0))
    if s.strength > 1:  # wrapped in its type
        glow = props.glow(s.element)
        keys = (
            Key(t - 0.8, *behind, 0),
            Key(t - 0.34, *behind),
            Key(t, *s.near(-42), ease=Ease.IN),
            Key(t + 0.25, *s.near(-42), 0),
        )
        s.fx.show(glow, s.body * 1.5, *keys, layer=Layer.GROUND)
        for place, _, y in scatter(s.count(10)):
            left = t - 0.34 + 0.34 * place**0.5
            s.fx.mote(
                s.element,
                s.unit * 0.7,
                (left, left + 0.4),
                s.along(place * 0.9 - 0.1, y * 26),
                s.along(place * 0.9 - 0.2, y * 40),
                scale=(1, 0.4),
            )
    s.hit()


def slam(s: Shot) -> None:
    t, above, on_top = s.at, s.near(-16, -46, s.feet), s.near(-8, -18, s.feet)
    figure = s.wind_up(-0.46).to(t - 0.13, Ease.OUT, place=above, squash=-0.08)
    figure.to(t, Ease.IN, place=on_top, squash=0.16).to(t + PAUSE, place=on_top, squash=0.2).to(t + 0.5, arc=0.12)
    s.dust(t - 0.44, s.home)
    s.dust(t, s.feet)
    s.ripple(t, s.feet, 1.7)
    s.hit(0.7)


def spin(s: Shot) -> None:
    t, turns = s.at, 12
    figure, radius = s.wind_up(-0.5), s.attacker.box(t).w * 0.3
    first, last = (s.home[0], s.home[1] - radius), s.near(-36, 0, (s.feet[0], s.feet[1] - radius))
    for step in range(1, turns + 1):
        # A figure turns about its feet, so they must circle its middle.
        gone, angle = (step / turns) ** 2.4, 720 * step / turns
        x, y = (a + (b - a) * gone for a, b in zip(first, last, strict=True))
        feet = x - s.way * radius * sin(radians(angle)), y + radius * cos(radians(angle))
        figure.to(t - 0.5 + 0.5 * step / turns, Ease.LINEAR, place=feet, scale=0.72, lean=angle)
        s.fx.mote(
            s.element,
            s.unit * 0.7,
            (t - 0.5 + 0.5 * step / turns, t + 0.35),
            feet,
            s.near(-25, -18, feet),
            scale=(1, 0.3),
        )
    figure.to(t + PAUSE, Ease.JUMP, place=feet, scale=0.72).to(t + 0.5, arc=0.12)
    keys = Key(t - 0.5, *first, 0), Key(t - 0.36, *first), Key(t, *last, ease=Ease.IN), Key(t + 0.2, *last, 0)
    s.fx.show(props.ring(s.element), radius / 34, *keys)
    s.hit()


def punch(s: Shot) -> None:
    t, fist = s.at, props.fist(s.element)
    s.close_in(88, -0.12, 0.3)
    drawn_back, landed = s.near(-78, -10), s.near(-20, -4)
    keys = (
        Key(t - 0.36, *s.start, 0, s.way * 0.4, 0.4),
        Key(t - 0.1, *drawn_back, 1, s.way * 0.85, 0.85, ease=Ease.OUT),
        Key(t, *landed, 1, s.way, 1, ease=Ease.IN),
        Key(t + 0.4, *landed, 1, s.way, 1),
        Key(t + 0.55, *s.near(-40, -4), 0, s.way, 1),
    )
    s.hit(1.15)
    s.fx.show(fist, s.unit * 0.62, *keys)


def kick(s: Shot) -> None:
    t, foot = s.at, props.foot(s.element)
    s.close_in(80, -0.08, 0.25, arc=0.1)
    s.hit(1.15)
    keys = (
        Key(t - 0.26, *s.near(-75, 30), 0, 0.5, 0.5, -s.way * 70),
        Key(t, *s.near(-10, -6), 1, 1, 1, s.way * 22, Ease.IN, 30),
        Key(t + 0.4, *s.near(-10, -6), 1, 1, 1, s.way * 22),
        Key(t + 0.55, *s.near(-4, -10), 0, 1, 1, s.way * 30),
    )
    s.fx.show(foot, s.unit * 0.62, *keys)


def bite(s: Shot) -> None:
    t = s.at
    s.close_in(92, -0.15, 0.25)
    s.hit(0)
    for side in (1, -1):
        wide, shut = s.near(0, -side * 38), s.near(0, -side * 4)
        keys = (
            Key(t - 0.4, *s.near(0, -side * 16), 0, 0.7, side * 0.7),
            Key(t - 0.12, *wide, 1, 1, side, ease=Ease.OUT),
            Key(t, *shut, 1, 1, side, ease=Ease.IN),
            Key(t + 0.4, *shut, 1, 1, side),
            Key(t + 0.55, *shut, 0, 1, side),
        )
        s.fx.show(props.jaw(s.element), s.unit * 0.8, *keys)


def slash(s: Shot) -> None:
    s.close_in(84, -0.1, 0.25)
    s.hit(0, 7)
    for stroke in range(2 if s.strength == 3 else 1):
        for claw in (-1, 0, 1):
            side, begins = 1 - 2 * stroke, s.at - 0.1 + stroke * 0.12 + claw * 0.02
            _cut(s, begins, s.near(side * (claw * 13 - 34), -38 - claw * 9), 50 if side * s.way > 0 else 130)


def _cut(s: Shot, begins: float, start: tuple[float, float], turn: float) -> None:
    keys = (
        Key(begins, *start, 1, 0.1, 1, turn),
        Key(begins + 0.1, *start, 1, 1, 1, turn, Ease.OUT),
        Key(begins + 0.45, *start, 1, 1, 1, turn),
        Key(begins + 0.62, *start, 0, 1, 0.3, turn),
    )
    s.fx.show(props.gash(s.element), s.body * (0.75 + 0.1 * s.strength), *keys)


def stab(s: Shot) -> None:
    s.close_in(95, -0.12, 0.35)
    s.hit(0.6, 6)
    _thrusts(s, props.spike(s.element), s.unit * 0.7, 4)


def _thrusts(s: Shot, drawing: Drawing, size: float, tip: float) -> None:
    keys = [Key(s.at - 0.3, *s.near(tip - 70), 0, s.way)]
    for when, ahead, down in ((-0.1, -50, 0), (0, 0, 0), (PAUSE, 0, 0), (0.2, -34, -8), (0.27, 0, -12), (0.42, 0, -12)):
        keys.append(Key(s.at + when, *s.near(tip + ahead, down), 1, s.way))
    s.fx.show(drawing, size, *keys, Key(s.at + 0.55, *s.near(tip - 30, -12), 0, s.way))


def whip(s: Shot) -> None:
    t = s.at
    s.cast(-0.2, 0.35)
    size = s.body * 1.4
    long = s.distance / (150 * size)
    s.hit(0.7, 7)
    swings = (
        (-0.45, -60, 0.2, 0),
        (-0.18, -22, 0.7, 1),
        (0, 8, 1, 1),
        (PAUSE, 8, 1, 1),
        (0.26, -22, 1, 1),
        (0.36, 12, 1, 1),
        (0.58, 4, 0.1, 0.5),
    )
    keys = [
        Key(
            t + when,
            *s.start,
            opacity,
            long * out,
            s.way * (0.4 + 0.12 * s.strength),
            s.heading + s.way * angle,
            Ease.IN,
        )
        for when, angle, out, opacity in swings
    ]
    s.fx.show(props.lash(s.element), size, *keys)


def sword(s: Shot) -> None:
    _swing(s, weapons.SWORD, 22)
    if s.lands:
        _cut(s, s.at - 0.04, s.near(-30, -38), 50 if s.way > 0 else 130)


def club(s: Shot) -> None:
    _swing(s, weapons.CLUB, -12)
    s.hit(0.75, 0)
    s.dust(s.at, s.feet)


def _swing(s: Shot, weapon: Drawing, last: float) -> None:
    t, grip, size = s.at, s.near(-62, 0), s.body * 0.72
    s.close_in(84, -0.14, 0.3)
    poses = (-0.24, -70, 0), (-0.11, -115, 1), (0, last, 1), (0.34, last + 4, 1), (0.48, last + 14, 0)
    s.fx.fly(
        props.sweep(DUST),
        size,
        (t - 0.04, t + 0.3),
        grip,
        shape=(s.way, 1),
        turn=(s.way * (last - 50), s.way * (last - 38)),
        opacity=(2, 0),
    )
    s.fx.show(
        weapon, size, *(Key(t + when, *grip, seen, s.way, 1, s.way * turn, Ease.IN) for when, turn, seen in poses)
    )


def dagger(s: Shot) -> None:
    s.close_in(70, -0.14, 0.35)
    s.hit(0.4, 0)
    _thrusts(s, weapons.DAGGER, s.body * 0.75, -38)


def arrow(s: Shot) -> None:
    t, end = s.at, s.end if s.lands else s.near(70, 30)
    s.cast(-0.3, 0)
    s.hit(0.4, 0)
    tilt = s.way * 14
    keys = Key(t - 0.3, *s.start, turn=s.heading - tilt), Key(t, *end, turn=s.heading + tilt, arc=s.distance * 0.07)
    s.fx.show(weapons.ARROW, s.body * 0.65, *keys, Key(t + 0.55, *end, 1, turn=s.heading + tilt))
