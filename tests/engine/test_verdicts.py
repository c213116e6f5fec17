"""Each roll's target number and success, and what the audience is told of figures."""

import random
import re
from dataclasses import replace

import pytest

from dicebeast.battle.audience import audience_of
from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.events import Event, Kind, Verdict
from dicebeast.battle.rulings import SetModifier
from dicebeast.battle.secrecy import GUARDED, OPEN, Secrets
from dicebeast.battle.setup import Setup
from dicebeast.dice.rolls import Read, Request, Roll
from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.systems import load_system
from helpers.battles.starters import random_step, starter_battle
from helpers.rules import energy, same
from scripts.recordings import setups

JUDGED = {
    "same": {"Accuracy", "Soak", "Throw", "Break free", "Paralysis", "Confusion"},
    "energy": {"To hit", "Critical", "Paralysis", "Confusion"},
    "fakemon": {"Throw"},
    "abs12": {"Attack", "Defence", "Power", "Hiding"},
    "coin": {"Upper hand", "The counter"},
}


def verdicts(table):
    return [(event.roll.request.purpose, event.verdict) for event in table.events if event.roll]


def test_same_needs_over_8_to_hit_and_all_the_damage_to_soak():
    # Base damage 2 and a bonus of (12 - 8) / 2 make 4, against Def 1. A 10% burn needs 2 or less.
    ember = same.move(power=100, effects=(Inflict(condition="burn", chance=10),))
    table = same.fight(same.beast(ember), same.beast(ember, defense=1))
    table.try_out(same.use(), dice=[12, 2, 3])
    assert verdicts(table) == [
        ("Accuracy", Verdict(True, 9)),
        ("Soak", Verdict(False, 3)),
        ("Burn", Verdict(False, 2, at_most=True, public=True)),
    ]


@pytest.mark.parametrize(("speed", "die", "verdict"), [(10, 7, Verdict(False, 8)), (200, 20, Verdict(True, 20))])
def test_energy_needs_to_beat_the_guard_but_never_more_than_20(speed, die, verdict):
    table = energy.fight(energy.beast(energy.move()), energy.beast(energy.move(), speed=speed))
    table.try_out(same.use(), dice=[die])
    assert verdicts(table) == [("To hit", verdict)]


def events_of_random_battles(system_id):
    system, rng = load_system(system_id), random.Random(1)
    for seed, sheets in enumerate(setups()[system_id] * 2):
        battle = Battle(system, Setup.from_json(sheets, system.models), Controls(seed=str(seed)))
        while not battle.state.outcome and battle.cursor < 90:
            if rng.random() < 0.1:
                yield from battle.take(SetModifier(rng.choice(battle.state.fighters).id, rng.randint(-4, 4))).events
            yield from random_step(battle, rng).events


@pytest.mark.parametrize("system_id", JUDGED)
def test_verdicts_agree_with_the_dice_and_every_figure_has_a_wording_without(system_id):
    judged = set()
    for event in events_of_random_battles(system_id):
        if event.kind is not Kind.WORKING:
            assert not re.search(r"\d", event.text if event.without_figures is None else event.without_figures)
        if verdict := event.verdict:
            request, faces = event.roll
            judged.add(request.purpose)
            if verdict.target_number is not None:
                shown = {Read.BEST: max, Read.WORST: min, Read.TOTAL: sum}[request.read](faces)
                met = shown <= verdict.target_number if verdict.at_most else shown >= verdict.target_number
                assert met == verdict.succeeded, event
    assert judged >= JUDGED[system_id]


def told(event, *secrets):
    battle = starter_battle("same", secrets=secrets)
    return audience_of(battle, replace(battle.step, events=(event,))).events


@pytest.mark.parametrize("away", [Secrets(hp="bar"), Secrets(private_rolls=True), Secrets(hide_rulings=True)])
def test_a_target_number_made_of_the_other_sides_secrets_is_hidden(away):
    roll = Event(Kind.ROLL, actor=0, roll=Roll(Request(0, "Accuracy", 20), (12,)), verdict=Verdict(True, 11))
    assert told(roll, OPEN, OPEN)[0].verdict == Verdict(True, 11)
    assert told(roll, OPEN, away)[0].verdict == Verdict(True, None)
    by_the_book = roll._replace(verdict=Verdict(False, 2, at_most=True, public=True))
    assert told(by_the_book, OPEN, away) == (by_the_book,)
    assert told(roll, Secrets(private_rolls=True), away) == ()


def test_only_declared_figures_are_cut_from_a_sentence():
    plain = Event(Kind.NOTE, "{actor} uses Conversion 2, from Route 66", 0)
    assert told(plain, GUARDED, GUARDED) == (plain,)
    figure = Event(Kind.NOTE, "{actor} rolls, with 3 dice", 0, without_figures="{actor} rolls")
    assert [told(figure, side, OPEN)[0].text for side in (OPEN, GUARDED)] == [figure.text, "{actor} rolls"]
    assert told(figure._replace(without_figures=""), GUARDED, OPEN) == ()
