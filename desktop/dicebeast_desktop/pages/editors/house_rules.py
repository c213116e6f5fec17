"""The House Rules page: a system's options beside the original's, the GM's own rules, and the type chart."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton, QTabWidget, QWidget

from dicebeast.battle.system import PRESETS
from dicebeast.campaign.edits import Edit
from dicebeast.content.fields import Record
from dicebeast.content.records import Options, Species, TypeChart
from dicebeast.content.shapes import shapes, title
from dicebeast.effects.records import HouseRule
from dicebeast.words import counted
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.chart import ChartTab
from dicebeast_desktop.pages.editors.controls import Switch
from dicebeast_desktop.pages.editors.pages import RecordsPage
from dicebeast_desktop.pages.editors.record_form import RecordForm
from dicebeast_desktop.pages.editors.schema import description, type_fields, visible, wording
from dicebeast_desktop.pages.editors.workbench import Workbench
from dicebeast_desktop.pages.exchange import export_rules, export_table, import_file
from dicebeast_desktop.pages.page import Page
from dicebeast_desktop.widgets import (
    OneLine,
    button,
    column,
    follow_text_size,
    frame,
    label,
    named,
    row,
    scrolling,
    set_role,
    tip,
)


class HouseRulesPage(Page):
    """The presets and a row for each option, with the GM's own rules and the type chart in further tabs."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._model = controller.system.models[Options.kind]
        self.workbench = Workbench(controller) if controller.system.formulas else None
        plain = () if self.workbench else visible(self._model)
        self._rules = [_Rule(controller, self._model, name) for name in plain]
        self._presets: dict[str, QPushButton] = {}
        self._summary = label("", "heading", wrap=True)
        self._tabs = named(QTabWidget(), "House rules")
        reminder = OneLine("A battle keeps the rules it began with.", "muted")
        files = (
            button("Import rules…", partial(import_file, controller, self), "way", "Previews another GM's rules."),
            button("Export rules…", self._export, "way", "One small file, for another GM."),
        )
        self.setLayout(column(row(label("House Rules", "title"), None, reminder, 8, *files), self._tabs, spacing=4))
        # The tabs go in last, so that Qt restyles them only once.
        if self.workbench:
            self._tabs.addTab(self.workbench, "Formulas")
        elif self._rules:
            self._tabs.addTab(self._options(), "Rules")
        self.own = RecordsPage(controller, HouseRule.kind, titled=False)
        self.own.table.menu.addAction("Export as a table…", partial(export_table, controller, self, HouseRule.kind))
        self._tabs.addTab(frame(column(4, self.own, spacing=0), ""), "Extra rules")
        if type_fields(controller.system.models[Species.kind]):
            self.chart = ChartTab(controller)
            self._tabs.addTab(self.chart, "Type chart")
        self._tabs.setTabBarAutoHide(True)
        controller.changed.connect(self._show)
        self._show()

    def reveal(self, subject: object) -> None:
        self._tabs.setCurrentIndex(self._tabs.count() - 1 if subject == TypeChart.kind else 0)

    def commit(self) -> None:
        for rule in self._rules:
            rule.form.commit()
        if self.workbench:
            self.workbench.commit()
        self.own.commit()

    def shut_down(self) -> None:
        if self.workbench:
            self.workbench.sample.shut_down()

    def recover(self) -> None:
        for rule in self._rules:
            rule.form.forget()
        if self.workbench:
            self.workbench.recover()
        self.own.recover()
        self._show()

    def _export(self) -> None:
        self.commit()
        export_rules(self.controller, self)

    def _options(self) -> QWidget:
        words = column(self._summary, spacing=2)
        if self.controller.system.table_preset:  # otherwise the presets are all the same
            for preset, (name, help) in self.controller.system.presets.items():
                words.addWidget(label(f"{name}: {help}", "help", True))
                self._presets[preset] = named(button(name, partial(self._use, preset), help=help), name)
                self._presets[preset].setCheckable(True)
        top = row(words, *self._presets.values(), margin=12)
        top.setStretch(0, 1)
        return frame(column(4, frame(top), scrolling(column(*self._rules, None, spacing=6)), spacing=6), "")

    def _use(self, preset: str) -> None:
        options = self.controller.system.options(preset)
        if options != self.controller.campaign.one(self._model):
            self.controller.apply(Edit(f"Use the preset “{PRESETS[preset][0]}”", [options]))
        self.recover()

    def _show(self) -> None:
        options = self.controller.campaign.one(self._model)
        for rule in self._rules:
            rule.show_options(options)
        for preset, chooser in self._presets.items():
            in_use = options == self.controller.system.options(preset)
            chooser.setChecked(in_use)
            chooser.setText(("✓ " if in_use else "") + PRESETS[preset][0])
        changed = [rule.title for rule in self._rules if rule.differs(options)]
        differ = f"{counted(len(changed), 'rule differs', 'rules differ')} from the original"
        self._summary.setText(differ if changed else "You are playing the original rules")
        self._summary.setToolTip(tip("\n".join(changed)))


class _Rule(QFrame):
    """One house rule: its description, its control, and whether it differs from the original."""

    def __init__(self, controller: CampaignController, model: type[Record], name: str) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._controller, self._model, self._name = controller, model, name
        self.title, self._original = title(model, name), model.model_fields[name].default
        self.form = RecordForm(controller, model, [name], inline=True, headed=False)
        follow_text_size(self, controller.settings, lambda em: self.form.setFixedWidth(12 * em))
        self.form.edited.connect(self._save)
        if isinstance(control := self.form.fields[name].control, Switch):
            control.box.setText("Use this rule")
        self._state = label("", "muted")
        follow_text_size(self, controller.settings, lambda em: self._state.setFixedWidth(13 * em))
        self._reset = named(button("Reset", self._restore, help="Go back to the original."), f"Reset {self.title}")
        words = column(label(self.title, "heading"), label(description(model, name), "muted", True), spacing=2)
        line = row(words, self.form, self._state, self._reset, spacing=18, margin=12)
        line.setStretch(0, 1)
        line.setAlignment(self.form, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(line)

    def differs(self, options: Record) -> bool:
        return bool(getattr(options, self._name) != self._original)

    def show_options(self, options: Record) -> None:
        self.form.show_record(options)
        differs = self.differs(options)
        ours = "ruling" in shapes(self._model)[self._name].hints
        source, unchanged = ("Our ruling", "Our ruling") if ours else ("The original", "As in the original")
        self._state.setText(f"● Changed\n{source}: {wording(self._original)}" if differs else unchanged)
        set_role(self._state, "warning" if differs else "muted")
        self._reset.setEnabled(differs)

    def _restore(self) -> None:
        self._save(self._controller.campaign.one(self._model).changed(**{self._name: self._original}))

    def _save(self, options: Record) -> None:
        if not self._controller.apply(Edit(f"Change {self.title}", [options])):
            self.show_options(self._controller.campaign.one(self._model))
