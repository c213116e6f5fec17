"""Bodies that stand on legs. The ground is at 0."""

from dicebeast_desktop.scene.portraits.curves import curve, limb, oval
from dicebeast_desktop.scene.portraits.easel import Easel
from dicebeast_desktop.scene.portraits.faces import beak, eyes, mouth
from dicebeast_desktop.scene.portraits.genes import Genes
from dicebeast_desktop.scene.portraits.heads import SKULLS, antennae, head
from dicebeast_desktop.scene.portraits.motifs import fan, motif, plain, ridge
from dicebeast_desktop.scene.portraits.palettes import INK, IVORY, mix, shadowed
from dicebeast_desktop.scene.portraits.parts import foot, pattern, ruff, tail, wing, wings_of_type


def quadruped(e: Easel, g: Genes) -> None:
    build = g.word("build", "lithe lithe stocky hoofed")
    if build == "lithe" and g.stage < 2 and g.luck("sits", own=True) < 0.6:
        _sitting(e, g)
        return
    leg = {"lithe": 9, "stocky": 4, "hoofed": 14}[build] + 7 * g.speed + 4 * g.stage
    girth = (16 if build == "stocky" else 11) + 5 * g.bulk + 1.5 * g.stage
    thick = {"lithe": 3.6, "stocky": 5.4, "hoofed": 2.4}[build] + 2 * g.bulk + 0.3 * g.stage
    half, y = 23 + 4 * g.stage, -leg - girth * 0.7
    neck = {"lithe": 5, "stocky": -4, "hoofed": 12}[build] + 2 * g.stage
    sock = g.deep if build == "hoofed" else g.pick("socks", (g.coat, g.belly, g.deep))
    tail(e, g, 4 - half, y - 3)
    if not wings_of_type(e, g, -4, y - girth * 0.6, 4) and (g.stage or build == "stocky"):
        from_back = [
            (-4, y - girth + 4, -18),
            (-14, y - girth + 5, -38),
            (5, y - girth + 3, -8),
            (-21, y - girth + 8, -55),
        ]
        ridge(e, g, from_back, 1.15 if build == "stocky" else 0.9)
    _leg(e, 18 - half, y, thick, g.far, shadowed(sock), hind=True)
    _leg(e, half - 4, y, thick, g.far, shadowed(sock))
    with e.at(0, y, girth / 16, wide=half / 25 / (girth / 16)):
        e.solid("-25,0 -17,-14 0,-14 17,-17 26,-2 17,14 0,15 -17,13", g.coat)
        e.mark("-16,18! -2,9 12,6 16,-8 32,-10! 28,20!", g.belly)
        pattern(e, g, -3, -15)
    if neck > 8:
        e.solid(
            limb((half - 11, y - 3, girth * 0.72), (half - 5, y - girth - 2, 8), (half - 3, y - girth - neck, 7)),
            g.coat,
        )
        e.mark(oval(half + 3, y - girth, 7, 22), g.belly)
    _leg(e, 9 - half, y + 1, thick, g.coat, sock, hind=True)
    _leg(e, half - 14, y + 3, thick, g.coat, sock)
    ruff(e, g, half - 5, y - girth - neck + 17)
    head(e, g, half - 2, y - girth - neck, 0.9 if build == "hoofed" else 1)


def _leg(e: Easel, x: float, top: float, thick: float, colour: str, sock: str, hind: bool = False) -> None:
    ankle = x - 4 if hind else x
    bulge = thick + (4.5 if hind else 2)
    knee = (bulge + thick) / 2
    e.solid(
        curve(
            f"{x - bulge:.1f},{top:.1f} {x - knee - 2 * hind:.1f},{top * 0.55:.1f} {ankle - thick:.1f},-6 "
            f"{ankle - thick + 1:.1f},-0.6 {ankle + 1:.1f},0 {ankle + thick + 2.4:.1f},-1 {ankle + thick + 1.6:.1f},-5 "
            f"{ankle + thick:.1f},-8 {x + knee - 1:.1f},{top * 0.6:.1f} {x + bulge - 1:.1f},{top:.1f}",
            False,
        ),
        colour,
    )
    e.mark(oval(ankle, 0, 14, 7.5), sock)
    for toe in (thick - 0.6, thick - 3.8):
        e.line(f"{ankle + toe:.1f},-0.4 {ankle + toe - 0.4:.1f},-3", mix(sock, INK, 0.7), 0.7)


