"""Saved component sets, as TOML. A game keeps a copy of its own, so these may change or go."""

import secrets
import time
from typing import Any

import sqlalchemy as sa

from nippon.app.errors import RefusalError
from nippon.app.tables.state import OPERATOR
from nippon.server.storage.database import Database
from nippon.server.storage.schema import component_sets as sets


def _owned(person: str) -> sa.ColumnElement[bool]:
    mine = sets.c.person == person
    return sa.or_(mine, sets.c.at_home) if person == OPERATOR else mine


def listed(database: Database, person: str) -> list[Any]:
    return database.rows(sets.select().where(_owned(person)).order_by(sets.c.updated.desc()))


def load(database: Database, id: str, person: str) -> Any:
    """The row, with `mine`."""
    query = sa.select(sets, _owned(person).label("mine")).where(sets.c.id == id)
    if not (rows := database.rows(query)):
        raise RefusalError(404, "no-set")
    return rows[0]


def add(database: Database, person: str, toml: str, *, at_home: bool, limit: int) -> str:
    """The same set twice is stored once."""
    with database.writing() as connection:
        mine = connection.execute(sa.select(sets.c.id, sets.c.toml).where(_owned(person))).all()
        if same := [row.id for row in mine if row.toml == toml]:
            return str(same[0])
        if len(mine) >= limit:
            raise RefusalError(429, "too-many-sets", limit=limit)
        id = secrets.token_hex(10)
        row = {"person": person, "at_home": at_home, "toml": toml, "updated": time.time()}
        connection.execute(sets.insert().values(id=id, revision=1, **row))
    return id


def change(database: Database, id: str, person: str, revision: int, toml: str) -> None:
    """Refused if another tab has saved something else since that revision."""
    edited = sets.update().where(sets.c.id == id, _owned(person), sets.c.revision == revision)
    with database.writing() as connection:
        new = {"toml": toml, "revision": sets.c.revision + 1, "updated": time.time()}
        if connection.execute(edited.values(new)).rowcount:
            return
    row = load(database, id, person)
    if not row.mine:
        raise RefusalError(403, "not-your-set")
    if row.toml != toml:
        raise RefusalError(409, "set-changed")


def delete(database: Database, id: str, person: str) -> None:
    if not load(database, id, person).mine:
        raise RefusalError(403, "not-your-set")
    with database.writing() as connection:
        connection.execute(sets.delete().where(sets.c.id == id))


def hand_over(database: Database, old: str, new: str) -> None:
    with database.writing() as connection:
        connection.execute(sets.update().where(sets.c.person == old).values(person=new))
