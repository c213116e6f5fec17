"""ABS12's sheets and house rules."""

from typing import Annotated, Any, Literal

from pydantic import Field

from dicebeast.content.collection import Content
from dicebeast.content.fields import Count, Hint, Line, MoveId, Name, Prose, Ref, Sheet, TypeName
from dicebeast.content.records import Calling, Creature, Evolution, Learned, Options, Species, Trainer
from dicebeast.effects import records
from dicebeast.effects.amounts import Points
from dicebeast.effects.outcomes.hp import LoseHp, RegainHp
from dicebeast.effects.outcomes.modifiers import Add, Trait
from dicebeast.effects.outcomes.turns import LoseTurn, Say
from dicebeast.effects.parts import Outcome
from dicebeast.effects.rule import Rule
from dicebeast.effects.terms import Names
from dicebeast.effects.triggers import Trigger
from dicebeast.systems.abs12.glossary import GLOSSARY
from dicebeast.words import counted, listed, signed

HIGHEST_LEVEL = 12
SPEED_LEAD = 3  # that gives a second attack, with `fast_attacks`
MOST_GEAR = 50

Bonus = Annotated[int, Field(ge=0, le=99), Hint("stat")]
Level = Annotated[int, Field(ge=0, le=HIGHEST_LEVEL), Hint("stat"), Hint("stepped")]
Modifier = Annotated[int, Field(ge=-99, le=99), Hint("stat")]


class Abs12Options(Options):
    glossary = GLOSSARY
    damage_rounding: Literal["up", "down"] = Field(
        "up",
        title="Damage rounding",
        description="Which way a divided d12 is rounded. "
        "The written rule is up, though the author rounds down in some of his own fights.",
    )
    damage_dealt: Literal["roll", "margin"] = Field(
        "roll",
        title="Damage dealt",
        description="Roll: a hit deals its damage roll. "
        "Margin: it deals the attack minus the defence, as in the author's latest fight.",
    )
    fast_attacks: Annotated[bool, Hint("ruling")] = Field(
        False,
        title="Speed and haste",
        description=f"The author wished for this, and the rule is ours. With {SPEED_LEAD} more Speed than its target, "
        "a character attacks twice. Anyone with a power may cast Haste, whose bearer always does.",
    )


class Condition(records.Condition):
    """The original names its conditions and leaves the rest to the GM. Each number here stands for a simple rule."""

    duration: int | None = Field(
        None, ge=1, le=99, title="Duration", description="How many of the bearer's turns. Empty: until it is cleared."
    )
    again: Literal["does nothing", "starts it afresh"] = Field(
        "starts it afresh", title="Giving it again", description="For a condition of one layer."
    )
    immune_types: Annotated[tuple[TypeName, ...], Hint("hidden")] = ()
    attack: Modifier = Field(0, title="Attack", description="Added to the bearer's attacks.")
    defence: Modifier = Field(0, title="Defence", description="Added to the bearer's Defence.")
    damage: Modifier = Field(0, title="Damage", description="Added to the damage it deals, which stays at least 1.")
    skill: Modifier = Field(0, title="Actions", description="Added to its checks, its hiding and its powers' reach.")
    life: Modifier = Field(0, title="Life each turn", description="Gained after each of its turns; lost if below 0.")
    edge: Literal["neither", "advantage", "disadvantage"] = Field(
        "neither", title="Rolls with", description="Advantage or disadvantage on all of the bearer's situation dice."
    )
    helpless: bool = Field(False, title="Loses its turns", description="The bearer cannot act, but still defends.")

    def all_rules(self) -> tuple[Rule, ...]:
        numbers: dict[Any, int] = {
            "roll to hit": self.attack,
            "guard": self.defence,
            "damage": self.damage,
            "checks": self.skill,
        }
        # They are known to be valid, and checking them would slow the start of every battle.
        always: list[Outcome] = [Add.model_construct(what=what, amount=str(n)) for what, n in numbers.items() if n]
        if self.edge != "neither":
            up = self.edge == "advantage"
            always.append(Trait.model_construct(trait="rolls with advantage" if up else "rolls with disadvantage"))
        life = Points.model_construct(points=str(abs(self.life)))
        sapping = Say.model_construct(says="{effect} saps {it}"), LoseHp.model_construct(amount=life)
        mending = (RegainHp.model_construct(amount=life, says="{it} regains {amount} Life"),)
        simple: dict[Trigger, tuple[Outcome, ...]] = {
            "always": tuple(always),
            "starts its turn": (LoseTurn.model_construct(says="{it} cannot act"),) if self.helpless else (),
            "ends its turn": sapping if self.life < 0 else mending if self.life else (),
        }
        return (*(Rule.model_construct(when=when, then=then) for when, then in simple.items() if then), *self.rules)

    def colour(self) -> str:
        gains = self.attack + self.defence + self.damage + self.skill + self.life
        return "good" if self.tone == "bad" and (gains > 0 or self.edge == "advantage") else super().colour()

    def sentence(self, content: Content | None = None) -> str:
        numbers = {
            "to attacks": self.attack,
            "Defence": self.defence,
            "damage": self.damage,
            "to actions": self.skill,
            "Life each turn": self.life,
        }
        effects = [f"{signed(value)} {name}" for name, value in numbers.items() if value]
        effects += [self.edge] if self.edge != "neither" else []
        said = ["The bearer loses its turns."] if self.helpless else []
        said += [f"Gives {listed(effects)}."] if effects else []
        said += [rule.sentence(Names(content, self.kind)) for rule in self.rules]
        said += [f"Left to the GM: {self.reminder.rstrip('.')}."] if self.reminder else []
        lasts = (
            f" Usually lasts {counted(self.duration, 'round' if self.counts_rounds else 'turn')}."
            if self.duration
            else ""
        )
        return (" ".join(said) or "The GM says what it does.") + lasts


