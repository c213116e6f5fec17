"""The script of a step, with no Qt: what it shows, when, and what it keeps back."""

import json
from dataclasses import replace
from itertools import combinations, pairwise
from typing import get_args

import pytest

from dicebeast.battle.audience import audience_of
from dicebeast.battle.events import Event, Kind
from dicebeast.battle.secrecy import Secrets
from dicebeast.battle.state import Outcome
from dicebeast.battle.view_model import BattleView, Card, Chip, Look
from dicebeast.content.animations import DUEL, WEAPON, Animation, AnimationName
from dicebeast.dice.rolls import Request, Roll
from dicebeast.systems import SYSTEMS
from dicebeast_desktop.show.drawing import Drawing
from dicebeast_desktop.show.geometry import Box
from dicebeast_desktop.show.pacing import at_rest, following
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.tracks import Ease, Key, Layer, Track, pose_at
from dicebeast_desktop.show.writer import write_script
from helpers.battles.starters import starter_battle

NAMES = get_args(AnimationName)[1:]
ROLL = Event(Kind.ROLL, roll=Roll(Request(0, "Accuracy", 20), (17,)))
HURT = Event(Kind.HURT, target=1, amount=4, hp=5)
MISS = Event(Kind.MISS, target=1, what="Miss")
FOREVER = 1e6


def view(body="automatic", types=("Fire",), **foe):
    cards = [Card(i, i, "Beast", Look(1, 1, (), body), "active", 0, 9, 9, "9 / 9", types=types) for i in (0, 1)]
    return BattleView(1, ("Home", "Away"), (1, 1), (cards[0], replace(cards[1], **foe)))


def attack(name, type="Fire", strength=2, results=(ROLL, HURT), before=None):
    before = before or view()
    act = Event(Kind.ACT, "", 0, 1, animation=Animation(name, strength, type))
    return following(at_rest(before), (act, *results), before)


def script_of(timeline, **staging):
    return write_script(timeline, Staging(**staging))


def showing(script, seconds, *layers):
    """Each track in sight, with its pose."""
    posed = ((track, pose_at(track, seconds)) for track in script.tracks if track.layer in layers or not layers)
    return [(track, pose) for track, pose in posed if pose and pose.opacity > 0]


def picture(script, seconds, *layers):
    poses = showing(script, seconds, *layers)
    return {
        (track.drawings[pose.frame], *(round(side, 1) for side in track.reach(pose)), pose.opacity, pose.tint)
        for track, pose in poses
    }


def figure(script, fighter):
    return next(track for track in script.tracks if track.layer is Layer.FIGURES and track.fighter == fighter)


def effects(script):
    return [track for track in script.tracks if track.layer is Layer.EFFECTS]


def test_a_pose_lies_between_its_keys():
    keys = Key(1, 0, 0), Key(3, 40, 8, 0, ease=Ease.IN, arc=16, frame=1)
    track = Track((Drawing(Box(0, 0, 1, 1), ()),) * 2, keys)
    # Halfway in time is a quarter of the way, where the arc is at three quarters of its height.
    assert pose_at(track, 2)[1:4] == (10, 2 - 12, 0.75) and pose_at(track, 2).frame == 0
    assert pose_at(track, 0.9) is pose_at(track, 3) is None
    assert pose_at(track._replace(stays=True), 9) == keys[1]
    assert pose_at(track._replace(loop=2), 6) == pose_at(track, 2)


def test_every_animation_is_its_own_and_leaves_the_board_at_rest():
    blows = set()
    for name in NAMES:
        timeline = attack(name)
        script = script_of(timeline)
        blows.add(frozenset(picture(script, timeline.beats[-1].at + 0.05, Layer.EFFECTS)))
        assert all(one.at <= other.at for track in script.tracks for one, other in pairwise(track.keys)), name
        assert picture(script, FOREVER) == picture(script_of(timeline.ended()), FOREVER), name
        assert len(json.dumps(script.data(), separators=",:")) < 20_000, name
    assert len(blows) == len(NAMES) >= 12


