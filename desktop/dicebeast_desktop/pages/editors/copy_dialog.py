"""Starts an ability, item, condition or house rule as a copy of any other effect."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QStackedWidget, QTabBar, QWidget

from dicebeast.content.fields import Named, new_id
from dicebeast.content.references import remapped
from dicebeast.effects.records import HasRules
from dicebeast.exchange.tables import named_model
from dicebeast.words import plural, with_article
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.picker import RecordPicker
from dicebeast_desktop.pages.editors.schema import sentence_of
from dicebeast_desktop.widgets import button, column, frame, label, named, row, scrolling


def copy_as(model: type[Named], original: Named, name: str) -> Named:
    """A new record with the original's effect. A copy of its own kind refers to itself where the original did."""
    if original.kind != model.kind:
        assert isinstance(original, HasRules)
        return model.model_validate({"name": name, "rules": original.all_rules(), "reminder": original.reminder})
    own_id = new_id()
    # The words for the board and the log would still name the original.
    unworded = {field: "" for field in ("label", "begins", "ends") if field in model.model_fields}
    copy = remapped(original, {(original.kind, original.id): own_id}) or original
    return copy.changed(id=own_id, name=name, **unworded)


class CopyDialog(QDialog):
    """Asks which effect to start from, and shows what it does. `chosen` is called with it."""

    def __init__(
        self, controller: CampaignController, parent: QWidget, kind: str, chosen: Callable[[Named], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Start from a copy")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller, self._chosen = controller, chosen
        kinds = [each for each, model in controller.system.models.items() if issubclass(model, HasRules)]
        self._tabs = named(QTabBar(expanding=False, drawBase=False), "Kind of effect")
        self._pickers = QStackedWidget()
        for each in sorted(kinds, key=lambda each: each != kind):
            self._tabs.addTab(plural(each).capitalize())
            picker = named(RecordPicker(controller, each, f"Choose {with_article(each)}…"), "Copy of")
            picker.picked.connect(self._show)
            self._pickers.addWidget(picker)
        self._pickers.setFixedHeight(self._pickers.sizeHint().height())
        self._tabs.currentChanged.connect(self._pickers.setCurrentIndex)
        self._tabs.currentChanged.connect(self._show)
        self._does = label("", "good", wrap=True)
        self._copy = button("Make the copy", self._finish, "primary")
        does = frame(column(scrolling(column(self._does, None)), margin=12), "card")
        heading = label(f"Start {with_article(kind)} from a copy", "title")
        foot = row(label("The original stays as it is.", "help"), None, button("Cancel", self.reject), self._copy)
        self.setLayout(column(heading, self._tabs, self._pickers, does, foot, spacing=10, margin=18))
        self.resize(540, 360)
        self._show()

    def _original(self) -> Named | None:
        picker = self._pickers.currentWidget()
        assert isinstance(picker, RecordPicker)
        return self._controller.campaign.find(named_model(self._controller.system, picker.kind), picker.record_id)

    def _show(self) -> None:
        original = self._original()
        self._does.setText(sentence_of(original, self._controller.campaign) if original else "")
        self._copy.setEnabled(original is not None)

    def _finish(self) -> None:
        if original := self._original():
            self.accept()
            self._chosen(original)
