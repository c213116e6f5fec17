"""Limbs, tails, wings and coats that several bodies share."""

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.portraits.curves import limb, oval
from dicebeast_desktop.show.portraits.figure_painter import FigurePainter
from dicebeast_desktop.show.portraits.motifs import fan, motif, plain
from dicebeast_desktop.show.portraits.palettes import INK, IVORY, WHITE, shadowed
from dicebeast_desktop.show.portraits.traits import Traits


def tail(p: FigurePainter, t: Traits, x: float, y: float, kinds: str = "bushy whip thick spray curl") -> None:
    furry = "whip" if t.has("electric", "fighting", "psychic", "poison") or t.shows("incisors", "horn") else "bushy"
    suited = t.by_skin(
        fur="thick" if t.has("ground", "water") or t.stout else furry,
        scales="thick",
        smooth="thick" if t.has("water") else "whip",
    )
    kind = t.word("tail", suited if t.literal and suited else ("thick whip" if t.has("water") else kinds))
    with p.at(x, y, 0.85 + 0.14 * t.stage):
        if kind == "bushy":
            p.solid("5,4! -12,3 -24,-10 -26,-22! -23,-21! -24,-33 -15,-47! -13,-37 -4,-26 -3,-13 5,-6!", t.coat)
            p.mark(
                "-32,-24! -21,-28! -18,-22! -13,-29! -7,-23! 2,-30! -14,-56!",
                t.belly if t.literal and t.motif == "tuft" else t.second_accent,
            )
        elif kind == "whip":
            p.solid(limb((4, 1, 3.2), (-10, -2, 2.8), (-17, -12, 2.4), (-16, -22, 2)), t.coat)
            motif(p, t.second_motif, t.second_accent, -16, -21, 0.8, 0)
        elif kind == "thick":
            motif(p, t.second_motif, t.second_accent, -23, -12, 0.72, -22)
            p.solid(limb((6, 1, 8.5), (-9, 3, 6.5), (-20, -4, 4), (-24, -14, 1.6)), t.coat)
            p.mark("8,7! -10,6 -22,-2 -27,-14! -30,14!", t.belly)
        elif kind == "curl":
            p.solid("4,3! -12,1 -22,-12 -18,-27 -4,-29 2,-19 -4,-13 -9,-15! -6,-8 4,-5!", t.coat)
            for band in ("-26,-6! -8,-11! -8,-15! -26,-13!", "-18,-32! -9,-18! -5,-19! -10,-34!"):
                p.mark(band, t.deep)
        else:
            fan(p, plain(t.second_motif), t.second_accent, 2, 0, 3, 1.1, -48)


def wing(
    p: FigurePainter, t: Traits, x: float, y: float, scale: float, turn: float = 0, kind: str = "", far: bool = False
) -> None:
    """Draws a wing that reaches up and back from its shoulder; the far one reaches forward."""
    coat = t.far if far else t.coat
    web = t.accent if kind == "leather" else t.second_accent
    web = mix(t.coat, t.belly, 0.45) if web == t.deep else web
    web = shadowed(web) if far else web
    with p.at(x, y, scale, turn, -0.8 if far else 1):
        if kind == "leather":
            p.solid("2,3! -10,-34! -30,-36 -47,-24! -38,-21 -37,-9! -28,-11 -22,1! -12,-3", web)
            for finger in ("-11,-33 -26,-23 -37,-9", "-11,-33 -18,-17 -22,1"):
                p.line(finger, mix(web, INK, 0.5), 0.9)
            p.solid("5,2! 0,-17 -6,-33! -5,-43! -12,-38! -31,-38 -48,-23! -30,-33 -13,-31! -7,-16 -2,5!", coat)
        elif kind == "gauze":
            for lobe in ("0,0! -14,-9 -31,-8 -30,1 -14,3", "0,0! -6,-20 -24,-39 -32,-35 -21,-14"):
                p.solid(lobe, mix(web, "#e6f8ff", 0.78))
            p.line("-2,-3 -14,-19 -26,-33", mix(web, "#7f9fc0", 0.6), 0.7)
        elif kind == "painted":
            p.solid("0,0! -18,-7 -30,2 -27,17 -12,14", web)
            p.mark(oval(-21, 7, 4), IVORY)
            p.solid("0,0! -4,-22 -20,-39 -37,-37 -36,-16 -20,-4", t.deep)
            p.mark("0,0! -6,-21 -20,-34 -32,-33 -31,-17 -18,-7", web)
            p.mark(oval(-21, -22, 6.5), IVORY)
            p.mark(oval(-21, -22, 3.4), t.deep)
        else:
            p.solid(
                "4,2! 1,-17 -12,-33 -44,-46! -41,-36 -33,-30! -45,-29! -39,-21 -30,-18! -39,-13! -31,-8 -23,-8! "
                "-28,-1! -19,1 -13,0! -8,5",
                web,
            )
            p.mark("8,6! 4,-24! -26,-46! -24,-30 -18,-26! -21,-19 -14,-16! -15,-9 -9,-7! -7,6!", coat)


