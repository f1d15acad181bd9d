"""Opening a database, and its two kinds of transaction."""

import os
import secrets
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from nippon.files import DiskFault, missing_folders, remove_if_empty
from nippon.server.problems import DiskError, StartError
from nippon.server.storage import migrating, schema
from nippon.server.storage.address import url_of
from nippon.server.storage.faults import fault_of, first_line

_MIGRATION_LOCK = 0x4E4950
# On macOS only `fullfsync` reaches the disk. Elsewhere it does nothing.
_DURABLE = ("fullfsync=ON", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON")
_POSTGRESQL = {"connect_timeout": 5, "tcp_user_timeout": 10_000, "client_encoding": "utf8"}
# SQL_ASCII stores whatever bytes it is given.
_HOLD_ANY_TEXT = ("UTF8", "SQL_ASCII")


class Database:
    """`shared` is true for PostgreSQL, where other processes write too.

    A query that fails for a fault of the disk raises `DiskError`, and `on_fault` hears of it.
    """

    def __init__(self, url: sa.URL, pragmas: tuple[str, ...] = _DURABLE) -> None:
        self.url = url
        self.process = secrets.token_hex(6)
        self.name = url.database or ""
        self.shared = url.get_backend_name() == "postgresql"
        self.file = None if self.shared else Path(self.name)
        self.on_fault: Callable[[DiskError], None] = lambda _: None
        # SQLite's own waiting polls; a lock hands over at once.
        self._writer = nullcontext() if self.shared else threading.Lock()
        self._pragmas = pragmas
        self._claim: sqlite3.Connection | None = None
        self._new_files: list[Path] = []
        self._new_folders: list[Path] = []
        if self.shared:
            self.name = url.set(query={}).render_as_string().replace("+psycopg", "")
            try:
                self.engine = sa.create_engine(
                    url,
                    pool_pre_ping=True,
                    pool_size=8,
                    max_overflow=8,
                    hide_parameters=True,
                    connect_args=_POSTGRESQL,
                )
            except ImportError:
                raise StartError("no-postgres-driver") from None
        else:
            self.engine = sa.create_engine(
                url,
                pool_size=8,
                max_overflow=-1,
                hide_parameters=True,
                connect_args={"timeout": 10, "isolation_level": None},
            )
            sa.event.listen(self.engine, "connect", self._set_pragmas)
        sa.event.listen(self.engine, "handle_error", self._name_fault)

    @classmethod
    def open(
        cls, data: Path, address: str | None = None, *, alone: bool = False, create: bool = True
    ) -> "Database":
        """`alone` refuses an SQLite file that a server has open, since a server caches it."""
        database = cls(url_of(data, address))
        with database.undone_if_refused():
            if database.file:
                database._prepare_file(database.file, alone, create)
            database._migrate(create)
        return database

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turns the system's and the driver's errors into words for the operator."""
        try:
            yield
        except (OSError, sqlite3.Error, sa.exc.DBAPIError) as error:
            cause = first_line(error)
            if fault := fault_of(error, self.file):
                raise self.failure(fault, cause) from error
            raise StartError("database-unusable", database=self.name, cause=cause) from error

    @contextmanager
    def undone_if_refused(self) -> Iterator[None]:
        """An error closes the database, and removes the files and folders that opening it made."""
        try:
            with self.explained():
                yield
        except BaseException:
            self.close()
            for file in self._new_files:
                with suppress(OSError):
                    file.unlink()
            remove_if_empty(self._new_folders)
            raise

    def failure(self, fault: DiskFault, cause: str) -> DiskError:
        error = DiskError(fault, self.name, cause)
        self.on_fault(error)
        return error

    def _name_fault(self, context: sa.engine.ExceptionContext) -> DiskError | None:
        fault = fault_of(context.original_exception, self.file)
        return fault and self.failure(fault, first_line(context.original_exception))

    def _set_pragmas(self, connection: sqlite3.Connection, _: object) -> None:
        for pragma in self._pragmas:
            connection.execute(f"PRAGMA {pragma}")

    def _prepare_file(self, file: Path, alone: bool, create: bool) -> None:
        if not (create or file.exists()):
            raise StartError("database-missing", database=self.name)
        self._new_folders = missing_folders(file.parent)
        file.parent.mkdir(parents=True, exist_ok=True)
        if alone:
            self._lock(Path(f"{file}.lock"))
        if not file.exists():
            self._new_files += [Path(f"{file}{end}") for end in ("", "-wal", "-shm", "-journal")]
            file.touch(0o600)  # It holds the seeds of running games.
        elif not os.access(file, os.W_OK):
            raise self.failure("read-only", "no write access")

    def _lock(self, file: Path) -> None:
        """The system drops SQLite's lock however the process ends, on Windows too."""
        is_new = not file.exists()
        self._claim = sqlite3.connect(file, timeout=1, check_same_thread=False)
        try:
            # With no journal it writes nothing, and so works on a full disk.
            self._claim.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StartError("database-in-use", database=self.name) from None
        self._new_files += [file] * is_new

    def _migrate(self, create: bool) -> None:
        with self.writing() as connection:
            if self.shared:
                encoding = str(connection.scalar(sa.text("SHOW server_encoding")))
                if encoding not in _HOLD_ANY_TEXT:
                    raise StartError("database-encoding", database=self.name, encoding=encoding)
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            if not (migrating.revision_of(connection, self.name) or create):
                raise StartError("database-missing", database=self.name)
            migrating.upgrade(connection)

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

    def libpq_arguments(self) -> dict[str, Any]:
        """For a connection outside the pool. libpq misreads a URL as SQLAlchemy writes it."""
        return {**self.engine.dialect.create_connect_args(self.url)[1], **_POSTGRESQL}

    def close(self) -> None:
        self.engine.dispose()
        if self._claim:
            self._claim.close()
