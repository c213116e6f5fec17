"""People of each calling, with their gear."""

from dicebeast_desktop.scene.portraits.curves import limb, oval
from dicebeast_desktop.scene.portraits.faces import eyes
from dicebeast_desktop.scene.portraits.figure_painter import FigurePainter
from dicebeast_desktop.scene.portraits.motifs import motif
from dicebeast_desktop.scene.portraits.palettes import GOLD, INK, IVORY, WHITE, mix, shadowed
from dicebeast_desktop.scene.portraits.person import HAND, HEAD, LEATHER, OFF_HAND, Person
from dicebeast_desktop.scene.portraits.traits import Traits

STEEL = "#bcc8d8"
WOOD = "#a8743f"
BONE = "#f0e8d2"


def _sword(p: FigurePainter, x: float, y: float, length: int, turn: float, metal: str = STEEL) -> None:
    with p.at(x, y, 1, turn):
        p.solid("-1.8,-5! 1.8,-5! 1.8,7! -1.8,7!", LEATHER)
        p.solid(oval(0, 8, 2.4), GOLD)
        p.solid(f"-3.6,-6! -4,{7 - length}! 0,{-length}! 4,{7 - length}! 3.6,-6!", metal)
        p.mark(f"0,-6! 0,{-length}! 6,{-length}! 6,-6!", mix(metal, WHITE, 0.6))
        p.solid("-8,-8! 8,-8! 7,-4.5! -7,-4.5!", GOLD)


def _axe(p: FigurePainter, x: float, y: float, scale: float = 1) -> None:
    with p.at(x, y, scale, 14):
        p.solid("-1.8,12! -1.8,-42! 1.8,-42! 1.8,12!", WOOD)
        p.solid("-5,-37! 5,-37 14,-45! 19,-32 14,-19! 5,-28 -5,-28!", STEEL)
        p.mark("12,-47! 15,-32 12,-17! 24,-17! 24,-47!", WHITE)


def _staff(p: FigurePainter, top: int) -> None:
    x = HAND[0]
    p.solid(f"{x - 4},0! {x + 2},{top}! {x + 5.6},{top}! {x - 0.6},0!", WOOD)


def _shield(p: FigurePainter, t: Traits, colour: str) -> None:
    with p.at(-13, -30):
        if t.fraction("shield", own=True) < 0.5:
            p.solid("-13,-12! 0,-15! 13,-12! 11,5 0,17! -11,5", STEEL, casts=True)
            p.mark("-10,-9.6! 0,-12! 10,-9.6! 8.4,4 0,13! -8.4,4", colour)
            p.mark("-9,1! 0,-6! 9,1! 7,5! 0,-1! -7,5!", IVORY)
        else:
            p.solid(oval(0, 0, 13.5), STEEL, casts=True)
            p.mark(oval(0, 0, 10.8), colour)
            p.solid(oval(0, 0, 3.8), GOLD)


def warrior(p: FigurePainter, t: Traits) -> None:
    person = Person(p, t, "#c9453f #3f6fc9 #3f9a6c #8655b8")
    person.cape(shadowed(person.cloth))
    person.back_hair()
    person.legs("#596178", "#8d9ab0")
    person.far_arm(STEEL)
    person.tunic(STEEL)
    p.mark("-5,-52! -6,-14! 11,-14! 10,-52!", person.cloth)
    person.belt()
    p.solid("-19,-42! -16,-50 -6,-51 -4,-43!", STEEL)
    helmed = t.fraction("helmet", own=True) < 0.6
    person.head(stern=True, fringe=0 if helmed else None)
    if helmed:
        with p.at(*HEAD):
            p.solid("2,-24! 0,-35 -14,-38 -28,-25! -17,-27 -8,-22!", person.cloth)
            p.solid("-23,10! -23,-11 -12,-24 8,-25 20,-16 23,-6! 5,-7! -13,-5! -14,10!", STEEL)
            p.mark("-26,-9! 4,-12 26,-11! 26,-5! -26,-4!", GOLD)
    if t.fraction("weapon", own=True) < 0.7:
        _sword(p, *HAND, 46, 16)
    else:
        _axe(p, *HAND)
    person.grip()
    _shield(p, t, person.cloth)


