"""Tells from a picture's file name and folders which species it shows."""

import re
from collections.abc import Iterable
from enum import IntEnum
from pathlib import PurePosixPath
from typing import NamedTuple

from dicebeast.content.fields import Named
from dicebeast.content.records import Species
from dicebeast.exchange.names import FORM_LETTERS, Names
from dicebeast.words import folded, natural_order


class Fit(IntEnum):
    """How well a file's name fits a species, from the best."""

    NAME = 0
    NUMBER = 1
    LOOSE_NAME = 2
    WITH_SUFFIX = 3
    NUMBER_ALONE = 4  # beside a name that the campaign lacks


class View(IntEnum):
    """What a picture shows of its species, from the most wanted."""

    FRONT = 0
    FEMALE = 1
    ICON = 2
    SHINY = 3
    BACK = 4
    NO_PORTRAIT = 5


class Match(NamedTuple):
    """A file that may be a species' picture. The better of two sorts first."""

    view: View
    fit: Fit
    file: str

    @property
    def doubt(self) -> str:
        """Why the user should look at this one, if there is a reason."""
        return _DOUBTS.get(self.view.name) or _DOUBTS.get(self.fit.name, "")


_DOUBTS = {
    "SHINY": "Shiny", "BACK": "From behind", "WITH_SUFFIX": "May be another form",
    "NUMBER_ALONE": "Only the number fits",
}  # fmt: skip
_VIEW_WORDS = {
    View.FRONT: "front frontal normal default regular sprite sprites art artwork official anim animated m male copy",
    View.FEMALE: "f female",
    View.ICON: "icon icons ms mini menu box overworld follower followers",
    View.SHINY: "s fs shiny shinies",
    View.BACK: "b fb sb bs fsb back backs backsprite backsprites rear",
    View.NO_PORTRAIT: "footprint footprints egg eggs shadow shadows",
}
_VIEWS = {word: view for view, words in _VIEW_WORDS.items() for word in words.split()}
# What wikis and games put before the number: "250px-001Name", "Spr_4d_001", "icon001", "pm0001".
_PREFIX = re.compile(
    r"(?:\d+px-)?(?:spr_(?P<back>b_)?\w\w_|(?:(?P<icon>icon)|poke_capture|pokemon|pkmn|pm|no|#)[ ._-]?(?=\d))?", re.I
)
_NUMBERED = re.compile(r"([0-9]{1,9})[\s._-]*(.*)")
_NUMBER_LAST = re.compile(r"(.*?)[\s._#(-]*([0-9]{3,4})\)?")
_WORD = re.compile(r"[^\s._()\[\]-]+")
_COPY = re.compile(r" ?\(\d\d?\)$|@\dx$")
_ESSENTIALS_NIDORAN = re.compile(r"(?<=nidoran)(?:(f)e|(m)a)(?![a-z])", re.I)
_MOST_WORDS = 12


def picture_matches(species: Iterable[Species], files: Iterable[str]) -> dict[str, list[Match]]:
    """The files that may show each species, by its id, with the best first. Folders in a name end with "/"."""
    matcher = _Matcher(list(species))
    found: dict[str, list[Match]] = {}
    for file in sorted(files, key=lambda file: (file.count("/"), len(file), natural_order(file))):
        reading = matcher.read(PurePosixPath(file))
        if reading and reading.view is not View.NO_PORTRAIT:
            found.setdefault(reading.species.id, []).append(Match(reading.view, reading.fit, file))
    return {each: sorted(matches, key=_preference) for each, matches in found.items()}


def _preference(match: Match) -> tuple[bool, View, Fit]:
    return match.fit >= Fit.WITH_SUFFIX, match.view, match.fit


class _Reading(NamedTuple):
    """What a file's name says."""

    species: Named
    fit: Fit
    view: View = View.FRONT


