"""Bodies that coil, grow, haunt or are built. The ground is at 0."""

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.portraits.curves import limb, oval
from dicebeast_desktop.show.portraits.faces import eyes, face, mouth
from dicebeast_desktop.show.portraits.figure_painter import FigurePainter
from dicebeast_desktop.show.portraits.heads import crest, head, horns
from dicebeast_desktop.show.portraits.motifs import fan, motif, ridge
from dicebeast_desktop.show.portraits.palettes import INK, IVORY, WHITE, shadowed
from dicebeast_desktop.show.portraits.parts import foot, pattern, wings_if_winged
from dicebeast_desktop.show.portraits.traits import Traits


def serpent(p: FigurePainter, t: Traits) -> None:
    thick = 6.5 + 3 * t.bulk + 0.7 * t.stage
    top = -46 - 10 * (min(3.2, t.height / 2) if t.height else t.stage)
    wings_if_winged(p, t, 4, top + 22, 4)
    if t.stage and (t.has("poison") if t.literal else t.fraction("hood") < 0.45):
        p.solid(f"8,{top - 12} -15,{top - 2} -15,{top + 18} 8,{top + 38}! 28,{top + 18} 29,{top}", t.deep)
        p.mark(oval(8, top + 12, 18, 17), t.second_accent)
    else:
        ridge(p, t, [(0, top + 18, -85), (4, top + 28, -100), (-1, top + 8, -70), (-4, -24, -20)], 0.9)
    motif(p, t.second_motif, t.second_accent, -36, -32, 0.72, 5)
    p.solid(limb((-12, -9, thick), (-30, -12, thick * 0.8), (-37, -23, thick * 0.5), (-36, -33, 1.8)), t.coat)
    p.mark("-48,-24! -28,-27! -28,-22! -48,-18!", t.deep)
    p.solid(oval(-1, -thick - 1, 29, thick + 1), t.coat)
    p.mark(oval(2, 2, 30, 6), t.belly)
    pattern(p, t, 2, -2 * thick, 0.95)
    p.solid(oval(-1, -2.2 * thick - 1, 22, thick * 0.85), t.coat, casts=True)
    pattern(p, t, -4, -3.2 * thick, 0.8)
    joints = ((6, -2.1 * thick, thick), (13, top * 0.62, thick), (6, top + 10, thick * 0.9), (7, top, thick * 0.9))
    p.solid(limb(*joints), t.coat)
    p.mark(limb(*((x + thick * 0.65, y, radius * 0.7) for x, y, radius in joints)), t.belly)
    if t.literal and t.has("rock", "steel"):
        for y in range(round(top) + 16, -24, 10):
            p.mark(f"-8,{y}! 9,{y + 3}! 26,{y}! 26,{y + 1.6}! 9,{y + 4.6}! -8,{y + 1.6}!", t.deep)
    skull = "scaled" if t.height > 4 else "wide"
    head(p, t, 11, top - 5, 0.88, *((skull, "none") if t.literal else ("scaled scaled wide", "none motif")))


