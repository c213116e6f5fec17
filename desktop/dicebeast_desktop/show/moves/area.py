"""Choreographies that come from the ground, from the sky or from all around."""

from math import cos, sin, tau

from dicebeast_desktop.show.effects import heading, scatter
from dicebeast_desktop.show.elements import element_of
from dicebeast_desktop.show.moves import props
from dicebeast_desktop.show.moves.shot import Shot
from dicebeast_desktop.show.tracks import Ease, Key, Layer


def quake(s: Shot) -> None:
    t = s.at
    figure = s.wind_up(-0.68).to(t - 0.48, Ease.OUT, up=0.26, squash=-0.06).to(t - 0.34, Ease.IN, squash=0.14)
    figure.to(t - 0.05)
    s.dust(t - 0.34, s.home)
    s.fx.shake(t - 0.34, 0.8, 2.5 + s.strength)
    size, beyond = s.body * 0.9, s.near(45, 0, s.feet)
    long, turn = abs(beyond[0] - s.home[0]) / (props.BEAM_LENGTH * size), heading(s.home, beyond)
    poses = (-0.34, 0.05, 1), (0, 1, 1), (0.5, 1, 1), (0.7, 1, 0)
    keys = (Key(t + when, *s.home, seen, long * out, 1, turn) for when, out, seen in poses)
    s.fx.show(props.crack(s.element), size, *keys, layer=Layer.GROUND)
    for place, x, y in scatter(s.count(13)):
        gone = min(1, place * 1.5)
        ground = (
            s.home[0] + (s.feet[0] - s.home[0]) * gone + x * 35 * s.body * gone,
            s.home[1] + (s.feet[1] - s.home[1]) * gone,
        )
        when = t - 0.34 + 0.5 * place, t + 0.16 + 0.5 * place
        rubble = s.element if y > -0.2 else element_of("rock")
        s.fx.mote(
            rubble,
            s.body * 1.2,
            when,
            ground,
            s.near(x * 18, 0, ground),
            arc=s.body * (18 + 44 * gone),
            scale=(0.5 + gone / 2,) * 2,
        )
    s.dust(t, s.feet)


def eruption(s: Shot) -> None:
    t = s.at
    s.cast(-0.4, 0.2)
    s.ripple(t - 0.45, s.feet)
    for late, ahead, tall in ((0.08, -30, 0.62), (0.12, 31, 0.7), (0, 0, 1)):
        foot, begins, lean = s.near(ahead, 5, s.feet), t - 0.1 + late, s.way * ahead * 0.4
        keys = (
            Key(begins, *foot, 1, 0.6, 0.05, lean),
            Key(begins + 0.16, *foot, 1, 1, tall, lean, Ease.POP),
            Key(t + 0.45, *foot, 1, 1, tall, lean),
            Key(t + 0.68, *foot, 0, 0.6, tall * 0.7, lean, Ease.IN),
        )
        s.fx.show(props.column(s.element), s.body * (0.55 + 0.12 * s.strength), *keys)
    for place, x, _ in scatter(s.count(10)):
        when = t + 0.2 * place, t + 0.5 + 0.2 * place
        s.fx.mote(s.element, s.body * 0.7, when, s.near(x * 12, 20), s.near(x * 62, 20), arc=s.body * 85)


def strike_from_above(s: Shot) -> None:
    t, sky = s.at, (s.end[0], max(30, s.feet[1] - 92 * s.body))
    if s.attacker is not s.target:
        s.wind_up(-0.6).to(t - 0.35, Ease.OUT, up=0.08, squash=-0.08).to(t + 0.1)
    if s.element.shape == "bolt":
        size, wide = (s.feet[1] - sky[1]) / 100, 0.6 + s.strength * 0.2
        poses = (
            (-0.1, 0.1, wide, 1),
            (0, 1, wide, 1),
            (0.2, 1, wide, 1),
            (0.2, 1, -wide, 1),
            (0.42, 1, -wide, 1),
            (0.58, 1, -0.1, 0),
        )
        keys = [Key(t + when, *sky, seen, across, down) for when, down, across, seen in poses]
        s.fx.show(props.thunderbolt(s.element), size, *keys)
        storm = props.puff(element_of("steel")._replace(colour="#4c5470", light="#8890b0", dark="#181b2c"))
        for ahead in (-34, 34, 0):
            rest = s.near(ahead, 0, sky)
            drift = (
                Key(t + when, *place, seen, 1, 0.62, ease=Ease.OUT)
                for when, place, seen in (
                    (-0.7, s.near(ahead * 2.5, 0, sky), 0),
                    (-0.2, rest, 1),
                    (0.5, rest, 1),
                    (0.7, rest, 0),
                )
            )
            s.fx.show(storm, s.body * 0.7, *drift)
    else:
        for place, x, y in scatter(s.count(6)):
            lands, end = t + 0.4 * place, s.near(x * 34, 14 + y * 14)
            start = end[0] - s.way * 45 * s.body, -30.0
            when, turn = (lands - 0.34, lands), heading(start, end)
            s.fx.fly(props.streaks(s.element), s.body * 0.5, when, start, end, turn=(turn, turn), opacity=(1, 1))
            s.fx.fly(props.orb(s.element), s.body * 0.46, when, start, end, turn=(0, 160), opacity=(1, 1))
            s.fx.fly(
                props.orb(s.element),
                s.body * 0.46,
                (lands, lands + 0.28),
                end,
                s.near(x * 24, 14, end),
                arc=s.body * 14,
                turn=(160, 240),
            )
    s.ripple(t, s.feet, 1.5)
    s.hit(0)


