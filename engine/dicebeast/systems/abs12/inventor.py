"""Invents ABS12 monsters. A description has no PL of its own, so each can be met at any."""

from dicebeast.content.collection import Content
from dicebeast.content.inventor import Brief, Fields, Inventor, Moveset, leaning_among, spread
from dicebeast.content.records import Species
from dicebeast.systems.abs12.sheets import Condition, Description

# By power. The rulebook's Fighter has 9 points of bonuses and a d12/3; its Healer has 3 and a d12/6.
_POINTS = (3, 6, 9, 12)
_DIVISORS = ((6, 6, 4), (4, 4, 3, 6), (3, 3, 4), (2, 2, 3))
_HIGHEST_BONUS = 6


class Abs12Inventor(Inventor):
    stats = ("armour", "life_bonus", "speed_bonus")
    moves_title = "Special"

    def numbers(self, brief: Brief) -> list[Fields]:
        rng, none = brief.rng, dict.fromkeys(self.stats, 0)
        bonuses = spread(rng, _POINTS[brief.power], none, _HIGHEST_BONUS, leaning_among(rng, self.stats))
        return [{**bonuses, "divisor": rng.choice(_DIVISORS[brief.power])}]

    def moves(self, brief: Brief, numbers: list[Fields]) -> Moveset:
        rng = brief.rng
        fields: Fields = {"special": rng.choice(("none", "none", "covert", "covert", "fireball", "heal", "rescue"))}
        if fields["special"] == "fireball":
            fields |= {"power_name": brief.name_move(""), "power_divisor": rng.choice(_DIVISORS[brief.power])}
        harmful = [each.id for each in brief.content.all(Condition) if each.colour() != "good"]
        if harmful and (fields["special"] == "none" or rng.random() < 0.25):
            fields["inflicts"] = rng.choice(harmful)
        return Moveset([fields])

    def moves_in_words(self, content: Content, species: Species) -> list[str]:
        assert isinstance(species, Description)
        said = [] if species.special == "none" else [species.special_name]
        if condition := content.find(Condition, species.inflicts):
            said.append(f"blows that may inflict {condition.name}")
        return said
