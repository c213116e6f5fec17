"""Gives species the pictures in a folder, matched by name or number."""

import re
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QDialog, QProgressBar, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.records import Species
from dicebeast.errors import DicebeastError
from dicebeast.exchange.names import Names
from dicebeast.words import counted, some
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.picture_box import SUFFIXES
from dicebeast_desktop.scene.portraits import read_picture
from dicebeast_desktop.widgets import button, column, label, named, row
from dicebeast_desktop.widgets.files import choose_folder

_NUMBERED = re.compile(r"#?([0-9]{1,9})[\s._-]*(.*)")


def match_pictures(controller: CampaignController, parent: QWidget) -> None:
    title = "Choose a folder of pictures"
    choose_folder(parent, controller.settings, title, lambda folder: _Matches(controller, parent, folder).open())


def matched(species: list[Species], files: Iterable[Path]) -> dict[str, Path]:
    """The file for each species' id. "Mosslet", "007 Mosslet" and "007" all match; a name beats a number."""
    names = Names(species, forms=True)
    # Forms share a number, which then stands for the first of them.
    numbers = {one.number: one for one in reversed(species)}
    by_name: dict[str, Path] = {}
    by_number: dict[str, Path] = {}
    for path in files:
        numbered = _NUMBERED.fullmatch(path.stem)
        number, rest = (int(numbered[1]), numbered[2]) if numbered else (-1, "")
        holder = numbers.get(number)
        spellings = [path.stem, *([rest] if rest else []), *([f"{holder.name}-{rest}"] if holder and rest else [])]
        if found := next(filter(None, map(names.find, spellings)), None):
            by_name.setdefault(found.id, path)
        elif holder and not rest:
            by_number.setdefault(holder.id, path)
    return by_number | by_name


class _Matches(QDialog):
    """The dialog that previews the matches. It reads one file at a time, so that Cancel works."""

    def __init__(self, controller: CampaignController, parent: QWidget, folder: Path) -> None:
        files = sorted(p for p in folder.iterdir() if p.suffix.lower() in SUFFIXES and not p.name.startswith("."))
        super().__init__(parent)
        self.setWindowTitle("Match pictures")
        self.setMinimumWidth(520)
        self._controller = controller
        self._waiting = matched(controller.campaign.all(Species), files)
        self._read: dict[str, bytes] = {}
        self._faults: list[str] = []
        used = set(self._waiting.values())
        self._unused = [path.name for path in files if path not in used]
        self._bar = named(QProgressBar(maximum=len(self._waiting) or 1, textVisible=False), "Progress")
        self._summary, self._notes = label("Reading the pictures…", "title", True), label("", "muted", True)
        self._warnings = label("", "warning", True)
        self._replace = QCheckBox("Also replace the pictures that are there already")
        self._replace.toggled.connect(self._sum_up)
        self._use = button("Use these pictures", self._apply, "primary")
        self._use.setEnabled(False)
        buttons = row(None, button("Cancel", self.reject), self._use)
        findings = self._summary, self._bar, self._notes, self._warnings
        self.setLayout(column(*findings, self._replace, buttons, spacing=12, margin=18))
        self._replace.hide()
        self._reader = QTimer(self)
        self._reader.timeout.connect(self._read_one)
        self._reader.start()
        self.finished.connect(self.deleteLater)

    def _read_one(self) -> None:
        if self._waiting:
            species, path = self._waiting.popitem()
            try:
                self._read[species] = read_picture(path)
            except DicebeastError as error:
                self._faults.append(f"⚠ {error}")
            self._bar.setValue(self._bar.maximum() - len(self._waiting))
        else:
            self._reader.stop()
            self._bar.hide()
            self._sum_up()

    def _receiving_species(self) -> list[Species]:
        found = (species for species in self._controller.campaign.all(Species) if species.id in self._read)
        return [species for species in found if self._replace.isChecked() or not species.picture]

    def _sum_up(self) -> None:
        receiving = self._receiving_species()
        self._summary.setText(
            f"Pictures for {counted(len(receiving), 'species', 'species')}" if receiving else "No new pictures"
        )
        notes = [some([species.name for species in receiving]) + "."] if receiving else []
        if self._unused:
            notes.append(f"{counted(len(self._unused), 'file')} not used: {some(self._unused)}.")
        if self._unused or not self._read:
            notes.append("Name each picture after what it shows, or its number, such as “Mosslet.png” or “007.png”.")
        self._notes.setText("\n\n".join(notes))
        more = [f"⚠ {len(self._faults) - 5:,} more could not be read."] if len(self._faults) > 5 else []
        self._warnings.setText("\n".join([*self._faults[:5], *more]))
        self._warnings.setVisible(bool(self._faults))
        self._replace.setVisible(self._replace.isChecked() or len(receiving) < len(self._read))
        self._use.setEnabled(bool(receiving))
        self.adjustSize()

    def _apply(self) -> None:
        changed = [species.changed(picture=picture_id(self._read[species.id])) for species in self._receiving_species()]
        pictures = {species.picture: self._read[species.id] for species in changed}
        if self._controller.apply(Edit("Match pictures", changed, pictures=pictures)):
            self.accept()
