"""What `nippon review` prints."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from rich.table import Table
from rich.text import Text

from nippon.bots import find_network
from nippon.cli.console import say
from nippon.cli.terminal.pieces import (
    COST,
    GAIN,
    faint,
    grid,
    heading,
    name_of,
    notation,
    player,
    screen,
    seat_tag,
    sign,
)
from nippon.game import Game, Turn
from nippon.review import (
    DECISIVE,
    Course,
    Verdict,
    average_for,
    costliest_first,
    course_of,
    grade_of,
    losses_by_seat,
    reasons_for,
)

_STYLES = {"good": "", "inaccuracy": "gold3", "mistake": "dark_orange", "blunder": "bold red"}


def as_json(game: Game, verdicts: Sequence[Verdict], seed: int) -> dict[str, Any]:
    course, average = course_of(game), average_for(game)
    luck = {each.number: each.points for each in course.luck}
    turns = [
        {
            "number": verdict.number,
            "round": played.round,
            "seat": verdict.seat,
            "played": str(Turn(played.turn.clauses)),
            "best": str(verdict.best),
            "loss": verdict.loss,
            "grade": grade_of(verdict.loss),
            "swing": verdict.swing,
            "reasons": _reasons(game, verdict, played.turn),
            "line": verdict.contrast.line,
            "played_line": verdict.contrast.played_line,
            "theme": next((cause.theme for cause in verdict.contrast.causes), None),
            "chances": course.chances[verdict.number],
            "luck": luck.get(verdict.number),
        }
        for verdict, played in zip(verdicts, game.history(), strict=True)
    ]
    seats = [
        {
            **asdict(tally),
            "name": name,
            "points": score.total,
            "luck": _luck(course, tally.seat),
            "sources": score.sources,
        }
        for tally, name, score in zip(
            losses_by_seat(verdicts, game.players), game.names, game.scores(), strict=True
        )
    ]
    return {
        "format": 1,
        "seed": seed,
        "network": find_network().name,
        "rough": course.rough,
        "winners": game.winners,
        "seats": seats,
        "master": average and average.model_dump(),
        "decisive": [verdict.number for verdict in costliest_first(verdicts)[:DECISIVE]],
        "turns": turns,
    }


def show(game: Game, verdicts: Sequence[Verdict], *, every_turn: bool) -> None:
    console, course = screen(), course_of(game)
    if course.rough:
        console.print(Text(say("review-rough"), "yellow"))
    if not game.is_over:
        console.print(Text(say("review-unfinished", turns=game.turns), "yellow"))
    decisive = sorted(costliest_first(verdicts)[:DECISIVE], key=lambda verdict: verdict.number)
    sections = {
        "chances": _chart(game, course, console.width),
        "choices": _choices(game, verdicts, course),
        "decisive": _turns(game, decisive, told=True) if decisive else say("review-clean"),
        "sources": _sources(game),
    }
    if every_turn:
        sections["turns"] = _turns(game, verdicts, told=False)
    for name, section in sections.items():
        console.print(heading(say(f"review-title-{name}")), section)
        console.print()
    console.print(faint(say("review-legend")))
    console.print(faint(say("review-network", network=find_network().name)))


def _reasons(game: Game, verdict: Verdict, played: Turn) -> list[str]:
    if causes := verdict.contrast.causes:
        return [cause.message(game.names, game.components).text() for cause in causes]
    before = game.at(verdict.number - 1)
    return [each.text() for each in reasons_for(before, verdict.best, instead_of=played)]


def _luck(course: Course, seat: int) -> float:
    return round(sum(each.points[seat - 1] for each in course.luck), 1) + 0.0


def _chart(game: Game, course: Course, width: int) -> Table:
    bars, rows = sign("▁▂▃▄▅▆▇█", "_.-=+*#@"), course.chances
    columns = max(2, min(len(rows), width - 12))
    shown = [rows[round(n * (len(rows) - 1) / (columns - 1))] for n in range(columns)]
    table = grid("l", "l", "r", gap=1)
    for index in range(game.players):
        tag = seat_tag(index + 1)
        line = "".join(bars[round(row[index] * (len(bars) - 1))] for row in shown)
        table.add_row(tag, Text(line, tag.style), f"{rows[-1][index]:.0%}")
    return table


def _choices(game: Game, verdicts: Sequence[Verdict], course: Course) -> Table:
    table, position = grid("l", *"rrrrrr"), game.position()
    headings = ("review-points", "review-lost", "grade-inaccuracy", "grade-mistake")
    table.add_row("", *(faint(say(key)) for key in (*headings, "grade-blunder", "review-luck")))
    for tally, score in zip(losses_by_seat(verdicts, game.players), game.scores(), strict=True):
        figures = (score.total, tally.loss, tally.inaccuracies, tally.mistakes, tally.blunders)
        luck = f"{_luck(course, tally.seat):+.1f}"
        table.add_row(player(position, tally.seat), *map(str, figures), luck)
    return table


def _turns(game: Game, verdicts: Sequence[Verdict], *, told: bool) -> Table:
    table, history = grid("r", "l", "r", "l", gap=1), game.history()
    for verdict in verdicts:
        played, grade = history[verdict.number - 1].turn, grade_of(verdict.loss)
        lines = [Text(notation(played))]
        if grade != "good":
            lines[0].append(f"  {say(f'grade-{grade}')}", _STYLES[grade])
            if told:
                lines += (Text(reason, COST) for reason in _reasons(game, verdict, played))
            lines.append(Text(say("review-better", turn=notation(verdict.best)), GAIN))
        loss = Text(f"-{verdict.loss:.1f}" if verdict.loss else "", _STYLES[grade])
        table.add_row(str(verdict.number), seat_tag(verdict.seat), loss, Text("\n").join(lines))
    return table


def _sources(game: Game) -> Table:
    scores, average = game.scores(), average_for(game)
    table = grid("l", *"r" * (game.players + 1))
    table.add_row("", *(seat_tag(s.seat) for s in scores), faint("master" if average else ""))
    for source in dict.fromkeys(source for score in scores for source in score.sources):
        usual = average.sources.get(source) if average else None
        if any(score.sources.get(source) for score in scores) or (usual and round(usual)):
            cells = (_against(score.sources.get(source, 0), usual) for score in scores)
            table.add_row(name_of("source", source), *cells, _usual(usual))
    usual = sum(average.sources.values()) if average else None
    totals = (_against(score.total, usual) for score in scores)
    table.add_row(say("review-points"), *totals, _usual(usual), style="bold")
    return table


def _usual(points: float | None) -> Text:
    return faint("" if points is None else str(round(points)))


def _against(points: int, usual: float | None) -> Text:
    if usual is None:
        return Text(str(points))
    gap = points - round(usual)
    return Text.assemble(
        str(points), (f" {f'({gap:+})' if gap else '':>5}", COST if gap < 0 else GAIN)
    )
