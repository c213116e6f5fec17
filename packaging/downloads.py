"""Packs a built app into the files that users download. It is apart from build.py so that signing can come between."""

import argparse
import platform
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from identity import COPYRIGHT, ICONS, ROOT, VERSION
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter

from dicebeast_desktop.shell.licences import FILE_NAME
from dicebeast_desktop.widgets.theme import DARK


def for_windows(dist: Path, out: Path, sign: bool) -> None:
    name = f"Dicebeast-{VERSION}-windows"
    shutil.make_archive(str(out / f"{name}-portable"), "zip", dist, "Dicebeast")
    facts = {
        "VERSION": VERSION,
        "COPYRIGHT": COPYRIGHT,
        "ICON": ICONS / "dicebeast.ico",
        "SIDEBAR": draw_sidebar(ROOT / "build" / "sidebar.bmp"),
        "APP": dist / "Dicebeast",
        "LICENCES": FILE_NAME,
        "OUT": out / f"{name}-setup.exe",
    }
    if sign:
        facts["SIGNER"] = ROOT / ".github" / "sign-windows.ps1"
    defines = [f"-D{fact}={value}" for fact, value in facts.items()]
    subprocess.run(["makensis", "-V2", "-WX", *defines, ROOT / "packaging" / "installer.nsi"], check=True)


def draw_sidebar(file: Path) -> Path:
    """The installer's picture, at twice the size that NSIS asks for so that it is sharp on any screen."""
    picture = QImage(328, 628, QImage.Format.Format_RGB888)
    picture.fill(QColor(DARK.panel))
    icon = QImage(ICONS / "dicebeast.png").scaledToWidth(264, Qt.TransformationMode.SmoothTransformation)
    with QPainter(picture) as painter:
        painter.drawImage(32, 120, icon)
    file.parent.mkdir(exist_ok=True)
    picture.save(str(file))
    return file


def for_mac(dist: Path, out: Path) -> None:
    chip = "apple-silicon" if platform.machine() == "arm64" else "intel"
    with TemporaryDirectory() as folder:
        # ditto keeps the links and attributes that the signature covers.
        subprocess.run(["ditto", dist / "Dicebeast.app", Path(folder, "Dicebeast.app")], check=True)
        shutil.copy(dist / "Dicebeast" / FILE_NAME, folder)
        Path(folder, "Applications").symlink_to("/Applications")
        image = out / f"Dicebeast-{VERSION}-macos-{chip}.dmg"
        options = ["-volname", "Dicebeast", "-srcfolder", folder, "-fs", "HFS+", "-format", "UDZO"]
        subprocess.run(["hdiutil", "create", *options, image], check=True)


def for_linux(dist: Path, out: Path) -> None:
    shutil.make_archive(str(out / f"Dicebeast-{VERSION}-linux-{platform.machine()}"), "gztar", dist, "Dicebeast")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where build.py put the app")
    parser.add_argument("--sign", action="store_true", help="sign the Windows installer and its uninstaller")
    args = parser.parse_args()
    dist = args.dist.resolve()
    if not (dist / "Dicebeast").is_dir():
        raise SystemExit(f"There is no app in {dist}; run packaging/build.py first.")
    out = dist / "downloads"
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    # By what was built and not by this machine, since a build made under Wine is packed outside it.
    if (dist / "Dicebeast" / "Dicebeast.exe").exists():
        for_windows(dist, out, args.sign)
    elif (dist / "Dicebeast.app").exists():
        for_mac(dist, out)
    else:
        for_linux(dist, out)
    for file in sorted(out.iterdir()):
        print(f"{file}: {file.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
