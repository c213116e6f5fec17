"""The Encounters page: fights prepared ahead, places, the party, paused battles, and the passing of days."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QMenu, QStackedWidget, QTabBar

from dicebeast import limits
from dicebeast.between_battles.lineups import subtitle, unused_name
from dicebeast.between_battles.rest import next_day, rest, rested
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter
from dicebeast.content.fields import new_id
from dicebeast.content.party import party_lineup
from dicebeast.content.place import Place
from dicebeast.content.records import Calendar, Creature
from dicebeast.lab.rival import RivalRequest
from dicebeast.words import counted
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.sound_box import SoundBox
from dicebeast_desktop.pages.encounters.editor import EncounterEditor
from dicebeast_desktop.pages.encounters.explore import PARTYS_PLACE
from dicebeast_desktop.pages.encounters.lists import Listed, NameList
from dicebeast_desktop.pages.encounters.panels import PausedPanel, TonightPanel
from dicebeast_desktop.pages.encounters.places.tab import PlacesTab
from dicebeast_desktop.pages.page import Page
from dicebeast_desktop.scene.sound.files import MUSIC
from dicebeast_desktop.widgets import button, column, empty_page, follow_text_size, frame, label, named, row, tip
from dicebeast_desktop.widgets.menu_buttons import menu_button

_PREPARED, _PLACES = range(2)  # the tabs


class EncountersPage(Page):
    """The list of prepared encounters or of places, beside the editor of the chosen one."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.editor = EncounterEditor(controller)
        self._shown: Encounter | None = None
        self._places: PlacesTab | None = None  # made when it is first shown
        self._list = NameList("Encounters")
        self._tonight, self._paused = TonightPanel(controller), PausedPanel(controller)
        self._day, self._unrested = label(role="heading"), label(role="muted")
        self._rest = button("Rest", self._give_rest, help=controller.say("Heals every creature in the campaign."))
        advance_day = button("Next day", self._next_day, help="Everyone rests, and a new day begins.")
        self._stack = QStackedWidget()
        advice = "Prepare tonight's fights ahead of time, or explore a place."
        self._stack.addWidget(empty_page("No encounters yet", advice, button("New encounter", self._new, "primary")))
        self._stack.addWidget(self._editor_panel())

        add = button("Add", self._new, "primary", "Make a new encounter.")
        help = controller.say("A new trainer, whom the party beats as often as you say.")
        rival = button("Make a foe", lambda: controller.go("Lab", RivalRequest()), help=help)
        tools = row(add, rival, menu_button("More", "", self._fill_more))
        tools.setStretch(1, 1)
        self._lists, self._editors = QStackedWidget(), QStackedWidget()
        prepared = column(tools, frame(column(self._list, margin=6)), self._paused)
        prepared.setStretch(1, 1)
        self._lists.addWidget(frame(prepared, ""))
        self._editors.addWidget(self._stack)
        self._tabs = named(QTabBar(drawBase=False, expanding=False), "Encounters or places")
        for title in ("Prepared", "Places"):
            self._tabs.addTab(title)
        lists = column(self._lists, self._tonight, spacing=10)
        lists.setStretch(0, 1)
        left = frame(lists, "")
        follow_text_size(left, controller.settings, lambda em: left.setFixedWidth(20 * em))
        top = row(
            label("Encounters", "title"), 12, self._tabs, None, self._unrested, self._rest, 12, self._day, advance_day
        )
        self.setLayout(column(top, row(left, self._editors, spacing=12), spacing=10))

        self._list.currentRowChanged.connect(self._choose)
        self.editor.edited.connect(self._keep)
        self._tabs.currentChanged.connect(self._show_tab)
        self._tonight.places_wanted.connect(lambda: self._tabs.setCurrentIndex(_PLACES))
        controller.changed.connect(self._follow_campaign)
        controller.battles_changed.connect(self._follow_battles)

    def _editor_panel(self) -> QFrame:
        self._name = named(QLineEdit(maxLength=limits.NAME_LENGTH), "Encounter name")
        self._name.editingFinished.connect(self.commit)
        self._test = button("Test in the Lab", lambda: self.controller.go("Lab", self._current()))
        self._start = button("Start battle", lambda: self.controller.start_battle(self._current()), "primary")
        self._music = SoundBox(self.controller, "music", MUSIC, "Plays over and over until the battle ends.")
        return frame(column(row(self._name, self._music, self._test, self._start), self.editor, spacing=10), "")

    def _fill_more(self, menu: QMenu) -> None:
        for text, do in (("Duplicate", self._duplicate), ("Delete", self._delete)):
            menu.addAction(text, do).setEnabled(bool(self._shown))

    def _show_tab(self, tab: int) -> None:
        self.commit()
        if tab == _PLACES and not self._places:
            self._places = PlacesTab(self.controller)
            self._places.editor.explored.connect(self._tonight.refresh)
            self._lists.addWidget(self._places.list)
            self._editors.addWidget(self._places)
            self._places.list.table.reveal(self.controller.campaign.note(PARTYS_PLACE))
        self._lists.setCurrentIndex(tab)
        self._editors.setCurrentIndex(tab)

    def reveal(self, subject: object) -> None:
        """Shows an encounter, or the encounter or place with this id."""
        wanted = subject.id if isinstance(subject, Encounter) else str(subject)
        is_place = wanted in self.controller.campaign.of_kind(Place.kind)
        self._tabs.setCurrentIndex(_PLACES if is_place else _PREPARED)
        if is_place and self._places:
            self._places.list.table.reveal(wanted)
        self._refresh(wanted)

    def commit(self) -> None:
        if self._places:
            self._places.editor.commit()
        shown, name = self._shown, self._name.text().strip()
        if shown and name and name != shown.name:
            self.controller.apply(Edit(f"Rename {shown.name}", [shown.changed(name=name)]))
        elif shown:
            self._show_name(shown.name)

    def _show_name(self, name: str) -> None:
        self._name.setText(name)
        self._name.setCursorPosition(0)
        self._name.setToolTip(tip(name))

    def recover(self) -> None:
        self._shown = None
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        self._paused.refresh()

    def _follow_battles(self) -> None:
        if self.isVisible():
            self._paused.refresh()

    def _follow_campaign(self, edit: Edit) -> None:
        if self.isVisible():
            self._refresh(next((record.id for record in edit.put if isinstance(record, Encounter)), ""))

    def _refresh(self, chosen: str = "") -> None:
        campaign = self.controller.campaign
        self._list.fill((Listed(e.id, e.name, subtitle(campaign, e)) for e in campaign.all(Encounter)), chosen)
        self._show_chosen()
        self._tonight.refresh()
        unrested = len(rested(self.controller.system, campaign.all(Creature)))
        self._unrested.setText(
            self.controller.say(f"{counted(unrested, 'creature needs', 'creatures need')} a rest")
            if unrested
            else "All rested"
        )
        self._rest.setEnabled(bool(unrested))
        self._day.setText(f"Day {campaign.one(Calendar).day}")

    def _choose(self) -> None:
        chosen = self._list.key()
        self.commit()
        self._refresh(chosen)

    def _show_chosen(self) -> None:
        before, self._shown = self._shown, self.controller.campaign.find(Encounter, self._list.key())
        self._stack.setCurrentIndex(bool(self._shown))
        if shown := self._shown:
            self._music.show_record(shown)
            if shown != self.editor.encounter():
                self.editor.show_encounter(shown)
            if not before or (before.id, before.name) != (shown.id, shown.name):
                self._show_name(shown.name)
        for each in (self._start, self._test):
            each.setEnabled(self.editor.ready())

    def _current(self) -> Encounter:
        self.commit()
        return self.editor.encounter()

    def _keep(self) -> None:
        encounter = self.editor.encounter()
        if encounter != self._shown and not self.controller.apply(Edit(f"Change {encounter.name}", [encounter])):
            self._refresh()

    def _add(self, name: str, like: Encounter) -> None:
        encounter = like.changed(id=new_id(), name=unused_name(name, self.controller.campaign.all(Encounter)))
        self.controller.apply(Edit(f"Add {encounter.name}", [encounter]))

    def _new(self) -> None:
        self.commit()
        self._add("New encounter", Encounter(name="New encounter", home=party_lineup(self.controller.campaign)))
        self._name.setFocus()
        self._name.selectAll()

    def _duplicate(self) -> None:
        encounter = self._current()
        self._add(encounter.name, encounter)

    def _delete(self) -> None:
        encounter = self._current()
        self.controller.apply(Edit(f"Delete {encounter.name}", delete=[encounter]))

    def _give_rest(self) -> None:
        self.controller.apply(rest(self.controller.system, self.controller.campaign.all(Creature)))

    def _next_day(self) -> None:
        self.controller.apply(next_day(self.controller.system, self.controller.campaign))
