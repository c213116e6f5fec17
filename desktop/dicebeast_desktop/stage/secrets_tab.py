"""The panel's Secrets tab: what each side keeps from the audience, above a preview of what is left."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QWidget

from dicebeast import limits
from dicebeast.battle.battle import Battle
from dicebeast.battle.state import AWAY, HOME
from dicebeast_desktop.scene.look import campaign_board
from dicebeast_desktop.show.posters import Scene
from dicebeast_desktop.stage.controller import StreamController
from dicebeast_desktop.widgets import column, empty_page, frame, label, named, row, tick_box

_HP = {"exact": "exact numbers", "bar": "a bar only", "words": "words"}
_SILHOUETTES = "Anyone disguised is a dark shape with no types. Players still learn what is super effective on it."
_SWITCHES = {
    "hide_bench": ("Hide the bench", "Each is unknown until it takes the field."),
    "hide_moves": ("Hide unused moves", "Each move is unknown until it is used."),
    "hide_abilities": ("Hide abilities and items", "Each ability and held item is unknown until it acts."),
    "hide_rulings": ("Hide my rulings", "Your tags, modifiers and corrections. Their effects still show."),
    "private_rolls": ("Private rolls", "The audience sees the result, but not the dice."),
    "silhouettes": ("Disguises are silhouettes", _SILHOUETTES),
}
_SIDES = ("Home", "Away")


class SecretsTab(QWidget):
    def __init__(self, stream: StreamController) -> None:
        super().__init__()
        self._stream, self._audience = stream, stream.audience
        self._filled: object = None
        self._hp: list[QComboBox] = []
        self._side_disguises: list[QLineEdit] = []
        self._switches: dict[tuple[int, str], QCheckBox] = {}
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(16)
        for side in (HOME, AWAY):
            self._add_side(grid, side)
        self._creature = named(QComboBox(), stream.controller.say("Creature to disguise"))
        self._creature.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._creature.setMinimumContentsLength(14)
        self._creature.activated.connect(self._show_own_disguise)
        self._own_disguise = _name_field("Its disguise", "its own name")
        self._own_disguise.editingFinished.connect(self._keep_own_disguise)
        one = row(label("Show"), self._creature, label("as"), self._own_disguise)
        self._preview = campaign_board(stream.controller)
        self._preview.set_audience(True)
        self._preview.setAccessibleName("What the audience sees")
        self._preview.setFixedSize(288, 162)
        self._note = label(role="help", wrap=True)
        self._note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._form = frame(column(grid, one, row(self._preview, self._note, spacing=10), None, spacing=10), "")
        self._empty = empty_page(
            "Each battle has its own secrets",
            "Start a battle, then set them here. Tick Hold screen first, and the audience sees nothing meanwhile.",
        )
        self.setLayout(column(self._form, self._empty))
        self._audience.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _add_side(self, grid: QGridLayout, side: int) -> None:
        title, health = _SIDES[side], self._stream.controller.campaign.system.rules.health
        hp = named(QComboBox(), f"{title} {health}")
        for shown, words in _HP.items():
            hp.addItem(f"{health}: {words}", shown)
        hp.activated.connect(lambda: self._keep(side, "hp", hp.currentData()))
        disguise = _name_field(f"{title} disguise", "Disguise them all as…")
        disguise.editingFinished.connect(lambda: self._keep(side, "disguise", disguise.text()))
        self._hp.append(hp)
        self._side_disguises.append(disguise)
        boxes = []
        for field, (words, help) in _SWITCHES.items():
            box = self._switches[side, field] = tick_box(words, f"{title}: {words.lower()}", False, help)
            box.clicked.connect(partial(self._keep_switch, side, field))
            boxes.append(box)
        grid.addLayout(column(label(f"{title} side", "heading"), hp, *boxes, disguise, spacing=5), 0, side)
        grid.setColumnStretch(side, 1)

    def _battle(self) -> Battle | None:
        return self._audience.queue.latest.battle if self._audience.queue.latest else None

    def _keep(self, side: int, field: str, value: object) -> None:
        if battle := self._battle():
            secrets = list(battle.controls.secrets)
            secrets[side] = secrets[side].changed(**{field: value})
            self._stream.keep_secrets(secrets=secrets)

    def _keep_switch(self, side: int, field: str, *_: object) -> None:
        self._keep(side, field, self._switches[side, field].isChecked())

    def _keep_own_disguise(self) -> None:
        if battle := self._battle():
            disguises = battle.controls.disguises | {self._creature.currentIndex(): self._own_disguise.text().strip()}
            self._stream.keep_secrets(disguises={fighter: name for fighter, name in disguises.items() if name})

    def _show_own_disguise(self) -> None:
        if battle := self._battle():
            self._own_disguise.setText(battle.controls.disguises.get(self._creature.currentIndex(), ""))

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        battle, view = self._battle(), self._audience.preview()
        self._form.setVisible(battle is not None)
        self._empty.setVisible(battle is None)
        self._preview.setVisible(view is not None)
        if battle is None:
            return
        seeing = "will see after the hold" if self._audience.scene is Scene.HOLD else "sees"
        self._note.setText(f"What the audience {seeing}.\n\nYour notes and sealed choices never show.")
        if view:
            self._preview.show_view(view)
        # Only on a change, or a step would wipe out a name that is being typed.
        if (filled := (battle, battle.controls, battle.setup.entrants)) != self._filled:
            self._filled = filled
            self._fill(battle)

    def _fill(self, battle: Battle) -> None:
        has_moves = any(card.moves for card in battle.view.cards)
        for side, secrets in enumerate(battle.controls.secrets):
            self._hp[side].setCurrentIndex(list(_HP).index(secrets.hp))
            self._side_disguises[side].setText(secrets.disguise)
            for field in _SWITCHES:
                self._switches[side, field].setChecked(getattr(secrets, field))
            self._switches[side, "hide_moves"].setVisible(has_moves)
            self._switches[side, "hide_abilities"].setVisible(battle.rules.roster.allows_equipment)
        setup, chosen = battle.setup, self._creature.currentIndex()
        self._creature.clear()
        self._creature.addItems([f"{e.name} ({_SIDES[setup.teams[e.team].side].lower()})" for e in setup.entrants])
        self._creature.setCurrentIndex(chosen if 0 <= chosen < len(setup.entrants) else 0)
        self._show_own_disguise()


def _name_field(name: str, placeholder: str) -> QLineEdit:
    return named(QLineEdit(placeholderText=placeholder, maxLength=limits.NAME_LENGTH), name)
