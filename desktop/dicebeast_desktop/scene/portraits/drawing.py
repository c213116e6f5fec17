"""From a Look to its drawn portrait. Throughout the drawing code, `e` is the Easel and `g` the Genes."""

from collections.abc import Callable

from PySide6.QtGui import QImage

from dicebeast.battle.view_model import Look
from dicebeast_desktop.scene.portraits import oddities, people, walkers
from dicebeast_desktop.scene.portraits.easel import THUMBNAIL, Easel
from dicebeast_desktop.scene.portraits.genes import Genes

_CREATURES: dict[str, Callable[[Easel, Genes], None]] = {
    "quadruped": walkers.quadruped, "biped": walkers.biped, "bird": walkers.bird, "bug": walkers.bug,
    "dragon": walkers.dragon, "fish": oddities.fish, "serpent": oddities.serpent, "blob": oddities.blob,
    "plant": oddities.plant, "spirit": oddities.spirit, "golem": oddities.golem, "shell": oddities.shell,
}  # fmt: skip
_PEOPLE: dict[str, Callable[[Easel, Genes], None]] = {
    "warrior": people.warrior, "rogue": people.rogue, "healer": people.healer, "mage": people.mage,
    "ranger": people.ranger, "commoner": people.commoner, "brute": people.brute, "skeleton": people.skeleton,
}  # fmt: skip
_STATURE_BY_STAGE = (0.8, 0.91, 1.0)


def draw(look: Look, side: int, mirrored: bool, ratio: float = 1.0) -> QImage:
    """`side` is in device pixels. A thumbnail fills its square, however fine the screen."""
    easel, genes = Easel(side), Genes(look)
    if look.body in _PEOPLE:
        _PEOPLE[look.body](easel, genes)
        stature = 1.0 if look.body == "brute" else 0.94
    else:
        _CREATURES[look.body if look.body in _CREATURES else genes.fitting_body()](easel, genes)
        stature = _STATURE_BY_STAGE[genes.stage]
    return easel.finish(stature if side / ratio > THUMBNAIL else 1.0, mirrored)
