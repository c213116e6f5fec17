"""The GM's formulas as a printed sheet gives them, with a creature's own numbers written in."""

import re

from dicebeast.content.builder import Facts
from dicebeast.dice.formula.filling import filled_in
from dicebeast.systems.custom.sheets import CustomCreature, CustomOptions
from dicebeast.systems.custom.stats import stats_of
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.videogame.sheets import VideoMove, VideoSpecies


def move_rolls(options: CustomOptions, species: VideoSpecies, creature: CustomCreature, sheet: VideoMove) -> Facts:
    move = BattleMove(sheet)
    if move.friendly or (move.never_misses and not move.damaging):
        return ()
    known = _own_names("user", options, species, creature)
    known |= {
        "attack": known[f"user.{move.attacking_stat}"],
        "accuracy": sheet.accuracy or 100,
        "high_critical": int(sheet.high_critical),
        "same_type": int(sheet.type in species.types),
    }
    known |= {} if sheet.varying_power else {"power": move.total_power}
    needed = "and it always hits" if move.never_misses else f"to reach {_said(options.to_hit, known)}"
    rolls = [("To hit", f"{_said(options.attack_roll, known)}, {needed}")]
    if move.damaging and not sheet.fixed_damage:
        rolls.append(("Damage", _said(options.damage, known)))
    return tuple(rolls)


def own_rolls(options: CustomOptions, species: VideoSpecies, creature: CustomCreature) -> Facts:
    return (
        ("Initiative", _said(options.initiative, _own_names("user", options, species, creature))),
        ("Hit on", f"{_said(options.to_hit, _own_names('target', options, species, creature))} or more"),
    )


def rules_in_short(options: CustomOptions) -> Facts:
    return (
        ("Order", "Move priority first, then the highest initiative."),
        (
            "Critical",
            f"1 if {_said(options.critical, {})}, and otherwise 0. “Natural” is the attack roll's dice alone.",
        ),
        ("Effectiveness", "+1 for each weakness and −1 for each resistance. An immune target takes nothing."),
        ("Defense", "The target's Defense, or its Sp. Def against a special move."),
        ("Buffed stat", f"{_said(options.staged, {})}. Every division rounds down."),
    )


def _own_names(role: str, options: CustomOptions, species: VideoSpecies, creature: CustomCreature) -> dict[str, int]:
    """The values of a creature's own names in a formula. HP is left out, since that changes in play."""
    stats = stats_of(options, species, creature.level, creature.id)
    stats |= {"max_hp": stats.pop("hp"), "level": creature.level}
    return {f"{role}.{name}": value for name, value in stats.items() if name != "hp"}


def _said(formula: str, known: dict[str, int]) -> str:
    text = re.sub(r"\b(user|target)\.", r"\1's ", filled_in(formula, known), flags=re.I)
    return text.translate(str.maketrans("*/-_", "×÷− "))
