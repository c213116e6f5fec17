"""Runs odds, simulations and imports in a thread, so that the window stays responsive."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from threading import Thread, current_thread, main_thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from dicebeast.errors import DicebeastError
from dicebeast.lab.workers import Cancelled, Work

T = TypeVar("T")


class Relay(QObject):
    """Queues calls from any thread to the window's. Those still waiting when its parent is deleted are dropped."""

    _posted = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def post(self, function: Callable[[], object]) -> None:
        self._posted.emit(function)

    def _call(self, function: Callable[[], object]) -> None:
        function()


_RELAY = Relay()  # it outlives every TaskRunner, so a job can always reach it


def in_window_thread(work: Work, function: Callable[[], T]) -> T:
    """Runs part of a task, such as painting, in the window's thread, and waits for the result."""
    if current_thread() is main_thread():
        return function()
    result: Future[T] = Future()

    def call() -> None:
        try:
            if not work.cancel.is_set():
                result.set_result(function())
        except Exception as error:  # raised again in the task's thread
            result.set_exception(error)

    _RELAY.post(call)
    while not wait([result], 0.05).done:  # the window may itself be waiting for this task to end
        if work.cancel.is_set():
            raise Cancelled
    return result.result()


class _Job(Thread):
    """One task's thread. Unless it is cancelled first, `finished` is called in the window's thread when it ends."""

    def __init__(self, task: Callable[[Work], Any], finished: Callable[[], None]) -> None:
        super().__init__(name="Dicebeast background", daemon=True)
        self.work = Work(progress=self._note)
        self.progress = (0, 0)
        self.outcome: Future[Any] = Future()
        self._task, self._finished = task, finished

    def run(self) -> None:
        try:
            self.outcome.set_result(self._task(self.work))
        except Exception as error:  # raised again in the window's thread
            self.outcome.set_exception(error)
        if not self.work.cancel.is_set():
            _RELAY.post(self._report)

    def _report(self) -> None:
        if not self.work.cancel.is_set():  # it may have been cancelled while the signal was queued
            self._finished()

    def _note(self, done: int, total: int) -> None:
        self.progress = (done, total)


class TaskRunner(QObject):
    """Runs one task at a time in a thread. Starting another cancels the one before, whose result is never seen."""

    progressed = Signal(int, int)  # done, and of how many
    failed = Signal(str)
    ended = Signal()  # in any way, and before the result is handed over

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: list[_Job] = []  # the last is the one wanted; the others are on their way out
        self._done: Callable[[Any], object] | None = None
        # An import reports every row, and a signal for each would flood the window. So progress is sampled.
        self._timer = QTimer(self, interval=20)
        self._timer.timeout.connect(self._sample_progress)
        self.destroyed.connect(partial(_cancel, self._jobs))

    @property
    def busy(self) -> bool:
        return self._done is not None

    def start(self, task: Callable[[Work], T], done: Callable[[T], object]) -> None:
        _cancel(self._jobs)
        self._jobs[:] = [*filter(Thread.is_alive, self._jobs), _Job(task, self._finish)]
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

    def _sample_progress(self) -> None:
        self.progressed.emit(*self._jobs[-1].progress)

    def _finish(self) -> None:
        job, done = self._jobs[-1], self._done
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
