"""The GM's last word. Each ruling is an action, so it is logged and undone like any other step."""

from collections.abc import Callable

from dicebeast import limits
from dicebeast.battle.events import Kind
from dicebeast.battle.play import FIRST, MODIFIER, SKIP, Play
from dicebeast.battle.rules import Rules
from dicebeast.battle.state import ACTIVE, AWAY, BENCH, GONE, HOME, NOBODY, Action, Fighter, Outcome
from dicebeast.errors import IllegalAction
from dicebeast.words import signed

# Each takes the fighter in `target`; the comments give the meaning of `what` and `amount`.
SET_HP = "gm hp"  # amount
SET_METER = "gm meter"  # its key; amount
SET_BUFF = "gm buff"  # its key; steps
SET_CONDITION = "gm condition"  # its key; turns, or 1 if it is not timed, or 0 to remove it
SET_TAG = "gm tag"  # its text; 1 to add, 0 to remove
SET_MODIFIER = "gm modifier"  # amount
GO_NEXT = "gm next"
SKIP_TURN = "gm skip"  # 1 to skip, 0 to give the turn back
ARRIVE = "gm arrive"  # 1 to step onto the field, 0 to wait on the bench
REMOVE = "gm remove"
GRANT_CAPTURE = "gm capture"  # the captor's team
# These two have no target.
SET_SWITCH = "gm switch"  # its key, with its label in `stance`; 1 or 0
END_FIGHT = "gm end"  # the winning side, or NOBODY


def is_ruling(action: Action) -> bool:
    return action.verb.startswith("gm ")


def overrule(rules: Rules, play: Play, action: Action) -> None:
    state = play.state
    if action.verb == END_FIGHT:
        _require(action.amount in (HOME, AWAY, NOBODY), "There is no such side.")
        play.tell(Kind.OVERRULE, "The GM ends the fight")
        rules.finish(play, Outcome(action.amount, "ruling"))
        return
    ended = state.outcome
    if action.verb == SET_SWITCH:
        _require(action.what in state.switches, "This battlefield has no such switch.")
        state.switches[action.what] = bool(action.amount)
        play.tell(Kind.OVERRULE, f"The GM turns {{what}} {'on' if action.amount else 'off'}", what=action.stance)
    else:
        if action.verb == ARRIVE:
            _make_room(rules, play)
        _require(action.verb in _RULINGS, "There is no such ruling.")
        _require(0 <= action.target < len(state.fighters), "There is no such creature in this battle.")
        _RULINGS[action.verb](rules, play, state.fighters[action.target], action)
        rules.settle(play)
    # A flight and the GM's own verdict were chosen, so they stand whoever is left.
    if ended and ended.how not in ("flight", "ruling"):
        _review_outcome(rules, play, ended, action)


def _review_outcome(rules: Rules, play: Play, ended: Outcome, ruling: Action) -> None:
    """Brings a finished battle's result into line with who can fight now: it stands, changes, or play goes on."""
    state = play.state
    standing = {fighter.side for fighter in state.fighters if rules.able(fighter)}
    if len(standing) < 2:
        winner = min(standing, default=NOBODY)
        if winner != ended.winner:
            rules.finish(play, Outcome(winner, "capture" if ruling.verb == GRANT_CAPTURE else "knockout"))
    elif ended.how != "stalemate" or not state.quiet or rules.anyone_can_hurt(state):
        state.outcome = None
        play.tell(Kind.NOTE, "The battle goes on")


def _require(truth: bool, otherwise: str) -> None:
    if not truth:
        raise IllegalAction(otherwise)


def _tell(play: Play, text: str, fighter: Fighter, what: str = "") -> None:
    play.tell(Kind.OVERRULE, text, target=fighter.id, what=what)


def _set_hp(rules: Rules, play: Play, fighter: Fighter, action: Action) -> None:
    _tell(play, "The GM changes {target}'s {what}", fighter, rules.health)
    if action.amount < fighter.hp:
        play.hurt(fighter, fighter.hp - action.amount, f"{{target}} loses {{amount}} {rules.health}")
    else:
        play.heal(fighter, action.amount - fighter.hp, f"{{target}} regains {{amount}} {rules.health}")


def _set_meter(rules: Rules, play: Play, fighter: Fighter, action: Action) -> None:
    _require(action.what in fighter.meters, "This creature has no such resource.")
    meter = rules.meters(fighter.id)[action.what]
    value = max(0, min(action.amount, meter.maximum))
    _tell(play, "The GM changes {target}'s {what}", fighter, meter.label.lower())
    play.show_working(f"{meter.label} {fighter.meters[action.what]} → {value}", target=fighter.id)
    fighter.meters[action.what] = value


