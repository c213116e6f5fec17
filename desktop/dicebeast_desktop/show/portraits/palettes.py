"""What each type lends a creature: colours, a motif and a leaning towards some bodies."""

import colorsys
import re
import zlib
from typing import NamedTuple

from dicebeast_desktop.show.colours import channels, mix

INK = "#1f1630"
WHITE = "#ffffff"
IVORY = "#fff3d6"
GOLD = "#ffc94d"
BLUSH = "#66ff6f86"  # with its opacity first

# Those that a sheet can name.
COLOURS = {
    "red": "#e2573f", "orange": "#f2923c", "yellow": "#f7d24e", "green": "#6fc063", "teal": "#43b5ad",
    "blue": "#5aa2e6", "navy": "#4a5aa8", "purple": "#9c72d0", "pink": "#f6a9c8", "cream": "#f1dcb2",
    "brown": "#bb8a5a", "white": "#eceff8", "grey": "#9da3b2", "black": "#4b5268",
}  # fmt: skip


class TypeStyle(NamedTuple):
    """The colours, motifs and bodies that one type may give, each a list of words."""

    coats: str
    accents: str
    motifs: str
    bodies: str  # one that is named twice is twice as likely


_TYPE_STYLES = {
    "normal": TypeStyle(
        "d9a873 b98a66 e9d7b8 a9a5b3 e3b09a", "8a5a44 f08a6c 6fb7b0", "tuft", "quadruped quadruped biped"
    ),
    "fire": TypeStyle("f2803c e2543f f5a742 5d4a5a c8452f", "ff9a2e ff6a35", "flame", "quadruped quadruped biped bird"),
    "water": TypeStyle(
        "4fa3ec 48c2d4 4672d1 8ccdf2 3aa5a8", "b6f0f5 ff9a85 ffd978", "fin drop", "fish fish shell serpent"
    ),
    "grass": TypeStyle(
        "7ccb62 b4d96a 4fb283 d8cf8a 5fa050", "3fa34d 8fdc4f", "leaf leaf flower", "plant plant quadruped biped"
    ),
    "electric": TypeStyle("f7cf45 4a5b96 f5b03c 6cc6e0 e8e26a", "ffe94f 62e6ff", "spark", "quadruped biped bird blob"),
    "ice": TypeStyle("b5e6f2 e6f1fb 8fc1ee 9fe0d8", "7fd8f7 b9b4fa", "crystal", "quadruped biped blob golem"),
    "fighting": TypeStyle("cf6a4f c99363 9c7f9e e09558", "e23f48 f6c453", "ribbon", "biped"),
    "poison": TypeStyle("a56fd6 7d62b8 c673bd 6f9c8c", "b5ea55 f585c9", "drop toadstool", "serpent blob bug quadruped"),
    "ground": TypeStyle(
        "d6ab66 b07e52 e0c28a c47f5a", "84593f ea9748", "spike stone", "quadruped quadruped serpent shell"
    ),
    "flying": TypeStyle("8fb2f0 c9a27c e3e8f7 7c8fc9", "f7f9ff ff9670 5cc9d6", "feather", "bird"),
    "psychic": TypeStyle(
        "f294bf b99af0 f2cf8f e6d5f7", "a367ec 5fe0dc ff70b0", "star orb", "biped spirit quadruped blob"
    ),
    "bug": TypeStyle("a9c84a e3a23f 5cb89a d6604f 7f86d1", "f7dd62 ff9356", "leaf orb", "bug"),
    "rock": TypeStyle(
        "aa9c88 8d8f9c c2a077 8b7970", "f2a04a 6fd6c3 d4c8b0", "stone crystal", "golem golem shell quadruped"
    ),
    "ghost": TypeStyle("8672c9 5d5694 cfc9f0 5f8fa8", "7cf0d4 d79bff", "flame", "spirit"),
    "dragon": TypeStyle("6479de 3fa898 c9505f 8d66cf", "ffb647 ff7d6b", "spike", "dragon dragon dragon serpent"),
    "dark": TypeStyle(
        "57506e 465273 705668 67646e", "f0515f ffca55 b085f5", "moon spike", "quadruped quadruped biped bird"
    ),
    "steel": TypeStyle("aab9c9 8496ad c9a878 c4ccd4", "ff8d4d 5cc4f2 f2cb57", "cog blade", "golem golem shell bug"),
    "fairy": TypeStyle(
        "f9b9dc fde3ee d9bdf7 b8ead9", "ff7fb5 ffdd75 86d7f5", "flower star", "blob biped quadruped spirit"
    ),
    "wood": TypeStyle("a57a4f 7f9450 bd8a58 7d6350", "5fb34f e8933a", "leaf toadstool", "quadruped plant bug biped"),
    "shore": TypeStyle("f0cf8f f29678 7fd0c4 e8b9a8", "3fbfcf ff7d6e", "fin star", "shell shell bird quadruped"),
    "city": TypeStyle("9aa3b8 77809c b8998a c9c4bd", "ffc23f ff6f61 4fd6d0", "cog spark", "quadruped biped golem bird"),
}
_TYPE_STYLES |= {"sky": _TYPE_STYLES["flying"], "venom": _TYPE_STYLES["poison"]}
# A literal portrait (see Traits) gets one plain ornament for its type. With no colour here, it is a shade of the coat.
PLAIN_ORNAMENTS = {
    "normal": ("tuft", ""), "flying": ("feather", ""), "poison": ("spike", ""), "ground": ("spike", ""),
    "rock": ("stone", ""), "steel": ("blade", "#c9d4e0"), "water": ("fin", "#b6ecf5"), "grass": ("leaf", "#4fae55"),
    "electric": ("spark", "#ffe94f"), "ice": ("crystal", "#b5ecfa"), "fighting": ("ribbon", "#e23f48"),
    "psychic": ("star", "#b98af2"), "dark": ("spike", "#6b6480"), "dragon": ("spike", "#ffc978"),
}  # fmt: skip
_ANY_BODY = "quadruped quadruped biped biped bird serpent bug blob shell dragon spirit"
_UNTYPED = TypeStyle("d9a873 7fb8a4 c97f6b 8f9fd6 b594c9 a8b56a", "f2b84b f07f6a 62c4d6", "tuft spike", _ANY_BODY)


