"""The phones' three targets: from a tap to the other screens, the page's first load, and the GM's frame time.

The window runs here, and 8 seats and 50 spectators, 10 of them stalled, in a second process. All is on loopback.
"""

import asyncio
import gzip
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean, median, quantiles
from urllib.parse import urljoin

import aiohttp

sys.path.insert(0, str(Path(__file__).parents[1]))

SEATS, SPECTATORS, STALLED = 8, 50, 10
ROUNDS = int(os.environ.get("ROUNDS", 3))
SPEED = float(
    os.environ.get("SPEED", 1)
)  # a round takes half a minute at 1; above it, fewer frames share each step's work
FRAME_MS = 16
FROZEN = 1e-9  # the loop moves the clock, not the board's timer


def spread(times):
    return f"median {median(times) * 1000:.1f} ms, 95th percentile {quantiles(times, n=20)[-1] * 1000:.1f} ms"


class Screen:
    """A page that notes when each view arrives. A spectator's does not parse them, to leave the cores to the GM."""

    def __init__(self, socket, plays):
        self.socket, self.plays, self.view, self.arrived, self.stepped = socket, plays, None, [], []

    async def listen(self):
        async for message in self.socket:
            if message.data.startswith('{"type":"view"'):
                self.arrived.append(time.perf_counter())
                self.stepped += self.arrived[-1:] * (not message.data.startswith('{"type":"view","steps":[]'))
                self.view = json.loads(message.data) if self.plays else True

    def owed(self):
        return next((each for each in self.view["requests"] if not each["sealed"]), None)


async def first_load(session, link):
    """Bytes on the wire for the page, all that it imports and its first view; and for the board's drawings."""
    waiting, seen, size = [link], {link}, 0
    for address in waiting:
        async with session.get(address, auto_decompress=False) as response:
            packed = await response.read()
        size += len(packed)
        names = re.findall(r"""["']([\w./-]+\.(?:js|css|svg))["']""", gzip.decompress(packed).decode())
        waiting += (found := {urljoin(address, name) for name in names} - seen)
        seen |= found
    async with session.ws_connect(link + "socket") as socket:
        await socket.send_json({"type": "hello"})
        welcome, view = await socket.receive_str(), await socket.receive_str()
    digests = ",".join(json.loads(view)["steps"][0]["script"]["drawings"])
    async with session.get(f"{link}{json.loads(welcome)['files']}drawings?{digests}", auto_decompress=False) as got:
        drawings = len(await got.read())
    print(
        f"First load: {(size + len(view)) / 1000:.0f} kB (target: under 300), and {drawings / 1000:.0f} kB of drawings"
    )


async def pages(seats, watch):
    async def until(condition):
        while not condition():
            await asyncio.sleep(0.005)

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        await first_load(session, seats[0])
        screens = []
        for link in (*seats, *[watch] * SPECTATORS):
            screens.append(Screen(await session.ws_connect(link + "socket"), link != watch))
            await screens[-1].socket.send_json({"type": "hello"})
        screens, stalled = screens[:-STALLED], screens[-STALLED:]
        for screen in stalled:
            screen.socket._conn.transport.pause_reading()
        listening = [asyncio.create_task(screen.listen()) for screen in screens]
        await until(lambda: all(screen.view for screen in screens))
        players, taps, starts = screens[:SEATS], [], []
        while players[0].view["board"]["round"] <= ROUNDS and not players[0].view["board"]["outcome"]:
            await asyncio.sleep(0.1)
            owing = [each for each in players if each.owed()]
            if not owing or players[0].view["board"]["round"] > ROUNDS:
                continue
            request, tapped = owing[0].owed(), time.perf_counter()
            option = next(option for choice in request["choices"] for option in choice["options"])
            await owing[0].socket.send_json({"type": "choose", "request": request["id"], "option": option["key"]})
            for times, kind in [(taps, "arrived")] + [(starts, "stepped")] * (len(owing) == 1):
                await until(lambda: all(getattr(each, kind)[-1] > tapped for each in screens))  # noqa: B023
                times.append(max(next(at for at in getattr(each, kind) if at > tapped) for each in screens) - tapped)
        print(f"A tap reaches the last of the other screens: {spread(taps)}, of {len(taps)} (target: 100 ms)")
        print(f"The last tap to the round's first step on all of them: median {median(starts) * 1000:.0f} ms")
        for task in listening:
            task.cancel()
        for screen in (*screens, *stalled):
            screen.socket._conn.transport.abort()


