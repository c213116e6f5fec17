"""One folder a system. Each is imported on first use, so that the welcome page needs none of them."""

from typing import TYPE_CHECKING

from dicebeast.errors import NotFound
from dicebeast.system_list import SYSTEMS as SYSTEMS
from dicebeast.words import listed

if TYPE_CHECKING:
    from dicebeast.battle.system import System


def load_system(system_id: str) -> "System":
    """The rules with this id, such as "same" or "abs12". Raises DicebeastError if there are none."""
    match system_id:
        case "same":
            from dicebeast.systems import same

            return same.SYSTEM
        case "energy":
            from dicebeast.systems import energy

            return energy.SYSTEM
        case "fakemon":
            from dicebeast.systems import fakemon

            return fakemon.SYSTEM
        case "abs12":
            from dicebeast.systems import abs12

            return abs12.SYSTEM
        case "coin":
            from dicebeast.systems import coin

            return coin.SYSTEM
        case "custom":
            from dicebeast.systems import custom

            return custom.SYSTEM
    raise NotFound(f"There are no rules called “{system_id}”; choose {listed(SYSTEMS, 'or')}.")
