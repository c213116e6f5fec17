"""The Dicebeast engine: rules, dice and campaign files, with no window.

The names in `__all__` are the public API. Everything else may change between releases.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from dicebeast.battle.battle import Battle
    from dicebeast.campaign.campaign import Campaign
    from dicebeast.campaign.edits import Edit
    from dicebeast.content.encounter import Encounter, Lineup, Recruit, Team
    from dicebeast.content.records import Creature, Move, Species, Trainer
    from dicebeast.errors import DicebeastError
    from dicebeast.systems import load_system

__version__ = "0.1.0"
__all__ = [
    "Battle", "Campaign", "Creature", "DicebeastError", "Edit", "Encounter", "Lineup", "Move", "Recruit", "Species",
    "Team", "Trainer", "load_system",
]  # fmt: skip

# Imported on first use: pydantic and SQLAlchemy would double the time that the welcome page takes to appear.
_HOMES = {
    "battle.battle": ("Battle",),
    "campaign.campaign": ("Campaign",),
    "campaign.edits": ("Edit",),
    "content.encounter": ("Encounter", "Lineup", "Recruit", "Team"),
    "content.records": ("Creature", "Move", "Species", "Trainer"),
    "errors": ("DicebeastError",),
    "systems": ("load_system",),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
