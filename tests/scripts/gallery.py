"""Pictures every page, tab and dialog of one system at 1280 x 720, for judging by eye. QT_SCALE_FACTOR=2 gives 200%."""

import argparse
import re
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QTabBar

from dicebeast.systems import SYSTEMS
from dicebeast_desktop.cli.temporary_app import temporary_app
from dicebeast_desktop.stage.controller import stream_of
from helpers.window.battle_page import cards_on, play_one_click, play_to_the_end, table_of
from helpers.window.clicks import buttons, choose_path, click, find_button, plain, settle, trigger


def wait(seconds):
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        settle()
        time.sleep(0.01)


class Gallery:
    """Visits the pages, tabs and dialogs of a window, and saves a picture of each."""

    def __init__(self, window, folder):
        self.window, self.folder = window, folder
        self.taken = []

    def take(self, name, widget=None):
        """A picture that is the same as an earlier one is left out."""
        wait(0.4)
        picture = (widget or self.window).grab().toImage()
        if picture not in self.taken:
            self.taken.append(picture)
            picture.save(str(self.folder / f"{len(self.taken):02}-{'-'.join(re.findall(r'[A-Za-z0-9]+', name))}.png"))

    def dialog(self):
        wait(0.3)
        return next((each for each in reversed(self.window.findChildren(QDialog)) if each.isVisible()), None)

    def each_tab(self, name, widget, seen=()):
        """Yields with each tab on show in turn, and those inside it."""
        settle()
        bars = [bar for bar in widget.findChildren(QTabBar) if bar.isVisible() and bar not in seen]
        if not bars:
            yield name
            return
        for tab in range(bars[0].count()):
            if bars[0].isTabVisible(tab):
                bars[0].setCurrentIndex(tab)
                yield from self.each_tab(f"{name} {plain(bars[0].tabText(tab))}", widget, (*seen, bars[0]))
        bars[0].setCurrentIndex(0)

    def take_dialog(self, name):
        """Then closes it. A file chooser is the system's own, and is not pictured."""
        if dialog := self.dialog():
            if not isinstance(dialog, QFileDialog):
                for tab in self.each_tab(name, dialog):
                    self.take(tab, dialog)
            dialog.close()
            settle()

    def page(self, title):
        self.window.workspace.show_page(title)
        page, opened = self.window.workspace.page, set()
        wait(1)
        for tab in self.each_tab(title, page):
            if title == "Lab":
                self.take(tab)
                self.run_study(page)
            self.take(tab)
            for text in [plain(each.text()) for each in buttons(page) if each.text().endswith("…")]:
                if text not in opened and find_button(page, text):
                    opened.add(text)
                    click(page, text)
                    self.take_dialog(f"{title} {text}")
        if more := find_button(page, "More"):
            for action in (each for each in more.menu().actions() if each.text().endswith("…")):
                action.trigger()
                self.take_dialog(f"{title} {action.text()}")

    def run_study(self, page):
        for study in (each for each in page.studies if each.isVisible()):
            next(each for each in buttons(study) if each.property("role") == "primary").click()
            while study.background.busy:
                wait(0.2)

    def battle(self):
        window = self.window
        play_one_click(window)
        table_of(window)
        wait(1.5)
        self.take("Battle")
        click(window, "Adjust")
        self.take("Battle Adjust")
        for text in ("Late arrival…", "Dice tray…"):
            click(window, text)
            self.take_dialog(text)
        click(window, "Done")
        stage = stream_of(window.workspace.controller).stage
        stage.open()
        wait(3.5)
        self.take("Stage", stage)
        trigger(window, "Stage and Overlay…")
        self.take_dialog("Streaming")
        table_of(window).client.set_controls(real_dice=(True, True))
        while cards_on(window):
            play_one_click(window)
        self.take("Battle real dice")
        table_of(window).client.set_controls(real_dice=(False, False))
        play_to_the_end(window)
        self.take("Battle over")
        wait(2)
        self.take("Stage over", stage)
        stage.close()

    def exchange(self):
        """Exports a table and a team, and imports them again."""
        window, scratch = self.window, Path(self.window.settings.folder)
        for page, entry, name in (("Species", "Export…", "table.csv"), ("Trainers", "Save a team file…", "team.json")):
            window.workspace.show_page(page)
            (click if page == "Species" else trigger)(window, window.workspace.controller.say(entry))
            if find_button(window, "Include the GM's notes"):
                click(self.dialog(), "Save…")
            choose_path(window, scratch / name)
            trigger(window, "Import…")
            choose_path(window, scratch / name)
            wait(1.5)
            self.take_dialog(f"Import {name}")
        if window.workspace.controller.system.has("pastes"):
            trigger(window, "Showdown paste…")
            self.take_dialog("Showdown paste")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--light", action="store_true")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    errors = []
    with temporary_app(errors.append) as app:
        app.settings.dark = not args.light
        window = app.window
        window.resize(1280, 720)
        window.try_battle(args.system)
        gallery = Gallery(window, args.folder)
        gallery.battle()
        for title in window.workspace.entries:
            if title == "Journal":
                window.workspace.show_page(title)
                click(window, "Deal the first scene")
            gallery.page(title)
        trigger(window, "Quick Battle…")
        gallery.take_dialog("Quick battle")
        gallery.exchange()
    if errors:
        raise errors[0]


if __name__ == "__main__":
    main()
