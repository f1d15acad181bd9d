"""New tables: from nothing, from a file, and from a past position."""

from __future__ import annotations

import secrets
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from nippon.app.errors import RefusalError
from nippon.app.limits import NAME_LENGTH
from nippon.app.names import distinct, free_name
from nippon.app.schemas.base import tidy
from nippon.app.schemas.games import (
    Fork,
    NewGame,
    NewSeat,
    RealSetup,
    RuleOptions,
)
from nippon.app.storage import GameRow
from nippon.app.tables import clock, export
from nippon.app.tables.state import COLOURS, Seat, TableState
from nippon.app.tables.table import Edit, Table
from nippon.components import ComponentSet, read_components
from nippon.game import Options, Reward, Setup, read_record
from nippon.locales import Message, listed

if TYPE_CHECKING:
    from nippon.game import Game

# No look-alikes, for whoever types a link; 16 of them cannot be guessed.
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_seed() -> int:
    return secrets.randbits(63)


def options_of(options: RuleOptions) -> Options:
    return Options(**options.model_dump())


def check_bot(name: str) -> str:
    """Only built-in names: a visitor never gets to name a program."""
    from nippon.bots import BOT_NAMES

    if name not in BOT_NAMES:
        raise RefusalError(422, "no-bot", bot=name, bots=listed(BOT_NAMES))
    return name


def dealt(
    state: TableState,
    seed: int,
    options: Options,
    components: ComponentSet | None,
    setup: Setup | None,
) -> Game:
    from nippon.game import Game

    return Game(
        len(state.seats),
        seed,
        names=state.names,
        options=options,
        components=components,
        setup=setup,
        chance=state.chance,
    )


def from_scratch(ask: NewGame, person: str, receipt: str | None) -> Edit:
    online = ask.online is not None
    if online and (ask.seed is not None or ask.manual_draws or ask.setup):
        raise RefusalError(422, "one-screen-only")
    state = TableState(
        title=ask.title,
        owner=person,
        status="lobby" if online else "playing",
        seats=_seats(ask.seats, person if online else None),
        online=ask.online,
        manual_draws=ask.manual_draws,
    )
    if ask.rated:
        _rate(state, ask)
    clock.wind(state)
    components = None if ask.components is None else read_components(ask.components)
    seed = new_seed() if ask.seed is None else ask.seed
    setup = setup_of(ask.setup) if ask.setup else None
    game = dealt(state, seed, options_of(ask.options), components, setup)
    return opened(state, game, seed, receipt)


def _rate(state: TableState, ask: NewGame) -> None:
    from nippon.bots import LADDER

    rivals = [seat.bot for seat in state.seats if seat.bot]
    is_plain = not (ask.online or ask.setup or ask.manual_draws) and ask.seed is None
    if not is_plain or len(rivals) != len(state.seats) - 1 or not set(rivals) <= set(LADDER):
        raise RefusalError(422, "cannot-be-rated")
    state.rating = "rated"
    secrets.SystemRandom().shuffle(state.seats)


def from_file(
    data: bytes, title: str, person: str, receipt: str | None
) -> tuple[Edit, list[Message]]:
    from nippon.game import Game

    seed = new_seed()
    extra = read_record(data).header.extra
    game = Game.from_record(data, seed=seed, chance=export.chance(extra))
    written = [tidy(name) for name in game.names]
    names = distinct([name[:NAME_LENGTH].strip() for name in written])
    seats = [Seat(name=name, colour=COLOURS[at]) for at, name in enumerate(names)]
    renamed = [
        Message("import-renamed", {"seat": number, "name": seat.name})
        for number, seat in enumerate(seats, 1)
        if seat.name != written[number - 1]
    ]
    state = TableState(title=title, owner=person, status="playing", seats=seats)
    unread = export.restore(state, extra)
    return opened(state, game, seed, receipt), [*game.warnings, *renamed, *unread]


def from_position(table: Table, ask: Fork, person: str, receipt: str | None) -> Edit:
    """A seed of its own, or the new game would show the old one's next draws."""
    from nippon.game import Game

    old = table.state
    if not old.may_analyse(person):
        raise RefusalError(403, "no-analysis")
    if ask.seats and len(ask.seats) != len(old.seats):
        raise RefusalError(422, "seat-count", count=len(old.seats))
    copies = [
        NewSeat(name=name, colour=seat.colour, bot=seat.bot)
        for seat, name in zip(old.seats, distinct(old.names), strict=True)
    ]
    state = TableState(
        title=old.title if ask.title is None else ask.title,
        owner=person,
        status="playing",
        seats=_seats(ask.seats or copies, None),
        forked=True,
    )
    seed = new_seed()
    game = Game.from_record(table.record(past(table, ask.turns)), seed=seed)
    if ask.then is not None:
        game.play(ask.then)
    return opened(state, game, seed, receipt)


def past(table: Table, turns: int) -> Game:
    if turns > table.game.turns:
        raise RefusalError(404, "no-turn", turns=table.game.turns)
    return table.game if turns == table.game.turns else table.game.at(turns)


def _seats(asked: Sequence[NewSeat], host: str | None) -> list[Seat]:
    """`host` is given at an online table, where a seat belongs to one person."""
    chosen = [seat.colour for seat in asked if seat.colour]
    if len(set(chosen)) < len(chosen):
        raise RefusalError(422, "colour-taken")
    if host is None and any(seat.open for seat in asked):
        raise RefusalError(422, "open-needs-online")
    typed = [ask.name for ask in asked if ask.name and not ask.bot and not ask.open]
    for index, name in enumerate(typed):
        if free_name(name, typed[:index]) != name:
            raise RefusalError(422, "name-taken", name=name)
    spare = (colour for colour in COLOURS if colour not in chosen)
    seats: list[Seat] = []
    for number, ask in enumerate(asked, 1):
        seat = Seat(colour=ask.colour or next(spare))
        taken = typed + [other.name for other in seats]
        if ask.bot:
            seat.bot = check_bot(ask.bot)
            seat.name = free_name(ask.name or ask.bot.capitalize(), taken)
        elif not ask.open:
            seat.person, seat.name = host, ask.name or free_name(f"P{number}", taken)
        seats.append(seat)
    return seats


def setup_of(real: RealSetup) -> Setup:
    removed = tuple(Reward(reward.multiplier, reward.bonus) for reward in real.rewards_removed)
    return Setup({city: tuple(goods) for city, goods in real.cities.items()}, removed)


def opened(state: TableState, game: Game, seed: int, receipt: str | None) -> Edit:
    if game.is_chance and not state.manual_draws:
        game.draw()
    state.first_turn = game.turns
    now = time.time()
    row = GameRow(
        id="".join(secrets.choice(_ID_LETTERS) for _ in range(16)),
        revision=0,
        version=0,
        state="",
        opening="",
        seed="",
        receipt=receipt,
        bot_due=None,
        deadline=None,
        ticking=False,
        created=now,
        updated=now,
    )
    # No clock runs on a new table: an online one is still a lobby.
    edit = Edit(Table(row, state, game), now=0)
    edit.deal(game, seed)
    return edit
