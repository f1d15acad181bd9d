"""The app's `Worker` on threads. Compiled code releases the GIL, so they use every core."""

import asyncio
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import TypeVar
from weakref import WeakValueDictionary

from nippon.app.worker import Owner, Priority
from nippon.server.config import Limits
from nippon.server.warmup import Warmup

T = TypeVar("T")
# The longest that background work stands back, or on a busy server it would never be done.
PATIENCE = 1.5


class Scheduler:
    """Each priority has threads of its own, since a job that has begun cannot be interrupted."""

    def __init__(self, warmup: Warmup, limits: Limits) -> None:
        cores = os.cpu_count() or 2
        self.ready = warmup.wait
        self._limits = limits
        self._threads = {
            Priority.REQUEST: asyncio.Semaphore(4),
            # More than there are cores: `master` stops by the clock, and `easy` must not wait.
            Priority.WAITED_FOR: asyncio.Semaphore(2 * cores),
            Priority.REVIEW: asyncio.Semaphore(max(1, cores // 2)),
            Priority.UNATTENDED: asyncio.Semaphore(max(1, cores // 2)),
        }
        self._queues: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()
        self._waited_for = 0
        self._nobody_waits = asyncio.Event()
        self._nobody_waits.set()

    async def run(self, job: Callable[[], T], priority: Priority, owner: Owner) -> T:
        # One job of an owner's, and a few of an address's, stand before anybody else's.
        own = self._queue((priority, owner.name), 1)
        place = (priority, "at", owner.address or owner.name)
        shared = self._queue(place, self._limits.visitors_an_address)
        seconds = None if priority is Priority.REQUEST else self._limits.bot_seconds
        self._count(priority, 1)
        try:
            async with own, shared, self._threads[priority]:
                if priority in (Priority.REVIEW, Priority.UNATTENDED):
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self._nobody_waits.wait(), PATIENCE)
                return await asyncio.wait_for(in_thread(job), seconds)
        finally:
            self._count(priority, -1)

    def _queue(self, key: object, at_once: int) -> asyncio.Semaphore:
        return self._queues.setdefault(key, asyncio.Semaphore(at_once))

    def _count(self, priority: Priority, change: int) -> None:
        if priority is Priority.WAITED_FOR:
            self._waited_for += change
            if self._waited_for:
                self._nobody_waits.clear()
            else:
                self._nobody_waits.set()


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
