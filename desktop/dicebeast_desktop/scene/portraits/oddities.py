"""Bodies that swim, coil, ooze, grow, float or are built. The ground is at 0."""

from dicebeast_desktop.scene.portraits.curves import limb, oval
from dicebeast_desktop.scene.portraits.easel import Easel
from dicebeast_desktop.scene.portraits.faces import eyes, face, mouth
from dicebeast_desktop.scene.portraits.genes import Genes
from dicebeast_desktop.scene.portraits.heads import crest, head, horns
from dicebeast_desktop.scene.portraits.motifs import fan, motif, ridge
from dicebeast_desktop.scene.portraits.palettes import INK, IVORY, WHITE, mix, shadowed
from dicebeast_desktop.scene.portraits.parts import foot, pattern, wings_of_type


def fish(e: Easel, g: Genes) -> None:
    build = g.word("build", "round sleek whale jelly round sleek")
    if build == "jelly":
        _jellyfish(e, g)
        return
    outline, (x, y, turn) = {
        "round": ("-28,0! -17,-18 5,-26 26,-16 32,2 23,19 2,24 -18,15", (-24, 0, -90)),
        "sleek": ("-39,-10! -20,-13 4,-21 27,-14 40,2 26,15 0,18 -24,9", (-35, -7, -62)),
        "whale": ("-35,-18! -27,-9 -14,-14 8,-25 29,-17 34,5 20,20 -8,21 -31,6", (-33, -14, -20)),
    }[build]
    fin = g.second_accent
    with e.at(0, 0, 1, -8, 1 + 0.07 * g.stage):
        with e.at(x, y, 0.85 + 0.16 * g.stage, turn):
            e.solid(g.pick("tail", ("-4,4! -13,-8 -18,-26! -7,-20 0,-13! 7,-20 18,-26! 13,-8 4,4!",
                                    "-4,4! -16,-10 -16,-24 -6,-22! 0,-28 6,-22! 16,-24 16,-10 4,4!")), fin)  # fmt: skip
            e.mark(oval(0, 0, 13, 11), mix(fin, g.coat, 0.6))
            for ray in ("-2,-4 -11,-18", "2,-4 11,-18"):
                e.line(ray, mix(fin, INK, 0.35), 0.7)
        ridge(e, g, [(4, -19, -18), (-6, -16, -38), (13, -18, -2), (-15, -11, -50)], 1.25)
        motif(e, "fin", shadowed(fin), 12, 15, 0.5, 190)
        if g.stage == 2:
            e.solid("22,-16! 46,-30! 29,-7!", IVORY)
        e.solid(outline, g.coat)
        e.mark("-40,4! -14,9 10,7 44,3! 30,34! -30,30!", g.belly)
        pattern(e, g, -10, -19, 1.1)
        motif(e, "fin", fin, -3, 7, 0.6 + 0.1 * g.stage, -122)
        face(e, g, 12, -3, 0.92)
    for x, y, radius in ((44, -20, 2.6), (49, -29, 3.6))[: 2 - g.stage]:
        e.solid(oval(x, y, radius), "#d5f3ff")


def _jellyfish(e: Easel, g: Genes) -> None:
    reach = 22 + 7 * g.stage
    for x, sway in ((-18, -7), (18, 7), (-7, -4), (6, 5)):
        joints = (
            (x, 6, 4),
            (x + sway, reach * 0.6, 3.6),
            (x + sway * 0.4, reach, 2.8),
            (x + sway * 1.7, reach + 8, 1.6),
        )
        e.solid(limb(*joints), g.second_accent if abs(x) < 10 else shadowed(g.second_accent))
    crest(e, g, 0, -27)
    e.solid("-29,4 -24,-18 0,-31 24,-18 29,4 23,12 15,9! 8,14 0,10! -8,14 -15,9! -23,12", g.coat, casts=True)
    e.mark("-34,5! 0,7 34,5! 30,20! -30,20!", g.belly)
    pattern(e, g, -4, -30, 0.9)
    face(e, g, 0, -8, 0.95)


