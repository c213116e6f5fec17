"""Who may sit where: the trainers on offer, the devices that ask, and the GM's yes or no."""

from collections.abc import Callable

from dicebeast.campaign.campaign import Campaign
from dicebeast.content.records import Trainer
from dicebeast.errors import NotFound
from dicebeast.live.reveal import RevealQueue
from dicebeast.live.seats import Seat
from dicebeast_desktop.web.board_data import Data
from dicebeast_desktop.web.connection import Connection
from dicebeast_desktop.web.links import Device, load_links, new_token, save_links
from dicebeast_desktop.web.trainers import players_in, usual_players

MOST_WAITING = 16
MOST_DEVICES_A_SEAT = 8


class Lobby:
    """Every change to the links goes through `save`, which also calls `changed`."""

    def __init__(self, campaign: Campaign, reveal: RevealQueue, changed: Callable[[], object]) -> None:
        self.links = load_links(campaign)
        self.removed: set[str] = set()  # the tokens of seated devices that the GM has removed since it started
        self._campaign, self._reveal, self._changed = campaign, reveal, changed
        save_links(campaign, self.links)

    def trainers(self) -> dict[str, str]:
        """The names that anyone with the invitation may pick from, by key. None is a secret from the audience."""
        shown, playing = self._reveal.shown, {}
        if shown and not self._reveal.holding:
            playing = players_in(shown.battle, self._reveal.boards.board(Seat.AUDIENCE, shown.battle, shown.step))
        between_battles = not playing or bool(shown and shown.step.state.outcome)
        invited = (each.trainer for each in self.links.devices if each.admitted and not each.by_own_link)
        seated = {record.id: record.name for key in invited if (record := self._campaign.find(Trainer, key))}
        return playing | (usual_players(self._campaign) if between_battles else {}) | seated

    def name_of(self, trainer: str) -> str:
        record = self._campaign.find(Trainer, trainer)
        return record.name if record else self.trainers().get(trainer, "A guest")

    def message_for(self, device: Device | None) -> Data:
        """The `lobby`, `waiting` or `welcome` of a page with this device."""
        campaign = self._campaign.name
        if device is None:
            taken = {each.trainer for each in self.links.devices if each.admitted}
            names = self.trainers().items()
            trainers = [{"key": self.links.key(key), "name": name, "taken": key in taken} for key, name in names]
            return {"type": "lobby", "campaign": campaign, "trainers": trainers}
        seat = {"device": device.token, "trainer": self.name_of(device.trainer)}
        if not device.admitted:
            return {"type": "waiting", **seat}
        return {"type": "welcome", "role": "player", "campaign": campaign, "files": f"../{device.token}/", **seat}

    def spectators_welcome(self) -> Data:
        nobody = dict.fromkeys(("device", "trainer", "files"), "")
        return {"type": "welcome", "role": "audience", "campaign": self._campaign.name, **nobody}

    # What a page may do

    def recognise(self, connection: Connection, token: str) -> Device | None:
        """The device of a page that says hello. A seat's own link lets a new one in."""
        known, trainer = self.links.device(token), self.links.seat_of(connection.link)
        if not trainer:
            return known if connection.link == self.links.invitation else None
        if known and known.admitted and known.trainer == trainer:
            return known
        return self._add(Device(trainer=trainer, name=connection.device_name, admitted=True, by_own_link=True))

    def claim(self, connection: Connection, key: str) -> Device:
        trainer = next((trainer for trainer in self.trainers() if self.links.key(trainer) == key), None)
        if trainer is None:
            raise NotFound("That seat is no longer on the list.")
        return self._add(Device(trainer=trainer, name=connection.device_name))

    def forget(self, device: Device) -> None:
        """Takes a device's seat or claim away. Its page may pick a trainer again."""
        self.links.devices = [each for each in self.links.devices if each is not device]
        self.save()

    # What the GM may do

    def own_link(self, trainer: str) -> str:
        """The token that seats whoever has it as this trainer, with no asking."""
        if trainer not in self.links.seats:
            self.links.seats[trainer] = new_token()
            self.save()
        return self.links.seats[trainer]

    def admit(self, device: Device) -> None:
        device.admitted = True
        self.save()

    def remove(self, device: Device) -> None:
        """Shuts a device out. If it came by the seat's own link, that link goes too, or it could come straight back."""
        if device.admitted:
            self.removed.add(device.token)
        if device.by_own_link:
            self.links.seats.pop(device.trainer, None)
        self.forget(device)

    def retire_all(self) -> None:
        self.links.retire()
        self.save()

    def save(self) -> None:
        self._changed()
        save_links(self._campaign, self.links)

    def _add(self, device: Device) -> Device:
        """The oldest of its kind makes room, so that asking over and over cannot fill the file."""
        devices = self.links.devices
        if device.admitted:
            alike, most = [each for each in devices if each.trainer == device.trainer], MOST_DEVICES_A_SEAT
        else:
            alike, most = [each for each in devices if not each.admitted], MOST_WAITING
        if len(alike) >= most:
            devices.remove(alike[0])
        devices.append(device)
        self.save()
        return device
