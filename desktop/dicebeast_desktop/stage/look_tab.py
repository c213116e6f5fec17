"""The panel's Look tab: the streamer's backdrop, logo, colours and font, with a preview."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontDatabase, QIcon, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QColorDialog, QComboBox, QFormLayout, QLayout, QPushButton, QWidget

from dicebeast import limits
from dicebeast.campaign.edits import Edit
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.stream_look import StreamLook
from dicebeast.errors import DicebeastError, require
from dicebeast_desktop.scene.look import install_font
from dicebeast_desktop.scene.portraits import read_picture
from dicebeast_desktop.scene.script_view import ScriptView
from dicebeast_desktop.show.look import look_fields
from dicebeast_desktop.show.look_sample import sample_script
from dicebeast_desktop.stage.controller import StreamController
from dicebeast_desktop.widgets import button, column, label, message, named, row
from dicebeast_desktop.widgets.files import choose_file

_PICTURES = {"backdrop": "Backdrop", "logo": "Logo"}
_COLOURS = {
    "Sides": {"home_colour": "Home", "away_colour": "Away"},
    "Dice": {"home_dice": "Home", "away_dice": "Away", "tray_dice": "Tray"},
}
_USUAL_FONT = "The usual font"


class LookTab(QWidget):
    """Edits the streamer's look. Each change is one edit of the campaign."""

    def __init__(self, stream: StreamController) -> None:
        super().__init__()
        self._controller, self._audience = stream.controller, stream.audience
        self._preview = named(ScriptView(stream.controller.campaign.picture), "Preview of the look")
        self._preview.setFixedSize(384, 216)
        self._removers: dict[str, QPushButton] = {}
        self._swatches: dict[str, QPushButton] = {}
        form = QFormLayout(verticalSpacing=6, horizontalSpacing=14)
        for field, title in _PICTURES.items():
            form.addRow(label(title), self._picture_row(field))
        for title, fields in _COLOURS.items():
            form.addRow(label(title), row(*(self._swatch(title, *each) for each in fields.items()), None))
        self._font = named(QComboBox(), "Font")
        self._font.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._font.setMinimumContentsLength(18)
        self._font.textActivated.connect(self._pick_font)
        from_file = partial(self._ask_for, "a font", "Fonts (*.ttf *.otf)", self._use_font_file)
        why = "Phones and other computers get a font only if it comes from a file."
        form.addRow(label("Font"), row(self._font, button("From a file…", from_file, help=why), None))
        self._reset = button("Reset all", self._reset_all, help="Goes back to Dicebeast's own look.")
        about = label("Saved with the campaign, and the same on every screen.", "help", wrap=True)
        self.setLayout(column(row(self._preview, column(about, None, self._reset)), form, None, spacing=10))
        self._audience.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    @property
    def _look(self) -> StreamLook:
        return self._controller.campaign.one(StreamLook)

    def _picture_row(self, field: str) -> QLayout:
        kinds = "Pictures (*.png *.jpg *.jpeg *.webp *.gif)"
        choose = button("Choose…", partial(self._ask_for, f"a {field}", kinds, partial(self._use_picture, field)))
        remove = self._removers[field] = button("Remove", lambda: self._save(field, {field: ""}))
        return row(named(choose, f"Choose a {field}"), named(remove, f"Remove the {field}"), None)

    def _swatch(self, group: str, field: str, title: str) -> QPushButton:
        self._swatches[field] = named(button(title, partial(self._ask_colour, field)), f"{group}: {title}")
        return self._swatches[field]

    def _ask_for(self, what: str, kinds: str, use: Callable[[Path], None]) -> None:
        def chosen(path: Path) -> None:
            try:
                use(path)
            except DicebeastError as error:
                message(self, str(error))

        choose_file(self, self._controller.settings, f"Choose {what}", kinds, chosen)

    def _use_picture(self, field: str, path: Path) -> None:
        data = read_picture(path)
        self._save(field, {field: picture_id(data)}, data)

    def _use_font_file(self, path: Path) -> None:
        most = limits.PICTURE_BYTES
        require(path.stat().st_size <= most, f"{path.name} is too large: a font may be up to {most // 10**6} MB.")
        data = path.read_bytes()
        family = install_font(picture_id(data), data)
        require(bool(family), f"{path.name} is not a TrueType or OpenType font.")
        self._save("font", {"font": family, "font_file": picture_id(data)}, data)

    def _pick_font(self, family: str) -> None:
        if family != self._look.font:
            self._save("font", {"font": "" if family == _USUAL_FONT else family, "font_file": ""})

    def _ask_colour(self, field: str) -> None:
        dialog = QColorDialog(QColor(_colours_of(self._look)[field]), self)
        dialog.currentColorChanged.connect(lambda colour: self._show(self._look.changed(**{field: colour.name()})))
        dialog.colorSelected.connect(lambda colour: self._save("colours", {field: colour.name()}))
        dialog.finished.connect(self._refresh)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _save(self, what: str, changes: dict[str, str], file: bytes | None = None) -> None:
        if (look := self._look.changed(**changes)) != self._look:
            files = {picture_id(file): file} if file else {}
            self._controller.apply(Edit(f"Change the stream's {what}", [look], pictures=files))

    def _reset_all(self) -> None:
        self._controller.apply(Edit("Reset the stream's look", [StreamLook()]))

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        look = self._look
        families = [each for each in QFontDatabase.families() if not QFontDatabase.isPrivateFamily(each)]
        if self._font.count() != len(offered := [*dict.fromkeys(filter(None, (_USUAL_FONT, *families, look.font)))]):
            self._font.clear()
            self._font.addItems(offered)
        self._font.setCurrentText(look.font or _USUAL_FONT)
        for field, remove in self._removers.items():
            remove.setEnabled(bool(getattr(look, field)))
        self._reset.setEnabled(look != StreamLook())
        self._show(look)

    def _show(self, look: StreamLook) -> None:
        for field, colour in _colours_of(look).items():
            patch = QPixmap(32, 32)
            patch.fill(Qt.GlobalColor.transparent)
            with QPainter(patch) as painter:
                painter.fillRect(0, 3, 26, 26, QColor(colour))
            self._swatches[field].setIcon(QIcon(patch))
        self._preview.show_frame(sample_script(look), 0)


def _colours_of(look: StreamLook) -> dict[str, str]:
    """Each field's colour, or the usual one where it is empty."""
    staged = look_fields(look)
    fields = (field for group in _COLOURS.values() for field in group)
    return dict(zip(fields, (*staged["side_colours"], *staged["dice_colours"], staged["tray_colour"]), strict=True))
