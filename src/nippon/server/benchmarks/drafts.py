"""What a draft step costs the server, beside another release. It prints JSON.

`python -m nippon.server.benchmarks.drafts FOLDER`, with that release unpacked in the folder.
"""

import argparse
import asyncio
import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import psutil

from nippon.game import PlayedTurn
from nippon.server.benchmarks.browser import Browser
from nippon.server.benchmarks.filling import script
from nippon.server.benchmarks.processes import ServerProcess


class Side:
    """One release's server, with a game for each seed."""

    def __init__(self, stack: ExitStack, source: Path | None) -> None:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.server = stack.enter_context(ServerProcess(folder, source=source))
        self.seconds = 0.0
        self._stack = stack
        self._process = psutil.Process(self.server.process.pid)
        self._games: dict[int, tuple[Browser, str]] = {}

    async def open(self, seed: int, compressed: bool) -> None:
        # Answers are compressed unless they stay on the server's computer.
        forwarded = f"2001:db8:{seed:x}::1" if compressed else None
        browser = Browser(self.server.cookie_name(), self.server.port, forwarded)
        self._stack.enter_context(closing(browser))
        created = await browser.ask("/games", {"seats": [{}] * 4, "seed": seed})
        self._games[seed] = browser, f"/games/{created['id']}"

    async def draft(self, turns: dict[int, PlayedTurn]) -> list[Any]:
        """Every step of these turns, as the page sends them."""
        answers, began = [], sum(self._process.cpu_times()[:2])
        for seed, turn in turns.items():
            (browser, path), made = self._games[seed], 0
            while made < len(turn.steps) - 1:
                touched = {"version": turn.number, "steps": turn.steps[: made + 1]}
                answers.append(await browser.ask(f"{path}/draft", touched))
                made = len(answers[-1]["steps"])
        self.seconds += sum(self._process.cpu_times()[:2]) - began
        return answers

    async def confirm(self, turns: dict[int, PlayedTurn]) -> None:
        for seed, turn in turns.items():
            browser, path = self._games[seed]
            await browser.ask(f"{path}/turns", {"version": turn.number, "steps": turn.steps})
            await browser.ask(f"{path}?since={turn.number}")


def changed(old: Any, new: Any, path: str = "") -> Iterator[str]:
    """The fields of the old answer that the new one lacks or fills differently."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from changed(value, new.get(key, ...), f"{path}.{key}".lstrip("."))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for pair in zip(old, new, strict=True):
            yield from changed(*pair, f"{path}[]")
    elif old != new:
        yield path


async def compare(other: Path, tables: int, compressed: bool) -> dict[str, Any]:
    """The two servers take turns on the same games, so that a busy machine slows both."""
    games = {seed: script(seed).history() for seed in range(tables)}
    steps, differences = 0, Counter[str]()
    with ExitStack() as stack:
        theirs, ours = sides = Side(stack, other), Side(stack, None)
        for side in sides:
            for seed in games:
                await side.open(seed, compressed)
        for number in range(max(map(len, games.values()))):
            turns = {seed: game[number] for seed, game in games.items() if number < len(game)}
            for old, new in zip(await theirs.draft(turns), await ours.draft(turns), strict=True):
                steps += 1
                differences.update(set(changed(old, new)))
            for side in sides:
                await side.confirm(turns)
    return {
        "steps": steps,
        "other_cpu_ms": round(1000 * theirs.seconds / steps, 2),
        "cpu_ms": round(1000 * ours.seconds / steps, 2),
        "ratio": round(ours.seconds / theirs.seconds, 2),
        "answers_that_differ": dict(differences),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the folder that holds the other release's src")
    parser.add_argument("--tables", type=int, default=10)
    asked = parser.parse_args()
    source = asked.other / "src"
    if not (source / "nippon").is_dir():
        parser.error(f"{source / 'nippon'} is not a folder")
    report = {
        name: asyncio.run(compare(source, asked.tables, compressed))
        for name, compressed in (("same_computer", False), ("compressed", True))
    }
    print(json.dumps(report, indent=1))


if __name__ == "__main__":
    main()
