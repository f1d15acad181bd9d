"""Saved component sets, as TOML."""

import sqlalchemy as sa

from nippon.app.storage import SetRow
from nippon.app.tables.state import OPERATOR
from nippon.server.storage.database import Database
from nippon.server.storage.salvage import is_zeroed
from nippon.server.storage.schema import component_sets as sets


def _owned(person: str) -> sa.ColumnElement[bool]:
    mine = sets.c.person == person
    return sa.or_(mine, sets.c.at_home) if person == OPERATOR else mine


def listed(database: Database, person: str) -> list[SetRow]:
    query = sets.select().where(_owned(person)).order_by(sets.c.updated.desc())
    return [SetRow(**row._asdict()) for row in database.rows(query) if not is_zeroed(row)]


def load(database: Database, id: str) -> SetRow | None:
    rows = database.rows(sets.select().where(sets.c.id == id))
    if any(map(is_zeroed, rows)):
        raise database.failure("damaged", "a set is not whole")
    return next((SetRow(**row._asdict()) for row in rows), None)


def save(database: Database, row: SetRow) -> bool:
    """False if somebody else wrote first; then nothing has changed."""
    with database.writing() as connection:
        if row.revision == 1:
            connection.execute(sets.insert().values(row._asdict()))
            return True
        edited = sets.update().where(sets.c.id == row.id, sets.c.revision == row.revision - 1)
        new = {"toml": row.toml, "revision": row.revision, "updated": row.updated}
        return bool(connection.execute(edited.values(new)).rowcount)


def delete(database: Database, id: str) -> None:
    with database.writing() as connection:
        connection.execute(sets.delete().where(sets.c.id == id))


def hand_over(database: Database, old: str, new: str) -> None:
    with database.writing() as connection:
        connection.execute(sets.update().where(sets.c.person == old).values(person=new))
