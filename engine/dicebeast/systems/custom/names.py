"""The names that each of the nine formulas may use, and what they mean."""

LABELS = {"attack": "Attack", "defense": "Defense", "sp_attack": "Sp. Atk", "sp_defense": "Sp. Def", "speed": "Speed"}


def _of(role: str, whose: str) -> dict[str, str]:
    facts = {"level": "level", "hp": "HP just now", "max_hp": "maximum HP"}
    facts |= {stat: f"{label}, with its buffs and conditions" for stat, label in LABELS.items()}
    return {f"{role}.{fact}": f"{whose} {words}." for fact, words in facts.items()}


_SHEET = {"base": "The species' base stat in the video games, 1 to 255.", "level": "The creature's level, 1 to 100."}
_ATTACK = {
    "attack": "The user's Attack, or its Sp. Atk for a special move.",
    "defense": "The target's Defense, or its Sp. Def against a special move.",
    "power": "The move's power: twice that for a double move, and three times for a barrage.",
    "accuracy": "The move's accuracy in percent, or 100 if it never misses.",
    "high_critical": "1 for a move with a high critical chance, otherwise 0.",
    "effectiveness": "Doublings on the type chart less halvings, −2 to 2.",
    "same_type": "1 if the move has one of the user's types, otherwise 0.",
    **_of("user", "The user's"),
    **_of("target", "The target's"),
}
OF_THE_ROLL = {
    "natural": "What the dice of the attack roll came to, with nothing added.",
    "margin": "The attack roll less the score to hit, at least 0.",
}

NAMES = {
    "stat": _SHEET,
    "max_hp": _SHEET,
    "staged": {"stat": "The stat as it is on the sheet.", "stages": "How many stages up or down it is, −6 to 6."},
    "initiative": _of("user", "The creature's"),
    "attack_roll": _ATTACK,
    "to_hit": _ATTACK,
    "critical": OF_THE_ROLL | _ATTACK,
    "damage": {"critical": "1 for a critical hit, otherwise 0."} | OF_THE_ROLL | _ATTACK,
    "capture": {"ball": "The ball's power: 15 for a regular one.", **_of("target", "The target's")},
}
