"""The pictures of a game's species and trainer classes, which its Graphics folder names by their ids."""

from pathlib import Path

from dicebeast import limits
from dicebeast.campaign.pictures import picture_id
from dicebeast.exchange.essentials.folder import child
from dicebeast.exchange.pictures import pixels

_FRONTS = (("Pokemon", "Front"), ("Battlers", "Front"), ("Battlers",))  # the newest layout first
_TRAINERS = (("Trainers",),)


class Battlers:
    """Finds and reads pictures. Each method gives a picture's id, or nothing if there is none."""

    def __init__(self, graphics: Path | None) -> None:
        self.pictures: dict[str, bytes] = {}
        self.refused: list[str] = []  # the names of files that are damaged or too big
        self._fronts, self._trainers = _files(graphics, _FRONTS), _files(graphics, _TRAINERS)
        self._ids: dict[Path, str] = {}
        self._room = limits.UNPACKED_BYTES

    def of_species(self, game_id: str, number: int | None, form: int) -> str:
        # 000 is the question mark that stands in for a missing picture.
        names = [game_id, f"{number:03}"] if number else [game_id]
        return self._first(self._fronts, [f"{name}_{form}" for name in names] + names)

    def of_class(self, game_id: str) -> str:
        return self._first(self._trainers, [game_id, f"trainer{game_id}"])

    def _first(self, files: dict[str, Path], names: list[str]) -> str:
        path = next((files[name.upper()] for name in names if name.upper() in files), None)
        if path and path not in self._ids:
            self._ids[path] = self._read(path)
        return self._ids[path] if path else ""

    def _read(self, path: Path) -> str:
        try:
            data = path.read_bytes() if path.stat().st_size <= min(limits.PICTURE_BYTES, self._room) else b""
        except OSError:
            data = b""
        if not 0 < (pixels(data) or 0) <= limits.PICTURE_PIXELS:
            self.refused.append(path.name)
            return ""
        self._room -= len(data)
        self.pictures[picture := picture_id(data)] = data
        return picture


def _files(graphics: Path | None, routes: tuple[tuple[str, ...], ...]) -> dict[str, Path]:
    """The pictures in these folders by their names, in capitals and without a suffix."""
    files: dict[str, Path] = {}
    for route in routes:
        folder = graphics
        for name in route:
            folder = folder and child(folder, name)
        for path in sorted(folder.glob("*")) if folder else ():
            if path.suffix.lower() in (".png", ".gif"):
                files.setdefault(path.stem.upper(), path)
    return files
