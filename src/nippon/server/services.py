"""The parts of one server process, wired together."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from nippon.app.core import App
from nippon.app.rates import VisitorRate
from nippon.server.config import Config
from nippon.server.network import NetworkAccess
from nippon.server.notify.notifier import Notifier
from nippon.server.online.watchers import Watchers
from nippon.server.poller import Poller
from nippon.server.problems import log
from nippon.server.scheduler import Scheduler
from nippon.server.sql_storage import SqlStorage
from nippon.server.storage import people
from nippon.server.storage.database import Database
from nippon.server.storage.health import DiskHealth
from nippon.server.storage.uptime import Uptime
from nippon.server.tuning import Tuner
from nippon.server.warmup import Warmup

_REMEMBERED_COOKIES = 20_000
_REMEMBERED_SECONDS = 60  # A browser changes hands when another of its person's joins somebody.


class Services:
    def __init__(self, config: Config, database: Database) -> None:
        limits, crowd = config.limits, config.limits.visitors_an_address
        self.config = config
        self.database = database
        self.disk = DiskHealth(database)
        # Cookies ignore ports, so two servers on one computer need two names.
        self.cookie_name, *self.former_cookie_names = people.cookie_names(database)
        self.network = NetworkAccess(config)
        self.warmup = Warmup()
        self.uptime = Uptime(database)
        storage = SqlStorage(database, self.uptime)
        self.app = App(storage, Scheduler(self.warmup, limits), limits)
        self.tables, self.bots = self.app.tables, self.app.bots
        self.tuner = Tuner(storage, limits.tuning_minutes)
        self.watchers = Watchers(database, limits)
        self.notifier = Notifier(config, database, self.tables, self.watchers, self.network)
        self.requests = VisitorRate(limits.requests_a_second, limits.request_burst, crowd)
        self.chat = VisitorRate(limits.chat_a_minute / 60, limits.chat_a_minute, crowd)
        self.tables.on_news.append(self.watchers.tell)
        self.tables.is_kept_fresh = self.watchers.watches
        self._poller = Poller(
            database, self.disk, self.uptime, self.warmup, self.tables, self.watchers, self.bots
        )
        self._people: OrderedDict[str, tuple[str, float]] = OrderedDict()

    async def person_of(self, cookie: str, former: Sequence[str] = ()) -> str:
        person, until = self._people.pop(cookie, ("", 0))
        if until <= (now := time.monotonic()):
            person = await asyncio.to_thread(people.person_of, self.database, cookie, former)
            until = now + _REMEMBERED_SECONDS
        self._people[cookie] = person, until
        if len(self._people) > _REMEMBERED_COOKIES:
            self._people.popitem(last=False)
        return person

    def forget_browsers(self) -> None:
        self._people.clear()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.warmup.start()
        self._poller.start()
        log.info("started", extra={"port": self.config.port, "database": self.database.name})
        try:
            yield
        finally:
            await self._poller.stop()
            await self.tuner.stop()
            await self.app.stop()
            await self.notifier.stop()
            self.database.close()
            log.info("stopped")
