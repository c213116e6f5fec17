"""How a condition comes to a creature, a side or the field, what it keeps there, and how it ends."""

from typing import Any

from dicebeast import limits
from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import FIELD, NOBODY, Area, Detail, Fighter, State
from dicebeast.effects import triggers
from dicebeast.effects.condition_settings import ConditionSettings
from dicebeast.effects.formulas import value_of
from dicebeast.effects.handlers import Cause
from dicebeast.effects.move_use import modified
from dicebeast.effects.scene import NO_DETAIL, Effects, Scene, own_words, plain
from dicebeast.effects.statuses import OtherItem

Carrier = Fighter | Area
FOR_EVER = limits.STAT  # a duration that is never counted down


def carrier_for(state: State, fighter: Fighter, condition: ConditionSettings) -> Carrier:
    """The fighter, its side or the field. An area that holds nothing is not in the state yet."""
    if condition.carrier == "a creature":
        return fighter
    key = fighter.side if condition.carrier == "a side" else FIELD
    return state.areas.get(key) or Area(key)


def in_the_way(effects: Effects, carrier: Carrier, condition: ConditionSettings) -> str | None:
    """The condition that the carrier has already, if it is the same or of the same group."""
    for key in carrier.conditions:
        if key == condition.id or (
            condition.group and getattr(effects.conditions.get(key), "group", "") == condition.group
        ):
            return key
    return None


def give(scene: Scene, fighter: Fighter, condition: ConditionSettings, turns: str = "", willing: bool = False) -> None:
    """The rule that is running gives a condition, unless something keeps it out.

    `turns` is a formula. A creature is `willing` if it is giving the condition to itself on purpose.
    """
    effects, play, giver = scene.effects, scene.play, scene.holder
    roster, carrier = effects.roster, carrier_for(play.state, fighter, condition)
    rival = in_the_way(effects, carrier, condition) if carrier.conditions else None
    if rival == condition.id and effects.count_of(carrier, rival) < condition.layers:
        set_count(condition, carrier, effects.count_of(carrier, rival) + 1)
        tell_beginning(play, carrier, condition, scene.credit())
        return
    if rival == condition.id and condition.again == "ends it":
        end(effects, play, carrier, rival, scene.credit())
        return
    by_move = scene.handler.cause.kind == "move"
    if rival and not _makes_way(condition, rival, willing and by_move):
        if by_move and not condition.unseen:
            _tell_in_the_way(play, carrier, effects.conditions[rival])
        return
    immune = roster.game_immunities and any(each in condition.immune_types for each in roster.types_of(fighter))
    if immune and not (by_move and scene.move and f"immunity to {condition.id}" in scene.move.ignored):
        if by_move:
            play.tell(Kind.NOTE, "{target} is immune to {what}", target=fighter.id, what=condition.name.lower())
        return
    gain = Scene(effects, play, fighter, giver, fighter, scene.move, 0, scene.handler.cause)
    gain.condition = condition.id
    if effects.fire(triggers.WOULD_GAIN, gain).prevented:
        return
    if rival:
        remove(play, carrier, rival)
    value = _duration(scene, fighter, condition, turns)
    usual = value
    if condition.timed and gain.modifiers and value < FOR_EVER:
        value = max(1, modified(value, gain.modifiers))
    place(effects, play, carrier, condition, value, gain, "" if condition.unseen else scene.credit())
    # The rounds left on its chip would give the cause away, so the log names it.
    for modifier in gain.modifiers if value != usual and not condition.unseen else ():
        text = f"It will last {'longer' if value > usual else 'less long'}: {{what}}"
        scene.tell_of_other(fighter, text, modifier.cause)


def place(
    effects: Effects,
    play: Play,
    carrier: Carrier,
    condition: ConditionSettings,
    value: int,
    gain: Scene,
    credit: str = "",
) -> None:
    """Puts a condition in force with so many turns left, whatever is in its way. `gain.user` is its source."""
    if isinstance(carrier, Area):
        play.state.areas[carrier.side] = carrier
    carrier.conditions[condition.id] = value
    if effects.remembers and gain.user:
        carrier.details = {**carrier.details, condition.id: Detail(gain.user.id)}
    play.in_force, gain.condition = None, condition.id
    tell_beginning(play, carrier, condition, credit)
    effects.fire_own(triggers.BEGINS, gain, "condition", condition.id)
    effects.fire(triggers.GAINS, gain)
    if condition.carrier == "the field":
        field_changes(effects, play)


def field_changes(effects: Effects, play: Play) -> None:
    """Fires "sees the field change" for everyone, after a creature or a condition of the field has come or gone."""
    if triggers.FIELD_CHANGES in effects.listening:
        for fighter in effects.within(play.state, FIELD):
            effects.fire(triggers.FIELD_CHANGES, Scene(effects, play, fighter))


def _tell_in_the_way(play: Play, carrier: Carrier, rival: ConditionSettings) -> None:
    if isinstance(carrier, Area):
        play.tell(Kind.NOTE, "{what} is there already", what=rival.name)
    elif rival.label:
        play.tell(Kind.NOTE, "{target} is already {what}", target=carrier.id, what=rival.label.lower())
    else:
        play.tell(Kind.NOTE, "{target} is already under {what}", target=carrier.id, what=rival.name)


def _makes_way(condition: ConditionSettings, rival: str, self_inflicted: bool) -> bool:
    if condition.replaces == "when self-inflicted" and self_inflicted:
        return True
    return condition.again == "starts it afresh" if rival == condition.id else condition.replaces == "always"