def _sitting(e: Easel, g: Genes) -> None:
    tall = 34 + 9 * g.stage
    sock = g.pick("socks", (g.coat, g.belly, g.deep))
    tail(e, g, -17, -9)
    wings_of_type(e, g, 0, 10 - tall)
    e.solid(f"-21,-9 -15,{-tall * 0.65} 2,{-tall - 4} 17,{-tall * 0.75} 17,-12 6,-2 -12,-1", g.coat)
    e.mark(oval(12, -tall * 0.65, 9, 15), g.belly)
    with e.at(-12, -tall * 0.62, 0.8, -55):
        pattern(e, g, 0, -3)
    e.solid(curve("-18,-16 -9,-21 -1,-14 -2,-4", False), g.coat)
    foot(e, -8, 0.95, sock)
    _leg(e, 15, -tall * 0.5, 3.6 + g.bulk, g.coat, sock)
    _leg(e, 5, -tall * 0.5, 3.8 + g.bulk, g.coat, sock)
    ruff(e, g, 6, 4 - tall)
    head(e, g, 7, -tall - 12)


def biped(e: Easel, g: Genes) -> None:
    tall = 36 + 8 * g.stage
    leg = 3 + 5 * g.speed + 4 * g.stage
    wide = 13 + 7 * g.bulk + (5 if g.luck("tubby") < 0.35 else 0)
    arm = 3.4 + 1.6 * g.power + 0.7 * g.stage
    shoulder = -leg - tall * 0.72
    pose = "guard" if g.has("fighting") else g.word("pose", "guard wave rest", own=True)
    paw = g.accent if g.has("fighting") else g.pick("socks", (g.coat, g.belly, g.deep))
    tail(e, g, 5 - wide, -leg - 9)
    wings_of_type(e, g, 0, shoulder + 4)
    with e.at(wide * 0.55, shoulder):
        _arm(e, "wave" if pose == "wave" else "punch" if pose == "guard" else "out", arm, g.far, paw, g.stage)
    e.solid(limb((wide * 0.4, -leg - 10, arm + 3), (wide * 0.62, -5, arm)), g.far)
    foot(e, wide * 0.7, 0.95 + 0.1 * g.stage, shadowed(g.coat), g.stage == 2)
    with e.at(0, -leg, tall / 40, wide=wide / 20 / (tall / 40)):
        broad = g.stage and g.luck("broad") < 0.5
        e.solid("-16,-9 -21,-31 0,-42 21,-31 16,-9 0,1" if broad else "-20,-11 -15,-31 0,-42 15,-31 20,-11 0,1", g.coat)
        with e.at(-17, -18, 0.8, -80):
            pattern(e, g, 0, -4)
        e.mark(oval(5, -15, 12, 15), g.belly)
    e.solid(limb((-wide * 0.42, -leg - 9, arm + 3.6), (-wide * 0.58, -5, arm + 0.4)), g.coat)
    foot(e, -wide * 0.5, 1 + 0.1 * g.stage, g.coat, g.stage == 2)
    with e.at(-wide * 0.6, shoulder + 2):
        _arm(e, "guard" if pose == "guard" else "rest", arm, g.coat, paw, g.stage)
    ruff(e, g, 2, shoulder - 3)
    head(e, g, 3, shoulder - 19 * g.head_size)


_ARMS = {
    "wave": ((13, -1), (22, -11)), "punch": ((11, 5), (21, 0)), "out": ((10, 5), (15, 13)),
    "guard": ((-5, 11), (6, 13)), "rest": ((-8, 7), (-10, 16)),
}  # fmt: skip


def _arm(e: Easel, pose: str, thick: float, colour: str, paw: str, stage: int) -> None:
    reach = 0.85 + 0.18 * stage
    elbow, (x, y) = ((x * reach, y * reach) for x, y in _ARMS[pose])
    e.solid(limb((0, 0, thick + 0.6), (*elbow, thick), (x, y, thick)), colour)
    if pose in ("guard", "punch"):
        e.solid(oval(x + 1, y, thick + 1.8, thick + 1.4), paw)
        e.line(f"{x + thick + 2.4:.1f},{y - 1:.1f} {x + thick - 1:.1f},{y - 1:.1f}", mix(paw, INK, 0.7), 0.7)
    else:
        e.mark(oval(x, y + (-2 if pose == "wave" else 2), thick + 2.5), paw)


