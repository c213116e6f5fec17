"""The pacing of a step: when each event is revealed, and what the board may show from then on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from dicebeast.battle.events import Event, Kind
from dicebeast.battle.state import ACTIVE, BENCH, GONE, NOBODY
from dicebeast.battle.view_model import BattleView, Card
from dicebeast_desktop.scene.board.cards import counts_hp
from dicebeast_desktop.scene.dice import ROLL_SECONDS

# Seconds at normal speed: until the next event, and until the event's own animation is over.
_PACE = {
    Kind.ROUND: (0.8, 0.9),
    Kind.ACT: (0.3, 0.6),
    Kind.ROLL: (0.0, 0.3),
    Kind.WORKING: (0.1, 0.5),
    Kind.MISS: (0.6, 0.8),
    Kind.FLOURISH: (0.15, 0.95),
    Kind.SPECTACULAR: (1.0, 1.4),
    Kind.HURT: (0.6, 0.8),
    Kind.HEAL: (0.6, 0.8),
    Kind.CONDITION: (0.7, 0.8),
    Kind.BUFF: (0.6, 0.8),
    Kind.FAINT: (0.8, 0.8),
    Kind.ENTER: (0.5, 0.6),
    Kind.LEAVE: (0.5, 0.5),
    Kind.THROW: (0.6, 0.6),
    Kind.BREAK_FREE: (0.7, 0.8),
    Kind.CAUGHT: (1.1, 1.1),
    Kind.NOTE: (0.7, 0.7),
    Kind.GM_DECIDES: (0.6, 0.6),
    Kind.OVERRULE: (0.4, 0.4),
    Kind.END: (1.2, 1.2),
}
STRIKE = 0.2  # from the start of a lunge to its blow
WOBBLE = 0.6  # the least time that a ball holds its creature
_BLOWS = {Kind.HURT, Kind.MISS, Kind.FLOURISH, Kind.SPECTACULAR, Kind.CONDITION, Kind.BUFF}
_CHANGES = {Kind.HURT, Kind.HEAL, Kind.CONDITION, Kind.BUFF, Kind.FAINT, Kind.OVERRULE}


class Cue(NamedTuple):
    """One event of a step, with when it is revealed and how long its animation lasts."""

    event: Event
    at: float  # when it is revealed: for a roll, when its dice land
    length: float
    view: BattleView  # what is shown from then on
    caption: str  # empty to keep the one before
    act: Event | None = None  # the attack that arrives with this event, after a lunge


class Script(NamedTuple):
    """A whole step as timed cues, between the views before and after it."""

    opening: BattleView
    cues: tuple[Cue, ...]
    after: BattleView

    @property
    def length(self) -> float:
        return max((cue.at + cue.length for cue in self.cues), default=0.0)

    def view_before(self, cue: Cue) -> BattleView:
        index = self.cues.index(cue)
        return self.cues[index - 1].view if index else self.opening


def write_script(before: BattleView, events: Sequence[Event], after: BattleView) -> Script:
    # Whoever is new, to the battle or to the audience, waits out of sight with the card that it will have.
    known = {card.id: card for card in before.cards if card.place != GONE}
    cards = tuple(known.get(card.id) or replace(card, place=GONE) for card in after.cards)
    view = opening = replace(before, cards=cards)
    blows = _blows(events, after)
    cues: list[Cue] = []
    clock, previous = 0.0, None
    for index, event in enumerate(events):
        kind = event.kind
        hold, length = _PACE[kind]
        # A new round has its banner, and leaves the last blow in words for those who looked away.
        caption = "" if event.kind is Kind.ROUND else event.sentence(after.names)
        if kind is Kind.ROLL and previous is not Kind.ROLL:  # rolls with nothing between them are thrown together
            clock += ROLL_SECONDS
        elif kind is previous is Kind.WORKING:  # too quick to read: the log has it
            hold, caption = 0.0, ""
        elif kind in (Kind.CAUGHT, Kind.BREAK_FREE):
            clock += WOBBLE
        if index in blows:
            clock += STRIKE
        view = _revealed(view, event, events[index + 1 :], after)
        cues.append(Cue(event, clock, length, view, caption, blows.get(index)))
        clock, previous = clock + hold, kind
    return Script(opening, tuple(cues), after)


def _blows(events: Sequence[Event], view: BattleView) -> dict[int, Event]:
    """Each attack, by the index of the event that it arrives with: its first result, or else itself."""
    blows = {}
    for index, act in enumerate(events):
        if act.kind is not Kind.ACT or NOBODY in (act.actor, act.target):
            continue
        if view.cards[act.actor].side != view.cards[act.target].side:
            later = range(index + 1, len(events))
            results = (i for i in later if events[i].kind in _BLOWS and events[i].target == act.target)
            blows[next((i for i in results if i not in blows), index)] = act
    return blows


def _revealed(view: BattleView, event: Event, later: Sequence[Event], after: BattleView) -> BattleView:
    """The view once this event is shown. It takes from `after` only what later events cannot change."""
    if event.kind is Kind.ROUND:
        return replace(view, round=event.amount, acting=NOBODY)
    if event.kind is Kind.ACT:
        return replace(view, acting=event.actor)
    if event.kind is Kind.END:
        return after
    if event.kind in (Kind.NOTE, Kind.OVERRULE) and event.target == NOBODY and not any(each.roll for each in later):
        view = replace(view, field=after.field, side_effects=after.side_effects)
    cards = list(view.cards)
    if event.roll and not any(each.roll for each in later):
        cards = [replace(card, meters=final.meters) for card, final in zip(cards, after.cards, strict=False)]
    elif event.target != NOBODY:
        cards[event.target] = _touched(cards[event.target], event, later, after.cards[event.target])
    return replace(view, cards=tuple(cards))


def _touched(card: Card, event: Event, later: Sequence[Event], final: Card) -> Card:
    kind = event.kind
    pending = {each.kind for each in later if each.target == card.id}
    dice_to_come = any(each.roll for each in later)
    if kind in (Kind.HURT, Kind.HEAL):
        last = not pending & {Kind.HURT, Kind.HEAL}
        hp = event.hp if event.hp is not None else final.hp if last else card.hp
        text = f"{hp} / {card.max_hp}" if counts_hp(card) else final.hp_text if last else card.hp_text
        card = replace(card, hp=hp, hp_text=text, body=final.body if last else card.body)
    if kind in _CHANGES and not dice_to_come and not pending & _CHANGES:
        card = replace(card, chips=final.chips, pose=final.pose, body=final.body, meters=final.meters)
    elif kind in (Kind.CONDITION, Kind.BUFF) and kind not in pending:
        told = [c for c in final.chips if c not in card.chips and (c.label == event.what or c.tone == event.tone)]
        card = replace(card, chips=(*card.chips, *told[:1]))
    if kind is Kind.SPECTACULAR and kind not in pending:  # as a change of form is
        card = replace(card, look=final.look, types=final.types)
    if final.ability and final.ability.label == event.what:
        card = replace(card, ability=final.ability)
    if final.item and final.item.label == event.what:
        card = replace(card, item=final.item)
    if kind is Kind.ENTER:
        return replace(card, place=ACTIVE, slot=final.slot)
    if kind in (Kind.FAINT, Kind.LEAVE, Kind.CAUGHT):
        return replace(card, place=BENCH if Kind.ENTER in pending else final.place, able=final.able)
    return card
