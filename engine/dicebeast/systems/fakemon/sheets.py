"""Fakemon's sheets and its one house rule."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, field_validator

from dicebeast.content.animations import Animation, is_named_for_range, suited_animation
from dicebeast.content.collection import Content
from dicebeast.content.fields import Count, Hint, Line, TypeName
from dicebeast.content.records import Creature, Evolution, Item, Learned, Move, Options, Species
from dicebeast.words import counted, signed

STATS = {"attack": "Attack", "defense": "Defense", "speed": "Speed", "special": "Special"}
POOLS = {"normal": "Normal dice", "special": "Special dice"}
Stat = Annotated[int, Field(ge=1, le=5), Hint("stat")]


class FakemonOptions(Options):
    sixes_count: bool = Field(
        False,
        title="Sixes count",
        description="A 6 adds to the damage before the die is lost. The original can be read either way.",
    )


class FakemonLearned(Learned):
    model_config = ConfigDict(from_attributes=True)
    level: Annotated[int, Hint("hidden")] = 1


class FakemonEvolution(Evolution):
    model_config = ConfigDict(from_attributes=True)
    level: Annotated[int | None, Hint("hidden")] = None


class FakemonSpecies(Species):
    types: tuple[TypeName, ...] = Field(
        ("Rock",), min_length=1, max_length=1, title="Type", description="The one biome that it belongs to."
    )
    learnset: tuple[FakemonLearned, ...] = Field(
        (), title="Moves", description="Left empty, it knows one normal move and one special move of its type."
    )
    evolutions: tuple[FakemonEvolution, ...] = Field((), title="Evolutions", description="What it can become.")
    attack: Stat = Field(2, title="Attack", description="1 to 5. How many normal dice it has.")
    defense: Stat = Field(2, title="Defense", description="1 to 5. Taken off normal moves, and worth 3 HP a point.")
    speed: Stat = Field(2, title="Speed", description="1 to 5. Its chance, in 12, of going first.")
    special: Stat = Field(2, title="Special", description="1 to 5. Its special dice; also taken off special moves.")

    @field_validator("types")
    @classmethod
    def _a_biome(cls, types: tuple[str, ...]) -> tuple[str, ...]:
        if types[0].casefold() == "normal":
            raise ValueError("Normal is a kind of move, never a creature's type.")
        return types

    @property
    def max_hp(self) -> int:
        return 3 * self.defense + self.attack + self.speed + self.special

    @property
    def pools(self) -> dict[str, int]:
        return {"normal": self.attack, "special": self.special}

    def physique(self) -> tuple[float, float, float]:
        return (self.defense / 5, max(self.attack, self.special) / 5, self.speed / 5)


class FakemonMove(Move):
    category: Literal["normal", "special"] = Field(
        "normal", title="Kind", description="The pool that it rolls. Defense stops normal moves; Special, special ones."
    )
    type: Annotated[Line, Hint("type")] = Field(
        "", title="Type", description="The biome of a special move. Left empty, it is the user's own."
    )
    bonus: int = Field(0, ge=-99, le=99, title="Bonus", description="Added to the sum of the dice.")
    most_dice: int | None = Field(
        None, ge=1, le=5, title="Most dice", description="A cap on the dice risked. Empty: the whole pool."
    )
    gm_decides: bool = Field(
        False, title="GM decides", description="The dice are rolled, and the GM says what comes of them."
    )

    def suited_animation(self) -> Animation:
        near = self.category == "normal" and not is_named_for_range(self.name)
        return Animation(suited_animation(self.name, 60, ("contact",) if near else ()), type=self.type)

    def dependable(self) -> bool:
        return not self.gm_decides

    def sentence(self, content: Content | None = None) -> str:
        if self.category == "normal":
            phrases = ["Normal dice against Defense"]
        else:
            phrases = [f"Special dice against Special ({self.type or 'own type'})"]
        phrases += [f"{signed(self.bonus)} to the sum"] if self.bonus else []
        phrases += [f"at most {dice_in_words(self.most_dice)}"] if self.most_dice else []
        phrases += ["GM decides"] if self.gm_decides else []
        return f"{'; '.join(phrases)}."


# What a creature knows when its sheet names no moves.
STANDARD_MOVES = (
    FakemonMove(id="strike", name="Strike"),
    FakemonMove(id="biome-burst", name="Biome Burst", category="special"),
)

_ITEM_SENTENCES = {
    "antidote": "Resists Venom until a rest; −1 max HP per earlier day of use.",
    "elixir": "Brings back every lost die.",
    "ball": "Catches a wild creature if 2d6 beats its HP.",
    "potion": "Restores all HP to a creature that has not fainted.",
    "revive": "Brings a fainted creature back at half its HP.",
    "GM decides": "GM decides.",
}


class FakemonItem(Item):
    effect: Literal["antidote", "elixir", "ball", "potion", "revive", "GM decides"] = Field(
        "GM decides", title="Works as", description="Which of the five items it acts like."
    )

    @property
    def is_ball(self) -> bool:
        return self.effect == "ball"

    def sentence(self, content: Content | None = None) -> str:
        return _ITEM_SENTENCES[self.effect]


class FakemonCreature(Creature):
    antidote_days: Count = Field(
        0, title="Antidote days", description="On how many days it has taken an antidote. Each weakens later doses."
    )
    last_antidote_day: int = Field(
        0, ge=0, title="Last antidote", description="The campaign's day when it last took one; 0 for never."
    )


def dice_in_words(dice: int) -> str:
    return counted(dice, "die", "dice")
