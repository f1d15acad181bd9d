"""The visitor: who they are, their past games, their devices, and the operator's button."""

import asyncio
from contextlib import suppress
from functools import partial

from fastapi import APIRouter

from nippon.app import documents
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
from nippon.app.tables.history import history_of
from nippon.app.tables.state import OPERATOR
from nippon.app.visitor import Visitor
from nippon.server.online.seating import hand_over
from nippon.server.routes.common import HttpVisitor, Visit
from nippon.server.routes.seats import link_to
from nippon.server.storage import games, people, sets

router = APIRouter(tags=["visitor"])
_DEVICE_LINK_SECONDS = 600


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
    database = visit.services.database
    linked = await asyncio.to_thread(people.linked_person, database, ask.token)
    if linked is None:
        raise RefusalError(403, "bad-link")
    if linked == visit.person:
        return _me(visit)
    old, new = (linked, OPERATOR) if visit.person == OPERATOR else (visit.person, linked)
    for game in await asyncio.to_thread(games.ids_of, database, old):
        with suppress(RefusalError):
            await visit.services.tables.change(game, None, partial(hand_over, old=old, new=new))
    await asyncio.to_thread(people.move_devices, database, old, new)
    await asyncio.to_thread(sets.hand_over, database, old, new)
    await documents.hand_over(Visitor(visit.app, old), Visitor(visit.app, new))
    for drill, solved in (await visit.app.storage.drill_results(old)).items():
        await visit.app.storage.save_drill_result(
            new, drill, drill.partition("-")[0] if "-" in drill else None, solved
        )
    if new != visit.person:
        visit.caller.cookie = await asyncio.to_thread(people.new_cookie, database, new)
        visit.person, visit.caller.issued = new, True
    return _me(visit)


@router.post("/me/link")
async def link_device(visit: Visit) -> Link:
    """For a second device, which becomes this person too. It lasts ten minutes."""
    if not visit.app.new_games.allows(visit.person, visit.address):
        raise RefusalError(429, "busy")
    database = visit.services.database
    token = await asyncio.to_thread(people.new_link, database, visit.person, _DEVICE_LINK_SECONDS)
    return await visit.compute(link_to, visit, f"/profile#claim={token}")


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
