"""Thumbnails of the picture files being matched, each over the name of its species."""

from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QSize, Signal
from PySide6.QtGui import QFont, QImage, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from dicebeast_desktop.widgets import tip
from dicebeast_desktop.widgets.indexes import Index, Role
from dicebeast_desktop.widgets.painting import CENTRE, fill, text_size, write
from dicebeast_desktop.widgets.theme import colours

THUMBNAIL = 84
_ROOT = QModelIndex()
Thumbnails = Callable[[str], QImage | None]  # by file; None if it cannot be shown


class Tile(NamedTuple):
    """One file, and what will become of it."""

    file: str
    species: str = ""  # its name; empty if the file is not used
    remark: str = ""


class PictureGrid(QListView):
    """A grid of Tiles. Only those on screen are decoded."""

    chosen = Signal()

    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__()
        self._tiles = _Tiles(self)
        self.setModel(self._tiles)
        self.setItemDelegate(_TilePainter(self, self._tiles, thumbnails))
        self.setAccessibleName("Pictures")
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.selectionModel().currentChanged.connect(lambda: self.chosen.emit())

    @property
    def tiles(self) -> list[Tile]:
        return self._tiles.tiles

    @property
    def file(self) -> str:
        """The selected file, if any."""
        return self.tiles[self.currentIndex().row()].file if self.currentIndex().isValid() else ""

    def show_tiles(self, tiles: list[Tile]) -> None:
        file, scrolled = self.file, self.verticalScrollBar().value()
        self._tiles.replace(tiles)
        self.setCurrentIndex(self._tiles.index(next((n for n, tile in enumerate(tiles) if tile.file == file), 0)))
        self.verticalScrollBar().setValue(scrolled)
        self.chosen.emit()


class _Tiles(QAbstractListModel):
    """The grid's model."""

    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.tiles: list[Tile] = []

    def replace(self, tiles: list[Tile]) -> None:
        self.beginResetModel()
        self.tiles = tiles
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.tiles)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        tile = self.tiles[index.row()]
        words = "\n".join(filter(None, [tile.species or "Not used", tile.file, tile.remark]))
        return words if role == Role.DisplayRole else tip(words) if role == Role.ToolTipRole else None


class _TilePainter(QStyledItemDelegate):
    """Paints a Tile."""

    def __init__(self, parent: QListView, tiles: _Tiles, thumbnails: Thumbnails) -> None:
        super().__init__(parent)
        self._tiles, self._thumbnails = tiles, thumbnails

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(max(THUMBNAIL + 24, 11 * text_size()), THUMBNAIL + 26 + 3 * (text_size() + 5))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tile, theme = self._tiles.tiles[index.row()], colours()
        box = option.rect.adjusted(4, 4, -4, -4)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            fill(painter, box.adjusted(-2, -2, 2, 2), theme.accent, 12)
        fill(painter, box, theme.raised, 10)
        frame = QRect(box.center().x() - THUMBNAIL // 2, box.top() + 8, THUMBNAIL, THUMBNAIL)
        if image := self._thumbnails(tile.file):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(1 if tile.species else 0.55)
            painter.drawImage(frame, image)
            painter.setOpacity(1)
        else:
            write(painter, frame, "Damaged", theme.bad, option.font, CENTRE)
        bold, small = QFont(option.font), QFont(option.font)
        bold.setBold(bool(tile.species))
        small.setPixelSize(max(9, text_size() - 2))
        line = QRect(box.left() + 4, frame.bottom() + 4, box.width() - 8, text_size() + 5)
        for text, colour, font in (
            (tile.species or "Not used", theme.text if tile.species else theme.muted, bold),
            (PurePosixPath(tile.file).name, theme.muted, small),
            (tile.remark, theme.accent_text if tile.remark.startswith("⚠") else theme.muted, small),
        ):
            write(painter, line, text, colour, font, CENTRE)
            line.translate(0, line.height())
        painter.restore()
