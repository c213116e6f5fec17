"""Finds the rows of a campaign that cannot be read.

Checksums are enough for rows that Dicebeast wrote with one. Given the system's `models`, rows are also parsed.
"""

import sqlite3
from collections.abc import Callable
from datetime import datetime

from dicebeast.battle.battle import Controls
from dicebeast.campaign import rows
from dicebeast.campaign.faults import BadRow
from dicebeast.content.collection import Models
from dicebeast.systems import SYSTEMS, load_system


def models_of(sqlite: sqlite3.Connection) -> Models:
    (system,) = sqlite.execute("SELECT max(value) FROM about WHERE key = 'system'").fetchone()
    if system not in SYSTEMS:
        raise BadRow
    return load_system(system).models


def check_everything(sqlite: sqlite3.Connection, after_battle: Callable[[], None] = lambda: None) -> None:
    """Raises BadRow unless every record and battle can be parsed."""
    models = models_of(sqlite)
    if bad_notes(sqlite) or bad_records(sqlite, models) or bad_battles(sqlite, models, after_battle):
        raise BadRow


def bad_notes(sqlite: sqlite3.Connection) -> list[str]:
    """The keys of the garbled rows of `about`."""
    found = sqlite.execute("SELECT key, value, checksum FROM about")
    return [key for key, value, checksum in found if rows.checksum(key, value) != checksum]


def bad_records(sqlite: sqlite3.Connection, models: Models | None = None) -> list[tuple[str, str]]:
    """The kind and id of each record that cannot be read."""
    bad = []
    for kind, record_id, data, checksum in sqlite.execute("SELECT kind, id, data, checksum FROM records"):
        try:
            if rows.checksum(kind, record_id, data) != checksum:
                raise BadRow
            if models:
                with rows.parsing():
                    models[kind].model_validate_json(data)
        except BadRow:
            bad.append((kind, record_id))
    return bad


def bad_battles(
    sqlite: sqlite3.Connection, models: Models | None = None, after_battle: Callable[[], None] = lambda: None
) -> list[int]:
    bad = []
    for (battle,) in sqlite.execute("SELECT id FROM battles").fetchall():
        try:
            with rows.parsing():
                _check_listing(sqlite, battle)
                check_steps(sqlite, battle, models)
        except BadRow:
            bad.append(battle)
        after_battle()
    return bad


def check_listings(sqlite: sqlite3.Connection) -> None:
    """Raises BadRow unless every row of `battles` makes sense."""
    with rows.parsing():
        for (battle,) in sqlite.execute("SELECT id FROM battles").fetchall():
            _check_listing(sqlite, battle)


def _check_listing(sqlite: sqlite3.Connection, battle: int) -> None:
    query = "SELECT name, played, cursor, length, round, winner, controls FROM battles WHERE id = ?"
    name, played, cursor, length, last_round, winner, controls = sqlite.execute(query, (battle,)).fetchone()
    datetime.fromisoformat(played)
    Controls.model_validate_json(controls)
    numbers = sqlite.execute("SELECT count(*), min(number), max(number) FROM steps WHERE battle = ?", (battle,))
    in_range = 0 <= cursor < length and last_round > 0 and winner in (None, -1, 0, 1)
    if not (isinstance(name, str) and in_range and numbers.fetchone() == (length, 0, length - 1)):
        raise BadRow


def check_steps(sqlite: sqlite3.Connection, battle: int, models: Models | None = None) -> None:
    """Raises BadRow unless the battle's setup and steps can be read."""
    with rows.parsing():
        (setup,) = sqlite.execute("SELECT data FROM setups WHERE battle = ?", (battle,)).fetchone()
        stored = sqlite.execute("SELECT number, data FROM steps WHERE battle = ? ORDER BY number", (battle,))
        steps = list(rows.unpack_steps(stored))
    if models:
        rows.unpack_setup(setup, models)
        for step in steps:
            rows.parse_step(step)
    else:
        rows.unpack(setup)
