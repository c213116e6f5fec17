"""What Energy remembers while an attack waits for its targets to react."""

from dicebeast.battle.status import END_OF_ATTACK, LEAVING_FIELD, Status, Unmarked


class AttackPending(Status, name="attacker", ends=(END_OF_ATTACK,)):
    """On the battle: whose attack is held back."""

    attacker: int


class Declared(Status, name="declared", ends=(END_OF_ATTACK,)):
    """On the attacker: the move that it has paid for, and at whom."""

    move_slot: int  # in its repertoire
    target: int
    move: str = ""  # its id instead, if it was copied

    def as_marks(self) -> dict[str, int]:
        return {"declared": self.move_slot, "declared at": self.target}


class TurnUnfinished(Unmarked, name="turn unfinished", ends=(END_OF_ATTACK,)):
    """On the attacker: its turn ends once the attack is rolled, and counts toward these conditions."""

    counting: tuple[str, ...]


class Answered(Status, name="answered", ends=(END_OF_ATTACK,)):
    """On a target: it has said whether it dodges."""


class OwesTurn(Status, name="owes a turn", ends=(LEAVING_FIELD,)):
    """The holder has dodged as a reaction, and loses its next turn, which uses this up."""
