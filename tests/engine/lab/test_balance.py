import threading
from random import Random

import pytest

from dicebeast.content.encounter import FIRST_BATTLE, Encounter, Lineup, Recruit, Team
from dicebeast.content.party import party
from dicebeast.content.records import Creature, Move, Species, Trainer
from dicebeast.errors import DicebeastError
from dicebeast.lab.balance import balance
from dicebeast.lab.balance.scales import Scales
from dicebeast.lab.rival import RivalRequest, make_rival
from dicebeast.lab.simulation import simulate
from dicebeast.lab.trial import Plan
from dicebeast.lab.workers import Cancelled, Work
from dicebeast.systems import SYSTEMS
from helpers.battles.starters import starter_content, system_of

HERE = Work(jobs=1, join_in=True)


def recruits(*species, strength=None):
    return Lineup(teams=(Team(recruits=tuple(Recruit(species=each, strength=strength) for each in species)),))


def gym(system_id, home, leader, strength=None):
    system, content = system_of(system_id), starter_content(system_id)
    team = [system.make_creature(content, content.get(Species, each), strength) for each in leader]
    trainer = system.models["trainer"](name="Leader", party=[each.id for each in team])
    encounter = Encounter(name="Gym", home=home, away=Lineup(teams=(Team(trainer=trainer.id),)))
    return system, content.with_records([trainer, *team]), encounter


def fresh_wins(system, content, fight, battles=100):
    return simulate(system, fight.setup(system, content), Plan(battles, "another seed"), HERE).home_wins.share


def test_a_gym_that_always_wins_is_brought_down_where_there_are_no_levels():
    home = recruits("tuftle", "gutterpip", "tuftle")
    system, content, encounter = gym("fakemon", home, ["cobblet", "cairnox", "cairnox"])
    found = balance(system, content, encounter, 0.6, Plan(60), HERE)
    assert found.before.home_wins.share < 0.05 and found.reached
    assert any("earlier stages" in each.ways for each in found.suggestions)
    for each in found.suggestions:
        assert fresh_wins(system, content, each.fight) == pytest.approx(0.6, abs=0.2)
        assert (each.fight.encounter.id, each.fight.encounter.home) == (encounter.id, home)
    assert found.matchup.sentence(found.before.trial.setup).startswith(("Cobblet takes out", "Cairnox takes out"))


def test_a_mirror_match_is_even_at_the_same_level_and_its_battles_are_counted_once():
    system, content = system_of("same"), starter_content("same")
    encounter = Encounter(name="Mirror", home=recruits("pyrelion", strength=9), away=recruits("pyrelion", strength=1))
    found = balance(system, content, encounter, 0.5, Plan(60), HERE)
    [stronger] = [each for each in found.suggestions if each.ways == ["stronger foes"]]
    assert stronger.fight.encounter.away.teams[0].recruits[0].strength in (8, 9, 10)
    assert simulate(system, stronger.fight.setup(system, content), Plan(60), HERE).tally == stronger.result.tally


def test_a_fight_that_is_balanced_already_is_left_alone():
    system, content = system_of("coin"), starter_content("coin")
    encounter = Encounter(name="Mirror", home=recruits("hunter"), away=recruits("hunter"))
    found = balance(system, content, encounter, 0.5, Plan(200), HERE)
    assert found.reached and not found.suggestions


@pytest.mark.parametrize("system_id", ["same", "energy", "abs12", "coin"])
def test_named_foes_are_made_stronger_and_stay_themselves(system_id):
    system, content = system_of(system_id), starter_content(system_id)
    first = content.get(Encounter, FIRST_BATTLE)
    encounter = first.changed(home=recruits(content.all(Species)[0].id), away=first.home)
    scales = Scales(system, content, encounter)
    fight = scales.fight(scales.strength(scales.standing).at(2 * len(scales.standing.each)))
    after = system.rules(fight.setup(system, content))
    assert fight.encounter == encounter
    for foe in scales.standing.each:
        old, new = foe.member, after.setup.creature(foe.fighter)
        assert (new.id, new.name, new.moves) == (old.id, old.name, old.moves)
        slack = system_id == "energy"  # its stats are rounded
        assert after.roster.strength(foe.fighter) == pytest.approx(foe.strength + 2, abs=slack)


@pytest.mark.parametrize("system_id", SYSTEMS)
def test_every_end_of_every_scale_is_a_fight_that_leaves_the_home_side_alone(system_id):
    system, content = system_of(system_id), starter_content(system_id)
    first = content.get(Encounter, FIRST_BATTLE)
    for encounter in (first, first.changed(away=first.home)):
        scales = Scales(system, content, encounter)
        home = {key for team in first.home.teams for key in content.get(Trainer, team.trainer).party}
        for way in scales.ways:
            scale = way(scales.standing)
            assert scales.fight(scale.at(0)) == (encounter, ())
            for foes in (scale.at(scale.lowest), scale.at(scale.highest)):
                fight = scales.fight(foes)
                assert not home & {sheet.id for sheet in fight.sheets}
                assert sum(each.side for each in system.rules(fight.setup(system, content)).opening().fighters) == len(
                    foes.each
                )


def test_the_move_that_is_taken_away_is_the_one_that_hurts_the_party_most():
    system, content, encounter = gym("same", recruits("cinderkit"), ["puddlefin"], 3)
    leader = content.get(Creature, content.named(Trainer, "Leader").party[0])
    spout, bump = (content.named(Move, name).id for name in ("Spout", "Bump"))
    content = content.with_records([leader.changed(moves=(bump, spout))])
    scales = Scales(system, content, encounter)
    [foe] = scales.moves(scales.standing).at(-1).each
    assert bump in foe.member.moves and spout not in foe.member.moves


def test_a_foe_at_an_earlier_stage_keeps_its_nickname_and_level():
    system, content, encounter = gym("same", recruits("cinderkit"), ["grovalisk"], 7)
    leader = content.get(Creature, content.named(Trainer, "Leader").party[0])
    scales = Scales(system, content.with_records([leader.changed(name="Old Moss")]), encounter)
    [sheet] = scales.fight(scales.stage(scales.standing).at(-2)).sheets
    assert (sheet.id, sheet.name, sheet.species, sheet.level) == (leader.id, "Old Moss", "mosslet", 7)


@pytest.mark.parametrize(("system_id", "type"), [("fakemon", "Wood"), ("coin", "")])
def test_a_made_trainer_is_of_the_type_and_gives_the_odds_on_other_dice(system_id, type):
    system, content = system_of(system_id), starter_content(system_id)
    rival = make_rival(system, content, RivalRequest(0.7, type), Plan(100), Random(1), HERE)
    trainer, *creatures = rival.fight.sheets
    assert rival.reached and fresh_wins(system, content, rival.fight) == pytest.approx(0.7, abs=0.17)
    assert trainer.role == "gm" and trainer.party == tuple(each.id for each in creatures)
    assert all(not type or type in content.get(Species, each.species).types for each in creatures)
    assert [team.trainer for team in rival.fight.encounter.home.teams] == [each.id for each in party(content)]


def test_making_a_trainer_needs_a_party_and_can_be_cancelled():
    system, content = system_of("coin"), starter_content("coin")
    nobody = content.with_records(each.changed(role="gm") for each in content.all(Trainer))
    with pytest.raises(DicebeastError, match="no party"):
        make_rival(system, nobody, RivalRequest(0.7), Plan(10), Random(1), HERE)
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        make_rival(system, content, RivalRequest(0.7), Plan(10), Random(1), Work(1, cancel=cancel, join_in=True))
