"""Tests about the move that is being chosen or used. With no move, none of them is so."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from pydantic import ConfigDict, Field

from dicebeast.content.fields import MoveId, TypeName
from dicebeast.effects.move_use import MoveUse
from dicebeast.effects.parts import RuleTest
from dicebeast.effects.scene import Scene
from dicebeast.effects.statuses import Hastened, LastMove
from dicebeast.effects.terms import UNNAMED, Category, Names, Tag
from dicebeast.words import listed

_FLAGGED = {
    **{
        flag: f"is a {flag} move" for flag in ("sound", "punch", "bite", "bullet", "pulse", "slicing", "wind", "powder")
    },
    "contact": "makes contact",
    "dance": "is a dance",
    "explosive": "is an explosion",
    "heal": "heals",
    "keeps its type": "keeps its type",
    "one-hit knockout": "is a one-hit knockout",
    "reckless": "can hurt its user",
    "reflectable": "can be turned back",
    "side effect": "has a side effect",
    "struggle": "is Struggle",
    "two to five strikes": "strikes two to five times",
}


class MoveTest(RuleTest):
    def is_so(self, scene: Scene) -> bool:
        return scene.move is not None and self.is_so_of(scene, scene.move)

    def is_so_of(self, scene: Scene, move: MoveUse) -> bool:
        raise NotImplementedError


class MoveType(MoveTest):
    model_config = ConfigDict(title="The move has a type")
    test: Literal["move type"] = "move type"
    types: tuple[TypeName, ...] = Field(("Normal",), min_length=1, title="Types", description="Any one of these.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the move is {listed(self.types, 'or')} type"

    def is_so_of(self, scene: Scene, move: MoveUse) -> bool:
        return move.type in self.types


class MoveCategory(MoveTest):
    model_config = ConfigDict(title="The move has a category")
    test: Literal["move category"] = "move category"
    category: Category = Field("physical", title="Category", description="What kind of move it must be.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the move is a {self.category} move"

    def is_so_of(self, scene: Scene, move: MoveUse) -> bool:
        return move.category == self.category


class MoveFlag(MoveTest):
    model_config = ConfigDict(title="The move has a flag")
    test: Literal["move flag"] = "move flag"
    flag: Tag = Field("contact", title="Flag", description="Such as contact, sound or punch.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the move {_FLAGGED.get(self.flag) or f'is flagged “{self.flag}”'}"

    def is_so_of(self, scene: Scene, move: MoveUse) -> bool:
        return self.flag in move.flags


class MoveIs(MoveTest):
    model_config = ConfigDict(title="The move is a certain one")
    test: Literal["move"] = "move"
    moves: tuple[MoveId, ...] = Field((), title="Moves", description="Any one of these.")
    before: bool = Field(False, title="The one before", description="It asks about the round's previous move instead.")

    def phrase(self, names: Names = UNNAMED) -> str:
        moves = listed((names("move", move) for move in self.moves), "or") or "nothing"
        return f"the move before it in this round was {moves}" if self.before else f"the move is {moves}"

    def is_so_of(self, scene: Scene, move: MoveUse) -> bool:
        if self.before:
            last = scene.play.state.statuses.get(LastMove)
            return bool(last and last.round == scene.play.state.round and last.move in self.moves)
        return move.id in self.moves


def _factor(scene: Scene, move: MoveUse) -> float:
    return scene.effects.roster.type_factor(move, scene.target) if scene.target else 1


def _is_repeated(scene: Scene, move: MoveUse) -> bool:
    last = scene.user.statuses.get(LastMove) if scene.user else None
    return bool(last and last.move == move.id)


def _target_is_away(scene: Scene, move: MoveUse) -> bool:
    return bool(scene.target and move.ignored & scene.effects.roster.hiding_places(scene.target))


def _has_priority(scene: Scene, move: MoveUse) -> bool:
    hastened = scene.user.statuses.get(Hastened) if scene.user else None
    return move.priority + (hastened.priority if hastened else 0) > 0


MOVE_FACTS: dict[str, Callable[[Scene, MoveUse], bool]] = {
    "deals damage": lambda s, m: m.damaging,
    "deals fixed damage": lambda s, m: m.fixed is not None,
    "is super effective": lambda s, m: _factor(s, m) > 1,
    "is resisted": lambda s, m: 0 < _factor(s, m) < 1,
    "is of a type that the target is immune to": lambda s, m: not _factor(s, m),
    "is of the user's own type": lambda s, m: bool(s.user and m.type in s.effects.roster.types_of(s.user)),
    "is a critical hit": lambda s, m: m.critical,
    "has hit": lambda s, m: m.hits > 0,
    "has missed": lambda s, m: m.missed,
    "has priority": _has_priority,
    "was called by an effect": lambda s, m: m.called,
    "is of the user's only type": lambda s, m: bool(s.user and s.effects.roster.types_of(s.user) == (m.type,)),
    "is aimed at one creature": lambda s, m: m.aim in ("one foe", "an ally", "the user or an ally"),
    "is aimed at several": lambda s, m: m.aim in ("all foes", "everyone else"),
    "is aimed at the foes' side": lambda s, m: m.aim == "the foes' side",
    "is the remembered one": lambda s, m: m.id == s.detail.move,
    "is the user's last one": _is_repeated,
    "is one that the holder knows": lambda s, m: m.id in s.effects.roster.moves_of(s.holder),
    "reaches a target that is out of reach": _target_is_away,
}

if TYPE_CHECKING:
    MoveFactName = str
else:
    MoveFactName = Literal[*MOVE_FACTS]


class MoveFact(MoveTest):
    model_config = ConfigDict(title="The move is in a situation")
    test: Literal["move fact"] = "move fact"
    fact: MoveFactName = Field("deals damage", title="The move", description="What must be true of it.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the move {self.fact}"

    def is_so_of(self, scene: Scene, move: MoveUse) -> bool:
        return MOVE_FACTS[self.fact](scene, move)


class Natural(MoveTest):
    model_config = ConfigDict(title="The die shows a natural number")
    test: Literal["natural"] = "natural"
    least: int = Field(20, ge=1, le=100, title="From", description="The lowest face of the roll to hit that counts.")
    most: int = Field(20, ge=1, le=100, title="To", description="The highest face that counts.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the roll to hit is a natural {self.least}" + (f" to {self.most}" if self.most > self.least else "")

    def is_so_of(self, scene: Scene, move: MoveUse) -> bool:
        return self.least <= move.natural <= max(self.least, self.most)