def test_types_have_their_own_particles_and_power_shows():
    types = ["Normal", "Fire", "Water", "Grass", "Electric", "Ice", "Poison", "Ground", "Rock", "Ghost", "Homebrew"]
    drawn = [{track.drawings for track in effects(script_of(attack("volley", type)))} for type in types]
    assert not any(one & other for one, other in combinations(drawn, 2))
    weak, mighty = (effects(script_of(attack("projectile", strength=strength))) for strength in (1, 3))
    assert len(mighty) > len(weak) and max(each.size for each in mighty) > max(each.size for each in weak)


@pytest.mark.parametrize(("body", "blow"), [("brute", "club"), ("warrior", "sword"), ("ranger", "arrow")])
def test_a_weapon_is_the_one_that_the_portrait_holds(body, blow):
    assert f"move/{blow}" in dict(script_of(attack(WEAPON.name, "", before=view(body))).sounds).values()


def test_in_a_duel_each_wound_is_dealt_by_the_other():
    events = Event(Kind.ACT, "", 0, 1, animation=DUEL), ROLL, HURT._replace(target=0), ROLL, HURT
    strikes = [beat.strike for beat in following(at_rest(view()), events, view()).beats if beat.strike]
    assert [(strike.actor, strike.target) for strike in strikes] == [(1, 0), (0, 1)]


@pytest.mark.parametrize("name", ["charge", "beam", "quake"])
def test_a_hit_and_a_miss_look_alike_until_the_dice_have_landed(name):
    hit, miss = (script_of(attack(name, results=(ROLL, result))) for result in (HURT, MISS))
    landed = hit.cues[1].at
    assert all(picture(hit, landed * share) == picture(miss, landed * share) for share in (0.1, 0.5, 1))
    assert [sound for sound in hit.sounds if sound.at <= landed] == [each for each in miss.sounds if each.at <= landed]
    assert pose_at(figure(miss, 1), miss.cues[2].at).y < pose_at(figure(miss, 1), 0).y  # it leaps clear


@pytest.mark.parametrize("name", ["charge", "punch", "sword", "spin"])
def test_the_dice_are_clear_of_an_attackers_body(name):
    script = script_of(attack(name))
    for frame in range(round(script.length * 20)):
        pose = pose_at(attacker := figure(script, 0), frame / 20)
        body = attacker.reach(pose)
        dice = [track.reach(pose) for track, pose in showing(script, frame / 20, Layer.DICE)]
        assert not any(die.overlaps(body.grown(-body.w / 4)) for die in dice), frame


@pytest.mark.parametrize("speed", [1, 3.5])
def test_nothing_flashes_more_than_three_times_a_second(speed):
    timeline = following(at_rest(view()), [HURT, HURT._replace(target=0)] * 6, view())
    script = script_of(timeline, speed=speed)
    flashes = sorted(key.at / speed for fighter in (0, 1) for key in figure(script, fighter).keys if key.tint >= 0.75)
    assert flashes and all(later - earlier >= 1 / 3 for earlier, later in pairwise(flashes))


@pytest.mark.parametrize("name", ["charge", "stream", "explosion"])
def test_with_reduced_motion_nothing_moves_or_flashes(name):
    rainy = replace(view(), field=(Chip("Rain"),))
    for track in script_of(attack(name, strength=3, before=rainy), reduced_motion=True, idle_motion=True).tracks:
        assert len({(key.x, key.y, key.turn) for key in track.keys}) == 1
        assert not track.loop and not any(key.tint for key in track.keys)


def test_only_idle_motion_keeps_a_board_at_rest_moving():
    rainy = at_rest(replace(view(), field=(Chip("Rain"),)))
    still, idle = script_of(rainy), script_of(rainy, idle_motion=True)
    assert picture(still, 0) == picture(still, 7.1) and picture(idle, 0) != picture(idle, 7.1)


