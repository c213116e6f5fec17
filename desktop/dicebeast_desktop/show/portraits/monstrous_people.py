"""Brutes and skeletons."""

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.portraits.curves import limb, oval
from dicebeast_desktop.show.portraits.faces import eyes
from dicebeast_desktop.show.portraits.figure_painter import FigurePainter
from dicebeast_desktop.show.portraits.motifs import motif
from dicebeast_desktop.show.portraits.palettes import INK, IVORY, shadowed
from dicebeast_desktop.show.portraits.person import HAND, HEAD, LEATHER, Person
from dicebeast_desktop.show.portraits.traits import Traits
from dicebeast_desktop.show.portraits.weapons import BONE, STEEL, WOOD, axe, shield, sword


def brute(p: FigurePainter, t: Traits) -> None:
    skin = t.word("skin", "#86ad5c #6fa08c #c9926a #8f9ab8 #c4705c", own=True)
    person = Person(p, t, "#8a5f3f #6b5a52", skin)
    with p.at(0, 0, wide=1.6):
        person.legs(skin, "#5c4438")
    p.solid(limb((17, -53, 8), (29, -41, 7), (36, -37, 6)), shadowed(skin))
    p.solid("-25,-52 -8,-65 18,-62 26,-46 22,-24 0,-18 -20,-25", skin)
    p.mark(oval(6, -35, 14, 13), mix(skin, IVORY, 0.35))
    p.mark("-20,-62! -12,-66! 26,-32! 20,-27!", LEATHER)
    p.solid("-21,-29! 0,-26 23,-29! 24,-15! 16,-18! 10,-11! 2,-16! -6,-11! -12,-17! -22,-14!", person.cloth)
    p.solid(oval(4, -25, 4.4), BONE)
    p.solid(limb((-18, -55, 9), (-29, -41, 7.5), (-29, -30, 6.5)), skin)
    p.mark("-40,-37! -18,-36! -18,-29! -40,-30!", LEATHER)
    p.solid(oval(-28, -24, 7.6, 7), skin)
    motif(p, "spike", BONE, -23, -59, 0.5, -25)
    p.solid("-32,-51! -27,-61 -14,-63 -10,-55!", "#8d9ab0")
    with p.at(5, -69, 0.8):
        motif(p, "tuft", person.hair, 0, -16, 0.7, -14)
        p.solid("-17,-6! -34,-11! -28,2 -18,7!", skin)
        p.solid("18,-6! 31,-12! 27,1 19,6!", shadowed(skin))
        p.solid("-20,-2 -14,-16 1,-20 17,-15 23,0 24,14 4,22 -18,16", skin, casts=True)
        with p.at(0, -2, 0.88):
            eyes(p, t, "keen")
        p.flat(oval(6, 5, 4.4, 2.8), shadowed(skin))
        p.line("-7,13.5 6,13.5 18,13")
        p.solid("-7,14! -7,5! -2,14!", IVORY)
        p.solid("14,13.6! 19,5! 19,13.4!", IVORY)
    if t.fraction("weapon", own=True) < 0.4:
        axe(p, 38, -37, 1.15)
    else:
        with p.at(38, -37, 1, 12):
            for x, y, turn in ((6, -36, 80), (-6, -32, -80), (5, -24, 95)):
                motif(p, "spike", STEEL, x, y, 0.3, turn)
            p.solid("-2.6,11! -4,-14 -8,-37 0,-46 8,-37 4,-14 2.6,11!", WOOD)
    p.solid(oval(38, -37, 7), skin)


def skeleton(p: FigurePainter, t: Traits) -> None:
    person = Person(p, t, "#6b4a78 #8a4444 #47657a", BONE)
    p.solid("-9,-52! -21,-36 -28,-12! -21,-17! -17,-8! -10,-15! -3,-9! 12,-20! 10,-52!", shadowed(person.cloth))
    for x in (8, -5):
        p.solid(limb((x * 0.7, -24, 2.2), (x + 1, -13, 2), (x, -3, 2)), BONE)
        p.solid(oval(x + 1, -13, 3), BONE)
        p.solid(oval(x + 2, -2.4, 6, 2.6), BONE)
    p.solid(limb((8, -45, 2.2), (15, -36, 2), (22, -33, 2)), BONE)
    p.solid("-1,-50! 4,-50! 4,-24! -1,-24!", BONE)
    p.solid("-9,-28! 12,-28! 12,-19! 7,-21! 3,-15! -2,-21! -9,-18!", person.cloth)
    p.solid("-10,-46 1,-51 13,-46 11,-34 2,-35! -8,-33", BONE)
    for y in (-43, -39):
        p.line(f"-8,{y} -1,{y + 0.6}", INK, 1.3)
        p.line(f"5,{y + 0.6} 11,{y}", INK, 1.3)
    p.solid(limb((-9, -47, 2.2), (-16, -38, 2), (-16, -27, 2.6)), BONE)
    with p.at(*HEAD):
        p.solid("-20,-2 -14,-17 2,-21 17,-15 22,0 16,10! 15,18 4,20 -7,18 -9,11!", BONE, casts=True)
        glow = t.word("glow", "#6ff2d8 #ffb14a #ff6f6f", own=True)
        for x, across in ((-4, 6.0), (13, 5.0)):
            p.flat(oval(x, 0, across, 6.4), INK)
            if t.face in ("calm", "hurt"):
                p.flat(oval(x + 1, 0.4, 2.2 if t.face == "calm" else 1.1), glow)
        p.flat("5,6! 7.4,10! 2.8,10!", INK)
        p.line("-6,14 4,15 14,14", INK, 0.8)
        for x in (-2, 2, 6, 10):
            p.line(f"{x},12.6 {x},17", INK, 0.7)
        if t.fraction("helmet", own=True) < 0.5:
            motif(p, "spike", IVORY, -15, -16, 0.6, -35)
            p.solid("-22,-6! -15,-20 2,-25 17,-19 23,-7! 2,-10", "#8f8a94")
        else:
            p.line("-5,-20 -3,-15! -7,-12! -5,-9", INK, 0.7)
    sword(p, *HAND, 38, 22, "#a9a49c")
    person.grip()
    if t.fraction("shielded", own=True) < 0.5:
        with p.at(-5, -3, 0.85):
            shield(p, t, WOOD)
