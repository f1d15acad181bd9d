"""What a page is shown of an analysis. Each takes milliseconds at least: give it to the worker."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import count, takewhile
from typing import TYPE_CHECKING

from nippon.app.errors import RefusalError
from nippon.app.review.details import explanation
from nippon.app.review.reviewer import verdict_of
from nippon.app.schemas.base import Said
from nippon.app.schemas.clauses import clauses_of
from nippon.app.schemas.review import (
    CourseView,
    DrawLuck,
    Hints,
    HintView,
    MasterAverage,
    ReviewView,
    Suggestion,
    VerdictView,
)
from nippon.app.storage import VerdictRow
from nippon.app.tables.table import Table
from nippon.game import Turn
from nippon.locales import Argument
from nippon.review import (
    NO_SINGLE_CAUSE,
    VISITS,
    average_for,
    costliest_first,
    grade_of,
    losses_by_seat,
)

if TYPE_CHECKING:
    from nippon.bots import Network
    from nippon.game import Game
    from nippon.review import Verdict


def require_analysis(table: Table, person: str) -> Table:
    table.require_status("playing", "finished", "abandoned")
    if not table.state.may_analyse(person):
        raise RefusalError(403, "no-analysis")
    return table


def is_rough(game: Game) -> bool:
    from nippon.bots import unusual_tables

    return bool(unusual_tables(game.components))


def suggestion(
    game: Game, turn: Turn, names: Sequence[Argument], instead_of: Turn | None = None
) -> Suggestion:
    from nippon.review import reasons_for

    return Suggestion(
        text=str(turn),
        steps=game.steps_of(turn)[:-1],
        clauses=clauses_of(turn),
        reasons=[Said.of(reason) for reason in reasons_for(game, turn, names, instead_of)],
    )


def hints(game: Game, names: Sequence[Argument], network: Network, visits: int = VISITS) -> Hints:
    from nippon.review import hints_for

    views = [
        HintView(
            **vars(suggestion(game, hint.turn, names)),
            points=round(hint.points, 1),
            lead=round(hint.lead, 1),
            chance=round(hint.chance, 4),
            explanation=explanation(hint.contrast, names, game.components),
        )
        for hint in hints_for(game, visits, network=network)
    ]
    return Hints(hints=views, rough=is_rough(game), network=network.name)


def course(game: Game, network: Network) -> CourseView:
    from nippon.review import course_of

    found, average = course_of(game, network), average_for(game)
    return CourseView(
        chances=[list(row) for row in found.chances],
        luck=[DrawLuck(number=each.number, points=list(each.points)) for each in found.luck],
        master=MasterAverage(games=average.games, sources=average.sources) if average else None,
        rough=found.rough,
        network=network.name,
    )


def review(table: Table, stored: Mapping[int, VerdictRow], after: int, newest: str) -> ReviewView:
    # A drill may have had a later turn judged out of order.
    rows = [stored[number] for number in takewhile(stored.__contains__, count(1))]
    verdicts = [
        verdict_of(table, row if row.number > after else row._replace(detail="")) for row in rows
    ]
    new = zip(verdicts[after:], table.game.history(after), strict=False)
    network = next((row.network for row in stored.values()), newest)
    return ReviewView(
        network=network,
        outdated=network != newest,
        done=len(verdicts),
        total=len(table.turns),
        verdicts=[_verdict(table, verdict, played.turn) for verdict, played in new],
        tallies=losses_by_seat(verdicts, table.game.players),
        decisive=[verdict.number for verdict in costliest_first(verdicts)],
    )


def _verdict(table: Table, verdict: Verdict, played: Turn) -> VerdictView:
    from nippon.review import drawbacks_of

    before, grade = table.game.at(verdict.number - 1), grade_of(verdict.loss)
    good = grade == "good"
    drawbacks = [] if good else list(map(Said.of, drawbacks_of(before, played, verdict.best)))
    explained = vars(explanation(verdict.contrast, table.state.names, before.components))
    if not good and not verdict.contrast.causes:  # a review of the first release
        explained["reasons"] = drawbacks or [
            Said.of(NO_SINGLE_CAUSE.message((), before.components))
        ]
    return VerdictView(
        **explained,
        number=verdict.number,
        seat=verdict.seat,
        loss=verdict.loss,
        swing=verdict.swing,
        grade=grade,
        best=suggestion(before, verdict.best, table.state.names, None if good else played),
        drawbacks=drawbacks,
    )
