"""The journal's entries, the latest at the bottom, and the box for a new note."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.content.journal import Entry
from dicebeast.solo.journal import entries, written_next
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.journal.cards import EntryCard, NoteBox
from dicebeast_desktop.widgets import button, column, empty_page, row, scrolling

AT_A_TIME = 30


class EntryList(QWidget):
    """A card for each of the latest entries, above the box for a new note."""

    twist_wanted = Signal(str)
    plot_wanted = Signal(str)
    scene_wanted = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.controller = controller
        self._cards: dict[str, EntryCard] = {}
        self._most = AT_A_TIME
        self._following = True  # the latest entry is kept in sight
        self._writing_on = ""  # or else this entry's note is
        self._list = column()
        self._earlier = button("Show earlier entries", self._show_earlier, "quiet")
        self._scroll = scrolling(column(self._earlier, self._list, None))
        self._scroll.setAccessibleName("Journal entries")
        bar = self._scroll.verticalScrollBar()
        bar.rangeChanged.connect(self._follow)
        bar.actionTriggered.connect(self._stop_following)
        self._empty = empty_page(
            "Your story starts here",
            "Deal a scene to find out where you are, or ask the oracle a question. "
            "Every answer is written down here, along with your own notes.",
            button("Deal the first scene", self.scene_wanted.emit, "primary"),
        )
        self._box = NoteBox("New note", 2)
        self._box.setPlaceholderText("What happens next? Write it in your own words.")
        self._box.finished.connect(self._add_note)
        writing = row(self._box, button("Add note", self._add_note, help="Ctrl+Enter does the same."))
        self.setLayout(column(self._empty, self._scroll, writing))
        self.refresh()

    def refresh(self) -> None:
        """Rebuilds only the cards that changed, so that a note being edited is left alone."""
        journal = entries(self.controller.campaign)
        shown = {entry.id: entry for entry in journal[-self._most :]}
        for key, card in list(self._cards.items()):
            if shown.get(key) != card.entry:
                self._list.removeWidget(self._cards.pop(key))
                card.hide()
                card.deleteLater()
        for place, entry in enumerate(shown.values()):
            if entry.id not in self._cards:
                card = self._cards[entry.id] = EntryCard(self.controller, entry)
                card.twist_wanted.connect(self.twist_wanted)
                card.plot_wanted.connect(self.plot_wanted)
                card.note_opened.connect(self._follow_note)
                self._list.insertWidget(place, card)
        self._earlier.setVisible(len(journal) > len(shown))
        self._empty.setVisible(not journal)
        self._scroll.setVisible(bool(journal))

    def show_latest(self) -> None:
        self._following = True
        self._follow()

    def reveal(self, entry: str) -> None:
        """Scrolls to an entry, if it is among those on show."""
        if card := self._cards.get(entry):
            self._stop_following()
            QTimer.singleShot(0, card, lambda: self._scroll.ensureWidgetVisible(card))

    def commit_edits(self) -> None:
        for card in list(self._cards.values()):
            card.commit()

    def commit(self) -> None:
        self.commit_edits()
        self._add_note()

    def _add_note(self) -> None:
        note = self._box.note()
        if note and self.controller.apply(
            Edit("Add a note", [written_next(self.controller.campaign, Entry(note=note))])
        ):
            self._box.clear()
            self.show_latest()

    def _show_earlier(self) -> None:
        self._most += AT_A_TIME
        self._stop_following()
        self.refresh()

    def _follow(self) -> None:
        if self._following:
            bar = self._scroll.verticalScrollBar()
            bar.setValue(bar.maximum())
        elif (card := self._cards.get(self._writing_on)) and card.editor.isVisible():
            self._scroll.ensureWidgetVisible(card.editor, 0, 16)

    def _follow_note(self, entry: str) -> None:
        self._following, self._writing_on = False, entry

    def _stop_following(self) -> None:
        self._following, self._writing_on = False, ""
