"""Choreographies in which something is sent from the attacker to its target."""

from dicebeast_desktop.show.effects import scatter
from dicebeast_desktop.show.moves import props
from dicebeast_desktop.show.moves.shot import Shot
from dicebeast_desktop.show.tracks import Ease, Key


def beam(s: Shot) -> None:
    t, electric = s.at, s.element.shape == "bolt"
    s.cast(-0.18, 0.45)
    s.gather(-0.2)
    size = s.body * 0.8
    long, thick = s.distance / (props.BEAM_LENGTH * size), s.strength * 0.42 + 0.1
    widths = (-0.18, 0.02, 0.6), (0, 1, 1), (0.12, 1, 1.15), (0.26, 1, 0.9), (0.4, 1, 1.1), (0.58, 1, 0.02)
    keys = [Key(t + when, *s.start, 1, long * out, thick * wide, s.heading) for when, out, wide in widths]
    if electric:  # it jumps to its mirror image halfway through
        keys[3:] = keys[3], *(key._replace(scale_y=-key.scale_y) for key in keys[3:])
    s.fx.show((props.lightning if electric else props.beam)(s.element), size, *keys)
    for place, _, y in scatter(s.count(9)):
        leaves = t - 0.12 + 0.36 * place
        s.fx.mote(s.element, s.unit * 0.62, (leaves, leaves + 0.3), s.along(0, y * 6), s.along(1, y * 24))
    flare = props.fireball(s.element)
    keys = [
        Key(t + when, *s.start, 1, scale, scale) for when, scale in ((-0.7, 0.05), (-0.18, 1), (0.4, 0.8), (0.58, 0))
    ]
    s.fx.show(flare, s.unit * 0.34, *keys)
    s.fx.fly(flare, s.unit * 0.6, (t, t + 0.58), s.end, ease=Ease.OUT, scale=(0.6, 1), opacity=(30, 0))
    s.hit(0)


def stream(s: Shot) -> None:
    s.cast(-0.36, 0.35)
    if liquid := s.element.shape == "drop":
        size = s.body * 0.8
        long, thick = s.distance / (props.BEAM_LENGTH * size), 0.3 + 0.2 * s.strength
        poses = (-0.36, 0.02, 1), (0, 1, 1), (0.35, 1, 1), (0.55, 1, 0.02)
        keys = (Key(s.at + when, *s.start, 1, long * out, thick * wide, s.heading) for when, out, wide in poses)
        s.fx.show(props.beam(s.element._replace(light=s.element.colour)), size, *keys)
    for drawing, count in ((props.puff(s.element), 0 if liquid else 16), (None, 22 if liquid else 10)):
        for place, x, y in scatter(count):
            leaves, end = s.at - 0.36 + 0.64 * place, s.along(1.06 + x * 0.06, y * 8 * (s.strength + (not drawing)))
            when = leaves, leaves + 0.4
            if drawing:
                s.fx.fly(
                    drawing, s.body * (0.34 + 0.05 * s.strength), when, s.start, end, scale=(0.22, 1), opacity=(6, 0)
                )
            else:
                s.fx.mote(s.element, s.body, when, s.start, end, scale=(0.4, 1), opacity=(8, 0))
    s.hit(0, 5)


def projectile(s: Shot) -> None:
    t, end, high = s.at, s.end, s.distance * 0.09
    s.cast(-0.34, -0.1)
    s.gather(-0.4)
    for place, _, y in scatter(s.count(9)):
        x, level = s.along(place * 0.95)
        passed, here = t - 0.34 + 0.34 * place * 0.95, (x, level - high * 4 * place * (1 - place))
        s.fx.mote(s.element, s.unit * 0.6, (passed, passed + 0.32), here, s.near(-10, y * 16, here), scale=(1, 0.3))
    keys = [Key(t - 0.8, *s.start, 1, 0.1, 0.1), Key(t - 0.34, *s.start, turn=s.way * 120, ease=Ease.OUT)]
    keys.append(Key(t, *end, turn=s.way * 420, arc=high))
    if not s.lands:
        keys.append(Key(t + 0.2, *s.near(70, 30), 0, turn=s.way * 560))
    s.fx.show(props.orb(s.element), s.unit * 0.62, *keys)
    if s.lands:
        s.fx.fly(props.ring(s.element), s.unit * 1.2, (t, t + 0.45), end, ease=Ease.OUT, scale=(0.3, 1))
        s.fx.fly(props.fireball(s.element), s.unit * 0.9, (t, t + 0.4), end, ease=Ease.OUT, scale=(0.4, 1))
    s.hit(0, 11)


def volley(s: Shot) -> None:
    s.cast(-0.38, 0.2)
    for place, x, y in scatter(s.count(8)):
        lands, end = s.at + 0.42 * place, s.near(x * 16, y * 24)
        s.fx.mote(
            s.element,
            s.body * 1.25,
            (lands - 0.38, lands),
            s.start,
            end,
            arc=y * -s.body * 26 + 14,
            scale=(0.6, 1),
            opacity=(1, 1),
        )
        if s.lands:
            s.fx.fly(props.ring(s.element), s.body * 0.34, (lands, lands + 0.22), end, ease=Ease.OUT, scale=(0.3, 1))


