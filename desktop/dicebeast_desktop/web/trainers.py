"""Whom a seat can be for. Its key is a trainer's id, or for a team with no trainer, one that lasts for that battle."""

from dicebeast.battle.battle import Battle
from dicebeast.battle.view_model import BattleView
from dicebeast.campaign.campaign import Campaign
from dicebeast.content.party import players
from dicebeast.live.seats import Seat
from dicebeast.words import some


def seat_keys(battle: Battle) -> list[str]:
    """The key of each team's seat. A trainer who leads two teams is seated at the first."""
    keys: list[str] = []
    for number, team in enumerate(battle.setup.teams):
        keys.append(team.trainer if team.trainer and team.trainer not in keys else f"battle {battle.id} team {number}")
    return keys


def seat_in(battle: Battle, key: str) -> Seat:
    """A trainer's seat in a battle. A trainer who is not in it gets the audience's."""
    keys = seat_keys(battle)
    return Seat("player", keys.index(key)) if key in keys else Seat.AUDIENCE


def known_name(battle: Battle, team: int, board: BattleView) -> str:
    """A team's name as whoever has this board knows it. Empty if they have not seen the team."""
    names = [card.name for card in board.cards if card.name and battle.setup.entrants[card.id].team == team]
    trainer = battle.setup.trainer(team)
    return "" if not names else trainer.name if trainer else some(names, 1)


def players_in(battle: Battle, board: BattleView) -> dict[str, str]:
    """The name of each team that a person plays and this board shows, by key."""
    people = ((key, team) for team, key in enumerate(seat_keys(battle)) if battle.player(team) == "person")
    return {key: name for key, team in people if (name := known_name(battle, team, board))}


def usual_players(campaign: Campaign) -> dict[str, str]:
    """The players' trainers, by key. The GM's may be a surprise."""
    return {trainer.id: trainer.name for trainer in players(campaign)}
