"""The menus that say who plays each trainer, and who rolls their dice."""

from functools import partial

from PySide6.QtWidgets import QMenu

from dicebeast.battle.state import AWAY, HOME
from dicebeast.content.encounter import PLAYERS
from dicebeast.live.seats import team_name
from dicebeast_desktop.pages.battle.client import BattleClient
from dicebeast_desktop.widgets import literal
from dicebeast_desktop.widgets.menu_buttons import add_entry


def fill_real_dice(client: BattleClient, menu: QMenu) -> None:
    """An entry for each side or, where a side has several trainers, for each of them."""
    battle = client.battle
    teams = range(len(battle.state.bags))
    for side in (HOME, AWAY):
        own = [team for team in teams if battle.setup.teams[team].side == side]
        for team in own:
            name = team_name(battle.setup, team) if len(own) > 1 else battle.rules.side_name(side)
            real = battle.rolls_real_dice(team)
            flip = partial(client.run, partial(client.live.set_real_dice, team, not real))
            add_entry(menu, f"The table rolls for {name}", flip, real)
        if len(teams) > 2:
            menu.addSeparator()
    menu.addSeparator()
    for text, real in (("The table rolls everything", True), ("Dicebeast rolls everything", False)):
        ticked = all(battle.rolls_real_dice(team) == real for team in teams)
        add_entry(menu, text, partial(client.set_controls, real_dice=(real, real)), ticked)


def fill_players(client: BattleClient, menu: QMenu) -> None:
    battle = client.battle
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
            add_entry(seat, words, partial(client.set_controls, players=changed), key == player)
