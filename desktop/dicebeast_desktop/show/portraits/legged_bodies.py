"""Bodies that stand on legs. The ground is at 0."""

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.portraits.curves import curve, limb, oval
from dicebeast_desktop.show.portraits.figure_painter import FigurePainter
from dicebeast_desktop.show.portraits.heads import head
from dicebeast_desktop.show.portraits.motifs import fan, motif, plain, ridge
from dicebeast_desktop.show.portraits.palettes import INK, shadowed
from dicebeast_desktop.show.portraits.parts import back_shell, foot, pattern, ruff, tail, wing, wings_if_winged
from dicebeast_desktop.show.portraits.traits import Traits


def quadruped(p: FigurePainter, t: Traits) -> None:
    if t.shows("hooves"):
        build = "hoofed"
    elif t.literal:
        build = "lithe" if t.shows("fur") and not t.stout else "stocky"
    else:
        build = t.word("build", "lithe lithe stocky hoofed")
    small = t.stage < 2 and t.height < 0.8 and not t.shows("shell", "incisors", "horn")
    if build == "lithe" and small and t.fraction("sits", own=True) < 0.6:
        _sitting(p, t)
        return
    leg = {"lithe": 9, "stocky": 4, "hoofed": 14}[build] + 7 * t.speed + 4 * t.stage
    girth = (16 if build == "stocky" else 11) + 5 * t.bulk + 1.5 * t.stage
    thick = {"lithe": 3.6, "stocky": 5.4, "hoofed": 2.4}[build] + 2 * t.bulk + 0.3 * t.stage
    half, y = 23 + 4 * t.stage, -leg - girth * 0.7
    neck = {"lithe": 5, "stocky": -4, "hoofed": 12}[build] + 2 * t.stage
    sock = t.deep if build == "hoofed" else t.pick("socks", (t.coat, t.belly, t.deep))
    tail(p, t, 4 - half, y - 3)
    winged = wings_if_winged(p, t, -4, y - girth * 0.6, 4)
    if t.literal and t.has("grass") and build == "stocky":
        fan(p, "leaf", "#3f9f55", -9, y - girth * 0.6, 3 + t.stage, 1 + 0.2 * t.stage, -16)
        if t.stage:
            motif(p, "flower", "#ff9ec4", -10, y - girth, 0.5 + 0.35 * t.stage, -10)
    elif not winged and (t.stage or build == "stocky"):
        from_back = [
            (-4, y - girth + 4, -18),
            (-14, y - girth + 5, -38),
            (5, y - girth + 3, -8),
            (-21, y - girth + 8, -55),
        ]
        ridge(p, t, from_back, 1.15 if build == "stocky" else 0.9)
    _leg(p, 18 - half, y, thick, t.far, shadowed(sock), hind=True)
    _leg(p, half - 4, y, thick, t.far, shadowed(sock))
    with p.at(0, y, girth / 16, wide=half / 25 / (girth / 16)):
        p.solid("-25,0 -17,-14 0,-14 17,-17 26,-2 17,14 0,15 -17,13", t.coat)
        p.mark("-16,18! -2,9 12,6 16,-8 32,-10! 28,20!", t.belly)
        pattern(p, t, -3, -15)
    if t.shows("shell"):
        back_shell(p, t, -3, y + 2, half / 27)
    if t.shows("hooves"):
        for step in range(3):
            motif(p, plain(t.motif), t.accent, half - 15 - 2 * step, y - girth - neck + 2 + 8 * step, 0.75, -60)
    if neck > 8:
        p.solid(
            limb((half - 11, y - 3, girth * 0.72), (half - 5, y - girth - 2, 8), (half - 3, y - girth - neck, 7)),
            t.coat,
        )
        p.mark(oval(half + 3, y - girth, 7, 22), t.belly)
    _leg(p, 9 - half, y + 1, thick, t.coat, sock, hind=True)
    _leg(p, half - 14, y + 3, thick, t.coat, sock)
    ruff(p, t, half - 5, y - girth - neck + 17)
    head(p, t, half - 2, y - girth - neck, 0.9 if build == "hoofed" else 1)


