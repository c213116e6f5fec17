"""The rule sets to start from. tests/benchmarks/bench_duel_length.py checks that their fights last 3 to 7 rounds."""

from typing import NamedTuple


class Template(NamedTuple):
    name: str
    blurb: str
    formulas: dict[str, str]  # those that differ from the defaults


TEMPLATES = {
    "adventure": Template("d20", "Roll a d20 to hit, then a handful of d6 for damage.", {}),
    "d6-pool": Template(
        "d6 pool",
        "Both sides roll a pool of d6 and count successes. Those to spare add to the damage.",
        {
            "stat": "1 + base / 25 + level / 4",
            "max_hp": "10 + base / 12 + level / 2",
            "staged": "max(1, stat + stages)",
            "initiative": "(user.speed)d6cs>=4",
            "attack_roll": "(attack + 3)d6cs>=4",
            "to_hit": "(defense)d6cs>=4",
            "critical": "margin >= 5 - high_critical",
            "damage": "max(1, power / 25 + margin + user.level / 12 + 2 * effectiveness + 2 * critical)",
            "capture": "(ball / 3)d6cs>=4 > 4 * target.hp / target.max_hp",
        },
    ),
    "percentile": Template(
        "Percentile",
        "A d100 against the move's accuracy, then a handful of d10 for damage.",
        {
            "stat": "base / 2 + level",
            "max_hp": "35 + base / 3 + 4 * level",
            "staged": "stat + 10 * stages",
            "initiative": "d100 + user.speed",
            "attack_roll": "d100 + attack / 2",
            "to_hit": "115 - accuracy + target.speed / 2",
            "critical": "natural > 95 - 10 * high_critical",
            "damage": "max(1, (power / 20 + 1 + effectiveness + 2 * critical)d10"
            " + (attack - defense + 2 * user.level) / 4)",
            "capture": "d100 <= 6 * ball - 80 * target.hp / target.max_hp",
        },
    ),
    "video-games": Template(
        "Like the video games",
        "The games' stats and sums, with the same-type bonus. Softer blows keep a fight from ending at once.",
        {
            "stat": "base * level / 10 + 5",
            "max_hp": "base * level / 10 + 5 * level + 10",
            "staged": "stat * max(2, 2 + stages) / max(2, 2 - stages)",
            "initiative": "user.speed",
            "attack_roll": "d20",
            "to_hit": "21 - accuracy / 5",
            "critical": "natural >= 20 - 2 * high_critical",
            "damage": "max(1, ((2 * user.level + 2) * power * attack / defense / 150 + 4) * (84 + d16)"
            " * (2 + same_type) * (2 + critical) * max(1, 2 * effectiveness) / max(1, -2 * effectiveness) / 400)",
            "capture": "d100 <= 2 * ball * (3 * target.max_hp - 2 * target.hp) / target.max_hp",
        },
    ),
}