class _Matcher:
    """Reads file names against a campaign's species."""

    def __init__(self, species: list[Species]) -> None:
        self._names = Names(species, forms=True)
        self._numbers = {each.id: each.number for each in species}
        self._forms: dict[int | None, list[Species]] = {}  # by the number that they share, the plain one first
        for each in sorted(species, key=lambda each: len(each.name)):
            if each.number:
                self._forms.setdefault(each.number, []).append(each)

    def read(self, path: PurePosixPath) -> _Reading | None:
        folders = list(path.parts[:-1])
        reading = self._stem(path.stem)
        # Some sets have a folder for each species: "pikachu/front.png".
        if not reading and folders and all(word.lower() in _VIEWS for word in _WORD.findall(path.stem)):
            reading = self._stem(f"{folders.pop()} {path.stem}")
        if not reading:
            return None
        # A folder called "Shadow Isles" or "Front and back" says nothing of one picture.
        views = [_view_of_folder(folder) for folder in folders]
        return reading._replace(view=max([reading.view, *views]))

    def _stem(self, stem: str) -> _Reading | None:
        if species := self._names.find(stem, loosely=False):
            return _Reading(species, Fit.NAME)
        stem = _ESSENTIALS_NIDORAN.sub(lambda sign: f"-{sign[1] or sign[2]}", _COPY.sub("", stem))
        prefix = _PREFIX.match(stem)
        assert prefix
        stem = stem[prefix.end() :]
        if numbered := _NUMBERED.fullmatch(stem):
            reading = self._numbered(int(numbered[1]), numbered[2])
        elif (numbered := _NUMBER_LAST.fullmatch(stem)) and self._named(numbered[1]):
            reading = self._numbered(int(numbered[2]), numbered[1])
        else:
            reading = self._named(stem)
        view = View.BACK if prefix["back"] else View.ICON if prefix["icon"] else View.FRONT
        return reading and reading._replace(view=max(reading.view, view))

    def _numbered(self, number: int, rest: str) -> _Reading | None:
        named = self._named(rest)
        if number not in self._forms or (
            named and (named.fit is Fit.NAME or self._numbers[named.species.id] == number)
        ):
            return named
        holder = self._forms[number][0]
        if icon := re.fullmatch(r"([A-Z]{0,2}|Gi)MS", rest):  # a wiki's menu sprites: 001MS, 003MMS, 019AMS
            rest = f"{'Mega' if icon[1] == 'M' else icon[1]} icon"
        elif rest == "M" and self._names.find(f"{holder.name}-Mega"):
            rest = "Mega"
        rest = re.sub(r"^f([2-9])$", lambda form: str(int(form[1]) - 1), rest)  # the official site counts from f1
        words = _WORD.findall(rest)
        if words and folded(words[0]) in folded(holder.name) and len(words[0]) > 3:
            return _Reading(holder, Fit.NUMBER, _view(words[1:]))  # "029Nidoran"
        reading = self._named(" ".join([holder.name, *(FORM_LETTERS.get(word.lower(), word) for word in words)]))
        if reading and reading.fit is not Fit.WITH_SUFFIX:
            return reading._replace(fit=Fit.NUMBER)
        another_name = any(len(word) > 3 and word.isalpha() and word.lower() not in _VIEWS for word in words[:1])
        return _Reading(holder, Fit.NUMBER_ALONE if another_name else Fit.WITH_SUFFIX, _view(words))

    def _named(self, text: str) -> _Reading | None:
        """The species that the most words name, from the start. The words after it give the view or the form."""
        words = _WORD.findall(text)[:_MOST_WORDS]
        for start in (0, 1) if words and words[0].lower() in _VIEWS else (0,):  # "shiny-pikachu"
            for end in range(len(words), start, -1):
                name, rest = " ".join(words[start:end]), words[:start] + words[end:]
                exact = self._names.find(name, loosely=False)
                if species := exact or self._names.find(name):
                    return self._with_suffix(species, Fit.NAME if exact else Fit.LOOSE_NAME, rest)
        return None

    def _with_suffix(self, species: Named, fit: Fit, words: list[str]) -> _Reading:
        unknown = [word for word in words if word.lower() not in _VIEWS and word.strip("0")]
        forms = self._forms.get(self._numbers[species.id], [])
        # Games number their forms in orders of their own, so a number tells the form only where there is one.
        if unknown == ["1"] and len(forms) == 2 and forms[0] is species:
            return _Reading(forms[1], Fit.LOOSE_NAME, _view(words))
        return _Reading(species, Fit.WITH_SUFFIX if unknown else fit, _view(words))


def _view(words: Iterable[str]) -> View:
    return max((_VIEWS.get(word.lower(), View.FRONT) for word in words), default=View.FRONT)


def _view_of_folder(folder: str) -> View:
    words = [word for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", folder) if len(word) > 2]
    view = _view(words)
    return View.FRONT if view is View.NO_PORTRAIT and len(words) > 1 else view
