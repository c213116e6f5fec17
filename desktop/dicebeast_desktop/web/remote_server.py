"""The addresses with which a Stream Deck or a bot directs the stream: on this computer alone, and behind a token."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import Future

from aiohttp import web

from dicebeast.errors import DicebeastError
from dicebeast_desktop.web.serving import LOOPBACK, ServerThread, loopback_guard

# Given what follows the token, and the query: the reply. It raises a DicebeastError to refuse.
Obey = Callable[[str, Mapping[str, str]], dict[str, object]]


class RemoteServer:
    """Serves the remote. Each request is obeyed on the campaign's thread, to which `post` queues work."""

    def __init__(self, port: int, token: str, obey: Obey, post: Callable[[Callable[[], object]], object]) -> None:
        self._obey, self._post = obey, post
        app = web.Application(middlewares=[loopback_guard(token)])
        # A Stream Deck's own Website action can only GET.
        app.router.add_get("/{token}/{command:.*}", self._command, allow_head=False)
        app.router.add_post("/{token}/{command:.*}", self._command)
        self._thread = ServerThread(app, [LOOPBACK], port)

    def stop(self) -> None:
        """The port is free on return."""
        self._thread.stop()

    async def _command(self, request: web.Request) -> web.Response:
        if "Sec-Purpose" in request.headers:  # a browser is loading it ahead, while it is being typed
            raise web.HTTPServiceUnavailable
        command, query, reply = request.match_info["command"].strip("/"), dict(request.query), Future[web.Response]()

        def obey() -> None:
            if reply.set_running_or_notify_cancel():
                try:
                    reply.set_result(web.json_response(self._obey(command, query)))
                except DicebeastError as error:
                    reply.set_result(web.json_response({"error": str(error)}, status=409))

        self._post(obey)
        return await asyncio.wrap_future(reply)
