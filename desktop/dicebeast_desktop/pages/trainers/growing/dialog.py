"""The screen after a reward, which leads through each creature's points, new moves and evolution."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from dicebeast.between_battles.growth import Grower, Growth, growing, growth_of
from dicebeast.campaign.edits import Edit
from dicebeast.content.fields import Record
from dicebeast.content.journal import Entry
from dicebeast.words import counted
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.trainers.growing.panel import GrowthPanel, grower_portrait
from dicebeast_desktop.widgets import button, column, label, named, row

_FACE = 40


class GrowthDialog(QDialog):
    """Lists the creatures with a choice to make, beside the choices of one. Each choice is saved as it is made."""

    def __init__(
        self, controller: CampaignController, parent: QWidget, before: list[Grower], undo_label: str, joined: bool
    ) -> None:
        """`before` are their sheets from before the reward. If `joined`, one Undo takes it back with these choices."""
        super().__init__(parent)
        self.setWindowTitle("Growing up")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller, self._before, self._undo_label, self._joined = controller, before, undo_label, joined
        self._rewarded = [self._growth(sheet).sheet for sheet in before]
        self._entries: dict[str, list[Record]] = {sheet.id: [] for sheet in before}  # of evolutions made here
        em = controller.settings.text_size
        self._list = named(QListWidget(), "Who has grown")
        self._list.setProperty("role", "contents")
        self._list.setIconSize(QSize(_FACE, _FACE))
        self._list.setFixedWidth(18 * em)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for _ in before:
            self._list.addItem(QListWidgetItem())
        self._panel = GrowthPanel(controller)
        self._panel.edited.connect(self._apply)
        self._spend_all = button("Spend everyone's points", self._spend_for_all, help="Spreads them over the stats.")
        self._again = button("Start this one again", self._start_again, help="Takes back the choices made for it here.")
        self._later = button("Finish later", self.accept, help="What is left can be done on each one's own sheet.")
        self._next = button("Next", self._go_on, "primary")
        self._next.setMinimumWidth(120)
        advice = label("The reward is given. Here is what it brings, one at a time.", "muted")
        heading = column(label("Growing up", "title"), advice, spacing=2)
        buttons = row(self._spend_all, None, self._again, self._later, self._next)
        self.setLayout(column(heading, row(self._list, self._panel, spacing=14), buttons, spacing=12, margin=16))
        self.resize(min(74 * em, parent.window().width() - 20), 640)
        self._list.setCurrentRow(0)
        self._list.currentRowChanged.connect(self._show_current)
        controller.changed.connect(self._refresh)
        self._refresh()
        self._next.setFocus()

    def _growth(self, before: Grower) -> Growth:
        return growth_of(self._controller.system.builder, self._controller.campaign, before)

    def _refresh(self) -> None:
        campaign = self._controller.campaign
        if not all(campaign.find(type(sheet), sheet.id) for sheet in self._before):  # undone from the menu bar
            self.reject()
            return
        growths = [self._growth(sheet) for sheet in self._before]
        for place, growth in enumerate(growths):
            item = self._list.item(place)
            item.setText(f"{growth.sheet.name}\n{_left_to_do(growth)}")
            item.setIcon(QIcon(grower_portrait(self, campaign, growth.sheet, _FACE)))
        self._spend_all.setVisible(any(growth.points for growth in growths))
        self._show_current()

    def _show_current(self) -> None:
        at = self._list.currentRow()
        growth, last = self._growth(self._before[at]), at == len(self._before) - 1
        self._panel.show_growth(self._before[at], growth)
        self._again.setEnabled(growth.sheet != self._rewarded[at])
        self._later.setHidden(last)
        self._next.setText("Done" if last else "Next")

    def _go_on(self) -> None:
        if self._list.currentRow() == len(self._before) - 1:
            self.accept()
        else:
            self._list.setCurrentRow(self._list.currentRow() + 1)

    def _apply(self, edit: Edit) -> None:
        current = self._before[self._list.currentRow()]
        if self._controller.apply(replace(edit, label=self._undo_label, joins_last=self._joined)):
            self._joined = True
            self._entries[current.id] += [record for record in edit.put if isinstance(record, Entry)]

    def _spend_for_all(self) -> None:
        builder, campaign = self._controller.system.builder, self._controller.campaign
        growths = map(self._growth, self._before)
        self._apply(Edit("", [builder.with_points_spent(campaign, each.sheet) for each in growths if each.points]))

    def _start_again(self) -> None:
        sheet = self._rewarded[self._list.currentRow()]
        entries, self._entries[sheet.id] = self._entries[sheet.id], []
        self._apply(Edit("", [sheet], entries))


def _left_to_do(growth: Growth) -> str:
    moves = counted(len(growth.lessons), "move") if growth.lessons else ""
    return " · ".join(filter(None, ("Evolves" * bool(growth.evolutions), growth.points, moves))) or "✓ Done"


def lead_through_growth(
    controller: CampaignController, parent: QWidget, before: Iterable[Grower], undo_label: str, joined: bool = True
) -> None:
    """Opens the choices that a reward has brought, if it has brought any."""
    if sheets := growing(controller.system.builder, controller.campaign, before):
        GrowthDialog(controller, parent, sheets, undo_label, joined).open()
