"""The buttons for a decision, in a form that any system can fill."""

from typing import NamedTuple

from dicebeast.battle.rules import Rules
from dicebeast.battle.state import FLEE, SEND, Action, State, Turn, by_button
from dicebeast.battle.view_model import Card, Chip, Label
from dicebeast.battle.views import view_of


class Choice(NamedTuple):
    """One button. Its actions differ in target, amount or stance, and each maps to its refusal, if any."""

    label: Label
    actions: dict[Action, str | None]

    def legal(self) -> list[Action]:
        return [action for action, refusal in self.actions.items() if not refusal]

    def refusal(self) -> str | None:
        return None if self.legal() else next(iter(self.actions.values()))


def choices(rules: Rules, state: State, turn: Turn, stance: str | None = "") -> list[Choice]:
    """The buttons, with every action that has stances taken in the given one or, for None, in all."""
    menu = []
    for actions in by_button(rules.offered(state, turn)):
        actions = [action for action in actions if action.stance == stance] or actions
        menu.append(Choice(_label(rules, state, actions[0]), {a: rules.why_not(state, a) for a in actions}))
    return menu


def stances(rules: Rules, state: State, turn: Turn) -> dict[str, str]:
    """The ways of fighting on offer and what each does, the ordinary one ("") first."""
    offered = (action.stance for action in rules.offered(state, turn) if action.stance)
    return {"": ""} | {stance: rules.presenter.stance_help(stance) for stance in offered}


def label_of(rules: Rules, card: Card) -> Label:
    """The button for a creature, to send in or to aim at."""
    return Label(
        card.name, f"{card.hp_text} {rules.health}", chips=(*(Chip(name, name) for name in card.types), *card.chips)
    )


def _label(rules: Rules, state: State, action: Action) -> Label:
    if action.verb == FLEE:
        return Label("Flee", menu="Flee", help="The whole side leaves, and the other side wins.")
    if action.verb == SEND:
        return label_of(rules, view_of(rules, state).cards[action.actor])
    return rules.presenter.label(state, action)
