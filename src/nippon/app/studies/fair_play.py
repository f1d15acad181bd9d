"""Hints and the analysis board are help, also when a game reaches it as a file or a link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nippon.app.errors import RefusalError
from nippon.app.progress import ratings
from nippon.app.tables.state import TableState
from nippon.app.visitor import Visitor

if TYPE_CHECKING:
    from nippon.game import Game


def _deal_of(record: str) -> list[str]:
    """The city tiles and the first draw, which no two games share by chance."""
    lines = record.splitlines()
    draws = [line for line in lines if line.startswith("draw ")]
    return [line for line in lines if line.startswith("city ")] + draws[:1]


async def allow_help(visit: Visitor, game: Game) -> None:
    """Refused for the deal of an online game that bans help. A rated game becomes unrated."""
    limit = visit.app.limits.unfinished_games_a_visitor
    for row in await visit.app.storage.games_of(visit.person, limit, status="playing"):
        state = TableState.model_validate_json(row.state)
        if state.may_analyse(visit.person):
            continue
        stored = await visit.app.storage.game(row.id)
        if stored and _deal_of(stored.game.opening) == _deal_of(game.record()):
            if state.online:
                raise RefusalError(403, "no-analysis")
            await ratings.unrate(visit, row.id)
