"""What every route starts from."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path
from starlette.requests import HTTPConnection

from nippon.app.visitor import Visitor
from nippon.server.guard import Caller
from nippon.server.services import Services

GameId = Annotated[str, Path(pattern=r"^[a-z0-9]{1,32}$")]
SeatPath = Annotated[int, Path(ge=1, le=4)]


@dataclass(slots=True, kw_only=True)
class HttpVisitor(Visitor):
    services: Services
    caller: Caller


async def visitor(connection: HTTPConnection) -> HttpVisitor:
    services: Services = connection.app.state.services
    caller: Caller = connection.scope["caller"]
    return HttpVisitor(
        services.app,
        await services.person_of(caller.cookie, caller.former),
        caller.address,
        caller.at_home,
        services=services,
        caller=caller,
    )


async def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Visit = Annotated[HttpVisitor, Depends(visitor)]
Server = Annotated[Services, Depends(services_of)]
