"""The open campaign, as the pages share it. Every change goes through here, which saves it or says why not."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QObject, QTimer, Signal

from dicebeast.battle.battle import Battle
from dicebeast.campaign.battles import OPEN_BATTLE
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter
from dicebeast.errors import DicebeastError
from dicebeast.live.live_battle import LiveBattle
from dicebeast.live.reveal import RevealQueue
from dicebeast.live.updates import Position
from dicebeast_desktop.settings import Settings


class CampaignController(QObject):
    """Applies edits to the open campaign, holds its open battle, and signals each change to the pages."""

    changed = Signal(object)  # the Edit that was applied, undone or redone
    saved = Signal(bool)  # whether the latest change reached the file
    failed = Signal(object)  # a DicebeastError to show
    battle_opened = Signal()
    battles_changed = Signal()  # one was started, finished or deleted
    showing = Signal(object)  # the Position of a replay, for the Stage and the overlay
    skipped = Signal()  # the GM skipped an animation
    battle_moved = Signal()  # the open battle was changed from outside the Battle page, as by a player's phone
    step_starting = Signal()  # the GM's board is about to draw a step, which other screens need not wait for
    choice_wanted = Signal(int)  # the GM would choose for this team
    seats_changed = Signal()  # `seated_teams`
    sharing = Signal(str, bool)  # how the players' phones stand, or "" if they are off; and whether the GM is wanted
    rolled_on_air = Signal(object)  # a FreeRoll of the dice tray or the Journal, for the Stage and the overlay
    closing = Signal()  # the campaign is about to close
    page_wanted = Signal(str, object)  # a page's title, and something for its `reveal`
    _loaded = Signal()

    def __init__(self, campaign: Campaign, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.campaign = campaign
        self.system = campaign.system
        self.glossary = campaign.system.glossary
        self.say = self.glossary.say
        self.settings = settings
        self.battle: Battle | None = None
        self.seated_teams: frozenset[int] = frozenset()  # of that battle, whose players are at their own screens
        self._live: LiveBattle | None = None
        self.showing.connect(self._show_to_audience)
        self._load_check = QTimer(self, interval=20)
        self._load_check.timeout.connect(self._check_loading)
        self.closing.connect(self._load_check.stop)
        if campaign.database.loading:
            self._load_check.start()

    @property
    def loading(self) -> bool:
        """Whether a large file is still being copied. Reading its records or battles would freeze the window."""
        return self._load_check.isActive()

    def when_loaded(self, do: Callable[[], object]) -> None:
        """Calls `do` at once, unless the campaign is `loading`; and never, if its file proves damaged."""
        if self.loading:
            self._loaded.connect(do)
        else:
            do()

    def _check_loading(self) -> None:
        if not self.campaign.database.loading:
            self._load_check.stop()
            if not self.campaign.database.failed_to_load:
                self._loaded.emit()

    @cached_property
    def reveal(self) -> RevealQueue:
        """What players and viewers have been shown. It lasts from battle to battle."""
        return RevealQueue(self.battle, self.campaign, self.settings.holding, self.settings.on_cue)

    @property
    def live(self) -> LiveBattle | None:
        """The open battle as the Battle page and the players' phones play it."""
        if self.battle and not self._live:
            self._live = LiveBattle(self.battle, self.campaign, self.reveal)
        return self._live

    def _show_to_audience(self, position: Position) -> None:
        self.reveal.follow(position)

    def attempt(self, change: Callable[[], object]) -> bool:
        """Runs something that writes to the campaign, and reports how it went."""
        try:
            change()
        except DicebeastError as error:
            self.failed.emit(error)
            return False
        finally:
            self.saved.emit(not self.campaign.database.behind)
        return True

    def apply(self, edit: Edit) -> bool:
        return self._edit(lambda: self.campaign.apply(edit))

    def undo(self) -> None:
        self._edit(self.campaign.undo)

    def redo(self) -> None:
        self._edit(self.campaign.redo)

    def _edit(self, change: Callable[[], Edit]) -> bool:
        return self.attempt(lambda: self.changed.emit(change()))

    def go(self, page: str, subject: object = None) -> None:
        self.page_wanted.emit(page, subject)

    def start_battle(self, encounter: Encounter) -> bool:
        return self.attempt(lambda: self.show_battle(self.campaign.battles.start(encounter)))

    def open_battle(self, battle: int) -> bool:
        return self.attempt(lambda: self.show_battle(self.campaign.battles.open(battle)))

    def delete_battle(self, battle: int) -> None:
        def change() -> None:
            self.campaign.battles.delete(battle)
            if self.battle and self.battle.id == battle:
                self.show_battle(None)
            self.battles_changed.emit()

        self.attempt(change)

    def resume(self) -> None:
        """Takes up the battle that was open when the campaign was last closed."""
        battle = self.campaign.note(OPEN_BATTLE)
        if battle and not self.battle and self.campaign.battles.has(int(battle)):
            self.open_battle(int(battle))

    def show_battle(self, battle: Battle | None) -> None:
        """Puts a battle on the Battle page. The one that was there stays paused."""
        self.campaign.set_note(OPEN_BATTLE, str(battle.id) if battle else "")
        self.battle, self._live = battle, None
        self.reveal.open(battle)
        self.battle_opened.emit()
        self.battles_changed.emit()
        if battle:
            self.go("Battle")
