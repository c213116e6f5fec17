import multiprocessing
import subprocess
import sys
from collections import Counter

import psutil
import pytest

from dicebeast.battle.state import AWAY, HOME
from dicebeast.content.collection import Content
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.errors import DicebeastError
from dicebeast.lab.estimate import estimate
from dicebeast.lab.results import Rate, Result
from dicebeast.lab.simulation import replay, simulate
from dicebeast.lab.spreadsheets import as_csv, comparison_rows, matrix_rows, result_rows
from dicebeast.lab.studies import compare_rules, species_matrix
from dicebeast.lab.trial import DRAW, MOST_ROUNDS, UNFINISHED, Plan, Simulator, Tally, Trial
from dicebeast.lab.workers import Cancelled, Work
from dicebeast.systems import SYSTEMS
from dicebeast.videogame.effects import GmDecides
from helpers.battles.starters import starter_battle, starter_content
from helpers.rules import same
from helpers.rules.same import SAME, beast, move

HERE = Work(jobs=1, join_in=True)


def duel(home, away, preset="table"):
    return same.fight(home, away, preset).rules.setup


def even_duel():
    return duel(beast(move()), beast(move()))


def test_one_worker_or_two_or_none_give_the_same_answer():
    battle, plan, progress = starter_battle("fakemon"), Plan(24, "7", ("careful", "random")), []
    alone = simulate(battle.system, battle.setup, plan, HERE)
    for work in (Work(1), Work(2, lambda *done: progress.append(done))):
        assert simulate(battle.system, battle.setup, plan, work).tally == alone.tally
    assert progress == sorted(progress) and progress[-1] == (24, 24)
    assert not multiprocessing.active_children()
    assert simulate(battle.system, battle.setup, Plan(24, "8", plan.levels), HERE).tally != alone.tally


@pytest.mark.parametrize("system_id", SYSTEMS)
@pytest.mark.parametrize("levels", [("greedy", "random"), ("careful", "greedy")])
def test_a_replay_is_the_very_same_battle(system_id, levels):
    battle = starter_battle(system_id)
    trial = Trial(system_id, battle.setup, Plan(3, levels=levels))
    simulator = Simulator(trial)
    final = [simulator.play(number) for number in range(3)][-1]
    watched = replay(Result(trial, Tally()), 2)
    steps = watched.store.steps(0, watched.length)
    assert watched.cursor == 0 and steps[-1].state == final and final.outcome
    assert any(step.rolls for step in steps)


def test_wins_agree_with_a_calculation():
    # The faster wins with any hit, 7 times in 20, and so does the slower: 1 / (2 − 7/20) of all battles.
    drill = move(power=0, accuracy=30, effects=({"effect": "one-hit knockout"},))
    result = simulate(SAME, duel(beast(drill, speed=1), beast(drill)), Plan(4000), HERE)
    assert result.home_wins.share == pytest.approx(20 / 33, abs=0.025)  # a little over 3 standard errors
    assert result.mean_rounds == pytest.approx(1 / (1 - (13 / 20) ** 2), rel=0.05)
    assert [casualty.rate for casualty in result.faints] == [result.away_wins, result.home_wins]
    assert result.verdict == "Beast wins 6 times in 10, in about 1 round."


def test_the_sides_are_named_as_on_the_board():
    result = Result(Trial("abs12", starter_battle("abs12").setup, Plan()), Tally())
    assert [result.endings[side] for side in (HOME, AWAY)] == [
        "The Lantern Company wins",
        "Ditch Raider and company win",
    ]


def test_a_battle_stops_at_the_cap_and_a_hopeless_one_is_a_draw():
    odd = move(power=0, effects=(GmDecides(),))
    endless = simulate(SAME, duel(beast(odd), beast(odd)), Plan(2), HERE)
    assert (endless.unfinished.times, endless.lengths, endless.example(UNFINISHED)) == (2, {MOST_ROUNDS: 2}, 0)
    assert endless.verdict == "Nobody wins. It is still going after 200 rounds every time."
    walls = [beast(move(), defense=17) for _ in range(2)]
    assert simulate(SAME, duel(*walls, "as-written"), Plan(2), HERE).rate(DRAW) == (2, 2)


