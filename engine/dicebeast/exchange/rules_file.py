"""A campaign's options and house effects, for one GM to send another. docs/formats.md has the format."""

import re

from dicebeast.battle.system import System
from dicebeast.content.collection import Content, dump_records
from dicebeast.content.fields import Named, without_notes
from dicebeast.content.records import Options, Species, TypeChart
from dicebeast.effects.records import Condition, HouseRule
from dicebeast.exchange.bundles import Bundle, BundleReader, reachable
from dicebeast.exchange.chart import Types
from dicebeast.exchange.differences import kept_versions
from dicebeast.exchange.merge import Merge
from dicebeast.exchange.preview import Preview, Setting
from dicebeast.words import some

SUFFIX = ".dicebeast-rules"
VERSION = 1
_FORMAT = "dicebeast-rules"
_KINDS = ("options", "house rule", "condition", "ability", "item", "move", "species", "chart")
_READER = BundleReader("rules", VERSION, _KINDS, Bundle)


def is_rules_file(text: str) -> bool:
    return bool(re.match(rf'\s*{{\s*"format"\s*:\s*"{_FORMAT}"', text))


def write_rules_file(system: System, content: Content) -> bytes:
    """The GM's notes, pictures and cries stay behind."""
    records = [
        without_notes(record.changed(picture="", cry="") if isinstance(record, Species) else record)
        for record in reachable(content, _house_effects(system, content))
    ]
    typed = any(record.kind in ("move", "species") for record in records)
    sheets = dump_records([_options(system, content), *records, *([content.one(TypeChart)] if typed else [])])
    return Bundle(format=_FORMAT, version=VERSION, rules=system.id, records=sheets).model_dump_json(indent=1).encode()


def preview_rules_file(system: System, content: Content, data: bytes) -> Preview:
    """What importing a rules file would do. Its options and house effects replace the campaign's; nothing else does."""
    _, source = _READER.read(system, data)
    if list(source.of_kind(Options.kind)) != [Options().id]:
        raise _READER.damaged("it does not hold exactly one set of options")
    effects = _house_effects(system, source)
    merge = Merge(content, Content(reachable(source, effects)), "skip", "skip", {(e.kind, e.id) for e in effects})
    preview = Preview("Import rules", entries=merge.entries(effects))
    old, new = _options(system, content), _options(system, source)
    for name, value in new:
        if value != (before := getattr(old, name)):
            title = type(new).model_fields[name].title
            preview.settings.append(Setting(title or name, _said(value), _said(before)))
    preview.also += [new] if preview.settings else []
    preview.warnings += kept_versions(preview.entries, merge.differences())
    brought = {entry.record.id for entry in preview.entries}
    if own := [rule.name for rule in content.all(HouseRule) if rule.active and rule.id not in brought]:
        preview.warnings.append(f"Still in use, though not in the file: {some(own)}.")
    Types(system, content).add_missing(preview, source.one(TypeChart))
    return preview


def _options(system: System, content: Content) -> Options:
    return content.one(type(system.options("table")))


def _house_effects(system: System, content: Content) -> list[Named]:
    """The campaign's house rules, and the standard conditions that have been edited."""
    conditions = ((usual, content.find(Condition, usual.id)) for usual in system.built_in(Condition.kind))
    return [*content.all(HouseRule), *(own for usual, own in conditions if own and without_notes(own) != usual)]


def _said(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)
