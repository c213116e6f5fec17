"""The Dicebeast engine: rules, dice and campaign files, with no window.

The names in `__all__` are the public API; docs/api.md shows them in use. Everything else may change between releases.
"""

from typing import TYPE_CHECKING

__version__ = "0.2.0"
__all__ = [
    "Action",
    "Battle",
    "Campaign",
    "Creature",
    "Decision",
    "DicebeastError",
    "Edit",
    "Encounter",
    "Event",
    "LateArrival",
    "Lineup",
    "LiveBattle",
    "LiveStatus",
    "Move",
    "Recruit",
    "RollRequest",
    "Seat",
    "Species",
    "Team",
    "Trainer",
    "load_system",
    "odds",
    "rulings",
    "simulate",
]  # fmt: skip

if TYPE_CHECKING:
    from dicebeast.api import (
        Action,
        Battle,
        Campaign,
        Creature,
        Decision,
        DicebeastError,
        Edit,
        Encounter,
        Event,
        LateArrival,
        Lineup,
        LiveBattle,
        LiveStatus,
        Move,
        Recruit,
        RollRequest,
        Seat,
        Species,
        Team,
        Trainer,
        load_system,
        odds,
        rulings,
        simulate,
    )  # fmt: skip
else:

    def __getattr__(name):
        # Imported on first use: pydantic and SQLAlchemy would double the time that the welcome page takes to appear.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from dicebeast import api

        return getattr(api, name)
