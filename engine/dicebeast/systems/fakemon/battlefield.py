"""Room to fly and water: the two facts about a battlefield that the rules read."""

from dicebeast.battle.setup import Switch
from dicebeast.battle.state import State
from dicebeast.battle.view_model import Chip

AIR = Switch("room_to_fly", "Room to fly", "Sky creatures resist normal moves, and special Sky moves work.", True)
WATER = Switch(
    "water", "Water to swim in", "Water creatures resist normal moves, and special Water moves work.", False, ("shore",)
)

ELEMENTS = {"Sky": AIR.key, "Water": WATER.key}
_LACKING = {"Sky": "There is no room to fly.", "Water": "There is no water to swim in."}


def in_its_element(state: State, biome: str) -> bool:
    """Whether a creature of this type is flying or swimming."""
    return biome in ELEMENTS and state.switches[ELEMENTS[biome]]


def hindrance(state: State, biome: str) -> str | None:
    """Why a special move of this type cannot be used here."""
    return _LACKING[biome] if biome in ELEMENTS and not state.switches[ELEMENTS[biome]] else None


def field_chips(state: State) -> tuple[Chip, Chip]:
    cramped = Chip("No room to fly", help="Special Sky moves fail, and Sky creatures take normal moves in full.")
    dry = Chip("No water", help="Special Water moves fail, and Water creatures take normal moves in full.")
    return (
        Chip(AIR.label, "Sky", AIR.help) if state.switches[AIR.key] else cramped,
        Chip(WATER.label, "Water", WATER.help) if state.switches[WATER.key] else dry,
    )
