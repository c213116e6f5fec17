"""SAME's trainers, who act in order of speed and can throw balls."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import AWAY, HOME, Action, Fighter, State
from dicebeast.battle.turn_order import highest_first
from dicebeast.systems.same.roster import SameRoster
from dicebeast.systems.same.sheets import SameItem
from dicebeast.systems.same.stats import LABELS
from dicebeast.videogame.moves import target_of
from dicebeast.videogame.statuses import OutOfReach
from dicebeast.videogame.trainers import Trainers, stock
from dicebeast.words import addition, number

BALL = "ball"
# The three rolls to break free. Each adds the higher of its stats.
STRUGGLES = (("attack", "sp_attack"), ("speed",), ("defense", "sp_defense"))


class SameTrainers(Trainers):
    verbs = Trainers.verbs | {BALL}
    _roster: SameRoster

    def item_options(self, state: State, actor: Fighter, item: str) -> list[Action]:
        if self._item(item).ball_power is None:
            return super().item_options(state, actor, item)
        return [Action(BALL, actor.id, item, foe.id) for foe in state.foes(actor)]

    def refusal(self, asking: Play, action: Action) -> str | None:
        if action.verb != BALL:
            return super().refusal(asking, action)
        if stock(asking.state, action) < 1:
            return "There are none left."
        return self._why_uncatchable(action, asking.state.fighters[action.target])

    def can_end_battle(self, state: State) -> bool:
        orders = (a for fighter in state.active(HOME) + state.active(AWAY) for a in self.options(state, fighter))
        asking = self._roster.effects.glance(state)
        return any(action.verb == BALL and not self.refusal(asking, action) for action in orders)

    def turn_order(self, play: Play, fighters: list[int]) -> list[int]:
        """Trainers act highest Spd first, each for all of their creatures."""
        teams: dict[int, list[int]] = {}
        for fighter in fighters:
            teams.setdefault(play.state.fighters[fighter].team, []).append(fighter)
        ranked = highest_first(play, [((self._roster.trainer_stat(t, "speed"),), own[0]) for t, own in teams.items()])
        return [fighter for first in ranked for fighter in teams[play.state.fighters[first].team]]

    def take_turn(self, play: Play, fighter: Fighter, order: Action) -> None:
        if order.verb != BALL:
            super().take_turn(play, fighter, order)
            return
        target = target_of(play.state, fighter, order.target)
        if target is None or self._why_uncatchable(order, target):
            play.tell(Kind.NOTE, "There is nobody to throw the ball at")
        else:
            play.state.bags[fighter.team][order.what] -= 1
            self._throw(play, fighter, self._item(order.what), target)
        self.spend_turn(play, fighter)

    def _item(self, item_id: str) -> SameItem:
        return self._roster.setup.content.get(SameItem, item_id)

    def _why_uncatchable(self, throw: Action, target: Fighter) -> str | None:
        if self._roster.trainers[target.team] and not self._item(throw.what).thief:
            return "Only a Thief Ball works on another trainer's creature."
        return "It is out of reach." if OutOfReach in target.statuses else None

    def _throw(self, play: Play, fighter: Fighter, ball: SameItem, target: Fighter) -> None:
        """`fighter` is the creature whose move the throw replaces."""
        play.tell(Kind.THROW, "{what} is thrown at {target}", fighter.id, target.id, ball.name)
        if not self._lands(play, fighter, ball, target):
            play.tell(Kind.MISS, "The ball misses {target}", fighter.id, target.id, "Miss")
        elif any(self._breaks_free(play, target, stats, ball.ball_power or 0) for stats in STRUGGLES):
            play.tell(Kind.BREAK_FREE, "{target} breaks free", target=target.id)
        else:
            self._referee.capture(play, target, fighter.team)

    def _lands(self, play: Play, fighter: Fighter, ball: SameItem, target: Fighter) -> bool:
        accuracy, gm = self._roster.trainer_stat(fighter.team, "accuracy"), play.modifier(fighter)
        guard = self._roster.trainer_stat(target.team, "evasion")
        bonus, score = accuracy + ball.throw_bonus + gm, 8 + target.hp + guard
        lands = not play.dice.at_most(fighter.id, "Throw", 20, score - bonus)
        if play.narrating:
            play.judge_roll(lands, score - bonus + 1)
            said = addition(play.last_roll(), ("Acc", accuracy), ("ball", ball.throw_bonus), ("GM", gm))
            against = addition("8", ("HP", target.hp), ("trainer's Eva", guard))
            verdict = "over" if lands else "not over"
            play.show_working(f"Throw {said}, {verdict} {against} = {score}", fighter.id, target.id)
        return lands

    def _breaks_free(self, play: Play, target: Fighter, stats: tuple[str, ...], power: int) -> bool:
        stat = max(stats, key=lambda stat: self._roster.stat(play, target, stat))
        value, gm = self._roster.stat(play, target, stat), play.modifier(target)
        most = power - target.hp - value - gm
        holds = play.dice.at_most(target.id, "Break free", 20, most)
        if play.narrating:
            play.judge_roll(not holds, most + 1)
            said = addition(play.last_roll(), ("HP", target.hp), (LABELS[stat], value), ("GM", gm))
            verdict = f"not over {number(power)}: the ball holds" if holds else f"over {number(power)}"
            play.show_working(f"Struggle {said}, {verdict}", target=target.id)
        return not holds
