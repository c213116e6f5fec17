"""Kills a process that is changing a campaign, and checks what it left. Run it for the full count of kills."""

import hashlib
import itertools
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
import uuid
from collections import Counter
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from dicebeast.battle.rulings import EndFight, SetHp
from dicebeast.between_battles.aftermath import Aftermath
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.campaign.file import REVISION
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.records import Species
from dicebeast.exchange.sources import read_source
from dicebeast.exchange.table_import import preview_table
from helpers.battles.starters import random_step
from helpers.files.campaign_files import released_campaign

KINDS = ("edit", "import", "step", "aftermath", "migration")


def changes(path):
    """Makes one change at a time, and yields its kind once the user would have been told that it was saved."""
    import alembic.command  # noqa: F401 (slow, and no part of what is to be interrupted)

    yield "start"
    with Campaign.open(path) as campaign:
        yield "migration"
        for turn in range(2):
            notes = f"Note {turn}. " * 400
            campaign.apply(Edit("Write", [species.changed(notes=notes) for species in campaign.all(Species)]))
            yield "edit"
            rows = "".join(f"Beast {turn}-{n},Fire,1,2,3,4,5,6\n" for n in range(200))
            text = f"name,type1,hp,attack,defense,sp_attack,sp_defense,speed\n{rows}"
            (table,) = read_source(campaign.system, "beasts.csv", text.encode())
            campaign.apply(preview_table(campaign.system, campaign, table).edit)
            yield "import"
            battle = campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE), seed="crash")
            yield "step"
            for _ in range(5):
                random_step(battle, random.Random(turn))
                yield "step"
            for ruling in (SetHp(1, hp=3 - turn), EndFight(winner=0)):
                battle.take(ruling)
                yield "step"
            campaign.apply(Aftermath(campaign, battle).edit())
            yield "aftermath"


def work(path):
    """The child. It waits for a line before each change, so that the parent knows which one it is killing."""
    numbers = itertools.count()
    uuid.uuid4 = lambda: uuid.UUID(int=next(numbers))
    for kind in changes(Path(path)):
        print(kind, flush=True)
        sys.stdin.readline()


def fingerprint(path):
    """All that the file holds but its revision and times, once SQLite has checked it and Dicebeast has read it."""
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        queries = [f"SELECT * FROM {table}" for table in ("records", "pictures", "setups", "steps")]
        queries += [f"SELECT * FROM about WHERE key != '{REVISION}'"]
        queries += ["SELECT name FROM sqlite_schema", "SELECT id, cursor, length, round, winner FROM battles"]
        rows = [sorted(connection.execute(query)) for query in queries]
    with Campaign.open(path) as campaign:
        assert list(campaign)
        assert all(campaign.battles.open(summary.id).view for summary in campaign.battles.summaries())
    return hashlib.sha256(repr((version, rows)).encode()).hexdigest()


class CrashTester:
    """Runs the changes once undisturbed, then kills runs part-way and compares what they leave."""

    def __init__(self, folder, battles=20):
        """`battles` are added to the campaign, so that its migration takes a while."""
        self.folder = folder
        self.original = folder / "original.dicebeast"
        released_campaign(self.original, copies=battles)
        # One undisturbed run says what the file holds after each change, and how long each takes.
        self.kinds, self.seconds, self.prints = [], [], []
        path, child = self._start("reference")
        with child:
            started = time.perf_counter()
            while kind := child.stdout.readline().strip():
                self.seconds.append(time.perf_counter() - started)
                self.kinds.append(kind)
                self.prints.append(fingerprint(shutil.copy(path, folder / "look.dicebeast")))
                started = time.perf_counter()
                print(file=child.stdin, flush=True)
        assert child.returncode == 0
        assert len(set(self.prints)) == len(self.prints), "every change shows"

    def _start(self, name):
        path = shutil.copy(self.original, self.folder / f"{name}.dicebeast")
        command = [sys.executable, __file__, "--work", path]
        environment = os.environ | {"PYTHONHASHSEED": "0"}
        return path, subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
        )

    def kill(self, seed):
        """Returns the kind of change, whether a write was under way, and whether the change was kept."""
        chance, kind = random.Random(seed), KINDS[seed % len(KINDS)]
        change = chance.choice([n for n, each in enumerate(self.kinds) if each == kind])
        path, child = self._start(f"kill {seed}")
        journal = Path(f"{path}-journal")
        with child:
            for _ in range(change):
                assert child.stdout.readline()
                print(file=child.stdin, flush=True)
            if seed % 2:
                time.sleep(chance.uniform(0, 1.2) * self.seconds[change])
            else:
                # Most of a change is arithmetic, so every other kill waits for the write itself.
                give_up = time.perf_counter() + 3 * self.seconds[change] + 0.2
                while not journal.exists() and time.perf_counter() < give_up:
                    pass
                time.sleep(chance.uniform(0, 0.002))
            child.kill()
            acknowledged = bool(child.stdout.read())
        writing, found = journal.exists(), fingerprint(path)
        assert found in self.prints[change - (not acknowledged) : change + 1], f"kill {seed}, during: {kind}"
        return kind, writing, found == self.prints[change]


def main(kills):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DICEBEAST_DATA"] = folder
        tester = CrashTester(Path(folder))
        results = Counter(tester.kill(seed) for seed in range(kills))
    for kind in KINDS:
        own = [result for result in results.elements() if result[0] == kind]
        writing, kept = (sum(result[n] for result in own) for n in (1, 2))
        print(f"{kind}: {len(own)} kills, {writing} in mid-write; kept whole {kept}, absent whole {len(own) - kept}")


if __name__ == "__main__":
    work(sys.argv[2]) if sys.argv[1:2] == ["--work"] else main(200)
