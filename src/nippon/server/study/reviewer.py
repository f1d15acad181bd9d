"""Reviewing games in the background, a turn at a time, and only in the gaps that play leaves."""

from __future__ import annotations

import asyncio
import os
from time import monotonic
from typing import TYPE_CHECKING

from nippon.app.errors import RefusalError
from nippon.app.rates import Places
from nippon.app.tables.registry import TableRegistry
from nippon.app.tables.table import Table
from nippon.server.config import Limits
from nippon.server.problems import DATABASE_ERRORS, log
from nippon.server.storage import reviews
from nippon.server.storage.database import Database
from nippon.server.work import in_thread

if TYPE_CHECKING:
    from nippon.review.verdicts import Verdict

# How long play keeps the cores after a turn, and the longest that a review waits for it at once.
_BOT_SECONDS, _PERSON_SECONDS, _PATIENCE = 1.5, 0.2, 1.5


def judge_turn(table: Table, number: int) -> Verdict:
    from nippon.review.verdicts import judge

    return judge(table.game.at(number - 1), table.game.at(number).history(number - 1)[0].turn)


class Reviewer:
    """It has threads of its own, so a bot never queues behind a review."""

    def __init__(self, database: Database, tables: TableRegistry, limits: Limits) -> None:
        self.judge = judge_turn
        self._database = database
        self._tables = tables
        self._places = Places(
            "too-many-reviews", limits.reviews_a_visitor, limits.reviews, limits.visitors_an_address
        )
        self._threads = asyncio.Semaphore(max(1, (os.cpu_count() or 2) // 2))
        self._running: dict[str, asyncio.Task[None]] = {}
        self._quiet_at = 0.0
        tables.on_change.append(self._changed)

    def start(self, table: Table, person: str, address: str | None) -> None:
        """Nothing happens if the game is being reviewed already."""
        if table.id not in self._running:
            self._places.take(person, address)
            self._running[table.id] = asyncio.create_task(self._review(table.id, person, address))

    async def keep(self, table: Table, verdict: Verdict) -> None:
        await asyncio.to_thread(
            reviews.save_verdict,
            self._database,
            game_id=table.id,
            number=verdict.number,
            version=table.turns[verdict.number - 1].version,
            seat=verdict.seat,
            best=str(verdict.best),
            loss=verdict.loss,
            swing=verdict.swing,
        )

    async def stop(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _changed(self, before: Table, table: Table) -> None:
        if table.version != before.version and table.state.status == "playing":
            rest = _BOT_SECONDS if table.state.bot_due else _PERSON_SECONDS
            self._quiet_at = monotonic() + rest

    def stored(self, table: Table, only: int | None = None) -> dict[int, Verdict]:
        """By turn, for the turns that this table has now, or for only one of them. Blocks."""
        from nippon.game import read_turn
        from nippon.review.verdicts import Verdict

        components = table.game.components
        return {
            row.number: Verdict(
                row.number, row.seat, read_turn(row.best, components), row.loss, row.swing
            )
            for row in reviews.standing_verdicts(self._database, table.id, table.turns)
            if only in (None, row.number)
        }

    async def _review(self, id: str, person: str, address: str | None) -> None:
        try:
            while await self._judge_next(id):
                pass
        except (RefusalError, *DATABASE_ERRORS):
            pass  # The table is gone, or the page will ask again.
        except Exception:
            log.exception("review-failed", extra={"game": id})
        finally:
            del self._running[id]
            self._places.free(person, address)

    async def _judge_next(self, id: str) -> bool:
        # Waiting is first come, first served, so the games under review take turns.
        async with self._threads:
            await asyncio.sleep(min(_PATIENCE, max(0, self._quiet_at - monotonic())))
            table = await self._tables.get(id)
            # Read afresh, since another process may be at work on the same game.
            rows = await asyncio.to_thread(
                reviews.standing_verdicts, self._database, id, table.turns
            )
            due = {turn.number for turn in table.turns} - {row.number for row in rows}
            if due:
                await self.keep(table, await in_thread(lambda: self.judge(table, min(due))))
            return bool(due)
