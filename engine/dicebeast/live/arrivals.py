"""A creature that joins a battle after it has begun."""

from dataclasses import dataclass

from dicebeast.battle.battle import Battle
from dicebeast.battle.build_setup import with_creatures, with_team
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import AWAY, HOME
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.errors import IllegalAction


@dataclass(frozen=True)
class LateArrival:
    """Who joins, and where: a creature of the campaign, with its trainer, or a fresh one of a species."""

    who: Creature | Species
    side: int
    strength: int | None = None  # of a fresh one; None leaves it as its species makes it
    onto_field: bool = True


def setup_with(battle: Battle, content: Content, arrival: LateArrival) -> Setup:
    """The battle's setup with the arrival as its last entrant, and with a team for it if there was none."""
    if arrival.side not in (HOME, AWAY):
        raise IllegalAction("There is no such side.")
    who, setup, owner = arrival.who, battle.setup, ""
    if isinstance(who, Species):
        who = battle.system.make_creature(content, who, arrival.strength)
    else:
        owner = next((each.id for each in content.all(Trainer) if who.id in each.party + each.box), "")
    if (arrival.side, owner) not in setup.teams:
        setup = with_team(setup, content, arrival.side, owner)
    return with_creatures(setup, content, setup.teams.index((arrival.side, owner)), [who])
