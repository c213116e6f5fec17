"""Updates the open campaign's copies of library records."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.exchange.library_update import origin_of, preview_update, switches_off
from dicebeast.exchange.preview import Preview, kinds_counted
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.exchange.dialog import ImportDialog
from dicebeast_desktop.widgets import column, row, tick_box

_TALLY = {"new": "New", "update": "Updated", "fill in": "Filled in", "edited": "Yours, and not touched"}


class UpdateDialog(ImportDialog):
    """Previews what the latest library would add and change."""

    verb = "Update"

    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        advice = (
            "What you have made, edited or deleted stays as it is, and paused battles play on as they began. "
            "One Undo takes the whole update back."
        )
        super().__init__(controller, parent, "Update the library", advice)
        self._origin = origin_of(controller.campaign)
        text = "Turn on abilities and held items"
        self._turn_on = tick_box(text, text, True, "They act in new battles. You can change this in the house rules.")
        text = "Fill in the blanks on my own creatures and edited species"
        help = "A creature with no ability gets its first. A species gains any abilities, weight and moves it lacks."
        self._fill_in = tick_box(text, text, True, help)
        self.lay_out(row(self.results), column(self._turn_on, self._fill_in, spacing=4))
        self._turn_on.setVisible(bool(switches_off(self.content)))
        self._fill_in.setVisible("ability" in controller.system.models)
        for box in (self._turn_on, self._fill_in):
            box.toggled.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        choices = self._turn_on.isChecked(), self._fill_in.isChecked()
        self.work_out(partial(preview_update, self.controller.system, self.content, self._origin, *choices))

    def show_result(self, edit: Edit) -> None:
        """The GM stays on the page that they were on: an update has no one record to show."""

    def tally(self, preview: Preview) -> str:
        groups = {words: [e.record for e in preview.entries if e.status == status] for status, words in _TALLY.items()}
        parts = [
            f"{words}: {kinds_counted(records, (), self.controller.glossary)}"
            for words, records in groups.items()
            if records
        ]
        return "\n".join(parts if preview.ready else ["The library is up to date", *parts])
