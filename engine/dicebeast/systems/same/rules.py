"""SAME's battle: the shared video-game round, with trainers' speed, obedience and balls."""

from dataclasses import replace

from dicebeast.battle.events import Kind
from dicebeast.battle.order import highest_first
from dicebeast.battle.play import Play
from dicebeast.battle.rules import Label
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import AWAY, HOME, Action, Fighter, State
from dicebeast.battle.view_model import Card, Chip
from dicebeast.systems.same import attack as attacks
from dicebeast.systems.same import balls
from dicebeast.systems.same.buffs import BUFFS, CONDITIONS, buff, change_to
from dicebeast.systems.same.obedience import obedience
from dicebeast.systems.same.sheets import SameCreature, SameItem, SameOptions, SameTrainer
from dicebeast.systems.same.stats import LABELS, at_level, base_stats, total_stats
from dicebeast.videogame.conditions import TIMED, count_down
from dicebeast.videogame.moves import OUT_OF_REACH, target_of
from dicebeast.videogame.orders import MOVE
from dicebeast.videogame.rules import VideoRules
from dicebeast.videogame.sheets import VideoSpecies
from dicebeast.words import signed

BALL = "ball"


class SameRules(VideoRules):
    conditions = CONDITIONS
    buffs = BUFFS
    by_trainer = VideoRules.by_trainer | {BALL}
    attack = attacks.attack
    type_steps = attacks.type_steps
    could_wound = attacks.could_wound

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        content = setup.content
        self.house = content.one(SameOptions)
        self.trainers = [content.find(SameTrainer, team.trainer) for team in setup.teams]
        self.creatures = [content.get(SameCreature, entrant.creature) for entrant in setup.entrants]
        self.totals = []
        self.blows = {technique: attacks.Blow(technique, self.house) for technique in self.techniques.values()}
        for index, creature in enumerate(self.creatures):
            species = content.get(VideoSpecies, creature.species)
            self.totals.append(total_stats(creature, species))
            trainer = self.trainers[setup.entrants[index].team]
            if trainer and not obedience(creature, species, trainer, self.chart).obeys:
                self.defiant.add(index)

    def max_hp(self, fighter: int) -> int:
        return self.totals[fighter]["hp"]

    def strength(self, fighter: int) -> int:
        return self.creatures[fighter].level

    def at_strength(self, fighter: int, strength: int) -> SameCreature:
        return at_level(self.creatures[fighter], self.setup.species(fighter), strength, self.house)

    def stat(self, fighter: Fighter, stat: str) -> int:
        total = self.totals[fighter.id][stat]
        return total + change_to(fighter, stat) if fighter.buffs or fighter.conditions else total

    def trainer_stat(self, team: int, stat: str) -> int:
        trainer = self.trainers[team]
        return base_stats(trainer)[stat] if trainer else 0

    def initiative(self, play: Play, fighter: Fighter) -> int:
        return self.stat(fighter, "speed")

    def toll(self, fighter: Fighter, hp: int) -> int:
        return hp

    def anyone_can_hurt(self, state: State) -> bool:
        if super().anyone_can_hurt(state):
            return True
        throws = (
            action
            for fighter in state.active(HOME) + state.active(AWAY)
            for item in state.bags[fighter.team]
            for action in self.item_options(state, fighter, item)
        )
        return any(action.verb == BALL and not self.refusal(state, action) for action in throws)

    # Trainers

    def item_options(self, state: State, actor: Fighter, item: str) -> list[Action]:
        if self.setup.content.get(SameItem, item).ball_power is None:
            return super().item_options(state, actor, item)
        return [Action(BALL, actor.id, item, foe.id) for foe in state.foes(actor)]

    def refusal(self, state: State, action: Action) -> str | None:
        if action.verb != BALL:
            return None if action.verb == MOVE else super().refusal(state, action)
        if self.stock(state, action) < 1:
            return "There are none left."
        return self._out_of_bounds(action, state.fighters[action.target])

    def _out_of_bounds(self, throw: Action, target: Fighter) -> str | None:
        if self.trainers[target.team] and not self.setup.content.get(SameItem, throw.what).thief:
            return "Only a Thief Ball works on another trainer's creature."
        return "It is out of reach." if OUT_OF_REACH in target.marks else None

    def catches(self, action: Action) -> bool:
        return action.verb == BALL

    def trainers_order(self, play: Play, fighters: list[int]) -> list[int]:
        """Trainers act highest Spd first, each for all of their creatures."""
        teams: dict[int, list[int]] = {}
        for fighter in fighters:
            teams.setdefault(play.state.fighters[fighter].team, []).append(fighter)
        ranked = highest_first(play, [((self.trainer_stat(team, "speed"),), own[0]) for team, own in teams.items()])
        return [fighter for first in ranked for fighter in teams[play.state.fighters[first].team]]

    def trainer_turn(self, play: Play, fighter: Fighter, order: Action) -> None:
        if order.verb != BALL:
            super().trainer_turn(play, fighter, order)
            return
        target = target_of(play.state, fighter, order.target)
        if target is None or self._out_of_bounds(order, target):
            play.tell(Kind.NOTE, "There is nobody to throw the ball at")
        else:
            play.state.bags[fighter.team][order.what] -= 1
            balls.throw(self, play, fighter, self.setup.content.get(SameItem, order.what), target)
        count_down(play, fighter, TIMED)

    def disobey(self, play: Play, fighter: Fighter, order: Action) -> Action:
        """A creature that does not obey uses one of its moves at random, whatever it was told."""
        if not self.known[fighter.id]:
            return order
        play.tell(Kind.NOTE, "{actor} does not obey", fighter.id)
        return self.random_move(play, fighter, play.state.foes(fighter))

    # What the table sees

    def label(self, state: State, action: Action) -> Label:
        label = super().label(state, action)
        if action.verb == BALL:
            return label._replace(menu="Throw a ball")
        if action.verb == MOVE and (technique := self.techniques[action.what]).damaging:
            blow = self.blows[technique]
            numbers = f"Base damage {signed(blow.base_damage)}, accuracy penalty {blow.penalty}."
            return label._replace(help=f"{label.help}\n{numbers}")
        return label

    def buff_size(self, stat: str, stages: int) -> str:
        return f"{BUFFS[stat].label} {signed(buff(stat, stages))}"

    def dress(self, state: State, fighter: Fighter, card: Card) -> Card:
        card = super().dress(state, fighter, card)
        chips = card.chips
        if fighter.id in self.defiant:
            chips += (Chip("Disobeys", "bad", "It uses its moves at random: it has outgrown its trainer."),)
        stats = tuple((label, signed(self.stat(fighter, stat))) for stat, label in LABELS.items() if stat != "hp")
        return replace(card, rank=f"Lv {self.creatures[fighter.id].level}", chips=chips, stats=stats)