def frames(window, encounter, invitation=None, speed=SPEED):
    """The CPU time of each frame while steps play, the server's thread included. Each run plays alike."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    controller = window.workspace.controller
    controller.show_battle(controller.campaign.battles.start(encounter, seed="bench"))
    panel, times, others = window.workspace.pages["Battle"].panel, [], None
    if invitation:
        seats = [invitation.link(invitation.lobby.own_link(team.trainer)) for team in controller.battle.setup.teams]
        others = subprocess.Popen([sys.executable, __file__, *seats, invitation.link(invitation.links.watch)])
    deadline, pause = time.monotonic() + 180 * ROUNDS, QEventLoop()
    clock = QTimer(pause, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
    clock.timeout.connect(pause.quit)
    clock.start()
    while time.monotonic() < deadline and (others.poll() is None if others else _still_playing(panel.client)):
        cpu, playing = time.process_time(), panel.board.busy
        panel.board.advance(speed * FRAME_MS / 1000)
        pause.exec()
        if playing:
            times.append(time.process_time() - cpu)
        elif not others and (decision := panel.client.decision):
            panel.client.choose(decision.options[0].action)
    clock.stop()
    if others:
        others.kill()
    return times


def _still_playing(client):
    state = client.battle.state
    return not (state.outcome or (state.round > ROUNDS and client.decision))


def measure(folder):
    import ifaddr
    from PySide6.QtWidgets import QApplication

    from dicebeast import Campaign, load_system
    from dicebeast_desktop.settings import Settings
    from dicebeast_desktop.shell.app import main_window
    from dicebeast_desktop.stage.invite.invitation import invitation_of
    from dicebeast_desktop.widgets.theme import apply_theme
    from helpers.seats import party_encounter

    ifaddr.get_adapters = list  # so that it listens on loopback alone
    apply_theme(QApplication([]))
    settings = Settings(folder / "settings.ini")
    settings.speed, settings.show_odds = FROZEN, False
    window = main_window(settings)
    window.resize(1280, 720)
    window.show()
    controller = window.show_campaign(Campaign.create(folder / "Bench.dicebeast", load_system("same"))).controller
    encounter = party_encounter(controller.campaign, SEATS // 2, SEATS // 2, "person")
    frames(window, encounter, speed=10)  # fills the caches of drawings
    alone = frames(window, encounter)
    invitation = invitation_of(controller)
    invitation.start()
    crowded = frames(window, encounter, invitation)
    for name, times in (("nobody", alone), ("everyone", crowded)):
        print(f"The GM's frame, {name} connected: mean {mean(times) * 1000:.2f} ms, {spread(times)}, of {len(times)}")
    measures = {"median": median, "95th percentile": lambda times: quantiles(times, n=20)[-1], "mean": mean}
    ratios = (f"{name} {of(crowded) / of(alone):.2f}x" for name, of in measures.items())
    print(f"Everyone against nobody: {', '.join(ratios)} (target: within 1.10x)")
    window.close_campaign()
    settings.store.sync()


if __name__ == "__main__":
    if links := sys.argv[1:]:
        asyncio.run(pages(links[:-1], links[-1]))
    else:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        with tempfile.TemporaryDirectory() as temporary:
            os.environ["DICEBEAST_DATA"] = temporary
            measure(Path(temporary))
