"""Says how a file's records differ from the campaign's own, and takes the pictures that the campaign lacks."""

from collections.abc import Iterable

from dicebeast.content.records import Species
from dicebeast.content.shapes import title
from dicebeast.exchange.merge import Difference
from dicebeast.exchange.preview import PreviewEntry
from dicebeast.words import some

_MOST_SENTENCES = 12


def has_another_picture(difference: Difference) -> bool:
    _, theirs, ours = difference
    return isinstance(theirs, Species) and isinstance(ours, Species) and theirs.picture not in ("", ours.picture)


def with_pictures(entries: Iterable[PreviewEntry], differences: Iterable[Difference]) -> list[PreviewEntry]:
    """The entries, where each skipped species that has no picture takes the file's, and nothing else of it."""
    sent = {each.ours.id: each.theirs for each in differences if has_another_picture(each)}

    def pictured(entry: PreviewEntry) -> PreviewEntry:
        ours, theirs = entry.record, sent.get(entry.record.id)
        if entry.status != "skip" or not isinstance(ours, Species) or ours.picture or not isinstance(theirs, Species):
            return entry
        record = ours.changed(picture=theirs.picture, flip_picture=theirs.flip_picture)
        return PreviewEntry(entry.line, record, "fill in", "Gains the picture in the file")

    return [pictured(entry) for entry in entries]


def kept_versions(entries: Iterable[PreviewEntry], differences: Iterable[Difference]) -> list[str]:
    """Warnings that say what differs, wherever the campaign's version is used in place of the file's."""
    by_key = {(each.ours.kind, each.ours.id): each for each in differences}
    names: dict[str, list[str]] = {}  # by what differs
    for entry in entries:
        difference = by_key.get((entry.record.kind, entry.record.id))
        if difference and entry.status in ("skip", "fill in"):
            what = _what_differs(difference._replace(ours=entry.record))
            names.setdefault(what, []).append(entry.record.name)
    names.pop("", None)
    said = [
        f"The file has its own version of {some(each)}: {what}. The campaign's is used." for what, each in names.items()
    ]
    rest = [name for each in list(names.values())[_MOST_SENTENCES:] for name in each]
    return said[:_MOST_SENTENCES] + ([f"The campaign's is also used for {some(rest)}."] if rest else [])


def _what_differs(difference: Difference) -> str:
    _, theirs, ours = difference
    parts = []
    for field, own in ours:
        other = getattr(theirs, field)
        if other == own or field in ("id", "picture", "flip_picture") or (field == "notes" and not other):
            continue
        name = title(type(ours), field)
        parts.append(f"{name} ({other:,}, not {own:,})" if type(own) is type(other) is int else name)
    pictures = [(getattr(each, "picture", ""), getattr(each, "flip_picture", False)) for each in (theirs, ours)]
    if pictures[0][0] and pictures[0] != pictures[1]:
        return f"it differs in {some([*parts, 'the picture'], 5)}" if parts else "only the picture differs"
    return f"it differs in {some(parts, 5)}" if parts else ""
