"""Adding, duplicating, deleting, copying and pasting the records of a table."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.content.fields import Named, new_id
from dicebeast.content.heroes import hero_of
from dicebeast.content.records import Creature, Trainer
from dicebeast.content.references import Key, remapped
from dicebeast.content.teams import creatures_of
from dicebeast.exchange.names import Names
from dicebeast.exchange.tables import copy_rows
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.copy_dialog import CopyDialog, copy_as
from dicebeast_desktop.pages.editors.deleting import delete_records, in_words
from dicebeast_desktop.pages.editors.pasting import paste_from_clipboard
from dicebeast_desktop.pages.editors.table_model import RecordModel
from dicebeast_desktop.pages.editors.table_view import RecordView
from dicebeast_desktop.pages.editors.type_edits import on_the_chart


class RecordCommands(QObject):
    """What a table's buttons and menu do. A trainer's creatures are duplicated and deleted with them."""

    arrived = Signal(object)  # the ids of records that were made or pasted, for the table to select
    added = Signal()  # after that, for Add and Duplicate
    reported = Signal(str, str)  # a line for the table's foot, and its role

    def __init__(
        self,
        controller: CampaignController,
        table: QWidget,
        model: RecordModel,
        view: RecordView,
        selected: Callable[[], list[Named]],
    ) -> None:
        super().__init__(table)
        self._controller, self._table, self._model, self._view = controller, table, model, view
        self._selected, self._kind, self._noun = selected, model.kind, controller.say(model.kind)

    def add(self, usual: Mapping[str, object]) -> None:
        """Adds a record that has these values, and the defaults for the rest."""
        self._take_focus()
        record = self._model.sheet.model_validate({"name": self._free_name(f"New {self._noun}"), **usual})
        self._bring_in(f"Add {self._noun}", [on_the_chart(self._controller.campaign, record)])

    def add_from(self) -> None:
        def copy(original: Named) -> None:
            self._bring_in(f"Add {self._noun}", [copy_as(self._model.sheet, original, self._free_name(original.name))])

        self._take_focus()
        CopyDialog(self._controller, self._table, self._kind, copy).open()

    def invent(self) -> None:
        from dicebeast_desktop.pages.editors.invent_dialog import InventDialog  # its word lists are seldom needed

        self._take_focus()
        dialog = InventDialog(self._controller, self._table)
        dialog.added.connect(self.arrived)
        dialog.open()

    def _free_name(self, name: str) -> str:
        names = Names(self._model.records)
        return names.unused(name) if names.find(name) else name

    def duplicate(self) -> None:
        self._take_focus()
        names, originals = Names(self._model.records), self._selected()
        creatures = self._creatures_of(originals)
        ids: dict[Key, str] = {(creature.kind, creature.id): new_id() for creature in creatures}
        copies = [(remapped(r, ids) or r).changed(id=new_id(), name=names.unused(r.name)) for r in originals]
        along = [creature.changed(id=ids[creature.kind, creature.id]) for creature in creatures]
        if not self._controller.system.has("trainers"):
            pairs = zip(originals, copies, strict=True)
            heroes = {
                ids[Creature.kind, old.party[0]]: new.name
                for old, new in pairs
                if isinstance(old, Trainer) and hero_of(self._controller.campaign, old)
            }
            along = [each.changed(name=heroes.get(each.id, each.name)) for each in along]
        self._bring_in(f"Duplicate {in_words(originals, self._controller.glossary)}", copies, along)

    def delete(self) -> None:
        self._take_focus()
        records, built_in = self._selected(), {record.id for record in self._controller.system.built_in(self._kind)}
        delete_records(self._controller, self._table, [*records, *self._creatures_of(records)])
        if all(record.id in built_in for record in records):
            self.reported.emit(
                f"The rules need {in_words(records, self._controller.glossary)}, so deleting only undoes your changes.",
                "warning",
            )

    def copy(self, notes: bool = False) -> None:
        self._take_focus()
        records = self._selected()
        QApplication.clipboard().setText(
            copy_rows(self._controller.system, self._controller.campaign, self._kind, records, notes)
        )
        left_out = "" if notes or not any(record.notes for record in records) else " without the GM's notes"
        self.reported.emit(
            f"✓ Copied {in_words(records, self._controller.glossary)}{left_out}, ready to paste into a spreadsheet.",
            "good",
        )

    def paste(self) -> None:
        self._take_focus()
        paste_from_clipboard(self._controller, self._table, self._kind, self._show_pasted)

    def _show_pasted(self, records: Sequence[Named], report: str) -> None:
        self.arrived.emit([record.id for record in records])
        self.reported.emit(report, "good" if records else "help")

    def _bring_in(self, what: str, records: Sequence[Named], along: Sequence[Named] = ()) -> None:
        if records and self._controller.apply(Edit(what, [*records, *along])):
            self.arrived.emit([record.id for record in records])
            self.added.emit()

    def _creatures_of(self, records: Sequence[Named]) -> list[Creature]:
        teams = (record.party + record.box for record in records if isinstance(record, Trainer))
        return [creature for team in teams for creature in creatures_of(self._controller.campaign, team)]

    def _take_focus(self) -> None:
        """Saves what is being typed in a form beside the table. On macOS, a click on a button would not."""
        self._view.commit()
        self._view.setFocus()