def plant(p: FigurePainter, t: Traits) -> None:
    if t.literal:
        build = "toadstool" if t.shows("toadstool") else "stump" if t.height > 1.9 else "bulb"
    else:
        build = "stump" if t.has("wood") else t.word("build", "bulb bloom toadstool stump")
    green = "#58b552"
    if build == "bloom":
        top = -42 - 7 * t.stage
        fan(p, "leaf", green, 0, -4, 2, 0.9, -75)
        fan(p, "leaf", green, 0, -4, 2, 0.9, 75)
        for turn in (-72, 66):
            motif(p, "leaf", "#7fd060", 0, top + 26, 0.75 + 0.1 * t.stage, turn * 1.25)
        p.solid(limb((0, top, 4), (-3, top / 2, 4.5), (0, -6, 7)), green)
        by_type = t.second_accent if len(t.types) > 1 else t.pick("petal", ("#ff9ec4", "#ffd357", "#ff8a66", "#c9a2f5"))
        petal = t.colour or by_type
        count = 7 + 2 * t.stage
        for index in range(count):
            with p.at(2, top - 5, 0.92 + 0.08 * t.stage, index * 360 / count):
                p.solid(
                    "-6,-12! -10,-24 0,-35! 10,-24 6,-12!" if t.stage else "-6,-12! -10,-25 0,-32 10,-25 6,-12!", petal
                )
                p.mark(oval(0, -15, 5, 10), mix(petal, WHITE, 0.5))
        p.solid(oval(2, top - 5, 20, 18), t.belly, casts=True)
        face(p, t, 0, top - 6, 0.85)
        return
    skin = {"bulb": t.coat, "toadstool": t.belly, "stump": mix(t.coat, "#9a6a45", 0.4 if t.colour else 0.8)}[build]
    foot(p, 11, 1, shadowed(skin))
    foot(p, -10, 1.05, shadowed(skin))
    for x, turn in ((19, 60), (-19, -105)):
        p.solid(limb((x * 0.7, -21, 3.6), (x * 1.35, -23 if x > 0 else -18, 3)), skin)
        if build != "toadstool":
            motif(p, "leaf", green, x * 1.3, -23 if x > 0 else -18, 0.5 + 0.14 * t.stage, turn)
    if build == "bulb":
        fan(p, "leaf", green, 0, -43, 3 + t.stage, 1.05 + 0.18 * t.stage, -6)
        if t.stage:
            motif(
                p,
                t.second_motif if len(t.types) > 1 and not t.literal else "flower",
                t.second_accent,
                0,
                -47,
                0.6 + 0.25 * t.stage,
            )
        p.solid("0,-51! 10,-43 25,-29 22,-10 0,-3 -22,-10 -25,-29 -10,-43", skin)
        p.mark("-30,-26! -18,-33! -11,-29! -4,-37! 4,-32! 12,-38! 19,-31! 30,-32! 0,-66!", t.deep)
        p.mark(oval(3, -2, 22, 10), t.belly)
    elif build == "toadstool":
        p.solid("-15,-46! -20,-20 -14,-5 0,-3 15,-5 21,-20 15,-46!", skin)
        with p.at(0, -40, 0.95 + 0.15 * t.stage, -7):
            p.solid(
                "-35,-3 -25,-20 0,-30 25,-20 35,-3 18,2 0,1 -18,2",
                t.colour or t.pick("cap", ("#e8594f", t.deep, "#e8963f")),
                True,
            )
            for spot in (oval(-18, -13, 6, 5), oval(2, -22, 7, 4.5), oval(20, -10, 5, 4.4), oval(0, -7, 3.4, 2.8)):
                p.mark(spot, IVORY)
    else:
        p.solid("-17,-52! -19,-24 -24,-5! -12,-6 -4,-3! 8,-6 24,-5! 20,-24 18,-52!", skin)
        for grain in ("-14,-20 -15,-14 -17,-9", "15,-14 17,-9", "-4,-11 -4,-7"):
            p.line(grain, mix(skin, INK, 0.45), 0.8)
        with p.at(0, -47, 0.85 + 0.18 * t.stage):
            p.solid(
                "-26,2 -33,-7 -26,-16! -23,-27 -11,-28! 0,-35 11,-28! 23,-27 26,-16! 33,-7 25,3 14,2! 3,6 -9,2!",
                green,
                True,
            )
            p.mark(oval(6, -26, 20, 11), "#82d166")
            for x, y in ((-17, -9), (4, -17), (19, -7))[: 1 + t.stage]:
                p.solid(oval(x, y, 3.6), "#ff7d6b")
    face(p, t, -1, -25 if build != "stump" else -28, 0.92)


