"""Birds and bats. The ground is at 0."""

from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.portraits.curves import limb, oval
from dicebeast_desktop.show.portraits.faces import beak, eyes
from dicebeast_desktop.show.portraits.figure_painter import FigurePainter
from dicebeast_desktop.show.portraits.heads import SKULLS, head
from dicebeast_desktop.show.portraits.motifs import fan, plain
from dicebeast_desktop.show.portraits.parts import ruff, wing
from dicebeast_desktop.show.portraits.traits import Traits


def bird(p: FigurePainter, t: Traits) -> None:
    if t.literal:
        build = "wading" if not t.shows("wings") else "round" if t.height < 0.6 else "perching"
    else:
        build = t.word("build", "round perching wading")
    leg = {"round": 5, "perching": 8, "wading": 12}[build] + (7 if build == "wading" else 3) * t.stage
    neck = {"round": -5, "perching": 1, "wading": 6}[build] + (7 if build == "wading" else 3) * t.stage
    y = -leg - 16
    soaring = t.stage == 2 or (t.stage == 1 and t.fraction("soars", own=True) < 0.5)
    if t.literal:
        soaring = t.shows("wings") and (t.stage > 0 or t.height > 1.2)
    if soaring:
        wing(p, t, 12, y - 6, 0.8 + 0.14 * t.stage, 22, far=True)
    fan(p, plain(t.motif), t.accent, -15, y + 6, 3 + (t.stage == 2), 0.85 + 0.2 * t.stage, -95 if soaring else -68)
    for x in (8, -3):
        p.solid(
            f"{x - 1.4},{y:.0f}! {x - 1.4},-4! {x - 6},0! {x},-1! {x + 3},0.6! {x + 4},-1! {x + 9},0! "
            f"{x + 1.6},-4! {x + 1.6},{y:.0f}!",
            "#f2a846",
        )
    with p.at(0, y, 0.92 + 0.2 * t.bulk + (0.12 if build == "round" else 0)):
        p.solid("-23,2! -12,-12 6,-19 20,-8 18,10 2,17 -13,13", t.coat)
        p.mark(oval(13, 4, 13, 17), t.belly)
        for x, down in ((10, 2), (16, 0), (12, 8)):
            p.line(f"{x - 2},{down} {x},{down + 2}! {x + 2},{down}", mix(t.belly, t.deep, 0.6), 0.8)
    if neck > 5:
        p.solid(limb((7, y - 9, 9), (10, y - 13 - neck / 2, 6), (9, y - 20 - neck, 6)), t.coat)
        p.mark(oval(17, y - 14, 7, 26), t.belly)
    if soaring:
        wing(p, t, -4, y - 2, 0.85 + 0.15 * t.stage, -8)
    else:
        p.solid(
            f"4,{y - 4} -5,{y - 10} -18,{y - 4} -28,{y + 4}! -21,{y + 5}! -23,{y + 9}! -15,{y + 9}! "
            f"-15,{y + 12}! -2,{y + 8}",
            t.deep,
            casts=True,
        )
        p.mark(oval(-26, y + 8, 11, 14), t.second_accent)
    ruff(p, t, 8, y - 8 - neck)
    with p.at(8, y - 22 - neck, t.head_size * (0.72 if build == "wading" else 0.85)):
        fan(p, t.motif, t.accent, -2, -16, 2 + (t.stage > 0), 0.7 + 0.2 * t.stage, -30)
        p.solid(SKULLS["whiskered" if t.fraction("cheeks") < 0.3 else "round"], t.coat, casts=True)
        p.mark(
            t.pick("face", ("-16,2 -8,-12 5,-6! 16,-12 26,0 18,22 -6,20", "-26,8! 0,6 28,4! 20,26! -16,26!")), t.belly
        )
        eyes(p, t)
        with p.at(1, 2):
            beak(p, t)


def bat(p: FigurePainter, t: Traits) -> None:
    span = 0.95 + 0.14 * t.stage
    wing(p, t, 7, -24, span, 8, "leather", far=True)
    wing(p, t, -7, -24, span, -8, "leather")
    for x in (-5, 7):
        p.solid(limb((x, -12, 2.6), (x - 1, -3, 1.8), (x + 2, 0, 1.6)), t.deep)
    p.solid(oval(1, -21, 13, 14), t.coat)
    p.mark(oval(4, -17, 8, 10), t.belly)
    head(p, t, 3, -42, 0.76, *(("scaled", "none") if t.shows("scales") else ("whiskered", "broad")))
