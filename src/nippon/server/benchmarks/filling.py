"""Games written straight into a database, since playing thousands over HTTP would take an hour."""

import random
from collections.abc import Sequence
from dataclasses import replace

from nippon.game.game import Game
from nippon.server.schemas.games import ClockSettings, NewGame, NewSeat, OnlineSettings
from nippon.server.storage import games
from nippon.server.storage.database import Database
from nippon.server.storage.games import Write
from nippon.server.storage.people import hashed
from nippon.server.tables import create


def played(cookies: Sequence[str], turns: int | None, dice: random.Random) -> Write:
    """An online table with a clock, after that many random turns, or with None after its last.

    A negative number counts back from the end.
    """
    settings = OnlineSettings(clock=ClockSettings(kind="daily", seconds=86400, on_timeout="bot"))
    ask = NewGame(seats=[NewSeat() for _ in cookies], online=settings)
    edit = create.from_scratch(ask, hashed(cookies[0]), None)
    for seat, cookie in zip(edit.state.seats, cookies, strict=True):
        seat.person = hashed(cookie)
    seed = dice.getrandbits(63)
    game = Game(len(cookies), seed)
    while not game.is_over and game.turns != turns:
        game.step(dice.choice(game.legal_steps()))
    if turns and turns < 0:
        game = game.at(game.turns + turns)
    edit.state.status = "playing"
    edit.deal(game, seed)
    return edit.finish(chat_kept=1)[1]


def store_copies(database: Database, write: Write, count: int, listed_by: int) -> None:
    """Copies of one game. Its own players list the first `listed_by`, and strangers the rest."""
    for number in range(count):
        row = replace(write.game, id=f"copy{number}", updated=write.game.updated - number)
        strangers = [f"{person}-{number // 20}" for person in write.joined]
        people = write.joined if number < listed_by else strangers
        games.save(database, replace(write, game=row, joined=people))
