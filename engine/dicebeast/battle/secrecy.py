"""What the GM keeps from the audience. `audience.py` is where it takes effect."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from dicebeast import limits
from dicebeast.content.fields import Sheet

HpShown = Literal["exact", "bar", "words"]
Disguise = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.NAME_LENGTH)]


class Secrets(Sheet):
    """One side's secrets. Energy, dice pools and level are shown only with exact HP."""

    hp: HpShown = "exact"
    hide_bench: bool = False  # until each creature takes the field
    hide_moves: bool = False  # until each is used
    hide_abilities: bool = False  # and held items, until each acts
    hide_rulings: bool = False  # the GM's tags, modifiers and corrections
    private_rolls: bool = False
    disguise: Disguise = ""  # a name for all of its creatures
    silhouettes: bool = False  # its disguised creatures are dark shapes, and their types are hidden

    @property
    def hides_figures(self) -> bool:
        """Whether sentences about its creatures must leave out what was rolled, spent or added."""
        return self.private_rolls or self.hp != "exact"


OPEN = Secrets()
GUARDED = Secrets(hp="bar", hide_bench=True, hide_moves=True, hide_abilities=True, hide_rulings=True)
