"""What all people share: a face, hair, a dressed body and two arms. The ground is at 0."""

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.portraits.curves import limb, oval
from dicebeast_desktop.show.portraits.faces import mouth, shut_eye
from dicebeast_desktop.show.portraits.figure_painter import FigurePainter
from dicebeast_desktop.show.portraits.palettes import GOLD, INK, WHITE, shadowed
from dicebeast_desktop.show.portraits.traits import Traits

LEATHER = "#7d5236"
HEAD = (1, -67)
HAND = (24, -33)  # the one held forward
OFF_HAND = (-16, -26)

_SKINS = "#ffdfc4 #f5c8a0 #e3ab7c #c98c5a #a86c44 #855236"
_HAIRS = "#33293a #33293a #5a3a2a #8f5530 #c9562e #ecc25e #d9d9e3"
_FRINGES = (
    "-22,5! -23,-11 -11,-23 8,-24 21,-14 22,-2! 16,-10! 12,-7! 7,-13! 0,-7! -3,-12! -13,-5! -15,4!",
    "-22,6! -23,-11 -11,-23 8,-24 21,-14 22,0! 16,-8 10,-15! 0,-8 -14,-4! -16,5!",
    "-21,3! -26,-9! -21,-12! -22,-22! -13,-21! -7,-30! 0,-24! 10,-29! 13,-21! 24,-18! 21,-5! 15,-11! 8,-8! 3,-12! "
    "-6,-8! -13,-8! -16,3!",
    "-21,3 -26,-7 -22,-14! -19,-24 -9,-24! 1,-29 10,-24! 20,-22 21,-14! 24,-8 19,-6 12,-12! 5,-10 -2,-12! -9,-8 "
    "-15,-7!",
)


