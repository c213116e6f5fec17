"""From a Look to its drawn portrait. In the drawing code, `p` is the FigurePainter and `t` the Traits."""

from collections.abc import Callable
from functools import lru_cache
from math import log2

from dicebeast.battle.view_model import Look
from dicebeast_desktop.show.drawing import Drawing, Group, Picture
from dicebeast_desktop.show.geometry import Box, Matrix
from dicebeast_desktop.show.portraits import (
    bug_bodies,
    legged_bodies,
    monstrous_people,
    other_bodies,
    people,
    round_bodies,
    sea_bodies,
    shelled_bodies,
    winged_bodies,
)
from dicebeast_desktop.show.portraits.figure_painter import SQUARE, FigurePainter
from dicebeast_desktop.show.portraits.traits import Face, Traits

_CREATURES: dict[str, Callable[[FigurePainter, Traits], None]] = {
    body.__name__: body
    for body in (
        legged_bodies.quadruped, legged_bodies.biped, legged_bodies.humanoid, legged_bodies.dragon,
        winged_bodies.bird, winged_bodies.bat,
        bug_bodies.bug, bug_bodies.grub, bug_bodies.cocoon, bug_bodies.beetle, bug_bodies.moth, bug_bodies.wasp,
        sea_bodies.fish, sea_bodies.jellyfish, sea_bodies.seal, sea_bodies.seahorse, sea_bodies.starfish,
        shelled_bodies.shell, shelled_bodies.snail, shelled_bodies.crab, shelled_bodies.clam,
        round_bodies.blob, round_bodies.puff, round_bodies.runner, round_bodies.orb, round_bodies.floater,
        round_bodies.cluster, round_bodies.mound,
        other_bodies.serpent, other_bodies.plant, other_bodies.spirit, other_bodies.golem,
    )
}  # fmt: skip
_PEOPLE: dict[str, Callable[[FigurePainter, Traits], None]] = {
    "warrior": people.warrior, "rogue": people.rogue, "healer": people.healer, "mage": people.mage,
    "ranger": people.ranger, "commoner": people.commoner, "trainer": people.trainer,
    "brute": monstrous_people.brute, "skeleton": monstrous_people.skeleton,
}  # fmt: skip
_STATURE_BY_STAGE = (0.8, 0.91, 1.0)
_PICTURE_BOX = Box(SQUARE.y / 2, SQUARE.y, -SQUARE.y, -SQUARE.y)


def portrait(look: Look, face: Face = "calm") -> Drawing:
    """The user's picture if the Look has one, or else the drawn figure. Either faces right, with its feet at (0, 0)."""
    if not look.picture:
        return drawn_portrait(look, face)
    turned = Matrix() if look.flip_picture else Matrix(a=-1)
    return Drawing(SQUARE, (Group((Picture(look.picture, _PICTURE_BOX),), turned),))


@lru_cache(maxsize=64)
def drawn_portrait(look: Look, face: Face = "calm", thumbnail: bool = False) -> Drawing:
    """The drawn figure. A thumbnail has no shading or fine lines, and fills its square whatever the creature's size."""
    painter, traits = FigurePainter(detailed=not thumbnail), Traits(look, face)
    if look.body in _PEOPLE:
        _PEOPLE[look.body](painter, traits)
    else:
        _CREATURES[look.body if look.body in _CREATURES else traits.fitting_body()](painter, traits)
    return painter.finish(1.0 if thumbnail else _stature(look, traits), look.silhouette)


def _stature(look: Look, traits: Traits) -> float:
    """The share of its square that a figure fills. The smallest is two thirds of the largest, to stay readable."""
    if look.height:
        return min(1.0, max(0.67, 0.865 + 0.115 * log2(look.height)))
    if look.body in _PEOPLE:
        return 1.0 if look.body == "brute" else 0.94
    return _STATURE_BY_STAGE[traits.stage]
