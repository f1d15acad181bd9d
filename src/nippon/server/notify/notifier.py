"""Who is told what, and when. A notification is a courtesy: its failure never touches a game."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import TYPE_CHECKING, Any

from nippon.locales import Message, listed
from nippon.server.config import Config
from nippon.server.hub import Hub
from nippon.server.network import Network
from nippon.server.notify import discord
from nippon.server.notify.outbound import AllowList, Reply
from nippon.server.problems import log
from nippon.server.schemas.online import PushSubscription
from nippon.server.storage import people
from nippon.server.storage.database import Database
from nippon.server.tables.hall import Hall
from nippon.server.tables.state import State
from nippon.server.tables.table import Table
from nippon.server.work import in_thread

if TYPE_CHECKING:
    from nippon.server.notify.push import Pusher

_AT_ONCE = 8
_QUEUED = 1000
_TRIES = 3
_LONGEST_WAIT = 60


def news_of(before: State, state: State) -> list[tuple[str, str, str]]:
    """The person, their seat's name, and what they should hear: `turn`, `vote` or `over`."""
    if state.status == "finished" and before.status != "finished":
        return [(seat.person, seat.name, "over") for seat in state.seats if seat.person]
    news = []
    mover = state.mover
    moved = before.mover is None or before.progress.turns != state.progress.turns
    if mover and mover.person and moved and not state.bot_due:
        news.append((mover.person, mover.name, "turn"))
    if state.proposal and (not before.proposal or before.proposal.id != state.proposal.id):
        seats = (state.seats[number - 1] for number in state.undecided)
        news += [(seat.person, seat.name, "vote") for seat in seats if seat.person]
    return news


class Notifier:
    def __init__(
        self, config: Config, database: Database, hall: Hall, hub: Hub, network: Network
    ) -> None:
        self.allowed = AllowList(config.notify)
        self.pusher: Pusher | None = None
        if self.allowed.offers("push"):
            from nippon.server.notify import push

            self.pusher = push.Pusher(database, self.allowed, config.public_url)
        self._database = database
        self._hub = hub
        self.discord_pause = 2.0
        self._network = network
        self._senders = asyncio.Semaphore(_AT_ONCE)
        self._tasks: set[asyncio.Task[None]] = set()
        self._unsent: dict[tuple[str, str], str] = {}
        self._posting: set[str] = set()
        if config.notify:
            hall.on_change.append(self._changed)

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
        away = [item for item in news if not await self._hub.is_looking(table.id, item[0])]
        if self.pusher:
            for person, _, kind in away:
                for stored in await asyncio.to_thread(people.devices, self._database, person):
                    device = PushSubscription.model_validate_json(stored)
                    self._spawn(self._push(self.pusher, table, person, kind, device))
        if (hook := table.state.discord) and away and self.allowed.offers("discord"):
            kind = away[-1][2]
            names = [name for _, name, its in away if its == kind]
            await self._post(hook.url, table.id, self._content(table, kind, names, hook.language))

    async def _push(
        self, pusher: Pusher, table: Table, person: str, kind: str, device: PushSubscription
    ) -> None:
        payload = {
            "title": Message(f"push-{kind}").text(device.language),
            "body": _title(table.state),
            "url": f"/games/{table.id}",
            "tag": table.id,
        }
        if await self._deliver(partial(pusher.send, device, table.id, payload)) in (404, 410):
            await asyncio.to_thread(people.remove_device, self._database, person, device.endpoint)

    def _content(self, table: Table, kind: str, names: list[str], language: str) -> str:
        state = table.state
        if kind == "over":
            names = [state.seats[number - 1].name for number in state.progress.winners]
        who, title = listed(map(discord.plain, names)), discord.plain(_title(state))
        text = Message(f"discord-{kind}", {"names": who, "title": title}).text(language)
        return f"{text}\n<{self._network.url}/games/{table.id}>"

    async def _post(self, url: str, game: str, content: str) -> None:
        """A webhook takes 30 messages a minute, so a table's newer message replaces its older."""
        self._unsent[url, game] = content
        if url in self._posting:
            return
        self._posting.add(url)
        try:
            while key := next((key for key in self._unsent if key[0] == url), None):
                await self._deliver(partial(discord.send, self.allowed, url, self._unsent.pop(key)))
                await asyncio.sleep(self.discord_pause)
        finally:
            self._posting.remove(url)

    async def _deliver(self, send: Callable[[], Reply]) -> int:
        for _ in range(_TRIES):
            try:
                async with self._senders:
                    reply = await in_thread(send)
            except OSError:
                reply = Reply(503, 5)
            if (reply.status != 429 and reply.status < 500) or reply.retry_after > _LONGEST_WAIT:
                break
            await asyncio.sleep(reply.retry_after)
        if reply.status >= 300:
            log.warning("notification-refused", extra={"status": reply.status})
        return reply.status

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


def _title(state: State) -> str:
    return state.title or " · ".join(seat.name for seat in state.seats)
