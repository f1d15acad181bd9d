"""What each visitor is shown. The costly parts are made once a position, and shared as JSON."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel

from nippon.app.schemas.clauses import clauses_of
from nippon.app.schemas.games import GameSummary, SeatView
from nippon.app.schemas.play import AdjustmentView, LogEntry, TableFacts, You
from nippon.app.tables import challenges, clock, consent, corrections, rights, undo
from nippon.app.tables.drafts import empty_draft
from nippon.app.tables.serialize import draft_json, scene_json
from nippon.app.tables.state import TableState
from nippon.app.tables.table import Table, lines_of

if TYPE_CHECKING:
    from nippon.game import PlayedTurn


def view_json(table: Table, person: str, since: int, now: float) -> str:
    """A `GameView`, with the log entries that are newer than version `since`."""
    start = len(table.turns) if since <= table.version else 0
    while start and table.turns[start - 1].version > since:
        start -= 1
    board = _board(table)
    log = f'"log_start":{start},"log":[{",".join(_log(table, start))}]'
    you = _you(table, person).model_dump_json()
    return f'{{{_fields(_facts(table, now))},"you":{you},{log},{board}}}'


def _fields(part: BaseModel) -> str:
    return part.model_dump_json()[1:-1]


def _board(table: Table) -> str:
    if "board" not in table.memo:
        scene, draft = scene_json(table.game), draft_json(empty_draft(table))
        table.memo["board"] = f'"scene":{scene},"draft":{draft}'
    return table.memo["board"]


def _log(table: Table, start: int) -> list[str]:
    """Each entry is written once a position, however often the whole log is asked for."""
    rows, memo = table.turns[start:], table.memo
    if rows and ("log", rows[0].number) not in memo:
        played = [table.latest] if table.latest and len(rows) == 1 else table.game.history(start)
        for turn, row in zip(played, rows, strict=True):
            memo["log", row.number] = log_entry(turn, row.version).model_dump_json()
    return [memo["log", row.number] for row in rows]


def log_entry(played: PlayedTurn, version: int) -> LogEntry:
    return LogEntry(
        number=played.number,
        version=version,
        round=played.round,
        seat=played.seat,
        text=lines_of(played).partition("\n")[0],
        clauses=clauses_of(played.turn),
        steps=list(played.steps),
        change=played.change,
        waste=list(played.waste),
        events=list(played.events),
        points=list(played.points),
    )


def _facts(table: Table, now: float) -> TableFacts:
    state = table.state
    return TableFacts(
        id=table.id,
        title=state.title,
        status=state.status,
        version=table.version,
        revision=table.revision,
        seats=_seats(state),
        options=table.game.options,
        turns=state.progress.turns,
        winners=state.progress.winners,
        manual_draws=state.manual_draws,
        rating=state.rating,
        challenge=challenges.view(state, table.game),
        correction=corrections.view(table),
        adjustments=[
            AdjustmentView(turns=turns, seat=each.seat, amounts=list(each.amounts))
            for turns, each in table.game.adjustments
        ],
        network=state.network,
        online=state.online,
        paused=state.paused,
        proposal=consent.view(state, now),
        clock=clock.view(state, now),
        discord=state.discord is not None,
        rematch=state.rematch,
        barred=list(state.barred.values()),
    )


def _seats(state: TableState) -> list[SeatView]:
    host = state.host
    return [
        SeatView(
            seat=number,
            name=seat.name,
            colour=seat.colour,
            bot=seat.bot,
            open=state.online is not None and seat.open,
            host=seat.person == host,
            stand_in=seat.stand_in,
        )
        for number, seat in enumerate(state.seats, 1)
    ]


def _to_move(state: TableState, seats: list[int]) -> bool:
    return state.mover is not None and not state.bot_due and state.progress.to_move in seats


def _you(table: Table, person: str) -> You:
    state, seats = table.state, table.state.seats_of(person)
    take_back: Literal["no", "free", "consent"] = "no"
    if (turns := consent.last_own_turn(table, person)) is not None:
        take_back = "consent" if consent.needs_consent(table, person, turns) else "free"
    return You(
        seats=seats,
        undoes=undo.undoes(table, person),
        redoes=undo.redoes(table, person),
        undone_adjustments=undo.undone_adjustments(table),
        host=state.is_host(person),
        to_move=_to_move(state, seats),
        take_back=take_back,
        may_analyse=state.may_analyse(person),
        may=rights.allowed(state, person),
        to_vote=person in state.yet_to_answer,
    )


def summary(row: Any, person: str) -> GameSummary:
    """A row of `games.listed`, for the home page."""
    state = TableState.model_validate_json(row.state)
    seats, progress = state.seats_of(person), state.progress
    return GameSummary(
        id=row.id,
        title=state.title,
        status=state.status,
        online=state.online is not None,
        paused=state.paused,
        seats=_seats(state),
        my_seats=seats,
        rated=state.rating == "rated",
        host=state.is_host(person),
        my_turn=_to_move(state, seats),
        my_vote=person in state.yet_to_answer,
        to_move=progress.to_move if state.status == "playing" else None,
        round=progress.round,
        turns=progress.turns,
        points=progress.points,
        winners=progress.winners,
        created=row.created,
        updated=row.updated,
    )