def type_style(type_name: str) -> TypeStyle:
    """The style of a type. A homebrew type gets the hue that its chip has."""
    if not type_name:
        return _UNTYPED
    if known := _TYPE_STYLES.get(type_name.casefold()):
        return known
    number = zlib.crc32(type_name.encode())
    hue = number % 360 / 360
    coats = " ".join(_hex(*colorsys.hls_to_rgb(hue, light, 0.55))[1:] for light in (0.5, 0.62, 0.74))
    accent = _hex(*colorsys.hls_to_rgb((hue + 0.42) % 1, 0.68, 0.85))[1:]
    return TypeStyle(coats, accent, ("star", "orb", "crystal", "spike", "moon")[number // 360 % 5], _ANY_BODY)


def named_colour(words: str) -> str:
    """The first of `COLOURS` in what a sheet says, such as "Light gray". Empty if there is none."""
    said = re.findall("[a-z]+", words.casefold().replace("gray", "grey"))
    return next((COLOURS[word] for word in said if word in COLOURS), "")


def shadowed(colour: str) -> str:
    """The colour darkened, for limbs on the far side."""
    return mix(colour, "#35245c", 0.26)


def shifted(colour: str, hue: float, light: float) -> str:
    was_hue, was_light, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in channels(colour)))
    return _hex(*colorsys.hls_to_rgb((was_hue + hue) % 1, min(0.95, was_light + light), saturation))


def _hex(*shares: float) -> str:
    return "#" + bytes(round(share * 255) for share in shares).hex()
