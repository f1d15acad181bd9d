"""Who is connected to the other processes on one PostgreSQL."""

import json
import time
from collections.abc import Collection, Mapping

import sqlalchemy as sa

from nippon.server.storage.bus import announce
from nippon.server.storage.database import Database
from nippon.server.storage.schema import presence, processes
from nippon.server.storage.uptime import SILENCE

# For each person at a table, whether they have it in sight.
People = dict[str, bool]


def check_in(database: Database) -> bool:
    """Say that this process lives. False if the others had given it up, and its rows with it."""
    now = time.time()
    with database.writing() as connection:
        mine = processes.update().where(processes.c.id == database.process)
        known = bool(connection.execute(mine.values(seen=now)).rowcount)
        if not known:
            connection.execute(processes.insert().values(id=database.process, seen=now))
    with database.writing() as connection:
        connection.execute(processes.delete().where(processes.c.seen < now - 2 * SILENCE))
    return known


def check_out(database: Database) -> None:
    with database.writing() as connection:
        connection.execute(processes.delete().where(processes.c.id == database.process))


def publish(database: Database, tables: Mapping[str, People]) -> None:
    with database.writing() as connection:
        mine = sa.and_(presence.c.process == database.process, presence.c.game_id.in_(tables))
        connection.execute(presence.delete().where(mine))
        for game, people in tables.items():
            if people:
                row = {"game_id": game, "process": database.process, "people": json.dumps(people)}
                connection.execute(presence.insert(), row)
            announce(database, connection, "presence", game)


def elsewhere(database: Database, ids: Collection[str]) -> dict[str, People]:
    found: dict[str, People] = {}
    others = sa.and_(presence.c.game_id.in_(ids), presence.c.process != database.process)
    for row in database.rows(presence.select().where(others)):
        people = found.setdefault(row.game_id, {})
        for person, looking in json.loads(row.people).items():
            people[person] = looking or people.get(person, False)
    return found
