"""Sends sheets to a printer or a PDF. A page breaks only between strips."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from dicebeast.exchange.files import write_file
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.trainers.painting import prepare
from dicebeast_desktop.pages.trainers.printed_sheet import PAD, SMALL, WIDTH, Strip
from dicebeast_desktop.scene.board.painting import LEFT, RIGHT, pen, rounded, write
from dicebeast_desktop.widgets import message
from dicebeast_desktop.widgets.files import choose_save
from dicebeast_desktop.widgets.theme import LIGHT

_GAP, _FOOTER = 14, 26
_MARGINS = QMarginsF(12, 12, 12, 12)  # millimetres


class Printable(Protocol):
    @property
    def title(self) -> str: ...

    def sheets(self, controller: CampaignController) -> Iterator[list[Strip]]: ...


def print_sheets(controller: CampaignController, parent: QWidget, job: Printable) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

    if not QPrinterInfo.availablePrinterNames():  # without one, Qt opens no dialog on Windows or macOS
        _offer_pdf(controller, parent, job, "This computer has no printer set up.")
        return

    def send(accepted: int) -> None:
        if accepted and not _draw_sheets(controller, printer, job):
            _offer_pdf(controller, parent, job, "The printer did not take the sheets.")

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(job.title)
    printer.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
    dialog = QPrintDialog(printer, parent)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    dialog.finished.connect(send)
    dialog.finished.connect(dialog.deleteLater)
    QDialog.open(dialog)  # PySide hides this form behind QPrintDialog's own


def _offer_pdf(controller: CampaignController, parent: QWidget, job: Printable, why: str) -> None:
    box = message(parent, why, "You can save a PDF instead, and print that anywhere.")
    save = box.addButton("Save as PDF…", QMessageBox.ButtonRole.AcceptRole)
    save.clicked.connect(lambda: save_pdf(controller, parent, job))
    save.show()
    box.setDefaultButton(save)


def save_pdf(controller: CampaignController, parent: QWidget, job: Printable) -> None:
    def save(path: Path) -> None:
        write_file(path, _pdf_of(controller, job))

    choose_save(parent, controller.settings, "Save as PDF", "PDF documents (*.pdf)", f"{job.title}.pdf", save)


def _pdf_of(controller: CampaignController, job: Printable) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    letter = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4))
    writer.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
    writer.setTitle(job.title)
    writer.setCreator("Dicebeast")
    _draw_sheets(controller, writer, job)
    return bytes(buffer.data().data())


def _draw_sheets(controller: CampaignController, device: QPagedPaintDevice, job: Printable) -> bool:
    painter = QPainter()
    if not painter.begin(device):
        return False
    scale = device.width() / WIDTH
    height = device.height() / scale - _FOOTER
    painter.scale(scale, scale)
    prepare(painter)
    pages = _paginated(job.sheets(controller), height)
    for number, page in enumerate(pages, 1):
        if number > 1:
            device.newPage()
        top = 1.0
        for strips in page:
            top = _draw_panel(painter, top, strips) + _GAP
        foot = QRectF(0, height + 8, WIDTH, _FOOTER - 8)
        words = f"{job.title} · {controller.campaign.name} · {controller.system.name}"
        write(painter, foot.adjusted(0, 0, -90, 0), words, SMALL, LIGHT.muted, align=LEFT)
        write(painter, foot, f"{number} of {len(pages)}", SMALL, LIGHT.muted, align=RIGHT)
    return painter.end()


def _paginated(sheets: Iterator[list[Strip]], height: float) -> list[list[list[Strip]]]:
    """Shares the sheets' strips out among pages. A sheet is split only if it is longer than a page."""
    pages: list[list[list[Strip]]] = [[]]
    used = 0.0
    for strips in sheets:
        if used and used + 2 * PAD + sum(strip.height for strip in strips) > height:
            pages.append([])
            used = 0
        pages[-1].append([])
        used += 2 * PAD
        for strip in strips:
            if pages[-1][-1] and used + strip.height > height:
                pages.append([[]])
                used = 2 * PAD
            pages[-1][-1].append(strip)
            used += strip.height
        used += _GAP
    return pages


def _draw_panel(painter: QPainter, top: float, strips: list[Strip]) -> float:
    panel = QRectF(1, top, WIDTH - 2, 2 * PAD + sum(strip.height for strip in strips))
    painter.setPen(pen(LIGHT.line, 1.2))
    rounded(painter, panel, LIGHT.raised, 12)
    painter.setPen(Qt.PenStyle.NoPen)
    top += PAD
    for strip in strips:
        strip.draw(painter, QRectF(PAD, top, WIDTH - 2 * PAD, strip.height))
        top += strip.height
    return panel.bottom()