def serpent(e: Easel, g: Genes) -> None:
    thick = 6.5 + 3 * g.bulk + 0.7 * g.stage
    top = -46 - 10 * g.stage
    wings_of_type(e, g, 4, top + 22, 4)
    if g.stage and g.luck("hood") < 0.45:
        e.solid(f"8,{top - 12} -15,{top - 2} -15,{top + 18} 8,{top + 38}! 28,{top + 18} 29,{top}", g.deep)
        e.mark(oval(8, top + 12, 18, 17), g.second_accent)
    else:
        ridge(e, g, [(0, top + 18, -85), (4, top + 28, -100), (-1, top + 8, -70), (-4, -24, -20)], 0.9)
    motif(e, g.second_motif, g.second_accent, -36, -32, 0.72, 5)
    e.solid(limb((-12, -9, thick), (-30, -12, thick * 0.8), (-37, -23, thick * 0.5), (-36, -33, 1.8)), g.coat)
    e.mark("-48,-24! -28,-27! -28,-22! -48,-18!", g.deep)
    e.solid(oval(-1, -thick - 1, 29, thick + 1), g.coat)
    e.mark(oval(2, 2, 30, 6), g.belly)
    pattern(e, g, 2, -2 * thick, 0.95)
    e.solid(oval(-1, -2.2 * thick - 1, 22, thick * 0.85), g.coat, casts=True)
    pattern(e, g, -4, -3.2 * thick, 0.8)
    joints = ((6, -2.1 * thick, thick), (13, top * 0.62, thick), (6, top + 10, thick * 0.9), (7, top, thick * 0.9))
    e.solid(limb(*joints), g.coat)
    e.mark(limb(*((x + thick * 0.65, y, radius * 0.7) for x, y, radius in joints)), g.belly)
    head(e, g, 11, top - 5, 0.88, "scaled scaled wide", "none motif")


def blob(e: Easel, g: Genes) -> None:
    build = g.word("build", "drop puddle puff ball")
    wings_of_type(e, g, 0, -26, 20)
    with e.at(0, -29, 1.2):
        horned = horns(e, g)
    if build != "drop" and not horned:
        crest(e, g, 0, -46, 1.1)
    if g.stage:
        ridge(e, g, [(-20, -36, -50), (-26, -24, -75), (19, -38, 40), (26, -26, 70)], 0.9)
    if build in ("puff", "ball"):
        foot(e, 13, 1.1, shadowed(g.deep))
        foot(e, -12, 1.15, g.deep)
    e.solid(limb((22, -22, 5.5), (32, -26, 4.8), (36, -32, 4.2)), g.far)
    outline = {
        "drop": "-30,-12 -24,-34 -6,-49 -4,-63! 12,-53 25,-35 31,-12 20,-1 0,0 -20,-1",
        "puddle": "-38,-3 -30,-12 -24,-36 0,-50 24,-37 30,-13 39,-4 28,0 14,-1 0,1 -14,-1 -28,0",
        "puff": "-26,-16! -33,-25 -26,-35! -24,-46 -12,-47! -1,-54 10,-48! 22,-46 25,-36! 32,-26 26,-16! 22,-6 10,-7! "
        "0,-3 -10,-7! -22,-6",
        "ball": "-29,-26 -20,-45 0,-51 21,-44 29,-26 21,-9 0,-4 -21,-9",
    }[build]
    with e.at(0, 0, wide=0.92 + 0.2 * g.bulk):
        e.solid(outline, g.coat)
        e.mark(oval(6, -3, 22, 13), g.belly)
        if build != "puff":
            e.mark("-34,-30! -24,-32 -18,-29 -13,-39 -4,-38 3,-43 13,-39 20,-41 34,-38! 10,-72! -26,-62!", g.deep)
            e.line("-19,-37 -15,-41.5 -10,-44", "#aaffffff", 2)
    e.solid(limb((-20, -20, 4.6), (-16, -13, 4.2)), g.coat)
    face(e, g, 1, -26, 1.1)


