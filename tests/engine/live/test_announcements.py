"""What viewers are told between steps: who is rolling real dice, and that the battle has gone back."""

from dicebeast import Seat
from dicebeast.battle.secrecy import Secrets
from helpers.battles.live import choose, live_battle


def rolling(**controls):
    """A duel that waits for its first real roll, and the audience's mark from just before."""
    live = live_battle(a_side=1, **controls)
    live.set_controls(real_dice=(True, True))
    choose(live, *live.seats)
    while True:
        mark = live.view(Seat.AUDIENCE).mark
        live.advance()
        if live.pending(Seat.GM):
            return live, mark


def told(live, since=None, seat=Seat.AUDIENCE):
    updates = [update for update in live.view(seat, since).updates if update.announcement]
    return [event.sentence(update.board.names) for update in updates for event in update.events]


def test_viewers_see_who_is_rolling_even_if_they_come_late():
    live, mark = rolling()
    (asked,) = live.pending(Seat.GM)
    assert told(live, mark) == told(live) == [f"{asked.roller} is rolling a d20 ({asked.dice.purpose.lower()})"]
    assert live.view(Seat.AUDIENCE, mark).updates[-1].events[0].roll == (asked.dice, ())
    assert told(live, live.view(Seat.AUDIENCE).mark) == told(live, seat=Seat.GM) == []


def test_a_pause_calls_the_roll_off():
    live, _ = rolling()
    mark = live.view(Seat.AUDIENCE).mark
    live.pause()
    assert [update.jump for update in live.view(Seat.AUDIENCE, mark).updates] == [True]
    live.resume()
    live.play_on()
    assert told(live, mark)


def test_private_rolls_and_steps_kept_for_a_cue_tell_nothing():
    live, mark = rolling(secrets=(Secrets(private_rolls=True),) * 2)
    assert told(live, mark) == ["Dice are being rolled"]
    assert not any(event.roll for event in live.view(Seat.AUDIENCE, mark).updates[-1].events)
    live.reveal.wait_for_cue(True)
    assert told(live) == []


def test_a_rewind_is_announced_to_viewers_and_a_redo_is_not():
    live = live_battle(a_side=1)
    choose(live, *live.seats)
    live.play_on()
    marks = {seat: live.view(seat).mark for seat in (Seat.AUDIENCE, Seat.GM)}
    live.rewind.undo()
    assert told(live, marks[Seat.AUDIENCE]) == ["Rewind to round 1"]
    assert told(live, marks[Seat.GM], Seat.GM) == []
    mark = live.view(Seat.AUDIENCE).mark
    live.rewind.redo()
    assert told(live, mark) == []
