"""A backup is an SQLite database of ours, so the migrations open it in every later release."""

import json
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from nippon.server.problems import StartError
from nippon.server.storage import schema
from nippon.server.storage.database import FILE, Database, first_line

_BATCH = 2000


class Copied(NamedTuple):
    games: int
    skipped: int


def back_up(source: Database, file: Path) -> Copied:
    """One moment of a database that may be in use. The file appears whole or not at all."""
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".nippon-") as folder:
            with closing(Database.open(Path(folder))) as target:
                copied = _copy(source, target)
            with closing(sqlite3.connect(target.name)) as connection:
                connection.execute("PRAGMA journal_mode=DELETE")
            Path(target.name).replace(file)
    except OSError as error:
        raise StartError("file-unusable", file=str(file), cause=_cause(error)) from error
    return copied


def restore(file: Path, target: Database) -> Copied:
    """Add a backup's games. A game that the target already has is left as it is."""
    with tempfile.TemporaryDirectory() as folder:
        # Migrate a copy: the backup stays as it was. A live database's last turns are in its log.
        copy = Path(folder) / FILE
        try:
            shutil.copyfile(file, copy)
            if (wal := Path(f"{file}-wal")).exists():
                shutil.copyfile(wal, f"{copy}-wal")
        except OSError as error:
            raise StartError("file-unusable", file=str(file), cause=_cause(error)) from error
        if not _is_ours(copy):
            raise StartError("not-a-backup", file=str(file))
        try:
            source = Database.open(Path(folder))
        except StartError as error:
            code = "backup-newer" if error.code == "database-newer" else "not-a-backup"
            raise StartError(code, file=str(file)) from error
        with closing(source):
            return _copy(source, target)


def _cause(error: OSError) -> str:
    return os.strerror(error.errno) if error.errno else str(error)


def _is_ours(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file)) as connection:
            connection.execute("SELECT version_num, seed FROM alembic_version, games LIMIT 1")
            return bool(connection.execute("PRAGMA quick_check").fetchone()[0] == "ok")
    except sqlite3.Error:
        return False


def _copy(source: Database, target: Database) -> Copied:
    try:
        return _copy_rows(source, target)
    except sa.exc.DBAPIError as error:
        raise StartError("copy-failed", cause=first_line(error)) from error


def _copy_rows(source: Database, target: Database) -> Copied:
    games, uptime = schema.games, schema.uptime
    with source.reading() as old, target.writing() as new:
        present = set(new.scalars(sa.select(games.c.id)))
        coming = set(old.scalars(sa.select(games.c.id)))
        receipts = set(new.scalars(sa.select(games.c.receipt)))
        if not present:
            # The same cookie name and push key, so that every browser keeps its games.
            new.execute(schema.settings.delete())
            new.execute(uptime.delete())
        for table in schema.metadata.sorted_tables:
            if table.info.get("transient"):
                continue
            game = "id" if table is games else "game_id"
            rows = old.execute(table.select().execution_options(yield_per=_BATCH))
            for batch in rows.mappings().partitions():
                wanted = [dict(row) for row in batch if row.get(game) not in present]
                for row in wanted if table is games else ():
                    if row["receipt"] in receipts:  # Both servers made a rematch of one game.
                        row["receipt"] = None
                if wanted:
                    new.execute(target.insert(table).on_conflict_do_nothing(), wanted)
        elapsed = sa.select(uptime.c.elapsed)
        if shift := new.execute(elapsed).scalar_one() - old.execute(elapsed).scalar_one():
            _shift_clocks(new, coming - present, shift)
    return Copied(len(coming - present), len(coming & present))


def _shift_clocks(connection: sa.Connection, ids: set[str], shift: float) -> None:
    """Running clocks move from one database's uptime to the other's."""
    games = schema.games
    for row in connection.execute(games.select().where(games.c.ticking)).all():
        if row.id in ids:
            state = json.loads(row.state)
            state["running_since"] += shift
            moved = {"state": json.dumps(state), "deadline": games.c.deadline + shift}
            connection.execute(games.update().where(games.c.id == row.id).values(moved))
