"""Opening a database, bringing it up to date, and its two kinds of transaction."""

import os
import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from nippon.server.problems import StartError
from nippon.server.storage import schema

FILE = "nippon.sqlite3"
_MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = 0x4E4950


class Database:
    """`shared` is true for PostgreSQL, where other processes write too."""

    def __init__(self, url: sa.URL) -> None:
        self.url = url
        self.process = secrets.token_hex(6)
        self.name = url.database or ""
        self.shared = url.get_backend_name() == "postgresql"
        # SQLite's own waiting polls; a lock hands over at once.
        self._writer = nullcontext() if self.shared else threading.Lock()
        self._claim: sqlite3.Connection | None = None
        if self.shared:
            self.name = url.set(query={}).render_as_string().replace("+psycopg", "")
            self.engine = sa.create_engine(
                url,
                pool_pre_ping=True,
                pool_size=8,
                max_overflow=8,
                hide_parameters=True,
                connect_args={"connect_timeout": 5, "tcp_user_timeout": 10_000},
            )
        else:
            self.engine = sa.create_engine(
                url,
                pool_size=8,
                max_overflow=-1,
                hide_parameters=True,
                connect_args={"timeout": 10, "isolation_level": None},
            )
            sa.event.listen(self.engine, "connect", _make_durable)

    @classmethod
    def open(
        cls, data: Path, address: str | None = None, *, alone: bool = False, create: bool = True
    ) -> "Database":
        """`alone` refuses an SQLite file that a server has open, since a server caches it."""
        url = (
            _read_address(address)
            if address
            else sa.URL.create("sqlite", database=str(data / FILE))
        )
        try:
            database = cls(url)
        except ImportError:
            raise StartError("no-postgres-driver") from None
        try:
            if not database.shared:
                database._prepare_file(alone, create)
            database.migrate()
        except BaseException as error:
            database.close()
            if not isinstance(error, OSError | sqlite3.Error | sa.exc.DBAPIError):
                raise
            cause = first_line(error)
            raise StartError("database-unusable", database=database.name, cause=cause) from error
        return database

    def _prepare_file(self, alone: bool, create: bool) -> None:
        file = Path(self.name)
        if not file.exists():
            if not create:
                raise StartError("database-missing", database=self.name)
            file.parent.mkdir(parents=True, exist_ok=True)
            # It holds the seeds of running games.
            os.close(os.open(file, os.O_CREAT | os.O_WRONLY, 0o600))
        if alone:
            # The system drops SQLite's lock however the process ends, on Windows too.
            self._claim = sqlite3.connect(f"{file}.lock", timeout=1, check_same_thread=False)
            try:
                self._claim.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError:
                raise StartError("database-in-use", database=self.name) from None

    def migrate(self) -> None:
        from alembic import command
        from alembic.config import Config
        from alembic.script import ScriptDirectory

        config = Config()
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        with self.writing() as connection:
            if self.shared:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            if (found := revision_of(connection)) and found not in known:
                raise StartError("database-newer", database=self.name)
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        with self._writer, self.engine.begin() as connection:
            if not self.shared:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """Several queries that see one moment."""
        with self.engine.connect() as connection:
            connection.exec_driver_sql(
                "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if self.shared else "BEGIN"
            )
            yield connection

    def rows(self, query: sa.Executable, **values: Any) -> list[Any]:
        with self.engine.connect() as connection:
            return list(connection.execute(query, values))

    def insert(self, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that can say ON CONFLICT."""
        return postgresql.insert(table) if self.shared else sqlite.insert(table)

    def setting(self, key: str, default: str) -> str:
        """The stored value. The first process to ask stores its default."""
        settings = schema.settings
        with self.writing() as connection:
            add = self.insert(settings).values(key=key, value=default)
            connection.execute(add.on_conflict_do_nothing())
            return str(connection.scalar(sa.select(settings.c.value).where(settings.c.key == key)))

    def close(self) -> None:
        self.engine.dispose()
        if self._claim:
            self._claim.close()


def first_line(error: BaseException) -> str:
    """The driver's own words, without the statement."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def revision_of(connection: sa.Connection) -> str | None:
    from alembic.runtime.migration import MigrationContext

    return MigrationContext.configure(connection).get_current_revision()


def _read_address(address: str) -> sa.URL:
    try:
        url = sa.make_url(address.strip())
    except (sa.exc.ArgumentError, ValueError):
        raise StartError("database-address") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise StartError("database-address")


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
