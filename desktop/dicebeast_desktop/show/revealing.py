"""What a board may show in the middle of a step, when only some of its events have been told."""

from collections.abc import Sequence
from dataclasses import replace

from dicebeast.battle.events import Event, Kind
from dicebeast.battle.state import ACTIVE, BENCH, NOBODY
from dicebeast.battle.view_model import BattleView, Card

_CHANGES = {Kind.HURT, Kind.HEAL, Kind.CONDITION, Kind.BUFF, Kind.FAINT, Kind.OVERRULE}


def counts_hp(card: Card) -> bool:
    """Whether the card's HP is an exact number, and not a coarse count."""
    return card.hp_text == f"{card.hp} / {card.max_hp}"


def revealed(view: BattleView, event: Event, later: Sequence[Event], after: BattleView) -> BattleView:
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
