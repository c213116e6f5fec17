"""The GM's controls: pace, real dice, correcting a die, late arrivals, and what has been revealed."""

import pytest

from dicebeast import (
    Action,
    Campaign,
    Encounter,
    LateArrival,
    LiveBattle,
    LiveStatus,
    Seat,
    Species,
    load_system,
    rulings,
)
from dicebeast.battle.ruling_actions import action_of, ruling_of
from dicebeast.errors import IllegalAction
from dicebeast.live.reveal import RevealQueue
from helpers.battles.live import answer, choose, live_battle


def test_a_battle_between_computers_takes_one_step_at_a_time_and_can_be_paused():
    live = live_battle()
    live.set_controls(players=["greedy"] * 4)
    assert (live.seats, live.advance(), live.battle.cursor) == ({}, True, 1)
    live.pause()
    assert (live.status, live.advance(), live.battle.cursor) == (LiveStatus.PAUSED, False, 1)
    live.submit(Seat.GM, rulings.SetHp(0, 1))
    assert live.status is LiveStatus.PAUSED
    live.resume()
    live.play_on()
    assert live.status is LiveStatus.OVER


def test_a_player_cannot_end_the_gms_pause_but_plays_on_after_a_rewind():
    live = live_battle(a_side=1)
    first, second = live.seats
    live.pause()
    with pytest.raises(IllegalAction, match="paused"):
        choose(live, first)
    live.resume()
    choose(live, first, second)
    live.rewind.undo()
    choose(live, second)
    assert live.status is LiveStatus.PLAYING


def test_real_dice_are_set_for_each_team_and_asked_of_its_own_seat():
    live = live_battle()
    seats = list(live.seats)
    live.set_real_dice(1, True)
    assert (live.battle.real_rollers(), live.battle.controls.real_dice) == ([1], (False, False))
    choose(live, *seats)
    live.play_on()
    (roll,) = live.pending(seats[1])
    assert (roll.dice.roller, live.pending(seats[0]), live.changeable(seats[0])) == (1, [], [])
    for seat, wrong in [(seats[0], roll.rolled(3)), (seats[1], roll.rolled(21)), (seats[1], roll.rolled(3, 3))]:
        with pytest.raises(IllegalAction):
            live.submit(seat, wrong)
    assert live.submit(seats[1], roll.rolled(3))
    live.rewind.undo()
    assert not live.submit(seats[1], roll.rolled(4)) and live.pending(seats[1])[0].dice == roll.dice


def test_a_sides_real_dice_follow_its_teams_and_override_them_when_set():
    live = live_battle()
    for team in (0, 1, 2):
        live.set_real_dice(team, True)
    assert (live.battle.controls.real_dice, live.battle.real_rollers()) == ((True, False), [0, 1, 2])
    live.battle.set_controls(real_dice=(False, False))
    assert live.battle.real_rollers() == []


def test_a_corrected_die_plays_its_step_again():
    live = live_battle(a_side=1)
    choose(live, *live.seats)
    while not live.rewind.dice:
        live.advance()
    number, face = live.battle.cursor, 21 - live.rewind.dice[0].faces[0]
    live.rewind.correct(0, 0, face)
    assert (live.battle.cursor, live.battle.step.rolls[0].faces) == (number, (face,))
    with pytest.raises(IllegalAction, match="never 21"):
        live.rewind.correct(0, 0, 21)


def test_what_is_not_revealed_reaches_no_player_not_even_as_a_request():
    live = live_battle(a_side=1)
    seat, other = live.seats
    live.reveal.wait_for_cue(True)
    before = live.view(seat)
    choose(live, seat, other)
    live.submit(Seat.GM, rulings.SetHp(0, 1))
    kept = live.view(seat, before.mark)
    assert (kept.board, kept.updates, kept.changeable, kept.awaited) == (before.board, (), (), ())
    live.reveal.reveal()
    assert [update.board.cards[0].hp for update in live.view(seat, kept.mark).updates] == [1]
    live.reveal.hold(True)
    assert (live.view(seat).board, live.view(Seat.AUDIENCE).updates, live.pending(seat)) == (None, (), [])


def test_a_screen_that_is_far_behind_jumps_to_the_present():
    live = live_battle(a_side=1)
    asleep = live.view(Seat.AUDIENCE)
    for number in range(100):
        live.submit(Seat.GM, rulings.SetModifier(0, number))
    (update,) = live.view(Seat.AUDIENCE, asleep.mark).updates
    assert (update.jump, update.number, update.log[-1].text[-3:]) == (True, 100, "+99")


@pytest.fixture
def saved(tmp_path):
    with Campaign.create(tmp_path / "a.dicebeast", load_system("energy")) as campaign:
        yield campaign, LiveBattle(campaign.battles.start(campaign.get(Encounter, "first-battle")), campaign)


def test_unrevealed_steps_stay_so_after_a_restart(saved):
    campaign, live = saved
    live.reveal.wait_for_cue(True)
    for hp in (30, 20, 10):
        live.submit(Seat.GM, rulings.SetHp(0, hp))
    live.reveal.reveal(1)
    battle = campaign.battles.open(live.battle.id)
    again = LiveBattle(battle, campaign, RevealQueue(battle, campaign, on_cue=True))
    assert (again.view(Seat.AUDIENCE).board.cards[0].hp, again.reveal.waiting) == (30, 2)


def test_a_late_team_is_played_and_rolled_as_its_side_is(saved):
    campaign, live = saved
    live.set_controls(real_dice=(True, False))
    species = campaign.all(Species)[0]
    live.bring_in(LateArrival(species, side=0))
    newcomer = live.battle.state.fighters[-1]
    assert (newcomer.place, live.battle.setup.species(newcomer.id)) == ("active", species)
    assert newcomer.id in live.battle.real_rollers()
    assert answer(live, Seat("player", newcomer.team)).action.actor == newcomer.id


def test_undoing_a_late_arrival_offers_the_same_choices_as_before(saved):
    campaign, live = saved
    battle = live.battle
    while not battle.turn:
        live.advance()
    before, cursor = battle.rules.legal(battle.state, battle.turn), battle.cursor
    live.bring_in(LateArrival(campaign.all(Species)[0], side=0))
    battle.go_to(cursor)
    assert battle.rules.legal(battle.state, battle.turn) == before


def test_a_rulings_step_still_reads_as_the_released_action():
    live = live_battle()
    live.submit(Seat.GM, rulings.SetTag(2, "Muddy", on=True))
    step = live.battle.step
    assert repr(step.action) == repr(Action("gm tag", what="Muddy", target=2, amount=1))
    assert step.ruling == rulings.SetTag(2, "Muddy", on=True)
    switch = Action("gm switch", what="water", amount=1, stance="Water")
    assert action_of(ruling_of(switch)) == switch and ruling_of(Action("flee", 0)) is None
