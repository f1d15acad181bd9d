"""What a pool and a cluster share: keyed jobs, retries and a quick stop.

A job has a key. `Workers.run` yields each key exactly once, whichever workers die meanwhile. A job
whose worker died runs again, so it should only compute: the caller stores the result.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    wait,
)
from contextlib import suppress
from threading import Event
from typing import Self, TypeVar

from nippon.lab.errors import LabError

Key = TypeVar("Key", bound=Hashable)
Job = TypeVar("Job")
Result = TypeVar("Result")

_ATTEMPTS = 4
_POLL_SECONDS = 0.1


class Workers(ABC):
    """A `concurrent.futures.Executor` with keyed jobs, retries and a quick stop."""

    _executor: Executor

    @abstractmethod
    def count(self) -> int:
        """How many jobs can run at once, now."""

    @abstractmethod
    def close(self) -> None:
        """Abandon the unfinished jobs and let go of the workers."""

    @abstractmethod
    def _recover(self) -> None:
        """Replace an executor that is broken."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(
        self,
        function: Callable[[Job], Result],
        jobs: Iterable[tuple[Key, Job]],
        stop: Event | None = None,
    ) -> Iterator[tuple[Key, Result]]:
        """Yield each job's key and result, in the order that they finish.

        Jobs are taken only as workers free up, so there may be no end to them. Once `stop` is set,
        what has finished is yielded and the rest is abandoned. A job's exception is raised here.
        """
        waiting = _distinct(jobs)
        running: dict[Future[Result], tuple[Key, Job]] = {}
        losses: Counter[Key] = Counter()

        def submit(key: Key, job: Job) -> None:
            try:
                future = self._executor.submit(function, job)
            except BrokenExecutor:
                self._recover()
                future = self._executor.submit(function, job)
            running[future] = key, job

        try:
            while True:
                stopping = stop is not None and stop.is_set()
                if not stopping:
                    # Two jobs a worker, so that none idles while its result is stored.
                    room = 2 * max(self.count(), 1) - len(running)
                    for _, (key, job) in zip(range(room), waiting, strict=False):
                        submit(key, job)
                    wait(running, _POLL_SECONDS, FIRST_COMPLETED)
                if not running:
                    return
                # Results come before failures, so that an error costs no finished job.
                for future in sorted(filter(Future.done, running), key=_failed):
                    key, job = running.pop(future)
                    if not _failed(future):
                        yield key, future.result()
                    elif not stopping:
                        losses[key] += self._deaths_behind(future)
                        if losses[key] >= _ATTEMPTS:
                            raise LabError.of("lab-workers-died", job=str(key), times=losses[key])
                        submit(key, job)
                if stopping:
                    return
        finally:
            self._abandon(list(running))

    def _deaths_behind(self, failed: Future[Result]) -> int:
        """How many workers died under this job. An error of the job's own is raised."""
        with suppress(BrokenExecutor, CancelledError):
            failed.result()
        return 1

    @abstractmethod
    def _abandon(self, futures: list[Future[Result]]) -> None:
        """Give up these jobs, and stay ready for others."""


def _failed(future: Future[Result]) -> bool:
    return future.cancelled() or future.exception() is not None


def _distinct(jobs: Iterable[tuple[Key, Job]]) -> Iterator[tuple[Key, Job]]:
    seen: set[Key] = set()
    for key, job in jobs:
        if key in seen:
            raise ValueError(f"two jobs have the key {key!r}")
        seen.add(key)
        yield key, job
