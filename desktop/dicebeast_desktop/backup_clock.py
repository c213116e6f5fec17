"""Backups while a campaign is open."""

import logging
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from dicebeast.campaign.backups import back_up
from dicebeast.campaign.faults import Damaged
from dicebeast.errors import DicebeastError
from dicebeast_desktop.desk import Desk

BACKUP_MINUTES = 10


class BackupClock(QObject):
    """Backs up on opening and at intervals, off the window's thread."""

    _failed = Signal(object)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._told = False
        self._worker = ThreadPoolExecutor(1, "backups")
        self._timer = QTimer(self, interval=BACKUP_MINUTES * 60_000)
        self._timer.timeout.connect(self._start)
        self._timer.start()
        self._failed.connect(self._tell)
        desk.closing.connect(self._stop)
        self._start()

    def _start(self) -> None:
        self._worker.submit(self._back_up, self._desk.campaign.path)

    def _back_up(self, path: Path) -> None:
        try:
            back_up(path)
        except DicebeastError as error:
            logging.getLogger(__name__).warning("A backup failed", exc_info=True)
            self._failed.emit(error)

    def _tell(self, error: DicebeastError) -> None:
        # Once is a warning. Every ten minutes, in the middle of a game, is a nuisance.
        if not self._told:
            self._told = True
            said = DicebeastError(f"The automatic backup failed. {error}")
            self._desk.failed.emit(error if isinstance(error, Damaged) else said)

    def _stop(self) -> None:
        self._timer.stop()
        self._worker.shutdown()
