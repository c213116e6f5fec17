"""The video games' round, once all orders are in: trainers act, then creatures, and then the round's effects."""

from dicebeast import limits
from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.referee import Referee
from dicebeast.battle.round import Round
from dicebeast.battle.state import ACTIVE, NOBODY, ORDERS, Action, Fighter, State
from dicebeast.battle.status import START_OF_TURN, GoesFirst
from dicebeast.battle.turn_order import highest_first
from dicebeast.effects import moments, triggers
from dicebeast.effects.gathering import NOTHING
from dicebeast.effects.move_use import Modifier, added
from dicebeast.effects.outcomes.delays import ARRIVE
from dicebeast.effects.scene import Scene, plain
from dicebeast.effects.statuses import Flinched, Hastened
from dicebeast.videogame.arithmetic import Arithmetic
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.videogame.move_runner import MoveRunner
from dicebeast.videogame.moves import MOVE, PASS, announce, pursuits
from dicebeast.videogame.restrictions import forbids_move
from dicebeast.videogame.roster import STRUGGLE, VideoRoster
from dicebeast.videogame.stalemate import Stalemate
from dicebeast.videogame.statuses import Aiming, Charging, Recharging
from dicebeast.videogame.trainers import SWITCH, Trainers
from dicebeast.words import listed

# The phases after the orders.
TRAINERS, CREATURES, ROUND_OVER = "trainers", "creatures", "round over"


