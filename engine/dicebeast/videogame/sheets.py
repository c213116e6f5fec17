"""Species, moves and items in video-game numbers, which each system converts."""

from typing import Annotated, Literal

from pydantic import Field

from dicebeast import limits
from dicebeast.content.fields import Hint, Line, TypeName
from dicebeast.content.records import Creature, Item, Move, Species
from dicebeast.videogame.effects import Condition, Effect, GmDecides
from dicebeast.words import capitalised, listed, signed

STATS = ("hp", "attack", "defense", "sp_attack", "sp_defense", "speed")
BaseStat = Annotated[int, Field(ge=1, le=255, description="The video-game base stat, 1 to 255."), Hint("stat")]

# Each system says in its own help what it makes of these.
Accuracy = Annotated[int | None, Field(ge=1, le=100, title="Accuracy")]
Pp = Annotated[int, Field(ge=1, le=99, title="PP")]
Strikes = Annotated[Literal["single", "double", "barrage"], Field(title="Strikes")]
HighCritical = Annotated[bool, Field(title="High critical")]


class VideoSpecies(Species):
    hp: BaseStat = Field(50, title="HP")
    attack: BaseStat = Field(50, title="Attack")
    defense: BaseStat = Field(50, title="Defense")
    sp_attack: BaseStat = Field(50, title="Sp. Attack")
    sp_defense: BaseStat = Field(50, title="Sp. Defense")
    speed: BaseStat = Field(50, title="Speed")

    def physique(self) -> tuple[float, float, float]:
        bulk, power = (self.hp + self.defense) / 2, max(self.attack, self.sp_attack)
        return (min(1, bulk / 130), min(1, power / 140), min(1, self.speed / 130))


class VideoMove(Move):
    type: TypeName = Field("Normal", title="Type", description="Its row on the type chart.")
    category: Literal["physical", "special", "status"] = Field(
        "physical", title="Category", description="Which stats attack and defend. A status move deals no damage."
    )
    power: int = Field(0, ge=0, le=999, title="Power", description="Video-game power of one strike; 0 for none.")
    accuracy: Accuracy = 100
    pp: Pp = 20
    priority: int = Field(0, ge=-9, le=9, title="Priority", description="Higher goes first, whatever the speed.")
    strikes: Strikes = "single"
    aim: Literal["one foe", "all foes", "everyone else", "the user"] = Field(
        "one foe", title="Aimed at", description="Whom it is used on."
    )
    high_critical: HighCritical = False
    effects: tuple[Effect, ...] = Field((), max_length=20, title="Effects", description="What else it does.")

    @property
    def damaging(self) -> bool:
        return self.power > 0 and self.category != "status" and self.aim != "the user"

    @property
    def gm_decides(self) -> bool:
        """Its main effect is beyond the rules. So is a move with no effect at all."""
        rulings = [effect for effect in self.effects if isinstance(effect, GmDecides)]
        nothing_else = not self.damaging and len(rulings) == len(self.effects)
        return nothing_else or any(not ruling.optional for ruling in rulings)

    def sentence(self) -> str:
        phrases = [effect.phrase() for effect in self.effects]
        if self.damaging:
            blow = {"single": "attack", "double": "double strike", "barrage": "barrage"}[self.strikes]
            whom = "" if self.aim == "one foe" else f" on {self.aim}"
            phrases.insert(0, f"{self.category} {blow}{whom}, power {self.power}")
        elif phrases and self.aim in ("all foes", "everyone else"):
            phrases.append(f"reaches {self.aim}")
        phrases = phrases or ["GM decides"]
        if self.accuracy is None and self.aim != "the user":
            phrases.append("never misses")
        if self.priority:
            phrases.append(f"priority {signed(self.priority)}")
        return capitalised("; ".join(phrases)) + "."


class VideoItem(Item):
    heals: Annotated[int, Hint("all")] = Field(
        0, ge=0, le=limits.STAT, title="Heals", description=f"HP that it restores; {limits.STAT} for all."
    )
    cures: tuple[Condition, ...] = Field((), title="Cures", description="Conditions that it ends.")
    revives: bool = Field(False, title="Revives", description="Brings a fainted creature back at half its HP.")

    def phrases(self) -> list[str]:
        phrases = ["revives at half HP"] if self.revives else []
        if self.heals:
            phrases.append("restores all HP" if self.heals >= 999 else f"restores {self.heals} HP")
        if self.cures:
            phrases.append("cures every condition" if len(set(self.cures)) == 7 else f"cures {listed(self.cures)}")
        return phrases

    def sentence(self) -> str:
        return capitalised(listed(self.phrases()) or "GM decides") + "."


class VideoCreature(Creature):
    ability: Line = Field("", title="Ability", description="A note: the rules make no use of it.")
    held_item: Line = Field("", title="Held item", description="A note: the rules make no use of it.")
