"""Shows which species each picture of a folder or a zip goes to, and lets the user correct it."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QKeyEvent, QPixmap
from PySide6.QtWidgets import QCheckBox, QDialog, QLabel, QLineEdit, QListWidget, QProgressBar, QWidget

from dicebeast.content.records import Species
from dicebeast.errors import DicebeastError
from dicebeast.exchange.picture_files import PictureFiles
from dicebeast.exchange.picture_import import FoundPictures, find_pictures, giving_pictures
from dicebeast.words import counted, folded
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.exchange.dialog import progress_of
from dicebeast_desktop.pages.exchange.picture_grid import THUMBNAIL, PictureGrid, Tile
from dicebeast_desktop.scene.portraits.pictures import decode, fitted
from dicebeast_desktop.widgets import OneLine, button, column, frame, label, named, new_dialog, row
from dicebeast_desktop.widgets.background import TaskRunner
from dicebeast_desktop.widgets.files import choose_file, choose_folder

_LARGE = 150
_NAMING = "Pictures are matched by name or number, such as “Mosslet.png” or “007.png”."


def match_pictures(controller: CampaignController, parent: QWidget) -> None:
    """Asks for a folder or a zip. No system's file chooser offers both at once."""

    def show(path: Path) -> None:
        PictureDialog(controller, parent, PictureFiles(path)).open()

    dialog, settings = new_dialog(parent, "Match pictures", 460), controller.settings
    folder = button("Choose a folder…", dialog.accept, "primary")
    folder.clicked.connect(lambda: choose_folder(parent, settings, "Choose a folder of pictures", show))
    archive = button("Choose a zip…", dialog.accept)
    archive.clicked.connect(lambda: choose_file(parent, settings, "Choose a zip of pictures", "Zips (*.zip)", show))
    advice = label(f"{_NAMING} Folders inside are searched too, and you see every match first.", "muted", wrap=True)
    buttons = row(None, button("Cancel", dialog.reject), archive, folder)
    dialog.setLayout(column(label("Where are the pictures?", "title"), advice, buttons, spacing=12, margin=18))
    dialog.open()


