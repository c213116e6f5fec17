"""The pages of the sidebar. Each is imported when it is first shown, so that a campaign opens quickly."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.page import Page


class PageEntry(NamedTuple):
    """One line of the sidebar."""

    title: str
    make: Callable[[CampaignController], Page]
    manual: str  # the page of the manual that F1 opens
    kind: str = ""  # listed only in systems that have this kind of record
    heading: str = ""  # of the group of pages that it begins


def _battle(controller: CampaignController) -> Page:
    from dicebeast_desktop.pages.battle.page import BattlePage

    return BattlePage(controller)


def _encounters(controller: CampaignController) -> Page:
    from dicebeast_desktop.pages.encounters.page import EncountersPage

    return EncountersPage(controller)


def _history(controller: CampaignController) -> Page:
    from dicebeast_desktop.pages.history.page import HistoryPage

    return HistoryPage(controller)


def _trainers(controller: CampaignController) -> Page:
    from dicebeast_desktop.pages.trainers.page import TrainersPage

    return TrainersPage(controller)


def _lab(controller: CampaignController) -> Page:
    from dicebeast_desktop.pages.lab.page import LabPage

    return LabPage(controller)


def _journal(controller: CampaignController) -> Page:
    from dicebeast_desktop.pages.journal.page import JournalPage

    return JournalPage(controller)


def _house_rules(controller: CampaignController) -> Page:
    from dicebeast_desktop.pages.editors.house_rules import HouseRulesPage

    return HouseRulesPage(controller)


def _records(kind: str, controller: CampaignController) -> Page:
    from dicebeast_desktop.pages.editors.pages import RecordsPage

    return RecordsPage(controller, kind)


PAGES = (
    PageEntry("Battle", _battle, "battle"),
    PageEntry("Encounters", _encounters, "encounters"),
    PageEntry("History", _history, "encounters"),
    PageEntry("Trainers", _trainers, "trainers"),
    PageEntry("Species", partial(_records, "species"), "editors", heading="Library"),
    PageEntry("Moves", partial(_records, "move"), "editors", "move"),
    PageEntry("Abilities", partial(_records, "ability"), "effects", "ability"),
    PageEntry("Items", partial(_records, "item"), "editors", "item"),
    PageEntry("Conditions", partial(_records, "condition"), "effects", "condition"),
    PageEntry("Lab", _lab, "lab", heading="Tools"),
    PageEntry("Journal", _journal, "journal"),
    PageEntry("House Rules", _house_rules, "editors"),
)
