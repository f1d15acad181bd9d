"""Who is told what, and when. A notification is a courtesy: its failure never touches a game."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import TYPE_CHECKING, Any

from nippon.app.errors import RefusalError
from nippon.app.schemas.online import Discord, PushSubscription
from nippon.app.tables.registry import TableRegistry
from nippon.app.tables.state import TableState
from nippon.app.tables.table import Edit, Table
from nippon.locales import Message, listed
from nippon.server.config import Config
from nippon.server.network import NetworkAccess
from nippon.server.notify import discord
from nippon.server.notify.outbound import AllowList, Reply, UnreachableError
from nippon.server.online.watchers import Watchers
from nippon.server.problems import log
from nippon.server.scheduler import in_thread
from nippon.server.storage import people
from nippon.server.storage.database import Database

if TYPE_CHECKING:
    from nippon.server.notify.push import Pusher

_AT_ONCE = 8
_QUEUED = 1000
_TRIES = 3
_LONGEST_WAIT = 60


def news_of(before: TableState, state: TableState) -> list[tuple[str, str, str]]:
    """The person, their seat's name, and the news: `late`, `away`, `turn`, `vote`, `over`."""
    if state.status == "finished" and before.status != "finished":
        return [(seat.person, seat.name, "over") for seat in state.seats if seat.person]
    news = [
        (seat.person, seat.name, "late" if seat.stand_in == "timeout" else "away")
        for seat, was in zip(state.seats, before.seats, strict=False)
        if seat.person and seat.late and was.stand_in is None
    ]
    mover = state.mover
    moved = before.mover is None or before.progress.turns != state.progress.turns
    if mover and mover.person and moved and not state.bot_due:
        news.append((mover.person, mover.name, "turn"))
    if state.proposal and (not before.proposal or before.proposal.id != state.proposal.id):
        names = {seat.person: seat.name for seat in state.seats if seat.person}
        asked = state.yet_to_answer
        news += [(person, name, "vote") for person, name in names.items() if person in asked]
        # A host need not have a seat.
        news += [(person, "", "vote") for person in asked - names.keys()]
    return news


def _lasting_push_fault(reply: Reply) -> str | None:
    return "gone" if reply.status in (404, 410) else None


class Notifier:
    def __init__(
        self,
        config: Config,
        database: Database,
        tables: TableRegistry,
        watchers: Watchers,
        network: NetworkAccess,
    ) -> None:
        self.allowed = AllowList(config.notify)
        self.pusher: Pusher | None = None
        if self.allowed.offers("push"):
            from nippon.server.notify import push

            self.pusher = push.Pusher(database, self.allowed, config.public_url)
        self._database = database
        self._tables = tables
        self._watchers = watchers
        self.pause = 2.0
        self._network = network
        self._senders = asyncio.Semaphore(_AT_ONCE)
        self._tasks: set[asyncio.Task[None]] = set()
        # For each address that is being written to, each table's latest message.
        self._unsent: dict[str, dict[str, Callable[[], Reply]]] = {}
        if config.notify:
            tables.on_change.append(self._changed)

    def _changed(self, before: Table, table: Table) -> None:
        if table.state.online and (news := news_of(before.state, table.state)):
            self._spawn(self._tell(table, news))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if len(self._tasks) >= _QUEUED:
            log.warning("notification-dropped")
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return

    def _done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            # Only its kind: the text could hold a webhook's secret.
            log.warning("notification-failed", extra={"cause": type(error).__name__})

    async def _tell(self, table: Table, news: list[tuple[str, str, str]]) -> None:
        away = [item for item in news if not await self._watchers.is_looking(table.id, item[0])]
        if self.pusher:
            for person, _, kind in away:
                for stored in await asyncio.to_thread(people.devices, self._database, person):
                    device = PushSubscription.model_validate_json(stored)
                    self._spawn(self._push(self.pusher, table, person, kind, device))
        named = [item for item in away if item[1]]
        if (hook := table.state.discord) and named and self.allowed.offers("discord"):
            kind = named[-1][2]
            names = [name for _, name, its in named if its == kind]
            await self._announce(hook, table.id, self._content(table, kind, names, hook.language))

    async def _push(
        self, pusher: Pusher, table: Table, person: str, kind: str, device: PushSubscription
    ) -> None:
        payload = {
            "title": Message(f"push-{kind}").text(device.language),
            "body": table.state.heading,
            "url": f"/games/{table.id}",
            "tag": table.id,
        }
        send = partial(pusher.send, device, table.id, payload)
        if await self._post(device.endpoint, table.id, send, _lasting_push_fault):
            await asyncio.to_thread(people.remove_device, self._database, person, device.endpoint)

    def _content(self, table: Table, kind: str, names: list[str], language: str) -> str:
        state = table.state
        if kind == "over":
            names = [state.seats[number - 1].name for number in state.progress.winners]
        who, title = listed(map(discord.plain, names)), discord.plain(state.heading)
        text = Message(f"discord-{kind}", {"names": who, "title": title}).text(language)
        return f"{text}\n<{self._network.url}/games/{table.id}>"

    async def try_webhook(self, table: Table, hook: Discord) -> None:
        """Post a first message, and refuse a webhook that does not take it."""
        content = self._content(table, "connected", [], hook.language)
        try:
            reply = await self._send(partial(discord.send, self.allowed, hook.url, content))
        except UnreachableError as error:
            raise RefusalError(422, "webhook-unreachable", why=error.message) from error
        if fault := discord.lasting_fault(reply):
            raise RefusalError(422, f"webhook-{fault}")
        if reply.status >= 300:
            raise RefusalError(422, "webhook-refused", answer=reply.status)

    async def _announce(self, hook: Discord, game: str, content: str) -> None:
        def disconnect(edit: Edit) -> None:
            if edit.state.discord != hook:
                edit.drop()
                return
            edit.state.discord = None
            edit.notice(f"webhook-{fault}")

        # Discord shuts out a server that goes on calling a deleted webhook.
        send = partial(discord.send, self.allowed, hook.url, content)
        if fault := await self._post(hook.url, game, send, discord.lasting_fault):
            await self._tables.change(game, None, disconnect)

    async def _post(
        self,
        url: str,
        game: str,
        send: Callable[[], Reply],
        lasting_fault: Callable[[Reply], str | None],
    ) -> str | None:
        """An address gets 30 messages a minute, so a table's newer message replaces its older.

        Stops at a lasting fault, and returns it.
        """
        if url in self._unsent:
            self._unsent[url][game] = send
            return None
        unsent = self._unsent[url] = {game: send}
        try:
            while unsent:
                reply = await self._deliver(unsent.pop(next(iter(unsent))))
                if reply and (fault := lasting_fault(reply)):
                    return fault
                await asyncio.sleep(self.pause)
        finally:
            del self._unsent[url]
        return None

    async def _deliver(self, send: Callable[[], Reply]) -> Reply | None:
        for _ in range(_TRIES):
            try:
                reply = await self._send(send)
            except UnreachableError:
                await asyncio.sleep(self.pause)
                continue
            if (reply.status != 429 and reply.status < 500) or reply.retry_after > _LONGEST_WAIT:
                return reply
            await asyncio.sleep(reply.retry_after)
        return None

    async def _send(self, send: Callable[[], Reply]) -> Reply:
        try:
            async with self._senders:
                reply = await in_thread(send)
        except UnreachableError as error:
            entry = {"cause": error.cause, "text": error.message.text("en")}
            log.warning("notification-unreachable", extra=entry)
            raise
        if reply.status >= 300:
            log.warning("notification-refused", extra={"status": reply.status})
        return reply

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
