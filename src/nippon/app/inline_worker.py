"""A `Worker` for a host with no threads: jobs run on the event loop, one between two requests."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import TypeVar

from nippon.app.worker import Owner, Priority

T = TypeVar("T")


class InlineWorker:
    """The most urgent job goes next, and of equals the oldest. It serves one person."""

    def __init__(self) -> None:
        self._waiting: dict[Priority, deque[asyncio.Event]] = {each: deque() for each in Priority}

    async def ready(self) -> None:
        """The engine is compiled by the first job that needs it."""

    async def run(self, job: Callable[[], T], priority: Priority, owner: Owner) -> T:
        turn = asyncio.Event()
        self._waiting[priority].append(turn)
        try:
            while True:
                # Requests that came during the last job get to queue theirs.
                await asyncio.sleep(0.001)
                if self._first() is turn:
                    return job()
                turn.clear()
                self._wake_first()
                await turn.wait()
        finally:
            self._waiting[priority].remove(turn)
            self._wake_first()

    def _first(self) -> asyncio.Event | None:
        return next((queue[0] for queue in self._waiting.values() if queue), None)

    def _wake_first(self) -> None:
        if first := self._first():
            first.set()
