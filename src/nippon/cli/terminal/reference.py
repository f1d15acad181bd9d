"""Pages to look things up in during a game."""

from rich.console import Group
from rich.text import Text

from nippon.cli.console import say
from nippon.cli.terminal import scores
from nippon.cli.terminal.companies import seat_columns
from nippon.cli.terminal.pieces import (
    ACCENT,
    factory_name,
    faint,
    gain_words,
    grid,
    heading,
    joined,
    name_of,
    perk_words,
    seat_tag,
    sign,
    times,
)
from nippon.components import ComponentSet, Contract
from nippon.components.words import ACHIEVEMENTS, TRACKS
from nippon.game import Game


def _title(key: str, components: ComponentSet, table: str) -> Text:
    origin = name_of("origin", components.sources()[table])
    return Text.assemble((say(key), "bold"), "  ", faint(f"({origin})"))


def factories(game: Game) -> Group:
    table = grid("l", "r", "r", "l", "l")
    notes = game.components.notes
    columns = ("factory", "knowledge", "coal", "owner", "ability")
    table.add_row(*(faint(say(f"column-{column}")) for column in columns))
    for factory in game.position().factories:
        entry = game.components.factories.entries[factory.id]
        gains = any(count for _, count in entry.gain)
        once = [say("factory-once", gain=gain_words(entry.gain))] if gains else []
        table.add_row(
            Text(factory_name(factory.id)),
            str(factory.knowledge),
            Text(str(factory.coal), "" if entry.coal is None else ACCENT),
            seat_tag(factory.owner) if factory.owner else "",
            Text("; ".join([*once, *perk_words(entry), *filter(None, [notes.get(factory.id)])])),
        )
    return Group(heading(_title("page-factories", game.components, "factories")), table)


def needs_words(contract: Contract) -> str:
    return "+".join(map(str, contract.needs))


def contracts(game: Game) -> Group:
    companies = game.position().companies
    table = grid("l", "l", "l", "l")
    table.add_row("", *(faint(say(f"column-{column}")) for column in ("needs", "gain", "done")))
    for name, contract in game.components.contracts.entries.items():
        done = joined((seat_tag(each.seat) for each in companies if name in each.contracts), " ")
        table.add_row(name, needs_words(contract), gain_words(contract.gain), done)
    title = heading(_title("page-contracts", game.components, "contracts"))
    return Group(title, table, faint(say("page-contracts-key")))


def achievements(game: Game) -> Group:
    position = game.position()
    table = seat_columns(position, justify_right=True)
    table.columns[0].no_wrap = False
    for name in ACHIEVEMENTS:
        unit = say(f"unit-{name}", per=getattr(game.components.achievements, name).per)
        cells = (company.achievements[name] for company in position.companies)
        table.add_row(
            Text.assemble((name_of("achievement", name), "default"), f" ({unit})"),
            *(f"{each.units}{times(each.multiplier)} = {each.points}" for each in cells),
        )
    title = heading(_title("page-achievements", game.components, "achievements"))
    return Group(title, table, faint(say("page-achievements-key")))


def tracks(game: Game) -> Group:
    table = grid("l", "l")
    for track in TRACKS:
        stars = getattr(game.components.tracks, f"{track}_stars", ())
        values = enumerate(getattr(game.components.tracks, track))
        steps = (f"{value:,}" + sign("★", "*") * (step in stars) for step, value in values)
        table.add_row(name_of("track", track), "  ".join(steps))
    influence = zip((1, 2, 3), game.components.levels.influence, strict=True)
    for level, tiles in influence:
        goods = {each.good: None for each in game.position().factories if each.level == level}
        label = ", ".join(name_of("good", good) for good in goods)
        table.add_row(label, say("page-tiles", tiles=" / ".join(map(str, tiles))))
    return Group(heading(_title("page-tracks", game.components, "tracks")), table)


def outlook(game: Game) -> Group:
    position = game.position()
    projected = scores.breakdown(position, game.final_scores(), say("page-if-ended"))
    if position.scorings == len(game.components.scoring.points):
        return projected
    return Group(scores.scoring(position, game.standings(), say("page-next-scoring")), projected)


def help_page(_: Game) -> Group:
    table = grid("l", "l")
    table.columns[0].style = "cyan"
    for row in say("play-help-commands").split("\n"):
        table.add_row(*row.split(" = ", 1))
    return Group(
        heading(say("play-help-title")),
        say("play-help-turn"),
        "",
        table,
        "",
        say("play-help-typing"),
        Text("\n".join(f"  {line}" for line in say("play-help-examples").split("\n")), "cyan"),
        "",
        faint(say("play-help-board")),
    )
