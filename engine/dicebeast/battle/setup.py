"""Everything that a battle starts with. It holds copies, so later edits never rewrite the battle."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dicebeast.content.collection import Content, Models, dump_records, parse_records
from dicebeast.content.records import Creature, Species, Trainer


class Squad(NamedTuple):
    """A team as it took the field."""

    side: int
    trainer: str  # empty for wild creatures


class Entrant(NamedTuple):
    team: int
    creature: str
    name: str  # told apart from its namesakes: "Wolf 2"
    own: bool = False  # it came from the campaign, and was not made for this fight


@dataclass(frozen=True)
class Setup:
    name: str
    content: Content
    teams: tuple[Squad, ...]
    entrants: tuple[Entrant, ...]
    places: tuple[int, int] = (1, 1)
    backdrop: str = "dusk"
    switches: dict[str, bool] = field(default_factory=dict)

    def creature(self, fighter: int) -> Creature:
        return self.content.get(Creature, self.entrants[fighter].creature)

    def species(self, fighter: int) -> Species:
        return self.content.get(Species, self.creature(fighter).species)

    def trainer(self, team: int) -> Trainer | None:
        return self.content.find(Trainer, self.teams[team].trainer)

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "content": dump_records(self.content)}

    @classmethod
    def from_json(cls, data: dict[str, Any], models: Models) -> "Setup":
        return cls(
            data["name"],
            Content(parse_records(data["content"], models)),
            tuple(Squad(*team) for team in data["teams"]),
            tuple(Entrant(*entrant) for entrant in data["entrants"]),
            tuple(data["places"]),
            data["backdrop"],
            data["switches"],
        )
