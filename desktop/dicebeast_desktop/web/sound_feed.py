"""Sends sounds and music to the overlay's Sound page, which plays them inside OBS."""

import asyncio
from collections.abc import Callable
from functools import partial
from hashlib import blake2b

from aiohttp import web

from dicebeast_desktop.web.serving import File, disconnect, file_response

_MOST_FILES = 12  # the latest; the page fetches each as it is told of it
_MOST_UNSENT = 50
_HEARTBEAT = 5  # seconds

Message = dict[str, object]


class SoundFeed:
    """Sends sounds to the newest sound page only, so two never play at once.

    `changed` is called in the server's thread.
    """

    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed = changed
        self._files: dict[str, bytes] = {}
        self._music: dict[str, bytes] = {}  # one file, or none
        self._volume = 1.0
        self._pages: list[tuple[asyncio.Queue[Message], web.Request]] = []
        self._loop: asyncio.AbstractEventLoop | None = None

    @property
    def is_heard(self) -> bool:
        return bool(self._pages)

    def add_routes(self, app: web.Application) -> None:
        app.router.add_get("/{token}/sound-socket", self._socket)
        app.router.add_get("/{token}/sounds/{name}", self._file)
        app.on_shutdown.append(self._disconnect_all)

    def play(self, data: bytes, pitch: float) -> None:
        name = _name(data)
        others = [each for each in self._files.items() if each[0] != name]
        self._files = dict([*others, (name, data)][-_MOST_FILES:])
        self._send({"type": "play", "file": name, "pitch": pitch})

    def set_music(self, data: bytes | None) -> None:
        self._music = {_name(data): data} if data else {}
        self._send(self._state())

    def set_volume(self, volume: float) -> None:
        if volume != self._volume:
            self._volume = volume
            self._send(self._state())

    def stop(self) -> None:
        self._music = {}
        self._send({"type": "stop"})

    def _state(self) -> Message:
        return {"type": "state", "music": next(iter(self._music), None), "volume": self._volume}

    def _send(self, message: Message) -> None:
        if self._pages and self._loop:
            self._loop.call_soon_threadsafe(partial(self._queue, message))

    def _queue(self, message: Message) -> None:
        for unsent, request in self._pages[-1:]:
            if unsent.qsize() < _MOST_UNSENT:
                unsent.put_nowait(message)
            else:
                disconnect(request)

    async def _file(self, request: web.Request) -> web.Response:
        data = (self._files | self._music).get(request.match_info["name"])
        return file_response(sound_file(data))

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(heartbeat=_HEARTBEAT, max_msg_size=64)
        await socket.prepare(request)
        self._loop, page = asyncio.get_running_loop(), (asyncio.Queue[Message](), request)

        async def send() -> None:
            while True:
                await socket.send_json(await page[0].get())

        self._queue({"type": "stop"})
        self._pages.append(page)
        self._queue(self._state())
        self._changed()
        sending = asyncio.create_task(send())
        try:
            async for _ in socket:
                pass
        finally:
            sending.cancel()
            self._pages.remove(page)
            self._queue(self._state())
            self._changed()
        return socket

    async def _disconnect_all(self, app: web.Application) -> None:
        for _, request in self._pages:
            disconnect(request)


def sound_file(data: bytes | None) -> File | None:
    """A browser tells a sound's format from its bytes."""
    return File(data, "application/octet-stream") if data else None


def _name(data: bytes) -> str:
    return blake2b(data, digest_size=10).hexdigest()
