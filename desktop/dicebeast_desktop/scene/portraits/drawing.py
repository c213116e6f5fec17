"""From a Look to its drawn portrait. In the drawing code, `p` is the FigurePainter and `t` the Traits."""

from collections.abc import Callable

from PySide6.QtGui import QImage

from dicebeast.battle.view_model import Look
from dicebeast_desktop.scene.portraits import legged_bodies, other_bodies, people
from dicebeast_desktop.scene.portraits.figure_painter import THUMBNAIL, FigurePainter
from dicebeast_desktop.scene.portraits.traits import Traits

_CREATURES: dict[str, Callable[[FigurePainter, Traits], None]] = {
    "quadruped": legged_bodies.quadruped,
    "biped": legged_bodies.biped,
    "bird": legged_bodies.bird,
    "bug": legged_bodies.bug,
    "dragon": legged_bodies.dragon,
    "fish": other_bodies.fish,
    "serpent": other_bodies.serpent,
    "blob": other_bodies.blob,
    "plant": other_bodies.plant,
    "spirit": other_bodies.spirit,
    "golem": other_bodies.golem,
    "shell": other_bodies.shell,
}
_PEOPLE: dict[str, Callable[[FigurePainter, Traits], None]] = {
    "warrior": people.warrior, "rogue": people.rogue, "healer": people.healer, "mage": people.mage,
    "ranger": people.ranger, "commoner": people.commoner, "brute": people.brute, "skeleton": people.skeleton,
}  # fmt: skip
_STATURE_BY_STAGE = (0.8, 0.91, 1.0)


def draw(look: Look, side: int, mirrored: bool, ratio: float = 1.0) -> QImage:
    """Draws a portrait, `side` device pixels square. A thumbnail fills its square, whatever its stage."""
    painter, traits = FigurePainter(side), Traits(look)
    if look.body in _PEOPLE:
        _PEOPLE[look.body](painter, traits)
        stature = 1.0 if look.body == "brute" else 0.94
    else:
        _CREATURES[look.body if look.body in _CREATURES else traits.fitting_body()](painter, traits)
        stature = _STATURE_BY_STAGE[traits.stage]
    return painter.finish(stature if side / ratio > THUMBNAIL else 1.0, mirrored)
