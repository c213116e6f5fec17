"""What people carry."""

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.portraits.curves import oval
from dicebeast_desktop.show.portraits.figure_painter import FigurePainter
from dicebeast_desktop.show.portraits.palettes import GOLD, IVORY, WHITE
from dicebeast_desktop.show.portraits.person import HAND, LEATHER
from dicebeast_desktop.show.portraits.traits import Traits

STEEL = "#bcc8d8"
WOOD = "#a8743f"
BONE = "#f0e8d2"


def sword(p: FigurePainter, x: float, y: float, length: int, turn: float, metal: str = STEEL) -> None:
    with p.at(x, y, 1, turn):
        p.solid("-1.8,-5! 1.8,-5! 1.8,7! -1.8,7!", LEATHER)
        p.solid(oval(0, 8, 2.4), GOLD)
        p.solid(f"-3.6,-6! -4,{7 - length}! 0,{-length}! 4,{7 - length}! 3.6,-6!", metal)
        p.mark(f"0,-6! 0,{-length}! 6,{-length}! 6,-6!", mix(metal, WHITE, 0.6))
        p.solid("-8,-8! 8,-8! 7,-4.5! -7,-4.5!", GOLD)


def axe(p: FigurePainter, x: float, y: float, scale: float = 1) -> None:
    with p.at(x, y, scale, 14):
        p.solid("-1.8,12! -1.8,-42! 1.8,-42! 1.8,12!", WOOD)
        p.solid("-5,-37! 5,-37 14,-45! 19,-32 14,-19! 5,-28 -5,-28!", STEEL)
        p.mark("12,-47! 15,-32 12,-17! 24,-17! 24,-47!", WHITE)


def staff(p: FigurePainter, top: int) -> None:
    x = HAND[0]
    p.solid(f"{x - 4},0! {x + 2},{top}! {x + 5.6},{top}! {x - 0.6},0!", WOOD)


def shield(p: FigurePainter, t: Traits, colour: str) -> None:
    with p.at(-13, -30):
        if t.fraction("shield", own=True) < 0.5:
            p.solid("-13,-12! 0,-15! 13,-12! 11,5 0,17! -11,5", STEEL, casts=True)
            p.mark("-10,-9.6! 0,-12! 10,-9.6! 8.4,4 0,13! -8.4,4", colour)
            p.mark("-9,1! 0,-6! 9,1! 7,5! 0,-1! -7,5!", IVORY)
        else:
            p.solid(oval(0, 0, 13.5), STEEL, casts=True)
            p.mark(oval(0, 0, 10.8), colour)
            p.solid(oval(0, 0, 3.8), GOLD)
