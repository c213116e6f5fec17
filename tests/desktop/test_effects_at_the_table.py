"""Lasting effects on the Battle page, the overlay and the encounter editor, by mouse."""

import pytest
from PySide6.QtCore import QPointF

from dicebeast.battle.rulings import EndFight
from dicebeast.battle.state import ACTIVE, AWAY, BENCH, FIELD
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter
from dicebeast.content.records import Creature
from dicebeast.effects.outcomes.conditions import EndThis
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.outcomes.turns import Prevent, SwitchOut
from dicebeast.effects.records import Ability, Condition
from dicebeast.effects.rule import Rule
from dicebeast.videogame.effects import GmDecides
from helpers.battles.equipped import adventure, creature, start
from helpers.window.battle_page import cards_on, click_log_line, log_of, table_of
from helpers.window.clicks import click, control, top_dialog, type_into
from helpers.window.editing import choose, pick
from helpers.window.homebrew import from_menu
from helpers.window.stream import frame_of, go_on_air

FOG = Condition(id="murk", name="Murk", carrier="the field", duration=5, group="weather", reminder="Nobody sees far")
TACKS = Condition(id="tacks", name="Tacks", carrier="a side", layers=3)
GAG = Condition(id="gag", name="Gag", rules=[Rule(when="chooses a move", then=[Prevent()])])
KNACK = Ability(name="Knack", reminder="It finds things")


@pytest.fixture
def campaign(make_campaign):
    campaign = make_campaign()
    move, status = campaign.system.models["move"], {"category": "status", "accuracy": None}
    moves = [
        move(name="Chant", power=10, accuracy=None, effects=[GmDecides(what="The tide rises", optional=True)]),
        move(name="Relay", **status, aim="the user", rules=[Rule(when="hits", then=[SwitchOut(passes=True)])]),
        move(name="Cheer", **status, aim="an ally", effects=[StatStages(stats=["attack"], stages=1, who="target")]),
    ]
    return adventure(campaign, FOG, TACKS, GAG, KNACK, *moves)


@pytest.fixture
def begin(window, campaign):
    def begin(active=1):
        system = campaign.system
        home = [creature(campaign, system, "Machop", "Chant", "Relay", "Cheer", ability="Knack", item="Charm")]
        home += [creature(campaign, system, name, "Harden") for name in ("Onix", "Gengar")]
        battle = start(campaign, home, [creature(campaign, system, "Chansey", "Harden", ability="Knack")], active)
        battle.set_controls(players=("person", "random"))
        window.show_campaign(campaign).controller.show_battle(battle)
        return table_of(window).battle

    return begin


def tips_on(board):
    return {board.tip_at(QPointF(x, y)) for x in range(0, board.width(), 12) for y in range(0, board.height() // 2, 8)}


def test_adjust_gives_effects_that_the_board_and_the_overlay_show(window, begin):
    battle = begin()
    stream = go_on_air(window.workspace.controller)
    click(window, "Adjust")
    pick(control(window, "Give a condition"), "Gag")
    struggle, barred, *_ = cards_on(window)
    assert "Gag prevents it." in barred.toolTip() and not barred.isEnabled() and struggle.text() == "Struggle"
    pick(control(window, "Form"), "Gengar")
    click(window, "No held item")
    click(window, "Field")
    pick(control(window, "Add to the field"), "Murk")
    click(window, "Lower Murk: rounds")
    pick(control(window, "Add to the away side"), "Tacks")
    click(window, "Raise Tacks: layers")
    table = table_of(window)
    assert table.log.isVisible() and "The GM marks the field: Murk" in log_of(window)
    assert {key: area.conditions for key, area in battle.state.areas.items()} == {
        FIELD: {"murk": 4},
        AWAY: {"tacks": 2},
    }
    assert (battle.view.cards[0].types, battle.view.cards[0].item) == (("Ghost", "Poison"), None)
    tips = "\n".join(tips_on(table.board))
    for words in (
        "Nobody sees far",
        "4 rounds left",
        "Tacks ×2",
        "Gengar: Its present form.",
        "Ability: Knack",
        "It finds things",
    ):
        assert words in tips
    frame = frame_of(stream)
    assert [(chip["label"], chip["left"]) for chip in frame["field"]] == [("Murk", 4)]
    assert [[chip["label"] for chip in side["effects"]] for side in frame["sides"]] == [[], ["Tacks ×2"]]
    assert [len(side["cards"][0]["ability"]) for side in frame["sides"]] == [1, 0]
    click(window, "Murk")
    assert FIELD not in battle.state.areas


def test_a_reminder_in_the_log_is_pinned_with_a_click(window, begin):
    battle = begin()
    assert "For you, Knack: It finds things." in log_of(window)
    click(window, "Chant")
    assert "For you, Chant: The tide rises." in log_of(window)
    click_log_line(window, "it…")
    dialog = top_dialog(window)
    choose(dialog, "Pin it on", "The field")
    click(dialog, "Pin")
    assert [(chip.label, chip.left) for chip in battle.view.field] == [("Chant", 3)]
    click(window, "Undo")
    assert not battle.view.field


def test_a_self_switch_asks_who_comes_in_and_the_gm_swaps_back(window, begin):
    battle = begin()
    click(window, "Relay")
    assert [card.label.name for card in cards_on(window)] == ["Onix", "Gengar"]
    click(window, "Gengar")
    table_of(window)
    assert ([f.place for f in battle.state.fighters[:3]], battle.state.round) == ([BENCH, BENCH, ACTIVE], 2)
    click(window, "Adjust")
    from_menu(window, "Swap", "For Machop")
    assert [f.place for f in battle.state.fighters[:3]] == [ACTIVE, BENCH, BENCH]


def test_a_move_is_aimed_at_one_of_two_allies(window, begin):
    battle = begin(active=3)
    click(window, "Cheer")
    assert [card.label.name for card in cards_on(window)] == ["Onix", "Gengar"]
    cards_on(window)[1].click()
    for _ in range(2):
        table_of(window)
        click(window, "Harden")
    table_of(window)
    assert ["attack" in fighter.buffs for fighter in battle.state.fighters] == [False, False, True, False]


def test_an_encounter_is_given_its_weather(window, campaign):
    window.show_campaign(campaign)
    click(window, "Encounters")
    click(window, "Add")
    type_into(window, "Encounter name", "Moor")
    for expected in (("murk",), ()):
        from_menu(window, "Weather and field", "Murk")
        assert campaign.named(Encounter, "Moor").field_effects == expected


def test_the_aftermath_offers_to_keep_an_item_that_was_used_up(window, campaign):
    snack = campaign.system.models["item"](name="Snack", rules=[Rule(when="enters", then=[EndThis()])])
    campaign.apply(Edit("Add", [snack]))
    holders = [creature(campaign, campaign.system, name, "Harden", item="Snack") for name in ("Machop", "Onix")]
    battle = start(campaign, holders[:1], holders[1:])
    battle.take(EndFight(AWAY))
    window.show_campaign(campaign).controller.show_battle(battle)
    table_of(window)
    click(window, "Aftermath…")
    click(top_dialog(window), "Onix's Snack is used up")
    click(top_dialog(window), "Apply")
    assert [campaign.get(Creature, each.id).held_item for each in holders] == ["", "Snack"]
