"""The parts of the body, and everything that can be wrong with one. All are conditions that the GM can set."""

from collections.abc import Mapping
from typing import NamedTuple

from dicebeast.battle.roster import ConditionKind
from dicebeast.battle.view_model import BodyPart

COLLAPSES_AT = 5
LIGHT, HEAVY, DEADLY = 1, 2, 3  # also what each counts toward collapse
SEVERITIES = {LIGHT: "light", HEAVY: "heavy", DEADLY: "deadly"}
DISADVANTAGE, POISONED, DEAD = "disadvantage", "poison", "dead"

# Each part with its limb. Those on no limb are vital.
PARTS = {
    "head": "",
    "chest": "",
    "abdomen": "",
    "left arm": "left arm",
    "right arm": "right arm",
    "upper left leg": "left leg",
    "upper right leg": "right leg",
    "lower left leg": "left leg",
    "lower right leg": "right leg",
}
USELESS = {limb: f"useless {limb}" for limb in PARTS.values() if limb}


class Wound(NamedTuple):
    part: str
    severity: int
    brings: str  # death, a useless limb, or nothing


def wound_key(part: str, severity: int) -> str:
    return f"{SEVERITIES[severity]} wound to the {part}"


def _brings(part: str, severity: int) -> str:
    if limb := PARTS[part]:
        return USELESS[limb] if severity >= HEAVY else ""
    return DEAD if severity == DEADLY else ""


# As conditions, their values count how many such wounds there are.
WOUNDS = {wound_key(part, n): Wound(part, n, _brings(part, n)) for part in PARTS for n in SEVERITIES}

CONDITIONS = {
    DISADVANTAGE: ConditionKind("Disadvantage", "If it has the higher rating, both ratings are halved."),
    POISONED: ConditionKind("Poisoned", "Until a rest. The GM says what the poison does.", "poison"),
    DEAD: ConditionKind("Dead", "No rest will bring it back."),
    **{key: ConditionKind(key.capitalize(), "Its rating is 1 lower until a rest.") for key in USELESS.values()},
    **{
        key: ConditionKind(f"{part.capitalize()}: {SEVERITIES[n]} wound", f"Counts {n} of the 5 that bring collapse.")
        for key, (part, n, _) in WOUNDS.items()
    },
}


def useless_limbs(conditions: Mapping[str, int]) -> int:
    return sum(key in conditions for key in USELESS.values()) if conditions else 0


def outline(conditions: Mapping[str, int]) -> tuple[BodyPart, ...]:
    return tuple(
        BodyPart(
            part,
            tuple(word for n, word in SEVERITIES.items() for _ in range(conditions.get(wound_key(part, n), 0))),
            bool(limb) and USELESS[limb] in conditions,
        )
        for part, limb in PARTS.items()
    )
