"""Telling a full, read-only or damaged disk from the errors of SQLite and PostgreSQL."""

import os
import sqlite3
import sys
import threading
from contextlib import suppress
from pathlib import Path

from nippon import files
from nippon.files import DiskFault

# More than any one turn needs, so that a disk with room for a probe has room for play.
PROBE_BYTES = 64 * 1024
_probing = threading.Lock()

_SQLITE: dict[int, DiskFault] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
    sqlite3.SQLITE_IOERR: "failing",
}
# With no code of their own: Python's error for a bad text, and a table whose pages were cut off.
_DAMAGE = ("decode to UTF-8", "no such table")
_POSTGRESQL: dict[str, DiskFault] = {
    "53100": "full",
    "25006": "read-only",
    "58030": "failing",
    "XX001": "damaged",
    "XX002": "damaged",
}


def fault_of(error: BaseException, file: Path | None) -> DiskFault | None:
    """Of a driver's or the system's error. `file` is an SQLite database that is being written."""
    if isinstance(error, OSError):
        return "read-only" if isinstance(error, PermissionError) else files.fault_of(error)
    if isinstance(error, sqlite3.OperationalError) and any(each in str(error) for each in _DAMAGE):
        return "damaged"
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    # SQLite gives these two for a full disk and for a read-only one alike.
    is_vague = code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
    if file and is_vague and (fault := fault_beside(file)):
        return fault
    return _SQLITE.get(code) or _POSTGRESQL.get(getattr(error, "sqlstate", ""))


def fault_beside(file: Path) -> DiskFault | None:
    """Why the file could not grow, found by writing another one beside it."""
    probe = file.with_name(f"{file.name}.probe")
    with _probing:
        try:
            probe.write_bytes(os.urandom(PROBE_BYTES))
        except OSError as error:
            return fault_of(error, None)
        finally:
            with suppress(OSError):
                probe.unlink()
    return "full" if _is_at_size_limit(file) else None


def _is_at_size_limit(file: Path) -> bool:
    """The limit that `ulimit -f` and systemd's `LimitFSIZE` put on each file."""
    if sys.platform != "win32":
        import resource

        limit = resource.getrlimit(resource.RLIMIT_FSIZE)[0]
        with suppress(OSError):
            largest = max(Path(f"{file}{end}").stat().st_size for end in ("", "-wal"))
            return 0 <= limit < largest + PROBE_BYTES
    return False


def first_line(error: BaseException) -> str:
    """The driver's own words, without the statement."""
    words = str(getattr(error, "orig", error)).strip().partition("\n")[0]
    return words.partition(" with text ")[0]  # Python quotes a value that it cannot decode.
