"""An exchange: the upper hand, the blow, the counter, and where they land. Heads is home's face, tails away's."""

from typing import NamedTuple

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import ACTIVE, HOME, Fighter, State
from dicebeast.battle.status import GoesFirst, Modifier
from dicebeast.content.animations import DUEL
from dicebeast.effects import moments
from dicebeast.effects.move_use import MoveUse
from dicebeast.systems.coin.body import DEADLY, DISADVANTAGE, LIGHT, SEVERITIES, wound_key
from dicebeast.systems.coin.roster import CoinRoster
from dicebeast.systems.coin.wounds import Envenomed, suffer
from dicebeast.words import number

H, T = 1, 0
WHERE = {
    (H, H, H): "head",
    (H, H, T): "chest",
    (H, T, H): "abdomen",
    (H, T, T): "arm",
    (T, H, H): "upper left leg",
    (T, H, T): "upper right leg",
    (T, T, H): "lower left leg",
    (T, T, T): "lower right leg",
}
# The order of the three matters, so each is a flip of its own.
_WHERE_COINS = ("Where, first coin", "Where, second coin", "Where, third coin")


class Edge(NamedTuple):
    """Who has the higher rating, and by how much."""

    holder: Fighter
    size: int
    halved: bool


def duellists(state: State) -> tuple[Fighter, Fighter]:
    """The home fighter and the away one."""
    first, second = [fighter for fighter in state.fighters if fighter.place == ACTIVE]
    return (first, second) if first.side == HOME else (second, first)


def edge_between(roster: CoinRoster, home: Fighter, away: Fighter) -> Edge:
    ours, theirs = roster.rating(home), roster.rating(away)
    holder = home if ours >= theirs else away
    halved = ours != theirs and DISADVANTAGE in holder.conditions
    return Edge(holder, abs(ours // 2 - theirs // 2 if halved else ours - theirs), halved)


def exchange(roster: CoinRoster, play: Play, home: Fighter, away: Fighter) -> None:
    edge = edge_between(roster, home, away)
    if play.narrating:
        play.tell(Kind.ACT, "{actor} and {target} exchange blows", home.id, away.id, animation=DUEL)
        _show_edge(roster, play, home, away, edge)
    striking, favoured = [], []
    for fighter in (home, away):
        fighter.statuses.pop(Modifier, None)  # it has counted toward the edge
        if not (
            play.skipped(fighter) or (roster.effects.listening and moments.loses_turn(roster.effects, play, fighter))
        ):
            striking.append(fighter)
            if fighter.statuses.pop(GoesFirst, None):
                favoured.append(fighter)
    if not striking:
        return
    # The GM's rulings settle the upper hand without a coin.
    favoured = favoured or striking
    winner = favoured[0] if len(favoured) == 1 else _upper_hand(play, home, away, edge)
    loser = away if winner is home else home
    if play.narrating:
        play.tell(Kind.NOTE, "{actor} has the upper hand", winner.id)
    severity = _blow(play, winner, edge)
    counters = len(striking) == 2 and _counter(play, loser)
    _wound(roster, play, winner, loser, severity)
    if counters:
        _wound(roster, play, loser, winner, LIGHT)


def _own_faces(play: Play, fighter: Fighter, purpose: str, coins: int = 1) -> int:
    """Flips coins, and counts those that show this fighter's face."""
    heads = play.dice.heads(fighter.id, purpose, coins)
    return heads if fighter.side == HOME else coins - heads


def _upper_hand(play: Play, home: Fighter, away: Fighter, edge: Edge) -> Fighter:
    winner = home if _own_faces(play, home, "Upper hand") else away
    if play.narrating:
        play.judge_roll(winner is home)
        play.show_working(f"Upper hand: {play.last_roll()}", home.id, away.id)
    if edge.size >= 2 and winner is not edge.holder:
        if _own_faces(play, edge.holder, "Upper hand, second flip"):
            winner = edge.holder
        if play.narrating:
            play.judge_roll(winner is edge.holder)
            play.show_working(f"The edge gives {{actor}} a second flip: {play.last_roll()}", edge.holder.id)
    return winner


def _blow(play: Play, winner: Fighter, edge: Edge) -> int:
    flipped = severity = LIGHT + _own_faces(play, winner, "The blow", 2)
    if edge.size == 1 or edge.size >= 3:
        severity = min(DEADLY, flipped + 1) if edge.holder is winner else max(LIGHT, flipped - 1)
    if play.narrating:
        moved = f", which the edge makes {SEVERITIES[severity]}" if severity != flipped else ""
        play.show_working(f"The blow: {play.last_roll()} is {SEVERITIES[flipped]}{moved}", winner.id)
    return severity


def _counter(play: Play, loser: Fighter) -> bool:
    counters = bool(_own_faces(play, loser, "The counter"))
    if play.narrating:
        play.judge_roll(counters)
        verdict = "{actor} strikes back" if counters else "{actor} finds no opening"
        play.show_working(f"The counter: {play.last_roll()}, so {verdict}", loser.id)
    return counters


def _wound(roster: CoinRoster, play: Play, striker: Fighter, victim: Fighter, severity: int) -> None:
    effects = roster.effects
    if not (effects.listening and effects.in_force(play)):
        _inflict(roster, play, striker, victim, severity)
        return
    # A wound is not a number of HP, so effects can stop it or follow it, but not change its size.
    blow, hp = MoveUse("blow", "Blow").begun(), victim.hp
    if moments.before_roll(effects, play, striker, victim, blow) and moments.before_damage(
        effects, play, striker, victim, blow
    ):
        _inflict(roster, play, striker, victim, severity)
        moments.after_hit(effects, play, striker, victim, blow, hp - victim.hp)


def _inflict(roster: CoinRoster, play: Play, striker: Fighter, victim: Fighter, severity: int) -> None:
    if roster.species[striker.id].venomous:
        victim.statuses.add(Envenomed())
    if severity == LIGHT and play.alone:
        # Where a light wound lands changes nothing, so odds leave those coins unflipped.
        play.hurt(victim, LIGHT)
    else:
        suffer(play, victim, wound_key(_where(play, striker), severity))


def _where(play: Play, striker: Fighter) -> str:
    coins = [play.dice.heads(striker.id, purpose) for purpose in _WHERE_COINS]
    part = WHERE[coins[0], coins[1], coins[2]]
    if part == "arm":
        coins.append(play.dice.heads(striker.id, "Which arm"))
        part = "left arm" if coins[-1] == H else "right arm"
    if play.narrating:
        said = ", ".join("heads" if coin == H else "tails" for coin in coins)
        play.show_working(f"Where {{actor}} strikes: {said} is the {part}", striker.id)
    return part


def _show_edge(roster: CoinRoster, play: Play, home: Fighter, away: Fighter, edge: Edge) -> None:
    ours, theirs = roster.rating(home), roster.rating(away)
    said = f"Ratings {number(ours)} and {number(theirs)}"
    said += f", halved to {number(ours // 2)} and {number(theirs // 2)} by the disadvantage" if edge.halved else ""
    holder = "{actor}" if edge.holder is home else "{target}"
    play.show_working(f"{said}: {f'edge +{edge.size} to {holder}' if edge.size else 'no edge'}", home.id, away.id)
