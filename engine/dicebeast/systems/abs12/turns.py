"""Initiative, and the turns of those who act at one moment."""

from typing import TYPE_CHECKING

from dicebeast.battle.events import Kind
from dicebeast.battle.play import FIRST, Play
from dicebeast.battle.state import ACTIVE, BENCH, Action, Fighter, State
from dicebeast.systems.abs12 import specials
from dicebeast.systems.abs12.attack import Sequel, attack
from dicebeast.systems.abs12.conditions import FALLEN, RESCUING
from dicebeast.systems.abs12.rolls import situation_die, situation_word
from dicebeast.words import addition

if TYPE_CHECKING:
    from dicebeast.systems.abs12.rules import Abs12Rules

ATTACK, RESCUE, COVERT, HEAL, FIREBALL = "attack", "rescue", "covert", "heal", "fireball"
WAIT, SWITCH, GET_UP = "wait", "switch", "get up"

# Marks: the initiative rolled for the battle, and this round's, which the GM may have raised above all others.
INITIATIVE, MOMENT = "initiative", "moment"
_AHEAD = 10**9


def line_up(rules: "Abs12Rules", play: Play) -> None:
    """Puts the field in order for a round. Each character rolls initiative only once a battle."""
    field = [fighter for fighter in play.state.fighters if fighter.place == ACTIVE]
    if play.narrating and any(INITIATIVE not in fighter.marks for fighter in field):
        play.tell(Kind.NOTE, "Initiative is rolled")
    for fighter in field:
        marks = fighter.marks
        if INITIATIVE not in marks:
            marks[INITIATIVE] = _initiative(rules, play, fighter)
        marks[MOMENT] = _AHEAD + fighter.id if marks.pop(FIRST, 0) else marks[INITIATIVE]
    play.state.queue = [fighter.id for fighter in sorted(field, key=lambda fighter: -fighter.marks[MOMENT])]


def _initiative(rules: "Abs12Rules", play: Play, fighter: Fighter) -> int:
    stats = rules.stats[fighter.id]
    die, gm = situation_die(play.dice, fighter.id, "Initiative", rules.edge(fighter)), play.modifier(fighter)
    total = die + stats.pl + stats.speed + gm
    if play.narrating:
        said = addition(play.last_roll(), ("PL", stats.pl), ("Speed", stats.speed), ("GM", gm))
        play.show_working(f"{{actor}} ({situation_word(die)}): {said} = {total}", fighter.id)
    return total


def next_to_act(state: State) -> list[Fighter]:
    """The head of the queue, and all who tie with it."""
    tied: list[Fighter] = []
    for index in state.queue:
        fighter = state.fighters[index]
        if tied and fighter.marks[MOMENT] != tied[0].marks[MOMENT]:
            break
        tied.append(fighter)
    return tied


def take_turns(rules: "Abs12Rules", play: Play, orders: list[Action]) -> None:
    """One turn, or several at once. Nobody dies, falls or gets up until every blow has landed."""
    state, fighters = play.state, play.state.fighters
    deeds = []
    for order in orders:
        fighter = fighters[order.actor]
        if RESCUING in fighter.marks:
            specials.end_rescue(state, fighter)
        if play.skipped(fighter):
            continue
        if fighter.conditions and rules.helpless(fighter):
            play.tell(Kind.ACT, "{actor} cannot act", fighter.id)
        else:
            deeds.append(Action(GET_UP, fighter.id) if FALLEN in fighter.conditions else order)
    if len(deeds) > 1:
        play.tell(Kind.NOTE, "Tied on initiative, they act at the same moment")
        deeds.sort(key=lambda deed: list(_DEEDS).index(deed.verb))

    sequels = [_DEEDS[deed.verb](rules, play, fighters[deed.actor], fighters[deed.target]) for deed in deeds]
    for order in orders:
        if fighters[order.actor].conditions:
            _count_down(rules, play, fighters[order.actor])
    for sequel in sequels:
        if sequel:
            _afflict(rules, play, *sequel)


def _count_down(rules: "Abs12Rules", play: Play, fighter: Fighter) -> None:
    for condition in rules.borne(fighter):
        if fighter.hp and condition.life < 0:
            play.tell(Kind.NOTE, "{what} saps {target}", target=fighter.id, what=condition.name)
            rules.take_life(play, fighter, -condition.life)
        elif condition.life and 0 < fighter.hp < fighter.max_hp:
            play.heal(fighter, condition.life, "{target} regains {amount} Life")
        if condition.duration:
            fighter.conditions[condition.id] -= 1
            if fighter.conditions[condition.id] <= 0:
                del fighter.conditions[condition.id]
                play.tell(Kind.NOTE, "{what} wears off {target}", target=fighter.id, what=condition.name)


def _afflict(rules: "Abs12Rules", play: Play, fighter: Fighter, key: str) -> None:
    if not fighter.hp or fighter.place != ACTIVE:
        return
    if key == FALLEN:
        fighter.conditions[key] = 1
        play.tell(Kind.CONDITION, "{target} falls", target=fighter.id, what="Fallen", tone="bad")
    else:
        condition = rules.defined[key]
        fighter.conditions[key] = condition.duration or 1
        tone = rules.conditions[key].tone
        play.tell(Kind.CONDITION, "{what} takes hold of {target}", target=fighter.id, what=condition.name, tone=tone)


def _get_up(rules: "Abs12Rules", play: Play, user: Fighter, target: Fighter) -> Sequel:
    del user.conditions[FALLEN]
    play.tell(Kind.ACT, "{actor} gets up", user.id)
    return None


def _wait(rules: "Abs12Rules", play: Play, user: Fighter, target: Fighter) -> Sequel:
    play.tell(Kind.ACT, "{actor} waits", user.id)
    return None


def _switch(rules: "Abs12Rules", play: Play, user: Fighter, target: Fighter) -> Sequel:
    if user.hp and target.place == BENCH and target.hp:
        play.tell(Kind.ACT, "{actor} steps back", user.id)
        rules.switch(play, user, target)
    return None


# In the order in which simultaneous deeds take effect: help, then blows, then footwork.
_DEEDS = {
    RESCUE: specials.rescue,
    HEAL: specials.heal,
    COVERT: specials.hide,
    ATTACK: attack,
    FIREBALL: specials.fireball,
    GET_UP: _get_up,
    WAIT: _wait,
    SWITCH: _switch,
}