def test_wilsons_interval():
    assert Rate(0, 10).interval == pytest.approx((0, 0.2775), abs=1e-4)
    assert Rate(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe's example (1998)


def test_rates_can_differ_though_their_intervals_overlap():
    # By hand: 0.2 is more than hypot(0.108, 0.100), and 0.089 is less than hypot(0.051, 0.117).
    assert Rate(56, 70).interval[0] < Rate(48, 80).interval[1]
    assert Rate(56, 70).differs_from(Rate(48, 80)) and Rate(48, 80).differs_from(Rate(56, 70))
    assert not Rate(5, 56).differs_from(Rate(0, 29))


def test_names_stay_text_in_a_spreadsheet():
    creature, records = beast(move())
    result = simulate(SAME, duel((creature.changed(name="=1+1"), records), beast(move())), Plan(5), HERE)
    assert "Taken out,'=1+1," in as_csv(result_rows(result)).decode("utf-8-sig")


def test_cancel_ends_the_workers():
    work = Work(1, lambda *_: work.cancel.set())
    with pytest.raises(Cancelled):
        simulate(SAME, even_duel(), Plan(10**9), work)
    assert not multiprocessing.active_children()


def test_a_dying_worker_is_reported():
    def kill(*_):
        for worker in multiprocessing.active_children():
            worker.kill()

    with pytest.raises(DicebeastError, match="stopped unexpectedly"):
        simulate(SAME, even_duel(), Plan(10**9), Work(1, kill))


APP = """
import multiprocessing, sys, time
sys.path[:] = {path!r}
from dicebeast.lab.workers import Work
from dicebeast.lab.simulation import simulate
from dicebeast.lab.trial import Plan
from helpers.battles.starters import starter_battle

def tell(*_):
    print(multiprocessing.active_children()[0].pid, flush=True)
    time.sleep(60)

battle = starter_battle("coin")
simulate(battle.system, battle.setup, Plan(10**9), Work(1, tell))
"""


def test_no_worker_outlives_a_killed_app():
    with subprocess.Popen([sys.executable, "-c", APP.format(path=sys.path)], stdout=subprocess.PIPE) as app:
        worker = psutil.Process(int(app.stdout.readline()))
        app.kill()
        app.communicate(timeout=20)  # the worker shares the pipe, which closes when it has gone too
    assert not psutil.wait_procs([worker], timeout=1)[1] or worker.status() == psutil.STATUS_ZOMBIE


@pytest.mark.parametrize(("plan", "work"), [(Plan(0), HERE), (Plan(1), Work(0))])
def test_nonsense_is_refused(plan, work):
    with pytest.raises(DicebeastError, match="at least 1"):
        simulate(SAME, even_duel(), plan, work)


def test_the_matrix_reads_both_ways():
    (_, (weak, hit)), (_, (strong, _)) = beast(move(), hp=-7, attack=-7), beast(move(), hp=9, attack=9)
    species = [one.changed(learnset=({"move": hit.id},)) for one in (weak, strong)]
    matrix = species_matrix(SAME, Content([*species, hit, SAME.options("table")]), species, Plan(40), HERE)
    assert matrix.wins(1, 0).share > 0.9 and matrix.wins(0, 1).times == 40 - matrix.wins(1, 0).times
    assert matrix.overall(1) == matrix.wins(1, 0) and matrix.ranking() == [1, 0]
    assert matrix.lead(1, 0) == -matrix.lead(0, 1) > 0.8
    percent = 2.5 * matrix.wins(1, 0).times
    assert matrix_rows(matrix)[1] == [strong.name, percent, "", percent]


def test_each_pair_of_species_has_its_own_luck():
    _, (kind, hit) = beast(move())
    twins = [kind.changed(id=name, name=name, learnset=({"move": hit.id},)) for name in "ABC"]
    matrix = species_matrix(SAME, Content([*twins, hit, SAME.options("table")]), twins, Plan(20), HERE)
    assert matrix.duel(0, 1).tally != matrix.duel(0, 2).tally


def test_the_rules_as_written_take_longer():
    content, rules = starter_content("same"), [SAME.options("as-written"), SAME.options("table")]
    written, table = compare_rules(SAME, content, content.get(Encounter, FIRST_BATTLE), rules, Plan(10), HERE)
    assert written.mean_rounds > 2 * table.mean_rounds
    titles = Counter(row[0] for row in comparison_rows({"Old": written, "New": table}))
    assert titles == {"House rules": 1, "Old": len(result_rows(written)) - 1, "New": len(result_rows(table)) - 1}


def test_a_rare_draw_is_told_as_a_rate():
    tally = Tally(Counter({HOME: 80, AWAY: 15, DRAW: 5}), Counter({3: 100}))
    assert Result(Trial("same", even_duel(), Plan(100)), tally).verdict.endswith(" It is a draw once in 20.")


def test_an_even_match_names_no_winner():
    tally = Tally(Counter({HOME: 49, AWAY: 51}), Counter({3: 100}))
    verdict = Result(Trial("same", even_duel(), Plan(100)), tally).verdict
    assert verdict == "Each side wins 5 times in 10, in about 3 rounds."


def test_the_estimate_warns_and_names_the_house_rule():
    assert not estimate(SAME, even_duel()).warning
    slow = estimate(SAME, duel(beast(move()), beast(move()), "as-written"))
    assert "drag" in slow.warning and "“Damage offset” to 10" in slow.advice and "Type step" not in slow.advice
    assert (slow.remedy.damage_offset, slow.remedy.type_step) == (10, 0)
    hopeless = estimate(SAME, duel(beast(move(), defense=5), beast(move(), defense=5), "as-written"))
    assert hopeless.warning == "Nobody can win this fight." and "Damage offset" in hopeless.advice
