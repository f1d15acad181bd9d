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
    record: Annotated[
        Path | None, typer.Option("--from", metavar="RECORD", help="help-components-from")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="help-components-force")] = False,
) -> None:
    from nippon.components import standard, write_components
    from nippon.components.reading import STANDARD_FILE
    from nippon.game import read_record_file

    if file and to:
        raise CommandError(Message("usage-extra", {"found": printable(str(file))}), MISUSED)
    components = standard()
    if record:
        read = read_record_file(record)
        components = read.header.components
        for warning in read.warnings:
            warn(f"{printable(str(record))}: {warning}")
    if components == standard():
        text = STANDARD_FILE.read_text(encoding="utf-8")  # its comments explain every key
    else:
        text = write_components(components)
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
    from nippon.components import ComponentError, load_components, standard
    from nippon.components.model import ORIGINS

    console = out()
    refused = False
    for file in expanded(files):
        try:
            components = load_components(file)
        except ComponentError as error:
            complain(str(error))
            refused = True
            continue
        sources = components.sources()
        changed = [key for key in sources if getattr(components, key) != getattr(standard(), key)]
        lines = [
            say("components-valid", file=printable(file), id=components.id),
            say("components-changed", tables=listed(changed)),
        ]
        for origin in ORIGINS:
            if tables := [table for table, source in sources.items() if source == origin]:
                lines.append(f"{word('origin', origin)}: {listed(tables)}")
        console.print("\n  ".join(lines), soft_wrap=True)
    if refused:
        raise typer.Exit(1)
