"""Invite players: the QR code, who has joined, what they may do, and what to check if nobody can connect."""

from PySide6.QtWidgets import QDialog, QTabWidget, QWidget

from dicebeast.words import counted
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.stage.invite.connection_tab import ConnectionTab
from dicebeast_desktop.stage.invite.invitation import Invitation, invitation_of
from dicebeast_desktop.stage.invite.link_card import LinkCard
from dicebeast_desktop.stage.invite.options_tab import OptionsTab
from dicebeast_desktop.stage.invite.players_tab import PlayersTab
from dicebeast_desktop.widgets import button, column, follow_text_size, label, named, row, scrolling, set_role


class InviteDialog(QDialog):
    """The Invite players dialog. Closing it only hides it, and the phones stay connected."""

    def __init__(self, invitation: Invitation, window: QWidget) -> None:
        super().__init__(window)
        self.invitation = invitation
        self.setWindowTitle("Invite players")
        self.card, self.players = LinkCard(invitation), PlayersTab(invitation)
        self._parts = self.card, self.players, OptionsTab(invitation), ConnectionTab(invitation)
        self.players.link_wanted.connect(self.card.show_seat)
        self.tabs = named(QTabWidget(), "Invite players")
        for title, tab in zip(("Players", "Options", "Can't connect?"), self._parts[1:], strict=True):
            self.tabs.addTab(scrolling(column(8, tab)), title)
        self.tabs.tabBar().setDrawBase(False)
        self._status = label(wrap=True)
        self._switch = button("", self._toggle)
        footer = row(self._status, self._switch, button("Close", self.close, help="The phones stay connected."))
        footer.setStretch(0, 1)
        body = row(self.card, self.tabs, spacing=18)
        body.setStretch(1, 1)
        self.setLayout(column(body, footer, spacing=14, margin=16))
        follow_text_size(self, invitation.controller.settings, lambda em: self.resize(62 * em, 380 + 16 * em))
        invitation.changed.connect(self.refresh)
        invitation.controller.closing.connect(self.close)
        invitation.controller.closing.connect(self.deleteLater)

    def refresh(self) -> None:
        if self.isHidden():
            return
        for part in self._parts:
            part.refresh()
        text, role = self._state()
        self._status.setText(text)
        if self._status.property("role") != role:
            set_role(self._status, role)
        self._switch.setText("Stop inviting" if self.invitation.running else "Start inviting")

    def _state(self) -> tuple[str, str]:
        invitation = self.invitation
        if not invitation.running:
            return "Off. No phone can connect, and everyone keeps their seat for next time.", "muted"
        if invitation.reveal.holding:
            return "⚠ The hold screen is on, so phones show nothing. End it under Stage.", "warning"
        if invitation.reveal.waiting:
            return f"⚠ Phones are waiting for you to reveal {counted(invitation.reveal.waiting, 'step')}.", "warning"
        if not (invitation.address.local or invitation.links.public):
            return "⚠ Phones may not reach this address. See “Can't connect?”.", "warning"
        spectators = invitation.seating.spectators
        return "● On." + (f" {counted(spectators, 'spectator')} watching." if spectators else ""), "good"

    def _toggle(self) -> None:
        invitation = self.invitation
        invitation.controller.attempt(invitation.stop if invitation.running else invitation.start)


def invite_players(controller: CampaignController, parent: QWidget) -> None:
    """Starts the server if it is off, and shows the dialog."""

    def show() -> None:
        invitation, window = invitation_of(controller), parent.window()
        made = (each for each in window.findChildren(InviteDialog) if each.invitation is invitation)
        dialog = next(made, None) or InviteDialog(invitation, window)
        dialog.tabs.setCurrentIndex(0)  # where whoever waits for the GM is listed
        dialog.show()
        dialog.refresh()
        dialog.raise_()
        dialog.activateWindow()
        if not invitation.running:
            invitation.start()

    controller.attempt(show)
