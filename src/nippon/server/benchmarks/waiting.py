"""How long a person waits for a bot, on an idle server and on one full of background work."""

import asyncio
import json
import random
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any

from nippon.bots import LEVELS
from nippon.server.benchmarks.browser import Browser, next_steps
from nippon.server.benchmarks.processes import ServerProcess

BOT_GAMES = 20
REVIEWS = 3
# Time for background work to take every thread that it may, as it does while a person thinks.
THINKING_SECONDS = 0.3


async def _waits(browser: Browser, level: str, turns: int) -> list[float]:
    """From each of the person's confirmations to the view with the bot's answer."""
    game = (await browser.ask("/games", {"seats": [{}, {"bot": level}], "seed": 1}))["id"]
    rng, waits = random.Random(1), []
    async with await browser.watch(game) as socket:

        async def view_after(turns: int) -> Any:
            while (view := json.loads(await socket.recv()).get("view", {})).get("turns") != turns:
                pass
            return view

        view = await view_after(0)
        for _ in range(turns):
            draft, version = view["draft"], {"version": view["version"]}
            while steps := next_steps(draft, rng):
                draft = await browser.ask(f"/games/{game}/draft", version | {"steps": steps})
            await asyncio.sleep(THINKING_SECONDS * (1 + rng.random()))
            began = time.perf_counter()
            await browser.ask(f"/games/{game}/turns", version | {"steps": draft["confirm"]})
            view = await asyncio.wait_for(view_after(view["turns"] + 2), 120)
            waits.append(time.perf_counter() - began)
    return waits


async def _bot_games(browser: Browser, bot: str, count: int) -> list[str]:
    asks = ({"seats": [{"bot": bot}] * 4, "seed": seed} for seed in range(count))
    return [f"/games/{(await browser.ask('/games', ask))['id']}" for ask in asks]


def _compared(idle: list[float], loaded: list[float]) -> dict[str, Any]:
    return {
        "idle_median_ms": round(1000 * median(idle)),
        "loaded_median_ms": round(1000 * median(loaded)),
        "loaded_max_ms": round(1000 * max(loaded)),
        "met": max(loaded) <= 2 * median(idle) + 0.25,
    }


async def waiting(database: str | None, turns: int) -> Any:
    """The background work is the waiting person's own, so sharing by visitor does not help."""
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), database) as server,
        closing(Browser(server.cookie_name(), server.port)) as browser,
    ):
        finished = await _bot_games(browser, "greedy", REVIEWS)
        while any(game["status"] == "playing" for game in (await browser.ask("/games"))["games"]):
            await asyncio.sleep(0.2)
        idle = {level: await _waits(browser, level, turns) for level in LEVELS}
        running = await _bot_games(browser, "master", BOT_GAMES)
        for game in finished:
            await browser.ask(f"{game}/review", {})
        loaded = {level: await _waits(browser, level, turns) for level in LEVELS}
        reviews = [await browser.ask(f"{game}/review") for game in finished]
        played = [(await browser.ask(game))["turns"] for game in running]
    levels = {level: _compared(idle[level], loaded[level]) for level in LEVELS}
    return levels | {
        "background_turns": sum(played),
        "turns_reviewed": sum(review["done"] for review in reviews),
        "reviews_still_running": sum(review["done"] < review["total"] for review in reviews),
        "met": all(level["met"] for level in levels.values()),
    }
