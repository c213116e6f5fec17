"""The GM's rulings on lasting effects, and effects under real dice, corrections and Undo."""

import random

import pytest

from dicebeast import LiveBattle, Seat, Species
from dicebeast.battle.rulings import Bench, EndFight, Equip, SetAreaCondition, SetCondition, SetHp
from dicebeast.battle.secrecy import Secrets
from dicebeast.battle.state import ACTIVE, AWAY, BENCH, FIELD, HOME, NOBODY, Action
from dicebeast.between_battles.aftermath import Aftermath
from dicebeast.between_battles.rematch import Rematch
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.records import Creature
from dicebeast.effects.amounts import Points
from dicebeast.effects.outcomes.conditions import EndThis, Inflict
from dicebeast.effects.outcomes.hp import LoseHp, RegainHp
from dicebeast.effects.records import Ability, Condition
from dicebeast.effects.rule import Rule
from dicebeast.errors import IllegalAction
from dicebeast.live.live_battle import LiveStatus
from dicebeast.live.notes import Note
from dicebeast.systems import SYSTEMS
from helpers.battles.equipped import adventure, creature, encounter_of, start
from helpers.battles.starters import random_step

GM = Seat.GM
ONE_HP = Points(points="1")
DRIP = [Rule(when="ends the round", then=[LoseHp(amount=ONE_HP)])]
ITCH = Condition(id="itch", name="Itch", rules=DRIP)
SMOG = Condition(id="smog", name="Smog", carrier="the field", duration=2, rules=DRIP, group="air", replaces="always")
HAZE = SMOG.changed(id="murk", name="Murk", rules=())
TACKS = Condition(id="tacks", name="Tacks", carrier="a side", layers=3, rules=[DRIP[0].changed(when="enters")])
DAZE = Condition(id="daze", name="Daze", duration_roll="1d4", counted_in="rounds")
GLARE = Ability(name="Dazzle", rules=[Rule(when="enters", then=[Inflict(condition="daze", who="foes")])])
THORNS = Ability(name="Thorns", rules=[Rule(when="is hit", then=[Inflict(condition="daze", who="user", chance=30)])])
MEND = Ability(name="Mend", rules=[Rule(when="ends the round", then=[RegainHp(amount=Points(points="1d4"))])])
ECHO = Ability(
    name="Echo", rules=[Rule(when="has lost HP", whose="anyone", then=[RegainHp(amount=ONE_HP), LoseHp(amount=ONE_HP)])]
)


def starter(make_campaign, rules):
    """The conditions are added once it has begun, so its setup does not hold them."""
    campaign = make_campaign(rules)
    live = LiveBattle(campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE), seed="1"), campaign)
    model = campaign.system.models["condition"]
    campaign.apply(Edit("Add", [model(**each.model_dump()) for each in (ITCH, SMOG, HAZE, TACKS)]))
    return campaign, live


def log_of(battle, since=0):
    steps, names = battle.store.steps(since, battle.cursor + 1), battle.view.names
    return [event.sentence(names) for step in steps for event in step.events if event.text]


def finish_round(battle):
    rng, now = random.Random(1), battle.state.round
    while battle.state.round == now and not battle.state.outcome:
        random_step(battle, rng)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_any_condition_of_the_campaign_can_be_given_saved_and_undone(make_campaign, rules):
    campaign, live = starter(make_campaign, rules)
    battle, before = live.battle, live.battle.state
    for ruling in (SetCondition(0, "itch", 1), SetAreaCondition(FIELD, "smog", 2), SetAreaCondition(AWAY, "tacks", 2)):
        live.submit(GM, ruling)
    view = campaign.battles.open(battle.id).view
    assert "Itch" in [chip.label for chip in view.cards[0].chips]
    assert (view.field[-1].label, view.field[-1].left) == ("Smog", 2)
    assert [[chip.label for chip in chips] for chips in view.side_effects] == [[], ["Tacks ×2"]]
    assert log_of(battle)[-2:] == ["The GM marks the field: Smog", "The GM marks the away side: Tacks"]
    finish_round(battle)
    assert [line for line in log_of(battle) if line.endswith(": Smog") and " loses " in line]
    assert battle.state.areas[FIELD].conditions == {"smog": 1}
    live.rewind.go_to(3)
    for _ in range(3):
        live.rewind.undo()
    assert battle.state == before


