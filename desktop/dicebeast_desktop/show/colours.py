"""Colours, written "#rrggbb", or "#aarrggbb" with the opacity first."""

from functools import lru_cache


def channels(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[-6:])
    return red, green, blue


@lru_cache(maxsize=4096)
def mix(one: str, other: str, share: float) -> str:
    """The opaque colour that is `share` of the way from one to the other."""
    pairs = zip(channels(one), channels(other), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


def lighter(colour: str, share: float) -> str:
    return mix(colour, "#ffffff", share)


def darker(colour: str, share: float) -> str:
    return mix(colour, "#000000", share)


def faded(colour: str, opacity: float) -> str:
    return f"#{round(255 * max(0, min(1, opacity))):02x}{colour[-6:]}"


def css(colour: str) -> str:
    """The colour as a browser writes it, with the opacity last."""
    return f"#{colour[3:]}{colour[1:3]}" if len(colour) == 9 else colour
