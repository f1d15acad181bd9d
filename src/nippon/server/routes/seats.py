"""Invitations and seats."""

from collections.abc import Callable

from fastapi import APIRouter

from nippon.app.errors import RefusalError
from nippon.app.schemas.games import Ack, OnlineSettings
from nippon.app.schemas.online import Claim, Join, Link, StartGame
from nippon.app.tables.table import Edit
from nippon.app.tokens import new_token
from nippon.server.online import seating
from nippon.server.routes.common import GameId, HttpVisitor, SeatPath, Visit

router = APIRouter(prefix="/games/{id}", tags=["seats"])


def link_to(visit: HttpVisitor, path: str) -> Link:
    import segno

    network = visit.services.network
    url = network.url + path
    qr = segno.make_qr(url, error="m").svg_data_uri(light="white", omitsize=True)
    return Link(url=url, qr=qr, reach=network.reach)


async def _seat_link(
    visit: HttpVisitor, id: str, seat: int, issue: Callable[[Edit, str, int, str], None]
) -> Link:
    """The link is drawn first, so that a refusal never leaves a seat revoked without one."""
    await visit.table(id)
    token = new_token()
    link = await visit.compute(lambda: link_to(visit, f"/games/{id}#seat={token}"))
    await visit.change(id, lambda edit: issue(edit, visit.person, seat, token))
    return link


@router.get("/invitation")
async def get_invitation(visit: Visit, id: GameId) -> Link:
    """The table's address as friends reach it."""
    if (await visit.table(id)).state.online is None:
        raise RefusalError(409, "not-online")
    return await visit.compute(lambda: link_to(visit, f"/games/{id}"))


@router.post("/join")
async def join_game(visit: Visit, id: GameId, ask: Join) -> Ack:
    if visit.person not in (await visit.table(id)).state.members:
        await visit.check_room()
    return await visit.change(id, lambda edit: seating.join(edit, visit.person, ask))


@router.put("/settings")
async def change_settings(visit: Visit, id: GameId, ask: OnlineSettings) -> Ack:
    """The host, in the lobby."""
    return await visit.change(id, lambda edit: seating.set_rules(edit, visit.person, ask))


@router.delete("/barred")
async def readmit(visit: Visit, id: GameId) -> Ack:
    """The host lets those who were removed from the lobby join it again."""
    return await visit.change(id, lambda edit: seating.readmit(edit, visit.person))


@router.post("/start")
async def start_game(visit: Visit, id: GameId, ask: StartGame) -> Ack:
    return await visit.change(id, lambda edit: seating.start(edit, visit.person, ask))


@router.delete("/seats/{seat}")
async def vacate_seat(visit: Visit, id: GameId, seat: SeatPath) -> Ack:
    """Leave, or as the host remove somebody. In a running game a bot plays on for them."""
    return await visit.change(id, lambda edit: seating.vacate(edit, visit.person, seat))


@router.post("/seats/{seat}/link")
async def make_seat_link(visit: Visit, id: GameId, seat: SeatPath) -> Link:
    """A private link that moves your seat to the browser that opens it. It replaces the last."""
    return await _seat_link(visit, id, seat, seating.issue_link)


@router.post("/seats/{seat}/reissue")
async def reissue_seat_link(visit: Visit, id: GameId, seat: SeatPath) -> Link:
    """The host revokes a seat's browser and link, and gets a new link to hand on."""
    return await _seat_link(visit, id, seat, seating.reissue_link)


@router.post("/claim")
async def claim_seat(visit: Visit, id: GameId, ask: Claim) -> Ack:
    """Use the token of a seat's link. It opens a table that takes no spectators too."""
    tables = visit.services.tables
    table = await tables.change(id, None, lambda edit: seating.claim(edit, visit.person, ask.token))
    return Ack(version=table.version, turns=len(table.turns))


@router.post("/seats/{seat}/resign")
async def resign(visit: Visit, id: GameId, seat: SeatPath) -> Ack:
    """For good. A bot plays the seat."""
    return await visit.change(id, lambda edit: seating.resign(edit, visit.person, seat))


@router.post("/seats/{seat}/return")
async def return_to_seat(visit: Visit, id: GameId, seat: SeatPath) -> Ack:
    """Take your seat back from the bot that has played it while you were late or away."""
    return await visit.change(id, lambda edit: seating.take_seat_back(edit, visit.person, seat))
