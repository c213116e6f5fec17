"""The sidebar's way to invite players. While phones can connect, it says so."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.widgets import set_role, tip


class InviteButton(QPushButton):
    """Opens Invite players. It is on every page, so that the GM always knows when the server is on."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open)
        controller.sharing.connect(self._show)
        self._show("", False)

    def _show(self, state: str, gm_wanted: bool) -> None:
        self.setText(f"● Phones on\n{state}" if state else "Invite players")
        self.setToolTip(tip("See who is connected, or stop." if state else "Let players join from their phones."))
        if self.property("role") != (role := "primary" if gm_wanted else "on" if state else ""):
            set_role(self, role)

    def _open(self) -> None:
        from dicebeast_desktop.stage.invite.dialog import invite_players

        invite_players(self._controller, self)
