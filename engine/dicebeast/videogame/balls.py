"""Balls, and the trainers who can throw them. Whether one holds is each system's own roll."""

from abc import ABC, abstractmethod

from pydantic import Field

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.referee import Referee
from dicebeast.battle.state import AWAY, HOME, Action, Fighter, State
from dicebeast.content.collection import Content
from dicebeast.errors import require
from dicebeast.videogame.moves import target_of
from dicebeast.videogame.roster import VideoRoster
from dicebeast.videogame.sheets import VideoItem
from dicebeast.videogame.statuses import OutOfReach
from dicebeast.videogame.trainers import Trainers, stock
from dicebeast.words import signed

BALL = "ball"


class BallItem(VideoItem):
    """An item that may be a ball."""

    ball_power: int | None = Field(
        None, ge=1, le=999, title="Ball power", description="A regular ball has 15. Empty if it is not a ball."
    )
    throw_bonus: int = Field(0, ge=-99, le=99, title="Throw bonus", description="Added to the throw of a ball.")
    thief: bool = Field(False, title="Thief Ball", description="It works on another trainer's creature.")

    @property
    def is_ball(self) -> bool:
        return self.ball_power is not None

    def phrases(self, content: Content | None = None) -> list[str]:
        if self.ball_power is None:
            return super().phrases(content)
        bonus = f", at {signed(self.throw_bonus)} to the throw" if self.throw_bonus else ""
        thief = ", which works on another trainer's creature" if self.thief else ""
        return [f"a ball of power {self.ball_power}{bonus}{thief}"]


class BallThrowers(Trainers, ABC):
    """Trainers who can also throw the balls in their bags."""

    verbs = Trainers.verbs | {BALL}

    def __init__(self, roster: VideoRoster, referee: Referee) -> None:
        super().__init__(roster, referee)
        self.refusals[BALL] = self._why_not_throw

    @abstractmethod
    def throw(self, play: Play, fighter: Fighter, ball: BallItem, target: Fighter) -> None:
        """Rolls for a ball that is in the air. `fighter` is the creature whose move the throw replaces."""

    def item_options(self, state: State, actor: Fighter, item: str) -> list[Action]:
        if self._item(item).ball_power is None:
            return super().item_options(state, actor, item)
        return [Action(BALL, actor.id, item, foe.id) for foe in state.foes(actor)]

    def _why_not_throw(self, asking: Play, action: Action) -> str | None:
        if stock(asking.state, action) < 1:
            return "There are none left."
        return self._why_uncatchable(action, asking.state.fighters[action.target])

    def use_outside_battle(self, play: Play, item_id: str, target: Fighter) -> bool:
        require(not self._item(item_id).is_ball, "A ball is thrown in battle.")
        return super().use_outside_battle(play, item_id, target)

    def can_end_battle(self, state: State) -> bool:
        orders = (a for fighter in state.active(HOME) + state.active(AWAY) for a in self.options(state, fighter))
        asking = self._roster.effects.glance(state)
        return any(action.verb == BALL and not self._why_not_throw(asking, action) for action in orders)

    def take_turn(self, play: Play, fighter: Fighter, order: Action) -> None:
        if order.verb != BALL:
            super().take_turn(play, fighter, order)
            return
        target = target_of(play.state, fighter, order.target)
        if target is None or self._why_uncatchable(order, target):
            play.tell(Kind.NOTE, "There is nobody to throw the ball at")
        else:
            play.state.bags[fighter.team][order.what] -= 1
            ball = self._item(order.what)
            play.tell(Kind.THROW, "{what} is thrown at {target}", fighter.id, target.id, ball.name)
            self.throw(play, fighter, ball, target)
        self.spend_turn(play, fighter)

    def _item(self, item_id: str) -> BallItem:
        return self._roster.setup.content.get(BallItem, item_id)

    def _why_uncatchable(self, throw: Action, target: Fighter) -> str | None:
        if self._roster.setup.trainer(target.team) and not self._item(throw.what).thief:
            return "Only a Thief Ball works on another trainer's creature."
        return "It is out of reach." if OutOfReach in target.statuses else None