def dragon(e: Easel, g: Genes) -> None:
    neck = 2 + 9 * g.stage
    span = 0.72 + 0.27 * g.stage
    kind = "" if g.has("fairy", "ice", "psychic") else "leather"
    wing(e, g, 8, -36, span * 0.95, 12, kind, far=True)
    wing(e, g, -8, -34, span, -4, kind)
    with e.at(-14, -14, 1.1):
        tail(e, g, 0, 0, "thick")
    foot(e, 16, 1.1, g.far, clawed=True)
    e.solid(limb((12, -32, 4), (22, -27, 3.4), (27, -30, 3.2)), g.far)
    with e.at(0, 0, wide=0.9 + 0.3 * g.bulk):
        e.solid(f"-20,-14 -14,-32 -4,-43 -2,{-50 - neck}! 14,{-50 - neck}! 14,-42 21,-22 14,-5 -6,-2", g.coat)
        e.mark(f"7,{-52 - neck}! 5,-40 2,-22 3,0! 30,0! 30,{-52 - neck}!", g.belly)
        for y in range(-11, -44 - neck, -7):
            e.mark(f"3,{y}! 12,{y + 2} 24,{y}! 12,{y + 3}", mix(g.belly, g.deep, 0.45))
    e.solid(curve("-19,-21 -20,-10 -13,-3 -4,-6 0,-15 -6,-24", False), g.coat)
    pattern(e, g, -9, -22, 0.55)
    foot(e, -8, 1.25, g.coat, clawed=True)
    e.solid(limb((-3, -35, 4.4), (0, -27, 3.8), (8, -26, 3.6)), g.coat)
    head(e, g, 9, -53 - neck, 0.92, "scaled scaled scaled wide", "none none motif")


def bird(e: Easel, g: Genes) -> None:
    build = g.word("build", "round perching wading")
    leg = {"round": 5, "perching": 8, "wading": 12}[build] + (7 if build == "wading" else 3) * g.stage
    neck = {"round": -5, "perching": 1, "wading": 6}[build] + (7 if build == "wading" else 3) * g.stage
    y = -leg - 16
    soaring = g.stage == 2 or (g.stage == 1 and g.luck("soars", own=True) < 0.5)
    if soaring:
        wing(e, g, 12, y - 6, 0.8 + 0.14 * g.stage, 22, far=True)
    fan(e, plain(g.motif), g.accent, -15, y + 6, 3 + (g.stage == 2), 0.85 + 0.2 * g.stage, -95 if soaring else -68)
    for x in (8, -3):
        e.solid(
            f"{x - 1.4},{y:.0f}! {x - 1.4},-4! {x - 6},0! {x},-1! {x + 3},0.6! {x + 4},-1! {x + 9},0! "
            f"{x + 1.6},-4! {x + 1.6},{y:.0f}!",
            "#f2a846",
        )
    with e.at(0, y, 0.92 + 0.2 * g.bulk + (0.12 if build == "round" else 0)):
        e.solid("-23,2! -12,-12 6,-19 20,-8 18,10 2,17 -13,13", g.coat)
        e.mark(oval(13, 4, 13, 17), g.belly)
        for x, down in ((10, 2), (16, 0), (12, 8)):
            e.line(f"{x - 2},{down} {x},{down + 2}! {x + 2},{down}", mix(g.belly, g.deep, 0.6), 0.8)
    if neck > 5:
        e.solid(limb((7, y - 9, 9), (10, y - 13 - neck / 2, 6), (9, y - 20 - neck, 6)), g.coat)
        e.mark(oval(17, y - 14, 7, 26), g.belly)
    if soaring:
        wing(e, g, -4, y - 2, 0.85 + 0.15 * g.stage, -8)
    else:
        e.solid(
            f"4,{y - 4} -5,{y - 10} -18,{y - 4} -28,{y + 4}! -21,{y + 5}! -23,{y + 9}! -15,{y + 9}! "
            f"-15,{y + 12}! -2,{y + 8}",
            g.deep,
            casts=True,
        )
        e.mark(oval(-26, y + 8, 11, 14), g.second_accent)
    ruff(e, g, 8, y - 8 - neck)
    with e.at(8, y - 22 - neck, g.head_size * (0.72 if build == "wading" else 0.85)):
        fan(e, g.motif, g.accent, -2, -16, 2 + (g.stage > 0), 0.7 + 0.2 * g.stage, -30)
        e.solid(SKULLS["whiskered" if g.luck("cheeks") < 0.3 else "round"], g.coat, casts=True)
        e.mark(
            g.pick("face", ("-16,2 -8,-12 5,-6! 16,-12 26,0 18,22 -6,20", "-26,8! 0,6 28,4! 20,26! -16,26!")), g.belly
        )
        eyes(e, g)
        with e.at(1, 2):
            beak(e, g)


