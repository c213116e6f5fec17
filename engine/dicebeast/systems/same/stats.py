"""From video-game numbers and levels to the numbers on a SAME sheet."""

from collections.abc import Mapping

from dicebeast.content.records import Species
from dicebeast.systems.same.sheets import Points, SameCreature, SameOptions, SameTrainer
from dicebeast.videogame.sheets import VideoMove, VideoSpecies
from dicebeast.words import counted

LABELS = {"hp": "HP", "attack": "Atk", "defense": "Def", "speed": "Spd", "sp_attack": "SAt", "sp_defense": "SDf"}
TRAINER_LABELS = LABELS | {"accuracy": "Acc", "evasion": "Eva"}
RAISING_LEVELS = (4, 8, 11, 14, 17, 20)
MOST_POINTS_IN_A_STAT = 6


def modifier(video_stat: int) -> int:
    """The conversion chart, for a base stat or a move's power."""
    return 18 if video_stat == 255 else video_stat // 10 - 8


def accuracy_penalty(move: VideoMove) -> int:
    return 0 if move.accuracy is None else max(0, 8 - move.accuracy // 10)


def base_damage(move: VideoMove) -> int:
    return modifier(move.power) + (2 if move.strikes == "barrage" else 0)


def level_bonus(level: int) -> int:
    """What a level adds to every base stat."""
    return sum(raising <= level for raising in RAISING_LEVELS)


def floating_points(level: int, options: SameOptions) -> int:
    return level - level_bonus(level) + options.starting_points


def points_left(sheet: SameCreature | SameTrainer, options: SameOptions) -> int:
    return floating_points(sheet.level, options) - sum(int(points) for _, points in sheet.points)


def with_points(points: Points, species: Species, more: int) -> Points:
    """The points with more of them `spread`, the species' best stats first."""
    spent = {stat: getattr(points, stat) for stat in sorted(LABELS, key=lambda stat: -getattr(species, stat))}
    return Points(**spread(spent, more))


def spread(points: dict[str, int], more: int) -> dict[str, int]:
    """Adds points to the stats that have fewest, the earliest first, or takes them off those that have most."""
    spent = dict(points)
    for _ in range(more):
        stat = min(spent, key=spent.__getitem__)
        spent[stat] += spent[stat] < MOST_POINTS_IN_A_STAT
    for _ in range(-more):
        stat = max(reversed(spent), key=spent.__getitem__)
        spent[stat] -= spent[stat] > 0
    return spent


def by_evs(evs: Mapping[str, int], species: Species, points: int) -> Points:
    """Points shared out in proportion to EVs. What the trained stats cannot take is spread over the rest."""
    spent = dict.fromkeys(sorted(LABELS, key=lambda stat: -getattr(species, stat)), 0)
    for given in range(points):
        trained = [stat for stat in spent if evs.get(stat) and spent[stat] < MOST_POINTS_IN_A_STAT]
        if not trained:
            return Points(**spread(spent, points - given))
        spent[max(trained, key=lambda stat: evs[stat] / (spent[stat] + 1))] += 1
    return Points(**spent)


def at_level(creature: SameCreature, species: Species, level: int, options: SameOptions) -> SameCreature:
    """The creature at another level, with the floating points that the change brings or takes away."""
    more = floating_points(level, options) - floating_points(creature.level, options)
    return creature.changed(level=level, points=with_points(creature.points, species, more))


def base_stats(sheet: SameCreature | SameTrainer) -> dict[str, int]:
    """The base column. A trainer's Spd is Acc + Eva."""
    base = {stat: points + level_bonus(sheet.level) for stat, points in sheet.points}
    if isinstance(sheet, SameTrainer):
        base["speed"] = base["accuracy"] + base["evasion"]
    return base


def species_modifiers(species: VideoSpecies) -> dict[str, int]:
    return {stat: modifier(getattr(species, stat)) for stat in LABELS}


def total_stats(creature: SameCreature, species: VideoSpecies) -> dict[str, int]:
    base, modifiers = base_stats(creature), species_modifiers(species)
    return {stat: base[stat] + modifiers[stat] + (10 if stat == "hp" else 0) for stat in LABELS}


def point_warnings(sheet: SameCreature | SameTrainer, options: SameOptions) -> list[str]:
    """Build limits warn and never block."""
    warnings = [
        f"{TRAINER_LABELS[stat]} has {points} floating points; the most is {MOST_POINTS_IN_A_STAT}."
        for stat, points in sheet.points
        if points > MOST_POINTS_IN_A_STAT
    ]
    if (left := points_left(sheet, options)) < 0:
        warnings.append(f"It spends {counted(-left, 'point')} more than level {sheet.level} gives.")
    return warnings
