"""Finding a record by a name however it is spelled, and naming forms as Showdown does."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from dicebeast import limits
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.exchange.usual_forms import without_usual_form
from dicebeast.spelling import similar
from dicebeast.words import folded

_FORM_WORDS = {
    "alolan": "Alola", "galarian": "Galar", "hisuian": "Hisui", "paldean": "Paldea", "gigantamax": "Gmax",
    "female": "F", "male": "M", "form": "", "forme": "", "mode": "", "size": "", "cloak": "", "style": "",
}  # fmt: skip
# After a number: 019A.
FORM_LETTERS = {"a": "Alola", "g": "Galar", "h": "Hisui", "p": "Paldea", "mx": "Mega-X", "my": "Mega-Y", "gi": "Gmax"}
# Tables copied from the web run a name into its form: "RotomWash Rotom", "DeoxysSpeed Forme".
_RUN_TOGETHER = re.compile(
    r"([A-Z][a-z]+)((?=[A-Z0-9])(?:(?:.+ \1|\1 \w+)(?: .+)?|.+ (?:Forme?|Mode|Size|Cloak|Style)|Male|Female))"
)
_VOICED = re.compile(".[\u3099\u309a]")  # unlike an accent, a Japanese voicing mark makes another name
_UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff\ud800-\udfff]")
_WORD = re.compile(r"[^\s\-–_()\[\]]+")
# Moves, abilities and items that the video games have renamed by more than a space or a capital.
_RENAMED = {
    "faintattack": "feintattack", "hijumpkick": "highjumpkick", "smellingsalt": "smellingsalts",
    "vicegrip": "visegrip", "parlyzheal": "paralyzeheal", "xdefend": "xdefense", "xspecial": "xspatk",
    "psncureberry": "pechaberry", "przcureberry": "cheriberry", "itemfinder": "dowsingmachine",
}  # fmt: skip


def tidy(text: str) -> str:
    """One line, without padding or invisible characters."""
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", text)).split())


def with_form(name: str, form: str = "") -> str:
    """A species' name with its form, as Showdown writes it: Rotom and "Wash Rotom" make Rotom-Wash."""
    if not form and len(name) <= limits.NAME_LENGTH and (match := _RUN_TOGETHER.fullmatch(name)):
        name, form = match.groups()
    known = {folded(word) for word in _words(name)}
    return "-".join([name, *(word for word in _words(form) if folded(word) not in known)])


def plain_name(name: str) -> str:
    """A species' name, folded, without the words for its usual form. Empty if it has none."""
    words = [folded(word) for word in _words(name)]
    return "".join(plain) if (plain := without_usual_form(words)) != words else ""


def _words(name: str) -> Iterator[str]:
    words = _WORD.findall(name.replace("♀", " F").replace("♂", " M"))
    return filter(None, (_FORM_WORDS.get(word.lower(), word) for word in words))


def _spellings(name: str, forms: bool) -> Iterator[str]:
    """A name's spellings for matching, from the strictest to the loosest. Signs count, so Mew+ is not Mew."""
    yield name
    yield name.casefold()
    signs = "".join(c for c in name if unicodedata.category(c)[0] == "S" and c not in "♀♂`´")
    signs += "".join(_VOICED.findall(unicodedata.normalize("NFKD", name)))
    if folded(name):
        yield _RENAMED.get(folded(name), folded(name)) + signs
        if forms:
            words = [folded(word) for word in _words(name)]
            yield " ".join(sorted(set(words))) + signs
            yield " ".join(sorted(set(without_usual_form(words)))) + signs


class Names:
    """Finds records of one kind by name, however it is spelled."""

    def __init__(self, records: Iterable[Named], forms: bool = False) -> None:
        self._forms = forms
        self._by_spelling: list[dict[str, Named]] = [{} for _ in range(5)]
        self._copies: Counter[str] = Counter()
        for record in records:
            self.add(record)

    def add(self, record: Named) -> None:
        for index, spelling in zip(self._by_spelling, _spellings(record.name, self._forms), strict=False):
            index.setdefault(spelling, record)

    def find(self, name: str, loosely: bool = True) -> Named | None:
        """`loosely`, a form's words may come in any order, and a usual form need not be named."""
        if len(name) <= limits.NAME_LENGTH:
            for index, spelling in zip(self._by_spelling, _spellings(name, self._forms and loosely), strict=False):
                if spelling in index:
                    return index[spelling]
        return None

    def like(self, name: str) -> tuple[str, ...]:
        return similar(name, self._by_spelling[0])

    def unused(self, name: str) -> str:
        """The name with a number that no record has: Mosslet (2)."""
        while True:
            self._copies[name] += 1
            suffix = f" ({self._copies[name] + 1})"
            numbered = name[: limits.NAME_LENGTH - len(suffix)] + suffix
            if numbered.casefold() not in self._by_spelling[1]:
                return numbered


class NameIndex:
    """The names of every kind in a campaign, each indexed when it is first asked for."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.names = cache(self._index)

    def _index(self, kind: str) -> Names:
        records = (record for record in self.content.of_kind(kind).values() if isinstance(record, Named))
        return Names(records, forms=kind == "species")
