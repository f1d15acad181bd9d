"""Whether a server's disk can keep its games, now."""

import secrets
import threading
import time
from contextlib import suppress

import sqlalchemy as sa

from nippon.server.problems import DiskError, log
from nippon.server.storage import schema
from nippon.server.storage.database import Database
from nippon.server.storage.faults import PROBE_BYTES, fault_of, probe_beside

PROBE_SECONDS = 1.0
# Looking for damage reads every page, so it takes at most a hundredth of the time.
_SCAN_SHARE = 0.01
# SQLite's check cannot see that a long row's last page was zeroed.
_ZEROED = (
    "SELECT 'zeroed row' FROM games WHERE instr(CAST(seed AS BLOB), x'00') UNION ALL "
    "SELECT 'zeroed row' FROM component_sets WHERE instr(CAST(toml AS BLOB), x'00')"
)


class DiskHealth:
    """A fault begins with any query that meets it, and ends when a check no longer finds it."""

    def __init__(self, database: Database) -> None:
        # Why nothing can be stored. Damage is apart, since it spares the other games.
        self.unwritable: DiskError | None = None
        self._damage: DiskError | None = None
        self._database = database
        self._checking = threading.Lock()
        self._next_probe = self._next_scan = 0.0
        database.on_fault = self._note

    @property
    def fault(self) -> DiskError | None:
        return self.unwritable or self._damage

    def check(self) -> DiskError | None:
        """Look again, unless that has just been done. Raises if the database is out of reach."""
        with self._checking:
            if time.monotonic() >= self._next_probe:
                with suppress(DiskError):
                    self._probe()
                    self.unwritable = self._ended(self.unwritable)
                self._next_probe = time.monotonic() + PROBE_SECONDS / 2
            if (began := time.monotonic()) >= self._next_scan:
                with suppress(DiskError):
                    self._scan()
                    self._damage = self._ended(self._damage)
                spent = time.monotonic() - began
                self._next_scan = began + max(PROBE_SECONDS, spent / _SCAN_SHARE)
        return self.fault

    def _note(self, error: DiskError) -> None:
        if error.fault == "damaged":
            known, self._damage = self._damage, error
        else:
            known, self.unwritable = self.unwritable, error
        if known is None or known.fault != error.fault:
            log.error(
                f"disk-{error.fault}",
                extra={"text": error.message.text("en"), "cause": error.cause},
            )

    def _ended(self, fault: DiskError | None) -> None:
        if fault:
            log.warning("disk-recovered", extra={"was": fault.fault})

    def _probe(self) -> None:
        database = self._database
        if database.file:
            try:
                probe_beside(database.file)
            except OSError as error:
                raise database.failure(fault_of(error, None) or "failing", str(error)) from error
        if self.unwritable:
            key, settings = f"probe-{database.process}", schema.settings
            with database.writing() as connection:
                filler = secrets.token_urlsafe(PROBE_BYTES * 3 // 4)
                connection.execute(settings.insert().values(key=key, value=filler))
                connection.execute(settings.delete().where(settings.c.key == key))

    def _scan(self) -> None:
        database = self._database
        with database.engine.connect() as connection:
            if not database.shared:
                connection.exec_driver_sql("PRAGMA shrink_memory")  # The disk's pages, not cached.
                found = connection.scalars(sa.text("PRAGMA quick_check(1)")).all()
                found = [*found, *connection.scalars(sa.text(_ZEROED))]
                if found != ["ok"]:
                    raise database.failure("damaged", " ".join(found[0].split()))
            elif self._damage:
                for table in schema.metadata.sorted_tables:
                    whole_row = sa.cast(table.table_valued(), sa.Text)
                    connection.execute(sa.select(sa.func.max(sa.func.length(whole_row))))