def wings_if_winged(p: FigurePainter, t: Traits, x: float, y: float, spread: float = 8) -> bool:
    """Draws wings if its features or, with none, its type call for them, and returns whether it did."""
    if not (t.shows("wings") or (t.has("flying", "sky") and not t.features)):
        return False
    kind = "leather" if t.has("dragon", "poison", "dark", "ground", "rock", "ghost") else ""
    wing(p, t, x + spread, y, 0.75 + 0.15 * t.stage, -5, kind, far=True)
    wing(p, t, x - spread, y, 0.8 + 0.15 * t.stage, 0, kind)
    return True


def pattern(p: FigurePainter, t: Traits, x: float, y: float, scale: float = 1) -> None:
    """Marks the last solid, hanging down from a point on its back."""
    kind = t.word("pattern", "spots plain" if t.literal else "stripes spots saddle diamonds plain")
    with p.at(x, y, scale):
        if t.literal and t.has("rock", "steel"):
            for left in (-22, -10, 2, 14):
                p.mark(
                    f"{left},-8! {left - 2},6! {left + 1},18! {left + 2.5},18! {left - 0.5},6! {left + 1.5},-8!", t.deep
                )
        elif kind == "stripes":
            for left in (-16, -6, 4):
                p.mark(f"{left},-8! {left},5 {left + 3},14! {left + 5},4 {left + 7},-8!", t.deep)
        elif kind == "spots":
            colour = t.pick("spots", (t.deep, t.belly), own=True)
            for spot in (oval(-12, 7, 3.4, 2.8), oval(-3, 4, 2.8, 2.2), oval(-3, 11, 2), oval(5, 7, 2.4, 2)):
                p.mark(spot, colour)
        elif kind == "saddle":
            p.mark("-34,-8! -26,10! -18,7! -13,13! -7,8! -1,13! 4,7! 12,9! 18,-10!", t.deep)
        elif kind == "diamonds":
            for left in (-15, -5, 5):
                p.mark(f"{left},7! {left + 3.5},2! {left + 7},7! {left + 3.5},12!", t.second_accent)


def ruff(p: FigurePainter, t: Traits, x: float, y: float) -> None:
    """A collar that comes with evolving."""
    if t.stage == 0 or t.fraction("ruff") > 0.4 * t.stage or (t.literal and not t.shows("snout")):
        return
    if t.literal or t.fraction("fluffy") < 0.5:
        with p.at(x, y, 0.7 + 0.2 * t.stage):
            p.solid(
                "-14,-16! -25,-9! -20,-6! -25,3! -17,3! -17,12! -9,9! -5,18! 1,13! 7,20! 11,11! 18,12! "
                "17,3! 22,-1! 14,-12!",
                t.belly,
                casts=True,
            )
    else:
        for turn in (-60, 135, -100, 175, -140):
            motif(p, plain(t.motif), t.accent, x, y - 5, 0.62 + 0.14 * t.stage, turn)


def back_shell(p: FigurePainter, t: Traits, x: float, y: float, scale: float, turn: float = 0) -> None:
    """A domed shell, 60 units long, on the middle of its rim."""
    case = mix("#a8825a", t.accent, 0.2) if t.literal else mix(t.second_accent, t.deep, 0.35)
    with p.at(x, y, scale, turn):
        p.solid("-28,-2! -22,-23 -1,-34 20,-25 28,-2!", case)
        for plate in ((-2, -20), (-19, -12), (15, -12), (-2, -5)):
            with p.at(*plate):
                p.mark("-8,0! -4,-6! 4,-6! 8,0! 4,6! -4,6!", mix(case, IVORY, 0.35))
        p.solid("-30,-4 0,-3 29,-5 30,1 0,4 -30,2", t.belly, casts=True)


def foot(p: FigurePainter, x: float, size: float, colour: str, clawed: bool = False) -> None:
    with p.at(x, 0, size):
        p.solid("-7,-1 -6,-7 1,-8 8,-5 9,-1 1,0", colour)
        for toe in (1.5, 5.5):
            if clawed:
                p.solid(f"{toe - 1},-3.6! {toe + 2.4},-3 {toe + 4},0! {toe - 1},-0.2!", WHITE)
            else:
                p.line(f"{toe},-0.4 {toe - 0.4},-3", mix(colour, INK, 0.7), 0.8)
