"""Fakemon's buttons, cards and battlefield."""

from dataclasses import replace

from dicebeast.battle.presenter import Presenter
from dicebeast.battle.state import ACTIVE, AWAY, HOME, Action, Fighter, State
from dicebeast.battle.view_model import BattleView, Card, Chip, Label
from dicebeast.systems.fakemon import moves
from dicebeast.systems.fakemon.battlefield import field_chips, in_its_element
from dicebeast.systems.fakemon.decisions import MOVE, PASS, SWITCH
from dicebeast.systems.fakemon.initiative import first_on
from dicebeast.systems.fakemon.roster import FakemonRoster
from dicebeast.systems.fakemon.round import IN_TURN, TOGETHER
from dicebeast.systems.fakemon.sheets import STATS, FakemonMove


class FakemonPresenter(Presenter):
    _roster: FakemonRoster

    def label(self, state: State, action: Action) -> Label:
        actor = state.fighters[action.actor]
        if action.verb == MOVE:
            return self._move_label(actor, self._roster.move_sheets[action.what])
        if action.verb == SWITCH:
            return Label("Switch", menu="Switch", help="Happens before moves, and takes this creature's own.")
        if action.verb == PASS:
            return Label("Pass", "It lets the round go by.", help="For a creature with no move that it can roll.")
        item = self._roster.items[action.what]
        menu = "Throw a ball" if item.effect == "ball" else "Item"
        return Label(f"{item.name} ×{state.bags[actor.team][item.id]}", item.sentence(), menu, help=item.sentence())

    def _move_label(self, user: Fighter, move: FakemonMove) -> Label:
        biome = moves.type_of(self._roster, user, move)
        chips = [Chip(biome or "Normal", biome or "Normal")]
        chips += [Chip("GM decides", "gm")] if move.gm_decides else []
        own = " It adds 1 for each die, as a move of the user's type." if biome == self._roster.biomes[user.id] else ""
        text = move.model_copy(update={"type": biome}).sentence()
        return Label(move.name, text, chips=tuple(chips), help=f"{text}{own} Each 6 is lost until a rest.")

    def decorate_card(self, state: State, fighter: Fighter, card: Card) -> Card:
        species, chips = self._roster.species[fighter.id], card.chips
        if fighter.place == ACTIVE and in_its_element(state, biome := self._roster.biomes[fighter.id]):
            chips += (Chip("Flying" if biome == "Sky" else "Swimming", "good", "It resists normal moves."),)
        stats = tuple((label, str(getattr(species, stat))) for stat, label in STATS.items())
        return replace(
            card, chips=chips, stats=stats, moves=tuple(move.name for move in self._roster.known[fighter.id])
        )

    def decorate_view(self, state: State, view: BattleView) -> BattleView:
        rows = tuple(
            Chip(
                f"{view.names[fighter.id]} first on {first_on(side, self._roster.species[fighter.id].speed)}",
                help="One roll of 2d6 a round. On a total that is in neither row, both moves land at once.",
                gm_only=True,
            )
            for side in (HOME, AWAY)
            for fighter in state.active(side)
        )
        order: tuple[tuple[int, ...], ...] = ()
        if state.phase == TOGETHER and state.orders:
            order = (tuple(sorted(state.orders)),)
        elif state.phase == IN_TURN:
            order = tuple((fighter,) for fighter in state.queue)
        return replace(view, order=order, field=(*rows, *field_chips(state)))
