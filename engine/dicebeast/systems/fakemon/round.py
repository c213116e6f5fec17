"""Fakemon's round once both have chosen: the reveal, items and switches, initiative, then the moves."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.round import Round
from dicebeast.battle.state import ACTIVE, BENCH, ORDERS, Action, Fighter, State
from dicebeast.battle.status import GoesFirst
from dicebeast.effects import moments, triggers
from dicebeast.errors import IllegalAction, require
from dicebeast.systems.fakemon import items, moves, stalemate
from dicebeast.systems.fakemon.decisions import ITEM, MOVE, SWITCH
from dicebeast.systems.fakemon.initiative import roll_for_first
from dicebeast.systems.fakemon.roster import FakemonRoster
from dicebeast.systems.fakemon.sheets import dice_in_words

# The phases after the orders. Nobody is queued for simultaneous moves, so the GM can still put one first.
REVEALED, IN_TURN, TOGETHER = "revealed", "in turn", "together"


class FakemonRound(Round):
    _roster: FakemonRoster

    def anyone_can_hurt(self, state: State) -> bool:
        return stalemate.anyone_can_hurt(self._roster, state) or self._roster.effects.may_come_to_harm(state)

    def proceed(self, play: Play) -> None:
        state = play.state
        if state.queue:
            self.take_turn(play, state.orders.pop(state.queue.pop(0)))
        elif state.phase == ORDERS:
            self._reveal(play)
        elif state.phase == REVEALED and state.orders:
            self._order_moves(play)
        elif state.phase == TOGETHER:
            self._strike_together(play)
        else:
            moments.end_round(self._roster.effects, play)
            self.next_round(play)

    def take_turn(self, play: Play, order: Action) -> None:
        """A move with no number of dice rolls all that it may."""
        effects, user = self._roster.effects, play.state.fighters[order.actor]
        counting = tuple(user.conditions)
        if not (play.skipped(user) or (order.verb == MOVE and moments.loses_turn(effects, play, user))):
            self._perform(play, user, order)
        if effects.listening:
            moments.end_turn(effects, play, user, counting)

    def _perform(self, play: Play, user: Fighter, order: Action) -> None:
        state = play.state
        if order.verb == MOVE:
            if foes := state.foes(user):
                moves.use_move(self._roster, play, user, self._roster.move_sheets[order.what], order.amount, foes[0])
                moments.happen(self._roster.effects, play, triggers.EXERTS_ITSELF, user)
            else:
                play.tell(Kind.NOTE, "{actor} has nobody to strike", user.id)
        elif order.verb == ITEM:
            self._use_item(play, user, order)
        elif order.verb == SWITCH and self._roster.able(state.fighters[order.target]):
            play.tell(Kind.ACT, "{actor} switches out", user.id)
            self._referee.switch(play, user, state.fighters[order.target])
        else:
            play.tell(Kind.ACT, "{actor} does nothing", user.id)

    def use_outside_battle(self, play: Play, item: str, target: Fighter) -> bool:
        sheet = self._roster.items[item]
        require(sheet.effect != "ball", "A ball is thrown in battle.")
        if objection := items.objection(self._roster, sheet, target):
            raise IllegalAction(objection)
        items.use_item(self._roster, play, target, sheet, target)
        return sheet.effect != "GM decides"

    def _use_item(self, play: Play, user: Fighter, order: Action) -> None:
        state, item = play.state, self._roster.items[order.what]
        targets = state.foes(user) if item.effect == "ball" else [state.fighters[order.target]]
        if not targets or targets[0].place not in (ACTIVE, BENCH) or items.objection(self._roster, item, targets[0]):
            play.tell(Kind.NOTE, "{what} is of no use now, and stays in the bag", user.id, what=item.name)
            return
        state.bags[user.team][item.id] -= 1
        if item.effect == "ball":
            items.throw_ball(self._referee, play, user, item, targets[0])
        else:
            items.use_item(self._roster, play, user, item, targets[0])

    def _reveal(self, play: Play) -> None:
        state = play.state
        choosers = _choosers(state)
        for fighter in choosers:
            order = state.orders[fighter.id]
            if order.verb == MOVE:
                play.show_move(fighter, self._roster.move_sheets[order.what].name)
            if play.narrating:
                self._announce(play, order)
        state.phase = REVEALED
        if before_moves := [fighter for fighter in choosers if state.orders[fighter.id].verb != MOVE]:
            _queue(state, before_moves, _put_first(before_moves))

    def _announce(self, play: Play, order: Action) -> None:
        if order.verb == MOVE:
            name = self._roster.move_sheets[order.what].name
            text = "{actor} reveals {what}"
            with_dice = f"{text}, with {dice_in_words(order.amount)}"
            play.tell(Kind.NOTE, with_dice, order.actor, what=name, without_figures=text)
        elif order.verb == ITEM:
            name = self._roster.items[order.what].name
            play.tell(Kind.NOTE, "{actor}'s side reveals an item: {what}", order.actor, what=name)
        else:
            play.tell(Kind.NOTE, f"{{actor}}'s side reveals a {order.verb}", order.actor)

    def _order_moves(self, play: Play) -> None:
        state = play.state
        movers = _choosers(state)
        first = _put_first(movers)
        if len(movers) == 1:
            first = movers[0]
        elif not first:
            (home, away), species = movers, self._roster.species
            first = roll_for_first(play, home, species[home.id].speed, away, species[away.id].speed)
        state.phase = IN_TURN if first else TOGETHER
        if first:
            _queue(state, movers, first)

    def _strike_together(self, play: Play) -> None:
        state = play.state
        state.phase = IN_TURN
        movers = _choosers(state)
        if first := _put_first(movers):
            _queue(state, movers, first)
            return
        # Fainting waits for the end of the step, so both moves land.
        for fighter in movers:
            self.take_turn(play, state.orders.pop(fighter.id))


def _choosers(state: State) -> list[Fighter]:
    """The fighters whose choice is still to be carried out, home first."""
    fighters = [state.fighters[fighter] for fighter in state.orders]
    return fighters[::-1] if fighters and fighters[0].side else fighters


def _put_first(fighters: list[Fighter]) -> Fighter | None:
    """The one whom the GM has let go first. Two such rulings cancel out."""
    favoured = [fighter for fighter in fighters if fighter.statuses.pop(GoesFirst, None)]
    return favoured[0] if len(favoured) == 1 else None


def _queue(state: State, fighters: list[Fighter], first: Fighter | None) -> None:
    state.queue = [fighter.id for fighter in fighters]
    if first and first is not fighters[0]:
        state.queue.reverse()
