"""The note that a battle's aftermath has been dealt with, so that it is never applied twice."""

from typing import ClassVar

from dicebeast.content.fields import Record


class Settlement(Record):
    """Records that the aftermath of the battle with this id has been applied or discarded."""

    kind: ClassVar[str] = "settlement"
    friendly: bool = False  # discarded: nothing carried over
    # Species' ids, but no `Ref`s: having met one never stops it from being deleted.
    seen: tuple[str, ...] = ()  # those that the party saw undisguised
    kept: tuple[str, ...] = ()  # those that fought for it, or that it caught
