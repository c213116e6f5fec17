"""Invents foes for the coin duel: a rating shared among ability, skill and weapon, and sometimes venom."""

from dicebeast.content.collection import Content
from dicebeast.content.inventor import Brief, Fields, Inventor, Moveset, leaning_among, spread
from dicebeast.content.records import Species
from dicebeast.systems.coin.sheets import STATS, CoinSpecies

_RATINGS = (1, 3, 4, 6)  # by power; the starter's Farmhand has 1, and its Ogre 5
_LOWEST = {"ability": -1, "skill": -1, "weapon": 0}
_HIGHEST = 3


class CoinInventor(Inventor):
    stats = tuple(STATS)
    moves_title = "Venom"

    def numbers(self, brief: Brief) -> list[Fields]:
        points = _RATINGS[brief.power] - sum(_LOWEST.values())
        return [spread(brief.rng, points, _LOWEST, _HIGHEST, leaning_among(brief.rng, self.stats))]

    def moves(self, brief: Brief, numbers: list[Fields]) -> Moveset:
        return Moveset([{"venomous": brief.rng.random() < 0.25}])

    def moves_in_words(self, content: Content, species: Species) -> list[str]:
        assert isinstance(species, CoinSpecies)
        return ["Venomous"] if species.venomous else []
