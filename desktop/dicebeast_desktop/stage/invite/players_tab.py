"""The dialog's Players tab: who is asking to join, who is connected, and who has chosen."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLabel, QMenu, QWidget

from dicebeast.battle.view_model import look_of_trainer
from dicebeast.content.records import Trainer
from dicebeast.live.live_battle import LiveBattle
from dicebeast.live.seats import Seat
from dicebeast_desktop.scene.portraits import look_for, portrait
from dicebeast_desktop.stage.invite.approvals_panel import ApprovalsPanel
from dicebeast_desktop.stage.invite.invitation import Invitation
from dicebeast_desktop.web.links import Device
from dicebeast_desktop.web.trainers import seat_in
from dicebeast_desktop.widgets import OneLine, button, clear, column, frame, label, named, row
from dicebeast_desktop.widgets.menu_buttons import add_entry, menu_button

_FACE = 44  # pixels
_CHOOSING, _COMPUTER = "Choosing…", "Computer plays"


class _Row(NamedTuple):
    """All that one trainer's row shows."""

    trainer: str
    name: str
    devices: str
    connected: bool
    seat: Seat  # in the open battle
    state: str


class PlayersTab(QWidget):
    link_wanted = Signal(str)  # a trainer's own

    def __init__(self, invitation: Invitation) -> None:
        super().__init__()
        self._invitation = invitation
        self._shown: object = None
        self._asking, self._seats = column(), column()
        self._approvals = ApprovalsPanel(invitation)
        self.setLayout(column(self._asking, self._approvals, self._seats, None))

    def refresh(self) -> None:
        invitation = self._invitation
        self._approvals.refresh()
        seated = {
            each.trainer: invitation.lobby.name_of(each.trainer) for each in invitation.links.devices if each.admitted
        }
        waiting = invitation.waiting
        asked_for = {each.trainer for each in waiting if not self._devices(each.trainer)}
        rows = [
            self._row(key, name) for key, name in (invitation.lobby.trainers() | seated).items() if key not in asked_for
        ]
        if (rows, waiting) == self._shown:
            return
        self._shown = rows, waiting
        clear(self._asking)
        clear(self._seats)
        if len(waiting) > 1:
            everyone = button("Let everyone in", partial(self._admit, *waiting), "primary")
            self._asking.addLayout(row(label("Asking to join", "heading"), None, everyone))
        for device in waiting:
            self._asking.addWidget(self._request_card(device, alone=len(waiting) == 1))
        for each in rows:
            self._seats.addWidget(self._seat_card(each))
        if not (rows or waiting):
            advice = "There is nobody to play yet. Start a battle, and the players' seats appear here."
            self._seats.addWidget(label(advice, "muted", wrap=True))

    def _row(self, trainer: str, name: str) -> _Row:
        invitation, live = self._invitation, self._invitation.live
        devices = self._devices(trainer)
        connected = [each for each in devices if invitation.seating.is_connected(each)]
        names = ", ".join(each.name for each in connected or devices)
        said = (
            f"● Connected: {names}" if connected else f"○ Away or asleep: {names}" if devices else "Nobody has joined"
        )
        seat = seat_in(live.battle, trainer) if live else Seat.AUDIENCE
        return _Row(trainer, name, said, bool(connected), seat, _state_of(live, seat) if live else "")

    def _devices(self, trainer: str) -> list[Device]:
        return [each for each in self._invitation.links.devices if each.admitted and each.trainer == trainer]

    def _request_card(self, device: Device, alone: bool) -> QFrame:
        name = self._invitation.lobby.name_of(device.trainer)
        taken = " ⚠ The seat has a device already." if self._devices(device.trainer) else ""
        words = column(
            OneLine(name, "heading"), label(f"{device.name} asks to join.{taken}", "warning", True), spacing=0
        )
        admit = named(button("Let in", partial(self._admit, device), "primary" if alone else ""), f"Let in {name}")
        refuse = named(button("Turn away", partial(self._remove, device)), f"Turn away {name}")
        line = row(self._face(device.trainer), words, admit, refuse, margin=10)
        line.setStretch(1, 1)
        return frame(line, "card")

    def _seat_card(self, seat: _Row) -> QFrame:
        words = column(
            OneLine(seat.name, "heading"), OneLine(seat.devices, "good" if seat.connected else "help"), spacing=0
        )
        state = label(seat.state, "good" if seat.state.startswith("✓") else "warning" if "…" in seat.state else "help")
        more = menu_button(
            "More", "Choose for them, hand over to the computer, or remove a device.", partial(self._fill, seat)
        )
        line = row(self._face(seat.trainer), words, state, 4, named(more, f"More for {seat.name}"), margin=10)
        line.setStretch(1, 1)
        return frame(line)

    def _face(self, trainer: str) -> QLabel:
        face, campaign = QLabel(), self._invitation.campaign
        face.setFixedSize(_FACE, _FACE)
        if record := campaign.find(Trainer, trainer):
            look = look_for(campaign, record) or look_of_trainer(record)
            face.setPixmap(portrait(look, _FACE, self.devicePixelRatioF(), campaign.picture))
        return face

    def _fill(self, seat: _Row, menu: QMenu) -> None:
        invitation, team = self._invitation, seat.seat.team
        if seat.state == _CHOOSING:
            add_entry(menu, "Choose for them", partial(self._choose_for, team))
        if seat.state == _COMPUTER:
            add_entry(menu, "Hand back to the player", partial(invitation.set_player, team, "person"))
        elif seat.seat.role == "player":
            add_entry(menu, "Hand to the computer", partial(invitation.set_player, team, "careful"))
        add_entry(menu, "Show their own link", partial(self.link_wanted.emit, seat.trainer))
        menu.addSeparator()
        for device in self._devices(seat.trainer):
            away = "" if invitation.seating.is_connected(device) else " (away)"
            add_entry(menu, f"Remove {device.name}{away}", partial(self._remove, device))

    def _choose_for(self, team: int) -> None:
        controller = self._invitation.controller
        self.window().close()
        controller.go("Battle")
        controller.choice_wanted.emit(team)

    def _admit(self, *devices: Device) -> None:
        for device in devices:
            self._invitation.controller.attempt(partial(self._invitation.lobby.admit, device))

    def _remove(self, device: Device) -> None:
        self._invitation.controller.attempt(partial(self._invitation.lobby.remove, device))


def _state_of(live: LiveBattle, seat: Seat) -> str:
    battle = live.battle
    if seat.role != "player":
        return "Not in this battle"
    if battle.player(seat.team) != "person":
        return _COMPUTER
    if roll := live.roll_owed:
        return "Rolling…" if battle.setup.entrants[roll.roller].team == seat.team else ""
    if any(turn.team == seat.team for turn in battle.turns):
        return _CHOOSING
    return "✓ Has chosen" if any(turn.team == seat.team for turn in battle.sealed_turns) else ""
