"""Reading what is left of a damaged database, and making whole games of it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from nippon.server.problems import DiskError

Row = dict[str, Any]
Key = tuple[Any, ...]
_BATCH = 2000
_SMALLEST_ROW = 28  # bytes of a page of PostgreSQL: a row's header and the pointer to it


@dataclass
class Damage:
    # For each table that did not read through, the keys of its lost rows, where they are known.
    tables: dict[str, list[Key]] = field(default_factory=dict)
    # The games that had to be left out, each with its title or players if those can be read.
    games: dict[str, str] = field(default_factory=dict)
    # Their records, up to the first turn that is lost.
    records: dict[str, str] = field(default_factory=dict)


def is_zeroed(row: Iterable[object]) -> bool:
    """SQLite reads a long row whose last page was zeroed with no complaint."""
    return any(isinstance(value, str) and value.endswith("\0") for value in row)


def turns_played(state: str) -> int:
    return int(json.loads(state)["progress"]["turns"])


def batches(connection: sa.Connection, table: sa.Table, damage: Damage) -> Iterator[list[Row]]:
    """Every row that can be read. After damage, some come twice."""
    try:
        for batch in _read(connection, table.select()):
            yield _sound(table, batch, damage)
    except DiskError:
        damage.tables.setdefault(table.name, [])
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql("SET LOCAL enable_seqscan = off")
            yield from _page_by_page(connection, table, damage)
        keys = _keys(connection, table)
        for start in range(0, len(keys), _BATCH):
            yield from _around_damage(connection, table, keys[start : start + _BATCH], damage)


def _read(
    connection: sa.Connection, query: sa.Select[Any], size: int = _BATCH
) -> Iterator[list[Row]]:
    # Without a savepoint, an error would end PostgreSQL's whole transaction.
    with (
        connection.begin_nested(),
        connection.execute(query.execution_options(yield_per=size)) as rows,
    ):
        for batch in rows.mappings().partitions():
            yield [dict(row) for row in batch]


def _sound(table: sa.Table, rows: list[Row], damage: Damage) -> list[Row]:
    sound = []
    for row in rows:
        # Where a page is cut short, its rows read with their last values missing, or all of them.
        if any(row[column.name] is None and not column.nullable for column in table.columns):
            damage.tables.setdefault(table.name, [])
        elif is_zeroed(row.values()):
            key = tuple(row[column.name] for column in table.primary_key)
            damage.tables.setdefault(table.name, []).append(key)
        else:
            sound.append(row)
    return sound


def _page_by_page(
    connection: sa.Connection, table: sa.Table, damage: Damage
) -> Iterator[list[Row]]:
    """PostgreSQL looks up an index's keys in the table, so `_keys` misses any between faults."""
    size = int(connection.exec_driver_sql("SHOW block_size").scalar_one())
    length = connection.execute(sa.select(sa.func.pg_relation_size(table.name))).scalar_one()
    query = table.select().where(sa.text("ctid = ANY(CAST(:places AS tid[]))"))

    def read(places: list[str]) -> Iterator[list[Row]]:
        try:
            found = _read(connection, query.params(places=places))
            yield _sound(table, [row for batch in found for row in batch], damage)
        except DiskError:
            if half := len(places) // 2:
                yield from read(places[:half])
                yield from read(places[half:])

    for page in range(length // size):
        yield from read([f"({page},{row})" for row in range(1, size // _SMALLEST_ROW + 1)])


def _keys(connection: sa.Connection, table: sa.Table) -> list[Key]:
    """From the table's index. If that is damaged too, those from either end up to the damage."""
    columns, ends = list(table.primary_key), []
    for order in (columns, [column.desc() for column in columns]):
        keys: list[Key] = []
        with suppress(DiskError):
            for batch in _read(connection, sa.select(*columns).order_by(*order), size=1):
                keys += [tuple(row.values()) for row in batch]
            return keys if order is columns else keys[::-1]
        ends.append(keys)
    return [*ends[0], *reversed(ends[1])]


def _around_damage(
    connection: sa.Connection, table: sa.Table, keys: Sequence[Key], damage: Damage
) -> Iterator[list[Row]]:
    """Halves a range of keys until its parts read, or are single rows that do not."""
    key = sa.tuple_(*table.primary_key)
    query = table.select().where(key >= sa.tuple_(*keys[0]), key <= sa.tuple_(*keys[-1]))
    try:
        rows = [row for batch in _read(connection, query) for row in batch]
    except DiskError:
        if len(keys) == 1:
            damage.tables[table.name].append(keys[0])
            return
        for half in (keys[: len(keys) // 2], keys[len(keys) // 2 :]):
            yield from _around_damage(connection, table, half, damage)
    else:
        yield _sound(table, rows, damage)


def keep_whole_games(copy: sa.Connection, tables: Sequence[sa.Table], damage: Damage) -> None:
    """Remove from the copy each game that lacks a turn, and all that belongs to a lost game."""
    named = {table.name: table for table in tables}
    games, turns, members = named["games"], named["turns"], named["members"]
    damage.games = {key[0]: "" for key in damage.tables.get("games", ())}
    counts = sa.select(turns.c.game_id, sa.func.count()).group_by(turns.c.game_id)
    kept = dict(copy.execute(counts).all())
    rows = copy.execute(sa.select(games.c.id, games.c.state))
    for game, text in [row for row in rows if kept.get(row.id, 0) < turns_played(row.state)]:
        state = json.loads(text)
        damage.games[game] = state["title"] or ", ".join(seat["name"] for seat in state["seats"])
        damage.records[game] = _record_up_to_the_gap(copy, games, turns, game)
        copy.execute(games.delete().where(games.c.id == game))
    # A home page lists a game by these rows, and the game's own row has what they hold.
    for game, person in damage.tables.get("members", ()):
        if row := copy.execute(games.select().where(games.c.id == game)).first():
            listed = {"status": json.loads(row.state)["status"], "updated": row.updated}
            entry = {"game_id": game, "person": person, "awaited": False, **listed}
            copy.execute(members.insert().prefix_with("OR IGNORE"), entry)
    for table in tables:
        if "game_id" in table.c:
            orphaned = table.c.game_id.not_in(sa.select(games.c.id)) & table.c.game_id.is_not(None)
            for game in copy.scalars(sa.select(table.c.game_id).where(orphaned).distinct()):
                damage.games.setdefault(game, "")
            copy.execute(table.delete().where(orphaned))
    for name in ("games", "turns", "members"):
        if damage.tables.get(name):  # The lost rows are known, and all accounted for above.
            del damage.tables[name]


def _record_up_to_the_gap(copy: sa.Connection, games: sa.Table, turns: sa.Table, game: str) -> str:
    opening = copy.execute(sa.select(games.c.opening).where(games.c.id == game)).scalar_one()
    rows = copy.execute(turns.select().where(turns.c.game_id == game).order_by(turns.c.number))
    return str(opening) + "".join(row.lines for n, row in enumerate(rows, 1) if row.number == n)
