"""The controls for a field that holds several records, types or tags, and for one that holds a record's name."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.content.records import TypeChart
from dicebeast.content.references import record_named
from dicebeast.content.shapes import shapes
from dicebeast.words import some, with_article
from dicebeast_desktop.pages.editors.controls import Control, FieldSpec, Text
from dicebeast_desktop.pages.editors.picker import RecordPicker
from dicebeast_desktop.pages.editors.schema import name_of, sentence_of, switched_off
from dicebeast_desktop.widgets import OneLine, button, column, literal, named, row
from dicebeast_desktop.widgets.flow import FlowLayout
from dicebeast_desktop.widgets.menu_buttons import add_entry, menu_button
from dicebeast_desktop.widgets.painting import text_size


class RecordList(Control):
    """A button for each record in a list, which removes it, and a picker that adds one."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self._ids: tuple[str, ...] = ()
        self._kind = spec.shape.item.ref
        self._buttons: list[QPushButton] = []  # kept for the next record, as a species may have a hundred
        self._picker = RecordPicker(spec.controller, self._kind, f"Add {with_article(self._kind)}…")
        self._picker.setAccessibleName(f"Add to {spec.title}")
        self._picker.setFixedWidth(11 * text_size())
        self._picker.picked.connect(self._add)
        self._flow = FlowLayout(self._picker)
        self.setLayout(self._flow)
        self.setFocusProxy(self._picker)
        spec.controller.changed.connect(self._show_names)

    def value(self) -> Any:
        return self._ids

    def show_value(self, value: Any) -> None:
        self._ids = self._picker.excluded = tuple(value)
        self._flow.removeWidget(self._picker)
        for place in range(len(self._buttons), len(value)):
            self._buttons.append(button("", partial(self._remove, place), "word", "Click to remove it."))
            self._flow.addWidget(self._buttons[-1])
        self._flow.addWidget(self._picker)
        for place, each in enumerate(self._buttons):
            each.setVisible(place < len(value))
        self._show_names()

    def _show_names(self) -> None:
        for each, record_id in zip(self._buttons, self._ids, strict=False):
            name = name_of(self.spec.controller.campaign, self._kind, record_id) or f"Missing {self._kind}"
            named(each, f"Remove {name}").setText(literal(f"{name}  ✕"))

    def _add(self, record_id: str) -> None:
        self._picker.show_id("")
        self.show_value((*self._ids, record_id))
        self.edited.emit()

    def _remove(self, place: int) -> None:
        self.show_value(self._ids[:place] + self._ids[place + 1 :])
        self.edited.emit()


class TypeList(Control):
    """A menu of the campaign's types, of which any number may be ticked."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self._types: tuple[str, ...] = ()
        self.box = menu_button("", "", self._offer)
        self.hold(self.box)

    def value(self) -> Any:
        return self._types

    def show_value(self, value: Any) -> None:
        self._types = tuple(value)
        self.box.setText(literal(f"{some(value, 2) or 'None'} ▾"))

    def _offer(self, menu: QMenu) -> None:
        for name in self.spec.controller.campaign.one(TypeChart).types:
            add_entry(menu, name, partial(self._toggle, name), name in self._types)

    def _toggle(self, name: str) -> None:
        self.show_value([each for each in self._types if each != name] + [name] * (name not in self._types))
        self.edited.emit()


def tags_in_use(content: Content, *kinds: str) -> list[str]:
    """The tags, flags and groups that the campaign's records of these kinds have."""
    found: set[str] = set()
    for records in filter(None, (list(content.of_kind(kind).values()) for kind in kinds)):
        for name, shape in shapes(type(records[0])).items():
            if "tag" in shape.item.hints:
                values = (getattr(record, name) for record in records)
                found.update(tag for value in values for tag in (value if shape.parts else (value,)))
    return sorted(found - {""}, key=str.casefold)


class Tags(Text):
    """A box for one tag, or for several with commas between, beside a menu of those that are in use."""

    def hold(self, widget: QWidget) -> None:
        known = menu_button("", "Choose from those that are in use.", self._offer, "word")
        self.setLayout(row(named(widget, self.spec.title), named(known, f"{self.spec.title} in use"), spacing=2))
        self.setFocusProxy(widget)

    def value(self) -> Any:
        return self._tags() if self.spec.shape.parts else self.box.text()

    def show_value(self, value: Any) -> None:
        super().show_value(value if isinstance(value, str) else ", ".join(value))

    def _tags(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, map(str.strip, self.box.text().split(",")))))

    def _offer(self, menu: QMenu) -> None:
        controller, own = self.spec.controller, getattr(self.spec.model, "kind", "")
        every = ("move",) if "flag" in self.spec.title.lower() else ("condition", "ability", "item")
        kinds = (kind for kind in ([own] if own else every) if kind in controller.system.models)
        for tag in tags_in_use(controller.campaign, *kinds):
            add_entry(menu, tag, partial(self._toggle, tag), tag in self._tags())
        if menu.isEmpty():
            menu.addAction("None yet. Type any word.").setEnabled(False)

    def _toggle(self, tag: str) -> None:
        others = [each for each in self._tags() if each != tag] if self.spec.shape.parts else []
        self.show_value(others if tag in self._tags() else [*others, tag])
        self.edited.emit()


class RecordName(Control):
    """A picker for a field that holds a record's name, above what that record does. Other text stays, as a note."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self.box = RecordPicker(spec.controller, spec.shape.name_of, optional=True)
        self.box.keeps_notes = True
        self.box.picked.connect(self._take)
        self._does = named(OneLine("", "help"), f"What the {spec.title.lower()} does")
        self._does.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(named(self.box, spec.title), self._does, spacing=3))
        self.setFocusProxy(self.box)
        spec.controller.changed.connect(self._explain)

    def value(self) -> Any:
        return self.box.text()

    def show_value(self, value: Any) -> None:
        self.box.setText(value)
        self.box.setCursorPosition(0)
        self._explain()

    def _take(self) -> None:
        self._explain()
        self.edited.emit()

    def _record(self) -> Named | None:
        return record_named(self.spec.controller.campaign, self.box.kind, self.box.text())

    def _explain(self) -> None:
        if record := self._record():
            campaign = self.spec.controller.campaign
            self._does.setText(
                f"{switched_off(campaign, record.kind)} {sentence_of(record, campaign).removeprefix('Held: ')}".strip()
            )
        else:
            self._does.setText(f"Only a note: no {self.box.kind} is called that." if self.box.text() else "")
