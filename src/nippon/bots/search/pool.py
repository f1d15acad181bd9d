"""Lending workspaces to threads."""

import queue
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from nippon.engine.structs import Bytes

_CACHE_LINE = 64


def aligned(size: int) -> Bytes:
    """Zeroed bytes that start a cache line, where a network's rows are quickest to read."""
    spare = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -spare.ctypes.data % _CACHE_LINE
    return spare[start : start + size]


class WorkspacePool:
    """Copies of one workspace. What one has seen before never changes its answers."""

    def __init__(self, first: Bytes) -> None:
        self._first = first
        self._idle: queue.LifoQueue[Bytes] = queue.LifoQueue()

    @contextmanager
    def lend(self) -> Iterator[Bytes]:
        try:
            workspace = self._idle.get_nowait()
        except queue.Empty:
            workspace = aligned(len(self._first))
            workspace[:] = self._first
        try:
            yield workspace
        finally:
            self._idle.put(workspace)