def spirit(p: FigurePainter, t: Traits) -> None:
    build = t.word("build", "wisp" if t.literal else "wisp sheet hooded")
    for x, y, scale in ((-35, -42, 0.45), (38, -54, 0.4), (-28, -64, 0.33))[: 1 + t.stage]:
        motif(p, t.second_motif, t.second_accent, x, y, scale)
    if build != "hooded":
        with p.at(2, -45, 1.05):
            if not horns(p, t):
                crest(p, t, 0, -17, 1.1)
    p.solid(limb((17, -32, 5.5), (28, -31, 4.6), (34, -37, 3)), t.far)
    p.solid({
        "wisp": "-21,-44 -13,-62 4,-67 21,-58 26,-40 18,-18 0,-4 -18,-1 -34,-11! -20,-12 -15,-22",
        "sheet": "-21,-44 -14,-62 3,-67 21,-59 26,-40 25,-20 25,-3! 15,-9! 8,0! -1,-8! -10,0! -17,-8! -31,-4! -24,-22",
        "hooded": "-21,-42 -17,-60 -21,-69 -32,-69! -18,-79 6,-73 24,-57 26,-38 21,-28! 26,-8! 15,-12! 8,0! 0,-10! "
        "-11,-1! -15,-11! -30,-7! -17,-29!",
    }[build], t.coat)  # fmt: skip
    p.mark("-40,-20! -20,-19 -8,-14 6,-20 30,-17! 30,6! -40,6!", mix(t.coat, t.accent, 0.3))
    p.mark("-40,-12! -20,-11 -8,-7 6,-13 30,-10! 30,6! -40,6!", mix(t.coat, t.accent, 0.6))
    if build == "hooded":
        p.solid("-13,-44 -6,-57 7,-61 20,-52 21,-39 5,-31", mix(t.coat, INK, 0.82))
        with p.at(1, -45, 0.8):
            eyes(p, t, "glow")
        p.solid(oval(5, -26, 3.4), t.accent)
    else:
        p.mark(oval(6, -42, 19, 16), mix(t.coat, WHITE, 0.3))
        face(p, t, 1, -45, 1)
    p.solid(limb((-11, -29, 5), (-6, -22, 4.2), (1, -22, 3)), t.coat)


def golem(p: FigurePainter, t: Traits) -> None:
    rock = "-8,-9! 2,-11! 10,-6! 11,4! 4,11! -7,10! -11,1!"
    block = "-10,-7 -7,-10 7,-10 10,-7 10,7 7,10 -7,10 -10,7" if t.has("steel", "city") else rock
    fist = 0.85 + 0.35 * t.power + 0.14 * t.stage
    headed = t.stage > 0 and t.fraction("headed") < 0.75
    reach = 27 + 5 * t.bulk
    top = -52 - 3 * t.stage

    def boulder(x: float, y: float, scale: float, colour: str, turn: float = 0) -> None:
        with p.at(x, y, scale, turn):
            p.solid(block, colour, casts=True)
            p.mark("-12,-12! 12,-12! 12,-4! 2,-3! -6,-6!", mix(colour, WHITE, 0.2))

    boulder(reach, -37, 0.8, t.far, 20)
    boulder(reach + 6, -21, fist, t.far, -15)
    boulder(13, -9, 0.9, shadowed(t.deep))
    boulder(-11, -9.5, 0.95, t.deep)
    if headed:
        ridge(p, t, [(-24, top + 6, -30), (24, top + 7, 32), (-30, top + 12, -62), (30, top + 13, 62)], 1.15)
    else:
        fan(p, t.second_motif, t.second_accent, -2, top + 4, 2 + t.stage, 0.8 + 0.15 * t.stage, -8)
    with p.at(0, 0, wide=reach / 29):
        p.solid(f"-27,-40! -18,{top}! 6,{top - 3}! 23,{top + 4}! 28,-34! 19,-14! 0,-10! -19,-14!", t.coat, casts=True)
        p.mark(f"-28,-41! -18,{top - 3}! 10,{top - 6}! 26,{top + 4}! 12,-47! -12,-44!", mix(t.coat, WHITE, 0.25))
        p.mark("-22,-20! -6,-17! 8,-20! 24,-21! 20,-6! -20,-6!", t.deep)
    if headed:
        p.solid("4,-38! 11,-30! 4,-21! -3,-30!", t.accent)
        p.mark("4,-38! 11,-30! 4,-30!", mix(t.accent, WHITE, 0.6))
        with p.at(5, top - 4, 0.76):
            crest(p, t, -1, -14, 0.8)
            p.solid("-20,-10! -10,-18! 14,-18! 24,-9! 24,10! 14,18! -11,18! -20,9!", t.coat, casts=True)
            visor = t.fraction("visor") < 0.5
            if visor:
                p.flat("-14,-8! 22,-8! 22,6! -14,6!", mix(t.coat, INK, 0.85))
            eyes(p, t, "glow" if visor else "")
            mouth(p, t, 5, 11, 0.9, "smile" if visor else "")
    else:
        p.line(f"-12,{top} -9,{top + 5}! -12,{top + 8}", mix(t.coat, INK, 0.6), 0.8)
        face(p, t, 1, -35, 1)
    boulder(-reach, -39, 0.9, t.coat, -10)
    boulder(-reach - 3, -20, fist, t.coat, 12)
