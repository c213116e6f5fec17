"""What SAME adds to the video games' buttons and cards."""

from dataclasses import replace

from dicebeast.battle.state import Action, Fighter, State
from dicebeast.battle.view_model import Card, Chip, Label
from dicebeast.systems.same.arithmetic import SameArithmetic
from dicebeast.systems.same.roster import SameRoster
from dicebeast.systems.same.stats import LABELS
from dicebeast.videogame.moves import MOVE
from dicebeast.videogame.presenter import VideoPresenter
from dicebeast.words import signed


class SamePresenter(VideoPresenter):
    _roster: SameRoster
    _arithmetic: SameArithmetic

    def label(self, state: State, action: Action) -> Label:
        label = super().label(state, action)
        if action.verb == MOVE and (move := self._roster.moves[action.what]).damaging and move.power:
            numbers = self._arithmetic.numbers[move.id]
            said = f"Base damage {signed(numbers.base_damage)}, accuracy penalty {numbers.penalty}."
            return label._replace(help=f"{label.help}\n{said}")
        return label

    def decorate_card(self, state: State, fighter: Fighter, card: Card) -> Card:
        roster, card = self._roster, super().decorate_card(state, fighter, card)
        chips = card.chips
        if fighter.id in roster.disobedient:
            chips += (Chip("Disobeys", "bad", "It uses its moves at random: it has outgrown its trainer."),)
        play = roster.effects.glance(state)
        stats = tuple(
            (label, signed(roster.stat(play, fighter, stat))) for stat, label in LABELS.items() if stat != "hp"
        )
        return replace(card, rank=f"Lv {roster.creatures[fighter.id].level}", chips=chips, stats=stats)
