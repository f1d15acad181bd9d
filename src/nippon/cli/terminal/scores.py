"""Scorings region by region, and points by source."""

from collections.abc import Sequence

from rich.console import Group
from rich.text import Text

from nippon.cli.console import say
from nippon.cli.terminal.companies import seat_columns
from nippon.cli.terminal.pieces import (
    ACCENT,
    faint,
    grid,
    heading,
    joined,
    name_of,
    player,
    seat_tag,
    times,
)
from nippon.components.words import ACHIEVEMENTS
from nippon.game import Position, Rank, Score, Standing


def scoring(position: Position, standings: Sequence[Standing], title: str) -> Group:
    table = grid("l", "r", "l", "r", "r", "r")
    columns = ("region", "place", "who", "influence", "points", "ships")
    table.add_row(*(faint(say(f"scoring-{column}")) for column in columns))
    gained = dict.fromkeys(range(1, len(position.companies) + 1), 0)
    for standing in standings:
        label = Text(name_of("region", standing.region), f"bold {ACCENT}")
        for rank in standing.ranks:
            if rank.place is not None:
                tied = sum(other.place == rank.place for other in standing.ranks) > 1
                table.add_row(label, "=" * tied + str(rank.place), *_cells(position, rank))
                label = Text()
            if rank.seat is not None:
                gained[rank.seat] += rank.points + rank.ship_points
    totals = (Text.assemble(seat_tag(seat), f" +{points}") for seat, points in gained.items())
    return Group(heading(title), table, joined([faint(say("scoring-total")), *totals], "   "), "")


def _cells(position: Position, rank: Rank) -> tuple[Text | str, ...]:
    if rank.seat is None:
        return faint(say("foreign")), faint(str(rank.influence)), faint(f"({rank.points})"), ""
    ships = f"+{rank.ship_points}" if rank.ship_points else ""
    return player(position, rank.seat), str(rank.influence), Text(str(rank.points), "bold"), ships


def breakdown(position: Position, scores: Sequence[Score], title: str) -> Group:
    table = seat_columns(position, justify_right=True)
    for source in dict.fromkeys(source for score in scores for source in score.sources):
        if any(score.sources.get(source) for score in scores):
            points = (str(score.sources.get(source, 0)) for score in scores)
            table.add_row(Text(name_of("source", source), "default"), *points)
    for achievement in ACHIEVEMENTS:
        if any(score.achievements[achievement] for score in scores):
            cells = []
            for score, company in zip(scores, position.companies, strict=True):
                progress, earned = (
                    company.achievements[achievement],
                    score.achievements[achievement],
                )
                # A projection's last consolidation may change the sum that the table shows now.
                ended = earned and position.to_move is None
                sum_ = f"{progress.units}{times(progress.multiplier)} = " if ended else ""
                cells.append(faint(f"{sum_}{earned or '-'}"))
            table.add_row("  " + name_of("achievement", achievement), *cells)
    totals = (Text(str(score.total), f"bold {ACCENT}") for score in scores)
    table.add_row(Text(say("scoring-total"), "bold default"), *totals)
    return Group(heading(title), table)


def result(position: Position, scores: Sequence[Score]) -> Group:
    names = joined((player(position, seat) for seat in position.winners), ", ")
    key = "result-win" if len(position.winners) == 1 else "result-shared"
    headline = say(key, points=scores[position.winners[0] - 1].total)
    line = Text.assemble(names, ": ", (headline, "bold"))
    return Group(breakdown(position, scores, say("result-title")), "", line)
