"""Opening a database only to read it: on a disk that may be full or read-only, at any revision."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from nippon.files import reason_of
from nippon.server.problems import StartError
from nippon.server.storage.address import FILE
from nippon.server.storage.database import Database

# Despite its name, this lets SQLite read a file that is cut short, or whose schema is damaged.
_TOLERANT = ("writable_schema=ON",)


@contextmanager
def opened_to_read(url: sa.URL) -> Iterator[Database]:
    with ExitStack() as stack:
        if url.get_backend_name() == "postgresql":
            database = Database(url)
        else:
            file = Path(url.database or "")
            if not file.is_file():
                raise StartError("database-missing", database=str(file))
            try:
                file.open("rb").close()
                uri = stack.enter_context(_uri_of(file.resolve()))
            except OSError as error:
                raise StartError("file-unusable", file=str(file), cause=reason_of(error)) from error
            database = Database(url.set(database=uri, query={"uri": "true"}), _TOLERANT)
            database.name, database.file = str(file), None
        with closing(database), database.explained():
            yield database


@contextmanager
def _uri_of(file: Path) -> Iterator[str]:
    """One with which SQLite makes no file beside the database."""
    log = Path(f"{file}-wal")
    if not log.exists():
        # No server has it open, so there is nobody to share a lock with.
        before = file.stat().st_mtime_ns
        yield f"{file.as_uri()}?immutable=1"
        if file.stat().st_mtime_ns != before:
            raise StartError("database-changed", database=str(file))
    elif Path(f"{file}-shm").exists():
        yield f"{file.as_uri()}?mode=ro"
    else:
        # The last turns are in the log, and SQLite reads a log only by writing an index of it.
        with tempfile.TemporaryDirectory(prefix="nippon-") as folder:
            shutil.copyfile(log, Path(folder, f"{FILE}-wal"))
            yield shutil.copyfile(file, Path(folder, FILE)).as_uri()
