"""The creatures of a video-game battle: their types, the moves that they know, and what items can do for them."""

from functools import cache

from dicebeast.battle.roster import Roster
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import Fighter
from dicebeast.content.records import TypeChart
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.videogame.sheets import VideoItem, VideoMove
from dicebeast.videogame.statuses import Charging, Recharging


class VideoRoster(Roster):
    """A system adds `max_hp`, its `conditions` and `buffs`, and whatever its arithmetic reads from a sheet."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        fighters = range(len(setup.entrants))
        self.moves = {move.id: BattleMove(move) for move in setup.content.all(VideoMove)}
        self.known = [setup.creature(fighter).moves for fighter in fighters]
        self.chart = chart = setup.content.one(TypeChart)
        types = [setup.species(fighter).types for fighter in fighters]
        self.chart_factor = cache(lambda attacking_type, fighter: chart.factor(attacking_type, types[fighter]))

    def item(self, item_id: str) -> VideoItem:
        return self.setup.content.get(VideoItem, item_id)

    def repertoire(self, fighter: int) -> tuple[str, ...]:
        """Every move that it could come to use."""
        return self.known[fighter]

    def is_busy(self, fighter: Fighter) -> bool:
        """Whether it is in the middle of a move, so that it takes no order."""
        return Charging in fighter.statuses or Recharging in fighter.statuses

    def would_help(self, item: VideoItem, fighter: Fighter) -> bool:
        """Whether the item would do anything for it."""
        if not fighter.hp:
            return item.revives
        return bool(item.heals and fighter.hp < fighter.max_hp) or any(c in fighter.conditions for c in item.cures)
