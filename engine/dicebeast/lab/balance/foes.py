"""The away side of an encounter as a list of foes, and the encounter that another such list makes."""

from typing import NamedTuple

from dicebeast.battle.build_setup import build_setup, creatures_of
from dicebeast.battle.setup import Setup
from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Recruit, Team
from dicebeast.content.fields import Named
from dicebeast.content.records import Creature


class Foe(NamedTuple):
    """One creature of the away side."""

    team: int
    member: Creature | Recruit
    strength: int | None  # None where only evolving makes it stronger
    fighter: int | None = None  # its number in the fight as it stands; None for one that is added


class Foes(NamedTuple):
    """The away side, as it stands or changed."""

    each: tuple[Foe, ...]
    active: int | None = None  # as in a Lineup

    def in_order(self) -> list[Foe]:
        """The foes as a battle numbers them: by team, with recruits last."""
        return sorted(self.each, key=lambda foe: (foe.team, isinstance(foe.member, Recruit)))

    def replacing(self, place: int, foe: Foe) -> "Foes":
        return self._replace(each=(*self.each[:place], foe, *self.each[place + 1 :]))


class Fight(NamedTuple):
    """An encounter, and the new or changed sheets that must be saved with it."""

    encounter: Encounter
    sheets: tuple[Named, ...] = ()

    def setup(self, system: System, content: Content) -> Setup:
        return build_setup(system, content.with_records(self.sheets), self.encounter)


def foes_of(system: System, content: Content, encounter: Encounter) -> Foes:
    setup = build_setup(system, content, encounter)
    roster = system.rules(setup).roster
    members: list[tuple[int, Creature | Recruit]] = []
    for number, team in enumerate(encounter.away.teams):
        members += [(number, creature) for creature in creatures_of(system, content, team.changed(recruits=()))]
        members += [(number, recruit) for recruit in team.recruits]
    foes = []
    for fighter, (number, member) in enumerate(members, len(setup.entrants) - len(members)):
        strength = roster.strength(fighter)
        if isinstance(member, Recruit):
            if strength is None:  # its strength may have evolved it
                member = Recruit(species=setup.species(fighter).id)
            elif member.strength is not None:
                strength = member.strength
        foes.append(Foe(number, member, strength, fighter))
    return Foes(tuple(foes), encounter.away.active)


def fight_with(content: Content, encounter: Encounter, standing: Foes, foes: Foes) -> Fight:
    """The encounter with `foes` in place of those `standing`. A team that is left with nobody is dropped."""
    teams = []
    for number, team in enumerate(encounter.away.teams):
        before, after = ([foe.member for foe in side.each if foe.team == number] for side in (standing, foes))
        if after == before:
            teams.append(team)
        elif after:
            teams.append(_made_up_of(team, before, after))
    named = (foe.member for foe in foes.each if isinstance(foe.member, Creature))
    sheets = tuple(sheet for sheet in named if sheet != content.find(Creature, sheet.id))
    return Fight(encounter.changed(away=encounter.away.changed(teams=teams, active=foes.active)), sheets)


def _made_up_of(team: Team, before: list[Creature | Recruit], after: list[Creature | Recruit]) -> Team:
    team = team.changed(recruits=[member for member in after if isinstance(member, Recruit)])
    had, kept = ([member.id for member in side if isinstance(member, Creature)] for side in (before, after))
    return team if kept == had else team.changed(whole_party=False, creatures=kept)
