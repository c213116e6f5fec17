"""Shares battles out among worker processes. They are spawned, as Windows, macOS and a frozen app need.

The rules are imported late, so that the command line can start its workers first and load alongside them.
"""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, wait
from typing import TYPE_CHECKING, Self

from dicebeast.errors import DicebeastError
from dicebeast.systems import SYSTEMS, load_system

if TYPE_CHECKING:
    from dicebeast.lab.results import Result
    from dicebeast.lab.trial import Tally, Trial

MOST_JOBS = 60  # Windows cannot wait on many more pipes
_BATCH_SECONDS = 0.04  # short enough for smooth progress
_AHEAD = 3  # batches that a worker has in hand, so that it never waits for the next
_STOPPED = "A worker process stopped unexpectedly, so the simulation was not finished."


class Cancelled(DicebeastError):
    def __init__(self) -> None:
        super().__init__("The simulation was cancelled.")


@dataclass(frozen=True)
class Work:
    """How a long job is run. None of it changes the answer."""

    jobs: int | None = None  # processes that play; None is one a core
    progress: Callable[[int, int], None] | None = None  # battles done, and of how many; called in the caller's thread
    cancel: threading.Event = field(default_factory=threading.Event)  # set it from any thread, for `Cancelled`
    join_in: bool = False  # the caller is one of the jobs, which starts sooner but would make a window stutter


@contextmanager
def loading() -> Iterator[None]:
    """Wraps a process's first imports. They last until it ends, so the garbage collector is told to skip them."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    try:
        with loading():
            from dicebeast.lab.trial import BatchPlayer

            # Until it is told which system it is to play, it gets ready for any.
            for system in SYSTEMS:
                if not pipe.poll():
                    load_system(system)
        player = BatchPlayer()
        while True:
            batch = pipe.recv()
            try:
                pipe.send(player.play(*batch))
            except DicebeastError as error:
                pipe.send(str(error))
    except (EOFError, OSError):
        return


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), name="Dicebeast Lab", daemon=True)
        self.process.start()
        theirs.close()
        self.trial: Trial | None = None
        self.in_hand: deque[int] = deque()  # the trial of each batch that it has not answered yet


class WorkerPool:
    """Worker processes that play battles, and end with its `with` block. `total` is all that it expects to play."""

    def __init__(self, work: Work, total: int) -> None:
        if work.jobs is not None and work.jobs < 1:
            raise DicebeastError("A simulation needs at least 1 job.")
        if total < 1:
            raise DicebeastError("A simulation needs at least 1 battle.")
        self._work = work
        self._done, self._total = 0, total
        self._batch = 1
        self._workers: list[_Worker] = []

    def __enter__(self) -> Self:
        """Starts the workers, which get ready while the caller does."""
        jobs = min(self._work.jobs or os.cpu_count() or 1, MOST_JOBS, self._total)
        try:
            while len(self._workers) < jobs - self._work.join_in:
                self._workers.append(_Worker())
        except OSError as error:
            self.__exit__()
            raise DicebeastError(f"A worker process could not be started: {error.strerror}.") from error
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.process.kill()
        for worker in self._workers:
            worker.process.join()
            worker.pipe.close()

    def run(self, trials: Sequence["Trial"], only: range | None = None) -> list["Result"]:
        """Plays each trial's battles, or `only` those with these numbers."""
        from dicebeast.lab.results import Result
        from dicebeast.lab.trial import BatchPlayer, Tally

        wanted = [only or range(trial.plan.battles) for trial in trials]
        tallies, batches = [Tally() for _ in trials], self._batches(wanted)
        goal = self._done + sum(map(len, wanted))
        player, playing = BatchPlayer(), -1
        while self._done < goal:
            if self._work.cancel.is_set():
                raise Cancelled
            batch = next(batches, None) if self._work.join_in else None
            for index, (tally, seconds) in self._exchange(trials, batches, 0 if batch else 0.1):
                self._count(tallies[index], tally, seconds)
            if batch:
                index, numbers = batch
                self._count(tallies[index], *player.play(None if index == playing else trials[index], numbers))
                playing = index
        return list(map(Result, trials, tallies))

    def _batches(self, wanted: list[range]) -> Iterator[tuple[int, range]]:
        left = sum(map(len, wanted))
        for index, battles in enumerate(wanted):
            start = battles.start
            while start < battles.stop:
                # They shrink toward the end, so that nobody waits long for another's last few.
                size = min(self._batch, 1 + left // (1 + 2 * _AHEAD * len(self._workers)))
                numbers = range(start, min(start + size, battles.stop))
                start, left = numbers.stop, left - len(numbers)
                yield index, numbers

    def _exchange(
        self, trials: Sequence["Trial"], batches: Iterator[tuple[int, range]], patience: float
    ) -> list[tuple[int, tuple["Tally", float]]]:
        """Hands out batches, and takes in those that are done."""
        answers = []
        try:
            for worker in self._workers:
                while len(worker.in_hand) < _AHEAD and (batch := next(batches, None)):
                    index, numbers = batch
                    worker.pipe.send((None if worker.trial is trials[index] else trials[index], numbers))
                    worker.trial = trials[index]
                    worker.in_hand.append(index)
            if self._workers:
                wait([worker.pipe for worker in self._workers], patience)
            for worker in self._workers:
                while worker.pipe.poll():
                    answer = worker.pipe.recv()
                    if isinstance(answer, str):
                        raise DicebeastError(answer)
                    answers.append((worker.in_hand.popleft(), answer))
        except (EOFError, OSError) as error:
            raise DicebeastError(_STOPPED) from error
        return answers

    def _count(self, whole: "Tally", part: "Tally", seconds: float) -> None:
        whole.add(part)
        battles = part.endings.total()
        self._done += battles
        self._batch = max(1, min(4 * self._batch, int(battles * _BATCH_SECONDS / max(seconds, 1e-6))))
        if self._work.progress:
            self._work.progress(self._done, max(self._done, self._total))
