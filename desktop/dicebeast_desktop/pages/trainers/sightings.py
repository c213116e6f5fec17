"""The record of what the party has seen and caught, on screen and on paper."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from dicebeast.between_battles.members import type_chips
from dicebeast.between_battles.sightings import Sighting, sightings, sightings_title, tally
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.trainers.painting import draw_chips, draw_portrait
from dicebeast_desktop.pages.trainers.printed_sheet import PAD, SMALL, WIDTH, Strip
from dicebeast_desktop.pages.trainers.printing import print_sheets, save_pdf
from dicebeast_desktop.scene.board.painting import LEFT, RIGHT, write
from dicebeast_desktop.scene.portraits import portrait
from dicebeast_desktop.widgets import busy, button, column, empty_page, label, named, new_dialog, row
from dicebeast_desktop.widgets.theme import LIGHT

_ACROSS, _FACE = 4, 56


class SightingsJob(NamedTuple):
    """The record as sheets to print."""

    found: list[Sighting]
    can_catch: bool

    @property
    def title(self) -> str:
        return sightings_title(self.can_catch)

    def sheets(self, controller: CampaignController) -> Iterator[list[Strip]]:
        rows = (self.found[at : at + _ACROSS] for at in range(0, len(self.found), _ACROSS))
        yield [Strip(40, self._draw_heading), *(Strip(68, partial(self._draw_row, controller, each)) for each in rows)]

    def status(self, sighting: Sighting) -> str:
        """A species' number, and whether it has been caught."""
        number = "" if sighting.number is None else f"No. {sighting.number}"
        return " · ".join(filter(None, (number, "✓ Caught" if sighting.caught else "Seen" * self.can_catch)))

    def _draw_heading(self, painter: QPainter, area: QRectF) -> None:
        line = QRectF(area.x(), area.y(), area.width(), 30)
        write(painter, line, self.title, 23, LIGHT.text, True, LEFT)
        write(painter, line, tally(self.found, self.can_catch), 13, LIGHT.muted, align=RIGHT)

    def _draw_row(self, controller: CampaignController, found: list[Sighting], painter: QPainter, area: QRectF) -> None:
        width = (WIDTH - 2 * PAD) / _ACROSS
        for place, each in enumerate(found):
            x, y = area.x() + place * width, area.y() + 6
            draw_portrait(painter, QRectF(x, y, _FACE, _FACE), each.look, controller.campaign.picture, ratio=3)
            line = QRectF(x + _FACE + 8, y, width - _FACE - 12, 18)
            write(painter, line, each.name, 13, LIGHT.text, True, LEFT)
            colour = LIGHT.text if each.caught else LIGHT.muted
            write(painter, line.translated(0, 18), self.status(each), SMALL, colour, each.caught, LEFT)
            draw_chips(painter, line.translated(0, 38).adjusted(0, 0, 0, -2), type_chips(each.types))


def open_sightings(controller: CampaignController, parent: QWidget) -> None:
    can_catch = controller.system.has("capture")
    job = SightingsJob(sightings(controller.campaign, can_catch), can_catch)
    dialog = new_dialog(parent, job.title)
    advice = "Players see this on their phones. Anything that stayed in disguise or in reserve is left out."
    heading = row(label(job.title, "title"), None, label(tally(job.found, can_catch), "muted"))
    printing = [
        button("Print…", partial(print_sheets, controller, dialog, job)),
        button("Save as PDF…", partial(save_pdf, controller, dialog, job)),
    ]
    for each in printing:
        each.setEnabled(bool(job.found))
    nothing = "Those whom the party meets are added when you settle the battle's aftermath."
    body = _gallery(controller, parent, job) if job.found else empty_page("Nothing yet", nothing)
    buttons = row(*printing, None, button("Close", dialog.accept, "primary"))
    dialog.setLayout(column(heading, label(advice, "muted", wrap=True), body, buttons, spacing=10, margin=16))
    dialog.resize(min(64 * controller.settings.text_size, parent.window().width() - 20), 600)
    dialog.open()


def _gallery(controller: CampaignController, parent: QWidget, job: SightingsJob) -> QListWidget:
    gallery, em = named(QListWidget(), job.title), controller.settings.text_size
    gallery.setProperty("role", "contents")
    gallery.setFlow(QListWidget.Flow.LeftToRight)
    gallery.setWrapping(True)
    gallery.setResizeMode(QListWidget.ResizeMode.Adjust)
    gallery.setSelectionMode(QListWidget.SelectionMode.NoSelection)
    gallery.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    gallery.setIconSize(QSize(_FACE, _FACE))
    with busy():
        for each in job.found:
            face = portrait(each.look, _FACE, parent.devicePixelRatioF(), controller.campaign.picture)
            item = QListWidgetItem(QIcon(face), f"{each.name}\n{job.status(each)}".strip(), gallery)
            item.setSizeHint(QSize(_FACE + round(10.6 * em), _FACE + 12))
    return gallery
