"""ABS12's round: the turns of those who act at one moment, from the highest initiative down."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.round import Round
from dicebeast.battle.state import ACTIVE, BENCH, ORDERS, Action, Fighter, State
from dicebeast.effects import moments, triggers
from dicebeast.effects.carrying import give
from dicebeast.effects.compiling import may_harm
from dicebeast.systems.abs12 import specials
from dicebeast.systems.abs12.attack import Affliction, attack
from dicebeast.systems.abs12.conditions import FALLEN
from dicebeast.systems.abs12.decisions import ATTACK, COVERT, FIREBALL, HASTE, HEAL, RESCUE, SWITCH, WAIT
from dicebeast.systems.abs12.initiative import line_up, next_to_act
from dicebeast.systems.abs12.roster import Abs12Roster
from dicebeast.systems.abs12.statuses import Rescuing

TURNS = "turns"  # the phase once the field is in order
GET_UP = "get up"

_AIMED_ACTIONS = {
    RESCUE: specials.rescue,
    HEAL: specials.heal,
    HASTE: specials.haste,
    COVERT: specials.hide,
    ATTACK: attack,
    FIREBALL: specials.fireball,
}
# Simultaneous actions take effect in this order: help, then blows, then footwork.
_PRECEDENCE = (*_AIMED_ACTIONS, GET_UP, WAIT, SWITCH)


class Abs12Round(Round):
    _roster: Abs12Roster

    def anyone_can_hurt(self, state: State) -> bool:
        """Whether the fight can go on. A natural 12 can hurt anybody, so it can unless all are helpless for good."""
        for fighter in state.fighters:
            if fighter.place == ACTIVE:
                own = self._roster.conditions_on(fighter)
                if not any(c.helpless and not c.duration for c in own) or any(
                    c.life < 0 or may_harm(c.rules) for c in own
                ):
                    return True
        return bool(self._referee.reserves(state)) or self._roster.effects.harm_is_in_force(state)

    def accept(self, play: Play, action: Action) -> None:
        """An order is carried out at once, unless others tie with it."""
        state = play.state
        if len(next_to_act(state)) > 1:
            state.orders[action.actor] = action
        else:
            del state.queue[0]
            self._take_turns(play, [action])

    def proceed(self, play: Play) -> None:
        state = play.state
        if state.phase == ORDERS:
            state.phase = TURNS
            line_up(self._roster, play)
        elif tied := next_to_act(state):
            del state.queue[: len(tied)]
            self._take_turns(play, [state.orders.pop(f.id, Action(WAIT, f.id)) for f in tied])
        else:
            moments.end_round(self._roster.effects, play)
            self.next_round(play)

    def take_turn(self, play: Play, order: Action) -> None:
        self._take_turns(play, [order])

    def _take_turns(self, play: Play, orders: list[Action]) -> None:
        """One turn, or several at once. Nobody dies, falls or gets up until every blow has landed."""
        effects, fighters, actions = self._roster.effects, play.state.fighters, []
        counting = [tuple(fighters[order.actor].conditions) for order in orders]
        for order in orders:
            fighter = fighters[order.actor]
            if Rescuing in fighter.statuses:
                specials.end_rescue(play.state, fighter)
            if not (play.skipped(fighter) or moments.loses_turn(effects, play, fighter)):
                actions.append(Action(GET_UP, fighter.id) if FALLEN in fighter.conditions else order)
        if len(actions) > 1:
            play.tell(Kind.NOTE, "Tied on initiative, they act at the same moment")
            actions.sort(key=lambda action: _PRECEDENCE.index(action.verb))

        afflictions = []
        for action in actions:
            if affliction := self._perform(play, action):
                afflictions.append(affliction)
            if action.verb == ATTACK and (affliction := self._attack_again(play, action, affliction)):
                afflictions.append(affliction)
        if effects.listening:
            for order, conditions in zip(orders, counting, strict=True):
                moments.end_turn(effects, play, fighters[order.actor], conditions)
        for affliction in afflictions:
            self._afflict(play, *affliction)

    def _attack_again(self, play: Play, action: Action, first: Affliction) -> Affliction:
        """The second attack of the fast, unless the first was a fumble or killed."""
        user, target = play.state.fighters[action.actor], play.state.fighters[action.target]
        if not (self._roster.attacks_twice(user, target) and target.hp) or first == (user, FALLEN):
            return None
        play.tell(Kind.NOTE, "{actor} is fast enough to strike again", user.id)
        return attack(self._roster, play, user, target)

    def _perform(self, play: Play, action: Action) -> Affliction:
        user, target = play.state.fighters[action.actor], play.state.fighters[action.target]
        if aimed := _AIMED_ACTIONS.get(action.verb):
            affliction = aimed(self._roster, play, user, target)
            moments.happen(self._roster.effects, play, triggers.EXERTS_ITSELF, user)
            return affliction
        if action.verb == GET_UP:
            del user.conditions[FALLEN]
            play.tell(Kind.ACT, "{actor} gets up", user.id)
        elif action.verb == WAIT:
            play.tell(Kind.ACT, "{actor} waits", user.id)
        elif user.hp and target.place == BENCH and target.hp:
            play.tell(Kind.ACT, "{actor} steps back", user.id)
            self._referee.switch(play, user, target)
        return None

    def _afflict(self, play: Play, fighter: Fighter, key: str) -> None:
        if not fighter.hp or fighter.place != ACTIVE:
            return
        if key == FALLEN:
            fighter.conditions[key] = 1
            play.tell(Kind.CONDITION, "{target} falls", target=fighter.id, what="Fallen", tone="bad")
        else:
            effects, condition = self._roster.effects, self._roster.defined[key]
            give(effects.scene_of(play, fighter, condition), fighter, condition)