def test_new_weather_replaces_the_old_and_a_condition_goes_only_on_its_own_carrier(make_campaign):
    _, live = starter(make_campaign, "same")
    for ruling in (SetAreaCondition(FIELD, "smog", 2), SetAreaCondition(FIELD, "murk", 5)):
        live.submit(GM, ruling)
    assert live.battle.state.areas[FIELD].conditions == {"murk": 5}
    for ruling in (SetCondition(0, "smog", 1), SetAreaCondition(HOME, "itch", 1), Equip(0, "ability", "nothing")):
        with pytest.raises(IllegalAction):
            live.submit(GM, ruling)
    live.submit(GM, SetAreaCondition(FIELD, "murk", 0))
    assert not live.battle.state.areas


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_pinned_note_runs_out_and_only_the_gm_ever_sees_it(make_campaign, rules):
    _, live = starter(make_campaign, rules)
    live.pin(Note("<tide>", "<rises>", 1))
    live.pin(Note("<grudge>", fighter=0))
    live.pin(Note("<wall>", rounds=4, area=HOME))
    view = live.battle.view
    assert view.field[-1].label == "<tide>" and "<rises>" in view.field[-1].help
    assert view.side_effects[HOME][0].left == 4
    assert "<" not in repr(live.view(Seat("player", 0)).updates).replace("<Kind", "").replace("<Read", "")
    finish_round(live.battle)
    assert "Your note runs out: <tide>" in log_of(live.battle)
    assert "<grudge>" in [chip.label for chip in live.battle.view.cards[0].chips]
    assert not any("note" in key for key in live.battle.rules.carried(live.battle.state.fighters[0])["conditions"])


@pytest.mark.parametrize("rules", SYSTEMS)
def test_play_goes_on_whenever_the_gm_benches_or_swaps(make_campaign, rules):
    _, live = starter(make_campaign, rules)
    battle, rng = live.battle, random.Random(2)
    while battle.cursor < 60 and not battle.state.outcome:
        ruling = Bench(rng.randrange(len(battle.state.fighters)), rng.randrange(-1, len(battle.state.fighters)))
        try:
            live.submit(GM, ruling)
            assert battle.state.fighters[ruling.target].place == BENCH
        except IllegalAction:
            random_step(battle, rng)
        assert all(len(battle.state.active(side)) <= battle.state.places[side] for side in (HOME, AWAY))


@pytest.fixture
def campaign(make_campaign):
    return adventure(make_campaign(), ITCH, SMOG, TACKS, DAZE, GLARE, THORNS, MEND, ECHO)


def duel(campaign, ability="", benched="", item="", real=False, **more):
    """Machop against Chansey, which has the ability and the item, with Onix on its bench."""
    system = campaign.system
    away = [
        creature(campaign, system, "Chansey", "Harden", ability=ability, item=item),
        creature(campaign, system, "Onix", "Harden", ability=benched),
    ]
    live = LiveBattle(start(campaign, [creature(campaign, system, "Machop", "Tackle")], away, **more), campaign)
    live.set_controls(real_dice=(real, real))
    live.play_on()
    return live


def order(live):
    for action in (Action("move", 0, "tackle", 1), Action("move", 1, "harden", 1)):
        seat = Seat("player", action.actor)
        live.submit(seat, live.pending(seat)[0].choose(action))
    live.play_on()


def roll(live, *faces):
    """Returns the sides of each die that was asked for."""
    sides = []
    for face in faces:
        assert live.status is LiveStatus.ROLLING
        (request,) = live.pending(GM)
        sides.append(request.dice.sides)
        live.submit(GM, request.rolled(face))
        live.play_on()
    return sides


def conditions(live, fighter=0):
    return live.battle.state.fighters[fighter].conditions


def test_a_swap_meets_the_hazards_and_a_benching_asks_who_is_next(campaign):
    live = duel(campaign)
    live.submit(GM, SetAreaCondition(AWAY, "tacks", 1))
    live.submit(GM, Bench(1, 2))
    onix = live.battle.state.fighters[2]
    assert (onix.place, onix.hp) == (ACTIVE, onix.max_hp - 1)
    live.submit(GM, Bench(2, NOBODY))
    assert live.battle.turn.question == "Who goes in next?"
    with pytest.raises(IllegalAction, match="Nobody could"):
        live.submit(GM, Bench(0, NOBODY))


