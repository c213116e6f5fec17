"""The manual, inside the app: offline and searchable."""

import re
from functools import cache

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QDesktopServices,
    QImage,
    QPainter,
    QTextBlock,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QListWidgetItem, QTextBrowser, QTextEdit, QWidget

import dicebeast_resources
from dicebeast_desktop.shell.window import MainWindow
from dicebeast_desktop.widgets import column, label, named, row, theme

FOLDER = dicebeast_resources.ROOT / "manual"
CONTENTS = "index"
PICTURE_WIDTH = 700


@cache
def pages() -> dict[str, str]:
    """Each page's text by its name, in the order in which the contents page links to them."""
    contents = (FOLDER / f"{CONTENTS}.md").read_text(encoding="utf-8")
    names = [CONTENTS, *re.findall(r"\]\(([\w-]+)\.md\)", contents)]
    return {name: (FOLDER / f"{name}.md").read_text(encoding="utf-8") for name in names}


def anchor_of(heading: str) -> str:
    """The name by which a link refers to a heading, as GitHub makes it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class Manual(QDialog):
    """The manual's window: a search box and the list of pages, beside the page being read."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Dicebeast manual")
        self.page = CONTENTS
        self._search = named(QLineEdit(placeholderText="Search the manual", clearButtonEnabled=True), "Search")
        self._search.textChanged.connect(self._find)
        self._nothing = label("No page has all those words.", "muted", wrap=True)
        self._list = named(QListWidget(), "Pages")
        self._list.setFixedWidth(19 * self.font().pixelSize())
        self._list.setProperty("role", "contents")
        self._list.setWordWrap(True)
        for text in pages().values():
            QListWidgetItem(text.partition("\n")[0].lstrip("# "), self._list)
        self._list.currentRowChanged.connect(lambda number: self._read(list(pages())[number]))
        self._text = named(QTextBrowser(openLinks=False), "Page")
        self._text.anchorClicked.connect(self._follow)
        layout = row(column(self._search, self._nothing, self._list), spacing=16, margin=14)
        layout.addWidget(self._text, 1)
        self.setLayout(layout)
        self._nothing.hide()
        self.resize(QSize(1090, 680).boundedTo(self.screen().availableSize() - QSize(20, 50)))

    def turn_to(self, page: str) -> None:
        self._search.clear()
        self._list.setCurrentRow(list(pages()).index(page))

    def _follow(self, link: QUrl) -> None:
        if link.isRelative():
            self.turn_to(link.path().removesuffix(".md") or self.page)
            self._scroll_to(link.fragment())
        else:
            QDesktopServices.openUrl(link)

    def _scroll_to(self, fragment: str) -> None:
        """Scrolls to a heading. Qt gives Markdown's headings no anchors, so it is found by its text."""
        document = self._text.document()
        block = document.begin()
        while block.isValid():
            if block.blockFormat().headingLevel() and anchor_of(block.text()) == fragment:
                top = document.documentLayout().blockBoundingRect(block).top()
                document.pageCount()  # lays out the whole page, so that the scroll bar can reach
                self._text.verticalScrollBar().setValue(round(top))
                return
            block = block.next()

    def _find(self) -> None:
        words = self._search.text().casefold().split()
        texts = [text.casefold() for text in pages().values()]
        found = [number for number, text in enumerate(texts) if all(word in text for word in words)]
        for number in range(len(texts)):
            self._list.setRowHidden(number, number not in found)
        self._nothing.setVisible(not found)
        if words and found:
            self._list.setCurrentRow(max(found, key=lambda number: sum(map(texts[number].count, words))))
        self._highlight()

    def _read(self, page: str) -> None:
        self.page = page
        document = self._text.document()
        document.setMarkdown(pages()[page])
        block = document.begin()
        while block.isValid():
            self._lay_out(block)
            block = block.next()
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                _rule_lines(table)
        # Adding a picture does not lay the page out again, so it would be drawn over the text above it.
        document.markContentsDirty(0, document.characterCount())
        self._text.moveCursor(QTextCursor.MoveOperation.Start)
        self._highlight()

    def _lay_out(self, block: QTextBlock) -> None:
        """Spaces a paragraph and scales its pictures, which Qt's Markdown does not do."""
        cursor, spacing = QTextCursor(block), block.blockFormat()
        if not cursor.currentTable():
            spacing.setTopMargin(18 if spacing.headingLevel() > 1 else 3)
            spacing.setBottomMargin(3 if block.textList() and block.next().textList() else 10)
            spacing.setLineHeight(3, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
            cursor.setBlockFormat(spacing)
        for part in block.textFormats():
            if part.format.isImageFormat():
                picture = part.format.toImageFormat()
                image, ratio = QImage(FOLDER / picture.name()), self.devicePixelRatioF()
                width = min(PICTURE_WIDTH, image.width())
                image = image.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
                with QPainter(image) as painter:  # or a picture of the window would pass for the window
                    painter.setPen(QColor(theme.colours().muted))
                    painter.drawRect(image.rect().adjusted(0, 0, -1, -1))
                image.setDevicePixelRatio(ratio)
                self._text.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(picture.name()), image)

    def _highlight(self) -> None:
        document, marks = self._text.document(), []
        for word in self._search.text().split():
            cursor = document.find(word)
            while not cursor.isNull():
                mark = QTextEdit.ExtraSelection()
                mark.cursor = cursor
                mark.format.setBackground(QColor(theme.colours().accent))
                mark.format.setForeground(QColor(theme.INK))
                marks.append(mark)
                cursor = document.find(word, cursor)
        self._text.setExtraSelections(marks)
        if marks:
            first = QTextCursor(marks[0].cursor)
            first.clearSelection()
            self._text.setTextCursor(first)


def _rule_lines(table: QTextTable) -> None:
    lines = table.format()
    lines.setBorderCollapse(True)
    lines.setBorder(1)
    lines.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    lines.setBorderBrush(QColor(theme.colours().line))
    lines.setCellPadding(6)
    lines.setTopMargin(8)
    lines.setBottomMargin(10)
    table.setFormat(lines)


def open_manual(window: MainWindow, page: str = "") -> None:
    """Shows a page of the manual; with none named, the one about what is on the screen."""
    workspace = window.workspace
    manual = window.findChild(Manual) or Manual(window)
    manual.turn_to(page or (workspace.entries[workspace.title].manual if workspace else "first-battle"))
    manual.show()
    manual.raise_()
    manual.activateWindow()
