"""Turns the teams of a Showdown paste into trainers and creatures."""

import re
from collections.abc import Iterator
from typing import Any

from dicebeast import limits
from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.content.references import naming_fields
from dicebeast.content.shapes import title
from dicebeast.exchange.names import NameIndex, tidy
from dicebeast.exchange.preview import Clash, ExchangeError, Preview, PreviewEntry, Problem, Progress, no_progress
from dicebeast.exchange.showdown import PasteReader, WrittenSet
from dicebeast.exchange.teams import team_warnings
from dicebeast.exchange.training import nature_after_evs, read_evs, read_nature
from dicebeast.words import folded, listed, quoted, some

_GENDERS = {"m": "male", "f": "female"}
_FIELDS = {"ability": "ability", "trait": "ability", "item": "held_item"}  # kept where a creature's sheet has them
_OPTIONS = {"ability": "abilities", "item": "held_items"}  # that make each kind act
_NOTHING = {"none", "nothing", "noability", "noitem"}
_FIRST_CHOICE = re.compile(r"[/(,]| or ")
_MOST_WITH_SUGGESTIONS = 200


def preview_paste(
    system: System,
    content: Content,
    text: str,
    name: str,
    clash: Clash = "keep both",
    progress: Progress = no_progress,
    strength: int | None = None,
) -> Preview:
    """What importing a paste would do. A team with no header becomes a trainer called `name`.

    A `strength` is every creature's, whatever levels the paste gives.
    """
    return _PasteImport(system, content, strength).run(text, name, clash, progress)


