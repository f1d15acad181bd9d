"""The app's parts, wired to a host's storage and worker."""

import asyncio
from collections import deque
from weakref import WeakValueDictionary

from nippon.app.bots import Bots
from nippon.app.limits import AppLimits
from nippon.app.networks import Networks
from nippon.app.rates import Places, VisitorRate
from nippon.app.review.reviewer import Reviewer
from nippon.app.storage import Storage
from nippon.app.tables.registry import TableRegistry
from nippon.app.worker import Worker


class App:
    """It lives on one event loop. Call `bots.resume()` once it runs, and `stop()` at the end."""

    def __init__(self, storage: Storage, worker: Worker, limits: AppLimits | None = None) -> None:
        self.storage = storage
        self.worker = worker
        self.limits = limits = limits or AppLimits()
        self.tables = TableRegistry(storage, worker, limits)
        self.networks = Networks(storage, worker)
        self.bots = Bots(self.tables, self.networks, storage, worker, limits)
        self.reviewer = Reviewer(self.tables, self.networks, storage, worker, limits)
        self.slow_requests = Places.for_work(limits)
        self.new_games = VisitorRate(
            limits.new_games_an_hour / 3600, limits.new_games_an_hour, limits.visitors_an_address
        )
        # Who has lately deleted what.
        self.deleted: deque[tuple[str, ...]] = deque(maxlen=1000)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lock(self, name: str) -> asyncio.Lock:
        """For a read and a write that a request sent twice must not come between."""
        return self._locks.setdefault(name, asyncio.Lock())

    async def stop(self) -> None:
        await self.bots.stop()
        await self.reviewer.stop()
