"""Rolling on a place's wild tables, and the fights that the party meets there."""

from collections.abc import Sequence
from itertools import accumulate
from math import gcd
from random import Random
from typing import NamedTuple

from dicebeast import limits
from dicebeast.battle.state import NOBODY
from dicebeast.battle.system import System
from dicebeast.between_battles.lineups import side_name
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Lineup, Recruit, Team
from dicebeast.content.party import party_lineup
from dicebeast.content.place import Place, WildRow, WildTable
from dicebeast.dice.sources import Dice

_DICE = (6, 4, 8, 10, 12, 20, 100)  # those that a table has to hand, the likeliest first


class TableDie(NamedTuple):
    """The die that is rolled on a wild table, and the faces that give each row."""

    sides: int
    faces: tuple[range, ...]

    def row_of(self, face: int) -> int:
        return next(row for row, faces in enumerate(self.faces) if face in faces)


def die_for(table: WildTable) -> TableDie:
    """A real die that gives the weights exactly, or failing that a d100, on which every row has a face."""
    weights = [row.weight for row in table.rows]
    total = sum(weights)
    if not total:
        return TableDie(_DICE[0], ())
    fewest = total // gcd(*weights)
    sides = total if total in _DICE else next((sides for sides in _DICE if sides % fewest == 0), 100)
    counts = [max(1, sides * weight // total) for weight in weights]
    while (spare := sides - sum(counts)) != 0:
        owed = {row: sides * weights[row] - total * n for row, n in enumerate(counts) if spare > 0 or n > 1}
        row = (max if spare > 0 else min)(owed, key=owed.__getitem__)
        counts[row] += 1 if spare > 0 else -1
    return TableDie(
        sides, tuple(range(end - n + 1, end + 1) for n, end in zip(counts, accumulate(counts), strict=True))
    )


def usual_wild_foes(players: int) -> int:
    """One wild foe for every two players. The party would lose an even fight too often for so common an event."""
    return max(1, players // 2)


def roll_rows(table: WildTable, number: int, dice: Dice) -> list[int]:
    """The row of each creature that is met."""
    die = die_for(table)
    purposes = ["Who appears"] if number == 1 else [f"Foe {n + 1} of {number}" for n in range(number)]
    return [die.row_of(dice.total(NOBODY, purpose, die.sides)) for purpose in purposes]


def recruit_from(row: WildRow, rng: Random) -> Recruit:
    """The row's species, at any strength in its range."""
    ends = [end for end in (row.lowest, row.highest) if end is not None]
    return Recruit(species=row.species, strength=rng.randint(min(ends), max(ends)) if ends else None)


def wild_fight(system: System, content: Content, recruits: Sequence[Recruit], place: Place | None = None) -> Encounter:
    """The party against wild creatures, who all take the field together."""
    away = Lineup(teams=(Team(recruits=tuple(recruits), player="careful"),), active=len(recruits))
    foes = side_name(content, away)
    return _fight(f"Wild {foes}" if system.has("capture") else foes, party_lineup(content), away, place)


def trainer_fight(content: Content, name: str, trainer: str, place: Place | None = None) -> Encounter:
    """The party against a trainer, who has as many on the field as the party has trainers."""
    home = party_lineup(content)
    active = len(home.teams) if len(home.teams) > 1 else None
    return _fight(name, home, Lineup(teams=(Team(trainer=trainer, player="careful"),), active=active), place)


def _fight(foes: str, home: Lineup, away: Lineup, place: Place | None) -> Encounter:
    if not place:
        return Encounter(name=foes[: limits.NAME_LENGTH], home=home, away=away, backdrop="meadow")
    return Encounter(
        name=f"{foes}, {place.name}"[: limits.NAME_LENGTH],
        home=home,
        away=away,
        backdrop=place.backdrop,
        music=place.music,
        switches=place.switches,
        field_effects=place.field_effects,
    )
