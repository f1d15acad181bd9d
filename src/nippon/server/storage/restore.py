"""Adding a backup to a database, which loses nothing that it has."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from nippon.files import reason_of
from nippon.server.problems import StartError
from nippon.server.storage import schema
from nippon.server.storage.address import FILE, file_url
from nippon.server.storage.backup import back_up
from nippon.server.storage.database import Database
from nippon.server.storage.faults import first_line
from nippon.server.storage.source import opened_to_read

_BATCH = 2000


class Restored(NamedTuple):
    games: int
    skipped: int


@contextmanager
def opened_backup(file: Path) -> Iterator[Database]:
    """An up-to-date copy of a backup, or of a server's own file. The file stays as it was."""
    try:
        file.open("rb").close()
    except OSError as error:
        raise StartError("file-unusable", file=str(file), cause=reason_of(error)) from error
    with tempfile.TemporaryDirectory(prefix="nippon-") as folder:
        copy = Path(folder) / FILE
        try:
            with opened_to_read(file_url(file)) as backup:
                saved = back_up(backup, copy, copy)
        except StartError as error:
            if error.code in ("disk-full", "disk-failing", "file-unusable", "database-changed"):
                raise
            code = "backup-newer" if error.code == "database-newer" else "not-a-backup"
            raise StartError(code, file=str(file)) from error
        if saved.damage:
            raise StartError("backup-damaged", file=str(file))
        with closing(Database.open(Path(folder))) as source:
            yield source


def add_backup(source: Database, target: Database) -> Restored:
    """All or nothing. A game that the target already has is left as it is."""
    try:
        with source.reading() as old, target.writing() as new:
            return _merge(old, new, target)
    except sa.exc.DBAPIError as error:
        raise StartError("copy-failed", cause=first_line(error)) from error


def _merge(old: sa.Connection, new: sa.Connection, target: Database) -> Restored:
    games, uptime = schema.games, schema.uptime
    present = set(new.scalars(sa.select(games.c.id)))
    coming = set(old.scalars(sa.select(games.c.id)))
    receipts = set(new.scalars(sa.select(games.c.receipt)))
    _merge_identities(old, new, target, has_games=bool(present))
    if not present:
        new.execute(uptime.delete())
    for table in schema.metadata.sorted_tables:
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
    return Restored(len(coming - present), len(coming & present))


def _merge_identities(
    old: sa.Connection, new: sa.Connection, target: Database, *, has_games: bool
) -> None:
    """The browsers of both servers stay who they were, since both cookie names are remembered.

    A browser that has both cookies keeps the target's, unless the target has no games.
    """
    settings = schema.settings
    name = sa.select(settings.c.value).where(settings.c.key == "server")
    names = {*old.scalars(name), *new.scalars(name)}
    if not has_games:
        new.execute(settings.delete().where(settings.c.key == "server"))
        # A device can be reached only with the key that it subscribed to.
        if not new.execute(schema.push_devices.select().limit(1)).first():
            new.execute(settings.delete().where(settings.c.key == "push-key"))
    for known in names:
        remember = target.insert(settings).values(key=f"server-{known}", value=known)
        new.execute(remember.on_conflict_do_nothing())


def _shift_clocks(connection: sa.Connection, ids: set[str], shift: float) -> None:
    """Running clocks move from one database's uptime to the other's."""
    games = schema.games
    for row in connection.execute(games.select().where(games.c.ticking)).all():
        if row.id in ids:
            state = json.loads(row.state)
            for holder, key in ((state, "running_since"), (state.get("proposal"), "deadline")):
                if holder and holder.get(key) is not None:
                    holder[key] += shift
            moved = {"state": json.dumps(state), "deadline": games.c.deadline + shift}
            connection.execute(games.update().where(games.c.id == row.id).values(moved))
