"""Reminders of what the rules leave to the GM, and the timed notes that the GM makes of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from dicebeast import limits
from dicebeast.battle.battle import Battle
from dicebeast.battle.events import Event, Kind
from dicebeast.battle.rulings import Ruling, SetAreaCondition, SetCondition
from dicebeast.battle.state import FIELD, NOBODY
from dicebeast.battle.system import System
from dicebeast.content.fields import Named, Record
from dicebeast.content.references import record_named
from dicebeast.effects.records import PINNED_NOTE, Condition
from dicebeast.errors import IllegalAction

MOST_ROUNDS = 99
_ACTING = (Kind.NOTE, Kind.CONDITION, Kind.MISS, Kind.SPECTACULAR)  # not HP, which would remind every round


class Reminder(NamedTuple):
    """What is left to the GM of a move, ability, item or condition that has just come into play."""

    name: str
    text: str
    fighter: int  # whom it is most likely about


def reminders_of(battle: Battle, step: int, event: Event) -> Iterator[Reminder]:
    """The reminders that an event of this step calls for. They are never stored, so no audience can see one."""
    content, found = battle.setup.content, []
    if event.kind is Kind.ENTER:
        equipment = battle.rules.roster.equipment(battle.store.step(step).state.fighters[event.target])
        found = [content.of_kind(kind).get(record_id) for kind, record_id in equipment.items()]
    elif event.kind is Kind.ACT and event.target != NOBODY:
        found = [record_named(content, "move", event.what)]
    elif event.kind in _ACTING:
        found = [record_named(content, kind, event.what) for kind in ("ability", "item", "condition")]
    for record in found:
        if isinstance(record, Named) and (text := getattr(record, "reminder", "")):
            yield Reminder(record.name, text, event.target)


@dataclass(frozen=True)
class Note:
    """A chip that only the GM sees, on a fighter or else on a side or the FIELD. It changes no roll."""

    name: str
    text: str = ""
    rounds: int | None = None  # counting this one; None keeps it until the GM takes it off
    fighter: int = NOBODY
    area: int = FIELD

    def condition(self, system: System) -> Record:
        """The condition that stands for it, which is kept in the battle's setup and never in the campaign."""
        if not 0 < len(self.name.strip()) <= limits.NAME_LENGTH or len(self.text) > limits.LINE_LENGTH:
            raise IllegalAction(f"A note's name has 1 to {limits.NAME_LENGTH} letters, and its text is one line.")
        if self.rounds is not None and not 1 <= self.rounds <= MOST_ROUNDS:
            raise IllegalAction(f"A note lasts 1 to {MOST_ROUNDS} rounds.")
        note = Condition(
            id=self._id,
            name=self.name,
            reminder=self.text,
            tags=(PINNED_NOTE,),
            carrier="a creature" if self.fighter != NOBODY else "the field" if self.area == FIELD else "a side",
            duration=self.rounds,
            counted_in="rounds",
            lasting=False,
        )
        return system.models[note.kind].model_validate(note.model_dump())

    @property
    def _id(self) -> str:
        return f"note-{sha256(repr(self).encode()).hexdigest()[:12]}"

    def ruling(self) -> Ruling:
        key, value = self._id, self.rounds or 1
        return (
            SetAreaCondition(self.area, key, value)
            if self.fighter == NOBODY
            else SetCondition(self.fighter, key, value)
        )
