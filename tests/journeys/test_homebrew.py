"""A GM invents a condition, a move and a house rule, and runs a gym fight with them, all without Adjust.

The numbers are SAME's, on the `adventure` preset, at level 1:

|           | HP        | Spd | SAt | SDf                  |
| Squirtle  | 6         | −4  | −3  |                      |
| Charizard | 9         | +2  | +2  | 0                    |
| Onix      | 5, plus 3 | −1  | −5  | −4; −2 in a sandstorm |
"""

import re

from dicebeast.battle.state import HOME
from dicebeast.content.encounter import PLAYERS
from dicebeast.live.live_battle import LiveStatus
from helpers.window.battle_page import log_of, roll, table_of
from helpers.window.clicks import click, control, top_dialog, type_into
from helpers.window.editing import click_row, pick, rows_of
from helpers.window.homebrew import (
    add_named,
    entries,
    from_menu,
    make_frostbite,
    make_frostbite_move,
    make_natural_20_rule,
    menu_of,
)

SQUIRTLE, CHARIZARD, ONIX = range(3)


def start_campaign(window):
    click(window, "New campaign…")
    dialog = top_dialog(window)
    type_into(dialog, "Campaign name", "Kanto", enter=False)
    click(dialog, "SAME")
    click(dialog, "Modern")  # Sturdy holds on from the fifth generation
    click(dialog, "Create")


def add_creature(window, species, *moves):
    type_into(window, "Add a creature", species)
    for move in moves:
        if move not in rows_of(window, "Known moves"):
            type_into(window, "Teach a move: search by name or type", move, enter=False)
            click_row(window, "Moves to teach", move)


def prepare_the_gym(window):
    add_named(window, "Trainers", "Juniper")
    add_creature(window, "Squirtle", "Water Gun")
    add_creature(window, "Charizard", "Frost Nip", "Ember")
    add_named(window, "Trainers", "Leader Flint")
    add_creature(window, "Onix", "Stealth Rock", "Harden", "Swift")
    for _ in range(3):
        click(window, "+ HP (+10)")
    pick(control(window, "Ability"), "Sturdy")
    pick(control(window, "Held item"), "Sitrus Berry")

    click(window, "Encounters")
    click(window, "Add")
    type_into(window, "Encounter name", "The gym")
    type_into(window, "Add to Home", "Juniper")
    type_into(window, "Add to Away", "Leader Flint")
    from_menu(window, "Weather and field", "Sandstorm")


def play_round(window, ours, theirs, *dice):
    """Clicks each side's buttons, and types the table's dice. Returns everyone's HP and the round's log."""
    before = len(log_of(window))
    for words in (*ours, theirs):
        if table_of(window).client.status is LiveStatus.HANDOVER:
            click(window, "I'm ready to choose")
        click(window, words)
    roll(window, *dice)
    table = table_of(window)
    assert table.client.status is not LiveStatus.ROLLING, table.client.roll
    return [card.hp for card in table.battle.view.cards], log_of(window)[before:].replace("\N{NO-BREAK SPACE}", " ")


def chips(chips):
    """Their names, without their icons."""
    return [re.sub(r"^\W+", "", chip.label) for chip in chips]


def test_frostbite_and_a_house_rule_in_a_gym_fight(window):
    start_campaign(window)
    make_frostbite(window)
    make_frostbite_move(window)
    make_natural_20_rule(window)
    prepare_the_gym(window)
    click(window, "Start battle")
    battle, board = table_of(window).battle, table_of(window).board
    [*entries(menu_of(window, "Players"))][-len(PLAYERS)].trigger()  # a person plays the gym leader
    from_menu(window, "Real dice", "The table rolls everything")
    onix = board.view.cards[ONIX]
    assert (onix.hp, onix.ability.label, onix.item.label) == (8, "Sturdy", "Sitrus Berry")
    assert chips(board.view.field) == ["Sandstorm", "Natural 20"]

    # Water Gun: −4 + 10 − 3, +8 for the types, +8 for the die, +4 critical and +4 doubled is 27. The soak is 14 − 2.
    # Half of 15 is all 8 HP; without the house rule it would be 6.
    # The berry gives back a quarter, and the sand takes 1 from Squirtle.
    hp, log = play_round(window, ["Water Gun"], "Stealth Rock", 20, 14)
    assert hp == [5, 9, 1 + 2], log
    assert "Onix holds on: Sturdy" in log and "Onix regains 2 HP: Sitrus Berry" in log and "Natural 20" in log
    assert (chips(board.view.side_effects[HOME]), board.view.cards[ONIX].item) == (["Stealth Rock"], None)

    # The rocks take half of 9, rounded down, from a creature that is doubly weak to them.
    hp, log = play_round(window, ["Switch"], "Harden")
    assert hp == [5, 9 - 4 - 1, 3], log
    assert "Stealth Rock" in log

    # Swift: −2 + 10 − 5, −4 for Frostbite and +6 for the die is 5, against a soak of 2. Frostbite takes an eighth of 8.
    hp, log = play_round(window, ["Frost Nip"], "Swift", 10, 16, 2)
    assert hp == [5, 4 - 2 - 1, 3 - 1], log
    assert "Onix loses 1 HP: Frostbite" in log and "Frostbite" in chips(board.view.cards[ONIX].chips)

    # Ember is soaked, so it takes the least, 1 HP, and does not burn. It thaws Onix. The sand brings Charizard down.
    hp, log = play_round(window, ["Ember"], "Harden", 6, 20, 20)
    assert hp == [5 - 1, 0, 2 - 1], log
    assert "Frostbite" not in chips(board.view.cards[ONIX].chips)

    play_round(window, ["Water Gun"], "Harden", 12, 5)
    assert battle.state.outcome.winner == HOME
    assert not any(step.ruling for step in battle.store.steps(0, battle.length))