def rings(s: Shot) -> None:
    s.cast(-0.4, 0.2)
    for place, _, y in scatter(5):
        when = s.at - 0.4 + 0.44 * place, s.at + 0.1 + 0.44 * place
        s.fx.fly(
            props.ring(s.element),
            s.unit,
            when,
            s.start,
            s.along(1.1),
            scale=(0.25, 1),
            shape=(0.42, 1),
            opacity=(6, 0),
        )
        s.fx.mote(s.element, s.body * 0.8, when, s.start, s.along(1.1, y * 40), scale=(0.5, 1))


def wave(s: Shot) -> None:
    t = s.at
    s.cast(-0.45, 0.1)
    rises, breaks, spent = s.near(10, 8, s.home), s.near(-34, 10, s.feet), s.near(30, 10, s.feet)
    keys = (
        Key(t - 0.62, *rises, 0, s.way * 0.6, 0.1),
        Key(t - 0.38, *rises, 1, s.way * 0.8, 0.75, ease=Ease.OUT),
        Key(t, *breaks, 1, s.way, 1),
        Key(t + 0.3, *s.near(6, 10, s.feet), 1, s.way, 0.9),
        Key(t + 0.62, *spent, 0, s.way * 1.1, 0.2, ease=Ease.IN),
    )
    s.fx.show(props.wave(s.element), s.body * (0.7 + 0.14 * s.strength), *keys)
    for place, x, y in scatter(s.count(12)):
        when, top = (t + 0.2 * place, t + 0.45 + 0.2 * place), s.near(0, -40)
        s.fx.mote(s.element, s.body * 0.7, when, top, s.near(x * 60 + 10, 30 + y * 10), arc=s.body * 45)


def whirlwind(s: Shot) -> None:
    t, first = s.at, s.near(45, 2, s.home)
    s.cast(-0.42, 0.1)
    keys = []
    for step in range(12):
        gone, grown = min(1, step / 5), min(1, 0.35 + step * 0.13)
        x, y = (a + (b - a) * gone for a, b in zip(first, s.near(0, 4, s.feet), strict=True))
        sway = (-1) ** step
        keys.append(
            Key(
                t - 0.45 + step * 0.1,
                x + sway * 5,
                y,
                step not in (0, 11),
                grown * (1 + 0.08 * sway),
                grown,
                0,
                Ease.SMOOTH if step > 5 else Ease.LINEAR,
            )
        )
    s.fx.show(props.tornado(s.element), s.body * (0.7 + 0.12 * s.strength), *keys)
    for place, x, _ in scatter(s.count(14)):
        side, when = 1 if x > 0 else -1, (t - 0.1 + 0.45 * place, t + 0.2 + 0.45 * place)
        level = 34 - abs(x) * 80
        s.fx.mote(
            s.element,
            s.body * 0.75,
            when,
            s.near(-side * 40, level),
            s.near(side * 52, level - 22),
            arc=-s.body * 12,
            ease=Ease.SMOOTH,
        )


def cloud(s: Shot) -> None:
    s.cast(-0.42, -0.1)
    for place, x, y in scatter(9):
        leaves, rest = s.at - 0.42 + 0.25 * place, s.near(x * 36, y * 22 - 14)
        keys = (
            Key(leaves, *s.start, 0.9, 0.15, 0.15),
            Key(leaves + 0.6, *rest, 0.8, 0.85, 0.85, ease=Ease.OUT, arc=s.body * 16),
            Key(s.at + 0.72, *s.near(x * 6, 6, rest), 0, ease=Ease.IN),
        )
        s.fx.show(props.puff(s.element), s.body * 0.6, *keys)
    for place, x, y in scatter(12):
        when = s.at + 0.3 * place, s.at + 0.4 + 0.3 * place
        s.fx.mote(s.element, s.body * 0.42, when, s.near(x * 42, y * 12 - 20), s.near(x * 46, 36))


def drain(s: Shot) -> None:
    t, middle = s.at, s.attacker.point(s.at)
    figure = s.wind_up().to(t, ahead=0.05)
    s.fx.fly(
        props.ring(s.element), s.unit * 1.1, (t - 0.35, t + 0.05), s.end, ease=Ease.IN, scale=(1, 0.2), opacity=(0, 3)
    )
    if s.lands:
        figure.to(t + 0.5, scale=1.06, tint=0.5, colour=s.element.light)
        for place, _, y in scatter(s.count(11)):
            when = t - 0.04 + 0.3 * place, t + 0.38 + 0.3 * place
            s.fx.fly(
                props.orb(s.element._replace(solid=False)),
                s.unit * 0.24,
                when,
                s.end,
                middle,
                ease=Ease.SMOOTH,
                arc=y * s.body * 42,
                opacity=(9, 0),
            )
        s.fx.fly(props.glow(s.element), s.body * 1.2, (t + 0.3, t + 0.75), middle, scale=(0.5, 1), opacity=(0.9, 0))
    figure.to(t + 0.75)
