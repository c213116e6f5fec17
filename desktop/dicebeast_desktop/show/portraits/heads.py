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
    "long": "-20,-2 -14,-16 2,-20 17,-14 24,-2 36,9 36,21 24,26 8,21 -13,15",
    "scaled": "-21,1 -15,-15 1,-20 16,-15 24,-4 35,0 37,10 27,18 3,20 -15,15",
}
# An ear's outline and lining, growing up from its root, and how far it leans out.
_EARS = {
    "pointed": ("-9,5! -9,-8 -2,-22! 7,-9 10,5!", "-4,3! -5,-6 -2,-15! 3,-6 5,3!", 24),
    "round": ("-6,5! -10,-6 0,-15 10,-6 6,5!", "-3,3! -5,-5 0,-10 5,-5 3,3!", 36),
    "small": ("-7,5! -7,-5 -1,-12! 6,-5 7,5!", "-3,3! -3,-3 -1,-7! 3,3!", 30),
    "long": ("-4,5! -8,-14 -5,-29 1,-33 7,-17 4,5!", "0,2! -4,-14 -1,-27! 3,-15", 20),
    "broad": ("-6,5! -13,-9 -9,-21 0,-29! 10,-15 7,5!", "-2,2! -8,-9 -1,-22! 5,-12", 52),
    "tufted": ("-9,5! -10,-8 -7,-17! -10,-26! -3,-22! 0,-29! 2,-18! 8,-8 10,5!", "-4,3! -5,-6 -2,-15! 5,3!", 20),
    "drooping": ("-4,5! -8,-10 -5,-23 2,-25 8,-12 4,5!", "0,-2! -4,-12 0,-21 4,-12", 108),
}


def head(
    p: FigurePainter, t: Traits, x: float, y: float, scale: float = 1, skulls: str = "", ear_kinds: str = ""
) -> None:
    """An animal's head. `skulls` and `ear_kinds` are the choices that suit its body, if not all do."""
    if t.shows("carapace") and not skulls:
        bug_head(p, t, x, y)
        return
    skull = t.word("skull", skulls or _skulls(t))
    ear = t.word("ears", ear_kinds or _ear_kinds(t, skull))
    with p.at(x, y, scale * t.head_size, t.pick("tilt", (-7, -3, 0, 4), own=True)):
        ears(p, t, ear)
        horned = ear not in ("pointed", "long", "tufted") and horns(p, t, always=ear == "none" and skull == "scaled")
        if not (horned and t.stage < 2) and not t.shows("horn"):
            crest(p, t, 1, -17)
        p.solid(SKULLS[skull], t.coat, casts=True)
        _markings(p, t, skull)
        eyes(p, t)
        _muzzle(p, t, skull)
        if t.has("fighting"):
            p.solid("-21,-8! 1,-11 21,-10! 18,-15! 1,-16 -18,-13!", t.accent)
        horn(p, t, 6, -14)


def _skulls(t: Traits) -> str:
    if t.shows("hooves"):
        return "long"
    if t.shows("snout"):
        return "snouted"
    if t.shows("incisors"):
        return "round"
    if not t.literal:
        suited = t.by_skin(fur="round whiskered muzzled snouted", scales="scaled wide", smooth="round wide")
        return suited or "round wide whiskered whiskered muzzled snouted snouted scaled"
    if t.shows("scales") and not t.shows("shell"):
        return "scaled" if t.height > 1 and not t.has("grass") else "wide"
    if not t.shows("fur"):
        return "round"
    return "muzzled" if t.stout or t.bulk > t.speed or t.has("fighting") else "whiskered"


def _ear_kinds(t: Traits, skull: str) -> str:
    """A literal portrait gets no ears that suggest one animal, such as a rabbit's."""
    if t.literal and t.shows("fur"):
        if t.shows("incisors"):
            return "broad" if t.has("electric") else "round"
        if t.stout or t.shows("hooves") or t.has("ground") or (t.height > 1.5 and not t.shows("snout")):
            return "small"
        return "round" if t.has("fighting") else "pointed"
    if t.literal and t.has("psychic") and not t.has("water"):
        return "small"
    if t.literal:
        return "motif" if t.has("water") and not t.shows("shell") else "none"
    return (
        "none motif motif"
        if skull in ("scaled", "wide") or t.has("water")
        else "pointed round long broad tufted drooping"
    )


