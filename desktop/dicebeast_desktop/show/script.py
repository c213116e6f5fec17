"""The script of a step: all that a player needs to show it, and its JSON."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from dicebeast.battle.view_model import BattleView
from dicebeast_desktop.show.drawing import Drawing
from dicebeast_desktop.show.tracks import Key, Track

_PLAIN_KEY = Key(0, 0, 0)
_DECIMALS = (3, 1, 1, 2, 3, 3, 1, 0, 1, 0, 2)  # for each number of a key


class Cue(NamedTuple):
    """The moment at which an event is revealed. A script has one for each of its step's events, in their order."""

    at: float
    view: BattleView  # what may be shown from then on
    caption: str  # empty to keep the one before


class Sound(NamedTuple):
    """A sound to start, by a name that sounds.py finds a file for."""

    at: float
    name: str


@dataclass(frozen=True)
class Script:
    """The whole board through one step. Once it has played, its last frame is the board at rest."""

    width: float
    height: float
    length: float  # seconds at normal speed; 0 for a board at rest
    tracks: tuple[Track, ...]  # from back to front
    cues: tuple[Cue, ...] = ()
    sounds: tuple[Sound, ...] = ()

    @cached_property
    def drawings(self) -> tuple[Drawing, ...]:
        return tuple(dict.fromkeys(drawing for track in self.tracks for drawing in track.drawings))

    def data(self, view_data: Callable[[BattleView], object] | None = None) -> dict[str, object]:
        """The script for `json.dumps`, with drawings by digest. `view_data` adds each changed view to its cue."""
        numbers = {drawing: number for number, drawing in enumerate(self.drawings)}
        cues, shown = [], None
        for cue in self.cues:
            changed = {"view": view_data(cue.view)} if view_data and cue.view != shown else {}
            cues.append({"at": round(cue.at, 3), "caption": cue.caption, **changed})
            shown = cue.view
        return {
            "size": [round(self.width, 1), round(self.height, 1)],
            "length": round(self.length, 3),
            "drawings": [drawing.digest for drawing in self.drawings],
            "tracks": [_track_data(track, [numbers[drawing] for drawing in track.drawings]) for track in self.tracks],
            "cues": cues,
            "sounds": [[round(sound.at, 3), sound.name] for sound in self.sounds],
        }


def _track_data(track: Track, drawings: list[int]) -> list[object]:
    return [drawings, _keys_data(track.keys), round(track.size, 3), int(track.stays), round(track.loop, 3)]


@lru_cache(maxsize=512)
def _keys_data(keys: tuple[Key, ...]) -> list[list[object]]:
    """Remembered, since most tracks are the same for every side, and many from one step to the next."""
    return [*map(_key_data, keys)]


def _key_data(key: Key) -> list[object]:
    """A key's fields in order, without those at its end that have their defaults."""
    count = len(key)
    while count > 3 and key[count - 1] == _PLAIN_KEY[count - 1]:
        count -= 1
    numbers = map(round, key[:11], _DECIMALS[:count])
    return [*[number if number % 1 else int(number) for number in numbers], *key[11:count]]
