"""Teams as the text that Pokémon Showdown imports and exports."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from dicebeast import limits
from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Move, Species, Trainer
from dicebeast.exchange.names import Names, tidy
from dicebeast.exchange.packed import is_packed, unpacked
from dicebeast.exchange.preview import Problem
from dicebeast.words import quoted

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
_GENDER = re.compile(r"(.+?) ?\(([MF])\)", re.I)
_SIGN_OF_A_PASTE = re.compile(r"^ *(===|[-–~•] ?[^\W\d]|(Ability|Level|EVs|IVs):)| @ ", re.M)
_LONGEST_LINE = 5 * limits.NAME_LENGTH


@dataclass
class WrittenSet:
    """One creature, as it is written."""

    line: int
    nickname: str
    species: str
    gender: str
    item: str
    details: list[tuple[int, str, str]] = field(default_factory=list)  # each a line, a label and a value
    moves: list[tuple[int, str]] = field(default_factory=list)  # each a line and a name


@dataclass
class WrittenTeam:
    """One team of a paste, as it is written."""

    line: int
    name: str  # empty without a header
    sets: list[WrittenSet] = field(default_factory=list)


def looks_like_a_paste(text: str) -> bool:
    return bool(_SIGN_OF_A_PASTE.search("\n".join(text[:20_000].splitlines())))


def could_be_a_team(text: str) -> bool:
    """Whether most lines are a name, a move or a detail, and so not prose, code or a web page."""
    lines = [line for line in map(tidy, text[:20_000].splitlines()) if line.strip("-=_` ")]
    fitting = (_HEADER.fullmatch(line) or is_packed(line) or _is_brief(line) for line in lines)
    return 3 * sum(map(bool, fitting)) >= 2 * len(lines)


def _is_brief(line: str) -> bool:
    if (detail := _DETAIL.fullmatch(line)) and detail[1].lower() in _DETAILS:
        return True
    return not re.search(r"[=<>{};]|^#", line) and len(line.split()) <= (12 if "@" in line or "(" in line else 5)


def corrected(text: str, problem: Problem, name: str) -> str:
    """The paste with one of a problem's suggestions in place of what was typed."""
    lines = text.splitlines()
    line = tidy(lines[problem.line - 1])
    typed = problem.typed
    if f"({typed})" in line:  # the nickname before it may hold the same letters
        typed, name = f"({typed})", f"({name})"
    lines[problem.line - 1] = line.replace(typed, name, 1)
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
    item, ability, nature = (getattr(creature, field, "") for field in ("held_item", "ability", "nature"))
    level = system.video_level(creature, content)
    lines = [f"{head} @ {item}" if item else head]
    lines += [f"{label}: {value}" for label, value in (("Ability", ability), ("Level", level)) if value]
    lines += [f"{nature} Nature" if _NATURE.fullmatch(f"{nature} Nature") else f"Nature: {nature}"] * bool(nature)
    lines += [f"- {content.get(Move, move).name}" for move in creature.moves]
    return "\n".join(lines)


class PasteReader:
    """Sorts a paste's lines into teams. It needs the species, because a name can look like any other line."""

    def __init__(self, species: Names) -> None:
        self._species = species
        self.problems: list[Problem] = []

    def teams(self, lines: list[str]) -> list[WrittenTeam]:
        teams = [WrittenTeam(0, "")]
        gap = True
        for number, raw in enumerate(lines, 1):
            line, sets = tidy(raw), teams[-1].sets
            if is_packed(line):
                teams.append(self._packed_team(number, line))
                gap = True
                continue
            if len(line) > _LONGEST_LINE:
                self.problems.append(Problem(number, f"{quoted(line)} is too long to be part of a team."))
            elif not line.strip("-=_ ") or line.startswith("```"):
                gap = True
                continue
            elif header := _HEADER.fullmatch(line):
                teams.append(WrittenTeam(number, header[1]))
            else:
                self._read_line(number, line, sets, gap)
            gap = False
        return teams

    def _packed_team(self, number: int, line: str) -> WrittenTeam:
        name, sets = unpacked(line)
        team = WrittenTeam(number if name else 0, name)
        for place, packed in enumerate(sets, 1):
            if packed is None:
                self.problems.append(Problem(number, f"Creature {place} of this packed team is cut short or muddled."))
                continue
            team.sets.append(WrittenSet(number, packed.nickname, packed.species, packed.gender, packed.item))
            for detail in packed.lines:
                self._read_line(number, detail[:_LONGEST_LINE], team.sets, gap=False)
        return team

    def _read_line(self, number: int, line: str, sets: list[WrittenSet], gap: bool) -> None:
        if sets and (level := _LEVEL.fullmatch(line)):
            line = f"Level: {level[1]}"
        elif sets and not gap and (both := _ABILITY_AND_ITEM.fullmatch(line)):
            given = zip(("Ability", "Item"), both.groups(), strict=True)
            sets[-1].details += [(number, label, value) for label, value in given if value]
            return
        move, detail, nature = _MOVE.fullmatch(line), _DETAIL.fullmatch(line), _NATURE.fullmatch(line)
        if detail and gap and detail[1].lower() not in _DETAILS:
            detail = None
        # "Type: Null" is no detail, and a nickname that starts with a dash is no move.
        head = self._head(number, line) if gap or not move else None
        known = head and self._species.find(head.species) and not (move and sets and not head.nickname)
        if head and (known or not (move or detail or nature)):
            sets.append(head)
        elif not sets:
            self.problems.append(Problem(number, f"{quoted(line)} comes before the name of any creature."))
        elif move:
            sets[-1].moves.append((number, move[1]))
        elif detail and detail[1].lower() == "moves":
            sets[-1].moves += [(number, name.strip()) for name in re.split("[,/;]", detail[2]) if name.strip()]
        else:
            sets[-1].details.append((number, detail[1], detail[2]) if detail else (number, "Nature", line))

    def _head(self, number: int, line: str) -> WrittenSet:
        """Reads `Nickname (Species) (M) @ Item`. Names may hold brackets and @ too, so each reading is tried."""
        before, at, after = line.rpartition(" @")
        readings = []
        for rest, item in [(before, after.strip()), (line, "")] if at else [(line, "")]:
            gender = ""
            if match := _GENDER.fullmatch(rest):
                rest, gender = match[1], match[2].lower()
            brackets = [place for place, c in enumerate(rest) if c == "(" and rest.endswith(")")][-3:]
            splits = [(rest[:place].strip(), rest[place + 1 : -1].strip()) for place in reversed(brackets)]
            if self._species.find(rest) and not any(self._species.find(species) for _, species in splits):
                splits = []
            for nickname, species in [*splits, ("", rest)]:
                readings.append(WrittenSet(number, nickname, species, gender, item))
        return next((reading for reading in readings if self._species.find(reading.species)), readings[0])
