"""Who has Mega Evolved, and who may. The change itself is a rule of the item."""

from dicebeast.battle.state import Fighter, State
from dicebeast.effects.scene import Effects
from dicebeast.effects.statuses import OtherForm

NO_MEGA = "No Mega Evolution"  # the stance of an order that puts it off


def has_mega_evolved(effects: Effects, fighter: Fighter) -> bool:
    """Whether the fighter has changed form by an item tagged "mega stone", even if it has fainted since."""
    form = fighter.statuses.get(OtherForm)
    return form is not None and form.species == _mega_form(effects, fighter)


def could_mega_evolve(effects: Effects, state: State, fighter: Fighter) -> bool:
    team = (each for each in state.fighters if each.team == fighter.team)
    return bool(_mega_form(effects, fighter)) and not any(has_mega_evolved(effects, each) for each in team)


def puts_off_mega_evolution(state: State, fighter: Fighter) -> bool:
    order = state.orders.get(fighter.id)
    return order is not None and order.stance == NO_MEGA


def _mega_form(effects: Effects, fighter: Fighter) -> str:
    form = effects.roster.unlocked_form(fighter)
    return form if form and "mega stone" in effects.tags_of("item", effects.roster.item_of(fighter)) else ""
