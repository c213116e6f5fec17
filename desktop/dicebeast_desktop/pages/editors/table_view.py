"""Paints and edits the cells of a table of records."""

from PySide6.QtCore import QAbstractItemModel, QItemSelectionModel, QModelIndex, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QFontMetrics,
    QPainter,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from dicebeast.content.fields import Named
from dicebeast.exchange.picture_files import SUFFIXES
from dicebeast_desktop.pages.editors import controls, painting, schema
from dicebeast_desktop.pages.editors.picture_box import set_picture
from dicebeast_desktop.pages.editors.table_model import RecordFilter
from dicebeast_desktop.widgets import follow_text_size, named, theme
from dicebeast_desktop.widgets.files import dropped_file
from dicebeast_desktop.widgets.indexes import Index
from dicebeast_desktop.widgets.painting import CENTRE, text_size, write
from dicebeast_desktop.widgets.picture_cache import PictureCache

Hint = QAbstractItemDelegate.EndEditHint
_SELECTED, _FOCUSED = QStyle.StateFlag.State_Selected.value, QStyle.StateFlag.State_HasFocus.value


class RecordView(QTableView):
    """The table of records. It shows as many columns as fit, and takes a picture dropped on a row."""

    given_up = Signal()  # Esc has dropped a wrong value

    def __init__(self, rows: RecordFilter) -> None:
        super().__init__()
        self.rows, self.source = rows, rows.source
        self._cells = CellDelegate(self)
        self.setModel(rows)
        self.setItemDelegate(self._cells)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setAcceptDrops("picture" in self.source.sheet.model_fields)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        # The bar keeps its room, so that columns stay put during a search, but shows only when it has a use.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = self.verticalScrollBar()
        bar.setStyleSheet("QScrollBar::handle:disabled { background: transparent; }")
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda top, bottom: bar.setEnabled(bottom > top))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.setHorizontalHeader(header := _Headings(self))
        # Or at each repaint it would ask of every row whether a whole column is selected.
        header.setSelectionModel(QItemSelectionModel(rows, header))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        header.setSectionsClickable(True)
        self.setSortingEnabled(True)
        header.setSortIndicatorShown(False)
        header.sortIndicatorChanged.connect(self.scrollToTop)
        follow_text_size(self, self.source.controller.settings, self._fit_text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()
        super().resizeEvent(event)

    def _fit_text(self, em: int) -> None:
        self.verticalHeader().setDefaultSectionSize(painting.row_height())
        headings = f"QHeaderView::section {{ padding: 2px 0 7px; font-size: {em - 2}px; }}"
        self.horizontalHeader().setStyleSheet(headings + "QHeaderView::section:first { padding-left: 6px; }")
        self._fit_columns()

    def _fit_columns(self) -> None:
        has_sentence = hasattr(self.source.sheet, "sentence")
        room = self.viewport().width() - (17 if has_sentence else 11) * text_size()
        for column in range(1, len(self.source.fields)):
            width = self._width(column)
            room -= width
            self.setColumnHidden(column, room < 0)
            self.setColumnWidth(column, width)

    def closeEditor(self, editor: QWidget, hint: Hint) -> None:
        """Keeps a cell's editor open while its value is wrong, until it is corrected or cancelled."""
        if not self._cells.refused or hint in (Hint.NoHint, Hint.RevertModelCache):
            if self._cells.refused and hint == Hint.RevertModelCache:
                self.given_up.emit()
            self._cells.refused = False
            super().closeEditor(editor, hint)

    def commit(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, Hint.NoHint)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Any other file is left to the window, which imports it."""
        path = dropped_file(event.mimeData())
        event.setAccepted(path is not None and path.suffix.lower() in SUFFIXES)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(self.indexAt(event.position().toPoint()).isValid())

    def dropEvent(self, event: QDropEvent) -> None:
        index, path = self.indexAt(event.position().toPoint()), dropped_file(event.mimeData())
        if index.isValid() and path:
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.setCurrentIndex(index)
            set_picture(self.source.controller, self, self.rows.record(index.row()), path)

    def _width(self, column: int) -> int:
        shape, size = self.source.shapes[column], text_size()
        if "type" in shape.item.hints:
            return 6 * size - 4
        if shape.ref:
            return 8 * size
        heading = self.source.headerData(column, Qt.Orientation.Horizontal).split("\n")
        widths = [QFontMetrics(theme.font(size - 2)).horizontalAdvance(line) + 8 for line in heading]
        widths += [self.fontMetrics().horizontalAdvance(schema.wording(choice)) + 16 for choice in shape.choices]
        return max(size * (5 if (shape.high or 0) > 9_999 else 3) + 8, *widths)


class _Headings(QHeaderView):
    """Marks the sorted column beneath its heading. Qt's arrow goes beside it, where a narrow column has no room."""

    def __init__(self, view: QTableView) -> None:
        super().__init__(Qt.Orientation.Horizontal, view)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        painter.save()
        super().paintSection(painter, rect, section)
        painter.restore()
        if section == self.sortIndicatorSection():
            x, y = rect.center().x() + 1 if section else rect.left() + 12, rect.bottom() - 4
            tip = -2.5 if self.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder else 2.5
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.colours().accent_text))
            painter.drawPolygon([QPointF(x - 5, y - tip), QPointF(x + 5, y - tip), QPointF(x, y + tip)])


