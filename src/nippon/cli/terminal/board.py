"""The whole position as one picture."""

from collections.abc import Iterator

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from nippon.cli.console import say
from nippon.cli.terminal.companies import companies_table
from nippon.cli.terminal.pieces import (
    ACCENT,
    FAINT,
    faint,
    gain_words,
    grid,
    heading,
    joined,
    name_of,
    seat_chip,
    seat_tag,
    sign,
    times,
    worker,
    workers,
)
from nippon.components.words import GOODS, Region
from nippon.game import CityMarket, Game, Position, Rank, Space, Standing, rule_numbers


def board(game: Game) -> Group:
    position = game.position()
    return Group(
        "",
        heading(_round_track(position)),
        _workers(position),
        heading(Text.assemble((say("board-map"), "bold"), "  ", faint(say("board-map-key")))),
        *(part for each in game.standings() for part in _region(game, position, each)),
        heading(say("board-supply")),
        _supply(position),
        heading(say("board-companies")),
        companies_table(game, position),
    )


def _round_track(position: Position) -> Text:
    track = Text()
    for each in position.rounds:
        style = ACCENT if each.gold else FAINT if each.number < position.round else ""
        current = each.number == position.round
        track.append(
            f"[{each.number}]" if current else str(each.number),
            f"{style} bold" if current else style,
        )
        track.append(sign("◎", "*") if each.scoring else "", ACCENT).append(" ")
    if position.to_move is None:
        state = say("board-over")
    elif position.last_turns:
        state = say("board-last-turns")
    elif position.turns_left is not None:
        state = say("board-turns-left", count=position.turns_left)
    else:
        state = say("board-takes-left", count=position.takes_left or 0)
    return Text.assemble((say("board-round"), "bold"), " ", track, " ", state)


def _workers(position: Position) -> Group:
    table = grid("l", "l", "l", gap=1)
    rows = [faint(say("board-rows"))]
    rows += [Text.assemble(faint(f"{n} "), workers(row)) for n, row in enumerate(position.rows, 1)]
    for index, slot in enumerate(position.slots):
        actions = "/".join(name_of("action", action) for action in slot.actions)
        row = rows[index] if index < len(rows) else ""
        table.add_row(actions, workers(slot.workers), Text.assemble("  ", row))
    held = (Text.assemble(worker(colour), f" {n}") for colour, n in position.bag.items() if n)
    return Group(table, Text.assemble(faint(say("board-bag") + "  "), joined(held, "  ") or "-"))


def _region(game: Game, position: Position, standing: Standing) -> Iterator[RenderableType]:
    region = standing.region
    bonus = say("board-bonus", gain=gain_words(getattr(game.components.regions, region).bonus))
    title = Text.assemble((name_of("region", region), f"bold {ACCENT}"), "  ", faint(bonus))
    free = say("board-free-spaces", count=position.free_transport_spaces[region])
    yield joined([title, faint(free)])
    table = grid(*"llllll", gap=1)
    for column, width in zip(table.columns, (12, 14, 14, 14, 14, 3), strict=True):
        column.width = width
    for city in position.cities:
        if city.region == region:
            table.add_row(f"  {name_of('city', city.city)}", *map(_space, city.spaces), _room(city))
    yield table
    ranks = grid("l", "l", gap=1)
    ranks.columns[0].width = 12
    ranked = (
        _rank(rank, position.scorings < len(rule_numbers().scorings))
        for rank in standing.ranks
        if rank.influence
    )
    ranks.add_row(faint(f"  {say('board-influence')}"), joined(ranked, "   "))
    if built := joined(_transport(position, region), "   "):
        ranks.add_row("", built)
    yield ranks


def _transport(position: Position, region: Region) -> Iterator[Text]:
    for kind in ("trains", "ships"):
        built = [(each.seat, getattr(each, kind)[region]) for each in position.companies]
        tags = [seat_tag(seat, f"({count})" * (count > 1)) for seat, count in built if count]
        if tags:
            yield joined([name_of("action", kind), *tags], " ")


def _space(space: Space) -> Text:
    name = Text(name_of("good", space.good))
    name.pad_right(max(Text(name_of("good", good)).cell_len for good in GOODS) - name.cell_len)
    if space.seat is None:
        return Text.assemble(name, faint(f" ({space.foreign})"))
    return Text.assemble(name, " ", (f"P{space.seat}:{space.tile}", seat_chip(space.seat)))


def _room(city: CityMarket) -> Text:
    placed = sum(space.seat is not None for space in city.spaces)
    return Text(f"{placed}/{city.most_tiles}", "" if placed == city.most_tiles else FAINT)


def _rank(rank: Rank, to_be_scored: bool) -> Text:
    if rank.seat is None:
        return faint(f"{say('foreign-short')} {rank.influence}")
    points = rank.points + rank.ship_points
    worth = f"{sign('→', '>')}{say('points-short', count=points)}" if to_be_scored else ""
    return Text.assemble(seat_tag(rank.seat), f" {rank.influence}", (worth, ACCENT))


def _supply(position: Position) -> RenderableType:
    free = [factory for factory in position.factories if factory.owner is None]
    factories = []
    for good in GOODS:
        if numbers := [each.id.partition("-")[2] for each in free if each.good == good]:
            factories.append(Text.assemble(name_of("good", good), faint("-" + ",".join(numbers))))
    table = grid("l", "l")
    table.add_row(faint(say("board-factories")), joined(factories, "  ") or "-")
    table.add_row(faint(say("board-rewards")), _rewards(position))
    return table


def _rewards(position: Position) -> RenderableType:
    piles: dict[int, list[str]] = {}
    for pile in position.rewards:
        name = name_of("bonus", pile.bonus or "extra")
        left = [f"{name}({pile.count})"] if pile.count else []
        piles.setdefault(pile.multiplier, []).extend(left)
    cells = [
        Text.assemble((f"{times(multiplier)} ", f"bold {ACCENT}"), " ".join(left) or "-")
        for multiplier, left in sorted(piles.items())
    ]
    return Columns(cells, padding=(0, 3))
