"""Thinking, off the request path: a few threads, a bounded queue, and a time limit for each job."""

import asyncio
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar
from weakref import WeakValueDictionary

from nippon.app.rates import Places
from nippon.server.config import Limits

T = TypeVar("T")


class Work:
    """Compiled code releases the GIL, so threads are enough. Two at least: one visitor gets one."""

    def __init__(self, limits: Limits, threads: int | None = None) -> None:
        self._crowd = limits.visitors_an_address
        self._threads = asyncio.Semaphore(threads or max(2, (os.cpu_count() or 2) - 1))
        self._lines: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self.places = Places(
            "too-much-work", limits.queued_work_a_visitor, limits.queued_work, self._crowd
        )

    async def run(
        self, person: str, address: str | None, job: Callable[[], T], seconds: float | None
    ) -> T:
        """The job's result. Refuses at once if the queue is full; `TimeoutError` if it hangs."""
        self.places.take(person, address)
        # One job of a visitor's, and a few of an address's, stand before anybody else's.
        own = self._lines.setdefault(person, asyncio.Semaphore())
        shared = self._lines.setdefault(f"at {address or person}", asyncio.Semaphore(self._crowd))
        try:
            async with own, shared, self._threads:
                return await asyncio.wait_for(in_thread(job), seconds)
        finally:
            self.places.free(person, address)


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
