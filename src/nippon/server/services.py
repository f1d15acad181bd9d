"""The parts of one server process, wired together."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from nippon.server.bots import Bots
from nippon.server.config import Config
from nippon.server.hub import Hub
from nippon.server.keeper import Keeper
from nippon.server.network import Network
from nippon.server.notify.notifier import Notifier
from nippon.server.problems import log
from nippon.server.rates import VisitorRate
from nippon.server.storage import people
from nippon.server.storage.database import Database
from nippon.server.storage.uptime import Uptime
from nippon.server.study.reviewer import Reviewer
from nippon.server.tables.hall import Hall
from nippon.server.warmup import Warmup
from nippon.server.work import Work

_REMEMBERED_COOKIES = 20_000


class Services:
    def __init__(self, config: Config, database: Database) -> None:
        limits, crowd = config.limits, config.limits.visitors_an_address
        self.config = config
        self.database = database
        # Cookies ignore ports, so two servers on one computer need two names.
        self.cookie_name = f"nippon-{database.setting('server', '')}"
        self.network = Network(config)
        self.warmup = Warmup()
        self.uptime = Uptime(database)
        self.hall = Hall(database, self.uptime, self.warmup, limits)
        self.hub = Hub(database, limits)
        self.work = Work(limits)
        # Apart from the bots' queue, or an export would wait for their thinking.
        self.chores = Work(limits, threads=2)
        self.bots = Bots(self.hall, self.work, limits)
        self.reviewer = Reviewer(database, self.hall, limits)
        self.notifier = Notifier(config, database, self.hall, self.hub, self.network)
        self.requests = VisitorRate(limits.requests_a_second, limits.request_burst, crowd)
        self.new_games = VisitorRate(
            limits.new_games_an_hour / 3600, limits.new_games_an_hour, crowd
        )
        self.chat = VisitorRate(limits.chat_a_minute / 60, limits.chat_a_minute, crowd)
        self.hall.on_news.append(self.hub.tell)
        self._keeper = Keeper(database, self.uptime, self.warmup, self.hall, self.hub, self.bots)
        self._people: OrderedDict[str, str] = OrderedDict()

    async def person_of(self, cookie: str) -> str:
        person = self._people.pop(cookie, None)
        if person is None:
            person = await asyncio.to_thread(people.person_of, self.database, cookie)
        self._people[cookie] = person
        if len(self._people) > _REMEMBERED_COOKIES:
            self._people.popitem(last=False)
        return person

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.warmup.start()
        self._keeper.start()
        log.info("started", extra={"port": self.config.port, "database": self.database.name})
        try:
            yield
        finally:
            await self._keeper.stop()
            await self.bots.stop()
            await self.reviewer.stop()
            await self.notifier.stop()
            self.database.close()
            log.info("stopped")
