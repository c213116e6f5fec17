"""Brings a campaign's copies of library records up to date, and leaves alone what the GM has edited or deleted."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dicebeast.battle.system import System
from dicebeast.campaign.campaign import Campaign
from dicebeast.content import editions
from dicebeast.content.collection import Content
from dicebeast.content.editions import EDITION, OFFERED, digest, given_note, released
from dicebeast.content.encounter import Encounter
from dicebeast.content.fields import Named
from dicebeast.content.library import library_files, load_library
from dicebeast.content.records import Creature, Options, Species, Trainer, TypeChart
from dicebeast.content.references import Key, named_by, references, remapped
from dicebeast.content.shapes import title
from dicebeast.exchange.chart import Types
from dicebeast.exchange.names import NameIndex
from dicebeast.exchange.preview import Preview, PreviewEntry, Progress, no_progress
from dicebeast.words import listed, some

SWITCHES = ("abilities", "held_items")  # the house rules that an update offers to turn on
_ORDER = {"edited": 0, "fill in": 1, "new": 2, "update": 3}


class Origin(NamedTuple):
    """Where a campaign's library records came from."""

    library: str  # the one that it was made with
    given: Mapping[str, int]  # the latest edition that it was given of each, where it has a note of that


def origin_of(campaign: Campaign) -> Origin:
    notes = {library: campaign.note(given_note(library)) for library in campaign.system.libraries}
    return Origin(campaign.note("library"), {name: int(note) for name, note in notes.items() if note.isdecimal()})


def should_offer_update(campaign: Campaign) -> bool:
    """Whether a library that it draws on has changed since the GM was last asked. It loads no library."""
    system, note = campaign.system, campaign.note(OFFERED)
    offered = int(note) if note.isdecimal() else 1
    for library in system.libraries if offered < EDITION else ():
        if not (then := released(system.id, library).get(offered)):
            continue
        species = ((Species.kind, each) for each in campaign.of_kind(Species.kind))
        in_use = library == campaign.note("library") or not then.digests.keys().isdisjoint(species)
        if in_use and then.checksum != editions.checksum(library_files(system, library)):
            return True
    return False


def switches_off(content: Content) -> list[str]:
    """The options among `SWITCHES` that this campaign has, and has turned off."""
    options = content.one(Options)
    return [switch for switch in SWITCHES if not getattr(options, switch, True)]


def preview_update(
    system: System,
    content: Content,
    origin: Origin,
    turn_on: bool = False,
    fill_in: bool = False,
    progress: Progress = no_progress,
) -> Preview:
    """What updating would do.

    `turn_on` turns on abilities and held items. `fill_in` gives edited species the fields that they lack, and each
    creature with no ability its species' first.
    """
    update = _Update(system, content, fill_in)
    for library in sorted(system.libraries, key=lambda library: library != origin.library):
        update.take(library, origin, progress)
    preview = update.preview
    if fill_in:
        update.give_abilities()
    preview.entries = sorted(update.entries.values(), key=lambda entry: _ORDER[entry.status])
    preview.notes[OFFERED] = str(EDITION)
    Types(system, content).add_missing(preview, update.chart)
    if turn_on and (off := switches_off(content)):
        preview.also.append(content.one(Options).changed(**dict.fromkeys(off, True)))
    if update.deleted:
        preview.ignored.append(f"what you have deleted ({some(update.deleted.values())})")
    return preview


