"""An encounter with its foes made stronger or weaker, one foe and one step at a time."""

from typing import NamedTuple

from dicebeast.battle.build_setup import build_setup, creatures_of
from dicebeast.battle.system import Strength, System
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Recruit, Team
from dicebeast.content.records import Creature


class _Foe(NamedTuple):
    fighter: int
    name: str
    team: int
    source: Creature | Recruit
    strength: int
    scalable: bool  # its own sheet can be made stronger, and nobody else in the fight uses that sheet


class Change(NamedTuple):
    """A foe's strength before and after, which may be the same. It is named and numbered as it was before."""

    fighter: int
    name: str
    before: int
    after: int


class ScaledEncounter(NamedTuple):
    encounter: Encounter  # with the same id, ready to be put in the campaign along with `sheets`
    sheets: tuple[Creature, ...]  # named foes at their new strength
    foes: tuple[Change, ...]
    replaced: tuple[str, ...]  # named foes that give way to recruits of their species; their own sheets are untouched


class FoeScaler:
    """Scales an encounter by notches. 0 is as it stands; each one up makes one more foe stronger, the last first."""

    def __init__(self, system: System, scale: Strength, content: Content, encounter: Encounter) -> None:
        self._scale, self._encounter = scale, encounter
        setup = build_setup(system, content, encounter)
        self._roster = system.rules(setup).roster
        sheets = [entrant.creature for entrant in setup.entrants]
        sources: list[tuple[int, Creature | Recruit]] = []
        for number, team in enumerate(encounter.away.teams):
            sources += [(number, creature) for creature in creatures_of(system, content, team.changed(recruits=()))]
            sources += [(number, recruit) for recruit in team.recruits]
        self._foes = []
        for fighter, (number, source) in enumerate(sources, len(sheets) - len(sources)):
            strength = self._roster.strength(fighter)
            scalable = strength is not None and sheets.count(sheets[fighter]) == 1
            if isinstance(source, Recruit) and source.strength is not None:
                strength = source.strength
            strength = scale.default if strength is None else strength
            self._foes.append(_Foe(fighter, setup.entrants[fighter].name, number, source, strength, scalable))
        self.lowest = len(self._foes) * min(0, *(scale.low - foe.strength for foe in self._foes))
        self.highest = len(self._foes) * max(0, *(scale.high - foe.strength for foe in self._foes))

    def scaled(self, notches: int) -> ScaledEncounter:
        teams, sheets, foes, replaced = list(self._encounter.away.teams), [], [], []
        members: list[list[Creature | Recruit]] = [[] for _ in teams]
        for place, foe in enumerate(self._foes):
            low, high = min(self._scale.low, foe.strength), max(self._scale.high, foe.strength)
            strength = max(low, min(foe.strength + (notches + place) // len(self._foes), high))
            member = foe.source
            if strength != foe.strength:
                if isinstance(member, Recruit):
                    member = member.changed(strength=max(0, strength))
                elif foe.scalable:
                    sheets.append(self._roster.at_strength(foe.fighter, strength))
                else:
                    replaced.append(member.name)
                    member = Recruit(species=member.species, strength=max(0, strength))
            members[foe.team].append(member)
            foes.append(Change(foe.fighter, foe.name, foe.strength, strength))
        away = self._encounter.away.changed(teams=tuple(map(_made_up_of, teams, members)))
        return ScaledEncounter(self._encounter.changed(away=away), tuple(sheets), tuple(foes), tuple(replaced))


def _made_up_of(team: Team, members: list[Creature | Recruit]) -> Team:
    recruits = tuple(member for member in members if isinstance(member, Recruit))
    if len(recruits) == len(team.recruits):
        return team.changed(recruits=recruits)
    kept = tuple(member.id for member in members if isinstance(member, Creature))
    return team.changed(whole_party=False, creatures=kept, recruits=recruits)
