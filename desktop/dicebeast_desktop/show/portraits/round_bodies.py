"""Bodies that are mostly head. The ground is at 0."""

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.portraits.curves import limb, oval
from dicebeast_desktop.show.portraits.faces import face
from dicebeast_desktop.show.portraits.figure_painter import FigurePainter
from dicebeast_desktop.show.portraits.heads import crest, ears, head, horns
from dicebeast_desktop.show.portraits.motifs import motif, plain, ridge
from dicebeast_desktop.show.portraits.palettes import IVORY, shadowed
from dicebeast_desktop.show.portraits.parts import foot, tail, wings_if_winged
from dicebeast_desktop.show.portraits.traits import Traits

_SOIL = "#7d6048"
_ROCK = "32,-38! 39,-43! 46,-39! 47,-30! 40,-25! 32,-29!"


def blob(p: FigurePainter, t: Traits) -> None:
    build = t.word("build", "puddle" if t.literal else "drop puddle puff ball")
    wings_if_winged(p, t, 0, -26, 20)
    with p.at(0, -29, 1.2):
        horned = horns(p, t)
    if build != "drop" and not horned and not t.has("poison"):
        crest(p, t, 0, -46, 1.1)
    if t.stage and not t.literal:
        ridge(p, t, [(-20, -36, -50), (-26, -24, -75), (19, -38, 40), (26, -26, 70)], 0.9)
    if build in ("puff", "ball"):
        foot(p, 13, 1.1, shadowed(t.deep))
        foot(p, -12, 1.15, t.deep)
    p.solid(limb((22, -22, 5.5), (32, -26, 4.8), (36, -32, 4.2)), t.far)
    outline = {
        "drop": "-30,-12 -24,-34 -6,-49 -4,-63! 12,-53 25,-35 31,-12 20,-1 0,0 -20,-1",
        "puddle": "-38,-3 -30,-12 -24,-36 0,-50 24,-37 30,-13 39,-4 28,0 14,-1 0,1 -14,-1 -28,0",
        "puff": "-26,-16! -33,-25 -26,-35! -24,-46 -12,-47! -1,-54 10,-48! 22,-46 25,-36! 32,-26 26,-16! 22,-6 10,-7! "
        "0,-3 -10,-7! -22,-6",
        "ball": "-29,-26 -20,-45 0,-51 21,-44 29,-26 21,-9 0,-4 -21,-9",
    }[build]
    with p.at(0, 0, wide=0.92 + 0.2 * t.bulk):
        p.solid(outline, t.coat)
        p.mark(oval(6, -3, 22, 13), t.belly)
        if build != "puff":
            p.mark("-34,-30! -24,-32 -18,-29 -13,-39 -4,-38 3,-43 13,-39 20,-41 34,-38! 10,-72! -26,-62!", t.deep)
            p.line("-19,-37 -15,-41.5 -10,-44", "#aaffffff", 2)
    p.solid(limb((-20, -20, 4.6), (-16, -13, 4.2)), t.coat)
    face(p, t, 1, -26, 1.1)


def puff(p: FigurePainter, t: Traits) -> None:
    """A ball with ears, arms and feet."""
    wings_if_winged(p, t, 0, -26, 20)
    with p.at(1, -31, 1.25):
        suited = "pointed" if t.has("ghost") else "drooping" if t.bulk > 0.9 else "small"
        ears(p, t, suited if t.literal else t.word("ears", "small round pointed long drooping"))
    if t.has("ghost"):
        ridge(p, t, [(-23, -38, -55), (-27, -24, -85), (0, -51, 0)], 0.8)
    else:
        crest(p, t, 1, -50, 0.75)
    foot(p, 13, 1.1, t.far)
    foot(p, -12, 1.15, t.coat)
    p.solid(limb((22, -24, 5.5), (32, -28, 4.8), (36, -34, 4.2)), t.far)
    p.solid("-29,-26 -20,-47 0,-54 21,-46 29,-26 21,-9 0,-4 -21,-9", t.coat, casts=True)
    p.mark("-14,0! -11,-15! -5,-12! 1,-16! 7,-12! 13,-16! 19,-12! 24,-15! 26,0!", t.belly)
    p.solid(limb((-20, -22, 4.8), (-27, -15, 4.2)), t.coat)
    face(p, t, 1, -30, 1.1)


def runner(p: FigurePainter, t: Traits) -> None:
    """A head on two legs, with a tail."""
    leg = 6 + 9 * t.speed
    tail(p, t, -19, -leg - 15)
    for x, colour in ((10, t.far), (-7, t.coat)):
        p.solid(limb((x, -leg - 10, 4.4), (x, -4, 3.2)), colour)
        foot(p, x + 1, 1.05, colour)
    _ball(p, t, 0, -leg - 24, 0.95)


def orb(p: FigurePainter, t: Traits) -> None:
    for x, y, turn in ((-33, -46, -40), (35, -44, 35), (-37, -12, -105))[: 2 + t.stage]:
        motif(p, plain(t.motif), t.accent, x, y, 0.45, turn)
    _ball(p, t, 0, -27, 1.1)


def floater(p: FigurePainter, t: Traits) -> None:
    """A head with two arms and no legs."""
    for wide, colour in ((1, t.far), (-1, t.coat)):
        with p.at(0, 0, wide=wide):
            p.solid(limb((18, -24, 5), (32, -19, 4.2), (38, -29, 4)), colour)
            p.solid(_ROCK if t.has("rock") else oval(39, -34, 7.5), colour)
    _ball(p, t, 0, -26, 1)


def cluster(p: FigurePainter, t: Traits) -> None:
    """Three heads together."""
    for x, y, scale in ((0, -32, 0.8), (-23, 0, 0.76), (23, 3, 0.8)):
        if t.has("ground"):
            _burrower(p, t, x, y * 0.55, scale)
        else:
            _ball(p, t, x, y, scale)


def mound(p: FigurePainter, t: Traits) -> None:
    _burrower(p, t, 0, 0, 1)


def _burrower(p: FigurePainter, t: Traits, x: float, y: float, scale: float) -> None:
    """An animal that looks out of its hole, with its paws on the rim."""
    with p.at(x, y, scale):
        p.solid("-19,-4! -17,-28! 19,-28! 21,-4!", t.coat)
        p.mark(oval(4, -10, 11, 14), t.belly)
        head(p, t, 1, -36, 0.85, "muzzled", "small")
        p.solid("-36,0! -28,-9 -17,-11! -7,-8 3,-11! 14,-8 25,-11 37,0! 0,2", _SOIL)
        p.mark(oval(-20, -3, 4, 2.2), mix(_SOIL, IVORY, 0.3))
        p.mark(oval(22, -3, 3, 1.8), mix(_SOIL, IVORY, 0.3))
        for paw in (-11, 13):
            with p.at(0, -6):
                foot(p, paw, 0.8, t.coat, clawed=True)


def _ball(p: FigurePainter, t: Traits, x: float, y: float, scale: float) -> None:
    with p.at(x, y, scale):
        crest(p, t, 0, -21, 0.75)
        rough = "-25,-6! -16,-21! 4,-25! 20,-17! 26,2! 18,19! -2,24! -20,16!"
        p.solid(rough if t.has("rock") else oval(0, 0, 25, 24), t.coat, casts=True)
        p.mark(oval(5, 24, 22, 9), mix(t.coat, t.belly, 0.55))
        if t.has("steel"):
            for rivet in (oval(-18, -4, 1.7), oval(-14, -14, 1.7), oval(-17, 7, 1.7)):
                p.mark(rivet, t.deep)
        face(p, t, -1, -1, 0.95)
