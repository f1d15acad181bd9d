"""The round that each process makes every second: clocks, idle bots, and other processes' news."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from nippon.app.bots import Bots
from nippon.app.errors import RefusalError
from nippon.app.tables.registry import TableRegistry
from nippon.server.online import seating
from nippon.server.online.watchers import Watchers
from nippon.server.problems import DATABASE_ERRORS, log
from nippon.server.storage import games, presence
from nippon.server.storage.bus import Listener
from nippon.server.storage.database import Database
from nippon.server.storage.health import DiskHealth
from nippon.server.storage.uptime import Uptime
from nippon.server.warmup import Warmup

BEAT = 1.0


class Poller:
    def __init__(
        self,
        database: Database,
        disk: DiskHealth,
        uptime: Uptime,
        warmup: Warmup,
        tables: TableRegistry,
        watchers: Watchers,
        bots: Bots,
    ) -> None:
        self._database = database
        self._disk = disk
        self._uptime = uptime
        self._warmup = warmup
        self._tables = tables
        self._watchers = watchers
        self._bots = bots
        self._tasks: set[asyncio.Task[None]] = set()
        self._listener: Listener | None = None

    def start(self) -> None:
        self._spawn(self._run())
        self._spawn(asyncio.to_thread(self._disk.scan))
        if self._database.shared:
            loop = asyncio.get_running_loop()
            self._listener = Listener(
                self._database, lambda *news: loop.call_soon_threadsafe(self._heard, *news)
            )
            self._listener.start()

    async def stop(self) -> None:
        if self._listener:
            await asyncio.to_thread(self._listener.stop)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(*DATABASE_ERRORS):
            if self._database.shared:
                await asyncio.to_thread(presence.check_out, self._database)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        async def quietly() -> None:
            with suppress(RefusalError, *DATABASE_ERRORS):
                await work

        task = asyncio.create_task(quietly())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _heard(self, topic: str, game: str) -> None:
        if self._watchers.watches(game):
            self._spawn(
                self._watchers.look_elsewhere([game]) if topic == "presence" else self._read(game)
            )

    async def _read(self, game: str) -> None:
        """Reading a table that has changed tells its watchers."""
        try:
            await self._tables.get(game)
        except RefusalError:
            self._watchers.tell(game)

    async def _run(self) -> None:
        # Nobody can move while the rules compile, so until then no clock runs.
        await self._warmup.wait()
        if self._database.shared:
            self._spawn(self._watchers.publish_forever())
        while True:
            try:
                # While no turn can be stored, no clock runs and no bot thinks.
                if await asyncio.to_thread(self._disk.is_writable):
                    await self._round()
            except DATABASE_ERRORS as error:
                log.warning("database-away", extra={"cause": type(error).__name__})
            except Exception:
                log.exception("poller-failed")
            await asyncio.sleep(BEAT)

    async def _round(self) -> None:
        database = self._database
        await asyncio.to_thread(self._uptime.beat)
        if database.shared:
            await self._catch_up()
        await self._bots.resume()
        for game in await asyncio.to_thread(games.out_of_time, database, self._uptime.now()):
            with suppress(RefusalError):
                await self._tables.change(game, None, seating.meet_deadline)

    async def _catch_up(self) -> None:
        known = await asyncio.to_thread(presence.check_in, self._database)
        watched = self._watchers.watched
        if not watched:
            return
        if not known:
            for game in watched:
                self._watchers.publish(game)
        revisions = await asyncio.to_thread(games.revisions, self._database, watched)
        for game in watched:
            # Not the cache's revision: more tables may be watched than it holds.
            if self._watchers.is_behind(game, revisions.get(game)):
                self._spawn(self._read(game))
        await self._watchers.look_elsewhere(watched)
