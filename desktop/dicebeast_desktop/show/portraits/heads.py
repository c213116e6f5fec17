"""Animals' heads, about 48 units wide, with their ears, horns and crests."""

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.portraits.curves import limb, oval
from dicebeast_desktop.show.portraits.faces import eyes, mouth
from dicebeast_desktop.show.portraits.figure_painter import FigurePainter
from dicebeast_desktop.show.portraits.motifs import fan, motif, plain
from dicebeast_desktop.show.portraits.palettes import INK, IVORY, WHITE, shadowed
from dicebeast_desktop.show.portraits.traits import Traits

SKULLS = {
    "round": "-23,1 -17,-15 1,-21 18,-15 25,2 19,16 1,20 -16,16",
    "wide": "-26,5 -19,-12 1,-18 20,-12 28,5 21,17 1,20 -18,17",
    "whiskered": "-21,-4 -14,-17 2,-21 18,-15 24,-2 31,5! 25,8! 27,12! 17,17 3,20 -12,18 -26,14! -22,9! -30,4!",
    "muzzled": "-23,1 -18,-15 1,-21 19,-15 25,2 20,16 3,21 -16,16",
    "snouted": "-21,-3 -15,-16 1,-21 16,-15 23,-2 33,3 33,11 22,18 3,20 -12,17 -25,13! -21,9! -27,5!",
    "scaled": "-21,1 -15,-15 1,-20 16,-15 24,-4 35,0 37,10 27,18 3,20 -15,15",
}
# An ear's outline and lining, growing up from its root, and how far it leans out.
_EARS = {
    "pointed": ("-9,5! -9,-8 -2,-22! 7,-9 10,5!", "-4,3! -5,-6 -2,-15! 3,-6 5,3!", 24),
    "round": ("-6,5! -10,-6 0,-15 10,-6 6,5!", "-3,3! -5,-5 0,-10 5,-5 3,3!", 36),
    "long": ("-4,5! -8,-14 -5,-29 1,-33 7,-17 4,5!", "0,2! -4,-14 -1,-27! 3,-15", 20),
    "broad": ("-6,5! -13,-9 -9,-21 0,-29! 10,-15 7,5!", "-2,2! -8,-9 -1,-22! 5,-12", 52),
    "tufted": ("-9,5! -10,-8 -7,-17! -10,-26! -3,-22! 0,-29! 2,-18! 8,-8 10,5!", "-4,3! -5,-6 -2,-15! 5,3!", 20),
    "drooping": ("-4,5! -8,-10 -5,-23 2,-25 8,-12 4,5!", "0,-2! -4,-12 0,-21 4,-12", 108),
}


def head(p: FigurePainter, t: Traits, x: float, y: float, scale: float = 1, skulls: str = "", ears: str = "") -> None:
    skull = t.word("skull", skulls or "round wide whiskered whiskered muzzled snouted snouted scaled")
    if skull in ("scaled", "wide") or t.has("water"):
        ears = ears or "none motif motif"
    ear = t.word("ears", ears or "pointed round long broad tufted drooping")
    with p.at(x, y, scale * t.head_size, t.pick("tilt", (-7, -3, 0, 4), own=True)):
        _ear(p, t, ear, 13, -14, -0.85)
        _ear(p, t, ear, -12, -13, 1)
        horned = ear not in ("pointed", "long", "tufted") and horns(p, t, always=ear == "none" and skull == "scaled")
        if not horned or t.stage == 2:
            crest(p, t, 1, -17)
        p.solid(SKULLS[skull], t.coat, casts=True)
        _markings(p, t, skull)
        eyes(p, t)
        _muzzle(p, t, skull)
        if t.has("fighting"):
            p.solid("-21,-8! 1,-11 21,-10! 18,-15! 1,-16 -18,-13!", t.accent)


def crest(p: FigurePainter, t: Traits, x: float, y: float, scale: float = 1) -> None:
    fan(p, t.motif, t.accent, x, y, (1, t.pick("crest", (2, 3)), 3)[t.stage], scale * (0.66 + 0.13 * t.stage), -12)


def _ear(p: FigurePainter, t: Traits, kind: str, x: float, y: float, wide: float) -> None:
    with p.at(x, y, 0.95 + 0.25 * t.fraction("ear size"), wide=wide):
        if kind == "motif":
            fan(p, plain(t.motif), t.accent, -5, 8, 1 + min(1, t.stage), 0.72, -62)
        elif kind != "none":
            outline, lining, lean = _EARS[kind]
            with p.at(-3 if lean > 90 else 0, 0, 1, -lean):
                p.solid(outline, t.deep if t.fraction("dark ears") < 0.35 else t.coat)
                p.mark(lining, t.pick("lining", (t.belly, "#f7b0b0", mix(t.second_accent, WHITE, 0.3))))


