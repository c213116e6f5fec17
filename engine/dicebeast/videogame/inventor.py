"""Invents base stats, abilities and learnsets in the video games' numbers, from the campaign's own moves."""

from collections import Counter
from collections.abc import Sequence

from dicebeast.content.inventor import Brief, Fields, Inventor, Moveset
from dicebeast.content.records import Learned, Move
from dicebeast.videogame.sheets import STATS, VideoMove, VideoSpecies

# The sum of the base stats at each stage, by the length of the line, and each power's share of that.
_TOTALS = {1: (450,), 2: (320, 485), 3: (305, 405, 520)}
_SHARES = (0.8, 1.0, 1.12, 1.28)
_EVOLVES_AT = {1: (), 2: (26,), 3: (16, 36)}
_KILOGRAMS = (7, 28, 90)
# Each attack of a learnset: its level, the power that suits that, and whose type it has.
_ATTACKS = (
    (1, 40, "plain"), (1, 40, "first"), (9, 50, "second"), (17, 60, "first"), (24, 70, "other"),
    (31, 80, "second"), (38, 90, "first"), (48, 110, "first"),
)  # fmt: skip
_STATUS_LEVELS = (4, 13, 28)
_POWER_SLACK = 25
_USUAL = 6  # it draws from so many of the abilities, habitats and status moves that are commonest in its type


class VideoInventor(Inventor):
    """`move_model` is the system's own, for the attacks that it must make where the campaign has none that suit."""

    stats = STATS
    most_types = 2

    def __init__(self, move_model: type[VideoMove]) -> None:
        self._move_model = move_model

    def numbers(self, brief: Brief) -> list[Fields]:
        rng, kin = brief.rng, _kin(brief)
        shape = {stat: rng.uniform(0.65, 1.45) for stat in STATS}
        better, worse = rng.sample(("attack", "sp_attack"), 2)
        shape |= {"hp": rng.uniform(0.85, 1.3), better: rng.uniform(1.1, 1.5), worse: rng.uniform(0.6, 1.05)}
        abilities = _commonest([ability for each in kin for ability in each.abilities])
        habitats = _commonest([each.habitat for each in kin if each.habitat])
        shared = {
            "abilities": rng.sample(abilities, min(len(abilities), 2)),
            "habitat": rng.choice(habitats[:2] or [""]),
        }
        scale, heft = _SHARES[brief.power] / sum(shape.values()), rng.uniform(0.5, 1.5)
        return [
            {stat: round(total * scale * share) for stat, share in shape.items()}
            | {"weight": round(heft * _KILOGRAMS[stage + (brief.stages == 1)], 1), **shared}
            for stage, total in enumerate(_TOTALS[brief.stages])
        ]

    def moves(self, brief: Brief, numbers: list[Fields]) -> Moveset:
        rng, everything = brief.rng, brief.content.all(VideoMove)
        learners = Counter(lesson.move for each in _kin(brief) for lesson in each.learnset)
        attacks = [move for move in everything if move.dependable()]
        category = "physical" if numbers[-1]["attack"] >= numbers[-1]["sp_attack"] else "special"
        own = brief.types or ("Normal",)
        others = sorted({move.type for move in attacks if learners[move.id]} - {*own, "Normal"})
        types = {"first": own[0], "second": own[-1], "other": rng.choice(others or own)}
        types["plain"] = "Normal" if any(move.type == "Normal" for move in attacks) else own[0]
        levels: dict[str, int] = {}
        new_moves: list[Move] = []
        for level, power, whose in _ATTACKS:
            of_type = [move for move in attacks if move.type == types[whose]]
            unused = (move for move in of_type if move.id not in levels)
            if suited := [move for move in unused if abs(move.usual_power() - power) <= _POWER_SLACK]:
                # Moves that nobody of its type learns are mostly another species' own.
                weights = [(0.05 + learners[move.id]) * (5 if move.category == category else 1) for move in suited]
                levels[rng.choices(suited, weights)[0].id] = level
            elif whose == "first" and (level == 1 or not of_type):
                name = brief.name_move(own[0])
                new_moves.append(self._move_model(name=name, type=own[0], category=category, power=power))
                levels[new_moves[-1].id] = level
        playable = {move.id for move in everything if move.category == "status" and not move.gm_decides}
        status = [move for move, _ in learners.most_common() if move in playable][: 2 * _USUAL]
        levels |= zip(rng.sample(status, len(status)), _STATUS_LEVELS, strict=False)
        learnset = [Learned(move=move, level=levels[move]) for move in sorted(levels, key=levels.__getitem__)]
        return Moveset([{"learnset": learnset}] * brief.stages, tuple(new_moves))

    def evolution_levels(self, stages: int) -> Sequence[int | None]:
        return _EVOLVES_AT[stages]


def _kin(brief: Brief) -> list[VideoSpecies]:
    """The campaign's ordinary species that share its first type, or all of them if none does."""
    ordinary = [each for each in brief.content.all(VideoSpecies) if not each.legendary]
    return [each for each in ordinary if set(brief.types[:1]) & set(each.types)] or ordinary


def _commonest(values: list[str]) -> list[str]:
    return [value for value, _ in Counter(values).most_common(_USUAL)]
