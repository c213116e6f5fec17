"""Brings records made elsewhere into a campaign, matching them to the ones that it has."""

import hashlib
from collections.abc import Container, Iterable
from functools import cache, partial
from typing import NamedTuple

from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.editions import EDITION, given_note
from dicebeast.content.fields import Named
from dicebeast.content.library import LIBRARIES, load_library
from dicebeast.content.nicknames import has_nickname
from dicebeast.content.records import Creature, Species, Trainer, TypeChart
from dicebeast.content.references import Key, naming_fields, record_named, references, remapped
from dicebeast.exchange.chart import Types
from dicebeast.exchange.names import NameIndex
from dicebeast.exchange.preview import Clash, Preview, PreviewEntry, Progress, Status, no_progress


def preview_library(system: System, content: Content, library: str, progress: Progress = no_progress) -> Preview:
    """What the campaign lacks of a library. What it has, by name or renamed, stays as the GM left it."""
    source = load_library(system, library)
    owned = {creature for trainer in source.all(Trainer) for creature in trainer.party + trainer.box}
    roots = [r for r in source if isinstance(r, Named) and not (r.kind == "creature" and r.id in owned)]
    preview = Preview(f"Add the {LIBRARIES[library][0]} library", notes={given_note(library): str(EDITION)})
    preview.entries = Merge(content, source, "skip", "skip").entries(roots, progress)
    Types(system, content).add_missing(preview, source.one(TypeChart))
    return preview


class Difference(NamedTuple):
    """A record from elsewhere, and the campaign's own version of it."""

    sent: Named
    theirs: Named  # the same, referring to the campaign's records
    ours: Named


