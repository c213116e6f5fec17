"""Lets a Stream Deck or a bot hold the screen, reveal steps and choose moves."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from dicebeast.errors import CampaignError, IllegalAction, require
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.stage.audience_screen import AudienceScreen
from dicebeast_desktop.stage.local_service import LocalService
from dicebeast_desktop.widgets.background import Relay

if TYPE_CHECKING:
    from dicebeast_desktop.web.remote_server import RemoteServer

# What each does, and the end of its address.
COMMANDS = {
    "Switch the hold on or off": "hold/toggle",
    "Hold the screen": "hold/on",
    "End the hold": "hold/off",
    "Reveal all": "reveal/all",
    "Reveal next": "reveal/next",
    "Skip to now": "reveal/now",
    "Choose move 1": "choose/1",
    "Read the moves on offer": "status",
}


class Remote(LocalService["RemoteServer"]):
    """Runs the server of those addresses. Its port and token are not the overlay's, which can change nothing."""

    NAME = "remote"

    def __init__(self, audience: AudienceScreen, controller: CampaignController) -> None:
        super().__init__(controller.settings, audience)
        self._audience, self._controller = audience, controller
        self._relay = Relay(self)

    def _serve(self, port: int, token: str) -> "RemoteServer":
        from dicebeast_desktop.web.remote_server import RemoteServer

        return RemoteServer(port, token, self._obey, self._relay.post)

    def _obey(self, command: str, query: Mapping[str, str]) -> dict[str, object]:
        audience = self._audience
        match command.split("/"):
            case ["hold", "on" | "off" | "toggle" as how]:
                audience.hold(not audience.queue.holding if how == "toggle" else how == "on")
            case ["reveal", "all" | "next" as how]:
                require(not audience.queue.holding, "The screen is on hold.")
                audience.reveal(1 if how == "next" else None)
            case ["reveal", "now"]:
                audience.catch_up()
            case ["choose", call]:
                self._choose(call, query)
            case ["status"]:
                pass
            case _:
                raise IllegalAction(f"That is no command. They are: {', '.join(COMMANDS.values())}.")
        return self._status()

    def _choose(self, call: str, query: Mapping[str, str]) -> None:
        menu, live, dice = self._audience.menu, self._controller.live, query.get("dice")
        if not (menu and live):
            raise IllegalAction("No moves are on offer just now.")
        require(query.get("id", menu.id) == menu.id, "That choice has been made already.")
        require(dice is None or (dice.isdecimal() and len(dice) < 6), "Give dice as a whole number.")
        try:
            live.submit(menu.seat, menu.answer(call, None if dice is None else int(dice)))
        except CampaignError as error:  # it names the GM's files
            self._controller.failed.emit(error)
            raise IllegalAction("The GM's computer could not save that.") from error
        finally:
            self._controller.saved.emit(not self._controller.campaign.database.behind)
        self._controller.battle_moved.emit()

    def _status(self) -> dict[str, object]:
        """The remote's status, which holds only what the audience may know."""
        queue, menu = self._audience.queue, self._audience.menu
        offer = menu and {
            "id": menu.id,
            "chooser": menu.chooser,
            "moves": [entry._asdict() for entry in menu.moves],
            "targets": [entry._asdict() for entry in menu.targets],
        }
        return {"holding": queue.holding, "waiting": queue.waiting, "offer": offer}
