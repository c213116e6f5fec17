"""The size of a picture, from its header. The command line has no Qt to ask."""

import struct

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def pixels(data: bytes) -> int | None:
    """A picture's number of pixels, or None unless it is a PNG, GIF, WebP or JPEG."""
    try:
        width, height = _size(data)
    except (struct.error, ValueError):
        return None
    return width * height


def _size(data: bytes) -> tuple[int, ...]:
    if data.startswith(b"\x89PNG"):
        return struct.unpack_from(">II", data, 16)
    if data.startswith(b"GIF8"):
        return struct.unpack_from("<HH", data, 6)
    if data[8:16] == b"WEBPVP8 ":
        return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
    if data[8:16] == b"WEBPVP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    if data[8:16] == b"WEBPVP8X":
        return tuple(int.from_bytes(side, "little") + 1 for side in struct.unpack_from("3s3s", data, 24))
    at = 2
    while data.startswith(b"\xff\xd8\xff"):
        at = data.index(b"\xff", at)
        marker, length = struct.unpack_from(">BH", data, at + 1)
        if marker in _JPEG_FRAMES:
            return struct.unpack_from(">HH", data, at + 5)[::-1]
        at += 1 if marker == 0xFF else 2 + length
    raise ValueError("not a picture")