class Merge:
    """Matches records from elsewhere to the campaign's. `team_clash` is for trainers, and `clash` for the rest.

    The records that are `replacing` take the place of the campaign's, whatever `clash` says.
    """

    def __init__(
        self, content: Content, source: Content, clash: Clash, team_clash: Clash, replacing: Container[Key] = ()
    ) -> None:
        self._content, self._source = content, source
        self._name_index = NameIndex(content)
        self._records = {_key(record): record for record in source if isinstance(record, Named)}
        self._matches: dict[Key, Named] = {}
        self._statuses: dict[Key, Status] = dict.fromkeys(self._records, "new")
        self._ids: dict[Key, str] = {}  # of the records that have another id in the campaign
        self._imported_once = cache(self._imported)  # numbering a name uses that number up
        self._named = cache(partial(record_named, source))  # each search goes through a whole kind
        self._match()
        # Whether a record is the same depends on what its moves and species have become.
        for key in sorted(self._matches, key=lambda key: (key[0] == "creature", key[0] == "species")):
            if key[0] != "trainer":
                differing: Status = "replace" if key in replacing else clash
                self._statuses[key] = "same" if self._same(self._records[key], self._matches[key]) else differing
            if key[0] != "creature" and self._statuses[key] == "keep both":
                self._copy(self._records[key], [])
        for trainer in source.all(Trainer):
            self._settle_team(trainer, team_clash)
            if self._statuses[_key(trainer)] == "keep both":
                self._copy(trainer, self._team(trainer))

    def entries(self, roots: Iterable[Named], progress: Progress = no_progress) -> list[PreviewEntry]:
        """The preview's entries for these records, and for all that the imported ones refer to."""
        keys = [_key(root) for root in roots]
        seen, entries = set(keys), []
        for done, key in enumerate(keys):
            progress(done, len(self._records))
            entry = PreviewEntry(0, self._imported_once(key), self._statuses[key])
            entries.append(entry)
            if entry.changes:
                record = self._records[key]
                named = (self._named(kind, getattr(record, field)) for field, kind in naming_fields(type(record)))
                needed = references(record) + [_key(other) for other in named if other]
                more = [other for other in needed if other not in seen]
                seen.update(more)
                keys.extend(more)
        return entries

    def differences(self) -> list[Difference]:
        """The records that the campaign has in another version."""
        keys = (key for key in self._matches if self._statuses[key] not in ("same", "new"))
        return [Difference(self._records[key], self._remapped(self._records[key]), self._matches[key]) for key in keys]

    def _match(self) -> None:
        """Pairs records with the campaign's by id, then by name. Creatures may share a name, so go only by id."""
        for key in self._records:
            if isinstance(old := self._content.of_kind(key[0]).get(key[1]), Named):
                self._matches[key] = old
        claimed = set(self._matches)
        for key, record in self._records.items():
            if key not in self._matches and record.kind != "creature" and self._content.of_kind(record.kind):
                old = self._name_index.names(record.kind).find(record.name)
                if old and (_key(old) not in claimed or old.name == record.name):
                    self._matches[key] = old
        self._ids = {key: old.id for key, old in self._matches.items() if old.id != key[1]}

    def _same(self, record: Named, old: Named) -> bool:
        """Whether a record equals the campaign's, apart from what it omits and a name that follows its species'."""
        overlooked: dict[str, object] = {"id": old.id, "notes": record.notes or old.notes}
        overlooked |= _picture_kept(record, old)
        if _goes_by_species(self._source, record) and _goes_by_species(self._content, old):
            overlooked["name"] = old.name
        if isinstance(old, Trainer):
            overlooked |= _standing(old)
        return dict(self._remapped(record)) | overlooked == dict(old)

    def _remapped(self, record: Named) -> Named:
        """The record with the campaign's ids, and with the names that its ability and item have there."""
        names = {}
        for field, kind in naming_fields(type(record)):
            other = self._named(kind, getattr(record, field))
            if other and (name := self._imported_once(_key(other)).name) != other.name:
                names[field] = name
        return (remapped(record, self._ids) or record).model_copy(update=names)

    def _team(self, trainer: Trainer) -> list[Named]:
        return [self._records["creature", creature] for creature in trainer.party + trainer.box]

    def _settle_team(self, trainer: Trainer, clash: Clash) -> None:
        key, team = _key(trainer), self._team(trainer)
        old = self._matches.get(key)
        if old:
            same = self._same(trainer, old) and all(self._statuses[_key(creature)] == "same" for creature in team)
            self._statuses[key] = "same" if same else clash
        theirs = old.party + old.box if isinstance(old, Trainer) else ()
        for creature in team:
            if self._statuses[key] == "replace" and creature.id in theirs:
                self._statuses[_key(creature)] = "replace"
            elif self._statuses[key] in ("new", "replace") and _key(creature) in self._matches:
                # Someone else has it now, and keeps it.
                self._ids[_key(creature)], self._statuses[_key(creature)] = _copy_id([creature], trainer.id), "new"

    def _copy(self, record: Named, team: list[Named]) -> None:
        """Gives a copy an id made from its contents, so that importing the same file again finds it."""
        key = _key(record)
        self._ids[key] = _copy_id([record, *team])
        if isinstance(earlier := self._content.of_kind(record.kind).get(self._ids[key]), Named):
            self._matches[key], self._statuses[key] = earlier, "same"
        for creature in team:
            self._ids[_key(creature)] = _copy_id([creature], self._ids[key])
            self._statuses[_key(creature)] = "new"

    def _imported(self, key: Key) -> Named:
        record, status, old = self._records[key], self._statuses[key], self._matches.get(key)
        if old and status in ("same", "skip"):
            return old
        if isinstance(record, Creature) and _goes_by_species(self._source, record):
            record = record.changed(name=self._imported_once((Species.kind, record.species)).name)
        record = self._remapped(record)
        changes: dict[str, object] = {"id": self._ids.get(key, record.id)}
        if status == "keep both":
            changes["name"] = self._name_index.names(record.kind).unused(record.name)
        if old and status == "replace":
            changes |= {"notes": record.notes or old.notes} | _picture_kept(record, old)
            if isinstance(old, Trainer) and isinstance(record, Trainer):
                kept = set(record.party + record.box)
                changes |= _standing(old)
                changes["box"] = record.box + tuple(c for c in old.party + old.box if c not in kept)
        return record.model_copy(update=changes)


def _goes_by_species(content: Content, record: Named) -> bool:
    """Whether the record is a creature with no nickname."""
    return isinstance(record, Creature) and not has_nickname(record, content.get(Species, record.species))


def _picture_kept(record: Named, old: Named) -> dict[str, object]:
    """A species that comes with no picture leaves the campaign's alone."""
    if isinstance(record, Species) and isinstance(old, Species) and not record.picture:
        return {"picture": old.picture, "flip_picture": old.flip_picture}
    return {}


def _standing(trainer: Trainer) -> dict[str, object]:
    """What this campaign's GM has said of a trainer, which no import changes."""
    return {"role": trainer.role, "group": trainer.group, "absent": trainer.absent}


def _key(record: Named) -> Key:
    return record.kind, record.id


def _copy_id(records: list[Named], owner: str = "") -> str:
    text = owner + "".join(record.model_dump_json() for record in records)
    return hashlib.sha256(text.encode()).hexdigest()[:32]
