"""The coin duel's one button, its cards and its battlefield."""

from dataclasses import replace

from dicebeast.battle.presenter import Presenter
from dicebeast.battle.state import AWAY, HOME, Action, Fighter, State
from dicebeast.battle.view_model import BattleView, Card, Chip, Label
from dicebeast.systems.coin.body import CONDITIONS, WOUNDS, outline
from dicebeast.systems.coin.exchange import duellists, edge_between
from dicebeast.systems.coin.roster import CoinRoster
from dicebeast.systems.coin.sheets import STATS
from dicebeast.systems.coin.wounds import Envenomed
from dicebeast.words import number

_ON_THE_OUTLINE = frozenset(CONDITIONS[key].label for key in WOUNDS)


class CoinPresenter(Presenter):
    _roster: CoinRoster

    def label(self, state: State, action: Action) -> Label:
        edge = edge_between(self._roster, *duellists(state))
        if edge.size:
            ours = edge.holder.id == action.actor
            chip = Chip(f"Edge +{edge.size} {'for' if ours else 'against'} you", "good" if ours else "bad")
        else:
            chip = Chip("No edge")
        how = "An edge of 2 or more gives a second flip for the upper hand. One of 1, or 3 or more, shifts the blow."
        return Label("Exchange blows", "Flip for the upper hand, the blow and the counter.", chips=(chip,), help=how)

    def odds_note(self, state: State) -> str:
        size = edge_between(self._roster, *duellists(state)).size
        if size == 2:
            return "An edge of 2 gives a second flip but softens no blow, so one can still kill its holder."
        return "This edge softens every blow against its holder, so that none is deadly." if size else ""

    def decorate_card(self, state: State, fighter: Fighter, card: Card) -> Card:
        chips = [chip for chip in card.chips if chip.tone == "gm" or chip.label not in _ON_THE_OUTLINE]
        if self._roster.species[fighter.id].venomous:
            chips.append(Chip("Venomous", "poison", "Those it wounds flip for poison after the fight."))
        if Envenomed in fighter.statuses:
            chips.append(Chip("Venom in the wound", "poison", "It flips after the fight, and is poisoned on tails."))
        stats = [(STATS[stat], number(value)) for stat, value in self._roster.stats[fighter.id].items()]
        stats.append(("Rating", number(self._roster.rating(fighter))))
        return replace(card, chips=tuple(chips), stats=tuple(stats), body=outline(fighter.conditions))

    def decorate_view(self, state: State, view: BattleView) -> BattleView:
        field = (
            Chip(f"Heads: {view.sides[HOME]}", help="Heads favours the home fighter."),
            Chip(f"Tails: {view.sides[AWAY]}", help="Tails favours the away fighter."),
            Chip(
                "Reconstructed rules", help="The rulebook is not available. These rules are rebuilt from play reports."
            ),
        )
        return replace(view, field=field)