def horns(p: FigurePainter, t: Traits, always: bool = False) -> bool:
    if not always and t.fraction("horned") > 0.14 + 0.16 * t.stage:
        return False
    kind = t.word("horns", "swept bull antler swept")
    colour = t.pick("horn colour", (IVORY, IVORY, mix(t.accent, WHITE, 0.3)))
    for x, wide, shade in ((10, 0.9 if kind == "swept" else -0.85, shadowed(colour)), (-6, 1, colour)):
        with p.at(x, -16, 0.62 + 0.26 * t.stage, wide=wide):
            if kind == "antler":
                p.solid(
                    "-2,4! -5,-7! -15,-11! -15,-15! -6,-12! -9,-20 -9,-30! -4,-20! 2,-26! 3,-22! -1,-14! 3,4!", shade
                )
            else:
                p.solid(
                    "-6,5! -7,-8 -19,-25! -3,-16 6,4!" if kind == "swept" else "-4,6! -14,-5 -11,-25! -7,-10 5,0!",
                    shade,
                )
                p.mark("-20,-6! 6,-11! 6,-8! -20,-3!", mix(shade, "#8a6040", 0.3))
    return True


def _markings(p: FigurePainter, t: Traits, skull: str) -> None:
    kind = t.word("face marks", "bib bib blaze mask cap stripes")
    if kind == "mask":
        p.mark("-30,-4! -8,-10 5,-4! 16,-10 30,-6! 28,4! 15,6 5,2! -8,8 -30,6!", mix(t.coat, t.deep, 0.7))
    elif kind == "cap":
        p.mark("-30,2! -14,-9 -3,-10 5,-4! 12,-10 28,-6! 20,-30! -25,-30!", t.deep)
    elif kind == "blaze":
        p.mark("5,-24! 10,-12 8,3! 2,3! 0,-12", t.belly)
    elif kind == "stripes":
        for stripe in ("1,-23! 4,-10! 8,-23!", "-8,-22! -3,-13! -2,-23!", "-28,-4! -14,0! -28,2!"):
            p.mark(stripe, t.deep)
    if skull in ("scaled", "wide"):
        p.mark("-22,14! -4,11 16,13 42,9! 30,28! -15,28!", t.belly)
    elif skull != "muzzled":
        p.mark("-32,5! -16,4 -4,7 6,2 16,6 38,3! 30,28! -25,28!", t.belly)


def _muzzle(p: FigurePainter, t: Traits, skull: str) -> None:
    if skull == "scaled":
        p.flat(oval(30, 3, 1.1, 1.4), INK)
        p.flat(oval(23, 4, 1.2, 1.5), INK)
        if t.face != "calm":
            mouth(p, t, 17, 10.5, 1.3)
            return
        for x in (9, 26)[: 1 + bool(t.stage)]:
            p.flat(f"{x},12! {x + 2},16.5! {x + 4},12!", WHITE)
            p.line(f"{x},12.3 {x + 2},16.5! {x + 4},12.3", INK, 0.5)
        p.line("2,9 9,12 22,12.4 35,10")
    elif skull == "snouted":
        p.flat("27,2 32,1.4 34.6,4 31.5,7.4", INK)
        p.flat(oval(31, 3, 1.2, 0.7), "#aaffffff")
        mouth(p, t, 18, 11, 1.1)
    elif skull == "wide":
        mouth(p, t, 6, 9.5, 1.35)
    else:
        if skull == "muzzled":
            p.flat(oval(6.5, 11, 10, 7.6), t.belly)
        p.flat("3.2,5.4 6,4.6 8.8,5.4 6,8.2", INK)
        mouth(p, t, 6, 10.4, 0.9)


def antennae(p: FigurePainter, t: Traits) -> None:
    for x, wide in ((10, -0.9), (-4, 1)):
        with p.at(x, -17, wide=wide):
            p.solid(limb((0, 3, 1.5), (-2, -8, 1.3), (-8, -15, 1.2)), t.deep)
            if t.fraction("feelers") < 0.5:
                p.solid(oval(-9, -16, 3.8 + t.stage * 0.5), t.second_accent)
            else:
                motif(p, plain(t.second_motif), t.second_accent, -7, -14, 0.5, -45)
