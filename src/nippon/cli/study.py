"""`nippon study`: mine drills, measure `master`'s averages, and check that reviews are right."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated

import typer
from rich.box import SIMPLE_HEAD
from rich.table import Table
from rich.text import Text

from nippon.cli.compiling import compile_with_progress
from nippon.cli.console import CommandError, out, say
from nippon.cli.files import save_text
from nippon.cli.review import counting
from nippon.cli.usage import MISUSED
from nippon.components import STANDARD_ID, find_components
from nippon.files import check_writable
from nippon.locales import Message, printable

if TYPE_CHECKING:
    from nippon.lab import Workers
    from nippon.lab.study import Findings

app = typer.Typer(add_completion=False)

Out = Annotated[Path, typer.Option("--out", metavar="FILE", help="help-study-out")]
Seed = Annotated[int, typer.Option(metavar="S", help="help-study-seed")]
Count = Annotated[int | None, typer.Option(min=1, max=1024, metavar="N", help="help-arena-workers")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="help-arena-cluster")]
Components = Annotated[str, typer.Option(metavar="ID|FILE", help="help-study-components")]


def _size(key: str, least: int = 1) -> object:
    return typer.Option(min=least, max=20_000, metavar="N", help=f"help-study-{key}")


@app.command()
def drills(
    file: Out = Path("drills.json"),
    count: Annotated[int, _size("count")] = 36,
    visits: Annotated[int, _size("visits", 1200)] = 5000,
    seed: Seed = 0,
    workers: Count = None,
    cluster: Cluster = None,
    components: Components = STANDARD_ID,
) -> None:
    check_writable(file)
    box = find_components(components)
    with _working(workers, cluster, count) as (pool, advance):
        from nippon.lab.study import mine

        mined = mine(pool, count, visits, seed, advance, box)
    _save(file, mined.model_dump_json(indent=1, exclude_none=True))


@app.command()
def averages(
    file: Out = Path("averages.json"),
    games: Annotated[int, _size("games")] = 30,
    nodes: Annotated[int, _size("nodes")] = 150,
    seed: Seed = 0,
    workers: Count = None,
    cluster: Cluster = None,
    components: Components = STANDARD_ID,
) -> None:
    check_writable(file)
    box = find_components(components)
    from nippon.lab.study import VARIANTS, measure

    with _working(workers, cluster, len(VARIANTS) * games) as (pool, advance):
        measured = measure(pool, games, nodes, seed, advance, box)
    _save(file, measured.model_dump_json(indent=1))


@app.command()
def openings(
    file: Out = Path("openings.json"),
    games: Annotated[int, _size("opening-games")] = 2000,
    nodes: Annotated[int, _size("nodes")] = 30,
    seed: Seed = 0,
    workers: Count = None,
    cluster: Cluster = None,
    components: Components = STANDARD_ID,
) -> None:
    check_writable(file)
    box = find_components(components)
    with _working(workers, cluster, games) as (pool, advance):
        from nippon.lab.study import count_openings

        book = count_openings(pool, box, games, nodes, seed, advance)
    _save(file, book.model_dump_json())


@app.command()
def challenges(
    file: Out = Path("challenges.json"),
    seed: Seed = 0,
    workers: Count = None,
    cluster: Cluster = None,
    components: Components = STANDARD_ID,
) -> None:
    check_writable(file)
    from nippon.lab.study import AIMS, find_challenges

    with _working(workers, cluster, len(AIMS)) as (pool, advance):
        found = find_challenges(pool, find_components(components), seed, advance)
    _save(file, found.model_dump_json(indent=1))


@app.command()
def benchmark(
    blunders: Annotated[int, _size("blunders", 0)] = 150,
    turns: Annotated[int, _size("turns", 0)] = 800,
    games: Annotated[int, _size("reviewed", 0)] = 25,
    as_json: Annotated[bool, typer.Option("--json", help="help-study-json")] = False,
    seed: Seed = 0,
    workers: Count = None,
    cluster: Cluster = None,
    reasons: Annotated[int, _size("reasons", 0)] = 0,
    edited: Annotated[int, _size("edited", 0)] = 0,
) -> None:
    sizes = {"blunders": blunders, "turns": turns, "games": games}
    sizes |= {"reasons": reasons, "edited": edited}
    with _working(workers, cluster, sum(sizes.values())) as (pool, advance):
        from nippon.lab.study import run

        findings = run(pool, sizes, seed, advance)
    if as_json:
        counts = {"caught": findings.caught, "false_alarms": findings.false_alarms}
        print(json.dumps({"seed": seed, **counts, **asdict(findings)}))
    else:
        out().print(_table(findings))


@contextmanager
def _working(
    count: int | None, cluster: str | None, total: int
) -> Iterator[tuple["Workers", Callable[[int], None]]]:
    from nippon.lab import open_workers

    if cluster is not None and count is not None:
        raise CommandError(Message("arena-workers-or-cluster"), MISUSED)
    compile_with_progress()
    with open_workers(count, cluster) as pool, counting("study-working", total) as advance:
        yield pool, advance


def _save(file: Path, text: str) -> None:
    save_text(file, text + "\n")
    out().print(say("study-saved", file=printable(str(file))), soft_wrap=True)


def _table(findings: "Findings") -> Table:
    from nippon.lab import wilson

    table = Table(box=SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(say("bench-work"))
    for heading in ("bench-measured", "arena-interval", "bench-target"):
        table.add_column(say(heading), justify="right", no_wrap=True)
    table.add_column(no_wrap=True)
    marks = {True: Text(say("bench-met"), "green"), False: Text(say("bench-missed"), "red")}

    def add_share(
        name: str,
        hits: int,
        trials: int,
        bound: float,
        *,
        below: bool = False,
        independent: bool = True,
    ) -> None:
        if trials:
            share, (low, high) = hits / trials, wilson(hits, trials)
            met, sign = (share < bound, "<") if below else (share >= bound, ">=")
            measured, target = f"{hits}/{trials} = {share:.1%}", f"{sign} {bound:.0%}"
            interval = f"{low:.1%} - {high:.1%}" if independent else ""
            table.add_row(say(f"study-{name}"), measured, interval, target, marks[met])

    add_share("caught", findings.caught, len(findings.blunders), 0.8)
    add_share("alarms", findings.false_alarms, len(findings.master_losses), 0.05, below=True)
    add_share("agreed", sum(findings.agreements), len(findings.agreements), 0.8)
    add_share("named", sum(a == b for a, b in findings.reasons), len(findings.reasons), 0.8)
    add_share("unmoved", findings.unmoved, len(findings.edited), 0.9, independent=False)
    if seconds := findings.cpu_seconds:
        span, met = f"{min(seconds):.1f} - {max(seconds):.1f}", max(seconds) <= 30
        table.add_row(say("study-seconds"), f"{fmean(seconds):.1f}", span, "<= 30", marks[met])
    return table
