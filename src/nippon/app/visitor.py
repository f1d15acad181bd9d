"""One person's use of the app: what every route starts from."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial, wraps
from typing import TypeVar, TypeVarTuple, cast

from nippon.app.core import App
from nippon.app.errors import RefusalError
from nippon.app.schemas.games import Ack
from nippon.app.tables.table import Edit, Table
from nippon.app.tokens import hashed
from nippon.app.worker import Owner, Priority

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Deletion = TypeVar("Deletion", bound=Callable[..., Awaitable[None]])


@dataclass(slots=True)
class Visitor:
    app: App
    person: str
    # None on the host's own computer.
    address: str | None = None
    # Only the operator's computer can reach the host, so what is made now is theirs too.
    at_home: bool = False

    async def table(self, id: str) -> Table:
        """Refused as not found unless they may see it."""
        return await self.app.tables.get(id, self.person)

    async def change(self, id: str, apply: Callable[[Edit], object]) -> Ack:
        table = await self.app.tables.change(id, self.person, apply)
        return Ack(version=table.version, turns=len(table.turns))

    async def compute(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """A request's slow part, in this visitor's own queue, where it holds up nobody else."""
        return await self._run(partial(job, *arguments), Priority.REQUEST)

    async def search(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """The same for a short search. It does not queue behind the visitor's own bots."""
        return await self._run(partial(job, *arguments), Priority.WAITED_FOR)

    async def _run(self, job: Callable[[], T], priority: Priority) -> T:
        places, owner = self.app.slow_requests, Owner(f"requests of {self.person}", self.address)
        places.take(*owner)
        try:
            return await self.app.worker.run(job, priority, owner)
        except TimeoutError:
            raise RefusalError(429, "busy") from None
        finally:
            places.free(*owner)

    def count_new_thing(self) -> None:
        """Games, studies, links and parts of a backup share one hourly limit."""
        if not self.app.new_games.allows(self.person, self.address):
            raise RefusalError(429, "too-many-new-games", limit=self.app.limits.new_games_an_hour)

    async def check_room(self) -> None:
        """Refused if they may not have one more game."""
        limits, counts = self.app.limits, await self.app.storage.game_counts(self.person)
        if sum(counts.values()) >= limits.games_a_visitor:
            raise RefusalError(429, "too-many-games", limit=limits.games_a_visitor)
        if counts.get("lobby", 0) + counts.get("playing", 0) >= limits.unfinished_games_a_visitor:
            raise RefusalError(429, "too-many-unfinished", limit=limits.unfinished_games_a_visitor)

    async def add_game(self, make: Callable[[], Edit], receipt: str | None = None) -> str:
        """Check their limits, then build a table and store it. A repeat meets no limit on games."""
        app = self.app
        if receipt and (made := await app.storage.game_with(receipt)):
            await app.worker.ready()
            await self.compute(make)  # For what it has to say, such as a file's warnings.
            return made
        self.count_new_thing()
        await self.check_room()
        await app.worker.ready()
        edit = await self.compute(make)
        state = edit.state
        state.at_home = self.at_home and state.online is None
        state.source = self.address and hashed(self.address)[:4]
        state.network = await app.networks.tuned_for(self.person, edit.game.components)
        app.bots.check_room(state)
        return await app.tables.add(edit)

    def receipt(self, key: str | None) -> str | None:
        return key and hashed(self.person, key)


def deletes(handler: Deletion) -> Deletion:
    """What a visitor has just deleted is not "not found" when they ask again."""

    @wraps(handler)
    async def once(visit: Visitor, **what: str) -> None:
        key, deleted = (visit.person, *what.values()), visit.app.deleted
        async with visit.app.lock(f"{handler} {key}"):
            try:
                await handler(visit, **what)
            except RefusalError as refusal:
                if refusal.status != 404 or key not in deleted:
                    raise
            else:
                deleted.append(key)

    return cast(Deletion, once)
