"""The time that game clocks run on. It stands still while no server is up."""

import time
from collections.abc import Callable

import sqlalchemy as sa

from nippon.server.storage import games
from nippon.server.storage.database import Database
from nippon.server.storage.schema import processes, uptime

# Processes beat every second. A longer silence was a crash, a lost database or a closed laptop.
SILENCE = 5.0


class Uptime:
    def __init__(self, database: Database, wall: Callable[[], float] = time.time) -> None:
        self._database = database
        self._wall = wall
        row = database.rows(uptime.select())[0]
        self._last: tuple[float, float] = (row.elapsed, row.seen)
        self._started = False

    def now(self) -> float:
        elapsed, seen = self._last
        gap = self._wall() - seen
        return elapsed + gap if self._started and 0 < gap <= SILENCE else elapsed

    @property
    def stale(self) -> bool:
        """Other processes may have kept time while this one was starting or cut off."""
        silent = not self._started or self._wall() - self._last[1] > SILENCE
        return self._database.shared and silent

    def _start(self) -> None:
        """However short the stop was, it does not count, unless another process was serving."""
        others = sa.select(processes.c.id).where(
            processes.c.id != self._database.process, processes.c.seen > self._wall() - SILENCE
        )
        self._advance(count=bool(self._database.rows(others)))
        self._started = True

    def beat(self) -> None:
        if not self._started:
            self._start()
        elif self._database.shared or games.any_clock_running(self._database):
            self._advance(count=True)
        else:
            # With no clock running, an idle computer's disk is left in peace.
            self._last = (self._last[0], self._wall())

    def _advance(self, *, count: bool) -> None:
        with self._database.writing() as connection:
            row = connection.execute(uptime.select().with_for_update()).one()
            elapsed, seen = max((row.elapsed, row.seen), self._last)
            now = self._wall()
            if count and 0 < now - seen <= SILENCE:
                elapsed += now - seen
            elif count and -SILENCE < now - seen <= 0:
                now = seen  # Another machine's clock is a little ahead.
            connection.execute(uptime.update().values(elapsed=elapsed, seen=now))
        self._last = (elapsed, now)
