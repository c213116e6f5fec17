import random
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

from dicebeast.battle.audience import audience_of
from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.events import Event, Kind
from dicebeast.battle.secrecy import GUARDED, OPEN, Secrets
from dicebeast.battle.state import AWAY, GONE, HOME, ORDERS, PROCEED, Action
from dicebeast.battle.step import take_step
from dicebeast.battle.view_model import Look
from dicebeast.content.collection import Content
from dicebeast.content.encounter import FIRST_BATTLE, Encounter, Lineup, Recruit, Team
from dicebeast.content.library import load_library
from dicebeast.content.records import Species
from dicebeast.systems import SYSTEMS, load_system
from helpers.battles.marked_secrets import any_secrets, forbidden, marked_battle, meddling_steps
from helpers.battles.starters import random_step, starter_battle, starter_content


def said(battle, step):
    audience = audience_of(battle, step)
    return [event.sentence(audience.view.names) for event in audience.events if event.text]


def rule(battle, verb, target, what="", amount=0):
    return battle.take(Action(verb, what=what, target=target, amount=amount))


def lead(battle, side=AWAY):
    return battle.state.active(side)[0]


@pytest.mark.parametrize("system", SYSTEMS)
@examples(max_examples=12)
@given(seed=st.integers(0, 10**6), secrets=st.tuples(any_secrets, any_secrets))
def test_no_planted_secret_reaches_the_audience(system, seed, secrets):
    battle = marked_battle(system, seed, secrets)
    for step in meddling_steps(battle, seed, 40):
        audience = audience_of(battle, step)
        view, everything = audience.view, repr(audience)
        assert not [marker for marker in forbidden(battle) if marker in everything]
        assert not any(card.stats or any(chip.help for chip in card.chips) for card in view.cards)
        assert not any(re.search(r"\d", chip.label) for chip in view.field)
        for card in view.cards:
            if secrets[card.side].hp != "exact" and card.place != GONE:
                assert card.max_hp in (4, 10) and not card.meters and not re.search(r"\d", card.hp_text + card.rank)
        for event in audience.beats:
            kept = [secrets[view.cards[each].side] for each in (event.actor, event.target) if each >= 0]
            assert event.kind is not Kind.WORKING or event == Event(Kind.WORKING)
            if any(each.private_rolls for each in kept):
                assert not event.roll and not re.search(r"\d", event.text)
            if any(each.hp != "exact" for each in kept):
                assert event.hp is None and abs(event.amount) <= (event.kind is Kind.BUFF)
                assert not re.search(r"\d|\{amount", event.text)


@pytest.mark.parametrize("system", ["same", "energy", "fakemon"])
@pytest.mark.parametrize("seed", range(3))
def test_a_sealed_choice_changes_nothing_even_with_no_secrets_kept(system, seed):
    battle, rng, sealed = starter_battle(system, str(seed), secrets=(OPEN, OPEN)), random.Random(seed), 0
    while battle.cursor < 40 and not battle.state.outcome:
        before, turn = audience_of(battle, battle.step).view, battle.turn
        for action in battle.rules.legal(battle.state, turn) if turn and battle.state.phase == ORDERS else ():
            step = take_step(battle.rules, battle.state, action, battle.dice(0))
            if action.actor in step.state.orders.keys() - battle.state.orders.keys():
                audience = audience_of(battle, step)
                assert (audience.view, audience.beats) == (before, ())
                sealed += 1
        random_step(battle, rng)
    assert sealed > 10


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_open_battle_is_told_in_full_but_for_its_arithmetic(system):
    battle, rng = starter_battle(system, secrets=(OPEN, OPEN)), random.Random(1)
    while not battle.state.outcome and battle.cursor < 60:
        step = random_step(battle, rng)
        audience, names = audience_of(battle, step), battle.view.names
        assert said(battle, step) == [e.sentence(names) for e in step.events if e.text and e.kind is not Kind.WORKING]
        assert [event.roll for event in audience.events if event.roll] == step.rolls
        assert [beat.kind for beat in audience.beats] == [event.kind for event in step.events]
        assert [card.hp_text for card in audience.view.cards] == [card.hp_text for card in battle.view.cards]


@pytest.mark.parametrize(
    ("hp", "bar", "words"),
    [(200, 10, "Unhurt"), (199, 9, "Scratched"), (101, 6, "Scratched"), (100, 5, "Hurt"), (81, 5, "Hurt"),
     (50, 3, "Badly hurt"), (1, 1, "Badly hurt"), (0, 0, "Down")],
)  # fmt: skip
def test_hidden_hp_is_coarse(hp, bar, words):
    battle = starter_battle("energy")
    state = battle.state.copy()
    foe = state.active(AWAY)[0]
    foe.hp, foe.max_hp = hp, 200
    step = replace(battle.step, state=state)
    card = audience_of(battle, step).view.cards[foe.id]
    assert (card.hp, card.max_hp, card.hp_text, card.hp_bar) == (bar, 10, "", True)
    battle.set_controls(secrets=(OPEN, Secrets(hp="words")))
    card = audience_of(battle, step).view.cards[foe.id]
    assert (card.hp_text, card.hp_bar) == (words, False)


