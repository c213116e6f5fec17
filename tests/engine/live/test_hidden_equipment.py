"""A hidden ability or item reaches nobody but the GM and its own side until it acts."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest

from dicebeast import Battle, LiveBattle, Seat, Species, load_system
from dicebeast.battle.audience import audience_of
from dicebeast.battle.battle import Controls
from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.events import Kind
from dicebeast.battle.rulings import Bench, Equip, SetAreaCondition, SkipTurn
from dicebeast.battle.secrecy import GUARDED, OPEN, Secrets
from dicebeast.battle.state import AWAY, FLEE, HOME, Action
from dicebeast.between_battles.recap import players_recap
from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Item
from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.effects.outcomes.modifiers import Trait
from dicebeast.effects.records import Ability
from dicebeast.effects.rule import Rule
from dicebeast.errors import IllegalAction
from helpers.battles.equipped import creature, encounter_of

HIDDEN = Secrets(hide_abilities=True)
MARKER = re.compile(r"<(?:ability|item) \w+>")
STATIC = Ability(name="Prickle", rules=[Rule(when="is hit", then=[Inflict(condition="burn", who="user", chance=30)])])
TRAP = Ability(name="Snare", rules=[Rule(when="always", whose="a foe", then=[Trait(trait="cannot switch out")])])


@cache
def library(rules):
    system = load_system(rules)
    return system, Content([*load_library(system, "gen4"), system.options("adventure"), STATIC, TRAP])


def live_of(rules, home, away, active=1, seed=1, secrets=HIDDEN):
    system, content = library(rules)
    setup = build_setup(system, Content([*content, *home, *away]), encounter_of(home, away, active))
    return LiveBattle(Battle(system, setup, Controls(seed=str(seed), secrets=(OPEN, secrets))))


def marked_battle(rules, seed):
    """Four against four. Each ability and item of the away side has a marker for its name."""
    (system, content), rng = library(rules), random.Random(seed)
    abilities, items = (rng.sample([r for r in content.all(kind) if r.rules], 8) for kind in (Ability, Item))
    creatures = [
        system.make_creature(content, species, 10).changed(ability=ability.name, held_item=item.name)
        for species, ability, item in zip(rng.sample(content.all(Species), 8), abilities, items, strict=True)
    ]
    setup = live_of(rules, creatures[:4], creatures[4:], active=1 + seed % 2).battle.setup
    marked = [each.changed(name=f"<{each.kind} {n}>") for n, each in enumerate(abilities[4:] + items[4:])]
    holders = [c.changed(ability=marked[n].name, held_item=marked[n + 4].name) for n, c in enumerate(creatures[4:])]
    setup = replace(setup, content=Content([*setup.content, *marked, *holders]))
    return LiveBattle(Battle(system, setup, Controls(seed=str(seed), secrets=(OPEN, HIDDEN))))


def take_any_step(live, rng):
    """Returns what the home side is told on trying each choice that is refused."""
    battle, refusals = live.battle, []
    live.resume()
    if live.advance() or not (turn := battle.turn):
        return refusals
    seat = Seat("player", turn.team)
    decision, legal = live.pending(seat)[0], battle.rules.legal(battle.state, turn)
    for action in set(battle.rules.offered(battle.state, turn)) - set(legal) if turn.team == 0 else ():
        with pytest.raises(IllegalAction) as refusal:
            live.submit(seat, decision.choose(action))
        refusals.append(str(refusal.value))
    live.submit(seat, decision.choose(rng.choice([action for action in legal if action.verb != FLEE])))
    return refusals


@pytest.mark.parametrize("rules", ["same", "energy"])
def test_nothing_names_a_hidden_ability_or_item_before_the_log_has_told_of_its_acting(rules):
    learned = set()
    for seed in range(5):
        live, rng, acted, marks = marked_battle(rules, seed), random.Random(seed), set(), {}
        battle, refusals = live.battle, []
        while True:
            told = [event for event in battle.step.events if event.kind not in (Kind.ROLL, Kind.WORKING)]
            acted |= set(MARKER.findall(repr(told)))
            for seat in (Seat.AUDIENCE, Seat("player", 0)):
                view = live.view(seat, marks.get(seat))
                marks[seat] = view.mark
                assert set(MARKER.findall(repr((view, refusals)))) <= acted, (seed, battle.cursor)
            for whole, shown in zip(battle.view.cards[4:], view.board.cards[4:], strict=True):
                for chip, seen in ((whole.ability, shown.ability), (whole.item, shown.item)):
                    assert seen or not chip or chip.label not in acted, (seed, chip.label)
            if battle.state.outcome or battle.cursor > 70:
                break
            refusals = take_any_step(live, rng)
        assert set(MARKER.findall(repr(players_recap(battle)))) == acted
        learned |= {(seed, name) for name in acted}
    assert learned, "These battles must have something to hide."


def duel(ability, **more):
    system, content = library("same")
    home = [creature(content, system, "Machop", "Aerial Ace"), creature(content, system, "Abra", "Growl")]
    away = [
        creature(content, system, "Chansey", "Harden", ability=ability),
        creature(content, system, "Onix", "Harden"),
    ]
    return live_of("same", home, away, **more)


def first_round(live):
    battle = live.battle
    battle.take(Action("move", 0, "aerialace", 2))
    battle.take(Action("move", 2, "harden", 2))
    live.play_on()
    return battle.store.steps(0, battle.length)


def test_a_hidden_ability_whose_chance_fails_looks_exactly_like_none():
    outcomes = set()
    for seed in range(12):
        prickly, plain = duel("Prickle", seed=seed), duel("", seed=seed)
        steps = first_round(prickly)
        burned = "burn" in prickly.battle.state.fighters[0].conditions
        seen = [audience_of(prickly.battle, step) for step in steps]
        assert (seen == [audience_of(plain.battle, step) for step in first_round(plain)]) != burned
        assert bool(seen[-1].view.cards[2].ability) == burned
        outcomes.add(burned)
    assert outcomes == {True, False}


def test_its_own_player_and_an_open_audience_know_it_from_the_start():
    assert duel("Prickle").view(Seat("player", AWAY)).board.cards[2].ability.label == "Prickle"
    assert duel("Prickle", secrets=OPEN).view(Seat.AUDIENCE).board.cards[2].ability.label == "Prickle"


def test_a_player_is_not_told_which_hidden_ability_traps_them():
    live = duel("Snare")
    switch = next(
        action for action in live.battle.rules.offered(live.battle.state, live.battle.turn) if action.verb == "switch"
    )
    for seat, named in ((Seat.GM, True), (Seat("player", 0), False)):
        with pytest.raises(IllegalAction) as refusal:
            live.submit(seat, live.pending(seat)[0].choose(switch))
        assert ("Snare" in str(refusal.value)) == named


def test_what_the_gm_hands_out_stays_hidden_even_when_rulings_are_open():
    live = duel("Prickle")
    for ruling in (Equip(3, "ability", STATIC.id), Bench(2, 3)):
        live.submit(Seat.GM, ruling)
    assert live.battle.view.cards[3].ability.label == "Prickle"
    assert "Prickle" not in repr(live.view(Seat.AUDIENCE))


def test_an_item_that_stretches_a_screen_is_named_since_its_rounds_would_give_it_away():
    system, content = library("same")
    home, away = ([creature(content, system, "Abra", "Reflect", item="Light Clay")] for _ in range(2))
    live = live_of("same", home, away, secrets=HIDDEN)
    live.battle.set_controls(secrets=(HIDDEN, HIDDEN))
    live.submit(Seat.GM, SkipTurn(0, True))
    for fighter in (0, 1):
        live.battle.take(Action("move", fighter, "reflect", fighter))
    live.play_on()
    view = audience_of(live.battle, live.battle.step).view
    assert [card.item and card.item.label for card in view.cards] == [None, "Light Clay"]
    assert view.side_effects[AWAY][0].left == 8 - 1


def test_a_ruling_on_a_side_is_told_unless_that_side_hides_rulings():
    system, content = library("same")
    home, away = ([creature(content, system, "Abra", "Reflect")] for _ in range(2))
    battle = live_of("same", home, away, secrets=GUARDED).battle
    for side, told in ((HOME, True), (AWAY, False)):
        seen = audience_of(battle, battle.take(SetAreaCondition(side, "reflect", 3)))
        assert (bool(seen.events), seen.view.side_effects[side][0].left) == (told, 3)


def test_a_real_roll_for_a_hidden_ability_is_asked_of_the_gm_alone_and_awaited_by_nobody_else():
    system, content = library("same")
    attacker = creature(content, system, "Machop", "Tackle")
    live = live_of("same", [attacker], [creature(content, system, "Snorlax", "Tackle").changed(ability=STATIC.name)])
    live.set_controls(real_dice=(True, True), players=("person", "greedy"))
    home, told, hidden = Seat("player", 0), [], 0
    live.reveal.listeners.append(lambda: told.append(live.roll_owed))
    live.play_on()
    [decision] = live.pending(home)
    live.submit(home, decision.choose(decision.options[0].action))
    live.play_on()
    while roll := live.roll_owed:
        assert told[-1] == roll
        if "burn" in roll.purpose.lower() or STATIC.name in roll.purpose:
            hidden += 1
            assert not (live.view(home).pending or live.view(home).awaited or live.view(Seat.AUDIENCE).awaited)
        else:
            assert live.view(home).awaited == (roll.roller,)
        live.submit(Seat.GM, live.pending(Seat.GM)[0].rolled(*[roll.sides - roll.roller] * roll.dice))
        live.play_on()
    assert hidden
