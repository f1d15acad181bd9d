"""Compiling the rules and the bots in the background, so that the page opens at once."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from nippon.app.errors import RefusalError

log = logging.getLogger("nippon.server")


class Warmup:
    def __init__(self) -> None:
        self.done = 0
        self.total = 1
        self.failed = False
        self.on_ready: Callable[[], None] = lambda: None
        self._over = asyncio.Event()

    @property
    def ready(self) -> bool:
        return self._over.is_set() and not self.failed

    def start(self) -> None:
        # A daemon, so that Ctrl+C need not wait for the compiler.
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._run, args=(loop,), name="nippon-warmup", daemon=True).start()

    async def wait(self) -> None:
        await self._over.wait()
        if self.failed:
            raise RefusalError(503, "engine-failed")

    def _run(self, loop: asyncio.AbstractEventLoop) -> None:
        try:
            from nippon import bots

            bots.warm_up(self._progress)
            self.on_ready()
        except Exception:
            log.exception("compile-failed")
            self.failed = True
        with suppress(RuntimeError):  # The server has stopped meanwhile.
            loop.call_soon_threadsafe(self._over.set)

    def _progress(self, done: int, total: int) -> None:
        self.done, self.total = done, total