def _leg(p: FigurePainter, x: float, top: float, thick: float, colour: str, sock: str, hind: bool = False) -> None:
    ankle = x - 4 if hind else x
    bulge = thick + (4.5 if hind else 2)
    knee = (bulge + thick) / 2
    p.solid(
        curve(
            f"{x - bulge:.1f},{top:.1f} {x - knee - 2 * hind:.1f},{top * 0.55:.1f} {ankle - thick:.1f},-6 "
            f"{ankle - thick + 1:.1f},-0.6 {ankle + 1:.1f},0 {ankle + thick + 2.4:.1f},-1 {ankle + thick + 1.6:.1f},-5 "
            f"{ankle + thick:.1f},-8 {x + knee - 1:.1f},{top * 0.6:.1f} {x + bulge - 1:.1f},{top:.1f}",
            False,
        ),
        colour,
    )
    p.mark(oval(ankle, 0, 14, 7.5), sock)
    for toe in (thick - 0.6, thick - 3.8):
        p.line(f"{ankle + toe:.1f},-0.4 {ankle + toe - 0.4:.1f},-3", mix(sock, INK, 0.7), 0.7)


def _sitting(p: FigurePainter, t: Traits) -> None:
    tall = 34 + 9 * t.stage
    sock = t.pick("socks", (t.coat, t.belly, t.deep))
    tail(p, t, -17, -9)
    wings_if_winged(p, t, 0, 10 - tall)
    p.solid(f"-21,-9 -15,{-tall * 0.65} 2,{-tall - 4} 17,{-tall * 0.75} 17,-12 6,-2 -12,-1", t.coat)
    p.mark(oval(12, -tall * 0.65, 9, 15), t.belly)
    with p.at(-12, -tall * 0.62, 0.8, -55):
        pattern(p, t, 0, -3)
    p.solid(curve("-18,-16 -9,-21 -1,-14 -2,-4", False), t.coat)
    foot(p, -8, 0.95, sock)
    _leg(p, 15, -tall * 0.5, 3.6 + t.bulk, t.coat, sock)
    _leg(p, 5, -tall * 0.5, 3.8 + t.bulk, t.coat, sock)
    ruff(p, t, 6, 4 - tall)
    head(p, t, 7, -tall - 12)


def humanoid(p: FigurePainter, t: Traits) -> None:
    biped(p, t, tailed=False)


def biped(p: FigurePainter, t: Traits, tailed: bool = True) -> None:
    stout = bool(t.literal) and t.stout
    tall = 36 + 8 * t.stage + 10 * stout
    leg = 3 if stout else 3 + 5 * t.speed + 4 * t.stage + (0 if tailed else 7)
    wide = 13 + 7 * t.bulk + (11 * stout if t.literal else 5 * (t.fraction("tubby") < 0.35))
    arm = 3.4 + 1.6 * t.power + 0.7 * t.stage + 1.3 * (t.has("fighting") and not tailed)
    shoulder = -leg - tall * 0.72
    pose = t.word("pose", "guard guard wave" if t.has("fighting") else "guard wave rest", own=True)
    paw = t.accent if t.has("fighting") else t.pick("socks", (t.coat, t.belly, t.deep))
    if tailed:
        tail(p, t, 5 - wide, -leg - 9)
    if t.shows("shell"):
        back_shell(p, t, -wide * 0.35, -leg - tall * 0.5, tall / 52, -78)
    wings_if_winged(p, t, 0, shoulder + 4)
    with p.at(wide * 0.55, shoulder):
        _arm(p, "wave" if pose == "wave" else "punch" if pose == "guard" else "out", arm, t.far, paw, t.stage)
    p.solid(limb((wide * 0.4, -leg - 10, arm + 3), (wide * 0.62, -5, arm)), t.far)
    foot(p, wide * 0.7, 0.95 + 0.1 * t.stage, shadowed(t.coat), t.stage == 2)
    with p.at(0, -leg, tall / 40, wide=wide / 20 / (tall / 40)):
        broad = t.stage and not stout and (t.has("fighting") if t.literal else t.fraction("broad") < 0.5)
        p.solid("-16,-9 -21,-31 0,-42 21,-31 16,-9 0,1" if broad else "-20,-11 -15,-31 0,-42 15,-31 20,-11 0,1", t.coat)
        with p.at(-17, -18, 0.8, -80):
            pattern(p, t, 0, -4)
        p.mark(oval(5, -15, 12, 15), t.belly if tailed or stout else mix(t.coat, t.belly, 0.45))
        if not (tailed or stout or t.shows("carapace")):
            p.mark("-24,-13! 0,-10 24,-13! 24,4! -24,4!", t.deep)
            p.mark("-24,-16! 0,-13 24,-16! 24,-11! 0,-8 -24,-11!", t.accent)
        elif t.shows("carapace", "shell"):
            for y in (-22, -15, -8):
                p.mark(f"-7,{y}! 5,{y + 2} 18,{y}! 5,{y + 3.2}", mix(t.belly, t.deep, 0.6))
    p.solid(limb((-wide * 0.42, -leg - 9, arm + 3.6), (-wide * 0.58, -5, arm + 0.4)), t.coat)
    foot(p, -wide * 0.5, 1 + 0.1 * t.stage, t.coat, t.stage == 2)
    with p.at(-wide * 0.6, shoulder + 2):
        _arm(p, "guard" if pose == "guard" else "rest", arm, t.coat, paw, t.stage)
    if not (tailed or stout):
        ridge(p, t, [(-wide * 0.8, shoulder, -50), (wide * 0.75, shoulder - 2, 48)], 0.62)
    ruff(p, t, 2, shoulder - 3)
    head(p, t, 3, shoulder - 19 * t.head_size)


