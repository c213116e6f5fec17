"""What the servers share: a thread that runs aiohttp, the client's files, and the headers of every response."""

import asyncio
import errno
import gzip
import logging
import re
import socket
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from hashlib import sha256
from hmac import compare_digest
from typing import NamedTuple

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

import dicebeast_resources
from dicebeast.errors import DicebeastError
from dicebeast_desktop.show.palette import BOARD, INK, LIGHT, SIDES

LOOPBACK = "127.0.0.1"
NOTHING_HERE = "There is nothing here. Copy the address from Dicebeast again."
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# OBS adds its Custom CSS to a page as an inline style, or as a data: style sheet in older versions.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline' data:; img-src 'self' data: blob:; "
    "font-src 'self' data:; media-src 'self' blob:; base-uri 'none'; form-action 'none'; connect-src 'self'"
)
_HEADERS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"}
_SHUTDOWN_SECONDS = 0.1  # that a stalled connection is given

# Pages come and go, and a malformed request is nothing that the GM can act on.
logging.getLogger("aiohttp").addHandler(logging.NullHandler())


class PortTaken(DicebeastError):
    """Another program is listening on the port."""


class File(NamedTuple):
    """Something that a page may fetch."""

    data: bytes
    media_type: str


class ServerThread:
    """Serves an application from a thread of its own, on one port of each address. Port 0 picks a free one."""

    def __init__(self, app: web.Application, addresses: Sequence[str], port: int) -> None:
        sockets = _listen(addresses, port)
        self.port: int = sockets[0].getsockname()[1]
        app.on_response_prepare.append(_add_headers)
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(app, sockets), name="web", daemon=True)
        self._thread.start()

    def call(self, work: Callable[[], object]) -> None:
        """Queues work to the server's thread, unless it has stopped."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(work)

    def call_and_wait(self, work: Callable[[], object], seconds: float) -> None:
        """As `call`, and waits at most so long for the work, and for the tasks that it wakes to take their turn."""
        done = threading.Event()

        def work_and_tell() -> None:
            work()
            self._loop.call_soon(done.set)

        self.call(work_and_tell)
        done.wait(seconds)

    def stop(self) -> None:
        """The port is free on return."""
        self.call(self._stopping.set)
        self._thread.join()

    def _run(self, app: web.Application, sockets: list[socket.socket]) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(app, sockets))

    async def _serve(self, app: web.Application, sockets: list[socket.socket]) -> None:
        runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=_SHUTDOWN_SECONDS, keepalive_timeout=30
        )
        await runner.setup()
        for each in sockets:
            await web.SockSite(runner, each).start()
        await self._stopping.wait()
        await runner.cleanup()


class ClientFiles:
    """The web client, read and compressed once. Nothing else on the disk can be asked for."""

    def __init__(self) -> None:
        folder = dicebeast_resources.ROOT / "web"
        paths = (path for path in folder.rglob("*") if path.suffix in _TYPES)
        files = {path.relative_to(folder).as_posix(): File(path.read_bytes(), _TYPES[path.suffix]) for path in paths}
        files["palette.css"] = File(_palette().encode(), "text/css")
        self._files = {name: (file, gzip.compress(file.data, 6)) for name, file in files.items()}

    def response(self, request: web.Request, name: str) -> web.Response:
        if name not in self._files:
            raise web.HTTPNotFound(text=NOTHING_HERE)
        file, packed = self._files[name]
        version = f'"{sha256(file.data).hexdigest()[:16]}"'
        headers = {"Cache-Control": "private, no-cache", "ETag": version, "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == version:
            return web.Response(status=304, headers=headers)
        if packs := "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
        body = packed if packs else file.data
        return web.Response(body=body, content_type=file.media_type, charset="utf-8", headers=headers)


def loopback_guard(token: str) -> Middleware:
    """Admits only addresses that start with the token, asked for by one of loopback's own names.

    Checking the Host keeps out a web page whose own name has been pointed at this computer.
    """

    @web.middleware
    async def admit(request: web.Request, handler: Handler) -> web.StreamResponse:
        port = request.get_extra_info("sockname", ("", 0))[1]
        if request.headers.get("Host", "").lower() not in (f"{LOOPBACK}:{port}", f"localhost:{port}"):
            raise web.HTTPForbidden(text=NOTHING_HERE)
        if not compare_digest(request.raw_path.split("/")[1].partition("?")[0].encode(), token.encode()):
            raise web.HTTPNotFound(text=NOTHING_HERE)
        return await handler(request)

    return admit


def file_response(file: File | None) -> web.Response:
    if file is None:
        raise web.HTTPNotFound(text=NOTHING_HERE)
    headers = {"Cache-Control": "private, max-age=86400"}  # its name is a digest of its bytes
    return web.Response(body=file.data, content_type=file.media_type, headers=headers)


def disconnect(request: web.Request) -> None:
    """Ends a connection at once, even if its other end has stopped reading."""
    if request.transport:
        request.transport.abort()


async def _add_headers(request: web.BaseRequest, response: web.StreamResponse) -> None:
    # Safari before 15.4 does not count a WebSocket as 'self'.
    sockets = f" ws://{request.host} wss://{request.host}" if re.fullmatch(r"[\w.:-]+", request.host) else ""
    response.headers.update({"Content-Security-Policy": _POLICY + sockets, **_HEADERS})
    response.headers.setdefault("Cache-Control", "no-store")


def _listen(addresses: Sequence[str], port: int) -> list[socket.socket]:
    sockets = []
    with ExitStack() as unless_all_listen:
        for address in dict.fromkeys(addresses):
            try:
                made = socket.create_server(
                    (address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET
                )
            except OSError as error:
                if error.errno in (errno.EADDRINUSE, errno.EACCES):
                    raise PortTaken(
                        f"Port {port} is taken by another program: close it, or pick another port."
                    ) from error
                raise DicebeastError(f"{address} is not one of this computer's addresses just now.") from error
            sockets.append(unless_all_listen.enter_context(made))
            port = made.getsockname()[1]
        unless_all_listen.pop_all()
    return sockets


def _palette() -> str:
    """The board's colours as a style sheet, and the light theme's for a page that follows its device."""

    def variables(colours: dict[str, str]) -> str:
        return "{" + "".join(f" --{name}: {colour};" for name, colour in colours.items()) + " }"

    dark = variables(vars(BOARD) | {"ink": INK, "home": SIDES[0], "away": SIDES[1]})
    return f":root {dark}\n@media (prefers-color-scheme: light) {{ :root.themed {variables(vars(LIGHT))} }}"
