"""One roll of 2d6 says who goes first, if anyone does."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import AWAY, HOME, Fighter

# By side, then Speed. Each row comes up Speed times in 12.
FIRST_ON = (
    {1: (2, 3), 2: (2, 3, 4), 3: (3, 4, 5), 4: (2, 3, 5, 6), 5: (2, 3, 4, 5, 6)},
    {1: (11, 12), 2: (10, 11, 12), 3: (9, 10, 11), 4: (8, 9, 11, 12), 5: (8, 9, 10, 11, 12)},
)


def first_on(side: int, speed: int) -> str:
    return ", ".join(map(str, FIRST_ON[side][speed]))


def roll_for_first(play: Play, home: Fighter, home_speed: int, away: Fighter, away_speed: int) -> Fighter | None:
    total = play.dice.total(home.id, "Who goes first", 6, 2)
    first = home if total in FIRST_ON[HOME][home_speed] else away if total in FIRST_ON[AWAY][away_speed] else None
    if play.narrating:
        rows = f"{{actor}} is first on {first_on(HOME, home_speed)} and {{target}} on {first_on(AWAY, away_speed)}"
        play.show_working(f"Initiative {play.last_roll()}; {rows}", home.id, away.id)
        if first:
            play.tell(Kind.NOTE, "{actor} goes first", first.id)
        else:
            play.tell(Kind.NOTE, "Both strike at the same moment")
    return first