_ARMS = {
    "wave": ((13, -1), (22, -11)), "punch": ((11, 5), (21, 0)), "out": ((10, 5), (15, 13)),
    "guard": ((-5, 11), (6, 13)), "rest": ((-8, 7), (-10, 16)),
}  # fmt: skip


def _arm(p: FigurePainter, pose: str, thick: float, colour: str, paw: str, stage: int) -> None:
    reach = 0.85 + 0.18 * stage
    elbow, (x, y) = ((x * reach, y * reach) for x, y in _ARMS[pose])
    p.solid(limb((0, 0, thick + 0.6), (*elbow, thick), (x, y, thick)), colour)
    if pose in ("guard", "punch"):
        p.solid(oval(x + 1, y, thick + 1.8, thick + 1.4), paw)
        p.line(f"{x + thick + 2.4:.1f},{y - 1:.1f} {x + thick - 1:.1f},{y - 1:.1f}", mix(paw, INK, 0.7), 0.7)
    else:
        p.mark(oval(x, y + (-2 if pose == "wave" else 2), thick + 2.5), paw)


def dragon(p: FigurePainter, t: Traits) -> None:
    neck = 2 + 9 * t.stage
    span = 0.72 + 0.27 * t.stage
    kind = "" if t.has("fairy", "ice", "psychic") else "leather"
    wing(p, t, 8, -36, span * 0.95, 12, kind, far=True)
    wing(p, t, -8, -34, span, -4, kind)
    with p.at(-14, -14, 1.1):
        tail(p, t, 0, 0, "thick")
    foot(p, 16, 1.1, t.far, clawed=True)
    p.solid(limb((12, -32, 4), (22, -27, 3.4), (27, -30, 3.2)), t.far)
    with p.at(0, 0, wide=0.9 + 0.3 * t.bulk):
        p.solid(f"-20,-14 -14,-32 -4,-43 -2,{-50 - neck}! 14,{-50 - neck}! 14,-42 21,-22 14,-5 -6,-2", t.coat)
        p.mark(f"7,{-52 - neck}! 5,-40 2,-22 3,0! 30,0! 30,{-52 - neck}!", t.belly)
        for y in range(-11, -44 - neck, -7):
            p.mark(f"3,{y}! 12,{y + 2} 24,{y}! 12,{y + 3}", mix(t.belly, t.deep, 0.45))
    p.solid(curve("-19,-21 -20,-10 -13,-3 -4,-6 0,-15 -6,-24", False), t.coat)
    pattern(p, t, -9, -22, 0.55)
    foot(p, -8, 1.25, t.coat, clawed=True)
    p.solid(limb((-3, -35, 4.4), (0, -27, 3.8), (8, -26, 3.6)), t.coat)
    head(
        p,
        t,
        9,
        -53 - neck,
        0.92,
        *(("scaled", "none") if t.literal else ("scaled scaled scaled wide", "none none motif")),
    )
