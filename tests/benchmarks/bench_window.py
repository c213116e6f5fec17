"""Start-up against a bare PySide6 window, memory in a gen4 battle, and CPU use while nothing moves."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 9

# Each child prints a line at its first paint.
FIRST_PAINT = """
from PySide6.QtCore import QEvent, QObject
class Watch(QObject):
    def eventFilter(self, widget, event):
        if event.type() == QEvent.Type.Paint:
            from PySide6.QtCore import QTimer
            QTimer.singleShot(0, lambda: (print("painted", flush=True), os._exit(0)))
        return False
watch = Watch()
window.installEventFilter(watch)
window.show()
app.exec()
"""
BARE = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1440, 900)
"""
DICEBEAST = """
import os, pathlib
import dicebeast_desktop.cli
from dicebeast_desktop.cli.qt_check import check_qt_can_start
check_qt_can_start()
from dicebeast_desktop.shell.app import Application
app = Application(pathlib.Path(os.environ["DICEBEAST_DATA"]) / "settings.ini")
window = app.window
"""
BATTLE = """
import time, psutil
from PySide6.QtCore import QEventLoop, QTimer
from dicebeast.campaign.campaign import Campaign
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.systems import load_system
from dicebeast.live.live_battle import LiveStatus

def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(int(seconds * 1000), loop.quit)
    loop.exec()

window.show()
app.settings.speed = 3.5
path = pathlib.Path(os.environ["DICEBEAST_DATA"]) / "gen4.dicebeast"
campaign = Campaign.create(path, load_system("same"), library="gen4")
window.show_campaign(campaign).controller.start_battle(campaign.get(Encounter, FIRST_BATTLE))
panel, me, most = window.workspace.page.panel, psutil.Process(), 0
client, battle = panel.client, panel.battle
while client.status is not LiveStatus.OVER and (battle.state.round < 8 or client.status is LiveStatus.PLAYING):
    if client.status is LiveStatus.CHOOSING:
        client.choose(battle.suggestion(battle.turn))
    wait(0.1)
    most = max(most, me.memory_info().rss)
print(f"gen4 battle, most resident memory: {most / 1e6:.0f} MB (target: under 220)")
wait(3)
before = time.process_time()
wait(5)
print(f"CPU used in 5 s while nothing moves: {(time.process_time() - before) * 1000:.1f} ms (target: none)")
window.close()
"""


def seconds_to_paint(program):
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", program + FIRST_PAINT], stdout=subprocess.PIPE) as child:
        assert child.stdout.readline()
        return time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DICEBEAST_DATA"] = folder
        pairs = [(seconds_to_paint(BARE), seconds_to_paint(DICEBEAST)) for _ in range(RUNS)]
        bare, ours = (statistics.median(times) for times in zip(*pairs, strict=True))
        print(f"First paint: bare {bare:.2f} s, welcome page {ours:.2f} s, {ours / bare:.1f}x (target: within 2x)")
        subprocess.run([sys.executable, "-c", DICEBEAST + BATTLE], check=True)


if __name__ == "__main__":
    main()
