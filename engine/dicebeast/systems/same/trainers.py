"""SAME's trainers, who act in order of speed and can throw balls."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.battle.turn_order import highest_first
from dicebeast.systems.same.roster import SameRoster
from dicebeast.systems.same.stats import LABELS
from dicebeast.videogame.balls import BallItem, BallThrowers
from dicebeast.words import addition, number

# The three rolls to break free. Each adds the higher of its stats.
STRUGGLES = (("attack", "sp_attack"), ("speed",), ("defense", "sp_defense"))


class SameTrainers(BallThrowers):
    _roster: SameRoster

    def turn_order(self, play: Play, fighters: list[int]) -> list[int]:
        """Trainers act highest Spd first, each for all of their creatures."""
        teams: dict[int, list[int]] = {}
        for fighter in fighters:
            teams.setdefault(play.state.fighters[fighter].team, []).append(fighter)
        ranked = highest_first(play, [((self._roster.trainer_stat(t, "speed"),), own[0]) for t, own in teams.items()])
        return [fighter for first in ranked for fighter in teams[play.state.fighters[first].team]]

    def throw(self, play: Play, fighter: Fighter, ball: BallItem, target: Fighter) -> None:
        if not self._lands(play, fighter, ball, target):
            play.tell(Kind.MISS, "The ball misses {target}", fighter.id, target.id, "Miss")
        elif any(self._breaks_free(play, target, stats, ball.ball_power or 0) for stats in STRUGGLES):
            play.tell(Kind.BREAK_FREE, "{target} breaks free", target=target.id)
        else:
            self._referee.capture(play, target, fighter.team)

    def _lands(self, play: Play, fighter: Fighter, ball: BallItem, target: Fighter) -> bool:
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
