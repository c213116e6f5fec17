"""The overlay's web server: read-only, on this computer alone, and behind a token. It never touches Qt."""

import threading
from collections.abc import Iterator, Mapping
from hmac import compare_digest
from typing import Any

import bottle
from cheroot import wsgi

import dicebeast_resources
from dicebeast.errors import DicebeastError

HOST = "127.0.0.1"
MOST_VIEWERS = 12
_SPARE_THREADS = 8
_PATIENCE = 2  # seconds that a viewer may leave a read or a write hanging
_HEARTBEAT = 5  # seconds; only a write finds out that a viewer has gone
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class _Server(wsgi.Server):
    expiration_interval = 0.1  # how long it takes to notice that it must stop

    def error_log(self, msg: str = "", level: int = 20, traceback: bool = False) -> None:
        """Viewers come and go, and a windowed program has no standard error to say so on."""


class OverlayServer:
    """Only the newest frame is kept, so a slow viewer skips frames and nothing waits or piles up for it."""

    def __init__(self, port: int, token: str, palette: str) -> None:
        self._token = token
        folder = dicebeast_resources.ROOT / "web"
        self._files = {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix[1:] in _TYPES}
        self._files["palette.css"] = palette.encode()
        self._news = threading.Condition()
        self._frame = "{}"
        self._pictures: Mapping[str, bytes] = {}
        self._viewers: list[object] = []
        self._running = True
        threads = MOST_VIEWERS + _SPARE_THREADS
        self._http = _Server((HOST, port), self._site(), threads, request_queue_size=64, timeout=_PATIENCE)
        try:
            self._http.prepare()
        except OSError as error:
            raise DicebeastError(f"Port {port} is taken by another program: close it, or pick another port.") from error
        self._serving = threading.Thread(target=self._http.serve)
        self._serving.start()

    @property
    def viewers(self) -> int:
        return len(self._viewers)

    def publish(self, frame: str, pictures: Mapping[str, bytes]) -> None:
        """`frame` is one line of JSON. No pictures but its own can be fetched."""
        with self._news:
            self._frame, self._pictures = frame, pictures
            self._news.notify_all()

    def stop(self) -> None:
        """The port is free on return. A thread that is stuck on a viewer gives up by itself."""
        with self._news:
            self._running, self._pictures = False, {}
            self._viewers.clear()
            self._news.notify_all()
        stopping = threading.Thread(target=self._http.stop)
        stopping.start()
        stopping.join(0.5)

    def _site(self) -> Any:
        site = bottle.Bottle()
        site.default_error_handler = lambda error: "There is nothing here. Copy the address from Dicebeast again."
        site.add_hook("before_request", self._admit)
        site.get("/<_token>")(lambda _token: bottle.redirect(f"/{self._token}/"))
        site.get("/<_token>/")(lambda _token: self._file("index.html"))
        site.get("/<_token>/<_part:re:home|away|dice|log>")(lambda _token, _part: self._file("index.html"))
        site.get("/<_token>/events")(lambda _token: self._events())
        site.get("/<_token>/pictures/<name>")(lambda _token, name: self._picture(name))
        site.get("/<_token>/<name>")(lambda _token, name: self._file(name))
        return site

    def _admit(self) -> None:
        """Checking the Host keeps out a web page whose own name has been pointed at this computer."""
        request, port = bottle.request, self._http.bind_addr[1]
        if request.environ.get("HTTP_HOST", "").lower() not in (f"{HOST}:{port}", f"localhost:{port}"):
            bottle.abort(403)
        if not (self._running and compare_digest(request.path.split("/")[1].encode(), self._token.encode())):
            bottle.abort(404)
        bottle.response.headers.update(_HEADERS)

    def _file(self, name: str) -> bytes:
        if name not in self._files:
            bottle.abort(404)
        bottle.response.content_type = f"{_TYPES[name.rpartition('.')[2]]}; charset=utf-8"
        return self._files[name]

    def _picture(self, name: str) -> bytes:
        picture = self._pictures.get(name, b"")
        if not picture:
            bottle.abort(404)
        bottle.response.content_type = f"image/{name.rpartition('.')[2]}"
        bottle.response.set_header("Cache-Control", "private, max-age=3600")  # its name is a digest of its bytes
        return picture

    def _events(self) -> Iterator[str]:
        bottle.response.content_type = "text/event-stream"
        viewer, sent = object(), ""
        with self._news:
            # The oldest makes room. If it was still watching it comes back, so the stalled are the ones lost.
            self._viewers = [*self._viewers, viewer][-MOST_VIEWERS:]
            self._news.notify_all()

        def gone() -> bool:
            return not self._running or viewer not in self._viewers

        def has_news() -> bool:
            return gone() or self._frame != sent

        try:
            while True:
                with self._news:
                    self._news.wait_for(has_news, _HEARTBEAT)
                    if gone():
                        return
                    fresh, sent = self._frame != sent, self._frame
                yield f"data: {sent}\n\n" if fresh else ":\n\n"
        finally:
            with self._news:
                self._viewers = [other for other in self._viewers if other is not viewer]
