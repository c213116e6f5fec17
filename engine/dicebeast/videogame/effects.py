"""A move's `effects`: the simple front of its rules.

Most are outcomes, which make up a rule for "after it hits". The rest are marks that shape the move's turn.
"""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from dicebeast.content.fields import Line, Sheet
from dicebeast.effects.outcomes.conditions import Flinch, Inflict
from dicebeast.effects.outcomes.hp import Drain, Heal, Recoil
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.terms import UNNAMED, Names


class Protect(Sheet):
    model_config = ConfigDict(title="Protect")
    effect: Literal["protect"] = "protect"

    def phrase(self, names: Names = UNNAMED) -> str:
        return "blocks every move this round, but not twice running"


class TwoTurn(Sheet):
    model_config = ConfigDict(title="Take two turns")
    effect: Literal["two-turn"] = "two-turn"
    out_of_reach: bool = Field(False, title="Out of reach", description="It leaves the field meanwhile.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return "the user first spends a turn " + ("out of reach" if self.out_of_reach else "getting ready")


class Recharge(Sheet):
    model_config = ConfigDict(title="Recharge")
    effect: Literal["recharge"] = "recharge"

    def phrase(self, names: Names = UNNAMED) -> str:
        return "after a hit the user loses its next turn"


class SelfKnockout(Sheet):
    model_config = ConfigDict(title="The user faints")
    effect: Literal["self-knockout"] = "self-knockout"

    def phrase(self, names: Names = UNNAMED) -> str:
        return "the user faints"


class OneHitKnockout(Sheet):
    model_config = ConfigDict(title="One-hit knockout")
    effect: Literal["one-hit knockout"] = "one-hit knockout"
    chance: int | None = Field(
        None, ge=5, le=100, title="Chance in Energy", description="Percent, rolled after a hit. Empty: the GM decides."
    )

    def phrase(self, names: Names = UNNAMED) -> str:
        return "a hit takes the target out" + (f" (in Energy, {self.chance // 5 * 5}% of hits)" if self.chance else "")


class Pursues(Sheet):
    model_config = ConfigDict(title="Catch a foe that switches out")
    effect: Literal["pursues"] = "pursues"

    def phrase(self, names: Names = UNNAMED) -> str:
        return "strikes a foe that is switching out before it leaves"


class GmDecides(Sheet):
    model_config = ConfigDict(title="GM decides")
    effect: Literal["gm"] = "gm"
    what: Line = Field("", title="What", description="A reminder of what there is to decide.")
    optional: bool = Field(
        False, title="Only an extra", description="The move works without it, so play does not wait for the GM."
    )

    def phrase(self, names: Names = UNNAMED) -> str:
        start = "the GM may add more" if self.optional else "GM decides"
        return f"{start}: {self.what.rstrip('.')}" if self.what else start


Effect = Annotated[
    StatStages
    | Inflict
    | Flinch
    | Heal
    | Drain
    | Recoil
    | Protect
    | TwoTurn
    | Recharge
    | SelfKnockout
    | OneHitKnockout
    | Pursues
    | GmDecides,
    Field(discriminator="effect"),
]