def explosion(s: Shot) -> None:
    t, middle = s.at, s.attacker.point(s.at)
    if s.element == element_of("normal"):
        s.element = element_of("fire")._replace(shape="blow")
    figure = s.attacker.begin(t - 0.85).to(t - 0.3, Ease.IN, scale=0.85, tint=0.8, colour=s.element.colour)
    figure.to(t - 0.15, Ease.OUT, scale=1.12, tint=0.8, colour=s.element.colour).to(t + 0.4)
    s.fx.shake(t - 0.2, 0.55, 2 + s.strength)
    s.fx.fly(props.ring(s.element), s.body * 1.5, (t - 0.26, t + 0.25), middle, scale=(0.3, s.distance / s.body / 50))
    for place, x, y in scatter(s.count(10)):
        begins, here = t - 0.26 + 0.42 * place, s.along(place * 1.25 - 0.15, y * 30)
        s.fx.fly(
            props.puff(s.element),
            s.unit * 0.62,
            (begins, begins + 0.5),
            here,
            s.near(x * 10, -16, here),
            ease=Ease.OUT,
            scale=(0.3, 1),
            opacity=(12, 0),
        )
    s.fx.fly(
        props.fireball(s.element),
        s.body * 1.5,
        (t - 0.26, t + 0.3),
        middle,
        ease=Ease.OUT,
        scale=(0.2, 1.2),
        opacity=(12, 0),
    )
    s.hit(0)


def aura(s: Shot) -> None:
    t, figure = s.at, s.attacker.begin(s.at - 0.8)
    figure.to(t - 0.5, squash=0.08).to(t - 0.15, Ease.OUT, up=0.07, tint=0.45, colour=s.element.light).to(t + 0.2)
    glow = Key(t - 0.7, *s.end, 0, 0.5, 0.5), Key(t - 0.1, *s.end), Key(t + 0.5, *s.end, 0)
    s.fx.show(props.glow(s.element), s.body * 1.4, *glow, layer=Layer.GROUND)
    for begins in (-0.7, -0.45, -0.2):
        when = t + begins, t + begins + 0.6
        s.fx.fly(
            props.ring(s.element),
            s.body,
            when,
            s.feet,
            s.near(0, -85, s.feet),
            scale=(1, 0.7),
            shape=(1, 0.25),
            opacity=(3, 0),
        )
    for place, _, _ in scatter(8):
        x, y = cos(tau * place * 7 / 8), sin(tau * place * 7 / 8)
        s.fx.mote(
            s.element,
            s.body * 0.7,
            (t - 0.6 + 0.3 * place, t + 0.3 * place),
            s.near(x * 46, y * 9, s.feet),
            s.near(x * 30, -90, s.feet),
            ease=Ease.IN,
        )


def shield(s: Shot) -> None:
    t, front = s.at, s.near(26, -4)
    s.attacker.begin(t - 0.7).to(t - 0.3, ahead=-0.05, squash=0.08).to(t + 0.3, ahead=-0.05, squash=0.08).to(t + 0.6)
    keys = (
        Key(t - 0.55, *front, 0, 0.1, 0.2),
        Key(t - 0.2, *front, 1, 0.62, ease=Ease.POP),
        Key(t + 0.4, *front, 1, 0.62),
    )
    s.fx.show(props.barrier(s.element), s.body * 1.15, *keys, Key(t + 0.65, *front, 0, 0.68, 1.1))
