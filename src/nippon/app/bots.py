"""Bots at the table. Whatever a bot does, the game goes on with a legal turn."""

from __future__ import annotations

import asyncio
import logging
import random
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from nippon.app.errors import RefusalError
from nippon.app.limits import AppLimits
from nippon.app.networks import Networks
from nippon.app.rates import Places
from nippon.app.storage import Storage
from nippon.app.tables.drafts import END
from nippon.app.tables.play import play_bot_turn
from nippon.app.tables.registry import TableRegistry
from nippon.app.tables.state import TableState
from nippon.app.tables.table import Table
from nippon.app.worker import Owner, Priority, Worker
from nippon.bots import DEFAULT_BOT, LADDER, make_bot
from nippon.game import Turn

if TYPE_CHECKING:
    from nippon.bots import Network
    from nippon.game import Game

log = logging.getLogger("nippon.app")
# Given a bot's name, or None for a stand-in, a game with no seed, and its network.
Think = Callable[[str | None, "Game", "Network"], Turn]
_PRIORITIES = (Priority.WAITED_FOR, Priority.UNATTENDED)


def think(name: str | None, game: Game, network: Network) -> Turn:
    return make_bot(name or DEFAULT_BOT, seed=secrets.randbits(31), network=network).choose(game)


def any_legal_turn(game: Game) -> Turn:
    """From the rules alone, since it stands in for a bot that has just failed."""
    trial = game.copy()
    while END not in (legal := trial.legal_steps()):
        trial.step(random.choice(legal))
    return trial.draft_turn()


def _priority(state: TableState) -> Priority:
    alone = all(seat.played_by_bot for seat in state.seats)
    return Priority.UNATTENDED if alone else Priority.WAITED_FOR


class Bots:
    """A due turn is never refused: a full queue only keeps its owner from starting more games."""

    def __init__(
        self,
        tables: TableRegistry,
        networks: Networks,
        storage: Storage,
        worker: Worker,
        limits: AppLimits,
    ) -> None:
        self.think: Think = think
        self._tables = tables
        self._networks = networks
        self._storage = storage
        self._expected: tuple[type[Exception], ...] = (RefusalError, *storage.errors)
        self._worker = worker
        self._queued = {priority: Places.for_work(limits) for priority in _PRIORITIES}
        # By priority too, so that a person who takes a seat does not wait in the bots' queue.
        self._playing: dict[tuple[str, Priority], asyncio.Task[None]] = {}
        # The version that a bot is asked about, for as long as the answer is wanted.
        self._wanted: dict[str, int] = {}
        self._compiled = set(LADDER)
        tables.on_change.append(self._changed)
        tables.on_news.append(self._heard)

    def check_room(self, state: TableState) -> None:
        if any(seat.bot for seat in state.seats):
            self._queued[_priority(state)].check(state.owner, state.source)

    def is_playing(self, id: str) -> bool:
        return any((id, priority) in self._playing for priority in _PRIORITIES)

    async def resume(self) -> None:
        """Take up the due turns that nobody is working on, as after a restart."""
        for id in await self._storage.games_with_bot_due():
            if not self.is_playing(id):
                with suppress(RefusalError):
                    self._wake(await self._tables.get(id))

    async def stop(self) -> None:
        self._tables.on_change.remove(self._changed)
        tasks = list(self._playing.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _changed(self, _: Table, table: Table) -> None:
        self._wake(table)

    def _heard(self, id: str) -> None:
        table = self._tables.cached(id)
        if table is None or not table.state.bot_due or table.version != self._wanted.get(id):
            self._wanted.pop(id, None)

    def _wake(self, table: Table) -> None:
        state = table.state
        if state.bot_due and (key := (table.id, _priority(state))) not in self._playing:
            owner = Owner(state.owner, state.source)
            self._queued[key[1]].hold(*owner)
            self._playing[key] = asyncio.create_task(self._play(*key, owner))

    async def _play(self, id: str, priority: Priority, owner: Owner) -> None:
        try:
            while True:
                table = await self._tables.get(id)
                if not table.state.bot_due or _priority(table.state) != priority:
                    break
                if turn := await self._choose(table, priority, owner):
                    play = partial(play_bot_turn, version=table.version, turn=turn)
                    await self._tables.change(id, None, play)
        except self._expected:
            pass  # The table is gone, or the turn is still due and `resume` takes it up again.
        except Exception:
            log.exception("bot-turn-failed", extra={"game": id})
        finally:
            del self._playing[id, priority]
            self._queued[priority].free(*owner)

    async def _choose(self, table: Table, priority: Priority, owner: Owner) -> Turn | None:
        """None if the table moved on while this waited in the queue."""
        name = table.state.mover.bot if table.state.mover else None

        def checked() -> Turn | None:
            if self._wanted.get(table.id) != table.version:
                return None
            return table.game.copy().play(self.think(name, table.game.for_bot(), network)).turn

        self._wanted[table.id] = table.version
        network = await self._networks.get(table.state.network)
        try:
            if name and name not in self._compiled:
                # A baseline compiles as it is first made, which takes longer than a turn may.
                await self._worker.run(partial(make_bot, name), Priority.REQUEST, owner)
                self._compiled.add(name)
            return await self._worker.run(checked, priority, owner)
        except Exception as error:
            log.warning("bot-replaced", extra={"game": table.id, "bot": name, "cause": repr(error)})
            return any_legal_turn(table.game)
