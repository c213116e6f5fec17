"""Freezes Dicebeast for this machine, then smoke-tests the frozen app."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from frozen_checks import check_frozen
from identity import ROOT

from dicebeast_desktop.shell.licences import FILE_NAME, all_as_text

MOST_MEGABYTES_ON_LINUX = 180


def freeze(dist: Path, work: Path) -> Path:
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN"]
    command += ["--distpath", str(dist), "--workpath", str(work), str(ROOT / "packaging" / "dicebeast.spec")]
    # PyInstaller would only warn of a Mac app that it could not sign, which macOS then calls damaged.
    settings = {"PYINSTALLER_CONFIG_DIR": str(work / "cache"), "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1"}
    if subprocess.run(command, env=os.environ | settings).returncode:
        raise SystemExit("PyInstaller failed.")
    if sys.platform == "linux":
        strip_python(dist / "Dicebeast" / "_internal")
    (dist / "Dicebeast" / FILE_NAME).write_text(all_as_text(), encoding="utf-8")
    return dist / ("Dicebeast.app" if sys.platform == "darwin" else "Dicebeast")


def strip_python(folder: Path) -> None:
    """Python and many wheels keep their debugging tables. Stripping can break one patched to find its .libs."""
    for library in (*folder.glob("libpython*"), *folder.rglob("*.so")):
        if b".debug_info" in (data := library.read_bytes()) and b".libs" not in data:
            subprocess.run(["strip", "--strip-debug", library], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where the app goes")
    work = ROOT / "build" / sys.platform
    app = freeze(parser.parse_args().dist.resolve(), work)
    megabytes = sum(file.lstat().st_size for file in app.rglob("*") if file.is_file()) / 1e6
    print(f"Built {app}: {megabytes:.0f} MB unpacked.", flush=True)
    if sys.platform == "linux" and megabytes > MOST_MEGABYTES_ON_LINUX:
        raise SystemExit(f"That is over the limit of {MOST_MEGABYTES_ON_LINUX} MB.")
    check_frozen(app, work / "pictures")


if __name__ == "__main__":
    main()
