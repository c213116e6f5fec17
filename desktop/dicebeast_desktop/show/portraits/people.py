"""People of each calling, with their gear."""

from dicebeast_desktop.show.portraits.curves import oval
from dicebeast_desktop.show.portraits.figure_painter import FigurePainter
from dicebeast_desktop.show.portraits.motifs import motif
from dicebeast_desktop.show.portraits.palettes import GOLD, INK, IVORY, shadowed
from dicebeast_desktop.show.portraits.person import HAND, HEAD, LEATHER, OFF_HAND, Person
from dicebeast_desktop.show.portraits.traits import Traits
from dicebeast_desktop.show.portraits.weapons import STEEL, WOOD, axe, shield, staff, sword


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
        sword(p, *HAND, 46, 16)
    else:
        axe(p, *HAND)
    person.grip()
    shield(p, t, person.cloth)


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
    sword(p, *OFF_HAND, 22, -125)
    person.near_arm(person.cloth)
    person.head(stern=True, ears=not hooded, fringe=1 if hooded else None)
    with p.at(*HEAD):
        p.solid("-16,8! 6,8 20,7! 16,17 5,25! -12,18", scarf)
    if hooded:
        person.hood(person.cloth, shadowed(person.cloth))
    sword(p, *HAND, 26, 40)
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
        staff(p, -68)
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
        staff(p, -58)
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
        staff(p, -52)
        p.solid("20,-69! 22,-57! 26,-57! 29,-71! 30,-57! 34,-56! 38,-68! 37,-54 28,-51 19,-55", STEEL)
    elif trade == "lamplighter":
        p.solid("19,-24! 25,-32! 31,-24! 30,-10! 20,-10!", "#5c5468")
        p.mark("21.5,-23! 28.5,-23! 28,-12.5! 22,-12.5!", "#ffe27a")
    else:
        staff(p, -56)
    person.grip()


def trainer(p: FigurePainter, t: Traits) -> None:
    person = Person(p, t, "#e0783c #3f8fc9 #3f9a6c #8f62c4 #d9557f #e0b13c")
    gear = t.word("gear", "#4a5a86 #7a5a44 #4f7f78", own=True)
    p.solid("-10,-52 -22,-51 -26,-38 -24,-25 -10,-25", gear)
    person.back_hair()
    person.legs(t.word("trousers", "#46557f #5c5468 #8a7a58", own=True), "#e9e6ee")
    person.far_arm(person.cloth)
    person.tunic()
    p.mark("0,-52! 0,-14! 9,-14! 8,-52!", IVORY)
    p.mark("-10,-52! -6,-52! -6,-34! -13,-28! -13,-32! -9,-36!", gear)
    person.near_arm(person.cloth)
    hat = t.word("hat", "none none cap band", own=True)
    person.head(fringe=0 if hat == "cap" else None)
    with p.at(*HEAD):
        if hat == "cap":
            p.solid("-23,-8! -18,-21 -2,-28 15,-23 22,-10! 0,-11", person.cloth)
            p.solid("2,-12! 20,-14 33,-8! 18,-6", gear)
        elif hat == "band":
            p.solid("-23,-8! 2,-12 22,-9! 21,-14! 2,-17 -22,-13!", gear)
    with p.at(27, -41, 1, 18):
        p.solid("-6,-6! 6,-6! 6,6! -6,6!", IVORY)
        for pip in (-3, 0, 3):
            p.flat(oval(pip, pip, 1.2), INK)
    person.grip()
