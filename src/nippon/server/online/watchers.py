"""Who is watching which table. A watcher is only told to look, so a slow one holds up nobody."""

import asyncio
from dataclasses import dataclass, field

from sqlalchemy.exc import SQLAlchemyError

from nippon.app.errors import RefusalError
from nippon.app.rates import Places
from nippon.app.schemas.play import PresenceMessage
from nippon.app.tables.table import Table
from nippon.server.config import Limits
from nippon.server.storage import presence
from nippon.server.storage.database import Database
from nippon.server.storage.presence import People


@dataclass(eq=False, slots=True)
class Watcher:
    game: str
    person: str
    address: str | None
    looking: bool = True
    revision: int = 0
    news: asyncio.Event = field(default_factory=asyncio.Event)


class Watchers:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database = database
        self._limits = limits
        self._watchers: dict[str, set[Watcher]] = {}
        self._places = Places(
            "too-many-sockets", limits.sockets_a_visitor, limits.sockets, limits.visitors_an_address
        )
        self._elsewhere: dict[str, People] = {}
        self._unpublished: set[str] = set()
        self._moved = asyncio.Event()

    @property
    def watched(self) -> list[str]:
        return list(self._watchers)

    def watches(self, game: str) -> bool:
        return game in self._watchers

    def is_behind(self, game: str, revision: int | None) -> bool:
        return any(watcher.revision != revision for watcher in self._watchers.get(game, ()))

    def enter(self, watcher: Watcher, *, seated: bool) -> None:
        # A crowd of spectators never locks a player out.
        if not seated and len(self._watchers.get(watcher.game, ())) >= self._limits.sockets_a_game:
            raise RefusalError(429, "busy")
        self._places.take(watcher.person, watcher.address)
        self._watchers.setdefault(watcher.game, set()).add(watcher)
        self.stir(watcher.game)

    def leave(self, watcher: Watcher) -> None:
        self._watchers[watcher.game].remove(watcher)
        if not self._watchers[watcher.game]:
            del self._watchers[watcher.game]
            self._elsewhere.pop(watcher.game, None)
        self._places.free(watcher.person, watcher.address)
        self.stir(watcher.game)

    def tell(self, game: str) -> None:
        for watcher in self._watchers.get(game, ()):
            watcher.news.set()

    def stir(self, game: str) -> None:
        """Somebody came or went."""
        self.tell(game)
        self.publish(game)

    def publish(self, game: str) -> None:
        if self._database.shared:
            self._unpublished.add(game)
            self._moved.set()

    def presence(self, table: Table) -> PresenceMessage:
        people = {*self._here(table.id), *self._elsewhere.get(table.id, ())}
        seats = [table.state.seats_of(person) for person in people]
        taken = sorted({seat for own in seats for seat in own})
        return PresenceMessage(seats=taken, spectators=seats.count([]))

    async def is_looking(self, game: str, person: str) -> bool:
        if self._here(game).get(person):
            return True
        if not self._database.shared:
            return False
        found = await asyncio.to_thread(presence.elsewhere, self._database, [game])
        return found.get(game, {}).get(person, False)

    def _here(self, game: str) -> People:
        people: People = {}
        for watcher in self._watchers.get(game, ()):
            people[watcher.person] = watcher.looking or people.get(watcher.person, False)
        return people

    async def look_elsewhere(self, games: list[str]) -> None:
        found = await asyncio.to_thread(presence.elsewhere, self._database, games)
        for game in games:
            if game in self._watchers and found.get(game, {}) != self._elsewhere.get(game, {}):
                self._elsewhere[game] = found.get(game, {})
                self.tell(game)

    async def publish_forever(self) -> None:
        """Tell the other processes who is here."""
        while await self._moved.wait():
            self._moved.clear()
            games, self._unpublished = self._unpublished, set()
            try:
                here = {game: self._here(game) for game in games}
                await asyncio.to_thread(presence.publish, self._database, here)
                await self.look_elsewhere(list(games))
            except SQLAlchemyError:
                await asyncio.sleep(1)
                self._unpublished |= games
                self._moved.set()
