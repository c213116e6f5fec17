"""Finds a trainer, a creature or a species as its name is typed."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QListView

from dicebeast.campaign.campaign import Campaign
from dicebeast.content.fields import Named
from dicebeast.content.heroes import hero_of
from dicebeast.content.party import Group, groups
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.content.teams import trainer_of
from dicebeast.words import folded
from dicebeast_desktop.pages.encounters.faces import face_of
from dicebeast_desktop.scene.portraits import portrait
from dicebeast_desktop.widgets import named, tip
from dicebeast_desktop.widgets.indexes import Index

_FACE = 32


class _Matches(QAbstractListModel):
    """The records that match a search. A portrait is drawn only when its row comes into view."""

    def __init__(self, campaign: Campaign, box: QLineEdit) -> None:
        super().__init__(box)
        self._campaign, self._box = campaign, box
        self.found: list[Named | Group] = []

    def search(self, text: str) -> None:
        """Lists exact names first, then names that start with the text, then the rest. A type finds its species."""
        campaign, key = self._campaign, folded(text)
        ranked: list[tuple[int, Named | Group]] = []
        trainers: list[Named | Group] = [*campaign.all(Trainer), *groups(campaign)]
        for record in [*trainers, *campaign.all(Species), *campaign.all(Creature)]:
            name = folded(record.name)
            if key in name and (key or text.strip() in record.name):
                ranked.append((0 if name == key else 1 if name.startswith(key) else 2, record))
            elif isinstance(record, Species) and key in map(folded, record.types):
                ranked.append((3, record))
        self.beginResetModel()
        self.found = [record for _, record in sorted(ranked, key=lambda pair: pair[0])]
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.found)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        record = self.found[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return f"{record.name}  ·  {self._describe(record)}"
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(f"{record.name}\n{self._describe(record)}")
        if role == Qt.ItemDataRole.SizeHintRole:
            return QSize(0, _FACE + 4)
        shown = record.trainers[0] if isinstance(record, Group) else record
        if role == Qt.ItemDataRole.DecorationRole and (look := face_of(self._campaign, shown)):
            return portrait(look, _FACE, self._box.devicePixelRatioF(), self._campaign.picture)
        return None

    def _describe(self, record: Named | Group) -> str:
        glossary = self._campaign.system.glossary
        if isinstance(record, Group):
            return f"group of {glossary.counted(len(record.trainers), 'trainer')}"
        if isinstance(record, Trainer):
            if hero_of(self._campaign, record):
                return "hero"
            return glossary.say("trainer with {}", glossary.counted(len(record.party), "creature"))
        if isinstance(record, Species):
            return glossary.say("{} species", " / ".join(record.types)).lstrip()
        owner = trainer_of(self._campaign, record.id)
        return f"with {owner.name}" if owner else glossary.say("has no trainer")


class LineupSearch(QLineEdit):
    """A search box that drops down the matching trainers, creatures and species."""

    picked = Signal(object)
    missed = Signal(bool)  # whether what is typed matches nothing

    def __init__(self, campaign: Campaign, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(campaign.system.glossary.say("Add a trainer, creature or species…"))
        self._matches = _Matches(campaign, self)
        self._list = named(QListView(uniformItemSizes=True), "Matches")
        self._completer = QCompleter(self._matches, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setMaxVisibleItems(9)
        self._completer.setPopup(self._list)
        self._completer.setWidget(self)
        self._list.setStyleSheet("QListView { background: palette(base); border: 1px solid palette(highlight); }")
        self._list.clicked.connect(self._pick)
        self.textEdited.connect(self._offer)

    def _offer(self) -> None:
        self._matches.search(self.text())
        self.missed.emit(not self._matches.found)
        if self._matches.found:
            self._completer.complete()
            self._list.setCurrentIndex(self._list.model().index(0, 0))
        else:
            self._list.hide()

    def _pick(self, index: QModelIndex) -> None:
        self._list.hide()
        if self._matches.found:
            self.clear()
            self.picked.emit(self._matches.found[max(0, index.row())])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if not self.text():
            self._offer()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (self.text() or self._list.isVisible()):
            if not self._list.isVisible():
                self._offer()
            self._pick(self._list.currentIndex())
        elif event.key() == Qt.Key.Key_Down and not self._list.isVisible():
            self._offer()
        else:
            super().keyPressEvent(event)
