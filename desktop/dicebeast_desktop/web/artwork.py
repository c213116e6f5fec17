"""The drawings, pictures and sounds that one seat has been told of, which are the only ones that it may fetch."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from hashlib import blake2b

from dicebeast.battle.view_model import Look
from dicebeast.campaign.campaign import Campaign
from dicebeast.content.stream_look import StreamLook
from dicebeast_desktop.show.drawing import Drawing
from dicebeast_desktop.show.look import look_fields
from dicebeast_desktop.show.portraits import portrait_svg
from dicebeast_desktop.show.sounds import sound_data
from dicebeast_desktop.web.serving import File
from dicebeast_desktop.web.sound_feed import sound_file

_MOST_DRAWINGS = 3000  # the latest; a page fetches them as each step arrives
_SIGNATURES = {b"\x89PNG": "image/png", b"GIF8": "image/gif", b"RIFF": "image/webp"}


class Artwork:
    """Nothing is read or drawn until a page asks for it."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._drawings: dict[str, Drawing] = {}
        self._portraits: dict[str, Look] = {}
        self._pictures: set[str] = set()
        self.sounds: set[str] = set()  # by their names in scripts

    def portrait(self, look: Look) -> str:
        """Lets the seat fetch a portrait, and gives its name under `pictures/`."""
        self._portraits[name := portrait_name(look)] = look
        return name

    def look(self, look: StreamLook) -> dict[str, object]:
        """Lets the seat fetch the look's font, and gives what its page needs."""
        self._pictures.add(look.font_file)
        return look_data(look)

    def add(self, drawings: Iterable[Drawing], looks: Iterable[Look]) -> None:
        """Lets the seat fetch these drawings, the users' pictures in them, and these portraits."""
        self._portraits |= {portrait_name(look): look for look in looks}
        for drawing in drawings:
            self._drawings.pop(drawing.digest, None)
            self._drawings[drawing.digest] = drawing
            self._pictures |= drawing.pictures
        while len(self._drawings) > _MOST_DRAWINGS:
            del self._drawings[next(iter(self._drawings))]

    def drawings(self, digests: Iterable[str]) -> File:
        return drawings_file(self._drawings, digests)

    def picture(self, name: str) -> File | None:
        if look := self._portraits.get(name):
            return self._users_picture(look.picture) or File(portrait_svg(look, "calm"), "image/svg+xml")
        return self._users_picture(name) if name in self._pictures else None

    def sound(self, name: str) -> File | None:
        return sound_file(sound_data(self._campaign, name)) if name in self.sounds else None

    def _users_picture(self, picture: str) -> File | None:
        return picture_file(self._campaign.picture(picture) if picture else None)


def drawings_file(drawings: Mapping[str, Drawing], digests: Iterable[str]) -> File:
    """One JSON object, of those asked for that are among the drawings."""
    known = (f'"{each}":{drawings[each].json}' for each in dict.fromkeys(digests) if each in drawings)
    return File(f"{{{','.join(known)}}}".encode(), "application/json")


def picture_file(data: bytes | None) -> File | None:
    """A picture with its media type. Browsers go by a font file's own signature, whatever its type."""
    return File(data, _SIGNATURES.get(data[:4], "image/jpeg")) if data else None


def look_data(look: StreamLook) -> dict[str, object]:
    """What a page needs of the streamer's look, beyond what is in scripts."""
    return {"colours": look_fields(look)["side_colours"], "font": look.font, "font_file": look.font_file}


@lru_cache(maxsize=512)
def portrait_name(look: Look) -> str:
    return blake2b(ascii(look).encode(), digest_size=10).hexdigest()
