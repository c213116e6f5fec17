"""Format 2: setups and steps are compressed, everything has a checksum, and battles list their pictures.

It repeats the little that it needs of `rows.py`, so that it goes on making format 2 when that changes.
A row that cannot be converted is carried over as it is, for the check after the migration to find.
"""

import hashlib
import json
import re
import sqlite3
import zlib
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import context, op

revision = "2"
down_revision = "1"

_STEPS_IN_A_RUN = 16
_GARBLED = (ValueError, TypeError, LookupError, AttributeError)
_FIGURE, _CLAUSE_WITH_A_FIGURE = re.compile(r"\d"), re.compile(r"[:,][^:,]*\d.*")
# Format 1's marks that were flags, and those that held a number, with the field that holds it now.
_FLAGS = {
    "skip", "first", "out of reach", "recharging", "flinched", "dodging", "answered", "owes a turn", "dosed",
    "envenomed",
}  # fmt: skip
_FIELDS = {
    "modifier": "amount", "captor": "team", "charging": "move_slot", "charging at": "target", "protected": "round",
    "attacker": "attacker", "waiting for": "other", "initiative": "total", "moment": "rank", "rescuing": "ally",
    "rescuers": "count", "experience": "points",
}  # fmt: skip


def upgrade() -> None:
    sqlite = op.get_bind().connection.driver_connection
    assert isinstance(sqlite, sqlite3.Connection)
    _add_checksums(sqlite)
    _compress_battles(sqlite)


def _add_checksums(sqlite: sqlite3.Connection) -> None:
    sqlite.create_function("crc32", 1, zlib.crc32)
    sqlite.create_function("sha256", 1, lambda data: hashlib.sha256(data).hexdigest())
    for table, columns in {"about": ("key", "value"), "records": ("kind", "id", "data")}.items():
        text = " || char(10) || ".join(columns)
        op.add_column(table, sa.Column("checksum", sa.Integer, nullable=False, server_default="0"))
        sqlite.execute(f"UPDATE {table} SET checksum = crc32(CAST({text} AS BLOB))")
    op.create_table(
        "picture_checksums", sa.Column("id", sa.Text, primary_key=True), sa.Column("checksum", sa.Text, nullable=False)
    )
    sqlite.execute("INSERT INTO picture_checksums SELECT id, sha256(CAST(data AS BLOB)) FROM pictures")


def _compress_battles(sqlite: sqlite3.Connection) -> None:
    op.rename_table("setups", "old_setups")
    op.rename_table("steps", "old_steps")
    op.create_table("setups", _battle(), _blob("data"))
    number = sa.Column("number", sa.Integer, primary_key=True)
    op.create_table("steps", _battle(), number, sa.Column("by_person", sa.Boolean, nullable=False), _blob("data"))
    op.create_table("battle_pictures", _battle(), sa.Column("picture", sa.Text, primary_key=True))

    joined = "CAST('[' || action || ',' || events || ',' || state || ']' AS BLOB)"
    for (battle,) in sqlite.execute("SELECT battle FROM old_setups UNION SELECT battle FROM old_steps").fetchall():
        query = f"SELECT number, by_person, {joined} FROM old_steps WHERE battle = ? ORDER BY number"
        dictionary = b""
        for step, by_person, old in sqlite.execute(query, (battle,)):
            if isinstance(step, int) and step % _STEPS_IN_A_RUN == 0:
                dictionary = b""
            data = _step(old)
            sqlite.execute("INSERT INTO steps VALUES (?, ?, ?, ?)", (battle, step, by_person, _pack(data, dictionary)))
            dictionary += data
        for (setup,) in sqlite.execute("SELECT CAST(data AS BLOB) FROM old_setups WHERE battle = ?", (battle,)):
            sqlite.execute("INSERT INTO setups VALUES (?, ?)", (battle, _pack(setup)))
            sqlite.executemany("INSERT INTO battle_pictures VALUES (?, ?)", ((battle, p) for p in _pictures(setup)))
        context.config.attributes["after_battle"]()
    op.drop_table("old_steps")
    op.drop_table("old_setups")


def _step(data: bytes) -> bytes:
    """Converts one step's JSON: an array of its action, its events and its state."""
    with suppress(*_GARBLED):
        action, events, state = json.loads(data)
        for holder in (state, *state["fighters"]):
            holder["statuses"] = _statuses(holder.pop("marks"))
        for event in events:
            event += [None, _without_figures(event[0], event[1])]
        return json.dumps([action, events, state], ensure_ascii=False, separators=(",", ":")).encode()
    return data


def _statuses(marks: dict[str, int]) -> dict[str, Any]:
    statuses: dict[str, Any] = {}
    for name, value in marks.items():
        if name in _FLAGS:
            statuses[name] = {}
        elif name in _FIELDS:
            statuses[name] = {_FIELDS[name]: value}
        elif name == "stance":
            statuses[name] = {"stance": ("", "Defensive", "All out")[value]}
        elif name == "declared":
            statuses[name] = {"move_slot": value, "target": marks["declared at"]}
        elif name != "declared at":  # the coin duel's wounds
            statuses.setdefault("suffered", {"counts": {}})["counts"][name] = value
    return statuses


def _without_figures(kind: str, text: str) -> str | None:
    """What format 1's audience was told of an event where numbers were secret."""
    if kind == "working" or not _FIGURE.search(text):
        return None
    shortened = _CLAUSE_WITH_A_FIGURE.sub("", text)
    return "" if _FIGURE.search(shortened) else shortened


def _pictures(setup: bytes) -> list[str]:
    with suppress(*_GARBLED):
        records = (record for kind in json.loads(setup)["content"].values() for record in kind)
        return sorted({record["picture"] for record in records if record.get("picture")})
    return []


def _pack(data: bytes, dictionary: bytes = b"") -> bytes:
    packer = zlib.compressobj(zdict=dictionary)
    return packer.compress(data) + packer.flush()


def _blob(name: str) -> sa.Column[bytes]:
    return sa.Column(name, sa.LargeBinary, nullable=False)


def _battle() -> sa.Column[int]:
    return sa.Column("battle", sa.Integer, sa.ForeignKey("battles.id", ondelete="CASCADE"), primary_key=True)
