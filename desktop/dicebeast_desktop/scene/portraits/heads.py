"""Animals' heads, about 48 units wide, with their ears, horns and crests."""

from dicebeast_desktop.scene.portraits.curves import limb, oval
from dicebeast_desktop.scene.portraits.easel import Easel
from dicebeast_desktop.scene.portraits.faces import eyes, mouth
from dicebeast_desktop.scene.portraits.genes import Genes
from dicebeast_desktop.scene.portraits.motifs import fan, motif, plain
from dicebeast_desktop.scene.portraits.palettes import INK, IVORY, WHITE, mix, shadowed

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


def head(e: Easel, g: Genes, x: float, y: float, scale: float = 1, skulls: str = "", ears: str = "") -> None:
    skull = g.word("skull", skulls or "round wide whiskered whiskered muzzled snouted snouted scaled")
    if skull in ("scaled", "wide") or g.has("water"):
        ears = ears or "none motif motif"
    ear = g.word("ears", ears or "pointed round long broad tufted drooping")
    with e.at(x, y, scale * g.head_size, g.pick("tilt", (-7, -3, 0, 4), own=True)):
        _ear(e, g, ear, 13, -14, -0.85)
        _ear(e, g, ear, -12, -13, 1)
        horned = ear not in ("pointed", "long", "tufted") and horns(e, g, always=ear == "none" and skull == "scaled")
        if not horned or g.stage == 2:
            crest(e, g, 1, -17)
        e.solid(SKULLS[skull], g.coat, casts=True)
        _markings(e, g, skull)
        eyes(e, g)
        _muzzle(e, g, skull)
        if g.has("fighting"):
            e.solid("-21,-8! 1,-11 21,-10! 18,-15! 1,-16 -18,-13!", g.accent)


def crest(e: Easel, g: Genes, x: float, y: float, scale: float = 1) -> None:
    fan(e, g.motif, g.accent, x, y, (1, g.pick("crest", (2, 3)), 3)[g.stage], scale * (0.66 + 0.13 * g.stage), -12)


def _ear(e: Easel, g: Genes, kind: str, x: float, y: float, wide: float) -> None:
    with e.at(x, y, 0.95 + 0.25 * g.luck("ear size"), wide=wide):
        if kind == "motif":
            fan(e, plain(g.motif), g.accent, -5, 8, 1 + min(1, g.stage), 0.72, -62)
        elif kind != "none":
            outline, lining, lean = _EARS[kind]
            with e.at(-3 if lean > 90 else 0, 0, 1, -lean):
                e.solid(outline, g.deep if g.luck("dark ears") < 0.35 else g.coat)
                e.mark(lining, g.pick("lining", (g.belly, "#f7b0b0", mix(g.second_accent, WHITE, 0.3))))


def horns(e: Easel, g: Genes, always: bool = False) -> bool:
    if not always and g.luck("horned") > 0.14 + 0.16 * g.stage:
        return False
    kind = g.word("horns", "swept bull antler swept")
    colour = g.pick("horn colour", (IVORY, IVORY, mix(g.accent, WHITE, 0.3)))
    for x, wide, shade in ((10, 0.9 if kind == "swept" else -0.85, shadowed(colour)), (-6, 1, colour)):
        with e.at(x, -16, 0.62 + 0.26 * g.stage, wide=wide):
            if kind == "antler":
                e.solid(
                    "-2,4! -5,-7! -15,-11! -15,-15! -6,-12! -9,-20 -9,-30! -4,-20! 2,-26! 3,-22! -1,-14! 3,4!", shade
                )
            else:
                e.solid(
                    "-6,5! -7,-8 -19,-25! -3,-16 6,4!" if kind == "swept" else "-4,6! -14,-5 -11,-25! -7,-10 5,0!",
                    shade,
                )
                e.mark("-20,-6! 6,-11! 6,-8! -20,-3!", mix(shade, "#8a6040", 0.3))
    return True


def _markings(e: Easel, g: Genes, skull: str) -> None:
    kind = g.word("face marks", "bib bib blaze mask cap stripes")
    if kind == "mask":
        e.mark("-30,-4! -8,-10 5,-4! 16,-10 30,-6! 28,4! 15,6 5,2! -8,8 -30,6!", mix(g.coat, g.deep, 0.7))
    elif kind == "cap":
        e.mark("-30,2! -14,-9 -3,-10 5,-4! 12,-10 28,-6! 20,-30! -25,-30!", g.deep)
    elif kind == "blaze":
        e.mark("5,-24! 10,-12 8,3! 2,3! 0,-12", g.belly)
    elif kind == "stripes":
        for stripe in ("1,-23! 4,-10! 8,-23!", "-8,-22! -3,-13! -2,-23!", "-28,-4! -14,0! -28,2!"):
            e.mark(stripe, g.deep)
    if skull in ("scaled", "wide"):
        e.mark("-22,14! -4,11 16,13 42,9! 30,28! -15,28!", g.belly)
    elif skull != "muzzled":
        e.mark("-32,5! -16,4 -4,7 6,2 16,6 38,3! 30,28! -25,28!", g.belly)


def _muzzle(e: Easel, g: Genes, skull: str) -> None:
    if skull == "scaled":
        e.flat(oval(30, 3, 1.1, 1.4), INK)
        e.flat(oval(23, 4, 1.2, 1.5), INK)
        for x in (9, 26)[: 1 + bool(g.stage)]:
            e.flat(f"{x},12! {x + 2},16.5! {x + 4},12!", WHITE)
            e.line(f"{x},12.3 {x + 2},16.5! {x + 4},12.3", INK, 0.5)
        e.line("2,9 9,12 22,12.4 35,10")
    elif skull == "snouted":
        e.flat("27,2 32,1.4 34.6,4 31.5,7.4", INK)
        e.flat(oval(31, 3, 1.2, 0.7), "#aaffffff")
        mouth(e, g, 18, 11, 1.1)
    elif skull == "wide":
        mouth(e, g, 6, 9.5, 1.35)
    else:
        if skull == "muzzled":
            e.flat(oval(6.5, 11, 10, 7.6), g.belly)
        e.flat("3.2,5.4 6,4.6 8.8,5.4 6,8.2", INK)
        mouth(e, g, 6, 10.4, 0.9)


def antennae(e: Easel, g: Genes) -> None:
    for x, wide in ((10, -0.9), (-4, 1)):
        with e.at(x, -17, wide=wide):
            e.solid(limb((0, 3, 1.5), (-2, -8, 1.3), (-8, -15, 1.2)), g.deep)
            if g.luck("feelers") < 0.5:
                e.solid(oval(-9, -16, 3.8 + g.stage * 0.5), g.second_accent)
            else:
                motif(e, plain(g.second_motif), g.second_accent, -7, -14, 0.5, -45)
