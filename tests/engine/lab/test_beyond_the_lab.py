"""Odds that cannot be exact, and fights that cannot be played whole, say so."""

from dicebeast.dice import exact
from dicebeast.effects.records import Ability
from dicebeast.lab.chances import action_odds
from dicebeast.lab.unplayed import unplayed_notice
from dicebeast.videogame.effects import GmDecides
from helpers.rules.same import SAME, beast, fight, move, status, use


def test_odds_with_too_many_paths_are_sampled(monkeypatch):
    """A d20 beats 8 twelve times in twenty."""
    table = fight(beast(move()), beast(move()))
    assert action_odds(table.rules, table.state, use()).samples == 0
    monkeypatch.setattr(exact, "MOST_PATHS", 5)
    odds = action_odds(table.rules, table.state, use())
    assert (odds.samples, sum(odds.hp_lost.values()), abs(odds.hit - 0.6) < 0.02) == (10_000, 1, True)


def test_the_lab_names_what_it_cannot_play():
    moves = (
        move(),
        status("Haggle", GmDecides()),
        move("Shove", effects=(GmDecides(what="Off a cliff", optional=True),)),
    )
    home, luck = beast(*moves, sheet={"ability": "Luck"}), Ability(name="Luck", reminder="Finds coins")
    notices = [
        unplayed_notice(SAME, [fight(home, beast(move()), preset, items=(luck,)).rules.setup])
        for preset in ("adventure", "table")
    ]
    assert notices == [
        "Left out, as only the GM can play them: Haggle and Luck. Played only in part: Shove.",
        "Left out, as only the GM can play them: Haggle. Played only in part: Shove.",
    ]
    assert unplayed_notice(SAME, [fight(beast(move()), beast(move())).rules.setup]) == ""