class _Update:
    """The state of one update, while its Preview is built from one library after another."""

    def __init__(self, system: System, content: Content, fill_in: bool) -> None:
        self._system, self._content, self._fill_in = system, content, fill_in
        self._name_index = NameIndex(content)
        self._digests = {_key(record): digest(record) for record in content if isinstance(record, Named)}
        self._settled: set[Key] = set()  # the campaign's records that a library has known as its own
        self.preview = Preview("Update the library")
        self.entries: dict[Key, PreviewEntry] = {}
        self.deleted: dict[Key, str] = {}  # their names
        self.chart: TypeChart | None = None

    def take(self, library: str, origin: Origin, progress: Progress) -> None:
        """Updates from one library.

        If the campaign has little of it, as from a team file, only what that needs is added.
        """
        earlier = released(self._system.id, library)
        known = {(key, each) for edition in earlier.values() for key, each in edition.digests.items()}
        untouched = {key for key, _ in known & self._digests.items()} - self._settled
        whole = library == origin.library or library in origin.given
        if not (whole or any(kind == Species.kind for kind, _ in untouched)):
            return
        source = load_library(self._system, library)
        self.chart = self.chart or source.one(TypeChart)
        if whole := whole or self._has_most_of(source):
            self.preview.notes[given_note(library)] = str(EDITION)
        records = {_key(record): record for record in source if isinstance(record, Named)}
        given = earlier.get(origin.given.get(library, 1))
        ids = self._stand_ins(records, given.digests if given else records)
        if whole:
            self.deleted |= {key: records[key].name for key, stand_in in ids.items() if not stand_in}
        for done, (key, record) in enumerate(records.items()):
            progress(done, len(records))
            if (old := self._old(key)) and key not in self._settled:
                built_in = old in self._system.built_in(old.kind)
                if built_in and library != origin.library:
                    continue  # only the campaign's own library may change a standard condition
                unedited = built_in or key in untouched or self._only_lost_references(record, old, ids, known)
                if unedited or (whole and key not in self.entries):
                    self._compare(remapped(record, ids) or old, old, unedited, _as_released(record, old, known))
        owned = {creature for trainer in source.all(Trainer) for creature in trainer.party + trainer.box}
        roots = [key for key in records if whole and not (key[0] == Creature.kind and key[1] in owned)]
        changing = [entry.record for key, entry in self.entries.items() if entry.changes and key in records]
        self._add(source, [*roots, *(key for record in changing for key in _needs(source, record))], ids)

    def _old(self, key: Key) -> Named | None:
        record = self._content.of_kind(key[0]).get(key[1])
        return record if isinstance(record, Named) else None

    def _has_most_of(self, source: Content) -> bool:
        species = source.of_kind(Species.kind).keys()
        return 2 * len(species & self._content.of_kind(Species.kind).keys()) > len(species)

    def _stand_ins(self, records: Mapping[Key, Named], given: Mapping[Key, object]) -> dict[Key, str | None]:
        """For each record that the campaign lacks by id: its own of the same name, or None if it must stay out."""
        ids: dict[Key, str | None] = {}
        for key, record in records.items():
            if self._old(key):
                continue
            if key[0] != Creature.kind and (own := self._name_index.names(key[0]).find(record.name)):
                ids[key] = own.id
                if key not in given:
                    detail = "You have your own of this name, so the library's stays out."
                    self.entries.setdefault(_key(own), PreviewEntry(0, own, "edited", detail))
            elif key in given:
                ids[key] = None
        # A new sample is of no use with a part missing.
        for kind in (Creature.kind, Trainer.kind, Encounter.kind):
            for key in (key for key in records if key[0] == kind and key not in ids and not self._old(key)):
                if any(ids.get(needed, "") is None for needed in references(records[key])):
                    ids[key] = None
        return ids

    def _only_lost_references(
        self, record: Named, old: Named, ids: Mapping[Key, str | None], known: set[tuple[Key, str]]
    ) -> bool:
        """Deleting a move changes every species that learns it, which does not make them the GM's own."""
        as_released = _as_released(record, old, known)
        return as_released is not None and remapped(as_released, ids) == old

    def _compare(self, new: Named, old: Named, unedited: bool, as_released: Named | None) -> None:
        key = _key(old)
        if unedited or new == old:
            self._settled.add(key)
            self.entries.pop(key, None)
            if new != old:
                self.entries[key] = PreviewEntry(0, new, "update", _differences(old, new))
        elif self._fill_in and isinstance(old, Species) and (filled := _filled_in(old, new, as_released)) != old:
            self.entries[key] = PreviewEntry(0, filled, "fill in", _differences(old, filled))
        else:
            self.entries[key] = PreviewEntry(0, old, "edited", "It stays just as you have it.")

    def _add(self, source: Content, keys: list[Key], ids: Mapping[Key, str | None]) -> None:
        """Adds those of these records that are new, and all that they need."""
        for key in keys:
            record = source.of_kind(key[0]).get(key[1])
            wanted = key not in ids and key not in self.entries and not self._old(key)
            if wanted and isinstance(record, Named) and (new := remapped(record, ids)):
                self.entries[key] = PreviewEntry(0, new, "new")
                keys += _needs(source, new)

    def give_abilities(self) -> None:
        """Gives each creature that has no ability the one that it would have if it were made now."""
        after = Content([*self._content, *(entry.record for entry in self.entries.values())])
        for creature in after.all(Creature):
            if getattr(creature, "ability", None) == "":
                made = self._system.make_creature(after, after.get(Species, creature.species))
                if ability := getattr(made, "ability", ""):
                    entry = PreviewEntry(0, creature.changed(ability=ability), "fill in", f"Ability: {ability}")
                    self.entries[_key(creature)] = entry


def _key(record: Named) -> Key:
    return record.kind, record.id


def _needs(source: Content, record: Named) -> Iterator[Key]:
    yield from references(record)
    yield from named_by(source, record)


def _as_released(record: Named, old: Named, known: set[tuple[Key, str]]) -> Named | None:
    """The library's record as it once was, if it has since only gained fields or a body other than `old` has."""
    earlier = editions.without_appended(record)
    if isinstance(old, Species):
        earlier = earlier.model_copy(update={"body": old.body})
    return earlier if (_key(record), digest(earlier)) in known else None


def _filled_in(old: Named, new: Named, as_released: Named | None) -> Named:
    """An edited species with the fields that it lacks, and the library's body unless the GM chose its own."""
    names = [name for name in editions.appended_fields(old) if not getattr(old, name)]
    return old.changed(**{name: getattr(new, name) for name in names + ["body"] * (as_released is not None)})


def _differences(old: Named, new: Named) -> str:
    """Such as "Gains abilities and weight. Changes its effects"."""
    fields = [name for name, value in old if value != getattr(new, name)]
    gained = listed(title(type(old), name).lower() for name in fields if not getattr(old, name))
    changed = listed(title(type(old), name).lower() for name in fields if getattr(old, name))
    return " ".join([f"Gains {gained}."] * bool(gained) + [f"Changes its {changed}."] * bool(changed))
