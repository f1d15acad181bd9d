"""Chat, proposals, and the table's Discord channel."""

from fastapi import APIRouter

from nippon.app.errors import RefusalError
from nippon.app.schemas.games import Ack
from nippon.app.schemas.online import Discord, Propose, Say, Vote
from nippon.app.tables import consent, rights
from nippon.app.tables.table import Edit
from nippon.server.notify import discord
from nippon.server.routes.common import GameId, HttpVisitor, Visit

router = APIRouter(prefix="/games/{id}", tags=["talk"])


def _count_message(visit: HttpVisitor) -> None:
    services = visit.services
    if not services.chat.allows(visit.person, visit.caller.address):
        raise RefusalError(429, "too-much-chat", limit=services.config.limits.chat_a_minute)


@router.post("/chat")
async def say(visit: Visit, id: GameId, ask: Say) -> Ack:
    receipt = visit.receipt(ask.key)
    _count_message(visit)

    def add(edit: Edit) -> None:
        rights.require(edit.state, visit.person, "chat")
        seat = next(iter(edit.state.seats_of(visit.person)), None)
        name = edit.seat(seat).name if seat else ask.name
        if not name:
            raise RefusalError(422, "field-missing", field="name")
        if receipt and any(line.receipt == receipt for line in edit.before.chat):
            edit.drop()
            return
        edit.say(seat, name, ask.text, receipt=receipt)
        return

    return await visit.change(id, add)


@router.post("/proposals")
async def propose(visit: Visit, id: GameId, ask: Propose) -> Ack:
    """It happens once those asked agree. The host resumes and seats a stand-in without asking."""
    return await visit.change(id, lambda edit: consent.propose(edit, visit.person, ask))


@router.post("/votes")
async def vote(visit: Visit, id: GameId, ask: Vote) -> Ack:
    return await visit.change(id, lambda edit: consent.vote(edit, visit.person, ask))


def _put_webhook(edit: Edit, visit: HttpVisitor, webhook: Discord | None) -> None:
    rights.require(edit.state, visit.person, "manage")
    edit.state.discord = webhook


@router.put("/discord")
async def set_discord(visit: Visit, id: GameId, ask: Discord) -> Ack:
    """The host's webhook. It must take a test message, and is never shown again."""
    services, url = visit.services, ask.url.strip()
    discord.check(services.notifier.allowed, url)
    webhook = Discord(url=url, language=ask.language)
    table = await visit.table(id)
    if table.state.discord != webhook:
        _put_webhook(Edit(table, 0), visit, webhook)  # A trial: only the host may have it posted.
        _count_message(visit)
        await services.notifier.try_webhook(table, webhook)
    return await visit.change(id, lambda edit: _put_webhook(edit, visit, webhook))


@router.delete("/discord")
async def remove_discord(visit: Visit, id: GameId) -> Ack:
    return await visit.change(id, lambda edit: _put_webhook(edit, visit, None))
