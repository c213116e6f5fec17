"""The systems' names and blurbs, which the welcome page shows without loading any rules."""

from typing import NamedTuple


class Listing(NamedTuple):
    """How a system is offered to someone who is choosing one."""

    name: str
    die: int  # sides of the die that stands for it
    blurb: str

    @property
    def in_a_sentence(self) -> str:
        """The system's name as it is written in the middle of a sentence."""
        return self.name.replace("Your", "your")


# The key is the system's id and the name of its folder.
SYSTEMS = {
    "same": Listing("SAME", 20, "The video games on a d20: accuracy, soak, conditions and balls."),
    "energy": Listing("Energy", 3, "No levels. Moves cost energy, with stances, dodges and handfuls of d3."),
    "fakemon": Listing("Fakemon", 6, "Secret choices and pools of d6. Every six is lost until a rest."),
    "abs12": Listing("ABS12", 12, "Quick, deadly fantasy fights for a party, all on one d12."),
    "coin": Listing("Coin duel", 2, "Wounds to the body, decided by coins. Our reconstruction of lost rules."),
    "custom": Listing("Your own rules", 10, "Write the dice in nine formulas, or start from a template."),
}
