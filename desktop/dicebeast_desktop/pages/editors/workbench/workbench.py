"""The formulas of a campaign's rules, beside a sample of what they do."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPushButton, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter
from dicebeast.content.records import Options
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.form import scroll_to
from dicebeast_desktop.pages.editors.record_form import RecordForm
from dicebeast_desktop.pages.editors.workbench.formula_row import FormulaRow
from dicebeast_desktop.pages.editors.workbench.palette import Palette
from dicebeast_desktop.pages.editors.workbench.sample import SamplePanel
from dicebeast_desktop.widgets import button, column, frame, label, named, row, scrolling
from dicebeast_desktop.widgets.flow import FlowLayout


class BeforeAndNow(NamedTuple):
    """Asks the Lab to play a fight under earlier rules and under the campaign's."""

    before: Options
    fight: Encounter


class Workbench(QWidget):
    """The formulas, beside a sample that follows each keystroke. A valid formula is saved when its box is left."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller, system = controller, controller.system
        self._model = type(system.options("table"))
        self._before = self._saved()
        self._rows = [FormulaRow(controller.settings, self._before, *each) for each in system.formulas.items()]
        self._current = self._rows[0]
        self._others = RecordForm(controller, self._model, skip=system.formulas)
        self._palette = Palette()
        self._templates: dict[str, QPushButton] = {}
        for key, (name, blurb) in system.presets.items():
            self._templates[key] = named(button(name, partial(self._start_from, key), "way", blurb), name)
            self._templates[key].setCheckable(True)
        help = "Plays this fight in the Lab, under these rules and those that you had on first opening this page."
        self._compare = button("Compare with before", self._open_lab, "primary", help)
        self.sample = SamplePanel(controller, self._before, None, self._compare)

        formulas = column(*self._rows, 6, label("Other options", "heading"), self._others, None, spacing=4)
        formulas.setContentsMargins(0, 0, 6, 0)
        templates = FlowLayout(label("Start from", "muted"), *self._templates.values())
        editor = frame(column(templates, scrolling(formulas), self._palette, margin=12))
        halves = row(editor, self.sample, spacing=10)
        halves.setStretch(0, 3)
        halves.setStretch(1, 2)
        self.setLayout(column(4, halves, spacing=4))

        for each in self._rows:
            each.focused.connect(partial(self._turn_to, each))
            each.box.mistake_changed.connect(self._keep_in_view)
            each.box.mistake_changed.connect(self._follow_typing)
            each.box.textChanged.connect(self._follow_typing)
            each.box.editingFinished.connect(partial(self._save_formula, each))
        self._others.edited.connect(partial(self._save, "Change House Rules"))
        self._palette.chosen.connect(lambda word: self._current.box.put_in(word))
        controller.changed.connect(self._show)
        self._show_current()
        self._show()

    def commit(self) -> None:
        for each in self._rows:
            self._save_formula(each)
        self._others.commit()

    def recover(self) -> None:
        self._others.forget()
        for each in self._rows:
            each.show_options(self._saved(), overwrite=True)
        self._show()

    def _saved(self) -> Options:
        return self._controller.campaign.one(self._model)

    def _show(self) -> None:
        for each in self._rows:
            each.show_options(self._saved())
        self._others.show_record(self._saved())
        self._follow_typing()

    def _follow_typing(self) -> None:
        typed = {each.name: each.typed() for each in self._rows}
        draft = self._saved().changed(**{name: text for name, text in typed.items() if text is not None})
        # Half a formula leaves the sample as it last was. Once it is called a mistake, the saved one stands in.
        if all(typed[each.name] is not None or each.box.mistake for each in self._rows):
            self.sample.try_options(draft)
        self._compare.setEnabled(draft != self._before)
        for key, chooser in self._templates.items():
            chooser.setChecked(typed == self._formulas_of(key))
            chooser.setText("✓ " * chooser.isChecked() + chooser.accessibleName())

    def _turn_to(self, current: FormulaRow) -> None:
        if current is not self._current:
            self._current = current
            self._show_current()

    def _show_current(self) -> None:
        current = self._current
        self._palette.offer(current.title, current.names)
        for each in self._rows:
            each.mark_current(each is current)
        self._keep_in_view()

    def _keep_in_view(self) -> None:
        """The palette's height changes with the formula, and a mistake may take more lines than the help."""
        if self._current.box.hasFocus():
            QTimer.singleShot(0, self, partial(scroll_to, self._current.note))

    def _formulas_of(self, template: str) -> dict[str, str]:
        options = self._controller.system.options(template)
        return {each.name: getattr(options, each.name) for each in self._rows}

    def _start_from(self, template: str) -> None:
        name = self._controller.system.presets[template][0]
        self._save(f"Start from “{name}”", self._saved().changed(**self._formulas_of(template)))
        self.recover()

    def _save_formula(self, each: FormulaRow) -> None:
        if each.box.formula():
            self._save(f"Change {each.title}", self._saved().changed(**{each.name: each.box.text()}))

    def _save(self, what: str, options: Options) -> None:
        if options != self._saved():
            self._controller.apply(Edit(what, [options]))

    def _open_lab(self) -> None:
        self.commit()
        if pair := self.sample.pairing.pair():
            self._controller.go("Lab", BeforeAndNow(self._before, pair.encounter()))