def plant(e: Easel, g: Genes) -> None:
    build = "stump" if g.has("wood") else g.word("build", "bulb bloom toadstool stump")
    green = "#58b552"
    if build == "bloom":
        top = -42 - 7 * g.stage
        fan(e, "leaf", green, 0, -4, 2, 0.9, -75)
        fan(e, "leaf", green, 0, -4, 2, 0.9, 75)
        for turn in (-72, 66):
            motif(e, "leaf", "#7fd060", 0, top + 26, 0.75 + 0.1 * g.stage, turn * 1.25)
        e.solid(limb((0, top, 4), (-3, top / 2, 4.5), (0, -6, 7)), green)
        petal = g.pick("petal", ("#ff9ec4", "#ffd357", "#ff8a66", "#c9a2f5")) if len(g.types) < 2 else g.second_accent
        count = 7 + 2 * g.stage
        for index in range(count):
            with e.at(2, top - 5, 0.92 + 0.08 * g.stage, index * 360 / count):
                e.solid(
                    "-6,-12! -10,-24 0,-35! 10,-24 6,-12!" if g.stage else "-6,-12! -10,-25 0,-32 10,-25 6,-12!", petal
                )
                e.mark(oval(0, -15, 5, 10), mix(petal, WHITE, 0.5))
        e.solid(oval(2, top - 5, 20, 18), g.belly, casts=True)
        face(e, g, 0, top - 6, 0.85)
        return
    skin = {"bulb": g.coat, "toadstool": g.belly, "stump": mix(g.coat, "#9a6a45", 0.8)}[build]
    foot(e, 11, 1, shadowed(skin))
    foot(e, -10, 1.05, shadowed(skin))
    for x, turn in ((19, 60), (-19, -105)):
        e.solid(limb((x * 0.7, -21, 3.6), (x * 1.35, -23 if x > 0 else -18, 3)), skin)
        if build != "toadstool":
            motif(e, "leaf", green, x * 1.3, -23 if x > 0 else -18, 0.5 + 0.14 * g.stage, turn)
    if build == "bulb":
        fan(e, "leaf", green, 0, -43, 3 + g.stage, 1.05 + 0.18 * g.stage, -6)
        if g.stage:
            motif(e, g.second_motif if len(g.types) > 1 else "flower", g.second_accent, 0, -47, 0.6 + 0.25 * g.stage)
        e.solid("0,-51! 10,-43 25,-29 22,-10 0,-3 -22,-10 -25,-29 -10,-43", skin)
        e.mark("-30,-26! -18,-33! -11,-29! -4,-37! 4,-32! 12,-38! 19,-31! 30,-32! 0,-66!", g.deep)
        e.mark(oval(3, -2, 22, 10), g.belly)
    elif build == "toadstool":
        e.solid("-15,-46! -20,-20 -14,-5 0,-3 15,-5 21,-20 15,-46!", skin)
        with e.at(0, -40, 0.95 + 0.15 * g.stage, -7):
            e.solid(
                "-35,-3 -25,-20 0,-30 25,-20 35,-3 18,2 0,1 -18,2", g.pick("cap", ("#e8594f", g.deep, "#e8963f")), True
            )
            for spot in (oval(-18, -13, 6, 5), oval(2, -22, 7, 4.5), oval(20, -10, 5, 4.4), oval(0, -7, 3.4, 2.8)):
                e.mark(spot, IVORY)
    else:
        e.solid("-17,-52! -19,-24 -24,-5! -12,-6 -4,-3! 8,-6 24,-5! 20,-24 18,-52!", skin)
        for grain in ("-14,-20 -15,-14 -17,-9", "15,-14 17,-9", "-4,-11 -4,-7"):
            e.line(grain, mix(skin, INK, 0.45), 0.8)
        with e.at(0, -47, 0.85 + 0.18 * g.stage):
            e.solid(
                "-26,2 -33,-7 -26,-16! -23,-27 -11,-28! 0,-35 11,-28! 23,-27 26,-16! 33,-7 25,3 14,2! 3,6 -9,2!",
                green,
                True,
            )
            e.mark(oval(6, -26, 20, 11), "#82d166")
            for x, y in ((-17, -9), (4, -17), (19, -7))[: 1 + g.stage]:
                e.solid(oval(x, y, 3.6), "#ff7d6b")
    face(e, g, -1, -25 if build != "stump" else -28, 0.92)


