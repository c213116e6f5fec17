"""The video games' round, once all orders are in: trainers act, then creatures, and then poison."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.referee import Referee
from dicebeast.battle.round import Round
from dicebeast.battle.state import ACTIVE, ORDERS, Action, Fighter, State
from dicebeast.battle.status import START_OF_TURN, GoesFirst
from dicebeast.battle.turn_order import highest_first
from dicebeast.videogame import conditions
from dicebeast.videogame.arithmetic import Arithmetic
from dicebeast.videogame.moves import MOVE, PASS, MoveRunner, announce
from dicebeast.videogame.roster import VideoRoster
from dicebeast.videogame.stalemate import Stalemate
from dicebeast.videogame.statuses import Aiming, Charging, Recharging
from dicebeast.videogame.trainers import Trainers

# The phases after the orders.
TRAINERS, CREATURES, ROUND_OVER = "trainers", "creatures", "round over"


class VideoReferee(Referee):
    def leave_field(self, play: Play, fighter: Fighter) -> None:
        """Fainting also ends its conditions."""
        super().leave_field(play, fighter)
        if not fighter.hp:
            fighter.conditions.clear()


class VideoRound(Round):
    """A creature's turn runs `take_turn`, `_hindered_turn` if anything ails it, `perform`, then `MoveRunner`."""

    _roster: VideoRoster

    def __init__(self, roster: VideoRoster, referee: Referee, arithmetic: Arithmetic, trainers: Trainers) -> None:
        super().__init__(roster, referee)
        self._arithmetic, self._trainers = arithmetic, trainers
        self._trainer_verbs = trainers.verbs
        self._runner = MoveRunner(roster, arithmetic)
        self._stalemate = Stalemate(roster, arithmetic)

    def anyone_can_hurt(self, state: State) -> bool:
        return self._stalemate.anyone_can_hurt(state) or self._trainers.can_end_battle(state)

    def proceed(self, play: Play) -> None:
        state = play.state
        if state.queue:
            fighter = state.queue.pop(0)
            self.take_turn(play, state.orders.get(fighter) or Action(PASS, fighter))
        elif state.phase == CREATURES:
            for active in state.fighters:
                if active.conditions and active.place == ACTIVE:
                    conditions.poison(play, active, self._arithmetic)
            state.phase = ROUND_OVER
            self.next_round(play)
        elif state.phase == ROUND_OVER:
            # The battle ended with the round, and the GM has carried it on.
            self.next_round(play)
        elif state.phase == ORDERS and (helped := self._helped_by_trainers(state)):
            state.phase = TRAINERS
            state.queue = self._trainers.turn_order(play, sorted(helped))
        else:
            state.phase = CREATURES
            state.queue = self.turn_order(play)

    def _helped_by_trainers(self, state: State) -> list[int]:
        helped = []
        for order in state.orders.values():
            if order.verb in self._trainer_verbs:
                helped.append(order.actor)
        return helped

    def turn_order(self, play: Play) -> list[int]:
        """Settles what each creature will really do, and ranks them by priority and then initiative."""
        orders = play.state.orders
        ranked: list[tuple[tuple[int, ...], int]] = []
        for fighter in play.state.fighters:
            if fighter.place != ACTIVE:
                continue
            if fighter.statuses and self._roster.is_busy(fighter):
                order = self._unfinished_move(fighter)
            elif (given := orders.get(fighter.id)) and given.verb not in self._trainer_verbs:
                order = self.obey(play, fighter, given)
            else:
                continue  # its trainer has used its turn, or it has only just come in
            orders[fighter.id] = order
            first = fighter.statuses.pop(GoesFirst, None) is not None if fighter.statuses else False
            priority = self._roster.moves[order.what].priority if order.verb == MOVE else 0
            ranked.append(((first, priority, self._arithmetic.initiative(play, fighter)), fighter.id))
        return highest_first(play, ranked)

    def _unfinished_move(self, fighter: Fighter) -> Action:
        charging = fighter.statuses.get(Charging)
        if not charging:
            return Action(PASS, fighter.id)
        move = self._roster.known[fighter.id][charging.move_slot]
        return Action(MOVE, fighter.id, move, fighter.statuses[Aiming].target)

    def obey(self, play: Play, fighter: Fighter, order: Action) -> Action:
        """What the creature does when it is given this order."""
        return order

    def take_turn(self, play: Play, order: Action) -> None:
        fighter = play.state.fighters[order.actor]
        if order.verb in self._trainer_verbs:
            fighter.statuses.end(START_OF_TURN)
            if play.alone or not play.skipped(fighter):
                self._trainers.take_turn(play, fighter, order)
        elif fighter.statuses or fighter.conditions:
            self._hindered_turn(play, fighter, order)
        else:
            self.perform(play, fighter, order, False)

    def _hindered_turn(self, play: Play, fighter: Fighter, order: Action) -> None:
        """The creature checks sleep, freeze or paralysis, then confusion, and only then acts."""
        # A condition gained during this turn starts counting with the next.
        timed = [c for c in conditions.TIMED if c in fighter.conditions]
        charged = Charging in fighter.statuses
        fighter.statuses.end(START_OF_TURN)
        if not (self.recovers(play, fighter) or play.skipped(fighter) or conditions.is_stopped(play, fighter)):
            confused = conditions.confusion_roll(play, fighter) if "confusion" in fighter.conditions else None
            if confused == conditions.HURTS_ITSELF:
                conditions.hurt_itself(play, fighter, self._arithmetic)
            elif confused == conditions.LASHES_OUT and self._roster.known[fighter.id]:
                everyone = [other for other in play.state.fighters if other.place == ACTIVE]
                self.perform(play, fighter, self._runner.random_move(play, fighter, everyone), False)
            else:
                self.perform(play, fighter, order, charged)
        if timed:
            conditions.count_down(play, fighter, timed)

    def recovers(self, play: Play, fighter: Fighter) -> bool:
        """Spends the turn, and says so, if it is owed for something that the creature has already done."""
        if not fighter.statuses.pop(Recharging, None):
            return False
        play.tell(Kind.ACT, "{actor} must recharge", fighter.id)
        return True

    def perform(self, play: Play, fighter: Fighter, order: Action, charged: bool) -> None:
        """Carries out the order of a creature that is free to act. `charged` is a two-turn move's second turn."""
        if order.verb != MOVE:
            play.tell(Kind.ACT, "{actor} does nothing", fighter.id)
            return
        move = self._roster.moves[order.what]
        if move.two_turn and not (charged or play.alone):
            announce(play, fighter, move, order.target, charging=True)
            self._runner.charge(play, fighter, move, order.target)
        else:
            announce(play, fighter, move, order.target)
            self._runner.strike(play, fighter, move, order.target)
