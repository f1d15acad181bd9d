"""The rows of `nippon bench`.

To add one, write a function that yields it, list that in `GROUPS`, and name the row in
cli-bench.ftl as `bench-row-NAME`.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from nippon.engine.state import State
from nippon.engine.structs import size_of
from nippon.lab.bench import arena, environments, thinking, workloads
from nippon.lab.bench.memory import peak_after
from nippon.lab.bench.timing import Effort, Rates, interleave
from nippon.lab.workers import open_workers

Unit = Literal["decisions/s", "copies/s", "nodes/s", "positions/s", "games/s", "bytes", "seconds"]

PEERS = {
    "catanatron": "catanatron",
    "open_spiel": "pyspiel",
    "pettingzoo": "pettingzoo",
    "pygame-ce": "pygame",
}


@dataclass(frozen=True, slots=True)
class Row:
    """A figure. With a `baseline`, the limits hold for the ratio to it, and else for the value."""

    name: str
    value: float
    unit: Unit
    baseline: str | None = None
    ratio: float | None = None
    ratio_range: tuple[float, float] | None = None
    at_least: float | None = None
    at_most: float | None = None

    @property
    def met(self) -> bool | None:
        """None without a target, or without the peer that it is set against."""
        figure = self.value if self.baseline is None else self.ratio
        if figure is None:
            return None
        if self.at_least is not None:
            return figure >= self.at_least
        return None if self.at_most is None else figure <= self.at_most


def missing_peers() -> list[str]:
    return [package for package, module in PEERS.items() if find_spec(module) is None]


def compared(
    rates: dict[str, Rates], name: str, unit: Unit, baseline: str, at_least: float | None = None
) -> Row:
    row = Row(name, rates[name].median, unit, baseline, at_least=at_least)
    if baseline not in rates:
        return row
    ratios = rates[name].over(rates[baseline])
    return replace(row, ratio=statistics.median(ratios), ratio_range=(min(ratios), max(ratios)))


def _games(effort: Effort) -> Iterator[Row]:
    timed = {"compiled": workloads.compiled_games(), "python": workloads.python_games()}
    if "catanatron" not in missing_peers():
        timed["catanatron"] = workloads.catanatron_games()
    if "open_spiel" not in missing_peers():
        timed["open-spiel-backgammon"] = workloads.open_spiel_games("backgammon")
        timed["open-spiel-connect-four"] = workloads.open_spiel_games("connect_four")
    rates = interleave(timed, effort)
    targets = {"compiled": 150, "python": 5}
    for name in rates:
        if name == "catanatron":
            yield Row(name, rates[name].median, "decisions/s")
        else:
            yield compared(rates, name, "decisions/s", "catanatron", targets.get(name))


def _copy(effort: Effort) -> Iterator[Row]:
    timed = {"copy": workloads.copies()}
    if "catanatron" not in missing_peers():
        timed["catanatron-copy"] = workloads.catanatron_copies()
    rates = interleave(timed, effort)
    yield compared(rates, "copy", "copies/s", "catanatron-copy", at_least=10)
    if "catanatron-copy" in rates:
        yield Row("catanatron-copy", rates["catanatron-copy"].median, "copies/s")
    yield Row("position", size_of(State), "bytes", at_most=2000)


def _envs(effort: Effort) -> Iterator[Row]:
    rates = interleave(environments.workloads(), effort)
    for name, target in (("batch", 50), ("pettingzoo", 1)):
        if name in rates:
            yield compared(rates, name, "decisions/s", "connect-four", target)
    if "connect-four" in rates:
        yield Row("connect-four", rates["connect-four"].median, "decisions/s")


def _threads(effort: Effort) -> Iterator[Row]:
    with ThreadPoolExecutor(2) as executor:
        timed = {
            "one-thread": workloads.threaded_games(executor, 1),
            "two-threads": workloads.threaded_games(executor, 2),
        }
        # CPU time cannot tell whether threads ran at once, so this row needs two idle cores.
        rates = interleave(timed, effort, time.perf_counter)
    yield compared(rates, "two-threads", "decisions/s", "one-thread", at_least=1.7)
    yield Row("one-thread", rates["one-thread"].median, "decisions/s")


def _search(effort: Effort) -> Iterator[Row]:
    timed = {
        "search-positions": thinking.positions_judged(),
        "search-nodes": thinking.searches(),
        "search-nodes-master-1": thinking.searches(first_release=True),
    }
    if "open_spiel" not in missing_peers():
        timed["open-spiel-mcts"] = thinking.open_spiel_searches()
    rates = interleave(timed, effort)
    yield compared(rates, "search-positions", "positions/s", "open-spiel-mcts")
    yield compared(rates, "search-nodes", "nodes/s", "search-nodes-master-1", at_least=2)
    yield Row("search-nodes-master-1", rates["search-nodes-master-1"].median, "nodes/s")
    if "open-spiel-mcts" in rates:
        yield Row("open-spiel-mcts", rates["open-spiel-mcts"].median, "nodes/s")


def _arena(effort: Effort) -> Iterator[Row]:
    rates = interleave({"arena": arena.games()}, effort)
    yield Row("arena", 1 / rates["arena"].median, "seconds", at_most=0.005)
    yield Row("arena-saved", arena.seconds_a_saved_game(50 * effort.repeats), "seconds")


def _self_play(effort: Effort) -> Iterator[Row]:
    with open_workers(1) as one, open_workers(2) as two:
        timed = {"self-play": thinking.self_play(one), "self-play-two": thinking.self_play(two)}
        rates = interleave(
            timed, replace(effort, repeats=min(effort.repeats, 5)), time.perf_counter
        )
    yield compared(rates, "self-play-two", "games/s", "self-play", at_least=1.7)
    yield Row("self-play", rates["self-play"].median, "games/s")


def _memory(effort: Effort) -> Iterator[Row]:
    peaks = []
    for games in (effort.memory_games, 10 * effort.memory_games):
        with open_workers(1) as fresh:
            peaks += [peak for _, peak in fresh.run(peak_after, [(games, games)])]
    few, many = peaks
    yield Row("memory-tenfold", many, "bytes", "memory", many / few, at_most=1.02)
    yield Row("memory", few, "bytes")


def _start(effort: Effort) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder, "game.nippon")
        record.write_text(workloads.random_game().record(), encoding="utf-8")
        replay = ("-m", "nippon", "replay", str(record))
        times = [_seconds(*replay) for _ in range(min(effort.repeats, 5))]
    yield Row("replay", statistics.median(times), "seconds", at_most=2)


def _compile(_: Effort) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as empty:
        seconds = _seconds("-c", "import nippon.bots; nippon.bots.warm_up()", NIPPON_CACHE=empty)
    yield Row("compile", seconds, "seconds", at_most=60)


def _seconds(*arguments: str, **variables: str) -> float:
    started = time.perf_counter()
    command = [sys.executable, "-P", *arguments]
    subprocess.run(command, env={**os.environ, **variables}, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


GROUPS: dict[str, Callable[[Effort], Iterator[Row]]] = {
    "games": _games,
    "copy": _copy,
    "envs": _envs,
    "threads": _threads,
    "search": _search,
    "arena": _arena,
    "self-play": _self_play,
    "memory": _memory,
    "start": _start,
    "compile": _compile,
}
# Too slow for every run: measured only when named.
ON_REQUEST = {"self-play", "compile"}
