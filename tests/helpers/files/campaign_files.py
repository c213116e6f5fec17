"""Campaign files in format 1, and ways to spoil any campaign file."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

FORMAT_1 = Path(__file__).parents[2] / "frozen" / "format-1"


def run_sql(path, statement, *parameters):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, parameters).fetchall()


def released_campaign(path, source=FORMAT_1 / "same.dicebeast", copies=0):
    """A copy of a format 1 file, with so many more copies of its last battle."""
    shutil.copyfile(source, path)
    with closing(sqlite3.connect(path)) as connection, connection:
        (last,) = connection.execute("SELECT max(id) FROM battles").fetchone()
        for table, key in (("battles", "id"), ("setups", "battle"), ("steps", "battle")):
            rows = connection.execute(f"SELECT * FROM {table} WHERE {key} = ?", (last,)).fetchall()
            more = ((last + 1 + n, *row[1:]) for n in range(copies) for row in rows)
            connection.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", more)
    return path


def garble(path, text, to=None):
    """Changes the middle byte of the last place where the file holds these bytes."""
    data = bytearray(path.read_bytes())
    middle = data.rindex(text) + len(text) // 2
    data[middle] = data[middle] ^ 1 if to is None else to
    path.write_bytes(data)


def everything(campaign):
    """All that a campaign holds, to compare with another."""
    battles = [campaign.battles.open(summary.id) for summary in campaign.battles.summaries()]
    return (
        {(record.kind, record.id): record for record in campaign},
        {b.id: (b.setup.to_json(), b.controls, b.cursor, b.store.steps(0, b.length)) for b in battles},
        {r.picture: campaign.picture(r.picture) for r in campaign if getattr(r, "picture", "")},
    )
