"""The app's `Storage` on the database. Queries block, so they run in threads."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from nippon.app.storage import Stored, Write
from nippon.server.storage import games
from nippon.server.storage.database import Database
from nippon.server.storage.uptime import Uptime

T = TypeVar("T")
_THREADS = 8


class SqlStorage:
    def __init__(self, database: Database, uptime: Uptime) -> None:
        self.shared = database.shared
        self.uptime = uptime.now
        self._database = database
        self._uptime = uptime
        # Its own, so that a turn never queues behind other requests' work.
        self._threads = ThreadPoolExecutor(_THREADS, "nippon-storage")

    def _run(self, query: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        return loop.run_in_executor(self._threads, query, self._database, *arguments)

    async def _catch_up(self) -> None:
        if self._uptime.stale:
            await asyncio.to_thread(self._uptime.beat)

    async def game(self, id: str) -> Stored | None:
        await self._catch_up()
        return await self._run(games.load, id)

    async def revision(self, id: str) -> int | None:
        await self._catch_up()
        return await self._run(games.revision, id)

    async def game_with(self, receipt: str) -> str | None:
        return await self._run(games.by_receipt, receipt)

    async def save_game(self, write: Write) -> bool:
        return await self._run(games.save, write)

    async def delete_game(self, id: str, revision: int) -> bool:
        return await self._run(games.delete, id, revision)
