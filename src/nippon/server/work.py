"""Thinking, off the request path: a few threads, a bounded queue, and a time limit for each job."""

import asyncio
import os
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from nippon.server.config import Limits
from nippon.server.problems import RefusalError

T = TypeVar("T")


class Work:
    """Compiled code releases the GIL, so threads are enough. Two at least: one visitor gets one."""

    def __init__(self, limits: Limits, threads: int | None = None) -> None:
        self._limits = limits
        self._threads = asyncio.Semaphore(threads or max(2, (os.cpu_count() or 2) - 1))
        self._queued: Counter[str] = Counter()
        self._lines: dict[str, asyncio.Lock] = {}

    def check_room(self, person: str) -> None:
        if self._queued[person] >= self._limits.queued_work_a_visitor:
            raise RefusalError(429, "too-much-work", limit=self._limits.queued_work_a_visitor)
        if self._queued.total() >= self._limits.queued_work:
            raise RefusalError(429, "busy")

    async def run(self, person: str, job: Callable[[], T], seconds: float | None) -> T:
        """The job's result. Refuses at once if the queue is full; `TimeoutError` if it hangs."""
        self.check_room(person)
        self._queued[person] += 1
        try:
            # One visitor's jobs wait in their own line, so that they hold up one thread at most.
            async with self._lines.setdefault(person, asyncio.Lock()), self._threads:
                return await asyncio.wait_for(in_thread(job), seconds)
        finally:
            self._queued[person] -= 1
            if not self._queued[person]:
                del self._queued[person], self._lines[person]


def in_thread(job: Callable[[], T]) -> "asyncio.Future[T]":
    """A daemon thread of its own, which can be left behind if the job hangs."""
    future: Future[T] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(job())
            except BaseException as error:
                future.set_exception(error if isinstance(error, Exception) else RuntimeError(error))

    threading.Thread(target=run, name="nippon-work", daemon=True).start()
    return asyncio.wrap_future(future)
