"""The menus that say who plays each trainer, and who rolls each side's dice."""

from functools import partial

from PySide6.QtWidgets import QMenu

from dicebeast.battle.setup import Setup
from dicebeast.battle.state import AWAY, HOME
from dicebeast.content.encounter import PLAYERS
from dicebeast.words import some
from dicebeast_desktop.pages.battle.conductor import Conductor
from dicebeast_desktop.widgets import literal
from dicebeast_desktop.widgets.menu_buttons import add_entry


def team_name(setup: Setup, team: int) -> str:
    """Its trainer or, if it has none, its creatures."""
    trainer = setup.trainer(team)
    return trainer.name if trainer else some((each.name for each in setup.entrants if each.team == team), 1)


def fill_real_dice(conductor: Conductor, menu: QMenu) -> None:
    def add(text: str, ticked: bool, *real_dice: bool) -> None:
        add_entry(menu, text, partial(conductor.set_controls, real_dice=real_dice), ticked)

    battle = conductor.battle
    home, away = battle.controls.real_dice
    add(f"The table rolls for {battle.rules.side_name(HOME)}", home, not home, away)
    add(f"The table rolls for {battle.rules.side_name(AWAY)}", away, home, not away)
    menu.addSeparator()
    add("The table rolls everything", home and away, True, True)
    add("Dicebeast rolls everything", not (home or away), False, False)


def fill_players(conductor: Conductor, menu: QMenu) -> None:
    battle = conductor.battle
    players = [battle.player(team) for team in range(len(battle.state.bags))]
    for team, player in enumerate(players):
        name = team_name(battle.setup, team)
        if len(players) > 2:  # one long list would run off the screen
            seat = menu.addMenu(literal(f"{name}: {PLAYERS[player].lower()}"))
        else:
            seat = menu
            menu.addSeparator()
            menu.addAction(literal(name)).setEnabled(False)
        for key, words in PLAYERS.items():
            changed = (*players[:team], key, *players[team + 1 :])
            add_entry(seat, words, partial(conductor.set_controls, players=changed), key == player)
