"""Seeded random clicks, keys and menu choices across every page and dialog, in every system."""

import argparse
import importlib
import logging
import os
import pkgutil
import shutil
import sys
import threading
import time
import traceback
from collections import Counter
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[1]))

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QDialog, QTabWidget

import dicebeast_desktop
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.limits import NAME_LENGTH
from dicebeast.systems import SYSTEMS, load_system
from dicebeast_desktop.cli.temporary_app import temporary_app
from dicebeast_desktop.pages.editors.pages import RecordsPage
from dicebeast_desktop.pages.editors.rules.rule_list import RuleList
from dicebeast_desktop.pages.editors.schema import visible
from dicebeast_desktop.pages.lab.page import Study
from dicebeast_desktop.shell.error_handler import run_guarded
from helpers.monkey.checks import AMPERSAND, MARKUP, faults_in_records
from helpers.monkey.roaming import Monkey, Reach
from helpers.window.clicks import find_button, settle

FROZEN = Path(__file__).parents[1] / "frozen"
_ACTIONS_A_RECORD = 50


class Faults(logging.Handler):
    """Counts faults, and prints each the first time, with the actions that led to it."""

    def __init__(self):
        super().__init__(logging.WARNING)
        self.seen, self.trail = Counter(), []

    def note(self, fault):
        if not self.seen[fault]:
            print(f"FAULT {fault}\n  after: {self.trail[-12:]}", flush=True)
        self.seen[fault] += 1

    def raised(self, error):
        self.note("".join(traceback.format_exception(error, limit=-8, chain=False)))

    def emit(self, record):
        self.note(self.format(record))

    def qt_message(self, kind, _, text):
        if kind != QtMsgType.QtDebugMsg and "This plugin does not support" not in text:
            self.note(f"Qt warning: {text}")


def give_awkward_names(controller):
    """As long as a name may be, with markup, an ampersand and braces."""
    kinds = ("species", "move", "creature", "trainer", "encounter", "place")
    records = [record for kind in kinds for record in controller.campaign.of_kind(kind).values()]
    names = (f"{MARKUP} {AMPERSAND} {{0}} {each.name} {'W' * NAME_LENGTH}"[:NAME_LENGTH] for each in records)
    controller.apply(Edit("Rename", [each.changed(name=name) for each, name in zip(records, names, strict=True)]))


def stints(window, system, folder):
    """Opens each campaign in turn, and yields what is to be done there, with its share of the actions."""

    def open_frozen(version):
        copy = shutil.copy(FROZEN / version / f"{system}.dicebeast", folder / f"{version}.dicebeast")
        window.open_campaign(Path(copy))

    window.try_battle(system)
    yield Monkey.roam, 0.25
    window.try_battle(system)
    yield write_rules, 0.15
    open_frozen("format-2")
    controller = window.workspace.controller
    give_awkward_names(controller)
    window.close_campaign()  # so that Undo does not take the names back
    window.open_campaign(controller.campaign.path)
    yield Monkey.roam, 0.4
    open_frozen("format-1") if (FROZEN / "format-1" / f"{system}.dicebeast").exists() else window.try_battle(system)
    yield Monkey.roam, 0.1
    window.show_campaign(Campaign.create(folder / "Empty.dicebeast", load_system(system), library="none"))
    yield Monkey.roam, 0.1


def write_rules(monkey, actions):
    """The rule editor lies too deep to be found by chance. Each new record's rules are tried out, too."""
    workspace, pages = monkey.window.workspace, []
    for title in workspace.entries:
        workspace.show_page(title)
        editors = [workspace.page, *workspace.page.findChildren(RecordsPage)]
        pages += [(title, each) for each in editors if isinstance(each, RecordsPage) and has_rules(each)]
    for title, page in islice(cycle(pages), actions // _ACTIONS_A_RECORD):
        workspace.show_page(title)
        page.table.add()
        bring_into_view(rules := page.findChild(RuleList))
        monkey.roam(_ACTIONS_A_RECORD, within=rules)
        if try_it := find_button(page, "Try it"):
            try_it.click()
            monkey.roam(0)


def has_rules(page):
    return "rules" in visible(page.table.model.sheet)


def bring_into_view(widget):
    for tabs in widget.window().findChildren(QTabWidget):
        for tab in range(tabs.count()):
            if tabs.widget(tab).isAncestorOf(widget):
                tabs.setCurrentIndex(tab)


def run(window, system, actions, seed, faults, reach):
    folder, monkey = Path(os.environ["DICEBEAST_DATA"]) / system, None
    folder.mkdir()
    for do, share in stints(window, system, folder):
        monkey = monkey or Monkey(window, folder / "files", f"{system} {seed}", faults.note, reach, patience=8)
        monkey.home, faults.trail = window.workspace.controller.campaign.path, monkey.trail
        do(monkey, round(actions * share))
        window.open_campaign(monkey.home)
        for fault in faults_in_records(window.workspace.controller.campaign):
            faults.note(fault)
        window.close_campaign()
        for name in threads_left():
            faults.note(f"A thread outlived its campaign: {name}")


def threads_left():
    until = time.monotonic() + 10
    while (others := threading.enumerate()[1:]) and time.monotonic() < until:
        settle()
        time.sleep(0.05)
    return [thread.name for thread in others]


def our_dialogs():
    """Every subclass of QDialog in the product, less those that only serve as a base."""
    for module in pkgutil.walk_packages(dicebeast_desktop.__path__, "dicebeast_desktop."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    found = [kind for kind in QDialog.__subclasses__() if kind.__module__.startswith("dicebeast")]
    for kind in found:
        found += kind.__subclasses__()
    return {kind for kind in found if not kind.__subclasses__()}


def report(reach):
    visits, offered, tried, dialogs = reach.actions, reach.offered, set(+reach.tried), our_dialogs()
    missed = sorted(f"{kind.__module__}.{kind.__name__}" for kind in dialogs - reach.dialogs)
    print(f"{visits.total():,} actions:", ", ".join(f"{place} {count}" for place, count in visits.most_common()))
    print(f"Used {len(tried):,} of the {len(offered):,} controls, tabs and menu entries that it saw.")
    print(
        f"Opened {len(dialogs) - len(missed)} of {len(dialogs)} dialog classes. Missed:",
        *missed,
        sep="\n  ",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="*", default=list(SYSTEMS))
    parser.add_argument("--actions", type=int, default=2000, help="in each system")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--untried", action="store_true", help="list what it saw and never used")
    args, faults, reach = parser.parse_args(), Faults(), Reach()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    threading.excepthook = sys.unraisablehook = lambda failure: faults.raised(failure.exc_value)
    logging.getLogger().addHandler(faults)
    for study in Study.__subclasses__():
        study.amounts = (6, 12)  # so that the Lab's reports are reached
    # With no adapters, Invite players listens on loopback alone. With one core, a simulation has one worker.
    with patch("ifaddr.get_adapters", list), patch("os.cpu_count", lambda: 1), temporary_app(faults.raised) as app:
        qInstallMessageHandler(faults.qt_message)
        for system in args.systems:
            run_guarded(partial(run, app.window, system, args.actions, args.seed, faults, reach))
            print(f"\nAfter {system}: {faults.seen.total()} faults")
            report(reach)
    if args.untried:
        unused = sorted(reach.offered - set(+reach.tried))
        print("Seen but not used:", *(f"{place}: {name}" for place, name in unused), sep="\n  ")
    return bool(faults.seen)


if __name__ == "__main__":
    sys.exit(main())
