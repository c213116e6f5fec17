"""The Species page with 12,000 species: a keystroke in the search (target: under 50 ms), and scrolling.

Each time runs from the event until the page is painted.
"""

import os
import statistics
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.records import Species
from dicebeast.systems import load_system
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import RecordPicker
from dicebeast_desktop.pages.editors.pages import RecordsPage
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.widgets.theme import apply_theme

SPECIES = 12_000


def timed(do, *args):
    start = time.perf_counter()
    do(*args)
    QApplication.processEvents()
    taken = 1000 * (time.perf_counter() - start)
    QTest.qWait(20)
    return taken


def report(what, times):
    print(f"{what:32} median {statistics.median(times):6.1f} ms   worst {max(times):6.1f} ms   ({len(times)})")


def keystrokes(box):
    keys = [key for word in ("char", "pikachu", "eon", "a") for key in (*word, *[Qt.Key.Key_Backspace] * len(word))]
    return [timed(QTest.keyClick, box, key) for key in keys]


def measure(controller):
    usual = controller.campaign.all(Species)
    more = enumerate(islice(cycle(usual), SPECIES - len(usual)))
    controller.apply(Edit("Grow", [species.changed(id=f"copy-{n}", name=f"{species.name} {n}") for n, species in more]))
    start = time.perf_counter()
    page = RecordsPage(controller, "species")
    page.resize(1085, 670)
    page.show()
    QApplication.processEvents()
    report("Open the page", [1000 * (time.perf_counter() - start)])
    table, bar = page.table, page.table.view.verticalScrollBar()
    report("Keystroke in the search", keystrokes(table.search))
    report("Scroll three rows", [timed(bar.setValue, n * 132) for n in range(60)])
    report("Jump to unseen portraits", [timed(bar.setValue, bar.maximum() * n // 60) for n in range(1, 60)])
    report("Next row", [timed(QTest.keyClick, table.view, Qt.Key.Key_Down) for _ in range(20)])
    report("Sort", [timed(table.view.sortByColumn, n, Qt.SortOrder.DescendingOrder) for n in range(5)])
    report("Edit a stat", [timed(table.model.setData, table.model.index(0, 2), 100 + n) for n in range(10)])
    report("Select all", [timed(table.view.selectAll)])
    picker = RecordPicker(controller, "species")
    picker.show()
    report("Keystroke in a picker", keystrokes(picker))


if __name__ == "__main__":
    apply_theme(QApplication([]))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DICEBEAST_DATA"] = folder
        with Campaign.create(Path(folder, "Big.dicebeast"), load_system("same"), library="modern") as campaign:
            measure(CampaignController(campaign, Settings(Path(folder, "settings.ini"))))
