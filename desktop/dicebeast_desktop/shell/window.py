"""The main window: the welcome page, or one open campaign. Campaign code is imported when it is first needed."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QStackedWidget

from dicebeast.errors import DicebeastError
from dicebeast.folders import data_folder
from dicebeast_desktop.settings import Settings
from dicebeast_desktop.shell.welcome import Welcome
from dicebeast_desktop.widgets import message
from dicebeast_desktop.widgets.files import CAMPAIGNS, choose_file

if TYPE_CHECKING:
    from dicebeast.campaign.campaign import Campaign
    from dicebeast_desktop.shell.workspace import Workspace


class MainWindow(QMainWindow):
    """Opens and closes campaigns. `app.main_window` gives it its menus, and the ways out of a fault with a file."""

    workspace_changed = Signal()
    error_shown = Signal(object, object)  # the message box, and the DicebeastError in it
    close_refused = Signal(object, object)  # the DicebeastError, and a function that closes the campaign anyway

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.workspace: Workspace | None = None
        self._welcome = Welcome(settings)
        self._welcome.try_wanted.connect(self.try_battle)
        self._welcome.new_wanted.connect(self.new_campaign)
        self._welcome.open_wanted.connect(self.choose_campaign)
        self._welcome.recent_wanted.connect(self.open_campaign)
        self._stack = QStackedWidget()
        self.setCentralWidget(self._stack)
        self._stack.addWidget(self._welcome)
        self.setWindowTitle("Dicebeast")
        place = settings.store.value("window")
        if not (isinstance(place, QByteArray) and self.restoreGeometry(place)):
            room = self.screen().availableSize()
            self.resize(min(1440, room.width()), min(900, room.height() - 40))

    def new_campaign(self) -> None:
        from dicebeast_desktop.shell.new_campaign import NewCampaignDialog

        def ask() -> None:
            dialog = NewCampaignDialog(self.settings, self)
            dialog.made.connect(self.show_campaign)
            dialog.open()

        if self._is_safe_to_close(ask):
            ask()

    def choose_campaign(self) -> None:
        choose_file(self, self.settings, "Open a campaign", CAMPAIGNS, self.open_campaign)

    def open_campaign(self, path: Path) -> None:
        from dicebeast_desktop.shell.opening import open_file

        if self.workspace and self.workspace.controller.campaign.path.resolve() == path.resolve():
            return
        if not self._is_safe_to_close(lambda: self.open_campaign(path)):
            return
        try:
            self.show_campaign(open_file(self, path))
        except DicebeastError as error:
            self.report(error)

    def try_battle(self, system_id: str) -> None:
        """Starts or resumes a system's starter battle, in a practice campaign that is kept like any other."""
        from dicebeast.campaign.campaign import Campaign
        from dicebeast.campaign.tables import SUFFIX
        from dicebeast.content.encounter import FIRST_BATTLE, Encounter
        from dicebeast.content.library import load_library
        from dicebeast.systems import load_system

        system = load_system(system_id)
        path = data_folder("Practice") / f"{system.name} practice{SUFFIX}"
        # From the library, so that it is the same battle whatever has since happened to the practice teams.
        library = load_library(system, "starter")
        self.close_campaign()
        try:
            suggested = system.options(next(iter(system.presets)))
            campaign = Campaign.open(path) if path.exists() else Campaign.create(path, system, suggested)
            controller = self.show_campaign(campaign, resume=False).controller
            battles, first = campaign.battles, library.get(Encounter, FIRST_BATTLE)
            paused = [each.id for each in battles.summaries() if each.name == first.name and each.winner is None]
            controller.show_battle(battles.open(paused[0]) if paused else battles.start(first, cast=library))
        except DicebeastError as error:
            self.report(error)

    def show_campaign(self, campaign: "Campaign", resume: bool = True) -> "Workspace":
        from dicebeast_desktop.controller import CampaignController
        from dicebeast_desktop.shell.auto_backup import AutoBackup
        from dicebeast_desktop.shell.workspace import Workspace

        self.close_campaign()
        controller = CampaignController(campaign, self.settings)
        controller.failed.connect(self.report)
        self.workspace = Workspace(controller)
        controller.setParent(self.workspace)
        self._stack.setCurrentIndex(self._stack.addWidget(self.workspace))
        self.setWindowTitle(f"{campaign.name} – Dicebeast")
        self.settings.remember(campaign.path)
        self.workspace_changed.emit()
        if resume:
            controller.when_loaded(controller.resume)
        AutoBackup(controller)
        return self.workspace

    def leave_campaign(self) -> None:
        """Closes the campaign, unless the GM must first hear that its file is lost."""
        if self._is_safe_to_close(lambda: None):
            self.close_campaign()

    def _is_safe_to_close(self, afterwards: Callable[[], object]) -> bool:
        """Whether the file has all the work. If not, warns; "Close anyway" then closes and calls `afterwards`."""
        if not self.workspace:
            return True

        def close_anyway() -> None:
            self.close_campaign()
            afterwards()

        try:
            self.workspace.controller.campaign.database.check_file()
        except DicebeastError as error:
            self.close_refused.emit(error, close_anyway)
            return False
        return True

    def close_campaign(self) -> None:
        workspace, self.workspace = self.workspace, None
        if workspace:
            # Finder can open another campaign while a dialog is still working on this one.
            for dialog in reversed(self.findChildren(QDialog)):
                if dialog.isModal() and dialog.isVisible():
                    dialog.reject()
            workspace.shut_down()
            self._stack.removeWidget(workspace)
            workspace.deleteLater()
            workspace.controller.campaign.close()
            self.setWindowTitle("Dicebeast")
            self.workspace_changed.emit()

    def report(self, error: DicebeastError) -> None:
        if self.workspace and self.workspace.controller.campaign.database.failed_to_load:
            self.close_campaign()
        self.error_shown.emit(message(self, str(error)), error)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settings.store.setValue("window", self.saveGeometry())
        if self._is_safe_to_close(self.close):
            self.close_campaign()
        else:
            event.ignore()
