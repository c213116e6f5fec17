"""The dialog's QR code and link: the invitation, the spectators' link, or one seat's own."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit

from dicebeast.content.records import Trainer
from dicebeast_desktop.stage.invite.invitation import Invitation
from dicebeast_desktop.stage.qr_code import QrCode
from dicebeast_desktop.widgets import button, column, label, named, row, tick_box

_SIDE = 264  # pixels
# What each link that is no trainer's own is called, its heading, and what it does.
_SHARED = (
    (
        "For players",
        "Scan to join",
        "On the same Wi-Fi, each player scans this and picks whom to play. You let them in.",
    ),
    ("For spectators", "Scan to watch", "It shows only what the audience may see, and cannot choose or roll."),
)
_OWN = "Whoever has this takes the seat without asking you, so give it to that player alone."


class LinkCard(QFrame):
    def __init__(self, invitation: Invitation) -> None:
        super().__init__()
        self._invitation = invitation
        self._trainers: dict[str, str] = {}
        self.setProperty("role", "panel")
        self.setFixedWidth(_SIDE + 48)
        self._heading, self._advice = label(role="title", wrap=True), label(role="help", wrap=True)
        for line in (self._heading, self._advice):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.code = QrCode()
        self.code.setFixedSize(_SIDE, _SIDE)
        self._whose = named(QComboBox(), "Link to show")
        self._whose.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._whose.addItems([name for name, _, _ in _SHARED])
        self._whose.activated.connect(self.refresh)
        self._link = named(QLineEdit(readOnly=True), "Link")
        self._copy = button("Copy", self._copy_link)
        on_stage = tick_box(
            "Show on the Stage", "Show on the Stage", False, "Puts the players' code between the two sides."
        )
        on_stage.toggled.connect(invitation.show_on_stage)
        parts = self._heading, row(None, self.code, None), self._advice, None, self._whose, row(self._link, self._copy)
        self.setLayout(column(*parts, on_stage, spacing=9, margin=16))

    def show_seat(self, trainer: str) -> None:
        self._whose.setCurrentIndex(max(0, self._whose.findData(trainer)))
        self.refresh()

    def refresh(self) -> None:
        invitation = self._invitation
        self._list_trainers()
        if not invitation.running:
            heading, advice, link = "Phones are off", "Press Start inviting, and the code appears here.", ""
        elif trainer := self._whose.currentData():
            heading, advice = f"{self._trainers[trainer]}'s seat", _OWN
            link = invitation.link(invitation.lobby.own_link(trainer))
        else:
            _, heading, advice = _SHARED[watching := self._whose.currentIndex()]
            link = invitation.link(invitation.links.watch if watching else invitation.links.invitation)
        self._heading.setText(heading)
        self._advice.setText(advice)
        self._copy.setEnabled(bool(link))
        if link != self.code.link:
            self.code.show_link(link)
            self._link.setText(link)
            self._link.setCursorPosition(0)

    def _list_trainers(self) -> None:
        """Lists every trainer, since even one whom the invitation does not offer can be given a link."""
        everyone = {each.id: each.name for each in self._invitation.campaign.all(Trainer)}
        trainers = self._invitation.lobby.trainers() | everyone
        if trainers != self._trainers:
            self._trainers, whose, index = trainers, self._whose.currentData(), self._whose.currentIndex()
            while self._whose.count() > len(_SHARED):
                self._whose.removeItem(len(_SHARED))
            for key, name in trainers.items():
                self._whose.addItem(f"For {name} alone", key)
            self._whose.setCurrentIndex(max(0, self._whose.findData(whose)) if whose else index)

    def _copy_link(self) -> None:
        QGuiApplication.clipboard().setText(self._link.text())
        self._copy.setText("Copied")
        QTimer.singleShot(1500, self._copy, partial(self._copy.setText, "Copy"))
