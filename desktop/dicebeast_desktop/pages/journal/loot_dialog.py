"""Asks what was found after a scene's fight, and who takes it."""

from PySide6.QtWidgets import QLineEdit, QWidget

from dicebeast import limits
from dicebeast.content.journal import Entry
from dicebeast.content.party import party
from dicebeast.content.records import Creature
from dicebeast.solo.fights import LOOT, take_loot
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.journal.tool import drop_down
from dicebeast_desktop.widgets import button, column, label, message, named, new_dialog, row


def can_take_loot(controller: CampaignController) -> bool:
    return LOOT in controller.system.models[Creature.kind].model_fields


def ask_for_loot(controller: CampaignController, scene: Entry, parent: QWidget) -> None:
    def give() -> None:
        finder, text = finders[who.currentIndex()], found.text().strip()
        if len(getattr(finder, LOOT)) + len(text) >= limits.NOTES_LENGTH:
            message(dialog, f"{finder.name}'s list of loot is full. Shorten it on their sheet.")
        elif controller.apply(take_loot(scene, finder, text)):
            dialog.accept()

    heroes = {member for trainer in party(controller.campaign) for member in trainer.party}
    finders = sorted(controller.campaign.all(Creature), key=lambda each: each.id not in heroes)
    dialog, who = new_dialog(parent, "Take loot", 440), drop_down("Who takes it")
    who.addItems([finder.name for finder in finders])
    found = named(
        QLineEdit(placeholderText="12 silver and a rusty key", maxLength=limits.NAME_LENGTH), "What was found"
    )
    take = button("Take it", give, "primary")
    take.setDefault(True)
    take.setEnabled(False)
    found.textChanged.connect(lambda text: take.setEnabled(bool(text.strip() and finders)))
    fields = label("What was found", "heading"), found, label("Who takes it", "heading"), who
    dialog.setLayout(column(*fields, 8, row(None, button("Cancel", dialog.reject), take), margin=18))
    dialog.open()
