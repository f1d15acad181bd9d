"""The tables that this process has in memory, and the one way to change one."""

from __future__ import annotations

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from nippon.app.errors import RefusalError
from nippon.app.limits import AppLimits
from nippon.app.storage import Storage, Stored
from nippon.app.tables.state import TableState
from nippon.app.tables.table import Edit, Table, lines_of
from nippon.app.worker import Owner, Priority, Worker
from nippon.game import NipponError

if TYPE_CHECKING:
    from nippon.game import Game

_TRIES = 20
_OPENING_A_PLACE = 32 * 1024
log = logging.getLogger("nippon.app")


class TableRegistry:
    def __init__(self, storage: Storage, worker: Worker, limits: AppLimits) -> None:
        self._storage = storage
        self._worker = worker
        self._limits = limits
        self._cache: OrderedDict[str, Table] = OrderedDict()
        self._held = 0
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # Called with the id of a table that has changed or gone, by any process.
        self.on_news: list[Callable[[str], None]] = []
        # Called with the table before and after a change that this process stored.
        self.on_change: list[Callable[[Table, Table], None]] = []
        # Whether the host reads a table whenever another process changes it.
        self.is_kept_fresh: Callable[[str], bool] = lambda _: False

    def cached(self, id: str) -> Table | None:
        return self._cache.get(id)

    async def get(self, id: str, person: str | None = None) -> Table:
        """The table as stored now. To a `person` who may not see it, it does not exist."""
        table = self._cache.get(id)
        if table is None or self._storage.shared:
            async with self._lock(id):
                table = await self._current(id)
        else:
            self._cache.move_to_end(id)
        return _shown(table, person)

    async def change(self, id: str, person: str | None, apply: Callable[[Edit], object]) -> Table:
        """Store an edit. `apply` runs again on the new table if another process wrote first."""
        async with self._lock(id):
            for _ in range(_TRIES):
                edit = Edit(_shown(await self._current(id), person), self._storage.uptime())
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
        twin = await self._storage.game_with(row.receipt or "")
        if twin is None:
            raise RefusalError(409, "stale")
        return twin

    async def discard(self, id: str, person: str) -> bool:
        """Delete a table without replaying it, if the person is its host."""
        stored = await self._storage.game(id)
        if not stored or not TableState.model_validate_json(stored.game.state).is_host(person):
            return False
        return await self._storage.delete_game(id, stored.game.revision)

    def _lock(self, id: str) -> asyncio.Lock:
        return self._locks.setdefault(id, asyncio.Lock())

    async def _store(self, edit: Edit) -> Table | None:
        before, storage = edit.before, self._storage
        table, write = edit.finish(self._limits.chat_kept)
        try:
            if edit.deleted:
                stored = await storage.delete_game(table.id, before.revision)
            else:
                stored = await storage.save_game(write)
        except BaseException:
            # It may have been committed all the same.
            self._forget(table.id)
            raise
        if not stored:
            if not storage.shared:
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
        known, storage = self._cache.get(id), self._storage
        if known and (not storage.shared or known.revision == await storage.revision(id)):
            return known
        stored = await storage.game(id)
        if stored is None:
            if known:
                self._forget(id)
            return None
        await self._worker.ready()
        table = await self._worker.run(partial(_opened, stored, known), Priority.REQUEST, Owner(id))
        self._remember(table)
        return table

    def _remember(self, table: Table) -> None:
        self._drop(table.id)
        self._cache[table.id] = table
        self._held += _places(table)
        while self._held > self._limits.cached_games and len(self._cache) > 1:
            self._drop(next(iter(self._cache)))
        for heard in self.on_news:
            heard(table.id)

    def _forget(self, id: str) -> None:
        self._drop(id)
        for heard in self.on_news:
            heard(id)

    def _drop(self, id: str) -> None:
        if table := self._cache.pop(id, None):
            self._held -= _places(table)


def _places(table: Table) -> int:
    """A game that carries a very large set counts as several."""
    return 1 + len(table.row.opening) // _OPENING_A_PLACE


def _shown(table: Table | None, person: str | None) -> Table:
    if table is None or (person is not None and not table.state.may_see(person)):
        raise RefusalError(404, "not-found")
    return table


def _opened(stored: Stored, known: Table | None) -> Table:
    from nippon.game import Game

    row, turns, chat = stored.game, tuple(stored.turns), tuple(stored.chat)
    state = TableState.model_validate_json(row.state)
    if known and known.version == row.version:
        return Table(row, state, known.game, turns, chat)
    game = _caught_up(known, stored) if known and not state.manual_draws else None
    if game is None:
        try:
            game = Game.from_record(stored.record, seed=int(row.seed), chance=state.chance)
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