class Description(Species):
    """A class of person or a kind of monster."""

    divisor: Annotated[int | None, Hint("stat"), Hint("inverse")] = Field(
        4, ge=1, le=12, title="Damage divisor", description="The damage roll is a d12 divided by this. Empty: always 1."
    )
    armour: Bonus = Field(0, title="Armour", description="Defence is PL + DL + armour.")
    life_bonus: Bonus = Field(0, title="Life bonus", description="Life is PL + DL + this.")
    speed_bonus: Bonus = Field(0, title="Speed bonus", description="Speed is PL + DL + this.")
    special: Literal["none", "rescue", "covert", "heal", "fireball"] = Field(
        "none", title="Special", description="What it can do besides attack. Heal and fireball are powers."
    )
    power_name: Line = Field("", title="Power's name", description="Another name for its heal or fireball.")
    power_divisor: int = Field(
        3, ge=1, le=12, title="Power divisor", description="Its heal or fireball is a d12 divided by this."
    )
    inflicts: Annotated[str, Ref("condition")] = Field(
        "", title="Inflicts", description="A condition that its spectacular blows leave behind."
    )
    number: Annotated[int | None, Hint("hidden")] = None
    types: Annotated[tuple[TypeName, ...], Hint("hidden")] = ()
    learnset: Annotated[tuple[Learned, ...], Hint("hidden")] = ()
    evolutions: Annotated[tuple[Evolution, ...], Hint("hidden")] = ()
    stage: Annotated[int, Hint("hidden")] = Field(0, ge=0, le=2)

    @property
    def special_name(self) -> str:
        return self.power_name if self.power_name and self.special in ("heal", "fireball") else self.special.title()

    def physique(self) -> tuple[float, float, float]:
        bulk = (self.armour + self.life_bonus) / 9
        return (min(1, bulk), min(1, 2 / (self.divisor or 12)), min(1, self.speed_bonus / 6))


class Band(Trainer):
    body: Annotated[Calling, Hint("hidden")] = "ranger"


class Gear(Sheet):
    """Something that a character wields, wears or only carries."""

    name: Name = Field("Gear", title="Name", description="What it is.")
    divisor: int | None = Field(
        None, ge=1, le=12, title="d12 ÷", description="For a weapon: its damage is a d12 divided by this."
    )
    armour: int = Field(0, ge=-99, le=99, title="Armour", description="Added to Defence.")


class Character(Creature):
    power_level: Level = Field(1, title="Power level", description="PL: its experience, from 0 to 12.")
    description_level: Level = Field(
        1, title="Description level", description="DL: its training in its description. It counts as 0 at PL 0."
    )
    experience: Count = Field(0, title="Experience points", description="A kill earns the foe's PL.")
    dead: bool = Field(False, title="Dead", description="No rest cures it.")
    damage: int = Field(0, ge=0, le=10**6, title="Life lost", description="Wounds that a rest will heal.")
    moves: Annotated[tuple[MoveId, ...], Hint("hidden")] = ()
    gear: Annotated[tuple[Gear, ...], Hint("appended")] = Field(
        (),
        max_length=MOST_GEAR,
        title="Gear",
        description="The best weapon here replaces its usual damage. Armour adds up.",
    )
    loot: Annotated[Prose, Hint("appended")] = Field("", title="Loot", description="Treasure and finds, one to a line.")