def test_a_blow_is_counted_only_on_an_open_side():
    battle = starter_battle("energy")
    ours, theirs = lead(battle, HOME), lead(battle)
    assert said(battle, rule(battle, "gm hp", ours.id, amount=ours.hp - 7))[-1] == "Mosslet loses 7 HP"
    assert said(battle, rule(battle, "gm hp", theirs.id, amount=theirs.hp - 7)) == ["Cinderkit loses some HP"]


def test_a_hidden_creature_is_unknown_until_it_takes_the_field():
    battle = starter_battle("same", secrets=(OPEN, Secrets(hide_bench=True)))
    reserve = next(f.id for f in battle.state.fighters if f.side == AWAY and f.seen is None)
    before = audience_of(battle, battle.step).view
    step = rule(battle, "gm hp", reserve, amount=1)
    assert (audience_of(battle, step).view, said(battle, step)) == (before, [])
    step = rule(battle, "gm arrive", reserve, amount=1)
    assert said(battle, step)[-1] == f"{battle.view.names[reserve]} takes the field"


def test_a_move_that_was_never_used_is_not_named():
    battle = starter_battle("energy")
    foe = lead(battle).id
    tired = Event(Kind.ACT, "{actor} lacks the energy for {what}", foe, what=battle.view.cards[foe].moves[0])
    assert said(battle, replace(battle.step, events=(tired,))) == ["Cinderkit lacks the energy for its move"]


def test_disguises_are_numbered_in_a_crowd_and_a_creatures_own_wins():
    battle = starter_battle("abs12")
    first, *others = (fighter.id for fighter in battle.state.active(AWAY))
    battle.set_controls(secrets=(OPEN, GUARDED.changed(disguise="Shadow")), disguises={first: "The Boss"})
    names = audience_of(battle, battle.step).view.names
    assert [names[each] for each in (first, *others)] == ["The Boss", "Shadow 2", "Shadow 3"]


def test_a_silhouette_keeps_only_its_body_plan_and_needs_a_disguise():
    battle = starter_battle("same")
    foe = lead(battle).id
    whole = battle.view.cards[foe]
    battle.set_controls(secrets=(OPEN, GUARDED.changed(silhouettes=True)))
    assert audience_of(battle, battle.step).view.cards[foe].look == whole.look
    battle.set_controls(disguises={foe: "???"})
    card = audience_of(battle, battle.step).view.cards[foe]
    assert (card.name, card.types) == ("???", ())
    assert card.look == Look(0, 0, body=whole.look.body, stage=1, features=("smooth",), silhouette=True)


def test_a_silhouette_that_changes_form_is_not_named_by_the_log_or_its_item():
    system = load_system("same")
    library = load_library(system, "modern")
    own, foe = (system.make_creature(library, library.get(Species, name)) for name in ("slowpoke", "charizard"))
    own, foe = own.changed(moves=["harden"]), foe.changed(moves=["harden"], held_item="Charizardite X")
    content = Content([*library, system.options("table").changed(held_items=True), own, foe])
    home, away = [Lineup(teams=[Team(creatures=[each.id])]) for each in (own, foe)]
    controls = Controls(secrets=(OPEN, Secrets(disguise="???", silhouettes=True)))
    battle = Battle(system, build_setup(system, content, Encounter(name="Dark", home=home, away=away)), controls)
    steps = [
        battle.take(Action("move", battle.turn.actor, "harden", battle.turn.actor) if battle.turn else PROCEED)
        for _ in range(5)
    ]
    assert any("Charizard-Mega-X" in event.text for step in steps for event in step.events)
    assert "??? changes form" in [line for step in steps for line in said(battle, step)]
    assert not re.search("Charizard|Dragon|Fire", repr([audience_of(battle, step) for step in steps]))


def test_secrets_are_saved_with_the_battle(make_campaign):
    campaign = make_campaign()
    battle = campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE))
    battle.set_controls(secrets=(Secrets(hp="words"), Secrets(private_rolls=True)), disguises={1: "???"})
    controls = campaign.battles.open(battle.id).controls
    assert (controls.secrets[HOME].hp, controls.secrets[AWAY].private_rolls) == ("words", True)
    assert controls.disguises == {1: "???"}


def test_a_side_with_no_trainer_is_named_after_the_creatures_that_are_known():
    system, content = load_system("fakemon"), starter_content("fakemon")
    first, second, third = content.all(Species)[:3]
    home, away = (
        Lineup(teams=(Team(recruits=tuple(Recruit(species=each.id) for each in kinds)),))
        for kinds in ([first], [first, second, third])
    )
    battle = Battle(system, build_setup(system, content, Encounter(name="Ambush", home=home, away=away)))
    assert battle.view.sides == (first.name, f"{first.name} 2 and company")

    view = audience_of(battle, battle.step).view
    assert view.sides == (first.name, f"{first.name} 2")
    assert view.field[0].label == "Room to fly"

    battle.set_controls(secrets=(OPEN, GUARDED.changed(disguise="A shadow")))
    assert said(battle, rule(battle, "gm end", -1, amount=AWAY))[-1] == "Victory for A shadow"