def spirit(e: Easel, g: Genes) -> None:
    build = g.word("build", "wisp sheet hooded")
    for x, y, scale in ((-35, -42, 0.45), (38, -54, 0.4), (-28, -64, 0.33))[: 1 + g.stage]:
        motif(e, g.second_motif, g.second_accent, x, y, scale)
    if build != "hooded":
        with e.at(2, -45, 1.05):
            if not horns(e, g):
                crest(e, g, 0, -17, 1.1)
    e.solid(limb((17, -32, 5.5), (28, -31, 4.6), (34, -37, 3)), g.far)
    e.solid({
        "wisp": "-21,-44 -13,-62 4,-67 21,-58 26,-40 18,-18 0,-4 -18,-1 -34,-11! -20,-12 -15,-22",
        "sheet": "-21,-44 -14,-62 3,-67 21,-59 26,-40 25,-20 25,-3! 15,-9! 8,0! -1,-8! -10,0! -17,-8! -31,-4! -24,-22",
        "hooded": "-21,-42 -17,-60 -21,-69 -32,-69! -18,-79 6,-73 24,-57 26,-38 21,-28! 26,-8! 15,-12! 8,0! 0,-10! "
        "-11,-1! -15,-11! -30,-7! -17,-29!",
    }[build], g.coat)  # fmt: skip
    e.mark("-40,-20! -20,-19 -8,-14 6,-20 30,-17! 30,6! -40,6!", mix(g.coat, g.accent, 0.3))
    e.mark("-40,-12! -20,-11 -8,-7 6,-13 30,-10! 30,6! -40,6!", mix(g.coat, g.accent, 0.6))
    if build == "hooded":
        e.solid("-13,-44 -6,-57 7,-61 20,-52 21,-39 5,-31", mix(g.coat, INK, 0.82))
        with e.at(1, -45, 0.8):
            eyes(e, g, "glow")
        e.solid(oval(5, -26, 3.4), g.accent)
    else:
        e.mark(oval(6, -42, 19, 16), mix(g.coat, WHITE, 0.3))
        face(e, g, 1, -45, 1)
    e.solid(limb((-11, -29, 5), (-6, -22, 4.2), (1, -22, 3)), g.coat)


def golem(e: Easel, g: Genes) -> None:
    rock = "-8,-9! 2,-11! 10,-6! 11,4! 4,11! -7,10! -11,1!"
    block = "-10,-7 -7,-10 7,-10 10,-7 10,7 7,10 -7,10 -10,7" if g.has("steel", "city") else rock
    fist = 0.85 + 0.35 * g.power + 0.14 * g.stage
    headed = g.stage > 0 and g.luck("headed") < 0.75
    reach = 27 + 5 * g.bulk
    top = -52 - 3 * g.stage

    def boulder(x: float, y: float, scale: float, colour: str, turn: float = 0) -> None:
        with e.at(x, y, scale, turn):
            e.solid(block, colour, casts=True)
            e.mark("-12,-12! 12,-12! 12,-4! 2,-3! -6,-6!", mix(colour, WHITE, 0.2))

    boulder(reach, -37, 0.8, g.far, 20)
    boulder(reach + 6, -21, fist, g.far, -15)
    boulder(13, -9, 0.9, shadowed(g.deep))
    boulder(-11, -9.5, 0.95, g.deep)
    if headed:
        ridge(e, g, [(-24, top + 6, -30), (24, top + 7, 32), (-30, top + 12, -62), (30, top + 13, 62)], 1.15)
    else:
        fan(e, g.second_motif, g.second_accent, -2, top + 4, 2 + g.stage, 0.8 + 0.15 * g.stage, -8)
    with e.at(0, 0, wide=reach / 29):
        e.solid(f"-27,-40! -18,{top}! 6,{top - 3}! 23,{top + 4}! 28,-34! 19,-14! 0,-10! -19,-14!", g.coat, casts=True)
        e.mark(f"-28,-41! -18,{top - 3}! 10,{top - 6}! 26,{top + 4}! 12,-47! -12,-44!", mix(g.coat, WHITE, 0.25))
        e.mark("-22,-20! -6,-17! 8,-20! 24,-21! 20,-6! -20,-6!", g.deep)
    if headed:
        e.solid("4,-38! 11,-30! 4,-21! -3,-30!", g.accent)
        e.mark("4,-38! 11,-30! 4,-30!", mix(g.accent, WHITE, 0.6))
        with e.at(5, top - 4, 0.76):
            crest(e, g, -1, -14, 0.8)
            e.solid("-20,-10! -10,-18! 14,-18! 24,-9! 24,10! 14,18! -11,18! -20,9!", g.coat, casts=True)
            visor = g.luck("visor") < 0.5
            if visor:
                e.flat("-14,-8! 22,-8! 22,6! -14,6!", mix(g.coat, INK, 0.85))
            eyes(e, g, "glow" if visor else "")
            mouth(e, g, 5, 11, 0.9, "smile" if visor else "")
    else:
        e.line(f"-12,{top} -9,{top + 5}! -12,{top + 8}", mix(g.coat, INK, 0.6), 0.8)
        face(e, g, 1, -35, 1)
    boulder(-reach, -39, 0.9, g.coat, -10)
    boulder(-reach - 3, -20, fist, g.coat, 12)


