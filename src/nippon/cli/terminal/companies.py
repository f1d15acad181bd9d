"""The players' boards, side by side."""

from collections.abc import Callable

from rich.table import Table
from rich.text import Text

from nippon.cli.console import say
from nippon.cli.terminal.pieces import (
    ACCENT,
    FAINT,
    factory_name,
    faint,
    joined,
    name_of,
    player,
    seat_chip,
    sign,
    times,
    workers,
)
from nippon.components.words import Track
from nippon.game import Company, Game, Position


def seat_columns(position: Position, *, justify_right: bool = False) -> Table:
    """A table with a label column, and a column for each seat."""
    table = Table(box=None, padding=(0, 1, 0, 0), pad_edge=False, expand=not justify_right)
    table.add_column(style=FAINT, no_wrap=True)
    for company in position.companies:
        name = player(position, company.seat)
        name.truncate(15, overflow="ellipsis")
        if justify_right:
            table.add_column(Text.assemble(" ", name), justify="right", min_width=9)
            continue
        if company.seat == position.to_move:
            name.stylize(seat_chip(company.seat))
        table.add_column(name, ratio=1, overflow="fold")
    return table


def companies_table(game: Game, position: Position) -> Table:
    storage = game.components.levels.storage
    rows: dict[str, Callable[[Company], Text | str]] = {
        "points": lambda company: Text(str(company.points), f"bold {ACCENT}"),
        "yen": lambda company: f"{company.yen:,}",
        "coal": lambda company: str(company.coal),
        "blueprints": lambda company: str(company.blueprints),
        "income": lambda company: _marker(game, company, "income"),
        "mine": lambda company: _marker(game, company, "mine"),
        "knowledge": lambda company: _marker(game, company, "knowledge"),
        "workers": lambda company: workers(company.workers, named=False),
        "tiles": lambda company: " ".join(map(str, company.tiles)),
        "factories": lambda company: _factories(company, storage),
        "transport": _transport,
        "contracts": lambda company: " ".join(company.contracts),
        "achievements": _achievements,
    }
    table = seat_columns(position)
    for key, cell in rows.items():
        cells = [cell(company) for company in position.companies]
        if any(cells):
            table.add_row(say(f"company-{key}"), *(each or faint("-") for each in cells))
    return table


def purse(position: Position, seat: int) -> Text:
    """What a player has to spend, in one line."""
    company = position.companies[seat - 1]
    goods = (
        f"{name_of('good', each.good)} {each.goods}" for each in company.factories if each.goods
    )
    return joined(
        [
            say("amount-yen", count=company.yen),
            say("amount-coal", count=company.coal),
            say("amount-blueprints", count=company.blueprints),
            f"{name_of('track', 'knowledge')} {company.tracks['knowledge'].value}",
            ", ".join(goods),
            workers(company.workers, named=False) if company.workers else "",
        ]
    )


def _marker(game: Game, company: Company, track: Track) -> Text:
    marker = company.tracks[track]
    last = len(getattr(game.components.tracks, track)) - 1
    stars = sign("★", "*") * marker.stars
    return Text.assemble(f"{marker.value:,}", faint(f" {marker.step}/{last} "), (stars, ACCENT))


def _factories(company: Company, storage: int) -> Text:
    lines = [
        Text.assemble(
            f"{factory_name(factory.id)} ",
            (str(factory.goods), "bold" if factory.goods else FAINT),
            faint(f"/{storage}"),
            (f" +{factory.machine}" if factory.machine else "", ACCENT),
        )
        for factory in company.factories
    ]
    if company.spare_machines:
        lines.append(Text(say("company-spares", count=company.spare_machines)))
    return joined(lines, "\n")


def _achievements(company: Company) -> Text:
    lines = (
        Text.assemble((f"{times(progress.tile)} ", ACCENT), name_of("achievement", achievement))
        for achievement, progress in company.achievements.items()
        if progress.tile
    )
    return joined(lines, "\n")


def _transport(company: Company) -> str:
    return f"{sum(company.trains.values())} / {sum(company.ships.values())}"
