"""Limbs, tails, wings and coats that several bodies share."""

from dicebeast_desktop.scene.portraits.curves import limb, oval
from dicebeast_desktop.scene.portraits.easel import Easel
from dicebeast_desktop.scene.portraits.genes import Genes
from dicebeast_desktop.scene.portraits.motifs import fan, motif, plain
from dicebeast_desktop.scene.portraits.palettes import INK, IVORY, WHITE, mix, shadowed


def tail(e: Easel, g: Genes, x: float, y: float, kinds: str = "bushy whip thick spray curl") -> None:
    kind = g.word("tail", "thick whip" if g.has("water") else kinds)
    with e.at(x, y, 0.85 + 0.14 * g.stage):
        if kind == "bushy":
            e.solid("5,4! -12,3 -24,-10 -26,-22! -23,-21! -24,-33 -15,-47! -13,-37 -4,-26 -3,-13 5,-6!", g.coat)
            e.mark("-32,-24! -21,-28! -18,-22! -13,-29! -7,-23! 2,-30! -14,-56!", g.second_accent)
        elif kind == "whip":
            e.solid(limb((4, 1, 3.2), (-10, -2, 2.8), (-17, -12, 2.4), (-16, -22, 2)), g.coat)
            motif(e, g.second_motif, g.second_accent, -16, -21, 0.8, 0)
        elif kind == "thick":
            motif(e, g.second_motif, g.second_accent, -23, -12, 0.72, -22)
            e.solid(limb((6, 1, 8.5), (-9, 3, 6.5), (-20, -4, 4), (-24, -14, 1.6)), g.coat)
            e.mark("8,7! -10,6 -22,-2 -27,-14! -30,14!", g.belly)
        elif kind == "curl":
            e.solid("4,3! -12,1 -22,-12 -18,-27 -4,-29 2,-19 -4,-13 -9,-15! -6,-8 4,-5!", g.coat)
            for band in ("-26,-6! -8,-11! -8,-15! -26,-13!", "-18,-32! -9,-18! -5,-19! -10,-34!"):
                e.mark(band, g.deep)
        else:
            fan(e, plain(g.second_motif), g.second_accent, 2, 0, 3, 1.1, -48)


def wing(
    e: Easel, g: Genes, x: float, y: float, scale: float, turn: float = 0, kind: str = "", far: bool = False
) -> None:
    """It reaches up and back from its shoulder; the far one reaches forward."""
    coat = g.far if far else g.coat
    web = g.accent if kind == "leather" else g.second_accent
    web = shadowed(web) if far else web
    with e.at(x, y, scale, turn, -0.8 if far else 1):
        if kind == "leather":
            e.solid("2,3! -10,-34! -30,-36 -47,-24! -38,-21 -37,-9! -28,-11 -22,1! -12,-3", web)
            for finger in ("-11,-33 -26,-23 -37,-9", "-11,-33 -18,-17 -22,1"):
                e.line(finger, mix(web, INK, 0.5), 0.9)
            e.solid("5,2! 0,-17 -6,-33! -5,-43! -12,-38! -31,-38 -48,-23! -30,-33 -13,-31! -7,-16 -2,5!", coat)
        elif kind == "gauze":
            for lobe in ("0,0! -14,-9 -31,-8 -30,1 -14,3", "0,0! -6,-20 -24,-39 -32,-35 -21,-14"):
                e.solid(lobe, mix(web, "#e6f8ff", 0.78))
            e.line("-2,-3 -14,-19 -26,-33", mix(web, "#7f9fc0", 0.6), 0.7)
        elif kind == "painted":
            e.solid("0,0! -18,-7 -30,2 -27,17 -12,14", web)
            e.mark(oval(-21, 7, 4), IVORY)
            e.solid("0,0! -4,-22 -20,-39 -37,-37 -36,-16 -20,-4", g.deep)
            e.mark("0,0! -6,-21 -20,-34 -32,-33 -31,-17 -18,-7", web)
            e.mark(oval(-21, -22, 6.5), IVORY)
            e.mark(oval(-21, -22, 3.4), g.deep)
        else:
            e.solid(
                "4,2! 1,-17 -12,-33 -44,-46! -41,-36 -33,-30! -45,-29! -39,-21 -30,-18! -39,-13! -31,-8 -23,-8! "
                "-28,-1! -19,1 -13,0! -8,5",
                web,
            )
            e.mark("8,6! 4,-24! -26,-46! -24,-30 -18,-26! -21,-19 -14,-16! -15,-9 -9,-7! -7,6!", coat)


def wings_of_type(e: Easel, g: Genes, x: float, y: float, spread: float = 8) -> bool:
    """Only flying types have them, whatever their body."""
    if not g.has("flying", "sky"):
        return False
    kind = "leather" if g.has("dragon", "poison", "dark", "ground", "rock", "ghost") else ""
    wing(e, g, x + spread, y, 0.75 + 0.15 * g.stage, -5, kind, far=True)
    wing(e, g, x - spread, y, 0.8 + 0.15 * g.stage, 0, kind)
    return True


def pattern(e: Easel, g: Genes, x: float, y: float, scale: float = 1) -> None:
    """Marks the last solid, hanging down from a point on its back."""
    kind = g.word("pattern", "stripes spots saddle diamonds plain")
    with e.at(x, y, scale):
        if kind == "stripes":
            for left in (-16, -6, 4):
                e.mark(f"{left},-8! {left},5 {left + 3},14! {left + 5},4 {left + 7},-8!", g.deep)
        elif kind == "spots":
            colour = g.pick("spots", (g.deep, g.belly), own=True)
            for spot in (oval(-12, 7, 3.4, 2.8), oval(-3, 4, 2.8, 2.2), oval(-3, 11, 2), oval(5, 7, 2.4, 2)):
                e.mark(spot, colour)
        elif kind == "saddle":
            e.mark("-34,-8! -26,10! -18,7! -13,13! -7,8! -1,13! 4,7! 12,9! 18,-10!", g.deep)
        elif kind == "diamonds":
            for left in (-15, -5, 5):
                e.mark(f"{left},7! {left + 3.5},2! {left + 7},7! {left + 3.5},12!", g.second_accent)


def ruff(e: Easel, g: Genes, x: float, y: float) -> None:
    """A collar that comes with evolving."""
    if g.stage == 0 or g.luck("ruff") > 0.4 * g.stage:
        return
    if g.luck("fluffy") < 0.5:
        with e.at(x, y, 0.7 + 0.2 * g.stage):
            e.solid(
                "-14,-16! -25,-9! -20,-6! -25,3! -17,3! -17,12! -9,9! -5,18! 1,13! 7,20! 11,11! 18,12! "
                "17,3! 22,-1! 14,-12!",
                g.belly,
                casts=True,
            )
    else:
        for turn in (-60, 135, -100, 175, -140):
            motif(e, plain(g.motif), g.accent, x, y - 5, 0.62 + 0.14 * g.stage, turn)


def foot(e: Easel, x: float, size: float, colour: str, clawed: bool = False) -> None:
    with e.at(x, 0, size):
        e.solid("-7,-1 -6,-7 1,-8 8,-5 9,-1 1,0", colour)
        for toe in (1.5, 5.5):
            if clawed:
                e.solid(f"{toe - 1},-3.6! {toe + 2.4},-3 {toe + 4},0! {toe - 1},-0.2!", WHITE)
            else:
                e.line(f"{toe},-0.4 {toe - 0.4},-3", mix(colour, INK, 0.7), 0.8)
