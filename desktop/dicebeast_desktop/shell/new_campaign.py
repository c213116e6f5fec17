"""The dialog that makes a campaign."""

import os
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QDialog, QFrame, QLineEdit, QRadioButton, QWidget

from dicebeast.battle.system import PRESETS
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.tables import SUFFIX
from dicebeast.content.library import LIBRARIES
from dicebeast.errors import DicebeastError
from dicebeast.folders import data_folder
from dicebeast.systems import SYSTEMS, load_system
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.widgets import button, clear, column, label, named, row, scrolling
from dicebeast_desktop.widgets.files import choose_folder, file_name, usual_folder
from dicebeast_desktop.widgets.tab_order import tab_as_laid_out


class ChoiceGroup(QFrame):
    """A panel of radio buttons, each explained in a sentence."""

    picked = Signal()

    def __init__(self, title: str, choices: Mapping[str, tuple[str, str]]) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.heading, self._list = label(title, "heading"), column(spacing=2)
        self._radios: dict[str, QRadioButton] = {}
        self._group = QButtonGroup(self)
        self._group.buttonClicked.connect(self._pick)
        self.setLayout(column(self.heading, 4, self._list, None, spacing=2, margin=14))
        self.setMinimumWidth(270)
        self._wanted = ""
        self.offer(choices)

    @property
    def key(self) -> str:
        return next(key for key, radio in self._radios.items() if radio.isChecked())

    def offer(self, choices: Mapping[str, tuple[str, str]]) -> None:
        """Shows these choices in place of the others. The user's own comes back when it is offered again."""
        clear(self._list)
        self._radios = {key: QRadioButton(name) for key, (name, _) in choices.items()}
        for radio, (_, sentence) in zip(self._radios.values(), choices.values(), strict=True):
            self._group.addButton(radio)
            radio.setAccessibleDescription(sentence)
            about = label(sentence, "help", wrap=True)
            about.setContentsMargins(24, 0, 0, 8)
            self._list.addWidget(radio)
            self._list.addWidget(about)
        self._radios[self._wanted if self._wanted in choices else next(iter(choices))].setChecked(True)

    def _pick(self) -> None:
        self._wanted = self.key
        self.picked.emit()


class NewCampaignDialog(QDialog):
    """Asks for a name, rules, preset and library, and creates the campaign."""

    made = Signal(object)  # the Campaign, open

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("New campaign")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._folder = _campaigns_folder(settings)
        self._name = named(QLineEdit(_suggested_name(self._folder), maxLength=80), "Campaign name")
        self._system = ChoiceGroup("Rules", {key: (each.name, each.blurb) for key, each in SYSTEMS.items()})
        self._preset = ChoiceGroup("Preset", PRESETS)
        self._library = ChoiceGroup("Library", LIBRARIES)
        self._where = label(role="help", wrap=True)
        self._reassurance = label("House rules can be changed at any time.", "help")
        self._error = label(role="error", wrap=True)
        create = button("Create", self._create, "primary")
        create.setDefault(True)
        elsewhere = button("Change folder…", lambda: choose_folder(self, settings, "Keep it in", self._move_to))
        self.setLayout(
            column(
                row(label("Name", "heading"), self._name, elsewhere),
                self._where,
                scrolling(row(self._system, self._preset, self._library, spacing=10)),
                self._error,
                row(
                    self._reassurance,
                    None,
                    button("Cancel", self.reject),
                    create,
                ),
                margin=18,
            )
        )
        self._system.picked.connect(self._refresh)
        self._name.textChanged.connect(self._show_path)
        self._name.selectAll()
        self._name.setFocus()
        self._refresh()
        em = settings.text_size
        self.resize(QSize(68 * em, 42 * em).boundedTo(self.screen().availableSize() - QSize(20, 50)))

    def _path(self) -> Path:
        return self._folder / (file_name(self._name.text()) + SUFFIX)

    def _move_to(self, folder: Path) -> None:
        self._folder = folder
        self._show_path()

    def _refresh(self) -> None:
        system = load_system(self._system.key)
        self._library.offer({key: words for key, words in LIBRARIES.items() if key in system.libraries})
        self._preset.offer(system.presets)
        self._preset.heading.setText("Start from" if system.formulas else "Preset")
        # With nothing that drags and no formulas, the presets are all the same.
        for part in (self._preset, self._reassurance):
            part.setVisible(bool(system.table_preset or system.formulas))
        tab_as_laid_out(self)
        self._show_path()

    def _show_path(self) -> None:
        self._where.setText(f"Kept in one file: {self._path()}")
        self._error.clear()

    def _create(self) -> None:
        system = load_system(self._system.key)
        try:
            campaign = Campaign.create(self._path(), system, system.options(self._preset.key), self._library.key)
        except DicebeastError as error:
            self._error.setText(str(error))
            return
        self.accept()
        self.made.emit(campaign)


def _suggested_name(folder: Path) -> str:
    names = ("My campaign" if n == 1 else f"My campaign {n}" for n in count(1))
    # Path.exists would raise in a folder that may not be read, and keep the dialog from opening.
    return next(name for name in names if not os.path.exists(folder / (name + SUFFIX)))  # noqa: PTH110


def _campaigns_folder(settings: Settings) -> Path:
    """The folder to suggest for a new campaign: that of the user's latest one, if there is one."""
    practice = data_folder("Practice").resolve()
    own = (path.parent for path in settings.recent_campaigns() if path.parent != practice)
    return next(own, None) or usual_folder(settings)