class CellDelegate(QStyledItemDelegate):
    """Paints the table's cells, and makes the editor for each."""

    def __init__(self, view: RecordView) -> None:
        super().__init__(view)
        self.refused = False
        self._view, self._rows, self._source = view, view.rows, view.source
        self._drawn: PictureCache[QPixmap] = PictureCache(16_000_000)
        self._name_painter = painting.NamePainter(view.source.controller, view)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        column, colours, box, state = index.column(), theme.colours(), option.rect, option.state.value
        record = self._rows.record(index.row())
        if state & _SELECTED:
            painter.fillRect(box, colours.line if state & _FOCUSED and column else colours.hover)
            if not column:
                painter.fillRect(box.left(), box.top(), 3, box.height(), colours.accent)
        if column:
            painter.drawPixmap(box.topLeft(), self._cell(record, column, box))
        else:
            painter.save()
            self._name_painter.paint(painter, box, record)
            painter.restore()

    def _cell(self, record: Named, column: int, box: QRect) -> QPixmap:
        """The picture of one cell. It is cached, since values repeat and copying is quicker than drawing."""
        source, ratio = self._source, self._view.devicePixelRatioF()
        name, shape = source.fields[column], source.shapes[column]
        value = source.text(record, column) if shape.ref else getattr(record, name)
        key = (column, value, box.width(), box.height(), ratio, theme.colours().text)
        if cell := self._drawn.get(key):
            return cell
        cell, box = QPixmap(box.size() * ratio), QRect(0, 0, box.width(), box.height())
        cell.setDevicePixelRatio(ratio)
        cell.fill(Qt.GlobalColor.transparent)
        with QPainter(cell) as painter:
            if "type" in shape.item.hints:
                types = value if isinstance(value, tuple) else (value,) if value else ()
                painting.paint_chips(painter, box.adjusted(4, 0, -6, 0), types)
            else:
                if "stat" in shape.hints:
                    bar = QRectF(8, box.bottom() - 11, box.width() - 16, 3)
                    painting.paint_bar(painter, bar, source.sheet, name, getattr(record, name) or 0)
                    box = box.adjusted(0, 0, 0, -8)
                text_colour = theme.colours().text if value else theme.colours().muted
                write(painter, box, source.text(record, column), text_colour, theme.font(text_size()), CENTRE)
        return self._drawn.put(key, cell, cell.width() * cell.height())

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        spec = controls.FieldSpec(self._source.controller, self._source.sheet, self._source.fields[index.column()])
        if spec.shape.base in (int, str) and not (spec.shape.choices or spec.shape.ref or "type" in spec.shape.hints):
            return named(QLineEdit(parent), f"{spec.title} cell")
        kinds = {bool: controls.Switch, tuple: controls.Types}
        control = kinds.get(spec.shape.base, controls.Reference if spec.shape.ref else controls.Choice)(spec)
        control.setParent(parent)
        control.setAutoFillBackground(True)
        control.edited.connect(lambda: self._finish(control))
        return control

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        box = QRect(option.rect)
        if not isinstance(editor, QLineEdit) and (table := editor.parentWidget()):
            box.setWidth((17 if isinstance(editor, controls.Types) else 11) * text_size())
            box.moveRight(min(box.right(), table.width() - 1))
        editor.setGeometry(box)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        value = getattr(self._rows.record(index.row()), self._source.fields[index.column()])
        if isinstance(editor, controls.Control):
            editor.show_value(value)
        elif isinstance(editor, QLineEdit) and not editor.isModified():  # Qt calls this again at each change to a row
            editor.setText("" if value is None else str(value))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, controls.Control | QLineEdit)
        value = editor.text() if isinstance(editor, QLineEdit) else editor.value()
        cell: QModelIndex = self._rows.mapToSource(index)
        self.refused = not self._source.setData(cell, value)

    def _finish(self, editor: QWidget) -> None:
        self.commitData.emit(editor)
        self.closeEditor.emit(editor, Hint.SubmitModelCache)
