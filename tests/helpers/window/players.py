"""The frames of a script, from the window's player and from the browser's."""

import base64
import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from PySide6.QtGui import QImage

import dicebeast_resources
from dicebeast_desktop.scene.script_view import ScriptView
from helpers.window.browser import start_chromium

PLAY = """
const [script, drawings, times, [width, height], done] = arguments;
import("/board/player.js").then(async ({ BoardPlayer }) => {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.style.cssText = `width: ${width}px; height: ${height}px; font-family: Inter, sans-serif`;
  const player = new BoardPlayer(canvas, { loadDrawings: async () => drawings });
  player.speed = 0;
  player.play(script);
  await player.fetching;
  const frames = times.map((time, index) => (player.advance(time - (times[index - 1] ?? 0)), canvas.toDataURL()));
  player.skip();
  canvas.remove();
  done(frames);
});
"""


def in_the_window(script, times, size):
    view = ScriptView()
    view.resize(*size)
    for time in times:
        view.show_frame(script, time)
        yield view.grab().toImage()


def in_the_browser(browser, script, times, size):
    drawings = {drawing.digest: json.loads(drawing.json) for drawing in script.drawings}
    for address in browser.execute_async_script(PLAY, script.data(), drawings, times, size):
        yield QImage.fromData(base64.b64decode(address.partition(",")[2]))


@contextmanager
def browser_with_player(profile):
    handler = partial(SimpleHTTPRequestHandler, directory=dicebeast_resources.ROOT / "web")
    with start_chromium(profile) as browser, ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            browser.get(f"http://127.0.0.1:{server.server_port}/board/")
            yield browser
        finally:
            server.shutdown()
