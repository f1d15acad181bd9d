"""A backup is an SQLite database of ours, so the migrations open it in every later release."""

from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from nippon.server.problems import DiskError, StartError
from nippon.server.storage import migrating, salvage, schema
from nippon.server.storage.address import file_url
from nippon.server.storage.database import Database
from nippon.server.storage.salvage import Damage
from nippon.server.storage.source import opened_to_read

# The file is worth nothing until it is complete, so it needs no journal.
_UNFINISHED = ("journal_mode=OFF", "synchronous=OFF")


class Saved(NamedTuple):
    games: int
    damage: Damage | None


def back_up(source: Database, file: Path, shown: Path) -> Saved:
    """Copy one moment of a database, which may be in use or damaged, to a new file.

    The copy has the source's revision. Errors call it `shown`.
    """
    file.touch(0o600)  # It holds the seeds of running games.
    with closing(Database(file_url(file), _UNFINISHED)) as copy:
        copy.name = str(shown)
        with source.reading() as old, copy.writing() as new:
            migrating.upgrade(new, _revision(source, old))
            return _copy(old, new)


def games_in(file: Path) -> int:
    """0 for a file that is no backup."""
    with suppress(StartError), opened_to_read(file_url(file)) as backup:
        return int(backup.rows(sa.select(sa.func.count()).select_from(schema.games))[0][0])
    return 0


def _revision(source: Database, connection: sa.Connection) -> str:
    try:
        if not source.shared:
            connection.exec_driver_sql("SELECT * FROM sqlite_master").all()
    except DiskError as error:
        if error.fault != "damaged":
            raise
        raise StartError("database-unreadable", database=source.name) from error
    try:
        with connection.begin_nested():
            revision = migrating.revision_of(connection, source.name)
    except DiskError:
        return "head"
    if revision is None:
        raise StartError("database-missing", database=source.name)
    return revision


def _copy(old: sa.Connection, new: sa.Connection) -> Saved:
    layout, damage = sa.MetaData(), Damage()
    layout.reflect(new)
    left_out = {
        name for name, table in schema.metadata.tables.items() if table.info.get("transient")
    }
    tables = [t for t in layout.sorted_tables if t.name not in {"alembic_version", *left_out}]
    for table in tables:
        for batch in filter(None, salvage.batches(old, table, damage)):
            new.execute(table.insert().prefix_with("OR REPLACE"), batch)
    had_errors = bool(damage.tables)
    # Also with no error, since PostgreSQL takes a zeroed page for an empty one.
    salvage.keep_whole_games(new, tables, damage)
    games = new.execute(sa.select(sa.func.count()).select_from(layout.tables["games"])).scalar_one()
    return Saved(games, damage if had_errors or damage.games else None)
