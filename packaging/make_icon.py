"""Draws the application's icon, a d20 with ears, in each platform's format, and the welcome page's dice."""

import struct
from itertools import cycle

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QImage, QImageWriter, QPainter, QPen

import dicebeast_resources
from dicebeast.system_list import SYSTEMS
from dicebeast_desktop.scene.die_picture import die_picture
from dicebeast_desktop.scene.rasterise import qt_path
from dicebeast_desktop.show.portraits.curves import curve, oval
from dicebeast_desktop.widgets import theme

DARK = "#171b27"
EARS = ("-33,-14! -35,-28 -31,-41! -20,-37 -9,-27!", "33,-14! 35,-28 31,-41! 20,-37 9,-27!")
LININGS = ("-29,-18! -28,-34! -15,-26!", "29,-18! 28,-34! 15,-26!")
DIE = "0,-33! 33,-14! 33,23! 0,42! -33,23! -33,-14!"
FACETS = (
    ("0,-33! -33,-14! -24,-11! 24,-11! 33,-14!", "#ffe29a"),
    ("-33,-14! -24,-11! -33,23!", "#f5ad35"),
    ("33,-14! 24,-11! 33,23!", "#e8962a"),
    ("-24,-11! 0,30! -33,23!", "#ffc24d"),
    ("24,-11! 0,30! 33,23!", "#f7b23c"),
    ("-33,23! 0,30! 0,42!", "#e08c26"),
    ("33,23! 0,30! 0,42!", "#c9751f"),
    ("-24,-11! 0,-33! 24,-11!", "#ffedb8"),
    ("-24,-11! 24,-11! 0,30!", "#ffd470"),
)
ICO_SIDES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
DIE_TONES = ("fire", "electric", "grass", "water", "gm", "poison")
DIE_SIDE = 168  # twice its size on the page, for sharp screens


def icon(side: int, tile: float = 1.0) -> QImage:
    """`tile` is the share of the square that the dark tile covers."""
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(side * tile / 100, side * tile / 100)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(DARK))
        painter.drawRoundedRect(QRectF(-50, -50, 100, 100), 22, 22)
        if side <= 32:
            painter.scale(1.12, 1.12)
        for ear, lining in zip(EARS, LININGS, strict=True):
            painter.fillPath(qt_path(curve(ear)), QColor("#f5ad35"))
            painter.fillPath(qt_path(curve(lining)), QColor("#a8501c"))
        painter.fillPath(qt_path(curve(DIE)), QColor("#ffc857"))
        for facet, colour in FACETS:
            painter.fillPath(qt_path(curve(facet)), QColor(colour))
            if side > 32:
                painter.strokePath(qt_path(curve(facet)), QPen(QColor("#c9751f"), 0.7))
        for x in (-13, 13):
            painter.fillPath(qt_path(oval(x, 1, 6, 7.6)), QColor(DARK))
            if side > 16:
                painter.fillPath(qt_path(oval(x + 2, -2, 2.2)), QColor("white"))
        painter.fillPath(qt_path(curve("-9,12! 0,13.5 9,12! 5.5,20 0,22 -5.5,20")), QColor(DARK))
        if side > 24:
            painter.fillPath(qt_path(curve("-4,19.5! 0,17.5 4,19.5! 0,21.4")), QColor("#ff8794"))
            for fang in ("-7,12.6! -5,17! -3,13.4!", "7,12.6! 5,17! 3,13.4!"):
                painter.fillPath(qt_path(curve(fang)), QColor("white"))
    return image


def png(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


# Qt writes one size to a file, and both formats want several.
def ico() -> bytes:
    pictures = [png(icon(side)) for side in ICO_SIDES]
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for side, picture in zip(ICO_SIDES, pictures, strict=True):
        directory += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", len(data) + 8) + data

    # macOS icons leave a margin round their tile.
    return chunk(b"icns", b"".join(chunk(kind, png(icon(side, 0.82))) for kind, side in ICNS_SIDES.items()))


if __name__ == "__main__":
    folder = dicebeast_resources.ROOT / "icon"
    folder.mkdir(exist_ok=True)
    for suffix, data in (("png", png(icon(512))), ("ico", ico()), ("icns", icns())):
        (folder / f"dicebeast.{suffix}").write_bytes(data)

    # Drawing these at each start would take a tenth of the time until the welcome page appears.
    app = QGuiApplication(["make_icon", "-platform", "offscreen"])
    app.setFont(QFont("Inter"))
    (folder / "systems").mkdir(exist_ok=True)
    for (system, listing), tone in zip(SYSTEMS.items(), cycle(DIE_TONES)):
        die = die_picture(listing.die, DIE_SIDE, theme.tone(tone).darker(115))
        (folder / "systems" / f"{system}.png").write_bytes(png(die.toImage()))
