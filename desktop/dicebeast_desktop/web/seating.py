"""The players' seats: who is connected, what each page is sent, and the GM's say over it.

It runs on the campaign's thread and knows nothing of sockets. The server queues `received` and `disconnected` to it
with `post`, and is handed messages through `deliver`.
"""

import json
from collections.abc import Callable, Iterable, Sequence

from pydantic import ValidationError

from dicebeast.errors import CampaignError, DicebeastError, IllegalAction, require
from dicebeast.exchange.preview import ExchangeError
from dicebeast_desktop.show.dice.free_roll import FreeRoll
from dicebeast_desktop.web.answers import AnswerMessage, answer_from
from dicebeast_desktop.web.artwork import Artwork
from dicebeast_desktop.web.board_data import Data, as_json
from dicebeast_desktop.web.connection import Connection, Delivery
from dicebeast_desktop.web.feed import Feeds, types_dice
from dicebeast_desktop.web.host import Host
from dicebeast_desktop.web.links import Device
from dicebeast_desktop.web.lobby import Lobby
from dicebeast_desktop.web.trainers import seat_in, seat_keys

_REMOVED = "The GM has closed this seat. Ask for a new link."
_UNREADABLE = "Dicebeast could not read that message. Reload the page."


class Seating:
    """Keeps every page in step with the host's battle. `lobby` says who may sit where."""

    def __init__(self, host: Host) -> None:
        self.post = host.post
        self.deliver: Callable[[Sequence[Delivery]], None] = lambda deliveries: None
        self.lobby = Lobby(host.campaign, host.reveal, self._links_changed)
        self.links = self.lobby.links
        self.tokens = self.links.tokens  # replaced whole, so that the server's thread may read it
        self.connections: list[Connection] = []  # those that have said hello
        self.listeners: list[Callable[[], object]] = []  # called after each refresh
        # What a seated device may send, by type. A DicebeastError becomes a refusal.
        self.handlers: dict[str, Callable[[Device, Data], object]] = dict.fromkeys(
            ("choose", "withdraw", "roll"), self._answer
        )
        # More messages for a seated device. Each is sent whenever it differs from the last of its type.
        self.extras: list[Callable[[Device], Data]] = []
        self._host = host
        self._feeds = Feeds(host, self.links, lambda: self.post(self.refresh_soon))
        self._present: set[str] = set()  # the trainers whose players have connected since it started
        self._replies: list[tuple[Connection, Data]] = []  # each follows the view that its message caused
        self._outbox: list[Delivery] = []
        self._refresh_due = self._closed = False
        host.reveal.listeners.append(self.refresh_soon)

    def close(self) -> None:
        self._closed = True
        self._host.reveal.listeners.remove(self.refresh_soon)
        self._feeds.close()

    def disconnect_all(self) -> None:
        """Forgets every connection once the server has stopped. Dicebeast then rolls the players' dice again."""
        self.connections.clear()
        self._present.clear()
        self.refresh()

    def is_connected(self, device: Device) -> bool:
        return any(connection.device is device for connection in self.connections)

    @property
    def connected_trainers(self) -> set[str]:
        return {each.device.trainer for each in self.connections if each.device and each.seated}

    @property
    def spectators(self) -> int:
        return sum(connection.link == self.links.watch for connection in self.connections)

    def artwork_of(self, trainer: str) -> Artwork:
        return self._feeds.artwork[trainer]

    # From the server

    def received(self, connection: Connection, text: str) -> None:
        if self._closed:
            return
        reply, request = None, ""
        try:
            message = json.loads(text)
            require(isinstance(message, dict) and isinstance(message.get("type"), str), _UNREADABLE)
            request = str(message.get("request", ""))
            self._handle(connection, message)
            reply = {"type": "done", "request": request} if request else None
        except (CampaignError, ExchangeError) as error:  # these name the GM's files
            self._host.report(error)
            reply = {"type": "refused", "text": "The GM's computer could not save that.", "request": request}
        except DicebeastError as error:
            reply = {"type": "refused", "text": str(error), "request": request}
        except (json.JSONDecodeError, ValidationError, RecursionError):
            reply = {"type": "refused", "text": _UNREADABLE, "request": request}
        if reply:
            self._replies.append((connection, reply))
        if connection.seated or not reply:
            self.refresh_soon()
        elif not self._refresh_due:  # a stranger's nonsense must not cost a view for every seat
            self._flush()

    def disconnected(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self.refresh_soon()

    def artwork_for(self, token: str) -> Artwork | None:
        """What may be fetched with a token: a seated device's own, or the spectators'."""
        if self._closed:
            return None
        if (device := self.links.device(token)) and device.admitted:
            return self.artwork_of(device.trainer)
        return self.artwork_of("") if token == self.links.watch else None

    def _handle(self, connection: Connection, message: Data) -> None:
        kind, device = message["type"], connection.device
        if connection not in self.connections:
            require(kind == "hello", _UNREADABLE)
            connection.device = self.lobby.recognise(connection, str(message.get("device", "")))
            connection.calm = message.get("calm") is True
            self.connections.append(connection)
        elif kind == "claim" and connection.link == self.links.invitation:
            connection.device = device or self.lobby.claim(connection, str(message.get("trainer")))
        elif kind == "leave" and connection.link != self.links.watch:
            if device:
                self.lobby.forget(device)
        elif kind in self.handlers:
            require(connection.seated and device in self.links.devices, "Only a player with a seat can do that.")
            assert device
            self.handlers[kind](device, message)
        else:
            raise IllegalAction(_UNREADABLE)

    def _answer(self, device: Device, message: Data) -> None:
        checked, live = AnswerMessage.model_validate(message), self._host.live
        if live and (seat := seat_in(live.battle, device.trainer)).role == "player":
            access = live.access(seat)
            answer = answer_from(checked, access, self.links.key, types_dice(live, seat, self.links))
            if answer and access.submit(answer):
                self._host.player_answered()

    # To the pages

    def refresh_soon(self) -> None:
        """One refresh for all that changes before the campaign's thread is next free."""
        if not self._refresh_due:
            self._refresh_due = True
            self.post(self.refresh_if_due)

    def refresh_if_due(self) -> None:
        if self._refresh_due:
            self.refresh()

    def refresh(self) -> None:
        """Sends every page whatever has changed for it."""
        if not self._closed:
            self._tell_everyone()
            self._flush()

    def show_roll(self, roll: FreeRoll) -> None:
        """Shows a roll of the GM's tray or oracle on every page, unless the screen is held."""
        if self._closed or self._host.reveal.holding:
            return
        for page in self.connections:
            if page.welcomed:
                self._send([page], self._feeds.free_roll(page.device.trainer if page.device else "", page.calm, roll))
        self._flush()

    def _links_changed(self) -> None:
        self.tokens = self.links.tokens
        self.refresh_soon()

    def _tell_everyone(self) -> None:
        self._refresh_due = False
        watchers: dict[tuple[str, bool], list[Connection]] = {}
        for connection in [*self.connections]:
            if not self._may_stay(connection):
                self._dismiss(connection)
            elif connection.seated or connection.link == self.links.watch:
                trainer = connection.device.trainer if connection.device else ""
                watchers.setdefault((trainer, connection.calm), []).append(connection)
            else:
                self._send_if_changed(connection, self.lobby.message_for(connection.device))
        self._present = (self._present | self.connected_trainers) & {each.trainer for each in self.links.devices}
        self._hand_out_dice()
        self._feeds.begin()
        for (trainer, calm), pages in watchers.items():
            self._show_battle(trainer, calm, pages)
        for connection in self.connections:
            for extra in self.extras if connection.seated else ():
                assert connection.device
                self._send_if_changed(connection, extra(connection.device))

    def _may_stay(self, connection: Connection) -> bool:
        """Whether a page may stay connected.

        If its device was forgotten and it came by the invitation, it goes back to the lobby.
        """
        links, device = self.links, connection.device
        if device and device not in links.devices:
            connection.device, connection.welcomed, connection.told = None, False, {}
        removed = device is not None and device.token in self.lobby.removed
        return not removed and (connection.device is not None or connection.link in (links.invitation, links.watch))

    def _dismiss(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self._send([connection], {"type": "goodbye", "text": _REMOVED})
        self._outbox.append(Delivery(connection, None))

    def _show_battle(self, trainer: str, calm: bool, pages: list[Connection]) -> None:
        new = [page for page in pages if not page.welcomed]
        if len(new) < len(pages) and (news := self._feeds.news(trainer, calm)):
            self._send((page for page in pages if page.welcomed), news)
        for page in new:
            self._send([page], self.lobby.message_for(page.device) if trainer else self.lobby.spectators_welcome())
            page.welcomed = True
        if new:
            self._send(new, self._feeds.from_the_start(trainer, calm))

    def _hand_out_dice(self) -> None:
        if live := self._host.live:
            rollers = () if self.links.rolling == "automatic" else self._present
            live.battle.rolled_by_players = [n for n, key in enumerate(seat_keys(live.battle)) if key in rollers]

    def _send_if_changed(self, connection: Connection, message: Data) -> None:
        if connection.told.get(message["type"]) != message:
            connection.told[message["type"]] = message
            self._send([connection], message)

    def _send(self, pages: Iterable[Connection], message: Data | str) -> None:
        text = message if isinstance(message, str) else as_json(message)
        self._outbox += (Delivery(page, text) for page in pages)

    def _flush(self) -> None:
        for connection, reply in self._replies:
            self._send([connection], reply)
        outbox, self._outbox, self._replies = self._outbox, [], []
        if outbox:
            self.deliver(outbox)
        for listener in self.listeners:
            listener()
