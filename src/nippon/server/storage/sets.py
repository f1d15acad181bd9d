"""Saved component sets, as TOML, and the networks that were tuned for them."""

import sqlalchemy as sa

from nippon.app.storage import OPERATOR, NetworkRow, SetRow
from nippon.server.storage.database import Database
from nippon.server.storage.salvage import is_zeroed
from nippon.server.storage.schema import component_sets as sets
from nippon.server.storage.schema import networks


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


def networks_of(database: Database, person: str) -> list[NetworkRow]:
    query = (
        sa.select(*(networks.c[name] for name in NetworkRow._fields))
        .join(sets, sets.c.id == networks.c.set_id)
        .where(_owned(person))
        .order_by(networks.c.created.desc())
    )
    return [NetworkRow(*row) for row in database.rows(query)]


def load_network(database: Database, name: str) -> bytes | None:
    rows = database.rows(sa.select(networks.c.weights).where(networks.c.name == name))
    return bytes(rows[0].weights) if rows else None


def save_network(database: Database, row: NetworkRow, weights: bytes) -> None:
    add = database.insert(networks).values({**row._asdict(), "weights": weights})
    with database.writing() as connection:
        connection.execute(add.on_conflict_do_update(index_elements=["name"], set_=row._asdict()))
