"""Reviewing games in the background, a turn at a time."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from nippon.app.errors import RefusalError
from nippon.app.limits import AppLimits
from nippon.app.networks import Networks
from nippon.app.rates import Places
from nippon.app.review.details import read_detail, write_detail
from nippon.app.storage import Storage, VerdictRow
from nippon.app.tables.registry import TableRegistry
from nippon.app.tables.table import Table
from nippon.app.worker import Owner, Priority, Worker
from nippon.game import read_turn

if TYPE_CHECKING:
    from nippon.bots import Network
    from nippon.review import Verdict

log = logging.getLogger("nippon.app")


def review_turn(table: Table, number: int, network: Network) -> Verdict:
    from nippon.review import verdict_on

    played = table.game.at(number).history(number - 1)[0].turn
    return verdict_on(table.game.at(number - 1), played, network=network)


def verdict_of(table: Table, row: VerdictRow) -> Verdict:
    from nippon.review import Verdict

    best = read_turn(row.best, table.game.components)
    return Verdict(row.number, row.seat, best, row.loss, row.swing, read_detail(row.detail))


class Reviewer:
    def __init__(
        self,
        tables: TableRegistry,
        networks: Networks,
        storage: Storage,
        worker: Worker,
        limits: AppLimits,
    ) -> None:
        self.review_turn = review_turn
        self._tables = tables
        self._networks = networks
        self._storage = storage
        self._expected: tuple[type[Exception], ...] = (RefusalError, *storage.errors)
        self._worker = worker
        self._places = Places(
            "too-many-reviews", limits.reviews_a_visitor, limits.reviews, limits.visitors_an_address
        )
        self._running: dict[str, asyncio.Task[None]] = {}

    def start(self, table: Table, owner: Owner) -> None:
        """Nothing happens if the game is being reviewed already."""
        if table.id not in self._running:
            self._places.take(*owner)
            self._running[table.id] = asyncio.create_task(self._review(table.id, owner))

    async def stored(self, table: Table) -> dict[int, VerdictRow]:
        """By turn, and all of one network. A turn that was taken back has a newer version."""
        versions = {turn.number: turn.version for turn in table.turns}
        rows = await self._storage.verdicts(table.id)
        standing = sorted(row for row in rows if versions.get(row.number) == row.version)
        return {row.number: row for row in standing if row.network == standing[0].network}

    async def network_of(self, table: Table, stored: Mapping[int, VerdictRow]) -> Network:
        """The one that began the review, while it is to be had."""
        began = next((row.network for row in stored.values()), table.state.network)
        return await self._networks.get(began)

    async def forget_outdated(self, table: Table) -> None:
        """So that the game is judged again, by the network that its hints use."""
        network = await self._networks.get(table.state.network)
        if any(row.network != network.name for row in await self._storage.verdicts(table.id)):
            if task := self._running.get(table.id):
                task.cancel()
                await asyncio.wait([task])
            await self._storage.delete_verdicts(table.id, network.name)

    async def keep(self, table: Table, verdict: Verdict, network: Network) -> None:
        row = VerdictRow(
            game_id=table.id,
            number=verdict.number,
            version=table.turns[verdict.number - 1].version,
            seat=verdict.seat,
            best=str(verdict.best),
            loss=verdict.loss,
            swing=verdict.swing,
            network=network.name,
            detail=write_detail(verdict.contrast),
        )
        await self._storage.delete_verdicts(table.id, network.name)
        await self._storage.save_verdict(row)

    async def stop(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _review(self, id: str, owner: Owner) -> None:
        try:
            while await self._review_next(id, owner):
                pass
        except self._expected:
            pass  # The table is gone, or the page will ask again.
        except Exception:
            log.exception("review-failed", extra={"game": id})
        finally:
            del self._running[id]
            self._places.free(*owner)

    async def _review_next(self, id: str, owner: Owner) -> bool:
        table = await self._tables.get(id)
        # Read afresh, since another process may be at work on the same game.
        stored = await self.stored(table)
        if due := [turn.number for turn in table.turns if turn.number not in stored]:
            network = await self.network_of(table, stored)
            job = partial(self.review_turn, table, due[0], network)
            await self.keep(table, await self._worker.run(job, Priority.REVIEW, owner), network)
        return bool(due)
