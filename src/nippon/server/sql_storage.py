"""The app's `Storage` on the database. Queries block, so they run in threads."""

import asyncio
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from nippon.app.storage import (
    DocumentRow,
    ListedGame,
    Mistake,
    NetworkRow,
    SetRow,
    Stored,
    VerdictRow,
    Write,
)
from nippon.server.problems import DATABASE_ERRORS, DiskError
from nippon.server.storage import documents, games, reviews, sets
from nippon.server.storage.database import Database
from nippon.server.storage.uptime import Uptime

T = TypeVar("T")
_THREADS = 8
# A bot's turn belongs to the process that made it due. After this long, any process may take it.
ORPHAN_SECONDS = 3.0


@contextmanager
def _refused_if_damaged() -> Iterator[None]:
    """Damage concerns one game, so work that goes through many must go on with the next."""
    try:
        yield
    except DiskError as error:
        if error.fault == "damaged":
            raise error.refusal() from error
        raise


class SqlStorage:
    def __init__(self, database: Database, uptime: Uptime) -> None:
        self.shared = database.shared
        self.errors = DATABASE_ERRORS
        self._database = database
        self._uptime = uptime
        # Its own, so that a turn never queues behind other requests' work.
        self._threads = ThreadPoolExecutor(_THREADS, "nippon-storage")

    def uptime(self) -> float:
        return self._uptime.now()

    def _run(self, query: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        return loop.run_in_executor(self._threads, query, self._database, *arguments)

    async def _catch_up(self) -> None:
        if self._uptime.stale:
            await asyncio.to_thread(self._uptime.beat)

    async def game(self, id: str) -> Stored | None:
        await self._catch_up()
        with _refused_if_damaged():
            return await self._run(games.load, id)

    async def revision(self, id: str) -> int | None:
        await self._catch_up()
        return await self._run(games.revision, id)

    async def game_with(self, receipt: str) -> str | None:
        return await self._run(games.by_receipt, receipt)

    async def save_game(self, write: Write) -> bool:
        with _refused_if_damaged():
            return await self._run(games.save, write)

    async def delete_game(self, id: str, revision: int) -> bool:
        return await self._run(games.delete, id, revision)

    async def games_of(
        self, person: str, limit: int, before: float | None = None, status: str | None = None
    ) -> list[ListedGame]:
        rows = await self._run(games.listed, person, limit, before, status)
        return [ListedGame(*row) for row in rows]

    async def games_awaiting(self, person: str) -> list[str]:
        return await self._run(partial(games.ids_of, awaited=True), person)

    async def games_with_bot_due(self) -> list[str]:
        margin = ORPHAN_SECONDS if self.shared else 0
        return await self._run(games.waiting_for_bots, time.time(), margin)

    async def game_counts(self, person: str) -> dict[str, int]:
        return await self._run(games.counts, person)

    async def set(self, id: str) -> SetRow | None:
        return await self._run(sets.load, id)

    async def sets_of(self, person: str) -> list[SetRow]:
        return await self._run(sets.listed, person)

    async def save_set(self, row: SetRow) -> bool:
        return await self._run(sets.save, row)

    async def delete_set(self, id: str) -> None:
        await self._run(sets.delete, id)

    async def networks_of(self, person: str) -> list[NetworkRow]:
        return await self._run(sets.networks_of, person)

    async def network(self, name: str) -> bytes | None:
        return await self._run(sets.load_network, name)

    async def save_network(self, row: NetworkRow, weights: bytes) -> None:
        await self._run(sets.save_network, row, weights)

    async def document(self, person: str, kind: str, key: str) -> DocumentRow | None:
        return await self._run(documents.load, person, kind, key)

    async def documents(self, person: str, kind: str) -> list[DocumentRow]:
        return await self._run(documents.listed, person, kind)

    async def save_document(self, row: DocumentRow) -> bool:
        return await self._run(documents.save, row)

    async def delete_document(self, person: str, kind: str, key: str) -> None:
        await self._run(documents.delete, person, kind, key)

    async def verdicts(self, game: str) -> list[VerdictRow]:
        return await self._run(reviews.verdicts_of, game)

    async def with_verdicts(self, games: Sequence[str]) -> Collection[str]:
        return await self._run(reviews.with_verdicts, games)

    async def save_verdict(self, row: VerdictRow) -> None:
        await self._run(reviews.save_verdict, row)

    async def delete_verdicts(self, game: str, but_by: str) -> None:
        await self._run(reviews.delete_verdicts, game, but_by)

    async def mistakes(self, person: str, loss: float, limit: int) -> list[Mistake]:
        return await self._run(reviews.mistakes_near, person, loss, limit)

    async def drill_results(self, person: str) -> dict[str, bool]:
        return await self._run(reviews.results_of, person)

    async def save_drill_result(
        self, person: str, drill: str, game: str | None, solved: bool
    ) -> None:
        await self._run(reviews.save_result, person, drill, game, solved)
