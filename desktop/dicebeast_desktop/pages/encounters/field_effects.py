"""The button that chooses the weather, terrain and other effects with which an encounter begins."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from dicebeast.campaign.campaign import Campaign
from dicebeast.effects.records import Condition
from dicebeast.words import some
from dicebeast_desktop.widgets import literal, row, tip
from dicebeast_desktop.widgets.menu_buttons import add_entry, menu_button

_TITLE = "Weather and field"


class FieldEffects(QWidget):
    """A menu of the field's conditions, hidden in a campaign that has none."""

    chosen = Signal(object)  # the ids, as a tuple

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._ids: tuple[str, ...] = ()
        self._button = menu_button(_TITLE, "It is there from the start, until something ends it.", self._fill)
        self.setLayout(row(self._button))

    def show_ids(self, ids: tuple[str, ...]) -> None:
        offered = self._offered()
        present = [each for each in offered if each.id in ids]
        self._ids = tuple(each.id for each in present)
        self._button.setText(literal(f"{some([each.name for each in present], 2) if present else _TITLE} ▾"))
        self.setHidden(not offered)

    def _offered(self) -> list[Condition]:
        conditions = [each for each in self._campaign.all(Condition) if each.carrier == "the field" and not each.unseen]
        return sorted(conditions, key=lambda each: (each.group != "weather", not each.group, each.group, each.name))

    def _fill(self, menu: QMenu) -> None:
        menu.setToolTipsVisible(True)
        group = None
        for condition in self._offered():
            if group not in (None, condition.group):
                menu.addSeparator()
            group = condition.group
            add_entry(menu, condition.name, partial(self._flip, condition), condition.id in self._ids)
            menu.actions()[-1].setToolTip(tip(condition.rules_in_words(self._campaign)))

    def _flip(self, condition: Condition) -> None:
        """Ticking one unticks any other of its group."""
        rivals = {each.id for each in self._offered() if condition.group and each.group == condition.group}
        kept = tuple(key for key in self._ids if key not in rivals | {condition.id})
        self.show_ids(kept if condition.id in self._ids else (*kept, condition.id))
        self.chosen.emit(self._ids)
