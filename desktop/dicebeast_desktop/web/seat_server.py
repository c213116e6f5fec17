"""The seats' web server: its addresses, guards and limits. It knows no rule, and queues all else to `Seating`."""

import asyncio
import re
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from hmac import compare_digest
from urllib.parse import urlsplit

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler

from dicebeast.errors import DicebeastError
from dicebeast_desktop.web.addresses import is_ip
from dicebeast_desktop.web.artwork import Artwork
from dicebeast_desktop.web.connection import Connection, Delivery
from dicebeast_desktop.web.seating import Seating
from dicebeast_desktop.web.serving import ClientFiles, File, ServerThread, disconnect, file_response

LONGEST_MESSAGE = 4096  # bytes
MESSAGES_A_SECOND, BURST = 20, 60
MOST_CONNECTIONS, MOST_STRANGERS = 200, 120  # a stranger is a spectator, or has yet to be let in
MOST_UNSENT = 64
_HEARTBEAT = 20  # seconds; proxies close a silent connection
_PONG = '{"type":"pong"}'
_SENDING_SECONDS = 0.015  # the longest that the campaign's thread stands aside while messages go out
_PING = re.compile(r'\{\s*"type"\s*:\s*"ping"\s*\}')
_OLD_LINK = "This link does not work any more. Ask the GM for a new one."
_WRONG_NAME = "Dicebeast does not know this address. The GM can enter it under Invite players, as the public address."


class SeatServer:
    """Serves a `Seating` until it is stopped. Raises a DicebeastError if it cannot listen."""

    def __init__(self, seating: Seating, addresses: Sequence[str], port: int) -> None:
        self._seating = seating
        self._files = ClientFiles()
        self._unsent: dict[Connection, tuple[web.Request, asyncio.Queue[str | None]]] = {}
        app = web.Application(middlewares=[self._admit], client_max_size=LONGEST_MESSAGE)
        app.router.add_get("/{token}", self._add_slash)
        app.router.add_get("/{token}/socket", self._socket)
        app.router.add_get("/{token}/drawings", self._drawings)
        app.router.add_get("/{token}/pictures/{name}", self._picture)
        app.router.add_get("/{token}/sounds/{name:.*}", self._sound)
        app.router.add_get("/{token}/{name:.*}", self._file)
        app.on_shutdown.append(self._disconnect_all)
        self._thread = ServerThread(app, addresses, port)
        self.port = self._thread.port
        # Beside a busy window, the server would wait 5 ms for Python's lock after every page that it wrote to.
        seating.deliver = lambda messages: self._thread.call_and_wait(partial(self._queue, messages), _SENDING_SECONDS)

    def stop(self) -> None:
        """The port is free on return. Pages keep trying, and come back when it is started again."""
        self._seating.deliver = lambda deliveries: None
        self._thread.stop()

    @web.middleware
    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        token = request.match_info.get("token", "").encode(errors="replace")
        if not any(compare_digest(token, each.encode()) for each in self._seating.tokens):
            raise web.HTTPNotFound(text=_OLD_LINK)
        if not is_ours(request.headers.get("Host", ""), request.headers.get("Origin"), self._seating.links.public):
            raise web.HTTPForbidden(text=_WRONG_NAME)
        return await handler(request)

    async def _add_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPSeeOther(f"{request.match_info['token']}/")

    async def _file(self, request: web.Request) -> web.Response:
        return self._files.response(request, request.match_info["name"] or "seat.html")

    async def _picture(self, request: web.Request) -> web.Response:
        return file_response(await self._fetch(request, lambda artwork: artwork.picture(request.match_info["name"])))

    async def _sound(self, request: web.Request) -> web.Response:
        sound = await self._fetch(request, lambda artwork: artwork.sound(request.match_info["name"]))
        response = file_response(sound)
        response.headers["Cache-Control"] = "no-store"  # the GM may replace it
        return response

    async def _drawings(self, request: web.Request) -> web.Response:
        digests = request.query_string.split(",")
        response = file_response(await self._fetch(request, lambda artwork: artwork.drawings(digests)))
        response.headers["Cache-Control"] = "no-store"  # it lacks any that the seat has yet to be told of
        response.enable_compression()
        return response

    async def _fetch(self, request: web.Request, find: Callable[[Artwork], File | None]) -> File | None:
        """Asks the campaign's thread for a file of the seat's. A picture that cannot be read is one not found."""
        found: Future[File | None] = Future()

        def work() -> None:
            if found.set_running_or_notify_cancel():
                artwork = self._seating.artwork_for(request.match_info["token"])
                try:
                    found.set_result(find(artwork) if artwork else None)
                except DicebeastError:
                    found.set_result(None)

        self._seating.post(work)
        return await asyncio.wrap_future(found)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        token, seating = request.match_info["token"], self._seating
        # The oldest makes room, so that a crowd of spectators cannot keep a player out.
        strangers = [each for each in self._unsent if not each.seated]
        for stranger in strangers[: max(0, len(strangers) + 1 - MOST_STRANGERS)]:
            disconnect(self._unsent[stranger][0])
        if len(self._unsent) >= MOST_CONNECTIONS:
            raise web.HTTPServiceUnavailable(text="Too many people are connected. Try again in a while.")
        # Compressing a message once for each of many spectators would cost the GM's window its frames.
        socket = web.WebSocketResponse(max_msg_size=LONGEST_MESSAGE, heartbeat=_HEARTBEAT, compress=False)
        connection, unsent = Connection(token, request.headers.get("User-Agent", "")), asyncio.Queue[str | None]()
        self._unsent[connection] = request, unsent
        sending = None
        try:
            await socket.prepare(request)
            sending = asyncio.create_task(_send(socket, unsent))
            await self._receive(socket, connection)
        finally:
            del self._unsent[connection]
            seating.post(partial(seating.disconnected, connection))
            if sending:
                sending.cancel()
        return socket

    async def _receive(self, socket: web.WebSocketResponse, connection: Connection) -> None:
        is_within_limit = _rate_limit()
        async for message in socket:
            if message.type is not WSMsgType.TEXT or not is_within_limit():
                await socket.close(code=WSCloseCode.POLICY_VIOLATION)
                return
            if _PING.fullmatch(message.data):  # answered here, so that a busy window does not seem to be gone
                self._queue([Delivery(connection, _PONG)])
            else:
                self._seating.post(partial(self._seating.received, connection, message.data))

    def _queue(self, deliveries: Sequence[Delivery]) -> None:
        for connection, text in deliveries:
            if connection in self._unsent:
                request, unsent = self._unsent[connection]
                if unsent.qsize() < MOST_UNSENT:
                    unsent.put_nowait(text)
                else:
                    disconnect(request)

    async def _disconnect_all(self, app: web.Application) -> None:
        for request, _ in self._unsent.values():
            disconnect(request)


