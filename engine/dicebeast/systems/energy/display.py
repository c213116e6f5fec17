"""What the table sees of an Energy battle: buttons and cards."""

from dataclasses import replace
from typing import TYPE_CHECKING

from dicebeast.battle.rules import Label
from dicebeast.battle.state import Action, Fighter, State
from dicebeast.battle.view_model import Card, Chip
from dicebeast.systems.energy import attack, stats
from dicebeast.systems.energy.reaction import OWES_A_TURN, REACT, STAND
from dicebeast.systems.energy.stances import (
    DODGE,
    DODGE_COST,
    DODGE_GUARD,
    DODGING,
    STANCE_NAMED,
    Stance,
    stance_of,
)
from dicebeast.systems.energy.waiting import WAIT, WAITING
from dicebeast.words import signed

if TYPE_CHECKING:
    from dicebeast.systems.energy.rules import EnergyRules

_DODGING = f"Guard {signed(DODGE_GUARD)} until its next turn"
_DODGE = f"{_DODGING}, for {DODGE_COST} energy. It does nothing else."
_WAIT = "It acts after the creature you pick, and you choose its action then. Costs no energy."
_REACT = f"{_DODGING}, which it loses."
_STAND = "It faces the roll as it is, and keeps its turn."


def _cost_chip(cost: int) -> Chip:
    return Chip(f"{cost} energy" if cost else "Free", "neutral", "Energy does not come back until the fight is over.")


LABELS = {
    DODGE: Label("Dodge", _DODGE, "Dodge", (_cost_chip(DODGE_COST),), _DODGE),
    WAIT: Label("Wait", _WAIT, "Wait", help=_WAIT),
    REACT: Label("Dodge", _REACT, chips=(_cost_chip(DODGE_COST),), help=_REACT),
    STAND: Label("Stand firm", _STAND, chips=(_cost_chip(0),), help=_STAND),
}


def stance_help(stance: Stance) -> str:
    return f"{signed(stance.to_hit)} to hit and guard {signed(stance.guard)} this round, for {stance.cost} more energy."


def move_label(rules: "EnergyRules", state: State, action: Action, label: Label) -> Label:
    technique, lines = rules.techniques[action.what], [label.help]
    if technique.damaging:
        base, dice = attack.base_damage(rules, state.fighters[action.actor], technique)
        lines.append(f"Damage {base}{f' + {dice}d3' if dice else ''}, before type and defence.")
    if action.stance:
        lines.append(f"{action.stance}: {stance_help(STANCE_NAMED[action.stance])}")
    kind, *others = label.chips  # a narrow card drops the last
    return label._replace(chips=(kind, _cost_chip(rules.cost(action)), *others), help="\n".join(lines))


def dress(rules: "EnergyRules", fighter: Fighter, card: Card) -> Card:
    marks, stance, chips = fighter.marks, stance_of(fighter), list(card.chips)
    if stance.name:
        chips.append(Chip(stance.name, "neutral", stance_help(stance)))
    if DODGING in marks:
        chips.append(Chip("Dodging", "good", _REACT if OWES_A_TURN in marks else f"{_DODGING}."))
    if WAITING in marks:
        chips.append(Chip("Waiting", "neutral", "It acts after another creature has taken its turn."))
    if fighter.hp and rules.is_too_tired(fighter):
        chips.append(Chip("Too tired", "bad", "It has not the energy for any of its moves."))
    elif fighter.hp and rules.must_struggle(fighter):
        chips.append(Chip("Struggling", "bad", "It can pay for no move, and fights on with Struggle."))

    accuracy = rules.sheets[fighter.id]["accuracy"]
    numbers = [(stats.LABELS[s], str(rules.stat(fighter, s))) for s in stats.LABELS if s not in ("hp", "accuracy")]
    numbers += [("Accuracy", str(accuracy)), ("Guard", str(attack.guard_of(rules, fighter)))]
    return replace(card, chips=tuple(chips), stats=tuple(numbers))
