"""`nippon components`: export a component set for editing, and check an edited one."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from nippon.cli.console import CommandError, complain, out, say, warn
from nippon.cli.files import expanded, save_text
from nippon.cli.usage import MISUSED
from nippon.locales import Message, listed, printable, word

app = typer.Typer()


@app.command()
def export(
    file: Annotated[Path | None, typer.Argument(help="help-components-file")] = None,
    to: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="FILE", help="help-components-out")
    ] = None,
    source: Annotated[
        str | None, typer.Option("--from", metavar="ID|RECORD", help="help-components-from")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="help-components-force")] = False,
) -> None:
    from nippon.components import (
        STANDARD_ID,
        is_shipped,
        names_shipped,
        shipped_text,
        write_components,
    )
    from nippon.game import read_record_file

    if file and to:
        raise CommandError(Message("usage-extra", {"found": printable(str(file))}), MISUSED)
    if source is None or names_shipped(source):
        text = shipped_text((source or STANDARD_ID).lower())
    else:
        record = read_record_file(source)
        for warning in record.warnings:
            warn(f"{printable(source)}: {warning}")
        carried = record.header.components
        text = shipped_text(carried.id) if is_shipped(carried) else write_components(carried)
    target = file or to
    if target is None:
        sys.stdout.write(text)
        return
    if target.exists() and not force:
        raise CommandError(Message("components-exists", {"file": printable(str(target))}))
    save_text(target, text)
    out().print(say("components-saved", file=printable(str(target))), soft_wrap=True)


@app.command()
def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE", help="help-components-files")],
) -> None:
    from nippon.bots import warnings_of
    from nippon.components import (
        ORIGINS,
        SHIPPED_IDS,
        ComponentError,
        find_components,
        place_of,
        shipped,
    )

    console = out()
    refused = False
    for file in expanded(files):
        try:
            components = find_components(file)
        except ComponentError as error:
            complain(str(error))
            refused = True
            continue
        sources = components.sources()
        changes = {
            id: [key for key in sources if getattr(components, key) != getattr(shipped(id), key)]
            for id in SHIPPED_IDS
        }
        nearest = min(changes, key=lambda id: len(changes[id]))
        lines = [
            say("components-valid", file=printable(file), id=components.id),
            say("components-changed", set=nearest, tables=listed(changes[nearest])),
        ]
        for origin in ORIGINS:
            if tables := [table for table, source in sources.items() if source == origin]:
                lines.append(f"{word('origin', origin)}: {listed(tables)}")
        console.print("\n  ".join(lines), soft_wrap=True)
        for path, oddity in warnings_of(components):
            warn(f"{printable(file)}: {place_of(path)}: {oddity}")
    if refused:
        raise typer.Exit(1)
