"""Every damaging move of the libraries is played, in singles and doubles, and tells its story with no gap."""

import pytest

from dicebeast.battle.dice import PlayDice
from dicebeast.battle.play import Play
from dicebeast.battle.state import PROCEED
from dicebeast.videogame.sheets import VideoMove
from helpers.rules.attacks import duel, library

BATCH = 10


def attacks(edition):
    return [move for move in library("same", edition).all(VideoMove) if move.category != "status"]


def play_rounds(rules, state, move, rounds):
    """Everyone uses the move whenever it can. Returns the events."""
    dice = PlayDice(move)
    while state.round <= rounds and not state.outcome:
        action = PROCEED
        if turn := rules.turn(state):
            legal = [each for each in rules.legal(state, turn) if each.verb != "flee"]
            action = next((each for each in legal if each.what == move), legal[0])
        rules.apply(Play(state, dice, dice.events), action)
    return dice.events


@pytest.mark.parametrize(
    ("rules", "edition", "active"),
    [("same", "gen4", 1), ("energy", "gen4", 2), ("same", "modern", 2), ("energy", "modern", 1)],
)
def test_every_attack_plays_without_the_gm(rules, edition, active):
    everything = attacks(edition)
    for moves in (everything[start : start + BATCH] for start in range(0, len(everything), BATCH)):
        known = " ".join(move.id for move in moves)
        side = f"snorlax tackle {known}, blissey tackle {known}, lapras tackle"
        table = duel(side, side, rules, edition, active=active, reactions=True)
        names = table.view.names
        for move in moves:
            assert move.damaging or table.rules.roster.moves[move.id].knocks_out, move.name
            assert not table.rules.roster.moves[move.id].gm_decides, move.name
            events = play_rounds(table.rules, table.state.copy(), move.id, 3 if move.rules else 1)
            log = " ".join(event.sentence(names) for event in events if event.text)
            assert "Snorlax" in log and "{" not in log, move.name
