"""Verdicts on turns, and people's results in drills."""

from collections.abc import Sequence
from contextlib import suppress

import sqlalchemy as sa

from nippon.app.storage import Mistake, VerdictRow
from nippon.server.storage.database import Database
from nippon.server.storage.schema import drill_results, games, members, turns, verdicts

# A verdict on a turn that was taken back has the old turn's version, and so drops out.
_STANDING = verdicts.join(
    turns,
    sa.and_(*(verdicts.c[key] == turns.c[key] for key in ("game_id", "number", "version"))),
)


def verdicts_of(database: Database, game: str) -> list[VerdictRow]:
    query = verdicts.select().where(verdicts.c.game_id == game)
    return [VerdictRow(*row) for row in database.rows(query)]


def with_verdicts(database: Database, ids: Sequence[str]) -> set[str]:
    query = sa.select(verdicts.c.game_id).where(verdicts.c.game_id.in_(ids)).distinct()
    return {row.game_id for row in database.rows(query)}


def save_verdict(database: Database, verdict: VerdictRow) -> None:
    row = verdict._asdict()
    add = database.insert(verdicts).values(row)
    _write(database, add.on_conflict_do_update(index_elements=["game_id", "number"], set_=row))


def delete_verdicts(database: Database, game: str, but_by: str) -> None:
    _write(
        database, verdicts.delete().where(verdicts.c.game_id == game, verdicts.c.network != but_by)
    )


def mistakes_near(database: Database, person: str, loss: float, limit: int) -> list[Mistake]:
    """Any seat's, in a person's games: the newest game first, and in it the worst turn."""
    query = (
        sa.select(verdicts, games.c.state)
        .select_from(_STANDING)
        .join(games, games.c.id == verdicts.c.game_id)
        .join(members, members.c.game_id == games.c.id)
        .where(members.c.person == person, verdicts.c.loss >= loss)
        .order_by(games.c.created.desc(), verdicts.c.loss.desc(), verdicts.c.number)
        .limit(limit)
    )
    return [Mistake(VerdictRow(*row[:-1]), row.state) for row in database.rows(query)]


def results_of(database: Database, person: str) -> dict[str, bool]:
    """Whether each drill that the person has tried is solved."""
    columns = sa.select(drill_results.c.drill, drill_results.c.solved)
    return dict(database.rows(columns.where(drill_results.c.person == person)))


def save_result(
    database: Database, person: str, drill: str, game: str | None, solved: bool
) -> None:
    """Once solved, a drill stays solved."""
    row = {"person": person, "drill": drill, "game_id": game, "solved": solved}
    add, keys = database.insert(drill_results).values(row), ["person", "drill"]
    _write(
        database,
        add.on_conflict_do_update(index_elements=keys, set_={"solved": True})
        if solved
        else add.on_conflict_do_nothing(),
    )


def _write(database: Database, statement: sa.Executable) -> None:
    # The game may have been deleted meanwhile.
    with suppress(sa.exc.IntegrityError), database.writing() as connection:
        connection.execute(statement)
