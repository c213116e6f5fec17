"""Backups while a campaign is open."""

import logging
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QObject, QTimer, Signal

from dicebeast.campaign.faults import Damaged, FileLost
from dicebeast.errors import DicebeastError
from dicebeast_desktop.controller import CampaignController

BACKUP_MINUTES = 10


class AutoBackup(QObject):
    """Backs up on opening, at intervals and on closing, off the window's thread. It also notices a lost file."""

    _failed = Signal(object)

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._controller = controller
        self._database = controller.campaign.database
        self._backed_up: str | None = ""  # the revision of the latest backup
        self._reported: set[type] = set()
        self._worker = ThreadPoolExecutor(1, "backups")
        self._timer = QTimer(self, interval=BACKUP_MINUTES * 60_000)
        self._timer.timeout.connect(self.back_up)
        self._timer.start()
        self._failed.connect(self._report)
        controller.closing.connect(self._stop)
        self.back_up()

    def back_up(self) -> None:
        self._worker.submit(self._back_up)

    def _back_up(self) -> None:
        try:
            if (revision := self._database.revision) != self._backed_up:
                self._database.back_up()
                self._backed_up = revision
            self._database.check_file()
        except DicebeastError as error:
            logging.getLogger(__name__).warning("A backup met a fault", exc_info=True)
            self._failed.emit(error)

    def _report(self, error: DicebeastError) -> None:
        # Once is a warning. Every ten minutes, in the middle of a game, is a nuisance.
        if self._timer.isActive() and type(error) not in self._reported:
            self._reported.add(type(error))
            has_remedy = isinstance(error, Damaged | FileLost)
            self._controller.saved.emit(not self._database.behind)
            self._controller.failed.emit(
                error if has_remedy else DicebeastError(f"The automatic backup failed. {error}")
            )

    def _stop(self) -> None:
        self._timer.stop()
        self.back_up()
        self._worker.shutdown()