def rogue(p: FigurePainter, t: Traits) -> None:
    person = Person(p, t, "#565075 #44607a #74465c #4e665c")
    scarf = t.word("scarf", "#d0484f #e0a23f #4fb5b0", own=True)
    p.solid("-8,-50! -22,-52 -38,-46! -32,-43! -36,-37! -20,-44 -8,-44!", scarf)
    hooded = t.fraction("hood", own=True) < 0.65
    if not hooded:
        person.back_hair()
    person.legs("#3e3a52", "#5c4438")
    person.far_arm(person.cloth)
    person.tunic()
    p.mark("-12,-50! -7,-52! 16,-33! 12,-30!", LEATHER)
    person.belt()
    p.solid(oval(-6, -23, 4, 4.6), "#c99a5a")
    _sword(p, *OFF_HAND, 22, -125)
    person.near_arm(person.cloth)
    person.head(stern=True, ears=not hooded, fringe=1 if hooded else None)
    with p.at(*HEAD):
        p.solid("-16,8! 6,8 20,7! 16,17 5,25! -12,18", scarf)
    if hooded:
        person.hood(person.cloth, shadowed(person.cloth))
    _sword(p, *HAND, 26, 40)
    person.grip()


def healer(p: FigurePainter, t: Traits) -> None:
    person = Person(p, t, "#3fb5a0 #e8b040 #9a7fe0 #5a9ae0")
    linen = "#f9f4e8"
    hooded = t.fraction("hood", own=True) < 0.45
    if not hooded:
        person.back_hair()
    person.legs(linen)
    person.far_arm(linen, 5)
    person.robe(linen, person.cloth)
    person.belt(person.cloth)
    person.near_arm(linen, 5)
    p.solid("-10,-52! -17,-42! -6,-39 3,-44! 10,-39 17,-43! 11,-52!", person.cloth)
    person.head(ears=not hooded, fringe=1)
    if hooded:
        person.hood(linen, person.cloth)
    else:
        with p.at(*HEAD):
            p.solid("-22,-9! 4,-14 21,-11! 20,-14! 4,-17 -21,-12!", GOLD)
            p.solid(oval(6, -15, 2.6, 3.2), person.cloth)
    with p.at(-3, -2, 1, 6):
        _staff(p, -68)
        for turn in range(0, 360, 45):
            with p.at(29, -76, 1, turn):
                p.solid("-3,-6! 0,-13! 3,-6!", GOLD)
        p.solid(oval(29, -76, 7.4), GOLD)
        p.mark(oval(29, -76, 4.8), "#fffbe0")
    person.grip()


def mage(p: FigurePainter, t: Traits) -> None:
    person = Person(p, t, "#5a55c9 #8a4ab8 #3572b5 #b5415c #2f8a86")
    person.back_hair()
    person.legs(person.cloth)
    person.far_arm(person.cloth, 5.4)
    person.robe(person.cloth, GOLD)
    person.belt()
    person.near_arm(person.cloth, 5.4)
    person.head(fringe=0)
    with p.at(*HEAD, 1, -7):
        p.solid("-33,-9 -18,-18 18,-19 31,-11 18,-9 0,-10 -18,-7", shadowed(person.cloth), casts=True)
        p.solid("-17,-15! -12,-29 -12,-38! -25,-35! -15,-46 -1,-45 9,-31 17,-16! 0,-13", person.cloth)
        p.mark("-20,-21! 0,-19 20,-22! 20,-10! -20,-10!", GOLD)
        p.mark("-1,-36! 0.5,-31.5! 5,-30! 0.5,-28.5! -1,-24! -2.5,-28.5! -7,-30! -2.5,-31.5!", IVORY)
    with p.at(5, 0):
        _staff(p, -58)
        kind, colour = t.pick("focus", (("crystal", "#6fe3f2"), ("flame", "#ff8a3a"), ("moon", "#ffe27a")), own=True)
        motif(p, kind, colour, 28, -56, 0.72, 6)
        person.grip()


