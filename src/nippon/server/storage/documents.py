"""What a person keeps besides games and sets: studies, results and preferences."""

import sqlalchemy as sa

from nippon.app.storage import DocumentRow
from nippon.server.storage.database import Database
from nippon.server.storage.schema import documents


def _named(person: str, kind: str, key: str) -> sa.ColumnElement[bool]:
    return sa.and_(documents.c.person == person, documents.c.kind == kind, documents.c.key == key)


def load(database: Database, person: str, kind: str, key: str) -> DocumentRow | None:
    rows = database.rows(documents.select().where(_named(person, kind, key)))
    return next((DocumentRow(*row) for row in rows), None)


def listed(database: Database, person: str, kind: str) -> list[DocumentRow]:
    query = (
        sa.select(*(sa.literal("") if c.name == "body" else c for c in documents.c))
        .where(documents.c.person == person, documents.c.kind == kind)
        .order_by(documents.c.updated.desc())
    )
    return [DocumentRow(*row) for row in database.rows(query)]


def save(database: Database, row: DocumentRow) -> bool:
    """False if somebody else wrote first; then nothing has changed."""
    add = database.insert(documents).on_conflict_do_nothing()
    edit = documents.update().where(_named(*row[:3]), documents.c.revision == row.revision - 1)
    write = (add if row.revision == 1 else edit).values(row._asdict())
    with database.writing() as connection:
        return connection.execute(write.returning(documents.c.key)).first() is not None


def delete(database: Database, person: str, kind: str, key: str) -> None:
    with database.writing() as connection:
        connection.execute(documents.delete().where(_named(person, kind, key)))
