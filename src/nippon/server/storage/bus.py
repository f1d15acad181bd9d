"""How processes on one PostgreSQL hear of each other's changes.

A notice only says where to look. It is lost while a listener is away, so every process
also compares revisions each second.
"""

import logging
import threading
from collections.abc import Callable
from typing import Literal

import sqlalchemy as sa

from nippon.server.storage.database import Database

log = logging.getLogger("nippon.server")
CHANNEL = "nippon"


def announce(
    database: Database, connection: sa.Connection, topic: Literal["game", "presence"], game: str
) -> None:
    """PostgreSQL delivers it when the transaction commits."""
    if database.shared:
        notice = f"{database.process} {topic} {game}"
        connection.execute(sa.select(sa.func.pg_notify(CHANNEL, notice)))


class Listener(threading.Thread):
    """Calls `heard(topic, game)` from its own thread, for what other processes announce."""

    def __init__(self, database: Database, heard: Callable[[str, str], object]) -> None:
        super().__init__(name="nippon-listener", daemon=True)
        self._database = database
        self._heard = heard
        self._stopped = threading.Event()

    def run(self) -> None:
        import psycopg

        arguments = self._database.libpq_arguments()
        arguments |= {"autocommit": True, "keepalives_idle": 30, "application_name": self.name}
        while not self._stopped.is_set():
            try:
                with psycopg.connect(**arguments) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    while not self._stopped.is_set():
                        for notice in connection.notifies(timeout=0.2):
                            self._hear(notice.payload.split())
            except psycopg.Error as error:
                log.warning("listener-lost", extra={"cause": type(error).__name__})
                self._stopped.wait(1)

    def _hear(self, words: list[str]) -> None:
        if len(words) == 3 and words[0] != self._database.process and not self._stopped.is_set():
            self._heard(words[1], words[2])

    def stop(self) -> None:
        self._stopped.set()
        self.join(1)
