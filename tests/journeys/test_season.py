"""Four players go from Route 1 to Pewter Gym in three evenings. The campaign is closed after each."""

from dicebeast.battle.state import ACTIVE, HOME
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.journal import Entry
from dicebeast.content.party import players
from dicebeast.content.place import Place
from dicebeast.content.records import Calendar, Creature, Move, Trainer
from helpers.window.battle_page import play_to_the_end, table_of
from helpers.window.clicks import click, control, find_button, top_dialog, trigger, type_into
from helpers.window.editing import click_row, open_tab, rows_of

STARTERS = {"Ana": "Bulbasaur", "Ben": "Charmander", "Chloe": "Squirtle", "Dev": "Pikachu"}


def campaign_of(window):
    return window.workspace.controller.campaign


def lead_of(window, name):
    campaign = campaign_of(window)
    return campaign.get(Creature, campaign.named(Trainer, name).party[0])


def levels(window):
    return [lead_of(window, name).level for name in STARTERS]


def add_trainer(window, name, level, *species):
    click(window, "Add")
    type_into(window, "Name", name)
    type_into(window, "Level of the next creature", str(level))
    for each in species:
        type_into(window, "Add a creature", each)


def on_the_field(window):
    """The names of the trainers who have a creature on the home side of the field."""
    battle = table_of(window).battle
    active = [each for each in battle.state.fighters if each.side == HOME and each.place == ACTIVE]
    return [battle.setup.trainer(each.team).name for each in active]


def finish_with_a_level(window):
    """Returns the dialog in which everyone grows up."""
    play_to_the_end(window)
    click(window, "Aftermath…")
    click(top_dialog(window), "A level for everyone")
    click(top_dialog(window), "Apply")
    return top_dialog(window)


def spend_the_points(dialog):
    click(dialog, "Spend everyone's points")
    click(dialog, "Finish later" if find_button(dialog, "Finish later") else "Done")


def next_evening(window, make_window):
    click(window, "Encounters")
    click(window, "Next day")
    window.close()
    window = make_window()
    click(window, "Season")
    return window


def route_1(window):
    click(window, "New campaign…")
    type_into(top_dialog(window), "Campaign name", "Season", enter=False)
    click(top_dialog(window), "Generation 4")
    click(top_dialog(window), "Create")
    click(window, "Trainers")
    for name, species in STARTERS.items():
        add_trainer(window, name, 2, species)
    click(window, "Encounters")
    click(window, "Add places to explore…")
    trigger(window, "Add Kanto (77 places)")
    click(window, "Explore")
    assert control(window, "How many to meet").value() == 2
    click(top_dialog(window), "Fight")
    assert on_the_field(window) == list(STARTERS)
    setup = table_of(window).battle.setup
    assert {setup.species(n).name for n in (4, 5)} <= {"Pidgey", "Rattata"}
    spend_the_points(finish_with_a_level(window))
    assert levels(window) == [3, 3, 3, 3]


def the_forest_without_dev(window):
    click(window, "Encounters")
    assert control(window, "Where the party is").text() == "Route 1"
    click(window, "Dev is here")
    type_into(window, "Where the party is", "Viridian Forest")
    click(window, "Explore")
    dialog = top_dialog(window)
    click(dialog, "Real dice")
    assert control(dialog, "How many to meet").value() == 1
    control(dialog, "How many to meet").setValue(3)
    click(dialog, "Roll")
    for face in (40, 41, 100):  # 40% Caterpie, 40% Weedle, 15% their cocoons, 5% Pikachu
        type_into(top_dialog(dialog), "What the dice show", str(face))
    click(dialog, "Fight")
    setup = table_of(window).battle.setup
    assert on_the_field(window) == ["Ana", "Ben", "Chloe"]
    assert ([each.name for each in setup.entrants[3:]], setup.backdrop) == (["Caterpie", "Weedle", "Pikachu"], "forest")

    growing = finish_with_a_level(window)
    click_row(growing, "Who has grown", next(row for row in rows_of(growing, "Who has grown") if "Charmander" in row))
    new_move = rows_of(growing, "New moves")[0]
    click_row(growing, "New moves", new_move)
    if len(lead_of(window, "Ben").moves) == 4:
        click_row(growing, "Move to forget", rows_of(growing, "Move to forget")[0])
    click(growing, "Evolve into Charmeleon")  # at the games' level 16, which is 4 here
    spend_the_points(growing)
    assert levels(window) == [4, 4, 4, 3]
    assert campaign_of(window).named(Move, new_move).id in lead_of(window, "Ben").moves


def the_gym(window):
    click(window, "Trainers")
    open_tab(window, "The GM's")
    add_trainer(window, "Brock", 3, "Geodude", "Onix")
    click(window, "Encounters")
    trigger(window, "Everyone is here")
    open_tab(window, "Places")
    click(window, "Add")
    type_into(window, "Name", "Pewter Gym")
    click(window, "Arena backdrop")
    trigger(control(window, "Weather and field"), "Sandstorm")
    type_into(window, "Add a trainer", "Brock")
    click(window, "Fight Brock")
    click(top_dialog(window), "Fight")
    setup = table_of(window).battle.setup
    assert on_the_field(window) == list(STARTERS)
    assert [each.name for each in setup.entrants] == [
        "Bulbasaur",
        "Charmeleon",
        "Squirtle",
        "Pikachu",
        "Geodude",
        "Onix",
    ]
    assert (setup.backdrop, setup.field_effects) == ("arena", ("sandstorm",))
    spend_the_points(finish_with_a_level(window))
    assert (levels(window), lead_of(window, "Brock").level) == ([5, 5, 5, 4], 3)


def test_three_evenings_from_a_route_to_a_gym(make_window):
    window = make_window()
    route_1(window)
    window = next_evening(window, make_window)
    the_forest_without_dev(window)
    window = next_evening(window, make_window)
    the_gym(window)

    campaign = campaign_of(window)
    assert [trainer.name for trainer in players(campaign)] == list(STARTERS)
    assert [each.id for each in campaign.all(Encounter)] == [FIRST_BATTLE], "exploring leaves nothing under Prepared"
    topics = [entry.topic for entry in campaign.all(Entry) if entry.topic != "catch"]
    assert topics == ["battle", "battle", "evolution", "battle"]
    assert (campaign.one(Calendar).day, len(campaign.all(Place))) == (3, 78)