class VideoRound(Round):
    """A creature's turn runs `take_turn`, `_hindered_turn` if anything ails it, `perform`, then `MoveRunner`."""

    _roster: VideoRoster

    def __init__(self, roster: VideoRoster, referee: Referee, arithmetic: Arithmetic, trainers: Trainers) -> None:
        super().__init__(roster, referee)
        self._arithmetic, self._trainers, self._effects = arithmetic, trainers, roster.effects
        self._trainer_verbs = trainers.verbs
        self._anyone_pursues = any(move.pursues for move in roster.moves.values())
        self._runner = MoveRunner(roster, arithmetic)
        self._stalemate = Stalemate(roster, arithmetic)

    def anyone_can_hurt(self, state: State) -> bool:
        return self._stalemate.anyone_can_hurt(state) or self._trainers.can_end_battle(state)

    def use_outside_battle(self, play: Play, item: str, target: Fighter) -> bool:
        return self._trainers.use_outside_battle(play, item, target)

    def proceed(self, play: Play) -> None:
        state = play.state
        if state.phase == TRAINERS and (pursuit := self._next_pursuit(state)):
            del state.orders[pursuit.actor]  # this is its turn
            self.take_turn(play, self.obey(play, state.fighters[pursuit.actor], pursuit))
        elif state.queue:
            fighter = state.queue.pop(0)
            self.take_turn(play, state.orders.get(fighter) or Action(PASS, fighter))
        elif state.phase == CREATURES:
            if play.in_force is not NOTHING:
                moments.end_round(self._effects, play)
                self.use_called_moves(play)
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

    def _next_pursuit(self, state: State) -> Action | None:
        """An attack that comes before the next trainer's turn, because that is a switch."""
        order = state.orders.get(state.queue[0]) if state.queue else None
        if order and order.verb == SWITCH and self._anyone_pursues:
            return next(iter(pursuits(self._roster, state, state.fighters[order.actor])), None)
        return None

    def _helped_by_trainers(self, state: State) -> list[int]:
        helped = []
        for order in state.orders.values():
            if order.verb in self._trainer_verbs:
                helped.append(order.actor)
        return helped

    def turn_order(self, play: Play) -> list[int]:
        """Settles what each creature will really do, and ranks them by priority and then initiative."""
        orders = play.state.orders
        elaborate = self._effects.remembers or (play.in_force is not NOTHING and self._effects.in_force(play).elaborate)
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
            if elaborate:
                ranked.append(((first, *self._rank_with_effects(play, fighter, order, priority)), fighter.id))
            else:
                ranked.append(((first, priority, self._arithmetic.initiative(play, fighter)), fighter.id))
        return highest_first(play, ranked)

    def _rank_with_effects(self, play: Play, fighter: Fighter, order: Action, priority: int) -> tuple[int, int, int]:
        """The fighter's priority, its place within that priority, and its initiative."""
        effects, move = self._effects, self._roster.moves[order.what] if order.verb == MOVE else None
        place, trigger = 0, triggers.STARTS_ROUND
        modifiers: tuple[Modifier, ...] = ()
        if trigger in effects.in_force(play).about[fighter.id] or (move and trigger in move.handlers):
            modifiers = effects.fire(trigger, Scene(effects, play, fighter, fighter, None, move)).modifiers
        if modifiers:
            if gained := added(tuple(each for each in modifiers if each.what == "priority")):
                priority += gained
                fighter.statuses.add(Hastened(gained))
            place = added(tuple(each for each in modifiers if each.what != "priority"))
            causes = plain(listed(dict.fromkeys(each.cause for each in modifiers)))
            play.show_working(f"{{actor}}'s place in the round is changed by {causes}", fighter.id)
        initiative = self._arithmetic.initiative(play, fighter)
        backwards = effects.has_trait(play, fighter, "acts in reverse order of speed")
        return priority, place, -initiative if backwards else initiative

    def _unfinished_move(self, fighter: Fighter) -> Action:
        if Charging not in fighter.statuses:
            return Action(PASS, fighter.id)
        return Action(MOVE, fighter.id, self._roster.charged_move(fighter), fighter.statuses[Aiming].target)

    def obey(self, play: Play, fighter: Fighter, order: Action) -> Action:
        """What the creature does when it is given this order."""
        return order

    def take_turn(self, play: Play, order: Action) -> None:
        fighter = play.state.fighters[order.actor]
        if order.verb in self._trainer_verbs:
            fighter.statuses.end(START_OF_TURN)
            if play.alone or not play.skipped(fighter):
                self._trainers.take_turn(play, fighter, order)
        elif fighter.statuses or (play.in_force is not NOTHING and self._effects.in_force(play)):
            self._hindered_turn(play, fighter, order)
        else:
            self.perform(play, fighter, order, False)
        if play.called:
            self.use_called_moves(play)

    def _hindered_turn(self, play: Play, fighter: Fighter, order: Action) -> None:
        """The turn of a creature that something may stop, or make do otherwise than it was told."""
        counting, charged = tuple(fighter.conditions), Charging in fighter.statuses
        fighter.statuses.end(START_OF_TURN)
        if not (self.recovers(play, fighter) or play.skipped(fighter)):
            done = self._start_turn(play, fighter, order)
            if done and done.what == order.what and not charged and self._is_forbidden(play, fighter, order):
                done = None
            elif done and order.what == STRUGGLE.id and done.verb == MOVE:
                # An effect that picks its move for it, as Encore does, cannot pick one that is barred.
                done = order if forbids_move(self._roster, play, fighter, done.what) else done
            if done and fighter.hp:
                self.perform(play, fighter, done, charged and done is order)
        self.end_turn(play, fighter, counting)

    def end_turn(self, play: Play, fighter: Fighter, counting: tuple[str, ...]) -> None:
        """`counting` is the conditions that it had as the turn began."""
        moments.end_turn(self._effects, play, fighter, counting)

    def _start_turn(self, play: Play, fighter: Fighter, order: Action) -> Action | None:
        """The action that the fighter really takes, or None if it loses the turn.

        Rules with an `order` below 0 come before a flinch.
        """
        effects, move = self._effects, self._roster.moves[order.what] if order.verb == MOVE else None
        own = move.handlers.get(triggers.STARTS_TURN, ()) if move else ()
        others = effects.in_force(play).about[fighter.id].get(triggers.STARTS_TURN, ())
        if not (own or others or Flinched in fighter.statuses):
            return order
        target = None if order.target == NOBODY else play.state.fighters[order.target]
        scene = Scene(effects, play, fighter, fighter, target, move.begun() if move else None)
        if first := (*own, *[handler for handler in others if handler.order < 0]):
            effects.run(triggers.STARTS_TURN, scene, first)
        if Flinched in fighter.statuses and not scene.prevented:
            play.tell(Kind.ACT, "{actor} flinches", fighter.id, tone="bad")
            return None
        if not scene.prevented and (later := effects.in_force(play).get(triggers.STARTS_TURN)):
            effects.run(triggers.STARTS_TURN, scene, tuple([handler for handler in later if handler.order >= 0]))
        return None if scene.prevented else scene.order or order

    def _is_forbidden(self, play: Play, fighter: Fighter, order: Action) -> bool:
        """Whether an effect has ruled out its move since the order was given. If so, the log says so."""
        if order.verb != MOVE:
            return False
        if reason := forbids_move(self._roster, play, fighter, order.what):
            play.tell(Kind.ACT, "{actor} cannot use its move: {what}", fighter.id, what=reason, tone="bad")
        return bool(reason)

    def use_called_moves(self, play: Play) -> None:
        """Carries out the moves that effects have called for. They cost nothing, and nobody can react to them."""
        for _ in range(limits.EFFECT_DEPTH):
            if not play.called:
                return
            order, play.called = play.called[0], play.called[1:]
            user = play.state.fighters[order.actor]
            if order.verb == ARRIVE:
                self._runner.land_delayed(play, user, self._roster.moves[order.what], play.state.fighters[order.target])
            elif user.hp and user.place == ACTIVE:
                move = self._roster.moves[order.what].begun()
                move.called = True
                self._use(play, user, move, order.target, False)
        if play.called:
            play.called = ()
            self._effects.stop_chain(play)

    def recovers(self, play: Play, fighter: Fighter) -> bool:
        """Spends the turn, and says so, if it is owed for something that the creature has already done."""
        if not fighter.statuses.pop(Recharging, None):
            return False
        play.tell(Kind.ACT, "{actor} must recharge", fighter.id)
        return True

    def perform(self, play: Play, fighter: Fighter, order: Action, charged: bool) -> None:
        """Carries out the order of a creature that is free to act. `charged` is a two-turn move's second turn."""
        if order.verb == MOVE:
            self._use(play, fighter, self._roster.moves[order.what], order.target, charged)
        else:
            play.tell(Kind.ACT, "{actor} does nothing", fighter.id)

    def _use(self, play: Play, fighter: Fighter, move: BattleMove, target: int, charged: bool) -> None:
        if move.two_turn and not charged and self._runner.must_charge(play, fighter, move):
            announce(play, fighter, move, target, charging=True)
            self._runner.charge(play, fighter, move, target)
        else:
            announce(play, fighter, move, target)
            self._runner.strike(play, fighter, move, target)