def _duration(scene: Scene, fighter: Fighter, condition: ConditionSettings, turns: str) -> int:
    """The turns that a new condition lasts or, if it is not timed, its first layer."""
    if not condition.timed:
        return 1
    if not (formula := turns or condition.duration_roll):
        return condition.duration or 1
    value = max(1, min(value_of(formula, scene, "Turns", fighter), FOR_EVER))
    if scene.play.narrating and not formula.isdecimal():
        unit = "rounds" if condition.counts_rounds else "turns"
        scene.play.show_working(f"Lasts {formula}: {value} {unit}", target=fighter.id)
    return value


def tell_beginning(play: Play, carrier: Carrier, condition: ConditionSettings, credit: str) -> None:
    if play.narrating:
        usual = "{what} takes hold of {target}" if isinstance(carrier, Fighter) else "{what} begins{target}"
        _tell(play, Kind.CONDITION, carrier, condition, condition.begins, usual, condition.colour(), credit)


def _tell(
    play: Play, kind: Kind, carrier: Carrier, condition: ConditionSettings, own: str, usual: str, tone: str, credit: str
) -> None:
    if condition.unseen:
        return
    if isinstance(carrier, Fighter):
        text, target = own_words(own) or usual, carrier.id
    else:
        where = "the field" if carrier.side == FIELD else f"the {('home', 'away')[carrier.side]} side"
        text = own_words(own, where) or usual.replace("{target}", "" if carrier.side == FIELD else f" on {where}")
        kind, target = Kind.NOTE, NOBODY
    credit = "" if credit == f": {plain(condition.name)}" else credit
    play.tell(kind, text + credit, target=target, what=condition.name if "{what}" in text else "", tone=tone)


def set_count(condition: ConditionSettings, carrier: Carrier, count: int) -> None:
    if condition.timed:
        detail = carrier.details.get(condition.id, NO_DETAIL)
        carrier.details = {**carrier.details, condition.id: detail._replace(counter=count)}
    else:
        carrier.conditions[condition.id] = count


def remember(scene: Scene, **fields: Any) -> None:
    """Changes the `Detail` of the condition whose rule is running."""
    cause, carrier = scene.handler.cause, scene.carrier
    if cause.kind == "condition" and carrier and cause.id in carrier.conditions:
        carrier.details = {**carrier.details, cause.id: scene.detail._replace(**fields)}


def remove(play: Play, carrier: Carrier, key: str) -> None:
    """Takes a condition away, and tells nothing."""
    carrier.conditions.pop(key, None)
    if key in carrier.details:
        carrier.details = {other: detail for other, detail in carrier.details.items() if other != key}
    if isinstance(carrier, Area) and not carrier.conditions:
        play.state.areas.pop(carrier.side, None)
    play.in_force = None


def end(effects: Effects, play: Play, carrier: Carrier, key: str, credit: str = "") -> None:
    """Takes a condition away, and says so."""
    remove(play, carrier, key)
    if play.narrating and (condition := effects.conditions.get(key)) and not condition.ends_quietly:
        if condition.is_note:
            play.show_working(f"Your note runs out: {plain(condition.name)}")
            return
        usual = "{what} wears off {target}" if isinstance(carrier, Fighter) else "{what} ends{target}"
        kind, tone = (Kind.CONDITION, "good") if condition.ends else (Kind.NOTE, "")
        _tell(play, kind, carrier, condition, condition.ends, usual, tone, credit)
    if isinstance(carrier, Area) and carrier.side == FIELD:
        field_changes(effects, play)


def end_this(scene: Scene) -> None:
    """Ends the condition whose rule is running, or uses up the item."""
    cause, carrier = scene.handler.cause, scene.carrier
    if cause.kind == "condition" and carrier and cause.id in carrier.conditions:
        end(scene.effects, scene.play, carrier, cause.id)
    elif cause.kind == "item" and scene.holder.hp and scene.effects.roster.item_of(scene.holder) == cause.id:
        scene.tell(Kind.NOTE, scene.holder, "{target}'s {what} is used up")
        lose_item(scene, scene.holder, used_up=True)


def lose_item(scene: Scene, fighter: Fighter, used_up: bool) -> None:
    """Takes a fighter's item away. Rules that answer see the item as the cause, tagged "used up" if it was."""
    effects, item = scene.effects, scene.effects.roster.item_of(fighter)
    fighter.statuses.add(OtherItem("", item if used_up else ""))
    scene.play.in_force = None
    if triggers.LOSES_ITEM in effects.listening:
        tags = effects.tags_of("item", item) | ({"used up"} if used_up else set())
        because = Cause("item", item, effects.roster.names("item", item), tags)
        effects.fire(triggers.LOSES_ITEM, Scene(effects, scene.play, fighter, scene.holder, fighter, because=because))


def count_down(effects: Effects, play: Play, carrier: Carrier, key: str) -> None:
    """Takes a turn or round off a timed condition. When none is left, it runs out."""
    left = carrier.conditions.get(key)
    if left is None or left >= FOR_EVER:
        return
    if left > 1:
        carrier.conditions[key] = left - 1
        return
    if triggers.RUNS_OUT in effects.listening:
        bearers = [carrier] if isinstance(carrier, Fighter) else effects.within(play.state, carrier.side)
        for fighter in bearers[:1]:
            effects.fire_own(triggers.RUNS_OUT, Scene(effects, play, fighter), "condition", key)
    if key in carrier.conditions:
        end(effects, play, carrier, key)


def count_this_turn(scene: Scene) -> None:
    """The outcome of the rule that every condition which is timed in turns has besides its own."""
    if scene.handler.cause.id in scene.counting:
        count_down(scene.effects, scene.play, scene.it, scene.handler.cause.id)