def test_another_form_item_and_ability_come_from_the_campaign(campaign):
    live = duel(campaign)
    live.submit(GM, Equip(1, "species", campaign.named(Species, "Gengar").id))
    live.submit(GM, Equip(1, "item", "charm"))
    live.submit(GM, Equip(1, "ability", GLARE.id))
    card = campaign.battles.open(live.battle.id).view.cards[1]
    assert (card.types, card.item.label, card.ability.label) == (("Ghost", "Poison"), "Charm", "Dazzle")
    assert "daze" in conditions(live)


def test_real_dice_are_asked_for_an_ability_that_acts_as_the_battle_starts(campaign):
    live = duel(campaign, "Dazzle", real=True)
    assert roll(live, 3) == [4]
    assert (conditions(live), live.status) == ({"daze": 3}, LiveStatus.CHOOSING)
    live.rewind.correct(0, 0, 1)
    assert conditions(live) == {"daze": 1}
    live.rewind.undo()
    assert roll(live, 4) == [4]
    assert conditions(live) == {"daze": 4}


def test_real_dice_for_a_chance_on_contact_and_then_its_duration(campaign):
    live = duel(campaign, "Thorns", real=True)
    order(live)
    assert roll(live, 15, 1, 6, 4) == [20, 20, 20, 4]  # to hit, to soak, 30% is 6 or less, and its rounds
    assert conditions(live) == {"daze": 3}  # this round has counted
    live.rewind.undo()
    live.rewind.undo()
    assert roll(live, 7) == [20]
    assert not conditions(live)
    live.rewind.correct(2, 0, 2)
    assert roll(live, 2) == [4]
    assert conditions(live) == {"daze": 1}


def test_viewers_are_not_told_of_real_dice_for_a_hidden_ability(campaign):
    live = duel(campaign, "Dazzle", real=True)
    for hidden in (False, True):
        live.set_controls(secrets=(Secrets(), Secrets(hide_abilities=hidden)))
        assert any(update.announcement for update in live.view(Seat.AUDIENCE).updates) is not hidden


def test_real_dice_at_the_end_of_a_round(campaign):
    live = duel(campaign, "Mend", real=True)
    live.submit(GM, SetHp(1, 5))
    order(live)
    assert roll(live, 1, 3) == [20, 4]  # Tackle misses
    assert live.battle.state.fighters[1].hp == 8
    live.rewind.correct(0, 0, 1)
    assert live.battle.state.fighters[1].hp == 6


def test_a_ruling_made_in_a_pause_asks_for_its_real_dice(campaign):
    live = duel(campaign, benched="Dazzle", real=True)
    live.pause()
    live.submit(GM, Bench(1, 2))
    assert roll(live, 2) == [4]
    assert (conditions(live), live.paused) == ({"daze": 2}, True)


def test_endless_effects_stop_with_a_message_that_everyone_sees(campaign):
    live = duel(campaign, "Echo", field_effects=["smog"])
    order(live)
    assert any("keep setting each other off" in line.text for line in live.view(Seat.AUDIENCE).updates[0].log)
    assert (live.battle.state.round, live.status) == (2, LiveStatus.CHOOSING)


def test_an_encounters_weather_has_no_end_and_is_in_its_rematch(campaign):
    live = duel(campaign, field_effects=["smog"])
    assert log_of(live.battle)[0] == "Smog begins"
    for _ in range(3):
        order(live)
    assert [(chip.label, chip.left) for chip in live.battle.view.field] == [("Smog", 0)]
    live.submit(GM, EndFight(HOME))
    assert Rematch(campaign, live.battle).start().setup.field_effects == ("smog",)


@pytest.mark.parametrize("loses_item", [True, False])
def test_the_gms_condition_and_a_used_up_item_reach_the_next_battle(campaign, loses_item):
    snack = campaign.system.models["item"](name="Snack", rules=[Rule(when="enters", then=[EndThis()])])
    campaign.apply(Edit("Add", [snack]))
    live = duel(campaign, item="Snack")
    for ruling in (SetCondition(1, "itch", 1), EndFight(HOME)):
        live.submit(GM, ruling)
    aftermath = Aftermath(campaign, live.battle)
    assert [result.used_item for result in aftermath.creature_results] == ["", "Snack", ""]
    aftermath.creature_results[1].loses_item = loses_item
    campaign.apply(aftermath.edit())
    machop, chansey = (campaign.get(Creature, live.battle.setup.creature(n).id) for n in (0, 1))
    assert chansey.held_item == ("" if loses_item else "Snack")
    assert campaign.battles.start(encounter_of([machop], [chansey])).state.fighters[1].conditions == {"itch": 1}