def is_ours(host: str, origin: str | None, public: str) -> bool:
    """Whether a request names this server, and comes from its own page.

    Any other name may be another site's that has been pointed at this computer. A number cannot be. A proxy that
    adds HTTPS may pass on its own name or ours, with or without a port.
    """
    try:
        name, page, site = urlsplit(f"//{host}").hostname or "", urlsplit(origin or ""), urlsplit(public)
    except ValueError:
        return False
    if not (is_ip(name) or name in ("localhost", site.hostname)):
        return False
    if origin is None or (public and page[:2] == site[:2]):
        return True
    return page.hostname == name if page.scheme == "https" else page.netloc == host.lower()


async def _send(socket: web.WebSocketResponse, unsent: asyncio.Queue[str | None]) -> None:
    """Sends a page its messages. Each page has a task of its own for this, so a stalled one holds up nobody."""
    try:
        while (text := await unsent.get()) is not None:
            await socket.send_str(text)
        await socket.close()
    except ConnectionError:
        pass  # its receiving end finds out too


def _rate_limit() -> Callable[[], bool]:
    """A function that counts one message, and says whether the connection is still within its rate."""
    allowance, last = float(BURST), time.monotonic()

    def count() -> bool:
        nonlocal allowance, last
        now = time.monotonic()
        allowance, last = min(BURST, allowance + (now - last) * MESSAGES_A_SECOND) - 1, now
        return allowance >= 0

    return count
