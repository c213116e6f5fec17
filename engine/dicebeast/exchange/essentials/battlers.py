"""The pictures of a game's species and trainer classes, which its Graphics folder names by their ids."""

import io
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from dicebeast import limits
from dicebeast.campaign.pictures import picture_id
from dicebeast.exchange.essentials.folder import child
from dicebeast.exchange.picture_files import PictureFiles
from dicebeast.exchange.pictures import pixels
from dicebeast.exchange.preview import ExchangeError

_FRONTS = (("Pokemon", "Front"), ("Battlers", "Front"), ("Battlers",))  # the newest layout first
_TRAINERS = (("Trainers",),)
Finders = dict[str, Callable[[], str]]  # by a file's name, in capitals and without its suffix


class Battlers:
    """Finds and reads pictures. Each method gives a picture's id, or nothing if there is none."""

    def __init__(self, graphics: Path | None) -> None:
        self.pictures: dict[str, bytes] = {}
        self.refused: list[str] = []  # the names of files and folders that are damaged or too big
        self._room = limits.UNPACKED_BYTES
        self._fronts, self._trainers = self._finders(graphics, _FRONTS), self._finders(graphics, _TRAINERS)

    def of_species(self, game_id: str, number: int | None, form: int) -> str:
        # 000 is the question mark that stands in for a missing picture.
        names = [game_id, f"{number:03}"] if number else [game_id]
        return _first(self._fronts, [f"{name}_{form}" for name in names] + names)

    def of_class(self, game_id: str) -> str:
        return _first(self._trainers, [game_id, f"trainer{game_id}"])

    def _finders(self, graphics: Path | None, routes: tuple[tuple[str, ...], ...]) -> Finders:
        finders: Finders = {}
        for route in routes:
            try:
                folder = graphics
                for part in route:
                    folder = folder and child(folder, part)
                if folder:
                    files = PictureFiles(folder)
                    for name in files.names:
                        finders.setdefault(name.rpartition(".")[0].upper(), cache(partial(self._read, files, name)))
            except ExchangeError:
                self.refused.append("/".join(route))
        return finders

    def _read(self, files: PictureFiles, name: str) -> str:
        try:
            data = files.read(name)
            fits = len(data) <= self._room and 0 < (pixels(data) or 0) <= limits.PICTURE_PIXELS
            data = _first_frame(data) if fits else b""
        except (ExchangeError, OSError, SyntaxError, ValueError):  # Pillow raises the last three for damage
            data = b""
        if not data:
            self.refused.append(name)
            return ""
        self._room -= len(data)
        self.pictures[picture := picture_id(data)] = data
        return picture


def _first(finders: Finders, names: list[str]) -> str:
    return next((finders[name.upper()]() for name in names if name.upper() in finders), "")


def _first_frame(data: bytes) -> bytes:
    """Games with moving battlers keep each as a strip of square frames. Any other picture stays as it is."""
    from PIL import Image  # only a game with pictures needs it

    with Image.open(io.BytesIO(data)) as image:
        if image.width < 3 * image.height or image.width % image.height:
            return data
        image.crop((0, 0, image.height, image.height)).save(frame := io.BytesIO(), "PNG")
    return frame.getvalue()
