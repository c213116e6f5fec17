"""Bodies that swim. The ground is at 0."""

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.portraits.curves import curve, limb, oval
from dicebeast_desktop.show.portraits.faces import eyes, face, mouth
from dicebeast_desktop.show.portraits.figure_painter import FigurePainter
from dicebeast_desktop.show.portraits.heads import crest, head
from dicebeast_desktop.show.portraits.motifs import fan, motif, ridge
from dicebeast_desktop.show.portraits.palettes import INK, IVORY, shadowed
from dicebeast_desktop.show.portraits.parts import pattern
from dicebeast_desktop.show.portraits.traits import Traits


def fish(p: FigurePainter, t: Traits) -> None:
    large = "whale" if t.height > 1.9 and t.bulk > t.speed else "round sleek"
    build = t.word("build", large if t.literal else "round sleek whale round round sleek")
    outline, (x, y, turn) = {
        "round": ("-28,0! -17,-18 5,-26 26,-16 32,2 23,19 2,24 -18,15", (-24, 0, -90)),
        "sleek": ("-39,-10! -20,-13 4,-21 27,-14 40,2 26,15 0,18 -24,9", (-35, -7, -62)),
        "whale": ("-35,-18! -27,-9 -14,-14 8,-25 29,-17 34,5 20,20 -8,21 -31,6", (-33, -14, -20)),
    }[build]
    fin = t.trim or (mix(t.coat, IVORY, 0.55) if t.colour else t.second_accent)
    with p.at(0, 0, 1, -8, 1 + 0.07 * t.stage):
        with p.at(x, y, 0.85 + 0.16 * t.stage, turn):
            p.solid(t.pick("tail", ("-4,4! -13,-8 -18,-26! -7,-20 0,-13! 7,-20 18,-26! 13,-8 4,4!",
                                    "-4,4! -16,-10 -16,-24 -6,-22! 0,-28 6,-22! 16,-24 16,-10 4,4!")), fin)  # fmt: skip
            p.mark(oval(0, 0, 13, 11), mix(fin, t.coat, 0.6))
            for ray in ("-2,-4 -11,-18", "2,-4 11,-18"):
                p.line(ray, mix(fin, INK, 0.35), 0.7)
        ridge(p, t, [(4, -19, -18), (-6, -16, -38), (13, -18, -2), (-15, -11, -50)], 1.25)
        motif(p, "fin", shadowed(fin), 12, 15, 0.5, 190)
        if t.shows("horn") or (t.stage == 2 and not t.literal):
            p.solid("22,-16! 46,-30! 29,-7!", IVORY)
        p.solid(outline, t.coat)
        p.mark("-40,4! -14,9 10,7 44,3! 30,34! -30,30!", t.belly)
        pattern(p, t, -10, -19, 1.1)
        motif(p, "fin", fin, -3, 7, 0.6 + 0.1 * t.stage, -122)
        face(p, t, 12, -3, 0.92)
    for x, y, radius in ((44, -20, 2.6), (49, -29, 3.6))[: 2 - t.stage]:
        p.solid(oval(x, y, radius), "#d5f3ff")


def jellyfish(p: FigurePainter, t: Traits) -> None:
    reach, arms = 22 + 7 * t.stage, t.trim or (mix(t.coat, IVORY, 0.4) if t.colour else t.second_accent)
    for x, sway in ((-18, -7), (18, 7), (-7, -4), (6, 5)):
        joints = (
            (x, 6, 4),
            (x + sway, reach * 0.6, 3.6),
            (x + sway * 0.4, reach, 2.8),
            (x + sway * 1.7, reach + 8, 1.6),
        )
        p.solid(limb(*joints), arms if abs(x) < 10 else shadowed(arms))
    crest(p, t, 0, -27)
    p.solid("-29,4 -24,-18 0,-31 24,-18 29,4 23,12 15,9! 8,14 0,10! -8,14 -15,9! -23,12", t.coat, casts=True)
    p.mark("-34,5! 0,7 34,5! 30,20! -30,20!", t.belly)
    pattern(p, t, -4, -30, 0.9)
    face(p, t, 0, -8, 0.95)


def seal(p: FigurePainter, t: Traits) -> None:
    neck = 20 if t.height > 2 and t.shows("scales", "smooth") else 0
    with p.at(-37, -20, 0.8, -28):
        p.solid("-4,4! -14,-8 -17,-22! -6,-18 0,-11! 6,-18 17,-22! 14,-8 4,4!", t.deep)
    p.solid("16,-12! 31,-9 40,0! 22,0 13,-4!", t.far)
    if neck:
        ridge(p, t, [(-6, -25, -20), (-17, -19, -30), (3, -33, -45)], 1.1)
    p.solid(
        f"-40,-23! -30,-17 -12,-24 3,{-38 - neck / 3} 10,{-48 - neck}! 26,{-44 - neck}! 27,-18 13,-1 -14,0 -34,-8",
        t.coat,
    )
    p.mark(f"-26,2! 0,-6 14,-20 17,{-46 - neck}! 36,{-46 - neck}! 30,6!", t.belly)
    pattern(p, t, -12, -24, 0.9)
    p.solid(curve("1,-17 -5,-8 -12,0! 3,0 11,-12", False), t.coat)
    head(p, t, 19, -50 - neck, 0.8, "round", "none")


def seahorse(p: FigurePainter, t: Traits) -> None:
    fan(p, "fin", t.accent, -9, -36, 2 + t.stage, 0.8, -88)
    curl = ((1, -24, 8), (-5, -12, 5.6), (-1, -3, 4), (9, -2, 3.2), (14, -9, 2.5), (9, -14, 1.9), (6, -10, 1.4))
    p.solid(limb(*curl), t.coat)
    p.solid("-12,-34 -6,-54 8,-54 17,-36 10,-22 -3,-19", t.coat)
    p.mark(oval(13, -35, 10, 14), t.belly)
    for y in (-40, -34, -28):
        p.mark(f"4,{y}! 12,{y + 1.4} 20,{y}! 12,{y + 2.4}", mix(t.belly, t.deep, 0.45))
    with p.at(4, -64, 0.82 * t.head_size):
        fan(p, "fin", t.accent, -9, -12, 2 + t.stage, 0.8, -42)
        p.solid("-22,1 -16,-15 1,-21 17,-15 24,0 39,5 40,14 22,16 2,20 -15,16", t.coat, casts=True)
        p.mark("-22,14! -4,11 16,12 44,11! 30,28! -15,28!", t.belly)
        eyes(p, t)
        mouth(p, t, 14, 10.5)


def starfish(p: FigurePainter, t: Traits) -> None:
    with p.at(0, 0, 1, -6):
        p.solid(
            "0,-43 7,-35 15,-19 35,-18 42,-12 36,-4 23,8 28,28 25,36 16,33 0,23 -16,33 -25,36 -28,28 -23,8 -36,-4 "
            "-42,-12 -35,-18 -15,-19 -7,-35",
            t.coat,
        )
        p.mark(oval(1, 0, 20, 17), mix(t.coat, t.belly, 0.6))
        for turn in range(0, 360, 72):
            with p.at(0, 0, 1, turn):
                p.mark(oval(0, -26, 2.8), t.accent)
                p.mark(oval(0, -34, 1.9), t.accent)
        face(p, t, -3, -2, 0.82)
