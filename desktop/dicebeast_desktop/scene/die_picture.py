"""A picture of one die, for an icon."""

from PySide6.QtGui import QColor, QPixmap

from dicebeast_desktop.scene.rasterise import rasterise
from dicebeast_desktop.show.dice.markings import Die
from dicebeast_desktop.show.dice.pictures import resting


def die_picture(sides: int, size: int, colour: QColor, ratio: float = 1.0) -> QPixmap:
    """A die at rest on its highest number; with two sides, a coin that shows heads."""
    drawing = resting(Die(2, colour.name(), coin=True), 1) if sides == 2 else resting(Die(sides, colour.name()), sides)
    pixels = max(1, round(size * ratio))
    margin = round(pixels * 0.05)  # at rest a die needs less room than it does to tumble
    image = rasterise(drawing, (pixels + 2 * margin) / drawing.box.w)
    picture = QPixmap.fromImage(image.copy(margin, margin, pixels, pixels))
    picture.setDevicePixelRatio(ratio)
    return picture
