"""`nippon backup` and `nippon restore`: all of a server's games, to one file and back."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from nippon.cli.console import CommandError, say
from nippon.cli.database_options import Address, Data, data_folder
from nippon.locales import Message, printable


def backup(
    file: Annotated[Path, typer.Argument(help="help-backup-file")],
    data: Data = None,
    database: Address = None,
    force: Annotated[bool, typer.Option("--force", help="help-backup-force")] = False,
) -> None:
    from nippon.server.storage.backup import back_up
    from nippon.server.storage.database import Database

    shown = printable(str(file))
    if file.exists() and not force:
        raise CommandError(Message("backup-exists", {"file": shown}))
    with closing(Database.open(data_folder(data), database, create=False)) as source:
        if not source.shared and file.exists() and file.samefile(source.name):
            raise CommandError(Message("backup-onto-itself", {"file": shown}))
        copied = back_up(source, file)
    print(say("backup-done", games=copied.games, file=shown))


def restore(
    file: Annotated[Path, typer.Argument(help="help-restore-file")],
    data: Data = None,
    database: Address = None,
) -> None:
    from nippon.server.storage import backup
    from nippon.server.storage.database import Database

    with closing(Database.open(data_folder(data), database, alone=True)) as target:
        copied = backup.restore(file, target)
    print(say("restore-done", games=copied.games, skipped=copied.skipped, database=target.name))
