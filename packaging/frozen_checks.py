"""Runs a frozen app as users will, in a temporary folder."""

import csv
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from identity import ROOT
from openpyxl import Workbook  # type: ignore[import-untyped]

from dicebeast.campaign.tables import FORMAT_VERSION
from dicebeast.systems import SYSTEMS

PATIENCE_SECONDS = 600
CAMPAIGN = "Île d'été.dicebeast"
# The windowed program, and the one for the command line.
PROGRAMS = {
    "win32": ("Dicebeast.exe", "dicebeast-cli.exe"),
    "darwin": ("Contents/MacOS/Dicebeast", "Contents/MacOS/Dicebeast"),
    "linux": ("dicebeast", "dicebeast"),
}


class Frozen:
    def __init__(self, app: Path, folder: Path) -> None:
        self.windowed, self.console = (app / name for name in PROGRAMS[sys.platform])
        self.folder = folder
        self.environment = os.environ | {"DICEBEAST_DATA": str(folder / "data")}
        if sys.platform == "linux":
            self.environment.setdefault("QT_QPA_PLATFORM", "offscreen")
        if sys.platform == "win32":
            # So that a library missing from the bundle is not found in Python's own folder.
            self.environment["PATH"] = str(Path(os.environ["SYSTEMROOT"], "System32"))

    def run(self, *arguments: str) -> str:
        done = subprocess.run(
            [self.console, *arguments],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=PATIENCE_SECONDS,
        )
        fine = done.returncode == 0 and "Traceback" not in done.stderr
        # The offscreen platform has no window manager, and says so for every window.
        errors = re.sub(r"This plugin does not support.*\n", "", done.stderr)
        expect(fine, f"{' '.join(arguments)} ended with {done.returncode}:\n{done.stdout}{errors}")
        return done.stdout.strip()

    def species(self) -> list[list[str]]:
        self.run("export", CAMPAIGN, "species", "species.csv")
        with (self.folder / "species.csv").open(encoding="utf-8-sig", newline="") as table:
            return list(csv.reader(table))


def expect(fine: bool, otherwise: str) -> None:
    if not fine:
        raise SystemExit(f"The frozen app failed: {otherwise}")


def check_battles(frozen: Frozen, pictures: Path) -> None:
    pictures.mkdir(parents=True, exist_ok=True)
    for system in SYSTEMS:
        picture = pictures / f"{system}.png"
        picture.unlink(missing_ok=True)
        said = frozen.run("--smoke-test", str(picture), "--rules", system)
        expect(picture.exists(), f"{system} left no picture.")
        print(f"{system}: {said}", flush=True)


def check_imports(frozen: Frozen) -> None:
    """A table in Excel's legacy encoding and a workbook: each is read by a native library of its own."""
    heading, first, *_ = frozen.species()
    with (frozen.folder / "new.csv").open("w", encoding="cp1252", newline="") as table:
        csv.writer(table).writerows([heading, ["Tablé", *first[1:]]])
    workbook = Workbook()
    for cells in (heading, ["Bookwyrm", *first[1:]]):
        workbook.active.append(cells)
    workbook.save(frozen.folder / "new.xlsx")
    for source in ("new.csv", "new.xlsx"):
        frozen.run("import", CAMPAIGN, source)
    expect({"Tablé", "Bookwyrm"} <= {cells[0] for cells in frozen.species()}, "an imported species is missing.")
    print("A table and a workbook were imported.", flush=True)


def check_migration(frozen: Frozen) -> None:
    """A campaign that the first release saved, with its battles, is brought up to date by an import."""
    old = shutil.copyfile(ROOT / "tests/frozen/format-1/same.dicebeast", frozen.folder / "old.dicebeast")
    frozen.run("import", old.name, "new.csv")
    with closing(sqlite3.connect(old)) as sqlite:
        (version,) = sqlite.execute("PRAGMA user_version").fetchone()
    expect(version == FORMAT_VERSION, f"a campaign in format 1 was left in format {version}.")
    print(f"A campaign in format 1 was brought up to format {version}.", flush=True)


def check_workers(frozen: Frozen, simulation: list[str]) -> None:
    alone, shared = (json.loads(frozen.run(*simulation, "--json", "--jobs", jobs)) for jobs in ("1", "2"))
    expect(alone == shared and alone["battles"] == 200, f"one job gave {alone}, and two gave {shared}.")
    print("The Lab's workers gave the same answer as one process.", flush=True)


def check_without_console(frozen: Frozen, simulation: list[str]) -> None:
    """Double-clicked on Windows, a program has no standard streams at all, and nor have its workers."""
    if sys.platform == "win32":
        for arguments in (["--self-check"], [*simulation, "--jobs", "2"]):
            code = subprocess.call(
                [frozen.windowed, *arguments],
                cwd=frozen.folder,
                env=frozen.environment,
                creationflags=subprocess.DETACHED_PROCESS,
                timeout=PATIENCE_SECONDS,
            )
            expect(code == 0, f"{frozen.windowed.name} {arguments[0]} ended with {code}.")
        print("The self-check and the workers also ran with no console.", flush=True)


def check_frozen(app: Path, pictures: Path) -> None:
    with TemporaryDirectory() as folder:
        frozen = Frozen(app, Path(folder))
        check_battles(frozen, pictures)
        frozen.run("new", CAMPAIGN, "--rules", "same")
        check_imports(frozen)
        check_migration(frozen)
        simulation = ["simulate", CAMPAIGN, "Tablé", "Bookwyrm", "--battles", "200"]
        check_workers(frozen, simulation)
        print(frozen.run("--self-check"), flush=True)
        check_without_console(frozen, simulation)
    print("The frozen app passed.")
