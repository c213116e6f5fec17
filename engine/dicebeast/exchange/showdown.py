"""Teams as the text that Pokémon Showdown imports and exports."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from dicebeast import limits
from dicebeast.battle.system import System
from dicebeast.content.fields import Named
from dicebeast.content.records import Creature, Move, Species, Trainer
from dicebeast.content.shelves import Content
from dicebeast.exchange.names import Directory, tidy
from dicebeast.exchange.preview import Clash, Entry, ExchangeError, Preview, Problem, Progress, quoted, unwatched
from dicebeast.exchange.teams import team_warnings
from dicebeast.words import some

_HEADER = re.compile(r"===+ ?(?:\[[^\]]*\] ?(?:[^/]*/)?)?(.*?) ?===+")
_MOVE = re.compile(r"[-–—~•*] ?(.*)")
_DETAIL = re.compile(r"([A-Za-z][A-Za-z .]{1,20}?) ?: ?(.*)")
_DETAILS = {
    "ability", "trait", "level", "item", "gender", "evs", "ivs", "dvs", "nature", "shiny", "happiness", "friendship",
    "moves", "pokeball", "ball", "hidden power", "tera type", "dynamax level", "gigantamax",
}  # fmt: skip
_NATURE = re.compile(r"[a-z]+ nature( \(.*\))?", re.I)
_LEVEL = re.compile(r"(?:level|lvl?)[.: ]*(\d+)", re.I)
_ABILITY_AND_ITEM = re.compile(r"\[([^\]]*)\](?: ?@ ?(.*))?")  # as Showdown's newer client writes them
_PACKED = re.compile(r"(?=.*\w)([^|]*\|){11}")
_GENDER = re.compile(r"(.+?) ?\(([MF])\)", re.I)
_GENDERS = {"m": "male", "f": "female"}
_LONGEST_LINE = 5 * limits.NAME_LENGTH


@dataclass
class _Set:
    """One creature, as it is written."""

    line: int
    nickname: str
    species: str
    gender: str
    item: str
    details: list[tuple[int, str, str]] = field(default_factory=list)
    moves: list[tuple[int, str]] = field(default_factory=list)


def looks_like_a_paste(text: str) -> bool:
    marks = re.compile(r"^ *(===|[-–~•] ?[^\W\d]|(Ability|Level|EVs|IVs):)| @ ", re.M)
    return bool(marks.search("\n".join(text[:20_000].splitlines())))


def preview_paste(
    system: System, content: Content, text: str, name: str, clash: Clash = "keep both", progress: Progress = unwatched
) -> Preview:
    """A team with no header becomes a trainer called `name`."""
    return _PasteImport(system, content).run(text, name, clash, progress)


def corrected(text: str, problem: Problem, name: str) -> str:
    """The paste with one of a problem's suggestions in place of what was typed."""
    lines = text.splitlines()
    line = tidy(lines[problem.line - 1])
    typed = f"({problem.typed})"
    lines[problem.line - 1] = line.replace(*((typed, f"({name})") if typed in line else (problem.typed, name)), 1)
    return "\n".join(lines)


def write_paste(system: System, content: Content, trainers: Iterable[Trainer]) -> str:
    """Each trainer's party, under a header."""
    blocks = []
    for trainer in trainers:
        blocks.append(f"=== {trainer.name} ===")
        blocks += [_set_text(system, content, content.get(Creature, creature)) for creature in trainer.party]
    return "\n\n".join(blocks) + "\n"


def _set_text(system: System, content: Content, creature: Creature) -> str:
    species = content.get(Species, creature.species).name
    spelled = re.sub(" ?♂", "-M", re.sub(" ?♀", "-F", species))
    head = spelled if creature.name == species else f"{creature.name} ({spelled})"
    head += {"male": " (M)", "female": " (F)", "none": ""}[creature.gender]
    item, ability = getattr(creature, "held_item", ""), getattr(creature, "ability", "")
    level = system.video_level(creature)
    lines = [f"{head} @ {item}" if item else head, ability and f"Ability: {ability}", level and f"Level: {level}"]
    return "\n".join(
        [*(str(line) for line in lines if line), *(f"- {content.get(Move, m).name}" for m in creature.moves)]
    )


