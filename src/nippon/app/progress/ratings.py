"""A person's rated games. One is open at a time, and counts once it has ended or is given up."""

import time
from typing import Annotated, Self

from pydantic import BaseModel, Field, field_validator

from nippon.app import documents, skill
from nippon.app.errors import RefusalError
from nippon.app.schemas.progress import RatedGame, Rating
from nippon.app.tables.state import TableState
from nippon.app.tables.table import Edit
from nippon.app.visitor import Visitor
from nippon.bots import LADDER

_SHOWN, _KEPT = 60, 10_000


class Result(BaseModel):
    """`scores` are the person's and then the rivals', and only their order counts."""

    game: Annotated[str, Field(max_length=32)]
    ended: float = Field(ge=0, le=1e11)
    rivals: list[str] = Field(min_length=1, max_length=3)
    scores: list[int] | None = None  # for a game that was given up

    @field_validator("rivals")
    @classmethod
    def _levels(cls, rivals: list[str]) -> list[str]:
        if not set(rivals) <= set(LADDER):
            raise ValueError("not a level")
        return rivals


def rating_of(results: list[Result], open_game: str | None) -> Rating:
    own, history, beaten = skill.NEWCOMER, [], set[str]()
    for result in results:
        scores = result.scores or [0, *[1] * len(result.rivals)]
        before, own = own, skill.after_game([own, *map(skill.of_level, result.rivals)], scores)[0]
        place = 1 + sum(score > scores[0] for score in scores)
        beaten.update([min(result.rivals, key=LADDER.index)] * (place == 1))
        rating = round(own.rating)
        change = rating - round(before.rating)
        history.append(
            RatedGame(
                game=result.game, ended=result.ended, place=place, rating=rating, change=change
            )
        )
    return Rating(
        rating=round(own.rating),
        uncertainty=round(own.uncertainty),
        provisional=own.is_provisional,
        games=len(results),
        level=skill.nearest_level(own.rating),
        opponents=skill.suitable_level(own),
        beaten=[level for level in LADDER if level in beaten],
        history=history[-_SHOWN:],
        open_game=open_game,
    )


class Ledger(documents.Document):
    KIND = "rating"

    results: list[Result] = Field(default=[], max_length=_KEPT)
    open: Result | None = None

    def heading(self) -> str:
        return rating_of(self.results, self.open.game if self.open else None).model_dump_json()

    def checked(self) -> Self:
        """A game that is still open belongs to the device that it is played on."""
        if any(each.scores and len(each.scores) != len(each.rivals) + 1 for each in self.results):
            raise RefusalError(422, "field-form", field="scores")
        return self.model_copy(update={"open": None})

    def merged(self, other: Self, *, is_newer: bool) -> Self:
        results = {each.game: each for each in (*other.results, *self.results)}.values()
        latest = sorted(results, key=lambda each: each.ended)[-_KEPT:]
        return self.model_copy(update={"results": latest})


async def _stored(visit: Visitor) -> Rating:
    rows = await visit.app.storage.documents(visit.person, Ledger.KIND)
    return Rating.model_validate_json(rows[0].heading) if rows else rating_of([], None)


def _scores(state: TableState) -> list[int]:
    """The engine's winners come first, whatever broke their tie."""
    seats = sorted(range(1, len(state.seats) + 1), key=lambda n: state.seats[n - 1].bot is not None)
    return [2 * state.progress.points[n - 1] + (n in state.progress.winners) for n in seats]


async def current(visit: Visitor) -> Rating:
    """With the open game counted, if it has ended. One that is gone was given up."""
    rating = await _stored(visit)
    if (id := rating.open_game) is None:
        return rating
    stored = await visit.app.storage.game(id)
    state = TableState.model_validate_json(stored.game.state) if stored else None
    if state and state.is_rated_now:
        return rating

    def close(ledger: Ledger | None, _: object) -> Ledger:
        if ledger is None or ledger.open is None or ledger.open.game != id:
            return ledger or Ledger()
        scores = _scores(state) if state and state.status == "finished" else None
        ended = (state and state.ended) or time.time()
        result = ledger.open.model_copy(update={"scores": scores, "ended": ended})
        counts = state is None or state.rating == "rated"
        return Ledger(results=(ledger.results + [result] * counts)[-_KEPT:])

    return Rating.model_validate_json((await documents.change(visit, Ledger, close)).heading)


async def begin(visit: Visitor, id: str) -> None:
    """A rated game that was left unfinished is lost."""
    table = await visit.table(id)
    if not table.state.is_rated_now or (left := (await current(visit)).open_game) == id:
        return
    if left:
        await resign(visit, left)
    game = Result(game=id, ended=0, rivals=[seat.bot for seat in table.state.seats if seat.bot])
    await documents.change(
        visit, Ledger, lambda old, _: Ledger(results=old.results if old else [], open=game)
    )


async def _end(visit: Visitor, id: str, *, counts: bool) -> Rating:
    def end(edit: Edit) -> None:
        edit.require_host(visit.person)
        if not edit.state.is_rated_now:
            edit.drop()
        elif counts:
            edit.state.status = "abandoned"
        else:
            edit.state.rating = "helped"

    await visit.change(id, end)
    return await current(visit)


async def resign(visit: Visitor, id: str) -> Rating:
    return await _end(visit, id, counts=True)


async def unrate(visit: Visitor, id: str) -> Rating:
    return await _end(visit, id, counts=False)


async def take_over(heir: Visitor, id: str) -> None:
    """The open game of a device that has joined. It does not displace the person's own."""
    if (await current(heir)).open_game in (None, id):
        await begin(heir, id)
    else:
        await unrate(heir, id)
