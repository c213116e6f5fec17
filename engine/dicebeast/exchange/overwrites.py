"""What replacing a trainer or a creature would overwrite, since the GM may have changed it since the file was made."""

from collections.abc import Iterable

from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.content.records import Creature, Trainer
from dicebeast.content.shapes import title
from dicebeast.content.teams import creatures_of
from dicebeast.exchange.preview import PreviewEntry
from dicebeast.words import some


def overwritten(content: Content, sender: Trainer, entries: Iterable[PreviewEntry]) -> list[str]:
    lines = []
    for new in (entry.record for entry in entries if entry.status == "replace"):
        old = content.of_kind(new.kind)[new.id]
        if isinstance(old, Trainer | Creature) and (changes := _changes(old, new)):
            lines.append(f"Replacing {old.name} changes: {'; '.join(changes)}.")
        if isinstance(old, Trainer):
            dropped = [each for each in old.party if each not in sender.party + sender.box]
            if names := [creature.name for creature in creatures_of(content, dropped)]:
                lines.append(f"Not in the file, and so moved to the box: {some(names)}.")
    return lines


def _changes(old: Named, new: Named) -> list[str]:
    changes = []
    for field, before in old:
        after, name = getattr(new, field), title(type(old), field)
        if after != before:
            changes.append(f"{name} {before:,} → {after:,}" if type(before) is int else name)
    return changes
