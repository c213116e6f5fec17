"""Each game's own words. The program's sentences are written in the video games' words, and a glossary rewords them."""

import re
from collections.abc import Mapping
from functools import cached_property

from dicebeast.words import capitalised, counted, plural, with_article

# Follows a word that is its own plural, where the plural is meant: "No species[s] yet".
PLURAL_MARK = "[s]"


class Glossary:
    """A game's words for the usual ones, in lower case. A longer phrase wins over the words in it."""

    def __init__(self, words: Mapping[str, str] | None = None) -> None:
        self._words = dict(words or {})

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        usual = "|".join(map(re.escape, sorted(self._words, key=len, reverse=True)))
        return re.compile(rf"(?<![\w{{])(an? )?({usual})(?![\w}}])", re.IGNORECASE)

    def say(self, sentence: str, *values: object) -> str:
        """One of the program's sentences in this game's words. Users' text goes in `values`, for its {} blanks."""
        if self._words:
            sentence = self._pattern.sub(self._reworded, sentence)
        sentence = sentence.replace(PLURAL_MARK, "")
        return sentence.format(*values) if values else sentence

    def plural(self, noun: str) -> str:
        return self.say(noun + PLURAL_MARK if noun.endswith("s") else plural(noun))

    def counted(self, count: int, noun: str) -> str:
        return counted(count, self.say(noun), self.plural(noun))

    def page(self, title: str) -> str:
        """What the sidebar calls a page."""
        return self.say(f"{title} page").removesuffix(" page")

    def _reworded(self, found: re.Match[str]) -> str:
        article, usual = found.groups()
        own = self._words[usual.lower()]
        if usual[0].isupper():
            own = capitalised(own)
        if article:
            own = ("an " if with_article(own.lower()).startswith("an ") else "a ") + own
        return capitalised(own) if found[0][0].isupper() else own


def nouns(**own: str) -> dict[str, str]:
    """Entries for nouns, with their plurals and possessives. Each of a game's own nouns takes an "s"."""
    entries = {}
    for usual, word in own.items():
        entries[usual] = word
        if usual.endswith("s"):
            entries |= {usual + PLURAL_MARK: word + "s", usual + "'": word + "'s"}
        else:
            entries[usual + "s"] = word + "s"
    return entries


USUAL = Glossary()