class _PasteImport:
    def __init__(self, system: System, content: Content) -> None:
        self.system, self.content = system, content
        self.directory = Directory(content)
        self.species = self.directory.names("species")
        self.preview = Preview("Import team", unit="Line")
        self.ignored: dict[str, dict[str, None]] = {}  # what has no meaning here, and whose it was

    def run(self, text: str, name: str, clash: Clash, progress: Progress) -> Preview:
        preview = self.preview
        lines = text.splitlines()
        if len(lines) > limits.TABLE_ROWS:
            raise ExchangeError(f"That paste has more than the limit of {limits.TABLE_ROWS:,} lines.")
        for line, team, sets in self._teams(lines, name):
            party = []
            for written in sets:
                progress(written.line, len(lines))
                if creature := self._creature(written):
                    party.append(Entry(written.line, creature, "new"))
            if party:
                self._add_team(line, tidy(team)[: limits.NAME_LENGTH] or "New trainer", party, clash)
        if not preview.entries and not preview.problems:
            preview.problems.append(Problem(0, "There is no team in this text."))
        preview.problems.sort()
        preview.ignored += [f"{what} ({some(list(whose), 3)})" for what, whose in self.ignored.items()]
        preview.warnings += team_warnings(self.system, self.content, preview.ready)
        return preview

    def _teams(self, lines: list[str], name: str) -> list[tuple[int, str, list[_Set]]]:
        teams: list[tuple[int, str, list[_Set]]] = [(0, name, [])]
        gap = True
        for number, raw in enumerate(lines, 1):
            line, sets = tidy(raw), teams[-1][2]
            if _PACKED.match(line):
                raise ExchangeError("That team is packed into one line. Copy it from Showdown's Import/Export box.")
            if len(line) > _LONGEST_LINE:
                self.preview.problems.append(Problem(number, f"{quoted(line)} is too long to be part of a team."))
            elif not line.strip("-=_ ") or line.startswith("```"):
                gap = True
                continue
            elif header := _HEADER.fullmatch(line):
                teams.append((number, header[1] or name, []))
            else:
                self._read_line(number, line, sets, gap)
            gap = False
        return teams

    def _read_line(self, number: int, line: str, sets: list[_Set], gap: bool) -> None:
        if sets and (level := _LEVEL.fullmatch(line)):
            line = f"Level: {level[1]}"
        elif sets and not gap and (both := _ABILITY_AND_ITEM.fullmatch(line)):
            given = zip(("Ability", "Item"), both.groups(), strict=True)
            sets[-1].details += [(number, label, value) for label, value in given if value]
            return
        move, detail, nature = _MOVE.fullmatch(line), _DETAIL.fullmatch(line), _NATURE.fullmatch(line)
        if detail and gap and detail[1].lower() not in _DETAILS:
            detail = None
        # A name can look like any other line: Type: Null, or a nickname that starts with a dash.
        head = self._head(number, line) if gap or not move else None
        known = head and self.species.find(head.species) and not (move and sets and not head.nickname)
        if head and (known or not (move or detail or nature)):
            sets.append(head)
        elif not sets:
            self.preview.problems.append(Problem(number, f"{quoted(line)} comes before the name of any creature."))
        elif move:
            sets[-1].moves.append((number, move[1]))
        elif detail and detail[1].lower() == "moves":
            sets[-1].moves += [(number, name.strip()) for name in re.split("[,/;]", detail[2]) if name.strip()]
        else:
            sets[-1].details.append((number, detail[1], detail[2]) if detail else (number, "Nature", line))

    def _head(self, number: int, line: str) -> _Set:
        """Reads `Nickname (Species) (M) @ Item`. Names may hold brackets and @ too, so each reading is tried."""
        before, at, after = line.rpartition(" @")
        readings = []
        for rest, item in [(before, after.strip()), (line, "")] if at else [(line, "")]:
            gender = ""
            if match := _GENDER.fullmatch(rest):
                rest, gender = match[1], match[2].lower()
            brackets = [place for place, c in enumerate(rest) if c == "(" and rest.endswith(")")][-3:]
            splits = [(rest[:place].strip(), rest[place + 1 : -1].strip()) for place in reversed(brackets)]
            if self.species.find(rest) and not any(self.species.find(species) for _, species in splits):
                splits = []
            readings += [_Set(number, nickname, species, gender, item) for nickname, species in [*splits, ("", rest)]]
        return next((reading for reading in readings if self.species.find(reading.species)), readings[0])

    def _creature(self, written: _Set) -> Creature | None:
        species = self._species(written)
        whose = written.nickname or (species.name if species else written.species)
        moves = [move.id for line, text in written.moves if (move := self._move(line, text, whose))]
        fields: dict[str, Any] = {"name": whose, "gender": _GENDERS.get(written.gender, "none")}
        strength = None
        notes = {"ability": "ability", "trait": "ability", "item": "held_item"}
        for line, label, value in [(written.line, "Item", written.item), *written.details]:
            key = label.lower()
            if key == "level" and not (value.isdecimal() and 1 <= int(value) <= 100):
                self.preview.problems.append(Problem(line, f"The level is {quoted(value)}; levels go from 1 to 100."))
            elif key == "level" and (found := self.system.strength_from_video(int(value))) is not None:
                strength = found
            elif key == "gender":
                fields["gender"] = _GENDERS.get(value[:1].lower(), "none")
            elif notes.get(key) in self.system.models["creature"].model_fields:
                fields[notes[key]] = value[: limits.NAME_LENGTH]
            elif value:
                self._ignore(label, whose)
        if species and len(whose) > limits.NAME_LENGTH:
            cause = f"The nickname {quoted(whose)} is longer than {limits.NAME_LENGTH} characters."
            self.preview.problems.append(Problem(written.line, cause))
        elif isinstance(species, Species):
            fields |= {"moves": tuple(dict.fromkeys(moves))} if moves else {}
            return self.system.make_creature(self.content, species, strength).changed(**fields)
        return None

    def _species(self, written: _Set) -> Named | None:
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
        moves = self.directory.names("move")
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
        like = self.directory.names(kind).like(name) if len(self.preview.problems) < 200 else ()
        self.preview.problems.append(Problem(line, f"This campaign has no {kind} called {quoted(name)}.", name, like))

    def _add_team(self, line: int, name: str, party: list[Entry], clash: Clash) -> None:
        trainers = self.directory.names("trainer")
        old = trainers.find(name)
        ids = tuple(entry.record.id for entry in party)
        if old and old.id not in self.content.shelf("trainer"):
            clash = "keep both"  # two teams of one name in the same paste
        if isinstance(old, Trainer) and clash == "skip":
            self.preview.entries += [Entry(line, old, "skip"), *(entry._replace(fate="skip") for entry in party)]
            return
        if isinstance(old, Trainer) and clash == "replace" and all(e.record.id != old.id for e in self.preview.entries):
            entry = Entry(line, old.changed(party=ids, box=old.box + old.party), clash)
        else:
            trainer = self.system.models["trainer"].model_validate(
                {"name": trainers.unused(name) if old else name, "party": ids}
            )
            assert isinstance(trainer, Trainer)
            trainers.add(trainer)
            entry = Entry(line, trainer, "keep both" if old else "new")
        self.preview.entries += [entry, *party]