class PictureDialog(QDialog):
    """Previews the matches as thumbnails, beside a panel that gives the selected one to another species."""

    def __init__(self, controller: CampaignController, parent: QWidget, files: PictureFiles) -> None:
        super().__init__(parent)
        self.setWindowTitle("Match pictures")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(1140, 660)
        self._controller, self._files = controller, files
        self._species = {species.id: species for species in controller.campaign.all(Species)}
        self._order = files.names
        self._chosen: dict[str, str] = {}  # each species' file
        self._doubts: dict[str, str] = {}  # by file
        self._data: dict[str, bytes] = {}  # by file
        self._image = lru_cache(400)(self._decoded)
        self._grid = PictureGrid(lambda file: self._image(file, THUMBNAIL))
        self._grid.chosen.connect(self._show_selected)
        self._tally = label("Reading the pictures…", "heading", wrap=True)
        self._bar = named(QProgressBar(textVisible=False), "Progress")
        self._bar.setFixedSize(160, 10)
        self._search = named(QLineEdit(placeholderText="Search the pictures", clearButtonEnabled=True), "Search")
        self._search.setFixedWidth(220)
        self._search.textChanged.connect(self._refresh)
        self._faults = label("", "warning", wrap=True)
        self._faults.hide()
        self._replace = QCheckBox("Also replace the pictures that are there already")
        self._replace.toggled.connect(self._refresh)
        self._use = button("Use these pictures", self._apply, "primary")
        self._use.setEnabled(False)
        self._panel = self._make_panel()
        self._lay_out()
        self._start_reading()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a search box or a list must not apply all the pictures."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self._find.hasFocus() and self._find.text() and self._list.count():
            self._give(self._list.item(0).data(Qt.ItemDataRole.UserRole))

    def _make_panel(self) -> QWidget:
        self._large = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._large.setFixedHeight(_LARGE)
        self._file = OneLine("", "muted")
        title = self._controller.say("Find a species")
        self._find = named(QLineEdit(placeholderText=title, clearButtonEnabled=True), title)
        self._find.textChanged.connect(self._list_species)
        self._list = named(QListWidget(), "Give it to")
        self._list.setProperty("role", "contents")
        for signal in (self._list.itemClicked, self._list.itemActivated):
            signal.connect(lambda item: self._give(item.data(Qt.ItemDataRole.UserRole)))
        self._drop = button("Do not use it", lambda: self._give(None))
        parts = self._large, self._file, label("Give it to", "heading"), self._find, self._list, self._drop
        panel = frame(column(*parts, margin=14))
        panel.setFixedWidth(260)
        panel.setEnabled(False)
        return panel

    def _lay_out(self) -> None:
        advice = f"{_NAMING} Click one to correct it. One Undo takes it all back."
        heading = column(
            OneLine(f"Pictures in {self._files.path.name}", "title"), label(advice, "muted", True), spacing=2
        )
        status = row(self._tally, self._bar, self._search)
        status.setStretch(0, 1)
        body = row(frame(column(status, self._faults, self._grid, margin=14)), self._panel, spacing=12)
        foot = row(self._replace, None, button("Cancel", self.reject), self._use, spacing=12)
        layout = column(heading, body, foot, spacing=12, margin=18)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._replace.hide()

    def _start_reading(self) -> None:
        species, files = list(self._species.values()), self._files
        worker = TaskRunner(self)
        worker.progressed.connect(lambda done, total: self._bar.setValue(100 * done // max(1, total)))
        worker.ended.connect(self._bar.hide)
        worker.failed.connect(self._tally.setText)
        self.finished.connect(worker.shut_down)
        self.finished.connect(lambda: files.close())  # Windows locks an open zip
        worker.start(lambda work: find_pictures(species, files, decode, progress_of(work)), self._show_found)

    def _show_found(self, found: FoundPictures) -> None:
        self._data = found.data
        self._chosen = {each: found.matches[each].file for each in self._species if each in found.matches}
        self._doubts = {match.file: match.doubt for match in found.matches.values() if match.doubt}
        # The doubtful come first and the unused last. A correction then moves nothing.
        self._order = list(dict.fromkeys([*self._doubts, *self._chosen.values(), *self._files.names]))
        more = [f"{len(found.faults) - 3:,} more could not be read."] if len(found.faults) > 3 else []
        self._warn(*found.faults[:3], *more)
        self._list_species()
        self._refresh()

    def _warn(self, *lines: str) -> None:
        self._faults.setText("\n".join(f"⚠ {line}" for line in lines))
        self._faults.setVisible(bool(lines))

    def _decoded(self, file: str, side: int) -> QImage | None:
        try:
            picture = decode(self._data.get(file) or self._files.read(file))
        except DicebeastError:
            return None
        image = fitted(picture, 0, round(side * self.devicePixelRatioF()))
        image.setDevicePixelRatio(self.devicePixelRatioF())
        return image

    def _refresh(self) -> None:
        owners = {file: self._species[each] for each, file in self._chosen.items()}
        kept = {file for file, species in owners.items() if species.picture and not self._replace.isChecked()}
        tiles = []
        for file in self._order:
            doubt = f"⚠ {self._doubts[file]}" if file in self._doubts else ""
            remark = "Keeps its own picture" if file in kept else doubt
            tiles.append(Tile(file, owners[file].name, remark) if file in owners else Tile(file))
        wanted = folded(self._search.text())
        self._grid.show_tiles([tile for tile in tiles if not wanted or wanted in folded(tile.species + tile.file)])
        coming, doubtful = len(owners) - len(kept), len(owners.keys() & self._doubts.keys() - kept)
        parts = [
            f"Pictures for {self._controller.glossary.counted(coming, 'species')}" if coming else "No new pictures",
            f"{doubtful:,} to check" if doubtful else "",
            f"{counted(len(tiles) - len(owners), 'file')} not used" if len(tiles) > len(owners) else "",
        ]
        self._tally.setText("  ·  ".join(filter(None, parts)) if tiles else "There is no PNG, JPEG, WebP or GIF here")
        self._replace.setVisible(any(species.picture for species in owners.values()))
        self._use.setEnabled(coming > 0)

    def _show_selected(self) -> None:
        file = self._grid.file
        image = self._image(file, _LARGE) if file else None
        self._large.setPixmap(QPixmap.fromImage(image) if image else QPixmap())
        self._file.setText(file)
        self._panel.setEnabled(image is not None)
        self._drop.setEnabled(file in self._chosen.values())
        items = (self._list.item(place) for place in range(self._list.count()))
        owner = next((item for item in items if self._chosen.get(item.data(Qt.ItemDataRole.UserRole)) == file), None)
        self._list.setCurrentRow(self._list.row(owner) if owner else -1)

    def _list_species(self) -> None:
        wanted = folded(self._find.text())
        self._list.clear()
        for species in self._species.values():
            if wanted in folded(species.name) or wanted.lstrip("0") == str(species.number):
                self._list.addItem(species.name)
                self._list.item(self._list.count() - 1).setData(Qt.ItemDataRole.UserRole, species.id)

    def _give(self, species: str | None) -> None:
        file = self._grid.file
        self._chosen = {each: other for each, other in self._chosen.items() if other != file}
        self._doubts.pop(file, None)
        try:
            if species:
                self._data[file] = self._data.get(file) or self._files.read(file)
                self._chosen[species] = file
        except DicebeastError as error:
            self._warn(str(error))
        self._refresh()

    def _apply(self) -> None:
        chosen = {species: self._data[file] for species, file in self._chosen.items()}
        preview = giving_pictures(self._controller.campaign, chosen, self._replace.isChecked())
        if not preview.ready or self._controller.apply(preview.edit):
            self.accept()
