"""Outcomes that change a number or give a trait for as long as their effect is in force."""

from fractions import Fraction
from functools import cache
from typing import Literal

from pydantic import ConfigDict, Field

from dicebeast.effects import triggers
from dicebeast.effects.formula_words import in_words
from dicebeast.effects.formulas import Formula, value_of
from dicebeast.effects.move_use import Modifier, modified
from dicebeast.effects.parts import Outcome
from dicebeast.effects.scene import Scene
from dicebeast.effects.terms import STAT_NAMES, UNNAMED, Names, OptionalTag, any_tagged

SUPPRESSION = "suppression"

_ALWAYS = frozenset({triggers.ALWAYS})
_OF_DAMAGE = triggers.BEFORE_DAMAGE | _ALWAYS
_OF_THE_ROLL = triggers.BEFORE_ROLL | _ALWAYS
# The numbers of an attack. Under "always" they are those of the creature's own attacks.
_OF_AN_ATTACK = {
    **dict.fromkeys(("power", "damage", "attack", "sp_attack", "side effect chance"), _OF_DAMAGE),
    **dict.fromkeys(("accuracy", "roll to hit", "critical stages"), _OF_THE_ROLL),
}
_WHERE = _OF_AN_ATTACK | {
    **dict.fromkeys(("defense", "sp_defense"), _OF_DAMAGE),
    "side effects on the target": triggers.BEFORE_DAMAGE,
    **dict.fromkeys(("speed", "weight", "guard", "checks"), _ALWAYS),
    **dict.fromkeys(("priority", "place in its priority"), frozenset({triggers.STARTS_ROUND})),
    "amount": triggers.WITH_AMOUNT,
}
_SAID = STAT_NAMES | {
    "amount": "the amount",
    "roll to hit": "the roll to hit",
    "side effect chance": "the chance of side effects",
    "side effects on the target": "the chance of side effects on the target",
}
_AMOUNTS = {
    triggers.WOULD_LOSE_HP: "the loss",
    triggers.WOULD_REGAIN_HP: "the gain",
    triggers.WOULD_GAIN: "the duration",
    triggers.WOULD_CHANGE_STAGES: "the change",
}


@cache
def _exactly(factor: float) -> Fraction:
    """1.3 is 13/10, and 0.6667 is 2/3."""
    return Fraction(factor).limit_denominator(100)


def _modify(scene: Scene, modifier: Modifier) -> None:
    if scene.trigger in triggers.BEFORE_DAMAGE and scene.move:
        scene.move.modifiers += (modifier,)
    else:
        scene.modifiers += (modifier,)
        if modifier.what == "amount":
            scene.amount = modified(scene.amount, (modifier,))
        if scene.trigger == triggers.WOULD_CHANGE_STAGES:  # the log will name it
            scene.reveal(scene.holder, scene.handler.cause.kind, scene.handler.cause.id)


class Multiply(Outcome):
    model_config = ConfigDict(title="Multiply")
    triggers = _OF_DAMAGE | triggers.WITH_AMOUNT
    effect: Literal["multiply"] = "multiply"
    what: Literal[
        "damage", "power", "attack", "defense", "sp_attack", "sp_defense", "speed", "accuracy", "weight",
        "side effect chance", "side effects on the target", "amount",
    ] = Field("damage", title="What", description="The amount is the HP, stages or turns in question.")  # fmt: skip
    by: float = Field(
        2, ge=-1, le=16, title="By", description="As in the video games. SAME turns it into a bonus: ×2 is +4."
    )
    stat_itself: bool = Field(
        False, title="As a burn does", description="An attacking stat itself changes, and not the damage dealt with it."
    )

    def phrase(self, names: Names = UNNAMED) -> str:
        times = {0.5: "halved", 2: "doubled"}.get(self.by) or f"multiplied by {self.by:.3g}"
        return f"{_SAID.get(self.what, self.what)} is {times}"

    def phrase_under(self, trigger: str, names: Names) -> str:
        said = self.phrase(names).replace("the amount", _AMOUNTS.get(trigger, "the amount"))
        return said.replace("multiplied by -1", "reversed")

    def fits(self, trigger: str) -> bool:
        return trigger in _WHERE[self.what]

    def may_harm(self) -> bool:
        return self.by > 1 and self.what != "speed"

    def question(self) -> str:
        own_stat = self.stat_itself and self.what in ("attack", "sp_attack")
        return triggers.ATTACKS if self.what in _OF_AN_ATTACK and not own_stat else self.what

    def apply(self, scene: Scene) -> None:
        # Only an amount can be turned round, as when a stat that would fall rises.
        factor = _exactly(self.by if self.what == "amount" else max(0, self.by))
        _modify(scene, Modifier(self.what, scene.handler.cause.name, factor))


class Add(Outcome):
    model_config = ConfigDict(title="Add a bonus or penalty")
    triggers = _OF_DAMAGE | triggers.WITH_AMOUNT | {triggers.STARTS_ROUND}
    harms = True
    effect: Literal["add"] = "add"
    what: Literal[
        "damage", "roll to hit", "guard", "checks", "critical stages", "priority", "place in its priority", "weight",
        "amount",
    ] = Field(
        "damage", title="To", description="Guard is what a roll to hit must beat. Checks are ABS12's actions."
    )  # fmt: skip
    amount: Formula = Field("1", title="Add", description="A number or formula, as at your table: it is not converted.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"adds {in_words(self.amount)} to {_SAID.get(self.what, self.what)}"

    def fits(self, trigger: str) -> bool:
        return trigger in _WHERE[self.what]

    def question(self) -> str:
        return triggers.ATTACKS if self.what in _OF_AN_ATTACK else self.what

    def apply(self, scene: Scene) -> None:
        _modify(scene, Modifier(self.what, scene.handler.cause.name, added=value_of(self.amount, scene)))


class Trait(Outcome):
    model_config = ConfigDict(title="Give a trait")
    triggers = _ALWAYS
    effect: Literal["trait"] = "trait"
    trait: Literal[
        "cannot switch out", "can always switch out", "cannot be forced out", "cannot flinch", "cannot lose its item",
        "floats", "is held to the ground", "acts in reverse order of speed", "rolls with advantage",
        "rolls with disadvantage", "has Defense and Sp. Defense swapped", "cannot have items used on it",
        "is in a pinch at half its HP",
    ] = Field("cannot switch out", title="It", description="What is true of the creature.")  # fmt: skip

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"it {self.trait}"

    def question(self) -> str:
        return self.trait

    def apply(self, scene: Scene) -> None:
        _modify(scene, Modifier(self.trait, scene.handler.cause.name))


class Suppress(Outcome):
    model_config = ConfigDict(title="Stop other effects working")
    triggers = _ALWAYS
    harms = True
    effect: Literal["suppress"] = "suppress"
    kind: Literal["ability", "item", "condition"] = Field(
        "ability", title="Its", description="A condition may be on the creature, its side or the field."
    )
    tag: OptionalTag = Field("", title="If tagged", description="Such as weather or berry. Empty: whatever it is.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{any_tagged(self.tag)} does nothing for it" if self.tag else f"its {self.kind} does nothing"

    def question(self) -> str:
        return SUPPRESSION

    def apply(self, scene: Scene) -> None:
        own = scene.handler.cause
        for carrier, cause in scene.effects.carried_by(scene.play.state, scene.it):
            if cause.kind == self.kind and cause != own and (not self.tag or self.tag in cause.tags):
                scene.effects.in_force(scene.play).suppressed.add((carrier, cause.kind, cause.id))
