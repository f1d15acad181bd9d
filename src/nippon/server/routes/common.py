"""What every route starts from."""

import asyncio
import gzip
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypeVar, TypeVarTuple

from fastapi import Depends, Path
from starlette.requests import HTTPConnection
from starlette.responses import Response

from nippon.app.errors import RefusalError
from nippon.app.schemas.games import Ack
from nippon.app.tables.table import Edit, Table
from nippon.app.tokens import hashed
from nippon.server.guard import Caller
from nippon.server.services import Services
from nippon.server.storage import games

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
GameId = Annotated[str, Path(pattern=r"^[a-z0-9]{1,32}$")]
SeatPath = Annotated[int, Path(ge=1, le=4)]


@dataclass(slots=True)
class Visitor:
    """One request's person, and the server as they may use it."""

    services: Services
    person: str
    caller: Caller
    connection: HTTPConnection

    @property
    def at_home(self) -> bool:
        """Only the operator's computer can reach the server, so what is made now is theirs too."""
        return self.services.network.reach == "computer" and not self.caller.proxied

    async def table(self, id: str) -> Table:
        """Refused as not found unless they may see it."""
        return await self.services.tables.get(id, self.person)

    async def change(self, id: str, apply: Callable[[Edit], object]) -> Ack:
        table = await self.services.tables.change(id, self.person, apply)
        return Ack(version=table.version, turns=len(table.turns))

    async def compute(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """A request's slow part, in this visitor's own line, where it holds up nobody else."""
        chores, address = self.services.chores, self.caller.address
        return await chores.run(self.person, address, partial(job, *arguments), None)

    async def check_room(self) -> None:
        """Refused if they may not have one more game."""
        limits = self.services.config.limits
        counts = await asyncio.to_thread(games.counts, self.services.database, self.person)
        if sum(counts.values()) >= limits.games_a_visitor:
            raise RefusalError(429, "too-many-games", limit=limits.games_a_visitor)
        if counts.get("lobby", 0) + counts.get("playing", 0) >= limits.unfinished_games_a_visitor:
            raise RefusalError(429, "too-many-unfinished", limit=limits.unfinished_games_a_visitor)

    def receipt(self, key: str | None) -> str | None:
        return key and hashed(self.person, key)

    def json(self, text: str) -> Response:
        """JSON that is already written, compressed unless it stays on this computer."""
        body = text.encode()
        far = self.caller.address or self.caller.proxied
        if far and "gzip" in self.connection.headers.get("accept-encoding", ""):
            packed = gzip.compress(body, 1, mtime=0)
            return Response(packed, 200, {"Content-Encoding": "gzip"}, "application/json")
        return Response(body, media_type="application/json")


async def visitor(connection: HTTPConnection) -> Visitor:
    services: Services = connection.app.state.services
    caller: Caller = connection.scope["caller"]
    return Visitor(services, await services.person_of(caller.cookie), caller, connection)


async def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Visit = Annotated[Visitor, Depends(visitor)]
Server = Annotated[Services, Depends(services_of)]
