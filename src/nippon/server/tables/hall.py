"""The tables that this process has in memory, and the one way to change one."""

from __future__ import annotations

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from nippon.game import NipponError
from nippon.server.config import Limits
from nippon.server.problems import RefusalError, log
from nippon.server.storage import games
from nippon.server.storage.database import Database
from nippon.server.storage.games import Stored
from nippon.server.storage.uptime import Uptime
from nippon.server.tables.state import State
from nippon.server.tables.table import Edit, Table, lines_of
from nippon.server.warmup import Warmup

if TYPE_CHECKING:
    from nippon.game import Game

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
_TRIES = 20
_THREADS = 8


class Hall:
    def __init__(self, database: Database, uptime: Uptime, warmup: Warmup, limits: Limits) -> None:
        self._database = database
        self._uptime = uptime
        self._warmup = warmup
        self._limits = limits
        self._threads = ThreadPoolExecutor(_THREADS, "nippon-hall")
        self._cache: OrderedDict[str, Table] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # Called with the id of a table that has changed or gone, by any process.
        self.on_news: list[Callable[[str], None]] = []
        # Called with the table before and after a change that this process stored.
        self.on_change: list[Callable[[Table, Table], None]] = []

    def cached(self, id: str) -> Table | None:
        return self._cache.get(id)

    async def get(self, id: str, person: str | None = None) -> Table:
        """The table as stored now. To a `person` who may not see it, it does not exist."""
        table = self._cache.get(id)
        if table is None or self._database.shared:
            async with self._lock(id):
                table = await self._current(id)
        else:
            self._cache.move_to_end(id)
        return _shown(table, person)

    async def change(self, id: str, person: str | None, apply: Callable[[Edit], object]) -> Table:
        """Store an edit. `apply` runs again on the new table if another process wrote first."""
        async with self._lock(id):
            for _ in range(_TRIES):
                edit = Edit(_shown(await self._current(id), person), self._uptime.now())
                apply(edit)
                if edit.dropped:
                    return edit.before
                if table := await self._store(edit):
                    return table
        raise RefusalError(409, "stale")

    async def add(self, edit: Edit) -> str:
        """Store a new table. If its receipt has one already, that one's id comes back."""
        row = edit.before.row
        if await self._store(edit):
            return row.id
        twin = await self._aside(games.by_receipt, self._database, row.receipt or "")
        if twin is None:
            raise RefusalError(409, "stale")
        return twin

    def _aside(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> asyncio.Future[T]:
        """In threads of its own, so that a turn never queues behind other requests' work."""
        return asyncio.get_running_loop().run_in_executor(self._threads, job, *arguments)

    def _lock(self, id: str) -> asyncio.Lock:
        return self._locks.setdefault(id, asyncio.Lock())

    async def _store(self, edit: Edit) -> Table | None:
        before, database = edit.before, self._database
        table, write = edit.finish(self._limits.chat_kept)
        try:
            if edit.deleted:
                stored = await self._aside(games.delete, database, table.id, before.revision)
            else:
                stored = await self._aside(games.save, database, write)
        except BaseException:
            # It may have been committed all the same.
            self._forget(table.id)
            raise
        if not stored:
            if not database.shared:
                self._forget(table.id)
            return None
        if edit.deleted:
            self._forget(table.id)
        else:
            self._remember(table)
            for changed in self.on_change:
                changed(before, table)
        return table

    async def _current(self, id: str) -> Table | None:
        table = await self._latest(id)
        if table and self._uptime.stale:
            await self._aside(self._uptime.beat)
        return table

    async def _latest(self, id: str) -> Table | None:
        known, database = self._cache.get(id), self._database
        if known and (
            not database.shared or known.revision == await self._aside(games.revision, database, id)
        ):
            return known
        stored = await self._aside(games.load, database, id)
        if stored is None:
            if known:
                self._forget(id)
            return None
        await self._warmup.wait()
        table = await self._aside(_opened, stored, known)
        self._remember(table)
        return table

    def _remember(self, table: Table) -> None:
        self._cache[table.id] = table
        self._cache.move_to_end(table.id)
        while len(self._cache) > self._limits.cached_games:
            self._cache.popitem(last=False)
        for heard in self.on_news:
            heard(table.id)

    def _forget(self, id: str) -> None:
        self._cache.pop(id, None)
        for heard in self.on_news:
            heard(id)


def _shown(table: Table | None, person: str | None) -> Table:
    if table is None or (person is not None and not table.state.may_see(person)):
        raise RefusalError(404, "not-found")
    return table


def _opened(stored: Stored, known: Table | None) -> Table:
    from nippon.game import Game

    row, turns, chat = stored.game, tuple(stored.turns), tuple(stored.chat)
    state = State.model_validate_json(row.state)
    if known and known.version == row.version:
        return Table(row, state, known.game, turns, chat)
    game = _caught_up(known, stored) if known and not state.manual_draws else None
    if game is None:
        record = row.opening + "".join(turn.lines for turn in turns)
        try:
            game = Game.from_record(record, seed=int(row.seed), chance=state.chance)
        except NipponError as error:
            log.error("damaged-game", extra={"game": row.id, "cause": error.text("en")})
            raise RefusalError(409, "damaged", fault=error.message) from error
    return Table(row, state, game, turns, chat)


def _caught_up(known: Table, stored: Stored) -> Game | None:
    """The known game with another process's turns added, which spares a replay."""
    count = len(known.turns)
    if known.row.seed != stored.game.seed or tuple(stored.turns[:count]) != known.turns:
        return None
    game = known.game.copy()
    for turn in stored.turns[count:]:
        if lines_of(game.play(turn.lines.partition("\n")[0])) != turn.lines:
            return None
    return game
