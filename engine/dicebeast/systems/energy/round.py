"""Energy's round: the video games', with moves that are paid for, stances, dodges, reactions and waiting."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import NOBODY, Action, Fighter
from dicebeast.battle.status import END_OF_ATTACK
from dicebeast.systems.energy import reaction
from dicebeast.systems.energy.reaction import REACT, STAND
from dicebeast.systems.energy.roster import EnergyRoster
from dicebeast.systems.energy.stances import DODGE, DODGE_COST, ENERGY, dodge, pay, take_stance
from dicebeast.systems.energy.statuses import AttackPending, Declared, OwesTurn, TurnUnfinished
from dicebeast.systems.energy.waiting import WAIT, has_a_say, wait
from dicebeast.videogame.moves import MOVE, announce
from dicebeast.videogame.roster import STRUGGLE
from dicebeast.videogame.round import CREATURES, VideoRound


class EnergyRound(VideoRound):
    _roster: EnergyRoster

    def accept(self, play: Play, action: Action) -> None:
        if action.verb in (STAND, REACT):
            reaction.answer(play, action)
            return
        play.state.orders[action.actor] = action
        if action.stance and play.state.phase == CREATURES:
            take_stance(self._effects, play, play.state.fighters[action.actor], action.stance)

    def turn_order(self, play: Play) -> list[int]:
        """Stances are shown, and count, before anyone acts."""
        state, queue = play.state, super().turn_order(play)
        for fighter in queue:
            if stance := state.orders[fighter].stance:
                take_stance(self._effects, play, state.fighters[fighter], stance)
            # A stance never leaves less than its move costs, unless the GM has taken energy away.
            play.unsettled |= self._roster.is_too_tired(state.fighters[fighter])
        return queue

    def proceed(self, play: Play) -> None:
        state = play.state
        if AttackPending in state.statuses:
            attack = reaction.declared_attack(self._roster, state)
            fighter = state.fighters[attack.actor]
            self.take_turn(play, attack)
        elif state.queue:
            fighter = state.fighters[state.queue[0]]
            order = state.orders.get(fighter.id)
            if order and order.verb == WAIT and has_a_say(self._effects, fighter) and not self._roster.is_busy(fighter):
                wait(play, fighter, order.target)
            else:
                super().proceed(play)
        else:
            super().proceed(play)
            return
        play.unsettled |= self._roster.is_too_tired(fighter)

    def take_turn(self, play: Play, order: Action) -> None:
        fighter = play.state.fighters[order.actor]
        if Declared in fighter.statuses:
            # The rest of a turn that stopped for reactions: it has paid, and is past its conditions.
            unfinished = fighter.statuses.get(TurnUnfinished)
            play.state.end_statuses(END_OF_ATTACK)
            move = self._roster.moves[order.what]
            announce(play, fighter, move, order.target)
            self._runner.strike(play, fighter, move, order.target)
            if unfinished:
                self.end_turn(play, fighter, unfinished.counting)
            self.use_called_moves(play)
        elif not play.alone:
            super().take_turn(play, order)
        # With no round around it, an order does here what `accept` and `turn_order` would have done for it.
        elif order.verb in (STAND, REACT):
            reaction.answer(play, order)
        elif order.verb != WAIT:
            if order.stance:
                take_stance(self._effects, play, fighter, order.stance)
            super().take_turn(play, order)

    def end_turn(self, play: Play, fighter: Fighter, counting: tuple[str, ...]) -> None:
        """A turn that stops for reactions ends after its attack. With only the standard conditions it need not wait."""
        if Declared in fighter.statuses and self._effects.remembers:
            fighter.statuses.add(TurnUnfinished(counting))
        else:
            super().end_turn(play, fighter, counting)

    def recovers(self, play: Play, fighter: Fighter) -> bool:
        if not fighter.statuses.pop(OwesTurn, None):
            return super().recovers(play, fighter)
        play.tell(Kind.ACT, "{actor} has spent this turn on its dodge", fighter.id)
        self._runner.exert(play, fighter)
        return True

    def perform(self, play: Play, fighter: Fighter, order: Action, charged: bool) -> None:
        if order.verb == DODGE:
            if _can_pay(play, fighter, DODGE_COST, "a dodge"):
                dodge(play, fighter)
                self._runner.exert(play, fighter)
        elif order.verb != MOVE:
            super().perform(play, fighter, order, charged)
        elif not charged and self._roster.must_struggle(fighter):
            target = order.target if self._roster.moves[order.what].aim == "one foe" else NOBODY
            self._use_move(play, fighter, Action(MOVE, fighter.id, STRUGGLE.id, target), charged)
        else:
            self._use_move(play, fighter, order, charged)

    def _use_move(self, play: Play, fighter: Fighter, order: Action, charged: bool) -> None:
        """The cost is told early, so that the last word, which stays on the board, is the blow or the threat."""
        roster, move = self._roster, self._roster.moves[order.what]
        # The stance is paid for already, and so is the second turn of a two-turn move.
        cost = 0 if charged else roster.move_costs[order.what]
        if not _can_pay(play, fighter, cost, move.name):
            return
        if move.two_turn and not charged and self._runner.must_charge(play, fighter, move):
            announce(play, fighter, move, order.target, charging=True)
            pay(play, fighter, cost, "move")
            self._runner.charge(play, fighter, move, order.target)
        elif not play.alone and (dodger := reaction.next_to_answer(roster, play.state, order)):
            pay(play, fighter, cost, "move")
            reaction.declare(roster, play, order, dodger)
        else:
            announce(play, fighter, move, order.target)
            pay(play, fighter, cost, "move")
            self._runner.strike(play, fighter, move, order.target)


def _can_pay(play: Play, fighter: Fighter, cost: int, what: str) -> bool:
    """Whether the fighter has the energy. If not, the log says so."""
    if cost <= fighter.meters[ENERGY]:
        return True
    play.tell(Kind.ACT, "{actor} lacks the energy for {what}", fighter.id, what=what)
    return False
