"""What a person's reviewed games have in common."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from statistics import fmean
from typing import NamedTuple

from nippon.app.errors import RefusalError
from nippon.app.review.details import read_detail
from nippon.app.schemas.progress import Insights, ReviewedGame, SourceGap, Weakness
from nippon.app.storage import VerdictRow
from nippon.app.tables.state import TableState
from nippon.app.tables.table import Table
from nippon.app.visitor import Visitor
from nippon.components.words import Source
from nippon.review import INACCURACY, Theme, average_for

NEEDED = 3
_LOOKED_AT, _MOST, _UNREVIEWED = 60, 20, 3
CHAPTERS: dict[Theme, str] = {
    "region": "market",
    "scoring": "scoring",
    "wages": "workers",
    "achievement": "consolidating",
    "waste": "consolidating",
    "production": "machines",
    "factory": "factories",
    "export": "exports",
    "growth": "tracks",
    "other": "end",
}
_THEMES: dict[Source, Theme] = {
    "regions": "region",
    "ships": "scoring",
    "market": "region",
    "contracts": "export",
    "factories": "factory",
    "wages": "wages",
    "achievements": "achievement",
}


class Reviewed(NamedTuple):
    table: Table
    seat: int
    own: list[VerdictRow]


async def insights(visit: Visitor) -> Insights:
    """From the latest finished games in which the person had one seat."""
    app = visit.app
    unreviewed: list[str] = []
    found: list[Reviewed] = []
    rows = await app.storage.games_of(visit.person, _LOOKED_AT, status="finished")
    begun = await app.storage.with_verdicts([row.id for row in rows])
    for row in rows:
        if len(found) >= _MOST or (row.id not in begun and len(unreviewed) >= _UNREVIEWED):
            continue
        state = TableState.model_validate_json(row.state)
        if len(seats := state.seats_of(visit.person)) != 1 or state.challenge:
            continue
        if len(await app.storage.verdicts(row.id)) < state.progress.turns:
            unreviewed.append(row.id)
            continue
        with suppress(RefusalError):  # A damaged game says so when it is opened.
            table = await visit.table(row.id)
            stored = (await app.reviewer.stored(table)).values()
            inherited = state.first_turn if state.forked else 0
            if own := [v for v in stored if v.seat == seats[0] and v.number > inherited]:
                found.append(Reviewed(table, seats[0], own))
    return await visit.compute(summed_up, found, unreviewed[:_UNREVIEWED])


def summed_up(found: Sequence[Reviewed], unreviewed: list[str]) -> Insights:
    enough = found if len(found) >= NEEDED else []
    games = [
        ReviewedGame(
            game=table.id, ended=table.state.ended or 0, loss=round(fmean(v.loss for v in own), 2)
        )
        for table, _, own in enough
    ]
    return Insights(
        reviewed=len(found),
        needed=NEEDED,
        unreviewed=unreviewed,
        games=sorted(games, key=lambda game: game.ended),
        sources=_sources(enough),
        weaknesses=weaknesses([each.own for each in enough]),
        chapters=CHAPTERS,
    )


def weaknesses(games: Sequence[Sequence[VerdictRow]]) -> list[Weakness]:
    faults = defaultdict[Theme, list[VerdictRow]](list)
    for row in (each for own in games for each in own if each.loss >= INACCURACY):
        # A loss with no single cause says nothing about what to practise.
        if (causes := read_detail(row.detail).causes) and causes[0].theme != "other":
            faults[causes[0].theme].append(row)
    found = [
        Weakness(
            theme=theme,
            loss=round(sum(row.loss for row in rows) / len(games), 1),
            turns=len(rows),
            worst=f"{worst.game_id}-{worst.number}",
        )
        for theme, rows in faults.items()
        for worst in [max(rows, key=lambda row: row.loss)]
    ]
    return sorted(found, key=lambda each: -each.loss)


def _sources(found: Sequence[Reviewed]) -> list[SourceGap]:
    pairs = [
        (table.game.scores()[seat - 1].sources, average.sources)
        for table, seat, _ in found
        if (average := average_for(table.game))
    ]
    return [
        SourceGap(
            source=source,
            own=round(fmean(own[source] for own, _ in pairs), 1),
            master=round(fmean(master[source] for _, master in pairs), 1),
            theme=theme,
        )
        for source, theme in (_THEMES.items() if len(pairs) >= NEEDED else ())
    ]
