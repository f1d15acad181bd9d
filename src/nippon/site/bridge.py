"""The host, in the values that JavaScript passes and takes."""

import gc
from collections.abc import Callable
from contextlib import suppress
from typing import Any

# Starting makes many objects and no garbage.
gc.disable()

from nippon.app.errors import RefusalError  # noqa: E402
from nippon.site.host import Database, Host  # noqa: E402


class Bridge:
    def __init__(self, database: Database | None, push: Callable[[str, str], None]) -> None:
        self._host = Host(database, push)
        self.watch = self._host.watch
        gc.freeze()
        gc.enable()

    async def request(self, method: str, address: str, body: Any) -> str:
        """One string, which unlike a tuple leaves JavaScript nothing to release."""
        status, text, file = await self._host.request(method, address, body.to_bytes())
        return f"{status} {file}\n{text}"

    async def resume(self) -> None:
        with suppress(RefusalError):
            await self._host.resume()
