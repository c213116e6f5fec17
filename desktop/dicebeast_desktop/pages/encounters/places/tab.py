"""The two halves of the Places tab, which follow each other."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget

from dicebeast.content.place import Place
from dicebeast.exchange.regions import regions_for
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.encounters.places.editor import PlaceEditor
from dicebeast_desktop.pages.encounters.places.place_list import PlaceList, regions_button
from dicebeast_desktop.widgets import button, empty_page


class PlacesTab(QStackedWidget):
    """Shows the editor of the place that is chosen in `list`, which the page puts beside it."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self.list, self.editor = PlaceList(controller), PlaceEditor(controller)
        table = self.list.table
        self._regions = regions_button(controller, table, "")
        advice = controller.say("A place has its own backdrop, weather and trainers, and tables of who lives there.")
        self.addWidget(empty_page("Where to?", advice, button("New place", table.add, "primary"), self._regions))
        self.addWidget(self.editor)
        table.current_changed.connect(self._follow)
        table.added.connect(lambda: self.editor.names.focus_on("name"))

    def showEvent(self, event: QShowEvent) -> None:
        self._regions.setVisible(bool(regions_for(self._controller.system, self._controller.campaign)))
        self._follow()

    def _follow(self) -> None:
        current = self.list.table.current
        place = self._controller.campaign.find(Place, current.id) if current else None
        if self.isVisible():
            self.setCurrentIndex(bool(place))
            if place:
                self.editor.show_place(place)