def _set_buff(rules: Rules, play: Play, fighter: Fighter, action: Action) -> None:
    _require(action.what in rules.buffs, "These rules have no such buff.")
    kind = rules.buffs[action.what]
    steps = max(-kind.limit, min(action.amount, kind.limit))
    _put(fighter.buffs, action.what, steps)
    _tell(play, f"The GM sets {{target}}'s {{what}} buff to {signed(steps)}", fighter, kind.label)


def _set_condition(rules: Rules, play: Play, fighter: Fighter, action: Action) -> None:
    _require(action.what in rules.conditions, "These rules have no such condition.")
    _put(fighter.conditions, action.what, max(0, min(action.amount, limits.STAT)))
    text = "The GM marks {target}: {what}" if action.amount > 0 else "The GM clears {target}: {what}"
    _tell(play, text, fighter, rules.conditions[action.what].label)


def _set_tag(rules: Rules, play: Play, fighter: Fighter, action: Action) -> None:
    _require(0 < len(action.what) <= limits.NAME_LENGTH, f"A tag has 1 to {limits.NAME_LENGTH} letters.")
    others = tuple(tag for tag in fighter.tags if tag != action.what)
    fighter.tags = (*others, action.what) if action.amount else others
    text = "The GM marks {target}: {what}" if action.amount else "The GM clears {target}: {what}"
    _tell(play, text, fighter, action.what)


def _set_modifier(rules: Rules, play: Play, fighter: Fighter, action: Action) -> None:
    _put(fighter.marks, MODIFIER, action.amount)
    _tell(play, f"The GM gives {{target}}'s next roll {signed(action.amount)}", fighter)


def _go_next(rules: Rules, play: Play, fighter: Fighter, action: Action) -> None:
    _require(fighter.place == ACTIVE, "Only a creature on the field has a turn.")
    queue = play.state.queue
    if fighter.id in queue:
        queue.remove(fighter.id)
        queue.insert(0, fighter.id)
    else:
        fighter.marks[FIRST] = 1
    _tell(play, "The GM lets {target} go first", fighter)


def _skip_turn(rules: Rules, play: Play, fighter: Fighter, action: Action) -> None:
    _put(fighter.marks, SKIP, action.amount)
    _tell(play, f"The GM {'skips' if action.amount else 'gives back'} {{target}}'s next turn", fighter)


def _make_room(rules: Rules, play: Play) -> None:
    """Catches the state up with a setup that has grown. Arrivals that were undone stay out of the fight."""
    state = play.state
    state.bags += [rules.new_bag(team) for team in range(len(state.bags), len(rules.setup.teams))]
    for index in range(len(state.fighters), len(rules.setup.entrants)):
        state.fighters.append(rules.new_fighter(index))
        state.fighters[index].place = GONE


def _arrive(rules: Rules, play: Play, fighter: Fighter, action: Action) -> None:
    _require(fighter.place in (GONE, BENCH), "That creature cannot arrive: it is on the field or caught.")
    fighter.place = BENCH
    _tell(play, "{target} joins the battle", fighter)
    if not (action.amount and rules.able(fighter)):
        return
    state, active = play.state, play.state.active(fighter.side)
    if rules.duel and active:
        rules.switch(play, active[0], fighter)
    else:
        state.places[fighter.side] = max(state.places[fighter.side], len(active) + 1)
        rules.enter(play, fighter)


def _remove(rules: Rules, play: Play, fighter: Fighter, action: Action) -> None:
    _tell(play, "The GM removes {target} from the battle", fighter)
    if fighter.place == ACTIVE:
        play.tell(Kind.LEAVE, "{target} leaves", target=fighter.id)
        rules.leave_field(play, fighter)
    fighter.place = GONE


def _grant_capture(rules: Rules, play: Play, fighter: Fighter, action: Action) -> None:
    _require(0 <= action.amount < len(play.state.bags), "There is no such trainer in this battle.")
    _require(rules.setup.teams[action.amount].side != fighter.side, "Only the other side can catch it.")
    _tell(play, "The GM grants the capture of {target}", fighter)
    rules.capture(play, fighter, action.amount)


def _put(values: dict[str, int], key: str, value: int) -> None:
    if value:
        values[key] = value
    else:
        values.pop(key, None)


_RULINGS: dict[str, Callable[[Rules, Play, Fighter, Action], None]] = {
    SET_HP: _set_hp,
    SET_METER: _set_meter,
    SET_BUFF: _set_buff,
    SET_CONDITION: _set_condition,
    SET_TAG: _set_tag,
    SET_MODIFIER: _set_modifier,
    GO_NEXT: _go_next,
    SKIP_TURN: _skip_turn,
    ARRIVE: _arrive,
    REMOVE: _remove,
    GRANT_CAPTURE: _grant_capture,
}
