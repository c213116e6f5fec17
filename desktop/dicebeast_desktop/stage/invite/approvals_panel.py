"""The changes that players have asked to make to their teams, each with the GM's Approve and Decline."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from dicebeast.between_battles.approvals import ChangeRequest
from dicebeast_desktop.stage.invite.invitation import Invitation
from dicebeast_desktop.widgets import OneLine, button, clear, column, frame, label, named, row


class ApprovalsPanel(QWidget):
    """Hidden while nothing waits."""

    def __init__(self, invitation: Invitation) -> None:
        super().__init__()
        self._invitation, self._approvals = invitation, invitation.teams.approvals
        self._shown: list[ChangeRequest] = []
        self._list = column()
        self.setLayout(column(self._list, 8))
        self.hide()

    def refresh(self) -> None:
        waiting = self._approvals.waiting
        self.setVisible(bool(waiting))
        if waiting == self._shown:
            return
        self._shown = waiting
        clear(self._list)
        heading = row(label("Changes that players ask for", "heading"), None)
        if len(waiting) > 1:
            heading.addWidget(
                button("Approve all", partial(self._answer, self._approvals.approve, *waiting), "primary")
            )
        self._list.addLayout(heading)
        for request in waiting:
            self._list.addWidget(self._card(request, alone=len(waiting) == 1))

    def _card(self, request: ChangeRequest, alone: bool) -> QFrame:
        who = OneLine(self._invitation.lobby.name_of(request.trainer), "help")
        approve = button("Approve", partial(self._answer, self._approvals.approve, request), "primary" if alone else "")
        decline = button("Decline", partial(self._answer, self._approvals.decline, request))
        buttons = named(approve, f"Approve: {request.label}"), named(decline, f"Decline: {request.label}")
        line = row(column(who, label(request.label, wrap=True), spacing=0), *buttons, margin=10)
        line.setStretch(0, 1)
        return frame(line, "card")

    def _answer(self, answer: Callable[[ChangeRequest], None], *requests: ChangeRequest) -> None:
        for request in requests:
            answer(request)
        self._invitation.seating.refresh_soon()
