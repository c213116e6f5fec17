"""The sounds that a script can ask for, and the file that each name stands for in a campaign."""

from pathlib import Path

import dicebeast_resources
from dicebeast.campaign.campaign import Campaign
from dicebeast.content.records import SoundSet

CRY = "cry/"  # and the id of a species' cry
_TYPES = (
    "normal", "fire", "water", "grass", "electric", "ice", "fighting", "poison", "ground", "flying", "psychic", "bug",
    "rock", "ghost", "dragon", "dark", "steel", "fairy",
)  # fmt: skip
_CONDITIONS = ("burn", "freeze", "paralysis", "poison", "sleep", "confusion")

# Each sound's name and its title, under the headings of the Sounds dialog.
GROUPS = {
    "Dice and endings": {
        "dice": "Dice", "spectacular": "Something spectacular", "victory": "Victory", "end": "A draw, or a grim end",
    },
    "Creatures": {
        "enter": "Comes in", "leave": "Leaves", "hurt": "Is hurt, not by a blow", "heal": "Is healed",
        "raise": "A stat rises", "lower": "A stat falls", "faint": "Faints",
    },
    "Captures": {"throw": "The throw", "wobble": "A wobble", "break free": "Breaks free", "caught": "Caught"},
    "Moves": {
        "move/rush": "Charge, punch, kick or club", "move/blade": "Slash, stab or sword", "move/whip": "Whip",
        "move/bite": "Bite", "move/arrow": "Arrow", "move/beam": "Beam", "move/stream": "Stream or wave",
        "move/shot": "Projectile or volley", "move/rings": "Rings", "move/wind": "Whirlwind or cloud",
        "move/drain": "Drain", "move/rumble": "Quake, eruption or explosion", "move/fall": "Strike from above",
        "move/aura": "Aura", "move/shield": "Shield",
    },
    "Hits": {
        "miss": "A miss", "hit/plain": "Blunt, or any other", "hit/blade": "Blade",
        "hit/point": "Arrow or beak", **{f"hit/{name}": name.title() for name in _TYPES},
    },
    "Conditions": {
        **{f"condition/{name}": name.title() for name in _CONDITIONS},
        "condition/good": "A helpful one", "condition/bad": "A harmful one", "condition/neutral": "Any other",
    },
}  # fmt: skip
SOUNDS = {name: title for group in GROUPS.values() for name, title in group.items()}

# The choreographies and types that share a sound.
_SHARED = {
    "move/blade": ("slash", "stab", "sword", "dagger"), "move/stream": ("wave",), "move/shot": ("projectile", "volley"),
    "move/wind": ("whirlwind", "cloud"), "move/rumble": ("quake", "eruption", "explosion"),
    "move/fall": ("strike from above",), "hit/blade": ("slash", "sword", "dagger"), "hit/point": ("arrow", "stab"),
    "hit/grass": ("wood",), "hit/water": ("shore",), "hit/steel": ("city",), "hit/flying": ("sky",),
    "hit/poison": ("venom",),
}  # fmt: skip
_ALIKE = {f"{sound.partition('/')[0]}/{each}": sound for sound, others in _SHARED.items() for each in others}
_OTHERWISE = {"move": "move/rush", "hit": "hit/plain", "condition": "condition/neutral"}
_TUNES = ("victory", "end", "caught")
_PITCH_SPREAD = 0.05


def nearest_sound(name: str) -> str:
    """The sound for a move's choreography, a hit's type or a condition's tone that may have none of its own."""
    return name if name in SOUNDS else _ALIKE.get(name) or _OTHERWISE.get(name.partition("/")[0], name)


def pitch_spread(name: str) -> float:
    """The share by which a play may be higher or lower than the file, so that no two are quite alike."""
    return 0 if name in _TUNES else _PITCH_SPREAD


def usual_file(name: str) -> Path:
    return dicebeast_resources.ROOT / "sounds" / f"{name.replace('/', '-').replace(' ', '-')}.wav"


def sound_data(campaign: Campaign, name: str) -> bytes | None:
    """A sound's file: the GM's own, or else the usual one. None for a cry that is missing."""
    name = nearest_sound(name)
    own = name.removeprefix(CRY) if name.startswith(CRY) else campaign.one(SoundSet).replaced.get(name)
    return (campaign.picture(own) if own else None) or (usual_file(name).read_bytes() if name in SOUNDS else None)
