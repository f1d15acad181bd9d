"""Reading and writing games. One change is one transaction, and only on the revision it saw."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import sqlalchemy as sa

from nippon.app.storage import ChatRow, GameRow, Stored, TurnRow, Write
from nippon.server.problems import DiskError
from nippon.server.storage.bus import announce
from nippon.server.storage.database import Database
from nippon.server.storage.salvage import is_zeroed, turns_played
from nippon.server.storage.schema import chat, games, members, turns

# Built once: these run on every turn.
_REVISION = sa.select(games.c.revision).where(games.c.id == sa.bindparam("game"))
_UPDATE = games.update().where(
    games.c.id == sa.bindparam("game"), games.c.revision == sa.bindparam("seen")
)
_TOUCH = (
    members.update()
    .where(members.c.game_id == sa.bindparam("game"))
    .values(awaited=members.c.person.in_([sa.bindparam(f"p{n}") for n in range(4)]))
)
_ADD_TURNS = turns.insert()


def revision(database: Database, game: str) -> int | None:
    return next((row.revision for row in database.rows(_REVISION, game=game)), None)


def revisions(database: Database, ids: Collection[str]) -> dict[str, int]:
    query = sa.select(games.c.id, games.c.revision).where(games.c.id.in_(ids))
    return dict(database.rows(query))


def load(database: Database, game: str) -> Stored | None:
    with database.reading() as connection:
        row = connection.execute(games.select().where(games.c.id == game)).first()
        if row is None:
            return None

        def rows_of(table: sa.Table, fields: Sequence[str]) -> Any:
            query = sa.select(*(table.c[name] for name in fields)).where(table.c.game_id == game)
            return connection.execute(query.order_by(table.c.number))

        stored = Stored(
            GameRow(**row._asdict()),
            [TurnRow(*turn) for turn in rows_of(turns, TurnRow._fields)],
            [ChatRow(*line) for line in rows_of(chat, ChatRow._fields)],
        )
    # PostgreSQL takes a zeroed page for an empty one, and reports nothing.
    if is_zeroed(row) or len(stored.turns) < turns_played(row.state):
        raise database.failure("damaged", "a game is not whole")
    return stored


def by_receipt(database: Database, receipt: str) -> str | None:
    rows = database.rows(sa.select(games.c.id).where(games.c.receipt == receipt))
    return next((row.id for row in rows), None)


def save(database: Database, write: Write) -> bool:
    """False if somebody else wrote first; then nothing has changed."""
    game, values = write.game.id, asdict(write.game)
    with database.writing() as connection:
        if write.game.revision == 1:
            add = database.insert(games).on_conflict_do_nothing().returning(games.c.id)
            if connection.scalar(add, values) is None:
                return False
        else:
            del values["id"], values["receipt"]
            values |= {"game": game, "seen": write.game.revision - 1}
            if not connection.execute(_UPDATE, values).rowcount:
                return False
        _save_lines(connection, write)
        _save_members(connection, write)
        announce(database, connection, "game", game)
    return True


def _save_lines(connection: sa.Connection, write: Write) -> None:
    game = write.game.id
    if write.drop_turns_after is not None:
        gone = turns.c.number > write.drop_turns_after
        connection.execute(turns.delete().where(turns.c.game_id == game, gone))
    if write.turns:
        connection.execute(_ADD_TURNS, [{"game_id": game, **t._asdict()} for t in write.turns])
    if write.chat:
        connection.execute(chat.insert(), [{"game_id": game, **c._asdict()} for c in write.chat])
        old = chat.c.number <= write.drop_chat_up_to
        connection.execute(chat.delete().where(chat.c.game_id == game, old))


def _save_members(connection: sa.Connection, write: Write) -> None:
    game = write.game.id
    listed = {"status": write.status, "updated": write.game.updated}
    if write.left:
        left = members.c.person.in_(write.left)
        connection.execute(members.delete().where(members.c.game_id == game, left))
    if write.joined:
        new = [{"game_id": game, "person": p, "awaited": False, **listed} for p in write.joined]
        connection.execute(members.insert(), new)
    awaited = [*write.awaited, "", "", "", ""]
    connection.execute(_TOUCH, {"game": game, **listed} | {f"p{n}": awaited[n] for n in range(4)})


def delete(database: Database, game: str, seen: int) -> bool:
    with database.writing() as connection:
        gone = games.delete().where(games.c.id == game, games.c.revision == seen)
        if not connection.execute(gone).rowcount:
            return False
        announce(database, connection, "game", game)
    return True


def listed(
    database: Database,
    person: str,
    limit: int,
    before: float | None = None,
    status: str | None = None,
) -> list[Any]:
    """Rows of id, state, created and updated, the last changed first."""
    query = (
        sa.select(games.c.id, games.c.state, games.c.created, members.c.updated)
        .join_from(members, games)
        .where(members.c.person == person)
        .order_by(members.c.updated.desc())
        .limit(limit)
    )
    if before is not None:
        query = query.where(members.c.updated < before)
    if status is not None:
        query = query.where(members.c.status == status)
    try:
        rows = database.rows(query)
    except DiskError:
        # One damaged game must not hide the others.
        rows = []
        for game in ids_of(database, person):
            with suppress(DiskError):
                rows += database.rows(query.where(members.c.game_id == game))
        if not rows:
            raise
        rows = sorted(rows, key=lambda row: -row.updated)[:limit]
    return [row for row in rows if not is_zeroed(row)]


def ids_of(database: Database, person: str, *, awaited: bool = False) -> list[str]:
    query = sa.select(members.c.game_id).where(members.c.person == person)
    if awaited:
        query = query.where(members.c.awaited == sa.true())
    return [row.game_id for row in database.rows(query)]


def counts(database: Database, person: str) -> dict[str, int]:
    """How many games of each status a person has."""
    query = sa.select(members.c.status, sa.func.count()).where(members.c.person == person)
    return dict(database.rows(query.group_by(members.c.status)))


def waiting_for_bots(database: Database, now: float, margin: float) -> list[str]:
    """Due for `margin` seconds or more. A time ahead of `now` means that the clock was set back."""
    due = sa.or_(games.c.bot_due <= now - margin, games.c.bot_due >= now + margin)
    query = sa.select(games.c.id).where(due).order_by(games.c.bot_due)
    return [row.id for row in database.rows(query)]


def out_of_time(database: Database, now: float) -> list[str]:
    return [row.id for row in database.rows(sa.select(games.c.id).where(games.c.deadline <= now))]


def any_clock_running(database: Database) -> bool:
    return bool(database.rows(sa.select(games.c.id).where(games.c.ticking == sa.true()).limit(1)))
