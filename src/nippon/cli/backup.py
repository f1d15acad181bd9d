"""`nippon backup` and `nippon restore`: all of a server's games, to one file and back."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nippon.cli.console import CommandError, say, warn
from nippon.cli.database_options import Address, Data, data_folder
from nippon.files import replacing, write_whole
from nippon.locales import Message, listed, printable

if TYPE_CHECKING:
    from nippon.server.storage.salvage import Damage

_BESIDE_A_DATABASE = ("", "-wal", "-shm", ".lock")


def backup(
    file: Annotated[Path, typer.Argument(help="help-backup-file")],
    data: Data = None,
    database: Address = None,
    force: Annotated[bool, typer.Option("--force", help="help-backup-force")] = False,
) -> None:
    from nippon.server.storage.address import url_of
    from nippon.server.storage.backup import back_up, games_in
    from nippon.server.storage.source import opened_to_read

    shown = printable(str(file))

    def refusal(key: str) -> CommandError:
        return CommandError(Message(key, {"file": shown}))

    url = url_of(data_folder(data), database)
    own = (Path(f"{url.database}{end}").resolve() for end in _BESIDE_A_DATABASE)
    if url.drivername == "sqlite" and any(_is_same(file, each) for each in own):
        raise refusal("backup-onto-itself")
    if file.exists() and not file.is_file():
        raise refusal("backup-not-a-file")
    if file.exists() and not force:
        raise refusal("backup-exists")
    if Path(f"{file}-wal").exists():
        raise refusal("backup-onto-database")
    with replacing(file) as partial:
        with opened_to_read(url) as source:
            saved = back_up(source, partial, file)
        if (saved.damage or not saved.games) and games_in(file):
            raise refusal("backup-would-lose" if saved.damage else "backup-would-empty")
    print(say("backup-done", games=saved.games, file=shown))
    if saved.damage:
        _report(saved.damage, source.name, file)
        raise typer.Exit(1)


def _is_same(file: Path, other: Path) -> bool:
    return file.samefile(other) if file.exists() and other.exists() else file.resolve() == other


def _report(damage: "Damage", database: str, file: Path) -> None:
    lines = [say("backup-damage", database=printable(database))]
    for game, title in damage.games.items():
        lines.append("  " + say("backup-lost-game", game=printable(f"{game} {title}".strip())))
        if record := damage.records.get(game):
            beside = file.with_name(f"{file.name}-{game}.nippon")
            write_whole(beside, record.encode())
            lines.append("    " + say("backup-kept-record", file=printable(str(beside))))
    if damage.tables:
        lines.append("  " + say("backup-lost-rows", tables=listed(damage.tables)))
    warn("\n".join([*lines, say("backup-damage-advice")]))


def restore(
    file: Annotated[Path, typer.Argument(help="help-restore-file")],
    data: Data = None,
    database: Address = None,
) -> None:
    from nippon.server.storage.database import Database
    from nippon.server.storage.restore import add_backup, opened_backup

    with (
        opened_backup(file) as source,
        closing(Database.open(data_folder(data), database, alone=True)) as target,
        target.undone_if_refused(),
    ):
        added = add_backup(source, target)
    print(say("restore-done", games=added.games, skipped=added.skipped, database=target.name))
