"""The registry of systems. They load on demand, so that the welcome page needs none of them."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from dicebeast.errors import NotFound
from dicebeast.words import listed

if TYPE_CHECKING:
    from dicebeast.battle.system import System


class Listing(NamedTuple):
    name: str
    die: int  # sides of the die that stands for it
    blurb: str


# The key is the system's id and the name of its folder.
SYSTEMS = {
    "same": Listing("SAME", 20, "The video games on a d20: accuracy, soak, conditions and balls."),
    "energy": Listing("Energy", 3, "No levels. Moves cost energy, with stances, dodges and handfuls of d3."),
    "fakemon": Listing("Fakemon", 6, "Secret choices and pools of d6. Every six is lost until a rest."),
    "abs12": Listing("ABS12", 12, "Quick, deadly fantasy fights for a party, all on one d12."),
    "coin": Listing("Coin duel", 2, "Wounds to the body, decided by coins. Our reconstruction of lost rules."),
}


def load_system(system_id: str) -> "System":
    """The rules with this id, such as "same" or "abs12". Raises DicebeastError, naming the others, if unknown."""
    if system_id not in SYSTEMS:
        raise NotFound(f"There are no rules called “{system_id}”; choose {listed(SYSTEMS, 'or')}.")
    system: System = import_module(f"{__name__}.{system_id}").SYSTEM
    return system
