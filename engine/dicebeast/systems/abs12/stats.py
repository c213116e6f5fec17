"""The numbers on a character's sheet."""

from typing import NamedTuple

from dicebeast.systems.abs12.sheets import Character, Description


class Stats(NamedTuple):
    pl: int
    dl: int
    life: int  # Life ½ is kept as 1, since any damage kills either way
    defence: int
    speed: int
    divisor: int | None  # of its damage roll, which is always 1 with none

    def life_text(self, life: int) -> str:
        return "½" if life and not self.pl else str(life)

    @property
    def rank(self) -> str:
        return f"PL {self.pl}"


def stats_of(character: Character, description: Description) -> Stats:
    pl, dl = character.power_level, character.description_level
    armour = description.armour + sum(each.armour for each in character.gear)
    divisor = min((each.divisor for each in character.gear if each.divisor), default=description.divisor)
    if pl == 0:
        return Stats(0, 0, 1, armour, 1, divisor)
    return Stats(pl, dl, pl + dl + description.life_bonus, pl + dl + armour, pl + dl + description.speed_bonus, divisor)


def damage_text(divisor: int | None) -> str:
    return "1" if divisor is None else "d12" if divisor == 1 else f"d12/{divisor}"
