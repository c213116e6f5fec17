"""The coin duel's battle: one exchange a round, each on the home side's word."""

from collections.abc import Container
from dataclasses import replace

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.rules import Label, Rules
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import AWAY, HOME, Action, Fighter, Outcome, State, Turn
from dicebeast.battle.view_model import BattleView, Card, Chip
from dicebeast.systems.coin.body import COLLAPSES_AT, CONDITIONS, DEAD, WOUNDS, outline
from dicebeast.systems.coin.exchange import edge_between, exchange, rating
from dicebeast.systems.coin.sheets import STATS, CoinCreature, CoinSpecies, stats_of
from dicebeast.systems.coin.wounds import ENVENOMED, TRACKED, flip_for_venom, follow_rulings
from dicebeast.words import number

EXCHANGE = "exchange"
_ON_THE_OUTLINE = frozenset(CONDITIONS[key].label for key in WOUNDS)


class CoinRules(Rules):
    duel = True
    conditions = CONDITIONS

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        creatures = [setup.content.get(CoinCreature, entrant.creature) for entrant in setup.entrants]
        self.creatures = creatures
        self.species = [setup.content.get(CoinSpecies, creature.species) for creature in creatures]
        self.stats = list(map(stats_of, creatures, self.species))
        self.ratings = [sum(stats.values()) for stats in self.stats]

    def max_hp(self, fighter: int) -> int:
        return COLLAPSES_AT

    def strength(self, fighter: int) -> int:
        return self.stats[fighter]["skill"]

    def at_strength(self, fighter: int, strength: int) -> CoinCreature:
        return self.creatures[fighter].changed(extra_skill=strength - self.species[fighter].skill)

    def new_fighter(self, index: int) -> Fighter:
        fighter = super().new_fighter(index)
        fighter.conditions = {key: count for key, count in fighter.conditions.items() if count}
        fighter.marks = {key: count for key, count in fighter.conditions.items() if key in TRACKED}
        if DEAD in fighter.conditions:
            fighter.hp = 0
        return fighter

    def decider(self, state: State, answered: Container[int]) -> Turn | None:
        home = state.active(HOME)[0]
        return Turn(home.team, home.id, "Will {actor} fight on?" if state.round > 1 else "Will {actor} fight?")

    def takes_sealed_orders(self, state: State) -> bool:
        return False

    def options(self, state: State, actor: Fighter) -> list[Action]:
        return [Action(EXCHANGE, actor.id, target=state.foes(actor)[0].id)]

    def act(self, play: Play, action: Action) -> None:
        self.proceed(play)

    def proceed(self, play: Play) -> None:
        exchange(self, play, *_duellists(play.state))
        self.next_round(play)

    def try_out(self, play: Play, action: Action) -> None:
        """It lands if the foe is wounded, by the blow or by the counter."""
        foe = play.state.foes(play.state.fighters[action.actor])[0]
        before = foe.hp
        exchange(self, play, *_duellists(play.state), place_light=False)
        play.landed = foe.hp < before

    def settle(self, play: Play) -> None:
        for fighter in play.state.fighters:
            follow_rulings(play, fighter)
        super().settle(play)

    def drop_out(self, play: Play, fighter: Fighter) -> None:
        fate = "{target} is killed" if DEAD in fighter.conditions else "{target} collapses"
        play.tell(Kind.FAINT, fate, target=fighter.id)
        self.leave_field(play, fighter)

    def finish(self, play: Play, outcome: Outcome) -> None:
        for fighter in play.state.fighters:
            flip_for_venom(play, fighter)
        super().finish(play, outcome)

    # What the table sees

    def label(self, state: State, action: Action) -> Label:
        edge = edge_between(self, *_duellists(state))
        if edge.size:
            ours = edge.holder.id == action.actor
            chip = Chip(f"Edge +{edge.size} {'for' if ours else 'against'} you", "good" if ours else "bad")
        else:
            chip = Chip("No edge")
        how = "An edge of 2 or more gives a second flip for the upper hand. One of 1, or 3 or more, shifts the blow."
        return Label("Exchange blows", "Flip for the upper hand, the blow and the counter.", chips=(chip,), help=how)

    def dress(self, state: State, fighter: Fighter, card: Card) -> Card:
        chips = [chip for chip in card.chips if chip.tone == "gm" or chip.label not in _ON_THE_OUTLINE]
        if self.species[fighter.id].venomous:
            chips.append(Chip("Venomous", "poison", "Those it wounds flip for poison after the fight."))
        if ENVENOMED in fighter.marks:
            chips.append(Chip("Venom in the wound", "poison", "It flips after the fight, and is poisoned on tails."))
        stats = [(STATS[stat], number(value)) for stat, value in self.stats[fighter.id].items()]
        stats.append(("Rating", number(rating(self, fighter))))
        return replace(card, chips=tuple(chips), stats=tuple(stats), body=outline(fighter.conditions))

    def dress_field(self, state: State, view: BattleView) -> BattleView:
        field = (
            Chip(f"Heads: {view.sides[HOME]}", help="Heads favours the home fighter."),
            Chip(f"Tails: {view.sides[AWAY]}", help="Tails favours the away fighter."),
            Chip(
                "Reconstructed rules", help="The rulebook is not available. These rules are rebuilt from play reports."
            ),
        )
        return replace(view, field=field)


def _duellists(state: State) -> tuple[Fighter, Fighter]:
    return state.active(HOME)[0], state.active(AWAY)[0]
