"""Eyes and mouths, for a face about 48 units wide that looks a little to the right."""

from dicebeast_desktop.scene.portraits.curves import oval
from dicebeast_desktop.scene.portraits.easel import Easel
from dicebeast_desktop.scene.portraits.genes import Genes
from dicebeast_desktop.scene.portraits.palettes import BLUSH, INK, WHITE, mix

_EYES_BY_STAGE = ("bead bead bead wide wide sleepy", "bead wide keen keen sleepy wide", "keen keen keen keen sleepy")
_MOUTHS_BY_STAGE = ("smile cat open open fang", "smile cat open fang fang", "fang grin grin smile")
_IRISES = ("#e8962e", "#3fa9e0", "#d9485c", "#39b58a", "#9a6ae0", "#b5703a")


def eyes(e: Easel, g: Genes, style: str = "", skin: str = "") -> None:
    style = style or g.word("eyes", _EYES_BY_STAGE[g.stage])
    size = 0.95 + 0.22 * g.luck("eye size") - 0.03 * g.stage
    iris = g.pick("iris", _IRISES)
    for x, wide in ((-5.0, 1.0), (14.5, -0.82)):
        with e.at(x, -1, size, wide=wide):
            _eye(e, style, g.accent if style == "glow" else iris, skin or g.deep, 1 if wide > 0 else -1)
    if g.stage == 0 and style != "glow":
        e.flat(oval(-12, 8, 4, 2.4), BLUSH)


def _eye(e: Easel, style: str, iris: str, lid: str, gaze: int) -> None:
    """The nose is to the right. `gaze` undoes the far eye's flip, so that both look the same way."""
    if style == "glow":
        e.flat("-5,-5! 5,-2! 4,3 0,5 -4,2", mix(iris, WHITE, 0.35))
        e.flat(oval(0.3, 0.5, 2, 2.4), WHITE)
        return
    if style == "bead":
        e.flat(oval(0, 0, 4.4, 5.7), INK)
        e.flat("-3.2,1.6! 0,2.4 3.2,1.6! 0,4.8", iris)
    elif style == "wide":
        e.flat(oval(0, -0.3, 5.9, 6.9), INK)
        e.flat(oval(0, 0, 5.1, 6), WHITE)
        e.flat(oval(gaze, 0.2, 3.8, 4.9), iris)
        e.flat(oval(gaze * 1.2, -0.3, 2.6, 3.5), INK)
    else:
        outer, inner = (-5, -1.8) if style == "keen" else (-2, -2.4)
        white = f"-5.6,{outer}! 5.4,{inner}! 4,3.4 0,5 -4.6,2.2"
        if style == "sleepy":
            e.flat("-5.6,-2! -3.5,-5.4 3,-5.6 5.4,-2.4!", lid)
        e.flat(white, WHITE)
        e.flat(
            f"{gaze - 3.2},{outer * 0.7 + inner * 0.3}! {gaze + 3.2},{inner}! {gaze + 3},2.5 {gaze},4.7 {gaze - 3},2.2",
            iris,
        )
        e.flat(oval(gaze, 0.1, 1.8, 2.9), INK)
        e.line(f"5.4,{inner} 4,3.4 0,5 -4.6,2.2 -5.6,{outer}", INK, 0.7)
        e.line(f"-6.4,{outer - 0.3} 5.8,{inner}", INK, 1.6)
        e.flat(oval(gaze * 2.2, -0.6, 1.1), WHITE)
        return
    e.flat(oval(gaze * 1.6, -2.3, 1.7, 1.9), WHITE)
    e.flat(oval(gaze * -1.2, 1.6, 0.7), WHITE)


def mouth(e: Easel, g: Genes, x: float = 6, y: float = 10, scale: float = 1, style: str = "") -> None:
    style = style or g.word("mouth", _MOUTHS_BY_STAGE[g.stage], own=True)
    with e.at(x, y, scale):
        if style == "smile":
            e.line("-4.5,-0.5 0,2.2 4.5,-0.7")
        elif style == "cat":
            e.line("-5.5,0 -2.8,2 0,-0.3! 2.6,1.9 5,-0.2")
        elif style == "fang":
            e.flat("-4.4,1! -2.8,5! -1,2!", WHITE)
            e.line("-4.4,1 -2.8,5! -1,2", INK, 0.5)
            e.line("-6,-0.5 0,2 5.5,-0.5")
        elif style == "open":
            e.flat("-5,-0.8! 0,0 5,-1! 3.4,4.4 0,6.2 -3.6,4.2", "#4a1830")
            e.flat("-3,4! 0,2.6 3,4! 0,5.6", "#ff8794")
        else:
            e.flat("-8,-1.5! 0,0.2 7.5,-1.5! 4.6,4.2 0,5.8 -5.2,4", "#4a1830")
            e.flat("-3.4,4.2! 0,3 3.4,4.2! 0,5.4", "#ff8794")
            e.flat("-6.2,-0.7! -4.4,3! -2.8,0.2!", WHITE)
            e.flat("5.8,-0.7! 4.2,2.8! 2.6,0.2!", WHITE)


def face(e: Easel, g: Genes, x: float, y: float, scale: float = 1) -> None:
    """For creatures whose body is their head."""
    with e.at(x, y, scale):
        eyes(e, g)
        mouth(e, g)


def beak(e: Easel, g: Genes) -> None:
    colour = g.pick("beak colour", ("#ffc145", "#ff9a45", "#f7dba0"))
    upper, lower = g.pick("beak", (
        ("3,7! 8,2 15,3 24,9! 13,11", "5,8! 19,10! 11,14"),
        ("3,7! 9,1 20,2 25,9 22,17! 18,11", "5,8! 19,10! 12,15"),
        ("3,7! 9,2 22,4 42,11! 18,11", "5,8! 34,11! 14,14"),
        ("2,8! 9,3 18,6 29,6 29,11 14,12", "4,9! 26,11! 15,16"),
    ))  # fmt: skip
    e.solid(lower, mix(colour, "#b04a2a", 0.35))
    e.solid(upper, colour)
