"""A table's WebSocket. It only pushes: every change is a request, checked when it is made."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from nippon.app.errors import RefusalError
from nippon.app.rates import Rate
from nippon.app.routes.play import Since
from nippon.app.schemas.play import ClientMessage, ClosedMessage, PongMessage
from nippon.app.tables import views
from nippon.server.online.watchers import Watcher
from nippon.server.problems import DATABASE_ERRORS, DiskError
from nippon.server.routes.common import GameId, HttpVisitor, visitor

router = APIRouter()
_MESSAGE_BURST = 50
# What the libraries raise when the other end has gone.
_GONE = (WebSocketDisconnect, OSError)


@router.websocket("/games/{id}/socket")
async def watch(socket: WebSocket, id: GameId, since: Since = 0) -> None:
    await socket.accept()
    try:
        await _watch(socket, await visitor(socket), id, since)
        return
    except _GONE:
        return
    except RefusalError as error:
        refusal = error
    except DiskError as error:
        refusal = error.refusal()
    except DATABASE_ERRORS:
        refusal = RefusalError(503, "database-away")
    problem = refusal.problem(socket.headers.get("accept-language", ""))
    with suppress(RuntimeError, *_GONE):
        await socket.send_text(ClosedMessage(problem=problem).model_dump_json())
        await socket.close(4000 + refusal.status)


async def _watch(socket: WebSocket, visit: HttpVisitor, id: str, since: int) -> None:
    watchers, table = visit.services.watchers, await visit.table(id)
    watcher = Watcher(id, visit.person, visit.caller.address)
    watchers.enter(watcher, seated=bool(table.state.seats_of(visit.person)))
    tasks = [
        asyncio.create_task(_listen(socket, visit, watcher)),
        asyncio.create_task(_push(socket, visit, watcher, since)),
    ]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        watchers.leave(watcher)
        for task in tasks:
            task.cancel()
        results = await asyncio.gather(*tasks, return_exceptions=True)
    if errors := [result for result in results if isinstance(result, Exception)]:
        raise errors[0]


async def _listen(socket: WebSocket, visit: HttpVisitor, watcher: Watcher) -> None:
    rate = Rate(visit.services.config.limits.socket_messages_a_second, _MESSAGE_BURST)
    while (received := await socket.receive())["type"] == "websocket.receive":
        if not rate.allows():
            raise RefusalError(429, "too-fast")
        try:
            message = ClientMessage.model_validate_json(received.get("text") or "")
        except ValidationError:
            raise RefusalError(400, "bad-message") from None
        if message.type == "ping":
            await socket.send_text(PongMessage().model_dump_json())
        else:
            watcher.looking = message.type == "visible"
            visit.services.watchers.publish(watcher.game)


async def _push(socket: WebSocket, visit: HttpVisitor, watcher: Watcher, since: int) -> None:
    """Send whatever differs from what this socket last had. Its rights are checked each time."""
    services = visit.services
    said, present = 0, None
    while await watcher.news.wait():
        watcher.news.clear()
        table = services.tables.cached(watcher.game)
        if table is None or not table.state.may_see(visit.person):
            table = await visit.table(watcher.game)
        if table.revision != watcher.revision:
            view = views.view_json(table, visit.person, since, services.uptime.now())
            watcher.revision, since = table.revision, table.version
            await socket.send_text(f'{{"type":"view","view":{view}}}')
        if table.chat and table.chat[-1].number > said:
            lines = ",".join(line.line for line in table.chat if line.number > said)
            said = table.chat[-1].number
            await socket.send_text(f'{{"type":"chat","lines":[{lines}]}}')
        if table.state.online and (now := services.watchers.presence(table)) != present:
            present = now
            await socket.send_text(now.model_dump_json())
