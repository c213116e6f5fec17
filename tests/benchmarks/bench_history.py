"""How long the History page takes with a thousand finished battles."""

import os
import sys
import tempfile
import time
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
sys.path.insert(0, str(Path(__file__).parents[1]))

from PySide6.QtWidgets import QApplication

from dicebeast.campaign import tables
from dicebeast.campaign.campaign import Campaign
from dicebeast.systems import load_system
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.history.page import HistoryPage
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.widgets.theme import apply_theme
from helpers.battles.finished import fought
from helpers.window.clicks import control, settle


def timed(what, work):
    start = time.perf_counter()
    work()
    settle()
    print(f"{what}: {1000 * (time.perf_counter() - start):.0f} ms")


def copy_battle(campaign, battle, copies):
    """In one transaction: a thousand real fights would take minutes."""
    with campaign.database.transaction() as connection:
        for table, key in ((tables.battles, "id"), (tables.setups, "battle"), (tables.steps, "battle")):
            rows = connection.execute(table.select()).mappings().all()
            connection.execute(table.insert(), [{**row, key: battle.id + 1 + n} for n in range(copies) for row in rows])


def main(folder):
    apply_theme(QApplication([]))
    with Campaign.create(folder / "Long.dicebeast", load_system("same")) as campaign:
        copy_battle(campaign, fought(campaign, steps=60), 999)
        page = HistoryPage(CampaignController(campaign, Settings(folder / "settings.ini")))
        timed("First showing", page.show)
        timed("Choosing another battle", lambda: control(page, "Finished battles").setCurrentRow(500))
        timed("A letter of a search", lambda: control(page, "Search battles").setText("f"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DICEBEAST_DATA"] = scratch
        main(Path(scratch))
