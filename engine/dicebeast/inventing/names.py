"""Makes names that can be said aloud, that no known species has, and that are not rude."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count, product
from random import Random

from dicebeast.content.library import FOLDER
from dicebeast.inventing.vocabulary import ANY_THEME, THEMES, Animal, Theme
from dicebeast.words import folded

# Written in ROT13, so that nobody has to read them. Two harmless words may spell one where they meet.
_RUDE_WORDS = """
    anmv artt avt betl cbb cbea chff cnxv cravf crqb crr cvff cvzc dhvz encr fcnm fcvp fcvx frk frzra fung fuvg fyhg
    fzhg genzc gheq gjng gneq greq gvg jbc jnax juber nahf nany nefr nff obbo ohgg ohz ovgpu pbba pbpx penc phag phz
    puvax pyvg qlxr qnza qvpx qvyqb rebgvp shpx sneg snt tbbx ubzb wnc wvm xvxr zrgu
"""
_RUDE = re.compile("|".join(codecs.decode(_RUDE_WORDS, "rot13").split()))
_HARD_TO_SAY = re.compile(r"[^aeiouy]{4}|[aeiou]{3}|(.)\1\1|aa|ii|uu|yy|xs|xk|cs|ck[ck]|[sz]z|zs")
_LONGEST = 12
_TOO_ALIKE = 85  # percent, by which "Houndom" is "Houndoom"


def theme_of(type_name: str) -> Theme:
    """The words from which a type's names are built. A homebrew type lends its own name, if that is short and plain."""
    key = type_name.casefold()
    if key in THEMES:
        return THEMES[key]
    plain = re.fullmatch("[a-z]{3,7}", key)
    return ANY_THEME._replace(roots=f"{key} {key} {key} {ANY_THEME.roots}") if plain else ANY_THEME


def is_rude(name: str) -> bool:
    """Whether a name contains a rude word. Innocent ones such as "grass" count too: there are plenty of other names."""
    return bool(_RUDE.search(folded(name)))


@cache
def _library_names() -> frozenset[str]:
    """The species of every library, since a campaign may add any of them later."""
    files = (*FOLDER.glob("*/videogame.json"), *FOLDER.glob("*/starter.json"))
    libraries = (json.loads(file.read_bytes()) for file in files)
    return frozenset(folded(each["name"]) for library in libraries for each in library.get("species", ()))


class Namer:
    """Gives out names, none of them twice. `taken` are those of the campaign's species and moves."""

    def __init__(self, rng: Random, taken: Iterable[str]) -> None:
        self._rng = rng
        self._taken = {*map(folded, taken), *_library_names()}

    def line(self, roots: list[str], animal: Animal, stages: int) -> list[str]:
        """One word for each stage, from small and sweet to grand."""
        young, grown = animal.young.split(), animal.grown.split()
        ends = {1: [young + grown], 2: [young, grown], 3: [young, young + grown, grown]}[stages]
        names: list[str] = []
        for words in ends:
            # No part is used twice in a line, while there are others.
            fresh = [word for word in words if not any(word[:3] in name.lower() for name in names)]
            unused = [root for root in roots if not any(name.lower().startswith(root[:3]) for name in names)]
            names.append(self._first_free(self._blends(unused or roots, fresh or words, roots, young + grown)))
        return names

    def two_words(self, starts: list[str], ends: list[str]) -> str:
        """Such as "Cinder Hound", or if every pair is taken, "Cinder Hound 2"."""
        return self._first_free(self._pairs(starts, ends))

    def _pairs(self, starts: list[str], ends: list[str]) -> Iterator[str]:
        pairs = [f"{start} {end}" for start, end in self._shuffled(starts, ends) if start != end]
        yield from pairs
        yield from (f"{pair} {number}" for number in count(2) for pair in pairs)

    def _shuffled(self, starts: list[str], ends: list[str]) -> list[tuple[str, str]]:
        pairs = list(product(starts, ends))
        return self._rng.sample(pairs, len(pairs))

    def _blends(self, roots: list[str], ends: list[str], all_roots: list[str], all_ends: list[str]) -> Iterator[str]:
        for starts, words in ((roots, ends), (all_roots + ANY_THEME.roots.split(), all_ends)):
            for root, end in self._shuffled(starts, words):
                name = _joined(root, end)
                if 5 <= len(name) <= _LONGEST and not _HARD_TO_SAY.search(name) and not self._is_like_another(name):
                    yield name
        yield from self._pairs(all_roots + ANY_THEME.roots.split(), ends)

    def _is_like_another(self, name: str) -> bool:
        from rapidfuzz import fuzz, process  # slow to import

        return process.extractOne(name, self._taken, scorer=fuzz.ratio, score_cutoff=_TOO_ALIKE) is not None

    def _first_free(self, names: Iterable[str]) -> str:
        name = next(name for name in names if folded(name) not in self._taken and not is_rude(name))
        self._taken.add(folded(name))
        return name.title()


def _joined(start: str, end: str) -> str:
    """Two parts as one word. Letters that they share are said once, and a vowel gives way to a vowel."""
    for shared in (2, 1):
        if start[-shared:] == end[:shared]:
            return start + end[shared:]
    return (start[:-1] if start[-1] in "aeiou" and end[0] in "aeiou" else start) + end