class _PasteImport:
    """The state of one paste's import, while its Preview is built."""

    def __init__(self, system: System, content: Content, strength: int | None) -> None:
        self.system, self.content, self.strength = system, content, strength
        self.name_index = NameIndex(content)
        self.species = self.name_index.names("species")
        self.preview = Preview("Import team", unit="Line")
        self.ignored: dict[str, dict[str, None]] = {}  # what has no meaning here, and whose it was
        self.notes: dict[tuple[str, str], list[str]] = {}  # who has each unknown ability or item, by kind and name
        self.carried: set[str] = set()  # the kinds of those that are known

    def run(self, text: str, name: str, clash: Clash, progress: Progress) -> Preview:
        preview = self.preview
        lines = text.splitlines()
        if len(lines) > limits.TABLE_ROWS:
            raise ExchangeError(f"That paste has more than the limit of {limits.TABLE_ROWS:,} lines.")
        reader = PasteReader(self.species)
        for team in reader.teams(lines):
            party = []
            for written in team.sets:
                progress(written.line, len(lines))
                if creature := self._creature(written):
                    party.append(PreviewEntry(written.line, creature, "new"))
            if party:
                self._add_team(team.line, tidy(team.name or name)[: limits.NAME_LENGTH] or "New trainer", party, clash)
        preview.problems += reader.problems
        if not preview.entries and not preview.problems:
            preview.problems.append(Problem(0, "There is no team in this text."))
        preview.problems.sort()
        preview.ignored += [f"{what} ({some(whose, 3)})" for what, whose in self.ignored.items()]
        preview.warnings += self._warnings_about_carried()
        preview.warnings += team_warnings(self.system, self.content, preview.ready)
        return preview

    def _creature(self, written: WrittenSet) -> Creature | None:
        species = self._species(written)
        whose = written.nickname or (species.name if species else written.species)
        moves = [move.id for line, text in written.moves if (move := self._move(line, text, whose))]
        fields: dict[str, Any] = {"name": whose, "gender": _GENDERS.get(written.gender, "none")}
        strength, evs = self.strength, dict[str, int]()
        has_nature = "nature" in self.system.models["creature"].model_fields
        for line, label, value in [(written.line, "Item", written.item), *written.details]:
            key = label.lower()
            if key == "level" and self.strength is not None:
                continue
            if key == "evs":
                evs = self._evs(value, whose)
                if has_nature and (nature := nature_after_evs(value)):
                    fields["nature"] = nature[: limits.NAME_LENGTH]
            elif key == "nature" and has_nature:
                fields["nature"] = read_nature(value)[: limits.NAME_LENGTH]
            elif key == "level" and not (value.isdecimal() and 1 <= int(value) <= 100):
                self.preview.problems.append(Problem(line, f"The level is {quoted(value)}; levels go from 1 to 100."))
            elif key == "level" and (found := self.system.strength_from_video(int(value), self.content)) is not None:
                strength = found
            elif key == "gender":
                fields["gender"] = _GENDERS.get(value[:1].lower(), "none")
            elif _FIELDS.get(key) in self.system.models["creature"].model_fields:
                fields[_FIELDS[key]] = self._carried(_FIELDS[key], value, whose)
            elif value:
                self._ignore(label, whose)
        if not isinstance(species, Species):
            return None
        if len(whose) > limits.NAME_LENGTH:
            cause = f"The nickname {quoted(whose)} is longer than {limits.NAME_LENGTH} characters."
            self.preview.problems.append(Problem(written.line, cause))
            return None
        if moves:
            fields["moves"] = tuple(dict.fromkeys(moves))
        creature = self.system.make_creature(self.content, species, strength).changed(**fields)
        trained = self.system.builder.trained(self.content, creature, evs)
        if evs and not trained:
            self._ignore("EVs", whose)
        return trained or creature

    def _evs(self, text: str, whose: str) -> dict[str, int]:
        if (evs := read_evs(text)) is None:
            self.preview.warnings.append(f"{whose}: The EVs {quoted(text)} are left out. Write them as 252 Atk / 4 HP.")
        return evs or {}

    def _carried(self, field: str, text: str, whose: str) -> str:
        """An ability or a held item, as the campaign spells it. One that it lacks stays as a note."""
        kind = dict(naming_fields(self.system.models["creature"])).get(field)
        if not kind or not text:
            return text[: limits.NAME_LENGTH]
        names = self.name_index.names(kind)
        # "Leftovers / Black Sludge" offers a choice.
        if record := names.find(text) or names.find(_FIRST_CHOICE.split(text)[0].strip()):
            self.carried.add(kind)
            return record.name
        if folded(text) in _NOTHING:
            return ""
        self.notes.setdefault((kind, text), []).append(whose)
        return text[: limits.NAME_LENGTH]

    def _warnings_about_carried(self) -> Iterator[str]:
        for place, ((kind, text), whose) in enumerate(self.notes.items()):
            like = self.name_index.names(kind).like(text) if place < _MOST_WITH_SUGGESTIONS else ()
            guess = f" Did you mean {listed(like, 'or')}?" if like else ""
            yield f"{some(whose, 3)}: This campaign has no {kind} called {quoted(text)}, so it is only a note.{guess}"
        options = self.content.one(self.system.models["options"])
        needed = (option for kind, option in _OPTIONS.items() if kind in self.carried)
        if off := [title(type(options), option) for option in needed if not getattr(options, option, True)]:
            yield f"{listed(off).capitalize()} will not act until you turn them on in the house rules."

    def _species(self, written: WrittenSet) -> Named | None:
        name = written.species
        gendered = self.species.find(f"{name}-F") if written.gender == "f" else None
        if species := gendered or self.species.find(name):
            return species
        base = name
        while "-" in base:
            base = base.rpartition("-")[0]
            if species := self.species.find(base):
                self.preview.warnings.append(f"This campaign has no {quoted(name)}, so it comes in as {species.name}.")
                return species
        self._unknown(written.line, "species", name)
        return None

    def _move(self, line: int, text: str, whose: str) -> Named | None:
        if "move" not in self.system.models:
            self._ignore("Moves", whose)
            return None
        moves = self.name_index.names("move")
        if move := moves.find(text):
            return move
        # "Hidden Power [Fire]", "Hidden Power Fire" and "Surf / Scald".
        name = re.split(r" ?[\[(/]|(?<=hidden power) ", text, flags=re.I)[0]
        if move := moves.find(name):
            self._ignore(f"{quoted(text[len(name) :])} after {move.name}", whose)
            return move
        self._unknown(line, "move", name or text)
        return None

    def _ignore(self, what: str, whose: str) -> None:
        self.ignored.setdefault(what, {})[whose] = None

    def _unknown(self, line: int, kind: str, name: str) -> None:
        # Each suggestion searches every name, which is wasted on a file that is no team at all.
        like = self.name_index.names(kind).like(name) if len(self.preview.problems) < _MOST_WITH_SUGGESTIONS else ()
        self.preview.problems.append(Problem(line, f"This campaign has no {kind} called {quoted(name)}.", name, like))

    def _add_team(self, line: int, name: str, party: list[PreviewEntry], clash: Clash) -> None:
        trainers = self.name_index.names("trainer")
        old = trainers.find(name)
        ids = tuple(entry.record.id for entry in party)
        if old and old.id not in self.content.of_kind("trainer"):
            clash = "keep both"  # two teams of one name in the same paste
        if isinstance(old, Trainer) and clash == "skip":
            self.preview.entries += [
                PreviewEntry(line, old, "skip"),
                *(entry._replace(status="skip") for entry in party),
            ]
            return
        if isinstance(old, Trainer) and clash == "replace" and all(e.record.id != old.id for e in self.preview.entries):
            entry = PreviewEntry(line, old.changed(party=ids, box=old.box + old.party), clash)
        else:
            trainer = self.system.models["trainer"].model_validate(
                {"name": trainers.unused(name) if old else name, "party": ids}
            )
            assert isinstance(trainer, Trainer)
            trainers.add(trainer)
            entry = PreviewEntry(line, trainer, "keep both" if old else "new")
        self.preview.entries += [entry, *party]