def bug(e: Easel, g: Genes) -> None:
    build = g.word("build", "beetle flier moth")
    if g.stage == 0 and g.luck("grub") < 0.5 and not g.has("flying", "sky"):
        _grub(e, g)
    elif build == "beetle" and not g.has("flying", "sky"):
        _beetle(e, g)
    else:
        _flier(e, g, "painted" if build == "moth" else "gauze")


def _bug_head(e: Easel, g: Genes, x: float, y: float, horn: bool = False) -> None:
    with e.at(x, y, g.head_size * 0.85):
        if horn:
            with e.at(8, -14, 0.6 + 0.35 * g.stage):
                e.solid("-7,4! 0,-10 -1,-21! -8,-28! 2,-26! 9,-34! 8,-22! 10,-9 7,5!", g.deep)
        else:
            antennae(e, g)
        e.solid(SKULLS[g.word("skull", "round wide")], g.coat, casts=True)
        e.mark("-20,4 -8,-10 5,-5! 17,-10 30,2 20,24 -10,22", g.belly)
        eyes(e, g)
        mouth(e, g)
        if g.stage and g.power > 0.55:
            e.solid("-8,14! -5,23 4,26! -1,20 -1,15!", IVORY)
            e.solid("19,13! 18,22 10,26! 13,20 13,15!", IVORY)


def _grub(e: Easel, g: Genes) -> None:
    motif(e, g.second_motif, g.second_accent, -36, -14, 0.65, -35)
    for index, (x, y, radius) in enumerate(((-33, -11, 8), (-21, -14, 11), (-6, -15, 12.5), (8, -17, 13))):
        e.solid(oval(x + 1, -3, 3.4, 3), g.deep)
        e.solid(oval(x, y, radius), g.coat if index % 2 else mix(g.coat, g.deep, 0.5))
        e.mark(oval(x, y + radius, radius, radius * 0.5), g.belly)
        e.mark(oval(x - 3, y - 3, 2.6), g.second_accent)
    _bug_head(e, g, 16, -36)


def _beetle(e: Easel, g: Genes) -> None:
    for x in (-14, 2, 18):
        e.solid(limb((x, -18, 2.6), (x + 7, -11, 2.4), (x + 8, -2, 1.6)), shadowed(g.deep))
    if g.stage:
        ridge(e, g, [(-10, -44, -10), (-22, -40, -40), (1, -43, 10), (-30, -31, -65)], 0.8)
    e.solid(oval(-6, -19, 24, 9), g.deep)
    for x in (-19, -5, 9):
        e.solid(limb((x, -17, 3), (x - 7, -10, 2.8), (x - 6, -1.6, 1.8)), g.deep)
    e.solid("-36,-18! -30,-38 -10,-48 10,-41 17,-22! -8,-16", g.coat, casts=True)
    for spot in (oval(-22, -30, 5), oval(-7, -38, 4.4), oval(-6, -24, 4)):
        e.mark(spot, g.second_accent)
    e.line("-26,-37 -19,-42.5 -13,-44", "#99ffffff", 1.6)
    _bug_head(e, g, 20, -27, horn=g.luck("horned") < 0.65)


def _flier(e: Easel, g: Genes, wings: str) -> None:
    span = 0.85 + 0.2 * g.stage
    wing(e, g, 9, -36, span, 14, wings, far=True)
    wing(e, g, -3, -36, span, -8, wings)
    with e.at(-6, -17, 0.9 + 0.25 * g.bulk, 35):
        if wings == "gauze":
            e.solid("-3,14! 0,25! 3,14!", IVORY)
        e.solid(oval(0, 0, 11, 16), g.coat)
        for y in (-5, 5):
            e.mark(f"-14,{y - 2}! 0,{y} 14,{y - 2}! 14,{y + 3}! 0,{y + 5} -14,{y + 3}!", g.deep)
    e.solid(limb((8, -34, 2.2), (17, -27, 2), (23, -31, 2.4)), shadowed(g.deep))
    e.solid(limb((6, -26, 2.2), (13, -19, 2), (11, -11, 1.8)), shadowed(g.deep))
    e.solid(oval(3, -32, 10, 11), g.belly)
    e.solid(limb((0, -33, 2.3), (3, -25, 2.1), (11, -26, 2.5)), g.deep)
    _bug_head(e, g, 7, -53)