def shell(e: Easel, g: Genes) -> None:
    build = g.word("build", "tortoise snail crab")
    case = mix(g.second_accent, g.deep, 0.35)
    if build == "crab":
        _crab(e, g)
    elif build == "snail":
        e.solid("-40,-2! -20,-10 6,-14 12,-32! 32,-32! 32,-12 24,-1 0,0", g.coat)
        e.mark("-42,-3! 0,-4 22,-7 28,-30! 40,-30! 36,4! -42,4!", g.belly)
        if g.stage:
            ridge(e, g, [(-12, -50, -8), (-26, -43, -45), (1, -48, 22), (-32, -30, -80)], 0.9)
        e.solid(oval(-11, -30, 24, 23), case, casts=True)
        e.mark(oval(-10, -29, 16, 15), mix(case, IVORY, 0.35))
        e.line("9,-18 5,-38 -11,-45 -26,-33 -20,-17 -6,-18 -3,-30 -12,-35 -16,-28 -11,-26", mix(case, INK, 0.6), 1.2)
        head(e, g, 24, -38, 0.74, "round wide", "motif none")
    else:
        e.solid(limb((-26, -14, 5), (-37, -14, 3), (-42, -19, 1)), g.coat)
        for x, colour in ((-12, g.far), (19, g.far), (-22, g.coat), (8, g.coat)):
            e.solid(f"{x - 6},-18! {x - 7},-3 {x - 4},0 {x + 6},0 {x + 8},-3 {x + 6},-18!", colour)
            e.mark(oval(x + 5, 0, 2, 2.8), IVORY)
            e.mark(oval(x, 0, 2, 2.8), IVORY)
        ridge(e, g, [(-7, -43, -4), (-20, -39, -35), (6, -41, 22), (-28, -29, -62)], 1.05)
        e.solid("-34,-15! -28,-36 -7,-47 14,-38 22,-15!", case)
        for x, y in ((-8, -33), (-25, -25), (9, -25), (-8, -18)):
            with e.at(x, y):
                e.mark("-8,0! -4,-6! 4,-6! 8,0! 4,6! -4,6!", mix(case, IVORY, 0.35))
        e.solid("-36,-17 -6,-16 23,-18 24,-12 -6,-9 -36,-11", g.belly, casts=True)
        head(e, g, 28, -29, 0.76, "round wide scaled", "none motif")


def _crab(e: Easel, g: Genes) -> None:
    for wide in (-1, 1):
        with e.at(0, 0, wide=wide):
            for x in (9, 18):
                e.solid(limb((x, -17, 3.2), (x + 10, -12, 3), (x + 12, -1.5, 1.4)), g.deep)
            e.solid(limb((20, -24, 3.6), (31, -27, 3.2), (34, -35, 3.2)), g.deep)
            with e.at(34, -33, 0.7 + 0.14 * g.stage + (0.45 * g.power if wide > 0 else 0), 12):
                e.solid("0,2 -10,-6 -10,-17 -4,-24! -3,-15 0,-11! 3,-17 2,-28! 12,-18 11,-5", g.coat)
                e.mark(oval(0, -27, 16, 9), g.second_accent)
    fan(e, g.second_motif, g.second_accent, 0, -37, 1 + g.stage, 0.75 + 0.1 * g.stage)
    e.solid("-28,-24! -19,-37 0,-42 19,-37 28,-24! 18,-12 0,-9 -18,-12", g.coat, casts=True)
    e.mark("-30,-20! 0,-19 30,-20! 20,0! -20,0!", g.belly)
    face(e, g, -3, -27, 0.88)
