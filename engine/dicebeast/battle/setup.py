"""Everything that a battle starts with. It holds copies, so later edits never rewrite the battle."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dicebeast.content.collection import Content, Models, dump_records, parse_records
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.words import listed


class Switch(NamedTuple):
    """A fact about the battlefield that the GM can change."""

    key: str
    label: str
    help: str
    default: bool
    on_at: tuple[str, ...] = ()  # the backdrops that turn it on, unless the encounter says otherwise

    def usual_at(self, backdrop: str) -> bool:
        return self.default or backdrop in self.on_at


class Squad(NamedTuple):
    """A team as it took the field."""

    side: int
    trainer: str  # empty for wild creatures


class Entrant(NamedTuple):
    """A creature as it entered the battle. Its index among the entrants is its fighter's id."""

    team: int
    creature: str
    name: str  # told apart from its namesakes: "Wolf 2"
    own: bool = False  # it came from the campaign, and was not made for this fight


@dataclass(frozen=True)
class Setup:
    """A battle's sheets, teams and battlefield. It only ever grows, for a late arrival or a ruling."""

    name: str
    content: Content
    teams: tuple[Squad, ...]
    entrants: tuple[Entrant, ...]
    places: tuple[int, int] = (1, 1)
    backdrop: str = "dusk"
    switches: dict[str, bool] = field(default_factory=dict)
    field_effects: tuple[str, ...] = ()  # the conditions that are on the field as it begins
    music: str = ""
    surprised: int | None = None  # the side that loses its first turn

    def creature(self, fighter: int) -> Creature:
        return self.content.get(Creature, self.entrants[fighter].creature)

    def species(self, fighter: int) -> Species:
        return self.content.get(Species, self.creature(fighter).species)

    def trainer(self, team: int) -> Trainer | None:
        return self.content.find(Trainer, self.teams[team].trainer)

    def side_name(self, side: int, known: Mapping[int, str] | None = None) -> str:
        """A side's name, from its trainers or else its creatures. For the audience, `known` names the fighters seen."""
        if known is None:
            known = {fighter: entrant.name for fighter, entrant in enumerate(self.entrants)}
        teams = {fighter: self.entrants[fighter].team for fighter in known}
        own = [fighter for fighter, team in teams.items() if self.teams[team].side == side]
        trainers = [trainer.name for fighter in own if (trainer := self.trainer(teams[fighter]))]
        names = list(dict.fromkeys(trainers or [known[fighter] for fighter in own])) or [("Home", "Away")[side]]
        return listed(names) if len(names) <= 2 else f"{names[0]} and company"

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
            tuple(data.get("field_effects", ())),
            data.get("music", ""),
            data.get("surprised"),
        )
