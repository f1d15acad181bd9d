"""Where a database is, from `--data` and `--database`."""

from pathlib import Path
from urllib.parse import unquote

import sqlalchemy as sa

from nippon.files import typed_path
from nippon.server.problems import StartError

FILE = "nippon.sqlite3"


def url_of(data: Path, address: str | None) -> sa.URL:
    if not address:
        return file_url(data / FILE)
    try:
        url = sa.make_url(address.strip())
    except (sa.exc.ArgumentError, ValueError):
        raise StartError("database-address") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        # libpq takes a socket's folder as the host, with %2F for each slash.
        return url.set(drivername="postgresql+psycopg", host=url.host and unquote(url.host))
    if url.drivername == "sqlite" and url.database and url.database != ":memory:":
        return url.set(database=str(typed_path(url.database)))
    raise StartError("database-address")


def file_url(file: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(file))
