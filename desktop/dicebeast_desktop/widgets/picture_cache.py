"""A cache of pictures with a budget in bytes."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class PictureCache(Generic[T]):
    """Keeps pictures by key, and drops the least recently used to stay within a budget of bytes."""

    def __init__(self, budget: int) -> None:
        self._room = budget
        self._kept: OrderedDict[Hashable, tuple[T, int]] = OrderedDict()

    def get(self, key: Hashable) -> T | None:
        if key not in self._kept:
            return None
        self._kept.move_to_end(key)
        return self._kept[key][0]

    def put(self, key: Hashable, value: T, pixels: int) -> T:
        cost = 4 * pixels + 1_000
        self._kept[key] = (value, cost)
        self._room -= cost
        while self._room < 0 and len(self._kept) > 1:
            self._room += self._kept.popitem(last=False)[1][1]
        return value
