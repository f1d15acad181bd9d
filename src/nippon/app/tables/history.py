"""A group's past games. With no accounts, a name is what stays the same from device to device."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import Any, NamedTuple

from nippon.app.schemas.online import Companion, History, PastGame, PastSeat
from nippon.app.tables.state import TableState


class _Result(NamedTuple):
    name: str
    me: bool
    share: float
    points: int
    ended: float


def history_of(rows: Iterable[Any], person: str) -> History:
    """From the rows of a person's finished games. Imported games and side lines do not count."""
    results: dict[tuple[bool, str], list[_Result]] = defaultdict(list)
    past = []
    for row in rows:
        state = TableState.model_validate_json(row.state)
        if state.first_turn or not (mine := state.seats_of(person)):
            continue
        ended, winners = state.ended or row.updated, state.progress.winners
        seats = []
        for number, seat in enumerate(state.seats, 1):
            points, won = state.progress.points[number - 1], number in winners
            seats.append(PastSeat(name=seat.name, colour=seat.colour, points=points, won=won))
            name = seat.bot or seat.name
            # A bot that wins for somebody who had left wins them nothing.
            share = 0 if seat.stand_in in ("resigned", "removed") else won / len(winners)
            result = _Result(name, mine == [number], share, points, ended)
            results[seat.bot is not None, name.casefold()].append(result)
        past.append(PastGame(id=row.id, title=state.title, ended=ended, seats=seats))
    company = [
        Companion(
            name=played[0].name,
            bot=bot,
            me=any(result.me for result in played),
            games=len(played),
            wins=sum(result.share for result in played),
            mean_points=fmean(result.points for result in played),
            last_played=max(result.ended for result in played),
        )
        for (bot, _), played in results.items()
    ]
    return History(
        people=sorted(company, key=lambda one: (one.bot, -one.games, -one.wins, one.name)),
        games=sorted(past, key=lambda game: -game.ended),
    )
