"""The server under load: `python -m nippon.server.benchmarks.load`. It prints JSON."""

import argparse
import asyncio
import json
import math
import random
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Coroutine
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection

from nippon.game import PlayedTurn
from nippon.server.benchmarks.browser import Browser
from nippon.server.benchmarks.filling import script, store_copies, table_at
from nippon.server.benchmarks.processes import Postgres, ServerProcess
from nippon.server.benchmarks.waiting import waiting
from nippon.server.run import allow_many_sockets
from nippon.server.storage import games
from nippon.server.storage.database import Database

Times = defaultdict[str, list[float]]
# Between two touches of a quick player.
TOUCH_SECONDS = 0.3
SCRIPTS = 10
# Both home pages are full, or the larger would simply show more.
PAGE = 50
_PAGES = {"home": ("/games", "/profile"), "profile": ("/games", "/profile", "/insights")}


def spread(seconds: list[float]) -> dict[str, float]:
    cuts = quantiles(seconds, n=100, method="inclusive")
    figures = {"median_ms": cuts[49], "p95_ms": cuts[94], "max_ms": max(seconds)}
    return {"count": len(seconds)} | {key: round(s * 1000, 2) for key, s in figures.items()}


class Seats:
    """One table's four browsers, and the newest view that has reached each."""

    def __init__(self, game: str, browsers: list[Browser], turns: list[PlayedTurn]) -> None:
        self.turns = turns
        self.game = game
        self.browsers = browsers
        self.versions = [0] * len(browsers)
        self._arrived = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    async def sit(self) -> None:
        for seat, browser in enumerate(self.browsers):
            self._tasks.append(
                asyncio.create_task(self._read(seat, await browser.watch(self.game)))
            )
            await browser.ask("/me")
        await self._reach(1)

    async def _read(self, seat: int, socket: ClientConnection) -> None:
        async with socket:
            async for message in socket:
                if isinstance(message, str) and message.startswith('{"type":"view"'):
                    self.versions[seat] = int(message.partition('"version":')[2].partition(",")[0])
                    self._arrived.set()

    async def _reach(self, version: int) -> None:
        async with asyncio.timeout(120):
            while min(self.versions) < version:
                self._arrived.clear()
                await self._arrived.wait()

    async def play_turn(self, times: Times, pause: float = 0) -> None:
        """Draft the next turn piece by piece, confirm it, and wait until every seat has it."""
        turn, version, path = self.turns.pop(0), self.versions[0], f"/games/{self.game}"
        browser, made = self.browsers[turn.seat - 1], 0
        while made < len(turn.steps) - 1:
            began = time.perf_counter()
            touched = {"version": version, "steps": turn.steps[: made + 1]}
            made = len((await browser.ask(f"{path}/draft", touched))["steps"])
            times["step"].append(time.perf_counter() - began)
            await asyncio.sleep(pause)
        began = time.perf_counter()
        await browser.ask(f"{path}/turns", {"version": version, "steps": turn.steps})
        await self._reach(version + 1)
        times["turn"].append(time.perf_counter() - began)

    async def leave(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for browser in self.browsers:
            browser.close()


class Stage:
    """A server and the tables that it starts with. Visitors come as through a proxy."""

    def __init__(self, stack: ExitStack, postgres: Postgres | None) -> None:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        address = postgres.new_database() if postgres else None
        self.database = stack.enter_context(closing(Database.open(folder, address)))
        self.server = ServerProcess(folder, address)
        self.tables: list[Seats] = []
        self._cookie_name = f"nippon-{self.database.setting('server', '')}"

    def add_table(self, seed: int, turns: int) -> Seats:
        forwarded = (
            f"2001:db8:{len(self.tables):x}::1"  # Only a header, from the documentation range.
        )
        browsers = [Browser(self._cookie_name, self.server.port, forwarded) for _ in range(4)]
        write = table_at(seed, turns, [browser.cookie for browser in browsers])
        games.save(self.database, write)
        self.tables.append(Seats(write.game.id, browsers, script(seed).history(turns)))
        return self.tables[-1]


async def crowd(postgres: Postgres | None, tables: int, rate: float, seconds: float) -> Any:
    """Every table starts a turn on its own schedule, however slowly the server answers."""
    times: Times = defaultdict(list)
    period = tables / rate
    with ExitStack() as stack:
        stage = Stage(stack, postgres)
        dice = random.Random(1)
        # Each plays another game, or the server's memory of positions would serve several.
        for seed in range(tables):
            stage.add_table(seed, dice.randrange(script(seed).turns - math.ceil(seconds / period)))
        process = psutil.Process(stack.enter_context(stage.server).process.pid)
        for table in stage.tables:
            await table.sit()
        began, busy = time.perf_counter(), sum(process.cpu_times()[:2])

        async def play(table: Seats) -> None:
            due = dice.uniform(0, period)
            while due < seconds:
                await asyncio.sleep(began + due - time.perf_counter())
                await table.play_turn(times, min(TOUCH_SECONDS, period / 15))
                due += period

        await asyncio.gather(*map(play, stage.tables))
        spent, busy = time.perf_counter() - began, sum(process.cpu_times()[:2]) - busy
        megabytes = process.memory_info().rss / 1e6
        await asyncio.gather(*(table.leave() for table in stage.tables))
    turn = spread(times["turn"])
    return {
        "tables": tables,
        "sockets": 4 * tables,
        "turns_a_second": round(len(times["turn"]) / spent, 1),
        "steps_a_second": round(len(times["step"]) / spent, 1),
        "turn_to_every_seat": turn,
        "draft_step": spread(times["step"]),
        "server_megabytes": round(megabytes),
        "server_cores": round(busy / spent, 2),
        "met": turn["p95_ms"] <= 100 and megabytes < 1000,
    }


async def growth(postgres: Postgres | None, stored: int) -> Any:
    """Two servers, one with ten times the games, measured in turns so that noise hits both."""
    times: list[Times] = [defaultdict(list), defaultdict(list)]
    with ExitStack() as stack:
        stages = [Stage(stack, postgres), Stage(stack, postgres)]
        for stage, count in zip(stages, (stored, 10 * stored), strict=True):
            cookies = [browser.cookie for browser in stage.add_table(0, 0).browsers]
            finished = table_at(1, script(1).turns, cookies)
            store_copies(stage.database, finished, count, max(PAGE, count // 5))
            stack.enter_context(stage.server)
            await stage.tables[0].sit()
        for _ in range(script(0).turns):
            for stage, its in zip(stages, times, strict=True):
                await stage.tables[0].play_turn(its)
                for page, paths in _PAGES.items():
                    began = time.perf_counter()
                    for path in paths:
                        await stage.tables[0].browsers[0].ask(path)
                    its[page].append(time.perf_counter() - began)
        await asyncio.gather(*(stage.tables[0].leave() for stage in stages))
    return {"stored_games": [stored, 10 * stored]} | {
        key: _compared(times[0][key], times[1][key]) for key in (*_PAGES, "turn")
    }


async def lateness(postgres: Postgres | None) -> Any:
    """Steps in a game's first twelve turns against those in its last twelve."""
    early: Times = defaultdict(list)
    late: Times = defaultdict(list)
    with ExitStack() as stack:
        stage = Stage(stack, postgres)
        for seed in range(SCRIPTS):
            stage.add_table(seed, 0)
            stage.add_table(seed, script(seed).turns - 12)
        stack.enter_context(stage.server)
        for table in stage.tables:
            await table.sit()
        for _ in range(12):
            for number, table in enumerate(stage.tables):
                await table.play_turn(late if number % 2 else early)
        await asyncio.gather(*(table.leave() for table in stage.tables))
    return _compared(early["step"], late["step"])


def _compared(first: list[float], second: list[float]) -> Any:
    ratio = round(median(second) / median(first), 2)
    return {"first": spread(first), "second": spread(second), "ratio": ratio}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["crowd", "growth", "lateness", "waiting"])
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--rate", type=float, default=50, help="turns a second, in all")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--stored", type=int, default=500, help="games before the tenfold growth")
    parser.add_argument("--turns", type=int, default=10, help="waited for, of each level of bot")
    parser.add_argument("--postgres", action="store_true")
    asked = parser.parse_args()
    allow_many_sockets()
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres()) if asked.postgres else None
        parts: dict[str, Callable[[], Coroutine[None, None, Any]]] = {
            "crowd": lambda: crowd(postgres, asked.tables, asked.rate, asked.seconds),
            "growth": lambda: growth(postgres, asked.stored),
            "lateness": lambda: lateness(postgres),
            "waiting": lambda: waiting(postgres.new_database() if postgres else None, asked.turns),
        }
        report = {
            name: asyncio.run(part()) for name, part in parts.items() if asked.only in (None, name)
        }
    print(json.dumps(report, indent=1))
    sys.exit(0 if all(part.get("met", True) for part in report.values()) else 1)


if __name__ == "__main__":
    main()
