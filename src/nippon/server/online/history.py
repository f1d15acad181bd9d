"""A group's past games. With no accounts, a name is what stays the same from device to device."""

from collections import defaultdict
from collections.abc import Iterable
from math import inf
from statistics import fmean
from typing import Any, NamedTuple

from nippon.app.names import distinct, name_key
from nippon.app.schemas.online import Companion, History, PastGame, PastSeat
from nippon.app.skill import NEWCOMER, Skill, after_game, of_level
from nippon.app.tables.state import TableState
from nippon.bots import LADDER


class _Result(NamedTuple):
    """One seat in one game."""

    game: str
    name: str
    me: bool
    counts: bool
    share: float
    points: int
    ended: float


def history_of(rows: Iterable[Any], person: str) -> History:
    """From the rows of a person's finished games. Imported games and side lines do not count."""
    results: dict[tuple[bool, str], list[_Result]] = defaultdict(list)
    past = []
    skills: dict[tuple[bool, str], Skill] = {}
    games = ((row, TableState.model_validate_json(row.state)) for row in rows)
    for row, state in sorted(games, key=lambda each: each[1].ended or each[0].updated):
        if not state.is_whole or not (mine := state.seats_of(person) or _handed_over(state)):
            continue
        ended, seats = state.ended or row.updated, _past_seats(state)
        past.append(PastGame(id=row.id, title=state.title, ended=ended, seats=seats))
        keys = []
        for number, name in enumerate(distinct(state.names), 1):
            seat = seats[number - 1]
            bot = None if seat.stand_in else state.seats[number - 1].bot
            share = seat.won / len(state.progress.winners)
            result = _Result(
                row.id, bot or name, mine == [number], not seat.stand_in, share, seat.points, ended
            )
            keys.append((bot is not None, name_key(result.name)))
            results[keys[-1]].append(result)
        if state.rates_group:
            _rate(skills, keys, seats)
    company = [_companion(played, key[0], _skill(skills, key)) for key, played in results.items()]
    return History(
        people=sorted(company, key=lambda one: (one.bot, -one.games, -one.wins, one.name)),
        games=sorted(past, key=lambda game: -game.ended),
    )


def _skill(skills: dict[tuple[bool, str], Skill], key: tuple[bool, str]) -> Skill:
    is_bot, name = key
    return of_level(name) if is_bot and name in LADDER else skills.get(key, NEWCOMER)


def _rate(
    skills: dict[tuple[bool, str], Skill], keys: list[tuple[bool, str]], seats: list[PastSeat]
) -> None:
    """Whoever left their seat to a bot comes last."""
    scores = [-inf if seat.stand_in else seat.points + seat.won / 2 for seat in seats]
    skills.update(zip(keys, after_game([_skill(skills, key) for key in keys], scores), strict=True))


def _handed_over(state: TableState) -> list[int]:
    return [number for number, seat in enumerate(state.seats, 1) if seat.handed_over]


def _past_seats(state: TableState) -> list[PastSeat]:
    seats = []
    for number, seat in enumerate(state.seats, 1):
        stand_in = "away" if seat.handed_over else seat.stand_in
        seats.append(
            PastSeat(
                name=seat.name,
                colour=seat.colour,
                points=state.progress.points[number - 1],
                won=number in state.progress.winners and stand_in is None,
                stand_in=stand_in,
            )
        )
    return seats


def _companion(played: list[_Result], bot: bool, skill: Skill) -> Companion:
    """A bot with several seats at a table played one game there, for the mean of their points."""
    points: dict[str, list[int]] = defaultdict(list)
    for result in played:
        if result.counts:
            points[result.game].append(result.points)
    return Companion(
        name=played[0].name,
        bot=bot,
        rating=None if skill is NEWCOMER else round(skill.rating),
        provisional=skill.is_provisional,
        me=any(result.me for result in played),
        games=len(points),
        wins=sum(result.share for result in played),
        mean_points=fmean(map(fmean, points.values())) if points else 0,
        last_played=max(result.ended for result in played),
    )
