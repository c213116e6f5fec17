"""Eyes and mouths, for a face about 48 units wide that looks a little to the right."""

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.portraits.curves import oval
from dicebeast_desktop.show.portraits.figure_painter import FigurePainter
from dicebeast_desktop.show.portraits.palettes import BLUSH, INK, WHITE
from dicebeast_desktop.show.portraits.traits import Traits

_EYES_BY_STAGE = ("bead bead bead wide wide sleepy", "bead wide keen keen sleepy wide", "keen keen keen keen sleepy")
_MOUTHS_BY_STAGE = ("smile cat open open fang", "smile cat open fang fang", "fang grin grin smile")
_SHUT_EYES = {
    "hurt": ("-4.6,-4.2 4,0! -4.6,3.6",),
    "fainted": ("-4,-4 4,4", "-4,4 4,-4"),
    "asleep": ("-5,0 0,3 5,0",),
}
_IRISES = ("#e8962e", "#3fa9e0", "#d9485c", "#39b58a", "#9a6ae0", "#b5703a")


def eyes(p: FigurePainter, t: Traits, style: str = "", skin: str = "") -> None:
    style = style or _eye_style(t)
    size = 0.95 + 0.22 * t.fraction("eye size") - 0.03 * t.stage
    iris = t.pick("iris", _IRISES)
    for x, wide in ((-5.0, 1.0), (14.5, -0.82)):
        with p.at(x, -1, size, wide=wide):
            if t.face == "calm":
                _eye(p, style, t.accent if style == "glow" else iris, skin or t.deep, 1 if wide > 0 else -1)
            else:
                shut_eye(p, t, mix(t.accent, WHITE, 0.35) if style == "glow" else INK)
    if t.stage == 0 and style != "glow":
        p.flat(oval(-12, 8, 4, 2.4), BLUSH)


def _eye_style(t: Traits) -> str:
    """Chance decides, unless the portrait is literal. Then the slow look drowsy, the strong keen and the rest sweet."""
    if not t.literal:
        return t.word("eyes", _EYES_BY_STAGE[t.stage])
    if t.speed < 0.25 and t.bulk > 0.55:
        return "sleepy"
    return "keen" if t.fierce or t.has("ghost", "dark") else t.word("eyes", "bead bead wide")


def shut_eye(p: FigurePainter, t: Traits, colour: str = INK) -> None:
    """Draws an eye that is screwed up, crossed out or asleep, with the nose to its right."""
    for stroke in _SHUT_EYES[t.face]:
        p.line(stroke, colour, 1.9)


def _eye(p: FigurePainter, style: str, iris: str, lid: str, gaze: int) -> None:
    """Draws an eye with the nose to its right. `gaze` undoes the far eye's flip, so both look the same way."""
    if style == "glow":
        p.flat("-5,-5! 5,-2! 4,3 0,5 -4,2", mix(iris, WHITE, 0.35))
        p.flat(oval(0.3, 0.5, 2, 2.4), WHITE)
        return
    if style == "bead":
        p.flat(oval(0, 0, 4.4, 5.7), INK)
        p.flat("-3.2,1.6! 0,2.4 3.2,1.6! 0,4.8", iris)
    elif style == "wide":
        p.flat(oval(0, -0.3, 5.9, 6.9), INK)
        p.flat(oval(0, 0, 5.1, 6), WHITE)
        p.flat(oval(gaze, 0.2, 3.8, 4.9), iris)
        p.flat(oval(gaze * 1.2, -0.3, 2.6, 3.5), INK)
    else:
        outer, inner = (-5, -1.8) if style == "keen" else (-2, -2.4)
        white = f"-5.6,{outer}! 5.4,{inner}! 4,3.4 0,5 -4.6,2.2"
        if style == "sleepy":
            p.flat("-5.6,-2! -3.5,-5.4 3,-5.6 5.4,-2.4!", lid)
        p.flat(white, WHITE)
        p.flat(
            f"{gaze - 3.2},{outer * 0.7 + inner * 0.3}! {gaze + 3.2},{inner}! {gaze + 3},2.5 {gaze},4.7 {gaze - 3},2.2",
            iris,
        )
        p.flat(oval(gaze, 0.1, 1.8, 2.9), INK)
        p.line(f"5.4,{inner} 4,3.4 0,5 -4.6,2.2 -5.6,{outer}", INK, 0.7)
        p.line(f"-6.4,{outer - 0.3} 5.8,{inner}", INK, 1.6)
        p.flat(oval(gaze * 2.2, -0.6, 1.1), WHITE)
        return
    p.flat(oval(gaze * 1.6, -2.3, 1.7, 1.9), WHITE)
    p.flat(oval(gaze * -1.2, 1.6, 0.7), WHITE)