def bug_head(p: FigurePainter, t: Traits, x: float, y: float, horned: bool = False) -> None:
    with p.at(x, y, t.head_size * 0.85):
        if horned:
            with p.at(8, -14, 0.6 + 0.35 * t.stage):
                p.solid("-7,4! 0,-10 -1,-21! -8,-28! 2,-26! 9,-34! 8,-22! 10,-9 7,5!", t.deep)
        else:
            antennae(p, t)
        p.solid(SKULLS[t.word("skull", "round wide")], t.coat, casts=True)
        p.mark("-20,4 -8,-10 5,-5! 17,-10 30,2 20,24 -10,22", mix(t.coat, t.belly, 0.55) if t.colour else t.belly)
        eyes(p, t)
        mouth(p, t)
        if t.stage and t.power > 0.66:
            p.solid("-8,14! -5,23 4,26! -1,20 -1,15!", IVORY)
            p.solid("19,13! 18,22 10,26! 13,20 13,15!", IVORY)


def crest(p: FigurePainter, t: Traits, x: float, y: float, scale: float = 1) -> None:
    if t.literal and t.motif in ("tuft", "ribbon"):
        if t.shows("fur") and not t.stout:
            motif(p, "tuft", t.coat, x, y, scale * 0.5, -10)
        return
    scale *= 0.8 if t.literal else 1
    fan(p, t.motif, t.accent, x, y, (1, t.pick("crest", (2, 3)), 3)[t.stage], scale * (0.66 + 0.13 * t.stage), -12)


def horn(p: FigurePainter, t: Traits, x: float, y: float) -> None:
    """A horn on the brow, or a hoofed animal's pair, if that is among its features."""
    if t.shows("horn") and t.shows("hooves"):
        for root, wide in ((13, -0.85), (-10, 1)):
            with p.at(root, -15, 0.9, wide=wide):
                p.solid("0,5! -13,-3 -12,-22! -7,-9 3,-3!", IVORY)
    elif t.shows("horn"):
        with p.at(x, y, 0.8 + 0.18 * t.stage, 16):
            p.solid("-5,1! -3,-9 2,-21! 4,-9 5,1! 0,3", IVORY)
            p.mark("-8,-4! 8,-7! 8,-5! -8,-2!", "#d9c49a")


def ears(p: FigurePainter, t: Traits, kind: str) -> None:
    _ear(p, t, kind, 13, -14, -0.85)
    _ear(p, t, kind, -12, -13, 1)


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
    if t.literal:
        horned = always and t.has("dragon", "flying") and not t.shows("horn")
    else:
        horned = always or t.fraction("horned") <= 0.14 + 0.16 * t.stage
    if not horned:
        return False
    kind = "swept" if t.literal else t.word("horns", "swept bull antler swept")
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
    kind = "bib" if t.literal else t.word("face marks", "bib bib blaze mask cap stripes")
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
    elif skull == "long":
        p.mark(oval(32, 19, 15, 14), t.belly)
    elif t.literal and not t.shows("fur"):
        p.mark(oval(6, 21, 19, 9), mix(t.coat, t.belly, 0.6))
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
    elif skull == "long":
        p.flat(oval(32, 13, 1.2, 1.7), INK)
        p.flat(oval(25, 14, 1.3, 1.8), INK)
        mouth(p, t, 26, 19.5, 0.8, "smile")
    elif t.shows("incisors") and skull == "round":
        p.flat(oval(6, 6.4, 2.2, 1.7), "#d9667a")
        if t.face == "calm":
            p.solid("3.4,10.5! 3.6,15.4! 8.4,15.4! 8.6,10.5! 6,9.6!", WHITE)
        mouth(p, t, 6, 9.6, 1, "cat")
    elif skull == "snouted":
        p.flat("27,2 32,1.4 34.6,4 31.5,7.4", INK)
        p.flat(oval(31, 3, 1.2, 0.7), "#aaffffff")
        mouth(p, t, 18, 11, 1.1)
    elif skull == "wide" or (t.literal and not t.shows("fur")):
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
