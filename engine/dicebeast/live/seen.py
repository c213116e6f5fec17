"""A step of a battle as one seat may know it. Everything that a player or a viewer is shown comes through here."""

from dataclasses import replace

from dicebeast.battle.audience import Audience, audience_of
from dicebeast.battle.battle import Battle
from dicebeast.battle.secrecy import Secrets
from dicebeast.battle.step import Step
from dicebeast.battle.view_model import BattleView, Card
from dicebeast.battle.views import view_of
from dicebeast.live.seats import Seat


def seen_by(seat: Seat, battle: Battle, step: Step, whole: BattleView | None = None) -> Audience:
    """The GM sees all of a step. A player sees what the audience does, and their own side exactly.

    `whole` is the GM's view of the step, if it is at hand.
    """
    whole = whole or view_of(battle.rules, step.state)
    if seat.role == "gm":
        return Audience(whole, step.events, step.events)
    if seat.role == "audience":
        return audience_of(battle, step, whole=whole)
    controls, side = battle.controls, battle.setup.teams[seat.team].side
    own = {card.id: card for card in whole.cards if card.side == side}
    secrets = list(controls.secrets)
    # The GM's hidden tags and modifiers are the GM's secret, even on a player's own creature.
    secrets[side] = Secrets(hide_rulings=secrets[side].hide_rulings)
    disguises = {fighter: name for fighter, name in controls.disguises.items() if fighter not in own}
    seen = audience_of(battle, step, controls.changed(secrets=secrets, disguises=disguises), whole)

    def with_details(card: Card) -> Card:
        if card.id not in own or not card.name:
            return card
        exact, shown = own[card.id], {chip.label for chip in card.chips}
        return replace(card, stats=exact.stats, chips=tuple(chip for chip in exact.chips if chip.label in shown))

    return replace(seen, view=replace(seen.view, cards=tuple(map(with_details, seen.view.cards))))


class SeenBoards:
    """Keeps each side's board of the latest position. Its seats all see the same, and sealed orders change none."""

    def __init__(self) -> None:
        self._position: object = None
        self._whole: BattleView | None = None
        self._boards: dict[int | None, BattleView] = {}

    def seen(self, seat: Seat, battle: Battle, step: Step) -> Audience:
        """What `seen_by` gives."""
        if seat == Seat.GM:
            return seen_by(seat, battle, step)
        if (position := (battle.rules, battle.controls, step.state.without_orders())) != self._position:
            self._position, self._whole, self._boards = position, view_of(battle.rules, step.state), {}
        side = None if seat == Seat.AUDIENCE else battle.setup.teams[seat.team].side
        if side in self._boards and not step.events:
            return Audience(self._boards[side], (), ())
        seen = seen_by(seat, battle, step, self._whole)
        self._boards[side] = seen.view
        return seen

    def board(self, seat: Seat, battle: Battle, step: Step) -> BattleView:
        return self.seen(seat, battle, Step(step.action, (), step.state)).view
