"""How a move looks on the board: the animations that there are, and which one suits a move."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Literal, NamedTuple

AnimationName = Literal[
    "automatic", "charge", "slam", "spin", "punch", "kick", "bite", "slash", "stab", "whip", "beam", "stream",
    "projectile", "volley", "rings", "wave", "whirlwind", "cloud", "quake", "eruption", "strike from above",
    "explosion", "drain", "aura", "shield", "sword", "dagger", "club", "arrow",
]  # fmt: skip


class Animation(NamedTuple):
    """What the board shows for the use of a move. It changes no rule."""

    name: str  # an AnimationName, or that of WEAPON or DUEL
    strength: int = 2  # from 1 to 3
    type: str = ""  # whose particles it has


WEAPON = Animation("weapon")  # a blow with whatever the attacker's portrait holds
DUEL = Animation("duel")  # such blows, by whichever of the two wounds the other

# The words in a name that suggest each animation. The first line that has one wins.
_IN_CONTACT = {
    "bite": "bite fang fangs crunch jaw chomp gnaw nibble snap clamp nip gulp",
    "punch": "punch fist fists uppercut chop jab palm combat slap pound smack haymaker wallop knock",
    "kick": "kick stomp axel sweep trample",
    "slash": "slash claw claws scratch cut cutter blade swipe swipes scissor cleave ace wing rend talon snip maul",
    "stab": "horn megahorn peck drill sting stinger beak poke needle pluck gore pinprick",
    "whip": "whip tail lash vine wrap bind constrict lick",
    "spin": "spin spinner wheel rollout roll roller ball gyro tumble",
    "slam": "slam press crash hammer smash bounce fly drop toss dive pounce plunge crush",
    "eruption": "dig tunnel",
}
_AT_RANGE = {
    "explosion": "explosion destruct boomburst discharge overheat nova",
    "quake": "earthquake quake magnitude fissure bulldoze tremor faultline",
    "eruption": "eruption plume edge geyser inferno spout pledge earth frenzy precipice root",
    "beam": "beam thunderbolt cannon laser ray psybeam aeroblast shock bolt wire",
    "stream": "flamethrower breath pump gun spray scald incinerate steam jet brine torrent",
    "whirlwind": "gust twister tornado hurricane whirlpool whirlwind spin storm blizzard wind cyclone gale whiteout",
    "rings": "pulse voice song sing growl roar screech sonic buzz howl cry psychic confusion hypnosis ring",
    "cloud": "powder spore spores gas smog smokescreen mist haze toxic scent fog dust pollen blight",
    "strike from above": "meteor slide avalanche crash tomb judgment rain fall lightning starfall hail",
    "wave": "surf wave tide flood muddy",
    "volley": "volley ember swift seed needle missile shard spear leaf bubble spikes sting darts shuriken gem",
    "projectile": "ball bomb blast shot sphere throw orb stone",
    "slash": "slash cut cutter blade",
}
_ON_ITSELF = {"shield": "protect detect guard shield screen reflect barrier veil harden defense withdraw armor plate"}
_BY_FLAG = {
    "self-knockout": "explosion",
    "drain": "drain",
    "bite": "bite",
    "punch": "punch",
    "sound": "rings",
    "powder": "cloud",
}


@lru_cache(maxsize=1024)
def suited_animation(name: str, power: int, flags: Collection[str]) -> str:
    """The animation for a move. `flags` are its own, and those that its aim and effects imply."""
    if "friendly" in flags:
        return "shield" if "protects" in flags or _suggested(name, _ON_ITSELF) else "aura"
    if flagged := next((animation for flag, animation in _BY_FLAG.items() if flag in flags), ""):
        return flagged
    if "contact" in flags:
        return _suggested(name, _IN_CONTACT) or ("slash" if "slicing" in flags else "charge")
    if "several strikes" in flags:
        return "volley"
    named = _suggested(name, _AT_RANGE)
    if not power:
        return named if named in ("cloud", "volley", "whirlwind", "beam") else "rings"
    if named or "bullet" in flags:
        return named or "projectile"
    return "wave" if "spread" in flags else "strike from above" if power > 100 else "projectile"


def is_named_for_range(name: str) -> bool:
    """Whether a name tells of something thrown or sent, for rules that do not say whether a move makes contact."""
    return bool(_suggested(name, _AT_RANGE)) and not _suggested(name, _IN_CONTACT)


def strength_of(power: int) -> int:
    """An animation's strength, from 1 to 3, for a video-game power. A status move is gentle."""
    return 1 if power <= 50 else 2 if power < 100 else 3


def _suggested(name: str, words_for: dict[str, str]) -> str:
    words = set(re.findall(r"\w+", name.casefold()))
    return next((animation for animation, known in words_for.items() if words.intersection(known.split())), "")
