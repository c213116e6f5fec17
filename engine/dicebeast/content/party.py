"""The party: the trainers who are the players' own."""

from collections import Counter
from typing import NamedTuple

from dicebeast.content.collection import Content
from dicebeast.content.encounter import FIRST_BATTLE, Encounter, Lineup, Team
from dicebeast.content.library import sample_trainers
from dicebeast.content.records import Trainer

_LARGEST_GUESS = 6


class Group(NamedTuple):
    """The trainers whose `group` is this name."""

    name: str
    trainers: tuple[Trainer, ...]


def players(content: Content) -> list[Trainer]:
    """The players' trainers, absent or not. Where the GM has not said whose a trainer is, the encounters tell.

    A library's sample stands in only while the campaign has no player of its own.
    """
    trainers = content.all(Trainer)
    unsaid = [each for each in trainers if each.role is None]
    own = [each for each in unsaid if each.id not in sample_trainers()]
    standing = _standing(content) if own else Counter[str]()
    at_home = {each.id for each in own if standing[each.id] > 0}
    if known := [each for each in trainers if each.role == "player" or each.id in at_home]:
        return known
    never_foes = [each for each in own if each.party and each.id not in standing]
    if 0 < len(never_foes) <= _LARGEST_GUESS:
        return never_foes
    first = content.find(Encounter, FIRST_BATTLE)
    return [each for each in unsaid if first and any(team.trainer == each.id for team in first.home.teams)]


def party(content: Content) -> list[Trainer]:
    """The players' trainers who are here tonight."""
    return [trainer for trainer in players(content) if not trainer.absent]


def party_lineup(content: Content) -> Lineup:
    """The party as the home side of an encounter. Each of its trainers has one creature on the field."""
    return Lineup(teams=tuple(Team(trainer=trainer.id) for trainer in party(content) if trainer.party))


def has_own_players(content: Content) -> bool:
    """Whether the party is more than a library's sample standing in."""
    return any(trainer.role or trainer.id not in sample_trainers() for trainer in players(content))


def with_role(content: Content, trainer: Trainer, player: bool) -> list[Trainer]:
    """The trainers to put, to make one a player's or the GM's. Those who were only taken for players stay so."""
    assumed = [each for each in players(content) if not each.role and each.id not in {trainer.id, *sample_trainers()}]
    changed = trainer.changed(role="player" if player else "gm", absent=False)
    return [changed, *(each.changed(role="player") for each in assumed)]


def groups(content: Content) -> list[Group]:
    found: dict[str, list[Trainer]] = {}
    for trainer in content.all(Trainer):
        if trainer.group:
            found.setdefault(trainer.group, []).append(trainer)
    return [Group(name, tuple(trainers)) for name, trainers in found.items()]


def _standing(content: Content) -> Counter[str]:
    """By trainer: how many more encounters have a person play them at home than have them as a foe or an ally."""
    standing = Counter[str]()
    for encounter in content.all(Encounter):
        for lineup in (encounter.home, encounter.away):
            for team in lineup.teams:
                standing[team.trainer] += 1 if lineup is encounter.home and team.player == "person" else -1
    return standing
