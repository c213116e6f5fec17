"""SAME's sheets and house rules."""

from typing import Annotated

from pydantic import Field

from dicebeast.content.fields import Hint, Sheet, TypeName
from dicebeast.content.records import Trainer
from dicebeast.videogame.balls import BallItem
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

Level = Annotated[int, Field(ge=1, le=20, title="Level", description="1 to 20. The GM gives levels after quests.")]
Point = Annotated[int, Field(ge=0, le=99, description="Floating points spent here; at most 6."), Hint("stat")]


class SameOptions(VideoOptions):
    damage_offset: int = Field(
        0, ge=-50, le=50, title="Damage offset", description="Added to every damaging move's base damage."
    )
    type_step: int = Field(
        0,
        ge=0,
        le=50,
        title="Type step",
        description="Damage gained per doubling on the type chart, and lost per halving. "
        "Above 0, immune targets take nothing; at 0, types play no part in damage.",
    )
    starting_points: int = Field(
        0, ge=0, le=42, title="Starting points", description="Extra floating points at level 1."
    )
    sleep_knocks_out: bool = Field(
        False,
        title="Sleep knocks out",
        description="The author's optional rule: a sleep move has penalty 5, and a hit takes the target out.",
    )
    evasion: int = Field(
        8, ge=-20, le=40, title="Evasion", description="The score that an accuracy roll must beat. Balls keep their 8."
    )
    minimum_damage: int = Field(
        0, ge=0, le=999, title="Minimum damage", description="The least HP that a damaging hit costs, immunity aside."
    )
    critical_damage: int = Field(
        0,
        ge=0,
        le=50,
        title="Critical damage",
        description="Added to total damage on a natural 20, or a 19 with a high-critical move. At 0 there are none.",
    )

    def condition_damage_in_words(self, points: str) -> str:
        return f"{points} HP"

    def game_hp_in_words(self, points: str) -> str:
        return a_tenth_of(points)


class Points(Sheet):
    hp: Point = Field(0, title="HP")
    attack: Point = Field(0, title="Atk")
    defense: Point = Field(0, title="Def")
    speed: Point = Field(0, title="Spd")
    sp_attack: Point = Field(0, title="SAt")
    sp_defense: Point = Field(0, title="SDf")


class TrainerPoints(Sheet):
    hp: Point = Field(0, title="HP")
    attack: Point = Field(0, title="Atk")
    defense: Point = Field(0, title="Def")
    accuracy: Point = Field(0, title="Acc")
    evasion: Point = Field(0, title="Eva")
    sp_attack: Point = Field(0, title="SAt")
    sp_defense: Point = Field(0, title="SDf")


class SameMove(VideoMove):
    accuracy: Accuracy = Field(100, description="Video-game percent; under 80 is a penalty. Empty: it never misses.")
    pp: Pp = Field(20, description="Only a note: moves never run out in SAME.")
    strikes: Strikes = Field(
        "single",
        description="Double: the better of two accuracy dice. Barrage: also +2 damage and the worse of two soak dice.",
    )
    high_critical: HighCritical = Field(
        False, description="A natural 19 is critical too, if critical damage is above 0."
    )


class SameCreature(VideoCreature):
    level: Level = 1
    points: Points = Field(default_factory=Points, title="Floating points", description="Where they are spent.")
    ability_bonus: int = Field(0, ge=-20, le=20, title="Ability bonus", description="Added to its accuracy rolls.")


class SameTrainer(Trainer):
    level: Level = 1
    types: tuple[TypeName, ...] = Field((), max_length=2, title="Types", description="They count for obedience.")
    points: TrainerPoints = Field(
        default_factory=TrainerPoints, title="Floating points", description="Where they are spent."
    )


SameItem = BallItem
