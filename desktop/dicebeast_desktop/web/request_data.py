"""A seat's decisions and rolls as the protocol has them."""

from collections.abc import Callable, Sequence

from dicebeast.battle.menu import Choice
from dicebeast.battle.state import NOBODY, SEND, Action
from dicebeast.battle.typed import few_answers, how_to_type, roll_question
from dicebeast.dice.rolls import Read
from dicebeast.lab.forecast import Line
from dicebeast.live.requests import Decision, RollRequest
from dicebeast_desktop.web.board_data import Data, Viewer, chips_data


def decision_data(
    viewer: Viewer, decision: Decision, names: Sequence[str], odds: Callable[[Action], Sequence[Line]]
) -> Data:
    """`names` are the fighters', as the seat knows them."""

    def option(action: Action) -> Data:
        return {
            "key": viewer.key(*action),
            "target": viewer.card_id(action.target),
            "target_name": "" if action.target == NOBODY else names[action.target],
            "amount": action.amount,
            "stance": action.stance,
            "odds": [{"text": line.text, "tone": line.colour} for line in odds(action)],
        }

    def button(choice: Choice) -> Data:
        label, first = choice.label, next(iter(choice.actions))
        return {
            "name": label.name,
            "text": label.text,
            "menu": label.menu,
            "help": label.help,
            "chips": chips_data(chip for chip in label.chips if not chip.gm_only),
            "refusal": choice.refusal(),
            "card": viewer.card_id(first.actor) if first.verb == SEND else None,
            "options": [*map(option, choice.legal())],
        }

    turn, menu, stances = decision.turn, decision.menu, decision.stances
    chosen = decision.chosen and {"key": viewer.key(*decision.chosen), "text": _said(decision.chosen, menu, names)}
    return {
        "type": "decision",
        "id": decision.id,
        "question": decision.question,
        "actor": viewer.card_id(turn.actor),
        "secret": turn.secret,
        "reacting": turn.reacting,
        "sealed": decision.sealed,
        "chosen": chosen,
        "stances": [{"name": name, "help": help} for name, help in stances.items()] if len(stances) > 1 else [],
        "choices": [*map(button, menu)],
    }


def roll_data(roll: RollRequest, typed: bool) -> Data:
    dice = roll.dice
    return {
        "type": "roll",
        "id": roll.id,
        "how": "type" if typed else "tap",
        "question": roll_question(dice, roll.roller),
        "roller": roll.roller,
        "dice": dice.dice,
        "sides": dice.sides,
        "coin": dice.read is Read.HEADS,
        "so_far": roll.so_far,
        "hint": how_to_type(dice),
        "quick": few_answers(dice),
    }


def _said(order: Action, menu: Sequence[Choice], names: Sequence[str]) -> str:
    """A sealed order in a few words. Its target is named only if there was a choice of them, or it is in a menu."""
    choice = next((choice for choice in menu if order in choice.actions), None)
    if choice is None:
        return "Chosen"  # a ruling has since taken it off the menu
    aimed = order.target != NOBODY and (choice.label.menu or len({each.target for each in choice.actions}) > 1)
    return " · ".join(filter(None, (choice.label.name, names[order.target] if aimed else "", order.stance)))
