"""What `Seating` needs of whoever hosts the battle."""

from collections.abc import Callable
from typing import Protocol

from dicebeast.campaign.campaign import Campaign
from dicebeast.errors import DicebeastError
from dicebeast.live.live_battle import LiveBattle
from dicebeast.live.reveal import RevealQueue


class Host(Protocol):
    """The window, or `dicebeast host`: it owns the campaign's thread, and advances the battle."""

    @property
    def campaign(self) -> Campaign: ...

    @property
    def reveal(self) -> RevealQueue: ...

    @property
    def live(self) -> LiveBattle | None: ...

    @property
    def speed(self) -> float:
        """At which pages play their steps, so as to keep time with the GM's board."""

    @property
    def hold_words(self) -> str:
        """What the hold screen says."""

    def post(self, work: Callable[[], object]) -> None:
        """Queues work to the campaign's thread, from any thread."""

    def report(self, error: DicebeastError) -> None:
        """Tells the GM that something a player did could not be saved."""

    def player_answered(self) -> None:
        """Called when a player's answer has changed the battle."""
