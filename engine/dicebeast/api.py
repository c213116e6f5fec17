"""Gathers the public names, which `dicebeast` hands out when one is first used, and adds `odds` and `simulate`."""

from dicebeast.battle import rulings as rulings
from dicebeast.battle.battle import Battle as Battle
from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.events import Event as Event
from dicebeast.battle.state import Action as Action
from dicebeast.campaign.campaign import Campaign as Campaign
from dicebeast.campaign.edits import Edit as Edit
from dicebeast.content.encounter import Encounter as Encounter
from dicebeast.content.encounter import Lineup as Lineup
from dicebeast.content.encounter import Recruit as Recruit
from dicebeast.content.encounter import Team as Team
from dicebeast.content.records import Creature as Creature
from dicebeast.content.records import Move as Move
from dicebeast.content.records import Species as Species
from dicebeast.content.records import Trainer as Trainer
from dicebeast.errors import DicebeastError as DicebeastError
from dicebeast.lab import simulation
from dicebeast.lab.chances import Odds
from dicebeast.lab.matchup import move_odds, named_setup
from dicebeast.lab.results import Result
from dicebeast.lab.trial import Plan
from dicebeast.lab.workers import Work
from dicebeast.live.arrivals import LateArrival as LateArrival
from dicebeast.live.live_battle import LiveBattle as LiveBattle
from dicebeast.live.live_battle import LiveStatus as LiveStatus
from dicebeast.live.requests import Decision as Decision
from dicebeast.live.requests import RollRequest as RollRequest
from dicebeast.live.seats import Seat as Seat
from dicebeast.systems import load_system as load_system


def odds(campaign: Campaign, attacker: str, defender: str, move: str | None = None) -> dict[str, Odds]:
    """The exact odds of each of the attacker's moves against the defender, by the move's name.

    Each of the two is the name of a creature or a species. With `move`, only that one is worked out, whether or not
    the attacker knows it. Raises DicebeastError for a name that the campaign does not have.
    """
    return {row.move: row.odds for row in move_odds(campaign.system, campaign, attacker, defender, move)}


def simulate(
    campaign: Campaign,
    home: str | Encounter,
    away: str | None = None,
    *,
    battles: int = 1000,
    seed: str = "1",
    jobs: int | None = 1,
) -> Result:
    """Has the greedy computer play a fight many times, and counts how it ends. Nothing is saved.

    The fight is an encounter, or two names of trainers, creatures or species. More `jobs`, or None for one a core,
    give the same result sooner, in processes that need the script's `if __name__ == "__main__":` guard.
    """
    if isinstance(home, Encounter) and away is None:
        setup = build_setup(campaign.system, campaign, home)
    elif isinstance(home, str) and away is not None:
        setup = named_setup(campaign.system, campaign, home, away)
    else:
        raise DicebeastError("Simulate an encounter, or two sides given by name.")
    return simulation.simulate(campaign.system, setup, Plan(battles, seed), Work(jobs, join_in=True))
