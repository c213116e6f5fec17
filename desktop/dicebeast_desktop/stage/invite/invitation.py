"""Runs the seats' server beside the window."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QObject, Signal

from dicebeast.campaign.campaign import Campaign
from dicebeast.content.encounter import Player
from dicebeast.errors import DicebeastError
from dicebeast.live.live_battle import LiveBattle
from dicebeast.live.reveal import RevealQueue
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.settings import SPEEDS
from dicebeast_desktop.stage.controller import stream_of
from dicebeast_desktop.web.addresses import Address, own_addresses, site_at
from dicebeast_desktop.web.links import Device
from dicebeast_desktop.web.seat_server import SeatServer
from dicebeast_desktop.web.seating import Seating
from dicebeast_desktop.web.serving import LOOPBACK, PortTaken
from dicebeast_desktop.web.teams import TeamPages
from dicebeast_desktop.web.trainers import seat_keys
from dicebeast_desktop.widgets.background import Relay

_THIS_COMPUTER = Address(LOOPBACK, "This computer only", local=False)


class Invitation(QObject):
    """The window as a `Host` of seats. It lasts until the campaign closes, and listens only after `start`."""

    changed = Signal()  # who is connected, what they owe, the links, or whether it is running

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.controller = controller
        self.address = _THIS_COMPUTER
        self.on_stage = False
        self._server: SeatServer | None = None
        self._relay = Relay(self)
        self.seating = Seating(self)
        self.links, self.lobby = self.seating.links, self.seating.lobby
        self.teams = TeamPages(self.seating, self, controller.apply)
        self.seating.listeners.append(self._tell_window)
        controller.changed.connect(self.seating.refresh_soon)
        controller.step_starting.connect(self.seating.refresh_if_due)
        controller.battle_opened.connect(self.seating.refresh)
        controller.settings.changed.connect(self._follow_settings)
        controller.rolled_on_air.connect(self.seating.show_roll)
        controller.closing.connect(self._close)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)

    # As a Host

    @property
    def campaign(self) -> Campaign:
        return self.controller.campaign

    @property
    def reveal(self) -> RevealQueue:
        return self.controller.reveal

    @property
    def live(self) -> LiveBattle | None:
        return self.controller.live

    @property
    def speed(self) -> float:
        return self.controller.settings.speed or max(SPEEDS.values())

    @property
    def hold_words(self) -> str:
        return self.controller.settings.hold_words

    def post(self, work: Callable[[], object]) -> None:
        self._relay.post(work)

    def report(self, error: DicebeastError) -> None:
        self.controller.failed.emit(error)
        self.controller.saved.emit(not self.campaign.database.behind)

    def player_answered(self) -> None:
        # Queued, so that the other phones hear of it before the window draws.
        self.post(self.controller.battle_moved.emit)

    # For the dialog

    @property
    def running(self) -> bool:
        return self._server is not None

    @property
    def waiting(self) -> list[Device]:
        """The devices that are asking to be let in."""
        return [each for each in self.links.devices if not each.admitted and self.seating.is_connected(each)]

    def link(self, token: str) -> str:
        return f"{self.links.public or site_at(self.address.ip, self.links.port)}/{token}/"

    def start(self) -> None:
        """Listens on the chosen address, and on loopback for a tunnel. If the port is taken, it keeps another."""
        self.stop()
        addresses = [*own_addresses(), _THIS_COMPUTER]
        self.address = next((each for each in addresses if each.ip == self.links.address), addresses[0])
        listening = [self.address.ip, LOOPBACK]
        try:
            self._server = SeatServer(self.seating, listening, self.links.port)
        except PortTaken:
            self._server = SeatServer(self.seating, listening, 0)
            self.links.port = self._server.port
            self.lobby.save()
        self.seating.refresh()

    def stop(self) -> None:
        if self._server:
            self._server.stop()
            self._server = None
            self.seating.disconnect_all()

    def set_options(self, **changes: object) -> None:
        """Saves other values for fields of the links. A new address or port is listened on at once."""
        for name, value in changes.items():
            setattr(self.links, name, value)
        self.controller.attempt(self.lobby.save)
        if self.running and changes.keys() & {"address", "port"}:
            self.controller.attempt(self.start)

    def show_on_stage(self, on: bool) -> None:
        self.on_stage = on
        stage = stream_of(self.controller).stage
        stage.invitation.show_link("")
        if on and not stage.isVisible():
            stage.open()
        self._tell_window()

    def set_player(self, team: int, player: Player) -> None:
        """Hands a team of the open battle to the computer, or back to a person."""
        if live := self.live:
            players = [live.battle.player(each) for each in range(len(live.battle.setup.teams))]
            players[team] = player
            self.controller.attempt(lambda: live.set_controls(players=players))
            self.controller.battle_moved.emit()

    def _follow_settings(self, setting: str) -> None:
        if setting in ("speed", "hold_words"):
            self.seating.refresh_soon()

    def _tell_window(self) -> None:
        controller, connected = self.controller, self.seating.connected_trainers
        keys = seat_keys(controller.battle) if controller.battle else []
        seated = frozenset(team for team, key in enumerate(keys) if key in connected)
        if seated != controller.seated_teams:
            controller.seated_teams = seated
            controller.seats_changed.emit()
        waiting, pages = len(self.waiting), len(self.seating.connections)
        changes = len(self.teams.approvals.waiting)
        wanted = f"{waiting} to let in" if waiting else f"{changes} to approve" if changes else ""
        state = wanted or (f"{pages} connected" if pages else "Nobody yet")
        controller.sharing.emit(state if self.running else "", bool(wanted))
        if self.on_stage:
            stream_of(controller).stage.invitation.show_link(self.link(self.links.invitation) if self.running else "")
        self.changed.emit()

    def _close(self) -> None:
        self.seating.listeners.clear()
        self.stop()
        self.seating.close()
        self.deleteLater()


def invitation_of(controller: CampaignController) -> Invitation:
    """The campaign's one Invitation, made on first use."""
    return controller.findChild(Invitation) or Invitation(controller)
