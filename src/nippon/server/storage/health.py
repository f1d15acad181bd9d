"""Whether a server's disk can keep its games, now."""

import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress

import sqlalchemy as sa

from nippon.server.problems import DATABASE_ERRORS, DiskError, log
from nippon.server.storage import schema
from nippon.server.storage.database import Database
from nippon.server.storage.faults import PROBE_BYTES, fault_beside

# Anybody may ask for a check, so each kind takes at most this share of the time.
_SHARE = 0.01
_PATIENCE = 2.0
# SQLite's check cannot see that a long row's last page was zeroed.
_ZEROED = (
    "SELECT 'zeroed row' FROM games WHERE instr(CAST(seed AS BLOB), x'00') UNION ALL "
    "SELECT 'zeroed row' FROM component_sets WHERE instr(CAST(toml AS BLOB), x'00')"
)


class _Rationed:
    """Runs a check, unless that would take more than its share of the time."""

    def __init__(self, check: Callable[[], None]) -> None:
        self._check = check
        self._running = threading.Lock()
        self._next = 0.0

    def __call__(self) -> None:
        if not self._running.acquire(timeout=_PATIENCE):
            return
        try:
            if (began := time.monotonic()) >= self._next:
                before = time.thread_time()
                with suppress(*DATABASE_ERRORS):
                    self._check()
                self._next = began + (time.thread_time() - before) / _SHARE
        finally:
            self._running.release()


class DiskHealth:
    """A fault begins with any query or check that meets it.

    A disk is writable again once a probe succeeds. Damage is remembered until the server stops.
    """

    def __init__(self, database: Database) -> None:
        self._unwritable: DiskError | None = None
        self._damage: DiskError | None = None
        self._database, self._noting = database, threading.Lock()
        self._probe = _Rationed(self._try_writing)
        self.scan = _Rationed(self._read_every_page)
        database.on_fault = self._note

    def check(self) -> DiskError | None:
        self._probe()
        self.scan()
        return self._unwritable or self._damage

    def is_writable(self) -> bool:
        """Touches the disk only after a fault."""
        if self._unwritable:
            self._probe()
        return self._unwritable is None

    def _read_every_page(self) -> None:
        if self._database.shared or self._damage:
            return
        with self._database.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA shrink_memory")  # The disk's pages, not cached ones.
            found = [*connection.scalars(sa.text("PRAGMA quick_check(1)"))]
            found += connection.scalars(sa.text(_ZEROED))
        if found != ["ok"]:
            raise self._database.failure("damaged", " ".join(found[0].split()))

    def _try_writing(self) -> None:
        database = self._database
        if database.file and (fault := fault_beside(database.file)):
            raise database.failure(fault, "a test file could not be written")
        if was := self._unwritable:
            key, settings = f"probe-{database.process}", schema.settings
            with database.writing() as connection:
                filler = secrets.token_urlsafe(PROBE_BYTES * 3 // 4)
                connection.execute(settings.insert().values(key=key, value=filler))
                connection.execute(settings.delete().where(settings.c.key == key))
            self._unwritable = None
            log.warning("disk-recovered", extra={"was": was.fault})

    def _note(self, error: DiskError) -> None:
        with self._noting:
            if error.fault == "damaged":
                known, self._damage = self._damage, error
            else:
                known, self._unwritable = self._unwritable, error
        if known is None or known.fault != error.fault:
            log.error(error.code, extra={"text": error.message.text("en"), "cause": error.cause})
