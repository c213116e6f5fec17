"""Keeps a campaign to one writer at a time, with no file beside it for a sync folder to carry off."""

import sqlite3
from pathlib import Path

from dicebeast.campaign.faults import explaining
from dicebeast.errors import CampaignError
from dicebeast.folders import data_folder, path_key


def lock(campaign: Path) -> sqlite3.Connection:
    """Takes a campaign's lock until the result is closed.

    It is SQLite's lock on an empty database, so a crash releases it on every system.
    """
    with explaining(campaign):
        name = data_folder("Locks") / path_key(campaign)
        held = sqlite3.connect(name, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            held.execute("PRAGMA journal_mode = OFF")
            held.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            held.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise CampaignError(
                f"“{campaign.name}” is open in another window or program; close it there and try again."
            ) from error
    return held
