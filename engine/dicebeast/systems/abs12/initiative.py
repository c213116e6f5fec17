"""ABS12's initiative: rolled once a battle, with those who tie acting at the same moment."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import ACTIVE, Fighter, State
from dicebeast.battle.status import GoesFirst
from dicebeast.systems.abs12.attack import use_edge
from dicebeast.systems.abs12.rolls import situation_die, situation_word
from dicebeast.systems.abs12.roster import Abs12Roster
from dicebeast.systems.abs12.statuses import Initiative, TurnRank
from dicebeast.words import addition

_AHEAD = 10**9  # of any roll


def line_up(roster: Abs12Roster, play: Play) -> None:
    """Puts the field in order for a round."""
    field = [fighter for fighter in play.state.fighters if fighter.place == ACTIVE]
    if play.narrating and any(Initiative not in fighter.statuses for fighter in field):
        play.tell(Kind.NOTE, "Initiative is rolled")
    ranks = {}
    for fighter in field:
        statuses = fighter.statuses
        initiative, last = statuses.get(Initiative), statuses.get(TurnRank)
        if not initiative:
            statuses.add(initiative := Initiative(_roll(roster, play, fighter)))
        ranks[fighter.id] = rank = _AHEAD + fighter.id if statuses.pop(GoesFirst, None) else initiative.total
        if not last or last.rank != rank:
            statuses.add(TurnRank(rank))
    play.state.queue = sorted(ranks, key=ranks.__getitem__, reverse=True)


def _roll(roster: Abs12Roster, play: Play, fighter: Fighter) -> int:
    stats = roster.stats[fighter.id]
    die, gm = (
        situation_die(play.dice, fighter.id, "Initiative", use_edge(roster, play, fighter)),
        play.modifier(fighter),
    )
    total = die + stats.pl + stats.speed + gm
    if play.narrating:
        said = addition(play.last_roll(), ("PL", stats.pl), ("Speed", stats.speed), ("GM", gm))
        play.show_working(f"{{actor}} ({situation_word(die)}): {said} = {total}", fighter.id)
    return total


def next_to_act(state: State) -> list[Fighter]:
    """The head of the queue, and all who tie with it."""
    tied: list[Fighter] = []
    first = 0
    for index in state.queue:
        fighter = state.fighters[index]
        rank = fighter.statuses[TurnRank].rank
        if tied and rank != first:
            break
        first = rank
        tied.append(fighter)
    return tied
