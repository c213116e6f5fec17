"""Players' changes to their teams, waiting for the GM's yes or no."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from dicebeast.between_battles.team_changes import Proposal, TeamChange, propose
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.errors import DicebeastError, require

MOST_WAITING = 30  # for one trainer
_MOST_REMEMBERED = 500


class ChangeRequest(NamedTuple):
    """A change that a player has asked for, and what came of it."""

    id: str  # made by the player's page, so that a repeated message does nothing
    trainer: str
    change: TeamChange
    label: str
    outcome: str = "waiting"  # or "approved", "declined" or "withdrawn"
    reason: str = ""  # why it could not be made after all


class Approvals:
    """The queue of players' changes. It is not saved: what the GM has not approved is not in the campaign."""

    def __init__(self, campaign: Campaign, apply: Callable[[Edit], object] | None = None) -> None:
        """`apply` saves an edit, and returns False if it could not. By default the campaign's own is used."""
        self._campaign, self._apply = campaign, apply or campaign.apply
        self._requests: dict[tuple[str, str], ChangeRequest] = {}

    @property
    def waiting(self) -> list[ChangeRequest]:
        """Oldest first."""
        return [request for request in self._requests.values() if request.outcome == "waiting"]

    def requests_of(self, trainer: str) -> list[ChangeRequest]:
        """Oldest first, with those that are settled."""
        return [request for request in self._requests.values() if request.trainer == trainer]

    def as_asked(self, trainer: str) -> Content:
        """The campaign as it would be if all of one trainer's waiting changes were approved."""
        content: Content = self._campaign
        for request in self.waiting:
            if request.trainer == trainer:
                with suppress(DicebeastError):  # approving it will say why
                    content = content.with_records(self._propose(content, trainer, request.change).edit.put)
        return content

    def ask(self, trainer: str, request_id: str, change: TeamChange, let_through: bool = False) -> None:
        """Queues a change, or makes it if the GM lets changes through. Raises a DicebeastError if it cannot be made."""
        if (trainer, request_id) in self._requests:
            return
        queued = sum(request.trainer == trainer for request in self.waiting)
        require(queued < MOST_WAITING, "The GM has yet to answer your other changes.")
        proposal = self._propose(self.as_asked(trainer), trainer, change)
        request = self._requests[trainer, request_id] = ChangeRequest(request_id, trainer, change, proposal.edit.label)
        if let_through and not proposal.needs_gm:
            self.approve(request)
        settled = [key for key, each in self._requests.items() if each.outcome != "waiting"]
        for key in settled[:-_MOST_REMEMBERED]:
            del self._requests[key]

    def approve(self, request: ChangeRequest) -> None:
        """Makes the change to the team as it stands now, as one undoable edit, or declines it with the reason."""
        if request not in self.waiting:
            return
        try:
            edit = self._propose(self._campaign, request.trainer, request.change).edit
            require(self._apply(edit) is not False, "The campaign could not be saved.")
        except DicebeastError as error:
            self._settle(request, "declined", str(error))
        else:
            self._settle(request, "approved")

    def decline(self, request: ChangeRequest) -> None:
        self._settle(request, "declined")

    def withdraw(self, trainer: str, request_id: str) -> None:
        if request := self._requests.get((trainer, request_id)):
            self._settle(request, "withdrawn")

    def _settle(self, request: ChangeRequest, outcome: str, reason: str = "") -> None:
        if request in self.waiting:
            self._requests[request.trainer, request.id] = request._replace(outcome=outcome, reason=reason)

    def _propose(self, content: Content, trainer: str, change: TeamChange) -> Proposal:
        return propose(self._campaign.system, content, trainer, change)
