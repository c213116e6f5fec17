"""The nine formulas, and the sheets that go with them."""

from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints, ValidationInfo

from dicebeast import limits
from dicebeast.dice.formula import FormulaError, parse
from dicebeast.systems.custom.names import NAMES
from dicebeast.videogame.sheets import (
    Accuracy,
    HighCritical,
    Pp,
    Strikes,
    VideoCreature,
    VideoMove,
    VideoOptions,
    a_tenth_of,
)

HIGHEST_LEVEL, MOST_STAGES = 100, 6
# These three are worked out wherever a creature is shown, so they must be unable to fail.
_ON_THE_SHEET = ("stat", "max_hp", "staged")
_RANGES = {
    "base": (1, 255),
    "level": (1, HIGHEST_LEVEL),
    "stat": (-limits.FORMULA_STAT, limits.FORMULA_STAT),
    "stages": (-MOST_STAGES, MOST_STAGES),
}


def _checked(text: str, field: ValidationInfo) -> str:
    try:
        formula = parse(text, NAMES[field.field_name or ""])
        if field.field_name in _ON_THE_SHEET:
            formula.check_limits(_RANGES)
    except FormulaError as error:
        raise ValueError(str(error)) from error
    if field.field_name in ("stat", "max_hp") and max(map(abs, formula.bounds(_RANGES))) > limits.FORMULA_STAT:
        raise ValueError(f"With a base stat of 255 at level {HIGHEST_LEVEL}, this could pass {limits.FORMULA_STAT:,}.")
    return text


FormulaText = Annotated[str, StringConstraints(strip_whitespace=True), AfterValidator(_checked)]


class CustomOptions(VideoOptions):
    stat: FormulaText = Field(
        "base / 10 + level / 2", title="Stat", description="Each of Attack, Defense, Sp. Atk, Sp. Def and Speed."
    )
    max_hp: FormulaText = Field(
        "10 + base / 5 + 2 * level", title="Maximum HP", description="A creature's HP when rested, at least 1."
    )
    staged: FormulaText = Field(
        "stat + 2 * stages", title="Buffed stat", description="A stat that has been raised or lowered by stages."
    )
    initiative: FormulaText = Field(
        "d20 + user.speed", title="Initiative", description="Each round the highest goes first, after move priority."
    )
    attack_roll: FormulaText = Field(
        "d20 + attack / 2", title="Attack roll", description="What the user of a move rolls to hit."
    )
    to_hit: FormulaText = Field(
        "7 + target.speed / 2",
        title="To hit",
        description="A hit is an attack roll of this or more. Any dice here are the target's.",
    )
    critical: FormulaText = Field(
        "natural = 20", title="Critical", description="A test, asked after a hit. Write 0 for no critical hits."
    )
    damage: FormulaText = Field(
        "max(1, (power / 20 + effectiveness + 2 * critical)d6 + attack - defense)",
        title="Damage",
        description="The HP that a hit takes, never below 0. An immune target takes nothing.",
    )
    capture: FormulaText = Field(
        "d20 + ball > 15 + 20 * target.hp / target.max_hp",
        title="Capture",
        description="A test of whether a thrown ball holds.",
    )
    video_levels: int = Field(
        5,
        ge=1,
        le=100,
        title="Game levels in a level",
        description="How many of the video games' levels make one here, for learning moves and evolving.",
    )

    def game_hp_in_words(self, points: str) -> str:
        return a_tenth_of(points)


class CustomMove(VideoMove):
    accuracy: Accuracy = Field(100, description="Counts if your formulas use “accuracy”. Empty: it never misses.")
    pp: Pp = Field(20, description="Only a note: moves never run out.")
    strikes: Strikes = Field("single", description="A double has twice the power, and a barrage three times.")
    high_critical: HighCritical = Field(False, description="Counts if your formulas use “high_critical”.")


class CustomCreature(VideoCreature):
    level: int = Field(1, ge=1, le=HIGHEST_LEVEL, title="Level", description="1 to 100. The GM gives levels.")
