"""Energy's sheets and house rules."""

from typing import Annotated, Literal

from pydantic import Field

from dicebeast import limits
from dicebeast.content.collection import Content
from dicebeast.content.fields import Hint, Sheet
from dicebeast.content.records import Evolution, Learned
from dicebeast.videogame.sheets import (
    Accuracy,
    HighCritical,
    Pp,
    Strikes,
    VideoCreature,
    VideoItem,
    VideoMove,
    VideoOptions,
    VideoSpecies,
)

HIGHEST_STAT, HIGHEST_PERCENT, MOST_PP_UPS, MOST_EXPERIENCE = 999, 300, 999, 10**9

Value = Annotated[int, Field(ge=1, le=HIGHEST_STAT), Hint("stat")]
Discount = Annotated[
    int | None,
    Field(ge=0, le=HIGHEST_STAT, description="Experience off each point. Empty: worked out from the base stat."),
]


class EnergyOptions(VideoOptions):
    defense_share: int = Field(
        50, ge=0, le=200, title="Defense share", description="The percent of Defense or Sp. Defense taken off damage."
    )
    minimum_damage: int = Field(
        0, ge=0, le=999, title="Minimum damage", description="The least that a hit deals, unless the target is immune."
    )
    crit_stacking: Literal["add", "multiply"] = Field(
        "add",
        title="Critical stacking",
        description="A super effective critical deals ×2 if the halves add, or ×2.25 if they multiply. "
        "The original says both.",
    )
    ties_hit: bool = Field(
        False, title="Ties hit", description="A roll equal to the guard hits. Without this, it must beat the guard."
    )
    initiative: Literal["speed", "rolled"] = Field(
        "speed",
        title="Initiative",
        description="Highest Speed goes first, or everyone rolls d20 + half their Speed each round.",
    )
    out_of_energy: Literal["withdraw", "struggle"] = Field(
        "withdraw",
        title="Out of energy",
        description="It withdraws from the fight, or struggles on with a free power 50 move "
        "and takes a quarter of the damage as recoil.",
    )
    spent_energy: Annotated[Literal["refills after a fight", "stays spent until a rest"], Hint("ruling")] = Field(
        "refills after a fight",
        title="Spent energy",
        description="The original says that energy “never goes up”, which may mean the maximum or what is left of it.",
    )
    starting_percent: Annotated[int, Hint("ruling")] = Field(
        50,
        ge=1,
        le=HIGHEST_PERCENT,
        title="Starting percent",
        description="A new creature's stats, as a percent of its species' base stats.",
    )


class Stats(Sheet):
    hp: Value = Field(25, title="HP", description="Each point of this stat gives 2½ HP.")
    attack: Value = Field(25, title="Attack", description="Physical moves deal their power as a percent of this.")
    defense: Value = Field(25, title="Defense", description="A share of it comes off physical damage.")
    sp_attack: Value = Field(25, title="Sp. Attack", description="Special moves deal their power as a percent of this.")
    sp_defense: Value = Field(25, title="Sp. Defense", description="A share of it comes off special damage.")
    speed: Value = Field(25, title="Speed", description="Decides who goes first. Every 5 add 1 to guard.")
    accuracy: Value = Field(25, title="Accuracy", description="Every 5 add 1 to the roll to hit.")


class Discounts(Sheet):
    hp: Discount = Field(None, title="HP")
    attack: Discount = Field(None, title="Attack")
    defense: Discount = Field(None, title="Defense")
    sp_attack: Discount = Field(None, title="Sp. Attack")
    sp_defense: Discount = Field(None, title="Sp. Defense")
    speed: Discount = Field(None, title="Speed")
    accuracy: Discount = Field(None, title="Accuracy", description="Experience off each point. Empty: none.")


class EnergySpecies(VideoSpecies):
    learnset: tuple[Learned, ...] = Field(
        (),
        title="Learnset",
        description="Energy has no levels: these video-game ones only choose a new creature's moves. "
        "At 50% of its base stats it knows those up to level 15, and a level more for each percent.",
    )
    evolutions: tuple[Evolution, ...] = Field(
        (),
        title="Evolutions",
        description="What it can become, when the GM says so. "
        "Energy has no levels: a video-game level here is only a note.",
    )
    # Sheets are immutable, so one default serves a whole library.
    discounts: Discounts = Field(
        Discounts(),
        title="Discounts",
        description="What makes its stats cheaper to raise. The Sheet tab shows the discounts in use, under In Energy.",
    )
    evolution_experience: int | None = Field(
        None,
        ge=0,
        le=10**6,
        title="Evolution experience",
        description="Granted on evolving into this species. Empty: the price of the gap between the two when new.",
    )


class EnergyMove(VideoMove):
    accuracy: Accuracy = Field(100, description="Empty: it never misses. The number itself plays no part.")
    pp: Pp = Field(20, description="It costs 50 ÷ PP energy, rounded down, and at least 1.")
    strikes: Strikes = Field("single", description="A double has twice the power, and a barrage three times.")
    high_critical: HighCritical = Field(False, description="A hit on 19 is critical, as well as a 20.")


class EnergyCreature(VideoCreature):
    stats: Stats = Field(default_factory=Stats, title="Stats", description="Raised by spending experience.")
    experience: int = Field(
        0, ge=-MOST_EXPERIENCE, le=MOST_EXPERIENCE, title="Experience", description="What it has left to spend."
    )
    pp_ups: int = Field(0, ge=0, le=MOST_PP_UPS, title="PP Ups", description="Each adds 5 to its energy for good.")


class EnergyItem(VideoItem):
    energy: int = Field(0, ge=0, le=limits.STAT, title="Energy", description="Energy that it restores.")

    def phrases(self, content: Content | None = None) -> list[str]:
        return super().phrases(content) + ([f"restores {self.energy} energy"] if self.energy else [])
