"""Bodies with a shell. The ground is at 0."""

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.portraits.curves import limb, oval
from dicebeast_desktop.show.portraits.faces import face
from dicebeast_desktop.show.portraits.figure_painter import FigurePainter
from dicebeast_desktop.show.portraits.heads import head
from dicebeast_desktop.show.portraits.motifs import fan, ridge
from dicebeast_desktop.show.portraits.palettes import INK, IVORY
from dicebeast_desktop.show.portraits.parts import back_shell
from dicebeast_desktop.show.portraits.traits import Traits


def shell(p: FigurePainter, t: Traits) -> None:
    t.pick("build", (_tortoise, snail, crab))(p, t)


def _tortoise(p: FigurePainter, t: Traits) -> None:
    p.solid(limb((-26, -14, 5), (-37, -14, 3), (-42, -19, 1)), t.coat)
    for x, colour in ((-12, t.far), (19, t.far), (-22, t.coat), (8, t.coat)):
        p.solid(f"{x - 6},-18! {x - 7},-3 {x - 4},0 {x + 6},0 {x + 8},-3 {x + 6},-18!", colour)
        p.mark(oval(x + 5, 0, 2, 2.8), IVORY)
        p.mark(oval(x, 0, 2, 2.8), IVORY)
    ridge(p, t, [(-7, -43, -4), (-20, -39, -35), (6, -41, 22), (-28, -29, -62)], 1.05)
    back_shell(p, t, -6, -13, 1)
    head(p, t, 28, -29, 0.76, "round wide scaled", "none motif")


def snail(p: FigurePainter, t: Traits) -> None:
    case = mix(t.second_accent, IVORY, 0.45) if t.literal else mix(t.second_accent, t.deep, 0.35)
    p.solid("-40,-2! -20,-10 6,-14 12,-32! 32,-32! 32,-12 24,-1 0,0", t.coat)
    p.mark("-42,-3! 0,-4 22,-7 28,-30! 40,-30! 36,4! -42,4!", t.belly)
    if t.stage:
        ridge(p, t, [(-12, -50, -8), (-26, -43, -45), (1, -48, 22), (-32, -30, -80)], 0.9)
    p.solid(oval(-11, -30, 24, 23), case, casts=True)
    p.mark(oval(-10, -29, 16, 15), mix(case, IVORY, 0.35))
    p.line("9,-18 5,-38 -11,-45 -26,-33 -20,-17 -6,-18 -3,-30 -12,-35 -16,-28 -11,-26", mix(case, INK, 0.6), 1.2)
    head(p, t, 24, -38, 0.74, "round wide", "motif none")


def crab(p: FigurePainter, t: Traits) -> None:
    for wide in (-1, 1):
        with p.at(0, 0, wide=wide):
            for x in (9, 18):
                p.solid(limb((x, -17, 3.2), (x + 10, -12, 3), (x + 12, -1.5, 1.4)), t.deep)
            p.solid(limb((20, -24, 3.6), (31, -27, 3.2), (34, -35, 3.2)), t.deep)
            with p.at(34, -33, 0.7 + 0.14 * t.stage + (0.45 * t.power if wide > 0 else 0), 12):
                p.solid("0,2 -10,-6 -10,-17 -4,-24! -3,-15 0,-11! 3,-17 2,-28! 12,-18 11,-5", t.coat)
                p.mark(oval(0, -27, 16, 9), t.second_accent)
    fan(p, t.second_motif, t.second_accent, 0, -37, 1 + t.stage, 0.75 + 0.1 * t.stage)
    p.solid("-28,-24! -19,-37 0,-42 19,-37 28,-24! 18,-12 0,-9 -18,-12", t.coat, casts=True)
    p.mark("-30,-20! 0,-19 30,-20! 20,0! -20,0!", t.belly)
    face(p, t, -3, -27, 0.88)


def clam(p: FigurePainter, t: Traits) -> None:
    if t.stage:
        ridge(p, t, [(-22, -55, -35), (20, -56, 32), (-1, -62, -3)], 0.9)
    p.solid("-22,-14! -38,-34 -33,-46! -27,-57 -16,-58! -2,-67 12,-60! 26,-59 31,-47! 38,-35 22,-14!", t.coat)
    p.mark(oval(0, -27, 30, 28), t.deep)
    p.solid(oval(1, -29, 21, 20), t.belly)
    face(p, t, -2, -32, 0.8)
    p.solid("-38,-21! -27,-16! -19,-19! -9,-14! 1,-18! 11,-14! 20,-19! 28,-16! 38,-21! 26,-4 0,0 -26,-4", t.coat)
    for x in (-19, 1, 20):
        p.line(f"{x},-16 {x * 0.7},-4", t.deep, 1.2)
