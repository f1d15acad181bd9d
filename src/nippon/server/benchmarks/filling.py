"""Games written straight into a database, since playing thousands over HTTP would take an hour."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from nippon.app.schemas.games import ClockSettings, NewGame, NewSeat, OnlineSettings
from nippon.app.storage import Write
from nippon.app.tables import create
from nippon.app.tokens import hashed
from nippon.bots import make_bot
from nippon.game import Game
from nippon.server.storage import games
from nippon.server.storage.database import Database


@cache
def script(seed: int) -> Game:
    """A whole game of four `greedy` bots. Random play has shorter turns and emptier boards."""
    game, bot = Game(4, seed), make_bot("greedy")
    while not game.is_over:
        game.play(bot.choose(game.for_bot()))
    return game


def table_at(seed: int, turns: int, cookies: Sequence[str]) -> Write:
    """An online table with a clock, that many turns into the seed's script."""
    settings = OnlineSettings(clock=ClockSettings(kind="daily", seconds=86400, on_timeout="bot"))
    ask = NewGame(seats=[NewSeat() for _ in cookies], online=settings)
    edit = create.from_scratch(ask, hashed(cookies[0]), None)
    for seat, cookie in zip(edit.state.seats, cookies, strict=True):
        seat.person = hashed(cookie)
    edit.state.status = "playing"
    edit.deal(script(seed).at(turns), seed)
    return edit.finish(chat_kept=1)[1]


def store_copies(database: Database, write: Write, count: int, listed_by: int) -> None:
    """Copies of one game. Its own players list the first `listed_by`, and strangers the rest."""
    for number in range(count):
        row = replace(write.game, id=f"copy{number}", updated=write.game.updated - number)
        strangers = [f"{person}-{number // 20}" for person in write.joined]
        people = write.joined if number < listed_by else strangers
        games.save(database, replace(write, game=row, joined=people))
