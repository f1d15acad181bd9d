"""`nippon bench`: the engine's speed and memory, beside other engines'."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer
from rich import box
from rich.table import Table
from rich.text import Text

from nippon.cli.console import CommandError, err, out, say, warn
from nippon.cli.usage import MISUSED
from nippon.locales import Message, excerpt, listed

if TYPE_CHECKING:
    from nippon.lab.bench import Row


def bench(
    groups: Annotated[
        list[str] | None, typer.Argument(metavar="GROUP", help="help-bench-groups")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="help-bench-json")] = False,
    quick: Annotated[bool, typer.Option("--quick", help="help-bench-quick")] = False,
) -> None:
    from nippon.cli.compiling import compile_with_progress
    from nippon.lab.bench import GROUPS, ON_REQUEST, Effort, describe_machine, missing_peers

    for group in groups or ():
        if group not in GROUPS:
            fault = Message("bench-no-group", {"found": excerpt(group), "allowed": listed(GROUPS)})
            raise CommandError(fault, MISUSED)
    compile_with_progress()
    effort = Effort(repeats=2, seconds=0.05, memory_games=10) if quick else Effort()
    rows: list[Row] = []
    for group in dict.fromkeys(groups or [name for name in GROUPS if name not in ON_REQUEST]):
        err().print(say("bench-measuring", group=group), style="dim")
        rows += GROUPS[group](effort)

    machine = describe_machine()
    if as_json:
        figures = [{**asdict(row), "met": row.met} for row in rows]
        print(json.dumps({"machine": machine, "missing": missing_peers(), "rows": figures}))
    else:
        out().print(_table(rows))
        out().print("\n" + ", ".join(f"{name}: {fact}" for name, fact in machine.items()))
    if missing := missing_peers():
        advice = Message("lab-needs-extra", {"extra": "bench"})
        warn(say("bench-no-peers", peers=listed(missing), advice=advice))


def _table(rows: list["Row"]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column(say("bench-work"))
    for heading in ("measured", "ratio", "target"):
        table.add_column(say(f"bench-{heading}"), justify="right", no_wrap=True)
    table.add_column(no_wrap=True)
    marks = {True: Text(say("bench-met"), "green"), False: Text(say("bench-missed"), "red")}
    for row in rows:
        table.add_row(
            say(f"bench-row-{row.name}"),
            _amount(row.value, row.unit),
            "" if row.ratio is None else f"{row.ratio:,.2f}x",
            _target(row),
            "" if row.met is None else marks[row.met],
            style="dim" if not _target(row) else None,
        )
    return table


def _amount(value: float, unit: str) -> str:
    if unit == "seconds":
        return f"{value:.3g} s" if value >= 0.1 else f"{value * 1000:.3g} ms"
    if unit == "bytes":
        return f"{value / 1e6:,.1f} MB" if value >= 1e6 else f"{value:,.0f} B"
    return f"{value:,.0f}/s"


def _target(row: "Row") -> str:
    sign, limit = (">=", row.at_least) if row.at_most is None else ("<=", row.at_most)
    if limit is None:
        return ""
    return f"{sign} {limit:g}x" if row.baseline else f"{sign} {_amount(limit, row.unit)}"
