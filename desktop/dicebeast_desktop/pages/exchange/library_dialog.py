"""Adds a library to the open campaign."""

from functools import partial

from PySide6.QtWidgets import QRadioButton, QWidget

from dicebeast.content.library import LIBRARIES
from dicebeast.exchange.merge import preview_library
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.exchange.dialog import ImportDialog
from dicebeast_desktop.widgets import column, frame, label, row


class LibraryDialog(ImportDialog):
    """Previews what a chosen library would add to the campaign."""

    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        advice = "Only what this campaign lacks is added. Everything you have made, edited or renamed stays as it is."
        super().__init__(controller, parent, "Add a library", advice)
        libraries = column(spacing=2, margin=14)
        choices = []
        for library in (library for library in controller.system.libraries if library != "none"):
            name, blurb = LIBRARIES[library]
            choices.append(QRadioButton(name))
            choices[-1].clicked.connect(lambda _=False, library=library: self._choose(library))
            libraries.addLayout(column(choices[-1], label(blurb, "help", wrap=True), 14, spacing=2))
        libraries.addStretch()
        body = row(frame(libraries), self.results, spacing=12)
        body.setStretch(0, 1)
        body.setStretch(1, 4)
        self.lay_out(body)
        self.wait_for_input("Choose a library to see what it would add")
        if len(choices) == 1:
            choices[0].click()

    def _choose(self, library: str) -> None:
        self.work_out(partial(preview_library, self.controller.system, self.content, library))
