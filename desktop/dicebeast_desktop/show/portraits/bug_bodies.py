"""Insects, at each stage of their lives. The ground is at 0."""

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.portraits.curves import limb, oval
from dicebeast_desktop.show.portraits.faces import eyes, mouth
from dicebeast_desktop.show.portraits.figure_painter import FigurePainter
from dicebeast_desktop.show.portraits.heads import bug_head
from dicebeast_desktop.show.portraits.motifs import fan, motif, plain, ridge
from dicebeast_desktop.show.portraits.palettes import IVORY, shadowed
from dicebeast_desktop.show.portraits.parts import wing
from dicebeast_desktop.show.portraits.traits import Traits


def bug(p: FigurePainter, t: Traits) -> None:
    build = t.word("build", "beetle flier moth")
    if t.stage == 0 and t.fraction("grub") < 0.5 and not t.has("flying", "sky"):
        grub(p, t)
    elif build == "beetle" and not t.has("flying", "sky"):
        beetle(p, t)
    else:
        _flier(p, t, "painted" if build == "moth" else "gauze")


def grub(p: FigurePainter, t: Traits) -> None:
    motif(p, t.second_motif, t.second_accent, -36, -14, 0.65, -35)
    for index, (x, y, radius) in enumerate(((-33, -11, 8), (-21, -14, 11), (-6, -15, 12.5), (8, -17, 13))):
        p.solid(oval(x + 1, -3, 3.4, 3), t.deep)
        p.solid(oval(x, y, radius), t.coat if index % 2 else mix(t.coat, t.deep, 0.5))
        p.mark(oval(x, y + radius, radius, radius * 0.5), t.belly)
        p.mark(oval(x - 3, y - 3, 2.6), t.second_accent)
    bug_head(p, t, 16, -36)


def beetle(p: FigurePainter, t: Traits) -> None:
    for x in (-14, 2, 18):
        p.solid(limb((x, -18, 2.6), (x + 7, -11, 2.4), (x + 8, -2, 1.6)), shadowed(t.deep))
    if t.shows("toadstool"):
        for x, y, turn in ((-22, -38, -28), (-5, -43, 4)):
            motif(p, "toadstool", "#e8963f", x, y, 0.85 + 0.3 * t.stage, turn)
    elif t.stage:
        ridge(p, t, [(-10, -44, -10), (-22, -40, -40), (1, -43, 10), (-30, -31, -65)], 0.8)
    p.solid(oval(-6, -19, 24, 9), t.deep)
    for x in (-19, -5, 9):
        p.solid(limb((x, -17, 3), (x - 7, -10, 2.8), (x - 6, -1.6, 1.8)), t.deep)
    p.solid("-36,-18! -30,-38 -10,-48 10,-41 17,-22! -8,-16", t.coat, casts=True)
    for spot in (oval(-22, -30, 5), oval(-7, -38, 4.4), oval(-6, -24, 4)):
        p.mark(spot, t.second_accent)
    p.line("-26,-37 -19,-42.5 -13,-44", "#99ffffff", 1.6)
    bug_head(p, t, 20, -27, horned=t.shows("horn") if t.literal else t.fraction("horned") < 0.65)


def _flier(p: FigurePainter, t: Traits, wings: str) -> None:
    span = 0.85 + 0.2 * t.stage
    wing(p, t, 9, -36, span, 14, wings, far=True)
    wing(p, t, -3, -36, span, -8, wings)
    with p.at(-6, -17, 0.9 + 0.25 * t.bulk, 35):
        if stings := wings == "gauze" and (t.has("poison") or not t.literal):
            p.solid("-3,14! 0,25! 3,14!", IVORY)
        p.solid(oval(0, 0, 11, 16), t.coat)
        for y in (-5, 5):
            p.mark(
                f"-14,{y - 2}! 0,{y} 14,{y - 2}! 14,{y + 3}! 0,{y + 5} -14,{y + 3}!",
                t.deep if stings else mix(t.coat, t.deep, 0.35),
            )
    if t.literal and wings == "gauze" and t.power > 0.75:
        motif(p, "blade", IVORY, 22, -31, 0.8, 150)
    p.solid(limb((8, -34, 2.2), (17, -27, 2), (23, -31, 2.4)), shadowed(t.deep))
    p.solid(limb((6, -26, 2.2), (13, -19, 2), (11, -11, 1.8)), shadowed(t.deep))
    p.solid(oval(3, -32, 10, 11), t.belly)
    p.solid(limb((0, -33, 2.3), (3, -25, 2.1), (11, -26, 2.5)), t.deep)
    bug_head(p, t, 7, -53)


def moth(p: FigurePainter, t: Traits) -> None:
    _flier(p, t, "painted")


def wasp(p: FigurePainter, t: Traits) -> None:
    _flier(p, t, "gauze")


def cocoon(p: FigurePainter, t: Traits) -> None:
    with p.at(0, 0, 1, 7):
        fan(p, plain(t.motif), t.accent, 0, -66, 2, 0.55)
        p.solid("0,-71! 15,-61 22,-40 18,-17 2,0! -15,-14 -22,-38 -16,-60", t.coat)
        for y in (-27, -17, -8):
            p.mark(f"-26,{y - 5}! 0,{y + 1} 26,{y - 3}! 26,{y}! 0,{y + 4} -26,{y - 2}!", t.deep)
        p.mark("-26,-52! -8,-56 3,-52! 12,-56 26,-52! 0,-80!", mix(t.coat, t.deep, 0.6))
        with p.at(-2, -43, 0.82):
            eyes(p, t, "sleepy")
            mouth(p, t, 5, 10, 0.8, "smile")
