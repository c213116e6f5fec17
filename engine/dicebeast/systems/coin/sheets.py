"""The coin duel's sheets. It has no types, moves, items or evolutions."""

from typing import Annotated

from pydantic import Field

from dicebeast.content.fields import Count, Hint, ItemId, MoveId, Prose, TypeName
from dicebeast.content.records import Calling, Creature, Evolution, Learned, Options, Species, Trainer
from dicebeast.systems.coin.glossary import GLOSSARY

STATS = {"ability": "Ability", "skill": "Skill", "weapon": "Weapon"}
MOST = 9
Stat = Annotated[int, Field(ge=-MOST, le=MOST), Hint("stat")]
Change = Annotated[int, Field(ge=-2 * MOST, le=2 * MOST), Hint("stat"), Hint("stepped")]
HIDDEN = Hint("hidden")


class CoinOptions(Options):
    glossary = GLOSSARY


class CoinSpecies(Species):
    types: Annotated[tuple[TypeName, ...], HIDDEN] = ()
    learnset: Annotated[tuple[Learned, ...], HIDDEN] = Field((), max_length=0)
    evolutions: Annotated[tuple[Evolution, ...], HIDDEN] = ()
    stage: Annotated[int, HIDDEN] = Field(0, ge=0, le=2)
    ability: Stat = Field(0, title="Ability", description="Strength and quickness. It may be below 0.")
    skill: Stat = Field(0, title="Skill", description="Practice at fighting. It may be below 0.")
    weapon: Annotated[int, Hint("stat")] = Field(
        0, ge=0, le=MOST, title="Weapon", description="What its blade, club or fangs add; 0 for bare hands."
    )
    venomous: bool = Field(False, title="Venomous", description="Those it wounds flip for poison after the fight.")

    def physique(self) -> tuple[float, float, float]:
        bulk, power, speed = (max(0, min(1, 0.4 + 0.15 * stat)) for stat in (self.ability, self.weapon, self.skill))
        return (bulk, power, speed)


class CoinCreature(Creature):
    moves: Annotated[tuple[MoveId, ...], HIDDEN] = Field((), max_length=0)
    extra_ability: Change = Field(0, title="Extra ability", description="Added to the ability of its kind.")
    extra_skill: Change = Field(0, title="Extra skill", description="Added to the skill of its kind.")
    extra_weapon: Change = Field(0, title="Extra weapon", description="For a better or worse weapon than is usual.")
    gear: Annotated[Prose, Hint("appended")] = Field(
        "", title="Gear", description="What it carries. Only its weapon counts in a duel."
    )
    loot: Annotated[Prose, Hint("appended")] = Field("", title="Loot", description="Treasure and finds, one to a line.")


class CoinTrainer(Trainer):
    body: Annotated[Calling, HIDDEN] = "ranger"
    bag: Annotated[dict[ItemId, Count], HIDDEN] = Field(default_factory=dict, max_length=0)


def stats_of(creature: CoinCreature, species: CoinSpecies) -> dict[str, int]:
    return {stat: getattr(species, stat) + getattr(creature, f"extra_{stat}") for stat in STATS}