def mouth(p: FigurePainter, t: Traits, x: float = 6, y: float = 10, scale: float = 1, style: str = "") -> None:
    mild = t.literal and _eye_style(t) != "keen"
    style = style or t.word("mouth", "smile cat open" if mild else _MOUTHS_BY_STAGE[t.stage], own=True)
    with p.at(x, y, scale):
        if t.face == "hurt":
            p.flat("-5.4,4.6! -3.4,0 0,-1.2 3.4,0 5.4,4.6! 0,3.8", "#4a1830")
            p.flat("-2.8,3.8! 0,2.2 2.8,3.8!", "#ff8794")
        elif t.face == "fainted":
            p.line("-5.5,3 -2.8,0.8 0,2.4 2.8,0.8 5.5,3")
        elif t.face == "asleep":
            p.flat(oval(0, 1.6, 1.8, 2.1), "#4a1830")
        elif style == "smile":
            p.line("-4.5,-0.5 0,2.2 4.5,-0.7")
        elif style == "cat":
            p.line("-5.5,0 -2.8,2 0,-0.3! 2.6,1.9 5,-0.2")
        elif style == "fang":
            p.flat("-4.4,1! -2.8,5! -1,2!", WHITE)
            p.line("-4.4,1 -2.8,5! -1,2", INK, 0.5)
            p.line("-6,-0.5 0,2 5.5,-0.5")
        elif style == "open":
            p.flat("-5,-0.8! 0,0 5,-1! 3.4,4.4 0,6.2 -3.6,4.2", "#4a1830")
            p.flat("-3,4! 0,2.6 3,4! 0,5.6", "#ff8794")
        else:
            p.flat("-8,-1.5! 0,0.2 7.5,-1.5! 4.6,4.2 0,5.8 -5.2,4", "#4a1830")
            p.flat("-3.4,4.2! 0,3 3.4,4.2! 0,5.4", "#ff8794")
            p.flat("-6.2,-0.7! -4.4,3! -2.8,0.2!", WHITE)
            p.flat("5.8,-0.7! 4.2,2.8! 2.6,0.2!", WHITE)


def face(p: FigurePainter, t: Traits, x: float, y: float, scale: float = 1) -> None:
    """Draws eyes and a mouth, for creatures whose body is their head."""
    with p.at(x, y, scale):
        eyes(p, t)
        mouth(p, t)


def beak(p: FigurePainter, t: Traits) -> None:
    colour = t.pick("beak colour", ("#ffc145", "#ff9a45", "#f7dba0"))
    beaks = (
        ("3,7! 8,2 15,3 24,9! 13,11", "5,8! 19,10! 11,14"),
        ("3,7! 9,1 20,2 25,9 22,17! 18,11", "5,8! 19,10! 12,15"),
        ("3,7! 9,2 22,4 42,11! 18,11", "5,8! 34,11! 14,14"),
        ("2,8! 9,3 18,6 29,6 29,11 14,12", "4,9! 26,11! 15,16"),
    )
    upper, lower = beaks[t.stage > 0] if t.literal else t.pick("beak", beaks)
    p.solid(lower, mix(colour, "#b04a2a", 0.35))
    p.solid(upper, colour)
