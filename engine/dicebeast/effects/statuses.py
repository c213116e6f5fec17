"""What lasting effects change about a creature, and what they remember of the battle so far."""

from dicebeast.battle.status import END_OF_ROUND, LEAVING_FIELD, Status, Unmarked


class Flinched(Status, name="flinched", ends=(END_OF_ROUND, LEAVING_FIELD)):
    """The holder loses its turn in this round."""


class Hastened(Unmarked, name="hastened", ends=(END_OF_ROUND, LEAVING_FIELD)):
    """Effects have added so much to the priority of the holder's move."""

    priority: int


class OtherAbility(Unmarked, name="ability", ends=(LEAVING_FIELD,)):
    """The holder's ability is not the one on its sheet."""

    ability: str


class OtherItem(Unmarked, name="item", ends=()):
    """The holder's item is not the one on its sheet, until the battle ends."""

    item: str
    used: str = ""  # the last that it used up


class OtherForm(Unmarked, name="form", ends=()):
    """The holder counts as another species, except for its HP, until the battle ends."""

    species: str


class Transformed(Unmarked, name="transformed", ends=(LEAVING_FIELD,)):
    """As `OtherForm`, until it leaves the field."""

    species: str


class OtherTypes(Unmarked, name="types", ends=(LEAVING_FIELD,)):
    types: tuple[str, ...]


class OtherMoves(Unmarked, name="moves", ends=(LEAVING_FIELD,)):
    moves: tuple[str, ...]


class OtherStats(Unmarked, name="stats", ends=(LEAVING_FIELD,)):
    """The holder's stats have these values, before any stages."""

    stats: tuple[str, ...]
    values: tuple[int, ...]


# The statuses by which a creature differs from its sheet.
CHANGES = (OtherAbility, OtherItem, OtherForm, Transformed, OtherTypes, OtherMoves, OtherStats)


class Shown(Unmarked, name="shown", ends=()):
    """The ids of its abilities and items that have acted in the open."""

    abilities: tuple[str, ...] = ()
    items: tuple[str, ...] = ()


class LastMove(Unmarked, name="last move", ends=(LEAVING_FIELD,)):
    """On a creature, the move that it last used. On the battle, the one that anyone did."""

    move: str
    round: int
    streak: int  # how many times running it has worked; 0 if it failed
    used: tuple[str, ...] = ()  # all that the creature has used since it took the field


class LastHit(Unmarked, name="last hit", ends=(LEAVING_FIELD,)):
    """The latest attack that took HP from the holder."""

    attacker: int
    move: str
    lost: int
    round: int
    fatal: bool
    # The same of those before it in that round, the first of them first.
    earlier_attackers: tuple[int, ...] = ()
    earlier_moves: tuple[str, ...] = ()
    earlier_losses: tuple[int, ...] = ()

    def hits_in(self, round: int) -> list[tuple[int, str, int]]:
        """The attacker, move and loss of each hit that it took in this round, the first of them first."""
        earlier = zip(self.earlier_attackers, self.earlier_moves, self.earlier_losses, strict=True)
        return [*earlier, (self.attacker, self.move, self.lost)] if round == self.round else []


class TimesHit(Unmarked, name="times hit", ends=()):
    """How many attacks have taken HP from the holder in this battle."""

    count: int


class LostHp(Unmarked, name="lost hp", ends=(END_OF_ROUND, LEAVING_FIELD)):
    """Something has taken HP from the holder in this round."""


class StatRaised(Unmarked, name="stat raised", ends=(END_OF_ROUND, LEAVING_FIELD)):
    """One of the holder's stats has risen in this round."""


class StatLowered(Unmarked, name="stat lowered", ends=(END_OF_ROUND, LEAVING_FIELD)):
    """One of the holder's stats has fallen in this round."""


class Fainted(Unmarked, name="fainted", ends=()):
    """The round in which the holder last fainted."""

    round: int


class Entered(Unmarked, name="entered", ends=(LEAVING_FIELD,)):
    """The first round in which it could be given an order since it took the field."""

    round: int


class Arriving(Unmarked, name="arriving", ends=(LEAVING_FIELD,)):
    """The holder has taken the field, and its "enters" trigger waits for the others who are coming in."""


class ForcedSwitches(Unmarked, name="forced switches", ends=(END_OF_ROUND,)):
    """On the battle: how many switches effects have brought about in this round."""

    count: int
