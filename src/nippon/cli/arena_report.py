"""What `nippon arena` shows: faults on standard error, results on standard output."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich import box
from rich.table import Table

from nippon.bots import other_network, unusual_tables
from nippon.cli.console import err, out, say, warn
from nippon.lab import Interval, LabError
from nippon.lab.arena import BotTotals, GameResult, Match, Rating, games_by_set, ratings, totals
from nippon.locales import excerpt

_FAULTS_SHOWN_OF_A_KIND = 3
_TRACEBACKS_SHOWN = 10


class FaultLog:
    """Shows a bot's first few faults of each kind, and tracebacks. The results count them all."""

    def __init__(self, match: Match) -> None:
        self._bots = match.bots
        self._seen: Counter[tuple[int, str]] = Counter()
        self._places: defaultdict[int, set[tuple[str, ...]]] = defaultdict(set)

    def report(self, game: GameResult) -> None:
        for index, result in enumerate(game.bots):
            if result is None:
                continue
            for fault in result.faults:
                self._seen[index, fault.kind] += 1
                is_new = self._is_new(index, fault.traceback)
                if is_new or self._seen[index, fault.kind] <= _FAULTS_SHOWN_OF_A_KIND:
                    place = {"game": game.number, "turn": fault.turn, "seat": result.seat}
                    bot = excerpt(self._bots[index], 60)
                    warn(say("arena-fault", bot=bot, fault=fault.message, **place))
                if is_new:
                    err().print(fault.traceback, soft_wrap=True)

    def _is_new(self, bot: int, traceback: str) -> bool:
        """By its frames, as one bug may word its error differently each time."""
        frames = tuple(line for line in traceback.splitlines() if line.startswith("  File "))
        seen = self._places[bot]
        if not frames or frames in seen or len(seen) >= _TRACEBACKS_SHOWN:
            return False
        seen.add(frames)
        return True


def print_json(match: Match, games: list[GameResult], set_names: Sequence[str]) -> None:
    bots = [each.to_json() for each in totals(match, games)]
    printed: dict[str, Any] = {"games": len(games), "seed": match.seed, "bots": bots}
    if network := other_network():
        printed["network"] = network
    if match.is_round_robin:
        printed["players"] = match.players
        for bot, rating in zip(bots, _ratings(match, games), strict=True):
            bot["rating"], bot["rating_interval"] = rating or (None, None)
    if len(match.sets) > 1:
        printed["sets"] = [
            {
                "name": name,
                "id": components.id,
                "games": len(played),
                "bots": [each.to_json() for each in totals(match, played)],
            }
            for name, components, played in zip(
                set_names, match.sets, games_by_set(match, games), strict=True
            )
        ]
    print(json.dumps(printed))


def print_tables(match: Match, games: list[GameResult], set_names: Sequence[str]) -> None:
    console, results = out(), totals(match, games)
    share = f"{1 / match.players:.0%}"
    console.print(say("arena-title", games=len(games), seed=str(match.seed), share=share))
    if network := other_network():
        console.print(say("lab-network", network=network))
    if any(map(unusual_tables, match.sets)):
        console.print(say("balance-unusual"))
    tables = [_totals_table(results)]
    if match.is_round_robin and any(rated := _ratings(match, games)):
        tables.append(_ratings_table(results, rated))
    if len(match.sets) > 1:
        tables.append(_sets_table(match, games, set_names))
    for table in tables:
        console.print()
        console.print(table)
    for result in results:
        if replaced := sum(result.faults.values()):
            bot = excerpt(result.name, 60)
            console.print(say("arena-replaced", bot=bot, count=replaced), style="yellow")


def _ratings(match: Match, games: list[GameResult]) -> list[Rating | None]:
    """None for a bot that has not played, and for all where the library is missing."""
    try:
        found = ratings(len(match.bots), games)
    except LabError as error:
        warn(say("arena-no-ratings", advice=error.message))
        return [None] * len(match.bots)
    return [
        rating if any(game.bots[bot] for game in games) else None
        for bot, rating in enumerate(found)
    ]


def _table(names: Sequence[str], figures: Sequence[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in names:
        table.add_column(say(f"arena-{heading}"), overflow="fold")
    for heading in figures:
        style = "dim" if heading in ("interval", "time", "played") else "bold"
        table.add_column(say(f"arena-{heading}"), justify="right", no_wrap=True, style=style)
    return table


def _totals_table(results: list[BotTotals]) -> Table:
    table = _table(["bot"], ["win-rate", "interval", "points", "interval", "time"])
    for result in results:
        seconds = result.seconds_a_turn
        table.add_row(
            excerpt(result.name, 60),
            _figure(result.win_rate, ".1%"),
            _span(result.win_rate_interval, ".1%"),
            _figure(result.mean_points, ".1f"),
            _span(result.mean_points_interval, ".1f"),
            _figure(seconds and seconds * 1000, ".1f"),
        )
    return table


def _ratings_table(results: list[BotTotals], rated: list[Rating | None]) -> Table:
    table = _table(["bot"], ["rating", "interval", "played"])
    rows = [(rating, result) for rating, result in zip(rated, results, strict=True) if rating]
    for (elo, (low, high)), result in sorted(rows, key=lambda row: -row[0].elo):
        span = say("arena-from-to", low=f"{low:+z.0f}", high=f"{high:+z.0f}")
        table.add_row(excerpt(result.name, 60), f"{elo:+z.0f}", span, str(result.games))
    return table


def _sets_table(match: Match, games: list[GameResult], set_names: Sequence[str]) -> Table:
    table = _table(["set", "bot"], ["win-rate", "interval", "points", "played"])
    short = [Path(name).name for name in set_names]
    names = short if len(set(short)) == len(short) else set_names
    for name, played in zip(names, games_by_set(match, games), strict=True):
        for row, result in enumerate(each for each in totals(match, played) if each.games):
            table.add_row(
                "" if row else excerpt(name, 60),
                excerpt(result.name, 60),
                _figure(result.win_rate, ".1%"),
                _span(result.win_rate_interval, ".1%"),
                _figure(result.mean_points, ".1f"),
                str(result.games),
            )
    return table


def _figure(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)


def _span(interval: Interval | None, form: str) -> str:
    return "-" if interval is None else " - ".join(format(end, form) for end in interval)
