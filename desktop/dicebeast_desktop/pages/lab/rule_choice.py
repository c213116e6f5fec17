"""Chooses one set of house rules to try out."""

from functools import partial
from math import ceil
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.content.records import Options
from dicebeast.content.shapes import title
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import RecordForm
from dicebeast_desktop.pages.editors.schema import visible, wording
from dicebeast_desktop.widgets import button, column, label, named, new_dialog, row, scrolling

_CAMPAIGN, _OWN = "This campaign's rules", "Your changes"
_TALLEST = 660  # of the dialog, whose form has two rules to a row


def rule_text(model: type[Options], name: str, value: object) -> str:
    typed = isinstance(value, str) and not visible(model)[name].choices
    return f"{title(model, name)}: {value if typed else wording(value)}"


class RuleChoice(QWidget):
    """The campaign's house rules, a preset, the campaign's with one rule switched, or the GM's own changes."""

    changed = Signal()
    adopted = Signal()

    def __init__(self, controller: CampaignController, place: str) -> None:
        super().__init__()
        self._controller = controller
        self._model = type(controller.system.options("table"))
        # Each set is kept as its changes to the campaign's rules, so that it follows them.
        self._sets: dict[str, dict[str, Any]] = {_CAMPAIGN: {}}
        for preset in reversed(controller.system.presets):  # the original rules first, as the usual comparison
            self._sets[controller.system.presets[preset][0]] = dict(controller.system.options(preset))
        for name, shape in visible(self._model).items():
            for value in (False, True) if shape.base is bool else shape.choices:
                if value != self._model.model_fields[name].default:
                    self._sets[rule_text(self._model, name, value)] = {name: value}
        self._menu = named(QComboBox(), f"{place} rules")
        self._menu.addItems(list(self._sets))
        self._menu.currentIndexChanged.connect(self.changed)
        change = button("Change…", self._open, help="Try other values. The campaign is left alone.")
        self._adopt = button("Adopt", self._save, help="Makes these the campaign's house rules.")
        named(change, f"Change the {place.lower()} rules")
        named(self._adopt, f"Adopt the {place.lower()} rules")
        line = row(self._menu, change, self._adopt)
        line.setStretch(0, 1)
        self.setLayout(line)

    def title(self) -> str:
        return self._menu.currentText()

    def options(self) -> Options:
        return self._in_force().changed(**self._sets[self.title()])

    def choose(self, name: str, options: Options) -> None:
        """Puts a whole set in the menu under this name, and chooses it."""
        if name not in self._sets:
            self._menu.addItem(name)
        self._sets[name] = dict(options)
        self._menu.setCurrentText(name)
        self.changed.emit()

    def choose_the_campaigns(self) -> None:
        self._menu.setCurrentText(_CAMPAIGN)

    def choose_another(self) -> None:
        """The first set that differs from the campaign's."""
        rules = self._in_force()
        others = (name for name, changes in self._sets.items() if rules.changed(**changes) != rules)
        self._menu.setCurrentText(next(others, _CAMPAIGN))

    def refresh(self) -> None:
        self._adopt.setEnabled(self.options() != self._in_force())

    def _in_force(self) -> Options:
        return self._controller.campaign.one(self._model)

    def _open(self) -> None:
        em = self._controller.settings.text_size
        dialog = new_dialog(self, "Try other house rules", 50 * em)
        form = RecordForm(self._controller, self._model)
        form.show_record(self.options())
        form.edited.connect(partial(self.choose, _OWN))
        dialog.accepted.connect(form.commit)
        note = label("These are only for the Lab, until you press Adopt.", "muted")
        footer = row(note, None, button("Done", dialog.accept, "primary"))
        dialog.setLayout(column(scrolling(column(form, None)), footer, margin=16))
        dialog.resize(dialog.minimumWidth(), min(_TALLEST, (7 + 7 * ceil(len(form.fields) / 2)) * em))
        dialog.open()

    def _save(self) -> None:
        if self._controller.apply(Edit("Change House Rules", [self.options()])):
            self.adopted.emit()
