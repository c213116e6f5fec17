"""Makes a hero in one step, in a game whose people do their own fighting."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QListWidgetItem, QWidget

from dicebeast import limits
from dicebeast.battle.view_model import look_of
from dicebeast.campaign.edits import Edit
from dicebeast.content.heroes import as_hero
from dicebeast.content.records import Species
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.portraits import portrait
from dicebeast_desktop.widgets import button, column, label, named, row
from dicebeast_desktop.widgets.strength_box import StrengthBox

_FACE = 64


class HeroDialog(QDialog):
    """Asks for a name, a species and a strength."""

    made = Signal(str)  # the creature's id

    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller, say = controller, controller.say
        self.setWindowTitle(say("New creature"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._species = controller.campaign.all(Species)
        self._name = named(QLineEdit(placeholderText="Name", maxLength=limits.NAME_LENGTH), "Name")
        scale = controller.system.strength
        self._strength = named(StrengthBox(scale, None), scale.label) if scale else None
        self._list = self._faces()
        self._about = label(say("There are no species[s] yet. Make one on the Species page."), "muted", wrap=True)
        self._list.currentRowChanged.connect(self._describe)
        self._list.setCurrentRow(0)
        make = button("Create", self._make, "primary")
        make.setDefault(True)
        make.setEnabled(bool(self._species))
        buttons = row(None, button("Cancel", self.reject), make)
        naming = row(self._name, self._strength or 0)
        self.setLayout(column(label(self.windowTitle(), "title"), naming, self._list, self._about, buttons, margin=18))
        self.resize(720, 540)
        self._name.setFocus()

    def _faces(self) -> QListWidget:
        faces = named(QListWidget(), self._controller.say("Species"))
        faces.setViewMode(QListWidget.ViewMode.IconMode)
        faces.setMovement(QListWidget.Movement.Static)
        faces.setResizeMode(QListWidget.ResizeMode.Adjust)
        faces.setIconSize(QSize(_FACE, _FACE))
        for species in self._species:
            face = portrait(look_of(species), _FACE, self.devicePixelRatioF(), self._controller.campaign.picture)
            icon = QIcon(face)
            icon.addPixmap(face, QIcon.Mode.Selected)
            item = QListWidgetItem(icon, species.name, faces)
            item.setSizeHint(QSize(9 * self._controller.settings.text_size + 4, _FACE + 34))
        return faces

    def _describe(self, place: int) -> None:
        sheet = self._controller.system.builder.species_sheet(self._controller.campaign, self._species[place])
        self._about.setText(" · ".join(f"{name}: {fact}" for name, fact in sheet.facts))

    def _make(self) -> None:
        controller, species = self._controller, self._species[self._list.currentRow()]
        strength = self._strength.strength() if self._strength else None
        creature = controller.system.make_creature(controller.campaign, species, strength)
        creature = creature.changed(name=self._name.text().strip() or species.name)
        if controller.apply(Edit(f"Add {creature.name}", as_hero(creature))):
            self.accept()
            self.made.emit(creature.id)
