"""The round that SAME and Energy share: all orders first, then trainers, then creatures, then poison."""

from abc import abstractmethod
from functools import cache, partial
from operator import attrgetter

from dicebeast.battle.events import Kind
from dicebeast.battle.order import at_random, highest_first
from dicebeast.battle.play import FIRST, Play
from dicebeast.battle.rules import Label
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import ACTIVE, BENCH, NOBODY, ORDERS, Action, Fighter, State
from dicebeast.battle.view_model import Card
from dicebeast.content.records import TypeChart
from dicebeast.videogame import conditions, display, items, stalemate
from dicebeast.videogame.moves import CHARGING, CHARGING_AT, OUT_OF_REACH, PROTECTED, RECHARGING, targets_of, use_move
from dicebeast.videogame.orders import ITEM, MOVE, PASS, SWITCH, VideoOrders
from dicebeast.videogame.sheets import VideoItem
from dicebeast.videogame.technique import Technique

TRAINERS, CREATURES, ROUND_OVER = "trainers", "creatures", "round over"
_VERB = attrgetter("verb")


class VideoRules(VideoOrders):
    wild = "Wild"
    by_trainer = frozenset({SWITCH, ITEM})  # the orders that a trainer carries out

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.chart = setup.content.one(TypeChart)
        self.types = [setup.species(fighter).types for fighter in range(len(setup.entrants))]
        self.defiant: set[int] = set()
        # Worked out once, because a simulation asks in every round.
        self.chart_factor = cache(lambda attacking, fighter: self.chart.factor(attacking, self.types[fighter]))
        self.hurts_unaided = cache(partial(stalemate.hurts_unaided, self))

    @abstractmethod
    def attack(self, play: Play, user: Fighter, target: Fighter, technique: Technique) -> int | None:
        """Rolls to hit and for damage. Returns the HP lost, or None if the move's effects do not follow."""

    @abstractmethod
    def initiative(self, play: Play, fighter: Fighter) -> int:
        """Highest goes first, after move priority."""

    @abstractmethod
    def toll(self, fighter: Fighter, hp: int) -> int:
        """What a condition takes when SAME says it costs `hp`."""

    @abstractmethod
    def buff_size(self, stat: str, stages: int) -> str:
        """What so many stages come to, as a chip says it: "Atk −4"."""

    @abstractmethod
    def could_wound(self, state: State, user: Fighter, target: Fighter, technique: Technique) -> bool:
        """Whether the move would take any HP on the best of rolls."""

    def stages_a_use(self, stat: str, stages: int) -> int:
        """How far one use moves a stat that the video games move by `stages`."""
        return stages

    def repertoire(self, fighter: int) -> tuple[str, ...]:
        """Every move that it could come to use."""
        return self.known[fighter]

    def anyone_can_hurt(self, state: State) -> bool:
        return stalemate.anyone_can_hurt(self, state)

    def wear(self, play: Play, fighter: Fighter) -> None:
        conditions.burn(self, play, fighter)
        conditions.poison(self, play, fighter)

    # The round

    def proceed(self, play: Play) -> None:
        state = play.state
        if state.queue:
            fighter = state.fighters[state.queue.pop(0)]
            order = state.orders.get(fighter.id) or Action(PASS, fighter.id)
            if state.phase == CREATURES:
                self.creature_turn(play, fighter, order)
            elif not play.skipped(fighter):
                self.trainer_turn(play, fighter, order)
        elif state.phase == CREATURES:
            self.end_round(play)
        elif state.phase == ROUND_OVER:
            # The battle ended with the round, and the GM has carried it on.
            self.next_round(play)
        elif state.phase == ORDERS and not self.by_trainer.isdisjoint(map(_VERB, state.orders.values())):
            state.phase = TRAINERS
            state.queue = self.trainers_order(play, self.helped_by_trainers(state))
        else:
            state.phase = CREATURES
            state.queue = self.creatures_order(play)

    def helped_by_trainers(self, state: State) -> list[int]:
        return sorted(fighter for fighter, order in state.orders.items() if order.verb in self.by_trainer)

    def trainers_order(self, play: Play, fighters: list[int]) -> list[int]:
        return fighters

    def trainer_turn(self, play: Play, fighter: Fighter, order: Action) -> None:
        target = play.state.fighters[order.target]
        if order.verb == SWITCH:
            play.tell(Kind.ACT, "{actor} switches out", fighter.id)
            if target.place == BENCH and self.able(target):
                self.switch(play, fighter, target)
            else:
                play.tell(Kind.NOTE, "But {target} cannot take its place", target=target.id)
            return
        item = self.setup.content.get(VideoItem, order.what)
        play.state.bags[fighter.team][item.id] -= 1
        play.tell(Kind.ACT, "{what} is used on {target}", fighter.id, target.id, item.name)
        if item.phrases():
            self.use_item(play, item, target)
        else:
            play.ask_gm(fighter, target, item.name)
        # The creature's turn is spent, and counts toward its conditions.
        conditions.count_down(play, fighter, conditions.TIMED)

    def use_item(self, play: Play, item: VideoItem, target: Fighter) -> None:
        items.treat(play, item, target)

    def creatures_order(self, play: Play) -> list[int]:
        state = play.state
        ranked: list[tuple[tuple[int, ...], int]] = []
        for fighter in state.fighters:
            order = self.final_order(play, fighter) if fighter.place == ACTIVE else None
            if order and order.verb not in self.by_trainer:
                state.orders[fighter.id] = order
                priority = self.techniques[order.what].priority if order.verb == MOVE else 0
                rank = (fighter.marks.pop(FIRST, 0), priority, self.initiative(play, fighter))
                ranked.append((rank, fighter.id))
        return highest_first(play, ranked)

    def final_order(self, play: Play, fighter: Fighter) -> Action | None:
        """What it will really do. One that has only just come in does nothing."""
        if fighter.marks and self.is_busy(fighter):
            if CHARGING not in fighter.marks:
                return Action(PASS, fighter.id)
            move = self.known[fighter.id][fighter.marks[CHARGING]]
            return Action(MOVE, fighter.id, move, fighter.marks[CHARGING_AT])
        order = play.state.orders.get(fighter.id)
        if fighter.id in self.defiant and order and order.verb not in self.by_trainer:
            return self.disobey(play, fighter, order)
        return order

    def disobey(self, play: Play, fighter: Fighter, order: Action) -> Action:
        """What one of the `defiant` does with this order."""
        return order

    def creature_turn(self, play: Play, fighter: Fighter, order: Action, at_once: bool = False) -> None:
        if fighter.marks or fighter.conditions:
            self.troubled_turn(play, fighter, order, at_once)
        else:
            self.perform(play, fighter, order, at_once)

    def troubled_turn(self, play: Play, fighter: Fighter, order: Action, at_once: bool) -> None:
        """It checks sleep, freeze or paralysis, then confusion, then acts, then burns."""
        marks = fighter.marks
        # A condition gained during this turn starts counting with the next.
        timed = [c for c in conditions.TIMED if c in fighter.conditions]
        charged = marks.pop(CHARGING, None) is not None
        marks.pop(OUT_OF_REACH, None)
        if not (self.recovers(play, fighter) or play.skipped(fighter) or conditions.is_stopped(play, fighter)):
            confused = conditions.confusion_roll(play, fighter) if "confusion" in fighter.conditions else None
            if confused == conditions.HURTS_ITSELF:
                play.tell(Kind.ACT, "{actor} hurts itself in its confusion", fighter.id, tone="confusion")
                play.hurt(fighter, self.toll(fighter, 3), tone="confusion")
            elif confused == conditions.LASHES_OUT and self.known[fighter.id]:
                everyone = [other for other in play.state.fighters if other.place == ACTIVE]
                self.perform(play, fighter, self.random_move(play, fighter, everyone), at_once)
            else:
                self.perform(play, fighter, order, at_once, charged)
        if timed:
            conditions.count_down(play, fighter, timed)

    def recovers(self, play: Play, fighter: Fighter) -> bool:
        """Whether this turn pays for something that it has already done."""
        if not fighter.marks.pop(RECHARGING, 0):
            return False
        play.tell(Kind.ACT, "{actor} must recharge", fighter.id)
        return True

    def random_move(self, play: Play, fighter: Fighter, targets: list[Fighter]) -> Action:
        move = at_random(play, fighter.id, "Random move", self.known[fighter.id])
        aimed = targets and self.techniques[move].move.aim == "one foe"
        target = at_random(play, fighter.id, "Random target", targets).id if aimed else NOBODY
        return Action(MOVE, fighter.id, move, target)

    def perform(self, play: Play, fighter: Fighter, order: Action, at_once: bool, charged: bool = False) -> None:
        if order.verb != MOVE:
            play.tell(Kind.ACT, "{actor} does nothing", fighter.id)
            return
        technique = self.techniques[order.what]
        if technique.two_turn and not (at_once or charged):
            fighter.marks[CHARGING] = self.known[fighter.id].index(order.what)
            fighter.marks[CHARGING_AT] = order.target
            play.show_move(fighter, technique.move.name)
            play.tell(Kind.ACT, "{actor} gets ready to use {what}", fighter.id, what=technique.move.name)
            if technique.two_turn.out_of_reach:
                fighter.marks[OUT_OF_REACH] = 1
                play.tell(Kind.NOTE, "{actor} is out of reach", fighter.id)
            conditions.burn(self, play, fighter)
        elif at_once or not self.awaits_reaction(play, fighter, order):
            self.strike(play, fighter, order)

    def awaits_reaction(self, play: Play, fighter: Fighter, order: Action) -> bool:
        """A system may hold the move back for its targets to answer, and `strike` later."""
        return False

    def strike(self, play: Play, fighter: Fighter, order: Action) -> None:
        technique = self.techniques[order.what]
        use_move(self, play, fighter, technique, targets_of(play.state, fighter, technique, order.target))
        if fighter.conditions:
            conditions.burn(self, play, fighter)

    def end_round(self, play: Play) -> None:
        for fighter in play.state.fighters:
            if fighter.place == ACTIVE and (fighter.marks or fighter.conditions):
                fighter.marks.pop(conditions.FLINCHED, None)
                conditions.poison(self, play, fighter)
        play.state.phase = ROUND_OVER
        self.next_round(play)

    def try_out(self, play: Play, action: Action) -> None:
        fighter = play.state.fighters[action.actor]
        if action.verb in self.by_trainer:
            self.trainer_turn(play, fighter, action)
        else:
            self.creature_turn(play, fighter, action, at_once=True)

    def leave_field(self, play: Play, fighter: Fighter) -> None:
        super().leave_field(play, fighter)
        for mark in (CHARGING, CHARGING_AT, OUT_OF_REACH, PROTECTED, RECHARGING, conditions.FLINCHED):
            fighter.marks.pop(mark, None)
        if not fighter.hp:
            fighter.conditions.clear()

    # What the table sees

    def label(self, state: State, action: Action) -> Label:
        return display.label(self, state, action)

    def dress(self, state: State, fighter: Fighter, card: Card) -> Card:
        return display.dress(self, state, fighter, card)
