"""Which network judges a game: the one that was tuned for its set, or else the shipped one."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from nippon import bots
from nippon.app.storage import Storage
from nippon.app.worker import Owner, Priority, Worker
from nippon.components import ComponentSet, fingerprint_of

if TYPE_CHECKING:
    from nippon.bots import Network

_KEPT = 8


class Networks:
    def __init__(self, storage: Storage, worker: Worker) -> None:
        self._storage = storage
        self._worker = worker
        self._loaded: dict[str | None, Network] = {}

    async def tuned_for(self, person: str, components: ComponentSet) -> str | None:
        """The name of the person's newest network for these very numbers."""
        rows = await self._storage.networks_of(person)
        fingerprint = rows and fingerprint_of(components)
        return next((row.name for row in rows if row.fingerprint == fingerprint), None)

    async def get(self, name: str | None) -> Network:
        """The usual network if none is named, or if that one is no longer to be had."""
        if name not in self._loaded:
            await self._worker.ready()
            data = await self._storage.network(name) if name else None
            found = await self._worker.run(partial(_load, name, data), Priority.REQUEST, Owner(""))
            if len(self._loaded) >= _KEPT:
                self._loaded.clear()
            self._loaded[name] = found
        return self._loaded[name]


def _load(name: str | None, data: bytes | None) -> Network:
    if data:
        return bots.network_from(data)
    if name == bots.FIRST_NETWORK:
        bots.make_bot(name)  # This compiles it, which no search has the time for.
    return bots.find_network(name if name in bots.SHIPPED_NETWORKS else None)
