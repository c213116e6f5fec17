"""Battles in a campaign file that have been fought to their end."""

from dicebeast.battle.rulings import EndFight
from dicebeast.battle.state import HOME
from dicebeast.content.encounter import FIRST_BATTLE, Encounter


def fought(campaign, *rulings, encounter=None, steps=0):
    """The computer plays some steps, the GM makes these rulings, and the home side wins if nobody has yet."""
    battle = campaign.battles.start(encounter or campaign.get(Encounter, FIRST_BATTLE), seed="1")
    battle.set_controls(players=("random",) * len(battle.setup.teams))
    while battle.cursor < steps and not battle.state.outcome:
        battle.take(battle.automatic_action())
    for ruling in rulings:
        battle.take(ruling)
    if not battle.state.outcome:
        battle.take(EndFight(winner=HOME))
    return battle
