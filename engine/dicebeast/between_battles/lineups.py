"""Changes to the sides of an encounter that is being prepared."""

from collections.abc import Iterable, Sequence
from itertools import count

from dicebeast import limits
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Lineup, Player, Recruit, Team
from dicebeast.content.fields import Named
from dicebeast.content.records import Creature, Options, Species, Trainer
from dicebeast.content.references import references, remapped
from dicebeast.content.teams import creatures_of, trainer_of


def members(content: Content, team: Team) -> list[Creature]:
    """The campaign's own creatures that a team brings."""
    trainer = content.find(Trainer, team.trainer)
    party = trainer.party if trainer and team.whole_party else ()
    return creatures_of(content, list(dict.fromkeys(party + team.creatures)))


def size(content: Content, lineup: Lineup) -> int:
    return sum(len(members(content, team)) + len(team.recruits) for team in lineup.teams)


def joined(content: Content, lineup: Lineup, record: Named, player: Player) -> Lineup:
    """The line-up with one more: a trainer with their party, a creature under its trainer, or a wild species."""
    trainer = record if isinstance(record, Trainer) else None
    if isinstance(record, Creature):
        trainer = trainer_of(content, record.id)
    leader, teams = trainer.id if trainer else "", list(lineup.teams)
    at = next((index for index, team in enumerate(teams) if team.trainer == leader), len(teams))
    team = teams[at] if at < len(teams) else Team(trainer=leader, whole_party=False, player=player)
    if isinstance(record, Trainer):
        team = team.changed(whole_party=True)
    elif isinstance(record, Species):
        team = team.changed(recruits=(*team.recruits, Recruit(species=record.id)))
    elif record not in members(content, team):
        team = team.changed(creatures=(*team.creatures, record.id))
    teams[at : at + 1] = [team]
    return with_teams(lineup, teams)


def with_teams(lineup: Lineup, teams: Sequence[Team]) -> Lineup:
    """The line-up with other teams. A team that joins brings a place on the field, and one that leaves takes it."""
    active = lineup.active
    if active and lineup.teams:
        active = max(1, min(active + len(teams) - len(lineup.teams), limits.CREATURES_IN_A_BATTLE))
    return lineup.changed(teams=teams, active=active)


def without_foes(home: Lineup, away: Lineup) -> Lineup:
    """The home side without those whose whole party is on the away side, unless that would leave nobody."""
    foes = {team.trainer for team in away.teams if team.trainer and team.whole_party}
    left = [team for team in home.teams if team.trainer not in foes]
    return with_teams(home, left) if left else home


def led_by(lineup: Lineup, index: int, trainer: str) -> Lineup:
    """Puts a team that has no trainer under one, whose own party stays behind unless it is here already."""
    teams = list(lineup.teams)
    strays = teams[index]
    at = next((n for n, team in enumerate(teams) if team.trainer == trainer), None)
    if at is None:
        teams[index] = strays.changed(trainer=trainer, whole_party=False)
    else:
        team = teams[at]
        teams[at] = team.changed(creatures=team.creatures + strays.creatures, recruits=team.recruits + strays.recruits)
        del teams[index]
    return lineup.changed(teams=teams)


def bringing(content: Content, team: Team, creature: Creature, brought: bool) -> Team:
    """The team with or without one creature. A party keeps its order."""
    trainer = content.find(Trainer, team.trainer)
    party = trainer.party if trainer else ()
    chosen = [each.id for each in members(content, team) if each.id != creature.id] + [creature.id] * brought
    others = [each for each in chosen if each not in party]
    if party and set(party) <= set(chosen):
        return team.changed(whole_party=True, creatures=others)
    return team.changed(whole_party=False, creatures=[each for each in party if each in chosen] + others)


def tidied(content: Content, encounter: Encounter) -> Encounter:
    """The encounter without whatever has left the campaign, and without empty teams."""
    gone = {key: None for key in references(encounter) if key[1] not in content.of_kind(key[0])}
    encounter = remapped(encounter, gone) or encounter
    home, away = (
        lineup.changed(teams=[team for team in lineup.teams if team.trainer or team.creatures or team.recruits])
        for lineup in (encounter.home, encounter.away)
    )
    return encounter.changed(home=home, away=away)


def unused_name(name: str, others: Iterable[Named]) -> str:
    taken = {other.name for other in others}
    names = (name if n == 1 else f"{name[: limits.NAME_LENGTH - 8]} {n}" for n in count(1))
    return next(each for each in names if each not in taken)


def side_name(content: Content, lineup: Lineup) -> str:
    names = []
    for team in lineup.teams:
        if trainer := content.find(Trainer, team.trainer):
            names.append(trainer.name)
        else:
            names += [creature.name for creature in members(content, team)]
            names += [kind.name for recruit in team.recruits if (kind := content.find(Species, recruit.species))]
    if len(names) > 1 and len(set(names)) == 1:
        return f"{names[0]} × {len(names)}"
    if len(names) > 2:
        return f"{names[0]} and {len(names) - 1} more"
    return " and ".join(names) or "Nobody"


def matchup_title(content: Content, encounter: Encounter) -> str:
    return f"{side_name(content, encounter.home)} against {side_name(content, encounter.away)}"[: limits.NAME_LENGTH]


def subtitle(content: Content, encounter: Encounter) -> str:
    """The line under an encounter's name: who fights, or how many if the name says who already."""
    if (who := matchup_title(content, encounter)) != encounter.name:
        return who
    home = content.one(Options).glossary.counted(size(content, encounter.home), "creature")
    return f"{home} against {size(content, encounter.away)}"
