"""What Energy adds to the video games' buttons and cards."""

from dataclasses import replace

from dicebeast.battle.state import Action, Fighter, State
from dicebeast.battle.view_model import Card, Chip, Label
from dicebeast.systems.energy.arithmetic import EnergyArithmetic
from dicebeast.systems.energy.reaction import REACT, STAND
from dicebeast.systems.energy.roster import EnergyRoster
from dicebeast.systems.energy.stances import DODGE, DODGE_COST, DODGE_GUARD, STANCE_NAMED, Dodging, stance_of
from dicebeast.systems.energy.stats import LABELS
from dicebeast.systems.energy.statuses import OwesTurn
from dicebeast.systems.energy.waiting import WAIT, Waiting
from dicebeast.videogame.moves import MOVE
from dicebeast.videogame.presenter import VideoPresenter
from dicebeast.words import signed

_DODGING = f"Guard {signed(DODGE_GUARD)} until its next turn"
_DODGE = f"{_DODGING}, for {DODGE_COST} energy. It does nothing else."
_WAIT = "It acts after the creature you pick, and you choose its action then. Costs no energy."
_REACT = f"{_DODGING}, which it loses."
_STAND = "It faces the roll as it is, and keeps its turn."


def _cost_chip(cost: int) -> Chip:
    return Chip(f"{cost} energy" if cost else "Free", "neutral", "Energy does not come back until the fight is over.")


_LABELS = {
    DODGE: Label("Dodge", _DODGE, "Dodge", (_cost_chip(DODGE_COST),), _DODGE),
    WAIT: Label("Wait", _WAIT, "Wait", help=_WAIT),
    REACT: Label("Dodge", _REACT, chips=(_cost_chip(DODGE_COST),), help=_REACT),
    STAND: Label("Stand firm", _STAND, chips=(_cost_chip(0),), help=_STAND),
}


class EnergyPresenter(VideoPresenter):
    _roster: EnergyRoster
    _arithmetic: EnergyArithmetic

    def label(self, state: State, action: Action) -> Label:
        label = _LABELS.get(action.verb) or super().label(state, action)
        if action.verb != MOVE:
            return label
        move, lines = self._roster.moves[action.what], [label.help]
        if move.damaging and move.power:
            base, dice = self._arithmetic.base_damage(
                self._roster.effects.glance(state), state.fighters[action.actor], move
            )
            lines.append(f"Damage {base}{f' + {dice}d3' if dice else ''}, before type and defence.")
        if action.stance:
            lines.append(f"{action.stance}: {self.stance_help(action.stance)}")
        kind, *others = label.chips  # a narrow card drops the last
        return label._replace(chips=(kind, _cost_chip(self._roster.cost(action)), *others), help="\n".join(lines))

    def stance_help(self, stance: str) -> str:
        if stance not in STANCE_NAMED:
            return super().stance_help(stance)
        _, to_hit, guard, cost, _ = STANCE_NAMED[stance]
        return f"{signed(to_hit)} to hit and guard {signed(guard)} this round, for {cost} more energy."

    def decorate_card(self, state: State, fighter: Fighter, card: Card) -> Card:
        roster, card = self._roster, super().decorate_card(state, fighter, card)
        statuses, chips = fighter.statuses, list(card.chips)
        if stance := stance_of(fighter).name:
            chips.append(Chip(stance, "neutral", self.stance_help(stance)))
        if Dodging in statuses:
            chips.append(Chip("Dodging", "good", _REACT if OwesTurn in statuses else f"{_DODGING}."))
        if Waiting in statuses:
            chips.append(Chip("Waiting", "neutral", "It acts after another creature has taken its turn."))
        if fighter.hp and roster.is_too_tired(fighter):
            chips.append(Chip("Too tired", "bad", "It has not the energy for any of its moves."))
        elif fighter.hp and roster.must_struggle(fighter):
            chips.append(Chip("Struggling", "bad", "It can pay for no move, and fights on with Struggle."))

        play = roster.effects.glance(state)
        numbers = [
            (LABELS[stat], roster.stat(play, fighter, stat)) for stat in LABELS if stat not in ("hp", "accuracy")
        ]
        numbers += [
            ("Accuracy", roster.stats[fighter.id]["accuracy"]),
            ("Guard", self._arithmetic.guard_of(play, fighter)),
        ]
        return replace(card, chips=tuple(chips), stats=tuple((label, str(value)) for label, value in numbers))
