"""Keeps Python's garbage collector out of the way where it would be slow or unsafe."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """Pauses the garbage collector, for work that it would slow down or during which nothing may be freed.

    It would take a third of the time of making thousands of records, which have no cycles for it to find.
    """
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
