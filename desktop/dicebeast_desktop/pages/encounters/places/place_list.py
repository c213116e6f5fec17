"""The searchable list of places, and the menu that adds or removes a region."""

from functools import cache, partial

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QMenu, QPushButton, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.content.place import Place
from dicebeast.exchange.regions import add_region, places_lacking, regions_for
from dicebeast.words import counted
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import RecordTable
from dicebeast_desktop.pages.encounters.backdrops import backdrop_picture
from dicebeast_desktop.widgets import column, follow_text_size, theme
from dicebeast_desktop.widgets.indexes import Index
from dicebeast_desktop.widgets.menu_buttons import add_entry, menu_button
from dicebeast_desktop.widgets.painting import fill, text_size, write


class PlaceList(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self.table = RecordTable(controller, Place.kind, compact=True)
        self.table.view.setItemDelegateForColumn(0, _PlacePainter(self.table))
        self.table.view.setEditTriggers(self.table.view.EditTrigger.NoEditTriggers)
        self._regions = regions_button(controller, self.table)
        self.table.footer.addWidget(self._regions)
        self.setLayout(column(self.table))
        heights = self.table.view.verticalHeader()
        follow_text_size(self, controller.settings, lambda em: heights.setDefaultSectionSize(3 * em + 6))

    def showEvent(self, event: QShowEvent) -> None:
        self._regions.setVisible(bool(regions_for(self._controller.system, self._controller.campaign)))


def regions_button(controller: CampaignController, table: RecordTable, role: str = "way") -> QPushButton:
    def add(region: str) -> None:
        edit = add_region(controller.system, campaign, region)
        if controller.apply(edit):
            table.reveal(edit.put[0].id)

    def offer(menu: QMenu) -> None:
        regions = regions_for(controller.system, campaign)
        for region in regions:
            if lacking := places_lacking(campaign, region):
                add_entry(menu, f"Add {region} ({counted(len(lacking), 'place')})", partial(add, region))
        menu.addSeparator()
        for region in regions:
            if own := [place for place in campaign.all(Place) if place.region == region]:
                removal = partial(controller.apply, Edit(f"Remove {region}", delete=own))
                add_entry(menu, f"Remove {region} ({counted(len(own), 'place')})", removal)

    campaign = controller.campaign
    return menu_button("Regions", "The routes, caves and towns of the video games.", offer, role)


@cache
def _thumbnail(backdrop: str) -> QPixmap:
    return backdrop_picture(backdrop, QSize(132, 90))


class _PlacePainter(QStyledItemDelegate):
    """Paints a place's backdrop and name, over its region and how much it holds."""

    def __init__(self, table: RecordTable) -> None:
        super().__init__(table.view)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        place, colours, em = self._table.rows.record(index.row()), theme.colours(), text_size()
        assert isinstance(place, Place)
        glossary, box = self._table.controller.glossary, option.rect.adjusted(0, 1, 0, -1)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            fill(painter, box, colours.hover, 8)
            fill(painter, QRect(box.x(), box.y() + 8, 3, box.height() - 16), colours.accent, 1)
        picture = QRect(box.x() + 8, box.y() + 6, (box.height() - 12) * 22 // 15, box.height() - 12)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(picture, _thumbnail(place.backdrop))
        line = QRect(picture.right() + 9, box.y() + 4, box.right() - picture.right() - 12, box.height() // 2 - 3)
        write(painter, line, place.name, colours.text, theme.font(em, True))
        species = len({row.species for table in place.tables for row in table.rows})
        holds = (glossary.counted(n, noun) for n, noun in ((species, "species"), (len(place.trainers), "trainer")) if n)
        detail = " · ".join(filter(None, (place.region, *holds))) or "Empty so far"
        write(painter, line.translated(0, line.height()), detail, colours.muted, theme.font(em - 2))
        painter.restore()
