"""Odds, simulations and imports run beside the window, which looks in on them from a timer."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from threading import Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from dicebeast.errors import DicebeastError
from dicebeast.lab.workers import Work

T = TypeVar("T")


class _Job(Thread):
    """Touches nothing of Qt's, so it may outlive the widget that began it."""

    def __init__(self, task: Callable[[Work], Any]) -> None:
        super().__init__(name="Dicebeast background", daemon=True)
        self.work = Work(progress=self._note)
        self.progress = (0, 0)
        self.outcome: Future[Any] = Future()
        self._task = task

    def run(self) -> None:
        try:
            self.outcome.set_result(self._task(self.work))
        except Exception as error:  # raised again in the window's thread
            self.outcome.set_exception(error)

    def _note(self, done: int, total: int) -> None:
        self.progress = (done, total)


class TaskRunner(QObject):
    """Does one task at a time. Starting another cancels the one before, whose result is never seen."""

    progressed = Signal(int, int)  # done, and of how many
    failed = Signal(str)
    ended = Signal()  # in any way, and before the result is handed over

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: list[_Job] = []  # the last is the one wanted; the others are on their way out
        self._done: Callable[[Any], object] | None = None
        self._timer = QTimer(self, interval=20)
        self._timer.timeout.connect(self._look)
        self.destroyed.connect(partial(_cancel, self._jobs))

    @property
    def busy(self) -> bool:
        return self._done is not None

    def start(self, task: Callable[[Work], T], done: Callable[[T], object]) -> None:
        _cancel(self._jobs)
        self._jobs[:] = [*filter(Thread.is_alive, self._jobs), _Job(task)]
        self._jobs[-1].start()
        self._done = done
        self._timer.start()

    def cancel(self) -> None:
        _cancel(self._jobs)
        self._timer.stop()
        if self._done:
            self._done = None
            self.ended.emit()

    def shut_down(self) -> None:
        """Cancels, and waits until its threads and their workers are gone."""
        self.cancel()
        for job in self._jobs:
            job.join()

    def _look(self) -> None:
        job, done = self._jobs[-1], self._done
        if not job.outcome.done():
            self.progressed.emit(*job.progress)
            return
        assert done
        self.cancel()
        try:
            result = job.outcome.result()
        except DicebeastError as error:
            self.failed.emit(str(error))
        else:
            done(result)


def _cancel(jobs: list[_Job], *_: object) -> None:
    for job in jobs:
        job.work.cancel.set()
