"""Deletes records without leaving a reference to them behind."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QDialog, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named, Record
from dicebeast.content.references import Key, remapped, users, with_names_remapped
from dicebeast.content.shapes import shapes
from dicebeast.glossary import USUAL, Glossary
from dicebeast.words import listed, some
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.picker import RecordPicker
from dicebeast_desktop.pages.editors.schema import INDIVIDUALS
from dicebeast_desktop.widgets import button, column, frame, label, new_dialog, row


def delete_records(controller: CampaignController, parent: QWidget, records: Sequence[Named]) -> None:
    """Deletes records as one edit. If others use them, first asks whether to replace or remove them there."""
    if not records:
        return
    if used_by := users(controller.campaign, records):
        _in_use_dialog(controller, parent, records, used_by).open()
    else:
        controller.apply(Edit(f"Delete {in_words(records, controller.glossary)}", delete=records))


def in_words(records: Sequence[Record], glossary: Glossary = USUAL) -> str:
    """Names some records for a sentence: "Mosslet", or "3 species and 1 move"."""
    if len(records) == 1 and isinstance(records[0], Named):
        return records[0].name
    kinds = Counter(record.kind for record in records)
    return listed(glossary.counted(count, kind) for kind, count in kinds.items())


def deletion(content: Content, records: Sequence[Record], replacement: str | None = None) -> Edit:
    """The edit that deletes records. Those that use them get the replacement, lose them, or are deleted too."""
    ids: dict[Key, str | None] = {_key(record): replacement for record in records}
    deleted, updated = {_key(record): record for record in records}, {}
    wave = list(records)
    while wave:
        affected, wave = [user for user in users(content, wave) if _key(user) not in deleted], []
        for user in affected:
            if new := remapped(user, ids):
                updated[_key(user)] = _merged(user, with_names_remapped(content, new, ids), ids)
            else:
                ids[_key(user)], deleted[_key(user)] = None, user
                wave.append(user)
    kept = [record for key, record in updated.items() if key not in deleted]
    return Edit(f"Delete {in_words(records)}", kept, list(deleted.values()))


def _key(record: Record) -> Key:
    return record.kind, record.id


def _merged(old: Record, new: Record, ids: Mapping[Key, str | None]) -> Record:
    """The record without the duplicates that a replacement made: a list has it once, and a bag adds up."""
    fields: dict[str, object] = {}
    for name, shape in shapes(type(old)).items():
        before, after = getattr(old, name), getattr(new, name)
        if before != after and shape.base is tuple and "rules" not in shape.hints:
            # Nothing evolves into itself.
            fields[name] = tuple(item for item in dict.fromkeys(after) if getattr(item, new.kind, None) != new.id)
        elif before != after and shape.base is dict:
            counts: Counter[str] = Counter()
            for held, count in before.items():
                if kept := ids.get((shape.parts[0].ref, held), held):
                    counts[kept] = min(counts[kept] + count, int(shape.parts[1].high or 0))
            fields[name] = dict(counts)
    return new.changed(**fields)


def by_kind(records: Sequence[Record], glossary: Glossary = USUAL) -> list[str]:
    names: dict[str, list[str]] = {}
    for record in records:
        names.setdefault(record.kind, []).append(getattr(record, "name", record.kind))
    return [f"{glossary.counted(len(found), kind)}: {some(found)}" for kind, found in names.items()]


def _in_use_dialog(
    controller: CampaignController, parent: QWidget, records: Sequence[Named], used_by: list[Record]
) -> QDialog:
    def finish(replacement: str | None) -> None:
        controller.apply(deletion(controller.campaign, records, replacement))
        dialog.accept()

    dialog, glossary = new_dialog(parent, "Delete", 520), controller.glossary
    kind, (verb, it) = records[0].kind, ("is", "it") if len(records) == 1 else ("are", "them")
    page = column(label(f"{in_words(records, glossary)} {verb} in use", "title", True), spacing=12, margin=18)
    page.addWidget(label("\n".join(["Used by", *by_kind(used_by, glossary)]), "muted", True))
    if kind not in INDIVIDUALS and all(record.kind == kind for record in records):
        picker = RecordPicker(controller, kind, f"Choose another {glossary.say(kind)}…")
        picker.excluded = {record.id for record in records}
        replace = button("Replace and delete", lambda: finish(picker.record_id), "primary")
        replace.setEnabled(False)
        picker.picked.connect(lambda: replace.setEnabled(True))
        way = column(
            label(f"Give them another {glossary.say(kind)} instead", "heading"), row(picker, replace), margin=12
        )
        page.addWidget(frame(way, "card"))
    lost = deletion(controller.campaign, records).delete[len(records) :]
    cost = f"⚠ This also deletes {'; '.join(by_kind(lost, glossary))}." if lost else "They keep everything else."
    remove = row(None, button("Remove and delete", lambda: finish(None)))
    way = column(
        label(f"Go without {it}", "heading"), label(cost, "warning" if lost else "muted", True), remove, margin=12
    )
    page.addWidget(frame(way, "card"))
    cancel = button("Cancel", dialog.reject)
    page.addLayout(row(label("One Undo brings it all back.", "help"), None, cancel))
    dialog.setLayout(page)
    cancel.setFocus()
    return dialog
