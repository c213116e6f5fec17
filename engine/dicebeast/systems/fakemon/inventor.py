"""Invents Fakemon: one biome, stats from 1 to 5 that only evolution raises, and a normal and a special move."""

from dicebeast.content.inventor import Brief, Fields, Inventor, Moveset, leaning_among, spread
from dicebeast.systems.fakemon.sheets import STATS, FakemonLearned, FakemonMove

# The sum of the stats at each stage, by the length of the line, and what each power adds to that.
_TOTALS = {1: (11,), 2: (9, 14), 3: (8, 12, 15)}
_EXTRA = (-2, 0, 2, 4)
_HIGHEST = 5


class FakemonInventor(Inventor):
    stats = tuple(STATS)
    most_types = 1
    barred_types = frozenset({"normal"})

    def numbers(self, brief: Brief) -> list[Fields]:
        leaning, stats, line = leaning_among(brief.rng, self.stats), dict.fromkeys(STATS, 1), []
        for total in _TOTALS[brief.stages]:
            stats = spread(brief.rng, total + _EXTRA[brief.power] - sum(stats.values()), stats, _HIGHEST, leaning)
            line.append(stats)
        return line

    def moves(self, brief: Brief, numbers: list[Fields]) -> Moveset:
        biome = brief.types[0] if brief.types else ""
        pairs = [
            (FakemonMove(name=brief.name_move("")), FakemonMove(name=brief.name_move(biome), category="special"))
            for _ in numbers
        ]
        stages: list[Fields] = [{"learnset": [FakemonLearned(move=move.id) for move in pair]} for pair in pairs]
        return Moveset(stages, tuple(move for pair in pairs for move in pair))
