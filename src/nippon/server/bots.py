"""Bots at the table. Whatever a bot does, the game goes on with a legal turn."""

from __future__ import annotations

import asyncio
import random
import secrets
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from nippon.app.errors import RefusalError
from nippon.app.tables.drafts import END
from nippon.app.tables.play import play_bot_turn
from nippon.app.tables.registry import TableRegistry
from nippon.app.tables.table import Table
from nippon.game import Turn
from nippon.server.config import Limits
from nippon.server.problems import DATABASE_ERRORS, log
from nippon.server.work import Work

if TYPE_CHECKING:
    from nippon.game import Game

# Given a bot's name, or None for a stand-in, and a game with no seed.
Think = Callable[[str | None, "Game"], Turn]


def think(name: str | None, game: Game) -> Turn:
    from nippon.bots import DEFAULT_BOT, make_bot

    return make_bot(name or DEFAULT_BOT, seed=secrets.randbits(31)).choose(game)


def any_legal_turn(game: Game) -> Turn:
    """From the rules alone, since it stands in for a bot that has just failed."""
    trial = game.copy()
    while END not in (legal := trial.legal_steps()):
        trial.step(random.choice(legal))
    return trial.draft_turn()


class Bots:
    def __init__(self, tables: TableRegistry, work: Work, limits: Limits) -> None:
        self.think: Think = think
        self._tables = tables
        self._work = work
        self._limits = limits
        self._playing: dict[str, asyncio.Task[None]] = {}
        tables.on_change.append(self._changed)

    def _changed(self, _: Table, table: Table) -> None:
        if table.state.bot_due:
            self.wake(table.id)

    def wake(self, id: str) -> None:
        if id not in self._playing:
            self._playing[id] = asyncio.create_task(self._play(id))

    async def _play(self, id: str) -> None:
        try:
            while (table := await self._tables.get(id)).state.bot_due:
                turn = await self._choose(table)
                await self._tables.change(
                    id, None, partial(play_bot_turn, version=table.version, turn=turn)
                )
        except (RefusalError, *DATABASE_ERRORS):
            pass  # The table is gone, or the turn is still due and the poller will wake it again.
        except Exception:
            log.exception("bot-turn-failed", extra={"game": id})
        finally:
            del self._playing[id]

    async def _choose(self, table: Table) -> Turn:
        state = table.state
        name = state.mover.bot if state.mover else None

        def checked() -> Turn:
            return table.game.copy().play(self.think(name, table.game.for_bot())).turn

        try:
            return await self._work.run(
                state.owner, state.source, checked, self._limits.bot_seconds
            )
        except RefusalError:
            raise
        except Exception as error:
            log.warning("bot-replaced", extra={"game": table.id, "bot": name, "cause": repr(error)})
            return any_legal_turn(table.game)

    async def stop(self) -> None:
        self._tables.on_change.remove(self._changed)
        tasks = list(self._playing.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