def ranger(p: FigurePainter, t: Traits) -> None:
    person = Person(p, t, "#4f9150 #75893f #3c8570")
    person.cape(shadowed(person.cloth))
    with p.at(-15, -44, 1, -42):
        for x in (-2.5, 2.5):
            motif(p, "feather", "#f0705a", x, -13, 0.42, x * 4)
        p.solid("-5,-14! 5,-14! 4,12! -4,12!", LEATHER)
    person.back_hair()
    person.legs("#8a7a58")
    with p.at(4, 2):
        person.far_arm("#e8dab8")
    person.tunic()
    p.mark("10,-52! 15,-49! -10,-30! -14,-33!", LEATHER)
    person.belt()
    person.near_arm("#e8dab8")
    capped = t.fraction("cap", own=True) < 0.6
    person.head(fringe=0 if capped else None)
    if capped:
        with p.at(*HEAD):
            p.solid("-25,-8! -19,-22 -8,-31! 12,-24 30,-10! 4,-12", person.cloth)
            p.mark("-28,-16! 0,-17 32,-11! 30,-4! -28,-4!", shadowed(person.cloth))
            motif(p, "feather", "#f0705a", -11, -15, 0.8, -42)
    with p.at(3, -3, 0.9, 6):
        p.line("21,-62 19,-4", IVORY, 0.8)
        p.solid("19,-65! 29,-54 32,-42 29,-33 31,-24 27,-12 17,-1! 24,-14 27,-24 25,-33 28,-42 26,-52", WOOD)
    with p.at(6, 3):
        person.grip()


def commoner(p: FigurePainter, t: Traits) -> None:
    person = Person(p, t, "#c9824a #6f9ac4 #b85f5f #8aa55c #a37fb5")
    trade = t.word("trade", "farmer traveller lamplighter", own=True)
    if trade == "traveller":
        p.solid("-10,-52 -24,-51 -28,-36 -25,-23 -10,-24", WOOD)
    person.back_hair()
    person.legs("#6b6478")
    person.far_arm(IVORY)
    person.tunic()
    p.mark("-2,-52! 3,-41! 9,-52!", IVORY)
    person.belt()
    person.near_arm(IVORY)
    person.head(fringe=0 if trade == "farmer" else None)
    if trade == "farmer":
        with p.at(*HEAD, 1, -5):
            p.solid("-32,-9 -17,-18! -12,-29 10,-29 16,-19! 30,-11 16,-9 -16,-8", "#ecc96f", casts=True)
            p.mark("-17,-17! 0,-16 16,-18! 15,-22! 0,-20 -16,-21!", person.cloth)
        _staff(p, -52)
        p.solid("20,-69! 22,-57! 26,-57! 29,-71! 30,-57! 34,-56! 38,-68! 37,-54 28,-51 19,-55", STEEL)
    elif trade == "lamplighter":
        p.solid("19,-24! 25,-32! 31,-24! 30,-10! 20,-10!", "#5c5468")
        p.mark("21.5,-23! 28.5,-23! 28,-12.5! 22,-12.5!", "#ffe27a")
    else:
        _staff(p, -56)
    person.grip()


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
        _axe(p, 38, -37, 1.15)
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
            p.flat(oval(x + 1, 0.4, 2.2), glow)
        p.flat("5,6! 7.4,10! 2.8,10!", INK)
        p.line("-6,14 4,15 14,14", INK, 0.8)
        for x in (-2, 2, 6, 10):
            p.line(f"{x},12.6 {x},17", INK, 0.7)
        if t.fraction("helmet", own=True) < 0.5:
            motif(p, "spike", IVORY, -15, -16, 0.6, -35)
            p.solid("-22,-6! -15,-20 2,-25 17,-19 23,-7! 2,-10", "#8f8a94")
        else:
            p.line("-5,-20 -3,-15! -7,-12! -5,-9", INK, 0.7)
    _sword(p, *HAND, 38, 22, "#a9a49c")
    person.grip()
    if t.fraction("shielded", own=True) < 0.5:
        with p.at(-5, -3, 0.85):
            _shield(p, t, WOOD)
