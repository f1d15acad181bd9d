"""What a turn did, in sentences."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from nippon.cli.console import say
from nippon.cli.terminal.pieces import (
    ACCENT,
    change_words,
    factory_name,
    faint,
    grid,
    name_of,
    player,
    reward_name,
)
from nippon.cli.terminal.scores import scoring
from nippon.game import (
    AbilityUsed,
    Drawn,
    PlayedTurn,
    Position,
    RegionsScored,
    RoundEnded,
    RowMoved,
    TileReturned,
    Waste,
    turns,
)
from nippon.locales import Argument, listed, word


def tell(position: Position, played: PlayedTurn) -> Group:
    table = grid("l", "l", gap=1)
    table.columns[0].width = (
        min(16, max(player(position, c.seat).cell_len for c in position.companies)) + 1
    )
    name = player(position, played.seat)
    name.truncate(16, overflow="ellipsis")
    table.add_row(name, " ".join(map(_sentence, played.turn.clauses)))
    if change := change_words(played.change):
        table.add_row("", change)
    for waste in played.waste:
        if waste.kind == "wage":
            table.add_row("", faint(waste_words(waste)))
    after: list[RenderableType] = []
    for event in played.events:
        if isinstance(event, RoundEnded):
            after.append(Text(say("told-round-ended", round=event.round), f"bold {ACCENT}"))
        elif isinstance(event, RegionsScored):
            title = say("scoring-title", number=event.scoring)
            after.append(scoring(position, event.standings, title))
        elif isinstance(event, TileReturned | RowMoved | Drawn):
            table.add_row("", faint(_aside(position, event)))
        elif isinstance(event, AbilityUsed):
            used = say(
                "told-ability",
                factory=factory_name(event.factory),
                when=word("trigger", event.trigger),
            )
            table.add_row("", faint(used))
    after += [
        Text(say("adjusted-after", turn=played.number, line=str(each)), ACCENT)
        for each in played.adjustments
    ]
    return Group(table, *after)


def waste_words(waste: Waste) -> str:
    name = name_of("good", waste.good) if waste.good else ""
    name = name_of("track", waste.track) if waste.track else name
    return say(f"waste-{waste.kind}", count=waste.amount, name=name, points=waste.points)


def _aside(position: Position, event: TileReturned | RowMoved | Drawn) -> str:
    if isinstance(event, Drawn):
        return say("told-drawn", count=len(event.workers))
    if isinstance(event, RowMoved):
        actions = "/".join(name_of("action", a) for a in position.slots[event.slot - 1].actions)
        return say("told-row-moved", row=event.row, slot=actions)
    place = {"city": word("city", event.city), "good": word("good", event.good)}
    return say("told-tile-returned", seat=f"P{event.seat}", tile=event.tile, **place)


def _sentence(clause: turns.Clause) -> str:
    if isinstance(clause, turns.Advance):
        return say("told-advance", track=word("track", clause.track))
    if isinstance(clause, turns.Free):
        regions = listed((word("region", region) for region in clause.regions), "and")
        return say(f"told-free-{clause.fleet}", count=len(clause.regions), things=regions)
    if isinstance(clause, turns.Consolidate):
        if clause.reward is None:
            return say("told-consolidate")
        tile = reward_name(clause.reward)
        if clause.achievement is None:
            return say("told-consolidate-aside", tile=tile)
        achievement = word("achievement", clause.achievement)
        return say("told-consolidate-reward", tile=tile, achievement=achievement)
    things = list(_things(clause))
    count = clause.steps if isinstance(clause, turns.Climb) else len(things)
    colour = word("colour", clause.worker)
    return say(f"told-{clause.action}", colour=colour, count=count, things=listed(things, "and"))


def _things(work: turns.Work) -> Iterator[Argument]:
    match work:
        case turns.Invest():
            yield factory_name(work.factory)
        case turns.Produce():
            yield from (word("good", good) for good in work.goods)
        case turns.Machinery():
            for machine in work.machines:
                yield say("told-spare") if machine == "spare" else word("good", machine)
        case turns.Transport():
            yield from (word("region", region) for region in work.regions)
        case turns.Market():
            for each in work.placements:
                city, good = word("city", each.city), word("good", each.good)
                yield say("told-placement", city=city, good=good, tile=each.tile)
        case turns.Export():
            yield from (shipment.contract for shipment in work.shipments)
