"""The visitor: who they are, their past games, their devices, and the operator's button."""

import asyncio

from fastapi import APIRouter

from nippon.app.errors import RefusalError
from nippon.app.schemas.online import (
    Claim,
    History,
    Link,
    Me,
    Network,
    OpenNetwork,
    PushEndpoint,
    PushSubscription,
)
from nippon.app.storage import OPERATOR
from nippon.server import joining
from nippon.server.online.history import history_of
from nippon.server.routes.common import HttpVisitor, Visit
from nippon.server.routes.seats import link_to
from nippon.server.storage import games, people

router = APIRouter(tags=["visitor"])


def _me(visit: HttpVisitor) -> Me:
    operator = visit.person == OPERATOR
    return Me(operator=operator, network=visit.services.network.view() if operator else None)


@router.get("/me")
async def get_me(visit: Visit) -> Me:
    """Also renews the cookie."""
    visit.caller.issued = True
    return _me(visit)


@router.post("/me/claim")
async def claim_games(visit: Visit, ask: Claim) -> Me:
    """Use the token of a link that the command line printed. This browser keeps its games too."""
    if (linked := await _linked(visit, ask, for_device=False)) != visit.person:
        old, new = (linked, OPERATOR) if visit.person == OPERATOR else (visit.person, linked)
        await joining.join(visit.services, old, new)
        await _become(visit, new)
    return _me(visit)


@router.post("/me/join")
async def join_device(visit: Visit, ask: Claim) -> Me:
    """Use another device's link. All that this browser has goes to that device's person."""
    services, database = visit.services, visit.services.database
    if (linked := await _linked(visit, ask, for_device=True)) != visit.person:
        await joining.check_devices(services, visit.person, linked)
        if not await asyncio.to_thread(people.use_device_link, database, ask.token):
            raise RefusalError(403, "bad-link")
        await joining.join(services, visit.person, linked)
        # Only a browser that has itself opened the operator's link becomes the operator.
        if linked != OPERATOR:
            await asyncio.to_thread(people.move_browsers, database, visit.person, linked)
            services.forget_browsers()
        await _become(visit, linked)
    return _me(visit)


async def _linked(visit: HttpVisitor, ask: Claim, *, for_device: bool) -> str:
    database = visit.services.database
    linked = await asyncio.to_thread(
        people.linked_person, database, ask.token, for_device=for_device
    )
    if linked is None:
        raise RefusalError(403, "bad-link")
    return linked


async def _become(visit: HttpVisitor, new: str) -> None:
    if new != visit.person:
        visit.caller.cookie = await asyncio.to_thread(
            people.new_cookie, visit.services.database, new
        )
        visit.person, visit.caller.issued = new, True


@router.post("/me/link")
async def link_device(visit: Visit) -> Link:
    """For a second device, which becomes this person too. It works once, within ten minutes."""
    visit.count_new_thing()
    database = visit.services.database
    token = await asyncio.to_thread(people.new_link, database, visit.person, for_device=True)
    return await visit.compute(link_to, visit, f"/profile#join={token}")


@router.get("/me/history")
async def get_history(visit: Visit) -> History:
    """Your finished games, and how everybody in them has fared."""
    database, person = visit.services.database, visit.person
    limit = visit.services.config.limits.games_a_visitor
    return await visit.compute(
        lambda: history_of(games.listed(database, person, limit, status="finished"), person)
    )


@router.post("/me/push", status_code=204)
def subscribe_push(visit: Visit, device: PushSubscription) -> None:
    services = visit.services
    if services.notifier.pusher is None:
        raise RefusalError(422, "host-not-allowed")
    services.notifier.pusher.check(device)
    keep = services.config.limits.push_devices
    people.add_device(
        services.database, visit.person, device.endpoint, device.model_dump_json(), keep
    )


@router.post("/me/push/remove", status_code=204)
def unsubscribe_push(visit: Visit, ask: PushEndpoint) -> None:
    people.remove_device(visit.services.database, visit.person, ask.endpoint)


@router.put("/network")
async def set_network(visit: Visit, ask: OpenNetwork) -> Network:
    """The operator opens the server to the home network, or closes it. A restart closes it."""
    if visit.person != OPERATOR:
        raise RefusalError(403, "operator-only")
    network = visit.services.network
    await (network.open() if ask.open else network.close())
    return network.view()
