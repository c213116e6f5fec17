"""The round that SAME and Energy share: all orders first, then trainers, then creatures, then poison."""

from abc import abstractmethod
from dataclasses import replace
from functools import cache, partial
from operator import attrgetter

from dicebeast.battle.events import Kind
from dicebeast.battle.order import at_random, highest_first
from dicebeast.battle.play import FIRST, Play
from dicebeast.battle.rules import Label, Rules
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import ACTIVE, BENCH, NOBODY, ORDERS, Action, Fighter, State, Turn
from dicebeast.battle.view import Card, Chip
from dicebeast.content.records import TypeChart
from dicebeast.videogame import conditions, items, stalemate
from dicebeast.videogame.moves import CHARGING, OUT_OF_REACH, PROTECTED, RECHARGING, targets_of, use_move
from dicebeast.videogame.sheets import VideoItem, VideoMove
from dicebeast.videogame.technique import Technique
from dicebeast.words import counted

MOVE, SWITCH, ITEM, PASS = "move", "switch", "item", "pass"
TRAINERS, CREATURES, ROUND_OVER = "trainers", "creatures", "round over"
CHARGING_AT = "charging at"
_VERB = attrgetter("verb")


class VideoRules(Rules):
    by_trainer = frozenset({SWITCH, ITEM})  # the orders that a trainer carries out

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.chart = setup.content.one(TypeChart)
        self.techniques = {move.id: Technique(move) for move in setup.content.all(VideoMove)}
        self.known = [setup.creature(fighter).moves for fighter in range(len(setup.entrants))]
        self.types = [setup.species(fighter).types for fighter in range(len(setup.entrants))]
        self.defiant: set[int] = set()
        # Worked out once, because a simulation asks in every round.
        self.turns = [Turn(entrant.team, fighter) for fighter, entrant in enumerate(setup.entrants)]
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
    def type_steps(self, target: Fighter, technique: Technique) -> int | None:
        """Above 0 if the move is super effective, and below if it is resisted. None if the target is immune."""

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

    # Orders

    def decider(self, state: State) -> Turn | None:
        if state.phase == ORDERS:
            for fighter in state.fighters:
                if fighter.id in state.orders or fighter.place != ACTIVE:
                    continue
                if not (fighter.marks and self.is_busy(fighter)):
                    return self.turns[fighter.id]
        return None

    def is_busy(self, fighter: Fighter) -> bool:
        """In the middle of a move, so that it takes no order."""
        return CHARGING in fighter.marks or RECHARGING in fighter.marks

    def options(self, state: State, actor: Fighter) -> list[Action]:
        moves = self.move_options(state, actor)
        if all(self.needs_gm(action) or self.refusal(state, action) for action in moves):
            moves.append(Action(PASS, actor.id))
        own = [f for f in state.fighters if f.team == actor.team and f.place in (ACTIVE, BENCH)]
        switches = [Action(SWITCH, actor.id, target=f.id) for f in own if f.place == BENCH]
        bag = state.bags[actor.team]
        return moves + switches + [a for item in bag for a in self.item_options(state, actor, item)]

    def moves_on_offer(self, actor: Fighter) -> tuple[str, ...]:
        return self.known[actor.id]

    def move_options(self, state: State, actor: Fighter) -> list[Action]:
        foes = [foe.id for foe in state.foes(actor)]
        actions = []
        for move in self.moves_on_offer(actor):
            aim = self.techniques[move].move.aim
            targets = foes if aim == "one foe" else [actor.id] if aim == "the user" else foes[:1]
            actions += [Action(MOVE, actor.id, move, target) for target in targets]
        return actions

    def item_options(self, state: State, actor: Fighter, item: str) -> list[Action]:
        allies = (f for f in state.fighters if f.side == actor.side and f.place in (ACTIVE, BENCH))
        return [Action(ITEM, actor.id, item, ally.id) for ally in allies]

    def refusal(self, state: State, action: Action) -> str | None:
        if action.verb == SWITCH:
            if not self.able(state.fighters[action.target]):
                return "It can fight no more."
            if any(order.verb == SWITCH and order.target == action.target for order in state.orders.values()):
                return "It is already going in."
        elif action.verb == ITEM:
            if self.stock(state, action) < 1:
                return "There are none left."
            item = self.setup.content.get(VideoItem, action.what)
            if item.phrases() and not self.would_help(item, state.fighters[action.target]):
                return "It would do nothing."
        return None

    def stock(self, state: State, action: Action) -> int:
        """How many of the item are in the bag and not promised to another order."""
        team = state.fighters[action.actor].team
        orders = (order for order in state.orders.values() if state.fighters[order.actor].team == team)
        return state.bags[team][action.what] - sum(o.what == action.what and o.verb != MOVE for o in orders)

    def would_help(self, item: VideoItem, fighter: Fighter) -> bool:
        return items.would_help(item, fighter)

    def needs_gm(self, action: Action) -> bool:
        if action.verb == ITEM:
            return not self.setup.content.get(VideoItem, action.what).phrases()
        return action.verb == MOVE and self.techniques[action.what].gm_decides

    def reach(self, state: State, action: Action) -> list[int]:
        if action.verb != MOVE:
            return super().reach(state, action)
        user = state.fighters[action.actor]
        return [target.id for target in targets_of(state, user, self.techniques[action.what], action.target)]

    def type_factor(self, state: State, action: Action, target: Fighter) -> float:
        steps = self.type_steps(target, self.techniques[action.what]) if action.verb == MOVE else 0
        return 0 if steps is None else 2.0**steps

    def turns_taken(self, action: Action) -> int:
        technique = self.techniques[action.what] if action.verb == MOVE else None
        return 1 + bool(technique.two_turn) + technique.recharges if technique else 1

    def is_open(self, action: Action, seen: tuple[str, ...]) -> bool:
        return action.verb != MOVE or self.techniques[action.what].move.name in seen

    def wear(self, play: Play, fighter: Fighter) -> None:
        conditions.burn(self, play, fighter)
        conditions.poison(self, play, fighter)

    def act(self, play: Play, action: Action) -> None:
        play.state.orders[action.actor] = action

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
        return [fighter for fighter, order in state.orders.items() if order.verb in self.by_trainer]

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
        if action.verb == MOVE:
            move = self.techniques[action.what].move
            gm = (Chip("GM decides", "gm"),) if self.needs_gm(action) else ()
            return Label(move.name, move.sentence(), chips=(Chip(move.type, move.type), *gm), help=move.sentence())
        if action.verb == SWITCH:
            return Label("Switch", menu="Switch", help="Takes this creature's action, and ends its buffs.")
        if action.verb == PASS:
            return Label("Do nothing", "It lets the turn go by.")
        item = self.setup.content.get(VideoItem, action.what)
        return Label(f"{item.name} ×{self.stock(state, action)}", item.sentence(), "Item", help=item.sentence())

    def buff_chip(self, stat: str, stages: int) -> Chip:
        why = f"{counted(abs(stages), 'stage')} {'up' if stages > 0 else 'down'}, until it switches out."
        return Chip(self.buff_size(stat, stages), "good" if stages > 0 else "bad", why)

    def dress(self, state: State, fighter: Fighter, card: Card) -> Card:
        chips = [self.buff_chip(stat, stages) for stat, stages in fighter.buffs.items()]
        marks = fighter.marks
        if OUT_OF_REACH in marks:
            chips.append(Chip("Out of reach", "good", "No move can touch it until it strikes on its next turn."))
        elif CHARGING in marks:
            chips.append(Chip("Getting ready", "neutral", "It strikes on its next turn."))
        if RECHARGING in marks:
            chips.append(Chip("Recharging", "bad", "It loses its next turn."))
        if marks.get(PROTECTED) == state.round:
            chips.append(Chip("Protected", "good", "No move can touch it this round."))
        pose = "away" if OUT_OF_REACH in marks else "asleep" if "sleep" in fighter.conditions else ""
        return replace(card, chips=(*card.chips, *chips), pose=pose)