def test_each_condition_weather_screen_and_hazard_has_a_look_of_its_own():
    views = [view(), *(view(chips=(Chip("x", tone),)) for tone in ("burn", "freeze", "paralysis", "poison"))]
    views += [
        replace(view(), field=(Chip(name),))
        for name in ("Rain", "Thunderhead", "Cinderfall", "Sandstorm", "Harsh sunlight", "Grassy Terrain")
    ]
    views += [replace(view(), side_effects=((), (Chip(name),))) for name in ("Reflect", "Spikes", "Stealth Rock")]
    assert len({frozenset(picture(script_of(at_rest(each), cards=False), 0)) for each in views}) == len(views)


def test_a_fact_about_the_battlefield_is_not_taken_for_weather():
    plain, roomy = (
        script_of(at_rest(replace(view(), field=chips)), cards=False) for chips in ((), (Chip("Room to fly"),))
    )
    assert picture(plain, 0) == picture(roomy, 0)


def test_a_face_shows_a_blow_and_a_faint():
    fainted = view(place="bench", able=False, hp=0)
    script = script_of(following(at_rest(view()), (Event(Kind.FAINT, target=1),), fainted))
    hit = script_of(attack("charge"))
    moments = (hit, 0), (hit, hit.cues[-1].at + 0.1), (script, 0.3)
    assert len({figure(each, 1).drawings[pose_at(figure(each, 1), at).frame] for each, at in moments}) == 3
    assert pose_at(figure(script, 1), 0.3).opacity == 1 and pose_at(figure(script, 1), FOREVER).opacity == 0


@pytest.mark.parametrize(("types", "confetti"), [(("Fire",), True), ((), False)])
def test_there_is_no_confetti_where_the_fallen_may_be_dead(types, confetti):
    over = view(types=types, place="bench", able=False)
    timeline = following(at_rest(over), (Event(Kind.END),), replace(over, outcome=Outcome(0, "knockout")))
    assert bool(effects(script_of(timeline))) is confetti


def test_a_hidden_move_has_no_animation_for_the_audience():
    battle = starter_battle("same")
    controls = battle.controls.changed(secrets=(Secrets(hide_moves=True),) * 2)
    user, foe = (next(card for card in battle.view.cards if (card.side, card.place) == (s, "active")) for s in (1, 0))
    act = Event(Kind.ACT, "{actor} uses {what}", user.id, foe.id, user.moves[0], animation=Animation("beam", 3, "Ice"))
    step = replace(battle.step, events=(act,))
    assert audience_of(battle, step, controls).beats[0].animation is None
    assert audience_of(battle, step, controls.changed(secrets=(Secrets(),) * 2)).beats[0].animation == act.animation


@pytest.mark.parametrize("name", SYSTEMS)
def test_each_step_of_a_battle_ends_as_the_board_at_rest_would_be(name):
    battle = starter_battle(name, "script", players=("random", "random"))
    timeline, struck = at_rest(battle.view), False
    while battle.cursor < 14 and (action := battle.automatic_action()):
        timeline = following(timeline, battle.take(action).events, battle.view)
        script, rest = (script_of(each, cards=False) for each in (timeline, timeline.ended()))
        assert picture(script, FOREVER) == picture(rest, FOREVER)
        struck |= any(beat.strike for beat in timeline.beats)
    assert struck


@pytest.mark.parametrize("between", [(), (Event(Kind.WORKING, "4 over the soak"),)])
def test_super_effective_comes_with_the_blow(between):
    flourish = Event(Kind.FLOURISH, "Super effective", 0, 1)
    beats = attack("beam", results=(ROLL, flourish, *between, HURT)).beats
    [blow] = [beat for beat in beats if beat.strike]
    assert blow.event is flourish
    assert beats[-1].at - blow.at < 0.25
