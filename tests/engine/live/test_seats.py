"""What each seat owes, may submit and may see."""

import random

import pytest

from dicebeast import Action, Decision, LiveBattle, LiveStatus, Seat, rulings
from dicebeast.battle.secrecy import GUARDED, Secrets
from dicebeast.battle.state import FLEE
from dicebeast.errors import IllegalAction
from dicebeast.systems import SYSTEMS
from helpers.battles.live import answer, choose, live_battle
from helpers.battles.starters import starter_battle


def test_all_owe_at_once_and_the_order_of_answering_changes_nothing():
    forwards, backwards = live_battle(), live_battle()
    seats = list(forwards.seats)
    assert [[d.turn.actor for d in forwards.pending(seat)] for seat in seats] == [[0], [1], [2], [3]]
    assert (len(forwards.pending(Seat.GM)), forwards.pending(Seat.AUDIENCE)) == (4, [])
    made_at_once = [(seat, answer(backwards, seat)) for seat in reversed(seats)]
    assert all(backwards.submit(*each) for each in made_at_once)
    choose(forwards, *seats)
    for live in (forwards, backwards):
        live.play_on()
    assert forwards.battle.step.rolls or forwards.battle.state.round == 2
    assert forwards.battle.state == backwards.battle.state


def test_an_order_can_be_changed_or_withdrawn_until_the_round_starts():
    live = live_battle()
    first, *others = live.seats
    choose(live, first)
    assert live.view(others[0]).awaited == (1, 2, 3)
    (sealed,) = live.changeable(first)
    other = sealed.options[1].action
    assert live.submit(first, sealed.choose(other)) and live.changeable(first)[0].chosen == other
    assert not live.submit(first, sealed.withdraw())
    assert live.submit(first, live.changeable(first)[0].withdraw()) and live.battle.state.orders == {}
    choose(live, first, *others)
    late = live.changeable(first)[0].choose(other)
    assert live.advance() and not live.submit(first, late)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_double_tap_and_an_answer_from_before_a_rewind_do_nothing(system):
    live = live_battle(system, a_side=1)
    start, tap = live.battle.cursor, answer(live, Seat.GM)
    assert live.submit(Seat.GM, tap) and not live.submit(Seat.GM, tap)
    assert live.battle.cursor == start + 1
    live.rewind.undo()
    assert not live.submit(Seat.GM, tap)
    unsent = answer(live, Seat.GM)
    live.rewind.go_to(start)
    assert not live.submit(Seat.GM, unsent) and not LiveBattle(live.battle).submit(Seat.GM, answer(live, Seat.GM))
    assert live.battle.cursor == start


def test_a_ruling_does_not_lose_a_choice_that_is_on_its_way():
    live = live_battle()
    seat = next(iter(live.seats))
    sent = answer(live, seat)
    live.submit(Seat.GM, rulings.SetTag(3, "Muddy", on=True))
    assert live.submit(seat, sent) and live.battle.state.orders == {0: sent.action}


def test_a_seat_acts_only_for_its_own_team_and_only_the_gm_rules():
    live = live_battle()
    mine, ally, *_ = live.seats
    (decision,), before = live.pending(mine), live.battle.step
    for seat, choice in [
        (mine, answer(live, ally)),
        (Seat.AUDIENCE, answer(live, ally)),
        (mine, decision.choose(answer(live, ally).action)),
        (mine, decision.choose(Action("dance", 0))),
        (mine, decision.choose(Action("gm hp", actor=0, target=2))),
        (mine, decision.withdraw()),
        (mine, Action("gm hp", target=2)),
        (mine, rulings.SetHp(2, 0)),
        (Seat.AUDIENCE, rulings.EndFight(0)),
    ]:
        with pytest.raises(IllegalAction):
            live.submit(seat, choice)
    assert live.battle.step is before and live.pending(mine) == [decision]


def test_a_player_sees_their_own_side_exactly_and_the_rest_as_the_audience_does():
    live = live_battle(secrets=(GUARDED, GUARDED), disguises={0: "A shadow", 2: "A shape"})
    live.submit(Seat.GM, rulings.SetTag(0, "Cursed", on=True))
    mine, ally, foe, _ = live.seats
    choose(live, ally, foe)
    gm, audience, seen = (live.view(seat) for seat in (Seat.GM, Seat.AUDIENCE, mine))
    for own, whole in zip(seen.board.cards[:2], gm.board.cards, strict=False):
        assert (own.name, own.hp_text, own.moves, own.stats) == (whole.name, whole.hp_text, whole.moves, whole.stats)
    assert seen.board.cards[2:] == audience.board.cards[2:]
    assert (seen.board.cards[2].hp_text, seen.board.cards[2].moves, seen.changeable) == ("", (), ())
    assert {option.target for option in seen.pending[0].options} >= {"A shape"}
    for secret in ("Cursed", gm.board.names[2]):
        assert secret not in repr(seen) + repr(seen.pending[0].options)


def test_a_secret_choice_on_the_gms_screen_is_covered_until_the_screen_is_handed_over():
    live = live_battle("fakemon", a_side=1)
    choose(live, Seat.GM)
    assert (live.status, live.pending(Seat.GM), live.changeable(Seat.GM)) == (LiveStatus.HANDOVER, [], [])
    live.hand_over()
    assert [(d.turn.actor, d.chosen) for d in live.pending(Seat.GM) + live.changeable(Seat.GM)] == [
        (1, None),
        (0, None),
    ]


def test_a_secret_choice_from_a_players_own_seat_needs_no_handover():
    live = live_battle("fakemon", a_side=1)
    _, second = live.seats
    choose(live, second)
    assert live.status is LiveStatus.CHOOSING and live.changeable(second)[0].chosen == live.battle.state.orders[1]


@pytest.mark.parametrize("system", SYSTEMS)
def test_seats_finish_a_battle_through_their_views_though_every_answer_is_sent_twice(system):
    secrets = (Secrets(), GUARDED.changed(private_rolls=True))
    live, rng = LiveBattle(starter_battle(system, real_dice=(True, False), secrets=secrets)), random.Random(1)
    views = {seat: live.view(seat) for seat in live.seats}
    played = dict.fromkeys(views, 0)
    for _ in range(3000):
        live.resume()  # after a move that the GM decides
        live.play_on()
        seat = rng.choice(list(views))
        view = views[seat] = live.view(seat, views[seat].mark)
        steps = [update.number for update in view.updates if not update.announcement]
        assert steps == list(range(played[seat] + 1, live.battle.cursor + 1))
        played[seat] = live.battle.cursor
        if view.board.outcome:
            return
        for request in view.pending[-1:]:
            if isinstance(request, Decision):
                sent = request.choose(rng.choice([o.action for o in request.options if o.action.verb != FLEE]))
            else:
                sent = request.rolled(*(rng.randint(1, request.dice.sides) for _ in range(request.dice.dice)))
            assert live.submit(seat, sent) and not live.submit(seat, sent)
    pytest.fail("The battle never ended.")