class Person:
    """Draws the parts that all people share, in one person's skin, hair and clothes."""

    def __init__(self, p: FigurePainter, t: Traits, clothes: str, skin: str = "") -> None:
        self.p, self.t = p, t
        self.skin = skin or t.word("skin", _SKINS, own=True)
        self.hair = t.trim or t.word("hair", _HAIRS, own=True)
        self.cloth = t.colour or t.word("clothes", clothes, own=True)
        self.hairstyle = t.word("hairstyle", "short short bearded long ponytail bun", own=True)

    def cape(self, colour: str) -> None:
        self.p.solid("-9,-52! -21,-36 -31,-9! -19,-10 -10,-5! 14,-10! 10,-52!", colour)

    def legs(self, trousers: str, boots: str = LEATHER) -> None:
        for x, far in ((8, True), (-6, False)):
            with self.p.at(x, 0):
                self.p.solid("-5,-26! -4.4,-6! 4.4,-6! 5,-26!", shadowed(trousers) if far else trousers)
                self.p.solid("-5.4,-11! -5,0! 8,0! 8,-4 4.6,-6.5! 5.2,-11!", shadowed(boots) if far else boots)

    def tunic(self, colour: str = "") -> None:
        self.p.solid("-9,-52! -13,-42 -12,-30 -15,-18! 0,-16 16,-18! 13,-30 14,-42 10,-52!", colour or self.cloth, True)

    def robe(self, colour: str, trim: str) -> None:
        self.p.solid("-9,-52! -13,-38 -20,-4! 0,-2 21,-4! 14,-38 10,-52!", colour)
        self.p.mark("-24,-10! 0,-7 24,-10! 24,2! -24,2!", trim)
        self.p.mark("1,-52! 2,0! 9,0! 6,-52!", trim)

    def belt(self, colour: str = LEATHER) -> None:
        self.p.mark("-20,-32! 0,-30.5 20,-32! 20,-27! 0,-25.5 -20,-27!", colour)
        self.p.solid("1,-31.5! 7,-31.5! 7,-25! 1,-25!", GOLD)

    def far_arm(self, sleeve: str, cuff: float = 3.8) -> None:
        self.p.solid(limb((8, -45, 4.4), (15, -37, 4), (20, -34, cuff)), shadowed(sleeve))

    def grip(self, colour: str = "") -> None:
        self.p.solid(oval(*HAND, 4.2), colour or self.skin)

    def near_arm(self, sleeve: str, cuff: float = 3.8) -> None:
        self.p.solid(oval(*OFF_HAND, 4), self.skin)
        self.p.solid(limb((-9, -47, 4.4), (-15, -39, 4.2), (-16, -32, cuff)), sleeve)

    def back_hair(self) -> None:
        with self.p.at(*HEAD):
            if self.hairstyle == "long":
                self.p.solid("-20,-14 -26,6 -27,26! -20,23! -14,28! 18,24! 24,22! 23,0 16,-16", self.hair)
            elif self.hairstyle == "ponytail":
                self.p.solid("-15,-17 -27,-21 -35,-8 -33,8 -37,19! -26,12 -23,-4", self.hair)
            elif self.hairstyle == "bun":
                self.p.solid(oval(-13, -24, 9), self.hair)

    def head(self, stern: bool = False, ears: bool = True, fringe: int | None = None) -> None:
        p, t = self.p, self.t
        with p.at(*HEAD):
            p.solid("-20,-2 -14,-16 1,-20 16,-15 21,0 17,13 4,19 -13,14", self.skin, casts=True)
            p.mark(oval(-8, 9, 4, 2.4), "#44ff6070")
            if self.hairstyle == "bearded":
                p.solid("-17,3! -14,16 4,26! 18,16 20.5,5! 14,9 6,8 -5,10", self.hair)
                p.flat(oval(6, 12, 5, 2.8), self.skin)
            iris = t.word("iris", "#6b4226 #3f8fc9 #3f9a6c #9a6a2e", own=True)
            for x, wide in ((-3.0, 1.0), (13.0, -0.85)):
                with p.at(x, 2, wide=wide):
                    if t.face != "calm":
                        with p.at(0, 0, 0.75):
                            shut_eye(p, t)
                        continue
                    p.flat(oval(0, 0, 4.2, 4.6), WHITE)
                    p.flat(oval(0.7 * wide, 0, 3.1, 4.3), iris)
                    p.flat(oval(0.8 * wide, -0.6, 2.3, 3.2), INK)
                    p.flat(oval(1.7 * wide, -1.7, 1.1), WHITE)
                    p.line("-4.8,-1.6 -1,-4.4 3.8,-3", INK, 1.2)
                    p.line("-4,-8 4,-5.4" if stern else "-4,-6.8 0,-8 3,-7.4", mix(self.hair, INK, 0.4), 1.3)
            p.line("6.4,6 7.4,7.6 5.8,8.2", mix(self.skin, INK, 0.45), 0.7)
            if t.face != "calm":
                mouth(p, t, 6, 11, 0.7)
            else:
                p.line("2.5,12 6,12.6 9.5,11.4" if stern else "2,11.4 5.8,13.4 9.5,11.2", INK, 1)
            p.solid(t.pick("fringe", _FRINGES, own=True) if fringe is None else _FRINGES[fringe], self.hair)
            p.mark("-15,-15! -6,-20 8,-20! -4,-17", mix(self.hair, WHITE, 0.3))
            if ears:
                pointed = t.fraction("elf", own=True) < 0.25
                p.solid("-16,1 -29,-4! -23,6 -17,9" if pointed else oval(-19, 5, 3.6, 4.4), self.skin)

    def hood(self, colour: str, trim: str) -> None:
        with self.p.at(*HEAD):
            self.p.solid(
                "3,22! -17,19 -27,4 -26,-14 -30,-26! -12,-28 8,-27 22,-16 26,2 20,17 5,22! 18,11 21,-2 15,-13 5,-16! "
                "-8,-11 -15,1 -11,14",
                colour,
            )
            self.p.mark("5,-19.5 19,-14 24,0 19,14 3,23 -13,17 -18.5,1 -11,-13", trim)
