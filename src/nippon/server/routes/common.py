"""What every route starts from."""

import gzip
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path
from starlette.requests import HTTPConnection
from starlette.responses import Response

from nippon.app.visitor import Visitor
from nippon.server.guard import Caller
from nippon.server.services import Services

GameId = Annotated[str, Path(pattern=r"^[a-z0-9]{1,32}$")]
SeatPath = Annotated[int, Path(ge=1, le=4)]


@dataclass(slots=True, kw_only=True)
class HttpVisitor(Visitor):
    services: Services
    caller: Caller
    connection: HTTPConnection

    def json(self, text: str) -> Response:
        """JSON that is already written, compressed unless it stays on this computer."""
        body = text.encode()
        far = self.caller.address or self.caller.proxied
        if far and "gzip" in self.connection.headers.get("accept-encoding", ""):
            packed = gzip.compress(body, 1, mtime=0)
            return Response(packed, 200, {"Content-Encoding": "gzip"}, "application/json")
        return Response(body, media_type="application/json")


async def visitor(connection: HTTPConnection) -> HttpVisitor:
    services: Services = connection.app.state.services
    caller: Caller = connection.scope["caller"]
    return HttpVisitor(
        services.app,
        await services.person_of(caller.cookie, caller.former),
        caller.address,
        at_home=services.network.reach == "computer" and not caller.proxied,
        services=services,
        caller=caller,
        connection=connection,
    )


async def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Visit = Annotated[HttpVisitor, Depends(visitor)]
Server = Annotated[Services, Depends(services_of)]
